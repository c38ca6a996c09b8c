from typing import Any

from django.core.management import BaseCommand

from portal.server.cluster import run_celery


class Command(BaseCommand):
    help = "Runs a Celery worker, in cluster mode. Start as many as you like."

    def handle(self, *args: Any, **options: Any) -> None:
        # One task at a time and no forking, so that a pool of connections is never shared.
        run_celery("worker", "--pool=solo", "--without-gossip", "--without-mingle", "--without-heartbeat")
