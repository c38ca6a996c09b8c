from portal.federation import calls, outbox
from portal.matches.actions.commit import wake_computer_with


def send_packets_at_once() -> None:
    """Has this process tell a worker of each packet that it commits, and the peers that the realm is up."""
    from portal.celery import app

    outbox.route_with(lambda: app.send_task("portal.federation.tasks.route", retry=False, expires=5))
    calls.start_up()


def move_computers_at_once() -> None:
    """Has this process tell a worker when a match comes to the computer's turn."""
    from portal.celery import app

    task = "portal.matches.tasks.computer_plays"
    wake_computer_with(lambda public_id: app.send_task(task, [public_id], retry=False, expires=5))


def never_wait_for_redis() -> None:
    """For a web process, or a player's move would wait six seconds to do what a sweep does anyway."""
    from portal.celery import app

    app.conf.broker_transport_options |= {"max_retries": 0}
