"""The only code that changes a balance, so that every movement reaches the ledger."""

from kingdoms.rules.levels import forfeit_protection, is_protected
from kingdoms.rules.lord import Lord
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Movement, Pocket, Purse, Turn
from portal.kit.amounts import MAX_AMOUNT
from portal.kit.refusal import refuse

_COLUMNS = {Pocket.HAND: "gold", Pocket.VAULT: "vault"}


def hand(lord: Lord) -> Purse:
    return Purse(lord, Pocket.HAND)


def vault(lord: Lord) -> Purse:
    return Purse(lord, Pocket.VAULT)


def coins(amount: int) -> str:
    return f"^Y{amount:,}^0 gold" if amount else "no gold"


def shift(turn: Turn, payer: Purse | None, payee: Purse | None, amount: int, reason: str) -> int:
    """Moves gold and says how much moved. What would take a balance past the cap stays where it was."""
    if payee:
        amount = min(amount, MAX_AMOUNT - _balance(payee))
    if payer:
        amount = min(amount, MAX_AMOUNT + _balance(payer))
    if amount <= 0:
        return 0
    for purse, change in ((payer, -amount), (payee, amount)):
        if purse:
            setattr(purse.lord, _COLUMNS[purse.pocket], _balance(purse) + change)
    turn.movements.append(Movement(payer, payee, amount, reason))
    if payee and payee.lord.gold + payee.lord.vault > (most := turn.settings.protected_gold):
        forfeit_protection(turn, payee.lord, f"for holding more than {most:,} gold")
    return amount


def earn(turn: Turn, amount: int, reason: str) -> int:
    return shift(turn, None, hand(turn.lord), amount, reason)


def pay(turn: Turn, price: int, reason: str) -> None:
    refuse(shortfall(turn.lord, price))
    shift(turn, hand(turn.lord), None, price, reason)


def shortfall(lord: Lord, price: int) -> str | None:
    if price <= lord.gold:
        return None
    hint = " Your vault can make up the rest." if price <= lord.gold + lord.vault else ""
    return f"That costs {price:,} gold and you have {lord.gold:,} in hand.{hint}"


def spare(lord: Lord, settings: Settings) -> int:
    """The most that may pass from this lord to another, by any route: their wealth above their debt."""
    return 0 if is_protected(lord, settings) else max(0, lord.gold + lord.vault)


def strip(turn: Turn, loser: Lord, winner: Lord | None) -> int:
    """Takes all the gold in a loser's hand, and says how much reached the winner. The Crown has the rest."""
    won = 0
    if winner:
        won = shift(turn, hand(loser), hand(winner), min(loser.gold, spare(loser, turn.settings)), "spoils")
    shift(turn, hand(loser), None, loser.gold, "defeat")
    return won


def _balance(purse: Purse) -> int:
    balance: int = getattr(purse.lord, _COLUMNS[purse.pocket])
    return balance
