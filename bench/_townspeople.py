"""Fills a realm with players and their lords, by the thousand. It runs inside that realm's `shell`."""

import random
from collections.abc import Iterator, Sequence
from copy import deepcopy
from datetime import timedelta

import msgspec
from django.db import transaction
from django.db.models import OuterRef, Subquery

from kingdoms.actions.characters import create_character
from kingdoms.actions.data import DATA
from kingdoms.bots.sandbox import Sandbox
from kingdoms.bots.view import Style
from kingdoms.models import Character, LedgerEntry
from kingdoms.rules.content import Sex
from kingdoms.rules.estate import Estate, Troop
from kingdoms.rules.lord import Lord, Standing, Stay
from kingdoms.rules.realms import troops
from kingdoms.rules.rooms import BEDS, ROOMS
from kingdoms.rules.score import score
from portal.accounts.models import HandleClaim
from portal.api import Realm, User, new_public_id, now
from portal.backup.models import Rota
from portal.doors.registry import open_realm
from portal.kit.dice import Dice
from portal.kit.handles import handle_keys, spelling_of

CAREER_DAYS = 60
# Percent of the lords, each drawn apart from the others
IN_DEBT, WITH_AN_ARMY, BURIED_BEFORE, IN_A_FIGHT, IDLE, ABOUT_TO_RETIRE = 15, 40, 10, 2, 30, 3


def open_on(day: int) -> None:
    """The next dawn is half a day off, and the last one's backup has been made."""
    open_realm()
    last_dawn = now().replace(minute=0, second=0, microsecond=0) - timedelta(hours=12)
    Realm.objects.update(day=day, dawn_hour=last_dawn.hour, day_began_at=last_dawn)
    Rota.objects.create(day=day)


@transaction.atomic
def settle(count: int, standing: Standing = Standing.ACTIVE, sleepers: int = len(ROOMS) * BEDS) -> None:
    """Each lord is some day of one bot's career, with circumstances of its own."""
    realm, chance = Realm.current(), random.Random(count)
    evenings, fights = _career(realm)
    lords = []
    for user in (users := _sign_up(count)):
        lord = deepcopy(chance.choice(fights if chance.randrange(100) < IN_A_FIGHT else evenings))
        lord.public_id, lord.handle, lord.standing = new_public_id(), user.handle, standing
        lords.append(_with_circumstances(lord, realm, chance))
    at_leisure = (lord for lord in lords if not lord.fighting)
    for bed, lord in zip(range(sleepers), at_leisure, strict=False):
        lord.room, lord.stay = ROOMS[bed // BEDS], Stay("turnip", realm.day - bed % 2, asleep=True)
    rows = Character.objects.bulk_create(_row(*each, realm) for each in zip(lords, users, strict=True))
    LedgerEntry.objects.bulk_create(entry for row in rows for entry in _opening_entries(row))


def _sign_up(count: int) -> list[User]:
    first = User.objects.count()
    handles = [f"Yeoman {number:05}" for number in range(first, first + count)]
    claims = HandleClaim.objects.bulk_create(
        HandleClaim(handle=handle, **handle_keys(handle)._asdict()) for handle in handles
    )
    users = User.objects.bulk_create(
        User(username=claim.handle, handle=claim.handle, claim=claim, password="!") for claim in claims
    )
    owner = User.objects.filter(claim=OuterRef("pk")).values("pk")
    HandleClaim.objects.filter(pk__gte=claims[0].pk).update(owner=Subquery(owner))
    return users


def _career(realm: Realm) -> tuple[list[Lord], list[Lord]]:
    """The bot as each day left it, and as it was in that day's first fight."""
    world = Sandbox(DATA.settings(realm), DATA.content, Dice(bytes(32), "career"))
    lord, evenings, fights = world.admit("Pattern", Sex.LADY, "pattern"), [], {}
    for day in range(CAREER_DAYS):
        for _ in world.moves(lord, Style(hunts_every=0)):
            if lord.fighting and day not in fights:
                fights[day] = deepcopy(lord)
        evenings.append(deepcopy(lord))
        world.night()
    return evenings, list(fights.values())


def _with_circumstances(lord: Lord, realm: Realm, chance: random.Random) -> Lord:
    def is_one_of(percent: int) -> bool:
        return chance.randrange(100) < percent

    patience = DATA.settings(realm).retirement_days
    away = patience if is_one_of(ABOUT_TO_RETIRE) else chance.randrange(patience) * is_one_of(IDLE)
    lord.played_on = lord.born_on = max(1, realm.day - away)
    lord.room, lord.stay = 0, None
    lord.life += is_one_of(BURIED_BEFORE)
    lord.vault = chance.randint(1, 2000 * lord.level)
    if is_one_of(IN_DEBT):
        lord.vault //= -20
    if is_one_of(WITH_AN_ARMY):
        lord.estate = _estate(chance.randint(10, 50 * lord.level), chance)
    return lord


def _estate(soldiers: int, chance: random.Random) -> Estate:
    """Some cannot feed their soldiers."""
    troop = Troop(soldiers, {"boar-spear": soldiers, "quilted-jack": soldiers // 2})
    land, food = chance.randint(0, soldiers // 25), chance.randint(0, 40 * soldiers)
    return Estate(barracks=-(-soldiers // troops.BEDS), troop=troop, land=land, food=food)


def _row(lord: Lord, user: User, realm: Realm) -> Character:
    derived = {"spelling": spelling_of(lord.handle), "score": score(lord, DATA.content)}
    return Character(user=user, season=realm.season, **derived, **msgspec.to_builtins(lord))


def _opening_entries(row: Character) -> Iterator[LedgerEntry]:
    for pocket, balance in (("hand", row.gold), ("vault", row.vault)):
        if side := balance and ("payee" if balance > 0 else "payer"):
            purse = {side: row, f"{side}_pocket": pocket}
            yield LedgerEntry(amount=abs(balance), reason="birthright", day=1, **purse)


def give_lords_to(handles: Sequence[str]) -> None:
    for handle in handles:
        create_character(Realm.current(), User.objects.get(username=handle), handle, Sex.LORD, "bench")
