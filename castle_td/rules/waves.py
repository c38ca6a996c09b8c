"""The opening, and how each wave begins and ends."""

from castle_td.rules.battle import Battle
from castle_td.rules.campaign import Campaign
from castle_td.rules.ending import has_won
from castle_td.rules.events import Began, Cleared, Ended, Readied, Refitted
from castle_td.rules.mustering import form_columns
from castle_td.rules.state import SEATS, Defender, Options, Phase, Player, State
from castle_td.rules.viewing import defender_view, tallies_of, waves_in_sight
from portal.kit.refusal import Refusal


def opening(campaign: Campaign, options: Options) -> State:
    gold = campaign.share_of(campaign.difficulty.gold)
    levels = {slug: track.start for slug, track in campaign.content.tracks.items()}
    players = {seat: Player(gold, dict(levels), _stock(campaign, [])) for seat in SEATS[: options.players]}
    return State(options=options, players=players, gates=campaign.difficulty.gates)


def _stock(campaign: Campaign, standing: list[Defender]) -> dict[str, int]:
    supplies = {slug: kind.supply for slug, kind in campaign.content.defenders.items() if kind.supply}
    return {slug: supply - sum(each.kind == slug for each in standing) for slug, supply in supplies.items()}


def get_ready(battle: Battle, seat: str, ready: bool) -> None:
    state = battle.state
    if state.phase is not Phase.BUILDING:
        raise Refusal("The wave has begun already.")
    state.players[seat].ready = ready
    battle.tell(Readied(state.tick, seat, ready))
    if all(player.ready for player in state.players.values()):
        _begin_wave(battle)


def _begin_wave(battle: Battle) -> None:
    state = battle.state
    state.phase = Phase.FIGHTING
    for player in state.players.values():
        player.ready = False
    form_columns(battle)
    battle.tell(Began(state.tick, state.to_come))
    _refit(battle)


def _refit(battle: Battle) -> None:
    defenders = battle.state.defenders.values()
    for defender in defenders:
        stats = battle.stats(defender.seat, defender.kind)
        defender.life, defender.charges = stats.life, stats.charges
        defender.fresh = defender.spent = False
    battle.tell(Refitted(battle.state.tick, [defender_view(battle, each) for each in defenders]))


def end_wave_if_decided(battle: Battle) -> None:
    state = battle.state
    if not state.gates:
        _end_game(battle)
    elif not state.enemies and not state.columns:
        _clear_wave(battle)
        if not battle.campaign.has_wave(state.wave):
            _end_game(battle)


def _clear_wave(battle: Battle) -> None:
    state, campaign = battle.state, battle.campaign
    reward, whole = campaign.preview(state.wave).reward, campaign.difficulty.gates
    state.phase, state.cleared = Phase.BUILDING, state.cleared + 1
    state.shots, state.bolts = [], []
    state.gates_kept = state.gates * 100 // whole
    state.gates = min(whole, state.gates + campaign.difficulty.mending)
    for seat, player in state.players.items():
        battle.pay(seat, reward)
        player.stock = _stock(campaign, battle.owned(seat))
    _note_best_shares(state)
    waves = waves_in_sight(battle)
    battle.tell(Cleared(state.tick, state.cleared, reward, state.gates, *waves, tallies_of(state)))
    _refit(battle)


def _note_best_shares(state: State) -> None:
    total = sum(state.wave_damage.values())
    for kind, damage in state.wave_damage.items():
        state.best_shares[kind] = max(state.best_shares.get(kind, 0), damage * 100 // total)
    state.wave_damage = {}


def _end_game(battle: Battle) -> None:
    battle.state.phase = Phase.OVER
    battle.tell(Ended(battle.state.tick, has_won(battle), tallies_of(battle.state)))
