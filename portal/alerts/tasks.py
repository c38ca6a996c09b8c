import threading

from celery import shared_task
from django.db import connection

from portal.alerts import mail

_sending = threading.Lock()


@shared_task
def send_mail() -> None:
    """In a thread, so that a slow mail server holds up no game."""
    if mail.is_set_up() and _sending.acquire(blocking=False):
        threading.Thread(target=_send, name="mail", daemon=True).start()


def _send() -> None:
    try:
        mail.send_what_is_due()
    finally:
        connection.close()
        _sending.release()
