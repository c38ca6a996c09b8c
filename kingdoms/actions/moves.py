"""The one write path: lock, ask the rules, write, and remember the request."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, ParamSpec

from django.db.models import Q, QuerySet, Subquery

from kingdoms.actions.table import Table
from kingdoms.models import Character
from kingdoms.rules.turn import Rule
from portal.api import Broadly, Realm, hold, once, prepared
from portal.kit.refusal import Refusal

P = ParamSpec("P")


class Actor(NamedTuple):
    """Who moves: a user's character, or a character outright."""

    column: Literal["user_id", "id"]
    number: int


@dataclass(frozen=True)
class Order:
    realm: Realm
    actor: Actor
    request_id: str
    rival: str = ""  # the public id of the lord that the move is aimed at
    room: int = 0  # the private room that the move tries to enter


@dataclass(frozen=True)
class Played:
    said: list[str]
    character: Character  # as the move left it


def perform(order: Order, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> Played:
    """Makes a move, once for each request id. A `Refusal` changes nothing."""
    fresh: Played | None = None

    def act() -> list[str]:
        nonlocal fresh
        rows = _lock(order)
        me = next((row for row in rows if getattr(row, order.actor.column) == order.actor.number), None)
        if not me:
            raise Refusal("You have no character in this realm yet.")
        table = Table(order.realm, rows)
        if me.foe and me.foe not in table.rows:
            raise Refusal("You are in the middle of a fight. Finish it first.")
        turn = table.turn(me.public_id, me.foe or order.rival)
        turn.company = [lord for lord in table.lords.values() if lord.room and lord.room == order.room]
        rule(turn, *args, **kwargs)
        table.save()
        fresh = Played(turn.said, me)
        return turn.said

    scope = f"kingdoms/{order.actor.column}/{order.actor.number}/{rule.__name__}"
    said = once(scope, order.request_id, list[str], act)
    if fresh and fresh.said is said:
        return fresh
    # A repeat gets the first answer, and things as they now stand.
    return Played(said, Character.objects.of(order.realm).get(Q(order.actor)))


def _lock(order: Order) -> list[Character]:
    """One query locks both sides, in id order, so two lords who attack each other cannot deadlock."""
    if order.actor.column == "user_id" and not (order.rival or order.room):
        return _player_and_foe(order.realm.season, order.actor.number)
    if order.room:
        hold(f"kingdoms/room/{order.room}")  # one at a time through a door, so that five is five
    return list(_concerned(order.realm.season, Q(order.actor), order.rival, order.room))


@prepared
def _player_and_foe(season: int, user_id: int) -> QuerySet[Character]:
    return _concerned(season, Q(user_id=user_id))


def _concerned(season: int, mine: Q, rival: str = "", room: int = 0) -> QuerySet[Character]:
    characters = Character.objects.filter(Broadly("season", season))
    theirs = Q(public_id=rival or Subquery(characters.filter(mine).values("foe")))
    if room:
        theirs |= Q(room=room)
    return characters.filter(mine | theirs).order_by("id").select_for_update()
