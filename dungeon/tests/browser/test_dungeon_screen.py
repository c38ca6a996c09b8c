"""Dark Dungeon in Chromium, against a real server."""

import time

import pytest
from playwright.sync_api import expect

from dungeon.tests.browser import small_mine
from dungeon.tests.browser.crawler import Crawler
from testing.browser import DESKTOP, PHONE


@pytest.fixture
def begin(scratch_realm, new_player):
    def at_the_choice_of_hero(device=DESKTOP, **mine):
        small_mine.install(scratch_realm, **mine)
        scratch_realm.serve()
        return Crawler(new_player(device), "Ann")

    return at_the_choice_of_hero


def fail_a_search(ann):
    for _ in range(5):
        ann.choose("Walk to", "Tomb", "Search the tomb")
        if ann.phase == "roll":
            return
    pytest.fail("Five searches in a row succeeded.")


def test_a_quest_from_town_and_back_with_a_reload_during_a_reroll(begin):
    ann = begin()
    ann.choose("Choose Tess")
    ann.player.sees("Tess <b>Bold</b> comes to Crossroads Town.")
    ann.choose("Books", "Buy Second Look", "Back")
    ann.has(coins=15)
    ann.set_out()

    ann.press("ArrowRight", "ArrowUp")
    ann.has(moves="10/12")
    ann.choose("Undo")
    ann.has(moves="11/12")
    ann.point_at(".opening")
    ann.choose("Explore east", "Turned", "Lay it")
    ann.has(torch="2/4", goblins="1/8")

    ann.choose("Step foes", "End turn")
    assert ann.phase == "enemies"
    ann.choose("Continue")
    ann.point_at(".token.foe")
    expect(ann.button("Attack Goblin")).to_contain_text("100%")
    ann.player.can_use_page()
    assert ann.page.evaluate("document.documentElement.scrollHeight") == 800
    ann.choose("Attack Goblin")
    ann.player.sees("Goblin is slain.")

    fail_a_search(ann)
    before = [ann.page.inner_html(part) for part in ("#dice", "#deeds", "#vitals", "#papers")]
    ann.page.reload()
    ann.settle()
    assert [ann.page.inner_html(part) for part in ("#dice", "#deeds", "#vitals", "#papers")] == before
    expect(ann.button("Step foes")).to_have_attribute("aria-pressed", "true")
    expect(ann.button("Reroll with Second Look")).to_contain_text("17%")  # a 6, and Torch 2, to make 8
    ann.choose("Reroll with Second Look")
    ann.player.sees("Second Look×1", within=".talents")

    ann.choose("Leave", "Questmaster", "Hand in Errand 1")
    ann.player.sees("You gain 7 coins.", within="#log")
    ann.player.sees("1 of 6", within=".ladder")


def test_a_whole_campaign_by_keyboard_and_its_replay(begin):
    ann = begin()
    ann.choose("Choose Tess")
    for number in range(1, 7):
        ann.set_out(f"Errand {number}")
        ann.explore()
        ann.meet_the_goblin()
        ann.press("ArrowRight")  # into it, which attacks
        ann.choose("Leave", "Inn", "Rest at the inn", "Back", "Questmaster", f"Hand in Errand {number}")
        ann.press("Escape")
    ann.player.sees("6 expeditions", within=".triumph")
    ann.player.sees("earned the title of Hero at the first attempt", within="#result")

    ann.player.press_to_leave("v")
    ann.player.sees("Who goes down the mine?")
    ann.press("p")
    expect(ann.page.locator("#map .token.foe")).to_be_visible(timeout=20_000)
    expect(ann.page.locator("[data-do]")).to_have_count(0)


def test_an_expedition_by_touch_on_a_phone(begin):
    ann = begin(PHONE)
    ann.player.can_use_page()
    ann.choose("Choose Tess")
    ann.player.can_use_page()
    ann.choose("Books", "Buy Double")
    ann.player.can_use_page()
    ann.choose("Back")
    ann.set_out()
    ann.choose("Step east", "Walk to", "Opening east", "Explore east")
    ann.player.can_use_page()

    ann.choose("Lay it", "Cast Double", "Move your image", "Step west", "Move yourself", "End turn")
    assert (
        ann.page.locator(".token.image").bounding_box()["x"]
        < ann.page.locator(".token.hero").bounding_box()["x"]
    )
    ann.point_at(".token.foe")
    for part in (
        "[data-vital=life]",
        "[data-vital=goblins]",
        ".errand",
        "[data-do=attack]",
        "[data-do=end-turn]",
    ):
        expect(ann.page.locator(part)).to_be_in_viewport(ratio=1)
    ann.player.can_use_page()
    ann.point_at(".token.foe")
    ann.player.sees("done", within=".errand")
    ann.choose("Items")
    ann.player.can_use_page()


def test_a_death_an_epitaph_and_an_heir_who_gets_the_stash(begin):
    ann = begin(enemy_attack=9)
    ann.press("n")
    ann.player.type("Ned the Unready")
    ann.press("Enter")
    ann.choose("Choose Ned", "Stash", "Deposit", "Back")
    ann.set_out()
    ann.explore()
    ann.meet_the_goblin()
    ann.choose("Attack Goblin")
    ann.player.sees("Ned the Unready", within=".gravestone")
    ann.player.sees("Slain by Goblin", within=".gravestone")
    ann.player.can_use_page()

    ann.choose("An heir steps up")
    ann.player.sees("The heir inherits 4 coins.")
    ann.choose("Choose Tess", "Graves")
    ann.has(coins=20, stash=4)
    ann.player.sees("Ned the Unready", within=".churchyard")


def test_the_last_torch_is_warned_of_and_summons_a_boss(begin):
    ann = begin()
    ann.choose("Choose Tess")
    ann.set_out()
    for _ in range(2):
        ann.explore()
        ann.meet_the_goblin()
        ann.choose("Attack Goblin")
    ann.choose("Walk to", "Opening east", "Explore east")
    ann.player.sees("last torch", within=".doubt")
    ann.choose("Not yet")
    assert ann.phase == "turn"
    ann.choose("Explore east", "Yes", "Lay it")
    ann.has(torch="0/4")
    expect(ann.page.locator(".token.boss")).to_have_count(1)


def test_a_hunted_hero_makes_for_a_far_opening_and_is_shown_the_hunter_left_behind(begin):
    ann = begin(PHONE)
    ann.choose("Choose Tess")
    ann.set_out()
    ann.explore()
    ann.has(moves="2/12")
    ann.choose("Walk to", "10 west")
    ann.has(moves="0/12")

    ann.choose("End turn", "Walk to", "8 west")
    expect(ann.page.locator(".token.foe")).not_to_be_in_viewport()
    ann.point_at(".omen")
    expect(ann.page.locator(".token.foe")).to_be_in_viewport()
    expect(ann.page.locator(".omen")).to_have_count(0)
    ann.has(moves="4/12")


def test_a_campaign_is_exported_from_the_menu_and_imported_in_the_hall(begin, tmp_path):
    ann = begin()
    ann.choose("Choose Tess")
    ann.set_out()
    ann.explore()
    address, drawn = ann.page.url, ann.page.inner_html("#map .token.foe")
    ann.player.press_to_leave("m")
    with ann.page.expect_download() as download:
        ann.page.keyboard.press("e")
    download.value.save_as(tmp_path / "campaign.json")

    ann.page.goto("/dungeon/")
    ann.page.set_input_files("#file", tmp_path / "campaign.json")
    ann.player.press_to_leave("i")
    ann.has(torch="2/4", goblins="1/8")
    assert ann.page.url != address
    assert ann.page.inner_html("#map .token.foe") == drawn
    ann.meet_the_goblin()
    ann.choose("Attack Goblin")
    ann.player.sees("Goblin is slain.")


def test_a_click_or_a_key_during_an_animation_skips_it_and_still_counts(begin):
    ann = begin()
    ann.choose("Choose Tess")
    ann.set_out()
    ann.explore()
    ann.meet_the_goblin()
    ann.page.emulate_media(reduced_motion="no-preference")
    ann.page.clock.install()
    # No animation ends by itself. A longer leap could pass for silence, and the page would drop its socket.
    ann.page.clock.pause_at(time.time() + 20)
    busy = ann.page.locator("#match[aria-busy=true]:not([data-saving])")

    ann.page.keyboard.press("a")
    expect(busy).to_be_attached()
    ann.button("End turn").click(force=True)  # it is still drawn as blocked
    ann.player.sees("turn 3", within="#whereabouts")
    ann.page.keyboard.press("ArrowDown")
    expect(busy).to_be_attached()
    ann.page.keyboard.press("l")
    ann.player.sees("Crossroads Town", within="#whereabouts")
