"""Where the board's own files are, and the one folder that holds a realm's data."""

import errno
import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent.parent

# templates/, static/, seeds/ and docs/guides/ are inside the package in a wheel, beside it in a checkout.
FILES = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def data_folder() -> Path:
    named = os.environ.get("DOORKEEP_DATA")
    folder = Path(named).expanduser().resolve() if named else user_data_path("doorkeep", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise unusable(folder, error) from error
    return folder


def stored_secret(folder: Path) -> str:
    """The key that signs sessions, made on first use."""
    file = folder / "secret-key"
    try:
        with FileLock(folder / "secret-key.lock"):
            if not file.exists() or not file.read_text().strip():
                file.touch(mode=0o600)
                file.write_text(secrets.token_urlsafe(48))
            return file.read_text().strip()
    except OSError as error:
        raise unusable(folder, error) from error
    except UnicodeError:
        raise ImproperlyConfigured(
            f"{file} is damaged. Restore it, or delete it to have a new one made, which signs everybody out."
        ) from None


def unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    fix = "Free some space on its disk." if is_full else "Set DOORKEEP_DATA to a writable folder."
    return ImproperlyConfigured(f"The data folder {folder} cannot be used ({error.strerror}). {fix}")
