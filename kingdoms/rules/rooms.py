"""The private rooms upstairs. A room has a guard, and a password, for as long as anyone is in it."""

from functools import wraps
from typing import ParamSpec

from kingdoms.rules import gold
from kingdoms.rules.content import Content
from kingdoms.rules.lord import Lord, Stay
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Rule, Turn, move, require_at_home
from portal.kit.refusal import Refusal, refuse
from portal.kit.text import clean_line

P = ParamSpec("P")

ROOMS = range(1, 21)
BEDS = 5
LONGEST_PASSWORD = 40


def room_move(rule: Rule[P]) -> Rule[P]:
    """A move that a lord makes awake, in a private room."""

    @wraps(rule)
    def checked(turn: Turn, /, *args: P.args, **kwargs: P.kwargs) -> None:
        require_at_home(turn.lord)
        if not turn.lord.awake_in:
            raise Refusal("You are asleep." if turn.lord.asleep else "You are not in a private room.")
        rule(turn, *args, **kwargs)
        turn.lord.played_on = turn.day

    return checked


def tries_left(lord: Lord, settings: Settings) -> int:
    return max(0, settings.bluffs_per_day - lord.today.bluffs)


def bluff_chance(lord: Lord, settings: Settings, content: Content) -> int:
    courage = content.stage_at(lord.today.drunk).bluff
    return min(100, max(0, settings.bluff_percent + courage)) if settings.bluff_percent else 0


@move
def pay_for_room(turn: Turn) -> None:
    if turn.lord.today.room_paid:
        raise Refusal("You have paid already. Choose a door.")
    gold.pay(turn, turn.settings.room_price, "room")
    turn.lord.today.room_paid = True


@move
def take_room(turn: Turn, room: int, password: str) -> None:
    refuse(_corridor_obstacle(turn.lord, room))
    if turn.company:
        raise Refusal("Someone has just taken that room, and there is a guard on its door.")
    if not 0 < len(password := clean_line(password)) <= LONGEST_PASSWORD:
        raise Refusal(f"Give the guard a password of 1 to {LONGEST_PASSWORD} characters.")
    _go_in(turn, room, password, "takes the room")


@move
def knock(turn: Turn, room: int, password: str) -> None:
    """A wrong password is a bluff, and uses one of the day's tries whether or not it works."""
    lord = turn.lord
    refuse(_corridor_obstacle(lord, room))
    if not turn.company or not (stay := turn.company[0].stay):
        raise Refusal("The guard has gone, and the room is free. Give a password of your own to take it.")
    if len(turn.company) >= BEDS:
        raise Refusal("“Full,” says the guard. The room holds five.")
    if not tries_left(lord, turn.settings):
        raise Refusal("The guards have your description. None will hear a password from you until tomorrow.")
    if not (password := clean_line(password)):
        raise Refusal("The guard is waiting for you to say something.")
    if password.casefold() == stay.password.casefold():
        _go_in(turn, room, stay.password, "comes in")
        return
    lord.today.bluffs += 1
    if turn.dice.chance(bluff_chance(lord, turn.settings, turn.content)):
        _go_in(turn, room, stay.password, f"talks {lord.their} way past the guard", bluffed=True)
    else:
        turn.say("^OThe guard thinks it over, and does not move.^0")


@room_move
def leave(turn: Turn) -> None:
    vacate(turn, "leaves")


@room_move
def sleep(turn: Turn) -> None:
    lord = turn.lord
    assert lord.stay
    lord.stay.asleep, lord.stay.since, lord.stay.items_taken, lord.offer = True, turn.day, 0, None
    turn.in_room(f"{lord.name} climbs into a bed, and is soon snoring.")


def wake(turn: Turn) -> None:
    lord = turn.lord
    if not lord.stay or not lord.stay.asleep:
        raise Refusal("You are wide awake.")
    lord.stay.asleep, lord.stay.since, lord.played_on = False, turn.day, turn.day
    lord.visits += 1
    turn.in_room(f"{lord.name} wakes up.")


def morning(turn: Turn) -> None:
    """A sleeper is well rested, and once their nights are up the Innkeeper sends them home.

    Anyone awake gets a day more, so that the dawn does not break up a conversation.
    """
    lord, stay = turn.lord, turn.lord.stay
    if not stay:
        return
    lord.today.rested = stay.asleep
    if turn.day - stay.since >= turn.settings.tavern_nights + (not stay.asleep):
        if stay.asleep:
            turn.report(lord, "The Innkeeper has sent you home from the Traveller's Rest, well rested.")
        vacate(turn, "is shown out by the Innkeeper")


def vacate(turn: Turn, how: str) -> None:
    lord = turn.lord
    if lord.room:
        turn.in_room(f"{lord.name} {how}.")
    lord.room, lord.stay, lord.offer = 0, None, None


def _corridor_obstacle(lord: Lord, room: int) -> str | None:
    if room not in ROOMS:
        return "The rooms are numbered 1 to 20."
    return None if lord.today.room_paid else "The Innkeeper wants paying before you go upstairs."


def _go_in(turn: Turn, room: int, password: str, how: str, bluffed: bool = False) -> None:
    lord = turn.lord
    lord.today.room_paid = False
    lord.visits += 1
    lord.room, lord.stay = room, Stay(password, since=turn.day, bluffed=bluffed)
    turn.in_room(f"{lord.name} {how}.")
