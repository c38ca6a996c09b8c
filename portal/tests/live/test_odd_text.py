from urllib.parse import urlencode

import pytest

from portal.live.models import Message
from portal.tests.live.company import inbox, say
from portal.tests.visits import browser_of, text_of

MARKUP = '"><script>alert(1)</script>'
SHOWN = {
    MARKUP: MARKUP,
    "{{ 7|add:7 }} %s": "{{ 7|add:7 }} %s",
    "\x1b[2Jwi\x07ped\x1b": "wiped",
    "nu\0ll": "null",
    "two\r\nlines": "two lines",
    "\u202egnp.exe\u2066": "gnp.exe",
    "שלום مرحبا 你好 नमस्ते 👩\u200d🌾": "שלום مرحبا 你好 नमस्ते 👩\u200d🌾",
}
ODD = [*SHOWN, "half\ud83d", "", "ﷺ" * 100, "9" * 3000]


def assert_harmless(text):
    assert [each for each in ("<script>alert", "\x1b", "\0", "\u202e") if each in text] == []


def encoded(fields):
    return urlencode(fields, errors="surrogatepass")


def test_odd_words_arrive_as_readable_text(open_tab, alice, bob):
    hers, his = open_tab(alice), open_tab(bob)
    his.watch({"wall": 0, inbox(bob): 0})
    for typed in SHOWN:
        hers.say("wall", typed)
        hers.say(inbox(alice), typed, to="Bob")
    for channel, address in (("wall", "/"), (inbox(bob), "/notes/")):
        assert his.hear(len(SHOWN), channel) == list(SHOWN.values())
        page = browser_of(bob).get(address)
        assert_harmless(page.text)
        assert all(shown in text_of(page) for shown in SHOWN.values())


def test_half_an_emoji_costs_a_line_only_that_character(open_tab, alice):
    tab = open_tab(alice)
    tab.watch({"wall": 0})
    assert tab.say("wall", "cut \ud83d short 🌾")["type"] == "said"
    assert tab.hear(1) == ["cut \ufffd short 🌾"]


@pytest.mark.parametrize("field", ["id", "channel", "text", "to", "voice", "type"])
def test_odd_text_in_any_field_of_a_line_gets_an_answer(open_tab, alice, bob, field):
    tab = open_tab(alice)
    for typed in ODD:
        answer = tab.say(**{"channel": inbox(alice), "text": "Hello", "to": "Bob", field: typed})
        assert answer["type"] == "said" or answer["sentence"]
        assert not {"\x1b", "\0", "\u202e"} & set(answer.get("sentence", ""))
    assert tab.say("wall", "Still here")["type"] == "said"


def test_odd_text_in_a_watch_is_no_channel_and_no_place(open_tab, alice):
    tab = open_tab(alice)
    for typed in ODD:
        assert tab.watch({typed: 0})[0]["type"] in ("revoked", "error")
        tab.watch({}, f"{typed}:{typed}")
    assert tab.wire.consumer.listener.place.name == "the lobby"


@pytest.mark.parametrize(
    ("address", "field"),
    [("/say/", field) for field in ("channel", "text", "to", "voice", "next", "request_id")]
    + [("/blocks/", "block"), ("/blocks/", "unblock"), ("/said/{}/", "do"), ("/said/{}/", "reason")]
    + [("/sysop/reports/", field) for field in ("close", "ban", "lift")],
)
def test_odd_text_in_any_field_of_a_form_is_harmless(sysop, bob, address, field):
    say(bob, "You parsnip")
    address, browser = address.format(Message.objects.get().public_id), browser_of(sysop)
    sound = {"channel": inbox(sysop), "text": "Hello", "to": "Bob", "do": "report"}
    for typed in ODD:
        body = encoded(sound | {field: f"/{typed}" if field == "next" else typed})
        page = browser.post(address, body, "application/x-www-form-urlencoded")
        assert page.status_code in (200, 302), ascii(typed)
        assert_harmless(page.text + page.get("Location", ""))
        for later in ("/notes/", "/sysop/reports/"):
            assert_harmless(browser.get(later).text)


def test_an_odd_report_reaches_the_sysop_as_readable_text(sysop, alice, bob):
    for number, typed in enumerate(SHOWN):
        say(bob, f"{number} {typed}")
        address = f"/said/{Message.objects.filter(channel='wall').latest('number').public_id}/"
        browser_of(alice).post(address, {"do": "report", "reason": typed})
    page = browser_of(sysop).get("/sysop/reports/")
    assert_harmless(page.text)
    for number, shown in enumerate(SHOWN.values()):
        assert f"by Alice: {shown} {number} {shown}" in text_of(page)


@pytest.mark.parametrize(
    ("address", "field"), [("/notes/", "to"), ("/notes/", "voice"), ("/said/{}/", "back")]
)
def test_odd_text_in_an_address_is_harmless(alice, bob, address, field):
    say(bob, "You parsnip")
    address, browser = address.format(Message.objects.get().public_id), browser_of(alice)
    for typed in ODD:
        page = browser.get(f"{address}?{encoded({'to': 'Bob', field: f'/{typed}'})}")
        assert page.status_code == 200
        assert_harmless(page.text)
