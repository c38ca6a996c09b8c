"""Barracks, hiring, outfitting and deployment. The plain functions serve a lord and an Agent alike."""

from msgspec.structs import replace

from kingdoms.rules import gold
from kingdoms.rules.content import Content, Gear, Slot
from kingdoms.rules.estate import LONGEST_ID, Deployment, Estate, Troop
from kingdoms.rules.realms import troops
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn, move
from portal.kit.amounts import All, Amount, settle_amount
from portal.kit.refusal import Refusal, refuse
from portal.kit.text import counted

BEDS = troops.BEDS


def afield(estate: Estate) -> int:
    return sum(campaign.soldiers for campaign in estate.campaigns)


def free_beds(estate: Estate) -> int:
    """An army that is away keeps its beds. It is negative if soldiers have come back to find theirs taken."""
    return estate.barracks * BEDS - estate.troop.soldiers - afield(estate)


def within_means(turn: Turn, amount: Amount, price: int, most: int, too_many: str) -> int:
    """How many to buy. `all` is as many as the gold in hand pays for."""
    if amount is All.ALL:
        most = min(most, max(1, turn.lord.gold // price))
    return settle_amount(amount, most, too_many)


@move
def build_barracks(turn: Turn, amount: Amount) -> None:
    estate, settings = turn.lord.estate, turn.settings
    limit = f"A castle has room for {settings.most_barracks:,} barracks, and yours has {estate.barracks:,}."
    count = within_means(
        turn, amount, settings.barracks_price, settings.most_barracks - estate.barracks, limit
    )
    gold.pay(turn, price := count * settings.barracks_price, "barracks")
    estate.barracks += count
    turn.say(f"You build {count:,} barracks, with {count * BEDS:,} beds, for {gold.coins(price)}.")


@move
def hire(turn: Turn, amount: Amount) -> None:
    estate, beds = turn.lord.estate, max(0, free_beds(turn.lord.estate))
    limit = f"You have {counted(beds, 'free bed')}. Each barracks sleeps {BEDS}."
    count = within_means(turn, amount, turn.settings.soldier_price, beds, limit)
    gold.pay(turn, price := count * turn.settings.soldier_price, "soldiers")
    estate.troop = troops.merged(estate.troop, Troop(count))
    turn.say(f"You hire {counted(count, 'soldier')} for {gold.coins(price)}. Recruits bring no gear.")
    if not estate.land and not estate.food:
        turn.say("^OYou have nothing to feed them.^0 Buy land before nightfall.")


def kit_price(gear: Gear, settings: Settings) -> int:
    """For one soldier. The Outfitter has a cheaper make for those who buy by the cartload."""
    return max(1, gear.price * settings.kit_percent // 100)


def trade_in(troop: Troop, slot: Slot, keep: str, settings: Settings, content: Content) -> int:
    old = troops.kit(troop, slot, content)
    worth = sum(count * kit_price(content.gear[key], settings) for key, count in old.items() if key != keep)
    return worth * settings.resale_percent // 100


def outfit_price(troop: Troop, key: str, settings: Settings, content: Content) -> int:
    """For all who lack the piece, less what the old gear fetches."""
    gear, lacking = content.gear[key], max(0, troop.soldiers - troop.gear.get(key, 0))
    return lacking * kit_price(gear, settings) - trade_in(troop, gear.slot, key, settings, content)


def stock_obstacle(key: str, content: Content) -> str | None:
    if key not in content.gear or len(key) > LONGEST_ID:
        return "The Outfitter stocks no such thing."
    if content.gear[key].slot not in troops.KIT_SLOTS:
        return "Soldiers take a weapon and body armour, and nothing else."
    return None


def outfit_obstacle(troop: Troop, key: str, content: Content) -> str | None:
    if not troop.soldiers:
        return "There are no soldiers in the barracks to outfit."
    if troop.gear.get(key, 0) >= troop.soldiers:
        return "Every soldier has that already."
    return stock_obstacle(key, content)


def equip(turn: Turn, key: str) -> None:
    estate = turn.lord.estate
    refuse(outfit_obstacle(estate.troop, key, turn.content))
    refuse(gold.shortfall(turn.lord, outfit_price(estate.troop, key, turn.settings, turn.content)))
    gear, lacking = turn.content.gear[key], estate.troop.soldiers - estate.troop.gear.get(key, 0)
    _sell_kit(turn, gear.slot, keep=key)
    gold.pay(turn, price := lacking * kit_price(gear, turn.settings), "soldiers' gear")
    estate.troop = replace(estate.troop, gear=estate.troop.gear | {key: estate.troop.soldiers})
    turn.say(
        f"The Outfitter issues ^W{gear.name}^0 to {counted(lacking, 'soldier')} for {gold.coins(price)}."
    )


def disarm(turn: Turn, slot: Slot) -> None:
    if not troops.kit(turn.lord.estate.troop, slot, turn.content):
        raise Refusal("The soldiers have nothing of that kind to sell.")
    _sell_kit(turn, slot)


def deployment_obstacle(deployment: Deployment) -> str | None:
    if min(deployment.land, deployment.stores, deployment.castle) < 0:
        return "A share cannot be less than 0%."
    if deployment.reserve < 0:
        return f"The three shares come to {deployment.posted:,}%, and can come to 100% at most."
    return None


def post(turn: Turn, deployment: Deployment) -> None:
    refuse(deployment_obstacle(deployment))
    turn.lord.estate.deployment = deployment
    turn.say(
        f"{deployment.land}% guard the land, {deployment.stores}% the stores"
        f" and {deployment.castle}% the castle, with {deployment.reserve}% in reserve."
    )


outfit, sell_kit, deploy = move(equip), move(disarm), move(post)


def turn_out_surplus(turn: Turn) -> int:
    """Soldiers without a bed desert, and take their gear. Says how many."""
    estate = turn.lord.estate
    deserters, estate.troop = troops.split(estate.troop, max(0, -free_beds(estate)))
    return deserters.soldiers


def _sell_kit(turn: Turn, slot: Slot, keep: str = "") -> None:
    estate = turn.lord.estate
    sold = troops.kit(estate.troop, slot, turn.content).keys() - {keep}
    fetched = gold.earn(turn, trade_in(estate.troop, slot, keep, turn.settings, turn.content), "resale")
    estate.troop = replace(estate.troop, gear={k: n for k, n in estate.troop.gear.items() if k not in sold})
    if sold:
        turn.say(f"The old gear fetches {gold.coins(fetched)}.")
