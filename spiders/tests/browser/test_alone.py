"""One player against the computer, in Chromium, on a real server."""

import msgspec
from playwright.sync_api import expect

from spiders.rules.board import Board
from spiders.rules.paths import journey
from spiders.rules.scenery import scenery_of
from spiders.rules.state import Options, State
from spiders.tests.cast import STOCK
from testing.browser import PHONE

REACH = "#map .mark-room.reach"
ALL_ROUTES = """async ([scenery, view]) => {
    const [{ Lore }, { route }] = await Promise.all(
        ["lore", "map/routes"].map((name) => import(`/static/spiders/${name}.js`)));
    const rooms = scenery.spaces.map(({ number }) => number);
    const lore = new Lore(scenery);
    const others = (from) => rooms.filter((to) => to !== from);
    return rooms.flatMap((from) => others(from).map((to) => route(lore, view, from, to)));
}"""


def test_a_game_to_its_end_by_keyboard_and_then_its_replay(new_sitter):
    """After one advised turn the people stand and fight, which is the quickest way to an ending."""
    ann = new_sitter("Ann")
    ann.begin(level="4")
    ann.await_turn()
    assert ann.page.evaluate("document.documentElement.scrollHeight") == 800
    ann.press("h", "e")
    assert ann.count("#map .carried")
    while not ann.is_over:
        if ann.phase == "person-attack":
            ann.press("n")
            expect(ann.page.locator("#card .target").first).to_contain_text("%")
            ann.press("s")
        ann.end_phase()
        ann.await_turn()
    ann.player.can_use_page()
    verdict, last_board = ann.page.inner_text("#verdict"), ann.board()
    survivors = (bool(ann.count("#map .person")), bool(ann.count("#map [data-who]:not(.person)")))
    assert verdict == {(True, False): "Victory", (False, True): "Defeat", (True, True): "A draw"}[survivors]

    ann.player.press_to_leave("v")
    step, seek = ann.page.locator("#step"), ann.page.locator("#seek")
    last = seek.get_attribute("max")
    ann.shows("#map .person", 31)
    first_board = ann.board()
    ann.press(".")
    expect(step).not_to_have_text(f"0 / {last}")
    ann.settle()
    assert ann.board() != first_board
    ann.press(",")
    expect(step).to_have_text(f"0 / {last}")
    ann.press("p")
    ann.page.wait_for_function("() => document.getElementById('seek').valueAsNumber > 4")
    seek.fill(last)
    ann.player.sees("The end" if verdict != "A draw" else verdict, within="#result")
    assert ann.board() == last_board


def test_moving_by_mouse_and_arrows_with_reasons_orders_and_undo(ann):
    start = ann.board()
    ann.press("Enter")
    ann.player.sees("Nobody has moved yet", within="#prompt")

    ann.click_person("green-knight")
    ann.press("d")
    ann.player.sees("nothing to drop", within="#declined")
    ann.click_room(ann.page.locator(REACH).first.get_attribute("data-at"))
    assert ann.board() != start
    ann.press("Escape", "u")
    assert ann.board() == start
    ann.press("n", "ArrowDown", "Enter")
    assert ann.board() != start
    ann.press("Escape", "u")
    assert ann.board() == start

    ann.post_the_knight()
    ann.player.sees("1 coming", within="#map")
    assert ann.page.get_attribute("#map .mark-arrow.order", "data-at").count(",") > 1
    ann.click_person("green-knight")
    ann.press("s")
    ann.shows("#map .token.ordered", 0)
    ann.press("w")
    expect(ann.page.get_by_role("row", name="Bonfire")).to_contain_text("1/2")
    ann.player.can_use_page()


def test_an_arrow_goes_the_way_that_the_rules_would_walk(ann):
    fires, full = [12, 47], [23, 36, 50]
    for castle in STOCK.castles:
        options = Options(castle=castle)
        board = Board(STOCK, State(options=options, fires=fires))
        floor = {room: int(room not in full) for room in board.plan.rooms}
        walked = [list(journey(board, floor, start, to)) for start in floor for to in floor if to != start]
        scenery = msgspec.json.decode(msgspec.json.encode(scenery_of(STOCK, options)))
        assert ann.page.evaluate(ALL_ROUTES, [scenery, {"fires": fires, "full": full}]) == walked


def test_a_reload_and_a_crash_in_mid_turn_lose_nothing(scratch_realm, server, ann):
    ann.post_the_knight()
    board = ann.board()
    ann.page.reload()
    ann.await_turn()
    assert ann.board() == board

    server.kill()
    server.wait()
    ann.page.keyboard.press("u")  # while there is nobody to hear it
    scratch_realm.serve()
    ann.shows("#map .token.ordered", 0)
    ann.shows("#map .token.fire", 1)
    ann.settle()
    ann.click_person("green-knight")
    ann.click_room(64)
    ann.page.reload()
    ann.await_turn()
    assert ann.board() == board


def test_a_turn_by_touch_on_a_phone(new_sitter):
    bea = new_sitter("Bea", PHONE)
    bea.begin()
    bea.await_turn()
    page = bea.page

    def tap(name):
        page.get_by_role("button", name=name).first.tap()
        bea.settle()

    start = bea.board()
    tap("Green Knight")
    for _ in range(3):
        tap("Zoom out")
    room = page.locator(REACH).first.bounding_box()
    page.touchscreen.tap(room["x"] + room["width"] / 2, room["y"] + 1)
    bea.settle()
    assert bea.board() != start
    bea.player.can_use_page()

    page.locator("#log").scroll_into_view_if_needed()
    expect(page.locator("#done")).to_be_in_viewport(ratio=1)
    while page.get_attribute("#spiders", "data-turn") == "2":
        if bea.phase == "person-attack":
            tap("Suggest")
        tap("Done")
        bea.await_turn()
    bea.player.can_use_page()
