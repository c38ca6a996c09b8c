"""Entering the mine and leaving it."""

from dungeon.rules import quests, turns, vitals
from dungeon.rules.actions import Enter, Leave
from dungeon.rules.cards import DeckName, Deed, Passive
from dungeon.rules.events import Entered, Left
from dungeon.rules.grid import Mark, marks_of
from dungeon.rules.state import Deck, Hall, Mine, Visit, capped, note
from dungeon.rules.table import Play, Table, not_held


def enter_obstacle(table: Table, _: Enter) -> str | None:
    return quests.prize_waiting(table) or (None if table.hero.errands else "Choose a quest first.")


def enter(play: Play, _: Enter) -> None:
    state = play.state
    state.mine, state.visit = _fresh_mine(play), Visit()
    state.expeditions = capped(state.expeditions + 1)
    _reset_gates(play)
    for key, book in play.books.items():
        if isinstance(book.effect, Passive):
            note(state.record.books, key)
    play.tell(Entered(play.hall.tile, play.mine.at))
    turns.open_turn(play)


def _fresh_mine(play: Play) -> Mine:
    content, carried = play.content, play.hero.items
    entrance = play.dice.pick(content.entrances)
    return Mine(
        halls=[Hall(entrance, (0, 0), turned=False)],
        at=next(at for at, mark in marks_of(content.tiles[entrance].drawing).items() if mark is Mark.GATE),
        tiles=list(content.tile_deck),
        loot=Deck(content.deck(DeckName.LOOT, without=carried)),
        chests=Deck(content.deck(DeckName.CHEST, without=carried)),
    )


def _reset_gates(play: Play) -> None:
    for errand in play.hero.errands:
        for index, goal in enumerate(play.content.quests[errand.quest].goals):
            if goal.deed is Deed.GATES:
                errand.counts[index] = 0


def leave_obstacle(table: Table, _: Leave) -> str | None:
    if table.hunters and table.mine.at not in table.layout.gates:
        return "Enemies are hunting you. Reach a gate, or slay them."
    return not_held(table)


def leave(play: Play, _: Leave) -> None:
    play.tell(Left(play.mine.at))
    vitals.cure(play)
    play.state.mine = play.hero.rumour = None
