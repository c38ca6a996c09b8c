"""Three real servers: a master at home, her Agent on a second, and her victim on a third, which polls."""

import pytest

from testing import net
from testing.browser import DESKTOP, PHONE, Player
from testing.programs import wait_until
from testing.realm import ScratchRealm

MAKE_RICH = """
lord = Character.objects.get(computer="")
LedgerEntry.objects.create(payee=lord, payee_pocket="hand", amount=100_000, reason="test", day=1)
Character.objects.filter(pk=lord.pk).update(gold=lord.gold + 100_000, level=3)
"""


@pytest.fixture
def realms(tmp_path):
    with (
        ScratchRealm(tmp_path / "a") as avalon,
        ScratchRealm(tmp_path / "b") as brill,
        ScratchRealm(tmp_path / "c") as cairn,
    ):
        for realm, name in ((avalon, "Avalon"), (brill, "Brill"), (cairn, "Cairn")):
            realm.command("config", f"realm.name={name}", "kingdoms.computer_lords=0")
            realm.serve()
        yield avalon, brill, cairn


@pytest.fixture
def lord_of(browser):
    players = []

    def make(realm, handle, device):
        players.append(player := Player(browser, realm.url, device))
        player.page.on("dialog", lambda question: question.accept())
        player.sign_up(handle)
        player.page.goto("/kingdoms/")
        player.tap("Begin as a Lady")
        realm.python(MAKE_RICH)
        return player

    yield make
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []


def enter(player, key, text):
    player.press(key)
    player.type(text)
    player.press("Enter")


def comes_to_show(player, address, text):
    def has_come():
        player.page.goto(address)
        return text in player.page.locator("main").inner_text()

    wait_until(has_come, text)
    player.can_use_page()


def test_a_castle_an_agent_a_conversation_a_joint_invasion_and_a_visit(realms, lord_of):
    avalon, brill, cairn = realms
    ann, zed = lord_of(avalon, "Ann", DESKTOP), lord_of(cairn, "Zed", PHONE)
    net.found(avalon)
    net.join(avalon, brill)
    net.join(avalon, cairn, polls=True)
    ids = [realm.python("print(Realm.current().public_id)") for realm in (brill, cairn)]

    # A castle on Brill, funded and garrisoned.
    comes_to_show(ann, f"/kingdoms/realms/build/?realm={ids[0]}", "you get a castle there")
    enter(ann, "g", "Old Tom\nturnips-by-day\nturnips-by-day")
    ann.press("o")
    ann.sees("Your castle stands here.")
    ann.press("t")
    enter(ann, "k", "4")
    enter(ann, "h", "200")
    ann.press("a", "1", "3")
    enter(ann, "k", "1")
    ann.sees("100free beds", within="#statement")  # until then, she would be warned of desertion
    enter(ann, "e", "100")
    ann.press("2")
    enter(ann, "g", "5k")
    ann.sees("5,000", within="#statement")
    ann.can_use_page()

    # Zed writes to the Agent from the third realm, and never sees who answers.
    comes_to_show(zed, f"/kingdoms/realms/recon/?realm={ids[0]}", "As seen on")
    zed.page.goto(f"/kingdoms/couriers/write/?realm={ids[0]}&to=Old Tom")
    zed.page.fill("#text", "Is Ann plotting?")
    zed.tap("Send it")
    comes_to_show(ann, "/kingdoms/", "Is Ann plotting?")
    ann.press("c", "l", "n")
    ann.sees("Forwarded by your Agent on Brill")
    ann.page.fill("#text", "Sleep easy.")
    ann.tap("Send it through your Agent")
    comes_to_show(zed, "/kingdoms/", "Sleep easy.")
    zed.sees("Old Tom of Brill to Zed")
    assert "Avalon" not in zed.page.content()

    # Both armies march, and fight as one at Cairn's dawn.
    comes_to_show(ann, f"/kingdoms/realms/recon/?realm={ids[1]}", "Zed")
    ann.tap("Invade Zed")
    for origin in (0, 1):
        ann.page.fill("#amount", "all")
        ann.page.select_option("#via", index=origin)
        ann.page.select_option("#objective", "castle")
        ann.tap("Give the order")
    comes_to_show(ann, "/kingdoms/realms/", "Old Tom: 100 soldiers against the castle of Zed")
    wait_until(lambda: cairn.python("print(Siege.objects.count())") == "2", "both armies")
    cairn.command("nightly", "--advance")
    comes_to_show(zed, "/kingdoms/", "stormed the castle of Zed")
    zed.sees("200 invaders")
    zed.sees("40,080 gold")  # two fifths of 100,200
    battle = zed.page.locator(".missive", has_text="stormed").inner_text()
    assert ["Avalon" in battle, "Brill" in battle, "Ann" in battle, "Tom" in battle] == [
        True,
        True,
        False,
        False,
    ]

    # One click, and Ann is Old Tom, with her gift and his half of the loot.
    comes_to_show(ann, f"/kingdoms/realms/agents/{ids[0]}/fortify/", "100\nsoldiers\n")
    ann.press("1")
    with ann.context.expect_page() as opened:
        ann.press("g")
    ann.page = opened.value
    ann.sees("hands you the keys")
    ann.settle()
    assert ann.page.url == f"{brill.url}/kingdoms/"
    ann.press("v")
    enter(ann, "w", "25,040")
    ann.sees("You take 25,040 gold from your vault.")
    assert "You owe" not in ann.page.content()

    for realm in realms:
        assert "the books balance" in realm.command("audit").stdout
        assert "Traceback" not in realm.log
