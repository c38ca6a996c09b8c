"""What comes back, what must be debited again, and what follows when two realms part."""

from kingdoms.actions.realms import agents, seats
from kingdoms.actions.table import Table
from kingdoms.models import Character, Recon, Siege
from kingdoms.rules.lord import Lord
from kingdoms.rules.realms import castles, convoys, discharge, goods, packets, returns, sieges
from portal.api import Departure, Parcel, Return


def take_back(parcel: Parcel[packets.Dispatch], why: Return) -> None:
    with seats.seated(parcel.here, seats.awaited(parcel.here, parcel.body.sender)) as turn:
        returns.take_back(turn, parcel.realm_id, parcel.body, *why)


def debit_again(parcel: Parcel[packets.Dispatch]) -> None:
    if goods.tally(parcel.body.cargo) or seats.known(parcel.here, parcel.body.sender):
        with seats.seated(parcel.here, seats.awaited(parcel.here, parcel.body.sender)) as turn:
            returns.debit_again(turn, parcel.realm_id, parcel.body)


def take_legacy(parcel: Parcel[packets.Legacy]) -> None:
    with seats.seated(parcel.here, seats.awaited(parcel.here, parcel.body.master)) as turn:
        convoys.inherit(turn, parcel.realm_id, parcel.body)


def return_legacy(parcel: Parcel[packets.Legacy], why: Return) -> None:
    with seats.seated(parcel.here, seats.awaited(parcel.here, parcel.body.agent)) as turn:
        goods.give(turn, parcel.body.goods, "unconfirmed" if why.unconfirmed else "returned")


def debit_legacy_again(parcel: Parcel[packets.Legacy]) -> None:
    with seats.seated(parcel.here, seats.awaited(parcel.here, parcel.body.agent)) as turn:
        goods.take(turn, parcel.body.goods, "sent before a restore")


def part_with(departure: Departure) -> None:
    """Castles there are refunded, its Agents here are discharged, and its armies here go home."""
    realm, gone = departure.here, departure.realm_id
    camped = Siege.objects.filter(realm_id=gone, target__season=realm.season)
    everyone = Character.objects.of(realm)
    concerned = [row.pk for row in everyone.iterator() if _has_dealings(row.as_lord(), gone)]
    concerned += camped.values_list("target", flat=True)
    table = Table(realm, everyone.filter(pk__in=concerned).order_by("id").select_for_update())
    for public_id, lord in table.lords.items():
        castles.give_up(table.turn(public_id), gone, departure.realm_name, departure.struck_off)
        if lord.master and lord.master.realm == gone and not lord.discharged:
            discharge.discharge(table.turn(public_id))
    for siege in camped.select_related("target"):
        turn = table.turn(siege.target.public_id)
        if departure.struck_off:
            goods.write_off(turn, siege.camp.army.cargo)
        else:
            sieges.send_home(turn, siege.camp, "The two realms have parted.")
    camped.delete()
    table.save()
    Recon.objects.filter(realm_id=gone).delete()
    agents.turn_out_guests(realm)


def _has_dealings(lord: Lord, realm: str) -> bool:
    estate = lord.estate
    invaded = (each.realm for each in (*estate.plans, *estate.campaigns))
    return realm in (*lord.agents, *estate.shipments, *invaded, lord.master and lord.master.realm)
