"""What stands around every screen: the main menu, the character sheet, the castle and the news."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet
from django.urls import reverse

from kingdoms.models import NewsItem
from kingdoms.rules import colosseum, levels, monsters, rivalry
from kingdoms.rules.content import Content, Stage
from kingdoms.rules.lord import Fighter, FightKind, Lord
from kingdoms.rules.settings import Settings
from portal.api import Realm

HEADLINES = 5


def unmarked(label: str) -> str:
    return label.replace("<", "").replace(">", "")


def level_key(level: int) -> str:
    return f"<{level}>" if level < 10 else "1<0>"


class MenuEntry(NamedTuple):
    label: str
    route: str

    @property
    def address(self) -> str:
        return reverse(self.route)

    @property
    def initial(self) -> str:
        return self.label[:3]

    @property
    def name(self) -> str:
        return unmarked(self.label)


MAIN_MENU = (
    MenuEntry("<F>ight a Monster", "kingdoms:colosseum"),
    MenuEntry("<P>roving Grounds", "kingdoms:duels"),
    MenuEntry("<H>ealers", "kingdoms:healers"),
    MenuEntry("<R>aid a Castle", "kingdoms:raids"),
    MenuEntry("<V>isit Your Vault", "kingdoms:vault"),
    MenuEntry("<E>dit Your Castle", "kingdoms:castle"),
    MenuEntry("<O>utfitters", "kingdoms:outfitters"),
    MenuEntry("<D>evelopment & Games", "kingdoms:development"),
    MenuEntry("<T>avern", "kingdoms:tavern"),
    MenuEntry("<C>ouriers Guild", "kingdoms:couriers"),
    MenuEntry("<K>ingdom Realms", "kingdoms:realms"),
    MenuEntry("<Y>our Statistics", "kingdoms:statistics"),
    MenuEntry("<S>cores", "kingdoms:scores"),
    MenuEntry("<L>evels", "kingdoms:levels"),
    MenuEntry("<N>ews", "kingdoms:news"),
    MenuEntry("<M>isc", "kingdoms:misc"),
    MenuEntry("<G>raveyard", "kingdoms:graveyard"),
    MenuEntry("<Q>uit", "kingdoms:quit"),
)


class Room(NamedTuple):
    number: int
    level: int
    icon: str

    @property
    def label(self) -> str:
        return f"Room <{self.number}>"


@dataclass
class Frame:
    lord: Lord
    realm: Realm
    settings: Settings
    content: Content
    menu = MAIN_MENU

    @property
    def title(self) -> str:
        return levels.title(self.lord.level, self.lord.sex, self.content)

    @property
    def protected(self) -> bool:
        return levels.is_protected(self.lord, self.settings)

    @cached_property
    def fighter(self) -> Fighter:
        return self.lord.fighter(self.content)

    @property
    def next_level_at(self) -> int | None:
        return levels.next_level_at(self.lord, self.content)

    @property
    def experience_wanted(self) -> int:
        return max(0, (self.next_level_at or 0) - self.lord.experience)

    @property
    def progress(self) -> int:
        """Percent of the way through this level."""
        if not self.next_level_at:
            return 100
        floor = self.content.ladder[self.lord.level - 1].experience
        return max(0, 100 * (self.lord.experience - floor) // (self.next_level_at - floor))

    @property
    def stage(self) -> Stage:
        return self.content.stage_at(self.lord.today.drunk)

    @property
    def is_held(self) -> bool:
        """Whether the main menu is out of reach for now."""
        return self.lord.fighting or bool(self.lord.room)

    @property
    def fights_allowed(self) -> int:
        return colosseum.fights_allowed(self.lord, self.settings)

    @property
    def fights_left(self) -> int:
        return colosseum.fights_left(self.lord, self.settings)

    @property
    def duels_left(self) -> int:
        return rivalry.attacks_left(self.lord, FightKind.DUEL, self.settings)

    @property
    def raids_left(self) -> int:
        return rivalry.attacks_left(self.lord, FightKind.RAID, self.settings)

    @property
    def rooms(self) -> list[Room]:
        return [
            Room(number, level, monsters.emblem(level, self.content) if level else "medieval-gate")
            for number, level in enumerate(self.lord.guards, 1)
        ]

    @property
    def headlines(self) -> QuerySet[NewsItem]:
        return NewsItem.objects.filter(reader=None, day=self.realm.day)[:HEADLINES]
