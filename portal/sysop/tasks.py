from celery import shared_task

from portal.accounts.sanctions import lift_expired_bans
from portal.core.models import Realm
from portal.sysop.dashboard import calls, pulses


@shared_task
def take_the_pulse() -> None:
    pulses.give_sign("worker")
    calls.note_callers(Realm.current())
    lift_expired_bans()
