import re
from datetime import UTC, datetime

import pytest
from django.template import engines
from django.utils.safestring import mark_safe

from portal.core.pages import numbered


def render(source, **context):
    return engines["django"].from_string(source).render(context)


def keys(html):
    return re.findall(r'data-key="([^"]*)"', html)


def test_a_label_marks_its_hotkey():
    html = render('{% link "To the <E>nd" "/end/" %}')
    assert keys(html) == ["e"]
    assert ">To the <kbd>E</kbd>nd</a>" in html


def test_escape_has_the_name_that_browsers_give_it_and_a_plain_label_has_no_key():
    assert keys(render('{% link "<Esc> Back" "/" %}{% button "Plain" %}')) == ["escape"]


def test_a_key_belongs_to_the_first_choice_that_asks_for_it():
    html = render('{% button "<F>ight" %}|{% link "<f>lee" "/" %}|{% prompt "<F>ind" "name" %}')
    assert [keys(choice) for choice in html.split("|")] == [["f"], [], []]
    assert '<span class="spent">f</span>lee' in html


def test_a_key_stays_taken_inside_panels_and_included_templates():
    menu = engines["django"].from_string('{% link "<F>lee" "/" %}{% link "<Q>uit" "/" %}')
    source = '{% panel "Fight" %}{% button "<F>ight" %}{% endpanel %}{% include menu only %}'
    assert keys(render(source, menu=menu)) == ["f", "q"]


def test_keys_are_free_again_on_the_next_page():
    page = engines["django"].from_string('{% button "<F>ight" %}')
    assert keys(page.render()) == keys(page.render()) == ["f"]


def test_a_players_words_on_a_button_are_neither_markup_nor_a_key():
    html = render('{% button "<1>" text=words obstacle=words %}', words='<b>"')
    assert keys(html) == ["1"]
    assert html.count("&lt;b&gt;&quot;") == 2


def test_no_numbered_key_is_the_start_of_another():
    assert numbered("ab") == [("<1>", "a"), ("<2>", "b")]
    assert numbered("abcdefghij")[::9] == [("<01>", "a"), ("<10>", "j")]


def test_each_form_has_a_request_id_of_its_own():
    html = render('{% form "/a/" %}{% endform %}' * 2)
    assert len(set(re.findall(r'name="request_id" value="([\w-]+)"', html))) == 2


@pytest.mark.parametrize("trusted", [str, mark_safe])
def test_the_caret_filter_colours_and_escapes(trusted):
    html = render("{{ text|caret }}", text=trusted('<i>^W^b<script>"&'))
    assert html == '&lt;i&gt;<span class="ink-w paper-b">&lt;script&gt;&quot;&amp;</span>'


def test_text_without_its_colours_is_still_escaped():
    assert render("{{ text|plain }}", text="<^Rb>") == "&lt;b&gt;"


def test_a_handle_is_set_apart_from_its_neighbours():
    assert render("{{ name|handle }}", name="שרה") == '<bdi class="handle">שרה</bdi>'


def test_figures_are_grouped_and_have_a_true_minus():
    assert render("{{ debt|figure }}", debt=-1234567) == "−1,234,567"


@pytest.mark.parametrize(
    ("hour", "minute", "shown"), [(14, 5, "2 h 5 min"), (12, 59, "59 min"), (11, 0, "1 min")]
)
def test_a_countdown_from_noon_never_runs_out(clock, hour, minute, shown):
    assert render("{{ dawn|countdown }}", dawn=datetime(2030, 6, 1, hour, minute, tzinfo=UTC)) == shown
