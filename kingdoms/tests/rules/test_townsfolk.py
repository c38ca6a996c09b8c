import pytest
from msgspec import structs

from kingdoms.rules import fights, lifetime
from kingdoms.rules.content import GIFTS, Approach, Result, ResultKind, Slot, Townsperson
from kingdoms.rules.lord import Outcome, Record, Today
from kingdoms.rules.townsfolk import approach, who_is_in
from kingdoms.tests.rules.cast import CONTENT, fall, fell_foe, lord, play, purses, refused, reports, said
from portal.kit.dice import Dice


def result(kind, amount=0, **weights):
    return Result(ResultKind(kind), "She nods.", amount=amount, **{"weight": 1} | weights)


def only_meg(*outcomes, price=0):
    meg = Townsperson("Meg", "cowled", "She waits.", [Approach("Greet her", list(outcomes), price)])
    return structs.replace(CONTENT, townsfolk={"meg": meg})


def greet(someone, kind, amount=0, day=1):
    someone.today = Today()
    return play(someone, approach, "meg", 0, content=only_meg(result(kind, amount)), day=day)


def test_there_are_at_least_eight_with_several_approaches_and_every_outcome_among_them():
    people = CONTENT.townsfolk.values()
    assert len(people) >= 8
    assert min(len(person.approaches) for person in people) >= 3
    kinds = {each.kind for person in people for way in person.approaches for each in way.outcomes}
    assert kinds == set(ResultKind)


def test_four_are_in_and_they_change_by_day():
    days = [frozenset(who_is_in(day, CONTENT)) for day in range(1, 31)]
    assert {len(company) for company in days} == {4}
    assert len(set(days)) > 20
    assert frozenset.union(*days) == set(CONTENT.townsfolk)
    assert who_is_in(1, CONTENT) == who_is_in(1, CONTENT)


def test_someone_who_is_out_cannot_be_approached():
    for absent in {*CONTENT.townsfolk, "nobody"} - set(who_is_in(1, CONTENT)):
        assert refused(lord("Ann", gold=99), approach, absent, 0) == "They are not in today."


@pytest.mark.parametrize("number", [-1, 1])
def test_an_approach_must_be_on_the_list(number):
    assert "not one of" in refused(lord("Ann"), approach, "meg", number, content=only_meg(result("talk")))


def test_each_can_be_approached_once_a_day_at_a_price_for_each_level():
    ann, town = lord("Ann", gold=65), only_meg(result("talk"), price=10)
    assert said(play(ann, approach, "meg", 0, content=town)) == "She nods."
    assert "all of their time" in refused(ann, approach, "meg", 0, content=town)
    play(ann, lifetime.dawn, day=2)
    play(ann, approach, "meg", 0, content=town, day=2)
    play(ann, lifetime.dawn, day=3)
    assert "costs 30 gold and you have 5" in refused(ann, approach, "meg", 0, content=town, day=3)


@pytest.mark.parametrize(("points", "gold"), [(3, 0), (4, 30)])
def test_from_merry_onwards_the_drunk_weights_apply(points, gold):
    ann = lord("Ann", today=Today(drunk=points))
    town = only_meg(result("talk", drunk_weight=0), result("gold", 10, weight=0, drunk_weight=1))
    play(ann, approach, "meg", 0, content=town, dice=Dice.seeded(1))
    assert ann.gold == gold


@pytest.mark.parametrize(
    ("kind", "amount", "after", "told"),
    [
        ("gold", 20, 60, "You gain 60 gold."),
        ("potions", 2, 2, "You gain 2 potions."),
        ("strength", 1, 11, "Your Strength rises to 11."),
        ("agility", 1, 11, "Your Agility rises to 11."),
        ("intelligence", 1, 11, "Your Intelligence rises to 11."),
    ],
)
def test_a_gift(kind, amount, after, told):
    ann = lord("Ann")
    assert said(greet(ann, kind, amount)) == f"She nods. {told}"
    assert getattr(ann, kind) == after


def test_a_gift_of_potions_stops_at_999():
    ann = lord("Ann", potions=998)
    greet(ann, "potions", 3)
    assert ann.potions == 999


def test_a_gift_of_gear_is_the_greatest_gain_within_its_worth():
    ann = lord("Ann")
    assert said(greet(ann, "gear", 30)).endswith("Eel Knife is yours.")  # +3, at 85 of the 90 allowed
    assert ann.gear == {Slot.WEAPON: "eel-knife"}


def test_a_gift_of_gear_never_makes_a_lord_worse_off():
    finest = {gear.slot: key for key, gear in CONTENT.gear.items()}
    ann = lord("Ann", gear=dict(finest))
    assert "hand it back" in said(greet(ann, "gear", 250))
    assert ann.gear == finest


@pytest.mark.parametrize(
    ("before", "after", "told"), [(100, 40, "60 gold the poorer"), (25, 0, "25 gold the"), (0, 0, "empty")]
)
def test_a_swindle_takes_so_much_a_level_and_only_from_the_hand(before, after, told):
    ann = lord("Ann", gold=before, vault=500)
    assert told in said(greet(ann, "swindle", 20))
    assert purses(ann) == (after, 500)


@pytest.mark.parametrize(("best", "attack", "experience"), [(0, 9, 8), (4, 45, 120)])
def test_a_brawler_has_nine_tenths_of_the_lords_own_figures_and_pays_only_experience(
    best, attack, experience
):
    ann = lord("Ann", strength=10 + 10 * best, record=Record(best_monster=best))
    before = ann.experience
    greet(ann, "brawl")
    assert (ann.fight.foe.name, ann.fight.foe.attack) == ("Meg", attack)
    assert reports(fell_foe(ann), None) == ["Ann put Meg under a table at the Traveller's Rest."]
    assert (ann.experience - before, ann.gold, ann.today.fights) == (experience, 0, 0)


def test_a_lost_brawl_is_a_real_defeat():
    ann = lord("Ann", gold=90)
    greet(ann, "brawl")
    assert reports(fall(ann), None) == ["Meg flattened Ann at the Traveller's Rest."]
    assert (ann.gold, ann.fight.outcome) == (0, Outcome.LOST)


def test_running_from_a_brawl_earns_nothing():
    ann = lord("Ann")
    greet(ann, "brawl")
    play(ann, fights.run, rolls=[True])
    assert (ann.fight.outcome, ann.experience) == (Outcome.FLED, lord("Bob").experience)


@pytest.mark.parametrize("kind", [*sorted(GIFTS), "brawl"])
def test_after_a_gift_there_is_neither_gift_nor_brawl_for_14_days(kind):
    ann = lord("Ann")
    greet(ann, "gold", 1)
    assert "remembers last time" in said(greet(ann, kind, 50, day=14))
    assert structs.replace(ann, today=Today()) == lord("Ann", gold=3, favours={"meg": 1}, played_on=14)
    assert "remembers" not in said(greet(ann, kind, 50, day=15))


def test_a_beating_is_remembered_like_a_gift():
    ann = lord("Ann")
    greet(ann, "brawl")
    fell_foe(ann)
    assert "remembers last time" in said(greet(ann, "brawl", day=2))


def test_the_graveyard_does_not_make_them_forget():
    ann = lord("Ann")
    greet(ann, "gold", 10)
    play(ann, lifetime.start_anew)
    assert "all of their time" in refused(ann, approach, "meg", 0, content=only_meg(result("talk")))
    assert "remembers last time" in said(greet(ann, "gold", 10, day=2))
