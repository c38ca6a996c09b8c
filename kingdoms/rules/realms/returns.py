"""The Net Manager's work: what could not be delivered, and what a restored realm had forgotten sending."""

from kingdoms.rules.estate import Agency
from kingdoms.rules.realms import army, discharge, goods, invasions, packets
from kingdoms.rules.realms.castles import NET_MANAGER
from kingdoms.rules.turn import Turn
from portal.kit import caret


def take_back(
    turn: Turn, realm: str, sent: packets.Dispatch, reason: str, advice: str, unconfirmed: bool
) -> None:
    lord = turn.lord
    if sent.sender.life < lord.life:
        goods.write_off(turn, sent.cargo)
        return
    if not _undo(turn, realm, sent):
        return
    goods.give(turn, sent.cargo, "unconfirmed" if unconfirmed else "returned")
    told = [f"Your {sent.what} has come back from {turn.atlas.name_of(realm)}. {caret.literal(reason)}"]
    if goods.tally(sent.cargo):
        told.append(
            f"Returned to your {'vault' if sent.cargo.gold else 'castle'}: {goods.describe(sent.cargo)}."
        )
    if isinstance(sent, packets.Convoy) and sent.nightly:
        told.append("The nightly shipment there is stopped.")
    if sent.cargo.troop.soldiers and army.free_beds(lord.estate) < 0:
        told.append("Some have no bed, and will desert at dawn unless you build barracks.")
    told.append(f"^WSuggestion:^0 {caret.literal(advice) or sent.advice}")
    if isinstance(sent, packets.Missive | packets.Dictation):
        told.append(f"\nYou wrote:\n{sent.text}")
    turn.write(NET_MANAGER, lord, "\n".join(told))
    discharge.send_everything_home(turn)


def debit_again(turn: Turn, realm: str, sent: packets.Dispatch) -> None:
    lord = turn.lord
    if sent.sender.life < lord.life:
        return
    match sent:
        case packets.Army():
            invasions.set_out(turn, sent, realm)
        case packets.Dismissal():
            lord.agents.pop(realm, None)
        case packets.Charter() if not turn.atlas.is_open(realm):
            return  # the realms have parted since, so its price would only be refunded
        case packets.Charter():
            lord.agents[realm] = Agency(sent.name, sent.sex, sent.gold)
            goods.take(turn, sent.cargo, "sent before a restore")
        case _:
            goods.take(turn, sent.cargo, "sent before a restore")
    if goods.tally(sent.cargo):
        turn.report(
            lord,
            f"This realm was restored from a backup. Your {sent.what} had reached {turn.atlas.name_of(realm)}"
            f" all the same, so you part again with {goods.describe(sent.cargo)}.",
        )


def _undo(turn: Turn, realm: str, sent: packets.Dispatch) -> bool:
    """Says whether there is anything to return, or to tell."""
    match sent:
        case packets.Charter():  # if the realms have parted meanwhile, it has been refunded already
            return turn.lord.agents.pop(realm, None) is not None
        case packets.Army():  # it cannot both come home and be returned
            return invasions.stand_down(turn, realm, sent.key, sent.cargo) is not None
        case packets.Convoy(nightly=True):
            turn.lord.estate.shipments.pop(realm, None)
        case packets.Query(quiet=True) | packets.Dismissal():
            return False
    return True
