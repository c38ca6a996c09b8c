from collections import Counter
from itertools import combinations, pairwise

import pytest
from msgspec import structs

from kingdoms.rules.content import Content, Slot, SpecialKind
from kingdoms.rules.settings import MOST_COMPUTER_LORDS, Settings
from kingdoms.tests.rules.cast import CONTENT, SEEDS
from portal.kit.content import ContentError, load_content
from portal.kit.handles import handle_keys

MONSTERS = CONTENT.monsters.values()


def test_the_stock_content_has_no_faults():
    assert list(CONTENT.faults()) == []


def test_there_are_200_distinct_monsters_20_for_each_of_10_levels():
    assert Counter(monster.level for monster in MONSTERS) == dict.fromkeys(range(1, 11), 20)
    assert len({monster.name.lower() for monster in MONSTERS}) == 200
    assert len({monster.entrance for monster in MONSTERS}) == 200


def test_some_monsters_of_each_higher_level_have_special_attacks_and_none_below():
    tricksters = [monster for monster in MONSTERS if monster.special]
    assert {monster.level for monster in tricksters} == set(range(4, 11))
    assert {monster.special.kind for monster in tricksters} == set(SpecialKind)


@pytest.mark.parametrize("figure", ["attack", "defence", "hit_points", "gold", "experience"])
def test_each_monster_level_outdoes_the_last(figure):
    figures = [getattr(CONTENT.tier[level], figure) for level in range(1, 11)]
    assert all(lower < higher for lower, higher in pairwise(figures))


def test_there_are_at_least_30_weapons_and_60_pieces_of_armour_in_seven_categories():
    assert len(CONTENT.weapons) >= 30
    assert len(CONTENT.armour) >= 60
    assert len({piece.slot for piece in CONTENT.armour.values()}) == 7
    assert len({gear.name for gear in CONTENT.gear.values()}) == len(CONTENT.weapons) + len(CONTENT.armour)


@pytest.mark.parametrize("stock", [CONTENT.weapons, CONTENT.armour], ids=["weapons", "armour"])
def test_some_gear_is_magical_and_some_is_poor_value(stock):
    assert {gear.magical for gear in stock.values()} == {True, False}
    pairs = combinations(sorted(stock.values(), key=lambda gear: gear.price), 2)
    assert any(cheap.slot is dear.slot and cheap.power > dear.power for cheap, dear in pairs)


def test_there_are_at_least_25_titles_from_leper_up():
    assert len({level.lord for level in CONTENT.ladder}) == len(CONTENT.ladder) >= 25
    assert (CONTENT.ladder[0].lord, CONTENT.ladder[0].lady) == ("Leper", "Leper")


def test_a_new_realm_has_eight_computer_lords_of_different_levels():
    levels = [profile.level for profile in CONTENT.lords.values()][: Settings().computer_lords]
    assert len(levels) == len(set(levels)) == 8


def test_there_are_differently_named_computer_lords_for_the_highest_setting():
    handles = [handle_keys(profile.handle) for profile in CONTENT.lords.values()]
    assert len(handles) >= MOST_COMPUTER_LORDS
    assert not any(one.clashes_with(other) for one, other in combinations(handles, 2))


def faults_of(**kinds):
    return [fault[:3] for fault in structs.replace(CONTENT, **kinds).faults()]


@pytest.mark.parametrize(
    ("kind", "entry", "field", "value"),
    [
        ("levels", "leper", "experience", 5),
        ("levels", "mudlark", "experience", 120),
        ("tiers", "vermin", "level", 2),
        ("weapons", "chair-leg", "slot", Slot.BOOTS),
        ("armour", "pot-lid", "slot", Slot.WEAPON),
        ("lords", "grimwald", "handle", ""),
        ("lords", "grimwald", "prime", 5),
    ],
)
def test_a_fault_names_its_file_entry_and_field(kind, entry, field, value):
    entries = getattr(CONTENT, kind)
    spoilt = entries | {entry: structs.replace(entries[entry], **{field: value})}
    assert faults_of(**{kind: spoilt}) == [(kind, entry, field)]


def test_a_computer_lord_above_the_last_level_is_a_fault():
    upstart = structs.replace(CONTENT.lords["grimwald"], level=31, prime=32)
    assert faults_of(lords={"upstart": upstart}) == [("lords", "upstart", "level")]


def test_a_level_without_monsters_is_a_fault():
    rest = {key: monster for key, monster in CONTENT.monsters.items() if monster.level != 10}
    assert faults_of(monsters=rest) == [("tiers", "dooms", "level")]


def test_armour_with_a_weapons_id_is_a_fault():
    assert faults_of(armour={"chair-leg": CONTENT.armour["pot-lid"]}) == [("armour", "chair-leg", "id")]


def test_a_fault_in_an_override_stops_the_load(tmp_path):
    (tmp_path / "lords.toml").write_text("[grimwald]\nprime = 2\n")
    with pytest.raises(ContentError, match=r"lords\.toml: \[grimwald\] prime: must be above level"):
        load_content(Content, SEEDS, tmp_path)
