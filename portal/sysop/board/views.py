from django.conf import settings as django_settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.cache import never_cache

from portal.accounts.forms import refusals_shown_on
from portal.accounts.invitations import good_codes
from portal.accounts.views import user_of
from portal.core.models import Bulletin, WelcomeScreen
from portal.core.pages import posted, realm_of
from portal.sysop.access import sysop_only
from portal.sysop.board import actions, forms, settings
from portal.sysop.board.ansi.picture import Picture, draw
from portal.sysop.forms import RealmForm
from portal.sysop.pages import done, posted_id, show

SAVED = "Saved. The new settings are in force."


@sysop_only
def realm_settings(request: HttpRequest) -> HttpResponse:
    form = RealmForm(posted(request), initial=settings.realm_settings(realm_of(request)))
    if form.is_valid():
        settings.change_settings(user_of(request), form.cleaned_data)
        return done(request, SAVED)
    return show(request, "board/realm", "The realm", {"form": form})


@sysop_only
def callers(request: HttpRequest) -> HttpResponse:
    form = forms.CallersForm(posted(request), initial=settings.realm_settings(realm_of(request)))
    if form.is_valid():
        settings.change_settings(user_of(request), form.cleaned_data)
        return done(request, SAVED)
    return show(request, "board/callers", "Sign-up and time limit", {"form": form})


@sysop_only
@never_cache
def invitations(request: HttpRequest) -> HttpResponse:
    if "revoke" in request.POST:
        actions.revoke(user_of(request), posted_id(request, "revoke"))
        return done(request, "That invitation no longer works.")
    site = django_settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")
    link = f"{site}{reverse('accounts:signup')}?invitation="
    form = forms.InvitationForm(posted(request))
    if form.is_valid():
        made = actions.invite(user_of(request), **form.cleaned_data)
        return done(request, "Send this link, or just the code at its end.", code=link + made.code)
    context = {"form": form, "link": link, "invitations": good_codes().order_by("-pk")}
    return show(request, "board/invitations", "Invitations", context)


@sysop_only
def bulletins(request: HttpRequest) -> HttpResponse:
    form = forms.BulletinForm(posted(request))
    if form.is_valid():
        with refusals_shown_on(form):
            actions.post_bulletin(user_of(request), **form.cleaned_data)
            return done(request, "The bulletin is up in the lobby.")
    context = {"form": form, "bulletins": Bulletin.objects.order_by("-pk")}
    return show(request, "board/bulletins", "Bulletins", context)


@sysop_only
def bulletin(request: HttpRequest, number: int) -> HttpResponse:
    found, back = get_object_or_404(Bulletin, pk=number), reverse("sysop:bulletins")
    if "remove" in request.POST:
        actions.remove_bulletin(user_of(request), found)
        return done(request, "The bulletin is gone.", back)
    form = forms.BulletinForm(posted(request), initial=vars(found))
    if form.is_valid():
        actions.edit_bulletin(user_of(request), found, **form.cleaned_data)
        return done(request, "The bulletin is changed.", back)
    return show(request, "board/bulletin", "Edit a bulletin", {"form": form})


@sysop_only
def welcome(request: HttpRequest) -> HttpResponse:
    sysop, screen = user_of(request), WelcomeScreen.objects.defer("png").first()
    if "remove" in request.POST:
        actions.remove_welcome(sysop)
        return done(request, "The welcome screen is down.")
    initial = {"description": screen and screen.description}
    form = forms.WelcomeForm(posted(request), request.FILES or None, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form, "art"):
            art, has_ice, description = (form.cleaned_data[key] for key in ("art", "has_ice", "description"))
            if not art:
                actions.describe_welcome(sysop, description)
                return done(request, "The description is changed.")
            actions.hang_welcome(sysop, picture := draw(art, has_ice), description)
            return done(request, f"Visitors now see this screen. {_caveat(picture)}")
    return show(request, "board/welcome", "Welcome screen", {"form": form, "screen": screen})


@sysop_only
def broadcast(request: HttpRequest) -> HttpResponse:
    if "end" in request.POST:
        actions.end_broadcast(user_of(request))
        return done(request, "The broadcast is down.")
    form = forms.BroadcastForm(posted(request))
    if form.is_valid():
        actions.broadcast(user_of(request), **form.cleaned_data)
        return done(request, "Sent to every open page.")
    return show(request, "board/broadcast", "Broadcast", {"form": form})


@sysop_only
def maintenance(request: HttpRequest) -> HttpResponse:
    form = forms.MaintenanceForm(posted(request), initial=settings.realm_settings(realm_of(request)))
    if form.is_valid():
        settings.change_settings(user_of(request), form.cleaned_data)
        return done(
            request, "The board is closed." if form.cleaned_data["maintenance"] else "The board is open."
        )
    return show(request, "board/maintenance", "Maintenance", {"form": form})


def _caveat(picture: Picture) -> str:
    font = picture.sauce.font
    return "" if font in ("", "IBM VGA", "IBM VGA 437") else f"It asks for {font}, but is drawn in IBM VGA."
