"""What the panel's pages share."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

_SAID = "sysop_said"


def show(request: HttpRequest, template: str, title: str, context: Mapping[str, Any]) -> HttpResponse:
    """`sysop/said.html` shows what was last done, or the context's `refusal`."""
    said = request.session.pop(_SAID, None) if request.method != "POST" else None
    return render(request, f"sysop/{template}.html", {"title": title, "said": said, **context})


def done(request: HttpRequest, sentence: str, to: str = "", code: str = "") -> HttpResponse:
    """Leads back to the page, which says this once. A code is a secret for the sysop to copy."""
    request.session[_SAID] = {"sentence": sentence, "code": code}
    return redirect(to or request.get_full_path())


def posted_id(request: HttpRequest, field: str) -> int:
    typed = request.POST.get(field, "")
    return int(typed) if typed.isdecimal() and len(typed) < 16 else 0
