"""A match on a scratch realm, played over real sockets."""

import json
import secrets
from typing import NamedTuple

import msgspec

_SET_TABLE = """
import json
from portal.live.presence import Place
from portal.matches.actions import tables
from portal.matches.game import find_game
for party in {parties!r}:
    host, *guests = (User.objects.get(username=handle) for handle in party)
    company = tables.Company.ANYONE if guests else tables.Company.COMPUTER
    match = tables.create(find_game({slug!r}), host, tables.Wishes({options!r}, company))
    for guest in guests:
        tables.join(match.public_id, guest)
    if Match.objects.filter(pk=match.pk, stage="open"):
        tables.fill_with_computers(match.public_id, host)
    print(json.dumps([match.public_id, Place(match.door, match.place).token]))
"""
_FORK = """
import json
from pathlib import Path
from portal.live.presence import Place
from portal.matches import editions
from portal.matches.actions import saves
from portal.matches.game import find_game
from portal.matches.models import Match
engine = find_game({slug!r}).fresh_engine()
position = Match(door={slug!r}, edition=editions.pin(engine.content), options={options!r})
position.state, position.state_version = Path({state!r}).read_bytes(), engine.state_version
for handle in {handles!r}:
    first_seat = engine.to_act(engine.load(position.state, engine.state_version))[:1]
    match = saves.fork(position, User.objects.get(username=handle), {held!r} or first_seat)
    print(json.dumps([match.public_id, Place(match.door, match.place).token]))
"""


class Table(NamedTuple):
    match: str
    place: str


def set_tables(realm, slug, parties, **options):
    """A match for each list of accounts. The computer has any other seats."""
    handles = [[account.handle for account in party] for party in parties]
    printed = realm.python(_SET_TABLE.format(parties=handles, slug=slug, options=options))
    return [Table(*json.loads(line)) for line in printed.splitlines()]


def fork_tables(realm, slug, accounts, options, state, held=()):
    """A match for each account, from this state. They hold these seats, or else the first that may act."""
    file = realm.folder / "state.json"  # it may be too long for a command line
    file.write_bytes(msgspec.json.encode(state))
    stored = {"options": msgspec.json.encode(options), "state": str(file), "held": held}
    printed = realm.python(_FORK.format(slug=slug, handles=[each.handle for each in accounts], **stored))
    return [Table(*json.loads(line)) for line in printed.splitlines()]


class Seat:
    """A tab that follows a match."""

    def __init__(self, tab, table):
        self.tab = tab
        tab.watch({}, table.place)
        tab.send(type="follow", match=table.match)
        tab.next("audience")

    def latest(self, *types):
        return next(each for each in reversed(self.tab.frames) if each["type"] in types)

    @property
    def moment(self):
        return self.latest("match")

    def send(self, kind, **fields):
        revision = self.latest("match", "frame")["revision"]
        self.tab.send(**{"type": kind, "id": secrets.token_hex(8), "revision": revision} | fields)

    def play(self, action, **fields):
        """Gives the refusal, if there is one."""
        self.send("play", action=action, **fields)
        return self.tab.next("played", "declined").get("sentence")

    def draft(self, kind, **fields):
        """Sends `order`, `retract` or `ready`. Gives the refusal, if there is one."""
        self.send(kind, draft=self.latest("match", "amended")["draft"], **fields)
        return self.tab.next("played", "declined").get("sentence")

    def hint(self):
        self.send("hint")
        return self.tab.next("hint")["actions"]

    def wait_until(self, holds):
        """For a moment of which this holds."""
        while not holds(self.moment):
            self.tab.next("match")
        return self.moment
