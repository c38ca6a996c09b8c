import logging
import subprocess
import sys
import threading

from celery import shared_task
from django.db import DatabaseError, connection

from portal.backup import rota
from portal.backup.shelf import Occasion
from portal.core.logs import without_secrets

log = logging.getLogger(__name__)

RENEW_SECONDS = 20


@shared_task
def back_up_if_due() -> None:
    """It returns at once, since a worker runs one task at a time."""
    if claim := rota.claim():
        threading.Thread(target=_see_through, args=[claim], name="backup", daemon=True).start()


def _see_through(claim: rota.Claim) -> None:
    try:
        if error := _run_maker(claim.occasion):
            log.error("The %s backup failed. %s", claim.occasion, error)
        else:
            log.info("The %s backup is made.", claim.occasion)
        rota.finish(claim, error)
    except DatabaseError:
        log.exception("The backup was interrupted, and will be made again.")
    finally:
        connection.close()


def _run_maker(occasion: Occasion) -> str:
    """Gives what went wrong, if anything. A Ctrl-C does not reach the maker, which ends with this process."""
    command = [sys.executable, "-m", "portal.backup.maker", occasion]
    try:
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, start_new_session=True
        ) as maker:
            while not _has_ended(maker):
                rota.renew()
            said = maker.stdout.read().strip() if maker.stdout else ""
    except OSError as error:
        return f"Its process could not be started: {error.strerror}."
    return without_secrets(said or "Its process was stopped. See the log.") if maker.returncode else ""


def _has_ended(maker: "subprocess.Popen[str]") -> bool:
    try:
        maker.wait(RENEW_SECONDS)
    except subprocess.TimeoutExpired:
        return False
    return True
