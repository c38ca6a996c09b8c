"""The Celery application. Tasks carry no state: what is due is a row, which a sweep finds."""

import os

from celery import Celery
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

SWEEP_SECONDS = 5
ROLL_CALL_SECONDS = 1

app = Celery("doorkeep")
app.conf.update(
    broker_url=settings.REDIS_URL or "memory://localhost/",
    broker_transport_options={"polling_interval": 0.05} if settings.EMBEDDED else {},
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_ignore_result=True,
    worker_hijack_root_logger=False,
    worker_enable_remote_control=False,
    beat_scheduler="celery.beat:Scheduler",  # in memory: a sweep has no past worth a file
    beat_schedule={
        "nightly": {"task": "portal.nightly.tasks.sweep", "schedule": SWEEP_SECONDS},
        "roll call": {
            "task": "portal.live.tasks.call_the_roll",
            "schedule": ROLL_CALL_SECONDS,
            "options": {"expires": SWEEP_SECONDS},
        },
    },
)
app.autodiscover_tasks()
