"""The lords that keep an empty board alive."""

import logging

from kingdoms.actions.characters import enrol, withdraw
from kingdoms.actions.data import DATA
from kingdoms.actions.moves import Actor, Order, perform
from kingdoms.bots.player import next_move
from kingdoms.bots.sandbox import MOST_MOVES_A_DAY, raise_computer_lord
from kingdoms.bots.view import RIVAL_LEVELS, Style, View
from kingdoms.models import Character
from kingdoms.rules import gold
from kingdoms.rules.lord import Standing
from kingdoms.rules.rivalry import Rival, size_up
from kingdoms.rules.turn import Turn
from portal.api import Realm, claim_handle, new_public_id, new_request_id
from portal.kit.refusal import Refusal

log = logging.getLogger(__name__)

RIVALS_CONSIDERED = 30


def muster(realm: Realm) -> None:
    """Brings the computer lords to the sysop's number. Those not wanted retire, and can be called back."""
    existing = Character.objects.of(realm).exclude(computer="")
    known = set(existing.values_list("computer", flat=True))
    wanted: list[str] = []
    for key in DATA.content.lords:
        if len(wanted) < DATA.settings(realm).computer_lords and (key in known or _create(realm, key)):
            wanted.append(key)
    existing.filter(computer__in=wanted, standing=Standing.RETIRED).update(standing=Standing.ACTIVE)
    withdraw(existing.active(realm).exclude(computer__in=wanted))


def play(realm: Realm, day: int, cursor: int) -> int | None:
    """A nightly step of one move. The cursor holds whose turn it is and how many moves they have made."""
    first_id, made = divmod(cursor, MOST_MOVES_A_DAY)
    row = Character.objects.active(realm).exclude(computer="").filter(id__gte=first_id).order_by("id").first()
    if not row:
        return None
    made = made + 1 if _move(realm, day, row) else MOST_MOVES_A_DAY
    return row.pk * MOST_MOVES_A_DAY + made


def _create(realm: Realm, key: str) -> bool:
    earlier = Character.objects.filter(computer=key).values_list("handle", flat=True).first()
    try:
        handle = earlier or claim_handle(DATA.content.lords[key].handle)[0]  # it keeps its name each season
    except Refusal:
        return False  # a player has the name, so the next lord in the file serves
    dice = realm.dice(f"kingdoms/upbringing/{realm.season}/{key}")
    lord = raise_computer_lord(key, DATA.settings(realm), DATA.content, dice, realm.day)
    in_hand, in_vault = lord.gold, lord.vault
    lord.public_id, lord.handle, lord.gold, lord.vault = new_public_id(), handle, 0, 0

    def endow(turn: Turn) -> None:
        gold.earn(turn, in_hand, "birthright")
        gold.shift(turn, None, gold.vault(turn.lord), in_vault, "birthright")

    enrol(realm, lord, endow)
    return True


def _move(realm: Realm, day: int, row: Character) -> bool:
    """Makes the lord's next move, if it has one."""
    profile = DATA.content.lords.get(row.computer)
    view = View(
        row.as_lord(),
        day,
        DATA.settings(realm),
        DATA.content.public,
        lambda: _rivals(realm, row),
        lambda: Character.objects.rooms_taken(realm),
        password=new_request_id(),
    )
    if not profile or not (move := next_move(view, Style.of(profile))):
        return False
    try:
        perform(
            Order(realm, Actor("id", row.pk), new_request_id(), move.rival, move.room),
            move.rule,
            *move.arguments,
        )
    except Refusal as refusal:  # a player got in between its look and its move
        log.info("%s stops for the day: %s", row.computer, refusal)
        return False
    return True


def _rivals(realm: Realm, row: Character) -> list[Rival]:
    near = Character.objects.active(realm).filter(
        level__range=(row.level - RIVAL_LEVELS, row.level + RIVAL_LEVELS)
    )
    settings = DATA.settings(realm)
    return [
        size_up(other.as_lord(), settings, DATA.content)
        for other in near.order_by("-score")[:RIVALS_CONSIDERED]
    ]
