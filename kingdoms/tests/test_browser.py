"""Kingdoms in Chromium, against a real server."""

import pytest
from playwright.sync_api import expect

from testing.browser import PASSWORD, PHONE


@pytest.fixture(autouse=True)
def server(scratch_realm):
    return scratch_realm.serve()


def gold(player):
    return int(player.page.inner_text("#gold").replace(",", ""))


def is_fighting(player):
    return player.page.locator("[value=finish]").count()


def begin(player, handle):
    player.sign_up(handle)
    player.press_to_leave("k")
    player.press("l")


def test_a_first_day_by_keyboard_alone(scratch_realm, new_player):
    ann = new_player()
    ann.page.goto("/")
    ann.press_to_leave("u")
    ann.type("^MAnn")
    expect(ann.page.locator("output .ink-m")).to_have_text("Ann")
    for _ in range(2):
        ann.press("Tab")
        ann.type(PASSWORD)
    ann.press_to_leave("Enter")
    ann.sees("this code is the way back in")
    ann.press_to_leave("c")
    ann.press_to_leave("k")
    ann.press("a")
    ann.sees("Lady Ann", within=".sheet")

    ann.press("o", "w", "2")
    ann.sees("You buy Eel Knife for 85 gold.")
    assert gold(ann) == 115

    ann.press("v", "d")
    ann.type("some")  # s, o, m and e are all hotkeys here, and must not fire
    ann.press("Enter")
    ann.sees("That is not an amount.")
    ann.press("Control+a")
    ann.type("all")
    ann.press("Enter")
    assert gold(ann) == 0
    ann.press("u")
    assert gold(ann) == 115
    ann.press("a")
    assert gold(ann) == 0

    ann.press("f", "1")
    foe = ann.page.inner_text(".foe h2")
    ann.page.reload()
    ann.sees(foe)
    ann.press("a")
    while is_fighting(ann):
        ann.press("e")
    ann.sees("24 of 25", within="#fights-left")

    ann.press("r", "1")
    ann.sees("Old Nan Thistle stands between you and the vault.")
    ann.press("e")
    expect(ann.page.locator(".upshot")).to_be_visible()
    ann.sees("Raids left2 of 3", within=".sheet")

    scratch_realm.command("nightly", "--advance")
    ann.press("Escape")
    ann.sees("Day 2", within="footer")
    ann.sees("25 of 25", within="#fights-left")
    ann.press("n", "y")
    ann.sees("Ann came to the realm")
    ann.press_to_leave("?")
    ann.press_to_leave("Escape")
    ann.sees("Ann came to the realm")
    scratch_realm.command("audit")


def test_a_first_day_on_a_phone(scratch_realm, new_player):
    bob = new_player(PHONE)
    bob.sign_up("Bob the Very Long Of")
    bob.can_use_page()
    steps = [
        "Kingdoms",
        "Begin as a Lord",
        "Outfitters",
        "Weapons",
        "Rusty Dirk",
        "Fight a Monster",
        "Vermin",
    ]
    for choice in [*steps, "To the End", "Raid a Castle", "Old Nan Thistle", "To the End"]:
        bob.tap(choice)
        bob.can_use_page()
    bob.sees("Fights 24", within=".strip")
    scratch_realm.command("nightly", "--advance")
    bob.tap("Back to your hall")
    bob.sees("Fights 25", within=".strip")

    rest = ["Visit Your Vault", "Edit Your Castle", "Room 1", "Development & Games", "Casino", "In Between"]
    for choice in [
        "Healers",
        *rest,
        "Deal",
        "Your Statistics",
        "Scores",
        "Misc",
        "Graveyard",
        "Help",
    ]:
        bob.tap(choice)
        bob.can_use_page()


def test_a_phone_reaches_the_menu_from_the_top_of_a_long_screen(new_player):
    bob = new_player(PHONE)
    begin(bob, "Bob")
    bob.press("o", "w")
    last_entry = bob.page.locator(".main-menu a").last
    expect(last_entry).not_to_be_in_viewport()
    bob.page.tap(".to-menu")
    expect(last_entry).to_be_in_viewport()
    bob.tap("Healers")
    expect(bob.page.locator("h1")).to_be_in_viewport()


def test_keys_typed_ahead_are_each_acted_on_once(new_player):
    cat = new_player()
    begin(cat, "Cat")
    cat.type("dww")  # Development, then two sessions in the Weights Room, without waiting for a screen
    cat.sees("Strength12", within=".sheet")
    assert gold(cat) == 200 - 50 - 55


def test_a_price_is_quoted_as_it_is_typed_without_taking_the_focus(new_player):
    cat = new_player()
    begin(cat, "Cat")
    cat.press("d", "b")
    cat.type("3")
    cat.sees("3 sessions for 165 gold.")  # 50 + 55 + 60
    cat.press("Enter")
    cat.sees("Agility rises to 13")


def test_a_lost_server_is_shown_and_nothing_is_lost(scratch_realm, server, new_player):
    dan = new_player()
    begin(dan, "Dan")
    dan.press("d")
    server.kill()
    server.wait()
    dan.press("g")
    dan.sees("did not answer", within="#trouble")
    scratch_realm.serve()
    dan.press("g")
    dan.sees("Agility rises to 11")
    expect(dan.page.locator("#trouble")).to_be_hidden()


def test_a_form_whose_answer_was_lost_is_reported_and_acts_once_when_sent_again(new_player):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    dan = new_player()
    begin(dan, "Dan")
    dan.press("d")
    dan.page.route("**/development/", lose_the_answer, times=1)
    dan.press("g")
    dan.sees("will not happen twice", within="#trouble")
    dan.press("g")
    dan.sees("Agility rises to 11")
    dan.page.reload()
    assert gold(dan) == 200 - 50


def test_hotkeys_can_be_switched_off(new_player):
    eve = new_player()
    eve.sign_up("Eve")
    eve.press_to_leave("a")
    eve.press_to_leave("k")
    eve.press("p")
    eve.sees("Switch hotkeys on")
