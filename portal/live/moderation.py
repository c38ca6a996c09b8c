"""What a player can do about another: block their name, or report their words to the sysop."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.urls import reverse

from portal.accounts.handles import find_name
from portal.accounts.models import User
from portal.core.throttle import Throttle
from portal.kit.handles import LONGEST_WITH_COLOURS, spelling_of
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line_within
from portal.live import push
from portal.live.messages import publish
from portal.live.models import Block, Complaint, Kind, Message
from portal.live.notes import notice

LONGEST_REASON = 400
REPORTING = Throttle("reports", 20, timedelta(hours=1), "You can make 20 reports in an hour.")
_OTHER_KIND: dict[str, Kind] = {Kind.NOTE: Kind.SENT, Kind.SENT: Kind.NOTE}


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
def report(
    user: User,
    name: str,
    text: str,
    place: str,
    reason: str = "",
    *,
    stranger: bool = False,
    source: str = "",
) -> None:
    """Reporting the same words again changes nothing. A stranger is of another realm, whatever their name.

    A door gives as `source` its slug, a slash, and a key by which its `erase` can find the words.
    """
    reason = clean_line_within(reason, LONGEST_REASON, "A reason")
    REPORTING.spend(str(user.pk))
    claim = None if stranger else find_name(name)
    details = {"accused_id": claim and claim.owner_id, "place": place, "reason": reason, "source": source}
    complaint, is_new = Complaint.objects.get_or_create(reporter=user, name=name, text=text, defaults=details)
    if is_new:
        publish(
            *(
                notice(each, "A player has made a report.", reverse("sysop:reports"))
                for each in _judges(complaint)
            )
        )


@transaction.atomic
def remove(message: Message) -> None:
    """Both copies of a note go. A removal is itself a message, so a tab that was away hears of it too."""
    copies = [message, *_other_copy(message)]
    Message.objects.filter(pk__in=[each.pk for each in copies]).delete()
    publish(
        *(Message(channel_id=each.channel_id, kind=Kind.REMOVAL, text=str(each.number)) for each in copies)
    )


def _other_copy(message: Message) -> list[Message]:
    """The two are made together, so of several notes with the same words it is the nearest in time."""
    if not (kind := _OTHER_KIND.get(message.kind)):
        return []
    alike = Message.objects.filter(
        author=message.author_id, kind=kind, to_name=message.to_name, text=message.text
    )
    return sorted(alike, key=lambda each: abs(each.at - message.at))[:1]


def _judges(complaint: Complaint) -> list[int]:
    """A report about a moderator or a sysop is for sysops alone."""
    judges = Q(is_sysop=True)
    if not (complaint.accused and complaint.accused.keeps_order):
        judges |= Q(is_moderator=True)
    return list(User.objects.filter(judges).values_list("pk", flat=True))
