"""The bodies of Kingdoms' packets. Released ones are frozen: a new effect needs a new type."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from kingdoms.rules.content import MonsterLevel, Sex, Slot
from kingdoms.rules.couriers import LONGEST_MISSIVE
from kingdoms.rules.estate import (
    Deployment,
    Goods,
    Handle,
    House,
    Id,
    Invasion,
    Objective,
    Quantity,
    Rations,
    Soldiers,
    Statement,
    Troop,
    Who,
)
from kingdoms.rules.training import Attribute

Text = Annotated[str, Meta(max_length=LONGEST_MISSIVE)]
PasswordHash = Annotated[str, Meta(max_length=128)]

_ASK_AGENT = "Query your Agent's status, and send gold if it is short."
_RECONNOITRE = "Ask for a fresh recon of that realm."


class Dispatch(Struct, frozen=True, kw_only=True):
    """From a lord, to whom the Net Manager returns it and its cargo if it cannot be delivered."""

    what: ClassVar[str]
    advice: ClassVar[str] = _ASK_AGENT

    sender: Who

    @property
    def cargo(self) -> Goods:
        return Goods()


class Paid(Dispatch, frozen=True, kw_only=True):
    gold: Quantity

    @property
    def cargo(self) -> Goods:
        return Goods(gold=self.gold)


# From a master to their Agent


class Charter(Paid, frozen=True, kw_only=True):
    what = "charter for a castle"
    advice = "Choose another name for your Agent, and build again."
    name: Handle
    sex: Sex
    password: PasswordHash


class Dismissal(Dispatch, frozen=True, kw_only=True):
    what = "dismissal"


class NewPassword(Dispatch, frozen=True, kw_only=True):
    what = "new password"
    advice = "Ask that realm's sysop to reset it."
    password: PasswordHash


class Query(Dispatch, frozen=True, kw_only=True):
    what = "query"
    quiet: bool = False  # the nightly one, which shows that the master still plays


class Recall(Dispatch, frozen=True, kw_only=True):
    what = "call for gold"
    amount: Quantity | None  # None for all


class Arm(Dispatch, frozen=True, kw_only=True):
    what = "order of arms"
    item: Id


class Outfit(Dispatch, frozen=True, kw_only=True):
    what = "order to outfit soldiers"
    slot: Slot
    item: Id  # empty to sell what they have


class Monster(Paid, frozen=True, kw_only=True):
    what = "caged monster"
    advice = "Query your Agent's status, and choose a room with a weaker guard."
    room: Annotated[int, Meta(ge=1, le=9)]
    level: MonsterLevel


class Train(Dispatch, frozen=True, kw_only=True):
    what = "order to train"
    attribute: Attribute
    sessions: Soldiers


class BuyLand(Dispatch, frozen=True, kw_only=True):
    what = "order to buy land"
    units: Soldiers


class Invest(Dispatch, frozen=True, kw_only=True):
    what = "order to invest"
    points: Soldiers


class Ration(Dispatch, frozen=True, kw_only=True):
    what = "order on rations"
    packs: Rations


class Deploy(Dispatch, frozen=True, kw_only=True):
    what = "order of deployment"
    deployment: Deployment


class Ship(Dispatch, frozen=True, kw_only=True):
    what = "order to ship food"
    advice = "Choose another realm on which you have a castle."
    realm: Id
    packs: Quantity


class March(Dispatch, frozen=True, kw_only=True):
    what = "order to invade"
    advice = "Query your Agent's status, and send it soldiers if it has none."
    plan: Invasion


class Halt(Dispatch, frozen=True, kw_only=True):
    what = "order to stand down"
    advice = "Query your Agent's status to see where its armies are."
    key: Id


class Dictation(Dispatch, frozen=True, kw_only=True):
    what = "missive in your Agent's name"
    advice = _RECONNOITRE
    realm: Id
    to: Handle  # empty for All
    text: Text


# Between the castles of one house


class Convoy(Dispatch, frozen=True, kw_only=True):
    what = "convoy"
    advice = "Query your Agent's status before sending more."
    house: House
    goods: Goods
    ceiling: Quantity = 0  # the level past which its experience may not lift an Agent
    nightly: bool = False
    statement: Statement | None = None

    @property
    def cargo(self) -> Goods:
        return self.goods


class Report(Struct, frozen=True, kw_only=True):
    master: Who
    text: Text = ""
    by_courier: bool = False  # as a missive, which can be marked and kept
    statement: Statement | None = None


class Forward(Struct, frozen=True, kw_only=True):
    """A missive that came for an Agent."""

    master: Who
    name: Handle
    realm: Id  # its writer's; empty for a voice of the game
    text: Text


# To anyone


class Missive(Dispatch, frozen=True, kw_only=True):
    what = "missive"
    advice = _RECONNOITRE
    name: Handle
    to: Handle  # empty for All
    text: Text


class Army(Dispatch, frozen=True, kw_only=True):
    what = "army"
    advice = _RECONNOITRE
    key: Id
    name: Handle
    target: Handle
    objective: Objective
    troop: Troop

    @property
    def cargo(self) -> Goods:
        return Goods(troop=self.troop)


class Battle(Struct, frozen=True):
    objective: Objective
    won: bool  # by the invaders
    realms: Annotated[list[Id], Meta(min_length=1, max_length=64)]  # one for each army, up to that many


class Homecoming(Struct, frozen=True, kw_only=True):
    """Answers an army."""

    to: Who
    key: Id
    target: Handle
    goods: Goods
    text: Text
    battle: Battle | None = None


class Legacy(Struct, frozen=True, kw_only=True):
    """What an Agent could carry away when its realm and its master's parted."""

    agent: Who
    master: Who
    goods: Goods


class Spy(Paid, frozen=True, kw_only=True):
    what = "spy"
    advice = _RECONNOITRE
    name: Handle
    target: Handle
    skill: Soldiers


class Dossier(Struct, frozen=True, kw_only=True):
    """Answers a spy."""

    to: Who
    text: Text


# Between realms


class Sighting(Struct, frozen=True, array_like=True):
    """A line of a scoreboard. It has no id, and nothing that an Agent's would differ in."""

    handle: Handle
    level: Quantity
    title: Handle
    score: Quantity
    protected: bool
    computer: bool


class Proclamation(Struct, frozen=True):
    """The coordinator's warning of a new season."""

    at: Quantity  # in seconds since 1970, or 0 if it is called off


class ReconRequest(Struct, frozen=True):
    pass


class Recon(Struct, frozen=True):
    lords: list[Sighting]


class Scoreboard(Struct, frozen=True):
    lords: Quantity
    score: Quantity  # of them all
    best: Annotated[list[Sighting], Meta(max_length=10)]
