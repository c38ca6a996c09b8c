from typing import Any, NamedTuple

from django.http import Http404

from kingdoms.rules import casino
from kingdoms.rules.casino import Call
from kingdoms.rules.lord import CardGame, Hand
from kingdoms.views.screen import Screen
from portal.kit.amounts import parse_amount
from portal.kit.refusal import Refusal

TABLES = {CardGame.HIGH_LOW: "High or Low", CardGame.BETWEEN: "In Between"}
CALL_LABELS = {Call.HIGHER: "<H>igher", Call.LOWER: "<L>ower", Call.BETWEEN: "<B>etween"}
USUAL_STAKE = 20


class Card(NamedTuple):
    rank: str
    suit: str


def face(card: int) -> Card:
    return Card(casino.RANKS[casino.rank(card)], casino.suit(card))


class Casino(Screen):
    template = guide = "casino"
    menu = back = "kingdoms:development"
    place = "the Casino"

    def context(self) -> dict[str, Any]:
        left = {game.name: casino.plays_left(self.lord, game, self.settings) for game in CardGame}
        return {"left": left, "limit": casino.stake_limit(self.lord, self.settings)}


class CardTable(Screen):
    """Typing a stake fetches this screen again with `?amount=`, for the rules to quote what it would win."""

    template = "card_table"
    guide = "casino"
    menu = "kingdoms:development"
    back = "kingdoms:casino"
    place = "the Casino"

    @property
    def game(self) -> CardGame:
        if self.kwargs["game"] not in TABLES:
            raise Http404
        return CardGame(self.kwargs["game"])

    def context(self) -> dict[str, Any]:
        lord, hand = self.lord, self.lord.hand
        usual = str(min(USUAL_STAKE, lord.gold) or 1)
        stake = self.request.POST.get("amount", self.request.GET.get("amount", usual))
        table = {
            "heading": TABLES[self.game],
            "game": self.game,
            "stake": stake,
            "left": casino.plays_left(lord, self.game, self.settings),
            "limit": casino.stake_limit(lord, self.settings),
            "obstacle": casino.dealing_obstacle(lord, self.game, self.settings),
        }
        if not hand:
            return table
        if hand.game is not self.game:
            return table | ({"waiting_at": TABLES[hand.game]} if hand.drawn is None else {})
        table |= {"hand": hand, "cards": [face(card) for card in hand.cards]}
        return table | (self._offers(hand, stake) if hand.drawn is None else {"drawn": face(hand.drawn)})

    def do_deal(self) -> None:
        self.play(casino.deal, self.game)

    def do_higher(self) -> None:
        self._bet(Call.HIGHER)

    def do_lower(self) -> None:
        self._bet(Call.LOWER)

    def do_between(self) -> None:
        self._bet(Call.BETWEEN)

    def _bet(self, call: Call) -> None:
        self.play(casino.bet, self.number("hand"), call, self.amount())

    def _offers(self, hand: Hand, typed: str) -> dict[str, Any]:
        try:
            stake, problem = casino.settle_stake(self.lord, parse_amount(typed), self.settings), ""
        except Refusal as refusal:
            stake, problem = 0, refusal.sentence
        odds = {call: casino.odds(hand.cards, call) for call in casino.CALLS[hand.game]}
        offers = [(call, CALL_LABELS[call], each, each.winnings(stake)) for call, each in odds.items()]
        return {"offers": offers, "staked": stake, "problem": problem}
