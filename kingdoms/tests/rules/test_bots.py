from dataclasses import asdict

import pytest

from kingdoms.bots.player import next_move
from kingdoms.bots.sandbox import MOST_MOVES_A_DAY, Sandbox, raise_computer_lord
from kingdoms.bots.simulation import simulate
from kingdoms.bots.view import Style, View
from kingdoms.rules import colosseum, duels, fights, lifetime, raids
from kingdoms.rules.content import Sex
from kingdoms.rules.lord import Today
from kingdoms.rules.rivalry import size_up
from kingdoms.rules.settings import Settings
from kingdoms.tests.rules.cast import CONTENT, lord, meet, play
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal
from portal.kit.settings import describe
from portal.kit.simulation import Trial


def trial(seed, bot=None, **options):
    return simulate(Trial(seed, bot, {name: str(value) for name, value in options.items()}), CONTENT)


def view_of(someone, *rivals, day=1):
    seen = [size_up(rival, Settings(), CONTENT) for rival in rivals]
    return View(someone, day, Settings(), CONTENT.public, lambda: seen)


def realm_of(*lords, **settings):
    members = {each.public_id: each for each in lords}
    return Sandbox(Settings(**settings), CONTENT, Dice.seeded("realm"), lords=members)


def test_the_same_seed_gives_the_same_realm_and_another_seed_another():
    first, again, other = (trial(seed, days=4, computer_lords=4) for seed in ("1", "1", "2"))
    assert first == again
    assert first.final_state != other.final_state


def test_a_sensible_bot_leaves_protection_on_day_2_to_5():
    assert 2 <= trial("1", days=5, computer_lords=2).figures["day_left_protection"] <= 5


def test_a_bot_that_ignores_intelligence_has_fewer_hit_points():
    sensible, unlettered = (trial("1", bot, days=15, computer_lords=0) for bot in ("sensible", "unlettered"))
    assert unlettered.figures["hit_points"] < sensible.figures["hit_points"]


@pytest.mark.parametrize(
    ("bot", "options", "sentence"),
    [("reckless", {}, "no bot called"), (None, {"days": 0}, "from 1 to"), (None, {"luck": 1}, "no setting")],
)
def test_a_trial_refuses_what_it_does_not_know(bot, options, sentence):
    with pytest.raises(Refusal, match=sentence):
        trial("1", bot, **options)


def test_a_bot_is_shown_no_monsters_tricks_and_no_computer_lords_habits(monkeypatch):
    ann, views = lord("Ann"), []
    monkeypatch.setattr("kingdoms.bots.sandbox.next_move", lambda view, style: views.append(view))
    realm_of(ann).play_day(ann, Style())
    [view] = views
    assert view.content.monsters == view.content.lords == {}
    assert not any(view.content.bestiary.values())
    assert (view.content.tiers, view.content.gear) == (CONTENT.tiers, CONTENT.gear)


def test_a_rich_rival_looks_just_like_a_poor_one():
    rich = lord("Bob", gold=777, vault=9000, guards=[10] + [0] * 8)
    poor = lord("Bob", vault=-600, hit_points=1, guards=[0] * 8 + [1])
    assert asdict(view_of(lord("Ann"), rich).rivals()[0]) == asdict(view_of(lord("Ann"), poor).rivals()[0])


def test_a_newcomer_picks_on_vermin():
    move = next_move(view_of(lord("Ann", level=1)), Style())
    assert (move.rule, move.arguments) == (colosseum.challenge, (1,))


def test_a_bot_finishes_a_certain_fight_and_runs_from_a_hopeless_one():
    strong, weak = lord("Ann", strength=90, agility=90), lord("Bob")
    meet(strong)
    play(weak, colosseum.challenge, 10)
    assert next_move(view_of(strong), Style()).rule is fights.finish
    assert next_move(view_of(weak), Style()).rule is fights.run


def test_a_bot_attacks_only_the_weak_and_unprotected():
    ann = lord("Ann", strength=90, agility=90, today=Today(fights=25))
    realm = realm_of(ann, lord("Bob"), lord("Cat", level=2), lord("Dan", strength=200, agility=200))
    attacks = [(move.rule, move.rival) for move in realm.moves(ann, Style()) if move.rival]
    assert attacks == [(duels.duel, "bob"), (raids.raid, "bob")]


@pytest.mark.parametrize("key", list(CONTENT.lords)[:8])
def test_a_computer_lord_starts_at_its_level_ready_to_play(key):
    raised = raise_computer_lord(key, Settings(), CONTENT, Dice.seeded(key), day=40)
    assert (raised.level, raised.computer) == (CONTENT.lords[key].level, key)
    assert (raised.born_on, raised.today, raised.fight, raised.wounds) == (40, Today(), None, 0)
    assert raised.vault >= 0


def test_a_computer_lord_fights_its_own_number_of_monsters_each_night():
    nan = lord("Nan", level=1, computer="old-nan-thistle", strength=30)
    realm_of(nan).night()
    assert nan.today.fights == 4


@pytest.mark.parametrize(("level", "life"), [(3, 1), (4, 2)])
def test_a_computer_lord_starts_anew_at_its_prime(level, life):
    nan = lord("Nan", level, computer="old-nan-thistle")  # her prime is 4
    realm_of(nan).night()
    assert nan.life == life


def test_a_computer_lord_waits_its_week_like_anyone():
    nan, style = lord("Nan", level=4, life=2), Style(prime=4)
    assert next_move(view_of(nan, day=7), style).rule is not lifetime.start_anew
    assert next_move(view_of(nan, day=8), style).rule is lifetime.start_anew


EXTREMES = [
    {name: value}
    for name, setting in describe(Settings).items()
    for value in (setting.low, setting.high)
    if name != "computer_lords"
]
EXTREMES += [
    {"healing_price": 0, "protected_levels": 0},
    {"healing_price": 10_000, "protected_levels": 0},
    {"starting_gold": 0, "starting_potions": 0, "starting_hit_points": 1, "starting_attributes": 1},
    {"starting_gold": 1_000_000, "training_price": 1, "guard_price": 1, "resale_percent": 100},
    {"duels_per_day": 100, "raids_per_day": 100, "defeats_per_day": 100, "protected_levels": 0},
]


@pytest.mark.parametrize(
    "settings", EXTREMES, ids=lambda each: ",".join(map("{0[0]}={0[1]}".format, each.items()))
)
def test_a_bots_day_ends_and_no_move_is_refused_at_the_ends_of_every_setting(settings):
    veteran = lord("Bob", level=4, strength=40, agility=40, gold=300, vault=-700, hit_points=3)
    realm = realm_of(veteran, lord("Nan", level=1, computer="old-nan-thistle"), **settings)
    newcomer = realm.admit("Ann", Sex.LADY, "ann")
    for _ in range(2):
        for player in (newcomer, veteran):
            assert 0 < realm.play_day(player, Style()) < MOST_MOVES_A_DAY
            assert not player.fighting
        realm.night()
