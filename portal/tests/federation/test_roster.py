"""Joining, keys, the coordinator's acts, and leaving."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from portal.api import Realm, neighbours, net_facts
from portal.federation import coordination, exchange, invitations, membership, petitions
from portal.federation.addresses import Policy
from portal.federation.models import Net, Sent
from portal.federation.protocol import joining
from portal.federation.protocol.papers import key_of
from portal.federation.protocol.wire import Status
from portal.kit.refusal import Refusal
from portal.sysop.actions import configure_door
from portal.tests.federation.cast import (
    HERE,
    Gift,
    Homecoming,
    arrived_at,
    fault,
    give,
    hear,
    here,
    incidents,
    knock,
    let_in,
    outcomes,
    peer,
    purse,
    queue_at,
    talk,
    tell,
)


def roster():
    return Net.required().roster


def petition(realm, **changes):
    entry = realm.roster.member(realm.id)
    wish = {"since": entry.since, "name": entry.name, "address": entry.address, "leaving": False}
    queue_at(realm, wish | changes, "net.petition")
    hear(realm)
    petitions.keep_roster_true()


def trades_with(realm):
    coins, arrived = purse(), len(arrived_at(realm))
    give(realm, 1)
    queue_at(realm, Gift(3))
    talk(realm)
    return (purse(), len(arrived_at(realm))) == (coins + 2, arrived + 1)


# Invitations


def test_an_invitation_lets_one_realm_in_and_that_one_may_ask_twice(net, dale, new_realm):
    code = invitations.invite()
    assert invitations.admit(knock(dale, code)) == invitations.admit(knock(dale, code))
    with pytest.raises(Refusal, match="has been used"):
        let_in(new_realm("Esgaroth"), code)
    assert [each.name for each in neighbours()] == ["Dale"]


def test_an_invitation_expires(net, dale, clock):
    code = invitations.invite(days=2)
    clock.shift(timedelta(days=2))
    with pytest.raises(Refusal, match="has expired"):
        let_in(dale, code)


def test_a_code_survives_the_post_but_not_being_cut_short(net):
    code = invitations.invite()
    assert joining.read_code(f" “{code[:70]}\r\n  {code[70:]}”.\n") == joining.read_code(code)
    for damaged in (code[:-10], "", "dørkeep"):
        with pytest.raises(Refusal, match="not a whole invitation code"):
            joining.read_code(damaged)


def test_a_realm_that_lost_its_key_needs_an_invitation_by_name(bree, dale):
    old_key, bree.private = bree.private, b"n" * 32
    code = invitations.invite(realm_id=bree.id)
    with pytest.raises(Refusal, match="by another key"):
        let_in(bree)
    with pytest.raises(Refusal, match="for another realm"):
        let_in(dale, code)
    assert trades_with(let_in(bree, code))
    bree.private = old_key
    with pytest.raises(Refusal, match="signed with a key"):
        hear(bree)


def test_this_realm_comes_back_under_its_id_with_a_new_key(hub, dale, join):
    give(dale, 30)
    talk(dale)
    Realm.objects.update(private_key=b"x" * 32)
    hear(dale)
    assert "a key that it has lost" in incidents()[-1]
    join(hub, here())
    assert trades_with(dale)
    assert purse() == 972


def test_the_coordinator_invites_neither_itself_nor_a_realm_struck_off(bree):
    coordination.strike_off(bree.id)
    for attempt in (lambda: invitations.invite(realm_id=bree.id), lambda: let_in(bree)):
        with pytest.raises(Refusal, match="for good"):
            attempt()
    with pytest.raises(Refusal, match="cannot invite itself"):
        invitations.invite(realm_id=here())


def test_a_member_cannot_act_as_coordinator_or_found_another_net(hub, dale):
    for act in (invitations.invite, coordination.begin_season, lambda: coordination.strike_off(dale.id)):
        with pytest.raises(Refusal, match="Only the net's coordinator"):
            act()
    with pytest.raises(Refusal, match="in a net already"):
        membership.found("Mine", HERE, Policy(), checked=False)


# Keys and hand-overs


def test_a_members_old_key_is_no_good_after_its_rotation(bree):
    late = bree.bundle_for(here())
    bree.rotate_key()
    hear(bree)
    assert trades_with(bree)
    with pytest.raises(Refusal, match="signed with a key"):
        exchange.take_bundle(late)


def test_what_was_sealed_for_our_old_key_is_not_acknowledged_and_comes_again(hub, dale):
    membership.rotate_key()
    queue_at(dale, Gift(5))
    hear(dale)
    assert (outcomes(), exchange.has_news_for(Net.required(), peer(dale))) == ([], True)
    talk(dale)
    assert purse() == 1005


def test_both_ends_rotate_at_once_and_twice(bree):
    for _ in range(2):
        membership.rotate_key()
        bree.rotate_key()
    assert trades_with(bree)
    assert bree.roster == roster()
    assert key_of(bree.papers, here()) == Realm.current().public_key


def test_a_realm_that_was_away_follows_rotations_and_hand_overs(hub, dale):
    hub.rotate_key()
    hub.amend(coordinator=dale.id)
    hub.rotate_key()
    dale.consider(hub.papers)
    dale.rotate_key()
    dale.amend(delay=60)
    hear(dale)
    assert net_facts()[1:] == (timedelta(minutes=1), dale.id)
    hub.amend(version=99, coordinator=hub.id)
    hear(hub)
    assert roster().coordinator == dale.id


def test_handing_over_needs_an_heir_with_an_address(bree, crick):
    with pytest.raises(Refusal, match="with an address"):
        coordination.hand_over(crick.id)
    coordination.hand_over(bree.id)
    tell(bree)
    bree.amend(delay=60)
    crick.consider(bree.papers)
    hear(crick)
    assert (roster().coordinator, roster().delay) == (bree.id, 60)


def test_a_realm_handed_the_net_as_it_asks_to_go_stays_its_hub(hub):
    membership.move_to("")
    membership.leave()
    hub.amend(coordinator=here())
    hear(hub)
    petitions.keep_roster_true()
    assert (Net.required().is_member, roster().member(here()).address) == (True, HERE)


# Petitions and leaving


def test_a_member_changes_its_name_and_address_but_not_to_nonsense(bree):
    petition(bree, name="Staddle", address="https://staddle.test")
    petition(bree, address="https://staddle.test/path")
    assert [(each.name, each.address) for each in neighbours()] == [("Staddle", "https://staddle.test")]


def test_leaving_drains_what_is_on_the_road_before_the_realm_is_free(hub, dale, door):
    give(dale, 30)
    membership.leave()
    tell(hub)
    assert arrived_at(hub)[0][1]["leaving"]
    queue_at(dale, Gift(200))
    queue_at(dale, Homecoming(5), "toy.homecoming")
    hub.set_status(here(), Status.LEFT)
    talk(hub)
    assert (net_facts(), door.departures) == (None, [("Hub", False), ("Dale", False)])
    assert membership.freedom_obstacle() == "This realm is still settling up with Dale."
    with pytest.raises(Refusal, match="not in the net"):
        give(dale, 1)
    talk(dale)
    assert (purse(), outcomes()) == (975, ["bounced", "applied"])
    assert [name for name, _ in arrived_at(dale)] == ["toy.gift", "net.bounce"]
    assert membership.found("Mine", HERE, Policy(), checked=False).is_coordinator


def test_a_realm_that_left_joins_again_and_nothing_counts_twice(hub, dale, join):
    assert trades_with(dale)
    hub.set_status(here(), Status.LEFT)
    talk(hub, dale)
    join(hub)
    assert trades_with(dale)
    assert (purse(), incidents()) == (1004, [])


def test_a_wish_to_leave_from_before_a_realm_joined_again_is_passed_over(bree):
    since = bree.roster.member(bree.id).since
    petition(bree, leaving=True)
    assert roster().status_of(bree.id) is Status.LEFT
    talk(let_in(bree))
    before = roster()
    petition(bree, leaving=True, since=since)
    assert roster() == before


def test_the_coordinator_leaves_last(bree):
    with pytest.raises(Refusal, match="Hand over first"):
        membership.leave()
    coordination.strike_off(bree.id)
    membership.leave()
    assert membership.freedom_obstacle() is None


def test_abandoning_a_dead_net_refunds_and_is_for_good(hub, door, join):
    give(hub, 30)
    membership.abandon()
    assert (purse(), door.returns[0].unconfirmed, neighbours()) == (1000, True, [])
    with pytest.raises(Refusal, match="cannot go back"):
        join(hub)


# Striking off


def test_striking_off_refunds_only_the_unacknowledged_and_voids_what_comes_later(bree, door):
    give(bree, 1)
    talk(bree)
    give(bree, 20)
    tell(bree)
    coordination.strike_off(bree.id)
    queue_at(bree, Gift(300))
    hear(bree)
    assert (purse(), [why.unconfirmed for why in door.returns]) == (999, [True])
    assert list(Sent.objects.order_by("id").values_list("fate", flat=True)) == ["open", "unconfirmed"]
    assert (door.departures, neighbours()) == ([("Bree", True)], [])
    assert incidents() == ["Its packets are void, since one of the two realms is struck off."]


def test_a_realm_that_polls_is_told_once_that_it_is_struck_off(crick):
    coordination.strike_off(crick.id)
    assert exchange.has_news_for(Net.required(), peer(crick))
    tell(crick)
    assert crick.roster.status_of(crick.id) is Status.STRUCK
    assert not exchange.has_news_for(Net.required(), peer(crick))


def test_a_doors_fault_stops_no_roster_and_is_shown(hub, dale, door):
    give(dale, 30)
    door.before_each = fault
    hub.set_status(dale.id, Status.STRUCK)
    hear(hub)
    assert [each.name for each in neighbours()] == ["Hub"]
    assert incidents() == [
        "A packet of type toy.gift was not refunded. KeyError('a bug')",
        "A door could not settle up after its departure. KeyError('a bug')",
    ]


def test_a_realm_missing_from_the_roster_counts_as_struck_off(hub, dale):
    give(dale, 30)
    hub.amend(members=[each for each in hub.roster.members if each.id != dale.id])
    hear(hub)
    assert (purse(), [each.name for each in neighbours()]) == (1000, ["Hub"])


# Seasons and settings


def test_a_season_writes_off_what_is_on_the_road_and_numbers_start_again(bree):
    assert trades_with(bree)
    give(bree, 30)
    queue_at(bree, Gift(400, to="a bug"))
    hear(bree)
    coordination.begin_season()
    tell(bree)
    assert (Realm.current().season, arrived_at(bree)) == (2, [])
    assert incidents() == ["Season 1 ended with these on the road: 430 coins."]
    assert trades_with(bree)


@pytest.mark.parametrize(("status", "season"), [(Status.MEMBER, 2), (Status.LEFT, 1), (Status.STRUCK, 1)])
def test_a_new_season_ends_the_games_of_members_only(hub, status, season):
    hub.set_status(here(), status)
    hear(hub)
    hub.amend(season=2)
    hear(hub)
    assert Realm.current().season == season


def test_shared_settings_are_imposed_and_locked_while_in_the_net(hub, turnips):
    hub.amend(settings={"turnips": {"seeds": 70, "crows": 9, "moles": 1}, "chess": {"pawns": 9}})
    hear(hub)
    with pytest.raises(Refusal, match="Only its coordinator"):
        configure_door(turnips, {"seeds": 71})
    configure_door(turnips, {"seeds": 70, "crows": 3})
    assert Realm.current().door_settings == {"turnips": {"seeds": 70, "crows": 3}}
    hub.amend(replace(hub.roster.member(here()), status=Status.LEFT))
    hear(hub)
    configure_door(turnips, {"seeds": 71})
    assert turnips.data.settings(Realm.current()).seeds == 71


def test_the_coordinators_change_of_setting_reaches_the_roster_whatever_comes_between(bree, turnips):
    configure_door(turnips, {"seeds": 70, "crows": 3})
    bree.rotate_key()
    hear(bree)
    petitions.keep_roster_true()
    tell(bree)
    assert bree.roster.settings == {"turnips": {"seeds": 70}}
