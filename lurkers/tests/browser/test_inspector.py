"""Each of the inspector's controls, a reload, and the screen once the game is over."""

from playwright.sync_api import expect

from lurkers.rules.model.goods import Goods
from lurkers.rules.model.planet import Tech
from lurkers.rules.model.ship import Design
from lurkers.rules.model.state import Mode
from lurkers.tests.browser.staging import home_of, opening, seat_at


def well_stocked():
    """The first empire's second ship is a warship with tubes."""
    state = opening(mode=Mode.NONE)
    home = home_of(state, next(iter(state.empires)))
    home.goods = Goods(fuel=1000, tri=1000, dur=1000, mol=1000, supplies=1000, clans=30_000, money=5000)
    home.factories, home.base.tech = 100, dict.fromkeys(Tech, 1)
    state.ships[2].design, state.ships[2].name = Design("terrier", 9, 1, 1, 1, 1), "Fang"
    state.ships[2].crew = 1
    return state, home


def order_the_planet(ann):
    ann.enter("#buy-factories", "lots")
    ann.player.sees("That is not an amount.", "#declined")
    ann.enter("#buy-factories", "110")
    ann.page.dblclick("#buy-factories-more")
    expect(ann.page.locator("#buy-factories")).to_have_value("112")
    ann.click("#buy-mines-less")
    ann.player.sees("Only what was bought this turn", "#declined")
    ann.enter("#tax-colonists", "90")
    ann.player.sees("The colonists will riot.", ".cautions")
    ann.page.fill("#sell", "0.1k")
    ann.click("#code-NUK")  # leaving a field saves it, and loses no click
    ann.press("2")
    ann.click("#buy-hull-tech-more")
    ann.enter("#torpedoes-1", "4")
    ann.choose("#duty", "refuel")
    ann.choose("#dock", "repair 2")


def order_the_ship(ann, home, foe):
    ann.find("Fang")
    ann.enter("#cargo-ammo", "10")
    ann.choose("#partner", "ship-1")
    ann.enter("#cargo-fuel", "160")
    ann.click("#plot")
    for north in (30, 60):
        ann.page.keyboard.down("Alt")  # which keeps a point from snapping to a planet
        ann.click_on({"x": home.x, "y": home.y - north})
        ann.page.keyboard.up("Alt")
    ann.press("Escape", ",", "2")
    ann.choose("#mission", "lay-mines")
    ann.choose("#enemy", foe)
    ann.click("#code-mdh")
    ann.enter("#ship-name", "<b>Tooth</b>")


def test_every_kind_of_order_survives_a_reload_and_can_still_be_undone(scratch_realm, new_player):
    state, home = well_stocked()
    foe = list(state.empires)[1]
    [ann] = seat_at(scratch_realm, state, new_player())
    order_the_planet(ann)
    order_the_ship(ann, home, foe)
    ann.player.can_use_page()

    ann.page.reload()
    ann.await_turn(1)

    expect(ann.page.locator("#buy-factories")).to_have_value("112")
    ann.player.sees("<b>Tooth</b>", "#here-ship-2")
    view = ann.view()
    planet, ship = view["planets"][str(home.id)], view["ships"]["2"]
    # 12 factories at 3, 100 supplies sold, hull tech 2 for 100, and 10 torpedoes at 1
    assert (planet["goods"]["money"], planet["goods"]["supplies"]) == (5000 - 36 + 100 - 100 - 10, 888)
    assert (planet["tax"], planet["code"], planet["base"]["duty"]) == (90, "NUK", "refuel")
    assert planet["base"]["service"] == {"ship": 2, "recycles": False}
    assert (ship["ammo"], ship["goods"]["fuel"], ship["warp"], len(ship["waypoints"])) == (10, 160, 8, 2)
    assert (ship["mission"], ship["enemy"], ship["code"]) == ("lay-mines", foe, "mdh")
    ann.press("u")
    ann.player.sees("Fang", "#here-ship-2")


def test_a_spectator_then_the_finished_game_and_its_replay(scratch_realm, new_player, new_ruler):
    state = opening(mode=Mode.NONE, turns=30)
    state.turn, state.scores = 30, state.scores * 30
    rival = home_of(state, list(state.empires)[1])
    [ann] = seat_at(scratch_realm, state, new_player())
    cat = new_ruler()
    cat.page.goto(ann.page.url)
    cat.await_turn(30)
    cat.find(rival.name)
    cat.player.sees("Nothing else is public", "#inspector")

    ann.end_turn()

    expect(ann.page.locator("#result")).to_be_visible()
    assert not ann.page.locator("#ready, #inspector .step:enabled, #inspector input:enabled").count()
    ann.player.can_use_page()
    ann.player.press_to_leave("v")
    ann.await_turn(30)
    ann.find(rival.name)
    ann.player.sees(f"Colonists{rival.goods.clans:,} clans", "#inspector")
    ann.player.can_use_page()
