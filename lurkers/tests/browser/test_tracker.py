"""Dealing with the Lurkers through the tracker's buttons, and choosing their settings."""

from playwright.sync_api import expect

from lurkers.rules.model.goods import Goods
from lurkers.rules.model.state import Mode
from lurkers.tests.browser.staging import THEM, US, home_of, opening, seat_at, settle_colonies
from lurkers.tests.cast import STOCK_ENGINE
from portal.kit.dice import Dice
from testing.browser import PHONE

NOTHING = ("tri", "dur", "mol", "supplies", "clans")


def courtship():
    """They have just asked for our colony Altar, and want 30 kt of tritanium a turn. That much lies there."""
    details = {f"delivery_{good}": 0 for good in NOTHING} | {
        "arrival": 2,
        "offer_planets": 2,
        "offer_range": 1000,
        "delivery_tri": 30,
        "delivery_turns": 1,
        "mission_chance": 100,
        "least_planets": 0,
        "ships": 4,
        "split_at": 4,
    }
    state = opening(mode=Mode.ALLY, details=details)
    [altar] = settle_colonies(state, US, Altar=500)
    altar.temp, altar.goods.tri = 50, 30
    home_of(state, THEM).name = "Rival"
    STOCK_ENGINE.resolve(state, Dice.seeded(0))
    return state, altar


def test_an_ally_accepts_delivers_and_gets_a_spy_report(scratch_realm, new_player):
    state, altar = courtship()
    rival = home_of(state, THEM)
    [ann] = seat_at(scratch_realm, state, new_player())
    sees = ann.player.sees

    sees("They ask for Altar", "#tracker")
    ann.click("#tracker [data-code=ACC]")
    ann.end_turn()
    sees("Your allies since turn 2.", "#tracker")

    ann.click("#ask-spy")
    ann.find("Rival")
    ann.click("#confirm-aim")
    sees(f"They will spy on Rival ({rival.id:03}).", "#tracker")
    sees("30/30", "#tracker")
    ann.player.can_use_page()
    ann.end_turn()
    sees("1 made on time", "#tracker")
    sees("The Ombrics hold it with", "#tracker")
    view = ann.view()
    assert view["planets"][str(altar.id)]["goods"]["tri"] == 0
    assert view["empire"]["planets_seen"][str(rival.id)]["survey"]["has_base"]

    ann.click("#tracker [data-code=REQ]")
    ann.click("#tracker [data-code=CON]")
    ann.end_turn()
    sees("Mode: ally.", "#tracker")
    ann.click("#name-target")
    ann.find("Rival")
    ann.click("#confirm-aim")
    sees("They will attack Rival", "#tracker")
    home = home_of(state, US)
    ann.click("#ask-guard")
    ann.find(home.name)
    ann.click("#confirm-aim")
    codes = {each["id"]: each["code"] for each in ann.view()["planets"].values()}
    assert codes == {altar.id: f"{rival.id:03}", home.id: "DEF"}

    ann.click("#step-1")
    sees("Turn 4", "#calendar")  # of a match that was taken up in turn 2
    expect(ann.page.locator("#ask-spy")).to_be_disabled()


def test_two_players_build_the_station(scratch_realm, new_player):
    price = {f"station_{good}": 0 for good in (*NOTHING, "money")} | {"station_tri": 50}
    state = opening(mode=Mode.TEAM, details=price | {"station_races": 2, "arrival": 50})
    site = home_of(state, US)
    for seat, load in ((US, 30), (THEM, 20)):
        ship = next(each for each in state.ships.values() if each.owner == seat)
        ship.name, ship.x, ship.y, ship.goods = "Hod", site.x, site.y, Goods(fuel=10, tri=load)
    ann, bob = seat_at(scratch_realm, state, new_player(), new_player(PHONE))

    ann.click("#tracker-rally")
    ann.click_on({"x": site.x, "y": site.y})
    ann.click("#tracker li:has-text('Hod') [data-code=DEF]")
    ann.get_ready()
    bob.end_turn()

    bob.page.tap("#tab-tracker")
    bob.player.sees(f"Pledged at {site.name}", "#tracker")
    expect(bob.page.locator("#tracker .due .number")).to_have_text(["1/2", "30/50"])
    bob.page.tap("#tracker li:has-text('Hod') [data-code=DEF]")
    bob.player.can_use_page()
    ann.await_turn(2)
    ann.get_ready()
    bob.end_turn()

    for ruler in (ann, bob):
        ruler.player.sees(f"It stands at {site.name}, and shelters every colony within 200 ly.", "#tracker")
        [hod] = [ship for ship in ruler.view()["ships"].values() if ship["name"] == "Hod"]
        assert hod["goods"]["tri"] == 0


def test_fine_tuning_follows_the_mode_and_the_temper_and_reaches_the_game(new_ruler):
    ann = new_ruler(PHONE)
    page = ann.page
    page.goto("/lurkers/")
    page.select_option("[name=mode]", "none")
    expect(page.get_by_text("Fine tuning")).to_be_hidden()

    page.select_option("[name=mode]", "team")
    page.select_option("[name=preset]", "brutal")
    page.get_by_text("Fine tuning").tap()
    usual = int(page.get_attribute("#tune-ships", "placeholder"))
    page.select_option("[name=preset]", "gentle")
    assert int(page.get_attribute("#tune-ships", "placeholder")) < usual
    expect(page.locator("#tune-delivery_turns")).to_be_hidden()
    expect(page.locator("#tune-catapult_ships")).to_be_hidden()  # among abilities that do show
    page.fill("#tune-station_tri", "777")
    page.get_by_role("button", name="Begin").tap()

    ann.await_turn(1)
    ann.player.sees("0/777", "#tracker")
