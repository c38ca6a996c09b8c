"""The contract between the portal and a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

import msgspec
from django.conf import settings as django_settings
from django.http import HttpRequest
from django.urls import URLPattern

from portal.accounts.models import User
from portal.core.icons import all_icons
from portal.core.models import Realm
from portal.doors.loaded import Loaded
from portal.doors.panel import SysopPage
from portal.kit.content import Content, load_content
from portal.kit.settings import DoorSettings, describe
from portal.kit.simulation import Trial, TrialResult

S = TypeVar("S", bound=DoorSettings)
C = TypeVar("C", bound=Content)

# One batch of a night's work: step(realm, day, cursor). The cursor starts at 0; return the next one, or None
# when the step is done. The portal commits each batch together with its cursor, so none runs twice.
NightlyStep: TypeAlias = Callable[[Realm, int, int], int | None]


class Score(NamedTuple):
    handle: str
    note: str
    points: int

    @property
    def player(self) -> User | None:
        """Whose profile the name links to. A character's links to none."""
        return None


class Flow(NamedTuple):
    """Gold that went from one player to another, and what is odd about it."""

    payer: str
    payee: str
    amount: int
    remark: str


class Closure(NamedTuple):
    """How long a door was off."""

    span: timedelta
    days: int  # the game days that began meanwhile


@dataclass(frozen=True)
class Stage:
    """One of the three realms of `doorkeep demo`."""

    realm: Realm
    realm_ids: Sequence[str]  # of all three, the visitor's home first
    visitor_handle: str

    @property
    def number(self) -> int:
        return self.realm_ids.index(self.realm.public_id)

    @property
    def visitor(self) -> User | None:
        """Only their home has their account."""
        return User.objects.filter(username=self.visitor_handle).first()


class Scene(NamedTuple):
    """Played on each realm in a transaction. Its packets, and their answers, arrive before the next scene."""

    caption: str
    play: Callable[[Stage], None]
    then_night: bool = False


class Demo(NamedTuple):
    cast: Callable[[int], None]  # given the realm's number, before the door's first `prepare`
    scenes: Sequence[Scene]


@dataclass(frozen=True)
class DoorData(Generic[S, C]):
    """A door's settings and content. Its actions can import this without importing the whole door."""

    slug: str
    settings_schema: type[S]
    content_schema: type[C]
    seeds: Path

    def settings(self, realm: Realm) -> S:
        return msgspec.convert(realm.door_settings.get(self.slug, {}), self.settings_schema)

    def store_settings(self, realm: Realm, changes: Mapping[str, int]) -> None:
        """Keeps only what differs from the defaults, so that the rest follows later releases."""
        known = describe(self.settings_schema)
        chosen = realm.door_settings.get(self.slug, {}) | dict(changes)
        realm.door_settings[self.slug] = {
            name: value for name, value in chosen.items() if name in known and value != known[name].default
        }

    @property
    def content(self) -> C:
        """The stock content under the sysop's overrides. The panel can change it, so do not keep it."""
        return self._loaded.current()

    @property
    def overrides(self) -> Path:
        return Path(django_settings.DATA_FOLDER, "seeds", self.slug)

    @cached_property
    def _loaded(self) -> Loaded[C]:
        return Loaded(self.overrides, self.read_content)

    def read_content(self, overrides: Path) -> C:
        return load_content(self.content_schema, self.seeds, overrides, all_icons().__contains__)


@dataclass(frozen=True, kw_only=True)
class Door:
    data: DoorData[Any, Any]
    title: str
    hotkey: str
    blurb: str
    icon: str
    accent: str  # gold, red, amber, magenta, green or cyan
    credits: str
    route: str  # the first part of its addresses
    urls: str | Sequence[URLPattern]  # the module that holds them, or the patterns themselves
    guides: Path  # Markdown help pages, index.md first
    status: Callable[[Realm, User], str]  # a line for this player's lobby card
    scores: Callable[[Realm, int], Sequence[Score]]  # the best so many

    order: int = 100  # in the lobby, lowest first
    reserved_handles: Sequence[str] = ()
    prepare: Callable[[Realm], None] | None = None  # at every start, and after its settings or content change
    nightly: Mapping[str, NightlyStep] = field(default_factory=dict)  # in order; a run stores the name
    audit: Callable[[], Iterable[str]] | None = None  # what is wrong, if anything
    forget: Callable[[User], None] | None = None  # an account is about to be deleted
    simulate: Callable[[Trial], TrialResult] | None = None
    shared_settings: Sequence[str] = ()  # the names of those that a net's coordinator sets for all
    chores: Callable[[Realm], bool] | None = None  # a little of what has fallen due; true if there is more
    demo: Demo | None = None
    figures: Callable[[Realm], Mapping[str, int]] | None = None  # for the sysop's dashboard, by label
    reopen: Callable[[Realm, Closure], None] | None = None  # makes up for the time that it was off
    sysop_pages: Sequence[SysopPage] = ()
    flows: Callable[[Realm], Sequence[Flow]] | None = None  # the unusual ones, with guests as any players
    erase: Callable[[str], bool] | None = None  # reported words, by their key; false if they had gone
    overtime: Callable[[HttpRequest], bool] | None = None  # whether a player who is out of time may do this

    @property
    def slug(self) -> str:
        return self.data.slug

    @property
    def address(self) -> str:
        return f"/{self.route}/"

    @property
    def label(self) -> str:
        """The title with its hotkey marked."""
        at = self.title.lower().find(self.hotkey.lower())
        if at < 0:
            return f"<{self.hotkey}> {self.title}"
        return f"{self.title[:at]}<{self.title[at]}>{self.title[at + 1 :]}"
