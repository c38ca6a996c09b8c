"""A deed advances the quests that count it, and charges the Path that it triggers."""

from collections.abc import Sequence

from dungeon.rules.cards import Deed
from dungeon.rules.events import Charged, QuestAdvanced
from dungeon.rules.table import Play


def credit(play: Play, deed: Deed, names: Sequence[str] = ()) -> None:
    """`names` are all that a goal may call the thing slain, searched or collected."""
    for errand in play.hero.errands:
        for index, goal in enumerate(play.content.quests[errand.quest].goals):
            if goal.deed is deed and goal.of in (None, *names) and errand.counts[index] < goal.count:
                errand.counts[index] += 1
                play.tell(QuestAdvanced(errand.quest, index, errand.counts[index], goal.count))
    _charge(play, deed)


def _charge(play: Play, deed: Deed) -> None:
    hero = play.hero
    if hero.path and (path := play.content.paths[hero.path]).trigger is deed and hero.charges < path.spaces:
        hero.charges += 1
        play.tell(Charged(hero.path, hero.charges, path.spaces))
