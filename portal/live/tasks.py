from celery import shared_task

from portal.live import frames, presence, push


@shared_task
def call_the_roll() -> None:
    """One query serves every socket, however many players are moving about. Each passes on only changes."""
    presence.forget_the_departed()
    if players := presence.roster():
        push.push(push.EVERYONE, "on_roster", frame=frames.who(players))
