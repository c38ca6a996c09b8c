"""A warship's mission, enemy and code, once its course is set."""

from lurkers.bots.bearings import distance, nearest
from lurkers.bots.bunkering import SORTIE
from lurkers.bots.intelligence import A_MOVE, Intelligence
from lurkers.bots.piloting import Helm
from lurkers.bots.strength import SALVOS
from lurkers.rules.battle.aggression import UNSET
from lurkers.rules.model.entries import Ability, Trait
from lurkers.rules.model.orders import SetEnemy
from lurkers.rules.model.ship import Mission
from lurkers.rules.model.space import is_within

LAY_HALF = "mdh"
LEAST_FIELD = 400  # units
MINELAYING_RANGE = 250  # from an enemy
CLOAKING_FUEL = 40


def take_stance(helm: Helm, intelligence: Intelligence, is_fit: bool) -> None:
    ship = helm.ship
    if ship.mission is not Mission.INTERCEPT:
        helm.set_mission(_mission(helm, intelligence, is_fit))
    mission = ship.mission
    if mission in (Mission.LAY_MINES, Mission.LAY_WEBS):
        helm.set_code(LAY_HALF)
    elif not ship.code.isdecimal() or ship.code == UNSET:
        helm.set_code(_battle_code(helm))
    enemy = _enemy(helm, intelligence)
    if enemy != ship.enemy and (mission is not Mission.KILL or not intelligence.is_foe(ship.enemy)):
        helm.desk.give(SetEnemy(ship.id, enemy))


def _mission(helm: Helm, intelligence: Intelligence, is_fit: bool) -> Mission:
    desk, ship = helm.desk, helm.ship
    if _should_gather(helm, intelligence):
        return Mission.GATHER_FUEL
    if _should_hide(helm, intelligence, is_fit):
        return Mission.CLOAK
    if ship.design.beams and intelligence.field_across(ship, ship.waypoints[0] if ship.waypoints else ship):
        return Mission.MINE_SWEEP
    if _should_lay(helm, intelligence):
        return Mission.LAY_WEBS if Trait.DESERT in desk.race.traits else Mission.LAY_MINES
    is_quiet = not ship.waypoints and desk.colony_at(ship) and not intelligence.danger(ship)
    return Mission.MINE_SWEEP if is_quiet and ship.design.beams and ship.enemy else Mission.KILL


def _should_gather(helm: Helm, intelligence: Intelligence) -> bool:
    """From an empty planet or an ally's. Its primary enemy is still attacked."""
    desk, ship = helm.desk, helm.ship
    orbit = desk.orbit(ship)
    is_open = (
        orbit and orbit not in desk.view.planets and not intelligence.is_foe(intelligence.owners.get(orbit))
    )
    return bool(is_open) and ship.goods.fuel < min(desk.hull(ship).tank * 3 // 4, helm.burn(SORTIE))


def _should_hide(helm: Helm, intelligence: Intelligence, is_fit: bool) -> bool:
    """A cloaked ship creeps up on its target, and slips away from what it cannot beat."""
    desk, ship = helm.desk, helm.ship
    if Ability.CLOAK not in desk.hull(ship).abilities or ship.damage or not ship.waypoints:
        return False
    goal = ship.waypoints[0]
    if ship.goods.fuel < helm.burn(distance(ship, goal)) + CLOAKING_FUEL:
        return False
    if intelligence.is_foe(intelligence.owners.get(desk.orbit(goal) or 0)):
        return not helm.arrives()
    return intelligence.danger(ship) > (helm.strength if is_fit else 0)


def _should_lay(helm: Helm, intelligence: Intelligence) -> bool:
    """Over a colony near an enemy whom mines can hurt, where there is no field yet."""
    desk, ship = helm.desk, helm.ship
    colony = desk.colony_at(ship)
    if not colony or not ship.design.tubes or ship.ammo < 2 * SALVOS * ship.design.tubes:
        return False
    is_adept = Trait.MINELAYER in desk.race.traits or Trait.DESERT in desk.race.traits
    is_covered = any(is_within(field.radius // 2, field, ship) for field in desk.view.fields.values())
    is_laying = any(
        other is not ship and other.code == LAY_HALF and is_within(A_MOVE // 2, other, ship)
        for other in desk.ships
    )
    foes = (each for each in intelligence.threats if desk.content.races[each.leader.owner].is_playable)
    return (
        (is_adept or (colony.base is not None and ship.ammo // 2 * ship.design.torp_type**2 >= LEAST_FIELD))
        and not (is_covered or is_laying)
        and any(is_within(MINELAYING_RANGE, foe, ship) for foe in foes)
    )


def _battle_code(helm: Helm) -> str:
    """Torpedo ships go in first, to bring down the shields for the carriers."""
    lowest = 500 if helm.desk.hull(helm.ship).bays else 100
    return str(lowest + helm.desk.dice.below(400))


def _enemy(helm: Helm, intelligence: Intelligence) -> str | None:
    ship = helm.ship
    if quarry := helm.desk.empire.ships_seen.get(ship.target or 0):
        return quarry.owner
    goal = ship.waypoints[-1] if ship.waypoints else ship
    if intelligence.is_foe(owner := intelligence.owners.get(helm.desk.orbit(goal) or 0)):
        return owner
    if threat := nearest(intelligence.threats, ship):
        return threat.leader.owner
    return ship.enemy if intelligence.is_foe(ship.enemy) else None
