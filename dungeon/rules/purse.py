"""Coins. The town takes payment from the purse first, and then from the stash."""

from dungeon.rules.actions import Deposit, Withdraw
from dungeon.rules.events import CoinsChanged
from dungeon.rules.state import MOST, capped
from dungeon.rules.table import Play, Table


def wealth(table: Table) -> int:
    return table.state.stash + (table.hero.coins if table.state.hero else 0)


def afford(table: Table, price: int) -> str | None:
    return f"That costs {price}, and you have {wealth(table)}." if price > wealth(table) else None


def earn(play: Play, coins: int) -> None:
    _set(play, capped(play.hero.coins + coins), play.state.stash)


def pay(play: Play, price: int) -> None:
    from_purse = min(price, play.hero.coins)
    _set(play, play.hero.coins - from_purse, play.state.stash - (price - from_purse))


def _set(play: Play, coins: int, stash: int) -> None:
    if (coins, stash) != (play.hero.coins, play.state.stash):
        play.tell(CoinsChanged(coins + stash - wealth(play), coins, stash))
        play.hero.coins, play.state.stash = coins, stash


def deposit_obstacle(table: Table, action: Deposit) -> str | None:
    if action.coins > table.hero.coins:
        return f"Your purse holds only {table.hero.coins}."
    return f"The stash holds {MOST:,} at most." if table.state.stash + action.coins > MOST else None


def deposit(play: Play, action: Deposit) -> None:
    _set(play, play.hero.coins - action.coins, play.state.stash + action.coins)


def withdraw_obstacle(table: Table, action: Withdraw) -> str | None:
    if action.coins > table.state.stash:
        return f"The stash holds only {table.state.stash}."
    return f"A purse holds {MOST:,} at most." if table.hero.coins + action.coins > MOST else None


def withdraw(play: Play, action: Withdraw) -> None:
    _set(play, play.hero.coins + action.coins, play.state.stash - action.coins)
