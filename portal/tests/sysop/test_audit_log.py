import csv
import io

import pytest
from django.core.management import call_command

from portal.sysop.journal import record
from portal.sysop.models import Deed
from portal.sysop.spreadsheets import spreadsheet
from portal.tests.visits import browser_of, text_of

pytestmark = pytest.mark.django_db


def rows_of(response):
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_the_log_is_searched_and_exported(clock, sysop):
    record(sysop, "Banned <Alice>.")
    record(None, "Began an extra day.")
    browser = browser_of(sysop)
    shown = text_of(browser.get("/sysop/log/?q=banned"))
    assert ("Morgan: Banned <Alice>." in shown, "extra day" in shown) == (True, False)
    assert rows_of(browser.get("/sysop/log/?q=banned&csv=1"))[1:] == [
        ["2030-06-01 12:00:00", "Morgan", "Banned <Alice>."]
    ]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "＝1"])
def test_a_players_text_is_never_a_formula(text):
    assert rows_of(spreadsheet("any", ["a", "b"], [[text, -5]]))[1] == [f"'{text}", "-5"]


def test_commas_quotes_and_lines_stay_in_their_cell():
    assert rows_of(spreadsheet("any", ["a"], [['Æ, "b"\n=1']]))[1:] == [['Æ, "b"\n=1']]


def test_the_nets_buttons_and_commands_are_logged_without_their_secrets(sysop, far):
    browser_of(sysop).post("/sysop/net/", {"act": "invite", "days": 3})
    name = far.peer.realm_id
    for words in (["list"], ["caps", name], ["caps", name, "turnips=5"]):
        call_command("realm", *words, stdout=io.StringIO())
    assert list(Deed.objects.order_by("pk").values_list("doer", "words")) == [
        ("Morgan", "Net: invite."),
        ("", f"Net: caps {name} turnips=5"),
    ]
