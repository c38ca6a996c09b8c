"""The page for an error that no view has caught. It needs no database, since that may be what has failed."""

import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.views.defaults import server_error

from portal.core.outages import explained

RETRY_SECONDS = "5"


def fault_page(request: HttpRequest) -> HttpResponse:
    if not explained(sys.exception()):
        return server_error(request)
    is_form = request.method == "POST"
    response = HttpResponse(render_to_string("lobby/outage.html", {"is_form": is_form}), status=503)
    response["Retry-After"] = RETRY_SECONDS
    if not is_form:  # a refresh would drop the form, which the browser's own Reload sends again
        response["Refresh"] = RETRY_SECONDS
    add_never_cache_headers(response)
    return response
