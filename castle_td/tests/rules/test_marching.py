import pytest

from castle_td.rules.actions import Sell
from castle_td.rules.events import Battered, Lost, Moved
from castle_td.tests.yard import LAST_STEP, Yard


def test_an_enemy_walks_at_its_speed_and_only_a_change_of_pace_is_told():
    yard = Yard()
    goblin = yard.send("goblin")
    yard.run(35)
    assert goblin.at == 3500
    assert yard.told(Moved) == [Moved(0, goblin.id, 0, 100)]


def test_it_stops_at_the_gates_and_batters_them_once_a_second():
    yard = Yard()
    goblin = yard.send("goblin", LAST_STEP - 1)
    yard.run(35)
    assert goblin.at == 17_000
    assert [(each.tick, each.gates) for each in yard.told(Battered)] == [(11, 95), (21, 90), (31, 85)]


@pytest.mark.parametrize(("kind", "gates"), [("goblin", 80), ("ogre", 50)])
def test_boiling_oil_kills_any_but_a_boss_in_four_blows(kind, gates):
    yard = Yard("easy")
    yard.send(kind, LAST_STEP)
    yard.run(100)
    assert yard.state.gates == gates


def test_a_boulder_stops_them_until_they_have_smashed_it():
    yard = Yard()
    boulder = yard.build("boulder", (3, 1))
    goblin = yard.send("goblin", 2)
    yard.run(14)
    assert (goblin.at, boulder.life) == (2400, 5)
    yard.run(2)
    assert yard.told(Lost) == [Lost(15, boulder.id, "smashed", goblin.id)]
    assert goblin.at == 2500


def test_a_boulder_does_not_stop_one_who_has_passed_it():
    yard = Yard()
    goblin = yard.send("goblin", 3)
    yard.build("boulder", (3, 1))
    yard.run(10)
    assert goblin.at == 4000


def test_selling_a_boulder_lets_them_on_at_once():
    yard = Yard()
    boulder = yard.build("boulder", (3, 1))
    goblin = yard.send("goblin", 2)
    yard.run(5)
    yard.do(Sell(boulder.id))
    assert goblin.pace == 100


def test_a_flier_passes_over_all_that_is_on_the_road():
    yard = Yard()
    works = [yard.build(kind, (x, 1)) for x, kind in enumerate(("boulder", "trap", "tnt"), 1)]
    bat = yard.send("bat")
    yard.run(40)
    assert (bat.at, bat.life) == (4000, 1000)
    assert all(map(yard.stands, works))


def test_a_wounded_gorilla_charges():
    yard = Yard()
    gorilla = yard.send("gorilla")
    yard.build("slayer", (0, 0))
    assert gorilla.pace == 100
    yard.run(1)
    assert (gorilla.life, gorilla.pace) == (500, 300)
