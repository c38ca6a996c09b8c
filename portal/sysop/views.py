from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from portal.accounts.forms import refusals_shown_on
from portal.accounts.views import welcome
from portal.core.pages import posted, realm_of
from portal.core.queries import page_of_history
from portal.kit.text import clean_line
from portal.sysop import actions
from portal.sysop.access import sysop_only
from portal.sysop.forms import SetupForm
from portal.sysop.models import Deed
from portal.sysop.pages import show
from portal.sysop.spreadsheets import spreadsheet

DEEDS_A_PAGE = 50
LONGEST_SEARCH = 200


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
def audit_log(request: HttpRequest) -> HttpResponse:
    sought = clean_line(request.GET.get("q", ""))[:LONGEST_SEARCH]
    deeds = Deed.objects.filter(Q(words__icontains=sought) | Q(doer__icontains=sought)).order_by("-pk")
    if "csv" in request.GET:
        rows = deeds.values_list("at", "doer", "words").iterator()
        return spreadsheet("audit-log", ("When (UTC)", "Who", "What"), rows)
    page = page_of_history(deeds, DEEDS_A_PAGE, request.GET.get("page"))
    return show(request, "log", "Audit log", {"page": page, "sought": sought})
