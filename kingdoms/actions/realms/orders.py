"""A player's moves that put something on the road."""

from datetime import timedelta
from typing import ParamSpec

from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction

from kingdoms.actions.moves import Order, Played, perform
from kingdoms.actions.realms.recons import sightings
from kingdoms.models import Recon
from kingdoms.rules.realms.packets import Sighting
from kingdoms.rules.turn import Rule
from portal.api import Realm, Throttle
from portal.kit import caret
from portal.kit.handles import spelling_of
from portal.kit.refusal import Refusal

P = ParamSpec("P")

ORDERS = Throttle(
    "orders abroad", 600, timedelta(hours=1), "The couriers carry 600 orders an hour for one lord."
)


@transaction.atomic
def dispatch(order: Order, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> Played:
    ORDERS.spend(str(order.actor))
    return perform(order, rule, *args, **kwargs)


def hashed(password: str) -> str:
    """An Agent's password leaves home already hashed, since packets are kept for the season."""
    try:
        validate_password(password)
    except ValidationError as error:
        raise Refusal(error.messages[0]) from None
    return make_password(password)


def lords_of(realm: Realm, realm_id: str) -> list[Sighting]:
    """By the last recon. One's own realm needs none."""
    if realm_id == realm.public_id:
        return sightings(realm)
    recon = Recon.objects.filter(realm_id=realm_id).first()
    return recon.sightings if recon else []


def refuse_protected(realm: Realm, realm_id: str, target: str) -> None:
    """A name that the recon lacks may be a newcomer's, so it passes. The far realm has the last word."""
    wanted = spelling_of(target)
    for lord in lords_of(realm, realm_id):
        if lord.protected and spelling_of(lord.handle) == wanted:
            raise Refusal(f"{caret.plain(lord.handle)} is under Realm Protection, by the last recon.")
