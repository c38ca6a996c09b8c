"""Two and three players at once, each in a browser of their own, against a real server."""

import pytest
from playwright.sync_api import expect

from testing.browser import DESKTOP, PHONE


@pytest.fixture(autouse=True)
def server(scratch_realm):
    scratch_realm.command("config", "kingdoms.computer_lords=0", "kingdoms.protected_levels=0")
    return scratch_realm.serve()


@pytest.fixture
def lord(new_player):
    def make(account, handle=None, device=DESKTOP):
        player = new_player(device)
        player.sign_up(account)
        player.press_to_leave("k")
        player.page.fill("#handle", handle or account)
        player.tap("Begin as a Lord")
        return player

    return make


def go_upstairs(player, password):
    player.press("t", "p", "p", "0", "7")
    player.type(password)
    player.press("Enter")
    player.sees("Private room 7")


def test_a_note_crosses_from_a_door_to_the_rest_of_the_board_and_back(lord, new_player):
    ann, bob = lord("Ann", "Nettle"), new_player()
    bob.sign_up("Bob")
    bob.sees("AnnKingdoms", within="#roster")
    bob.press_to_leave("?")

    ann.press("c", "d", "a")
    ann.type("bob")
    ann.press("Enter")
    ann.type("<b>psst</b> ^Rover here")
    ann.press("Enter")
    bob.sees("Nettle <b>psst</b> over here", within="#toasts")
    bob.sees("1", within="#unread")
    ann.press("Escape", "h")

    bob.press_to_leave("!")
    bob.sees("0", within="#unread")
    assert "Ann" not in bob.page.inner_text("main")
    bob.can_use_page()
    bob.type("coming")
    bob.press("Enter")
    ann.sees("Bob coming", within="#toasts")
    ann.sees("The Healers")


def test_deliver_note_finds_the_only_other_player_and_obeys_its_commands(lord):
    ann, _ = lord("Ann"), lord("Bob")
    ann.press("s")
    expect(ann.page.locator(".tag.active")).to_have_count(2)
    ann.press("c", "d")
    ann.sees("Each line goes to Bob")
    ann.type("~T")
    ann.press("Enter")
    ann.sees("The new day begins in")
    ann.type("~w")
    ann.press_to_leave("Enter")
    ann.sees("These lords are playing now.")
    ann.press("1")
    ann.press_to_leave("Enter")
    ann.sees("The Couriers Guild")


def test_talk_in_a_private_room_is_unheard_outside_it_and_by_sleepers(lord):
    ann, bob, cat = lord("Ann"), lord("Bob"), lord("Cat")
    cat.press("t")
    go_upstairs(ann, "turnip")
    ann.say("c", "before Bob came")
    ann.has_heard("before Bob came")
    go_upstairs(bob, "Turnip")
    ann.say("c", "the plan")
    bob.has_heard("the plan")

    bob.press("s")
    ann.sees("asleep", within="#company")
    ann.say("c", "while Bob slept")
    ann.has_heard("before Bob came", "the plan", "while Bob slept")
    bob.press("w")
    ann.say("c", "good morning")
    bob.has_heard("good morning")

    ann.press("l")
    bob.say("c", "after Ann left")
    bob.has_heard("good morning", "after Ann left")
    ann.say("s", "a round for the house")
    for downstairs in (ann, cat):
        downstairs.has_heard("a round for the house")


def test_a_trade_is_withdrawn_rejected_and_at_last_accepted(scratch_realm, lord):
    ann, bob = lord("Ann"), lord("Bob", device=PHONE)
    ann.press("o", "w", "2", "Escape", "Escape")
    go_upstairs(ann, "turnip")
    go_upstairs(bob, "turnip")
    ann.sees("Bob", within="#company")

    def offer_the_knife_for(price):
        ann.press("t", "9")
        ann.type(price)
        ann.press("Enter", "o", "1")
        ann.sees("85", within="#offer-value")
        ann.sees(price, within="#request-value")
        ann.can_use_page()
        ann.press("m")
        ann.sees("WAITING")
        bob.sees(f"You get Eel Knife (worth 85) and give {price} gold")

    offer_the_knife_for("190")
    ann.press("w", "m")
    ann.sees("190", within="#request-value")  # the deal is kept, to be changed
    ann.press("f")
    expect(bob.page.locator(".deal")).to_have_count(0)
    offer_the_knife_for("150")
    bob.can_use_page()
    questions = []
    bob.page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    bob.tap("Accept")
    assert questions == ["You give 150 gold and get Eel Knife. Accept?"]
    bob.tap("Reject")
    ann.sees("Bob turns Ann down.")
    expect(ann.page.locator(".deal")).to_have_count(0)
    offer_the_knife_for("60")
    bob.tap("Accept")

    ann.sees("173", within="#gold")
    bob.sees("Gold 138", within=".strip")
    bob.tap("Your equipment")
    bob.sees("Eel Knife")
    scratch_realm.command("audit")


def test_a_sleeper_is_robbed_and_the_innkeeper_names_the_thief(scratch_realm, lord):
    scratch_realm.command("config", "kingdoms.bluff_percent=100")
    ann, bob = lord("Ann"), lord("Bob")
    bob.press("o", "w", "2", "Escape", "Escape")
    go_upstairs(bob, "turnip")
    bob.press("s")

    go_upstairs(ann, "I am the chambermaid")
    assert "turnip" not in ann.page.content()
    ann.press("t", "1", "9")
    ann.type("all")
    ann.press("Enter", "m")
    ann.sees("Ann takes Eel Knife and 113 gold from the sleeping Bob")
    bob.sees("a missive for you from The Innkeeper", within="#toasts")

    scratch_realm.command("nightly", "--advance")
    bob.page.reload()
    bob.sees("Ann took Eel Knife and 113 gold from you and left nothing.")
    bob.sees("30 of 30", within="#fights-left")
    bob.press("a")
    bob.sees("No reply is needed.")
    bob.press("n")
    bob.sees("0", within="#unread")
    scratch_realm.command("audit")


def test_a_server_restart_in_mid_chat_loses_and_doubles_nothing(scratch_realm, server, lord):
    ann, bob = lord("Ann"), lord("Bob")
    for player in (ann, bob):
        player.press("t")
    ann.say("s", "one")
    bob.has_heard("one")

    ann.say("s", "two")  # perhaps stored, perhaps answered, perhaps neither
    server.kill()
    server.wait()
    for player in (ann, bob):
        player.sees("The line has dropped", within="#trouble")
    ann.say("s", "three")
    ann.say("s", "four")
    ann.sees("three / four")
    scratch_realm.serve()

    for player in (ann, bob):
        player.has_heard("one", "two", "three", "four")
        expect(player.page.locator("#trouble")).to_be_hidden()
    bob.say("s", "five")
    ann.has_heard("one", "two", "three", "four", "five")


def test_a_half_written_missive_survives_leaving_the_page_until_it_is_sent(lord):
    ann = lord("Ann")
    ann.press("c", "w")
    ann.type("All")
    ann.press("Enter")
    ann.type("Hear ye")
    ann.press("Escape", "Escape", "w")
    expect(ann.page.locator("textarea")).to_have_value("Hear ye")
    ann.type("All")
    ann.press("Enter", "Control+Enter")
    ann.sees("A courier sets off")
    expect(ann.page.locator("textarea")).to_have_value("")


def test_signing_out_in_one_tab_silences_the_others(new_player):
    ann = new_player()
    ann.sign_up("Ann")
    ann.say("e", "chalk")
    ann.has_heard("chalk")
    other_tab = ann.context.new_page()
    other_tab.goto("/accounts/")
    other_tab.get_by_role("button", name="Sign out").click()
    ann.sees("You have been signed out", within="#trouble")
    ann.has_heard()


def test_the_tavern_and_the_guild_fit_a_phone(lord):
    ann = lord("Ann the Very Long Of", device=PHONE)
    tavern = [
        "Tavern",
        "Bar",
        "Firewater",
        "Tavern",
        "Meet people",
        "Tavern",
        "Visitors",
        "Tavern",
        "Private room",
    ]
    for choice in [
        *tavern,
        "Pay and go up",
        "Couriers Guild",
        "Write a missive",
        "Couriers Guild",
        "Deliver Note",
    ]:
        ann.tap(choice)
        ann.can_use_page()
