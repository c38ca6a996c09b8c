"""The daily challenge between two real realms, and in a browser."""

from playwright.sync_api import expect

from testing import net
from testing.browser import PHONE
from testing.realm import ScratchRealm
from testing.sockets import sign_up

PRELUDE = """
import time
from portal.challenge import rivals

def await_rows(rows, count):
    give_up_at = time.monotonic() + 60
    while rows.count() < count and time.monotonic() < give_up_at:
        time.sleep(0.1)
"""
PLAY = PRELUDE + "await_rows(Seed.objects, 4); rivals.enter_a_rival({})"
BOARDS = (
    PRELUDE
    + """
await_rows(ranked := Result.objects.filter(verdict="ranked"), 6)
print(*sorted((each.door, each.place, each.name, each.score, each.words) for each in ranked), sep="\\n")
"""
)


def test_a_hub_and_a_realm_that_polls_reach_the_same_boards(tmp_path):
    with ScratchRealm(tmp_path / "hub") as hub, ScratchRealm(tmp_path / "bree") as bree:
        hub.serve()
        bree.serve()
        net.found(hub)
        net.join(hub, bree, polls=True)
        for number, realm in enumerate((hub, bree)):
            realm.python(PLAY.format(number))

        boards = hub.python(BOARDS)
        assert (len(boards.splitlines()), bree.python(BOARDS)) == (6, boards)
        assert "The daily challenge: the books balance" in bree.command("audit").stdout
        assert "Traceback" not in hub.log + bree.log


def test_a_player_tries_the_foray_learns_their_place_and_watches_a_rival(scratch_realm, new_player):
    scratch_realm.serve()
    scratch_realm.python("from portal.challenge import rivals; rivals.enter_a_rival(0)")
    player = new_player(PHONE)
    player.sign_in_as(*sign_up(scratch_realm, "Alice"))
    player.page.goto("/")
    player.press_to_leave("h")
    player.sees("Tamsin")
    player.can_use_page()

    player.press_to_leave("2")
    expect(player.page.get_by_role("button", name="Undo")).to_be_visible()
    expect(player.page.get_by_role("button", name="Hint")).to_have_count(0)
    player.press("l")
    player.sees("This ends your try")
    player.press("y")
    player.sees("of 2 so far", within="#result")

    player.press_to_leave("r")
    player.sees("Came back from 0 halls")
    player.can_use_page()
    with player.page.expect_navigation():
        player.page.locator("li", has_text="Tamsin").get_by_role("link", name="Watch").click()
    player.sees("Wick Fennimore")
