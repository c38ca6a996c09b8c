"""A Kingdoms night. The computer lords play before people wake, so nobody starts the day on their back."""

from django.db.models import Q

from kingdoms.actions import computer_lords, seasons
from kingdoms.actions.realms import armies, recons, warlords
from kingdoms.actions.table import Table
from kingdoms.models import Character
from kingdoms.rules import lifetime
from portal.api import NightlyStep, Realm

BATCH = 100


def _wake(who: Q) -> NightlyStep:
    def step(realm: Realm, day: int, after: int) -> int | None:
        sleepers = Character.objects.active(realm).filter(who, id__gt=after).order_by("id")
        rows = list(sleepers.select_for_update()[:BATCH])
        table = Table(realm, rows, day)
        for public_id in table.rows:
            lifetime.dawn(table.turn(public_id))
        table.save()
        return rows[-1].pk if rows else None

    return step


STEPS: dict[str, NightlyStep] = {
    "new season": seasons.at_dawn,
    "battles": armies.fight_battles,
    "computer lords wake": _wake(~Q(computer="")),
    "computer lords make war": warlords.wage_war,
    "computer lords play": computer_lords.play,
    "players wake": _wake(Q(computer="")),
    "recons and scoreboards": recons.exchange_news,
}
