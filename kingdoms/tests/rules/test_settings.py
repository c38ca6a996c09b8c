"""Each sysop setting changes its rule. The other files show the defaults."""

import pytest

from kingdoms.bots.simulation import simulate
from kingdoms.rules import (
    casino,
    castle,
    colosseum,
    duels,
    fights,
    healers,
    lifetime,
    outfitters,
    raids,
    training,
    vault,
)
from kingdoms.rules.content import Sex, Slot
from kingdoms.rules.lord import CardGame, Standing
from kingdoms.rules.settings import Settings
from kingdoms.tests.rules.cast import CONTENT, beat, fall, lord, meet, play, refused
from portal.kit.simulation import Trial


@pytest.mark.parametrize(
    ("setting", "move"),
    [
        ("fights_per_day", [colosseum.challenge, 1]),
        ("duels_per_day", [duels.duel]),
        ("raids_per_day", [raids.raid]),
        ("casino_plays_per_day", [casino.deal, CardGame.HIGH_LOW]),
    ],
)
def test_daily_allowances(setting, move):
    ann, world = lord("Ann", gold=1), {"rival": lord("Bob"), setting: 2}
    for _ in range(2):
        play(ann, *move, **world)
        if ann.fighting:
            play(ann, fights.run, rolls=[True], **world)
    assert "today" in refused(ann, *move, **world)


def test_defeats_per_day():
    ann, bob = lord("Ann"), lord("Bob")
    for _ in range(2):
        beat(ann, duels.duel, bob, defeats_per_day=2)
    assert "already beaten" in refused(ann, duels.duel, rival=bob, defeats_per_day=2)


@pytest.mark.parametrize("count", [0, 2])
def test_computer_lords(count):
    result = simulate(Trial("1", None, {"days": "1", "computer_lords": str(count)}), CONTENT)
    assert result.final_state.count(b'"handle"') == count + 1


def test_what_a_lord_starts_with_on_arrival_and_after_the_graveyard():
    start = {"starting_hit_points": 33, "starting_attributes": 7, "starting_gold": 5, "starting_potions": 9}
    ann, bob = lifetime.newcomer("ann", "Ann", Sex.LADY, Settings(**start), day=1), lord("Bob")
    play(ann, lifetime.arrive, **start)
    play(bob, lifetime.start_anew, **start)
    for each in (ann, bob):
        assert (each.hit_points, each.max_hit_points, each.gold, each.potions) == (33, 33, 5, 9)
        assert (each.strength, each.agility, each.intelligence) == (7, 7, 7)


@pytest.mark.parametrize(("setting", "hit_points"), [(8, 8), (500, 20)])
def test_waking_hit_points(setting, hit_points):
    ann = lord("Ann")
    meet(ann)
    fall(ann, waking_hit_points=setting)
    assert ann.hit_points == hit_points


def test_protected_levels():
    assert "Protection" in refused(lord("Ann", level=6), duels.duel, rival=lord("Bob", 5), protected_levels=5)
    bob = lord("Bob", level=1)
    beat(lord("Ann", level=1), duels.duel, bob, protected_levels=0)
    assert bob.record.defeats == 1


@pytest.mark.parametrize(("day", "level"), [(3, 1), (4, 2)])
def test_promotion_days(day, level):
    ann = lord("Ann", level=1)
    play(ann, lifetime.dawn, day=day, promotion_days=3)
    assert ann.level == level


@pytest.mark.parametrize(("day", "standing"), [(4, Standing.ACTIVE), (5, Standing.RETIRED)])
def test_retirement_days(day, standing):
    ann = lord("Ann")
    play(ann, lifetime.dawn, day=day, retirement_days=3)
    assert ann.standing is standing


def test_rebirth_days():
    ann = lord("Ann", life=2)
    assert "in 11 days" in refused(ann, lifetime.start_anew, day=10, rebirth_days=20)
    play(ann, lifetime.start_anew, day=1, rebirth_days=0)
    assert ann.life == 3


@pytest.mark.parametrize(
    ("setting", "value", "move", "cost"),
    [
        ("healing_price", 3, [healers.heal, 4], 12),
        ("healing_price", 0, [healers.heal], 0),
        ("potion_price", 7, [healers.buy_potions, 2], 14),
        ("training_price", 2, [training.train, training.Attribute.AGILITY], 20),
        ("guard_price", 30, [castle.hire_guard, 1, 4], 120),
        ("resale_percent", 80, [outfitters.sell, Slot.WEAPON], -40),
        ("resale_percent", 80, [outfitters.buy, "rusty-dirk"], 130 - 40),
    ],
)
def test_prices(setting, value, move, cost):
    ann = lord("Ann", gold=200, hit_points=1, gear={Slot.WEAPON: "chair-leg"})  # new, 50
    play(ann, *move, **{setting: value})
    assert ann.gold == 200 - cost


def test_potion_strength_for_the_present_and_the_absent():
    ann, bob = lord("Ann", potions=1, hit_points=1), lord("Bob", potions=1)
    play(ann, duels.duel, rival=bob)
    ann.fight.foe.hit_points = 2
    play(ann, fights.drink, rival=bob, rolls=[False, False], potion_strength=4)
    assert (ann.hit_points, ann.fight.foe.hit_points) == (5, 6)


def test_overdraft_per_level():
    assert "draw 21 gold at most" in refused(lord("Ann"), vault.withdraw, 22, overdraft_per_level=7)


@pytest.mark.parametrize(("percent", "balance"), [(0, -200), (50, -300)])
def test_interest_percent(percent, balance):
    ann = lord("Ann", vault=-200)
    play(ann, lifetime.dawn, day=2, interest_percent=percent)
    assert ann.vault == balance


def test_stake_per_level():
    ann = lord("Ann", gold=200)
    play(ann, casino.deal, CardGame.HIGH_LOW)
    assert "largest stake is 21" in refused(ann, casino.bet, 1, casino.Call.HIGHER, 22, stake_per_level=7)
