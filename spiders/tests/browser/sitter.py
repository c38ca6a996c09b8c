"""A player at the Spiders screen, who uses only its keys and buttons."""

from playwright.sync_api import expect

_BUSY = "[data-saving], [data-busy], #match[aria-busy=true]"
_ASKING = "#done, .kinds, #result:not([hidden])"
_IS_CALM = f"() => document.querySelector('.verdict') || !document.querySelector('{_BUSY}')"
_IS_ASKED = f"() => document.querySelector('.verdict, {_ASKING}')"
_TOKENS = (
    "all => all.map(each => [each.dataset.who, each.getAttribute('class'), each.style.transform]).sort()"
)


class Sitter:
    def __init__(self, player):
        self.player = player
        self.page = player.page

    def begin(self, **choices):
        self.page.goto("/spiders/")
        for name, value in choices.items():
            self.page.select_option(f"select[name={name}]", value)
        self.player.press_to_leave("b")

    @property
    def phase(self):
        return self.page.get_attribute("#spiders", "data-phase")

    @property
    def is_over(self):
        return self.page.is_visible("#result")

    def count(self, selector):
        return self.page.locator(selector).count()

    def shows(self, selector, count):
        expect(self.page.locator(selector)).to_have_count(count, timeout=20_000)

    def board(self):
        """Where every token stands, and how it looks."""
        return self.page.locator("#map .token").evaluate_all(_TOKENS)

    def settle(self):
        """Until all is saved and drawn, or a resolution waits for Next."""
        self.page.wait_for_function(_IS_CALM, polling=10)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def click_person(self, who):
        self.page.click(f"#map [data-who={who}]")
        self.settle()

    def click_room(self, room):
        """On its name, where no token stands."""
        floor = self.page.locator(f'#map [data-room="{room}"]')
        floor.click(position={"x": floor.bounding_box()["width"] * 0.7, "y": 10})
        self.settle()

    def skip_playback(self):
        while self.count(".verdict"):
            self.press("Escape")

    def await_turn(self):
        while not self.count(_ASKING):
            self.page.wait_for_function(_IS_ASKED, polling=10)
            self.skip_playback()

    def end_phase(self):
        self.press("Enter")
        if self.count("#prompt.warn"):
            self.press("Enter")

    def post_the_knight(self):
        """He lights a bonfire, which takes all his moves, and so the order that follows must stand."""
        self.click_person("green-knight")
        self.press("f")
        self.click_room(64)
        self.shows("#map .token.ordered", 1)
