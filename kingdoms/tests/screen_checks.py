"""What every screen must pass."""

import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from kingdoms.models import BookEntry, Character, LedgerEntry, Missive, NewsItem

NONSENSE = ["-5", "0.5", "", " ", "9" * 17, "9" * 5000, "lots", "1e9", "<b>1</b>", "\0", "²"]


def stored():
    return [
        list(model.objects.order_by("id").values())
        for model in (Character, LedgerEntry, NewsItem, Missive, BookEntry)
    ]


def queries(request):
    with CaptureQueriesContext(connection) as captured:
        assert request().status_code == 200
    return [query["sql"] for query in captured]


def check_screen(ann, address):
    before = stored()
    response = ann.client.get(address)
    page = response.text
    assert response.status_code == 200
    assert stored() == before
    assert '<path d=""' not in page  # every icon exists
    keys = re.findall(r'data-key="([^"]+)"', page)
    assert len(keys) == len(set(keys))
    assert (
        ann.client.get(re.search(r'href="(/help/kingdoms/[^"]+)"[^>]*data-key="\?"', page)[1]).status_code
        == 200
    )


def check_nonsense(ann, screen, form, field):
    before = stored()
    for nonsense in NONSENSE:
        page = ann.send(*screen, **form, **{field: nonsense})
        assert re.search(r'class="notice refusal"[^>]*>[A-Z][^<]+\.</p>', page.text), nonsense
        assert not page.redirect_chain
    assert stored() == before
