import msgspec
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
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
from portal.sysop.forms import DoorForm, RealmForm, SetupForm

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


@login_required
def realm_settings(request: HttpRequest) -> HttpResponse:
    _require_sysop(request)
    form = RealmForm(posted(request), initial=model_to_dict(realm_of(request), list(RealmForm.base_fields)))
    if form.is_valid():
        actions.configure_realm(form.cleaned_data)
        return redirect(f"{request.path}?saved")
    return _settings_page(request, "The realm", form)


@login_required
def door_settings(request: HttpRequest, slug: str) -> HttpResponse:
    _require_sysop(request)
    if not (door := find_door(slug)):
        raise Http404
    form = DoorForm(
        door, posted(request), initial=msgspec.structs.asdict(door.data.settings(realm_of(request)))
    )
    if form.is_valid():
        actions.configure_door(door, form.cleaned_data)
        return redirect(f"{request.path}?saved")
    return _settings_page(request, door.title, form)


@login_required
def reports(request: HttpRequest) -> HttpResponse:
    _require_sysop(request)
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


def _require_sysop(request: HttpRequest) -> None:
    if not user_of(request).is_sysop:
        raise PermissionDenied


def _settings_page(request: HttpRequest, title: str, form: Form) -> HttpResponse:
    context = {"title": title, "form": form, "doors": all_doors(), "saved": "saved" in request.GET}
    return render(request, "sysop/settings.html", context)
