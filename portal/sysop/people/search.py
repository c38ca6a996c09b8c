"""The list of accounts. Guests are in it as players, since one left out would be known by its absence."""

from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse

from portal.accounts.models import HandleClaim, User
from portal.accounts.views import user_of
from portal.core import clock
from portal.kit.handles import LONGEST_WITH_COLOURS, spelling_of
from portal.kit.text import clean_line
from portal.sysop.access import moderators_too, sysop_only
from portal.sysop.journal import record
from portal.sysop.pages import show
from portal.sysop.spreadsheets import spreadsheet

ACCOUNTS_A_PAGE = 50
_KINDS = {"": "Everyone", "muted": "Muted", "banned": "Banned", "staff": "Sysops and moderators"}
_HEADINGS = (
    *("Handle", "Joined (UTC)", "Role"),
    *("Muted", "Muted until (UTC)", "Reason for the mute"),
    *("Banned", "Banned until (UTC)", "Reason for the ban"),
)


@moderators_too
def people(request: HttpRequest) -> HttpResponse:
    page = Paginator(_found(request), ACCOUNTS_A_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "sought": _sought(request), "kinds": _KINDS, "kind": request.GET.get("kind")}
    return show(request, "people/search", "People", context)


@sysop_only
def export(request: HttpRequest) -> HttpResponse:
    record(user_of(request), "Exported a list of accounts.")
    return spreadsheet("people", _HEADINGS, map(_row, _found(request).iterator()))


def _sought(request: HttpRequest) -> str:
    return clean_line(request.GET.get("q", "")[:LONGEST_WITH_COLOURS])


def _found(request: HttpRequest) -> QuerySet[User]:
    """By any part of any of a player's names."""
    kinds = {
        "muted": Q(is_muted=True) & (Q(muted_until=None) | Q(muted_until__gt=clock.now())),
        "banned": Q(is_active=False),
        "staff": Q(is_sysop=True) | Q(is_moderator=True),
    }
    users = User.objects.filter(kinds.get(request.GET.get("kind", ""), Q())).order_by("claim__spelling")
    if not (sought := _sought(request)):
        return users
    names = HandleClaim.objects.filter(spelling__contains=spelling_of(sought) or sought)
    return users.filter(Q(pk__in=names.values("owner")) | Q(username__icontains=sought))


def _row(user: User) -> tuple[object, ...]:
    role = "sysop" if user.is_sysop else "moderator" if user.is_moderator else "player"
    mute = ("yes", user.muted_until, user.mute_reason) if user.is_muted_now else ("no", "", "")
    ban = ("no", "", "") if user.is_active else ("yes", user.banned_until, user.ban_reason)
    return (user.username, user.joined_at, role, *mute, *ban)
