"""Nets, which players throw by hand. A throw that would catch nobody is refused, and so wastes nothing."""

from castle_td.rules.actions import Net
from castle_td.rules.battle import Battle
from castle_td.rules.events import Threw
from castle_td.rules.measures import Point, kings_moves
from castle_td.rules.state import Defender, Enemy, Status
from castle_td.rules.tricks import Nets
from castle_td.rules.wounds import afflict
from portal.kit.refusal import Refusal

AIM = 1300  # how far a throw may miss by
LAGS = (0, 3, 6)  # how many ticks old the picture may be that the player aimed by


def throw_net(battle: Battle, seat: str, action: Net) -> None:
    netters = _netters(battle, seat, action.netter)
    for enemy in _free_enemies_at(battle, action.point):
        square = battle.terrain.square_at(enemy.at)
        for netter, nets in netters:
            if kings_moves(netter.square, square) <= battle.stats(seat, netter.kind).range:
                _catch(battle, netter, nets, enemy)
                return
    raise Refusal("That is beyond your netter's reach.")


def _netters(battle: Battle, seat: str, named: int | None) -> list[tuple[Defender, Nets]]:
    """Those that could throw, the best stocked first."""
    chosen = [each for each in battle.owned(seat) if named in (None, each.id)]
    tricks = [(each, battle.content.defenders[each.kind].trick) for each in chosen]
    if not (netters := [(each, trick) for each, trick in tricks if isinstance(trick, Nets)]):
        raise Refusal("You have no netter." if named is None else "That is not a netter of yours.")
    if not (stocked := [(each, nets) for each, nets in netters if each.charges]):
        raise Refusal("No nets are left until the next wave.")
    return sorted(stocked, key=lambda pair: -pair[0].charges)


def _free_enemies_at(battle: Battle, point: Point) -> list[Enemy]:
    tick = battle.state.tick
    misses = [(_miss(battle, each, point), each) for each in battle.state.enemies.values() if not each.leap]
    if not (near := [(miss, enemy) for miss, enemy in misses if miss <= AIM * AIM]):
        raise Refusal("There is nobody there to net.")
    if not (loose := [(miss, enemy) for miss, enemy in near if enemy.netted <= tick]):
        raise Refusal("That one is netted already.")
    if not (free := [(miss, enemy) for miss, enemy in loose if enemy.wary <= tick]):
        raise Refusal("It has just torn free, and will dodge nets for a while.")
    return [enemy for _, enemy in sorted(free, key=lambda pair: pair[0])]


def _miss(battle: Battle, enemy: Enemy, point: Point) -> int:
    """The square of the distance."""
    trail = (battle.terrain.point_at(enemy.at - enemy.pace * lag) for lag in LAGS)
    return min((x - point[0]) ** 2 + (y - point[1]) ** 2 for x, y in trail)


def _catch(battle: Battle, netter: Defender, nets: Nets, enemy: Enemy) -> None:
    boss = battle.content.enemies[enemy.kind].boss
    lasts = nets.boss_lasts if boss else nets.lasts
    netter.charges, netter.spent = netter.charges - 1, True
    battle.tell(Threw(battle.state.tick, netter.id, enemy.id, netter.charges))
    afflict(battle, [enemy], Status.NETTED, lasts)
    if boss:
        afflict(battle, [enemy], Status.WARY, lasts + nets.boss_resists)
    tally = battle.tally(netter.seat, netter.kind)
    tally.catches += 1
    tally.held += lasts
