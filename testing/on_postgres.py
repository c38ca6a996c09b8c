"""Runs a command with the tests' database on a scratch PostgreSQL server."""

import os
import subprocess
import sys

from testing import programs

if __name__ == "__main__":
    if not programs.find_postgres():
        sys.exit("PostgreSQL is not installed.")
    with programs.postgres() as server:
        environment = os.environ | {"DOORKEEP_TEST_DATABASE_URL": f"{server}/postgres"}
        sys.exit(subprocess.run(sys.argv[1:], env=environment).returncode)
