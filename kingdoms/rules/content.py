"""The shape of seeds/kingdoms/."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from itertools import pairwise, product
from typing import Annotated

from msgspec import Meta, structs

from portal.kit import content
from portal.kit.content import Entry, Fault
from portal.kit.handles import clean_handle
from portal.kit.refusal import Refusal

MONSTER_LEVELS = range(1, 11)

Name = Annotated[str, Meta(min_length=1, max_length=40)]
Sentence = Annotated[str, Meta(min_length=1, max_length=200)]
MonsterLevel = Annotated[int, Meta(ge=MONSTER_LEVELS[0], le=MONSTER_LEVELS[-1])]
Rating = Annotated[int, Meta(ge=1, le=10_000)]
Share = Annotated[int, Meta(ge=10, le=500)]
Change = Annotated[int, Meta(ge=-90, le=100)]  # percent
Weight = Annotated[int, Meta(ge=0, le=100)]
Sum = Annotated[int, Meta(ge=0, le=10**12)]


class Sex(StrEnum):
    LORD = "lord"
    LADY = "lady"


class Slot(StrEnum):
    WEAPON = "weapon"
    BODY = "body"
    SHIELD = "shield"
    HELMET = "helmet"
    GREAVES = "greaves"
    CLOAK = "cloak"
    GAUNTLETS = "gauntlets"
    BOOTS = "boots"


ARMOUR_SLOTS = tuple(slot for slot in Slot if slot is not Slot.WEAPON)


class SpecialKind(StrEnum):
    SMASH = "smash"
    DRAIN = "drain"
    STUN = "stun"
    VENOM = "venom"


class ResultKind(StrEnum):
    TALK = "talk"
    GOLD = "gold"
    POTIONS = "potions"
    STRENGTH = "strength"
    AGILITY = "agility"
    INTELLIGENCE = "intelligence"
    GEAR = "gear"
    MONSTER_LORE = "monster-lore"
    BARGAIN = "bargain"
    BAD_BUY = "bad-buy"
    SWINDLE = "swindle"
    BRAWL = "brawl"


GIFTS = frozenset(map(ResultKind, ("gold", "potions", "strength", "agility", "intelligence", "gear")))


class Level(Entry, frozen=True):
    lord: Name
    lady: Name
    experience: Sum


class Tier(Entry, frozen=True):
    """The standard monster of one level."""

    level: MonsterLevel
    name: Name
    attack: Rating
    defence: Rating
    hit_points: Rating
    gold: Sum
    experience: Sum


class Special(Entry, frozen=True):
    kind: SpecialKind
    chance: Annotated[int, Meta(ge=1, le=90)]
    text: Sentence


class Monster(Entry, frozen=True):
    name: Name
    level: MonsterLevel
    icon: str
    entrance: Sentence
    strikes: Sentence
    attack: Share
    defence: Share
    hit_points: Share
    special: Special | None = None


class Gear(Entry, frozen=True, kw_only=True):
    name: Name
    slot: Slot = Slot.WEAPON
    power: Rating
    price: Sum
    blurb: Sentence
    magical: bool = False


class ComputerLord(Entry, frozen=True):
    handle: str
    sex: Sex
    level: Annotated[int, Meta(ge=1)]
    prime: Annotated[int, Meta(ge=2)]
    fights: Annotated[int, Meta(ge=0, le=500)]
    hunts_every: Annotated[int, Meta(ge=0)]
    drinks_every: Annotated[int, Meta(ge=0)] = 0


class Drink(Entry, frozen=True):
    name: Name
    price: Sum
    strength: Annotated[int, Meta(ge=0, le=100)]
    blurb: Sentence
    sip: Sentence


class Stage(Entry, frozen=True):
    """A degree of drunkenness."""

    name: Name
    points: Annotated[int, Meta(ge=0)]
    attack: Change
    defence: Change
    bluff: Change
    slur: Annotated[int, Meta(ge=0, le=100)]
    blurb: Sentence
    studies: bool = True


class Result(Entry, frozen=True):
    kind: ResultKind
    text: Sentence
    weight: Weight
    drunk_weight: Weight | None = None
    amount: Annotated[int, Meta(ge=0, le=10_000)] = 0

    def weight_when(self, merry: bool) -> int:
        return self.drunk_weight if merry and self.drunk_weight is not None else self.weight


class Approach(Entry, frozen=True):
    label: Name
    outcomes: list[Result]
    price: Annotated[int, Meta(ge=0, le=10_000)] = 0


class Townsperson(Entry, frozen=True):
    name: Name
    icon: str
    look: Sentence
    approaches: Annotated[list[Approach], Meta(min_length=1, max_length=9)]


class Spy(Entry, frozen=True):
    name: Name
    skill: Rating
    price: Sum
    blurb: Sentence


class Content(content.Content, frozen=True, dict=True):
    levels: dict[str, Level]
    tiers: dict[str, Tier]
    monsters: dict[str, Monster]
    weapons: dict[str, Gear]
    armour: dict[str, Gear]
    lords: dict[str, ComputerLord]
    drinks: dict[str, Drink]
    stages: dict[str, Stage]
    townsfolk: dict[str, Townsperson]
    spies: dict[str, Spy] = {}

    def stage_at(self, points: int) -> Stage:
        return max(
            (stage for stage in self.stages.values() if stage.points <= points),
            key=lambda stage: stage.points,
        )

    @cached_property
    def ladder(self) -> list[Level]:
        """The levels in order, level 1 first."""
        return sorted(self.levels.values(), key=lambda level: level.experience)

    @cached_property
    def tier(self) -> dict[int, Tier]:
        return {tier.level: tier for tier in sorted(self.tiers.values(), key=lambda tier: tier.level)}

    @cached_property
    def bestiary(self) -> dict[int, list[str]]:
        """The ids of each level's monsters."""
        return {
            level: [key for key, monster in self.monsters.items() if monster.level == level]
            for level in MONSTER_LEVELS
        }

    @cached_property
    def menace(self) -> dict[int, int]:
        """How often each level's monsters use a special attack, on average."""
        specials = {
            level: [self.monsters[key].special for key in keys] for level, keys in self.bestiary.items()
        }
        return {
            level: sum(special.chance for special in each if special) // len(each)
            for level, each in specials.items()
        }

    @cached_property
    def gear(self) -> dict[str, Gear]:
        """Weapons and armour, cheapest first."""
        return dict(sorted((self.weapons | self.armour).items(), key=lambda item: item[1].price))

    @cached_property
    def public(self) -> "Content":
        """What any player can read on a screen. A monster's tricks are learnt by meeting it."""
        public = structs.replace(self, monsters={}, lords={}, townsfolk={})
        vars(public)["menace"] = self.menace
        return public

    def faults(self) -> Iterator[Fault]:
        yield from self._ladder_faults()
        yield from self._monster_faults()
        yield from self._gear_faults()
        yield from self._lord_faults()
        yield from self._tavern_faults()

    def _ladder_faults(self) -> Iterator[Fault]:
        rungs = sorted(self.levels.items(), key=lambda item: item[1].experience)
        if rungs[0][1].experience:
            yield Fault("levels", rungs[0][0], "experience", "the first level must need 0")
        for (lower_id, lower), (key, level) in pairwise(rungs):
            if level.experience == lower.experience:
                yield Fault("levels", key, "experience", f"the same as that of [{lower_id}]")

    def _monster_faults(self) -> Iterator[Fault]:
        for key, tier in self.tiers.items():
            if self.tier[tier.level] is not tier:
                yield Fault("tiers", key, "level", f"there are two tiers for level {tier.level}")
            if not self.bestiary[tier.level]:
                yield Fault("tiers", key, "level", f"no monster is of level {tier.level}")

    def _gear_faults(self) -> Iterator[Fault]:
        for key, weapon in self.weapons.items():
            if weapon.slot is not Slot.WEAPON:
                yield Fault("weapons", key, "slot", "a weapon needs no slot")
        for key, piece in self.armour.items():
            if piece.slot is Slot.WEAPON:
                yield Fault("armour", key, "slot", f"must be one of {', '.join(ARMOUR_SLOTS)}")
            if key in self.weapons:
                yield Fault("armour", key, "id", "a weapon has the same id")

    def _lord_faults(self) -> Iterator[Fault]:
        for key, lord in self.lords.items():
            try:
                clean_handle(lord.handle)
            except Refusal as refusal:
                yield Fault("lords", key, "handle", refusal.sentence)
            if lord.level > len(self.levels):
                yield Fault("lords", key, "level", f"the highest level is {len(self.levels)}")
            if lord.prime <= lord.level:
                yield Fault("lords", key, "prime", "must be above level")

    def _tavern_faults(self) -> Iterator[Fault]:
        soberest = min(self.stages, key=lambda key: self.stages[key].points)
        if self.stages[soberest].points:
            yield Fault("stages", soberest, "points", "the first stage must need 0")
        for key, person in self.townsfolk.items():
            for approach, merry in product(person.approaches, (False, True)):
                if not any(result.weight_when(merry) for result in approach.outcomes):
                    yield Fault(
                        "townsfolk", key, "approaches", f"no outcome of {approach.label!r} has any weight"
                    )
