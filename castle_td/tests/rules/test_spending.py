import pytest

from castle_td.rules.actions import Build, Give, Go, Pause, Sell, Upgrade
from castle_td.tests.yard import Yard
from portal.kit.refusal import Refusal


def test_building_costs_gold_and_upkeep_which_are_shown():
    yard = Yard()
    yard.do(Build("archer", (3, 2)))
    me = yard.view.players["blue"]
    assert (me.gold, me.upkeep, me.most_upkeep) == (4900, 2, 60)


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (Build("archer", (3, 1)), "open grass"),
        (Build("archer", (9, 3)), "open grass"),
        (Build("archer", (99, 3)), "open grass"),
        (Build("trap", (3, 3)), "on the road"),
        (Build("trap", (0, 1)), "past its first square"),
        (Build("archer", (3, 2)), "stands there already"),
        (Build("mage", (3, 3)), "Needs Magic 1"),
        (Build("unicorn", (3, 3)), "no such defender"),
        (Upgrade("cookery"), "no such track"),
        (Sell(99), "gone"),
        (Give("blue", 1), "another player"),
        (Give("red", 1), "another player"),
    ],
)
def test_what_cannot_be_done_is_refused_and_changes_nothing(action, why):
    yard = Yard()
    yard.build("archer", (3, 2))
    before = yard.engine.store(yard.state)
    with pytest.raises(Refusal, match=why):
        yard.do(action)
    assert yard.engine.store(yard.state) == before


@pytest.mark.parametrize("action", [Build("archer", (3, 2)), Upgrade("works"), Give("red", 100)])
def test_nothing_is_had_on_credit(action):
    yard = Yard(players=2)
    yard.blue.gold = 99
    with pytest.raises(Refusal, match="takes 100 gold, and you have 99"):
        yard.do(action)


@pytest.mark.parametrize(("players", "archers"), [(1, 30), (2, 15), (3, 10), (4, 7)])
def test_an_upkeep_of_60_is_shared_among_the_players(players, archers):
    yard = Yard(players=players)
    *squares, one_more = yard.engine.scenery(yard.state.options).map.buildable[: archers + 1]
    for square in squares:
        yard.build("archer", square)
    with pytest.raises(Refusal, match=f"upkeep past {60 // players}"):
        yard.build("archer", one_more)


def test_selling_brings_the_whole_price_until_a_wave_has_begun_and_then_70_percent():
    yard = Yard()
    yard.do(Sell(yard.build("archer", (3, 2)).id))
    assert yard.blue.gold == 5000
    archer = yard.build("archer", (3, 2))
    yard.go()
    assert [each.worth for each in yard.view.defenders] == [70]
    yard.do(Sell(archer.id))
    assert (yard.blue.gold, yard.view.players["blue"].upkeep) == (4970, 0)


def test_each_owns_their_own_defenders_and_levels():
    yard = Yard(players=2)
    archer = yard.build("archer", (3, 2))
    yard.do(Upgrade("magic"))
    with pytest.raises(Refusal, match="another player's"):
        yard.do(Sell(archer.id), "red")
    assert [each.shop.defenders["mage"].locked for each in yard.view.players.values()] == [
        None,
        "Needs Magic 1.",
    ]


def test_upgrades_strengthen_those_who_already_stand_until_the_track_ends():
    yard = Yard()
    yard.build("archer", (3, 4))
    assert yard.view.players["blue"].shop.tracks["hunter"].gains == ("Archer: +50% damage", "Netter: +2 nets")
    yard.do(Upgrade("hunter"))
    yard.do(Upgrade("hunter"))
    goblin = yard.send("goblin", 3)
    yard.run(1)
    assert (goblin.life, yard.blue.gold) == (1000 - 225, 5000 - 100 - 200 - 400)
    with pytest.raises(Refusal, match="no more levels"):
        yard.do(Upgrade("hunter"))


def test_an_upgrade_hardens_a_boulder_without_mending_it():
    yard = Yard()
    boulder = yard.build("boulder", (3, 1))
    yard.send("goblin", 2)
    yard.run(5)
    yard.do(Upgrade("works"))
    assert boulder.life == 20 - 5


def test_boulders_are_in_short_supply_and_those_that_stand_count_against_the_next_wave():
    yard = Yard()
    yard.build("slayer", (1, 0))
    first, _ = yard.build("boulder", (6, 1)), yard.build("boulder", (7, 1))
    yard.go()
    yard.do(Sell(first.id))
    with pytest.raises(Refusal, match="all of those"):
        yard.build("boulder", (6, 1))
    yard.fight_wave()
    assert yard.blue.stock == {"boulder": 1}


def test_gold_can_be_given():
    yard = Yard(players=2)
    yard.do(Give("red", 750))
    assert [each.gold for each in yard.state.players.values()] == [3000, 4500]


def test_purchases_can_be_made_at_any_time_but_undone_only_between_waves():
    yard = Yard()
    assert yard.do(Build("archer", (3, 2))).undoable
    assert not yard.do(Go()).undoable
    assert not yard.do(Build("archer", (3, 3))).undoable
    yard.do(Pause())
    assert not yard.do(Build("archer", (3, 4))).undoable
    assert len(yard.state.defenders) == 3
