"""What holds whatever is ordered, in galaxies that random play has filled with ships, mines and wars."""

from functools import cache

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lurkers.bots.haphazard import play_at_random
from lurkers.rules.formulas.outfit import FIGHTER_PRICE, price_of, torpedo_price
from lurkers.rules.formulas.starbases import BASE_PRICE, DEFENCE_PRICE, tech_price
from lurkers.rules.host import cargo, routes, shipyards, upkeep
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.orders import EmpireOrder
from lurkers.rules.model.state import Mode, Options
from lurkers.tests.cast import STOCK, STOCK_ENGINE
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal

quickly = settings(max_examples=25, derandomize=True, deadline=None)
turns, seeds = st.integers(0, 24), st.integers(0, 10**6)


@cache
def history():
    dice = Dice.seeded("history")
    state, stored = STOCK_ENGINE.setup(Options(empires=6, share=0, mode=Mode.NONE), dice), []
    for _ in range(25):
        stored.append(STOCK_ENGINE.store(state))
        STOCK_ENGINE.host(
            state, {seat: whims(state, seat, dice) for seat in STOCK_ENGINE.to_act(state)}, dice
        )
    return stored


def galaxy_in(turn):
    return STOCK_ENGINE.load(history()[turn], STOCK_ENGINE.state_version)


def whims(state, seat, dice):
    return play_at_random(STOCK, STOCK_ENGINE.view(state, seat), dice)


def refusal_of(state, seat, order):
    try:
        STOCK_ENGINE.apply(state, seat, order, Dice.seeded(0))
    except Refusal as refusal:
        return str(refusal)
    return None


def planet_worth(planet):
    structures = planet.mines + planet.factories + planet.posts
    worth = planet.goods + Goods(
        supplies=structures, money=4 * planet.mines + 3 * planet.factories + 10 * planet.posts
    )
    if base := planet.base:
        worth += DEFENCE_PRICE * base.defence + FIGHTER_PRICE * base.fighters
        worth += Goods(money=sum(tech_price(1, level) for level in base.tech.values()))
        worth = sum((torpedo_price(STOCK, kind) * count for kind, count in base.torpedoes.items()), worth)
        worth += price_of(STOCK, base.keel) if base.keel else Goods()
    return worth + BASE_PRICE * (planet.is_building_base or bool(base))


def ship_worth(ship):
    ammo = torpedo_price(STOCK, ship.design.torp_type) if ship.design.tubes else FIGHTER_PRICE
    waiting = (ship.drop or Goods()) + (ship.gift.goods if ship.gift else Goods())
    return price_of(STOCK, ship.design) + ship.goods + waiting + ammo * ship.ammo


def worth_of(state):
    """Everything at what it cost. A supply counts as the 1 MC that it sells for."""
    worth = sum([*map(planet_worth, state.planets.values()), *map(ship_worth, state.ships.values())], Goods())
    return worth + Goods(money=worth.supplies, supplies=-worth.supplies)


@quickly
@given(turns, seeds)
def test_transfers_and_building_neither_make_nor_lose_anything(turn, seed):
    state, dice = galaxy_in(turn), Dice.seeded(seed)
    before = worth_of(state)
    for seat in STOCK_ENGINE.to_act(state):
        for _ in range(4):
            for order in whims(state, seat, dice):
                refusal_of(state, seat, order)
        assert worth_of(state) == before
    for phase in (routes.serve_stops, cargo.exchange, shipyards.build_ships, upkeep.make_torpedoes):
        phase(Galaxy(STOCK, state, dice))
        assert worth_of(state) == before, phase
    assert list(STOCK_ENGINE.check(state)) == []


@quickly
@given(turns, seeds)
def test_orders_for_anothers_ships_and_planets_are_refused(turn, seed):
    state, dice = galaxy_in(turn), Dice.seeded(seed)
    owner, meddler, *_ = STOCK_ENGINE.to_act(state)
    orders = [order for order in whims(state, owner, dice) if not isinstance(order, EmpireOrder)]
    refusals = {refusal_of(state, meddler, order) for order in orders}
    assert refusals <= {"That is not one of your ships.", "That is not one of your planets."}
    assert STOCK_ENGINE.store(state) == history()[turn]


@quickly
@given(turns, seeds)
def test_no_view_forecast_or_refusal_rests_on_what_a_seat_cannot_see(turn, seed):
    true, false, dice = galaxy_in(turn), galaxy_in(turn), Dice.seeded(seed)
    seat = dice.pick(STOCK_ENGINE.to_act(true))
    STOCK_ENGINE.disguise(false, seat, dice)
    for order in whims(true, seat, dice):
        assert refusal_of(true, seat, order) == refusal_of(false, seat, order)
    shown = [
        msgspec.json.encode(STOCK_ENGINE.display(STOCK_ENGINE.view(each, seat))) for each in (true, false)
    ]
    assert shown[0] == shown[1]


@pytest.mark.parametrize("turn", range(4, 25, 4))
def test_reports_tell_of_no_foreign_ship_that_was_neither_met_nor_given(turn):
    state = galaxy_in(turn)
    for ship in state.ships.values():
        ship.name = f"<{ship.id}>"
    before = {ship.id: ship.owner for ship in state.ships.values()}
    STOCK_ENGINE.resolve(state, Dice.seeded(turn))
    for race, empire in state.empires.items():
        battles = [report.battle for report in empire.reports if report.battle]
        met = {side.name for battle in battles for side in (battle.left, battle.right)}
        met |= {ship.name for ship in state.ships.values() if ship.owner == race}
        strangers = {f"<{number}>" for number, owner in before.items() if owner != race} - met
        assert not [each.words for each in empire.reports if any(name in each.words for name in strangers)]
