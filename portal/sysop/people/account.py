"""One account's page. It shows nothing in which a guest differs from a player, such as the last sign-in."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from portal.accounts.models import HandleClaim, User
from portal.accounts.views import user_of
from portal.core import clock
from portal.core.pages import posted
from portal.kit.refusal import Refusal
from portal.live.models import Presence
from portal.sysop.access import moderators_too
from portal.sysop.pages import done, show
from portal.sysop.people import acts
from portal.sysop.people.forms import SanctionForm, end_of, reason_in
from portal.sysop.people.reports import reports_for

REPORTS_SHOWN = 10


@moderators_too
@never_cache
def account(request: HttpRequest, number: int) -> HttpResponse:
    doer, person = user_of(request), get_object_or_404(User, pk=number)
    form, refusal = SanctionForm(posted(request)), ""
    if form.is_valid():
        try:
            return _act(request, person, **form.cleaned_data)
        except Refusal as error:
            refusal = error.sentence
    tabs = Presence.objects.filter(user=person, expires_at__gt=clock.now()).order_by("-moved_at")
    context = {
        "person": person,
        "names": HandleClaim.objects.filter(owner=person).exclude(pk=person.claim_id).order_by("pk"),
        "whereabouts": tabs.values_list("place", flat=True).first(),
        "complaints": reports_for(doer).filter(accused=person).order_by("-at")[:REPORTS_SHOWN],
        "may_act": acts.outranks(doer, person),
        "form": form,
        "refusal": refusal,
    }
    return show(request, "people/account", person.username, context)


def _act(request: HttpRequest, person: User, reason: str, length: str) -> HttpResponse:
    doer, name = user_of(request), person.username
    match request.POST.get("do"):
        case "mute":
            acts.mute(doer, person, reason_in(reason), end_of(length))
            return done(request, f"{name} is muted.")
        case "unmute":
            acts.unmute(doer, person)
            return done(request, f"{name} can speak again.")
        case "kick":
            acts.kick(doer, person, reason_in(reason))
            return done(request, f"{name} has been signed out everywhere.")
        case "ban":
            acts.ban(doer, person, reason_in(reason), end_of(length))
            return done(request, f"{name} is banned.")
        case "unban":
            acts.unban(doer, person)
            return done(request, f"{name} is welcome again.")
        case "appoint" | "dismiss" as choice:
            acts.appoint(doer, person, choice == "appoint")
            return done(request, f"{name} is {'now' if choice == 'appoint' else 'no longer'} a moderator.")
        case "reset":
            password = acts.reset_password(doer, person)
            return done(request, f"Pass this new password to {name}. It is shown only once.", code=password)
    raise Refusal("That is not one of the choices here.")
