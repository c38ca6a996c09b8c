"""Five callers try every route of the real routing tables, on a realm where Olive has things of her own."""

import json
from collections import defaultdict
from copy import deepcopy
from typing import NamedTuple

import pytest
from django.db import transaction
from django.test import Client
from django.urls import resolve

from kingdoms.actions.couriers import send_missive
from kingdoms.actions.moves import Actor, Order
from kingdoms.actions.post import room_channel
from kingdoms.models import Missive
from kingdoms.tests.world import Visitor
from portal import asgi
from portal.accounts.models import User
from portal.core.models import Realm
from portal.federation.endpoint import PATHS
from portal.live import topics
from portal.live.consumer import LiveSocket
from portal.live.models import Message
from portal.live.notes import inbox
from portal.matches.actions import tables
from portal.matches.game import all_games
from portal.matches.models import Match, Save, Seat
from portal.tests.live.wire import Closed
from portal.tests.sysop import routes
from portal.tests.visits import browser_of

SECRET = "xyzzy"
NO_SEAT = ("You are only watching this game.", "Follow a match first.")
ROLES = {
    "visitor": None,
    "player": {},
    "agent": {"guest_of": "kingdoms"},
    "moderator": {"is_moderator": True},
    "sysop": {"is_sysop": True},
}
each_role = pytest.mark.parametrize("role", ROLES)


class World(NamedTuple):
    client: Client
    olive: Visitor
    matches: dict[str, Match]


@pytest.fixture
def world(db, role):
    """Olive has a note, a missive, a private room and an invited table in each game."""
    olive, friend = Visitor("Olive", level=3, gold=5000), Visitor("Friend", level=3)
    caller = Visitor("Caller", level=3)
    User.objects.filter(pk=caller.user.pk).update(**ROLES[role] or {})
    friend.says("wall", "Good morning")
    friend.says(inbox(friend.user.pk), SECRET, to="Olive")
    send_missive(Order(Realm.current(), Actor("id", friend.pk), "missive", olive.public_id), SECRET)
    olive.goes_upstairs(7, SECRET)
    olive.says(room_channel(7), SECRET)
    matches = {game.slug: invited_table(game, olive) for game in all_games()}
    return World(Client() if role == "visitor" else caller.client, olive, matches)


def invited_table(game, host):
    match = tables.create(game, host.user, tables.Wishes(company=tables.Company.INVITED))
    if Match.objects.filter(pk=match.pk, stage="open"):
        tables.fill_with_computers(match.public_id, host.user)
    host.says(match.channel, SECRET)
    return Match.objects.get(pk=match.pk)


def address_of(route, world):
    """With the ids of Olive's things, where the route takes any."""
    match = world.matches.get(route.name.partition(":")[0])
    arguments = {
        "public_id": match.public_id if match else Message.objects.get(channel="wall").public_id,
        "number": world.olive.user.pk,
        "object_id": world.olive.user.pk,
        "who": world.olive.public_id,
        "room": 7,
        "pile": "all",
        "after": 0,
        "span": 0,
        "slug": "kingdoms",
        "app_label": "portal_accounts",
    }
    return route.template % defaultdict(lambda: "1", arguments)


def answer_to(client, method, address):
    """It leaves no trace, so that one route's POST cannot close another."""
    cookies = deepcopy(client.cookies)
    with transaction.atomic():
        response = getattr(client, method)(address)
        transaction.set_rollback(True)
    client.cookies = cookies
    return response


def is_turned_away(response):
    return response.status_code in (403, 405) or response.get("Location", "").startswith("/accounts/login/")


def test_every_route_has_a_stated_rule():
    assert [route.name for route in routes.all_routes() if route.admits is None] == []
    assert [str(each.pattern) for each in asgi.sockets().routes] == list(routes.SOCKETS)
    assert set(topics._topics) == set(routes.TOPICS)
    assert set(PATHS) == routes.NET_PATHS


@each_role
def test_each_caller_reaches_only_what_they_should(world, role):
    faults = []
    for route in routes.all_routes():
        address = address_of(route, world)
        assert resolve(address).func is route.view, address
        answers = [answer_to(world.client, method, address) for method in ("get", "post")]
        is_let_in = not all(map(is_turned_away, answers))
        if is_let_in != (role in route.admits) and not (role in route.admits and route.may_refuse):
            faults.append((address, [each.status_code for each in answers]))
        if any(not each.streaming and SECRET.encode() in each.content for each in answers):
            faults.append((address, "shows Olive's secret"))
    assert faults == []


@pytest.mark.parametrize("role", ["player"])
def test_the_secret_is_there_for_its_owner(world):
    client = world.olive.client
    for address in ("/notes/", "/kingdoms/tavern/room/", *(each.address for each in world.matches.values())):
        assert SECRET in client.get(address).text, address
    world.olive.becomes(room=0, stay=None)
    assert SECRET in client.get("/kingdoms/couriers/all/0/").text


@each_role
def test_nobody_acts_on_anothers_match_mail_or_room(world):
    def facts():
        return list(Match.objects.values()), list(Seat.objects.values()), list(Missive.objects.values())

    before, client = facts(), world.client
    for match in world.matches.values():
        for deed in ("join", "leave", "fill", "resign", "hand-over", "take-back", "rematch", "save"):
            client.post(f"{match.address}menu/", {"do": deed, "slot": 1})
        assert "attachment" not in client.get(f"{match.address}export/").get("Content-Disposition", "")
    for deed in ("mark", "reply", "report"):
        fields = {"do": deed, "missive": Missive.objects.get().pk, "text": "Hello"}
        assert SECRET not in client.post("/kingdoms/couriers/all/0/", fields, follow=True).text
    client.post("/say/", {"channel": room_channel(7), "text": "Let me in"})
    assert (facts(), Save.objects.count(), Message.objects.filter(text="Let me in").count()) == (before, 0, 0)


@pytest.mark.parametrize("role", ["player", "moderator", "sysop"])
def test_a_past_turn_of_anothers_game_is_a_spectators(world):
    address = f"{world.matches['lurkers'].address}turn/1/"
    spectators = browser_of(User.objects.create_user("Stranger")).get(address).json()
    assert world.client.get(address).json() == spectators != world.olive.client.get(address).json()


def test_only_the_live_socket_answers():
    consumers = {str(each.pattern): each.callback.consumer_class for each in asgi.sockets().routes}
    assert {path: each.__name__ for path, each in consumers.items()} == {
        path: LiveSocket.__name__ if roles else "WebsocketDenier" for path, roles in routes.SOCKETS.items()
    }


@each_role
def test_each_callers_socket_hears_and_does_only_what_it_should(open_tab, world, role):
    tab = open_tab(world.client)
    if role not in routes.SOCKETS["live/"]:
        with pytest.raises(Closed, match="4401"):
            tab.next()
        return
    which = {"you": world.olive.user.pk, "kingdoms-room": 7, "table": world.matches["spiders"].public_id}
    channels = {
        f"{name}.{which[name]}" if name in which else name: who for name, who in routes.TOPICS.items()
    }
    revoked = [each["channel"] for each in tab.watch(dict.fromkeys(channels, 0)) if each["type"] == "revoked"]
    assert revoked == [name for name, who in channels.items() if role not in who]
    assert {tab.say(name, "Hello")["type"] for name in revoked} == {"refused"}
    for match in world.matches.values():
        tab.send(type="follow", match=match.public_id)
        for kind, fields in (("play", {"action": {}}), ("undo", {}), ("hint", {}), ("ready", {"draft": 0})):
            tab.send(type=kind, id=kind, revision=match.revision, **fields)
            assert tab.next("played", "declined", "hint").get("sentence") in NO_SEAT
    assert SECRET not in json.dumps(tab.frames)
