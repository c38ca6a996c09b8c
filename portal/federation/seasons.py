"""A new season, for a realm alone or for its whole net."""

from django.db import transaction

from portal.core.models import Realm
from portal.doors.registry import prepare_doors
from portal.federation import coordination
from portal.federation.models import Net
from portal.federation.protocol.books import NotYet
from portal.kit.refusal import refuse


def season_obstacle() -> str | None:
    if (net := _own_net()) and not net.is_coordinator:
        return "Linked realms reset only together, so only the net's coordinator can begin a season."
    return None


@transaction.atomic
def begin_season() -> None:
    """`NotYet` means that a restored coordinator must first hear from its net."""
    realm = Realm.locked()
    refuse(season_obstacle())
    if not (net := _own_net()):
        realm.season += 1
        realm.save(update_fields=["season"])
        prepare_doors()
    elif obstacle := coordination.signing_obstacle(net):
        raise NotYet(obstacle)
    else:
        coordination.begin_season()


def _own_net() -> Net | None:
    net = Net.current()
    return net if net and net.is_member else None
