"""What is on offer above ground."""

from collections.abc import Iterator

from dungeon.rules import actions as do
from dungeon.rules import quests, town
from dungeon.rules.cards import EQUIPMENT, Deed
from dungeon.rules.state import Errand
from dungeon.rules.table import Table
from dungeon.rules.view import Offer


def heroes(table: Table) -> Iterator[Offer]:
    for key, hero in table.content.heroes.items():
        yield Offer(do.Choose(key), f"Choose {hero.name}", card=key)
    if table.state.epitaphs:
        yield Offer(do.EndLine(), "End the line", warning="This ends the campaign.")


def questmaster(table: Table) -> Iterator[Offer]:
    if prize := table.state.visit.prize:
        yield Offer(do.Claim(), f"Claim {table.content.items[prize].name}", card=prize)
        yield Offer(do.Decline(), "Decline the reward", card=prize)
    for key in quests.posted(table):
        quest = table.content.quests[key]
        if errand := quests.errand_for(table, key):
            yield Offer(
                do.HandIn(key),
                f"Hand in {quest.name}",
                card=key,
                price=quest.coins,
                warning=_handing(table, key),
            )
            warning = "Its progress will be lost." if any(errand.counts) else None
            yield Offer(do.Abandon(key), f"Abandon {quest.name}", card=key, warning=warning)
        else:
            yield Offer(do.TakeQuest(key), f"Take {quest.name}", card=key)


def _handing(table: Table, quest: str) -> str | None:
    names = [table.content.items[item].name for item in quests.delivery(table, quest) or []]
    return f"You hand over: {', '.join(names)}." if names else None


def merchant(table: Table) -> Iterator[Offer]:
    items = table.content.items
    for key, item in items.items():
        if item.price is not None:
            yield Offer(do.Buy(key), f"Buy {item.name}", card=key, price=item.price)
    for key in dict.fromkeys(table.hero.items):
        yield Offer(do.Sell(key), f"Sell {items[key].name}", card=key, price=items[key].value)


def services(table: Table) -> Iterator[Offer]:
    content, hero = table.content, table.hero
    yield Offer(do.Rest(), "Rest at the inn", price=town.inn_price(table))
    yield Offer(do.Gossip(), "Hear a rumour", price=content.numbers.rumour_price)
    for key, book in content.books.items():
        if book.type == table.card.type and key not in table.state.books:
            yield Offer(do.Study(key), f"Buy {book.name}", card=key, price=book.price)
    for key, path in content.paths.items():
        warning = f"You give up {content.paths[hero.path].name}." if hero.path else None
        yield Offer(do.Follow(key), f"Follow {path.name}", card=key, price=path.price, warning=warning)
    if hero.coins:
        yield Offer(do.Deposit(hero.coins), "Stash your coins")
    if table.state.stash:
        yield Offer(do.Withdraw(table.state.stash), "Empty the stash")
    yield Offer(do.Enter(), "Enter the mine", warning=" ".join(_second_thoughts(table)) or None)


def _second_thoughts(table: Table) -> Iterator[str]:
    if any(quests.fulfilled(table, errand) for errand in table.hero.errands):
        yield "You have a finished quest to hand in."
    if any(_has_gates(table, errand) for errand in table.hero.errands):
        yield "Your count of gates starts again."
    if not town.rest_obstacle(table, do.Rest()):
        yield "You have not rested."


def _has_gates(table: Table, errand: Errand) -> bool:
    goals = table.content.quests[errand.quest].goals
    return any(goal.deed is Deed.GATES and count for goal, count in zip(goals, errand.counts, strict=True))


def belongings(table: Table) -> Iterator[Offer]:
    """These are offered in the mine too."""
    for key in dict.fromkeys(table.hero.items):
        item = table.content.items[key]
        if key in table.hero.equipped:
            yield Offer(do.Unequip(key), f"Unequip {item.name}", card=key)
        elif item.kind in EQUIPMENT:
            yield Offer(do.Equip(key), f"Equip {item.name}", card=key)
        elif item.boon:
            yield Offer(do.Use(key), f"Use {item.name}", card=key)
        warning = None if table.state.mine else "It will be gone for good."
        yield Offer(do.Drop(key), f"Drop {item.name}", card=key, warning=warning)
