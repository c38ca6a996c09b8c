"""How a character comes to be, and what becomes of it when its player goes."""

from collections.abc import Callable

import msgspec
from django.db.models import Max

from kingdoms.actions.data import DATA
from kingdoms.actions.table import Table
from kingdoms.models import Character, CharacterQuerySet, Missive
from kingdoms.rules import lifetime
from kingdoms.rules.content import Sex
from kingdoms.rules.lord import Lord, Standing
from kingdoms.rules.turn import Turn
from portal.api import Realm, User, claim_handle, new_public_id, once
from portal.kit.handles import spelling_of
from portal.kit.refusal import Refusal


def create_character(realm: Realm, user: User, typed_handle: str, sex: Sex, request_id: str) -> None:
    def act() -> None:
        User.objects.select_for_update().get(pk=user.pk)  # so that two tabs cannot both pass the next line
        if user.guest_of or Character.objects.of(realm).filter(user=user).exists():
            raise Refusal("You already have a character in this realm.")
        handle, _ = claim_handle(typed_handle, user)
        lord = lifetime.newcomer(new_public_id(), handle, sex, DATA.settings(realm), realm.day)
        lord.missives_read = last_missive()
        enrol(realm, lord, lifetime.arrive, user)

    once(f"kingdoms/user_id/{user.pk}/create", request_id, type(None), act)


def last_missive() -> int:
    last: int = Missive.objects.aggregate(last=Max("id", default=0))["last"]
    return last


def enrol(realm: Realm, lord: Lord, endow: Callable[[Turn], None], user: User | None = None) -> None:
    """Stores a penniless lord, then lets `endow` give it its gold through the ledger."""
    spelling = spelling_of(lord.handle)
    row = Character.objects.create(
        user=user, season=realm.season, spelling=spelling, **msgspec.to_builtins(lord)
    )
    table = Table(realm, [row])
    endow(table.turn(row.public_id))
    table.save()


def forget(user: User) -> None:
    """The characters of a deleted account retire for good, and their Agents go. The ledger keeps them."""
    theirs = Character.objects.filter(user=user)
    living = theirs.of(realm := Realm.current()).select_for_update().first()
    if living and not living.master:
        table = Table(realm, [living])
        lifetime.leave_for_good(table.turn(living.public_id))
        table.save()
    withdraw(theirs)
    for character in theirs:
        for private in (character.reports, character.missives, character.book_entries):
            private.all().delete()


def withdraw(characters: CharacterQuerySet) -> None:
    """Retires characters at once, wherever they are."""
    characters.update(standing=Standing.RETIRED, fight=None, foe="", room=0, stay=None, offer=None)
