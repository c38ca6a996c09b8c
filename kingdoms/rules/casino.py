"""Two card games at true odds. Each hand comes from a full pack, and aces are high.

The deciding card is not drawn until the bet is made, so it exists nowhere beforehand.
"""

import math
from enum import StrEnum
from typing import NamedTuple

from kingdoms.rules import gold
from kingdoms.rules.lord import CardGame, Hand, Lord
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn, move
from portal.kit.amounts import Amount, settle_amount
from portal.kit.refusal import Refusal, refuse

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("clubs", "diamonds", "hearts", "spades")
PACK = range(len(RANKS) * len(SUITS))
NEWSWORTHY_ODDS = 5


class Call(StrEnum):
    HIGHER = "higher"
    LOWER = "lower"
    BETWEEN = "between"


CALLS = {CardGame.HIGH_LOW: (Call.HIGHER, Call.LOWER), CardGame.BETWEEN: (Call.BETWEEN,)}
_CARDS_DEALT = {CardGame.HIGH_LOW: 1, CardGame.BETWEEN: 2}


class Odds(NamedTuple):
    """How many of the cards left win, and how many lose."""

    winners: int
    losers: int

    @property
    def percent(self) -> int:
        return round(100 * self.winners / (self.winners + self.losers))

    @property
    def ratio(self) -> str:
        common = math.gcd(self.winners, self.losers)
        return f"{self.losers // common} to {self.winners // common}"

    def winnings(self, stake: int) -> int:
        return stake * self.losers // self.winners if self.winners else 0


def rank(card: int) -> int:
    return card // len(SUITS)


def suit(card: int) -> str:
    return SUITS[card % len(SUITS)]


def wins(cards: list[int], call: Call, drawn: int) -> bool:
    low, high = min(map(rank, cards)), max(map(rank, cards))
    match call:
        case Call.HIGHER:
            return rank(drawn) > high
        case Call.LOWER:
            return rank(drawn) < low
        case Call.BETWEEN:
            return low <= rank(drawn) <= high


def odds(cards: list[int], call: Call) -> Odds:
    left = _left(cards)
    winners = sum(wins(cards, call, card) for card in left)
    return Odds(winners, len(left) - winners)


def plays_left(lord: Lord, game: CardGame, settings: Settings) -> int:
    return max(0, settings.casino_plays_per_day - lord.today.plays.get(game, 0))


def stake_limit(lord: Lord, settings: Settings) -> int:
    return lord.level * settings.stake_per_level


def dealing_obstacle(lord: Lord, game: CardGame, settings: Settings) -> str | None:
    if not plays_left(lord, game, settings):
        return "You have had all your plays at this table today."
    if not lord.gold:
        return "The dealer wants to see some gold in your hand first."
    return None if lord.gold + lord.vault > 0 else "The house takes no borrowed gold."


def settle_stake(lord: Lord, amount: Amount, settings: Settings) -> int:
    """Not with borrowed gold, or its winnings could be passed on and its losses buried."""
    limit, own = stake_limit(lord, settings), max(0, lord.gold + lord.vault)
    if own < min(limit, lord.gold):
        return settle_amount(amount, own, f"The house takes no borrowed gold, and {own:,} is your own.")
    if lord.gold < limit:
        return settle_amount(amount, lord.gold, f"You have {lord.gold:,} gold in hand.")
    return settle_amount(amount, limit, f"At your level the largest stake is {limit:,} gold.")


@move
def deal(turn: Turn, game: CardGame) -> None:
    """A deal uses a play whether or not it is bet on."""
    lord = turn.lord
    refuse(dealing_obstacle(lord, game, turn.settings))
    lord.today.plays[game] = lord.today.plays.get(game, 0) + 1
    lord.hand = Hand(game, lord.hand.number + 1 if lord.hand else 1, [])
    for _ in range(_CARDS_DEALT[game]):
        lord.hand.cards.append(turn.dice.pick(_left(lord.hand.cards)))
    lord.hand.cards.sort()


@move
def bet(turn: Turn, hand_number: int, call: Call, amount: Amount) -> None:
    lord, hand = turn.lord, turn.lord.hand
    if not hand or hand.number != hand_number or hand.drawn is not None or call not in CALLS[hand.game]:
        raise Refusal("That hand is no longer on the table.")
    stake = settle_stake(lord, amount, turn.settings)
    chances = odds(hand.cards, call)
    if not (prize := chances.winnings(stake)):
        raise Refusal("That bet could win you nothing, so the dealer will not take it.")
    hand.drawn = turn.dice.pick(_left(hand.cards))
    drawn = f"The {RANKS[rank(hand.drawn)]} of {suit(hand.drawn)}."
    if wins(hand.cards, call, hand.drawn):
        turn.say(f"{drawn} ^GYou win^0 {gold.coins(gold.earn(turn, prize, 'casino'))}.")
        if prize >= NEWSWORTHY_ODDS * stake_limit(lord, turn.settings):
            turn.announce(f"{lord.name} won {gold.coins(prize)} on one card at the Casino.")
    else:
        gold.pay(turn, stake, "casino")
        turn.say(f"{drawn} ^RYou lose^0 {gold.coins(stake)}.")


def _left(dealt: list[int]) -> list[int]:
    return [card for card in PACK if card not in dealt]
