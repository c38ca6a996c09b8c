"""All that a player can ask for, as JSON such as `{"do": "walk", "to": [5, 3]}`.

A screen takes these ready-made from the view's offers. It builds only `walk` and `send-image` (to a square of
the view's `reach`), and may fill in the `name` of `choose` and the `coins` of `deposit` and `withdraw`.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta

from dungeon.rules.cards import Id
from dungeon.rules.grid import Side, Square
from dungeon.rules.state import MOST, Count
from portal.kit.engine import Action

Sum = Annotated[int, Meta(ge=1, le=MOST)]

# Between heroes


class Choose(Action, frozen=True, tag="choose"):
    """The first hero or an heir. A name has up to 24 characters; without one, the card's is used."""

    hero: Id
    name: Annotated[str, Meta(max_length=200)] = ""


class EndLine(Action, frozen=True, tag="end-line"):
    """After a death: no heir, and the match is over."""


# In town


class TakeQuest(Action, frozen=True, tag="take-quest"):
    quest: Id


class Abandon(Action, frozen=True, tag="abandon"):
    quest: Id


class HandIn(Action, frozen=True, tag="hand-in"):
    quest: Id


class Claim(Action, frozen=True, tag="claim"):
    """Takes the card that a quest has paid."""


class Decline(Action, frozen=True, tag="decline"):
    """Leaves the card that a quest has paid."""


class Buy(Action, frozen=True, tag="buy"):
    item: Id


class Sell(Action, frozen=True, tag="sell"):
    item: Id


class Rest(Action, frozen=True, tag="rest"):
    """At the inn."""


class Gossip(Action, frozen=True, tag="gossip"):
    """Buys a rumour."""


class Study(Action, frozen=True, tag="study"):
    """Buys a book."""

    book: Id


class Follow(Action, frozen=True, tag="follow"):
    """Takes up a Path, in place of any other."""

    path: Id


class Deposit(Action, frozen=True, tag="deposit"):
    coins: Sum


class Withdraw(Action, frozen=True, tag="withdraw"):
    coins: Sum


class Enter(Action, frozen=True, tag="enter"):
    """Begins an expedition."""


# In town or in the mine


class Equip(Action, frozen=True, tag="equip"):
    """In place of any other of its kind."""

    item: Id


class Unequip(Action, frozen=True, tag="unequip"):
    item: Id


class Use(Action, frozen=True, tag="use"):
    """A potion or a supply."""

    item: Id


class Drop(Action, frozen=True, tag="drop"):
    """On the floor of the mine. In town it is gone."""

    item: Id


# On the hero's turn


class Walk(Action, frozen=True, tag="walk"):
    """By the shortest path that crosses no trap and passes no enemy.

    While no enemy hunts, it runs on across turns (but never into death by poison), and stops short if
    anything happens.
    """

    to: Square


class Run(Action, frozen=True, tag="run"):
    """Two more squares this turn, and nothing else."""


class Explore(Action, frozen=True, tag="explore"):
    """Draws a tile for that side of the hero's hall: from its edge, or from anywhere in it by a Lost Map."""

    side: Side
    by_map: bool = False


class Search(Action, frozen=True, tag="search"):
    """A crate, a barrel or either square of a tomb."""

    at: Square


class Unlock(Action, frozen=True, tag="unlock"):
    """Spends a key or Tools on a chest or a door, or Tools on a trap."""

    at: Square
    item: Id


class Force(Action, frozen=True, tag="force"):
    """One try at a door."""

    at: Square


class Disarm(Action, frozen=True, tag="disarm"):
    """By hand. Failure springs the trap."""

    at: Square


class Camp(Action, frozen=True, tag="camp"):
    at: Square


class Take(Action, frozen=True, tag="take"):
    """From the hero's square."""

    item: Id


class Attack(Action, frozen=True, tag="attack"):
    foe: Count


class Flee(Action, frozen=True, tag="flee"):
    """A roll against the strongest adjacent enemy. Success frees the hero from them all for this turn."""


class Cast(Action, frozen=True, tag="cast"):
    """Mirror Image or Giant Strength."""

    book: Id


class SendImage(Action, frozen=True, tag="send-image"):
    to: Square


class Unleash(Action, frozen=True, tag="unleash"):
    """A charged Path's power. Piercing Shot takes a `side`, and each arrow of a volley a `foe`."""

    side: Side | None = None
    foe: Count | None = None


class EndTurn(Action, frozen=True, tag="end-turn"):
    """With `through`, the enemies' turn plays out, pausing only for the player's choices."""

    through: bool = False


class Wait(Action, frozen=True, tag="wait"):
    """Ends turn after turn while enemies come from afar, and stops before any of them can strike."""


class Leave(Action, frozen=True, tag="leave"):
    """Back to town: from a gate, or from anywhere while no enemy hunts."""


# When the game waits


class Continue(Action, frozen=True, tag="continue"):
    """The next enemy acts, or with `through` all that remain."""

    through: bool = False


class Lay(Action, frozen=True, tag="lay"):
    """Places the drawn tile, as drawn or turned by 180°."""

    turned: bool


class Pick(Action, frozen=True, tag="pick"):
    """One of a chest's cards."""

    item: Id


class Reroll(Action, frozen=True, tag="reroll"):
    book: Id


class Accept(Action, frozen=True, tag="accept"):
    """Lets the roll stand."""


AnyAction: TypeAlias = (
    (Choose | EndLine)
    | (TakeQuest | Abandon | HandIn | Claim | Decline | Buy | Sell | Rest | Gossip | Study | Follow)
    | (Deposit | Withdraw | Enter | Equip | Unequip | Use | Drop)
    | (Walk | Run | Explore | Search | Unlock | Force | Disarm | Camp | Take | Attack | Flee)
    | (Cast | SendImage | Unleash | EndTurn | Wait | Leave | Continue | Lay | Pick | Reroll | Accept)
)
