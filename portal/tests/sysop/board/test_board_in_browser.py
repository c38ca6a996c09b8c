from playwright.sync_api import expect

from portal.tests.sysop.board.art import sauce
from portal.tests.sysop.test_net_in_browser import claim
from testing.browser import PHONE


def upload(sysop, file):
    sysop.page.set_input_files("[name=art]", {"name": "A.ANS", "mimeType": "text/plain", "buffer": file})


def test_what_the_sysop_does_reaches_a_caller_on_a_phone(scratch_realm, new_player):
    scratch_realm.serve()
    sysop, caller = new_player(), new_player(PHONE)
    claim(sysop, scratch_realm, "Avalon")
    sysop.page.goto("/sysop/board/welcome/")
    upload(sysop, b"a" * 300 * 1024)
    assert "has 300 KB" in sysop.page.evaluate("document.querySelector('[name=art]').validationMessage")
    upload(sysop, b"\x1b[1;33;44m" + b"\xdb\xb1" * 400 + sauce())
    sysop.tap("Save")

    caller.page.goto("/accounts/login/")
    expect(caller.page.get_by_alt_text("Welcome to Avalon")).to_have_js_property("naturalWidth", 640)
    assert caller.page.locator(".ansi img").bounding_box()["width"] <= 360
    caller.sign_up("Alice")

    sysop.tap("Sign-up, time")
    sysop.page.fill("[name=daily_minutes]", "4")
    sysop.tap("Save")
    caller.sees("You have 4 minutes left today.", "#toasts")
    sysop.tap("Broadcast")
    sysop.page.fill("[name=text]", "Pies in the yard")
    sysop.tap("Send")
    expect(caller.page.get_by_text("Pies in the yard")).to_be_visible()
    caller.can_use_page()
    for each in (caller, sysop):
        each.page.click("#broadcast button")
    caller.page.reload()
    expect(caller.page.get_by_text("Pies in the yard")).to_be_hidden()

    caller.page.goto("/kingdoms/")
    scratch_realm.python("from portal.core.models import TimeSpent; TimeSpent.objects.update(seconds=240)")
    caller.page.locator("main form button").first.click()
    caller.sees("Your time for today is up.", "#trouble")
    caller.page.evaluate("document.dispatchEvent(new CustomEvent('live:unread', {detail: {count: 0}}))")
    expect(caller.page.locator("#trouble")).to_be_visible()

    sysop.tap("Maintenance")
    sysop.page.fill("[name=maintenance_words]", "Back at nine.")
    sysop.tap("Close the board")
    caller.sees("closed for maintenance. Back at nine.", "#trouble")
    sysop.tap("Open the board")
    expect(caller.page.locator("#trouble")).to_be_hidden(timeout=20_000)
