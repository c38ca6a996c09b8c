"""Rumours. Nothing is laid out ahead, so the next expedition makes the one that was heard come true."""

from typing import TypeVar

from dungeon.rules import purse
from dungeon.rules.actions import Gossip
from dungeon.rules.cards import BossAhead, Effect, FindAhead
from dungeon.rules.content import met_by
from dungeon.rules.events import RumourHeard, RumourProved
from dungeon.rules.table import Play, Table

T = TypeVar("T", bound=Effect)


def gossip_obstacle(table: Table, _: Gossip) -> str | None:
    if table.state.visit.gossiped or not _going_round(table):
        return "There is no more talk until you have been below again."
    return purse.afford(table, table.content.numbers.rumour_price)


def gossip(play: Play, _: Gossip) -> None:
    purse.pay(play, play.content.numbers.rumour_price)
    play.hero.rumour = rumour = play.dice.pick(_going_round(play))
    play.state.visit.gossiped = True
    play.tell(RumourHeard(rumour))


def _going_round(table: Table) -> list[str]:
    return [key for key, rumour in table.content.rumours.items() if _can_come_true(table, rumour.truth)]


def _can_come_true(table: Table, truth: Effect) -> bool:
    match truth:
        case BossAhead(boss=boss):
            return met_by(table.content.bosses[boss], table.difficulty)
        case FindAhead(item=item):  # even if the hero goes on to buy all that the merchant has
            card = table.content.items[item]
            return card.price is None and table.hero.items.count(item) < card.copies
    return True


def foretold(table: Table, kind: type[T]) -> T | None:
    truth = table.content.rumours[table.hero.rumour].truth if table.hero.rumour else None
    return truth if isinstance(truth, kind) else None


def prove(play: Play) -> None:
    assert play.hero.rumour is not None
    play.tell(RumourProved(play.hero.rumour))
    play.hero.rumour = None
