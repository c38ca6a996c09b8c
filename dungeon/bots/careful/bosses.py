"""Bosses: summon one only for a quest, and only when the odds are good or waiting has stopped helping."""

from dungeon.bots.careful import odds
from dungeon.bots.careful.outlook import Outlook
from dungeon.rules.cards import BossAhead
from dungeon.rules.content import BOSS, met_by

GOOD_ODDS, NO_THREAT = 0.65, 0.95
EXPEDITIONS_FOR_A_QUEST = 2
IMPATIENCE = 0.15  # off the odds that will do, for each expedition beyond those
WOUNDS_ON_THE_WAY = 1  # from the hall that the last torch shows


def named(look: Outlook) -> list[str]:
    return [goal.of for goal in look.campaign_goals if goal.of and goal.of in look.content.bosses]


def quarry(look: Outlook) -> bool:
    """Whether the campaign needs a boss slain."""
    return any(goal.of == BOSS or goal.of in look.content.bosses for goal in look.campaign_goals)


def expected(look: Outlook) -> list[str]:
    if isinstance(look.foretold, BossAhead):
        return [look.foretold.boss]
    about = [key for key, boss in look.content.bosses.items() if met_by(boss, look.hero.difficulty)]
    return named(look) or about or list(look.content.bosses)


def chance(look: Outlook) -> float:
    life, cards = odds.stamina(look) - WOUNDS_ON_THE_WAY, look.content.bosses
    chances = [odds.survival(life, (odds.bout(look, key, cards[key].life),)) for key in expected(look)]
    return sum(chances) / len(chances)


def sought(look: Outlook) -> bool:
    """Whether the next boss to come would finish a goal, and is worth the risk as the hero now stands."""
    if quarry(look):
        overdue = max(0, look.view.expeditions - EXPEDITIONS_FOR_A_QUEST * (look.hero.rank + 1))
        right_one = not named(look) or expected(look)[0] in named(look)
        return right_one and chance(look) >= GOOD_ODDS - IMPATIENCE * overdue
    return any(goal.of == BOSS for goal in look.goals) and no_threat(look)


def no_threat(look: Outlook) -> bool:
    return chance(look) >= NO_THREAT
