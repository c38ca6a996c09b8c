"""Planets' standing orders, carried out once their owners' are final."""

from collections.abc import Collection

from lurkers.rules.formulas.structures import STRUCTURES, build, most_to_build, standing
from lurkers.rules.formulas.taxes import safe_colonist_tax, safe_native_tax
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.entries import Trait
from lurkers.rules.model.planet import Planet


def govern(galaxy: Galaxy) -> None:
    for planet in galaxy.colonies:
        planet.bought = {}
        govern_planet(planet, galaxy.traits(planet.owner))


def govern_planet(planet: Planet, traits: Collection[Trait]) -> None:
    """Building comes first, since new structures lower the tax that is safe."""
    for item in STRUCTURES:
        if (wanted := getattr(planet.governor, item) - standing(planet, item)) > 0:
            build(planet, item, min(wanted, most_to_build(planet, item)))
    if planet.governor.sets_tax:
        planet.tax = safe_colonist_tax(planet, traits)
        if planet.natives:
            planet.natives.tax = safe_native_tax(planet, planet.natives, traits)
