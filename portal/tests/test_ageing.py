"""What a page or a sweep asks of the database does not grow with the realm's past."""

from copy import copy
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from kingdoms.actions.nightly import BATCH, STEPS
from kingdoms.models import BookEntry, Character, Missive, NewsItem
from kingdoms.rules import vault
from kingdoms.tests.world import Visitor
from portal.core.models import Realm, new_public_id
from portal.core.queries import PAGES_AHEAD, page_of_history
from portal.federation.models import Received, Sent
from portal.live.models import Channel, Message
from portal.live.notes import inbox
from portal.matches import records, tasks
from portal.matches.actions import ending, seats, tables
from portal.matches.game import find_game
from portal.matches.models import Match, Seat
from portal.nightly.pruning import prune
from portal.sysop.models import Deed
from portal.sysop.net.report import peer_report
from portal.tests.sysop.neighbours import FarRealm, found_net
from testing.work import database_work

MANY = 250


@pytest.fixture
def ada(db):
    return Visitor("Ada", gold=1000)


def assert_unhurt_by(growth, *deeds):
    """The first growth fills every page, and the second must then cost less than an instruction a row."""
    works = []
    for _ in range(2):
        growth()
        for deed in deeds:
            deed()
        works.append([database_work(deed) for deed in deeds])
    assert [later - first for first, later in zip(*works, strict=True) if later - first >= MANY] == []


def copies(row, **columns):
    """Each column is a function that gives the next copy's value."""
    made = [copy(row) for _ in range(MANY)]
    for each in made:
        vars(each).update({name: value() for name, value in columns.items()}, id=None)
    return type(row).objects.bulk_create(made)


def opens(visitor, *addresses):
    def get(address):
        assert visitor.client.get(address).status_code == 200

    return [lambda address=address: get(address) for address in addresses]


def resigned(visitor, **wishes):
    match = tables.create(find_game("dungeon"), visitor.user, tables.Wishes(**wishes))
    seats.resign(match.public_id, visitor.user)
    return Match.objects.get(pk=match.pk)


def test_finished_matches_slow_neither_the_lobby_the_hall_the_profile_nor_the_sweep(ada):
    match = resigned(ada)

    def play_more():
        matches = iter(copies(match, public_id=new_public_id))
        copies(match.seats.get(), match_id=lambda: next(matches).pk)

    pages = opens(ada, "/", "/dungeon/", "/spiders/", ada.user.profile_address)
    assert_unhurt_by(play_more, *pages, tasks.sweep)


def test_old_words_slow_neither_their_pages_nor_pruning(ada):
    channel, _ = Channel.objects.get_or_create(name=inbox(ada.user.pk))
    numbers, table = iter(range(1, 10**6)), resigned(ada).address

    def write_more():
        for recipient in (ada.pk, None):
            copies(Missive(season=1, name="Bo", recipient_id=recipient, text="Hail", day=1))
        copies(NewsItem(reader_id=ada.pk, day=1, text="Robbed"))
        copies(BookEntry(writer_id=ada.pk, day=1, text="Lovely"))
        copies(Message(channel=channel, kind="note"), number=numbers.__next__, public_id=new_public_id)
        Channel.objects.update(read_number=10**6)
        ada.becomes(missives_read=10**6, reports_read=10**6)

    pages = ("couriers/", "couriers/all/0/", "couriers/marked/0/", "news/personal/", "tavern/book/")
    assert_unhurt_by(write_more, *opens(ada, table, *(f"/kingdoms/{each}" for each in pages)), prune)


def test_other_lords_slow_neither_a_move_nor_a_batch_of_the_night(ada):
    def settle_more():
        copies(ada.row, user_id=lambda: None, public_id=new_public_id, spelling=new_public_id)

    assert MANY > BATCH
    assert_unhurt_by(
        settle_more,
        lambda: ada.play(vault.deposit, 1),
        lambda: ada.play(vault.deposit, 1, room=3),
        lambda: Character.objects.rooms_taken(Realm.current()),
        lambda: STEPS["players wake"](Realm.current(), 2, 0),
    )


def test_packets_without_goods_do_not_slow_a_linked_realms_ledger(db):
    net, peer, numbers = found_net(), FarRealm("Brigadoon").peer, iter(range(1, 10**6))
    letter = {"peer": peer, "season": 1, "type": "kingdoms.mail", "made_at": 0}

    def post_more():
        for row in (Sent(acknowledged=True, **letter), Received(outcome="applied", tried_on=1, **letter)):
            copies(row, packet_id=new_public_id, sequence=numbers.__next__)

    assert_unhurt_by(post_more, lambda: peer_report(net, peer))


def test_the_hall_lists_the_games_that_ended_last_however_they_ended(ada):
    game = find_game("spiders")
    first, second, running = (tables.create(game, ada.user, tables.Wishes()) for _ in range(3))
    both_sides = tables.create(game, ada.user, tables.Wishes(company=tables.Company.ONE_SCREEN))
    seats.resign(second.public_id, ada.user)
    for match in (first, both_sides):
        ending.end_unranked(match.pk)
    assert list(records.last_finished(game, ada.user, 2)) == [both_sides, first]
    assert list(records.last_finished(game, ada.user, 9)) == [both_sides, first, second]
    assert [seat.match for seat in records.unfinished_seats(ada.user)] == [running]


def test_an_upgrade_notes_the_ends_of_earlier_games_on_their_seats(ada):
    over = resigned(ada)
    tables.create(find_game("dungeon"), ada.user, tables.Wishes())
    Seat.objects.update(ended_in="", ended_at=None)
    migration = import_module("portal.matches.migrations.0005_indexes_for_age")
    migration.note_ends_on_seats(apps, SimpleNamespace(connection=connection))
    assert list(Seat.objects.values_list("ended_in", "ended_at")) == [("dungeon", over.moved_at), ("", None)]


@pytest.mark.parametrize(
    ("asked", "number", "pages"),
    [
        (None, 1, 1 + PAGES_AHEAD),
        ("x", 1, 1 + PAGES_AHEAD),
        ("9" * 30, 1, 1 + PAGES_AHEAD),
        ("0", 1, 1 + PAGES_AHEAD),
        ("5", 5, 25),
        ("999", 25, 25),
    ],
)
def test_a_long_history_is_counted_only_a_few_pages_ahead(db, asked, number, pages):
    deeds = copies(Deed(words="Swept"))
    page = page_of_history(Deed.objects.order_by("pk"), 10, asked)
    assert (page.number, page.paginator.num_pages, page.paginator.has_uncounted) == (
        number,
        pages,
        pages < 25,
    )
    assert list(page) == deeds[10 * (number - 1) : 10 * number]
