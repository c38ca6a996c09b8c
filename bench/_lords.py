"""A clerk's work for the federation benchmark and drill: lords with a castle on each realm."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import transaction

from kingdoms.actions.characters import create_character
from kingdoms.actions.data import DATA
from kingdoms.actions.moves import Actor, Order
from kingdoms.actions.realms import recons, seats
from kingdoms.actions.realms.orders import dispatch
from kingdoms.models import Character, Recon
from kingdoms.rules import gold
from kingdoms.rules.content import Sex
from kingdoms.rules.estate import Goods, Troop
from kingdoms.rules.realms import castles, goods
from kingdoms.rules.turn import Rule, Turn
from portal.api import Realm, User, neighbours, new_request_id, now
from portal.core.database import prepare_database
from portal.doors.registry import open_realm
from portal.federation.models import Peer, Sent
from portal.sysop.actions import configure_realm

MASTER_LEVEL = 25
PASSWORD_HASH = PBKDF2PasswordHasher().encode("never used", "salt" * 6, iterations=1)
FORTUNE = Goods(
    gold=10**11,
    food=10**8,
    barracks=800,
    troop=Troop(20_000, {"boar-spear": 20_000, "quilted-jack": 15_000}),
)


def open_up(name: str) -> str:
    """Nothing is to happen by itself: there are no computer lords, and dawn is half a day off."""
    prepare_database()
    realm = Realm.current()
    DATA.store_settings(realm, {"computer_lords": 0, "most_barracks": 1000, "peace_days": 1})
    configure_realm({"name": name, "dawn_hour": (now().hour + 12) % 24, "door_settings": realm.door_settings})
    return open_realm().public_id


def knows_neighbours(count: int) -> bool:
    recons.ask_new_neighbours(Realm.current())
    return Recon.objects.exclude(arrived_at=None).count() == count


def is_quiet() -> tuple[bool, int]:
    """Whether all that it sent has been acknowledged, and how much that is."""
    is_trading = all(peer.link.trading for peer in Peer.objects.current())
    sent = Sent.objects.count()
    return is_trading and not Sent.objects.filter(acknowledged=False).exists(), sent


def agent_name(master: str) -> str:
    return f"{master} Jr"


@transaction.atomic
def enrol(handles: Sequence[str], fortune: Goods = FORTUNE) -> None:
    realm = Realm.current()
    for handle in (f"{realm.name} {each}" for each in handles):
        create_character(realm, User.objects.create_user(handle), handle, Sex.LORD, new_request_id())
        with seated(handle) as turn:
            goods.give(turn, Goods(experience=turn.content.ladder[MASTER_LEVEL].experience - 1000), "drill")
            goods.give(turn, fortune, "drill")
            gold.shift(turn, gold.vault(turn.lord), gold.hand(turn.lord), fortune.gold // 2, "withdrawal")
        for neighbour in neighbours():
            order(handle, castles.build, neighbour.id, agent_name(handle), Sex.LORD, PASSWORD_HASH)


@transaction.atomic
def endow_agents(fortune: Goods) -> None:
    cancel_outings()
    for handle in Character.objects.exclude(house="").values_list("handle", flat=True):
        with seated(handle) as turn:
            goods.give(turn, fortune, "drill")


def cancel_outings() -> None:
    """An Agent's own fights would make gold and experience that nobody ordered."""
    for handle in Character.objects.exclude(due_at=None).values_list("handle", flat=True):
        with seated(handle) as turn:
            turn.lord.today.outing_at = 0


def order(handle: str, rule: Rule[...], *arguments: Any) -> None:
    """By the function that a screen calls."""
    realm = Realm.current()
    dispatch(Order(realm, Actor("id", seats.named(realm, handle).pk), new_request_id()), rule, *arguments)


@contextmanager
def seated(handle: str) -> Iterator[Turn]:
    with transaction.atomic(), seats.seated(realm := Realm.current(), seats.named(realm, handle)) as turn:
        yield turn
