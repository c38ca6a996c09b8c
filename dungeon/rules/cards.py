"""The shape of each entry in seeds/dungeon/. The head of each file there explains its fields."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from portal.kit.content import Entry

MOST_LIFE, MOST_TORCH = 8, 4  # on a hero's card, before equipment
BARE_SLOTS, BACKPACK_SLOTS = 3, 6
MOST_GOALS = 3
_ONE_LINE = r"^[^\x00-\x1f]*\Z"

Id = Annotated[str, Meta(max_length=60, pattern=r"^[a-z0-9]+(-[a-z0-9]+)*\Z")]
Name = Annotated[str, Meta(min_length=1, max_length=40, pattern=_ONE_LINE)]
Sentence = Annotated[str, Meta(min_length=1, max_length=200, pattern=_ONE_LINE)]
Small = Annotated[int, Meta(ge=0, le=9)]
Several = Annotated[int, Meta(ge=1, le=12)]
Coins = Annotated[int, Meta(ge=0, le=10_000)]


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Ailment(StrEnum):
    POISON = "poison"
    DISEASE = "disease"
    SNARE = "snare"


class Test(StrEnum):
    """What dice are rolled for. In the first three an enemy rolls too."""

    ATTACK = "attack"
    DEFENCE = "defence"  # a fight on the enemy's turn
    FLEE = "flee"
    LOOT = "loot"
    DISARM = "disarm"
    FORCE = "force"


class Feature(StrEnum):
    CRATE = "crate"
    BARREL = "barrel"
    TOMB = "tomb"
    CHEST = "chest"
    CAMPFIRE = "campfire"
    DOOR = "door"
    GATE = "gate"


class Card(Entry, frozen=True, kw_only=True):
    name: Name
    icon: Id
    text: Sentence


class Tile(Card, frozen=True, kw_only=True):
    drawing: Annotated[str, Meta(max_length=200)]
    entrance: bool = False


class HeroCard(Card, frozen=True, kw_only=True):
    type: Id
    life: Annotated[int, Meta(ge=1, le=MOST_LIFE)]
    torch: Annotated[int, Meta(ge=1, le=MOST_TORCH)]
    attack: Small
    move: Several
    coins: Coins = 0
    kit: Annotated[tuple[Id, ...], Meta(max_length=BARE_SLOTS)] = ()


class Trick(StrEnum):
    POISON = "poison"
    DISEASE = "disease"
    SNARE = "snare"
    CRUSH = "crush"
    DRAIN = "drain"
    SNUFF = "snuff"
    STEAL = "steal"
    RALLY = "rally"
    STUBBORN = "stubborn"


class DeckName(StrEnum):
    LOOT = "loot"
    CHEST = "chest"


class Enemy(Card, frozen=True, kw_only=True):
    family: Id
    life: Several
    attack: Small
    move: Several
    tricks: Annotated[tuple[Trick, ...], Meta(max_length=3)] = ()
    spoils: DeckName | None = None
    weight: Several = 1
    appears: Difficulty = Difficulty.EASY


class TrapCard(Card, frozen=True, kw_only=True):
    difficulty: Several
    damage: Small = 0
    ailment: Ailment | None = None


class Bonus(Entry, frozen=True):
    """What an equipped item or an active book adds, without being asked."""

    attack: Small = 0
    move: Small = 0
    life: Small = 0
    torch: Small = 0
    loot: Small = 0
    disarm: Small = 0
    flee: Small = 0
    bane: Small = 0
    against: Id | None = None
    ward: Ailment | None = None


class Boon(Entry, frozen=True):
    """What a potion, a supply or a power gives at once."""

    life: Small = 0
    torch: Small = 0
    attack: Small = 0
    move: Small = 0
    cure: bool = False


class Kind(StrEnum):
    WEAPON = "weapon"
    SIMPLE_RUNE = "simple-rune"
    GREAT_RUNE = "great-rune"
    KEY = "key"
    TOOLS = "tools"
    MAP = "map"
    BACKPACK = "backpack"
    POTION = "potion"
    SUPPLY = "supply"
    COINS = "coins"
    GOODS = "goods"


EQUIPMENT = frozenset({Kind.WEAPON, Kind.SIMPLE_RUNE, Kind.GREAT_RUNE})


class Item(Card, frozen=True, kw_only=True):
    kind: Kind
    deck: DeckName
    copies: Several
    value: Coins
    price: Coins | None = None
    bonus: Bonus | None = None
    boon: Boon | None = None


class Effect(Entry, frozen=True, tag_field="kind"):
    pass


class Passive(Effect, frozen=True, tag="passive"):
    bonus: Bonus


class SecondChance(Effect, frozen=True, tag="reroll"):
    tests: Annotated[tuple[Test, ...], Meta(min_length=1, max_length=len(Test))]
    uses: Several
    enemy_die: bool = False


class MirrorImage(Effect, frozen=True, tag="mirror-image"):
    move: Several


class GiantStrength(Effect, frozen=True, tag="giant-strength"):
    attack: Several
    uses: Several


class Book(Card, frozen=True, kw_only=True):
    type: Id
    price: Coins
    effect: Passive | SecondChance | MirrorImage | GiantStrength

    @property
    def uses(self) -> int:
        """In each expedition."""
        if isinstance(self.effect, SecondChance | GiantStrength):
            return self.effect.uses
        return 1 if isinstance(self.effect, MirrorImage) else 0


class Deed(StrEnum):
    """What a quest counts or a Path charges on."""

    SLAY = "slay"
    EXPLORE = "explore"
    GATES = "gates"
    SEARCH = "search"
    COLLECT = "collect"
    DISARM = "disarm"
    CAMP = "camp"
    BLEED = "bleed"
    TIE = "tie"
    DELIVER = "deliver"  # only a quest's goal: it counts what is in the pack


class PiercingShot(Effect, frozen=True, tag="piercing-shot"):
    damage: Several


class Arrows(Effect, frozen=True, tag="arrows"):
    arrows: Several
    range: Several


class Whirl(Effect, frozen=True, tag="whirl"):
    damage: Several


class Gift(Effect, frozen=True, tag="gift"):
    boon: Boon


class Path(Card, frozen=True, kw_only=True):
    price: Coins
    trigger: Deed
    spaces: Several
    power: Name
    effect: PiercingShot | Arrows | Whirl | Gift


class Goal(Entry, frozen=True):
    deed: Deed
    count: Annotated[int, Meta(ge=1, le=99)]
    of: Id | None = None


class Quest(Card, frozen=True, kw_only=True):
    goals: Annotated[tuple[Goal, ...], Meta(min_length=1, max_length=MOST_GOALS)]
    coins: Coins
    difficulty: Difficulty | None = None  # none for a personal quest
    prize: bool = False


class HallAhead(Effect, frozen=True, tag="hall"):
    feature: Feature
    number: Several


class BossAhead(Effect, frozen=True, tag="boss"):
    boss: Id


class FindAhead(Effect, frozen=True, tag="find"):
    item: Id


class Rumour(Card, frozen=True, kw_only=True):
    truth: HallAhead | BossAhead | FindAhead


class Tuning(Entry, frozen=True):
    inn_price: Coins
    rumour_price: Coins
    door_strength: Several
    stolen_coins: Coins
    score_for_quest: Coins
    score_for_title: Coins
    score_for_coin: Coins
    cost_of_heir: Coins
    cost_of_turn: Coins
