from kingdoms.rules import gold
from kingdoms.rules.levels import is_protected
from kingdoms.rules.lord import Lord
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn, move
from portal.kit.amounts import All, Amount, settle_amount
from portal.kit.refusal import Refusal, refuse


def overdraft(lord: Lord, settings: Settings) -> int:
    return lord.level * settings.overdraft_per_level


def withdrawable(lord: Lord, settings: Settings) -> int:
    return max(0, lord.vault + overdraft(lord, settings))


def interest(lord: Lord, settings: Settings) -> int:
    """A night's interest, rounded up so that no debt is too small to cost anything."""
    return (max(0, -lord.vault) * settings.interest_percent + 99) // 100


def giving_obstacle(lord: Lord, settings: Settings) -> str | None:
    if is_protected(lord, settings):
        return "Under Realm Protection you cannot give gold away."
    return None if gold.spare(lord, settings) else "You have no gold beyond what you owe."


@move
def deposit(turn: Turn, amount: Amount) -> None:
    lord = turn.lord
    count = settle_amount(amount, lord.gold, f"You have {lord.gold:,} gold in hand.")
    count = gold.shift(turn, gold.hand(lord), gold.vault(lord), count, "deposit")
    turn.say(f"You put {gold.coins(count)} in your vault.")


@move
def withdraw(turn: Turn, amount: Amount) -> None:
    """`all` takes what is there. Only a figure can borrow."""
    lord = turn.lord
    most = withdrawable(lord, turn.settings)
    limit = f"You can draw {most:,} gold at most, overdraft included."
    if amount is All.ALL:
        count = settle_amount(
            amount, lord.vault, f"There is nothing to take. To borrow, type a figure. {limit}"
        )
    else:
        count = settle_amount(amount, most, limit)
    count = gold.shift(turn, gold.vault(lord), gold.hand(lord), count, "withdrawal")
    turn.say(f"You take {gold.coins(count)} from your vault.")
    if lord.vault < 0:
        turn.say(f"You owe ^R{-lord.vault:,}^0, at {turn.settings.interest_percent}% a day.")


@move
def transfer(turn: Turn, amount: Amount) -> None:
    """Into the other lord's vault: from the giver's vault as far as it goes, then from their hand."""
    lord, payee = turn.lord, turn.other()
    if payee.public_id == lord.public_id:
        raise Refusal("That is your own vault. Deposit the gold instead.")
    refuse(giving_obstacle(lord, turn.settings))
    most = gold.spare(lord, turn.settings)
    count = settle_amount(amount, most, f"You can give {most:,} gold at most: all you have, less any debt.")
    sent = gold.shift(turn, gold.vault(lord), gold.vault(payee), min(count, lord.vault), "transfer")
    sent += gold.shift(turn, gold.hand(lord), gold.vault(payee), count - sent, "transfer")
    turn.say(f"A cart takes {gold.coins(sent)} to the vault of {payee.name}.")
    turn.report(payee, f"{lord.name} sent {gold.coins(sent)} to your vault.")
