from portal.federation import calls, outbox


def send_packets_at_once() -> None:
    """Has this process tell a worker of each packet that it commits, and the peers that the realm is up."""
    from portal.celery import app

    outbox.route_with(lambda: app.send_task("portal.federation.tasks.route", retry=False, expires=5))
    calls.start_up()
