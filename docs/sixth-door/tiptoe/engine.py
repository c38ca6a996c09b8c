"""What the portal asks of the rules."""

from collections.abc import Iterator, Mapping

from portal.kit.dice import Dice
from portal.kit.engine import Applied, Choice, Engine, Event, Outcome
from portal.kit.refusal import Refusal
from tiptoe.content import TiptoeContent
from tiptoe.model import OUT, SEATS, Grab, SneakOut, State, Thief, TiptoeOptions, View
from tiptoe.rules import carry_out_plans, deal, inside, risk_of


class TiptoeEngine(Engine[TiptoeContent, TiptoeOptions, State, Grab | SneakOut]):
    options_type, state_type, action_type = TiptoeOptions, State, Grab | SneakOut

    def choices(self) -> Mapping[str, Choice]:
        return {"dragon": Choice.among("Dragon", self.content.dragons)}

    def seats(self, options: TiptoeOptions) -> Mapping[str, str]:
        return SEATS

    def setup(self, options: TiptoeOptions, dice: Dice) -> State:
        return State(options.dragon, {seat: Thief() for seat in SEATS}, deal(self.content, dice), plans={})

    def to_act(self, state: State) -> list[str]:
        return [seat for seat in inside(state) if seat not in state.plans]

    def apply(self, state: State, seat: str, action: Grab | SneakOut, dice: Dice) -> Applied:
        if isinstance(action, Grab) and action.treasure not in state.on_offer:
            raise Refusal("That treasure is out of reach.")
        state.plans[seat] = action.treasure if isinstance(action, Grab) else OUT
        return Applied([] if self.to_act(state) else carry_out_plans(self.content, state, dice))

    def scenery(self, options: TiptoeOptions) -> object:
        dragon = self.content.dragons[options.dragon]
        return {"seats": SEATS, "treasures": self.content.treasures, "dragon": dragon}

    def view(self, state: State, seat: str | None) -> View:
        dragon, treasures = self.content.dragons[state.dragon], self.content.treasures
        return View(
            dragon=state.dragon,
            night=state.night,
            noise=state.noise,
            thieves=state.thieves,
            on_offer=state.on_offer,
            risk=risk_of(state.noise, dragon),
            risks=[risk_of(state.noise + treasures[slug].noise, dragon) for slug in state.on_offer],
            decided=list(state.plans),
            seat=seat,
            plan=state.plans.get(seat) if seat else None,
        )

    def visible(self, event: Event, seat: str | None) -> Event:
        return event  # none is made until the plans are out

    def disguise(self, state: State, seat: str | None, dice: Dice) -> None:
        for other in state.plans:
            if other != seat:
                state.plans[other] = dice.pick([OUT, *state.on_offer])

    def caption(self, state: State) -> str:
        return f"Night {state.night} in the lair of {self.content.dragons[state.dragon].name}"

    def outcome(self, state: State) -> Outcome | None:
        if inside(state):
            return None
        scores = {seat: thief.banked for seat, thief in state.thieves.items()}
        most = max(scores.values())
        winners = tuple(seat for seat in scores if scores[seat] == most)
        if len(winners) == len(SEATS):
            return Outcome((), scores, "There is honour among thieves: all three are level.", drawn=True)
        names = " and ".join(SEATS[seat] for seat in winners)
        return Outcome(winners, scores, f"{names} got away with {most:,} gold.")

    def resigned(self, state: State, seat: str) -> None:
        return None  # the computer plays on

    def check(self, state: State) -> Iterator[str]:
        if any(thief.sack and not thief.is_inside for thief in state.thieves.values()):
            yield "a sack was carried out and not banked"
        if not set(state.plans) <= set(inside(state)):
            yield "a thief outside has a plan"

    def figures(self, state: State) -> Mapping[str, int]:
        return {f"gold of {seat}": thief.banked for seat, thief in state.thieves.items()}
