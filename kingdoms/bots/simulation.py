"""`doorkeep simulate kingdoms`: one bot's career in a realm of computer lords."""

import msgspec

from kingdoms.bots.sandbox import MOST_MOVES_A_DAY, Sandbox, raise_computer_lord
from kingdoms.bots.spending import SAVINGS_GOAL
from kingdoms.bots.view import Style
from kingdoms.rules.content import MONSTER_LEVELS, Content, Sex
from kingdoms.rules.levels import is_protected
from kingdoms.rules.lord import Lord
from kingdoms.rules.score import score
from kingdoms.rules.settings import Settings
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal
from portal.kit.settings import Setting, parse_settings
from portal.kit.simulation import Trial, TrialResult

BOTS = {"sensible": Style(), "unlettered": Style(studies=False)}
DAYS = Setting("days", "Days to play", default=90, low=1, high=3650)


def simulate(trial: Trial, content: Content) -> TrialResult:
    """The options are `days` and any of the sysop's settings. A win is a monster of the top level beaten."""
    style = BOTS.get(trial.bot or "sensible")
    if not style:
        raise Refusal(f"Kingdoms has no bot called {trial.bot}. Its bots are: {', '.join(BOTS)}.")
    options = dict(trial.options)
    days = DAYS.parse(options.pop("days", str(DAYS.default)))
    realm = _new_realm(parse_settings(Settings, options), content, Dice.seeded(trial.seed))
    lord = realm.admit("Bot", Sex.LADY, "the bot")

    first: dict[str, int | None] = dict.fromkeys(_milestones(lord, realm.settings))
    finished = True
    for day in range(1, days + 1):
        finished &= realm.play_day(lord, style) < MOST_MOVES_A_DAY
        for name, reached in _milestones(lord, realm.settings).items():
            first[name] = first[name] or (day if reached else None)
        realm.night()

    figures = first | {
        "level": lord.level,
        "hit_points": lord.max_hit_points,
        "score": score(lord, content),
        "best_monster": lord.record.best_monster,
        "defeats": lord.record.defeats,
    }
    final_state = msgspec.json.encode(realm.lords, order="sorted")
    return TrialResult(first["day_beat_level_10"] is not None, finished, final_state, figures)


def _new_realm(settings: Settings, content: Content, dice: Dice) -> Sandbox:
    keys = list(content.lords)[: settings.computer_lords]
    lords = {key: raise_computer_lord(key, settings, content, dice, day=1) for key in keys}
    return Sandbox(settings, content, dice, lords=lords)


def _milestones(lord: Lord, settings: Settings) -> dict[str, bool]:
    """Judged at the end of a day, after its spending."""
    return {
        "day_left_protection": not is_protected(lord, settings),
        "day_held_10000_gold": lord.gold + lord.vault >= SAVINGS_GOAL,
        "day_beat_level_10": lord.record.best_monster == MONSTER_LEVELS[-1],
    }
