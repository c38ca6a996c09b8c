"""Setting up a match, and filling its seats."""

import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from enum import StrEnum

import msgspec
from django.db import transaction

from portal.accounts.models import User
from portal.core.throttle import Throttle
from portal.kit.caret import quoted
from portal.kit.playout import AnyEngine
from portal.kit.refusal import Refusal
from portal.kit.simultaneous import SimultaneousEngine
from portal.live.messages import event
from portal.live.notes import notice
from portal.matches import editions, tries
from portal.matches.actions.commit import commit, holding, tell_absent
from portal.matches.game import Game
from portal.matches.models import Controller, Match, Seat, Stage
from portal.matches.schedule import SCHEDULES
from portal.matches.sitting import Sitting

MOST_UNFINISHED = 50
SETTING_UP = Throttle("tables", 120, timedelta(hours=1), "You can start 120 games in an hour.")
TIMERS = {0: "No timer", 120: "2 minutes", 300: "5 minutes", 86_400: "A day", 259_200: "Three days"}


class Company(StrEnum):
    COMPUTER = "computer"
    ANYONE = "anyone"
    INVITED = "invited"
    ONE_SCREEN = "one-screen"


@dataclass(frozen=True)
class Wishes:
    """The defaults are the quick start."""

    options: Mapping[str, str] = field(default_factory=dict)
    company: Company = Company.COMPUTER
    seat: str = ""
    turn_seconds: int = 0


def timers_of(engine: AnyEngine) -> Mapping[int, str]:
    return SCHEDULES if isinstance(engine, SimultaneousEngine) else TIMERS


@transaction.atomic
def create(game: Game, user: User, wishes: Wishes) -> Match:
    engine = game.fresh_engine()
    options = engine.read_options(wishes.options)
    seats = list(engine.seats(options))
    if wishes.seat not in ("", *seats):
        raise Refusal("This game has no such seat.")
    if wishes.turn_seconds not in timers_of(engine):
        raise Refusal("There is no such timer.")
    if wishes.company is Company.ONE_SCREEN and isinstance(engine, SimultaneousEngine):
        raise Refusal("This game keeps each player's secrets, so it cannot be played at one screen.")
    match = Match(
        door=game.slug,
        edition=editions.pin(engine.content),
        options=msgspec.json.encode(options),
        invitation=_new_invitation() if wishes.company is Company.INVITED else "",
        turn_seconds=wishes.turn_seconds,
    )
    held = seats if wishes.company is Company.ONE_SCREEN else [wishes.seat or seats[0]]
    waits = wishes.company in (Company.ANYONE, Company.INVITED)
    sitting = lay_table(match, user, held, Controller.NOBODY if waits else Controller.COMPUTER)
    _begin_if_full(sitting)
    commit(sitting)
    return match


def lay_table(match: Match, user: User, held: Collection[str], others: Controller) -> Sitting:
    """Stores a new match, with this player in some of its seats."""
    SETTING_UP.spend(str(user.pk))
    _require_time_for_more(user, match.door)
    engine = editions.engine_of(match)
    options = msgspec.json.decode(match.options, type=engine.options_type)
    match.ranked &= len(held) == 1 and not getattr(options, "details", None)
    match.save()
    titles = engine.seats(options)
    seats = [Seat(match=match, slug=slug, title=title, controller=others) for slug, title in titles.items()]
    for seat in seats:
        if seat.slug in held:
            seat.user, seat.controller = user, Controller.PLAYER
    return Sitting(match, Seat.objects.bulk_create(seats))


def free_seats(sitting: Sitting, user: User, invitation: str) -> list[Seat]:
    """The one kept for this player, or else all that they may take."""
    free = [seat for seat in sitting.seats if seat.controller == Controller.NOBODY]
    is_welcome = sitting.match.invitation in ("", invitation)
    kept = [seat for seat in free if seat.user_id == user.pk]
    return kept or [seat for seat in free if is_welcome and not seat.user_id]


def join(public_id: str, user: User, invitation: str = "", slug: str = "") -> None:
    with holding(public_id) as sitting:
        if sitting.held_by(user):
            return
        sitting.require(Stage.OPEN)
        if not (free := free_seats(sitting, user, invitation)):
            raise Refusal("A seat at that table needs its invitation link.")
        if not (seat := next((each for each in free if slug in ("", each.slug)), None)):
            raise Refusal("That seat has been taken. Choose another.")
        _require_time_for_more(user, sitting.match.door)
        others = [each for each in sitting.seats if each.controller == Controller.PLAYER]
        seat.user, seat.controller = user, Controller.PLAYER
        _begin_if_full(sitting)
        sitting.called.discard(seat.slug)  # they are on their way
        words = f"{quoted(user.handle)} sits down."
        waiting = [each for each in others if not each.to_act]
        commit(sitting, event(sitting.match.channel, words), *tell_absent(sitting, waiting, words))


def fill_with_computers(public_id: str, user: User) -> None:
    with holding(public_id) as sitting:
        sitting.require(Stage.OPEN)
        if not sitting.held_by(user):
            raise Refusal("Only a player at the table can start the game.")
        for seat in sitting.seats:
            if seat.controller == Controller.NOBODY:
                seat.user, seat.controller = None, Controller.COMPUTER
        _begin_if_full(sitting)
        commit(sitting, event(sitting.match.channel, "The computer takes the empty seats."))


def leave(public_id: str, user: User) -> None:
    """Before it begins. It also declines a seat that was kept."""
    with holding(public_id) as sitting:
        sitting.require(Stage.OPEN)
        if not (theirs := [seat for seat in sitting.seats if seat.user_id == user.pk]):
            raise Refusal("You have no seat at that table.")
        for seat in theirs:
            seat.user, seat.controller = None, Controller.NOBODY
        if not sitting.players:
            sitting.match.stage = Stage.CLOSED
        commit(sitting, event(sitting.match.channel, f"{quoted(user.handle)} leaves the table."))


def rematch(public_id: str, user: User) -> Match:
    """The same game again. People change places; whoever asks second joins the first."""
    with holding(public_id) as last:
        last.require(Stage.OVER)
        tries.forbid(last.match, "second tries")
        if not last.held_by(user):
            raise Refusal("Only its players can ask for a rematch.")
        if (offered := last.match.rematch) and offered.stage in (Stage.OPEN, Stage.PLAYING):
            join(offered.public_id, user, offered.invitation)
            return offered
        sitting = _lay_again(last, user)
        match = last.match.rematch = sitting.match
        last.match.save(update_fields=["rematch"])
        _begin_if_full(sitting)
        words = f"{quoted(user.handle)} offers a rematch."
        asked = {seat.user_id for seat in sitting.seats if seat.user_id and seat.user_id != user.pk}
        offers = [
            notice(each, f"{match.game.door.title}: {words}", match.address, user.handle) for each in asked
        ]
        commit(sitting, *offers, *([event(last.match.channel, words)] if asked else []))
        return match


def _lay_again(last: Sitting, user: User) -> Sitting:
    was = last.match
    engine = was.game.fresh_engine()  # the old options may have come in a file, or name content that is gone
    names = {*engine.choices(), *engine.details()}
    options = engine.read_options(
        {name: typed for name, typed in last.typed_options.items() if name in names and typed}
    )
    match = Match(door=was.door, edition=editions.pin(engine.content), options=msgspec.json.encode(options))
    people = [seat for seat in last.seats if seat.user]
    places = {seat.slug: before.user for seat, before in zip(people, [*people[1:], people[0]], strict=True)}
    if was.invitation or len(set(places.values())) > 1:
        match.invitation, match.turn_seconds = _new_invitation(), was.turn_seconds
    sitting = lay_table(match, user, [slug for slug in places if places[slug] == user], Controller.COMPUTER)
    for seat in sitting.seats:
        if places.get(seat.slug, user) != user:
            seat.user, seat.controller = places[seat.slug], Controller.NOBODY
    return sitting


def _begin_if_full(sitting: Sitting) -> None:
    if all(seat.controller != Controller.NOBODY for seat in sitting.seats):
        sitting.begin(sitting.engine.setup(sitting.options, sitting.dice))


def _new_invitation() -> str:
    return secrets.token_hex(12)


def _require_time_for_more(user: User, door: str) -> None:
    seats = Seat.objects.filter(user=user, ended_in="", controller=Controller.PLAYER, match__door=door)
    unfinished = seats.filter(match__stage__in=(Stage.OPEN, Stage.PLAYING)).values("match").distinct()
    if unfinished.count() >= MOST_UNFINISHED:
        raise Refusal(f"You have {MOST_UNFINISHED} unfinished games here. Finish one or resign it first.")
