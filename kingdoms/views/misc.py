from kingdoms.rules import preferences
from kingdoms.views.screen import Screen


class Misc(Screen):
    template = guide = "misc"
    menu = "kingdoms:misc"

    def do_menus(self) -> None:
        self.play(preferences.set_short_menus, self.typed("wanted") == "short")

    def do_colour(self) -> None:
        self.play(preferences.set_colour, self.typed("wanted") == "on")

    def do_page_length(self) -> None:
        self.play(preferences.set_page_length, self.number())
