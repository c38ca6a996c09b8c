from datetime import timedelta

import pytest

from kingdoms.actions.realms import recons
from kingdoms.models import Recon
from kingdoms.rules.realms import packets
from kingdoms.tests.realms.neighbours import do_chores, news
from kingdoms.tests.world import Visitor, pass_days
from portal.kit.refusal import Refusal

ZED = packets.Sighting("Zed", 4, "Serf", 900, False, False)


def scouts(realm):
    return len(realm.gets_all(packets.ReconRequest))


def test_a_missing_recon_is_asked_for_at_once_and_every_night(brill):
    Recon.objects.all().delete()
    do_chores()
    do_chores()
    assert scouts(brill) == 1
    pass_days(3)
    assert scouts(brill) == 3


def test_a_recon_is_refreshed_once_it_is_older_than_7_days(brill):
    pass_days(7)
    assert scouts(brill) == 0
    pass_days()
    assert scouts(brill) == 1
    brill.sends(packets.Recon([ZED]))
    pass_days()
    assert (scouts(brill), Recon.objects.get().sightings) == (0, [ZED])


def test_lords_share_a_scout_and_are_told_when_it_is_back(realm, ann, bob, brill, clock):
    with pytest.raises(Refusal, match="less than a minute ago"):
        recons.request_recon(realm, ann.row, brill.id)
    clock.shift(timedelta(minutes=1))
    for player in (ann, bob):
        recons.request_recon(realm, player.row, brill.id)
    assert scouts(brill) == 1
    brill.sends(packets.Recon([]))
    assert news(ann) == news(bob) == ["Your scout is back from Brill."]


def test_a_scout_sees_the_rankings_without_the_retired(ann, bob, brill):
    Visitor("Gone", standing="retired")
    bob.becomes(score=9999)
    brill.sends(packets.ReconRequest())
    assert [lord.handle for lord in brill.gets(packets.Recon).lords] == ["Bob", "Ann"]


def test_scoreboards_go_out_nightly_and_are_kept(ann, bob, brill, cairn):
    pass_days()
    for realm in (brill, cairn):
        board = realm.gets(packets.Scoreboard)
        assert (board.lords, board.score, len(board.best)) == (2, ann.row.score + bob.row.score, 2)
    brill.sends(packets.Scoreboard(1, 900, [ZED]))
    assert Recon.objects.get(realm_id=brill.id).last_scoreboard == packets.Scoreboard(1, 900, [ZED])


def test_a_realm_cannot_fill_the_outbox_with_recons(brill):
    assert [brill.sends(packets.ReconRequest()) for _ in range(121)][-2:] == ["applied", "bounced"]
