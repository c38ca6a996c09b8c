"""What every engine must satisfy. `examine` plays one game between bots, and raises at the first breach."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from portal.kit.content import Content
from portal.kit.dice import Dice
from portal.kit.engine import Action, Applied, Rulebook
from portal.kit.playout import AnyEngine, Played, Playout
from portal.kit.realtime import SYSTEM, Advance, RealTimeEngine
from portal.kit.refusal import Refusal
from portal.kit.simulation import Trial
from portal.kit.simultaneous import AnySimultaneousEngine, Host, SimultaneousEngine

CLOSE_LOOKS = 40  # steps of a game at which the slow checks are made
CLOSE_TURNS = 4  # or turns, where a host runs them
_ODD_VALUES: list[Any] = [None, True, -1, 0, 10**30, 1.5, "", "no-such-thing", "\0", [], [[]], {}, {"do": 1}]
_UNSTORABLE = (inspect.FloatType, inspect.SetType, inspect.FrozenSetType, inspect.AnyType)


class Breach(AssertionError):
    pass


class _Moment(NamedTuple):
    """A saved game, and the step that was taken from it."""

    stored: bytes
    dice: Dice
    played: Played


def examine(rulebook: Rulebook, content: Content, trial: Trial) -> int:
    """Gives the number of steps that it looked at."""
    playout = Playout.begin(rulebook, content, trial)
    engine, seats = playout.engine, list(playout.bots)
    _demand(
        not _holds_unstorable(inspect.type_info(engine.state_type), set()), "a state holds a set or float"
    )
    opening = engine.store(playout.state)
    moments = list(_play_to_the_end(playout))
    _demand(engine.store(Playout.begin(rulebook, content, trial).state) == opening, "one seed, two openings")
    _replay(rulebook.engine(_pinned(content)), moments, engine.store(playout.state))
    whims = Dice.seeded(trial.seed, "conformance")
    if isinstance(engine, SimultaneousEngine):
        for moment in moments[:: -max(1, len(moments) // CLOSE_TURNS)]:
            _examine_turn(engine, moment, seats, whims)
    moves = [each for each in moments if each.played.seat != SYSTEM]
    for moment in moves[:: max(1, len(moves) // CLOSE_LOOKS)]:
        for watcher in (None, *seats):
            _keeps_secrets(engine, moment, watcher, whims)
        for seat in seats:
            _refuses_cleanly(engine, moment, seat, msgspec.json.encode(whims.pick(moves).played.action))
        for odd in _oddities(moment.played.action, whims):
            _refuses_cleanly(engine, moment, moment.played.seat, msgspec.json.encode(odd))
    return len(moments)


def usual_trials(rulebook: Rulebook, content: Content) -> list[Trial]:
    """For `examine`: the usual bot and the random one, on the quick start and on two picks of options."""
    choices, trials = rulebook.engine(content).choices(), list[Trial]()
    for seed in ("usual", "a", "b"):
        dice = Dice.seeded(seed)
        picked = {name: dice.pick(list(each.values)) for name, each in choices.items() if seed != "usual"}
        trials += (Trial(seed, bot, {**picked, **rulebook.small_options}) for bot in (None, "random"))
    return trials


def _demand(holds: object, otherwise: str) -> None:
    if not holds:
        raise Breach(otherwise)


def _holds_unstorable(part: Any, seen: set[int]) -> bool:
    if id(part) in seen:
        return False
    seen.add(id(part))
    inner = msgspec.structs.astuple(part) if isinstance(part, inspect.Type | inspect.Field) else part
    nested = isinstance(inner, tuple) and any(_holds_unstorable(each, seen) for each in inner)
    return nested or isinstance(part, _UNSTORABLE)


def _pinned(content: Content) -> Content:
    return msgspec.json.decode(msgspec.json.encode(content), type=type(content))


def _play_to_the_end(playout: Playout) -> Iterator[_Moment]:
    engine, state = playout.engine, playout.state
    _is_sound(engine, state)
    stored, dice = engine.store(state), replace(playout.dice)
    for played in playout:
        _is_sound(engine, state)
        # As it would be stored: an event may share a list with the state, which plays on.
        yield _Moment(stored, dice, played._replace(applied=_frozen(played.applied)))
        stored, dice = engine.store(state), replace(playout.dice)
    outcome = engine.outcome(state)
    _demand(outcome, f"no end in {playout.most_steps:,} steps")
    _demand(outcome and outcome.scores.keys() == playout.bots.keys(), "the outcome does not score each seat")


def _frozen(applied: Applied) -> Applied:
    return applied._replace(events=msgspec.to_builtins(applied.events))


def _is_sound(engine: AnyEngine, state: Any) -> None:
    _demand(not (faults := list(engine.check(state))), f"invariants are broken: {faults}")
    _demand(
        bool(engine.to_act(state)) != bool(engine.outcome(state)), "a game has a seat to act or an outcome"
    )


def _load(engine: AnyEngine, moment: _Moment) -> tuple[Any, Dice]:
    return engine.load(moment.stored, engine.state_version), replace(moment.dice)


def _replay(engine: AnyEngine, moments: list[_Moment], final: bytes) -> None:
    """From the log, on pinned content, and saved and loaded at every step, as a server plays it."""
    following = [*(each.stored for each in moments[1:]), final]
    for moment, expected in zip(moments, following, strict=True):
        state, dice = _load(engine, moment)
        seat, action, applied = moment.played
        if isinstance(engine, RealTimeEngine) and isinstance(action, Advance):
            again = engine.advance(state, action.ticks, dice)
        elif isinstance(engine, SimultaneousEngine) and isinstance(action, Host):
            again = engine.host(state, _reread(engine, action), dice)
        else:
            again = engine.act(state, seat, engine.read_action(msgspec.json.encode(action)), dice)
        _demand(_frozen(again) == applied, f"{action} has other events after a save")
        _demand(engine.store(state) == expected, f"{action} leads elsewhere after a save")


def _reread(engine: AnyEngine, turn: Host) -> dict[str, list[Action]]:
    return {
        seat: [engine.read_action(msgspec.json.encode(each)) for each in orders]
        for seat, orders in turn.orders.items()
    }


def _examine_turn(engine: AnySimultaneousEngine, moment: _Moment, seats: list[str], whims: Dice) -> None:
    turn = moment.played.action
    assert isinstance(turn, Host)
    for watcher in (None, *seats):
        _keeps_secrets(engine, moment, watcher, whims)
    everyones = [order for orders in turn.orders.values() for order in orders]
    for seat, orders in turn.orders.items():
        _drafts_truly(engine, moment, seat, [*orders, *everyones[:: 1 + len(everyones) // CLOSE_LOOKS]])
        for odd in _oddities(whims.pick(orders), whims) if orders else ():
            _refuses_cleanly(engine, moment, seat, msgspec.json.encode(odd))


def _drafts_truly(engine: AnySimultaneousEngine, moment: _Moment, seat: str, orders: list[Action]) -> None:
    """Orders fare alike on the view and on the state, and their changes keep a screen up to date."""
    state, dice = _load(engine, moment)
    view = engine.load_view(msgspec.json.encode(engine.view(state, seat)))
    screen = _as_json(engine.display(view))
    for order in orders:
        changes = _attempt(engine.amend, view, order)
        applied = _attempt(engine.act, state, seat, order, dice)
        _demand(changes == applied or isinstance(applied, Applied), f"{order} is refused only by the host")
        _demand(changes == applied or not isinstance(changes, str), f"{order} is refused only in a draft")
        for (*path, last), value in _as_json(changes) if isinstance(applied, Applied) else ():
            reduce(lambda part, key: part[str(key)], path, screen)[str(last)] = value
    _demand(dice == moment.dice, "an order rolled dice")
    _demand(_as_json(view) == _as_json(engine.view(state, seat)), f"the draft of {seat} is not the truth")
    _demand(screen == _as_json(engine.display(view)), f"the changes leave the screen of {seat} behind")


def _attempt(deed: Callable[..., object], *arguments: object) -> object:
    """Its answer, or the sentence of its refusal."""
    try:
        return deed(*arguments)
    except Refusal as refusal:
        return refusal.sentence


def _as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _keeps_secrets(engine: AnyEngine, moment: _Moment, watcher: str | None, whims: Dice) -> None:
    (true, dice), (false, same_dice) = _load(engine, moment), _load(engine, moment)
    engine.disguise(false, watcher, whims)

    def shown(state: Any) -> bytes:
        return msgspec.json.encode([engine.view(state, watcher), engine.caption(state)])

    def told(state: Any, dice: Dice) -> bytes:
        events = engine.act(state, moment.played.seat, moment.played.action, dice).events
        return msgspec.json.encode([seen for each in events if (seen := engine.visible(each, watcher))])

    who = watcher or "a spectator"
    _demand(shown(true) == shown(false), f"the view of {who} gives away a secret")
    _demand(engine.store(true) == moment.stored, "a view changed the state")
    if not moment.played.applied.undoable:  # it may bring the secret out, and so may one that shows it
        return
    with suppress(Refusal):  # the step may have needed the secret
        alike = told(true, dice) == told(false, same_dice)
        _demand(alike or shown(true) != shown(false), f"the events of {who} give away a secret")


def _oddities(action: Action, whims: Dice) -> Iterator[Any]:
    fields = _as_json(action)
    yield whims.pick(_ODD_VALUES)
    yield fields | {"extra": 1}
    for name, value in fields.items():
        yield from (fields | {name: odd} for odd in _ODD_VALUES)
        yield from (fields | {name: _spoilt(value, whims)} for _ in range(3))


def _spoilt(value: Any, whims: Dice) -> Any:
    """The same, but for one part at any depth."""
    if not value or not isinstance(value, dict | list):
        return whims.pick(_ODD_VALUES)
    copy, key = value.copy(), whims.pick(list(value if isinstance(value, dict) else range(len(value))))
    copy[key] = _spoilt(value[key], whims) if whims.chance(70) else whims.pick(_ODD_VALUES)
    return copy


def _refuses_cleanly(engine: AnyEngine, moment: _Moment, seat: str, sent: bytes) -> None:
    """It may happen to be legal. Anything but a refusal or a sound state is a breach."""
    state, dice = _load(engine, moment)
    try:
        engine.act(state, seat, engine.read_action(sent), dice)
    except Refusal as refusal:
        _demand(refusal.sentence, f"{sent!r} is refused without a reason")
        _demand((engine.store(state), dice) == (moment.stored, moment.dice), f"refusing {sent!r} left a mark")
    else:
        _is_sound(engine, state)
