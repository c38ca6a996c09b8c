"""A lord whose time for the day is up."""

from django.urls import reverse
from django.utils import timezone

from kingdoms.tests.world import GIANT
from kingdoms.urls import urlpatterns
from kingdoms.views.overtime import _MOVES
from portal.api import Realm
from portal.core.models import TimeSpent


def run_out(lord):
    Realm.objects.update(daily_minutes=1)
    TimeSpent.objects.create(user=lord.user, day=1, seconds=60, counted_at=timezone.now())


def test_a_fight_must_be_finished_and_then_no_other_begins(ann):
    ann.becomes(**GIANT)
    ann.send("colosseum", do="challenge", level=1)
    run_out(ann)
    assert ann.look("home").redirect_chain == [(reverse("kingdoms:fight"), 302)]
    ann.send("fight", do="finish")
    assert ann.lord.fight.outcome
    for screen in ("fight", "colosseum"):
        assert ann.send(screen, do="challenge", level=1).status_code == 403
    assert not ann.lord.fighting


def test_gold_can_be_banked_and_a_bed_taken(ann):
    ann.becomes(gold=100_000, vault=0)
    run_out(ann)
    ann.send("corridor", do="pay")
    ann.send("vault", do="deposit", amount="500")
    ann.send("room_door", 7, do="take", word="turnip")
    ann.send("private_room", do="sleep")
    assert (ann.lord.vault, bool(ann.lord.asleep)) == (500, True)


def test_every_move_that_stays_open_exists():
    callbacks = {each.name: each.callback for each in urlpatterns if hasattr(each, "name")}
    for screen, moves in _MOVES.items():
        assert [move for move in moves if not hasattr(callbacks[screen].view_class, f"do_{move}")] == []
