import pytest

from castle_td.rules.actions import Net, Pause, Sell, Upgrade
from castle_td.tests.yard import LAST_STEP, Yard
from portal.kit.refusal import Refusal


@pytest.fixture
def yard():
    return Yard()


@pytest.fixture
def netter(yard):
    return yard.build("netter", (3, 3))


def test_a_net_holds_an_enemy_for_its_time(yard, netter):
    goblin = yard.send("goblin", 2)
    yard.net(goblin)
    yard.run(60)
    assert (goblin.at, netter.charges) == (3000, 1)


def test_a_netted_enemy_does_not_batter(yard, netter):
    yard.net(yard.send("goblin", LAST_STEP))
    yard.run(49)
    assert yard.state.gates == 100


def test_each_netter_has_twice_the_hunter_level_afresh_when_a_wave_starts(yard, netter):
    yard.build("slayer", (6, 2))
    yard.go()
    yard.run(1)
    yard.net(*yard.state.enemies.values())
    yard.do(Upgrade("hunter"))
    assert netter.charges == 1
    yard.fight_wave()
    other = yard.build("netter", (3, 4))
    yard.do(Upgrade("hunter"))
    yard.go()
    assert (netter.charges, other.charges) == (6, 6)


def test_nets_run_out(yard, netter):
    goblins = [yard.send("goblin", 2) for _ in range(3)]
    yard.net(goblins[0])
    yard.net(goblins[0])
    with pytest.raises(Refusal, match="No nets are left"):
        yard.net(goblins[0])


def test_netting_the_netted_wastes_nothing(yard, netter):
    goblin = yard.send("goblin", 2)
    yard.net(goblin)
    with pytest.raises(Refusal, match="netted already"):
        yard.net(goblin)
    assert netter.charges == 1


def test_a_throw_at_a_crowd_takes_the_nearest_that_is_free(yard, netter):
    netted, behind, beside = (
        yard.send("goblin", 3, still=True),
        yard.send("goblin", 2),
        yard.send("goblin", 3),
    )
    yard.net(netted)
    assert (behind.netted, beside.netted) == (0, 50)


def test_aim_is_forgiving_but_a_wild_throw_is_refused(yard, netter):
    goblin = yard.send("goblin", 2)
    with pytest.raises(Refusal, match="nobody there"):
        yard.do(Net((2500, 1500 + 1400)))
    yard.do(Net((2500, 1500 + 1200)))
    assert (goblin.netted, netter.charges) == (50, 1)


def test_a_throw_at_where_a_fast_enemy_was_still_takes_it(yard, netter):
    rat = yard.send("rat", 2)
    yard.run(10)
    yard.do(Net((2500, 1500)))
    assert (rat.at, rat.netted) == (4000, 60)


def test_the_best_stocked_netter_in_reach_throws_unless_one_is_named(yard, netter):
    near, far = yard.build("netter", (3, 2)), yard.build("netter", (9, 6))
    goblins = [yard.send("goblin", 2) for _ in range(4)]
    yard.net(goblins[0])
    yard.net(goblins[0])
    yard.net(goblins[0], near.id)
    assert (netter.charges, near.charges, far.charges) == (1, 0, 2)
    with pytest.raises(Refusal, match="beyond"):
        yard.net(goblins[0], far.id)


def test_nobody_throws_another_players_nets():
    yard = Yard(players=2)
    theirs = yard.build("netter", (3, 3), "red")
    with pytest.raises(Refusal, match="not a netter of yours"):
        yard.net(yard.send("goblin", 2), theirs.id)


def test_a_boss_soon_tears_free_and_then_resists_for_a_while(yard, netter):
    ogre = yard.send("ogre")
    yard.net(ogre)
    yard.run(79)
    assert ogre.at == 5900
    with pytest.raises(Refusal, match="dodge"):
        yard.net(ogre)
    yard.run(1)
    yard.net(ogre)
    assert ogre.netted == 100


def test_no_net_is_thrown_between_waves_or_while_paused(yard, netter):
    with pytest.raises(Refusal, match="Wait for the wave"):
        yard.do(Net((0, 0)))
    goblin = yard.send("goblin")
    yard.do(Pause())
    with pytest.raises(Refusal, match="paused"):
        yard.net(goblin)


def test_a_used_netter_cannot_be_traded_for_a_full_one(yard, netter):
    yard.net(yard.send("goblin"))
    with pytest.raises(Refusal, match="when the wave is over"):
        yard.do(Sell(netter.id))
