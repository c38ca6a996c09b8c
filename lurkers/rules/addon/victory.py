"""How a team game is won and lost, judged from the public score."""

from lurkers.rules.model.empire import Score
from lurkers.rules.model.menace import Menace
from lurkers.rules.model.settings import Settings
from lurkers.rules.model.state import MOST_TURNS, Ending, Mode, State


def toast(state: State, menace: Menace) -> tuple[str, ...]:
    """The empires that the Lurkers count as dead. One that recovers counts again."""
    scores = state.scores[-1] if menace.have_come else {}
    return tuple(
        race
        for race, score in scores.items()
        if state.empires[race].fell_in or _is_toast(score, menace.settings)
    )


def _is_toast(score: Score, settings: Settings) -> bool:
    return (
        score.planets <= settings.toast_planets
        and score.bases <= settings.toast_bases
        and score.freighters + score.warships <= settings.toast_ships
    )


def are_destroyed(state: State, menace: Menace) -> bool:
    """Those who seek an ally always come back."""
    return menace.have_come and not menace.fleets and state.options.mode is not Mode.ALLY


def have_conquered(state: State, menace: Menace) -> bool:
    dead = toast(state, menace)
    return all(race in dead or state.empires[race].fell_in for race in state.scores[-1])


def team_ending(state: State, menace: Menace) -> Ending | None:
    """The empires win or lose together, the fallen with the rest."""
    seats = tuple(state.scores[-1])
    if are_destroyed(state, menace):
        return Ending(seats, "The last Lurker ship is destroyed. The empires have won together.")
    if have_conquered(state, menace):
        return Ending((), "No empire is left that could resist. The cluster belongs to the Lurkers.")
    if state.turn <= (last := state.options.turns or MOST_TURNS):
        return None
    if not menace.have_come:
        return Ending(seats, f"The {last} turns are over, and the Lurkers never came.")
    return Ending(
        (), f"The {last} turns are over, and the Lurkers are still at large. The empires have lost."
    )
