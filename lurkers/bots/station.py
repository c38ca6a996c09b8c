"""Helping to build the station, in a team game."""

from lurkers.bots.amounts import excess, goods_of
from lurkers.bots.bearings import is_at
from lurkers.bots.convoys import Convoy
from lurkers.bots.desk import Desk
from lurkers.bots.intelligence import Intelligence
from lurkers.rules.model.goods import Good, Goods
from lurkers.rules.model.menace import STATION_RADIUS, Cause, Code, Tidings
from lurkers.rules.model.orders import Rally
from lurkers.rules.model.ship import Ship
from lurkers.rules.model.space import Placed, Point, is_within, point_of

PROPOSAL = "No one of us can hold the Lurkers off alone. Let us build the station at {name} ({x}, {y})."
FIRST_PROPOSAL = 3  # turns after the Lurkers come, which leaves the choice to a player


def support_station(desk: Desk, intelligence: Intelligence, tidings: Tidings) -> list[Ship]:
    """Returns the freighters that this takes."""
    cause = tidings.cause
    if not cause or cause.station or tidings.are_destroyed or len(desk.standing) < cause.races:
        _withdraw(desk)
        return []
    if desk.view.rallies:
        _withdraw(desk)
    elif not desk.empire.rally and _may_propose(desk, tidings):
        _propose(desk, intelligence)
    site = _site(desk, cause)
    return Convoy(desk, Code.DEFEND, site).bring(_share(desk, cause, site)) if site else []


def _withdraw(desk: Desk) -> None:
    if desk.empire.rally:
        desk.give(Rally(None))


def _may_propose(desk: Desk, tidings: Tidings) -> bool:
    """Empires take turns, so that no two propose at once."""
    turn, standing = desk.view.turn, desk.standing
    is_time = tidings.have_come and turn >= tidings.settings.arrival + FIRST_PROPOSAL
    return is_time and bool(desk.planets) and standing[turn % len(standing)] == desk.empire.race


def _propose(desk: Desk, intelligence: Intelligence) -> None:
    """The colony from which a station would shelter the most."""
    colonies: list[Placed] = [
        *desk.planets,
        *desk.bases,
        *(desk.view.chart[number] for number in intelligence.owners),
    ]
    site = max(desk.planets, key=lambda site: sum(is_within(STATION_RADIUS, site, each) for each in colonies))
    desk.give(Rally(point_of(site)))
    if others := tuple(race for race in desk.standing if race != desk.empire.race):
        desk.write(others, PROPOSAL.format(name=site.name, x=site.x, y=site.y))


def _site(desk: Desk, cause: Cause) -> Point | None:
    """Of several, the one to which the most have come, and then the one from the first seat."""
    view = desk.view
    sites = [view.rallies[race] for race in sorted(view.rallies, key=view.numbers.__getitem__)]
    return max(sites, key=lambda site: len(_others_at(desk, cause, site)), default=desk.empire.rally)


def _share(desk: Desk, cause: Cause, site: Point) -> Goods:
    """An equal part; or, once all the others have come, whatever they have left unpaid."""
    others = _others_at(desk, cause, site)
    if others and len(others) + 1 >= len(desk.standing):
        share = goods_of(excess(cause.price, sum(others, Goods())))
    else:
        share = Goods(*(-(-cause.price[good] // cause.races) for good in Good))
    return share or Goods(supplies=1)


def _others_at(desk: Desk, cause: Cause, site: Point) -> list[Goods]:
    return [each.goods for each in cause.pledges if each.owner != desk.empire.race and is_at(each.at, site)]
