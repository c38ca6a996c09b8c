"""The net and the time, as the rules see them. The net is read only if a rule asks."""

from kingdoms.models import Recon
from kingdoms.rules.atlas import Abroad, Atlas
from portal.api import Realm, neighbours, now, once_a_batch


def atlas_of(realm: Realm) -> Atlas:
    return Atlas(
        here=realm.public_id,
        here_name=realm.name,
        now=int(now().timestamp()),
        dawn_in=lambda days: int(realm.dawn_in(days).timestamp()),
        survey=_survey,
    )


@once_a_batch
def _survey() -> dict[str, Abroad]:
    """A recon counts from the next batch. Only a player's own orders ask for one."""
    scouted = set(Recon.objects.exclude(arrived_at=None).values_list("realm_id", flat=True))
    return {each.id: Abroad(each.id, each.name, each.is_open, each.id in scouted) for each in neighbours()}
