"""Draws a screen's cells in the VGA font, as a PNG."""

import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from portal.kit.refusal import Refusal
from portal.sysop.board.ansi.pen import PALETTE
from portal.sysop.board.ansi.reading import text_of, with_line_feeds
from portal.sysop.board.ansi.sauce import Sauce, split_sauce
from portal.sysop.board.ansi.screen import Screen

_JOINING_GLYPHS = range(0xC0, 0xE0)  # in a cell of nine pixels, these repeat their eighth


@dataclass(frozen=True)
class Picture:
    png: bytes
    width: int
    height: int
    sauce: Sauce


def draw(file: bytes, has_ice: bool = False) -> Picture:
    """`has_ice` is for a file that does not say so itself."""
    art, sauce = split_sauce(file)
    screen = Screen(sauce.columns, has_ice or sauce.has_ice)
    screen.play(with_line_feeds(text_of(art)))
    if not (rows := screen.rows()):
        raise Refusal("That file draws nothing.")
    tiles = {cell: _tile(cell, sauce.has_nine_pixel_cells) for cell in set().union(*rows)}
    lines = [b"".join(line) for row in rows for line in zip(*(tiles[cell] for cell in row), strict=True)]
    return Picture(_png(lines), len(lines[0]), len(lines), sauce)


@cache
def _font() -> list[bytes]:
    return list(map(bytes.fromhex, Path(__file__).with_name("vga-8x16.hex").read_text().split()))


def _tile(cell: int, is_wide: bool) -> list[bytes]:
    glyph, ink, paper = cell & 0xFF, cell >> 8 & 0xF, cell >> 12
    colours = bytes.maketrans(b"01", bytes((paper, ink)))
    lines = [f"{bits:08b}".encode() for bits in _font()[glyph]]
    if is_wide:
        lines = [line + (line[-1:] if glyph in _JOINING_GLYPHS else b"0") for line in lines]
    return [line.translate(colours) for line in lines]


def _png(lines: Sequence[bytes]) -> bytes:
    """A byte for each pixel, which is its place in the palette."""
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", len(lines[0]), len(lines), 8, 3, 0, 0, 0)),
        (b"PLTE", b"".join(PALETTE)),
        (b"IDAT", zlib.compress(b"".join(b"\0" + line for line in lines))),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))
        for name, body in chunks
    )
