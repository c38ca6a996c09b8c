"""What a seat, a spectator and a replay are shown of the state."""

from lurkers.rules.addon.tidings import tidings_for
from lurkers.rules.formulas.sight import charted, scanned, surveyed
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.state import State
from lurkers.rules.model.view import Panorama, Star, View


def public_view(state: State) -> View:
    return View(
        options=state.options,
        turn=state.turn,
        chart={each.id: Star(each.id, each.name, each.x, each.y) for each in state.planets.values()},
        numbers={race: empire.number for race, empire in state.empires.items()},
        scores=state.scores,
        ending=state.ending,
        tidings=tidings_for(state, None),
    )


def view_for(state: State, seat: str) -> View:
    view = public_view(state)
    view.empire, view.tidings = state.empires[seat], tidings_for(state, seat)
    view.planets = {each.id: each for each in state.planets.values() if each.owner == seat}
    view.ships = {each.id: each for each in state.ships.values() if each.owner == seat}
    view.fields = {each.id: each for each in state.fields.values() if each.owner == seat}
    view.rallies = {race: each.rally for race, each in state.empires.items() if each.rally and race != seat}
    return view


def whole_view(content: LurkersContent, state: State) -> View:
    view, turn = public_view(state), state.turn
    view.panorama = Panorama(
        {each.id: surveyed(each, turn) for each in state.planets.values()},
        {each.id: scanned(content, each, turn) for each in state.ships.values()},
        {each.id: charted(each, turn) for each in state.fields.values()},
    )
    return view
