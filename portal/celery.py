"""The Celery application. Tasks carry no state: what is due is a row, which a sweep finds."""

import os

from celery import Celery
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

SWEEP_SECONDS = 5
ROLL_CALL_SECONDS = 1
ROUTE_SECONDS = 1
KEEP_UP_SECONDS = 2
MATCH_SECONDS = 2
PULSE_SECONDS = 10
PRUNE_SECONDS = 3600
MAIL_SECONDS = 60


def _every(seconds: int, task: str) -> dict[str, object]:
    return {"task": task, "schedule": seconds, "options": {"expires": SWEEP_SECONDS}}


app = Celery("doorkeep")
app.conf.update(
    broker_url=settings.REDIS_URL or "memory://localhost/",
    broker_transport_options={"polling_interval": 0.05} if settings.EMBEDDED else {},
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_ignore_result=True,
    worker_cancel_long_running_tasks_on_connection_loss=True,  # none acks late; unset, it warns at length
    worker_hijack_root_logger=False,
    worker_enable_remote_control=False,
    beat_scheduler="portal.sysop.dashboard.pulses:Scheduler",
    beat_schedule={
        "nightly": {"task": "portal.nightly.tasks.sweep", "schedule": SWEEP_SECONDS},
        "chores": _every(SWEEP_SECONDS, "portal.nightly.tasks.do_chores"),
        "roll call": _every(ROLL_CALL_SECONDS, "portal.live.tasks.call_the_roll"),
        "route": _every(ROUTE_SECONDS, "portal.federation.tasks.route"),
        "keep up the net": _every(KEEP_UP_SECONDS, "portal.federation.tasks.keep_up"),
        "matches": _every(MATCH_SECONDS, "portal.matches.tasks.sweep"),
        "challenge": _every(MATCH_SECONDS, "portal.challenge.tasks.sweep"),
        "prune the challenge": {"task": "portal.challenge.tasks.prune", "schedule": PRUNE_SECONDS},
        "mail": _every(MAIL_SECONDS, "portal.alerts.tasks.send_mail"),
        "backup": _every(SWEEP_SECONDS, "portal.backup.tasks.back_up_if_due"),
        "prune": {"task": "portal.nightly.tasks.finish_pruning", "schedule": PRUNE_SECONDS},
        "pulse": _every(PULSE_SECONDS, "portal.sysop.tasks.take_the_pulse"),
    },
)
app.autodiscover_tasks()
