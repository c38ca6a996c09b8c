import pytest
from msgspec import structs

from kingdoms.rules import rooms, trade
from kingdoms.rules.content import Slot
from kingdoms.rules.lord import Terms
from kingdoms.rules.trade import VOID, accept, draw_up, make_offer, reject, withdraw
from kingdoms.tests.rules.cast import CONTENT, guest, lord, overheard, play, refused
from portal.kit import caret
from portal.kit.amounts import MAX_AMOUNT

WEAPON, BODY, SHIELD, HELMET = Slot.WEAPON, Slot.BODY, Slot.SHIELD, Slot.HELMET
KIT = {WEAPON: "rusty-dirk", BODY: "quilted-jack", SHIELD: "pot-lid", HELMET: "felt-cap"}


def offer(mover, partner, *slots, give=0, take=0, outcome=play, **world):
    return outcome(mover, make_offer, draw_up(mover, partner, slots, give, take), rival=partner, **world)


@pytest.fixture
def ann():
    return guest("Ann", gold=100, gear={WEAPON: "chair-leg"})


@pytest.fixture
def bob():
    return guest("Bob", gold=50, vault=900, gear=dict(KIT))


@pytest.fixture
def sleeper(bob):
    play(bob, rooms.sleep)
    return bob


def test_each_side_is_valued_at_the_outfitters_prices(ann, bob):
    terms = draw_up(ann, bob, [WEAPON, BODY], 30, 0)
    assert trade.value(terms.given, terms.gold_given, CONTENT) == 50 + 30
    assert trade.value(terms.taken, terms.gold_taken, CONTENT) == 130 + 260
    assert trade.value({}, 0, CONTENT) == 0


def test_an_offer_moves_nothing_until_it_is_accepted_and_a_displaced_item_goes_back(ann, bob):
    assert overheard(offer(ann, bob, WEAPON, BODY, give=30)) == [(7, "Ann makes Bob an offer.")]
    assert (ann.gold, bob.gear) == (100, KIT)
    assert overheard(play(bob, accept, 1, rival=ann)) == [
        (7, "Bob accepts. Ann parts with Chair Leg and 30 gold, and gets Rusty Dirk and Quilted Jack.")
    ]
    assert (ann.gold, ann.gear) == (70, {WEAPON: "rusty-dirk", BODY: "quilted-jack"})
    assert (bob.gold, bob.gear) == (80, {WEAPON: "chair-leg", SHIELD: "pot-lid", HELMET: "felt-cap"})


def test_someone_awake_can_be_asked_for_the_weapon_all_seven_pieces_and_every_coin_in_hand():
    everything = {gear.slot: key for key, gear in CONTENT.gear.items()}
    ann, bob = guest("Ann"), guest("Bob", gold=50, gear=dict(everything))
    offer(ann, bob, *Slot, take=50)
    play(bob, accept, 1, rival=ann)
    assert (len(ann.gear), ann.gear, ann.gold, bob.gear, bob.gold) == (8, everything, 50, {}, 0)


@pytest.mark.parametrize("gold", [{"take": 51}, {"give": 101}, {"take": -1}, {"give": -1}])
def test_only_gold_in_hand_can_be_traded(ann, bob, gold):
    assert offer(ann, bob, outcome=refused, **gold) == VOID


def test_a_deal_must_move_something(ann, bob):
    assert "something first" in offer(ann, bob, Slot.BOOTS, give=5, take=5, outcome=refused)


def test_a_deal_that_would_overfill_a_purse_is_refused_rather_than_cut_short(ann, bob):
    bob.gold = MAX_AMOUNT - 29
    assert "No purse" in offer(ann, bob, BODY, give=30, outcome=refused)
    assert "No purse" in offer(bob, ann, BODY, take=30, outcome=refused)


def test_both_must_be_in_one_room(ann):
    for other in (ann, lord("Bob"), guest("Bob", room=8), guest("Bob", asleep=True, room=8)):
        assert "someone else in this room" in offer(ann, other, give=5, outcome=refused)


def test_terms_that_hide_the_displaced_item_are_void(ann, bob):
    assert refused(ann, make_offer, Terms({}, {WEAPON: "rusty-dirk"}, 0, 0), rival=bob) == VOID
    assert refused(ann, make_offer, Terms({WEAPON: "chair-leg"}, {}, 0, 0), rival=bob) == VOID


def test_an_offer_is_answered_once(ann, bob):
    for number, answer in enumerate((accept, reject), 1):
        offer(ann, bob, give=10)
        play(bob, answer, number, rival=ann)
        assert "Too late" in refused(ann, withdraw)
        assert "withdrawn" in refused(bob, accept, number, rival=ann)
    assert (ann.gold, bob.gold) == (90, 60)


@pytest.mark.parametrize("rule", [withdraw, rooms.leave, rooms.sleep])
def test_withdrawing_leaving_or_sleeping_ends_an_offer(ann, bob, rule):
    offer(ann, bob, give=10)
    play(ann, rule)
    assert "withdrawn" in refused(bob, accept, 1, rival=ann)


def test_an_answer_cannot_fall_on_a_later_offer_or_come_from_a_third_lord(ann, bob):
    offer(ann, bob, give=10)
    offer(ann, bob, take=50)
    assert "withdrawn" in refused(bob, accept, 1, rival=ann)
    for answer in (accept, reject):
        assert "withdrawn" in refused(guest("Cat", gold=50), answer, 2, rival=ann)
        assert "withdrawn" in refused(ann, answer, 2, rival=ann)


@pytest.mark.parametrize(
    ("hers", "his"),
    [
        ({"gear": {}}, {}),
        ({"gear": {WEAPON: "eel-knife"}}, {}),
        ({"gear": {WEAPON: "chair-leg", BODY: "stuffed-sacking"}}, {}),
        ({"gold": 29}, {}),
        ({}, {"gear": KIT | {BODY: "stuffed-sacking"}}),
        ({}, {"gold": 4}),
    ],
)
def test_an_offer_is_void_once_something_that_it_names_has_changed(ann, bob, hers, his):
    offer(ann, bob, WEAPON, BODY, give=30, take=5)
    assert refused(structs.replace(bob, **his), accept, 1, rival=structs.replace(ann, **hers)) == VOID


def test_a_change_to_something_else_leaves_an_offer_good(ann, bob):
    offer(ann, bob, WEAPON, give=30)
    ann.gold, bob.gear[BODY] = 30, "stuffed-sacking"
    play(bob, accept, 1, rival=ann)
    assert (ann.gold, ann.gear) == (0, {WEAPON: "rusty-dirk"})


def test_a_sleeper_is_robbed_at_once_and_the_innkeeper_writes_who_did_what(ann, sleeper):
    [letter] = offer(ann, sleeper, WEAPON, BODY, take=50).letters
    assert (ann.gold, sleeper.gold, sleeper.vault, ann.offer) == (150, 0, 900, None)
    assert (letter.name, letter.sender, letter.recipient) == ("The Innkeeper", None, sleeper)
    assert caret.plain(letter.text).startswith(
        "While you slept in room 7, Ann took Rusty Dirk, Quilted Jack and 50 gold from you "
        "and left Chair Leg."
    )


def test_three_items_can_be_taken_across_all_thieves_and_then_only_gold(ann, sleeper):
    cat = guest("Cat")
    assert "Only 3 more items" in offer(cat, sleeper, *KIT, outcome=refused)
    offer(ann, sleeper, BODY)
    assert "Only 2 more items" in offer(cat, sleeper, WEAPON, SHIELD, HELMET, outcome=refused)
    offer(cat, sleeper, SHIELD, HELMET)
    assert "No more items" in offer(cat, sleeper, WEAPON, outcome=refused)
    offer(cat, sleeper, take=50)
    assert (sleeper.gear, sleeper.gold) == ({WEAPON: "rusty-dirk"}, 0)


def test_a_gift_that_displaces_an_item_counts_and_other_gifts_do_not(ann, sleeper):
    offer(ann, sleeper, BODY, SHIELD, HELMET)
    assert "any that yours displace" in offer(ann, sleeper, WEAPON, outcome=refused)
    offer(ann, sleeper, BODY, SHIELD, HELMET, give=100)
    assert (sleeper.gear, sleeper.gold) == (KIT, 150)
    assert "No more items" in offer(ann, sleeper, BODY, outcome=refused)


def test_the_sysop_sets_how_many_items(ann, sleeper):
    assert "Only 1 more item " in offer(ann, sleeper, BODY, SHIELD, outcome=refused, items_from_sleeper=1)


@pytest.mark.parametrize(("slots", "take"), [([BODY], 0), ([], 1)])
def test_the_protected_neither_rob_nor_are_robbed(ann, sleeper, slots, take):
    young_thief, young_sleeper = structs.replace(ann, level=2), structs.replace(sleeper, level=2)
    assert "cannot take anything" in offer(young_thief, sleeper, *slots, take=take, outcome=refused)
    assert "can part with nothing" in offer(ann, young_sleeper, *slots, take=take, outcome=refused)


@pytest.mark.parametrize(("slots", "coins"), [([WEAPON], 0), ([], 1), ([BODY], 1)])
def test_the_protected_part_with_nothing_whoever_proposes_it(ann, bob, slots, coins):
    ann.level = 2
    assert "can part with nothing" in offer(ann, bob, *slots, give=coins, outcome=refused)
    assert "can part with nothing" in offer(bob, ann, *slots, take=coins, outcome=refused)


def test_the_protected_can_be_given_things(ann, bob):
    ann.level = 2
    offer(bob, ann, BODY, give=50)
    play(ann, accept, 1, rival=bob)
    assert (ann.gold, ann.gear[BODY]) == (150, "quilted-jack")


def test_a_computer_lord_can_be_robbed_at_any_level_and_gets_no_missive(ann):
    nan = guest("Nan", asleep=True, level=1, gold=40, computer="old-nan-thistle")
    assert offer(ann, nan, take=40).letters == []
    assert ann.gold == 140


@pytest.mark.parametrize("asleep", [False, True])
def test_only_gold_above_a_debt_can_be_had_even_in_return_for_gear(bob, asleep):
    debtor = guest("Dan", asleep, gold=1000, vault=-400)
    assert "600 gold at most" in offer(bob, debtor, BODY, take=601, outcome=refused)
    assert offer(bob, debtor, take=600).overheard


def test_gear_bought_with_a_loan_cannot_be_given_stolen_or_sold_below_its_price():
    debtor, friend = guest("Dan", vault=-260, gear={BODY: "quilted-jack"}), guest("Eve", gold=500)
    for price in (0, 130, 259):
        assert "creditors" in offer(debtor, friend, BODY, take=price, outcome=refused)
    offer(debtor, friend, BODY, take=260)
    play(debtor, rooms.sleep)
    assert "creditors" in offer(friend, debtor, BODY, outcome=refused)


def test_a_debtor_cannot_swap_down(ann):
    debtor = guest("Dan", vault=-130, gear={WEAPON: "rusty-dirk"})
    assert "creditors" in offer(debtor, ann, WEAPON, outcome=refused)


def test_a_debtor_can_part_with_gear_while_what_is_left_covers_the_debt(ann):
    debtor = guest("Dan", vault=-390, gear=dict(KIT))  # 465 in gear, and so 75 to spare
    offer(debtor, ann, SHIELD, HELMET)
    play(ann, accept, 1, rival=debtor)
    assert set(debtor.gear) == {WEAPON, BODY}
    assert "creditors" in offer(debtor, guest("Eve", gold=500), BODY, take=259, outcome=refused)


def test_debt_is_looked_at_again_when_an_offer_is_accepted(ann, bob):
    offer(ann, bob, give=100)
    ann.vault = -1
    assert "99 gold at most" in refused(bob, accept, 1, rival=ann)


def test_a_void_offer_does_not_come_back_to_life(ann, bob):
    offer(ann, bob, give=30)
    play(bob, rooms.sleep)
    play(bob, rooms.wake)
    assert refused(bob, accept, 1, rival=ann) == VOID
