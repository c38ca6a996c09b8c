"""A try at the daily challenge, from the lobby and back."""

from playwright.sync_api import expect

from testing.browser import PHONE
from testing.sockets import sign_up


def test_a_raid_shows_its_clock_and_what_scores_and_leads_on_to_the_other_games(scratch_realm, new_player):
    [account] = sign_up(scratch_realm, "Raider")
    scratch_realm.serve()
    player = new_player(PHONE)
    player.sign_in_as(account)
    player.page.goto("/challenge/")
    player.page.click("button[value=castle_td]")
    player.sees("build · 0 s", "#heading")
    player.page.keyboard.press("g")
    expect(player.page.locator("#heading")).not_to_contain_text("· 0 s", timeout=40_000)

    player.press_to_leave("m")
    player.sees("Each wave scores")
    player.page.once("dialog", lambda dialog: dialog.accept())
    player.press_to_leave("g")
    player.sees("Score 0", "#result")
    player.sees("You are 1st of 1 so far.", "#result")
    player.can_use_page()
    player.press_to_leave("l")
    player.sees("The Daily Challenge")
