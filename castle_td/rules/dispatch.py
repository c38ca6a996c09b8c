"""What happens in one tick, and what each action does."""

from castle_td.rules import actions
from castle_td.rules.battle import Battle
from castle_td.rules.deaths import count_casualties
from castle_td.rules.events import Funds, Paused, Pinged, SpeedSet
from castle_td.rules.marching import batter, steer
from castle_td.rules.measures import SECOND, Square
from castle_td.rules.menaces import alight, play_trick
from castle_td.rules.mustering import muster
from castle_td.rules.nets import throw_net
from castle_td.rules.quakes import quake
from castle_td.rules.shooting import land_projectiles, open_fire
from castle_td.rules.spending import build, give, sell, upgrade
from castle_td.rules.state import Defender, Phase, State
from castle_td.rules.waves import end_wave_if_decided, get_ready
from castle_td.rules.wounds import suffer_poison
from portal.kit.refusal import Refusal

PURCHASES = (actions.Build, actions.Sell, actions.Upgrade, actions.Give)


def is_running(state: State) -> bool:
    return state.phase is Phase.FIGHTING and not state.paused


def play_tick(battle: Battle) -> None:
    battle.state.tick += 1
    _move(battle)
    muster(battle)
    land_projectiles(battle)
    open_fire(battle)
    _let_enemies_act(battle)
    batter(battle)
    count_casualties(battle)
    steer(battle)
    end_wave_if_decided(battle)
    _tell_funds(battle)


def _move(battle: Battle) -> None:
    for enemy in battle.state.enemies.values():
        enemy.at += enemy.pace
        if enemy.leap and enemy.leap[1] <= battle.state.tick:
            alight(battle, enemy)


def _let_enemies_act(battle: Battle) -> None:
    tick, breeds = battle.state.tick, battle.content.enemies
    for enemy in list(battle.state.enemies.values()):
        if enemy.venom and enemy.life and (tick + enemy.id) % SECOND == 0:  # by id, to spread the work
            suffer_poison(battle, enemy)
        if (trick := breeds[enemy.kind].trick) and enemy.life:
            play_trick(battle, enemy, trick)


def perform(battle: Battle, seat: str, action: actions.CastleAction) -> None:
    if isinstance(action, PURCHASES):
        _spend(battle, seat, action)
    elif isinstance(action, actions.Net | actions.Quake):
        _fight(battle, seat, action)
    else:
        _signal(battle, seat, action)
    count_casualties(battle)
    steer(battle)
    _tell_funds(battle)


def _spend(battle: Battle, seat: str, action: actions.CastleAction) -> None:
    match action:
        case actions.Build():
            build(battle, seat, action)
        case actions.Sell():
            sell(battle, _own_defender(battle, seat, action.defender))
        case actions.Upgrade():
            upgrade(battle, seat, action.track)
        case actions.Give():
            give(battle, seat, action)


def _fight(battle: Battle, seat: str, action: actions.Net | actions.Quake) -> None:
    if not is_running(battle.state):
        raise Refusal("Not while the game is paused." if battle.state.paused else "Wait for the wave.")
    if isinstance(action, actions.Net):
        throw_net(battle, seat, action)
    else:
        quake(battle, _own_defender(battle, seat, action.defender))


def _signal(battle: Battle, seat: str, action: actions.CastleAction) -> None:
    match action:
        case actions.Go():
            get_ready(battle, seat, action.ready)
        case actions.Pause():
            _pause(battle, seat, action.paused)
        case actions.SetSpeed():
            battle.state.speed = action.speed
            battle.tell(SpeedSet(battle.state.tick, seat, action.speed))
        case actions.Ping():
            _ping(battle, seat, action.square)


def _pause(battle: Battle, seat: str, paused: bool) -> None:
    if battle.state.phase is not Phase.FIGHTING:
        raise Refusal("Time stands still between waves.")
    battle.state.paused = paused
    battle.tell(Paused(battle.state.tick, seat, paused))


def _ping(battle: Battle, seat: str, square: Square) -> None:
    if not battle.terrain.ground(square):
        raise Refusal("That is off the map.")
    battle.tell(Pinged(battle.state.tick, seat, square))


def _own_defender(battle: Battle, seat: str, number: int) -> Defender:
    if not (defender := battle.state.defenders.get(number)):
        raise Refusal("That defender is gone.")
    if defender.seat != seat:
        raise Refusal("That defender is another player's.")
    return defender


def _tell_funds(battle: Battle) -> None:
    for seat in battle.accounts:
        player = battle.state.players[seat]
        battle.tell(Funds(battle.state.tick, seat, player.gold, battle.upkeep(seat), dict(player.stock)))
