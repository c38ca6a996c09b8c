"""Two players, a spectator and a second tab."""

import json

from spiders.tests.browser.sitter import Sitter
from testing.programs import wait_until

SECRETS = "#map :is(.aimed, .ordered, .mark-arrow.order, .mark-note)"


def moments_sent_to(sitter):
    moments = []

    def keep(text):
        if (frame := json.loads(text))["type"] == "match":
            moments.append(frame)

    sitter.page.on("websocket", lambda socket: socket.on("framereceived", keep))
    return moments


def play_until_the_spiders_can_attack(people, spiders):
    """The people do nothing, and the spiders hunt as the computer advises."""
    sitter = people
    while sitter.phase != "spider-attack":
        if sitter.phase == "spider-grow":
            sitter.press(sitter.page.locator(".kinds .button:not(.blocked)").first.get_attribute("data-key"))
        else:
            if sitter is spiders:
                sitter.press("h", "e")
                sitter.skip_playback()
            sitter.end_phase()
        sitter.skip_playback()
        sitter = people if sitter.phase.startswith("person") else spiders
        sitter.await_turn()


def test_two_players_and_a_spectator(new_sitter):
    ann, bob, cat = (new_sitter(handle) for handle in ("Ann", "Bob", "Cat"))
    ann.begin(company="anyone")
    table = ann.page.url
    bob.page.goto(table)
    bob.player.press_to_leave("j")
    overheard = moments_sent_to(cat)
    cat.page.goto(table)

    bob.await_turn()
    bob.end_phase()
    if bob.phase == "spider-attack":
        bob.end_phase()
    ann.await_turn()
    ann.post_the_knight()
    for onlooker in (bob, cat):
        onlooker.shows("#map .token.fire", 1)
        assert not onlooker.count(SECRETS)

    play_until_the_spiders_can_attack(ann, bob)
    bob.press("n", "1")
    bob.shows("#map .token.aimed", 1)
    bob.player.sees("%", within="#map")
    bob.player.can_use_page()
    bob.player.say("c", "Mind the <webs>")
    cat.player.has_heard("Mind the <webs>")
    assert (cat.count(SECRETS), cat.count("#done")) == (0, 0)

    bob.press("Enter")
    bob.player.sees("Target 1 of 1", within="#prompt")
    bob.press("n")
    cat.page.locator("#log .die").first.wait_for()
    ann.await_turn()
    assert ann.phase == "person-move"

    told = {event["type"] for moment in overheard for event in moment["events"]}
    assert "targeted" in told
    assert not told & {"aimed", "ordered"}
    assert not any(moment["view"]["orders"] or moment["view"]["attacking"] for moment in overheard)


def test_a_second_tab_follows_and_a_stale_one_catches_up(ann):
    other = Sitter(ann.player)
    other.page = ann.player.context.new_page()
    held = []  # what the server has sent, and the tab has not been given

    def intercept(socket):
        socket.connect_to_server().on_message(lambda text: held.append((socket, text)))

    def deliver_until(selector):
        def is_shown():
            while held:
                socket, text = held.pop(0)
                socket.send(text)
            return other.count(selector)

        wait_until(is_shown, selector)

    other.page.route_web_socket("**", intercept)
    other.page.goto(ann.page.url)
    other.await_turn()
    ann.post_the_knight()
    deliver_until("#map .token.ordered")
    assert other.board() == ann.board()

    ann.press("u")
    other.page.keyboard.press("u")  # it would put out the bonfire, which this tab never meant
    deliver_until("#declined:not([hidden])")
    assert other.board() == ann.board()
    assert other.count("#map .token.fire") == 1
