"""What a seat, or a spectator, may know of the Lurkers."""

from lurkers.rules.addon.station import races_needed
from lurkers.rules.addon.victory import are_destroyed, toast
from lurkers.rules.model.menace import Cause, Menace, Tidings
from lurkers.rules.model.state import Mode, State


def tidings_for(state: State, seat: str | None) -> Tidings | None:
    if not (menace := state.menace):
        return None
    terms = menace.terms if menace.terms and menace.terms.ally == seat else None
    return Tidings(
        settings=menace.settings,
        have_come=menace.have_come,
        are_destroyed=are_destroyed(state, menace),
        messages=menace.messages.get(seat or "", []),
        strikes=menace.strikes.get(seat or "", []),
        cause=_cause(state, menace) if state.options.mode is Mode.TEAM else None,
        offer=menace.offer if menace.offer and menace.offer.to == seat else None,
        terms=terms,
        fleets=len(menace.fleets) if terms else 0,
        is_punished=menace.wrath is not None and menace.wrath.victim == seat,
    )


def _cause(state: State, menace: Menace) -> Cause:
    return Cause(
        toast=toast(state, menace),
        station=menace.station,
        races=races_needed(state, menace.settings),
        price=menace.settings.station_price,
        pledges=tuple(menace.pledges),
    )
