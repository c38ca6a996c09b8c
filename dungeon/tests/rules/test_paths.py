from dungeon.rules.actions import Attack, EndTurn, Enter, Follow, Leave, Unleash, Unlock
from dungeon.rules.grid import Side
from dungeon.tests.rules.scenes import at_the_edge, hall, town

ALL = EndTurn(through=True)
EAST = Unleash(side=Side.EAST)


def lives(game):
    return [foe.life for foe in game.mine.foes]


def test_a_hero_follows_one_path_and_a_new_one_starts_uncharged():
    game = town(path="hunter", charges=2).do(Follow("scout"))
    assert (game.hero.path, game.hero.charges, game.hero.coins) == ("scout", 0, 15)


def test_each_trigger_gives_a_charge_and_the_star_needs_one_too():
    game = hall(".g@g..k", path="hunter").do(Attack(1), 6, 1)
    assert game.refusal(EAST) == "It needs 2 charges, and has 1."
    game.do(ALL, 6, 1)
    assert (game.hero.charges, game.do(EAST).hero.charges) == (2, 0)


def test_charges_stop_at_the_star_and_last_between_expeditions():
    game = hall(".@g", path="hunter", charges=2).do(Attack(1), 6, 1)
    assert game.do(Leave()).do(Enter()).hero.charges == 2


def test_each_path_charges_on_its_own_trigger():
    assert at_the_edge(path="scout").explore("crossing").hero.charges == 1
    assert at_the_edge(path="hunter").explore("crossing").hero.charges == 0
    assert hall(".@g", path="brawler").do(Attack(1), 1, 6).hero.charges == 1
    assert hall(".@g", path="duellist").do(Attack(1), 1, 3).hero.charges == 1


def test_piercing_shot_strikes_all_in_a_line_and_stops_at_a_wall():
    game = hall(
        """
        #......k
        .@.k.k#k
        ########""",
        path="hunter",
        charges=2,
    )
    assert lives(game.do(EAST)) == [2, 1, 1, 2]


def test_a_shot_cannot_cross_a_locked_door():
    game = hall(".@+k", path="hunter", charges=2, items=["key"])
    assert game.refusal(EAST) == "It would strike no enemy."
    assert lives(game.do(Unlock(game["+"], "key")).do(EAST)) == [1]


def test_two_arrows_can_strike_the_same_survivor():
    game = hall(".@..o", path="scout", charges=2).do(Unleash(foe=1)).do(Unleash(foe=1))
    assert lives(game) == [1]
    assert game.refusal(Unleash(foe=1)) == "It needs 2 charges, and has 0."


def test_two_arrows_can_strike_two_enemies():
    assert lives(hall(".k.@.k", path="scout", charges=2).do(Unleash(foe=1)).do(Unleash(foe=2))) == [1, 1]


def test_arrows_need_connected_floor_within_range():
    for sketch in (".@....k", ".@+k", "#.... .@##k #"):
        assert hall(sketch, path="scout", charges=2).refusal(Unleash(foe=1)) == "It would strike no enemy."


def test_each_target_in_range_is_offered():
    offers = hall(".k.@...k.k", path="scout", charges=2).view.offers
    assert [offer.action.foe for offer in offers if isinstance(offer.action, Unleash)] == [1, 2]


def test_a_whirl_strikes_every_adjacent_enemy_and_leaves_the_attack():
    game = hall(".k@k.k", path="brawler", charges=2).do(Unleash())
    assert lives(game) == [1, 1, 2]
    assert lives(game.do(Attack(1), 6, 1)) == [1, 2]


def test_a_gift_is_granted_only_when_it_would_help():
    assert hall(".@", path="duellist", charges=1, life=3).do(Unleash()).hero.life == 5
    assert "nothing" in hall(".@", path="duellist", charges=1, life=8).refusal(Unleash())
