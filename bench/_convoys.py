"""The federation benchmark's clerk."""

from collections.abc import Sequence

from django.conf import settings
from django.db import transaction
from django.test import Client
from django.urls import reverse

from bench import _lords as lords
from kingdoms.rules.realms import orders
from portal.api import Realm, User
from portal.federation.models import Received, Sent
from portal.federation.protocol.books import Outcome

CONVOY = "kingdoms.convoy"


def sign_in(handle: str, realm_id: str) -> tuple[dict[str, str], str]:
    """Gives a player's headers, and the path of the page that sends gold to their Agent on a realm."""
    client, token = Client(), "x" * 32
    client.force_login(User.objects.get(username=f"{Realm.current().name} {handle}"))
    cookies = (
        f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}; {settings.CSRF_COOKIE_NAME}={token}"
    )
    return {"Cookie": cookies, "X-CSRFToken": token}, reverse("kingdoms:agent", args=[realm_id, "gold"])


@transaction.atomic
def pile_up(handles: Sequence[str], realm_id: str, count: int) -> None:
    cargoes = (orders.send_gold, orders.send_soldiers, orders.send_food, orders.send_experience)
    for number in range(count):
        handle = f"{Realm.current().name} {handles[number % len(handles)]}"
        lords.order(handle, cargoes[number % len(cargoes)], realm_id, 1)


def departures(most: int) -> dict[str, float]:
    """When each of the last convoys was made, just before its commit, in seconds since 1970."""
    return {
        row.packet_id: row.made_at / 1000 for row in Sent.objects.filter(type=CONVOY).order_by("-id")[:most]
    }


def arrivals(since: float) -> dict[str, tuple[str, float]]:
    """The type of each packet that was applied since then, and when."""
    applied = Received.objects.filter(outcome=Outcome.APPLIED).values_list("packet_id", "type", "at")
    return {packet_id: (kind, at.timestamp()) for packet_id, kind, at in applied if at.timestamp() >= since}
