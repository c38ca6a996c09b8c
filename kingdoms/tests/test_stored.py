"""Rows as a release stored them must still play. Never make stored/realm-1.json again to suit a change."""

from pathlib import Path

import pytest
from django.core.management import call_command

from kingdoms.actions.audit import faults
from kingdoms.actions.moves import Actor, Order, perform
from kingdoms.models import Character
from kingdoms.rules import fights, trade
from portal.api import Realm, new_request_id

pytestmark = pytest.mark.django_db


def play(name, rule, *arguments, rival=""):
    character = Character.objects.named(name).get()
    order = Order(Realm.current(), Actor("id", character.pk), new_request_id(), rival)
    return perform(order, rule, *arguments).character.as_lord()


def test_a_stored_offer_and_a_stored_raid_go_on_from_where_they_were():
    call_command("loaddata", Path(__file__).parent / "stored" / "realm-1.json", verbosity=0)

    bob = play("BOB", trade.accept, 1, rival=Character.objects.named("ann").get().public_id)
    assert (bob.gear, bob.gold) == ({"weapon": "eel-knife"}, 1000 - 2 - 60)
    cat = play("cat", fights.attack)
    assert (cat.fight.room, cat.fight.round) == (2, 1)
    assert list(faults()) == []
