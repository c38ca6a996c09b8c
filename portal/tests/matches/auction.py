"""A made-up game whose seats give their orders at once.

Each round three bidders put coins into sealed bids. The host then takes them all, and gives the lot to the
highest. A bidder whose purse is empty is out.
"""

from typing import Annotated

from msgspec import Meta, Struct

from portal.kit.content import Content
from portal.kit.engine import Action, Applied, Choice, Detail, Event, Options, Outcome, Rulebook
from portal.kit.refusal import Refusal
from portal.kit.simultaneous import Change, SimultaneousEngine

SEATS = {"north": "North", "east": "East", "south": "South"}
PURSES = {"5": 50, "9": 90}


class AuctionContent(Content):
    pass


class AuctionOptions(Options):
    rounds: int = 5
    details: dict[str, int | str] = {}


class Bidder(Struct):
    purse: int
    bid: int = 0
    lots: int = 0


class State(Struct):
    rounds: int
    bidders: dict[str, Bidder]
    round: int = 1


class Bid(Action, tag="bid"):
    coins: Annotated[int, Meta(ge=1)] = 1


class Sold(Event, tag="sold"):
    bids: dict[str, int]


class Afford(Struct):
    coins: int


class View(Struct):
    round: int
    own: Bidder | None
    purses: dict[str, int] = {}  # in hindsight
    left: int | None = None  # as it is displayed


class Auction(SimultaneousEngine):
    options_type, state_type, action_type = AuctionOptions, State, Bid
    view_type, question_type = View, Afford
    details_follow = ("rounds",)

    def choices(self):
        return {"rounds": Choice("Rounds", {"5": "Five", "9": "Nine"})}

    def details(self):
        return {
            "purse": Detail("Purse", "Coins for each bidder.", "Money", range(1, 1001), PURSES),
            "coin": Detail("Coin", "For show.", "Money", {"gold": "Gold", "tin": "Tin"}, {"9": "tin"}),
        }

    def seats(self, options):
        return SEATS

    def setup(self, options, dice):
        purse = options.details.get("purse", PURSES[str(options.rounds)])
        return State(options.rounds, {seat: Bidder(purse) for seat in SEATS})

    def to_act(self, state):
        return [seat for seat, each in state.bidders.items() if each.purse and state.round <= state.rounds]

    def apply(self, state, seat, action, dice):
        raise_bid(state.bidders[seat], action)
        return Applied([])

    def amend(self, view, order):
        raise_bid(view.own, order)
        return [Change(("own", "bid"), view.own.bid), Change(("left",), self.display(view).left)]

    def display(self, view):
        return View(view.round, view.own, left=view.own and view.own.purse - view.own.bid)

    def answer(self, view, question):
        return bool(view.own) and view.own.purse >= question.coins

    def resolve(self, state, dice):
        bids = {seat: each.bid for seat, each in state.bidders.items()}
        state.bidders[dice.pick([seat for seat in bids if bids[seat] == max(bids.values())])].lots += 1
        for each in state.bidders.values():
            each.purse, each.bid = each.purse - each.bid, 0
        state.round += 1
        return [Sold(bids)]

    def scenery(self, options):
        return None

    def view(self, state, seat):
        return View(state.round, state.bidders.get(seat))

    def hindsight(self, state):
        return View(state.round, None, {seat: each.purse for seat, each in state.bidders.items()})

    def visible(self, event, seat):
        return event

    def disguise(self, state, seat, dice):
        for name, each in state.bidders.items():
            each.purse += name != seat

    def caption(self, state):
        return f"Round {state.round}"

    def outcome(self, state):
        lots = {seat: each.lots for seat, each in state.bidders.items()}
        return None if self.to_act(state) else Outcome((max(lots, key=lots.get),), lots, "All is sold.")

    def resigned(self, state, seat):
        return None

    def check(self, state):
        return (f"{seat} is in debt" for seat, each in state.bidders.items() if each.bid > each.purse)


def raise_bid(bidder, order):
    if bidder.bid + order.coins > bidder.purse:
        raise Refusal("Your purse does not hold that much.")
    bidder.bid += order.coins


def steady(content, view, dice):
    return [Bid(2)] if view.own.purse - view.own.bid >= 2 else []


def wild(content, view, dice):
    return [Bid(dice.between(1, 9)) for _ in range(dice.below(3))]


RULEBOOK = Rulebook(Auction, {"steady": steady, "random": wild})
