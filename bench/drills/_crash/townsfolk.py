"""The players who sit at no table: lords at their vaults, one who fights, and two who pass notes."""

import re

from bench.drills._crash.caller import Caller, Frame
from bench.drills._crash.player import Player
from kingdoms.rules.fights import ROUNDS_KEPT
from testing.sockets import words_in

VAULT, COLOSSEUM, FIGHT = "/kingdoms/vault/", "/kingdoms/colosseum/", "/kingdoms/fight/"
LORDS = ("Ann", "Bob", "Cat")
GLADIATOR = "Ned"
SCRIBES = ("Dot", "Eli")
SECONDS_A_NOTE = 1  # the board allows 30 lines in 30 seconds


class Lord(Player):
    game = "Kingdoms"
    page = ""

    def act(self) -> None:
        amount, payee = (
            self.whims.randint(1, 999),
            self.whims.choice([each for each in LORDS if each != self.name]),
        )
        match self.whims.choice(("deposit", "withdraw", "transfer")):
            case "deposit":
                self._move(f"deposit {amount}", "deposit", amount=amount)
            case "withdraw":
                self._move(f"withdrawal {amount}", "withdraw", amount=amount)
            case _:  # one coin, since more might come from two pockets and be two lines of the ledger
                self._move(f"transfer 1 to {payee}", "transfer", amount=1, to=payee)

    def _move(self, entry: str, do: str, **typed: object) -> None:
        self.page = self.submit(VAULT, self.page or self.get(VAULT), do, **typed).raise_for_status().text
        if "notice refusal" not in self.page:
            self.journal.acknowledge(self.game, f"ledger of {self.name}", entry)
            self.signs_of_life += 1


class Gladiator(Player):
    """No row is kept of a round, so each answer must show the rounds before it and exactly one more."""

    game = "Kingdoms"
    page = ""

    def act(self) -> None:
        if 'value="attack"' in self.page:
            self._strike()
        else:
            self.submit(COLOSSEUM, self.get(COLOSSEUM), "challenge", level=1)
            self.page = self.get(FIGHT)

    def _strike(self) -> None:
        before, self.page = self.page, self.submit(FIGHT, self.page, "attack").raise_for_status().text
        if not is_one_round_on(before, self.page):
            raise AssertionError(f"A round was lost or doubled: {_rounds(before)}, then {_rounds(self.page)}")
        self.journal.count(self.game)
        self.signs_of_life += 1
        if purse := re.search(r"You win (?:<[^>]*>)*(\d+)", self.page):
            self.journal.acknowledged[f"purses of {self.name}"].append(purse[1])


def is_one_round_on(before: str, after: str) -> bool:
    rounds = _rounds(after)
    return bool(rounds) and rounds[:-1] == _rounds(before)[1 - ROUNDS_KEPT :]


def _rounds(page: str) -> list[str]:
    return re.findall(r"<li[^>]*>(.*?)</li>", page.partition('class="rounds"')[2].partition("</ol>")[0])


class Scribe(Caller):
    game = "notes"
    written = heard_upto = 0

    def act(self) -> None:
        self.written += 1
        text, [friend] = f"{self.name} {self.written}", set(SCRIBES) - {self.name}
        if self.do("say", channel=self.account.inbox, to=friend, text=text):
            self.journal.acknowledge(self.game, f"notes to {friend}", text)
            self.journal.acknowledged[f"copies kept by {self.name}"].append(text)
        self.pause(SECONDS_A_NOTE)

    def greeting(self) -> list[Frame]:
        return [{"type": "watch", "channels": {self.account.inbox: self.heard_upto}}]

    def hear(self, frame: Frame) -> None:
        if frame["type"] == "messages":
            self.heard_upto = frame["messages"][-1]["number"]
            notes = [each for each in frame["messages"] if each["kind"] == "note"]
            self.journal.acknowledged[f"notes shown to {self.name}"] += words_in(
                [frame | {"messages": notes}]
            )
            self.signs_of_life += len(notes)

    def leave(self) -> None:
        """After a last look at the inbox. Frames are answered in order, and this one is always refused."""
        self.hang_up()  # a second `watch` on this socket would ask again for a note that it has yet to read
        self.ask("say", channel="", text="")
        super().leave()
