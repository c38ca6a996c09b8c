"""Rebuilds the VGA font for ANSI art from a pinned Debian package. It needs apt."""

import subprocess
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

PACKAGE = "libansilove1=1.3.1-1"
# Of the font, which is a table in the library
DIGEST = "ff3640ffffdd774ec56ee7ecacf7bce8324a67071155ade07f4c6380fa879025"
GLYPHS, ROWS = 256, 16
FONT = Path(__file__).resolve().parent.parent / "portal" / "sysop" / "board" / "ansi" / "vga-8x16.hex"


def library_in(folder: Path) -> bytes:
    subprocess.run(["apt-get", "download", PACKAGE], cwd=folder, check=True)
    subprocess.run(["dpkg-deb", "-x", next(folder.glob("*.deb")), folder], check=True)
    return next(folder.glob("usr/lib/*/libansilove.so.*")).read_bytes()


def main() -> None:
    with TemporaryDirectory() as folder:
        library = library_in(Path(folder))
    tables = (library[start : start + GLYPHS * ROWS] for start in range(len(library)))
    font = next(table for table in tables if sha256(table).hexdigest() == DIGEST)
    FONT.write_text(font.hex("\n", ROWS) + "\n")


if __name__ == "__main__":
    main()
