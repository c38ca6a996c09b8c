"""32 requests at the same moment, each on a connection of its own."""

from functools import partial
from itertools import pairwise

import pytest

from bench.drills import _tavern_races
from kingdoms.actions.audit import faults
from kingdoms.actions.characters import create_character
from kingdoms.actions.talk import sign_book
from kingdoms.models import BookEntry, Character
from kingdoms.rules import bar, casino, duels, fights, healers, vault
from kingdoms.rules.content import Sex
from kingdoms.rules.lord import CardGame
from kingdoms.tests.world import GIANT, Visitor, pass_days
from portal.api import User
from testing.parallel import race, successes

pytestmark = pytest.mark.django_db(transaction=True)

CROWD = 32


@pytest.fixture(autouse=True)
def books_balance(realm):
    yield
    assert list(faults()) == []


def test_32_spenders_cannot_overspend_one_purse(ann):
    ann.becomes(gold=1000, potions=0)
    results = race(*[partial(ann.play, healers.buy_potions, 1)] * CROWD)
    assert successes(results) == 6  # at 150 each
    assert (ann.lord.gold, ann.lord.potions) == (100, 6)


def test_32_borrowers_cannot_pass_the_overdraft(ann):
    results = race(*[partial(ann.play, vault.withdraw, 100)] * CROWD)
    assert successes(results) == 6  # 200 for each of three levels
    assert ann.lord.vault == -600


def test_32_gamblers_cannot_pass_a_daily_limit(ann):
    results = race(*[partial(ann.play, casino.deal, CardGame.BETWEEN)] * CROWD)
    assert successes(results) == ann.lord.today.plays[CardGame.BETWEEN] == 20


def test_one_request_sent_32_times_acts_once_and_answers_all_alike(ann):
    results = race(*[partial(ann.play, vault.deposit, 10, request_id="same")] * CROWD)
    assert ann.lord.vault == 10
    assert {tuple(played.said) for played in results} == {("You put ^Y10^0 gold in your vault.",)}


def test_lords_paying_each_other_neither_deadlock_nor_lose_a_coin(ann, bob):
    there, back = (
        partial(ann.play, vault.transfer, 7, rival=bob),
        partial(bob.play, vault.transfer, 5, rival=ann),
    )
    assert successes(race(*[there, back] * (CROWD // 2))) == CROWD
    assert ann.lord.gold + ann.lord.vault == 200 - 16 * 2
    assert bob.lord.gold + bob.lord.vault == 200 + 16 * 2


def test_only_one_of_many_victors_gets_the_purse(bob):
    giants = [Visitor(f"Giant {letter}", level=3, gold=0, **GIANT) for letter in "ABCDEFGH"]
    for giant in giants:
        giant.play(duels.duel, rival=bob)
    race(*[partial(giant.play, fights.finish) for giant in giants])
    assert sorted(giant.lord.gold for giant in giants) == [0] * 7 + [200]


def test_spending_while_the_night_charges_interest_loses_neither(ann):
    ann.becomes(gold=310, vault=-10_000)
    race(pass_days, *[partial(ann.play, healers.buy_potions, 1)] * (CROWD - 1))
    assert (ann.lord.gold, ann.lord.vault) == (10, -10_500)


def test_two_tabs_make_one_character(realm):
    user = User.objects.create_user("Cat")
    tabs = [partial(create_character, realm, user, name, Sex.LORD, name) for name in ("Tom", "Tib", "Cat")]
    assert successes(race(*tabs)) == Character.objects.count() == 1


def test_32_orders_at_the_bar_get_10_drinks(ann):
    assert successes(race(*[partial(ann.play, bar.order, "small-beer")] * CROWD)) == 10
    assert ann.lord.gold == 200 - 10 * 2


def test_nobody_gets_two_entries_running_by_grabbing_the_pen(realm, ann, bob):
    pens = [
        partial(sign_book, realm, each, "Hail", f"pen-{n}") for n, each in enumerate([ann.row, bob.row] * 16)
    ]
    signed = successes(race(*pens))
    writers = list(BookEntry.objects.values_list("writer", flat=True))
    assert len(writers) == signed >= 2
    assert all(one != other for one, other in pairwise(writers))


def test_a_few_rounds_of_the_tavern_drill_find_no_breach():
    counts, breaches = _tavern_races.run(rounds=8)
    assert breaches == []
    assert counts["offer, accept won"] + counts["offer, withdraw won"] == 8


def test_the_tavern_drill_notices_a_sixth_bed(monkeypatch):
    monkeypatch.setattr("kingdoms.rules.rooms.BEDS", 6)
    _, breaches = _tavern_races.run(rounds=3)
    assert any("5 got through a door, not 4" in breach for breach in breaches)
