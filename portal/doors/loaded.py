"""Keeps a door's content in memory, and reads it again in every process once the panel has changed it."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from portal.core.files import written_whole
from portal.kit.content import Content, ContentError

log = logging.getLogger(__name__)

C = TypeVar("C", bound=Content)

_STAMP = ".saved"  # watched instead of the overrides themselves, which may be half-way through an edit


class Loaded(Generic[C]):
    def __init__(self, overrides: Path, read: Callable[[Path], C]) -> None:
        self._overrides, self._read, self._stamp_file = overrides, read, overrides / _STAMP
        self._held = (self._stamp(), read(overrides))

    def current(self) -> C:
        seen, content = self._held
        if (stamp := self._stamp()) != seen:
            try:
                content = self._read(self._overrides)
            except ContentError as error:
                log.error("The content stays as it was: %s", error)
            self._held = (stamp, content)
        return content

    def _stamp(self) -> tuple[int, int] | None:
        try:
            found = self._stamp_file.stat()
        except OSError:
            return None
        return found.st_ino, found.st_mtime_ns


def have_read_again(overrides: Path) -> None:
    with written_whole(overrides / _STAMP):
        pass
