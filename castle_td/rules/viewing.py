"""Makes the view, and the parts of it that events carry."""

from copy import copy

from castle_td.rules.battle import Position
from castle_td.rules.measures import SQUARE, step_of
from castle_td.rules.state import Bolt, Defender, Enemy, Phase, Shot, State, Tally
from castle_td.rules.view import DefenderView, EnemyView, Flight, PlayerView, View, WaveView


def view_of(position: Position, seat: str | None) -> View:
    state = position.state
    wave, following = waves_in_sight(position)
    projectiles: list[Shot | Bolt] = [*state.shots, *state.bolts]
    return View(
        seat=seat,
        options=state.options,
        tick=state.tick,
        phase=state.phase,
        paused=state.paused,
        speed=state.speed,
        gates=state.gates,
        cleared=state.cleared,
        wave=wave,
        following=following,
        to_come=state.to_come,
        riddle=position.content.riddles[state.riddle].text if state.riddle else None,
        players={each: _player_view(position, each) for each in state.players},
        defenders=[defender_view(position, each) for each in state.defenders.values()],
        enemies=[enemy_view(position, each) for each in state.enemies.values()],
        flights=[Flight(each.source, each.target, each.fired, each.lands) for each in projectiles],
        blasted=state.blasted,
        tallies=None if state.phase is Phase.FIGHTING else tallies_of(state),
    )


def waves_in_sight(position: Position) -> tuple[WaveView, WaveView | None]:
    campaign, state = position.campaign, position.state
    number = state.wave if campaign.has_wave(state.wave) else state.cleared
    return campaign.preview(number), campaign.preview(number + 1) if campaign.has_wave(number + 1) else None


def tallies_of(state: State) -> dict[str, dict[str, Tally]]:
    return {
        seat: {kind: copy(tally) for kind, tally in player.tallies.items()}
        for seat, player in state.players.items()
    }


def defender_view(position: Position, it: Defender) -> DefenderView:
    return DefenderView(it.id, it.kind, it.seat, it.square, it.life, it.charges, position.worth(it))


def enemy_view(position: Position, it: Enemy) -> EnemyView:
    leap = (*it.leap, position.terrain.leaps[step_of(it.at)].end * SQUARE) if it.leap else None
    statuses = it.netted, it.held, it.frozen, it.poisoned, it.wary
    return EnemyView(it.id, it.kind, it.life, it.full, it.at, it.pace, *statuses, leap)


def _player_view(position: Position, seat: str) -> PlayerView:
    campaign, player = position.campaign, position.state.players[seat]
    shop = campaign.shop(player.levels)
    return PlayerView(
        player.gold, position.upkeep(seat), campaign.most_upkeep, player.stock, player.ready, shop
    )
