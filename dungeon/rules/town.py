"""The merchant, the inn, the bookseller and the Vagabonds' camp."""

from dungeon.rules import pack, purse, vitals
from dungeon.rules.actions import Buy, Follow, Rest, Sell, Study
from dungeon.rules.events import Bought, Followed, Rested, Sold, Studied
from dungeon.rules.table import Play, Table


def stock(table: Table, item: str) -> int:
    held = table.hero.items.count(item) + (table.state.visit.prize == item)
    return table.content.items[item].copies - held


def buy_obstacle(table: Table, action: Buy) -> str | None:
    item = table.content.items.get(action.item)
    if item is None or item.price is None:
        return "The merchant does not sell that."
    if not stock(table, action.item):
        return "The merchant has none left."
    return purse.afford(table, item.price) or pack.room_obstacle(table, action.item)


def buy(play: Play, action: Buy) -> None:
    play.tell(Bought(action.item))
    purse.pay(play, play.content.items[action.item].price or 0)
    play.state.visit.bought.append(action.item)
    pack.stow(play, action.item)


def sell_obstacle(table: Table, action: Sell) -> str | None:
    if action.item not in table.hero.items:
        return pack.NOT_CARRIED
    if table.hero.items.count(action.item) <= table.state.visit.bought.count(action.item):
        return "The merchant will not buy back what you bought on this visit."
    if action.item not in pack.spare(table):
        return "Unequip it first."
    return pack.parting_obstacle(table, [action.item])


def sell(play: Play, action: Sell) -> None:
    pack.part_with(play, action.item)
    play.tell(Sold(action.item))
    purse.earn(play, play.content.items[action.item].value)


def inn_price(table: Table) -> int:
    """Nobody is turned away, so a penniless hero can go on."""
    return min(table.content.numbers.inn_price, purse.wealth(table))


def rest_obstacle(table: Table, _: Rest) -> str | None:
    if table.hero.life >= table.card.life and table.hero.torch >= table.card.torch:
        return "The inn restores your starting Life and Torch, and you have those."
    return None


def rest(play: Play, _: Rest) -> None:
    play.tell(Rested(None))
    purse.pay(play, inn_price(play))
    vitals.set_life(play, max(play.hero.life, play.card.life), "the inn")
    vitals.set_torch(play, max(play.hero.torch, play.card.torch))


def study_obstacle(table: Table, action: Study) -> str | None:
    if (book := table.content.books.get(action.book)) is None:
        return "There is no such book."
    if action.book in table.state.books:
        return "You own that book."
    if book.type != table.card.type:
        return f"Only a {book.type} can use that book."
    return purse.afford(table, book.price)


def study(play: Play, action: Study) -> None:
    play.tell(Studied(action.book))
    purse.pay(play, play.content.books[action.book].price)
    play.state.books.append(action.book)


def follow_obstacle(table: Table, action: Follow) -> str | None:
    if (path := table.content.paths.get(action.path)) is None:
        return "There is no such Path."
    return "You follow that Path." if action.path == table.hero.path else purse.afford(table, path.price)


def follow(play: Play, action: Follow) -> None:
    play.tell(Followed(action.path))
    purse.pay(play, play.content.paths[action.path].price)
    play.hero.path, play.hero.charges = action.path, 0
