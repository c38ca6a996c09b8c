"""The loot and chest decks. A card is picked at the moment when it is drawn."""

from dungeon.rules import purse
from dungeon.rules.cards import DeckName, Deed, FindAhead, Kind
from dungeon.rules.deeds import credit
from dungeon.rules.events import Found
from dungeon.rules.grid import Square
from dungeon.rules.rumours import foretold, prove
from dungeon.rules.state import Deck, Loot
from dungeon.rules.table import Play, Table


def deck_named(table: Table, name: DeckName) -> Deck:
    return table.mine.loot if name is DeckName.LOOT else table.mine.chests


def draw(play: Play, name: DeckName) -> str | None:
    """The discards come back when the pile runs out. With neither, there is nothing to find."""
    deck = deck_named(play, name)
    if not deck.pile:
        deck.pile, deck.discards = deck.discards, []
    if not deck.pile:
        return None
    if (truth := foretold(play, FindAhead)) and truth.item in deck.pile:
        prove(play)
        card = truth.item
    else:
        card = play.dice.pick(deck.pile)
    deck.pile.remove(card)
    return card


def discard(play: Play, item: str) -> None:
    """In town there are no decks: the next expedition shuffles in all that is not carried."""
    if play.state.mine:
        deck_named(play, play.content.items[item].deck).discards.append(item)


def find(play: Play, item: str, at: Square) -> None:
    play.tell(Found(item, at))
    if (card := play.content.items[item]).kind is Kind.COINS:
        purse.earn(play, card.value)
        discard(play, item)
    else:
        play.mine.floor.append(Loot(item, at))
    credit(play, Deed.COLLECT, play.content.names_for_item(item))
