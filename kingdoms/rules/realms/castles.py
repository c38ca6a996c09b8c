"""The beginning and the end of a castle abroad, on the master's side."""

from kingdoms.rules import gold
from kingdoms.rules.content import Sex
from kingdoms.rules.estate import Agency, Goods, Troop
from kingdoms.rules.lord import Lord
from kingdoms.rules.realms import goods
from kingdoms.rules.realms.packets import Charter, Dismissal, Query
from kingdoms.rules.turn import Turn, move
from portal.kit import caret
from portal.kit.handles import clean_handle
from portal.kit.refusal import Refusal, refuse
from portal.kit.text import counted

NET_MANAGER = "Kingdoms Net Manager"
NO_AUTHORITY = "An Agent commands this castle and no other. That must be done from your home realm."


def building_obstacle(lord: Lord, realm: str) -> str | None:
    if lord.master:
        return NO_AUTHORITY
    if realm in lord.agents:
        return "You have a castle on that realm already, and the law allows one."
    return None


@move
def build(turn: Turn, realm: str, name: str, sex: Sex, password_hash: str) -> None:
    lord, price = turn.lord, turn.settings.castle_price
    refuse(building_obstacle(lord, realm))
    turn.atlas.require_scouted(realm)
    name = clean_handle(name)
    gold.pay(turn, price, "castle abroad")
    lord.agents[realm] = Agency(name, sex, price)
    turn.send(realm, Charter(sender=lord.who, gold=price, name=name, sex=sex, password=password_hash))
    turn.say(f"The masons set out for {turn.atlas.name_of(realm)} with {gold.coins(price)}.")


def agent_on(turn: Turn, realm: str) -> str:
    """The Agent's name, to set in a sentence. Orders can follow the charter before it has been answered."""
    if turn.lord.master:
        raise Refusal(NO_AUTHORITY)
    turn.atlas.require_scouted(realm)
    if realm not in turn.lord.agents:
        raise Refusal("You have no castle on that realm.")
    return named(turn.lord.agents[realm])


def named(agency: Agency) -> str:
    return f"^C{caret.quoted(agency.name)}"


def keep_in_touch(turn: Turn) -> None:
    """Each night after a day of play. It keeps the Agents from retiring, and their figures fresh."""
    if turn.lord.played_on >= turn.day - 1:
        for realm in filter(turn.atlas.is_open, turn.lord.agents):
            turn.send(realm, Query(sender=turn.lord.who, quiet=True))


def dismiss_all(turn: Turn) -> None:
    for realm in filter(turn.atlas.is_open, turn.lord.agents):
        turn.send(realm, Dismissal(sender=turn.lord.who))
    turn.lord.agents = {}


def give_up(turn: Turn, realm: str, name: str, struck_off: bool) -> None:
    """Ends all of a lord's dealings with a realm that is no longer a neighbour."""
    lord, estate, told = turn.lord, turn.lord.estate, []
    if agency := lord.agents.pop(realm, None):
        goods.give(turn, Goods(gold=agency.price), "castle refunded")
        told.append(f"The castle that {named(agency)} kept there is refunded: {gold.coins(agency.price)}.")
    if estate.shipments.pop(realm, None):
        told.append("Your shipments of food there have stopped.")
    if any(plan.realm == realm for plan in estate.plans):
        estate.plans = [plan for plan in estate.plans if plan.realm != realm]
        told.append("Your invasions of it are called off.")
    if struck_off and (lost := sum(each.soldiers for each in estate.campaigns if each.realm == realm)):
        estate.campaigns = [each for each in estate.campaigns if each.realm != realm]
        goods.write_off(turn, Goods(troop=Troop(lost)))
        told.append(f"Your {counted(lost, 'soldier')} there will not come back.")
    if told:
        turn.write(NET_MANAGER, lord, " ".join([f"The road to ^G{caret.quoted(name)} is closed.", *told]))
