"""A made-up real-time game. Two cooks light a kettle, which gains a die of heat a tick, and may add logs."""

from msgspec import Struct

from portal.kit.content import Content
from portal.kit.engine import Action, Applied, Event, Options, Outcome, Rulebook
from portal.kit.realtime import RealTimeEngine
from portal.kit.refusal import Refusal

COOKS = {"first": "First cook", "second": "Second cook"}
ROUND = 45  # ticks, after which the fire must be lit again


class Pot(Struct):
    tick: int = 0
    heat: int = 0
    is_lit: bool = False
    speed: int = 1
    logs: list[int] = []  # the tick of each


class Light(Action, tag="light"):
    pass


class Feed(Action, tag="feed"):
    pass


class Hurry(Action, tag="hurry"):
    pass


class Warmed(Event, tag="warmed"):
    tick: int
    heat: int


class Fed(Event, tag="fed"):
    tick: int


class Kettle(RealTimeEngine):
    options_type, state_type, action_type = Options, Pot, Light | Feed | Hurry

    def choices(self):
        return {}

    def seats(self, options):
        return COOKS

    def setup(self, options, dice):
        return Pot()

    def to_act(self, state):
        return [] if self.outcome(state) else list(COOKS)

    def awaited(self, state):
        return [] if state.is_lit else self.to_act(state)[:1]

    def running(self, state):
        return state.is_lit

    def speed(self, state):
        return state.speed

    def suspend(self, state):
        state.is_lit = False

    def tick(self, state, dice):
        state.tick += 1
        state.heat += dice.between(1, 6)
        state.is_lit = state.tick % ROUND > 0
        return [Warmed(state.tick, state.heat)]

    def apply(self, state, seat, action, dice):
        if isinstance(action, Feed):
            if len(state.logs) == 3:
                raise Refusal("There are no more logs.")
            state.logs.append(state.tick)
            return Applied([Fed(state.tick)], undoable=True)
        state.is_lit, state.speed = True, 3 if isinstance(action, Hurry) else state.speed
        return Applied([], undoable=True)

    def scenery(self, options):
        return {}

    def view(self, state, seat):
        return state

    def visible(self, event, seat):
        return event

    def disguise(self, state, seat, dice):
        pass

    def caption(self, state):
        return f"{state.heat} degrees"

    def outcome(self, state):
        won = Outcome(tuple(COOKS), dict.fromkeys(COOKS, state.heat), "It boils.")
        return won if state.tick == 2 * ROUND else None

    def resigned(self, state, seat):
        return None

    def check(self, state):
        yield from ()


def eager(content, view, dice):
    return [Feed() if view.is_lit else Light()]


RULEBOOK = Rulebook(Kettle, {"random": eager})
CONTENT = Content()
