"""The Gymnasium, the Library and the Weights Room."""

from enum import StrEnum

from kingdoms.rules import gold
from kingdoms.rules.content import Content
from kingdoms.rules.lord import Lord
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn, move
from portal.kit.amounts import All, Amount, settle_amount
from portal.kit.refusal import refuse

MOST_POINTS = 100_000


class Attribute(StrEnum):
    AGILITY = "agility"
    INTELLIGENCE = "intelligence"
    STRENGTH = "strength"


_EFFORT = {
    Attribute.AGILITY: "You tumble until the ceiling and the floor agree to differ.",
    Attribute.INTELLIGENCE: "You read until the candle gives up.",
    Attribute.STRENGTH: "You pick up heavy things and put them down again.",
}


def held(lord: Lord, attribute: Attribute) -> int:
    points: int = getattr(lord, attribute)
    return points


def price(points_held: int, sessions: int, settings: Settings) -> int:
    """Each session adds a point, and so costs more than the one before."""
    return settings.training_price * sum(range(points_held, points_held + sessions))


def affordable_sessions(points_held: int, purse: int, settings: Settings) -> int:
    sessions = 0
    while (
        points_held + sessions < MOST_POINTS
        and (purse := purse - price(points_held + sessions, 1, settings)) >= 0
    ):
        sessions += 1
    return sessions


def sessions_for(points_held: int, amount: Amount, purse: int, settings: Settings) -> int:
    most = MOST_POINTS - points_held
    if amount is All.ALL:
        most = min(most, max(1, affordable_sessions(points_held, purse, settings)))
    return settle_amount(amount, most, f"No attribute can pass {MOST_POINTS:,}.")


def obstacle(lord: Lord, attribute: Attribute, content: Content) -> str | None:
    if attribute is Attribute.INTELLIGENCE and not content.stage_at(lord.today.drunk).studies:
        return "The librarian smells your breath, and points at the door."
    return None


@move
def train(turn: Turn, attribute: Attribute, amount: Amount = 1) -> None:
    practise(turn, attribute, amount)


def practise(turn: Turn, attribute: Attribute, amount: Amount) -> None:
    lord, points = turn.lord, held(turn.lord, attribute)
    refuse(obstacle(lord, attribute, turn.content))
    sessions = sessions_for(points, amount, lord.gold, turn.settings)
    fee = price(points, sessions, turn.settings)
    gold.pay(turn, fee, "training")
    setattr(lord, attribute, points + sessions)
    turn.say(
        f"{_EFFORT[attribute]} {attribute.title()} rises to ^G{points + sessions:,}^0 for {gold.coins(fee)}."
    )
