from typing import Any

from django.conf import settings
from django.core.paginator import Paginator
from django.forms import Form, model_to_dict
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from portal.accounts.views import user_of
from portal.core.pages import request_id_of
from portal.core.receipts import once
from portal.federation.membership import freedom_obstacle
from portal.federation.models import Net, Peer
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line
from portal.sysop.access import sysop_only
from portal.sysop.journal import record
from portal.sysop.net import links, report, troubles
from portal.sysop.net.buttons import BUTTONS, GRAVE_BUTTONS, Press, Said
from portal.sysop.net.diagram import diagram_of
from portal.sysop.net.forms import NetSettingsForm
from portal.sysop.net.wording import span
from portal.sysop.pages import done, show

ITEMS_AT_A_GLANCE = 5
ITEMS_A_PAGE = 100


@sysop_only
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    net = Net.current()
    standing = report.net_report(net, with_ledgers=False) if net else None
    context = {
        "title": "The net",
        "net": standing,
        "diagram": standing and diagram_of(standing),
        "is_free": not freedom_obstacle(),
        "listings": troubles.listings(most=ITEMS_AT_A_GLANCE),
    }
    return _page(request, "net/overview", context, _initial(net))


@sysop_only
@never_cache
def peer_page(request: HttpRequest, realm_id: str) -> HttpResponse:
    peer, net = get_object_or_404(Peer.objects.current(), realm_id=realm_id), Net.required()
    context = {
        "title": peer.plain_name,
        "peer": report.peer_report(net, peer),
        "link": peer.link,
        "coordinates": net.is_coordinator and net.is_member,
        "listings": troubles.listings(peer),
    }
    return _page(request, "net/peer", context, peer.caps)


@sysop_only
@never_cache
def listing_page(request: HttpRequest, key: str) -> HttpResponse:
    if not (found := troubles.listings(only=key, most=0)):
        return redirect("sysop:net")  # its last item has just been dealt with
    page = Paginator(range(found[0].total), ITEMS_A_PAGE).get_page(request.GET.get("page"))
    listings = troubles.listings(only=key, first=page.start_index() - 1, most=ITEMS_A_PAGE)
    context = {"title": found[0].title, "listings": listings, "page": page}
    return _page(request, "net/listing", context, {})


def _initial(net: Net | None) -> dict[str, Any]:
    if not net:
        return {"address": settings.PUBLIC_URL}
    own = model_to_dict(net, ["address", *NetSettingsForm.base_fields])
    return own | {"delay": span(net.roster.delay) if net.roster.delay else "0"}


def _page(
    request: HttpRequest, template: str, context: dict[str, Any], initial: dict[str, Any]
) -> HttpResponse:
    """Any page takes any button. A refusal is shown on that page, with what was typed."""
    act = request.POST.get("act", "")
    forms = {
        name: button.form(request.POST if name == act else None, initial=initial, auto_id=f"{name}_%s")
        for name, button in BUTTONS.items()
    }
    context |= {"forms": forms, "act": act}
    if request.method != "POST":
        return show(request, template, context["title"], context)
    try:
        return _press(request, act, forms.get(act))
    except Refusal as refusal:
        return show(
            request, template, context["title"], context | {"refusal": _with_remedy(refusal.sentence)}
        )


def _press(request: HttpRequest, act: str, form: Form | None) -> HttpResponse:
    press = Press(request, form)
    if grave := GRAVE_BUTTONS.get(act):
        if "sure" not in request.POST:
            peers = press.peers if act in ("hand-over", "strike-off") else []
            context = {"title": "Are you sure?", "button": grave, "act": act, "peers": peers}
            return render(request, "sysop/net/sure.html", context)
        said: str | Said | HttpResponse = once(
            f"sysop/{act}", request_id_of(request), str, lambda: grave.do(press)
        )
    elif form is None:
        raise Http404
    elif form.is_valid():
        said = BUTTONS[act].do(press)
    else:
        raise Refusal("Nothing was changed. See the fields marked below.")
    record(user_of(request), _deed(request, act, said))
    if isinstance(said, HttpResponse):
        return said
    sentence, code = Said(said) if isinstance(said, str) else said
    return done(request, sentence, "" if Net.current() else reverse("sysop:net"), code)


def _deed(request: HttpRequest, act: str, said: str | Said | HttpResponse) -> str:
    peers = Peer.objects.filter(realm_id__in=map(clean_line, request.POST.getlist("realm")))
    names = "".join(f", {peer.plain_name}" for peer in peers)
    return f"Net: {act}{names}. {said if isinstance(said, str) else ''}"


def _with_remedy(sentence: str) -> str:
    if setting := links.setting_that_allows(sentence):
        return f"{sentence} To allow it, tick “{NetSettingsForm.base_fields[setting].label}”."
    if "cannot reach itself" in sentence:
        return f"{sentence} If others can reach it there, tick “Do not check the address”."
    return sentence
