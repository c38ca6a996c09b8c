"""From a file's bytes to its text, refusing what is not art."""

import codecs
import re

from portal.kit.refusal import Refusal

END_OF_FILE = b"\x1a"
CODE_PAGE = "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼" + bytes(range(32, 256)).decode("cp437").replace("\x7f", "⌂")
GLYPHS = {chr(code): code for code in range(128)} | {each: code for code, each in enumerate(CODE_PAGE)}

_OTHER_FORMATS = {
    b"\x89PNG": "a PNG picture",
    b"\xff\xd8\xff": "a JPEG picture",
    b"GIF87a": "a GIF picture",
    b"GIF89a": "a GIF picture",
    b"PK\x03\x04": "a zip archive",
    b"\x1f\x8b\x08": "a gzip archive",
    b"%PDF-": "a PDF document",
    b"XBIN\x1a": "an XBin picture",
    codecs.BOM_UTF16_LE + b"\x1b\0": "UTF-16 text",
    codecs.BOM_UTF16_BE + b"\0": "UTF-16 text",
}
_MOVES_DOWN = re.compile(r"\n|\x1b\[\d*[BE]|\x1b\[0*(?:[2-9]|[1-9]\d+)(?:;\d*)?[Hfd]")
_RARE_BYTES = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x19\x1c-\x1f]")


def text_of(art: bytes) -> str:
    """Up to the end-of-file mark. Some editors save the same glyphs as UTF-8."""
    _refuse_binary(art)
    art = art.partition(END_OF_FILE)[0]
    try:
        text = art.decode("utf-8-sig")
    except UnicodeDecodeError:
        return art.decode("cp437")
    if not (foreign := set(text) - GLYPHS.keys()):
        return text
    # A few blocks can be UTF-8 by chance, but never those that UTF-8 itself makes of blocks.
    if art.startswith(codecs.BOM_UTF8) or set(text) & set(CODE_PAGE[0xB0:0xE0]):
        raise Refusal(
            f"It is UTF-8, and has a character that code page 437 lacks: U+{ord(min(foreign)):04X}."
        )
    return art.decode("cp437")


def with_line_feeds(text: str) -> str:
    """A carriage return ends a line, as on an old Mac, in art that has no other way to move down."""
    return text if _MOVES_DOWN.search(text) else text.replace("\r", "\n")


def _refuse_binary(art: bytes) -> None:
    """Art may use any byte as a glyph. But a tenth of a binary file is rare ones, with no escape codes."""
    for signature, name in _OTHER_FORMATS.items():
        if art.startswith(signature):
            raise Refusal(f"That is {name}, not ANSI art. Save it as .ANS in an art editor.")
    unpadded = art.rstrip(b"\0" + END_OF_FILE)
    rare = len(_RARE_BYTES.findall(unpadded))
    if rare > max(32, len(unpadded) // 20, 20 * unpadded.count(b"\x1b[")):
        raise Refusal("That is a binary file, not ANSI art.")
