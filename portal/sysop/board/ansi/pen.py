"""The colours in which the next glyph is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

# In the order of the escape codes: black, red, green, brown, blue, magenta, cyan, grey; then each bright.
_VGA = "000 a00 0a0 a50 00a a0a 0aa aaa 555 f55 5f5 ff5 55f f5f 5ff fff"
PALETTE = [bytes(17 * int(digit, 16) for digit in colour) for colour in _VGA.split()]
BLACK, GREY, BRIGHT = 0, 7, 8

_SWITCHES = {
    1: ("is_bold", True),
    2: ("is_bold", False),
    22: ("is_bold", False),
    5: ("blinks", True),
    6: ("blinks", True),
    25: ("blinks", False),
    7: ("is_reversed", True),
    27: ("is_reversed", False),
    8: ("is_hidden", True),
    28: ("is_hidden", False),
}
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)


@dataclass
class Pen:
    ink: int = GREY
    paper: int = BLACK
    is_bold: bool = False
    blinks: bool = False
    is_reversed: bool = False
    is_hidden: bool = False

    def colours(self, has_ice: bool) -> tuple[int, int]:
        """Ink and paper. Without iCE, what would blink is drawn lit."""
        ink, paper = (self.paper, self.ink) if self.is_reversed else (self.ink, self.paper)
        ink |= BRIGHT if self.is_bold else 0
        paper |= BRIGHT if self.blinks and has_ice else 0
        return paper if self.is_hidden else ink, paper

    def change(self, codes: Sequence[int]) -> None:
        rest = iter(codes)
        for code in rest:
            if code == 0:
                vars(self).update(vars(Pen()))
            elif code in _SWITCHES:
                setattr(self, *_SWITCHES[code])
            elif code in (38, 48):
                colour = _extended(list(islice(rest, 1 if next(rest, 0) == 5 else 3)))
                setattr(self, "ink" if code == 38 else "paper", colour)
            else:
                self._choose(*divmod(code, 10))

    def _choose(self, tens: int, colour: int) -> None:
        if tens in (3, 9):
            self.ink = GREY if colour > GREY else colour | (BRIGHT if tens == 9 else 0)
        elif tens in (4, 10):
            self.paper = BLACK if colour > GREY else colour | (BRIGHT if tens == 10 else 0)


def _extended(given: Sequence[int]) -> int:
    """One of xterm's 256 colours, or red, green and blue."""
    if len(given) != 1:
        return _nearest(*given)
    if (number := given[0]) < len(PALETTE):
        return number
    if number >= 232:
        return _nearest(*[8 + 10 * (number - 232)] * 3)
    return _nearest(*(_CUBE_LEVELS[(number - 16) // place % 6] for place in (36, 6, 1)))


@lru_cache(256)
def _nearest(*wanted: int) -> int:
    distances = [sum((a - b) ** 2 for a, b in zip(each, wanted, strict=False)) for each in PALETTE]
    return distances.index(min(distances))
