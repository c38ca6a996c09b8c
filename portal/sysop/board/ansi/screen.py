"""Plays escape codes on a screen that grows downward, as an art editor's does."""

import re
from array import array

from portal.kit.refusal import Refusal
from portal.sysop.board.ansi.pen import Pen
from portal.sysop.board.ansi.reading import GLYPHS

MOST_ROWS = 400
MOST_DIGITS = 4
TAB_STOP = 8

_TOKEN = re.compile(r"\x1b\[(?P<numbers>[0-?]*+)[ -/]*+(?P<order>[@-~]?)|.", re.DOTALL)


class Screen:
    """A cell holds its glyph in the low byte, then four bits of ink and four of paper."""

    def __init__(self, columns: int, has_ice: bool) -> None:
        self.columns, self.has_ice = columns, has_ice
        self.cells = array("H")
        self.x = self.y = 0
        self.saved = (0, 0)
        self.wraps = True
        self.pen = Pen()

    def play(self, text: str) -> None:
        for token in _TOKEN.finditer(text):
            if token["order"] is None:
                self._type(token[0])
            elif token["order"]:
                self._obey(token["order"], token["numbers"])
            elif token.end() == len(text):
                raise Refusal("The file is damaged: it ends in the middle of an escape code.")

    def rows(self) -> list[list[int]]:
        """Down to the last that shows anything."""
        cells = self.cells.tolist()
        rows = [cells[start : start + self.columns] for start in range(0, len(cells), self.columns)]
        while rows and all(map(_is_black, rows[-1])):
            rows.pop()
        return rows

    def _type(self, character: str) -> None:
        if character == "\r":
            self.x = 0
        elif character == "\n":
            self._go(0, self.y + 1)
        elif character == "\t":
            self._go((self.x // TAB_STOP + 1) * TAB_STOP, self.y)
        else:
            self._put(GLYPHS[character])

    def _put(self, glyph: int) -> None:
        """The last column wraps at once, as it does under DOS."""
        if self.y >= MOST_ROWS:
            raise Refusal(f"It draws on row {self.y + 1:,}. A welcome screen can have {MOST_ROWS} rows.")
        if (missing := (self.y + 1) * self.columns - len(self.cells)) > 0:
            self.cells.frombytes(bytes(2 * missing))
        ink, paper = self.pen.colours(self.has_ice)
        self.cells[self.y * self.columns + self.x] = glyph | ink << 8 | paper << 12
        if self.wraps and self.x + 1 == self.columns:
            self._go(0, self.y + 1)
        else:
            self._go(self.x + 1, self.y)

    def _obey(self, order: str, given: str) -> None:
        """Codes that draw nothing, such as those that ask for a report, are passed over."""
        if order in "hl" and given in ("?7", "=7"):
            self.wraps = order == "h"
        elif order == "s":
            self.saved = (self.x, self.y)
        elif order == "u":
            self._go(*self.saved)
        elif given.strip("0123456789;"):
            return
        elif order == "m":
            self.pen.change(_numbers(given))
        elif order in "JK":
            self._erase(order, _numbers(given)[0])
        elif order in "ABCDEFGHdf":
            self._move(order, *(max(1, number) for number in _numbers(f"{given};")[:2]))

    def _move(self, order: str, first: int, second: int) -> None:
        x, y = self.x, self.y
        places = {
            "A": (x, y - first),
            "B": (x, y + first),
            "C": (x + first, y),
            "D": (x - first, y),
            "E": (0, y + first),
            "F": (0, y - first),
            "G": (first - 1, y),
            "d": (x, first - 1),
        }
        self._go(*places.get(order, (second - 1, first - 1)))

    def _go(self, x: int, y: int) -> None:
        self.x, self.y = max(0, min(x, self.columns - 1)), max(0, y)

    def _erase(self, order: str, part: int) -> None:
        """Part 0 is from the cursor on, 1 is up to the cursor, and 2 is all, of the screen or the row."""
        row = self.y * self.columns
        start, stop = (0, len(self.cells)) if order == "J" else (row, row + self.columns)
        start = row + self.x if part == 0 else start
        stop = min(row + self.x + 1 if part == 1 else stop, len(self.cells))
        if start < stop:
            self.cells[start:stop] = array("H", [0]) * (stop - start)
        if order == "J" and part == 2:
            self._go(0, 0)


def _numbers(given: str) -> list[int]:
    numbers = [each.lstrip("0") for each in given.split(";")]
    if len(longest := max(numbers, key=len)) > MOST_DIGITS:
        raise Refusal(
            f"The file is damaged: a cursor move or colour has a number of {len(longest):,} digits."
        )
    return [int(each or 0) for each in numbers]


def _is_black(cell: int) -> bool:
    return cell >> 12 == 0 and (cell >> 8 == 0 or cell & 0xFF in (0, 32, 255))
