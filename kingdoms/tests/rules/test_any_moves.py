"""Whatever three lords do, in whatever order, the books balance and nobody is left in an impossible state."""

from collections import Counter
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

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
from kingdoms.rules.content import Slot
from kingdoms.rules.lord import CardGame
from kingdoms.rules.turn import Pocket
from kingdoms.tests.rules.cast import lord, turn_of
from portal.kit.amounts import MAX_AMOUNT, All
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal

AMOUNTS = [All.ALL, -1, 1, 40, 600, MAX_AMOUNT]


def gamble(turn, call, amount):
    casino.deal(turn, CardGame.BETWEEN if call is casino.Call.BETWEEN else CardGame.HIGH_LOW)
    casino.bet(turn, turn.lord.hand.number, call, amount)


def each(rule, *choices):
    return st.tuples(st.just(rule), *(st.sampled_from(list(choice)) for choice in choices))


LEISURE = st.one_of(
    *(each(rule) for rule in (duels.duel, raids.raid, healers.drink_potion, lifetime.start_anew)),
    *(each(rule, AMOUNTS) for rule in (vault.deposit, vault.withdraw, vault.transfer)),
    *(each(rule, AMOUNTS) for rule in (healers.heal, healers.buy_potions)),
    each(lifetime.dawn),
    each(colosseum.challenge, [1, 2, 6]),
    each(castle.hire_guard, [1, 9], [1, 2]),
    each(training.train, training.Attribute, [1, 5]),
    each(outfitters.buy, ["chair-leg", "boar-spear", "quilted-jack"]),
    each(outfitters.sell, [Slot.WEAPON, Slot.BODY]),
    each(gamble, casino.Call, AMOUNTS),
)
# A step holds a move for either state, since a lord in a fight would refuse nearly all of them.
STEPS = st.tuples(
    st.sampled_from([(one, other) for one in "ABC" for other in "ABC" if one != other]),
    LEISURE,
    st.sampled_from([fights.finish, fights.attack, fights.drink, fights.run, lifetime.dawn]),
)
FORTUNES = st.fixed_dictionaries(
    {
        "level": st.sampled_from([3, 5, 2]),
        "gold": st.sampled_from([700, 0, 5000, MAX_AMOUNT]),
        "vault": st.sampled_from([-500, 0, 900, MAX_AMOUNT, -MAX_AMOUNT]),
        "strength": st.sampled_from([10, 60]),
        "potions": st.sampled_from([0, 2]),
    }
)


def balances(lords):
    hands = {(each.handle, Pocket.HAND): each.gold for each in lords}
    return hands | {(each.handle, Pocket.VAULT): each.vault for each in lords}


def post(turn, ledger):
    for payer, payee, amount, _ in turn.movements:
        assert amount > 0
        for purse, change in ((payer, -amount), (payee, amount)):
            if purse:
                ledger[purse.lord.handle, purse.pocket] += change


def passed_on(turn, giver):
    """What left the giver for another lord, less what came the other way."""
    between_lords = [each for each in turn.movements if each.payer and each.payee]
    return sum(
        each.amount * ((each.payer.lord is giver) - (each.payee.lord is giver)) for each in between_lords
    )


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(
    st.tuples(FORTUNES, FORTUNES, FORTUNES), st.lists(STEPS, min_size=40, max_size=40), st.integers(0, 999)
)
def test_the_books_balance_and_every_lord_stays_within_bounds(fortunes, steps, seed):
    lords = {name.lower(): lord(name, **fortune) for name, fortune in zip("ABC", fortunes, strict=True)}
    lords["c"].computer = "grimwald"
    ledger, dice = Counter(balances(lords.values())), Dice.seeded(seed)
    for day, ((who, whom), leisure, fight_move) in enumerate(steps, start=1):
        mover = lords[who.lower()]
        rule, *arguments = [fight_move] if mover.fighting else leisure
        turn = turn_of(mover, lords[mover.foe or whom.lower()], dice, 1 + day // 4)
        worth = {key: max(0, each.gold + each.vault) for key, each in lords.items()}
        with suppress(Refusal):
            rule(turn, *arguments)
        post(turn, ledger)
        assert dict(ledger) == balances(lords.values())
        for key, someone in lords.items():
            assert passed_on(turn, someone) <= worth[key]
            assert 0 <= someone.gold <= MAX_AMOUNT
            assert abs(someone.vault) <= MAX_AMOUNT
            assert 1 <= someone.hit_points <= someone.max_hit_points
            assert someone.potions >= 0
            assert min(someone.guards) >= 0
