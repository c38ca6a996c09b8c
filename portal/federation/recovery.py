"""What a realm does once its database has been put back to an earlier time."""

from dataclasses import dataclass

from django.db import transaction

from portal.core import clock
from portal.core.models import Realm
from portal.federation.adoption import adopt, locked_net
from portal.federation.books import PeerBooks
from portal.federation.models import Incident, Invitation, Net, Peer, Relayed
from portal.federation.protocol import sending
from portal.federation.protocol.papers import merged
from portal.federation.protocol.wire import Papers


@dataclass(frozen=True)
class Keepsake:
    """What a restore must not take from the realm that it overwrites."""

    realm_id: str
    private_key: bytes
    key_changed_at: int
    epoch: int
    papers: Papers | None  # None if it is in no net


def keepsake() -> Keepsake | None:
    if not (realm := Realm.objects.first()):
        return None
    net = Net.current()
    epoch, papers = (net.epoch, net.papers) if net else (0, None)
    return Keepsake(realm.public_id, bytes(realm.private_key), realm.key_changed_at, epoch, papers)


@transaction.atomic
def recover(kept: Keepsake | None = None) -> None:
    """Raises the epoch, and stops trade with each peer until it has said what this realm forgot."""
    realm = Realm.locked()
    if kept and kept.realm_id != realm.public_id:
        kept = None
    if kept and kept.key_changed_at > realm.key_changed_at:
        Realm.objects.update(private_key=kept.private_key, key_changed_at=kept.key_changed_at)
    if Net.current():
        Incident.note("This realm was restored. Whatever was played here since the backup is gone.")
        begin_epoch(locked_net(), kept)


def begin_epoch(net: Net, kept: Keepsake | None = None) -> None:
    """The caller holds the realm's lock. An invitation may have been used since the backup, so all go."""
    net.epoch, net.restored = max(clock.milliseconds(), net.epoch + 1, kept.epoch + 1 if kept else 0), True
    net.save(update_fields=["epoch", "restored"])
    for spent in (Invitation, Relayed):
        spent.objects.all().delete()
    for peer in Peer.objects.order_by("id"):
        sending.begin_recovery(PeerBooks(net, peer), net.epoch)
    adopt(net, merged(net.papers, kept.papers) if kept and kept.papers else net.papers)
