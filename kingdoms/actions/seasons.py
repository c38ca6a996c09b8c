"""A season's beginning, and the sysop's plan for its end. The plan changes only under the realm's lock."""

import logging

from django.db import transaction

from kingdoms.actions import computer_lords, fame
from kingdoms.actions.realms import agents, proclamations
from kingdoms.models import Recon, SeasonEnd, Siege
from portal.api import NotYet, Realm, User, begin_season, record_deed, season_obstacle
from portal.kit.refusal import Refusal, refuse

log = logging.getLogger(__name__)

LONGEST_NOTICE = 365  # days


def prepare(realm: Realm) -> None:
    """Clears away what an earlier season left, and fills this one with computer lords."""
    fame.honour_past_seasons(realm)
    SeasonEnd.objects.exclude(season=realm.season).delete()
    Recon.objects.exclude(season=realm.season).delete()
    Siege.objects.exclude(target__season=realm.season).delete()
    agents.turn_out_guests(realm)
    computer_lords.muster(realm)
    _drop_plan_if_overruled(realm)


@transaction.atomic
def schedule(sysop: User, days: int) -> None:
    realm = Realm.locked()
    refuse(season_obstacle())
    if not 1 <= days <= LONGEST_NOTICE:
        raise Refusal(f"Give from 1 to {LONGEST_NOTICE} days' notice.")
    if SeasonEnd.of(realm):
        raise Refusal("A new season is already scheduled. Cancel it first.")
    SeasonEnd.objects.create(season=realm.season, day=realm.day + days)
    proclamations.proclaim(realm, days)
    record_deed(sysop, f"Scheduled season {realm.season + 1} of Kingdoms for day {realm.day + days}.")


@transaction.atomic
def cancel(sysop: User) -> None:
    realm = Realm.locked()
    if not (plan := SeasonEnd.of(realm)):
        raise Refusal("No new season is scheduled.")
    plan.delete()
    proclamations.proclaim(realm, 0)
    record_deed(sysop, f"Cancelled season {realm.season + 1} of Kingdoms.")


def begin_if_due(seen: Realm) -> bool:
    """Whether it did. The plan names the season that it ends, so it cannot end two."""
    if not SeasonEnd.objects.filter(season=seen.season, day__lte=seen.day).exists():
        return False
    with transaction.atomic():
        realm = Realm.locked()
        _drop_plan_if_overruled(realm)
        if not (plan := SeasonEnd.of(realm)) or plan.day > realm.day:
            return False
        try:
            begin_season()
        except NotYet:
            return False
        log.info("Season %s begins, as scheduled.", realm.season + 1)
    return True


def at_dawn(realm: Realm, day: int, cursor: int) -> None:
    """The first step of a night, so that the others are the new season's."""
    begin_if_due(realm)


def _drop_plan_if_overruled(realm: Realm) -> None:
    """The realm has joined a net since, or handed one over."""
    if (plan := SeasonEnd.of(realm)) and season_obstacle():
        plan.delete()
        proclamations.proclaim(realm, 0)
        log.info("The new season is called off, since another realm now coordinates.")
