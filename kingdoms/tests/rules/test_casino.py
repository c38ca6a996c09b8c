from collections import Counter
from itertools import combinations

import pytest

from kingdoms.rules import casino
from kingdoms.rules.casino import PACK, RANKS, SUITS, Call, bet, deal
from kingdoms.rules.lord import CardGame
from kingdoms.tests.rules.cast import lord, play, refused, reports
from portal.kit.amounts import All
from portal.kit.dice import Dice


def card(rank, suit="clubs"):
    return RANKS.index(rank) * 4 + SUITS.index(suit)


def dealt(*ranks, gold=1000):
    """Ann, of level 3, with these clubs on the table as hand number 1."""
    ann = lord("Ann", gold=gold)
    game = CardGame.HIGH_LOW if len(ranks) == 1 else CardGame.BETWEEN
    play(ann, deal, game, picks=[card(rank) for rank in ranks])
    return ann


def test_the_pack_has_52_cards_in_13_ranks_of_4_suits():
    faces = {(casino.rank(each), casino.suit(each)) for each in PACK}
    assert len(PACK) == len(faces) == 52
    assert Counter(rank for rank, _ in faces) == dict.fromkeys(range(13), 4)


def test_high_low_odds_count_the_51_cards_left_and_a_tie_loses():
    for shown in PACK:
        below = shown // 4
        above = 12 - below
        assert casino.odds([shown], Call.HIGHER) == (4 * above, 4 * below + 3)
        assert casino.odds([shown], Call.LOWER) == (4 * below, 4 * above + 3)


def test_between_odds_count_the_50_cards_left_and_either_end_wins():
    for low, high in combinations(PACK, 2):
        ranks = high // 4 - low // 4 + 1
        assert casino.odds([low, high], Call.BETWEEN) == (4 * ranks - 2, 52 - 4 * ranks)


@pytest.mark.parametrize(
    ("ranks", "call", "stake"),  # each stake is a multiple of the winning cards, so nothing is rounded
    [
        (["5"], Call.HIGHER, 36),
        (["5"], Call.LOWER, 12),
        (["K"], Call.HIGHER, 300),
        (["4", "9"], Call.BETWEEN, 22),
        (["3", "A"], Call.BETWEEN, 46),
    ],
)
def test_the_same_bet_on_every_card_left_breaks_exactly_even(ranks, call, stake):
    results = []
    for drawn in set(PACK) - {card(rank) for rank in ranks}:
        ann = dealt(*ranks)
        play(ann, bet, 1, call, stake, picks=[drawn])
        results.append(ann.gold - 1000)
    assert (min(results), sum(results)) == (-stake, 0)


@pytest.mark.parametrize(("drawn", "purse"), [("Q", 1000 + 325), ("J", 900), ("2", 900)])
def test_higher_than_a_jack_pays_39_to_12(drawn, purse):
    ann = dealt("J")
    assert casino.odds(ann.hand.cards, Call.HIGHER).winnings(100) == 325
    play(ann, bet, 1, Call.HIGHER, 100, picks=[card(drawn, "hearts")])
    assert ann.gold == purse


def test_winnings_are_rounded_down():
    assert casino.odds([card("5")], Call.HIGHER).winnings(100) == 41  # 100 × 15 / 36 is 41.67


def test_every_card_turns_up_and_none_twice_in_a_hand():
    dice, seen = Dice.seeded("pack"), set()
    for _ in range(300):
        ann = lord("Ann", gold=100)
        play(ann, deal, CardGame.BETWEEN, dice=dice)
        if casino.odds(ann.hand.cards, Call.BETWEEN).losers:
            play(ann, bet, 1, Call.BETWEEN, 100, dice=dice)
            assert len({*ann.hand.cards, ann.hand.drawn}) == 3
            seen.add(ann.hand.drawn)
    assert seen == set(range(52))


def test_each_game_has_its_own_20_plays_a_day_bet_on_or_not():
    ann = lord("Ann", gold=1)
    for game in CardGame:
        for _ in range(20):
            play(ann, deal, game)
        assert "all your plays" in refused(ann, deal, game)


def test_the_dealer_wants_to_see_gold():
    assert "some gold in your hand" in refused(lord("Ann", vault=500), deal, CardGame.HIGH_LOW)


def test_the_stake_is_limited_to_100_a_level():
    ann = dealt("8")
    assert "largest stake is 300" in refused(ann, bet, 1, Call.HIGHER, 301)
    play(ann, bet, 1, Call.HIGHER, All.ALL, picks=[card("2")])
    assert ann.gold == 700


@pytest.mark.parametrize(
    ("stake", "sentence"), [(41, "40 gold in hand"), (0, "1 or more"), (-9, "1 or more")]
)
def test_the_stake_comes_from_the_hand(stake, sentence):
    assert sentence in refused(dealt("8", gold=40), bet, 1, Call.HIGHER, stake)


@pytest.mark.parametrize(
    ("ranks", "call", "stake"),
    [(["A"], Call.HIGHER, 100), (["2", "A"], Call.BETWEEN, 100), (["2"], Call.HIGHER, 15)],
    ids=["hopeless", "certain", "too small to pay a coin"],
)
def test_a_bet_that_could_win_nothing_is_not_taken(ranks, call, stake):
    assert "could win you nothing" in refused(dealt(*ranks), bet, 1, call, stake)


def test_a_hand_takes_one_bet_of_its_own_game_while_it_is_on_the_table():
    ann, gone = dealt("8"), "That hand is no longer on the table."
    assert refused(ann, bet, 1, Call.BETWEEN, 10) == gone
    play(ann, deal, CardGame.HIGH_LOW, picks=[card("9")])
    assert refused(ann, bet, 1, Call.HIGHER, 10) == gone
    play(ann, bet, 2, Call.HIGHER, 10)
    assert refused(ann, bet, 2, Call.HIGHER, 10) == gone
    assert refused(lord("Bob", gold=10), bet, 1, Call.HIGHER, 10) == gone


def test_a_great_win_is_news():
    turn = play(dealt("K"), bet, 1, Call.HIGHER, 200, picks=[card("A")])  # 47 to 4
    assert reports(turn, None) == ["Ann won 2,350 gold on one card at the Casino."]


def test_the_house_deals_no_hand_to_someone_whose_gold_is_all_borrowed():
    debtor = lord("Ann", gold=600, vault=-600)
    assert refused(debtor, deal, CardGame.HIGH_LOW) == "The house takes no borrowed gold."


def test_a_debtor_can_stake_only_the_gold_above_the_debt():
    ann = dealt("8", gold=700)
    ann.vault = -600
    assert refused(ann, bet, 1, Call.HIGHER, 101) == "The house takes no borrowed gold, and 100 is your own."
    play(ann, bet, 1, Call.HIGHER, All.ALL, picks=[card("2")])
    assert ann.gold == 600


def test_gold_borrowed_after_the_deal_cannot_be_staked():
    ann = dealt("8", gold=600)
    ann.vault = -600
    assert "no borrowed gold" in refused(ann, bet, 1, Call.HIGHER, All.ALL)
