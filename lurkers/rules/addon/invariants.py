"""What is true of the Lurkers between turns."""

from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.menace import LURKER, Menace
from lurkers.rules.model.state import Mode, State


def lurker_claims(content: LurkersContent, state: State, menace: Menace) -> dict[str, bool]:
    fleets, mode = menace.fleets, state.options.mode
    mustered = sorted((number, fleet.at.x, fleet.at.y) for fleet in fleets for number in fleet.ships)
    theirs = [(ship.id, ship.x, ship.y) for ship in state.ships.values() if ship.owner == LURKER]
    dealings = [each for each in (menace.offer, menace.terms, menace.wrath) if each]
    return {
        "have an empire and a mode": LURKER in state.empires and mode is not Mode.NONE,
        "build known hulls": content.warships.keys() >= set(menace.settings.hulls),
        "keep each ship with one fleet": mustered == theirs,
        "have fleets below the size that splits": all(
            0 < len(each.ships) < menace.settings.split_at for each in fleets
        ),
        "let nobody else own their ships": all(
            each.owner == LURKER for each in state.ships.values() if each.is_elusive
        ),
        "hold no planet": all(planet.owner != LURKER for planet in state.planets.values()),
        "deal with one empire at most, and only to ally": len(dealings) <= (mode is Mode.ALLY),
        "be happy enough to keep their ally": not menace.terms or menace.happiness > 0,
        "mean only planets that exist": _planets_meant(menace) <= {None, *state.planets},
        "mean only empires that exist": _empires_meant(menace) <= {None, *state.empires},
    }


def _planets_meant(menace: Menace) -> set[int | None]:
    terms = menace.terms
    named = {each.planet for each in (menace.offer, terms, terms.errand if terms else None) if each}
    return {number for fleet in menace.fleets for number in (fleet.target, fleet.post)} | named


def _empires_meant(menace: Menace) -> set[str | None]:
    offer, terms, wrath = menace.offer, menace.terms, menace.wrath
    partners = {offer.to if offer else None, terms.ally if terms else None, wrath.victim if wrath else None}
    return {menace.victim, *(fleet.victim for fleet in menace.fleets), *partners}
