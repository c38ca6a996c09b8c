from functools import partial

import pytest
from playwright.sync_api import expect

from castle_td.rules.content import CastleContent
from castle_td.rules.engine import CastleEngine
from castle_td.rules.state import Options
from castle_td.tests.browser.commander import Commander
from castle_td.tests.crowd import crowded
from portal.api import FILES
from portal.kit.content import load_content
from portal.kit.dice import Dice
from testing.browser import PHONE
from testing.matches import fork_tables, set_tables
from testing.programs import wait_until
from testing.sockets import sign_up

CONTENT = load_content(CastleContent, FILES / "seeds" / "castle_td")
ENGINE = CastleEngine(CONTENT)


@pytest.fixture
def alone(scratch_realm):
    """Seats one player at a match that begins from a state."""

    def seat(player, state):
        [account] = sign_up(scratch_realm, "Mordwyn")
        [table] = fork_tables(scratch_realm, "castle_td", [account], state.options, state)
        scratch_realm.serve()
        return Commander(player, account, table)

    return seat


def rich_opening():
    state = ENGINE.setup(Options(), Dice.seeded("rich"))
    state.players["blue"].gold = 10_000
    return state


def spend_on_shooters(commander, sites):
    commander.ware(None).click()
    while "blocked" not in commander.ware(None).get_attribute("class"):
        commander.pays(partial(commander.click, next(sites)))


def test_two_players_hold_two_waves_though_one_reloads(scratch_realm, new_player):
    accounts = sign_up(scratch_realm, "Mordwyn", "Isolde")
    [table] = set_tables(scratch_realm, "castle_td", [accounts], players="2")
    scratch_realm.serve()
    host, guest = both = [Commander(new_player(), each, table) for each in accounts]

    gold = guest.figure("gold")
    host.page.keyboard.press("t")
    host.page.keyboard.press("a")
    guest.shows("#gold", f"{gold + 25:,}")
    host.page.keyboard.press("$")
    host.page.keyboard.type("1.5\n")
    host.player.sees("Type a sum from 1 to", within="body")
    host.player.can_use_page()
    host.page.fill("#gift", "0.04k")
    host.page.keyboard.press("Enter")
    guest.shows("#gold", f"{gold + 25 + 40:,}")
    expect(host.page.locator("#gift")).not_to_be_focused()
    sites = iter(host.sites(6))
    for each in both:
        spend_on_shooters(each, sites)
    host.order("g", "Wait")
    guest.shows("#party", "ready")
    guest.shows("#heading", "build")
    guest.shows("#prompt", "The others are ready")
    guest.page.goto("about:blank")
    host.shows("#prompt", "Waiting for Isolde (away).")
    guest.page.goto(guest.address)
    host.shows("#prompt", "Waiting for Isolde.")
    guest.shows("#heading", "build")
    guest.player.can_use_page()
    guest.page.keyboard.press("g")

    host.shows("#heading", "left")
    guest.page.reload()
    guest.shows("#heading", "left")
    host.page.keyboard.press("i")
    host.click((3, 4))
    guest.shows("#log", "Mordwyn points at column 4, row 5")
    guest.hurry()
    for each in both:
        each.shows("#heading", "Wave 2")
        spend_on_shooters(each, sites)
        each.page.keyboard.press("g")
    for each in both:
        each.shows("#heading", "Wave 3")
    guest.shows("#log", "Wave 2 is beaten")
    lines = guest.page.locator("#log p").all_inner_texts()
    guest.page.reload()
    expect(guest.page.locator("#log p")).to_have_text(lines)

    assert host.figure("gates") == guest.figure("gates")
    guest.page.keyboard.press("d")
    expect(guest.page.locator("#tallies .total")).to_contain_text(["Mordwyn", "Isolde"])


def test_a_hint_is_heeded_and_a_purchase_by_keys_is_undone(new_player, alone):
    player = alone(new_player(), ENGINE.setup(Options(), Dice.seeded("hint")))
    gold, keyboard = player.figure("gold"), player.page.keyboard
    keyboard.press("1")
    player.page.mouse.move(*player.pixel_of(player.scenery["map"]["road"][2]))
    player.shows("#prompt", "That needs open grass.")
    keyboard.press("ArrowDown")
    player.pays(partial(keyboard.press, "Enter"))
    player.pays(partial(keyboard.press, "u"))
    assert player.figure("gold") == gold

    player.order("h", "Heed")
    player.pays(partial(keyboard.press, "h"))
    assert player.figure("gold") < gold


def test_a_hint_with_nothing_to_buy_says_what_to_do_instead(new_player, alone):
    state = rich_opening()
    state.players["blue"].gold = 0
    player = alone(new_player(), state)
    player.page.keyboard.press("h")
    player.shows("#prompt", "and Go.")
    player.order("g", "Pause")
    player.page.keyboard.press("h")
    player.shows("#prompt", "nothing to do just now")


def test_a_lone_player_who_opens_the_rules_pauses_the_wave(new_player, alone):
    player = alone(new_player(), rich_opening())
    player.order("g", "Pause")
    player.player.press_to_leave("?")
    player.page.goto(player.address)
    player.shows("#log", "Mordwyn pauses.")
    player.shows("#prompt", "Press Play")


def test_a_wave_outlives_its_server_and_so_does_a_purchase(scratch_realm, new_player, alone):
    player = alone(new_player(), rich_opening())
    first, second = player.sites(3)[:2]
    player.page.keyboard.press("g")
    player.shows("#heading", "left")
    player.ware(None).click()
    player.pays(partial(player.click, first))
    player.pays(partial(player.click, second))
    upkeep = player.figure("upkeep")

    server = scratch_realm.processes[-1]
    server.kill()
    server.wait()
    player.shows("#heading", "left")
    scratch_realm.serve()

    player.hurry()
    player.shows("#heading", "Wave 2")
    assert player.figure("upkeep") == upkeep
    player.page.mouse.move(*player.pixel_of(second))
    player.shows("#card", "Sells for")


def test_a_wave_is_played_by_touch_on_a_phone(new_player, alone):
    player = alone(new_player(PHONE), rich_opening())
    sites = (each for each in player.sites(6) if player.pixel_of(each))
    for trick in ("nets", None, None, None, None):
        if player.ware(trick).get_attribute("aria-pressed") == "false":
            player.ware(trick).tap()
        player.tap(square := next(sites))
        player.shows("#prompt", "Tap it again")
        player.pays(partial(player.tap, square))
    player.player.can_use_page()
    nets = player.figure("nets")

    player.command("Go").tap()
    player.shows("#prompt", "Pick an enemy")
    mouth = player.scenery["map"]["road"][1]
    wait_until(lambda: player.tap(mouth) or player.figure("nets") < nets, "a net to be thrown")
    for speed in ("2x", "3x"):
        player.command("Speed").tap()
        player.shows("#commands", speed)
    player.shows("#heading", "Wave 2")

    player.page.get_by_role("button", name="More", exact=True).tap()
    expect(player.page.locator("#tracks")).to_be_in_viewport(ratio=1)
    for name in ("gold", "gates", "commands"):
        expect(player.page.locator(f"#{name}")).to_be_in_viewport()
    player.player.can_use_page()


def test_a_defeat_shows_the_damage_done_and_can_be_replayed(new_player, alone):
    state = crowded(CONTENT)
    leader = next(iter(state.enemies.values()))
    state.gates, leader.frozen, leader.at = 1, 0, ENGINE.campaign(state.options).terrain.end - 4000
    player = alone(new_player(), state)
    player.shows("#verdict", "Defeat")
    player.shows("#tallies", CONTENT.defenders["archer"].name)
    player.player.can_use_page()

    player.player.press_to_leave("v")
    player.shows("#heading", "left")
    pictures = {player.picture()}
    player.page.keyboard.press("p")
    result = player.page.locator("#result")
    wait_until(lambda: pictures.add(player.picture()) or result.is_visible(), "the replay's end")
    assert len(pictures) > 3
    player.shows("#heading", "over")
    assert player.figure("gates") == 0
    player.player.can_use_page()
