"""What each packet does. A result is only stored here, and replayed later, outside the write lock."""

from datetime import timedelta

from msgspec.structs import asdict

from portal.accounts.models import User
from portal.challenge import seeds
from portal.challenge.contests import LATEST_NEWS, find_contested, today
from portal.challenge.models import Correspondent, Result, Verdict
from portal.challenge.packets import Greeting, Report, Seeds
from portal.core import clock
from portal.federation import outbox
from portal.federation.models import Net, Peer
from portal.federation.packets import PacketType, Parcel, Return
from portal.kit.handles import spelling_of
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line

MOST_FROM_A_REALM = 200  # for one game on one day
CLOCK_ERROR = timedelta(hours=1)


def _peer(realm_id: str) -> Peer:
    return Peer.objects.current().get(realm_id=realm_id)


def _hear_greeting(parcel: Parcel[Greeting]) -> None:
    afresh = {"seeds_upto": None, "results_upto": 0} if parcel.body.asks else {}
    Correspondent.objects.update_or_create(peer=_peer(parcel.realm_id), defaults={"listens": True, **afresh})
    if parcel.body.asks:
        outbox.send(parcel.realm_id, Greeting(asks=False))


def _fall_silent(parcel: Parcel[Greeting], why: Return) -> None:
    """That realm runs an older release. It will greet this one when it is upgraded."""
    Correspondent.objects.filter(peer__realm_id=parcel.realm_id).update(listens=False)


def _take_seeds(parcel: Parcel[Seeds]) -> None:
    """A former coordinator's may still be on the road. The new one sends its own."""
    roster = Net.required().roster
    if parcel.realm_id == roster.coordinator:
        for each in parcel.body.seeds:
            if abs(each.day - today()) <= LATEST_NEWS:
                seeds.accept(each.day, each.key, roster.net)


def _take_report(parcel: Parcel[Report]) -> None:
    """A player's first result stands. Realms send again what may have been lost, so a second is no fault."""
    report, peer = parcel.body, _peer(parcel.realm_id)
    if not find_contested(report.door) or report.day < today() - LATEST_NEWS:
        return
    if report.day > (clock.now() + CLOCK_ERROR).date():
        raise Refusal("That day's challenge has not begun. One of the two clocks is wrong.")
    if not (spelling := spelling_of(handle := clean_line(report.handle))):
        raise Refusal("That result names no player.")
    theirs = Result.objects.filter(peer=peer, day=report.day, door=report.door)
    if theirs.filter(spelling=spelling).exists():
        return
    if theirs.count() >= MOST_FROM_A_REALM:
        raise Refusal(f"One realm can enter {MOST_FROM_A_REALM} results in a day's game.")
    columns = asdict(report) | {"handle": handle, "spelling": spelling}
    Result.objects.create(peer=peer, verdict=Verdict.WAITING, **columns)


def _recall_report(parcel: Parcel[Report]) -> None:
    """After a restore: the net remembers this try, so its player does not get another."""
    columns = asdict(parcel.body) | {"verdict": Verdict.WAITING}
    if user := User.objects.filter(claim__spelling=spelling_of(columns.pop("handle"))).first():
        Result.objects.bulk_create([Result(user=user, **columns)], ignore_conflicts=True)


PACKET_TYPES = (
    PacketType(
        name="challenge.greeting",
        body=Greeting,
        apply=_hear_greeting,
        refund=_fall_silent,
        urgent=True,
        quiet=True,
    ),
    PacketType(name="challenge.seeds", body=Seeds, apply=_take_seeds, urgent=True, quiet=True),
    PacketType(
        name="challenge.result",
        body=Report,
        apply=_take_report,
        debit_again=_recall_report,
        urgent=True,
        quiet=True,
    ),
)
