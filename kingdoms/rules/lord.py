"""A character, as the rules see it. Each field is a column of the same name."""

from enum import StrEnum

from msgspec import Struct, field

from kingdoms.rules.content import Content, Gear, Sex, Slot
from kingdoms.rules.settings import Settings
from portal.kit import caret

GUARD_ROOMS = 9
VAULT_ROOM = GUARD_ROOMS + 1


class Standing(StrEnum):
    ACTIVE = "active"
    RETIRED = "retired"  # out of lists and out of reach until its player returns


class FightKind(StrEnum):
    MONSTER = "monster"
    DUEL = "duel"
    RAID = "raid"


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    FLED = "fled"


class CardGame(StrEnum):
    HIGH_LOW = "high-low"
    BETWEEN = "between"


class Fighter(Struct):
    name: str
    icon: str
    attack: int
    defence: int
    hit_points: int
    max_hit_points: int
    menace: int = 0  # the percent of rounds in which monsters of its level, on average, use a special attack


class Fight(Struct, kw_only=True):
    kind: FightKind
    foe: Fighter
    monster: str = ""  # its id; empty when the foe is a lord
    level: int = 0  # the monster's
    rival_life: int = 0  # which of the rival's lives was attacked
    room: int = 0  # of the raided castle
    round: int = 0  # against this foe
    stunned: bool = False
    venom: int = 0
    night_passed: bool = False
    log: list[str] = []
    outcome: Outcome | None = None
    upshot: list[str] = []


class Hand(Struct):
    game: CardGame
    number: int  # names this deal, so that an old page cannot bet on a new one
    cards: list[int]
    drawn: int | None = None


class Today(Struct):
    """What has been used of the day's allowances."""

    fights: int = 0
    duels: int = 0
    raids: int = 0
    plays: dict[CardGame, int] = {}
    beaten: list[tuple[FightKind, str]] = []
    fell_to: list[str] = []


class Record(Struct):
    monsters_slain: int = 0
    best_monster: int = 0
    duels_won: int = 0
    vaults_taken: int = 0
    attacks_repelled: int = 0
    defeats: int = 0


class Preferences(Struct):
    short_menus: bool = False
    colour: bool = True
    page_length: int = 9


class Life(Struct, kw_only=True):
    """All that the Graveyard takes away."""

    born_on: int
    level: int = 1
    experience: int = 0
    hit_points: int
    max_hit_points: int
    strength: int
    agility: int
    intelligence: int
    potions: int
    absent_healing: int = 50  # percent of full health
    gear: dict[Slot, str] = {}
    guards: list[int] = field(default_factory=lambda: [0] * GUARD_ROOMS)  # a level for each room; 0 is empty
    record: Record = field(default_factory=Record)
    fight: Fight | None = None  # under way, or the last one
    foe: str = ""  # the public id of the lord being fought or raided
    hand: Hand | None = None


class Lord(Life, kw_only=True):
    public_id: str
    handle: str
    sex: Sex
    computer: str = ""  # its id in lords.toml
    standing: Standing = Standing.ACTIVE
    life: int = 1
    played_on: int
    gold: int = 0
    vault: int = 0
    today: Today = field(default_factory=Today)
    preferences: Preferences = field(default_factory=Preferences)
    reports_read: int = 0

    @property
    def fighting(self) -> bool:
        return self.fight is not None and self.fight.outcome is None

    @property
    def wounds(self) -> int:
        return self.max_hit_points - self.hit_points

    @property
    def name(self) -> str:
        """The handle, to set in a sentence."""
        return f"^C{caret.quoted(self.handle)}"

    @property
    def their(self) -> str:
        return "her" if self.sex is Sex.LADY else "his"

    @property
    def icon(self) -> str:
        return "barbute" if self.sex is Sex.LADY else "visored-helm"

    def worn(self, content: Content) -> dict[Slot, Gear]:
        """Gear that the sysop has since taken out of the game counts for nothing until it is put back."""
        return {slot: content.gear[key] for slot, key in self.gear.items() if key in content.gear}

    def fighter(self, content: Content, rested: bool = False) -> Fighter:
        attack, defence = self.strength, self.agility
        for slot, gear in self.worn(content).items():
            if slot is Slot.WEAPON:
                attack += gear.power
            else:
                defence += gear.power
        health = self.max_hit_points if rested else self.hit_points
        return Fighter(self.handle, self.icon, attack, defence, health, self.max_hit_points)


def new_life(settings: Settings, day: int) -> Life:
    return Life(
        born_on=day,
        hit_points=settings.starting_hit_points,
        max_hit_points=settings.starting_hit_points,
        strength=settings.starting_attributes,
        agility=settings.starting_attributes,
        intelligence=settings.starting_attributes,
        potions=settings.starting_potions,
    )
