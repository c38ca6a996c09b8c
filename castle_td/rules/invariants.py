"""What is true of every state. An imported one is trusted only if it passes."""

from collections.abc import Iterator

from castle_td.rules.battle import Position
from castle_td.rules.measures import SQUARE, step_of
from castle_td.rules.state import FASTEST, SEATS, Defender, Enemy, Phase, Player
from castle_td.rules.tricks import Riddles

MOST_WAVES = 1000  # far past where any loop can be survived
MOST_ENEMIES = 5000

Truths = dict[str, bool]  # by what to say if it is false


def breaches(position: Position) -> Iterator[str]:
    """Names come first, since nothing else can be looked up without them."""
    if strangers := _broken(_of_names(position)):
        yield from strangers
        return
    for truths in (_of_the_match, _of_the_wave, _of_the_field, _of_the_players):
        yield from _broken(truths(position))


def _broken(truths: Truths) -> list[str]:
    return [breach for breach, holds in truths.items() if not holds]


def _of_names(position: Position) -> Truths:
    state, content = position.state, position.content
    owners = [(each.seat, each.kind) for each in state.defenders.values()]
    owners += [(each.seat, each.kind) for each in state.shots]
    owners += [each.poisoner for each in state.enemies.values() if each.poisoner]
    breeds = {each.kind for each in state.enemies.values()} | {each.kind for each in state.columns}
    return {
        "the players are not those of the options": tuple(state.players) == SEATS[: state.options.players],
        "a player has impossible levels": all(_has_levels(position, it) for it in state.players.values()),
        "a defender has no owner": all(seat in state.players for seat, _ in owners),
        "a defender is of no known kind": all(kind in content.defenders for _, kind in owners),
        "an enemy is of no known kind": breeds <= content.enemies.keys(),
        "the riddle is unknown": state.riddle is None or state.riddle in content.riddles,
    }


def _has_levels(position: Position, player: Player) -> bool:
    tracks, levels = position.content.tracks, player.levels
    return levels.keys() == tracks.keys() and all(
        it.start <= levels[slug] <= it.top for slug, it in tracks.items()
    )


def _of_the_match(position: Position) -> Truths:
    state, campaign = position.state, position.campaign
    finished = not state.gates or not campaign.has_wave(state.wave)
    return {
        "the gates have impossible life": 0 <= state.gates <= campaign.difficulty.gates,
        "the count of waves is impossible": 0 <= state.cleared <= MOST_WAVES,
        "the speed is impossible": 1 <= state.speed <= FASTEST,
        "the game is over, or goes on, without cause": (state.phase is Phase.OVER) == finished,
        "it is paused outside a wave": state.phase is Phase.FIGHTING or not state.paused,
    }


def _of_the_wave(position: Position) -> Truths:
    state, breeds = position.state, position.content.enemies
    foes = len(state.enemies) + state.to_come
    asked = any(isinstance(breeds[each.kind].trick, Riddles) for each in state.enemies.values())
    return {
        "there are enemies between waves": state.phase is not Phase.BUILDING or not foes,
        "there are too many enemies": foes <= MOST_ENEMIES,
        "a column is empty": all(column.left > 0 for column in state.columns),
        "a riddle and its asker are not together": asked == (state.riddle is not None),
        "a shot is off the road": all(0 <= shot.step < len(position.terrain.road) for shot in state.shots),
        "the wave's damage is impossible": all(damage > 0 for damage in state.wave_damage.values()),
    }


def _of_the_field(position: Position) -> Truths:
    state = position.state
    defenders, enemies = state.defenders.values(), state.enemies.values()
    ids = [each.id for each in defenders] + [each.id for each in enemies]
    return {
        "an id is misfiled": ids == [*state.defenders, *state.enemies],
        "an id is used twice": len(set(ids)) == len(ids) and max(ids, default=0) <= state.last_id,
        "two defenders share a square": len({each.square for each in defenders}) == len(defenders),
        "a defender is unsound": all(_stands(position, each) for each in defenders),
        "an enemy is unsound": all(_walks(position, each) for each in enemies),
    }


def _of_the_players(position: Position) -> Truths:
    players, most = position.state.players, position.campaign.most_upkeep
    return {
        "a player is in debt": all(min([it.gold, *it.stock.values()]) >= 0 for it in players.values()),
        "a player has too much upkeep": all(position.upkeep(seat) <= most for seat in players),
        "everybody is ready, yet no wave has begun": not all(each.ready for each in players.values()),
    }


def _stands(position: Position, defender: Defender) -> bool:
    stats = position.stats(defender.seat, defender.kind)
    ground = "road" if position.content.defenders[defender.kind].on_road else "grass"
    return (
        0 < defender.life <= stats.life
        and 0 <= defender.charges <= stats.charges
        and position.terrain.ground(defender.square) == ground
        and defender.square not in position.state.blasted
    )


def _walks(position: Position, enemy: Enemy) -> bool:
    terrain = position.terrain
    return (
        0 < enemy.life <= enemy.full
        and 0 <= enemy.at <= enemy.at + enemy.pace <= min(terrain.end, enemy.at + SQUARE)
        and 0 <= enemy.slowed < 100
        and enemy.venom >= 0
        and (not enemy.poisoner or enemy.poisoner[1] in position.content.shares[enemy.kind])
        and (not enemy.leap or (not enemy.pace and step_of(enemy.at) in terrain.leaps))
    )
