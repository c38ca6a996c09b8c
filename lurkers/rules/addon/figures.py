"""What `simulate` reports of the Lurkers."""

from lurkers.rules.addon.victory import are_destroyed, have_conquered, toast
from lurkers.rules.model.state import Mode, State

_TALLIES = ("Lurker ships built", "Lurker ships lost", "planets killed")
_TALLIES_BY_MODE = {
    Mode.TEAM: ("stations built", "stations lost"),
    Mode.ALLY: (
        *("offers made", "alliances made", "alliances broken", "deliveries made", "deliveries missed"),
        *("missions done", "missions failed", "spy reports", "attacks asked for"),
    ),
}


def lurker_figures(state: State) -> dict[str, int]:
    if not (menace := state.menace):
        return {}
    mode, is_won = state.options.mode, are_destroyed(state, menace)
    figures = {name: state.tallies.get(name, 0) for name in (*_TALLIES, *_TALLIES_BY_MODE.get(mode, ()))}
    if mode is Mode.ALLY:  # to the end of the game, and honoured at least once
        return figures | {"alliances kept": int(bool(menace.terms and menace.terms.deliveries))}
    figures["Lurkers destroyed"] = int(is_won)
    if mode is Mode.TEAM:
        figures["empires toast"] = len(toast(state, menace))
        figures["out of time"] = int(not (is_won or have_conquered(state, menace)))
    return figures
