"""Puts a failure of the disk, the database or Redis in one line, with its fix."""

import errno

from django.db import DatabaseError, OperationalError

_FULL = "The disk is full. Free some space on it."
_READ_ONLY = "The data folder is read-only. Mend its disk or its permissions, or set DOORKEEP_DATA elsewhere."
DAMAGED = "The database is damaged. Put a backup back with `doorkeep restore FILE --overwrite`."
NO_REDIS = "Redis cannot be reached, so pushes and jobs wait. Check REDIS_URL, and that Redis is running."
_BY_ERRNO = {errno.ENOSPC: _FULL, errno.EDQUOT: _FULL, errno.EROFS: _READ_ONLY}
_BY_WORDS = {
    "disk is full": _FULL,
    "No space left on device": _FULL,
    "readonly database": _READ_ONLY,
    "unable to open database file": "The database cannot be opened. Check the data folder's disk and owner.",
    "disk I/O error": "The database cannot be written. Check whether its disk is full, read-only or failing.",
    "file is not a database": DAMAGED,
    "disk image is malformed": DAMAGED,
}


def is_disconnection(error: BaseException) -> bool:
    """The database has gone away, which is no fault of the work in hand."""
    reason = str(error).partition("\n")[0]
    return isinstance(error, OperationalError) and ("connection" in reason or "resolve host" in reason)


def comes_of_lost_redis(error: BaseException | None) -> bool:
    """Known by its name, since embedded mode need not import Redis's client."""
    if error is None:
        return False
    is_its_own = (type(error).__module__, type(error).__name__) == ("redis.exceptions", "ConnectionError")
    return is_its_own or comes_of_lost_redis(error.__cause__ or error.__context__)


def explained(error: BaseException | None) -> str:
    """Blank for any other error, which is a bug and deserves its traceback."""
    if isinstance(error, OSError):
        return _BY_ERRNO.get(error.errno or 0, "")
    if not isinstance(error, DatabaseError):
        return ""
    reason = str(error).partition("\n")[0].rstrip(".")
    if known := next((line for words, line in _BY_WORDS.items() if words in reason), ""):
        return known
    if is_disconnection(error):
        return f"The database cannot be used: {reason}. Check DATABASE_URL, and that PostgreSQL is running."
    return ""
