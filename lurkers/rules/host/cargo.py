"""Goods and ships that pass between empires, and goods that are beamed up or down."""

from lurkers.rules.battle.aggression import UNSET, codes_match
from lurkers.rules.formulas.stowage import ammo_kind, load, pass_ammo, shift
from lurkers.rules.formulas.wording import in_words
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.ownership import hand_over_ship
from lurkers.rules.host.shipyards import cut_tows
from lurkers.rules.model.goods import Good, Goods
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Gift, Mission, Ship
from lurkers.rules.model.space import point_of
from portal.kit.text import counted

GATHERED = {
    Mission.GATHER_FUEL: Good.FUEL,
    Mission.GATHER_TRI: Good.TRI,
    Mission.GATHER_DUR: Good.DUR,
    Mission.GATHER_MOL: Good.MOL,
    Mission.GATHER_SUPPLIES: Good.SUPPLIES,
}


def exchange(galaxy: Galaxy) -> None:
    for ship in galaxy.ships:
        if ship.gift:
            _deliver(galaxy, ship, ship.gift)
        if ship.code in ("btm", "btt", "btf"):
            _share(galaxy, ship)
        if ship.code.startswith("gs"):
            _give_away(galaxy, ship)
    for ship in galaxy.ships:
        if (planet := galaxy.planet_at(ship)) and not ship.is_elusive:
            _beam_money(galaxy, ship, planet)
            _gather(galaxy, ship, planet)


def _deliver(galaxy: Galaxy, ship: Ship, gift: Gift) -> None:
    """What cannot be taken stays aboard."""
    taker = galaxy.state.ships.get(gift.ship)
    if taker and point_of(taker) == point_of(ship) and not taker.is_elusive:
        given = Goods(*(load(galaxy.content, taker, gift.goods, good) for good in Good))
        _announce(galaxy, ship, taker, in_words(given))
    if gift.goods:
        galaxy.report(
            ship.owner, Topic.FLEET, f"{ship.name} could not hand over {in_words(gift.goods)}.", ship
        )
    ship.goods, ship.gift = ship.goods + gift.goods, None


def _share(galaxy: Galaxy, ship: Ship) -> None:
    """With the foreign ships alongside, in id order."""
    content = galaxy.content
    has_fighters = ammo_kind(content, ship) == 0
    for taker in _alongside(galaxy, ship):
        if ship.code == "btm":
            _announce(
                galaxy, ship, taker, in_words(Goods(money=load(content, taker, ship.goods, Good.MONEY)))
            )
        elif (ship.code == "btf") == has_fighters and (count := pass_ammo(content, ship, taker)):
            words = counted(count, "fighter") if has_fighters else counted(count, "torpedo", "torpedoes")
            _announce(galaxy, ship, taker, words)


def _give_away(galaxy: Galaxy, ship: Ship) -> None:
    """To an empire that has a ship or a planet there to take it."""
    planet = galaxy.planet_at(ship)
    present = {each.owner for each in _alongside(galaxy, ship)} | {planet.owner if planet else None}
    for empire in galaxy.powers:
        if ship.code == f"gs{empire.digit}" and empire.race in present - {ship.owner}:
            giver, taker = galaxy.race(ship.owner).name, galaxy.race(empire.race).name
            galaxy.report(
                ship.owner, Topic.FLEET, f"We have given {ship.name} to the {taker}.", point_of(ship)
            )
            galaxy.report(empire.race, Topic.FLEET, f"The {giver} have given us {ship.name}.", ship)
            hand_over_ship(ship, empire.race)
            cut_tows(galaxy, ship)
            ship.code = UNSET


def _alongside(galaxy: Galaxy, ship: Ship) -> list[Ship]:
    there = (each for each in galaxy.ships if (each.x, each.y) == (ship.x, ship.y) and not each.is_elusive)
    return [each for each in there if each.owner != ship.owner and galaxy.is_seen_by(ship.owner, each)]


def _announce(galaxy: Galaxy, giver: Ship, taker: Ship, what: str) -> None:
    if what:
        ours, theirs = galaxy.race(giver.owner).name, galaxy.race(taker.owner).name
        galaxy.report(giver.owner, Topic.FLEET, f"{giver.name} has given {what} to the {theirs}.", giver)
        galaxy.report(taker.owner, Topic.FLEET, f"The {ours} have given {what} to {taker.name}.", taker)


def _beam_money(galaxy: Galaxy, ship: Ship, planet: Planet) -> None:
    if ship.code == "bdm":
        shift(ship.goods, planet.goods, Good.MONEY)
    elif planet.code == "bum" and planet.owner and galaxy.is_seen_by(planet.owner, ship):
        load(galaxy.content, ship, planet.goods, Good.MONEY)


def _gather(galaxy: Galaxy, ship: Ship, planet: Planet) -> None:
    if not (good := GATHERED.get(ship.mission)):
        return
    if (
        not planet.owner
        or galaxy.are_friends(ship.owner, planet.owner)
        or codes_match(ship.code, planet.code)
    ):
        load(galaxy.content, ship, planet.goods, good)
