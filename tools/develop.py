"""The developer's commands behind `./run`: test, lint, bench and drill."""

import ast
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = Path(sys.executable).parent
NO_TESTS_SELECTED = 5  # pytest's exit code


def run(*command: str | Path, **environment: str) -> int:
    print(f"\n$ {Path(command[0]).name} {' '.join(map(str, command[1:]))}", flush=True)
    return subprocess.run(command, cwd=ROOT, env=os.environ | environment, check=False).returncode


def test(arguments: Sequence[str]) -> int:
    """Arguments go to pytest. `--postgres` runs the database tests on a scratch PostgreSQL instead."""
    pytest = (str(PROGRAMS / "pytest"), *(each for each in arguments if each != "--postgres"))
    if "--postgres" in arguments:
        return run(sys.executable, "-m", "testing.on_postgres", *pytest, "-m", "database")
    # Playwright leaves an event loop running, which breaks Django's tests in the same process.
    codes = {run(*pytest, "-m", "not browser"), run(*pytest, "-m", "browser")}
    return max(codes - {NO_TESTS_SELECTED} or codes)


def lint() -> int:
    manage = (PROGRAMS / "django-admin", "makemigrations", "--check", "--dry-run")
    codes = [
        run(PROGRAMS / "ruff", "check"),
        run(PROGRAMS / "ruff", "format", "--check"),
        run(PROGRAMS / "mypy"),
        run(PROGRAMS / "lint-imports", "--no-cache"),
        run(*manage, DJANGO_SETTINGS_MODULE="testing.settings"),
    ]
    if not (npm := shutil.which("npm")):
        print("Biome checks the JavaScript and CSS, and needs Node.js with npm.")
        return 1
    if not (ROOT / "node_modules" / "@biomejs").exists():
        codes.append(run(npm, "ci", "--silent"))
    return max(*codes, run(npm, "exec", "--no", "--", "biome", "ci", "--colors=off", "--error-on-warnings"))


def measure(kind: str, arguments: Sequence[str]) -> int:
    package = {"bench": "bench", "drill": "bench.drills"}[kind]
    files = {file.stem: file for file in sorted(ROOT.joinpath(*package.split(".")).glob("[!_]*.py"))}
    if not arguments or arguments[0] not in files:
        lines = [f"  {name:<15} {_summary(file)}" for name, file in files.items()]
        sys.exit("\n".join([f"Usage: ./run {kind} NAME [--json]", "", *lines]))
    return subprocess.run(
        [sys.executable, "-m", f"{package}.{arguments[0]}", *arguments[1:]], cwd=ROOT
    ).returncode


def _summary(file: Path) -> str:
    return (ast.get_docstring(ast.parse(file.read_bytes())) or "").partition("\n")[0]


def main(command: str, *arguments: str) -> int:
    if command == "test":
        return test(arguments)
    return lint() if command == "lint" else measure(command, arguments)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
