"""What is true of every state. An imported one is trusted only if it passes."""

from collections.abc import Iterator

from castle_td.rules.battle import Position
from castle_td.rules.measures import SQUARE, step_of
from castle_td.rules.state import SEATS, Defender, Enemy, Phase

MOST_WAVES = 1000  # far past where any loop can be survived
MOST_ENEMIES = 5000


def breaches(position: Position) -> Iterator[str]:
    if strangers := list(_unknown_names(position)):
        yield from strangers
        return
    yield from _of_the_match(position)
    yield from _of_the_players(position)
    state = position.state
    yield from (
        f"defender {it.id} is unsound" for it in state.defenders.values() if not _stands(position, it)
    )
    yield from (f"enemy {it.id} is unsound" for it in state.enemies.values() if not _walks(position, it))


def _unknown_names(position: Position) -> Iterator[str]:
    state, content = position.state, position.content
    if tuple(state.players) != SEATS[: state.options.players]:
        yield "the players are not those of the options"
    for seat, player in state.players.items():
        tracks, levels = content.tracks, player.levels
        if levels.keys() != tracks.keys() or any(
            not it.start <= levels[k] <= it.top for k, it in tracks.items()
        ):
            yield f"{seat} has impossible levels"
    if any(seat not in state.players or kind not in content.defenders for seat, kind in _owners(position)):
        yield "a defender has no owner or no kind"
    breeds = [each.kind for each in state.enemies.values()] + [each.kind for each in state.columns]
    if any(kind not in content.enemies for kind in breeds):
        yield "an enemy is of no known kind"
    if state.riddle is not None and state.riddle not in content.riddles:
        yield "the riddle is unknown"


def _owners(position: Position) -> Iterator[tuple[str, str]]:
    state = position.state
    yield from ((each.seat, each.kind) for each in state.defenders.values())
    yield from ((each.seat, each.kind) for each in state.shots)
    yield from (each.poisoner for each in state.enemies.values() if each.poisoner)


def _of_the_match(position: Position) -> Iterator[str]:
    state, campaign = position.state, position.campaign
    ids = [*state.defenders, *state.enemies]
    finished = not state.gates or not campaign.has_wave(state.wave)
    truths = {
        "the gates have impossible life": 0 <= state.gates <= campaign.difficulty.gates,
        "the count of waves is impossible": 0 <= state.cleared <= MOST_WAVES,
        "the speed is impossible": 1 <= state.speed <= 3,
        "the game is over, or goes on, without cause": (state.phase is Phase.OVER) == finished,
        "it is paused outside a wave": state.phase is Phase.FIGHTING or not state.paused,
        "there are enemies between waves": state.phase is not Phase.BUILDING
        or not (state.enemies or state.columns),
        "there are too many enemies": len(state.enemies) + state.to_come <= MOST_ENEMIES,
        "a column is empty": all(column.left > 0 for column in state.columns),
        "everybody is ready, yet no wave has begun": not all(each.ready for each in state.players.values()),
        "an id is used twice": len(set(ids)) == len(ids) and max(ids, default=0) <= state.last_id,
        "two defenders share a square": len({it.square for it in state.defenders.values()})
        == len(state.defenders),
        "an id is misfiled": ids
        == [it.id for it in state.defenders.values()] + [it.id for it in state.enemies.values()],
        "a shot is off the road": all(0 <= shot.step < len(position.terrain.road) for shot in state.shots),
        "the wave's damage is impossible": all(damage > 0 for damage in state.wave_damage.values()),
    }
    yield from (breach for breach, holds in truths.items() if not holds)


def _of_the_players(position: Position) -> Iterator[str]:
    for seat, player in position.state.players.items():
        if min([player.gold, *player.stock.values()]) < 0:
            yield f"{seat} is in debt"
        if position.upkeep(seat) > position.campaign.most_upkeep:
            yield f"{seat} has too much upkeep"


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
