"""The buttons of each phase. Their obstacles are the very ones that would refuse the action."""

from collections.abc import Callable, Iterator
from itertools import takewhile

from dungeon.rules import mine_offers, town_offers
from dungeon.rules.actions import Walk
from dungeon.rules.rulings import obstacle_to
from dungeon.rules.table import Phase, Table
from dungeon.rules.view import Offer, Reach

_OFFERS: dict[Phase, tuple[Callable[[Table], Iterator[Offer]], ...]] = {
    Phase.CHOOSING: (town_offers.heroes,),
    Phase.TOWN: (town_offers.questmaster, town_offers.merchant, town_offers.services, town_offers.belongings),
    Phase.TURN: (
        *(mine_offers.fighting, mine_offers.edges, mine_offers.at_hand, mine_offers.talents),
        *(town_offers.belongings, mine_offers.pacing),
    ),
    Phase.TILE: (mine_offers.orientations,),
    Phase.CHEST: (mine_offers.chest,),
    Phase.ROLL: (mine_offers.second_chances,),
    Phase.ENEMIES: (mine_offers.dungeon_turn,),
    Phase.OVER: (),
}


def offers(table: Table, reach: list[Reach]) -> list[Offer]:
    made = [offer for source in _OFFERS[table.phase] for offer in source(table)]
    for offer in made:
        offer.obstacle = obstacle_to(table, offer.action)
        if offer.obstacle:
            offer.warning = None
    return [*(_step(table, each) for each in takewhile(lambda each: each.steps == 1, reach)), *made]


def _step(table: Table, reach: Reach) -> Offer:
    to = reach.x, reach.y
    trap = table.trap_at(to)
    warning = f"This springs the {table.content.traps[trap.trap].name}." if trap else None
    return Offer(Walk(to), f"Step {reach.side}", at=to, side=reach.side, warning=warning)
