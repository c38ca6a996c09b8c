"""An empire's first turns: by mouse and keys, and on a phone under the guide."""

import re

from playwright.sync_api import expect

from lurkers.rules.model.goods import Goods
from lurkers.rules.model.space import squared_distance
from lurkers.rules.model.state import Mode
from lurkers.tests.browser.staging import home_of, opening, seat_at
from testing.browser import PHONE


def mild_opening():
    """Every wild planet is fit to settle, and the nearest is 50 ly east of the first empire's home."""
    state = opening(mode=Mode.NONE)
    home = home_of(state, next(iter(state.empires)))
    wilds = [each for each in state.planets.values() if not each.owner]
    for each in wilds:
        each.temp, each.natives, each.goods = 50, None, Goods(tri=30)
    nearest = min(wilds, key=lambda each: squared_distance(home, each))
    nearest.x, nearest.y, nearest.name = home.x + 50, home.y, "Journey's End"
    return state, home, nearest


def test_colonising_a_planet_building_a_ship_and_setting_it_to_haul(scratch_realm, new_player):
    state, home, wild = mild_opening()
    [ann] = seat_at(scratch_realm, state, new_player())
    place = {"x": wild.x, "y": wild.y}

    ann.press("n", "l", "p")
    ann.click_on(place)
    ann.press("Escape")
    ann.player.sees("turn 2", "#inspector")
    ann.player.can_use_page()
    ann.press("Enter")
    ann.player.sees(f"{home.name}: No ship is on order.", "#checklist")
    ann.click(f"#checklist button:has-text('{home.name}')")
    ann.choose("#design-hull", "lighter")
    ann.click("#build-ship")
    ann.player.sees("On order: Lighter", "#on-order")
    ann.end_turn()

    ann.player.sees("3 ships", "#totals")
    ann.find("Lighter 1")
    ann.press("l")
    # A hold of 200 took 160 clans, 40 supplies and 160 MC, which is enough for two colonies.
    ann.player.sees("Landing this turn: 80 MC, 20 supplies, 80 clans.", "#inspector")
    ann.end_turn()

    ann.player.sees("2 planets", "#totals")
    ann.click_on(place)
    ann.press("g")
    built = max(map(int, ann.view()["ships"]))
    ann.find(f"Lighter {built}")
    ann.press("3", "h")
    ann.click_on(place)
    ann.player.sees("Unloads Tri, Dur, Mol, MC.", "#inspector")
    ann.end_turn()

    view = ann.view()
    assert view["planets"][str(wild.id)]["factories"] == 20  # one for each supply
    assert view["ship_forecasts"][str(built)]["orbit"] == wild.id
    ann.press("[")
    ann.await_turn(3)
    ann.press("[")
    ann.await_turn(2)
    ann.player.sees("1 planet", "#totals")
    ann.press("Enter")
    ann.await_turn(4)


def touch_the_planet_named(ruler, state, words):
    name = re.search(r"choose (.+?)(?: on the map|\.)", words)[1]
    [star] = [each for each in state.planets.values() if each.name == name]
    ruler.page.touchscreen.tap(*ruler.pixel_of({"x": star.x, "y": star.y}))
    ruler.settle()


def obey_the_guide(ruler, state):
    """Does what one lesson says, and gives its title."""
    page, coach = ruler.page, ruler.page.locator("#coach")
    title, words = coach.locator("strong").inner_text(), coach.locator("p").inner_text()
    if page.is_visible("#ready.coached"):
        ruler.end_turn()
    elif not page.is_visible("#coach-show"):
        ruler.touch("#coach-pass")
    else:
        ruler.touch("#coach-show")
        ruler.touch(".coached")
    if page.is_visible("#leave-errand"):
        touch_the_planet_named(ruler, state, words)
    if page.is_visible("#confirm-aim"):
        ruler.touch("#confirm-aim")
        ruler.touch("#leave-errand")
    return title


def test_a_newcomer_on_a_phone_is_guided_through_five_turns(scratch_realm, new_player):
    state, home, _ = mild_opening()
    [ann] = seat_at(scratch_realm, state, new_player(PHONE))

    lessons = []
    while "Over to you." not in lessons:
        lessons.append(obey_the_guide(ann, state))
        assert len(lessons) < 40, lessons

    view = ann.view()
    assert view["turn"] == 5
    assert len(view["planets"]) >= 3
    assert all(each["governor"]["factories"] for each in view["planets"].values() if not each["base"])
    assert any(ship["route"] for ship in view["ships"].values())
    base = view["planets"][str(home.id)]["base"]
    assert (base["defence"], base["fighters"]) == (200, 60)
    expect(ann.page.locator("#coach")).to_be_hidden()
    ann.player.can_use_page()
