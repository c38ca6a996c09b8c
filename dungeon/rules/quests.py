"""The Questmaster. A hero may hold one campaign quest and one personal quest."""

from dungeon.rules import pack, purse
from dungeon.rules.actions import Abandon, Claim, Decline, HandIn, TakeQuest
from dungeon.rules.cards import DeckName, Deed, Goal, Kind
from dungeon.rules.content import LADDER
from dungeon.rules.events import Discarded, Ended, PrizeDrawn, QuestAbandoned, QuestDone, QuestTaken, Took
from dungeon.rules.state import Ending, Errand, note
from dungeon.rules.table import Play, Table

_NOT_HELD = "You are not on that quest."
_NO_PRIZE = "No reward is waiting."


def errand_for(table: Table, quest: str) -> Errand | None:
    return next((errand for errand in table.hero.errands if errand.quest == quest), None)


def posted(table: Table) -> list[str]:
    """The quests that are open to this hero, with those in hand."""
    fitting = (table.difficulty, None)
    quests = table.content.quests
    return [key for key in quests if quests[key].difficulty in fitting and key not in table.hero.done]


def progress(table: Table, errand: Errand) -> list[int]:
    goals = table.content.quests[errand.quest].goals
    return [
        len(_wanted(table, goal, table.hero.items)) if goal.deed is Deed.DELIVER else count
        for goal, count in zip(goals, errand.counts, strict=True)
    ]


def fulfilled(table: Table, errand: Errand) -> bool:
    return progress(table, errand) == [goal.count for goal in table.content.quests[errand.quest].goals]


def _wanted(table: Table, goal: Goal, items: list[str]) -> list[str]:
    """The cheapest that will do."""
    fitting = [item for item in items if goal.of in table.content.names_for_item(item)]
    return sorted(fitting, key=lambda item: table.content.items[item].value)[: goal.count]


def delivery(table: Table, quest: str) -> list[str] | None:
    """What would be handed over, or `None` if too few are unequipped."""
    for goal in table.content.quests[quest].goals:
        if goal.deed is Deed.DELIVER:
            items = _wanted(table, goal, pack.spare(table))
            return items if len(items) == goal.count else None
    return []


def take_obstacle(table: Table, action: TakeQuest) -> str | None:
    if action.quest not in posted(table):
        return "The Questmaster does not offer you that quest."
    quests = table.content.quests
    for errand in table.hero.errands:
        if quests[errand.quest].difficulty is quests[action.quest].difficulty:
            return f"Finish or abandon {quests[errand.quest].name} first."
    return None


def take(play: Play, action: TakeQuest) -> None:
    play.hero.errands.append(Errand(action.quest, [0] * len(play.content.quests[action.quest].goals)))
    play.tell(QuestTaken(action.quest))


def abandon_obstacle(table: Table, action: Abandon) -> str | None:
    return None if errand_for(table, action.quest) else _NOT_HELD


def abandon(play: Play, action: Abandon) -> None:
    _strike_off(play, action.quest)
    play.tell(QuestAbandoned(action.quest))


def _strike_off(play: Play, quest: str) -> None:
    play.hero.errands = [errand for errand in play.hero.errands if errand.quest != quest]


def hand_in_obstacle(table: Table, action: HandIn) -> str | None:
    if (errand := errand_for(table, action.quest)) is None:
        return _NOT_HELD
    if not fulfilled(table, errand):
        return "That quest is not finished."
    if (items := delivery(table, action.quest)) is None:
        return "Unequip what you are to deliver."
    return prize_waiting(table) or pack.parting_obstacle(table, items)


def hand_in(play: Play, action: HandIn) -> None:
    quest, items = play.content.quests[action.quest], delivery(play, action.quest) or []
    for item in items:
        pack.part_with(play, item)
    _strike_off(play, action.quest)
    play.hero.done.append(action.quest)
    note(play.state.record.quests, action.quest)
    play.tell(QuestDone(action.quest, items))
    purse.earn(play, quest.coins)
    if play.rank == len(LADDER):
        play.state.ending = Ending.HERO
        play.tell(Ended(Ending.HERO))
    elif quest.prize:
        _draw_prize(play)


def _draw_prize(play: Play) -> None:
    if cards := play.content.deck(DeckName.CHEST, without=play.hero.items):
        prize = play.dice.pick(cards)
        play.tell(PrizeDrawn(prize))
        if (item := play.content.items[prize]).kind is Kind.COINS:
            purse.earn(play, item.value)
        else:
            play.state.visit.prize = prize


def prize_waiting(table: Table) -> str | None:
    return "Claim or decline your reward first." if table.state.visit.prize else None


def claim_obstacle(table: Table, _: Claim) -> str | None:
    prize = table.state.visit.prize
    return pack.room_obstacle(table, prize) if prize else _NO_PRIZE


def claim(play: Play, _: Claim) -> None:
    prize = _lift_prize(play)
    play.tell(Took(prize))
    pack.stow(play, prize)


def decline_obstacle(table: Table, _: Decline) -> str | None:
    return None if table.state.visit.prize else _NO_PRIZE


def decline(play: Play, _: Decline) -> None:
    play.tell(Discarded(_lift_prize(play)))


def _lift_prize(play: Play) -> str:
    prize, play.state.visit.prize = play.state.visit.prize, None
    assert prize is not None
    return prize
