"""Tries, and the packets that tell of them."""

import base64
import json
import zlib
from datetime import date

import msgspec

from portal.accounts.models import User
from portal.challenge import playing, rivals, sending, tasks
from portal.challenge.models import Result
from portal.matches.actions import seats
from portal.tests.federation.cast import arrived_at, later_forgotten, queue_at, talk
from portal.tests.matches.tables import Table

TODAY = date(2030, 6, 1)


def table_of(game, user):
    return Table(playing.begin(game, user).match)


def give_up(game, user):
    table = table_of(game, user)
    seats.resign(table.id, user)
    return table


def report_of(user, game):
    return json.loads(msgspec.json.encode(sending.report_of(Result.objects.get(user=user, door=game.slug))))


def played_abroad(game, handle="Tamsin", play=rivals.play_out):
    """The report of a try on today's seed, of which this realm has no other trace."""
    with later_forgotten():
        play(game, user := User.objects.create_user(handle))
        return report_of(user, game)


def log_in(report):
    return json.loads(zlib.decompress(base64.b64decode(report["log"])))


def with_log(report, entries):
    return report | {"log": base64.b64encode(zlib.compress(json.dumps(entries).encode())).decode()}


def exchange(realm, *packets):
    """It sends these, and this realm does all that follows from them."""
    for name, body in packets:
        queue_at(realm, body, name)
    talk(realm)
    tasks.sweep()
    while Result.objects.filter(verdict="waiting").exclude(progress=b"").exists():
        tasks.sweep()
    talk(realm)


def judged(realm, report):
    exchange(realm, ("challenge.result", report))
    return Result.objects.latest("pk")


def sent_to(realm, name):
    return [body for kind, body in arrived_at(realm) if kind == name]


def board(game, day=TODAY):
    ranked = Result.objects.filter(day=day, door=game.slug, verdict="ranked").order_by("place", "pk")
    return [(each.place, each.name, each.score) for each in ranked]
