import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from portal.kit.refusal import Refusal
from portal.sysop.board.ansi.picture import draw
from portal.sysop.board.ansi.reading import CODE_PAGE
from portal.sysop.board.ansi.screen import Screen
from portal.tests.sysop.board.art import pixels, sauce


def shown(text):
    """On a screen five columns wide, with ~ for the start of an escape code and | between rows."""
    screen = Screen(5, has_ice=False)
    screen.play(text.replace("~", "\x1b["))
    return "|".join("".join(chr(cell & 0xFF or 32) for cell in row).rstrip() for row in screen.rows())


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("ab\r\ncd\nef\rg", "ab|cd|gf"),
        ("abcdefg", "abcde|fg"),
        ("abcde\r\nf", "abcde||f"),
        ("~?7labcdefg~?7h", "abcdg"),
        ("a~2Cb~Bc", "a  b|    c"),
        ("\n\nab~2Ac~9Dd", "d c||ab"),
        ("~2;3Ha~Hb~;4fc", "b  c|  a"),
        ("~255Ca~0A~255Db", "b   a"),
        ("a~s~255B~6n~ub", "ab"),
        ("ab~Ec~Fd~4Ge", "db e|c"),
        ("abc\ndef~2Jg", "g"),
        ("abc\ndef\nghi~2;2H~J", "abc|d"),
        ("abc\ndef\nghi~2;2H~1J", "|  f|ghi"),
        ("abc\ndef~1;2H~K", "a|def"),
        ("abc\ndef~1;2H~1K", "  c|def"),
        ("abc\ndef~1;2H~2K", "|def"),
        ("a~=255h~?25l~0;40 Db\tc\n\n ", "b   c"),
    ],
)
def test_the_cursor_goes_where_it_is_told(text, rows):
    assert shown(text) == rows


@pytest.mark.parametrize(
    ("codes", "flags", "ink", "paper"),
    [
        ("", 0, "aaaaaa", "000000"),
        ("33;44", 0, "aa5500", "0000aa"),
        ("1;33;41", 0, "ffff55", "aa0000"),
        ("1;30", 0, "555555", "000000"),
        ("5;32;44", 0, "00aa00", "0000aa"),
        ("5;32;44", 1, "00aa00", "5555ff"),
        ("1;5;31;42;0;36", 1, "00aaaa", "000000"),
        ("1;31;47;7", 0, "ffffff", "aa0000"),
        ("8;45", 0, "aa00aa", "aa00aa"),
        ("95;102", 0, "ff55ff", "55ff55"),
        ("38;5;231;48;2;160;10;10", 0, "ffffff", "aa0000"),
    ],
)
def test_a_half_block_is_square_and_in_the_vga_palette(codes, flags, ink, paper):
    picture = draw(f"\x1b[{codes}m▌".encode("cp437") + sauce(1, flags))
    assert pixels(picture.png) == [[ink] * 4 + [paper] * 4] * 16


@pytest.mark.parametrize(("flags", "width"), [(0, 16), (0b100, 18)])
def test_blocks_meet_without_a_seam(flags, width):
    assert pixels(draw(b"\xdb" * 4 + sauce(2, flags)).png) == [["aaaaaa"] * width] * 32


def test_all_but_three_of_the_256_glyphs_have_a_shape_of_their_own():
    rows = pixels(draw(CODE_PAGE.encode() + b"#" + sauce(1)).png)
    shapes = [str(rows[16 * code : 16 * code + 16]) for code in range(256)]
    assert shapes[0] == shapes[32] == shapes[255]
    assert len(set(shapes)) == 254


def test_control_bytes_are_glyphs_and_utf_8_draws_the_same():
    assert draw(b"\x01\x03\x0e\x7f\xdc\xb0").png == draw("\ufeff☺♥♫⌂▄░".encode()).png
    assert draw(b"\xdc\xb0").png == draw("▄░".encode()).png  # the first is UTF-8 by chance


def test_sauce_is_read_and_nothing_after_the_mark_is_drawn():
    picture = draw(b"a" * 133 + b"\x1a\r\nunseen" + sauce(132, 1, [b"One", b"Two"]) + b"\x1a" * 60)
    assert (picture.width, picture.height) == (132 * 8, 2 * 16)
    assert (picture.sauce.credit, picture.sauce.comments) == ("Dusk by René of Moat", "One\nTwo")


def test_ice_can_be_asked_for():
    assert pixels(draw(b"\x1b[5;41m ", has_ice=True).png)[0][0] == "ff5555"


REFUSED = {
    "65,535 columns wide": b"a" + sauce(65535),
    "row 10,000": b"\x1b[9999Ba",
    "row 401": b"a" * (80 * 400 + 1),
    "number of 9 digits": b"\x1b[999999999;1Ha",
    "number of 200,000 digits": b"\x1b[" + b"9" * 200_000 + b"C",
    "middle of an escape code": b"a\x1b[1;3",
    "SAUCE record is cut short": b"a" + sauce()[:-9],
    "not ANSI art. Save it": b"a" + sauce(kind=(6, 0)),
    "a PNG picture": draw(b"a").png,
    "a zip archive": b"PK\x03\x04abc",
    "a binary file": random.Random(1).randbytes(100_000),
    "UTF-16": "\x1b[1mab".encode("utf-16"),
    "U\\+256D": "╭──".encode(),
    "draws nothing": b" \r\n\x1b[2J" + sauce(),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_what_cannot_be_drawn_is_refused_with_the_reason(reason):
    with pytest.raises(Refusal, match=reason):
        draw(REFUSED[reason])


PIECES = [b"\x1b[", b"38;", b"48;5", b";", b"2", b"300", b"?", b"\n", b"SAUCE00", sauce(3, 5)]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from([*PIECES, *(bytes([each]) for each in b"mJKHABCDsu")]) | st.binary(max_size=3))
)
def test_any_file_is_drawn_or_refused(pieces):
    with suppress(Refusal):
        assert draw(b"".join(pieces)).height <= 400 * 16


def test_lines_may_end_in_a_carriage_return_alone():
    assert draw(b"\x1b[1;1Hab\r\x1b[31mcd\r").png == draw(b"ab\r\n\x1b[31mcd\r\n").png


@pytest.mark.parametrize("down", [b"\n", b"\x1b[B", b"\x1b[2;1H"])
def test_in_art_that_moves_down_by_itself_a_carriage_return_stays_on_its_row(down):
    assert draw(b"xx\rab\r" + down + b"cd").png == draw(b"ab\ncd").png
