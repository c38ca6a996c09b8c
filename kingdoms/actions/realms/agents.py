"""How an Agent comes to be on its realm, takes orders there, and ends."""

from datetime import timedelta
from hashlib import sha256

from django.db.models import Q

from kingdoms.actions.characters import enrol, last_missive
from kingdoms.actions.data import DATA
from kingdoms.actions.realms import seats
from kingdoms.models import Character
from kingdoms.rules import lifetime
from kingdoms.rules.estate import House
from kingdoms.rules.realms import convoys, discharge, packets, service, statements
from kingdoms.rules.turn import Turn
from portal.api import (
    Parcel,
    Realm,
    Undeliverable,
    User,
    admit_guest,
    appear,
    delete_account,
    set_guest_password,
)

FIRST_CALL = timedelta(minutes=4)


def found_castle(parcel: Parcel[packets.Charter]) -> None:
    """It arrives as any newcomer does. Its id comes from the packet, so a restore makes it the same again."""
    realm, charter, house = parcel.here, parcel.body, _house(parcel)
    if agent := Character.objects.of(realm).filter(house=house.key).first():
        with seats.seated(realm, agent) as turn:
            service.bank_second_charter(turn, charter)
        return
    guest = admit_guest(DATA.slug, charter.name, charter.password)
    public_id = sha256(f"{parcel.realm_id} {parcel.id}".encode()).hexdigest()[:16]
    lord = lifetime.newcomer(public_id, guest.handle, charter.sex, DATA.settings(realm), realm.day)
    lord.master, lord.missives_read = house, last_missive()

    def take_office(turn: Turn) -> None:
        lifetime.arrive(turn)
        service.heed(turn)
        turn.lord.today.outing_at = turn.atlas.now + FIRST_CALL.seconds // 2
        statements.report_home(turn, "The castle is built, and I await your orders.", by_courier=True)

    enrol(realm, lord, take_office, guest)
    appear(guest.pk, DATA.slug, "Kingdoms", FIRST_CALL)


def obey(parcel: Parcel[packets.Dispatch]) -> None:
    realm, order = parcel.here, parcel.body
    agent, addressee = seats.agent_of(realm, _house(parcel)), None
    if isinstance(order, packets.Dictation) and agent.user:
        agent.user.refuse_if_muted()
    if isinstance(order, packets.Dictation) and order.realm == realm.public_id and order.to:
        addressee = seats.named(realm, order.to)
    with seats.seated(realm, agent, addressee) as turn:
        service.obey(turn, order, parcel.id)
    if isinstance(order, packets.NewPassword) and agent.user:
        set_guest_password(agent.user, order.password)


def unload(parcel: Parcel[packets.Convoy]) -> None:
    realm, convoy = parcel.here, parcel.body
    if convoy.house.realm != realm.public_id:
        with seats.agent_seated(realm, convoy.house) as turn:
            if parcel.realm_id != convoy.house.realm:
                convoys.refuse_all_but(convoy.goods, "food")
            elif not convoy.nightly:
                service.heed(turn)
            convoys.reach_agent(turn, convoy)
        return
    with seats.seated_if_known(realm, convoy.house.master) as master:
        if not master:
            raise Undeliverable(
                "The master of this castle is not to be found there.", "Ask that realm's sysop."
            )
        convoys.reach_master(master, parcel.realm_id, convoy)


def dismiss(parcel: Parcel[packets.Dismissal]) -> None:
    agent = seats.agent_of(parcel.here, _house(parcel))
    with seats.seated(parcel.here, agent) as turn:
        discharge.dismiss(turn)
    if agent.user:
        delete_account(agent.user)


def turn_out_guests(realm: Realm) -> None:
    """Those whose Agent has been discharged, or was of an earlier season."""
    serving = Character.objects.of(realm).exclude(Q(house="") | Q(user=None)).values("user")
    for guest in User.objects.filter(guest_of=DATA.slug).exclude(pk__in=serving):
        delete_account(guest)


def _house(parcel: Parcel[packets.Dispatch]) -> House:
    """Only the realm that signed an order can be its master's, so nobody else can command an Agent."""
    return House(parcel.realm_id, parcel.body.sender)
