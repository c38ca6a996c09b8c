"""What falls due during the day: armies that are to march, and Agents' outings."""

from datetime import timedelta

from django.db import transaction

from kingdoms.actions.data import DATA
from kingdoms.actions.realms import recons, seats
from kingdoms.bots import agent
from kingdoms.models import Character
from kingdoms.rules.realms import invasions
from portal.api import Realm, appear, now

OUTING_SECONDS = (120, 600)


def do_next(realm: Realm) -> bool:
    due = Character.objects.active(realm).filter(due_at__lte=now().timestamp())
    if not (row := due.order_by("due_at").first()):
        recons.ask_new_neighbours(realm)
        return False
    with transaction.atomic(), seats.seated(realm, row) as turn:
        invasions.march_those_due(turn)
        if 0 < turn.lord.today.outing_at <= turn.atlas.now and agent.go_out(turn) and row.user_id:
            stay = timedelta(seconds=turn.dice.between(*OUTING_SECONDS))
            appear(row.user_id, DATA.slug, "the Colosseum", stay)
    return True
