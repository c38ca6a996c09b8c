"""Recons and nightly scoreboards: what each realm knows of who lives in the others."""

from datetime import timedelta

import msgspec
from django.db import transaction
from django.db.models import Count, Sum

from kingdoms.actions import post
from kingdoms.actions.atlas import atlas_of
from kingdoms.actions.data import DATA
from kingdoms.models import Character, Recon
from kingdoms.rules import levels
from kingdoms.rules.realms import packets
from kingdoms.rules.turn import Tidings
from portal.api import Parcel, Realm, Throttle, neighbours, now, send
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line

STALE_DAYS = 7
FRESH_FOR = timedelta(minutes=1)
MOST_SIGHTED = 1000
MOST_BYTES = 100_000
BEST_SHOWN = 10
# A recon is large and is kept for the season. An honest realm asks once a minute at most.
SCOUTS = Throttle("scouts", 120, timedelta(hours=1), "That realm lets in 120 scouts an hour from this one.")


@transaction.atomic
def request_recon(realm: Realm, character: Character, realm_id: str) -> str:
    """Everyone who asks while a scout is out shares that scout. Gives what to tell this one."""
    atlas = atlas_of(realm)
    atlas.require_open(realm_id)
    recon = _locked(realm, realm_id)
    if recon.arrived_at and now() < recon.arrived_at + FRESH_FOR:
        raise Refusal("The last scout came back less than a minute ago.")
    if recon.asked_on != realm.day:
        _ask(realm, recon)
    recon.askers = sorted({*recon.askers, character.pk})
    recon.save()
    return f"A scout rides for {atlas.name_of(realm_id)}."


def ask_new_neighbours(realm: Realm) -> None:
    if (abroad := {each.id for each in neighbours() if each.is_open}) and (
        new := abroad - set(Recon.objects.values_list("realm_id", flat=True))
    ):
        with transaction.atomic():
            for realm_id in sorted(new):
                _ask(realm, _locked(realm, realm_id))


def exchange_news(realm: Realm, day: int, cursor: int) -> None:
    """A nightly step: the scoreboard goes to every realm, and scouts to those not seen for a week."""
    if abroad := [each.id for each in neighbours() if each.is_open]:
        board = scoreboard(realm)
        for realm_id in abroad:
            send(realm_id, board)
            recon = _locked(realm, realm_id)
            if not recon.arrived_at or day - recon.arrived_on > STALE_DAYS:
                _ask(realm, recon)


def scoreboard(realm: Realm) -> packets.Scoreboard:
    totals = Character.objects.active(realm).aggregate(lords=Count("id"), score=Sum("score", default=0))
    return packets.Scoreboard(totals["lords"], int(totals["score"]), sightings(realm, BEST_SHOWN))


def sightings(realm: Realm, most: int = MOST_SIGHTED) -> list[packets.Sighting]:
    settings, seen, size = DATA.settings(realm), [], 0
    for row in Character.objects.ranked(realm)[:most]:
        lord = row.as_lord()
        title = levels.title(lord.level, lord.sex, DATA.content)
        protected = levels.is_protected(lord, settings)
        sighting = packets.Sighting(lord.handle, lord.level, title, row.score, protected, bool(lord.computer))
        if (size := size + len(msgspec.json.encode(sighting)) + 1) > MOST_BYTES:
            break
        seen.append(sighting)
    return seen


def answer_scout(parcel: Parcel[packets.ReconRequest]) -> None:
    SCOUTS.spend(parcel.realm_id)
    send(parcel.realm_id, packets.Recon(sightings(parcel.here)))


def take_recon(parcel: Parcel[packets.Recon]) -> None:
    realm, recon = parcel.here, _locked(parcel.here, parcel.realm_id)
    askers = {row.public_id: row for row in Character.objects.filter(pk__in=recon.askers)}
    recon.lords = msgspec.to_builtins(_cleaned(parcel.body.lords[:MOST_SIGHTED]))
    recon.arrived_at, recon.arrived_on, recon.asked_on, recon.askers = now(), realm.day, 0, []
    recon.save()
    told = f"Your scout is back from {atlas_of(realm).name_of(parcel.realm_id)}."
    post.spread([Tidings(told, row.as_lord()) for row in askers.values()], askers, realm.day)


def take_scoreboard(parcel: Parcel[packets.Scoreboard]) -> None:
    recon, board = _locked(parcel.here, parcel.realm_id), parcel.body
    recon.scoreboard = msgspec.to_builtins(msgspec.structs.replace(board, best=_cleaned(board.best)))
    recon.scoreboard_at = now()
    recon.save(update_fields=["scoreboard", "scoreboard_at"])


def _cleaned(lords: list[packets.Sighting]) -> list[packets.Sighting]:
    return [
        msgspec.structs.replace(lord, handle=clean_line(lord.handle)[:100], title=clean_line(lord.title)[:40])
        for lord in lords
    ]


def _locked(realm: Realm, realm_id: str) -> Recon:
    return Recon.objects.select_for_update().get_or_create(
        realm_id=realm_id, defaults={"season": realm.season}
    )[0]


def _ask(realm: Realm, recon: Recon) -> None:
    send(recon.realm_id, packets.ReconRequest())
    recon.asked_on = realm.day
    recon.save(update_fields=["asked_on"])
