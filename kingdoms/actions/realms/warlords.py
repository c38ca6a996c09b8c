"""The computer lords' part in the war between realms."""

import logging

from kingdoms.actions.data import DATA
from kingdoms.actions.table import Table
from kingdoms.bots import warlord
from kingdoms.bots.view import View
from kingdoms.models import Character, Recon
from kingdoms.rules.turn import Turn
from portal.api import Realm, neighbours
from portal.kit.refusal import Refusal

log = logging.getLogger(__name__)

MOST_MOVES = 100


def wage_war(realm: Realm, day: int, after: int) -> int | None:
    """A nightly step of one lord. In a realm with no neighbours it does nothing."""
    if not (abroad := [each.id for each in neighbours() if each.is_open]):
        return None
    strong = Character.objects.active(realm).exclude(computer="").filter(level__gte=warlord.LEAST_LEVEL)
    if not (row := strong.filter(id__gt=after).order_by("id").select_for_update().first()):
        return None
    recons = {recon.realm_id: recon.sightings for recon in Recon.objects.filter(realm_id__in=abroad)}
    table = Table(realm, [row], day)
    try:
        _campaign(table.turn(row.public_id), recons)
    except Refusal as refusal:  # such as a name in a recon that is no handle
        log.info("%s makes no more war tonight: %s", row.computer, refusal)
    table.save()
    return row.pk


def _campaign(turn: Turn, recons: warlord.Recons) -> None:
    view = View(turn.lord, turn.day, turn.settings, DATA.content.public, list)
    for _ in range(MOST_MOVES):
        if not (move := warlord.next_move(view, recons)):
            return
        move.rule(turn, *move.arguments)
