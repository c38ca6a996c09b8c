"""SAUCE, the record of title, author and size at the end of a piece of art."""

import struct
from dataclasses import dataclass

from portal.kit.refusal import Refusal
from portal.kit.text import clean_line, clean_lines

USUAL_COLUMNS = 80
MOST_COLUMNS = 200

_RECORD = struct.Struct("<7x35s20s20s12xBBH6xBB22s")
_COMMENT_LENGTH = 64
_MOST_PADDING = 1024  # XMODEM fills a file's last block
_UNSAID, _CHARACTERS = 0, 1
_ASCII, _ANSI, _ANIMATION = range(3)


@dataclass(frozen=True)
class Sauce:
    columns: int = USUAL_COLUMNS
    has_ice: bool = False  # blinking means a bright background
    has_nine_pixel_cells: bool = False
    credit: str = ""
    comments: str = ""
    font: str = ""


def split_sauce(file: bytes) -> tuple[bytes, Sauce]:
    """The art, and what its record says."""
    start = file.rfind(b"SAUCE00", -_RECORD.size - _MOST_PADDING)
    if start < 0:
        return file, Sauce()
    if len(file) - start < _RECORD.size:
        raise Refusal("The file is damaged: its SAUCE record is cut short.")
    title, author, group, data_type, file_type, columns, lines, flags, font = _RECORD.unpack_from(file, start)
    if data_type == _UNSAID:
        columns = flags = 0
    elif data_type != _CHARACTERS or file_type not in (_ASCII, _ANSI, _ANIMATION):
        raise Refusal("Its SAUCE record says that it is not ANSI art. Save it as .ANS in your editor.")
    if columns > MOST_COLUMNS:
        raise Refusal(f"Its SAUCE record makes it {columns:,} columns wide. The most is {MOST_COLUMNS}.")
    art, comments = _split_comments(file[:start], lines)
    maker = " of ".join(filter(None, map(_words, (author, group))))
    credit = " by ".join(filter(None, (_words(title), maker)))
    is_wide = flags >> 1 & 0b11 == 0b10
    return art, Sauce(columns or USUAL_COLUMNS, bool(flags & 1), is_wide, credit, comments, _words(font))


def _split_comments(art: bytes, lines: int) -> tuple[bytes, str]:
    """Many old records count comments that are not there, and editors pass over that."""
    length = lines * _COMMENT_LENGTH
    if not lines or not art[:-length].endswith(b"COMNT"):
        return art, ""
    block = art[-length:]
    said = (_words(block[at : at + _COMMENT_LENGTH]) for at in range(0, length, _COMMENT_LENGTH))
    return art[:-length].removesuffix(b"COMNT"), clean_lines("\n".join(said))


def _words(field: bytes) -> str:
    return clean_line(field.partition(b"\0")[0].decode("cp437"))
