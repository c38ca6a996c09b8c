"""A player at Dark Dungeon's screen."""

from playwright.sync_api import expect

_AT_REST = "() => document.querySelector('#match[aria-busy=false]:not([data-saving])')"


class Crawler:
    """Makes each choice by the key that its button shows, or on a phone by a tap."""

    def __init__(self, player, handle):
        self.player, self.page = player, player.page
        self.has_touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        player.sign_up(handle)
        self.page.goto("/dungeon/")
        player.press_to_leave("q")
        self.settle()

    def settle(self):
        self.page.wait_for_function(_AT_REST, polling=10)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def button(self, name):
        """One that a sheet covers has no key."""
        return self.page.get_by_role("button", name=name).and_(self.page.locator(".stage [data-key]")).first

    def choose(self, *names):
        for name in names:
            if self.has_touch:
                self.button(name).tap()
                self.settle()
            else:
                key = self.button(name).get_attribute("data-key")
                self.press(*(key if key.isdigit() else [key.title() if len(key) > 1 else key]))

    def point_at(self, selector):
        """Clicks or taps the map, where this is drawn."""
        box = self.page.locator(f"#map {selector}").first.bounding_box()
        pointer = self.page.touchscreen.tap if self.has_touch else self.page.mouse.click
        pointer(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.settle()

    @property
    def phase(self):
        return self.page.get_attribute("#dungeon", "data-phase")

    def has(self, **vitals):
        for name, value in vitals.items():
            expect(self.page.locator(f"[data-vital={name}] b")).to_have_text(str(value))

    def set_out(self, quest="Errand 1"):
        self.choose("Questmaster", f"Take {quest}", "Descend")

    def explore(self):
        self.choose("Walk to", "Opening east", "Explore east", "Lay it")

    def meet_the_goblin(self):
        self.choose("End turn", "Walk to", "Goblin")
