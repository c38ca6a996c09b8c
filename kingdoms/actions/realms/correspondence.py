"""Words from abroad: missives, forwarded mail, reports, and the work of spies."""

from kingdoms.actions import post
from kingdoms.actions.atlas import atlas_of
from kingdoms.actions.realms import seats
from kingdoms.rules.realms import mail, packets, spies, statements
from portal.api import Parcel
from portal.kit.text import clean_lines


def deliver(parcel: Parcel[packets.Missive]) -> None:
    realm, missive = parcel.here, parcel.body
    if not missive.to:
        post.deliver(
            [mail.from_abroad(parcel.realm_id, missive)], {}, realm.season, realm.day, atlas_of(realm)
        )
        return
    with seats.seated(realm, seats.named(realm, missive.to)) as turn:
        mail.receive(turn, parcel.realm_id, missive)


def take_forward(parcel: Parcel[packets.Forward]) -> None:
    with seats.seated_if_known(parcel.here, parcel.body.master) as turn:
        if turn and turn.lord.who == parcel.body.master:
            mail.receive_forward(turn, parcel.realm_id, parcel.body)


def take_report(parcel: Parcel[packets.Report]) -> None:
    with seats.seated_if_known(parcel.here, parcel.body.master) as turn:
        if turn and turn.lord.who == parcel.body.master:
            statements.take_report(turn, parcel.realm_id, parcel.body)


def let_in_spy(parcel: Parcel[packets.Spy]) -> None:
    with seats.seated(parcel.here, seats.named(parcel.here, parcel.body.target)) as turn:
        spies.infiltrate(turn, parcel.realm_id, parcel.body, parcel.id)


def take_dossier(parcel: Parcel[packets.Dossier]) -> None:
    if parcel.answers and (sender := seats.known(parcel.here, parcel.body.to)):
        with seats.seated(parcel.here, sender) as turn:
            if turn.lord.who == parcel.body.to:
                turn.write(spies.SPYMASTER, turn.lord, clean_lines(parcel.body.text))
