from django.http import HttpRequest, HttpResponse

from portal.core.pages import realm_of
from portal.doors.registry import all_doors
from portal.sysop.access import sysop_only
from portal.sysop.pages import show

FLOWS_SHOWN = 100


@sysop_only
def flows(request: HttpRequest) -> HttpResponse:
    found = [(door, door.flows(realm_of(request))[:FLOWS_SHOWN]) for door in all_doors() if door.flows]
    return show(request, "people/gold", "Unusual flows of gold", {"found": found})
