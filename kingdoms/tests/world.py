"""Players with stored characters, for the tests of actions and screens."""

from django.db import transaction
from django.test import Client
from django.urls import reverse

from kingdoms.actions.characters import create_character
from kingdoms.actions.moves import Actor, Order, perform
from kingdoms.actions.nightly import STEPS
from kingdoms.models import Character, LedgerEntry
from kingdoms.rules import rooms
from kingdoms.rules.content import Sex
from portal.api import Realm, Speech, User, new_request_id
from portal.kit import caret
from portal.live import messages, presence, topics

GIANT = {"strength": 5000, "agility": 5000, "hit_points": 5000, "max_hit_points": 5000}


class Visitor:
    def __init__(self, handle, account="", **columns):
        self.user = User.objects.create_user(account or handle)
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

    def play(self, rule, *arguments, rival=None, room=0, request_id=None):
        actor, rival_id = Actor("user_id", self.user.pk), rival.public_id if rival else ""
        return perform(
            Order(Realm.current(), actor, request_id or new_request_id(), rival_id, room), rule, *arguments
        )

    def goes_upstairs(self, room=7, password="turnip"):
        self.play(rooms.pay_for_room)
        is_taken = Character.objects.filter(room=room).exists()
        self.play(rooms.knock if is_taken else rooms.take_room, room, password, room=room)

    def opens_a_tab(self, door="kingdoms", place="Kingdoms"):
        presence.arrive(self.user, new_request_id(), presence.Place(door, place))

    def says(self, channel, text, to=""):
        return topics.say(Speech(self.user, channel, text, to), new_request_id())

    def hears(self, channel):
        """The lines and events that a socket would be sent, or None if it would be turned away."""
        after = topics.hears_after(self.user, channel)
        return (
            None
            if after is None
            else [caret.plain(each.text) for each in messages.latest(self.user, channel, after, 99)]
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
