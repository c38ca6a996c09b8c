import pytest

from kingdoms.rules import preferences
from kingdoms.rules.lord import Preferences
from kingdoms.tests.rules.cast import lord, play, refused


def test_menus_colour_and_page_length_are_the_players_to_choose():
    ann = lord("Ann")
    play(ann, preferences.set_short_menus, True)
    play(ann, preferences.set_colour, False)
    play(ann, preferences.set_page_length, 99)
    assert ann.preferences == Preferences(short_menus=True, colour=False, page_length=99)


@pytest.mark.parametrize("lines", [-1, 0, 4, 100])
def test_a_page_has_5_to_99_lines(lines):
    assert refused(lord("Ann"), preferences.set_page_length, lines) == "A page can have 5 to 99 lines."


def test_an_old_page_cannot_mark_reports_unread():
    ann = lord("Ann")
    play(ann, preferences.mark_reports_read, 12)
    play(ann, preferences.mark_reports_read, 7)
    assert ann.reports_read == 12
