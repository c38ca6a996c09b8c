from datetime import timedelta

import pytest

from portal.core.models import Receipt
from portal.live import notes
from portal.live.messages import Voice, event, last_number, line, publish
from portal.live.models import Message
from portal.nightly import pruning
from portal.nightly.calendar import begin_due_days

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("turnips")]


def left_after(clock, days):
    clock.shift(timedelta(days=days))
    begin_due_days()
    return sorted(Message.objects.values_list("kind", "text"))


def test_chat_lasts_ninety_days_and_its_numbers_go_on(clock, alice):
    begin_due_days()
    publish(line("wall", Voice(alice, "Alice"), "Hello"), event("table.1", "Bob sits down."))
    assert len(left_after(clock, 90)) == 2
    assert left_after(clock, 1) == []
    assert last_number("wall") == 1


def test_notes_last_a_year_unless_they_are_unread(clock, alice, bob):
    begin_due_days()
    for text in ("Read", "Unread"):
        publish(line(notes.inbox(bob.pk), Voice(alice, "Alice"), text, "note"))
    publish(notes.notice(bob.pk, "Your turn"))
    notes.mark_read(bob, 1)
    assert len(left_after(clock, 365)) == 3
    assert left_after(clock, 1) == [("note", "Unread")]


def test_a_backlog_is_cleared_a_slice_at_a_time(clock, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 2)
    monkeypatch.setattr(pruning, "SLICE_SECONDS", -1)
    Receipt.objects.bulk_create(Receipt(scope="old", request_id=str(each)) for each in range(5))
    clock.shift(timedelta(days=3))
    slices = [(pruning.prune(), Receipt.objects.count()) for _ in range(3)]
    assert slices == [(False, 3), (False, 1), (True, 0)]
