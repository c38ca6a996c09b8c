"""The beginning and the end of a try on this realm."""

import logging
from contextlib import suppress
from datetime import date

import msgspec
from django.db import DatabaseError, IntegrityError, transaction
from django.db.models import Max

from portal.accounts import time_limit
from portal.accounts.models import User
from portal.challenge import logs, ranking, seeds
from portal.challenge.contests import contest_of, today
from portal.challenge.models import Result, Seed, Verdict
from portal.core import clock
from portal.core.models import Realm
from portal.doors.switches import closed_sign
from portal.federation.models import Net
from portal.kit.engine import Outcome
from portal.kit.refusal import Refusal, refuse
from portal.matches import editions, tries
from portal.matches.actions import ending, seats
from portal.matches.actions.commit import commit
from portal.matches.actions.tables import lay_table
from portal.matches.game import Game, installed
from portal.matches.models import Controller, Match, Step

log = logging.getLogger(__name__)

NO_SEED = "Today's seed has not come from the net's coordinator yet. The challenge opens as soon as it does."
MIXED_RULES = 0  # the version of a try that was played across an upgrade
MOST_AT_ONCE = 20


def begin(game: Game, user: User) -> Result:
    """Today's try, which is made only once."""
    day = today()
    theirs = Result.objects.filter(user=user, day=day, door=game.slug)
    if not theirs.exists():
        _require_admission(game, user)
        try:
            return _lay_out(game, user, day)
        except IntegrityError:  # another tab has just done so
            if not theirs.exists():
                raise
    return theirs.get()


def _require_admission(game: Game, user: User) -> None:
    if user.guest_of or not user.is_active:
        raise Refusal("The daily challenge is for this realm's own players.")
    refuse(closed_sign(game.slug))
    if time_limit.minutes_left(Realm.current(), user, is_active=False) == 0:
        raise Refusal(time_limit.TIME_IS_UP)


@transaction.atomic
def _lay_out(game: Game, user: User, day: date) -> Result:
    contest, seed = contest_of(game), _locked_seed(day)
    match = Match(door=game.slug, challenge_day=day, dice_key=seeds.dice_key(seed, game.slug))
    match.edition, match.options = editions.pin(contest.content), msgspec.json.encode(contest.options)
    sitting = lay_table(match, user, contest.seats[:1], Controller.COMPUTER)
    facts = {"seed_mark": seeds.mark_of(seed), "edition": contest.edition, "verdict": Verdict.PLAYING}
    result = Result.objects.create(user=user, day=day, door=game.slug, match=match, **facts)
    sitting.begin(sitting.engine.setup(sitting.options, sitting.dice))
    commit(sitting)
    return result


def _locked_seed(day: date) -> Seed:
    """So that it is not replaced while its first try begins."""
    source = seeds.source_in(Net.current())
    if source.is_here:
        seeds.issue(source)
    list(Seed.objects.filter(day=day).select_for_update().values_list("pk"))
    if not (seed := seeds.usable(day, source)):
        raise Refusal(NO_SEED)
    return seed


def has_finished(user_id: int, door: str, day: date) -> bool:
    return Result.objects.filter(user=user_id, day=day, door=door).exclude(verdict=Verdict.PLAYING).exists()


def note_ending(match: Match) -> None:
    """This realm has refereed every move of it, so it is ranked here at once."""
    ranking.hold_boards()
    result = Result.objects.get(match=match)
    seat = match.seats.values_list("slug", flat=True)[0]
    try:
        if not match.ranked:
            raise Refusal(ending.WORDS)
        _write_up(result, match, seat)
    except Refusal as refusal:
        ranking.set_aside(result, Verdict.REFUSED, refusal.sentence)
    else:
        ranking.rank(result, msgspec.convert(match.outcome, Outcome), seat)


def _write_up(result: Result, match: Match, seat: str) -> None:
    steps = (
        Step.objects.filter(match=match).only("kind", "seat", "action", "rules_version").order_by("number")
    )
    result.log = logs.pack(list(logs.entries_of(steps, seat)))
    versions = {step.rules_version for step in steps}
    result.rules_version = versions.pop() if len(versions) == 1 else MIXED_RULES
    result.number, result.at = last_number() + 1, clock.now()
    result.save(update_fields=["log", "rules_version", "number", "at"])


def last_number() -> int:
    return Result.objects.aggregate(last=Max("number"))["last"] or 0


def close_overdue() -> None:
    """A try that is unfinished when its day closes is resigned, and scores as it stands."""
    overdue = Result.objects.filter(
        verdict=Verdict.PLAYING, day__lt=tries.first_open_day(), door__in=installed()
    )
    for result in overdue.select_related("user", "match").defer("match__state")[:MOST_AT_ONCE]:
        if result.match and result.user:
            _close(result.match, result.user)


def _close(match: Match, user: User) -> None:
    with suppress(Refusal):  # it has just ended
        try:
            seats.resign(match.public_id, user)
        except (Refusal, DatabaseError):
            raise
        except Exception:  # or it would hold up the rest for good
            log.exception("The try in match %s could not be scored.", match.public_id)
            ending.end_unranked(match.pk)
