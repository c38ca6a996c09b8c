"""The audit log."""

import logging

from portal.accounts.models import User
from portal.kit.text import clean_line
from portal.sysop.models import Deed

log = logging.getLogger(__name__)


def record(doer: User | None, words: str) -> None:
    """In the deed's own transaction, and with no secret in the words. No doer means the command line."""
    deed = Deed.objects.create(doer=doer.username if doer else "", words=clean_line(words))
    log.info("%s: %s", deed.doer or "Command line", deed.words)
