"""Land, and the investment that keeps it bearing."""

from kingdoms.rules import gold
from kingdoms.rules.estate import LEAST_PRODUCTION, MOST_PRODUCTION, Estate
from kingdoms.rules.realms.army import within_means
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn, move
from portal.kit.amounts import All, Amount, settle_amount
from portal.kit.refusal import Refusal
from portal.kit.text import counted

PACKS_A_UNIT = 300
MOST_LAND = 10_000
MOST_DRIFT = 3  # points that production moves toward its destination in a night


def harvest(estate: Estate) -> int:
    return estate.land * PACKS_A_UNIT * estate.production // 100


def age(estate: Estate, settings: Settings) -> None:
    """A night's wear on the destination, and production's step toward it."""
    if estate.land:
        lay_waste(estate, settings.land_decay)
        estate.production += max(-MOST_DRIFT, min(estate.destination - estate.production, MOST_DRIFT))


def lay_waste(estate: Estate, points: int) -> int:
    points = min(points, estate.destination - LEAST_PRODUCTION)
    estate.destination -= points
    return points


def acquire(turn: Turn, amount: Amount) -> None:
    """New land bears at 100%, so both figures become an average over the old land and the new."""
    estate, each = turn.lord.estate, turn.settings.land_price
    units = within_means(
        turn, amount, each, MOST_LAND - estate.land, f"No estate passes {MOST_LAND:,} units."
    )
    gold.pay(turn, units * each, "land")
    estate.production, estate.destination = (
        (percent * estate.land + 100 * units) // (estate.land + units)
        for percent in (estate.production, estate.destination)
    )
    estate.land += units
    turn.say(f"The estate grows by {counted(units, 'unit')} of land, for {gold.coins(units * each)}.")


def investment_price(estate: Estate, points: int, settings: Settings) -> int:
    """A point costs by the square of the level that it reaches, so past some level new land is cheaper."""
    reached = range(estate.destination + 1, min(estate.destination + points, MOST_PRODUCTION) + 1)
    return -(-estate.land * settings.investment_price * sum(level**2 for level in reached) // 100**2)


def improve(turn: Turn, amount: Amount) -> None:
    estate, most = turn.lord.estate, MOST_PRODUCTION - turn.lord.estate.destination
    if not estate.land:
        raise Refusal("There is no land to invest in.")
    while amount is All.ALL and most > 1 and investment_price(estate, most, turn.settings) > turn.lord.gold:
        most -= 1
    limit = (
        f"Production is heading for {estate.destination}%, and no land bears more than {MOST_PRODUCTION}%."
    )
    points = settle_amount(amount, most, limit)
    gold.pay(turn, price := investment_price(estate, points, turn.settings), "investment")
    estate.destination += points
    turn.say(
        f"Seed, ploughs and silos cost {gold.coins(price)}. Production heads for ^G{estate.destination}%^0."
    )


buy, invest = move(acquire), move(improve)
