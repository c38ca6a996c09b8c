"""Players with stored characters, for the tests of actions and screens."""

from django.db import transaction
from django.test import Client
from django.urls import reverse

from kingdoms.actions.characters import create_character
from kingdoms.actions.moves import Actor, Order, perform
from kingdoms.actions.nightly import STEPS
from kingdoms.models import Character, LedgerEntry
from kingdoms.rules.content import Sex
from portal.api import Realm, User, new_request_id

GIANT = {"strength": 5000, "agility": 5000, "hit_points": 5000, "max_hit_points": 5000}


class Visitor:
    def __init__(self, handle, **columns):
        self.user = User.objects.create_user(handle)
        create_character(Realm.current(), self.user, handle, Sex.LADY, new_request_id())
        self.pk, self.public_id = Character.objects.values_list("pk", "public_id").get(user=self.user)
        self.client = Client()
        self.client.force_login(self.user)
        self.becomes(**columns)

    @property
    def row(self):
        return Character.objects.get(pk=self.pk)

    @property
    def lord(self):
        return self.row.as_lord()

    def becomes(self, **columns):
        """Sets columns outright, keeping the ledger true."""
        for column, pocket in (("gold", "hand"), ("vault", "vault")):
            if change := columns.get(column, getattr(self.row, column)) - getattr(self.row, column):
                side = "payee" if change > 0 else "payer"
                entry = {f"{side}_id": self.pk, f"{side}_pocket": pocket}
                LedgerEntry.objects.create(amount=abs(change), reason="test", day=1, **entry)
        Character.objects.filter(pk=self.pk).update(**columns)

    def play(self, rule, *arguments, rival=None, request_id=None):
        actor, rival_id = Actor("user_id", self.user.pk), rival.public_id if rival else ""
        return perform(
            Order(Realm.current(), actor, request_id or new_request_id(), rival_id), rule, *arguments
        )

    def look(self, screen, *arguments, **query):
        return self.client.get(reverse(f"kingdoms:{screen}", args=arguments), query, follow=True)

    def send(self, screen, *arguments, **fields):
        return self.client.post(reverse(f"kingdoms:{screen}", args=arguments), fields, follow=True)


def pass_days(days=1):
    for _ in range(days):
        realm = Realm.current()
        realm.day += 1
        realm.save()
        for step in STEPS.values():
            cursor = 0
            while cursor is not None:
                with transaction.atomic():
                    cursor = step(realm, realm.day, cursor)


def set_rules(**settings):
    Realm.objects.filter(pk=Realm.current().pk).update(door_settings={"kingdoms": settings})
    return Realm.current()
