"""What every battle has in common, whether it is with a ship or a planet."""

from lurkers.rules.battle.fight import fight
from lurkers.rules.battle.rolls import SEEDS
from lurkers.rules.battle.side import FULL_SHIELD
from lurkers.rules.battle.units import ship_unit
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.fight import Battle, Combatant, Condition, Unit, Verdict
from lurkers.rules.model.ship import Ship


def combatant(galaxy: Galaxy, ship: Ship, engine_shield: int = 0) -> Combatant:
    shield = galaxy.shields.get(ship.id, FULL_SHIELD)
    unit = ship_unit(galaxy.content, ship, shield=shield, engine_shield=engine_shield)
    return Combatant(ship.id, ship.name, ship.owner, ship.design.hull, unit)


def engage(galaxy: Galaxy, left: Combatant, right: Combatant) -> tuple[Battle, Verdict]:
    seed = galaxy.dice.pick(SEEDS)
    verdict = fight(galaxy.content, left.unit, right.unit, seed)
    battle = Battle(seed, left, right, verdict.result)
    galaxy.battles.append(battle)
    galaxy.tally("battles")
    return battle, verdict


def carry_over(galaxy: Galaxy, ship: Ship, before: Unit, after: Condition) -> None:
    galaxy.shields[ship.id] = after.shield
    ship.damage, ship.crew = after.damage, after.crew
    ship.ammo -= before.torps - after.torps + before.fighters - after.fighters


def foreign(galaxy: Galaxy, who: Combatant) -> str:
    """How the other side's report names it."""
    kind = galaxy.content.hulls[who.hull].role if who.hull else "planet"
    return f"the {galaxy.race(who.owner).adjective} {kind} {who.name}"


def toll(ship: Ship) -> str:
    """A sentence to follow another, if there is anything to say."""
    return f" Our ship is {ship.damage}% damaged." if ship.damage else ""
