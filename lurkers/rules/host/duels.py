"""A battle between two ships, and what becomes of them."""

from msgspec.structs import replace

from lurkers.rules.battle.units import BRACED_PERCENT, braced, may_brace
from lurkers.rules.host.engagements import carry_over, combatant, engage, foreign, toll
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.ownership import hand_over_ship
from lurkers.rules.model.fight import Battle, Fate
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.ship import Ship

PRIZE_CREW = 10
EXPLODES_ABOVE = 100

# By the fates of our ship and of theirs
_WORDS = {
    (None, None): "{ours} fought {theirs} to a standstill.",
    (None, "destroyed"): "{ours} destroyed {theirs}.",
    (None, "captured"): "{ours} captured {theirs}.",
    ("destroyed", None): "{ours} was destroyed by {theirs}.",
    ("destroyed", "destroyed"): "{ours} and {theirs} destroyed each other.",
    ("destroyed", "captured"): "{ours} was destroyed, but its survivors captured {theirs}.",
    ("captured", None): "{ours} was captured by {theirs}.",
    ("captured", "destroyed"): "{ours} destroyed {theirs}, but was captured by its survivors.",
    ("captured", "captured"): "{ours} and {theirs} captured each other.",
}


def duel(galaxy: Galaxy, left_ship: Ship, right_ship: Ship) -> None:
    engine_shield = galaxy.state.options.engine_shield
    left, right = combatant(galaxy, left_ship, engine_shield), combatant(galaxy, right_ship, engine_shield)
    if may_brace(left.unit, right.unit) and galaxy.dice.chance(BRACED_PERCENT):
        right = replace(right, unit=braced(right.unit))
    battle, verdict = engage(galaxy, left, right)
    carry_over(galaxy, left_ship, left.unit, verdict.left)
    carry_over(galaxy, right_ship, right.unit, verdict.right)
    left_fate = _fate(battle, Fate.LEFT_DESTROYED, Fate.LEFT_CAPTURED)
    right_fate = _fate(battle, Fate.RIGHT_DESTROYED, Fate.RIGHT_CAPTURED)
    _tell(galaxy, battle, left_ship, foreign(galaxy, right), (left_fate, right_fate))
    _tell(galaxy, battle, right_ship, foreign(galaxy, left), (right_fate, left_fate))
    _settle(galaxy, left_ship, left_fate, right.owner)
    _settle(galaxy, right_ship, right_fate, left.owner)


def explode_wrecks(galaxy: Galaxy) -> None:
    """Hardy crews fight on beyond what their ships can survive."""
    for ship in galaxy.ships:
        if ship.damage > EXPLODES_ABOVE:
            words = f"{ship.name} has exploded: no hull holds together at {ship.damage}% damage."
            galaxy.report(ship.owner, Topic.BATTLE, words, ship, is_urgent=True)
            del galaxy.state.ships[ship.id]


def _fate(battle: Battle, destroyed: Fate, captured: Fate) -> str | None:
    return "destroyed" if destroyed in battle.result else "captured" if captured in battle.result else None


def _tell(
    galaxy: Galaxy, battle: Battle, ship: Ship, theirs: str, fates: tuple[str | None, str | None]
) -> None:
    is_lost = fates[0] is not None
    words = _WORDS[fates].format(ours=ship.name, theirs=theirs) + ("" if is_lost else toll(ship))
    galaxy.report(ship.owner, Topic.BATTLE, words, ship, battle=battle, is_urgent=is_lost)


def _settle(galaxy: Galaxy, ship: Ship, fate: str | None, enemy: str) -> None:
    if fate == "destroyed":
        del galaxy.state.ships[ship.id]
    elif fate == "captured":
        hand_over_ship(ship, enemy)
        ship.crew = PRIZE_CREW
