"""A busy realm moves from SQLite to PostgreSQL and back, with three matches in progress."""

import uuid
from contextlib import contextmanager

from testing import programs
from testing.matches import Seat, set_tables
from testing.programs import wait_until
from testing.realm import ScratchRealm
from testing.sockets import Tabs, sign_up

# Each deposit or withdrawal changes a lord and the ledger together, so a torn backup would fail the audit.
BANKER = """
import itertools, time
from kingdoms.actions.characters import create_character
from kingdoms.actions.moves import Actor, Order, perform
from kingdoms.rules import vault
from kingdoms.rules.content import Sex
from portal.api import new_request_id
realm, user = Realm.current(), User.objects.create_user({handle!r})
create_character(realm, user, user.username, Sex.LORD, new_request_id())
lord = Actor("id", Character.objects.get(handle=user.username).pk)
with open({tally!r}, "wb", buffering=0) as tally:
    for rule in itertools.cycle([vault.deposit, vault.withdraw]):
        perform(Order(realm, lord, new_request_id()), rule, 1)
        tally.write(b".")
        time.sleep(0.01)
"""
ASK_THE_WORKER = "from portal.backup import rota; rota.ask()"
GO = {"do": "go"}


@contextmanager
def banking(realm, handle):
    tally = realm.folder / "tally"
    banker = realm.spawn("shell", "-v0", "-c", BANKER.format(handle=handle, tally=str(tally)))
    wait_until(lambda: banker.poll() or (tally.exists() and tally.stat().st_size), "the banker")
    before = tally.stat().st_size
    yield
    assert banker.poll() is None, realm.log
    assert tally.stat().st_size > before
    banker.kill()


class Players:
    """Ann and Ben, each with a tab on every table. Their sessions outlast a restore."""

    def __init__(self, realm, tabs, accounts, tables):
        realm.serve()
        self.spiders, self.lurkers, self.castle = (
            [Seat(tabs.open(realm.port, account, {}), table) for account in accounts[:seats]]
            for table, seats in zip(tables, (2, 1, 1), strict=True)
        )

    @property
    def home(self):
        return next(iter(self.lurkers[0].moment["view"]["planets"].values()))

    def play_a_turn(self):
        """Gives who did."""
        [(number, seat)] = [each for each in enumerate(self.spiders) if each[1].moment["can_act"]]
        while seat.moment["can_act"]:
            assert seat.play(seat.hint()[0]) is None
        return number

    def order_a_mine(self):
        order = {"do": "buy", "planet": self.home["id"], "item": "mines", "count": 1}
        assert self.lurkers[0].draft("order", orders=[order]) is None

    def watch_the_wave(self):
        for _ in range(3):
            self.castle[0].tab.next("frame")
        assert self.castle[0].play({"do": "ping", "square": [3, 3]}) is None


def restored(realm, backup):
    realm.command("restore", str(backup), "--overwrite")
    assert "the books balance" in realm.command("audit").stdout
    return realm


def test_a_backup_under_load_restores_on_both_databases_and_play_goes_on(tmp_path, postgres_server):
    with ScratchRealm(tmp_path / "first") as realm, Tabs() as tabs:
        ann, ben = accounts = sign_up(realm, "Ann", "Ben")
        parties = {"spiders": [ann, ben], "lurkers": [ann], "castle_td": [ann]}
        tables = [set_tables(realm, slug, [party])[0] for slug, party in parties.items()]
        players = Players(realm, tabs, accounts, tables)
        mines, first = players.home["mines"], players.play_a_turn()
        players.order_a_mine()
        with banking(realm, "Midas"):
            assert players.castle[0].play(GO) is None
            players.watch_the_wave()
            realm.python(ASK_THE_WORKER)
            [backup] = wait_until(lambda: list(realm.folder.glob("data/backups/manual-*")), "the backup")

    database = programs.new_database(postgres_server, f"realm_{uuid.uuid4().hex}")
    with ScratchRealm(tmp_path / "grown", DATABASE_URL=database) as realm, Tabs() as tabs:
        restored(realm, backup)
        with banking(realm, "Croesus"):
            players = Players(realm, tabs, accounts, tables)
            players.watch_the_wave()
            assert (players.home["mines"], players.play_a_turn()) == (mines + 1, 1 - first)
            players.order_a_mine()
            realm.command("backup", str(backup := tmp_path / "grown.zip"))

    with ScratchRealm(tmp_path / "first") as realm, Tabs() as tabs:
        players = Players(restored(realm, backup), tabs, accounts, tables)
        players.watch_the_wave()
        assert players.play_a_turn() == first
        assert players.lurkers[0].draft("ready", is_ready=True) is None
        players.lurkers[0].wait_until(lambda moment: moment["view"] and moment["view"]["turn"] == 2)
        assert players.home["mines"] == mines + 2
