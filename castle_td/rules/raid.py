"""The daily challenge: five waves that the dice draw from the first fifteen."""

from collections.abc import Mapping
from functools import cache, partial

from msgspec.structs import replace

from castle_td.rules.campaign import Campaign
from castle_td.rules.content import CastleContent
from castle_td.rules.engine import CastleEngine
from castle_td.rules.entries import Wave
from castle_td.rules.measures import SECOND
from castle_td.rules.state import Options, State
from castle_td.rules.waves import opening
from portal.kit.dice import Dice
from portal.kit.engine import Choice, Outcome
from portal.kit.text import counted

# One wave comes from each. The scarabs of wave 12 need more warning than a raid gives.
BANDS = ((1, 2, 3), (4, 5, 6), (7, 8, 9), (10, 11), (13, 14, 15))
REWARDS = (700, 1000, 1200, 1400, 0)  # they stand for the waves that are left out
GOLD = 450
DAMAGE = 100

FOR_A_WAVE = 1000
FOR_A_PERCENT_OF_THE_GATES = 5
FOR_A_SECOND = 2  # that a whole raid is short of par
PAR_SECONDS = 400


class RaidOptions(Options, frozen=True):
    difficulty: str = "raid"
    waves: tuple[int, ...] = ()  # drawn at the opening


class RaidState(State, kw_only=True):
    options: RaidOptions


class _Raid(Campaign):
    def __init__(self, content: CastleContent, options: RaidOptions) -> None:
        super().__init__(content, options)
        drawn = zip(options.waves, REWARDS, strict=True)
        self._waves = [replace(content.waves[str(number)], reward=reward) for number, reward in drawn]

    def wave(self, number: int) -> Wave:
        return self._waves[(number - 1) % len(BANDS)]


class RaidEngine(CastleEngine):
    options_type = RaidOptions
    state_type: type[State] = RaidState

    def __init__(self, content: CastleContent) -> None:
        medium, changes = content.difficulties["medium"], {"last_wave": len(BANDS), "finale": ()}
        raid = replace(medium, name="Raid", gold=GOLD, damage=DAMAGE, **changes)
        super().__init__(replace(content, difficulties=content.difficulties | {"raid": raid}))
        self.campaign = cache(partial(_Raid, self.content))

    def choices(self) -> Mapping[str, Choice]:
        return {}

    def setup(self, options: Options, dice: Dice) -> State:
        drawn = RaidOptions(waves=tuple(map(dice.pick, BANDS)))
        usual = opening(self.campaign(drawn), drawn)
        return RaidState(options=drawn, players=usual.players, gates=usual.gates)

    def abandoned(self, state: State) -> Outcome:
        score, seconds = state.cleared * FOR_A_WAVE, state.tick // SECOND
        score += state.gates_kept * FOR_A_PERCENT_OF_THE_GATES
        if state.cleared < len(BANDS):
            end = "The castle was given up" if state.gates else "The gates fell"
            return Outcome((), dict.fromkeys(state.players, score), f"{end} in wave {state.wave}.")
        score += max(0, PAR_SECONDS - seconds) * FOR_A_SECOND
        words = f"The raid was beaten in {counted(seconds, 'second')}, with the gates at {state.gates_kept}%."
        return Outcome(tuple(state.players), dict.fromkeys(state.players, score), words)
