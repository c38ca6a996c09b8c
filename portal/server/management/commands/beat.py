from typing import Any

from django.core.management import BaseCommand

from portal.server.cluster import run_celery


class Command(BaseCommand):
    help = "Runs Celery's beat, in cluster mode. One is enough."

    def handle(self, *args: Any, **options: Any) -> None:
        run_celery("beat")
