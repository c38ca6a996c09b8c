import re
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from portal.core.folders import FILES
from portal.kit import caret
from portal.kit.caret import COLOURS, Span, spans

caret_text = st.text("^^^Rrk0zé <")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Meg", [Span("Meg")]),
        ("^RRed ^YMeg", [Span("Red ", "r"), Span("Meg", "y")]),
        ("^rMeg", [Span("Meg", paper="r")]),
        ("^W^bKay^0 rides", [Span("Kay", "w", "b"), Span(" rides")]),
        ("^G^^R", [Span("^R", "g")]),
        ("2^8 ^Z ^", [Span("2^8 ^Z ^")]),
        ("^R^g", []),
    ],
)
def test_codes_colour_what_follows(typed, shown):
    assert spans(typed) == shown


@given(caret_text)
def test_plain_text_is_what_the_spans_show(text):
    assert caret.plain(text) == "".join(span.text for span in spans(text))


@given(caret_text)
def test_literal_text_is_shown_exactly(text):
    assert caret.plain(caret.literal(text)) == text


@given(caret_text)
def test_a_quotation_leaves_the_rest_of_its_sentence_alone(text):
    sentence = spans(f"{caret.quoted(text)}Rides out.")
    assert sentence[-1].text.lstrip("\u2069") == "Rides out."
    assert (sentence[-1].ink, sentence[-1].paper) == ("", "")


def test_a_quotation_in_another_script_keeps_its_direction_to_itself():
    assert caret.plain(caret.quoted("^Rשרה")) == "\u2068שרה\u2069"


def test_contrast_is_measured_as_wcag_does():
    assert caret.contrast("#000000", "#ffffff") == pytest.approx(21)
    assert caret.contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)


def test_every_pair_of_colours_can_be_read():
    for ink, paper in product(["", *COLOURS], repeat=2):
        [span] = spans("".join(f"^{code}" for code in ink.upper() + paper) + "x")
        front = COLOURS[span.ink].ink if span.ink else caret.PLAIN_INK
        behind = COLOURS[paper].paper if paper else caret.PLAIN_PAPER
        assert span.paper == paper
        assert caret.contrast(front, behind) >= 4.5, (ink, paper)


@pytest.mark.parametrize(("codes", "ink"), [("^K^k", "s"), ("^R^r", "w"), ("^Y^y", "k"), ("^Y^b", "y")])
def test_only_an_unreadable_ink_is_changed(codes, ink):
    assert spans(f"{codes}x")[0].ink == ink


def test_the_stylesheet_has_the_palette_whose_contrast_was_measured():
    css = (FILES / "static" / "core" / "board.css").read_text(encoding="utf-8")
    inks = dict(re.findall(r"\.ink-(\w) \{\s*color: (#\w+);", css))
    papers = dict(re.findall(r"\.paper-(\w) \{\s*background: (#\w+);", css))
    assert inks == {key: colour.ink for key, colour in COLOURS.items()}
    assert papers == {key: colour.paper for key, colour in COLOURS.items()}
    assert f"--text: {caret.PLAIN_INK};" in css
    assert f"--panel: {caret.PLAIN_PAPER};" in css
