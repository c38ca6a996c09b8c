"""A player at the Lurkers screen, who uses only its keys and buttons."""

import json

from playwright.sync_api import expect

PATIENCE = 30_000
_IS_CALM = "() => !document.querySelector('[data-saving], [aria-busy=true]')"
_HANDED = """async () => {
    const page = new DOMParser().parseFromString(await (await fetch(location)).text(), "text/html");
    return page.getElementById("handed").textContent;
}"""
_PIXEL = """(map, {x, y}) => {
    const at = new DOMPoint(x, y).matrixTransform(map.getScreenCTM());
    return [at.x, at.y];
}"""


class Ruler:
    def __init__(self, player):
        self.player = player
        self.page = player.page

    def view(self):
        """As the server has it, with the orders given so far."""
        self.settle()
        return json.loads(self.page.evaluate(_HANDED))["moment"]["view"]

    @property
    def turn(self):
        return int(self.page.get_attribute("#map", "data-turn"))

    def await_turn(self, turn):
        expect(self.page.locator("#map")).to_have_attribute("data-turn", str(turn), timeout=PATIENCE)
        self.settle()

    def settle(self):
        self.page.wait_for_function(_IS_CALM, polling=10)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def click(self, selector):
        self.page.locator(selector).first.click()
        self.settle()

    def enter(self, selector, text):
        self.page.fill(selector, text)
        self.press("Enter")

    def choose(self, selector, value):
        self.page.select_option(selector, value)
        self.settle()

    def touch(self, selector):
        self.page.locator(selector).first.tap()
        self.settle()

    def find(self, name):
        """Selects a planet or a ship through the map's search, or aims at it if the map is asking."""
        self.enter("#search", name)

    def pixel_of(self, place):
        """`place` has `x` and `y` in light-years, and is in sight."""
        return self.page.eval_on_selector("#map", _PIXEL, place)

    def click_on(self, place):
        self.page.mouse.click(*self.pixel_of(place))
        self.settle()

    def get_ready(self):
        """Whatever the warnings."""
        self.click("#ready")
        if self.page.is_visible("#ready.anyway"):
            self.click("#ready")

    def end_turn(self):
        turn = self.turn
        self.get_ready()
        self.await_turn(turn + 1)
