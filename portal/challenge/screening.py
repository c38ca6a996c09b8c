"""Makes a match of another realm's log when somebody first asks to watch it, for the usual replay screen."""

from datetime import timedelta

import msgspec
from django.db import transaction

from portal.accounts.models import User
from portal.challenge import logs, seeds
from portal.challenge.checking import mismatch
from portal.challenge.contests import KEPT, Contest, contest_of
from portal.challenge.models import Result, Seed, Verdict
from portal.challenge.rerun import Rerun
from portal.core.throttle import Throttle
from portal.kit.refusal import Refusal
from portal.matches import editions, tries
from portal.matches.models import Controller, Match, Seat, Step
from portal.matches.sitting import Sitting

SCREENING = Throttle("screenings", 120, timedelta(hours=1), "You can fetch 120 replays in an hour.")


def replay_of(result: Result, user: User) -> Match:
    """It can take a moment, so call it outside any transaction."""
    if not tries.may_watch(user.pk, result.door, result.day):
        raise Refusal(tries.NO_PEEKING)
    if result.match:
        return result.match
    if not (result.verdict == Verdict.RANKED and result.log and result.game):
        raise Refusal(f"There is no replay of that try. Those of other realms are kept for {KEPT.days} days.")
    contest, seed = contest_of(result.game), Seed.objects.filter(day=result.day).first()
    if not seed or mismatch(result, contest, seed):
        raise Refusal("The game has changed since that try, which can no longer be played back.")
    SCREENING.spend(str(user.pk))
    return _store(result, _played_again(result, contest, seed))


def _played_again(result: Result, contest: Contest, seed: Seed) -> Sitting:
    match = Match(door=result.door, challenge_day=result.day, dice_key=seeds.dice_key(seed, result.door))
    match.edition, match.options = editions.pin(contest.content), msgspec.json.encode(contest.options)
    titles = contest.engine.seats(contest.options)
    seats = [
        Seat(match=match, slug=slug, title=titles[slug], controller=Controller.COMPUTER) for slug in titles
    ]
    seats[0].stranger = f"{result.name}^0 of {result.peer.name}" if result.peer else result.name
    sitting = Sitting(match, seats)
    rerun = Rerun(contest, sitting.dice)
    sitting.begin(rerun.state)
    for entry in logs.unpack(bytes(result.log)):
        for taken in rerun.follow(entry):
            sitting.record(*taken)
    assert rerun.outcome
    sitting.end(rerun.outcome)
    match.caption = contest.engine.caption(rerun.state)
    return sitting


@transaction.atomic
def _store(result: Result, sitting: Sitting) -> Match:
    """Unless another viewer has just done so."""
    result = Result.objects.select_for_update().get(pk=result.pk)
    if not result.match:
        sitting.match.save()
        Seat.objects.bulk_create(sitting.seats)
        Step.objects.bulk_create(sitting.steps)
        result.match = sitting.match
        result.save(update_fields=["match"])
    return result.match
