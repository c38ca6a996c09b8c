"""Cargo dropped on planets that are not the ship's owner's: colonies, gifts and invasions."""

from msgspec.structs import replace

from lurkers.rules.formulas.ground import attack_factor, defence_factor, ground_combat
from lurkers.rules.formulas.wording import in_words
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.ownership import hand_over_planet
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Ship
from portal.kit.text import counted


def drop_cargo(galaxy: Galaxy) -> None:
    for ship in galaxy.ships:
        drop, ship.drop = ship.drop, None
        if not drop:
            continue
        if planet := galaxy.planet_at(ship):
            land(galaxy, ship, planet, drop)
        else:  # it has been thrown out of orbit since the order
            ship.goods += drop


def land(galaxy: Galaxy, ship: Ship, planet: Planet, goods: Goods) -> None:
    """Clans settle an empty planet, join a friend's colonists, or fight anybody else's."""
    is_friendly = planet.owner and galaxy.are_friends(ship.owner, planet.owner)
    given = goods if is_friendly else replace(goods, clans=0)
    planet.goods += given
    if given and planet.owner != ship.owner:
        words = f"The {galaxy.race(ship.owner).name} have left {in_words(given)} on {planet.name}."
        galaxy.report(planet.owner, Topic.COLONY, words, planet)
    if goods.clans and not is_friendly:
        if planet.owner:
            _invade(galaxy, planet, planet.owner, ship.owner, goods.clans)
        else:
            _settle(galaxy, planet, ship.owner, goods.clans)


def _settle(galaxy: Galaxy, planet: Planet, owner: str, clans: int) -> None:
    hand_over_planet(planet, owner, clans)
    words = f"We have founded a colony on {planet.name}, with {counted(clans, 'clan')}."
    if natives := planet.natives:
        words += f" It is home to {counted(natives.clans, 'clan')} of {natives.species.title()} natives."
    galaxy.report(owner, Topic.COLONY, words, planet)
    galaxy.tally("colonies founded")


def _invade(galaxy: Galaxy, planet: Planet, defender: str, attacker: str, clans: int) -> None:
    attack, defence = attack_factor(galaxy.traits(attacker)), defence_factor(galaxy.traits(defender))
    left = ground_combat(clans, attack, planet.goods.clans, defence, planet.posts)
    if left.defenders:
        planet.goods.clans = left.defenders
        ours, theirs = "None survived.", f"We beat them, and have {counted(left.defenders, 'clan')} left."
    elif left.attackers:
        hand_over_planet(planet, attacker, left.attackers)
        ours, theirs = (
            f"The planet is ours, with {counted(left.attackers, 'clan')} left.",
            "They have taken it.",
        )
        galaxy.tally("planets taken")
    else:
        hand_over_planet(planet, None)
        ours = theirs = "Nobody on either side survived."
    ours = f"We stormed {planet.name} with {counted(clans, 'clan')}. {ours}"
    theirs = f"The {galaxy.race(attacker).name} stormed {planet.name} with {counted(clans, 'clan')}. {theirs}"
    galaxy.report(attacker, Topic.BATTLE, ours, planet, is_urgent=not left.attackers)
    galaxy.report(defender, Topic.BATTLE, theirs, planet, is_urgent=True)
    galaxy.tally("ground battles")
