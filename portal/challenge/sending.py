"""Keeps the other realms supplied. A row says what each has had, so a lost task loses nothing."""

from datetime import date

from django.db import transaction
from django.db.models import Max, QuerySet

from portal.challenge.contests import LATEST_NEWS, today
from portal.challenge.models import Correspondent, Result, Seed, Verdict
from portal.challenge.packets import DaySeed, Greeting, Report, Seeds
from portal.challenge.playing import last_number
from portal.federation import outbox
from portal.federation.models import Net, Peer
from portal.federation.protocol.wire import Roster

MOST_AT_ONCE = 50  # results for one realm


def correspond(net: Net) -> None:
    roster, known = net.roster, Correspondent.objects.in_bulk()
    last_seed = _seeds(roster).aggregate(day=Max("day"))["day"] if net.is_coordinator else None
    last_result = last_number()
    for peer in Peer.objects.current():
        if peer.is_open:
            told, footing = known.get(peer.pk), _footing(net, roster, peer)
            if not told or told.greeted != footing:
                _greet(peer, footing)
            elif told.listens and (told.results_upto < last_result or _lacks(told, last_seed)):
                _supply(peer, roster, last_seed, last_result)


def _footing(net: Net, roster: Roster, peer: Peer) -> str:
    """When any of this changes, packets may have been dropped or ignored, so the two begin again."""
    joined = [each.since for each in roster.members if each.id in (net.realm.public_id, peer.realm_id)]
    return f"{roster.season} {roster.coordinator} {net.epoch} {joined}"


@transaction.atomic
def _greet(peer: Peer, footing: str) -> None:
    afresh = {"greeted": footing, "seeds_upto": None, "results_upto": 0}
    Correspondent.objects.update_or_create(peer=peer, defaults=afresh)
    outbox.send(peer.realm_id, Greeting(asks=True))


def _lacks(told: Correspondent, last_seed: date | None) -> bool:
    return last_seed is not None and (told.seeds_upto or date.min) < last_seed


@transaction.atomic
def _supply(peer: Peer, roster: Roster, last_seed: date | None, last_result: int) -> None:
    told = Correspondent.objects.select_for_update().get(peer=peer)
    if _lacks(told, last_seed):
        unsent = _seeds(roster).filter(day__gt=told.seeds_upto or date.min).order_by("day")
        outbox.send(peer.realm_id, Seeds([DaySeed(each.day, bytes(each.key)) for each in unsent]))
        told.seeds_upto = last_seed
    results = list(_news(roster).filter(number__range=(told.results_upto + 1, last_result))[:MOST_AT_ONCE])
    for result in results:
        outbox.send(peer.realm_id, report_of(result))
    told.results_upto = (len(results) == MOST_AT_ONCE and results[-1].number) or last_result
    told.save()


def _seeds(roster: Roster) -> QuerySet[Seed]:
    return Seed.objects.filter(net_id=roster.net, day__gte=today() - LATEST_NEWS)


def _news(roster: Roster) -> QuerySet[Result]:
    """Not what was played on a seed from before this realm joined."""
    found = Result.objects.filter(verdict=Verdict.RANKED, day__in=_seeds(roster).values("day"))
    return found.filter(user__is_active=True).select_related("user").order_by("number")


def report_of(result: Result) -> Report:
    return Report(
        day=result.day,
        door=result.door,
        handle=result.name,
        score=result.score,
        seed_mark=result.seed_mark,
        rules_version=result.rules_version,
        edition=result.edition,
        log=bytes(result.log),
    )
