"""A player at Castle's screen."""

import json

from playwright.sync_api import expect

SLOW = 40_000  # milliseconds, for a wave on a busy machine
_ON_SCREEN = """([x, y]) => {
    const field = document.getElementById("field");
    const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(field.getScreenCTM());
    return [point.x, point.y, document.elementFromPoint(point.x, point.y) === field];
}"""


class Commander:
    def __init__(self, player, account, table):
        self.player, self.page, self.address = player, player.page, f"/castle/{table.match}/"
        player.sign_in_as(account)
        self.page.goto(self.address)
        self.shows("#heading", "ave")
        self.scenery = json.loads(self.page.locator("#handed").text_content())["scenery"]

    def shows(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text, timeout=SLOW)

    def figure(self, name):
        """The gold, nets, gates or upkeep."""
        return int(self.page.locator(f"#{name}").text_content().split("/")[0].replace(",", ""))

    def pixel_of(self, square):
        """None, if it is out of sight or covered."""
        x, y, is_clear = self.page.evaluate(_ON_SCREEN, square)
        return (x, y) if is_clear else None

    def click(self, square):
        self.page.mouse.click(*self.pixel_of(square))

    def tap(self, square):
        self.page.touchscreen.tap(*self.pixel_of(square))

    def sites(self, step):
        """Squares of grass, the nearest to that square of the road first."""
        x, y = self.scenery["map"]["road"][step]
        return sorted(self.scenery["map"]["buildable"], key=lambda it: (it[0] - x) ** 2 + (it[1] - y) ** 2)

    def kind_that(self, trick):
        """The first in the shop. With None, a plain shooter."""
        return next(slug for slug, card in self.scenery["defenders"].items() if card["trick"] == trick)

    def ware(self, trick):
        return self.page.locator(f"#wares [value={self.kind_that(trick)}]")

    def command(self, name):
        return self.page.locator("#commands").get_by_role("button", name=name)

    def order(self, key, then):
        """Presses a key, and waits for the commands to show its effect."""
        self.page.keyboard.press(key)
        self.shows("#commands", then)

    def hurry(self):
        self.order("f", "2x")
        self.order("f", "3x")

    def pays(self, purchase):
        """Makes a purchase, and waits until it is saved. Gold will not tell, since kills bring more."""
        before = self.page.locator("#upkeep").text_content()
        purchase()
        expect(self.page.locator("#upkeep")).not_to_have_text(before, timeout=SLOW)
        self.waits_for_saving()

    def waits_for_saving(self):
        expect(self.page.locator("#match")).not_to_have_attribute("data-saving", "", timeout=SLOW)

    def picture(self):
        """Of all that moves."""
        return self.page.locator("#fray").evaluate("canvas => canvas.toDataURL()")
