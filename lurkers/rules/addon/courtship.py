"""How the Lurkers find an ally, turn on it and leave."""

from lurkers.rules.addon.fleets import appear
from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.mood import first_happiness
from lurkers.rules.addon.voice import say
from lurkers.rules.battle.aggression import UNSET
from lurkers.rules.formulas.wording import in_words
from lurkers.rules.model.empire import Empire
from lurkers.rules.model.menace import LURKER, Code, Offer, Terms, Wrath
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.space import is_within
from lurkers.rules.model.voice import Cue

OFFER_TURNS = 2


def make_offer(horde: Horde) -> None:
    """There is a truce with that empire while it thinks."""
    menace = horde.menace
    viable = {each.race: sites for each in horde.galaxy.powers if (sites := _sites(horde, each))}
    if not viable:
        return
    race = _next_to_ask(horde, list(viable))
    planet = horde.dice.pick(viable[race])
    menace.offer = Offer(race, planet.id, horde.turn + OFFER_TURNS)
    appear(horde, planet)
    _set_peace(horde, race, True)
    horde.galaxy.tally("offers made")
    say(horde, race, Cue.OFFER, planet, goods=in_words(horde.settings.delivery), due=menace.offer.due)


def _sites(horde: Horde, empire: Empire) -> list[Planet]:
    """The homeworld only if there is no other, since every delivery would empty it."""
    colonies, home = horde.colonies(empire.race), horde.planets.get(empire.homeworld or 0)
    if not home or len(colonies) < horde.settings.offer_planets:
        return []
    near = [planet for planet in colonies if is_within(horde.settings.offer_range, home, planet)]
    return [planet for planet in near if planet is not home] or near


def _next_to_ask(horde: Horde, viable: list[str]) -> str:
    """Nobody twice before all have been asked, nor twice running if there is another."""
    menace = horde.menace
    if not (fresh := [race for race in viable if race not in menace.asked]):
        fresh = [race for race in viable if race != menace.asked[-1]] or viable
        menace.asked = []
    menace.asked.append(race := horde.dice.pick(fresh))
    return race


def hear_answer(horde: Horde, offer: Offer) -> None:
    planet, settings = horde.planets[offer.planet], horde.settings
    if planet.owner != offer.to or planet.code != Code.ACCEPT:
        return
    terms = Terms(
        ally=offer.to,
        planet=planet.id,
        since=horde.turn,
        delivery=settings.delivery,
        due=horde.turn + settings.delivery_turns,
        extras_left=settings.extra_ships,
        growth_goal=growth_goal(horde, offer.to),
        growth_due=horde.turn + settings.growth_turns,
    )
    planet.code = UNSET
    horde.menace.offer, horde.menace.terms, horde.menace.happiness = None, terms, first_happiness(horde)
    horde.galaxy.tally("alliances made")
    say(horde, offer.to, Cue.ACCEPTED, planet, goods=in_words(terms.delivery), due=terms.due)


def growth_goal(horde: Horde, race: str) -> int:
    return min(len(horde.planets), len(horde.colonies(race)) + horde.settings.growth_planets)


def betray(horde: Horde, terms: Terms) -> None:
    menace = horde.menace
    menace.terms, menace.wrath = None, Wrath(terms.ally, horde.turn + horde.settings.wrath_turns)
    for fleet in menace.fleets:
        fleet.target = fleet.post = None
    _set_peace(horde, terms.ally, False)
    horde.galaxy.tally("alliances broken")
    say(horde, terms.ally, Cue.BETRAYAL)


def depart(horde: Horde, race: str, cue: Cue) -> None:
    menace, state = horde.menace, horde.galaxy.state
    for fleet in menace.fleets:
        for number in fleet.ships:
            del state.ships[number]
    seen = state.empires[race].ships_seen
    state.empires[race].ships_seen = {number: each for number, each in seen.items() if each.owner != LURKER}
    menace.fleets, menace.offer, menace.wrath = [], None, None
    _set_peace(horde, race, False)
    say(horde, race, cue)


def _set_peace(horde: Horde, race: str, is_peace: bool) -> None:
    empires = horde.galaxy.state.empires
    empires[race].set_trust(LURKER, is_peace)
    empires[LURKER].set_trust(race, is_peace)
