"""What every page needs from its request."""

from collections.abc import Sequence
from typing import Any, TypeVar

from django.http import HttpRequest, QueryDict
from django.utils.functional import SimpleLazyObject
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.middleware import HtmxDetails

from portal.core.models import Realm
from portal.core.receipts import new_request_id

T = TypeVar("T")


def realm_of(request: HttpRequest) -> Realm:
    """The realm, read once for each request."""
    if "realm" not in vars(request):
        vars(request)["realm"] = Realm.current()
    realm: Realm = vars(request)["realm"]
    return realm


def is_swap(request: HttpRequest) -> bool:
    """Whether htmx asked, and so keeps the page around the screen."""
    return bool(HtmxDetails(request))


def posted(request: HttpRequest) -> QueryDict | None:
    """What to bind a form to: nothing, unless it was sent."""
    return request.POST if request.method == "POST" else None


def request_id_of(request: HttpRequest) -> str:
    """A client that sends no id is taken to mean each request."""
    return request.POST.get("request_id") or new_request_id()


def local_address(address: str | None, otherwise: str) -> str:
    """An address from a query string, if it stays on this board."""
    if address and address.startswith("/") and url_has_allowed_host_and_scheme(address, allowed_hosts=None):
        return address
    return otherwise


def numbered(rows: Sequence[T]) -> list[tuple[str, T]]:
    """A hotkey label for each row. They are all of one width, so that none is the start of another."""
    width = len(str(len(rows)))
    return [(f"<{number:0{width}}>", row) for number, row in enumerate(rows, 1)]


def board_context(request: HttpRequest) -> dict[str, Any]:
    return {"realm": SimpleLazyObject(lambda: realm_of(request)), "is_swap": is_swap(request)}
