import re

from django.db import transaction
from pytest_django.asserts import assertContains

from kingdoms.actions import seasons
from kingdoms.models import Laureate, SeasonEnd
from kingdoms.rules.realms.packets import Proclamation
from kingdoms.tests.realms.neighbours import news
from kingdoms.tests.world import Visitor
from portal.api import Realm, now
from portal.federation import coordination
from portal.federation.adoption import locked_net
from portal.federation.models import Net
from portal.nightly.calendar import begin_day_early

PAGE = "kingdoms/own/season/"


def hand_over_to(neighbour):
    with transaction.atomic():
        net = locked_net()
        coordination.amend(net, [coordination.listed(net, neighbour.id, address="http://127.0.0.1:1")])
    coordination.hand_over(neighbour.id)


def test_the_coordinators_season_is_proclaimed_abroad_and_goes_into_the_roster(panel, brill):
    panel(PAGE, days=1)
    assert brill.gets(Proclamation).at == Realm.current().day_ends_at.timestamp()
    begin_day_early()
    assert seasons.begin_if_due(Realm.current())
    assert (Net.required().roster.season, Realm.current().season) == (2, 2)


def test_a_restored_coordinator_waits(panel, brill, monkeypatch):
    panel(PAGE, days=1)
    begin_day_early()
    monkeypatch.setattr(coordination, "signing_obstacle", lambda net: "Wait.")
    assert not seasons.begin_if_due(Realm.current())
    assertContains(panel(PAGE), "It is due.")


def test_a_reset_ordered_at_once_fills_the_hall_and_uses_up_the_plan(panel, ann, fox):
    panel(PAGE, days=1)
    coordination.begin_season()
    assert {each.handle for each in Laureate.objects.all()} == {"Ann", "Fox"}
    assert not SeasonEnd.objects.exists()


def test_a_member_loses_its_plan_and_cannot_make_another(panel, brill):
    panel(PAGE, days=1)
    hand_over_to(brill)
    assert news()[-1] == "The new season is called off. This one goes on."
    assertContains(panel(PAGE, days=1), "Linked realms reset only together")
    assert not SeasonEnd.objects.exists()


def test_only_the_coordinators_proclamation_is_cried(brill, cairn):
    hand_over_to(brill)
    proclamation = Proclamation(int(now().timestamp()) + 36 * 3600)
    assert [each.sends(proclamation) for each in (cairn, brill)] == ["bounced", "applied"]
    assert news()[-1].startswith("A new season begins throughout the net in about 36 hours.")


def test_packets_are_handled_while_the_door_is_off(panel, brill, fox):
    before = fox.lord.gold + fox.lord.vault
    panel("", off="kingdoms")
    assert brill.ships(gold=70) == "applied"
    assert fox.lord.gold + fox.lord.vault == before + 70


def test_an_agents_sheet_has_the_same_words_as_a_players(panel, fox):
    def words(lord):
        page = panel(f"kingdoms/own/lords/?lord={lord.public_id}").text
        return re.sub(r"<[^>]*>|[\d,]+|Fox|Hen", "", page)

    assert words(fox) == words(Visitor("Hen"))
