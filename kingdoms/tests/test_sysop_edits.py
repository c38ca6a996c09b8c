import pytest
from pytest_django.asserts import assertContains

from kingdoms.actions.audit import faults
from kingdoms.actions.data import DATA
from kingdoms.models import LedgerEntry
from kingdoms.tests.screen_checks import stored
from kingdoms.tests.world import Visitor, set_rules
from portal.api import Realm
from portal.kit.refusal import Refusal
from portal.nightly.calendar import begin_day_early
from portal.nightly.runner import run_due
from portal.sysop.models import Deed


def sheet(player):
    return f"kingdoms/own/lords/?lord={player.public_id}"


def test_gold_moves_through_the_ledger_once_for_each_form(panel, ann):
    for _ in range(2):
        panel(sheet(ann), to_hand=-50, to_vault=1000, why="Lost in a crash.", request_id="one")
    assert (ann.lord.gold, ann.lord.vault) == (150, 1000)
    assert LedgerEntry.objects.filter(reason="sysop").count() == 2
    assert list(faults()) == []
    changes = "gold in hand from 200 to 150; gold in the vault from 0 to 1,000."
    assert Deed.objects.get().words == f"Kingdoms: edited Ann: {changes} Lost in a crash."
    assertContains(ann.look("home"), f"The sysop has changed your {changes}")


def test_what_the_lord_did_since_the_page_was_opened_is_kept(panel, ann):
    ann.becomes(potions=1)
    panel(sheet(ann), **{"potions": 3, "initial-potions": 3, "strength": 30, "initial-strength": 10})
    assert (ann.lord.potions, ann.lord.strength) == (1, 30)
    assert ann.row.score == 300 + 10 * (30 + 10 + 10) + 5 * 20


def test_a_new_level_brings_its_experience_and_gear_can_be_given(panel, ann):
    panel(sheet(ann), level=5, max_hit_points=8, weapon="eel-knife")
    lord = ann.lord
    assert (lord.level, lord.experience) == (5, DATA.content.ladder[4].experience)
    assert (lord.hit_points, lord.gear) == (8, {"weapon": "eel-knife"})


@pytest.mark.parametrize(
    "slip",
    [
        {"to_hand": -201},
        {"to_hand": 10**15},
        {"to_vault": "lots"},
        {"level": 31},
        {"level": 0},
        {"experience": 10**9},
        {"hit_points": 21},
        {"strength": "9" * 30},
        {"helmet": "eel-knife"},
    ],
)
def test_one_bad_value_changes_nothing(panel, ann, slip):
    before = stored()
    assertContains(panel(sheet(ann), potions=9, **slip), "Nothing was saved.")
    assert stored() == before
    assert not Deed.objects.exists()


def test_lords_are_found_by_part_of_a_name(panel, ann, bob):
    assert [row.handle for row in panel("kingdoms/own/lords/?q=AN").context["page"]] == ["Ann"]
    assert panel("kingdoms/own/lords/?lord=%00nobody").status_code == 404
    assert ann.client.get(f"/sysop/doors/{sheet(ann)}").status_code == 403


def test_while_kingdoms_is_off_nobody_pays_interest_retires_or_outgrows_protection(panel):
    set_rules(computer_lords=0)
    dan = Visitor("Dan", vault=-100)
    panel("", off="kingdoms")
    with pytest.raises(Refusal, match="closed Kingdoms"):
        dan.says("kingdoms-tavern", "Anybody there?")
    for _ in range(40):
        begin_day_early()
    assert list(run_due(pausing=False)) == []
    panel("", on="kingdoms")
    assert {run.day for run in run_due(pausing=False)} == {Realm.current().day} == {41}
    assert (dan.lord.standing, dan.lord.level, dan.lord.vault) == ("active", 1, -105)
