"""A player at a real browser."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PASSWORD = "turnips-by-moonlight"
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
_IDLE = "() => document.readyState === 'complete' && !document.querySelector('.htmx-request, .htmx-settling')"


class Player:
    def __init__(self, browser, url, device=DESKTOP):
        self.context = browser.new_context(base_url=url, reduced_motion="reduce", **device)
        self.context.set_default_timeout(20_000)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_policy_violation)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def settle(self):
        self.page.wait_for_function(_IDLE, polling=10)

    def press(self, *keys):
        """Presses keys that stay within a door, waiting for the screen after each."""
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def press_to_leave(self, key):
        """Presses a key that loads a whole new page."""
        with self.page.expect_navigation():
            self.page.keyboard.press(key)

    def type(self, text):
        self.page.keyboard.type(text)

    def tap(self, name):
        choice = self.page.get_by_role("link", name=name).or_(self.page.get_by_role("button", name=name))
        self.page.locator("#screen").locator(choice).first.click()
        self.page.wait_for_load_state()
        self.settle()

    def sign_up(self, handle):
        self.page.goto("/accounts/signup/")
        for field, text in (("username", handle), ("password1", PASSWORD), ("password2", PASSWORD)):
            self.page.fill(f"[name={field}]", text)
        self.press_to_leave("Enter")
        self.press_to_leave("c")

    def sign_in_as(self, account):
        """One that `testing.sockets.sign_up` has made."""
        name, value = account.cookie.split("=")
        self.context.add_cookies([{"name": name, "value": value, "domain": "127.0.0.1", "path": "/"}])

    def say(self, key, text):
        """Types a line into the field that a key leads to, and leaves the field."""
        self.press(key)
        self.type(text)
        self.press("Enter", "Escape")

    def has_heard(self, *lines):
        """The page's feed holds exactly these lines, in this order."""
        expect(self.page.locator(".feed .line-kind .words")).to_have_text(list(lines), timeout=20_000)

    def sees(self, text, within="main"):
        expect(self.page.locator(within)).to_contain_text(text, timeout=20_000)

    def can_use_page(self):
        """Nothing spills sideways, no key has two meanings, and axe finds nothing serious."""
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]
        keys = self.page.locator("[data-key]:not([hidden] *)").evaluate_all(
            "all => all.map(each => each.dataset.key)"
        )
        assert len(keys) == len(set(keys))
        violations = Axe().run(self.page).response["violations"]
        serious = [each for each in violations if each["impact"] in ("serious", "critical")]
        assert not [(each["id"], each["nodes"][0]["html"], self.page.url) for each in serious]
