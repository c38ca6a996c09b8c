"""One realm, its players, and the faults that befall them."""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Sequence

from bench.drills._crash.boards import Board
from bench.drills._crash.journal import Journal
from bench.drills._crash.player import Player
from bench.drills._crash.schedule import Blow, Fault
from bench.drills._crash.sitters import Defender, Emperor, Hero, Onlooker, Warden
from bench.drills._crash.townsfolk import GLADIATOR, LORDS, SCRIBES, Gladiator, Lord, Scribe
from testing.net import Clerk
from testing.programs import PATIENCE, wait_until
from testing.sockets import sign_up

CAST: dict[str, type[Player]] = {
    **dict.fromkeys(LORDS, Lord),
    GLADIATOR: Gladiator,
    **dict.fromkeys(SCRIBES, Scribe),
    **dict.fromkeys(("Fay", "Gus"), Defender),
    "Hal": Hero,
    **dict.fromkeys(("Ida", "Jon"), Emperor),
    **dict.fromkeys(("Kit", "Lou"), Warden),
}
AIM_SECONDS = 1.5  # after which an action of any game will do
BREATH_SECONDS = 0.5  # of play between faults, at least


class Ordeal:
    def __init__(self, board: Board, clerk: Clerk, seed: str) -> None:
        self.board, self.clerk, self.journal = board, clerk, Journal()
        *accounts, guest = sign_up(board.realm, *CAST, "Max")
        clerk.do("open_up", (*LORDS, GLADIATOR))
        self.players = [CAST[each.handle](each, self.journal, board.ports, seed) for each in accounts]
        self.players.append(Onlooker(guest, self.journal, board.ports, seed).watching(self.players[-1]))
        self.blows: Counter[Blow] = Counter()
        self.in_flight: list[int] = []  # actions, at each fault
        self.recoveries: list[float] = []  # seconds, at each roll call
        self.day = 1

    def undergo(self, rounds: Iterable[Sequence[Fault]]) -> None:
        try:
            self._begin()
            for faults in rounds:
                self.day = self.clerk.do("bring_dawn")
                for fault in faults:
                    self._inflict(fault)
                self.recoveries.append(self._call_the_roll())
                print(f"{self.blows.total()} faults ...", file=sys.stderr, flush=True)
        except (TimeoutError, ChildProcessError) as error:
            self.journal.troubles.append(str(error))
        self._dismiss()
        self.board.halt()
        self.journal.acknowledged["nights"] = [f"day {day}" for day in range(2, self.day + 1)]

    def _begin(self) -> None:
        self.board.start()
        self.board.await_all()
        for player in self.players:
            player.start()
        self._await_signs_of_life([0] * len(self.players))

    def _inflict(self, fault: Fault) -> None:
        self.board.await_target(fault.blow)
        port = self._aim(fault)
        flying = [each for each in self.journal.in_flight() if fault.blow != Blow.WEB or each.port == port]
        self.board.strike(fault, port)
        self.blows[fault.blow] += 1
        self.in_flight.append(len(flying))
        time.sleep(BREATH_SECONDS)

    def _aim(self, fault: Fault) -> int:
        """Waits for an action to be in flight, and gives the port that it went to."""
        delay, port = fault.delay, self.journal.next_sent(fault.game, AIM_SECONDS)
        while port := port or self.journal.next_sent("", PATIENCE):
            time.sleep(delay)
            if any(each.port == port for each in self.journal.in_flight()):
                return port
            delay, port = delay / 2, None  # it has been answered already
        raise TimeoutError("Nobody can play any more.")

    def _call_the_roll(self) -> float:
        """With nothing more restarted, a day must turn and every game go on. Gives how long that took."""
        self.board.await_all()
        began, signs = time.monotonic(), [each.signs_of_life for each in self.players]
        self.day = self.clerk.do("bring_dawn")
        self._await_signs_of_life(signs)
        self._await_morning()
        self.board.await_all()
        return time.monotonic() - began

    def _await_morning(self) -> None:
        """A busy machine may take long over a night, but it must never stand still."""
        work, moved_at = list[str](), time.monotonic()
        while left := self.clerk.do("night_work", self.day):
            if left != work:
                work, moved_at = left, time.monotonic()
            elif time.monotonic() > moved_at + PATIENCE:
                raise TimeoutError(f"The night stands still: {left[0]}")
            time.sleep(BREATH_SECONDS)

    def _await_signs_of_life(self, before: Sequence[int]) -> None:
        for player, signs in zip(self.players, before, strict=True):
            what = f"{player.name} to get on with {player.game}"
            wait_until(lambda: player.signs_of_life > signs or not player.is_alive(), what)  # noqa: B023

    def _dismiss(self) -> None:
        """Each finishes the action in hand, so that none is left in doubt."""
        give_up = time.monotonic() + PATIENCE
        for player in self.players:
            player.is_dismissed = True
        for player in filter(Player.is_alive, self.players):
            player.join(give_up - time.monotonic())
        if stuck := [each.name for each in self.players if each.is_alive()]:
            self.journal.troubles.append(f"Still waiting for the board: {', '.join(stuck)}.")
        elif not self.journal.troubles:
            for player in self.players:
                player.leave()
