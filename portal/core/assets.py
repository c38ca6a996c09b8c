"""Where the static files lie, and the address under which a browser may keep them for good.

The address holds one stamp for all of them, so a module's relative imports need no rewriting.
"""

import posixpath
import re
from functools import cache
from hashlib import file_digest, sha256
from pathlib import Path

from django.apps import apps
from django.conf import settings

PLAIN_URL = "/static/"
STAMPED_URL = re.compile(rf"{PLAIN_URL}v-[0-9a-f]{{12}}/")
_IMPORT = re.compile(r"""^(?:import|export)\s(?:[^;"']*\sfrom\s)?["'](\.\.?/[^"']+)["']""", re.MULTILINE)


def folders() -> list[Path]:
    """The board's and each app's own. Of two files with one name, the later is served."""
    possible = [*settings.STATICFILES_DIRS, *(Path(app.path) / "static" for app in apps.get_app_configs())]
    return list(filter(Path.is_dir, dict.fromkeys(possible)))


def files_in(*roots: Path) -> dict[str, Path]:
    found = ((root, path) for root in roots for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path for root, path in found}


def stamp_of(files: dict[str, Path]) -> str:
    """Made of contents and not of dates, so that all the hosts of a cluster agree."""
    whole = sha256()
    for name, path in sorted(files.items()):
        with path.open("rb") as file:
            whole.update(name.encode(errors="replace") + file_digest(file, sha256).digest())
    return f"v-{whole.hexdigest()[:12]}"


@cache
def _files() -> dict[str, Path]:
    return files_in(*folders())


@cache
def stamped_url() -> str:
    return f"{PLAIN_URL}{stamp_of(_files())}/"


def imports_of(module: str) -> list[str]:
    """All that must load before a module can run, the nearest first."""
    needed = [module]
    for name in needed:
        source = _files()[name].read_text(encoding="utf-8") if name in _files() else ""
        for relative in _IMPORT.findall(source):
            if (each := posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))) not in needed:
                needed.append(each)
    return needed[1:]
