"""Hand-made galaxies, with plain races and round-numbered hulls, so that tuning seeds/ changes no rules test.

`CONTENT` is the stock content with these added. Red, blue and green have no traits, and there is a race named
after each trait. All of them can build every hull of the cast.

    state = state_of(planet(1, owner="red", clans=100), ship(1, hull="cruiser", fuel=50))
    give(state, SetCourse(1, warp=9))
    movement.move_ships(galaxy_of(state))
"""

from pathlib import Path

import pytest
from msgspec.structs import replace

from lurkers.rules.engine import LurkersEngine
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.domain import Domain
from lurkers.rules.model.empire import Empire, Score
from lurkers.rules.model.entries import Ability, Hull, Race, Role, Trait
from lurkers.rules.model.goods import Good, Goods
from lurkers.rules.model.planet import Base, Natives, Planet, Species, Tech
from lurkers.rules.model.ship import Design, Minefield, Ship
from lurkers.rules.model.state import Mode, Options, State
from portal.kit.content import load_content
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal

SEEDS = Path(__file__).parents[2] / "seeds" / "lurkers"
STOCK = load_content(LurkersContent, SEEDS)


def _hull(name, role, **fields):
    usual = {"tech": 1, "mass": 100, "crew": 100, "engines": 2, "tank": 500, "cargo": 200}
    price = Goods(money=100, tri=40, dur=20, mol=8)
    return Hull(name=name.title(), role=role, blurb="", price=price, **usual | fields)


HULLS = {
    "freighter": _hull("freighter", Role.FREIGHTER, cargo=1000),
    "scout": _hull("scout", Role.SCOUT, mass=50, engines=1, tank=200, cargo=50, beams=2),
    "cruiser": _hull("cruiser", Role.CRUISER, tech=5, mass=200, crew=400, beams=4, tubes=4),
    "battleship": _hull("battleship", Role.BATTLESHIP, tech=10, mass=500, crew=1000, beams=10, tubes=10),
    "carrier": _hull("carrier", Role.CARRIER, tech=6, mass=300, crew=500, beams=4, bays=5),
} | {
    str(ability): _hull(ability, Role.CRUISER, beams=4, tubes=2, abilities=(ability,)) for ability in Ability
}


def _race(name, *traits):
    return Race(name=f"{name.title()}s", adjective=name.title(), blurb="", traits=traits, hulls=tuple(HULLS))


RACES = {name: _race(name) for name in ("red", "blue", "green")} | {
    str(trait): _race(trait, trait) for trait in Trait
}
CONTENT = replace(STOCK, races=STOCK.races | RACES, hulls=STOCK.hulls | HULLS)
ENGINE = LurkersEngine(CONTENT)
STOCK_ENGINE = LurkersEngine(STOCK)


def _goods_among(fields):
    return Goods(**{str(good): fields.pop(good) for good in Good if good in fields})


def planet(number=1, x=None, y=2000, **fields):
    """Planet 1 is at (2000, 2000), and each next one 50 ly east. Goods are keywords, as in `clans=100`."""
    usual = {
        "name": f"Planet {number}",
        "temp": 50,
        "ground": Goods(1000, 1000, 1000, 1000),
        "density": Goods(50, 50, 50, 50),
        "goods": _goods_among(fields),
    }
    return Planet(id=number, x=1950 + 50 * number if x is None else x, y=y, **usual | fields)


def colony(number=1, owner="red", clans=100, **fields):
    return planet(number, owner=owner, clans=clans, **fields)


def base(hulls=1, engines=1, beams=1, tubes=1, **fields):
    return Base(**{"tech": dict(zip(Tech, (hulls, engines, beams, tubes), strict=True))} | fields)


def natives(species=Species.HUMANOID, clans=10_000, government=5, **fields):
    return Natives(species=Species(species), clans=clans, government=government, **fields)


def design(hull="freighter", engine=9, **fields):
    """Every mount is filled with type 1, unless the keywords say otherwise."""
    beams, tubes = (
        fields.get("beams", CONTENT.hulls[hull].beams),
        fields.get("tubes", CONTENT.hulls[hull].tubes),
    )
    usual = {"beams": beams, "beam_type": min(1, beams), "tubes": tubes, "torp_type": min(1, tubes)}
    return Design(hull, engine, **usual | fields)


def ship(number=1, owner="red", x=2000, y=2000, at=None, **fields):
    """At planet 1 with 100 fuel. Goods and the parts of its design are keywords, as in `hull="scout"`."""
    built = design(**{name: fields.pop(name) for name in Design.__struct_fields__ if name in fields})
    fields = {"fuel": 100, "name": f"Ship {number}", "design": built} | fields
    usual = {"crew": CONTENT.hulls[fields["design"].hull].crew, "goods": _goods_among(fields)}
    return Ship(id=number, owner=owner, x=at.x if at else x, y=at.y if at else y, **usual | fields)


def minefield(number=1, owner="red", x=2000, y=2000, units=400, is_web=False):
    return Minefield(id=number, owner=owner, x=x, y=y, units=units, is_web=is_web)


def state_of(*things, empires=("red", "blue"), allies=(), turn=1, **options):
    """Of these planets, ships and fields. Any other owner among them gets an empire too."""
    planets, ships, fields = (
        {each.id: each for each in sorted(things, key=lambda each: each.id) if isinstance(each, kind)}
        for kind in (Planet, Ship, Minefield)
    )
    races = dict.fromkeys([*empires, *allies, *(each.owner for each in things if each.owner)])
    state = State(
        options=Options(**{"mode": Mode.NONE, "share": 0, "turns": 60} | options),
        turn=turn,
        empires={race: Empire(race=race, number=number) for number, race in enumerate(races, 1)},
        planets=planets,
        ships=ships,
        fields=fields,
        last_ship=max(ships, default=0),
        last_field=max(fields, default=0),
        scores=[{race: Score(0, 0, 0, 0, 0) for race in races if CONTENT.races[race].is_playable}],
    )
    for race in allies:
        others = [other for other in allies if other != race]
        state.empires[race].trusts, state.empires[race].trusted_by = others, list(others)
    return state


def galaxy_of(*things, dice=None, **keywords):
    """Of a state, or of whatever `state_of` takes."""
    state = things[0] if things and isinstance(things[0], State) else state_of(*things, **keywords)
    return Galaxy(CONTENT, state, dice or Dice.seeded(0))


def domain_of(state, seat="red"):
    return Domain.in_state(CONTENT, state, seat)


def view_of(state, seat="red"):
    return ENGINE.view(state, seat)


def give(state, *orders, seat="red"):
    for order in orders:
        ENGINE.apply(state, seat, order, Dice.seeded(0))


def refusal(state, order, seat="red"):
    """The sentence with which the order is refused, having changed nothing."""
    before = ENGINE.store(state)
    with pytest.raises(Refusal) as refused:
        give(state, order, seat=seat)
    assert ENGINE.store(state) == before
    return str(refused.value)


def told(state, seat="red"):
    return [report.words for report in state.empires[seat].reports]
