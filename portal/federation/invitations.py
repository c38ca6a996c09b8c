"""The coordinator's side of joining."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.db import transaction

from portal.core import clock
from portal.federation.addresses import clean_address
from portal.federation.adoption import locked_net
from portal.federation.coordination import amend, listed, signing_obstacle
from portal.federation.models import Incident, Invitation, Net
from portal.federation.protocol import joining
from portal.federation.protocol.papers import key_of
from portal.federation.protocol.wire import MOST_MEMBERS, Member, Status, encode
from portal.kit.refusal import Refusal, refuse

JOIN_PATH = "/net/join/"
INVITATION_DAYS = 7
_FOR_GOOD = "That realm has been struck off, which is for good."


@transaction.atomic
def invite(days: int = INVITATION_DAYS, realm_id: str = "") -> str:
    """A code for one realm: any, or with `realm_id` one that has lost its key."""
    net = locked_net()
    refuse(signing_obstacle(net, striking=[realm_id]))
    if not 1 <= days <= 90:
        raise Refusal("An invitation can last from 1 to 90 days.")
    if realm_id == net.realm.public_id:
        raise Refusal("The coordinator cannot invite itself.")
    if realm_id and listed(net, realm_id).status is Status.STRUCK:
        raise Refusal(_FOR_GOOD)
    secret, expires_at = secrets.token_urlsafe(16), clock.now() + timedelta(days)
    Invitation.objects.create(digest=_digest(secret), realm_id=realm_id, expires_at=expires_at)
    me = listed(net, net.realm.public_id)
    code = joining.Code(
        net=net.roster.net, address=me.address, key=me.key, secret=secret, realm=realm_id or None
    )
    return joining.write_code(code)


def admit(data: bytes) -> bytes:
    """A realm whose answer was lost may ask again with the same key."""
    try:
        application = joining.read_knock(bytes(Net.required().realm.private_key), data)
        with transaction.atomic():
            net = locked_net()
            invitation = _invitation_for(application)
            if not invitation.used_by:
                invitation.used_by = application.key.hex()
                invitation.returning = net.roster.member(application.id) is not None
                invitation.save()
                amend(net, [_entry(net, application, invitation)])
            return encode(joining.Welcome(papers=net.papers, returning=invitation.returning))
    except Refusal as refusal:
        if Net.current():
            Incident.note(f"A realm asked to join, and was refused. {refusal.sentence}")
        raise


def _invitation_for(application: joining.Application) -> Invitation:
    found = Invitation.objects.filter(digest=_digest(application.secret), expires_at__gt=clock.now()).first()
    if not found or found.used_by not in ("", application.key.hex()):
        raise Refusal("That invitation has been used, or has expired. Ask for a new one.")
    if found.realm_id not in ("", application.id):
        raise Refusal("That invitation is for another realm.")
    return found


def _entry(net: Net, application: joining.Application, invitation: Invitation) -> Member:
    roster = net.roster
    if application.id == net.realm.public_id:
        raise Refusal("That is the coordinator's own id. A copy of a realm cannot join it.")
    if not (known := roster.member(application.id)):
        if len(roster.members) >= MOST_MEMBERS:
            raise Refusal(f"A net has room for {MOST_MEMBERS} realms, counting those that have gone.")
    elif known.status is Status.STRUCK:
        raise Refusal(_FOR_GOOD)
    elif not invitation.realm_id and application.key != key_of(net.papers, known.id):
        raise Refusal("The net knows that realm by another key. It needs an invitation made for it by name.")
    address = application.address and clean_address(application.address)
    return Member(application.id, application.name, application.key, address, since=roster.version + 1)


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
