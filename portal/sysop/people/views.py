from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from portal.accounts.actions import set_banned
from portal.accounts.forms import refusals_shown_on
from portal.accounts.models import User
from portal.accounts.views import user_of
from portal.core import clock
from portal.core.pages import posted
from portal.kit.refusal import Refusal
from portal.live.models import Complaint
from portal.sysop import actions
from portal.sysop.access import sysop_only
from portal.sysop.forms import GuestPasswordForm
from portal.sysop.pages import done, posted_id, show

REPORTS_SHOWN = 50


@sysop_only
def guests(request: HttpRequest) -> HttpResponse:
    form = GuestPasswordForm(posted(request))
    if form.is_valid():
        with refusals_shown_on(form, "name"):
            name, password = form.cleaned_data["name"], form.cleaned_data["new_password1"]
            actions.reset_guest_password(user_of(request), name, password)
            return done(request, "Saved.")
    return show(request, "guests", "Guests", {"form": form})


@sysop_only
def reports(request: HttpRequest) -> HttpResponse:
    waiting = Complaint.objects.filter(closed_at=None)
    context: dict[str, object] = {"title": "Reports"}
    try:
        if closed := posted_id(request, "close"):
            waiting.filter(pk=closed).update(closed_at=clock.now())
        for field, banned in (("ban", True), ("lift", False)):
            if user := User.objects.filter(pk=posted_id(request, field)).first():
                set_banned(user, banned)
    except Refusal as refusal:
        context["refusal"] = refusal.sentence
    context["complaints"] = waiting.select_related("reporter", "accused").order_by("at")[:REPORTS_SHOWN]
    context["banned"] = User.objects.filter(is_active=False).order_by("username")
    return render(request, "sysop/reports.html", context)
