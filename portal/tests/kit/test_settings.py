import pytest

from portal.kit.refusal import Refusal
from portal.kit.settings import Setting, describe, parse_settings
from portal.tests.turnips import TurnipSettings


def test_a_setting_is_described_by_its_declaration():
    assert describe(TurnipSettings)["seeds"] == Setting("seeds", "Seeds a day", default=25, low=1, high=5000)


@pytest.mark.parametrize(("typed", "seeds"), [("1", 1), (" 5,000 ", 5000)])
def test_what_is_named_changes_and_the_rest_keep_their_defaults(typed, seeds):
    assert parse_settings(TurnipSettings, {"seeds": typed}) == TurnipSettings(seeds=seeds, crows=2)


@pytest.mark.parametrize("typed", ["0", "5001", "-1", "", "2.5", "²", pytest.param("9" * 5000, id="huge")])
def test_a_value_out_of_bounds_is_refused_with_the_bounds(typed):
    with pytest.raises(Refusal, match="seeds must be a whole number from 1 to 5,000"):
        parse_settings(TurnipSettings, {"seeds": typed})


def test_an_unknown_setting_is_refused_by_name():
    with pytest.raises(Refusal, match="no setting called weeds"):
        parse_settings(TurnipSettings, {"weeds": "3"})
