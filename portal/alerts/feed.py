import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.feedgenerator import Atom1Feed
from django.views.decorators.cache import never_cache

from portal.accounts.models import User
from portal.alerts.models import Subscription
from portal.alerts.news import headline, news_for, path_of
from portal.core.pages import realm_of
from portal.kit import caret

ENTRIES = 50


def set_feed(user: User, is_wanted: bool) -> None:
    """The old address stops working either way."""
    key = secrets.token_urlsafe() if is_wanted else ""
    Subscription.objects.update_or_create(user=user, defaults={"feed_key": key})


@never_cache
def feed(request: HttpRequest, key: str) -> HttpResponse:
    user, realm = get_object_or_404(Subscription, feed_key=key, user__is_active=True).user, realm_of(request)
    name, address = caret.plain(realm.name), request.build_absolute_uri
    atom = Atom1Feed(
        f"{name}: {user.username}", address("/"), "", author_name=name, feed_guid=address(f"/#{user.pk}")
    )
    for message in news_for(user)[:ENTRIES]:
        unique_id = f"urn:doorkeep:{realm.public_id}:{message.public_id}"
        atom.add_item(
            headline(message), address(path_of(message)), "", unique_id=unique_id, updateddate=message.at
        )
    return HttpResponse(atom.writeString("utf-8"), atom.content_type)
