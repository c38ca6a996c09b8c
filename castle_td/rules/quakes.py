"""An earth elemental's earthquake, which its owner sets off by hand, once a wave."""

from castle_td.rules.battle import Battle
from castle_td.rules.events import Quaked
from castle_td.rules.state import Defender
from castle_td.rules.targeting import prey_near
from castle_td.rules.tricks import Quakes
from castle_td.rules.wounds import hold, strike
from portal.kit.refusal import Refusal


def quake(battle: Battle, defender: Defender) -> None:
    kind = battle.content.defenders[defender.kind]
    if not isinstance(trick := kind.trick, Quakes) or not kind.attack:
        raise Refusal("That defender makes no earthquakes.")
    if not defender.charges:
        raise Refusal("It has made its earthquake for this wave.")
    if not (victims := list(prey_near(battle, defender.kind, defender.square, trick.range))):
        raise Refusal("No enemy near it would feel an earthquake.")
    defender.charges, defender.spent = defender.charges - 1, True
    battle.tell(Quaked(battle.state.tick, defender.id, trick.range, defender.charges))
    damage = battle.stats(defender.seat, defender.kind).damage * trick.strength // 100
    for enemy in victims:
        strike(battle, enemy, damage, kind.attack.harm, defender.seat, defender.kind)
    hold(battle, victims, trick.lasts, defender.seat, defender.kind)
