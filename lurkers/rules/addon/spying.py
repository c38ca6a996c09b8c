"""The Lurkers' reports on other empires' planets, as these stand when the turn ends."""

from collections.abc import Iterator

from msgspec.structs import replace

from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.mood import shift, sign_off
from lurkers.rules.addon.services import planet_named
from lurkers.rules.addon.voice import say
from lurkers.rules.formulas.sight import surveyed
from lurkers.rules.formulas.wording import in_words, listed
from lurkers.rules.model.menace import Terms
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.voice import Cue
from portal.kit.text import counted


def spy(horde: Horde, terms: Terms) -> None:
    if planet := planet_named(horde, terms, needs_enemy=False):
        horde.galaxy.state.empires[terms.ally].planets_seen[planet.id] = surveyed(planet, horde.turn + 1)
        horde.galaxy.tally("spy reports")
        shift(horde, -horde.settings.spy_cost)
        say(horde, terms.ally, Cue.SPY, planet, then=" ".join([*_findings(horde, planet), sign_off(horde)]))


def _findings(horde: Horde, planet: Planet) -> Iterator[str]:
    if planet.owner:
        name, clans = horde.galaxy.race(planet.owner).name, counted(planet.goods.clans, "clan")
        yield f"The {name} hold it with {clans}, under the code {planet.code}."
    else:
        yield "Nobody holds it."
    if natives := planet.natives:
        yield f"It has {counted(natives.clans, 'clan')} of {natives.species.title()} natives."
    works = (
        counted(planet.mines, "mine"),
        counted(planet.factories, "factory", "factories"),
        counted(planet.posts, "defence post"),
    )
    yield f"It is at {planet.temp}°, with {listed(works)}."
    if base := planet.base:
        yield f"Its starbase has a defence of {base.defence} and {counted(base.fighters, 'fighter')}."
    yield f"On the surface: {in_words(replace(planet.goods, clans=0)) or 'nothing'}."
    yield f"In the ground: {in_words(planet.ground) or 'nothing'}."
