"""A character, as the rules see it. Each field is a column of the same name."""

from enum import StrEnum

from msgspec import Struct, field

from kingdoms.rules.content import Content, Gear, Sex, Slot
from kingdoms.rules.estate import Agency, Estate, House, Who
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
    BRAWL = "brawl"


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
    potions: int = 0  # a defender's, with what each restores and the health below which they are drunk
    potion_strength: int = 0
    drinks_below: int = 0


class Fight(Struct, kw_only=True):
    kind: FightKind
    foe: Fighter
    monster: str = ""  # its id, when the foe is one
    person: str = ""  # likewise, for one of the townsfolk
    deserted: bool = False  # the owner is away, and the foe is only the vault's lock
    level: int = 0  # the monster's
    rival_life: int = 0  # which of the rival's lives was attacked
    room: int = 0  # of the raided castle
    guards_passed: list[int] = []  # the rooms behind the raider, as they were left
    round: int = 0  # against this foe
    potions_drunk: int = 0  # by the defender
    stunned: bool = False
    venom: int = 0
    night_passed: bool = False
    log: list[str] = []
    outcome: Outcome | None = None
    upshot: list[str] = []

    @property
    def against_lord(self) -> bool:
        return not (self.monster or self.person or self.deserted)


class Hand(Struct):
    game: CardGame
    number: int  # names this deal, so that an old page cannot bet on a new one
    cards: list[int]
    drawn: int | None = None


class Today(Struct):
    """What the day has used up or brought on. Each dawn starts it afresh."""

    fights: int = 0
    duels: int = 0
    raids: int = 0
    plays: dict[CardGame, int] = {}
    beaten: list[tuple[FightKind, str]] = []
    fell_to: list[str] = []
    rested: bool = False  # by a night at the tavern
    hangover: int = 0  # percent off attack and defence
    drinks: int = 0
    drunk: int = 0  # points
    waters: int = 0  # taken while drunk
    met: list[str] = []
    room_paid: bool = False
    bluffs: int = 0
    spies: int = 0
    outing_at: int = 0  # when an Agent goes out to fight, in seconds since 1970


class Stay(Struct):
    """A lord's time in a private room. Everyone there holds the same password."""

    password: str
    since: int  # the day of coming in, falling asleep or waking
    bluffed: bool = False  # and so was never told the password
    asleep: bool = False
    items_taken: int = 0


class Terms(Struct, frozen=True):
    """A deal from its proposer's side. It names the very items, so it is void once one has changed."""

    given: dict[Slot, str]
    taken: dict[Slot, str]
    gold_given: int
    gold_taken: int

    @property
    def slots(self) -> set[Slot]:
        return {*self.given, *self.taken}

    def reversed(self) -> "Terms":
        return Terms(self.taken, self.given, self.gold_taken, self.gold_given)


class Offer(Struct):
    number: int  # so that an answer can never fall on a later offer
    to: str
    visit: int  # the partner's, so that the offer dies for good when they leave or sleep
    terms: Terms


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
    default_realm: str = ""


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
    estate: Estate = field(default_factory=Estate)
    agents: dict[str, Agency] = {}  # by realm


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
    missives_read: int = 0
    favours: dict[str, int] = {}  # the day on which each townsperson last gave something
    room: int = 0  # the private room that the lord is in
    stay: Stay | None = None
    offer: Offer | None = None
    offers_made: int = 0
    visits: int = 0  # counts each coming into a room, and each waking there
    master: House | None = None  # an Agent's
    discharged: bool = False  # from its master's service, for good

    @property
    def who(self) -> Who:
        return Who(self.public_id, self.life)

    @property
    def due_at(self) -> int | None:
        """The next moment at which there is something to do for this lord."""
        moments = [plan.leaves_at for plan in self.estate.plans] + [self.today.outing_at]
        return min(filter(None, moments), default=None) if self.standing is Standing.ACTIVE else None

    @property
    def asleep(self) -> bool:
        return self.stay is not None and self.stay.asleep

    @property
    def awake_in(self) -> int:
        """The private room whose talk the lord can hear, or 0."""
        return 0 if self.asleep else self.room

    @property
    def plain_name(self) -> str:
        return caret.plain(self.handle)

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
        """As they are now or, if `rested`, as they defend themselves: unhurt and sober."""
        attack, defence = self.strength, self.agility
        for slot, gear in self.worn(content).items():
            if slot is Slot.WEAPON:
                attack += gear.power
            else:
                defence += gear.power
        if not rested and (self.today.drunk or self.today.hangover):
            stage = content.stage_at(self.today.drunk)
            attack = _changed(attack, stage.attack - self.today.hangover)
            defence = _changed(defence, stage.defence - self.today.hangover)
        health = self.max_hit_points if rested else self.hit_points
        return Fighter(self.handle, self.icon, attack, defence, health, self.max_hit_points)


def _changed(rating: int, percent: int) -> int:
    return max(1, (rating * (100 + percent) + 50) // 100)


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
