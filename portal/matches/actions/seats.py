"""Giving up a seat in a running match, for good or for a while."""

from datetime import timedelta

from django.db.models import F

from portal.accounts.models import User
from portal.core import clock
from portal.kit.caret import quoted
from portal.kit.refusal import Refusal
from portal.live.messages import event
from portal.live.models import Message
from portal.live.notes import notice
from portal.matches.actions import tables
from portal.matches.actions.commit import commit, holding
from portal.matches.game import installed
from portal.matches.models import Controller, Match, Seat, Stage, Step, StepKind
from portal.matches.sitting import Sitting

GRACE_AFTER_A_START = timedelta(minutes=2)


def resign(public_id: str, user: User) -> None:
    with holding(public_id) as sitting:
        seat = _own_seat(sitting, user)
        seat.has_resigned = True
        _change_hands(sitting, seat, Controller.COMPUTER, StepKind.RESIGNATION)
        if outcome := sitting.engine.resigned(sitting.state, seat.slug):
            sitting.end(outcome)
        elif not sitting.players:
            sitting.end(sitting.engine.abandoned(sitting.state))
        commit(sitting, event(sitting.match.channel, f"{quoted(user.handle)} resigns."))


def hand_over(public_id: str, user: User) -> None:
    with holding(public_id) as sitting:
        seat = _own_seat(sitting, user)
        if seat.controller == Controller.COMPUTER:
            return
        if len(sitting.players) < 2:
            raise Refusal("Nobody is waiting for you, so the game will keep until you are back.")
        seat.was_relieved = True
        _change_hands(sitting, seat, Controller.COMPUTER, StepKind.HAND_OVER)
        commit(
            sitting, event(sitting.match.channel, f"{quoted(user.handle)} lets the computer play for them.")
        )


def take_back(public_id: str, user: User) -> None:
    with holding(public_id) as sitting:
        seat = _own_seat(sitting, user)
        if seat.controller == Controller.COMPUTER:
            if (
                seat.to_act or sitting.match.is_hosting
            ):  # or handing over and back would wind the timer up for nothing
                raise Refusal("The computer is making your move. Try again in a moment.")
            _change_hands(sitting, seat, Controller.PLAYER, StepKind.RETURN)
            commit(sitting, event(sitting.match.channel, f"{quoted(user.handle)} is back."))


def time_out(public_id: str) -> None:
    """One seat at a time: the last player left keeps nobody waiting."""
    with holding(public_id) as sitting:
        match, now = sitting.match, clock.now()
        for seat in sitting.seats:
            if seat.user and seat.controller == Controller.PLAYER and seat.due_at and seat.due_at <= now:
                # They may have opened the table long ago, and never have seen the game begin.
                match.ranked &= Step.objects.filter(match=match, seat=seat.slug).exists()
                commit(sitting, *relieve(sitting, seat))
                return


def relieve(sitting: Sitting, seat: Seat) -> list[Message]:
    """Hands a seat that is out of time to the computer, and gives the news of it."""
    match, seat.was_relieved = sitting.match, True
    _change_hands(sitting, seat, Controller.COMPUTER, StepKind.TIME_OUT)
    words = f"{match.game.door.title}: your time ran out. The computer plays until you are back."
    told = event(match.channel, f"{quoted(seat.name)} is out of time, so the computer plays for them.")
    return [told, *([notice(seat.user_id, words, match.address)] if seat.user_id else [])]


def excuse_downtime(door: str) -> None:
    """Nobody could move while the server was stopped."""
    soonest = clock.now() + GRACE_AFTER_A_START
    Seat.objects.filter(match__door=door, controller=Controller.PLAYER, due_at__lt=soonest).update(
        due_at=soonest
    )
    Match.objects.filter(door=door, is_hosting=False, host_at__lt=soonest).update(host_at=soonest)


def excuse_closure(door: str, span: timedelta) -> None:
    """Each timer gets back the time for which its door was off."""
    playing = Match.objects.filter(door=door, stage=Stage.PLAYING)
    list(playing.select_for_update().order_by("pk").values_list("pk"))
    playing.filter(is_hosting=False).update(host_at=F("host_at") + span)
    Seat.objects.filter(match__in=playing, controller=Controller.PLAYER).update(due_at=F("due_at") + span)


def forget(user: User) -> None:
    """An account is going. Its matches stay, for their other players and their replays."""
    theirs = Seat.objects.filter(user=user, has_resigned=False)
    unfinished = Match.objects.filter(pk__in=theirs.values("match"), stage__in=(Stage.OPEN, Stage.PLAYING))
    for match in list(unfinished.filter(door__in=installed()).select_for_update().order_by("pk")):
        (tables.leave if match.stage == Stage.OPEN else resign)(match.public_id, user)
    Seat.objects.filter(user=user).update(controller=Controller.COMPUTER, user=None)


def _own_seat(sitting: Sitting, user: User) -> Seat:
    sitting.require(Stage.PLAYING)
    if not (seat := sitting.seat_of(user)) or seat.has_resigned:
        raise Refusal("You have no seat in that game.")
    return seat


def _change_hands(sitting: Sitting, seat: Seat, controller: Controller, why: StepKind) -> None:
    seat.controller, seat.due_at = controller, None
    sitting.record(why, seat.slug)
