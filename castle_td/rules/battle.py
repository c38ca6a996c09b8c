"""A state with all that is needed to read it, and to change it for one tick or one action."""

from collections.abc import Iterator
from functools import cached_property

from castle_td.rules.campaign import Campaign
from castle_td.rules.measures import step_of
from castle_td.rules.state import Defender, Enemy, State, Tally
from castle_td.rules.stats import Stats
from castle_td.rules.tricks import Blocks, Riddles
from portal.kit.dice import Dice
from portal.kit.engine import Event


class Position:
    def __init__(self, campaign: Campaign, state: State) -> None:
        self.campaign = campaign
        self.content = campaign.content
        self.terrain = campaign.terrain
        self.state = state

    def stats(self, seat: str, kind: str) -> Stats:
        return self.content.stats[kind][self.state.players[seat].levels[self.content.defenders[kind].track]]

    def owned(self, seat: str) -> list[Defender]:
        return [each for each in self.state.defenders.values() if each.seat == seat]

    def upkeep(self, seat: str) -> int:
        kinds = self.content.defenders
        return sum(kinds[each.kind].upkeep for each in self.owned(seat))

    def worth(self, defender: Defender) -> int:
        kind = self.content.defenders[defender.kind]
        return kind.price if defender.fresh else kind.price * kind.resale // 100

    def garrison(self) -> Iterator[Defender]:
        """The defenders that enemies can pick on: all but the works on the road."""
        kinds = self.content.defenders
        return (each for each in self.state.defenders.values() if not kinds[each.kind].on_road)

    def boulders(self) -> dict[int, Defender]:
        """By their square of the road, from the first."""
        kinds, steps = self.content.defenders, self.terrain.steps
        found = [each for each in self.state.defenders.values() if type(kinds[each.kind].trick) is Blocks]
        return {steps[each.square]: each for each in sorted(found, key=lambda each: steps[each.square])}

    def share(self, enemy: Enemy, kind: str) -> int:
        """The percent that it suffers, just now, of what this kind of defender deals."""
        if self.state.riddle and isinstance(self.content.enemies[enemy.kind].trick, Riddles):
            riddle = self.content.riddles[self.state.riddle]
            return riddle.takes if kind == riddle.answer else 0
        return self.content.shares[enemy.kind][kind]


class Battle(Position):
    def __init__(self, campaign: Campaign, state: State, dice: Dice) -> None:
        super().__init__(campaign, state)
        self.dice = dice
        self.events: list[Event] = []
        self.tell = self.events.append
        self.touched: dict[int, Enemy] = {}  # whose life has changed, to be told in one batch
        self.accounts: dict[str, None] = {}  # the seats whose funds have changed

    @cached_property
    def crowd(self) -> dict[int, list[Enemy]]:
        """Who stands on each square of the road, oldest first. Ask only once they have moved."""
        crowd: dict[int, list[Enemy]] = {}
        for enemy in self.state.enemies.values():
            if not enemy.leap:
                crowd.setdefault(step_of(enemy.at), []).append(enemy)
        return crowd

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def tally(self, seat: str, kind: str) -> Tally:
        tallies = self.state.players[seat].tallies
        return tallies.get(kind) or tallies.setdefault(kind, Tally())

    def pay(self, seat: str, gold: int) -> None:
        self.state.players[seat].gold += gold
        self.accounts[seat] = None
