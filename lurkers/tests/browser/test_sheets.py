"""Reports, battle replays, the simulator, lists, scores and diplomacy."""

from playwright.sync_api import expect

from lurkers.rules.model.goods import Goods
from lurkers.rules.model.ship import Design, Mission, Ship
from lurkers.rules.model.state import Mode
from lurkers.tests.browser.staging import THEM, US, home_of, opening, seat_at, settle_colonies
from testing.browser import PHONE


def siege():
    """Our Hammer, with 40 torpedoes, is about to attack their undefended Anvil."""
    state = opening(mode=Mode.NONE)
    [anvil] = settle_colonies(state, THEM, Anvil=50)
    number = state.last_ship = state.last_ship + 1
    design = Design("paladin", 9, beam_type=9, beams=4, torp_type=9, tubes=4)
    orders = {"mission": Mission.KILL, "goods": Goods(fuel=50), "ammo": 40, "crew": 200}
    state.ships[number] = Ship(
        id=number, name="Hammer", owner=US, design=design, x=anvil.x, y=anvil.y, **orders
    )
    return state


def test_a_turn_begins_with_its_reports_which_lead_to_the_map_and_to_a_replay(scratch_realm, new_player):
    [ann] = seat_at(scratch_realm, siege(), new_player())
    page, sees = ann.page, ann.player.sees

    ann.end_turn()

    ann.click(".reports button:has-text('has taken the Ombric planet Anvil')")
    sees("Hammer", "#side")
    ann.click(".reports button:has-text('Watch the battle')")
    sees("Anvil falls.", "#battle-verdict")  # with reduced motion, it opens at its end
    damage = page.locator("#battle .right-side progress[aria-label=Damage]")
    expect(damage).to_have_js_property("value", 151)  # the Ombrics are hardy
    page.fill("#battle-seek", "0")
    expect(damage).to_have_js_property("value", 0)
    expect(page.locator("#battle-verdict")).to_be_empty()
    ann.click("#close-battle")

    page.emulate_media(reduced_motion="no-preference")
    ann.click(".reports button:has-text('Watch the battle')")
    sees("Pause", "#battle")
    ann.press("p")
    sees("Play", "#battle")
    page.select_option("#battle-speed", "4")
    ann.click("#battle-play")
    sees("Anvil falls.", "#battle-verdict")
    ann.press("Escape", "[")
    sees("Nothing to report in turn 1.", "#sheet")


def test_the_simulator_gives_odds_and_plays_a_sample_battle_on_a_phone(scratch_realm, new_player):
    [ann] = seat_at(scratch_realm, siege(), new_player(PHONE))
    page, sees = ann.page, ann.player.sees
    page.tap("#tab-reports")
    page.tap("#open-simulator")

    page.select_option("#left-copy", label="Hammer")
    page.select_option("#right-hull", label="Dory")
    expect(page.locator("#left-ammo")).to_have_value("40")
    expect(page.locator("#right-beams")).to_be_hidden()
    page.tap("#fight")

    sees("100%", "#odds")
    sees("The Dory is destroyed.", "#odds")
    ann.player.can_use_page()
    page.tap("#odds button")
    sees("The Dory is destroyed.", "#battle-verdict")
    ann.player.can_use_page()
    page.tap("#close-battle")
    page.fill("#left-crew", "1")
    expect(page.locator("#odds")).to_be_empty()


def test_lists_sort_and_filter_and_govern_many_planets_at_once(scratch_realm, new_player):
    state = opening(mode=Mode.NONE)
    home_of(state, US).name = "Home"
    alder, birch, cedar = settle_colonies(state, US, Alder=90, Birch=1000, Cedar=200)
    [ann] = seat_at(scratch_realm, state, new_player())
    page, names = ann.page, ann.page.locator(".list-rows tbody button")

    ann.press("i")
    expect(names).to_have_text(["Alder", "Birch", "Cedar", "Home"])
    ann.click("thead button:text-is('Clans')")
    expect(names).to_have_text(["Home", "Birch", "Cedar", "Alder"])
    ann.click("thead button:text-is('Clans')")
    expect(names).to_have_text(["Alder", "Cedar", "Birch", "Home"])

    ann.click("#bulk-tax")
    page.check(f"#tick-{alder.id}")
    page.check(f"#tick-{cedar.id}")
    page.fill("#bulk-factories", "40")
    ann.press("Enter")
    planets = ann.view()["planets"]
    governors = [planets[str(each.id)]["governor"] for each in (alder, birch, cedar)]
    assert [(each["sets_tax"], each["factories"]) for each in governors] == [
        (True, 40),
        (True, 0),
        (True, 40),
    ]
    ann.player.can_use_page()

    page.fill("#list-filter", "birch")
    expect(names).to_have_text(["Birch"])
    names.click()
    ann.player.sees("Birch", "#side")
    ann.click("#list-bases")
    expect(names).to_have_text(["Home"])
    ann.click("#list-ships")
    expect(names).to_have_count(sum(ship.owner == US for ship in state.ships.values()))


def test_two_players_ally_write_and_compare_scores(scratch_realm, new_player):
    ann, bob = seat_at(scratch_realm, opening(mode=Mode.NONE), new_player(), new_player(PHONE))
    ann.press("d")
    ann.click(f"#trust-{THEM}")
    ann.page.fill("#letter-text", "Surrender.")
    ann.click("#send-letter")
    ann.player.sees("Tick the empires", "#declined")
    ann.page.check(".diplomacy [type=checkbox]")
    ann.click("#send-letter")
    ann.click("#unsend-0")
    ann.page.fill("#letter-text", "<b>Peace?</b>")
    ann.click("#send-letter")
    ann.get_ready()
    bob.end_turn()

    bob.player.sees("The Aurelines offer you an alliance.", "#sheet")
    bob.page.tap(".reports button:text-is('Answer')")
    expect(bob.page.locator(".letters p")).to_have_text(["<b>Peace?</b>"])
    bob.page.tap(f"#trust-{US}")
    bob.player.sees("Allied", ".relations")
    bob.player.can_use_page()

    ann.await_turn(2)
    ann.click("#tab-scores")
    ann.click("#measure-planets")
    expect(ann.page.get_by_role("img", name="Planets of each empire, up to turn 2")).to_be_visible()
    expect(ann.page.locator(".standings tbody td:nth-of-type(2)")).to_have_text(["1", "1"])
