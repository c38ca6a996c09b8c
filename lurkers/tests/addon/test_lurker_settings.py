"""The settings on the form and in seeds/, and the code CON."""

import pytest

from lurkers.rules.addon.configuration import settings_of
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.settings import PRESETS, Settings
from lurkers.tests.cast import SEEDS, STOCK, STOCK_ENGINE, colony
from lurkers.tests.invaders import heard, host, invaded
from portal.kit.content import ContentError, load_content
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal

MODES = ("team", "harass", "ally")


def settings(**typed):
    return settings_of(STOCK, STOCK_ENGINE.read_options(typed))


def test_every_setting_is_a_bounded_field_of_the_form():
    details = STOCK_ENGINE.details()
    assert details.keys() == set(Settings.__struct_fields__)
    assert (details["ships"].allowed, details["prime_bases"].allowed) == (
        range(1, 61),
        {"yes": "Yes", "no": "No"},
    )
    assert "lurker-maw" in details["hull_1"].allowed
    assert "argosy" not in details["hull_1"].allowed


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_has_three_different_presets(mode):
    assert len({settings(mode=mode, preset=preset) for preset in PRESETS}) == 3


@pytest.mark.parametrize("preset", PRESETS)
def test_harassers_are_fewer_and_slower_to_grow(preset):
    team, harass = (settings(mode=mode, preset=preset) for mode in ("team", "harass"))
    assert harass.ships < team.ships
    assert harass.kills_per_ship > team.kills_per_ship


def test_what_is_typed_overrules_the_preset_in_the_modes_that_use_it():
    options = STOCK_ENGINE.read_options({"mode": "team", "ships": "33", "hull_2": "aerie", "spy_cost": "9"})
    found = STOCK_ENGINE.setup(options, Dice.seeded(0)).menace.settings
    assert (found.ships, found.hull_2, found.spy_cost) == (33, "aerie", 0)
    assert found.arrival == settings(mode="team").arrival


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("ships", "0", "Ships at first must be a whole number from 1 to 60."),
        ("repair", "lots", "Repair must be a whole number from 0 to 100."),
        ("hull_3", "argosy", "Hull of slot 3 must be one of"),
    ],
)
def test_a_value_out_of_bounds_is_refused(name, typed, words):
    with pytest.raises(Refusal, match=words):
        STOCK_ENGINE.read_options({name: typed})


def test_a_game_without_them_has_no_trace_of_them():
    state = STOCK_ENGINE.setup(STOCK_ENGINE.read_options({"mode": "none"}), Dice.seeded(0))
    assert (state.menace, "lurkers" in state.empires, STOCK_ENGINE.view(state, None).tidings) == (
        None,
        False,
        None,
    )


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("settings", "[ships]\nteam = [1, 2, 61]", r"\[ships\] team: 61 will not do"),
        ("settings", '[hull-1]\nally = ["dory", "dory", "dory"]', "no armed hull called 'dory'"),
        ("settings", '[teeth]\nlabel = "a"\nnote = "b"\ngroup = "c"', "no such setting"),
        (
            "voice",
            '[kill]\nlines = ["{victim} is next."]',
            "{victim} is unknown; braces here may hold planet",
        ),
        ("voice", '[burp]\nlines = ["Pardon."]', "nothing is said on this cue"),
    ],
)
def test_a_sysops_mistake_is_named(tmp_path, file, text, words):
    (tmp_path / f"{file}.toml").write_text(text)
    with pytest.raises(ContentError, match=words):
        load_content(LurkersContent, SEEDS, tmp_path)


@pytest.mark.parametrize(
    ("mode", "shown", "unused"),
    [
        ("team", "Tri for the station: 0", "For a spy report"),
        ("harass", "Spare empires below: 0", "for the station"),
        ("ally", "For a spy report: 0", "Minerals sunk"),
    ],
)
def test_con_recites_the_settings_of_the_mode_once(mode, shown, unused):
    planets = colony(1, code="CON"), colony(2, code="CON"), colony(3, "blue")
    state = host(invaded(mode, *planets, have_come=False, arrival=40, repair=17))
    assert heard(state).count("Repair: 17;") == 1
    assert shown in heard(state)
    assert unused not in heard(state)
    assert heard(state, "blue") == heard(host(state)) == ""
