"""Writes a file whole, or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from portal.kit.refusal import Refusal


@contextmanager
def written_whole(path: Path) -> Iterator[IO[bytes]]:
    """The file takes its name only once it is all on the disk. Only its owner can read it."""
    if path.exists() and not path.is_file():
        raise Refusal(f"{path} is not a file.")
    try:
        descriptor, name = tempfile.mkstemp(prefix=".doorkeep-", suffix=".part", dir=path.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                yield file
                file.flush()
                os.fsync(descriptor)
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None
