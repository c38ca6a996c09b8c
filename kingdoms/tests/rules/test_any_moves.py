"""Whatever three lords do, in whatever order, the books balance and nobody is left in an impossible state."""

from collections import Counter
from contextlib import suppress
from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from kingdoms.rules import (
    bar,
    casino,
    castle,
    colosseum,
    duels,
    fights,
    healers,
    lifetime,
    outfitters,
    raids,
    rooms,
    townsfolk,
    trade,
    training,
    vault,
)
from kingdoms.rules.content import Slot
from kingdoms.rules.levels import is_protected
from kingdoms.rules.lord import CardGame
from kingdoms.rules.turn import Pocket
from kingdoms.tests.rules.cast import CONTENT, guest, lord, turn_of
from portal.kit.amounts import MAX_AMOUNT, All
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal

AMOUNTS = [All.ALL, -1, 1, 40, 600, MAX_AMOUNT]
ROOM = 7
SUMS = [0, 0, 40, 600, -1, MAX_AMOUNT]
KITS = [
    {},
    {Slot.WEAPON: "rusty-dirk", Slot.BODY: "patched-mail-shirt"},
    {Slot.WEAPON: "eel-knife", Slot.BODY: "quilted-jack", Slot.SHIELD: "pot-lid", Slot.HELMET: "felt-cap"},
]
BUNDLES = [[Slot.WEAPON], [], [Slot.BODY, Slot.SHIELD], [Slot.HELMET], list(Slot)]


def gamble(turn, call, amount):
    casino.deal(turn, CardGame.BETWEEN if call is casino.Call.BETWEEN else CardGame.HIGH_LOW)
    casino.bet(turn, turn.lord.hand.number, call, amount)


def accost(turn, number):
    townsfolk.approach(turn, townsfolk.who_is_in(turn.day, CONTENT)[number], number)


def go_upstairs(turn, password):
    if not turn.lord.today.room_paid:
        rooms.pay_for_room(turn)
    (rooms.knock if turn.company else rooms.take_room)(turn, ROOM, password)


def propose(turn, slots, given, taken):
    trade.make_offer(turn, trade.draw_up(turn.lord, turn.rival, slots, given, taken))


def answer(turn, rule):
    rule(turn, turn.rival.offers_made)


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
    each(bar.order, ["firewater", "water"]),
    each(accost, range(3)),
    each(go_upstairs, ["turnip", "swede"]),
)
UPSTAIRS = st.one_of(
    each(propose, BUNDLES, [0], [0, 40]),
    each(propose, BUNDLES, SUMS, SUMS),
    each(answer, [trade.accept, trade.accept, trade.reject]),
    st.tuples(st.sampled_from([rooms.sleep, trade.withdraw, rooms.leave, lifetime.dawn])),
)
# A step holds a move for each state, since a lord in a fight or a room would refuse nearly all of them.
STEPS = st.tuples(
    st.sampled_from([(one, other) for one in "ABC" for other in "ABC" if one != other]),
    LEISURE,
    st.sampled_from([fights.finish, fights.attack, fights.drink, fights.run, lifetime.dawn]),
    UPSTAIRS,
)
FORTUNES = st.fixed_dictionaries(
    {
        "level": st.sampled_from([3, 5, 2]),
        "gold": st.sampled_from([700, 0, 5000, MAX_AMOUNT]),
        "vault": st.sampled_from([-500, 0, 900, MAX_AMOUNT, -MAX_AMOUNT]),
        "strength": st.sampled_from([10, 60]),
        "potions": st.sampled_from([0, 2]),
        "gear": st.sampled_from(KITS).map(dict),
        "cast": st.sampled_from([guest, lord]),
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


def belongings(lords):
    return sum(each.gold + each.vault for each in lords), sorted(
        key for each in lords for key in each.gear.values()
    )


def estate(someone):
    return someone.gold + someone.vault + sum(CONTENT.gear[key].price for key in someone.gear.values())


def check_room_move(turn, before, after):
    """Nothing is made or lost, and nobody parts with what is borrowed or protected."""
    assert belongings(after) == belongings(before)
    for was, now in zip(before, after, strict=True):
        assert estate(now) >= min(0, estate(was))
        assert all(CONTENT.gear[key].slot is slot for slot, key in now.gear.items())
        assert not now.stay or now.stay.items_taken <= 3
        if is_protected(now, turn.settings):
            assert now.gold >= was.gold
            assert now.gear.items() >= was.gear.items()


def enter(name, cast, **fortune):
    return cast(name, **fortune)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(
    st.tuples(FORTUNES, FORTUNES, FORTUNES), st.lists(STEPS, min_size=40, max_size=40), st.integers(0, 999)
)
def test_the_books_balance_and_every_lord_stays_within_bounds(fortunes, steps, seed):
    lords = {name.lower(): enter(name, **fortune) for name, fortune in zip("ABC", fortunes, strict=True)}
    lords["c"].computer = "grimwald"
    ledger, dice = Counter(balances(lords.values())), Dice.seeded(seed)
    for day, ((who, whom), leisure, fight_move, room_move) in enumerate(steps, start=1):
        mover = lords[who.lower()]
        rule, *arguments = [fight_move] if mover.fighting else room_move if mover.room else leisure
        if mover.asleep and rule is rooms.leave:
            rule = rooms.wake
        is_room_move, before = mover.room and rule is not lifetime.dawn, deepcopy(list(lords.values()))
        turn = turn_of(mover, lords[mover.foe or whom.lower()], dice, 1 + day // 4)
        turn.company = [each for each in lords.values() if each.room]
        worth = {key: max(0, each.gold + each.vault) for key, each in lords.items()}
        with suppress(Refusal):
            rule(turn, *arguments)
        post(turn, ledger)
        assert dict(ledger) == balances(lords.values())
        if is_room_move:
            check_room_move(turn, before, list(lords.values()))
        for key, someone in lords.items():
            assert bool(someone.room) == bool(someone.stay)
            assert not (someone.room and someone.fighting)
            assert someone.awake_in or not someone.offer
            assert someone.today.drinks <= 10
            assert passed_on(turn, someone) <= worth[key]
            assert 0 <= someone.gold <= MAX_AMOUNT
            assert abs(someone.vault) <= MAX_AMOUNT
            assert 1 <= someone.hit_points <= someone.max_hit_points
            assert someone.potions >= 0
            assert min(someone.guards) >= 0


DEALS = st.tuples(st.permutations("ABC"), each(propose, BUNDLES, [0, 40, 600], [0, 40, 600]), st.booleans())


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.tuples(FORTUNES, FORTUNES, FORTUNES), st.lists(DEALS, min_size=20, max_size=20))
def test_no_run_of_deals_makes_anything_or_passes_on_what_is_borrowed_or_protected(fortunes, deals):
    """One deal's answer may wait until others have changed what it names. C is asleep."""
    lords = {
        name: enter(name, **fortune | {"cast": guest}) for name, fortune in zip("ABC", fortunes, strict=True)
    }
    lords["C"].stay.asleep = True
    for (who, whom, _), (rule, *arguments), is_answered in deals:
        before, turn = deepcopy(list(lords.values())), turn_of(lords[who], lords[whom])
        with suppress(Refusal):
            rule(turn, *arguments)
        if is_answered:
            with suppress(Refusal):
                answer(turn_of(lords[whom], lords[who]), trade.accept)
        check_room_move(turn, before, list(lords.values()))
