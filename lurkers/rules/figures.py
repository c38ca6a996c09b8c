"""What `simulate` reports of a finished game."""

from lurkers.rules.addon.figures import lurker_figures
from lurkers.rules.model.state import State

_TALLIES = (
    *("colonies founded", "bases built", "ships built", "battles", "ground battles", "planets taken"),
    *("minefields laid", "mine hits"),
)


def figures_of(state: State) -> dict[str, int | None]:
    scores = list(state.scores[-1].values())
    second, leader = sorted(each.planets for each in scores)[-2:]
    return {
        "turns": state.turn - 1,
        "empires that expanded": sum(
            any(turn[seat].planets > first.planets for turn in state.scores)
            for seat, first in state.scores[0].items()
        ),
        "empires fallen": sum(bool(state.empires[seat].fell_in) for seat in state.scores[0]),
        "planets held": sum(each.planets for each in scores),
        "fewest planets": min(each.planets for each in scores),
        "leader's planets": leader,
        "leader's margin": leader - second,
        "bases": sum(each.bases for each in scores),
        "freighters": sum(each.freighters for each in scores),
        "warships": sum(each.warships for each in scores),
        **{name: state.tallies.get(name, 0) for name in _TALLIES},
        **lurker_figures(state),
    }
