"""Email, which goes only to an address whose owner has asked for it."""

import logging
import secrets
from datetime import timedelta

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import Q
from django.urls import reverse

from portal.accounts.models import User
from portal.alerts.models import Subscription
from portal.alerts.news import headline, news_for, path_of
from portal.core import clock
from portal.core.models import Realm
from portal.core.throttle import Throttle
from portal.kit import caret
from portal.kit.refusal import Refusal
from portal.live.messages import last_number
from portal.live.models import Channel, Message
from portal.live.notes import inbox

log = logging.getLogger(__name__)

UNREAD_FOR = timedelta(minutes=10)
BETWEEN_MAILS = timedelta(hours=1)
MOST_LINES = 20
ASKING = Throttle("confirmations", 5, timedelta(days=1), "Five confirmations a day can be sent.")


def is_set_up() -> bool:
    return bool(settings.SENDS_MAIL and settings.PUBLIC_URL)


def subscribe(user: User, email: str) -> None:
    if not is_set_up():
        raise Refusal("This realm sends no email.")
    for asker in (str(user.pk), email.lower()):
        ASKING.spend(asker)
    asked = Subscription(email=email, email_key=secrets.token_urlsafe())
    words = f"To hear at this address when it is your turn, open this link:\n\n{_link_to(asked)}\n\n"
    if not _send(asked, "Confirm your address", f"{words}If you did not ask for this, do nothing."):
        raise Refusal("The mail server did not take the message. Check the address, or tell the sysop.")
    fields = {"email": email, "email_key": asked.email_key, "is_confirmed": False}
    Subscription.objects.update_or_create(user=user, defaults=fields)


def confirm(subscription: Subscription) -> None:
    """What was there before is not mailed."""
    same = Subscription.objects.filter(pk=subscription.pk, email_key=subscription.email_key)
    same.update(is_confirmed=True, mailed_number=last_number(inbox(subscription.pk)))


def unsubscribe(user: User) -> None:
    Subscription.objects.filter(user=user).update(email="", email_key="", is_confirmed=False)


def send_what_is_due() -> None:
    """A mail is claimed before it is sent, so that two workers never both send it."""
    now = clock.now()
    rested = Q(mailed_at=None) | Q(mailed_at__lte=now - BETWEEN_MAILS)
    for each in Subscription.objects.filter(rested, is_confirmed=True, user__is_active=True).select_related(
        "user"
    ):
        unread, row = _unread(each), Subscription.objects.filter(pk=each.pk)
        is_due = unread and unread[-1].at <= now - UNREAD_FOR
        if is_due and row.filter(rested).update(mailed_at=now) and _send_digest(each, unread):
            row.update(mailed_number=unread[0].number)


def _unread(subscription: Subscription) -> list[Message]:
    read = Channel.objects.filter(name=inbox(subscription.pk)).values("read_number")
    return list(
        news_for(subscription.user)
        .filter(number__gt=read)
        .filter(number__gt=subscription.mailed_number)[:MOST_LINES]
    )


def _send_digest(subscription: Subscription, unread: list[Message]) -> bool:
    lines = [f"{headline(each)}\n{settings.PUBLIC_URL}{path_of(each)}" for each in reversed(unread)]
    stop = f"To stop these mails:\n{_link_to(subscription)}"
    return _send(subscription, headline(unread[0]), "\n\n".join([*lines, stop]))


def _link_to(subscription: Subscription) -> str:
    return f"{settings.PUBLIC_URL}{reverse('alerts:mailbox', args=[subscription.email_key])}"


def _send(to: Subscription, subject: str, body: str) -> bool:
    subject, headers = f"{caret.plain(Realm.current().name)}: {subject}", {"Auto-Submitted": "auto-generated"}
    try:
        EmailMessage(
            subject, body, to=[to.email], headers=headers | {"List-Unsubscribe": f"<{_link_to(to)}>"}
        ).send()
    except (OSError, ValueError) as error:
        log.warning("A mail could not be sent: %s", type(error).__name__)  # its words may hold the address
        return False
    return True
