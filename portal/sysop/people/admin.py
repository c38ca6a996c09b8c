"""Django's admin, as the raw fallback. It shows only the tables and columns that are named here."""

from functools import wraps
from typing import Any, ClassVar

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.options import TO_FIELD_VAR
from django.contrib.messages import get_messages
from django.contrib.messages.middleware import MessageMiddleware
from django.core.exceptions import ValidationError
from django.core.validators import ProhibitNullCharactersValidator
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import redirect
from django.utils.decorators import decorator_from_middleware

from portal.accounts.models import HandleClaim, User
from portal.accounts.views import sign_out, user_of
from portal.core.models import Realm, Tally
from portal.federation.models import Incident, Peer
from portal.live.models import Complaint
from portal.matches.models import Match, Standing
from portal.nightly.models import NightlyRun
from portal.sysop.access import sysop_only
from portal.sysop.journal import record
from portal.sysop.models import Deed

_with_messages: Any = decorator_from_middleware(MessageMiddleware)  # here, so that no other page pays for it


def _with_address_checked(view: Any) -> Any:
    """The admin looks up whatever it is given: a NUL, which PostgreSQL refuses, or a blank field name."""

    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> Any:
        if "%00" in request.get_full_path() or TO_FIELD_VAR in (*request.GET, *request.POST):
            raise Http404
        return view(request, **arguments)

    return checked


class RawSite(admin.AdminSite):
    """Signing in and out and changing a password are the board's, with its throttles."""

    site_header = site_title = "Doorkeep's raw tables"
    site_url = "/sysop/"
    index_title = "Tables"

    def has_permission(self, request: HttpRequest) -> bool:
        return isinstance(request.user, User) and request.user.is_sysop

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        return sysop_only(_with_address_checked(_with_messages(super().admin_view(view, cacheable))))

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return super().each_context(request) | {"messages": get_messages(request)}

    def login(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return sysop_only(lambda request: redirect("admin:index"))(request)

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return sign_out(request)

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("accounts:password")


class Table(admin.ModelAdmin):  # type: ignore[type-arg]
    """Rows cannot be added. `list_display` is all that is shown, and all that an address can filter by."""

    changeable: ClassVar[tuple[str, ...]] = ()
    is_deletable: ClassVar[bool] = False

    def get_fields(self, request: HttpRequest, obj: Model | None = None) -> Any:
        return self.list_display

    def get_readonly_fields(self, request: HttpRequest, obj: Model | None = None) -> Any:
        return [name for name in self.list_display if name not in self.changeable]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup.removesuffix("__exact") in self.list_display

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        """Django passes the ticked rows' keys to the database unread."""
        try:
            for key in request.POST.getlist(ACTION_CHECKBOX_NAME):
                ProhibitNullCharactersValidator()(key)
                self.opts.pk.clean(key, None)
        except ValidationError:
            raise Http404 from None
        return super().changelist_view(request, extra_context)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return True

    def has_view_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return True

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return bool(self.changeable)

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return self.is_deletable

    def save_model(self, request: HttpRequest, obj: Model, form: Any, change: bool) -> None:
        """Only the changed columns, since the rest may have moved on."""
        obj.save(update_fields=form.changed_data)
        for name in form.changed_data:
            was, now = form.initial[name], form.cleaned_data[name]
            record(user_of(request), f"In the raw tables, changed {name} of {obj} from {was} to {now}.")

    def log_deletions(self, request: HttpRequest, queryset: QuerySet[Any]) -> Any:
        for row in queryset:
            about = ", ".join(f"{name} {getattr(row, str(name))}"[:80] for name in self.list_display[:2])
            record(user_of(request), f"In the raw tables, deleted {row}: {about}.")
        return super().log_deletions(request, queryset)


class Accounts(Table):
    """With nothing that tells a guest from a player."""

    list_display = ("username", "joined_at", "is_active", "is_sysop", "is_moderator")
    search_fields = ("username",)
    changeable = ("is_sysop", "is_moderator")

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        """Not one's own, so that a sysop is always left."""
        return obj != request.user


def _register(model: type[Model], shown: str, changeable: str = "", is_deletable: bool = False) -> None:
    site.register(
        model, Table, list_display=shown.split(), changeable=changeable.split(), is_deletable=is_deletable
    )


site = RawSite()
site.register(User, Accounts)
_register(HandleClaim, "handle owner")
_register(Realm, "name public_id time_zone dawn_hour season day day_began_at door_settings")
_register(Tally, "used expires_at", is_deletable=True)
_register(Complaint, "name place text reason reporter accused at closed_at", is_deletable=True)
_register(NightlyRun, "door day steps_done cursor due_at finished_at failed_at error")
_register(Peer, "name realm_id address is_current trouble pinged_at")
_register(Incident, "text times first_at last_at", is_deletable=True)
_register(Match, "id door stage ranked length moved_at")
_register(
    Standing,
    "user door games wins best rated_games rated_wins rating",
    "games wins best rated_games rated_wins rating",
    is_deletable=True,
)
_register(Deed, "at doer words")
