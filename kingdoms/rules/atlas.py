"""What the rules may know of the net, and of the time."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from portal.kit import caret
from portal.kit.refusal import Refusal

DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Abroad:
    id: str
    name: str
    is_open: bool = True  # false once it, or this realm, has left the net
    is_scouted: bool = True  # a recon has come from it


@dataclass
class Atlas:
    """The defaults are a realm that stands alone. Moments are seconds since 1970."""

    here: str = ""
    here_name: str = ""
    now: int = 0
    dawn_in: Callable[[int], int] = lambda days: days * DAY  # the start of a day, 1 being tomorrow
    survey: Callable[[], Mapping[str, Abroad]] = dict

    @cached_property
    def realms(self) -> Mapping[str, Abroad]:
        return self.survey()

    def is_open(self, realm: str) -> bool:
        return realm in self.realms and self.realms[realm].is_open

    def bare_name(self, realm: str) -> str:
        if realm == self.here:
            return self.here_name
        return self.realms[realm].name if realm in self.realms else "a lost realm"

    def name_of(self, realm: str) -> str:
        """To set in a sentence."""
        return f"^G{caret.quoted(self.bare_name(realm))}"

    def require_open(self, realm: str) -> None:
        if not self.is_open(realm):
            raise Refusal("That realm is not in the net.")

    def require_scouted(self, realm: str) -> None:
        self.require_open(realm)
        if not self.realms[realm].is_scouted:
            raise Refusal(f"No recon has come from {caret.plain(self.realms[realm].name)} yet. Ask for one.")

    def days_until(self, moment: int) -> int:
        return next(days for days in count() if self.dawn_in(days + 1) > moment)
