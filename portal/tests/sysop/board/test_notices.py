"""Bulletins, the welcome screen and the broadcast."""

import re
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from portal.core.models import Bulletin, WelcomeScreen
from portal.sysop.models import Deed
from portal.tests.sysop.board.art import pixels, sauce
from portal.tests.visits import alerts, browser_of, text_of


def deeds():
    return list(Deed.objects.order_by("pk").values_list("words", flat=True))


def art(file):
    return SimpleUploadedFile("WELCOME.ANS", file)


def test_a_bulletin_is_written_edited_and_removed(panel, client):
    panel("bulletins", title="^RFair", text="<b>Pies</b>\r\nand ale")
    assert "Fair just now <b>Pies</b> and ale" in text_of(client.get("/"))
    page = f"bulletins/{Bulletin.objects.get().pk}"
    assert "Type something first." in alerts(panel(page, title="^R", text="Kept"))
    panel(page, title="Feast", text="Soup")
    assert "Feast just now Soup" in text_of(client.get("/bulletins/"))
    panel(page, remove="")
    assert "Bulletins" not in text_of(client.get("/"))
    assert [each.split()[0] for each in deeds()] == ["Posted", "Edited", "Removed"]


def test_the_lobby_shows_three_titles_and_the_start_of_the_newest(db, client):
    for number in range(1, 5):
        Bulletin.objects.create(title=f"News {number}", text="x" * 4000)
    lobby = text_of(client.get("/"))
    assert re.findall(r"News (\d)", lobby) == ["4", "3", "2"]
    assert re.findall("x{9,}", lobby) == ["x" * 239]


def test_visitors_get_the_welcome_screen_as_a_picture_that_they_can_keep(panel, client, alice):
    preview = panel("welcome", art=art(b"\xdb" + sauce(1, comments=[b"<Hi>"])), description='A "moat"')
    assert "Dusk by René of Moat <Hi>" in text_of(preview)
    for page in ("/", "/accounts/login/"):
        address = re.search(r'src="(/welcome/.*?)" .* alt="A &quot;moat&quot;"', client.get(page).text)[1]
    picture = client.get(address)
    assert pixels(picture.content) == [["aaaaaa"] * 8] * 16
    assert "immutable" in picture["Cache-Control"]
    assert address not in browser_of(alice).get("/").text
    panel("welcome", description="")
    assert 'alt="Welcome to New Realm, in ANSI art"' in client.get("/").text
    panel("welcome", remove="")
    assert client.get(address).status_code == 404
    assert len(deeds()) == 3


def test_a_file_of_the_full_size_gets_past_the_limit_on_requests(panel):
    assert "Visitors now see" in text_of(panel("welcome", art=art(b"\x1b[Ha" * (64 * 1024))))


REFUSED = {
    "That file has 257 KB, and the most is 256.": b"a" * (256 * 1024 + 1),
    "That file has 5,120 KB, and the most is 256.": b"a" * (5 << 20),
    "The submitted file is empty.": b"",
    "That is a binary file, not ANSI art.": b"\x7fELF" + bytes(range(256)) * 9,
    "It draws on row 5,000. A welcome screen can have 400 rows.": b"\x1b[5000Ha",
    "Its SAUCE record makes it 201 columns wide. The most is 200.": b"a" + sauce(201),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_refused_upload_says_why_and_leaves_the_old_screen(panel, reason):
    panel("welcome", art=art(b"Hello"), description="Old")
    assert reason in alerts(panel("welcome", art=art(REFUSED[reason]), description="New"))
    assert (WelcomeScreen.objects.get().description, len(deeds())) == ("Old", 1)


def test_a_broadcast_reaches_sockets_pages_and_visitors_until_it_runs_out(
    open_tab, clock, panel, alice, client
):
    tab = open_tab(alice)
    tab.settle()
    panel("broadcast", text="<i>Pies", minutes=5)
    assert "&lt;i&gt;Pies" in tab.next("broadcast")["html"]
    assert all("Sysop: <i>Pies" in text_of(client.get(page)) for page in ("/", "/broadcast/"))
    clock.shift(timedelta(minutes=5))
    tab.wire.pulse()
    assert tab.next("broadcast")["html"] == client.get("/broadcast/").text == ""
    assert deeds() == ["Broadcast “<i>Pies”."]


def test_a_broadcast_can_be_taken_down(panel, client):
    panel("broadcast", text="Pies", minutes=5)
    panel("broadcast", end="")
    assert "Pies" not in client.get("/").text
