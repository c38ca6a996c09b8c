"""Heroes, their deaths and their heirs, and what the line has earned at its end."""

from dungeon.rules import pack, purse
from dungeon.rules.actions import Choose, EndLine
from dungeon.rules.events import Died, Ended, HeroChosen
from dungeon.rules.state import LONGEST_NAME, MOST_EPITAPHS, Ending, Epitaph, Hero, Visit, capped, note
from dungeon.rules.table import Play, Table
from portal.kit.text import clean_line


def choose_obstacle(table: Table, action: Choose) -> str | None:
    if action.hero not in table.content.heroes:
        return "There is no such hero."
    if len(clean_line(action.name)) > LONGEST_NAME:
        return f"A name can have {LONGEST_NAME} characters at most."
    return None


def choose(play: Play, action: Choose) -> None:
    card = play.content.heroes[action.hero]
    name = clean_line(action.name) or card.name
    play.state.hero, play.state.visit = Hero(action.hero, name, card.life, card.torch, card.coins), Visit()
    note(play.state.record.heroes, action.hero)
    play.tell(HeroChosen(action.hero, name))
    for item in card.kit:
        pack.stow(play, item)


def bury(play: Play, cause: str) -> None:
    state = play.state
    epitaph = Epitaph(play.hero.name, play.hero.card, play.hall.tile, cause, play.rank, state.turns)
    state.epitaphs = [*state.epitaphs, epitaph][-MOST_EPITAPHS:]
    state.deaths = capped(state.deaths + 1)
    state.hero = state.mine = None
    play.tell(Died(epitaph))


def end_obstacle(table: Table, _: EndLine) -> str | None:
    return None if table.state.epitaphs else "Nobody has died yet."


def end(play: Play, _: EndLine) -> None:
    play.state.ending = Ending.LINE_ENDED
    play.tell(Ended(Ending.LINE_ENDED))


def score(table: Table) -> int:
    """Any Hero ranks above any line that fell short."""
    state, numbers = table.state, table.content.numbers
    best = max([table.rank if state.hero else 0, *(epitaph.quests for epitaph in state.epitaphs)])
    for_quests = best * numbers.score_for_quest
    if state.ending is not Ending.HERO:
        return for_quests
    gained = numbers.score_for_title + purse.wealth(table) * numbers.score_for_coin
    lost = state.deaths * numbers.cost_of_heir + state.turns * numbers.cost_of_turn
    return for_quests + capped(max(0, gained - lost))
