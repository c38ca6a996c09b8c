"""The end of an Agent. Nothing is announced, since its timing would say whose it was."""

from kingdoms.rules import gold, rooms
from kingdoms.rules.estate import Estate, Goods
from kingdoms.rules.lord import Standing
from kingdoms.rules.realms import goods
from kingdoms.rules.realms.packets import Legacy
from kingdoms.rules.turn import Turn


def dismiss(turn: Turn) -> None:
    """Its master has gone to the Graveyard. What it held, and whatever comes for it later, is written off."""
    lord = turn.lord
    _stand_down(turn)
    cargo = _movables(turn)
    goods.take(turn, cargo, "graveyard")
    goods.write_off(turn, cargo)
    lord.master, lord.estate = None, Estate()
    lord.life += 1


def discharge(turn: Turn) -> None:
    """Its realm and its master's have parted."""
    _stand_down(turn)
    send_everything_home(turn)


def send_everything_home(turn: Turn) -> None:
    """Also for whatever comes back to a discharged Agent later. With no road home, it stays in the castle."""
    lord = turn.lord
    if not (lord.discharged and lord.master and lord.master.realm in turn.atlas.realms):
        return
    if goods.tally(cargo := _movables(turn)):
        goods.take(turn, cargo, "convoy")
        turn.send(lord.master.realm, Legacy(agent=lord.who, master=lord.master.master, goods=cargo))


def _movables(turn: Turn) -> Goods:
    estate = turn.lord.estate
    return Goods(gold=goods.wealth(turn.lord), food=estate.food, barracks=estate.barracks, troop=estate.troop)


def _stand_down(turn: Turn) -> None:
    lord = turn.lord
    rooms.vacate(turn, "leaves")
    gold.shift(turn, gold.hand(lord), gold.vault(lord), lord.gold, "deposit")
    lord.standing, lord.discharged, lord.fight, lord.foe = Standing.RETIRED, True, None, ""
    lord.estate.plans, lord.estate.shipments, lord.today.outing_at = [], {}, 0
