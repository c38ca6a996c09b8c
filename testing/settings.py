"""The real settings, on a scratch data folder and with quick password hashing.

The tests use SQLite whatever DATABASE_URL says, unless DOORKEEP_TEST_DATABASE_URL names a scratch server.
"""

import atexit
import os
import shutil
import tempfile

os.environ["DOORKEEP_DATA"] = tempfile.mkdtemp(prefix="doorkeep-test-")
atexit.register(shutil.rmtree, os.environ["DOORKEEP_DATA"], ignore_errors=True)
os.environ["DATABASE_URL"] = os.environ.get("DOORKEEP_TEST_DATABASE_URL", "")
for name in ("REDIS_URL", "DOORKEEP_URL", "DOORKEEP_PROXY", "DOORKEEP_DEBUG"):
    os.environ.pop(name, None)

from portal.settings import *  # noqa: E402, F403
from portal.settings import DATA_FOLDER, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if not os.environ["DATABASE_URL"]:
    DATABASES["default"]["TEST"] = {
        "NAME": str(DATA_FOLDER / "test.sqlite3")
    }  # a file, so that locks are real
