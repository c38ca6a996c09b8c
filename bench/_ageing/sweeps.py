"""The work that each recurring task makes for the database, when it has nothing to do."""

from collections.abc import Callable

from portal.celery import app
from testing.work import database_work

NOT_IDLE = {"backup"}  # it would make one


def work_of_each() -> dict[str, int]:
    app.loader.import_default_modules()
    schedule = {name: app.tasks[entry["task"]] for name, entry in app.conf.beat_schedule.items()}
    return {name: _at_rest(task) for name, task in schedule.items() if name not in NOT_IDLE}


def _at_rest(task: Callable[[], object]) -> int:
    task()
    work: int = database_work(task)
    return work
