"""A request sent twice acts once."""

import re
import secrets
from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

import msgspec
from django.db import IntegrityError, transaction

from portal.core.models import Receipt
from portal.core.prepared import insert
from portal.kit.refusal import Refusal

T = TypeVar("T")

RECEIPT_LIFE = timedelta(days=2)
_REQUEST_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


def new_request_id() -> str:
    return secrets.token_urlsafe(12)


def once(scope: str, request_id: str, answer_type: type[T], act: Callable[[], T]) -> T:
    """Runs `act` in a transaction, or gives back what it answered the first time.

    The scope names the actor and the action. The receipt goes in last, so that the usual case costs one
    query. A repeat therefore runs again, until it is refused or meets the receipt, and is rolled back.
    """
    if not _REQUEST_ID.fullmatch(request_id):
        raise Refusal("That form was damaged on its way here. Reload the page and try again.")
    try:
        with transaction.atomic():
            answer = act()
            insert(Receipt(scope=scope, request_id=request_id, answer=msgspec.json.encode(answer)))
            return answer
    except (Refusal, IntegrityError):
        receipt = Receipt.objects.filter(scope=scope, request_id=request_id).first()
        if receipt is None:
            raise
        return msgspec.json.decode(receipt.answer, type=answer_type)


def was_done(scope: str, request_id: str) -> bool:
    """For a request that is refused before it gets to `once`, perhaps because it is a repeat."""
    return bool(_REQUEST_ID.fullmatch(request_id)) and (
        Receipt.objects.filter(scope=scope, request_id=request_id).exists()
    )
