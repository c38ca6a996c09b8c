"""A realm's own place in a net: founding, joining, moving, changing its key and leaving."""

import secrets
from hashlib import blake2b

from django.db import transaction

from portal.core.models import Realm, new_public_id
from portal.federation import petitions, recovery
from portal.federation.addresses import Policy, clean_address, fetch
from portal.federation.adoption import adopt, change_standing, locked_net
from portal.federation.books import PeerBooks
from portal.federation.calls import CALL_PATH
from portal.federation.coordination import amend, check_delay, signing_obstacle
from portal.federation.invitations import JOIN_PATH
from portal.federation.models import Invitation, Net, Peer, Relayed
from portal.federation.protocol import joining, keys
from portal.federation.protocol.link import Standing
from portal.federation.protocol.papers import sign_roster, vouched_for, with_rotation
from portal.federation.protocol.wire import Member, Papers, Roster, decode_versioned, encode
from portal.federation.shared_settings import shared_settings
from portal.kit.refusal import Refusal, refuse
from portal.kit.text import clean_line_within, require_words


def found(name: str, address: str, policy: Policy, delay: int = 0, checked: bool = True) -> Net:
    name = require_words(clean_line_within(name, 40, "A net's name"))
    refuse(freedom_obstacle())
    if not (address := _own_address(address, policy, checked)):
        raise Refusal("The founder of a net is its hub, and needs an address that the others can call.")
    with transaction.atomic():
        realm = Realm.locked()
        roster = Roster(
            net=new_public_id(),
            name=name,
            version=1,
            signer=realm.public_id,
            coordinator=realm.public_id,
            delay=check_delay(delay),
            members=[Member(realm.public_id, realm.name, realm.public_key, address, since=1)],
            settings=shared_settings(realm),
        )
        return _enter(realm, Papers([sign_roster(bytes(realm.private_key), roster)]), address, policy)


def join(typed_code: str, address: str, policy: Policy, checked: bool = True) -> Net:
    """With no address, the realm polls the hub."""
    code, realm, before = joining.read_code(typed_code), Realm.current(), Net.current()
    is_rekeying = bool(before and code.realm == realm.public_id and before.roster.net == code.net)
    refuse(None if is_rekeying else freedom_obstacle())
    if Peer.objects.filter(net_id=code.net, abandoned=True).exists():
        raise Refusal("This realm left that net by force, and cannot go back to it.")
    address = _own_address(address, policy, checked)
    realm_id, private = code.realm or realm.public_id, _key_to_join_with(realm, code)
    application = joining.Application(
        secret=code.secret, id=realm_id, name=realm.name, key=keys.public_key(private), address=address
    )
    answer = fetch(code.address, JOIN_PATH, policy, encode(joining.knock(private, code, application)))
    welcome = decode_versioned(answer, joining.Welcome, "a coordinator's welcome")
    papers = vouched_for(welcome.papers, code.net, code.key)
    with transaction.atomic():
        realm = Realm.locked()
        realm.public_id = realm_id
        realm.save(update_fields=["public_id"])
        realm.change_key(private)
        net = _enter(realm, papers, address, policy, is_rekeying)
        if welcome.returning:
            recovery.begin_epoch(net)
        return net


def move_to(address: str, checked: bool = True) -> None:
    """A new address, or none. The others use it once the coordinator has put it in the roster."""
    net = Net.required()
    if not (address := _own_address(address, Policy.of(net), checked)) and net.is_coordinator:
        raise Refusal("The coordinator needs an address. Hand over first.")
    Net.objects.update(address=address)
    petitions.keep_roster_true()


@transaction.atomic
def rotate_key() -> None:
    net, private = locked_net(), secrets.token_bytes(32)
    refuse(signing_obstacle(net) if net.is_coordinator else None)
    realm = net.realm
    papers = with_rotation(net.papers, realm.public_id, bytes(realm.private_key), private)
    realm.change_key(private)
    adopt(net, papers)
    if net.is_coordinator:
        Invitation.objects.all().delete()  # they name the old key
        amend(net)


@transaction.atomic
def leave() -> None:
    """Asks the coordinator. What is on the road still arrives, or comes back."""
    net = locked_net()
    if not net.is_member:
        raise Refusal("This realm has left its net already.")
    if net.is_coordinator and any(peer.is_open for peer in Peer.objects.current()):
        raise Refusal("The coordinator cannot leave while others remain. Hand over first.")
    Net.objects.update(leaving=True)
    petitions.keep_roster_true()


@transaction.atomic
def abandon() -> None:
    """Leaves without anyone's word, as if every other realm had been struck off. For a net that is dead."""
    net = locked_net()
    for peer in Peer.objects.current():
        change_standing(PeerBooks(net, peer), Standing.SEVERED)
    Peer.objects.current().update(is_current=False, abandoned=True)
    net.delete()


def freedom_obstacle() -> str | None:
    """What keeps this realm from founding or joining a net."""
    if not (net := Net.current()):
        return None
    if net.is_member:
        return "This realm is in a net already. It must leave that one first."
    unsettled = [
        peer.plain_name
        for peer in Peer.objects.current()
        if peer.link.standing is Standing.CLOSED and not (peer.link.done and PeerBooks(net, peer).is_clear())
    ]
    return f"This realm is still settling up with {', '.join(unsettled)}." if unsettled else None


def _own_address(typed: str, policy: Policy, checked: bool) -> str:
    if not typed.strip():
        return ""
    address = clean_address(typed)
    if checked:
        try:
            greeting = decode_versioned(fetch(address, CALL_PATH, policy), joining.Greeting, "a realm")
        except Refusal as refusal:
            raise Refusal(f"This realm cannot reach itself at that address. {refusal.sentence}") from None
        if greeting.realm != Realm.current().public_id:
            raise Refusal(f"Another realm than this one answers at {address}.")
    return address


def _key_to_join_with(realm: Realm, code: joining.Code) -> bytes:
    """A realm that is invited again takes a new key, and the same one if it has to ask twice."""
    if not code.realm:
        return bytes(realm.private_key)
    return blake2b(code.secret.encode(), key=bytes(realm.private_key), digest_size=32).digest()


def _enter(realm: Realm, papers: Papers, address: str, policy: Policy, is_rekeying: bool = False) -> Net:
    refuse(None if is_rekeying else freedom_obstacle())
    net = Net.current() or Net()
    net.realm, net.address, net.leaving, net.petitioned = realm, address, False, ""
    net.allow_http, net.allow_private = policy
    if not is_rekeying:
        net.stored_papers, net.restored = encode(papers), False
    net.save()
    for spent in (Invitation, Relayed):
        spent.objects.all().delete()
    Peer.objects.update(is_current=False)
    Peer.objects.filter(net_id=net.roster.net).update(is_current=True)
    adopt(net, papers)
    return net
