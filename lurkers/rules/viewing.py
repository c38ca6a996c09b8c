"""What a seat, a spectator and a replay are shown of the state."""

from lurkers.rules.model.state import State
from lurkers.rules.model.view import Star, View


def public_view(state: State) -> View:
    return View(
        options=state.options,
        turn=state.turn,
        chart={each.id: Star(each.id, each.name, each.x, each.y) for each in state.planets.values()},
        numbers={race: empire.number for race, empire in state.empires.items()},
        scores=state.scores,
        ending=state.ending,
        tidings=None,
    )


def view_for(state: State, seat: str) -> View:
    view = public_view(state)
    view.empire = state.empires[seat]
    view.planets = {each.id: each for each in state.planets.values() if each.owner == seat}
    view.ships = {each.id: each for each in state.ships.values() if each.owner == seat}
    view.fields = {each.id: each for each in state.fields.values() if each.owner == seat}
    view.rallies = {race: each.rally for race, each in state.empires.items() if each.rally and race != seat}
    return view
