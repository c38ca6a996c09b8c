"""Three realms on a bad wire. `python -m portal.tests.federation.simulation FIRST LAST` runs many seeds."""

import sys
from collections import Counter
from contextlib import suppress
from copy import copy
from itertools import permutations
from random import Random
from unittest.mock import patch

from portal.federation.protocol import sending
from portal.federation.protocol.link import LAST_RETRY, Standing
from portal.federation.protocol.wire import Status
from portal.tests.federation.coins import MISHAPS, PURSE, CoinDoor, Coins, between, count
from portal.tests.federation.memory import Crash, MemoryRealm

STEPS = 400
WINDOW = 4  # so that full windows, and copies that need several contacts, are common
COMMON = {"play": 16, "send_home": 5, "speak": 26, "deliver": 30, "wait": 6, "release": 4, "back_up": 3}
FAULTS = {"drop": 4, "duplicate": 4, "crash": 3, "partition": 1, "suspend": 1, "limit": 1}
RARE = {"restore": 1.5, "restore_two": 0.5, "season": 0.2, "leave": 0.2, "rejoin": 1, "strike_off": 0.1}


class Simulation:
    def __init__(self, seed):
        self.dice, self.time, self.is_stormy = Random(seed), 1000.0, True
        self.realms = [MemoryRealm(name, lambda: self.time, self._new_door) for name in ("A", "B", "C")]
        self.hub = self.realms[0]
        self.hub.found(*self.realms[1:])
        self.unplayed = {realm.id: realm.backup() for realm in self.realms}
        self.backups = {realm.id: [realm.backup()] for realm in self.realms}
        self.wire, self.cut, self.tally = [], set(), Counter()
        # Each seed has its own weather, so that some runs are nearly all restores and some have none.
        odd = {name: weight * self.dice.choice((0, 1, 1, 3)) for name, weight in (FAULTS | RARE).items()}
        self.weights = COMMON | odd

    def run(self):
        with patch.object(sending, "WINDOW", WINDOW):
            for event in self.dice.choices(list(self.weights), list(self.weights.values()), k=STEPS):
                getattr(self, event)(*self.dice.sample(self.realms, 2))
                self.check()
            self.calm_down()
        self.check_all_is_settled()
        return self.tally

    # What happens. Each event is given two realms at random.

    def play(self, realm, other):
        books, coins = realm.books[other.id], self.dice.randint(1, 50)
        if books.link.standing is Standing.OPEN:
            kind = self.dice.choice(("gift", "recall", "army"))
            realm.door.send(books, kind, Coins(wanted=coins) if kind == "recall" else Coins(coins))

    def send_home(self, realm, other):
        for army, (home, _) in realm.door.camps.items():
            if home == other.id and realm.books[home].link.standing is not Standing.SEVERED:
                realm.door.send_home(realm.books[home], army, loot=self.dice.randint(0, 20))

    def speak(self, realm, other):
        if realm.is_due(other.id):
            self.wire.append((realm, other, realm.papers, realm.compose(other.id, self.dice.random())))

    def deliver(self, *_):
        """Mostly a recent contact, so that some are delayed for very long."""
        if self.wire:
            earliest = 0 if self.dice.random() < 0.3 else max(0, len(self.wire) - 2)
            origin, destination, papers, contact = self.wire.pop(
                self.dice.randrange(earliest, len(self.wire))
            )
            if frozenset((origin.id, destination.id)) not in self.cut:
                destination.consider(papers)
                destination.receive(origin.id, contact)

    def wait(self, *_):
        self.time += self.dice.choice((1, 15, 15, 100, LAST_RETRY))

    def release(self, realm, other):
        books = realm.books[other.id]
        for packet in books.held() if not books.link.recovering else ():
            books.release(packet, bouncing=self.dice.random() < 0.3)
            self.tally["released"] += 1

    def back_up(self, realm, _):
        self.backups[realm.id].append(realm.backup())

    def drop(self, *_):
        if self.wire:
            self.wire.pop(self.dice.randrange(len(self.wire)))

    def duplicate(self, *_):
        if self.wire:
            self.wire.insert(0, self.dice.choice(self.wire))

    def crash(self, realm, other):
        commits = iter(range(self.dice.randrange(4)))

        def before_commit():
            if next(commits, None) is None:
                self.tally["crashes"] += 1
                raise Crash

        with patch.object(MemoryRealm, "before_commit", staticmethod(before_commit)), suppress(Crash):
            self.deliver()
            self.speak(realm, other)
        for books in realm.books.values():
            books.link.greet()

    def partition(self, realm, other):
        self.cut ^= {frozenset((realm.id, other.id))} if self.dice.random() < 0.5 else set(self.cut)

    def suspend(self, realm, other):
        realm.books[other.id].link.suspended = self.dice.random() < 0.4

    def limit(self, realm, _):
        realm.packets_a_minute = self.dice.choice((1, 3, 1000))

    def restore(self, realm, _):
        """Later backups are then of a past that never was. Only the coordinator must keep its papers."""
        backups = self.backups[realm.id]
        del backups[max(1, len(backups) - self.dice.choice((0, 0, 0, 1, 1, 2, 5))) :]
        realm.restore(backups[-1], keeping_papers=realm is self.hub or self.dice.random() < 0.5)
        self.tally["restores"] += 1

    def restore_two(self, realm, other):
        self.restore(realm, other)
        self.restore(other, realm)

    def season(self, *_):
        self.hub.amend(season=self.hub.roster.season + 1)
        self.tally["seasons"] += 1

    def leave(self, realm, _):
        if realm is not self.hub and self.hub.roster.status_of(realm.id) is Status.MEMBER:
            self.hub.set_status(realm.id, Status.LEFT)
            self.tally["leavings"] += 1

    def rejoin(self, realm, _):
        closed = [books for books in realm.books.values() if books.link.standing is not Standing.SEVERED]
        is_free = all(books.link.done and books.is_clear() for books in closed)
        if is_free and self.hub.roster.status_of(realm.id) is Status.LEFT:
            self.hub.set_status(realm.id, Status.MEMBER)
            realm.adopt(self.hub.papers)
            realm.begin_epoch()
            self.tally["rejoinings"] += 1

    def strike_off(self, realm, _):
        if realm is not self.hub and all(
            each.status is not Status.STRUCK for each in self.hub.roster.members
        ):
            self.hub.set_status(realm.id, Status.STRUCK)
            self.tally["strikings"] += 1

    # The end

    def calm_down(self):
        self.is_stormy, self.cut = False, set()
        for realm, other in permutations(self.realms, 2):
            realm.books[other.id].link.suspended, realm.packets_a_minute = False, 1000
        for _ in range(20):
            self.time += LAST_RETRY
            if not self._drain():
                return
        raise AssertionError("the realms never go quiet")

    def _drain(self):
        """Lets them talk while the clock stands still, and says whether any had anything to say."""
        for rounds in range(200):
            for realm, other in permutations(self.realms, 2):
                self.release(realm, other)
                self.send_home(realm, other)
                self.speak(realm, other)
            if not self.wire:
                return rounds > 0
            while self.wire:
                self.deliver()
                self.check()
        raise AssertionError("the realms chatter without waiting")

    # The first promise

    def check(self):
        for season in {realm.roster.season for realm in self.realms}:
            places = self._count(season)
            assert places.total() == 3 * PURSE, f"coins were lost or doubled: {places}"
        assert not any(books.link.diverged for realm in self.realms for books in realm.books.values())

    def check_all_is_settled(self):
        for realm, other in permutations(self.realms, 2):
            ours, theirs = realm.books[other.id], other.books[realm.id]
            is_gone = ours.link.done and ours.link.season != theirs.link.season  # it left before this season
            if not is_gone and Standing.SEVERED not in (ours.link.standing, theirs.link.standing):
                assert ours.link.trading
                assert ours.is_clear()
                assert ours.link.done == (ours.link.standing is Standing.CLOSED)
                assert ours.link.season == theirs.link.season
                assert set(ours.sent) == {row.packet.id for row in theirs.received}
                places = {place for place, coins in between(ours, theirs) if coins}
                assert places <= {"forgotten by both"}, f"coins are still {places}"
                self.tally.update(places, packets=len(ours.sent))

    def _count(self, season):
        """A season that a realm has ended stays as it was then: what was on the road is its exception."""
        return count(
            [
                realm
                if realm.roster.season == season
                else realm.past_seasons.get(season, self.unplayed[realm.id])
                for realm in self.realms
            ]
        )

    def _new_door(self):
        return CoinDoor(self._mishap)

    def _mishap(self):
        if self.is_stormy and self.dice.random() < 0.2:
            raise copy(self.dice.choice(MISHAPS))


if __name__ == "__main__":
    total = Counter()
    for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        try:
            total.update(Simulation(seed).run(), runs=1)
        except AssertionError as failure:
            print(f"Seed {seed}: {failure!r}")
            total["failures"] += 1
    print(dict(total))
    sys.exit(bool(total["failures"]))
