"""Goods arrive at one of a house's castles."""

from kingdoms.rules.estate import Goods
from kingdoms.rules.realms import army, castles, goods, statements
from kingdoms.rules.realms.packets import Convoy, Legacy
from kingdoms.rules.turn import Turn
from portal.kit.refusal import Refusal
from portal.kit.text import counted


def reach_agent(turn: Turn, convoy: Convoy) -> None:
    cargo = convoy.goods
    _refuse_what_cannot_stay(turn, convoy)
    level = turn.lord.level
    goods.give(turn, cargo, "convoy")
    told = [f"{goods.describe(cargo)} arrived."]
    if turn.lord.level > level:
        told.append(f"I have risen to level {turn.lord.level}.")
    if cargo.troop.soldiers and (deserters := army.turn_out_surplus(turn)):
        told.append(f"^O{counted(deserters, 'soldier')} found no bed, and deserted.^0")
    statements.report_home(turn, "" if convoy.nightly else " ".join(told))


def reach_master(turn: Turn, realm: str, convoy: Convoy) -> None:
    if convoy.house.master.life < turn.lord.life:
        goods.write_off(turn, convoy.goods)
        return
    _refuse_all_but(convoy.goods, "gold", "food")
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
    _refuse_all_but(legacy.goods, "gold", "food", "soldiers", "gear", "barracks")
    goods.give(turn, legacy.goods, "convoy")
    text = f"Your Agent on {turn.atlas.name_of(realm)} has sent home {goods.describe(legacy.goods)}."
    turn.write(castles.NET_MANAGER, turn.lord, text)


def _refuse_all_but(cargo: Goods, *allowed: str) -> None:
    if odd := goods.tally(cargo).keys() - set(allowed):
        raise Refusal(f"An Agent cannot send {min(odd)} home.")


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
                f"That would lift {lord.plain_name} above you. It can take {room:,} experience at most."
            )
