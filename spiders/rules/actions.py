"""What a seat may send, as JSON such as `{"do": "walk", "who": "king", "to": 12}`.

Move phases take walk, send, halt, march and done, and the people's also grab, drop, trade and fire.
Attack phases take aim and done. The grow phase takes only grow, which ends it.
All can be undone but done, grow, and a move that takes a spider into a bonfire.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta

from portal.kit.engine import Action
from spiders.rules.entries import Kind
from spiders.rules.state import Attack, Id

MOST_AT_ONCE = 200  # creatures in one action; more than a castle's whole population

Party = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=MOST_AT_ONCE)]


class Walk(Action, frozen=True, tag="walk"):
    """To a room in the mover's reach, by a shortest path that crosses no bonfire. Ends a standing order."""

    who: Id
    to: int


class Send(Action, frozen=True, tag="send"):
    """One creature or many, such as a whole room, set off for any room and go as far as they can now.

    Short of it, they stop before a full room, or on meeting the enemy. With `standing`, those who have
    neither arrived nor met the enemy keep it as an order, even if they have no moves left today.
    """

    who: Party
    to: int
    standing: bool = False


class Halt(Action, frozen=True, tag="halt"):
    """Cancels standing orders."""

    who: Party


class March(Action, frozen=True, tag="march"):
    """Carries out the standing orders now, as `Done` otherwise would, so as to see what comes of them.

    Whoever shares a room with the enemy gives up the order and stays.
    """


class Grab(Action, frozen=True, tag="grab"):
    """Takes the room's weapon, and drops any other."""

    who: Id


class Drop(Action, frozen=True, tag="drop"):
    who: Id


class Trade(Action, frozen=True, tag="trade"):
    """The two exchange what they carry, so it also gives and takes."""

    who: Id
    partner: Id


class Fire(Action, frozen=True, tag="fire"):
    """Builds a bonfire in the mover's room, or removes the one that is there."""

    who: Id


class Aim(Action, frozen=True, tag="aim"):
    """Sets attacks, by attacker: `{"king": {"target": "s3", "armed": true}, "cook": null}`.

    `null` clears one, and so does setting the same again. Attackers not named keep theirs.
    """

    attacks: Annotated[dict[Id, Attack | None], Meta(min_length=1, max_length=MOST_AT_ONCE)]


class Grow(Action, frozen=True, tag="grow"):
    kind: Kind


class Done(Action, frozen=True, tag="done"):
    """Ends a move phase, after carrying out standing orders, or an attack phase, by resolving the attacks."""


SpidersAction: TypeAlias = Walk | Send | Halt | March | Grab | Drop | Trade | Fire | Aim | Grow | Done
