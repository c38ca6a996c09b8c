"""Grabbing, dropping and trading weapons, which cost no move but need one in hand."""

from portal.kit.refusal import Refusal
from spiders.rules.board import Board, Play
from spiders.rules.entries import Role
from spiders.rules.events import Dropped, Grabbed, Traded
from spiders.rules.hindrances import Hindrance, refuse_for
from spiders.rules.movement import mover


def why_no_grab(board: Board, who: str) -> Hindrance | None:
    person = board.state.people[who]
    if board.has_role(who, Role.WEAPONLESS):
        return Hindrance.WEAPONLESS
    if not (weapon := board.plan.rooms[person.room].weapon):
        return Hindrance.NO_WEAPON_HERE
    if weapon == person.weapon:
        return Hindrance.HAS_ONE
    return None if board.stock(weapon) else Hindrance.ALL_TAKEN


def why_no_drop(board: Board, who: str) -> Hindrance | None:
    return None if board.state.people[who].weapon else Hindrance.EMPTY_HANDED


def why_no_trade(board: Board, who: str, partner: str) -> Hindrance | None:
    """For two people in one room."""
    if board.state.people[who].weapon == board.state.people[partner].weapon:
        return Hindrance.NO_PARTNER
    weaponless = board.has_role(who, Role.WEAPONLESS) or board.has_role(partner, Role.WEAPONLESS)
    return Hindrance.WEAPONLESS if weaponless else None


def grab(play: Play, who: str) -> None:
    weapon = play.plan.rooms[mover(play, who).room].weapon
    refuse_for(why_no_grab(play, who))
    assert weapon
    _let_go(play, who)
    play.state.people[who].weapon = weapon
    play.tell(Grabbed(who, weapon))


def drop(play: Play, who: str) -> None:
    mover(play, who)
    refuse_for(why_no_drop(play, who))
    _let_go(play, who)


def trade(play: Play, who: str, partner: str) -> None:
    if mover(play, who).room != play.friend(partner).room or who == partner:
        raise Refusal("A trade takes two people in the same room.")
    if (hindrance := why_no_trade(play, who, partner)) is Hindrance.NO_PARTNER:
        raise Refusal("That trade would change nothing.")
    refuse_for(hindrance)
    one, other = play.state.people[who], play.state.people[partner]
    one.weapon, other.weapon = other.weapon, one.weapon
    play.tell(Traded(who, partner, gave=other.weapon, took=one.weapon))


def _let_go(play: Play, who: str) -> None:
    person = play.state.people[who]
    if person.weapon:
        play.tell(Dropped(who, person.weapon))
        person.weapon = None
