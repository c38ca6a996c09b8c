import pytest

from kingdoms.rules.estate import Estate
from kingdoms.rules.realms import food, land
from kingdoms.rules.settings import Settings
from kingdoms.tests.rules.realms.cast import holder, play, refused, rich
from portal.kit.amounts import All


def figures(someone):
    return someone.estate.production, someone.estate.destination


@pytest.mark.parametrize(("production", "packs"), [(100, 3000), (20, 600), (150, 4500)])
def test_a_unit_bears_300_packs_at_100_percent(production, packs):
    assert land.harvest(Estate(land=10, production=production)) == packs


def test_new_land_bears_at_100_percent():
    ann = rich(holder(), 3600)
    play(ann, land.buy, All.ALL)
    assert (ann.gold, ann.estate.land, figures(ann)) == (0, 3, (100, 100))


def test_new_land_is_averaged_with_the_old():
    ann = rich(holder(land=3, production=60, destination=140), 1200)
    play(ann, land.buy, 1)
    assert figures(ann) == (70, 130)


def test_untended_land_declines_a_point_a_night_to_20_percent():
    ann, seen = holder(land=1, production=22, destination=22), []
    for _ in range(3):
        play(ann, food.night)
        seen.append(figures(ann))
    assert seen == [(21, 21), (20, 20), (20, 20)]


def test_investment_raises_the_destination_and_production_follows_by_3_a_night():
    ann = rich(holder(land=10), 1000)
    play(ann, land.invest, 10)
    assert figures(ann) == (100, 110)
    assert (
        ann.gold == 1000 - 892
    )  # 10 units at 8 gold, by 1.01 squared + ... + 1.10 squared, which is 11.1385
    seen = []
    for _ in range(4):
        play(ann, food.night)
        seen.append(figures(ann))
    assert seen == [(103, 109), (106, 108), (107, 107), (106, 106)]


def test_no_land_bears_more_than_150_percent():
    ann = rich(holder(land=1, destination=148), 9000)
    assert "more than 150%" in refused(ann, land.invest, 3)
    play(ann, land.invest, All.ALL)
    assert ann.estate.destination == 150


def test_all_invests_what_is_in_hand():
    ann = rich(holder(land=10), 891)
    play(ann, land.invest, All.ALL)
    assert ann.estate.destination == 109


def test_there_must_be_land_to_invest_in():
    assert refused(rich(holder(), 900), land.invest, 1) == "There is no land to invest in."


def test_investment_beats_buying_up_to_122_percent():
    def point(reaching):  # on 100 units, a point bears as much as one new unit at 1,200 gold
        return land.investment_price(Estate(land=100, destination=reaching - 1), 1, Settings())

    assert point(122) < 1200 < point(123)
