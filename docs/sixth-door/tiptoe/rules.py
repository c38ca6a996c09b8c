"""Three thieves each pick a treasure in secret, or sneak out with their sack. Then the dragon may wake."""

from collections.abc import Iterator

from portal.kit.dice import Dice
from portal.kit.engine import Event
from tiptoe.content import Dragon, TiptoeContent
from tiptoe.model import OUT, Left, NightFell, Reached, State, Stirred

ON_OFFER = 3


def risk_of(noise: int, dragon: Dragon) -> int:
    """The chance in 100 that it wakes."""
    return min(100, max(0, noise - dragon.sleeps_through))


def inside(state: State) -> list[str]:
    return [seat for seat, thief in state.thieves.items() if thief.is_inside]


def deal(content: TiptoeContent, dice: Dice) -> list[str]:
    hoard = list(content.treasures)
    drawn = [hoard.pop(dice.below(len(hoard))) for _ in range(ON_OFFER)]
    return sorted(drawn, key=lambda slug: content.treasures[slug].gold)


def carry_out_plans(content: TiptoeContent, state: State, dice: Dice) -> list[Event]:
    events = [*_leave(state), *_reach(content, state)]
    if inside(state):
        events.append(_stir(content, state, dice))
    if not inside(state):
        events += _next_night(content, state)
    state.plans, state.on_offer = {}, deal(content, dice)
    return events


def _leave(state: State) -> Iterator[Event]:
    for seat, thief in state.thieves.items():
        if state.plans.get(seat) == OUT:
            yield Left(seat, thief.sack)
            thief.banked, thief.sack, thief.is_inside = thief.banked + thief.sack, 0, False


def _reach(content: TiptoeContent, state: State) -> Iterator[Event]:
    for slug in state.on_offer:
        seats = [seat for seat in inside(state) if state.plans[seat] == slug]
        state.noise += content.treasures[slug].noise * len(seats)
        if len(seats) == 1:
            state.thieves[seats[0]].sack += content.treasures[slug].gold
        if seats:
            yield Reached(slug, seats)


def _stir(content: TiptoeContent, state: State, dice: Dice) -> Event:
    risk = risk_of(state.noise, content.dragons[state.dragon])
    lost = {seat: state.thieves[seat].sack for seat in inside(state)} if dice.chance(risk) else {}
    for seat in lost:
        state.thieves[seat].sack, state.thieves[seat].is_inside = 0, False
    return Stirred(risk, bool(lost), lost)


def _next_night(content: TiptoeContent, state: State) -> list[Event]:
    """After the last, the thieves stay outside, and so the game is over."""
    if state.night == content.dragons[state.dragon].nights:
        return []
    state.night, state.noise = state.night + 1, 0
    for thief in state.thieves.values():
        thief.is_inside = True
    return [NightFell(state.night)]
