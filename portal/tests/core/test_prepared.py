from datetime import timedelta

import pytest

from portal.core import clock
from portal.core.models import Realm, Receipt, Tally
from portal.core.prepared import insert, prepared, update
from portal.live.models import Block


@prepared
def tallies(key, now):
    return Tally.objects.filter(key=key, expires_at__gt=now, used__lt=10)


@prepared
def blocks(user_id):
    return Block.objects.filter(user=user_id).select_related("user").order_by("name")


def test_each_call_has_its_own_values(db):
    now = clock.now()
    for key, hours, used in (("soon", 1, 0), ("late", 3, 0), ("spent", 3, 10)):
        Tally.objects.create(key=key, used=used, expires_at=now + timedelta(hours=hours))
    later = now + timedelta(hours=2)
    assert [each.expires_at for each in tallies("soon", now)] == [now + timedelta(hours=1)]
    assert [len(tallies(key, later)) for key in ("soon", "late", "spent", "' OR ''='")] == [0, 1, 0, 0]


def test_related_rows_come_in_the_same_query(alice, bob, django_assert_num_queries):
    for user, name in ((alice, "B"), (alice, "A"), (bob, "C")):
        Block.objects.create(user=user, spelling=name, name=name)
    with django_assert_num_queries(1):
        found = [(each.name, each.user.username, each.user.joined_at) for each in blocks(alice.pk)]
    assert found == [("A", "Alice", alice.joined_at), ("B", "Alice", alice.joined_at)]


def test_what_is_inserted_reads_back_the_same(db):
    insert(row := Receipt(scope="100%s", request_id="1", answer=b"\0\xff"))
    stored = Receipt.objects.get()
    assert (stored.scope, bytes(stored.answer), stored.at) == ("100%s", b"\0\xff", row.at)


@pytest.mark.parametrize(("names", "stored"), [([], {}), (["door_settings"], {"a": {"b": 1}})])
def test_an_update_writes_only_the_fields_named(db, names, stored):
    realm = Realm.current()
    realm.door_settings, realm.name = {"a": {"b": 1}}, "Unsaved"
    update(realm, names)
    assert Realm.objects.values_list("name", "door_settings").get() == ("New Realm", stored)
