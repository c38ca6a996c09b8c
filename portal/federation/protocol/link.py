"""What a realm remembers of its trade with one peer. Times are seconds since 1970."""

from enum import StrEnum

from msgspec import Struct

FIRST_RETRY = 10
LAST_RETRY = 3600


class Standing(StrEnum):
    OPEN = "open"
    CLOSED = "closed"  # one of the two has left: only what is under way goes on
    SEVERED = "severed"  # one of the two is struck off: nothing goes on


class Link(Struct, kw_only=True):
    season: int
    standing: Standing = Standing.OPEN
    epoch: int = 0
    their_epoch: int = 0

    sent: int = 0  # the last number given to a packet
    acknowledged: int = 0
    once_acknowledged: int = 0  # before the peer's restore took some back. These numbers never change
    received: int = 0
    received_id: str = ""

    recovering: bool = False  # this realm was restored, and has not yet had back all that it forgot
    copies_after: int | None = None  # the peer was, and has said how much it remembers
    diverged: bool = False  # the peer's memory and ours disagree, as when a database is swapped by hand
    suspended: bool = False
    done: bool = False  # the link is closed, and the peer holds nothing more of ours

    their_edition: int = 0
    confirmed_edition: int = 0  # of our papers, as the peer last saw them
    owes: bool = False  # a contact in return
    attempts: int = 0
    tried_at: float = 0
    retry_at: float = 0
    heard_at: float = 0
    minute_began: float = 0
    taken_this_minute: int = 0

    @property
    def trading(self) -> bool:
        return not (self.recovering or self.diverged or self.standing is Standing.SEVERED)

    def back_off(self, now: float, jitter: float) -> None:
        """`jitter` is from 0 to 1, so that realms which failed together do not try again together."""
        wait = FIRST_RETRY * 2 ** min(self.attempts, 10) * (1 + jitter / 4)
        self.attempts += 1
        self.tried_at, self.retry_at = now, now + min(wait, LAST_RETRY)

    def hear(self, now: float) -> None:
        """Any contact ends the back-off. The shortest wait stays, or two stuck realms would never rest."""
        self.heard_at, self.attempts = now, 0
        self.retry_at = min(self.retry_at, min(self.tried_at, now) + FIRST_RETRY)

    def hurry(self) -> None:
        self.attempts, self.retry_at = 0, 0

    def greet(self) -> None:
        """Makes contact now, and again until the peer answers."""
        self.confirmed_edition = 0
        self.hurry()

    def begin_season(self, season: int) -> None:
        self.season, self.sent, self.acknowledged, self.received, self.received_id = season, 0, 0, 0, ""
        self.once_acknowledged, self.copies_after, self.diverged = 0, None, False
        self.hurry()

    def take_standing(self, standing: Standing) -> bool:
        """Says whether that is a change. A severed link has one last word, and nothing to recover."""
        self.hurry()
        if self.standing in (standing, Standing.SEVERED):
            return False
        self.standing, self.done = standing, False
        if standing is Standing.SEVERED:
            self.owes, self.recovering, self.diverged = True, False, False
        return True
