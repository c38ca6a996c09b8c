"""The target's side. A bare, fed soldier has a might of 10."""

import pytest

from kingdoms.rules.estate import Deployment, Goods, Objective, Troop
from kingdoms.rules.lord import Fighter, Standing, Stay
from kingdoms.rules.realms import battle, sieges
from kingdoms.tests.rules.cast import purses, reports
from kingdoms.tests.rules.realms.cast import BRILL, besiege, camp, holder, letters, rich, turn_in

LAND, STORES, CASTLE = Objective
AT_STORES = Deployment(0, 100, 0)
CHAMPION = {"strength": 160, "agility": 90, "max_hit_points": 40}  # kills a bare soldier each round


def cat(soldiers=0, **estate):
    return holder("Cat", soldiers, **estate)


def test_an_even_battle_costs_each_side_30_percent_and_the_defence_holds():
    target = cat(1000, deployment=AT_STORES)  # the works at the stores make them worth 2,450
    _, [home] = besiege(target, camp(2450))
    assert (home.battle.won, home.goods.troop.soldiers, target.estate.troop.soldiers) == (False, 1715, 700)
    assert target.record.attacks_repelled == 1


def test_twice_the_strength_loses_15_percent_and_kills_45():
    target = cat(1000, deployment=AT_STORES)
    _, [home] = besiege(target, camp(4900))
    assert (home.battle.won, home.goods.troop.soldiers, target.estate.troop.soldiers) == (True, 4165, 550)


@pytest.mark.parametrize(
    ("ours", "theirs", "rolls", "falls"),
    [
        ({}, {}, [100, 100], False),
        ({}, {}, [101, 100], True),
        ({"morale": 80}, {}, [100, 100], True),
        ({"morale": 120}, {}, [100, 100], True),
        ({}, {"gear": ["chair-leg"]}, [100, 110], True),
        ({"gear": ["quilted-jack"]}, {}, [110, 90], False),
        ({}, {"morale": 60}, [110, 90], False),
    ],
)
def test_gear_morale_and_luck_count(ours, theirs, rolls, falls):
    _, [home] = besiege(cat(1000, deployment=AT_STORES, **ours), camp(2450, **theirs), rolls=rolls)
    assert home.battle.won is falls


def test_only_those_posted_at_the_objective_fight():
    target = cat(1000, deployment=Deployment(100, 0, 0))
    turn, [home] = besiege(target, camp(1))
    assert (home.battle.won, target.estate.troop.soldiers) == (True, 1000)
    assert "1 invader found nobody posted at the stores." in letters(turn)[0]


def test_the_reserve_redeploys_by_the_standing_orders_when_it_can_turn_the_day():
    target = cat(1000, deployment=Deployment(20, 40, 20))  # 400 posted, worth 980, and half of 200 more
    turn, [home] = besiege(target, camp(1080))
    assert (home.battle.won, target.estate.troop.soldiers) == (False, 1000 - 150)
    assert "100 of the reserve came up" in letters(turn)[0]


def test_the_reserve_is_saved_from_a_rout_and_is_posted_afterwards():
    target = cat(1000, deployment=Deployment(20, 40, 20))
    besiege(target, camp(1960))
    assert (target.estate.troop.soldiers, battle.posted_at(target.estate, STORES)) == (1000 - 180, 328)


def test_a_reserve_with_no_orders_goes_to_the_three_places_alike():
    assert battle.reserve_for(cat(900, deployment=Deployment(0, 0, 0)).estate, LAND) == 300


def test_a_lone_soldier_does_not_come_back_from_a_defeat():
    assert besiege(cat(100), camp(1))[1][0].goods == Goods()


def test_armies_at_one_gate_fight_as_one_and_share_by_their_numbers():
    target = cat(1000, deployment=AT_STORES, food=7000)
    _, homes = besiege(target, camp(3920), camp(980, LAND, "Fox", BRILL))
    assert [home.goods for home in homes] == [
        Goods(food=2240, troop=Troop(3332)),
        Goods(food=560, troop=Troop(833)),
    ]
    assert [home.battle.objective for home in homes] == [STORES, STORES]


def test_one_army_is_named_and_both_sides_get_the_report():
    turn, [home] = besiege(cat(), camp(10))
    assert reports(turn, None) == ["The army of Ann of Avalon broke into the stores of Cat."]
    assert all("10 invaders found nobody" in text for text in (letters(turn)[0], home.text))
    assert turn.dispatches[0].answers == "from Ann"


def test_several_armies_are_known_only_by_their_realms():
    turn, homes = besiege(cat(), camp(10), camp(10, STORES, "Fox", BRILL))
    assert reports(turn, None) == ["Armies from Avalon and Brill broke into the stores of Cat."]
    told = " ".join([*letters(turn), *(home.text for home in homes)])
    assert "Ann" not in told
    assert "Fox" not in told


@pytest.mark.parametrize(("soldiers", "destination"), [(200, 90), (5000, 60)])
def test_victory_on_the_land_cuts_destination_production_by_40_percent_at_most(soldiers, destination):
    target = cat(land=10)
    besiege(target, camp(soldiers, LAND))
    assert (target.estate.production, target.estate.destination) == (100, destination)


@pytest.mark.parametrize(("soldiers", "taken"), [(10, 1000), (500, 4000)])
def test_victory_at_the_stores_takes_100_packs_a_soldier_up_to_40_percent(soldiers, taken):
    target = cat(food=10_000)
    assert (besiege(target, camp(soldiers))[1][0].goods.food, target.estate.food) == (taken, 10_000 - taken)


@pytest.mark.parametrize(("vault", "taken"), [(9000, 4000), (999_000, 50_000), (-1000, 0)])
def test_victory_at_the_castle_takes_250_gold_a_soldier_up_to_40_percent(vault, taken):
    target = rich(cat(), 1000, vault)
    _, [home] = besiege(target, camp(200, CASTLE))
    assert (home.goods.gold, purses(target)) == (taken, (1000, vault - taken))


def test_an_owner_asleep_at_the_tavern_neither_fights_nor_loses_her_purse():
    target = rich(cat(lordly={"room": 7, "stay": Stay("turnip", 1, asleep=True), **CHAMPION}), 5000, 100)
    _, [home] = besiege(target, camp(2, CASTLE))
    assert (home.goods, purses(target)) == (Goods(gold=40, troop=Troop(2)), (5000, 60))


def test_the_army_goes_on_through_the_guards_who_are_replaced_a_level_lower():
    target = cat(lordly={"guards": [1, 0, 3, 0, 0, 0, 0, 0, 0]})
    assert besiege(target, camp(500, CASTLE))[1][0].battle.won
    assert (target.guards[:3], target.record.defeats) == ([0, 0, 2], 1)


def test_an_army_breaks_when_half_of_it_has_fallen_in_the_castle():
    target = rich(cat(lordly={"guards": [0, 10, 0, 0, 0, 0, 0, 0, 0]}), vault=900)
    _, [home] = besiege(target, camp(100, CASTLE))
    assert "The guards killed 50, and the army broke in room 2." in home.text
    assert (home.goods, target.guards[1], target.vault) == (Goods(troop=Troop(50)), 10, 900)


def test_a_champion_kills_while_she_stands():
    champion = Fighter("Cat", "", attack=160, defence=90, hit_points=40, max_hit_points=40)
    # She takes 10, 9.9, 9.8 and 9.7, and kills one after each. The fifth round fells her.
    assert battle.fight_champion(100, 10, champion, flee_at=50) == battle.Bout(True, 4, 0)


@pytest.mark.parametrize(("absent_healing", "falls"), [(0, True), (50, False)])
def test_the_owner_drinks_by_her_absent_healing(absent_healing, falls):
    target = cat(lordly={"potions": 99, "absent_healing": absent_healing, **CHAMPION})
    assert besiege(target, camp(100, CASTLE))[1][0].battle.won is falls
    assert (target.potions == 99) is falls


def test_a_couple_of_thousand_soldiers_overrun_the_strongest_castle():
    prowess = {"guards": [10] * 9, "strength": 900, "agility": 900, "max_hit_points": 1400}
    assert besiege(cat(lordly=prowess), camp(2000, CASTLE))[1][0].battle.won


def test_the_beaten_have_three_days_of_peace():
    target = cat()
    besiege(target, camp(50), day=5)
    assert (
        sieges.obstacle(turn_in(target, day=7)) == "Cat was beaten, and has the Crown's peace for 1 more day."
    )
    assert sieges.obstacle(turn_in(target, day=8)) is None


@pytest.mark.parametrize(
    ("garrison", "invaders", "peace"), [(0, 49, False), (0, 50, True), (400, 99, False), (400, 100, True)]
)
def test_a_token_army_earns_its_victim_no_peace(garrison, invaders, peace):
    target = cat(garrison, deployment=Deployment(100, 0, 0))
    _, [home] = besiege(target, camp(invaders, STORES))
    assert (home.battle.won, bool(sieges.obstacle(turn_in(target)))) == (True, peace)


@pytest.mark.parametrize(("vault", "peace"), [(50_000, True), (200_000, False)])
def test_unless_it_takes_over_a_tenth_of_the_gold(vault, peace):
    """40 soldiers carry off 10,000."""
    target = cat()
    target.vault = vault
    besiege(target, camp(40, CASTLE))
    assert bool(sieges.obstacle(turn_in(target))) is peace


def test_a_defence_that_holds_earns_no_peace():
    target = cat(100)
    besiege(target, camp(10))
    assert sieges.obstacle(turn_in(target)) is None


@pytest.mark.parametrize(
    ("lordly", "why"), [({"level": 2}, "under Realm Protection"), ({"standing": Standing.RETIRED}, "Nobody")]
)
def test_an_army_that_may_not_fight_goes_home_whole(lordly, why):
    turn, [home] = besiege(cat(lordly=lordly), camp(10, gear=["chair-leg"]), rolls=[])
    assert (home.goods.troop, home.battle, why in home.text) == (Troop(10, {"chair-leg": 10}), None, True)
    assert turn.tidings == turn.letters == []
