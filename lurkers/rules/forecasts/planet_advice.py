"""What a planet's owner should look at before ending the turn."""

from collections.abc import Iterator

from lurkers.rules.formulas.growth import is_harsh
from lurkers.rules.formulas.happiness import CONTENTED, PAYS_FROM
from lurkers.rules.formulas.structures import most_to_build
from lurkers.rules.formulas.wording import listed
from lurkers.rules.host.colony import Season
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.orders import Item
from lurkers.rules.model.planet import Base, Governor, Planet, Tech
from lurkers.rules.model.ship import MOST_SHIPS
from lurkers.rules.model.view import View
from lurkers.rules.orders.offers import offer_of
from portal.kit.text import counted

ARM_BY_TURN = 6  # the first after the newcomer's guide, and well before a rival's battleship can come


def warnings_for(view: View, before: Planet, after: Planet, season: Season) -> Iterator[str]:
    if not after.goods.clans:
        lost = "the planet and its starbase" if before.base else "the planet"
        yield f"No colonists will be left, so {lost} will be lost."
    yield from _moods(before, after, season)
    if season.perished:
        cause = "The climate" if is_harsh(before.temp) else "Overcrowding"
        yield f"{cause} will kill {counted(season.perished, 'clan')}."
    if season.eaten:
        yield f"The natives will eat {counted(season.eaten, 'clan')}."
    if before.base:
        yield from _yard(view, before.base)


def weaknesses(content: LurkersContent, view: View, planet: Planet) -> Iterator[str]:
    """Of an empire's only starbase, if it is no stronger than a homeworld's begins, and could be."""
    base, first = planet.base, content.start.base
    if not base or view.turn < ARM_BY_TURN or base.defence > first.defence or base.fighters > first.fighters:
        return
    is_the_only = sum(bool(each.base) for each in view.planets.values()) == 1
    if is_the_only and any(offer_of(content, planet, item).most for item in (Item.DEFENCE, Item.FIGHTERS)):
        yield "One battleship could take your only starbase. Buy Defence and Fighters on its Starbase page."


def is_idle(content: LurkersContent, view: View, planet: Planet) -> bool:
    """Its base could start a ship, or nobody is seeing to a colony that could build or tax."""
    if (
        planet.base
        and not planet.base.keel
        and not _is_full(view)
        and _affords_a_hull(content, planet, planet.base)
    ):
        return True
    if planet.governor != Governor() or planet.bought:
        return False
    is_untaxed = not planet.tax and not (planet.natives and planet.natives.tax)
    return (is_untaxed and not planet.factories) or most_to_build(planet, Item.FACTORIES) > 0


def _moods(before: Planet, after: Planet, season: Season) -> Iterator[str]:
    if season.is_civil_war:
        yield "There will be civil war, which kills nearly a third of the people."
    elif season.rioters:
        yield f"The {listed(season.rioters)} will riot."
    for name, now, then in (("colonists", before, after), ("natives", before.natives, after.natives)):
        if not (now and then):
            continue
        if now.tax and (then.happiness < PAYS_FROM or not then.tax):
            yield f"The {name} will be too angry to pay tax."
        elif name not in season.rioters and then.happiness < min(CONTENTED, now.happiness):
            yield f"The {name}' happiness will fall to {then.happiness}, too low for them to grow."


def _yard(view: View, base: Base) -> Iterator[str]:
    if base.keel and _is_full(view):
        yield f"The cluster has its {MOST_SHIPS} ships, so the one on order must wait until another is lost."
    if base.service and base.service.recycles and (ship := view.ships.get(base.service.ship)):
        yield f"{ship.name} will be broken up."


def _is_full(view: View) -> bool:
    return sum(score.freighters + score.warships for score in view.scores[-1].values()) >= MOST_SHIPS


def _affords_a_hull(content: LurkersContent, planet: Planet, base: Base) -> bool:
    assert planet.owner
    hulls = (content.hulls[slug] for slug in content.races[planet.owner].hulls)
    return any(
        planet.goods.covers(hull.price + content.engine(1).price * hull.engines)
        for hull in hulls
        if hull.tech <= base.tech[Tech.HULLS]
    )
