"""The Misc menu, and marking reports as read."""

from kingdoms.rules.turn import Turn, move
from portal.kit.refusal import Refusal

PAGE_LENGTHS = range(5, 100)


@move
def set_short_menus(turn: Turn, wanted: bool) -> None:
    turn.lord.preferences.short_menus = wanted
    turn.say("Menus are short." if wanted else "Menus are in full.")


@move
def set_colour(turn: Turn, wanted: bool) -> None:
    turn.lord.preferences.colour = wanted
    turn.say("Colour is on." if wanted else "Colour is off.")


@move
def set_page_length(turn: Turn, lines: int) -> None:
    if lines not in PAGE_LENGTHS:
        raise Refusal(f"A page can have {PAGE_LENGTHS[0]} to {PAGE_LENGTHS[-1]} lines.")
    turn.lord.preferences.page_length = lines
    turn.say(f"Lists now show {lines} lines a page.")


@move
def mark_reports_read(turn: Turn, newest: int) -> None:
    turn.lord.reports_read = max(turn.lord.reports_read, newest)


@move
def set_default_realm(turn: Turn, realm: str) -> None:
    turn.atlas.require_open(realm)
    turn.lord.preferences.default_realm = realm
    turn.say(f"Your default realm is {turn.atlas.name_of(realm)}.")
