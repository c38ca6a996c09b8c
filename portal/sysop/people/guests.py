"""The one place where a name is tried as a guest's."""

from django.http import HttpRequest, HttpResponse

from portal.accounts.forms import refusals_shown_on
from portal.accounts.views import user_of
from portal.core.pages import posted
from portal.sysop.access import sysop_only
from portal.sysop.actions import reset_guest_password
from portal.sysop.forms import GuestPasswordForm
from portal.sysop.pages import done, show


@sysop_only
def guests(request: HttpRequest) -> HttpResponse:
    form = GuestPasswordForm(posted(request))
    if form.is_valid():
        with refusals_shown_on(form, "name"):
            reset_guest_password(
                user_of(request), form.cleaned_data["name"], form.cleaned_data["new_password1"]
            )
            return done(request, "Saved.")
    return show(request, "guests", "Guests", {"form": form})
