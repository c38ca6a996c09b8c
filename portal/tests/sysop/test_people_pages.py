import re

import pytest
from django.contrib.auth.hashers import make_password

from portal.accounts.models import User
from portal.api import admit_guest, claim_handle
from portal.live.models import Complaint, Message
from portal.live.notes import unread
from portal.sysop.models import Deed
from portal.tests.live.company import inbox, listener_of, note, say
from portal.tests.visits import NEW_PASSWORD, PASSWORD, browser_of, text_of

REPORTS = "/sysop/reports/"


def found(sysop, **query):
    return [each.username for each in browser_of(sysop).get("/sysop/people/", query).context["page"]]


def report(user, message):
    browser_of(user).post(f"/said/{message.public_id}/", {"do": "report"})
    return Complaint.objects.latest("pk")


def test_a_search_finds_any_part_of_any_name(sysop, alice, bob):
    claim_handle("Sir Turnip", bob)
    assert [found(sysop, q=q) for q in ("", "LIC", "turn", "%", "\0")] == [
        ["Alice", "Bob", "Morgan"],
        ["Alice"],
        ["Bob"],
        [],
        ["Alice", "Bob", "Morgan"],
    ]


def test_the_export_is_of_the_search_and_keeps_text_as_text(clock, sysop, alice, bob):
    browser = browser_of(sysop)
    browser.post(f"/sysop/people/{bob.pk}/", {"do": "ban", "reason": "=1+1", "length": "1d"})
    assert browser.get("/sysop/people/export/?kind=banned").text.splitlines()[1:] == [
        '"Bob","2030-06-01 12:00:00","player","no","","","yes","2030-06-02 12:00:00","\'=1+1"'
    ]


def test_a_guest_looks_like_a_player_on_every_page(clock, sysop, turnips):
    twins = admit_guest("turnips", "Fox", make_password(PASSWORD)), User.objects.create_user("Pup")
    browser_of(twins[1])  # only the player has ever signed in

    def seen(twin):
        browser, name, page = browser_of(sysop), twin.username, f"/sysop/people/{twin.pk}/"
        fields = {"name": name, "new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
        browser.post("/sysop/guests/", fields, follow=True)
        answers = [browser.post(page, {"do": deed}, follow=True) for deed in ("appoint", "mute", "kick")]
        lists = ("people/", "people/export/", "log/", "admin/portal_accounts/user/")
        answers += [browser.get(f"/sysop/{address}", {"q": name}) for address in lists]
        answers.append(browser.get(f"/sysop/admin/portal_accounts/user/{twin.pk}/change/"))
        return [re.sub(name, "NAME", text_of(each)) for each in answers]

    fox, pup = map(seen, twins)
    assert fox == pup
    assert all("NAME" in each for each in fox)
    assert Deed.objects.filter(words__startswith="Looked up").count() == 2


def test_a_removed_line_leaves_open_feeds_and_new_pages(open_tab, sysop, alice, bob):
    say(bob, "You parsnip")
    say(bob, "Good day")
    tab, away = open_tab(alice), listener_of(alice, {"wall": 2})
    tab.watch({"wall": 0})
    browser, message = browser_of(sysop), Message.objects.get(text="You parsnip")
    address = re.search(r'action="(/sysop/[^"]+)"', browser.get(f"/said/{message.public_id}/").text)[1]
    browser.post(address)
    removal = [{"number": 3, "kind": "removal", "html": "", "removes": 1}]
    assert tab.next("messages")["messages"] == away.catch_up_all()[0]["messages"] == removal
    assert re.findall('class="words">(.*?)<', browser_of(alice).get("/").text) == ["Good day"]
    assert Deed.objects.get().words == "Removed what Bob said in the lobby."


def test_a_reported_note_is_removed_from_both_inboxes_and_kept_as_evidence(sysop, alice, bob):
    for _ in range(2):
        note(bob, "Alice", "You parsnip")
    complaint = report(alice, Message.objects.get(channel=inbox(alice), number=2))
    page = text_of(browser_of(sysop).post(REPORTS, {"remove": complaint.pk}))
    assert list(Message.objects.filter(text="You parsnip").values_list("number", flat=True)) == [1, 1]
    assert ("You parsnip" in page, "Remove the words" in page, unread(alice)) == (True, False, 1)


@pytest.mark.parametrize("accused", ["sysop", "carol"])
def test_the_words_of_staff_are_for_the_sysop_to_judge(request, accused, sysop, alice, bob, carol):
    User.objects.filter(pk__in=[bob.pk, carol.pk]).update(is_moderator=True)
    say(request.getfixturevalue(accused), "You parsnip")
    message = Message.objects.get()
    complaint, browser = report(alice, message), browser_of(bob)
    browser.post(f"/sysop/people/said/{message.public_id}/remove/")
    assert "No reports" in browser.post(REPORTS, {"remove": complaint.pk, "close": complaint.pk}).text
    assert (unread(bob), unread(sysop), Deed.objects.count()) == (0, 1, 0)
    assert Message.objects.filter(pk=message.pk).exists()


def test_a_moderator_is_told_of_a_report_and_closes_it(alice, bob, carol):
    User.objects.filter(pk=carol.pk).update(is_moderator=True)
    Complaint.objects.create(name="Stranger", text="From another realm", place="a missive")
    say(bob, "You parsnip")
    complaint = report(alice, Message.objects.get())
    assert unread(carol) == 1
    page = browser_of(carol).post(REPORTS, {"close": complaint.pk}).text
    assert ("You parsnip" in page, "From another realm" in page) == (False, True)
    assert Deed.objects.values_list("doer", "words").get() == ("Carol", "Closed a report about Bob.")
