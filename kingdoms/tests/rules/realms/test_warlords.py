import pytest

from kingdoms.bots import warlord
from kingdoms.bots.view import View
from kingdoms.rules.estate import Objective, Troop
from kingdoms.rules.realms import food, packets
from kingdoms.rules.realms.packets import Sighting
from kingdoms.tests.rules.cast import CONTENT
from kingdoms.tests.rules.realms.cast import BRILL, holder, play, rich, turn_in
from portal.kit.dice import Dice

CLEAVERS = ["butchers-cleaver"]
PERSON = Sighting("Bob", 12, "Squire", 0, protected=False, computer=False)
COMPUTER = Sighting("Grimwald", 5, "Serf", 0, protected=False, computer=True)


def morcar(level=12, **estate):
    return holder("Morcar", lordly={"level": level, "computer": "morcar"}, **estate)


def night(lord, day=1, abroad=(), **settings):
    """The armies that it sends."""
    turn = turn_in(lord, day=day, dice=Dice.seeded(day), **settings)
    view = View(lord, day, turn.settings, CONTENT.public, list)
    while move := warlord.next_move(view, {BRILL: abroad}):
        move.rule(turn, *move.arguments)
    return [each.body for each in turn.dispatches if isinstance(each.body, packets.Army)]


def test_it_raises_ten_armed_soldiers_a_level_and_stops():
    lord = rich(morcar(), vault=50_000)
    night(lord)
    assert (lord.estate.troop, lord.estate.land) == (Troop(120, {"butchers-cleaver": 120}), 2)
    assert lord.gold + lord.vault == 50_000 - 2 * 1200 - 2 * 2000 - 120 * (50 + 25)


@pytest.mark.parametrize("lord", [rich(morcar(level=9), 50_000), rich(morcar(), 1199)])
def test_the_weak_and_the_poor_keep_no_army_and_never_borrow(lord):
    night(lord)
    assert (lord.estate.land, lord.estate.barracks, lord.vault) == (0, 0, 0)


def test_its_soldiers_stay_fed_for_a_season():
    lord = morcar()
    for day in range(1, 90):
        lord.gold += 1000
        night(lord, day)
        play(lord, food.night)
        assert lord.estate.troop.morale == 100
    assert lord.estate.troop.soldiers == 120


def test_it_invades_a_computer_lord_every_fourth_day():
    armies = {day: night(morcar(soldiers=50, gear=CLEAVERS), day, [PERSON, COMPUTER]) for day in range(1, 9)}
    marched = [(day, army.target, army.objective) for day, sent in armies.items() for army in sent]
    assert marched == [(4, "Grimwald", Objective.CASTLE), (8, "Grimwald", Objective.CASTLE)]


def test_it_never_invades_a_person_or_marches_hungry():
    assert night(morcar(soldiers=50, gear=CLEAVERS), 4, [PERSON]) == []
    assert night(morcar(soldiers=50, gear=CLEAVERS, morale=80), 4, [COMPUTER]) == []
