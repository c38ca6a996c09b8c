from celery import shared_task

from portal.challenge import checking, playing, seeds, sending, upkeep
from portal.federation.models import Net


@shared_task
def sweep() -> None:
    net = Net.current()
    source = seeds.source_in(net)
    if net and net.is_member:
        if source.is_here:
            seeds.issue(source)
        sending.correspond(net)
    checking.check_some(source)
    playing.close_overdue()


@shared_task
def prune() -> None:
    if not upkeep.prune():
        prune.delay()
