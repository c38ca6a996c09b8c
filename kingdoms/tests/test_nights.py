"""What becomes of stored characters as the days pass."""

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, transaction
from django.db.models import ProtectedError
from pytest_django.asserts import assertContains, assertNotContains

from kingdoms.actions import computer_lords, nightly
from kingdoms.actions.audit import faults
from kingdoms.models import Character, LedgerEntry
from kingdoms.rules import colosseum, duels, fights, vault
from kingdoms.tests.world import Visitor, pass_days, set_rules
from portal.api import User
from portal.kit.amounts import MAX_AMOUNT
from portal.kit.refusal import Refusal


def computers(realm):
    return list(Character.objects.active(realm).exclude(computer="").order_by("id"))


def test_a_night_wakes_every_batch_once(realm, monkeypatch):
    monkeypatch.setattr(nightly, "BATCH", 2)
    debtors = [Visitor(name, vault=-100, hit_points=3) for name in ("Ann", "Bob", "Cat", "Dan", "Eve")]
    pass_days()
    assert [(each.lord.vault, each.lord.hit_points) for each in debtors] == [(-105, 20)] * 5
    assert list(faults()) == []


def test_debt_stops_at_the_cap(ann):
    ann.becomes(vault=1 - MAX_AMOUNT)
    pass_days(2)
    assert ann.lord.vault == -MAX_AMOUNT
    assert list(faults()) == []


def test_the_idle_vanish_after_30_days_and_return_whole(ann, bob):
    ann.becomes(vault=-100, guards=[4] * 9)
    pass_days(30)
    bob.play(vault.deposit, 1)
    assertContains(bob.look("duels"), ann.public_id)
    before = ann.lord

    pass_days(10)
    assertNotContains(bob.look("duels"), ann.public_id)
    assert [row["handle"] for row in bob.look("scores").context["rows"]] == ["Bob"]
    assertContains(bob.send("vault", do="transfer", to="Ann", amount="1"), "Nobody of that name")
    with pytest.raises(Refusal, match="Nobody"):
        bob.play(duels.duel, rival=ann)

    assertContains(ann.look("colosseum"), "eturn to the realm")
    ann.send("home", do="return")
    before.played_on = 41
    assert ann.lord == before


def test_a_deleted_account_leaves_the_ledger_whole_and_frees_its_attacker(ann, bob):
    ann.play(duels.duel, rival=bob)
    bob.user.set_password("x")
    bob.user.save()
    bob.client.force_login(bob.user)
    bob.client.post("/accounts/delete/", {"password": "x"})
    assert (bob.row.user, bob.row.standing) == (None, "retired")
    assert "has gone" in ann.play(fights.attack).character.as_lord().fight.upshot[0]
    assert list(faults()) == []


def test_a_new_realm_has_eight_computer_lords_of_different_levels_labelled_so(realm, ann):
    computer_lords.muster(realm)
    assert len({row.level for row in computers(realm)}) == 8
    assertContains(ann.look("raids"), '<span class="tag">computer</span>', count=8)
    assert list(faults()) == []


def test_the_sysop_changes_their_number_and_none_is_made_twice(realm):
    for number in (3, 1, 4):
        computer_lords.muster(set_rules(computer_lords=number))
        assert len(computers(realm)) == number
    assert Character.objects.count() == 4


def test_a_computer_lord_gives_way_to_a_player_who_has_its_name(realm):
    User.objects.create_user("Old Nan Thistle")
    computer_lords.muster(set_rules(computer_lords=1))
    assert [row.computer for row in computers(realm)] == ["wat-the-unwashed"]


def test_computer_lords_play_each_day_through_the_ledger(realm):
    computer_lords.muster(set_rules(computer_lords=3))
    for day in (2, 3):
        pass_days()
        assert [row.as_lord().today.fights for row in computers(realm)] == [4, 6, 8]
        assert LedgerEntry.objects.filter(day=day, reason="monster").exists()
    assert list(faults()) == []


def test_the_audit_names_a_balance_that_was_tampered_with(ann, capsys):
    ann.play(colosseum.challenge, 1)
    Character.objects.update(gold=1200)
    with pytest.raises(CommandError, match="1 fault"):
        call_command("audit")
    assert "Ann has 1,200 gold in hand, but the ledger says 200." in capsys.readouterr().out


def test_the_database_itself_guards_the_gold(ann):
    with pytest.raises(IntegrityError), transaction.atomic():
        Character.objects.update(gold=-1)
    with pytest.raises(ProtectedError):
        ann.row.delete()
