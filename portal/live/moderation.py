"""What a player can do about another: block their name, or report their words to the sysop."""

from datetime import timedelta

from django.db import transaction
from django.urls import reverse

from portal.accounts.handles import find_name
from portal.accounts.models import User
from portal.core.throttle import Throttle
from portal.kit.handles import LONGEST_WITH_COLOURS, spelling_of
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line_within
from portal.live import push
from portal.live.messages import publish
from portal.live.models import Block, Complaint
from portal.live.notes import notice

LONGEST_REASON = 400
REPORTING = Throttle("reports", 20, timedelta(hours=1), "You can make 20 reports in an hour.")


def block(user: User, name: str) -> None:
    if not (claim := find_name(name)):
        raise Refusal("Nobody here goes by that name.")
    if claim.owner_id == user.pk:
        raise Refusal("That is you.")
    Block.objects.get_or_create(user=user, spelling=claim.spelling, defaults={"name": claim.handle})
    push.recheck(user.pk)  # the unread count may have changed


def block_stranger(user: User, spelling: str, name: str) -> None:
    """Blocks someone on another realm, by a spelling that the door makes up and a name to list it under."""
    Block.objects.get_or_create(user=user, spelling=spelling, defaults={"name": name[:LONGEST_WITH_COLOURS]})
    push.recheck(user.pk)


def unblock(user: User, name: str) -> None:
    theirs = Block.objects.filter(user=user)
    (theirs.filter(name=name.replace("\0", "")) or theirs.filter(spelling=spelling_of(name))).delete()
    push.recheck(user.pk)


@transaction.atomic
def report(user: User, name: str, text: str, place: str, reason: str = "", *, stranger: bool = False) -> None:
    """Reporting the same words again changes nothing. A stranger is of another realm, whatever their name."""
    reason = clean_line_within(reason, LONGEST_REASON, "A reason")
    REPORTING.spend(str(user.pk))
    claim = None if stranger else find_name(name)
    details = {"accused_id": claim and claim.owner_id, "place": place, "reason": reason}
    _, is_new = Complaint.objects.get_or_create(reporter=user, name=name, text=text, defaults=details)
    if is_new:
        sysops = User.objects.filter(is_sysop=True).values_list("pk", flat=True)
        publish(*(notice(sysop, "A player has made a report.", reverse("sysop:reports")) for sysop in sysops))
