from playwright.sync_api import expect

from testing.browser import DESKTOP, PHONE
from testing.sockets import sign_up


def arrive(realm, new_player, **devices):
    accounts = sign_up(realm, *devices)
    realm.command("sysop", "Morgan", "--keep-password")
    realm.serve()
    for account in accounts:
        player = new_player(devices[account.handle])
        player.sign_in_as(account)
        player.page.goto("/")
        yield player


def test_a_removal_empties_an_open_chat_and_a_ban_closes_it(scratch_realm, new_player):
    sysop, troll, ann = arrive(scratch_realm, new_player, Morgan=DESKTOP, Troll=DESKTOP, Ann=PHONE)
    troll.say("e", "Good day")
    troll.say("e", "You parsnips")
    ann.has_heard("Good day", "You parsnips")
    sysop.page.locator(".said", has_text="parsnips").get_by_role("link").click()
    sysop.can_use_page()
    sysop.tap("Remove it")
    ann.has_heard("Good day")

    sysop.page.fill("[name=reason]", "Name-calling")
    sysop.tap("Mute")
    troll.say("e", "Turnips")
    troll.sees("Reason: Name-calling", within=".answer")
    sysop.page.fill("[name=reason]", "<b>More</b> of it")
    sysop.page.get_by_role("button", name="Ban", exact=True).click()
    troll.sees("The sysop has banned this account until", within="#trouble")
    troll.sees("Reason: <b>More</b> of it", within="#trouble")
    ann.say("e", "Peace at last")
    ann.has_heard("Good day", "Peace at last")
    troll.has_heard()
    sysop.can_use_page()


def test_the_pages_fit_a_phone_and_the_raw_tables_work_under_the_policy(scratch_realm, new_player):
    sysop, ann = arrive(scratch_realm, new_player, Morgan=PHONE, Ann=DESKTOP)
    ann.say("e", "You parsnips")
    sysop.page.locator(".said").get_by_role("link").click()
    sysop.tap("Tell the sysop")
    for address in ("people/", "people/2/", "reports/"):
        sysop.page.goto(f"/sysop/{address}")
        sysop.can_use_page()
    sysop.page.get_by_role("link", name="Raw tables").click()
    sysop.page.get_by_role("link", name="Users").click()
    sysop.page.get_by_role("link", name="Ann").click()
    sysop.page.check("[name=is_moderator]")
    sysop.page.click("[name=_save]")
    expect(sysop.page.locator(".messagelist")).to_contain_text("was changed")
    ann.page.reload()
    ann.press_to_leave("m")
    ann.sees("No reports are waiting.")  # the one about her is not for her to judge
