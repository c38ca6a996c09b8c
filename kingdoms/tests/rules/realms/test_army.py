import pytest
from msgspec.structs import replace

from kingdoms.rules.content import Slot
from kingdoms.rules.estate import Deployment, Invasion, Objective, Troop
from kingdoms.rules.realms import army, troops
from kingdoms.tests.rules.cast import CONTENT, said
from kingdoms.tests.rules.realms.cast import BRILL, holder, play, refused, rich
from portal.kit.amounts import All

SPEAR, MACE, JACK = "boar-spear", "watchmans-mace", "quilted-jack"  # for a soldier, 55, 80 and 13 gold


def test_a_barracks_costs_2000_and_sleeps_100():
    ann = rich(holder(), 20_000)
    play(ann, army.build_barracks, 2)
    play(ann, army.hire, 200)
    assert (ann.gold, ann.estate.troop.soldiers) == (20_000 - 4000 - 200 * 50, 200)
    assert refused(ann, army.hire, 1) == "You have 0 free beds. Each barracks sleeps 100."


def test_a_castle_has_room_for_100_barracks():
    assert "room for 100 barracks" in refused(rich(holder(barracks=99), 9000), army.build_barracks, 2)


@pytest.mark.parametrize(("gold", "hired"), [(1049, 20), (9000, 100)])
def test_all_hires_as_many_as_gold_and_beds_allow(gold, hired):
    ann = rich(holder(barracks=1), gold)
    play(ann, army.hire, All.ALL)
    assert ann.estate.troop.soldiers == hired


def test_hiring_with_no_food_brings_a_warning():
    assert "nothing to feed them" in said(play(rich(holder(barracks=1), 50), army.hire, 1))
    assert "nothing to feed" not in said(play(rich(holder(barracks=1, land=1), 50), army.hire, 1))


def test_an_army_that_is_away_keeps_its_beds():
    away = Invasion("1", BRILL, "Bob", Objective.LAND, 99, 0)
    assert "1 free bed." in refused(rich(holder(barracks=1, campaigns=[away]), 500), army.hire, 2)


def test_recruits_bring_no_gear_and_ordinary_morale():
    ann = rich(holder(soldiers=50, gear=[SPEAR], morale=60), 2500)
    play(ann, army.hire, 50)
    assert ann.estate.troop == Troop(100, {SPEAR: 50}, 80)


def test_soldiers_take_any_weapon_and_body_armour_and_nothing_else():
    ann = rich(holder(soldiers=100), 7000)
    play(ann, army.outfit, SPEAR)
    play(ann, army.outfit, JACK)
    assert (ann.gold, ann.estate.troop.gear) == (7000 - 5500 - 1300, {SPEAR: 100, JACK: 100})
    assert "and nothing else" in refused(ann, army.outfit, "pot-lid")
    assert "no such thing" in refused(ann, army.outfit, "ray-gun")
    assert "has that already" in refused(ann, army.outfit, SPEAR)


def test_gear_whose_id_is_too_long_to_store_is_not_for_soldiers():
    content = replace(CONTENT, weapons=CONTENT.weapons | {"x" * 61: CONTENT.weapons[SPEAR]})
    assert "no such thing" in refused(rich(holder(soldiers=1), 99), army.outfit, "x" * 61, content=content)


def test_the_old_gear_is_sold_at_half_and_helps_to_pay():
    ann = rich(holder(soldiers=100, gear=[SPEAR, JACK]), 8000 - 2750 - 1)
    assert "costs 5,250" in refused(ann, army.outfit, MACE)
    ann.gold += 1
    play(ann, army.outfit, MACE)
    assert (ann.gold, ann.estate.troop.gear) == (0, {MACE: 100, JACK: 100})


def test_only_those_who_lack_a_piece_are_bought_it():
    ann = rich(holder(barracks=1, troop=Troop(100, {SPEAR: 90})), 550)
    play(ann, army.outfit, SPEAR)
    assert (ann.gold, ann.estate.troop.gear) == (0, {SPEAR: 100})


def test_gear_can_be_sold_outright():
    ann = holder(soldiers=100, gear=[SPEAR, JACK])
    play(ann, army.sell_kit, Slot.BODY)
    assert (ann.gold, ann.estate.troop.gear) == (650, {SPEAR: 100})
    assert "nothing of that kind" in refused(ann, army.sell_kit, Slot.BODY)


def test_whoever_is_not_posted_is_in_reserve():
    ann = holder()
    assert "with 20% in reserve" in said(play(ann, army.deploy, Deployment(20, 40, 20)))
    assert "come to 101%" in refused(ann, army.deploy, Deployment(50, 26, 25))
    assert "less than 0%" in refused(ann, army.deploy, Deployment(-1, 50, 50))


def test_might_is_ten_a_soldier_and_the_power_of_the_gear_in_use():
    assert troops.might(Troop(10, {SPEAR: 10, JACK: 5}), CONTENT) == 100 + 160 + 20
    assert troops.might(Troop(10, {SPEAR: 10, MACE: 4, "ray-gun": 10}), CONTENT) == 100 + 4 * 20 + 6 * 16


def test_a_detachment_takes_its_share_of_the_gear():
    parts = troops.split(Troop(100, {SPEAR: 100, JACK: 55}, 80), 30)
    assert parts == (Troop(30, {SPEAR: 30, JACK: 16}, 80), Troop(70, {SPEAR: 70, JACK: 39}, 80))
