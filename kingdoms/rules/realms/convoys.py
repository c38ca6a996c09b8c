"""Goods arrive at one of a house's castles."""

from msgspec.structs import replace

from kingdoms.rules.estate import Goods
from kingdoms.rules.realms import army, castles, goods, statements, troops
from kingdoms.rules.realms.packets import Convoy, Legacy
from kingdoms.rules.turn import Turn
from portal.kit.refusal import Refusal
from portal.kit.text import counted


def reach_agent(turn: Turn, convoy: Convoy) -> None:
    cargo, level = convoy.goods, turn.lord.level
    _refuse_what_cannot_stay(turn, convoy)
    housed, deserters = troops.split(cargo.troop, _room_for(turn, cargo))
    goods.give(turn, replace(cargo, troop=housed), "convoy")
    told = [f"Your convoy has brought {goods.describe(cargo)}."]
    if turn.lord.level > level:
        told.append(f"I have risen to level {turn.lord.level}.")
    if deserters.soldiers:
        told.append(f"^O{counted(deserters.soldiers, 'soldier')} found no bed, and deserted.^0")
    statements.report_home(turn, "" if convoy.nightly else " ".join(told))


def reach_master(turn: Turn, realm: str, convoy: Convoy) -> None:
    if convoy.house.master.life < turn.lord.life:
        goods.write_off(turn, convoy.goods)
        return
    if turn.atlas.is_open(realm) and realm not in turn.lord.agents:
        raise Refusal("The lord that it is for has no castle on this realm.")
    refuse_all_but(convoy.goods, "gold", "food")
    goods.give(turn, convoy.goods, "convoy")
    statements.file(turn, realm, convoy.statement)
    if not convoy.nightly:
        turn.report(
            turn.lord, f"A convoy from {turn.atlas.name_of(realm)} brought {goods.describe(convoy.goods)}."
        )


def inherit(turn: Turn, realm: str, legacy: Legacy) -> None:
    if legacy.master.life < turn.lord.life:
        goods.write_off(turn, legacy.goods)
        return
    refuse_all_but(legacy.goods, "gold", "food", "soldiers", "gear", "barracks")
    goods.give(turn, legacy.goods, "convoy")
    text = f"Your Agent on {turn.atlas.name_of(realm)} has sent home {goods.describe(legacy.goods)}."
    turn.write(castles.NET_MANAGER, turn.lord, text)


def refuse_all_but(cargo: Goods, *allowed: str) -> None:
    if odd := goods.tally(cargo).keys() - set(allowed):
        raise Refusal(f"An Agent cannot send {min(odd)} there.")


def _room_for(turn: Turn, cargo: Goods) -> int:
    """It is the newcomers who desert, so that the garrison keeps its gear."""
    estate = turn.lord.estate
    return max(0, army.free_beds(estate) + cargo.barracks * army.BEDS + estate.arrears.get("soldiers", 0))


def _refuse_what_cannot_stay(turn: Turn, convoy: Convoy) -> None:
    lord, cargo, ladder = turn.lord, convoy.goods, turn.content.ladder
    if cargo.barracks and lord.estate.barracks + cargo.barracks > turn.settings.most_barracks:
        raise Refusal(
            f"A castle has room for {turn.settings.most_barracks:,} barracks,"
            f" and that one has {lord.estate.barracks:,}."
        )
    if cargo.experience and convoy.ceiling < len(ladder):
        room = max(0, ladder[convoy.ceiling].experience - 1 - lord.experience)
        if cargo.experience > room:
            raise Refusal(
                f"That would lift {lord.plain_name} above you. You can give {room:,} experience at most."
            )
