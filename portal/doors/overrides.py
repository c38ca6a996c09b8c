"""Changes a door's overrides, but only to something that loads."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from portal.core.files import written_whole
from portal.doors.door import DoorData
from portal.doors.loaded import have_read_again
from portal.kit.content import ContentError
from portal.kit.refusal import Refusal


@dataclass(frozen=True)
class ContentFile:
    data: DoorData[Any, Any]
    kind: str

    @property
    def name(self) -> str:
        return f"{self.kind}.toml"

    @property
    def path(self) -> Path:
        return self.data.overrides / self.name

    @property
    def stock(self) -> bytes:
        return _bytes_of(self.data.seeds / self.name) or b""

    @property
    def override(self) -> bytes | None:
        return _bytes_of(self.path)

    def check(self, override: bytes | None) -> None:
        """Loads all the door's content with this in place, since one file can name what another holds."""
        with TemporaryDirectory() as scratch:
            trial = Path(scratch)
            for other in files_of(self.data):
                if other != self and other.path.is_file():
                    shutil.copyfile(other.path, trial / other.name)
            if override is not None:
                (trial / self.name).write_bytes(override)
            try:
                self.data.read_content(trial)
            except ContentError as error:
                raise Refusal(self._without_folders(str(error), trial)) from None

    def put(self, override: bytes | None) -> None:
        """`None` removes it."""
        try:
            self.data.overrides.mkdir(parents=True, exist_ok=True)
            if override is None:
                self.path.unlink(missing_ok=True)
            else:
                with written_whole(self.path) as file:
                    file.write(override)
        except OSError as error:
            raise Refusal(f"{self.path} cannot be written: {error.strerror}.") from None
        have_read_again(self.data.overrides)

    def _without_folders(self, mistake: str, trial: Path) -> str:
        for file in files_of(self.data):
            mistake = mistake.replace(str(trial / file.name), file.name)
            mistake = mistake.replace(str(self.data.seeds / file.name), f"the stock {file.name}")
        return mistake


def files_of(data: DoorData[Any, Any]) -> list[ContentFile]:
    return [ContentFile(data, kind) for kind in data.content_schema.__struct_fields__]


def as_text(raw: bytes) -> str:
    return raw.decode(json.detect_encoding(raw), errors="replace")


def _bytes_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
