import pytest

from portal.kit.handles import clean_handle, handle_keys
from portal.kit.refusal import Refusal


def same_name(one, other):
    return handle_keys(one).clashes_with(handle_keys(other))


@pytest.mark.parametrize(
    "disguise",
    [
        "^RAl^b^Yice",
        "ALICE",
        "Al-ice!",
        "A l i c e",
        "Álïce",
        "Al\u200dice",
        "Ａｌｉｃｅ",
        pytest.param("\u0410li\u0441\u0435", id="Cyrillic A, c and e"),
        pytest.param("\u0391lice", id="Greek A"),
        pytest.param("AIice", id="capital I"),
        pytest.param("A1ice", id="digit one"),
    ],
)
def test_a_disguise_does_not_make_a_new_name(disguise):
    assert same_name("Alice", disguise)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Bob", "B0b"), ("Bob", "ВОВ"), ("Mam", "Marn"), ("Иван", "ИВАН"), ("Straße", "STRASSE")],
)
def test_other_look_alikes_are_one_name_too(one, other):
    assert same_name(one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ali", "All"),
        ("Alice", "Alicia"),
        ("Bob", "Bob2"),
        ("Иван", "Инна"),
        ("राम", "रोम"),
        ("かき", "がき"),
    ],
)
def test_different_names_stay_different(one, other):
    assert not same_name(one, other)


@pytest.mark.parametrize(
    "handle",
    ["Jo", "^W^bSir Kay", "O'Neil-Smith Jr.", "Мария", "李白", "محمد", "प्रिया", "Nguyễn", "^R" + "x" * 20],
)
def test_names_in_any_script_are_welcome_as_typed(handle):
    assert clean_handle(handle) == handle


def test_a_handle_is_tidied():
    assert clean_handle("  Sir \n Kay\u202e ") == "Sir Kay"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "at least 2"),
        ("^R^gA", "at least 2"),
        ("-_-", "at least 2"),
        ("\u3164\u3164", "at least 2"),
        ("x" * 21, "20 characters at most"),
        ("^R" * 50 + "Jo", "100 characters at most"),
        ("<b>Jo", "cannot contain <"),
        ("Jo@home", "cannot contain @"),
    ],
)
def test_an_unfit_handle_is_refused_with_its_reason(typed, reason):
    with pytest.raises(Refusal, match=reason):
        clean_handle(typed)
