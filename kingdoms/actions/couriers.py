"""Sending and marking missives."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q

from kingdoms.actions.moves import Order, Played, perform
from kingdoms.models import Character, Missive
from kingdoms.rules import couriers
from kingdoms.rules.realms import mail
from portal.api import Throttle
from portal.kit.refusal import Refusal

_HOUR = timedelta(hours=1)
TO_ONE = Throttle("missives", 60, _HOUR, "The couriers carry 60 missives an hour for one lord.")
TO_ALL = Throttle("missives to all", 10, _HOUR, "The couriers carry 10 missives to All an hour for one lord.")


@transaction.atomic
def send_missive(order: Order, text: str) -> Played:
    """To the order's rival or, where it has none, to All."""
    _refuse_the_muted(order)
    (TO_ONE if order.rival else TO_ALL).spend(str(order.actor))
    return perform(order, couriers.send, text, to_all=not order.rival)


@transaction.atomic
def send_missive_abroad(order: Order, via: str, realm_id: str, to: str, text: str) -> Played:
    """In the lord's own name or, with `via`, in that of their Agent on that realm."""
    _refuse_the_muted(order)
    (TO_ONE if to else TO_ALL).spend(str(order.actor))
    if via:
        return perform(order, mail.dictate, via, realm_id, to, text)
    return perform(order, mail.send_abroad, realm_id, to, text)


def mark_missive(character: Character, missive_id: int, marked: bool) -> None:
    if not Missive.objects.filter(pk=missive_id, recipient=character).update(marked=marked):
        raise Refusal("Only a missive addressed to you personally can be marked.")


def _refuse_the_muted(order: Order) -> None:
    writers = Character.objects.of(order.realm).filter(Q(order.actor), user__is_muted=True)
    if (writer := writers.select_related("user").first()) and writer.user:
        writer.user.refuse_if_muted()
