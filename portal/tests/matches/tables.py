"""A match as a test handles it: always read afresh, and played from an up-to-date tab."""

import json

import msgspec

from portal.doors.overrides import ContentFile
from portal.live.models import Kind, Message
from portal.live.notes import inbox
from portal.matches.actions import computer, host, orders, play, tables
from portal.matches.moments import moment
from portal.matches.sitting import Sitting

ADD, CLOSE = {"do": "add"}, {"do": "close"}


class Table:
    def __init__(self, match):
        self.id, self.address = match.public_id, match.address

    @classmethod
    def set_by(cls, game, user, **wishes):
        return cls(tables.create(game, user, tables.Wishes(**wishes)))

    def joined_by(self, user):
        tables.join(self.id, user)
        return self

    @property
    def match(self):
        return Sitting.read(self.id).match

    @property
    def state(self):
        return Sitting.read(self.id).state

    @property
    def seats(self):
        return {seat.slug: seat for seat in Sitting.read(self.id).seats}

    @property
    def talk(self):
        return list(
            Message.objects.filter(channel=f"table.{self.id}")
            .order_by("number")
            .values_list("text", flat=True)
        )

    def play(self, user, *actions, revision=None):
        for action in actions:
            play.submit(self.id, user, revision or self.match.revision, json.dumps(action).encode())

    def win(self, user):
        """A fist that no die can beat."""
        self.play(user, {"do": "add", "pebbles": 50}, CLOSE)

    def undo(self, user):
        play.undo(self.id, user, self.match.revision)

    def computer_plays(self):
        computer.play(self.id)

    def seen_by(self, user, after=0):
        return json.loads(msgspec.json.encode(moment(Sitting.read(self.id), user, after)))


class HostedTable(Table):
    @classmethod
    def for_two(cls, game, first, second, **wishes):
        """The computer has the other seats."""
        table = cls.set_by(game, first, company=tables.Company.ANYONE, **wishes).joined_by(second)
        tables.fill_with_computers(table.id, first)
        return table

    def amendment(self, user, *given):
        sent = [msgspec.Raw(json.dumps(each)) for each in given]
        return orders.add(self.id, user, self.seen_by(user)["draft"], sent)

    def order(self, user, *given):
        orders.save(self.amendment(user, *given))

    def retract(self, user):
        orders.save(orders.retract(self.id, user, self.seen_by(user)["draft"]))

    def ready(self, user, is_ready=True):
        orders.declare(self.id, user, self.seen_by(user)["draft"], is_ready)

    def finish_turn(self, *users):
        for user in users:
            self.ready(user)
        host.run(self.id)


def override(game, kind, text):
    ContentFile(game.data, kind).put(text.encode())


def bid(coins):
    return {"do": "bid", "coins": coins}


def notices_to(user):
    found = Message.objects.filter(channel=inbox(user.pk), kind=Kind.NOTICE).order_by("number")
    return list(found.values_list("text", flat=True))
