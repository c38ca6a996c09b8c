import msgspec
from django.forms import Form, model_to_dict
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from portal.accounts.actions import set_banned
from portal.accounts.forms import refusals_shown_on
from portal.accounts.models import User
from portal.accounts.views import user_of, welcome
from portal.core import clock
from portal.core.pages import posted, realm_of
from portal.doors.registry import all_doors, find_door
from portal.kit.refusal import Refusal
from portal.live.models import Complaint
from portal.sysop import actions
from portal.sysop.access import sysop_only
from portal.sysop.forms import DoorForm, GuestPasswordForm, RealmForm, SetupForm

REPORTS_SHOWN = 50


def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not actions.opens_setup(realm_of(request), token):
        return render(request, "sysop/setup_spent.html", status=404)
    form = SetupForm(posted(request))
    if form.is_valid():
        with refusals_shown_on(form):
            typed = (form.cleaned_data[key] for key in ("username", "password1", "name", "time_zone"))
            return welcome(request, actions.claim_realm(token, *typed))
    return render(request, "sysop/setup.html", {"form": form})


@sysop_only
def realm_settings(request: HttpRequest) -> HttpResponse:
    form = RealmForm(posted(request), initial=model_to_dict(realm_of(request), list(RealmForm.base_fields)))
    if form.is_valid():
        actions.configure_realm(form.cleaned_data)
        return redirect(f"{request.path}?saved")
    return _settings_page(request, "The realm", form)


@sysop_only
def door_settings(request: HttpRequest, slug: str) -> HttpResponse:
    if not (door := find_door(slug)):
        raise Http404
    form = DoorForm(
        door, posted(request), initial=msgspec.structs.asdict(door.data.settings(realm_of(request)))
    )
    if form.is_valid():
        with refusals_shown_on(form):
            changes = {name: value for name, value in form.cleaned_data.items() if value is not None}
            actions.configure_door(door, changes)
            return redirect(f"{request.path}?saved")
    return _settings_page(request, door.title, form)


@sysop_only
def guests(request: HttpRequest) -> HttpResponse:
    form = GuestPasswordForm(posted(request))
    if form.is_valid():
        with refusals_shown_on(form, "name"):
            name, password = form.cleaned_data["name"], form.cleaned_data["new_password1"]
            actions.reset_guest_password(user_of(request), name, password)
            return redirect(f"{request.path}?saved")
    return _settings_page(request, "Guests", form, "sysop/guests.html")


@sysop_only
def reports(request: HttpRequest) -> HttpResponse:
    waiting = Complaint.objects.filter(closed_at=None)
    context: dict[str, object] = {"title": "Reports", "doors": all_doors()}
    try:
        if closed := _posted_id(request, "close"):
            waiting.filter(pk=closed).update(closed_at=clock.now())
        for field, banned in (("ban", True), ("lift", False)):
            if user := User.objects.filter(pk=_posted_id(request, field)).first():
                set_banned(user, banned)
    except Refusal as refusal:
        context["refusal"] = refusal.sentence
    context["complaints"] = waiting.select_related("reporter", "accused").order_by("at")[:REPORTS_SHOWN]
    context["banned"] = User.objects.filter(is_active=False).order_by("username")
    return render(request, "sysop/reports.html", context)


def _posted_id(request: HttpRequest, field: str) -> int:
    typed = request.POST.get(field, "")
    return int(typed) if typed.isdecimal() and len(typed) < 16 else 0


def _settings_page(
    request: HttpRequest, title: str, form: Form, template: str = "sysop/settings.html"
) -> HttpResponse:
    context = {
        "title": title,
        "form": form,
        "doors": all_doors(),
        "saved": "saved" in request.GET and not form.is_bound,
    }
    return render(request, template, context)
