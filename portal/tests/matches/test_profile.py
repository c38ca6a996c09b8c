import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from portal.accounts.actions import delete_account, set_banned
from portal.api import ProfilePart, Realm, Title, User, register_profile_part
from portal.doors import profiles, switches
from portal.matches import profile, records
from portal.matches.actions import seats
from portal.matches.actions.tables import Company, join
from portal.matches.models import Standing
from portal.tests.matches.tables import Table


def page(player, viewer=None, query=""):
    client = Client()
    if viewer:
        client.force_login(viewer)
    return client.get(f"/players/{player.profile_id}/{query}")


def titles_of(player):
    return [title.name for title in page(player).context["titles"]]


def replays_in(response):
    return re.findall(r'class="button" href="(/\w+/\w+/)replay/"', response.text)


def beat(game, winner, loser, company=Company.ANYONE):
    table = Table.set_by(game, winner, company=company)
    join(table.id, loser, table.match.invitation)
    seats.resign(table.id, loser)
    return table


def given_up(game, user, **wishes):
    table = Table.set_by(game, user, **wishes)
    seats.resign(table.id, user)
    return table


def test_a_win_shows_as_a_result_a_title_and_a_replay(fists, alice, bob):
    table = beat(fists, alice, bob)
    hers, his = page(alice), page(bob)
    assert titles_of(alice) == ["Champion", "Victor"]
    assert titles_of(bob) == []
    assert all(
        words in hers.text for words in ("won 1 of 1", "1,016", "no. 1", "<b>Won</b>", bob.profile_address)
    )
    assert all(words in his.text for words in ("won 0 of 1", "984", "no. 2"))
    assert replays_in(hers) == replays_in(his) == [table.address]


def test_only_the_highest_title_for_wins_is_shown_and_the_player_sees_the_next(fists, alice):
    Standing.objects.create(user=alice, door="fists", games=20, wins=12)
    assert titles_of(alice) == ["Veteran"]
    assert "38 more wins for Master" in page(alice, alice).text
    assert "more wins" not in page(alice).text


def test_places_agree_with_the_rankings_through_ties_and_bans(fists, alice):
    figures = [(50, 1000, 1), (70, 1000, 3), (50, 1020, 1), (90, 1100, 9), (10, 1000, 1)]
    for number, (best, rating, games) in enumerate(figures):
        user, match = User.objects.create_user(f"Player {'abcde'[number]}"), Table.set_by(fists, alice).match
        Standing.objects.create(
            user=user, door="fists", best=best, best_match=match, rating=rating, rated_games=games
        )
        set_banned(user, best == 90)

    def record_of(standing):
        return page(standing.user).context["records"][0]

    assert [record_of(each).place_by_score for each in records.best_scores(fists)] == [1, 2, 3, 4]
    assert [record_of(each).place_by_rating for each in records.ratings(fists)] == [1, 2, 3, 4]
    assert titles_of(records.best_scores(fists)[0].user) == ["Record holder"]


def test_an_unlisted_match_is_shown_only_to_the_player(fists, alice, bob):
    table = beat(fists, alice, bob, Company.INVITED)
    Standing.objects.filter(user=alice).update(best=5, best_match=table.match)
    assert replays_in(page(alice, alice)) == [table.address]
    assert table.id not in page(alice).text + page(alice, bob).text


def test_a_match_under_way_is_not_listed_and_one_at_one_screen_is_listed_once(fists, alice, solo):
    table = given_up(fists, alice, company=Company.ONE_SCREEN)
    assert replays_in(page(alice)) == [table.address]
    assert "<b>Played</b>" in page(alice).text


def test_replays_are_paged_in_as_many_queries_as_one(fists, alice, bob, monkeypatch):
    monkeypatch.setattr(profile, "REPLAYS_A_PAGE", 3)
    played = [beat(fists, alice, bob)]
    with CaptureQueriesContext(connection) as few:
        page(alice)
    played += [beat(fists, alice, bob) for _ in range(4)]
    with CaptureQueriesContext(connection) as many:
        first = page(alice)
    second = page(alice, query=re.search(r'href="(\?before=\d+)', first.text)[1])
    assert replays_in(first) + replays_in(second) == [each.address for each in reversed(played)]
    assert "before=" not in second.text
    assert len(few) == len(many)


@pytest.mark.parametrize("query", ["before=x", "before=-1", "before=" + "9" * 5000, "before=²", "door=%00"])
def test_a_senseless_query_gives_the_first_page(fists, alice, query):
    table = given_up(fists, alice)
    assert replays_in(page(alice, query=f"?{query}")) == [table.address]


def test_a_door_that_is_off_is_left_out(fists, alice, bob):
    beat(fists, alice, bob)
    switches.turn_off(Realm.current(), fists.door)
    assert "fists" not in page(alice).text.lower()


def test_rankings_halls_and_seats_link_to_profiles(fists, alice, bob, client):
    table = beat(fists, alice, bob)
    Standing.objects.filter(user=alice).update(best=5, best_match=table.match)
    client.force_login(bob)
    for address in ("/", "/rankings/", "/fists/", "/fists/rankings/", f"{table.address}menu/"):
        assert f'href="{alice.profile_address}"' in client.get(address).text, address
    assert bob.profile_address in client.get("/accounts/").text


def test_the_banned_and_the_deleted_have_no_profile_and_no_link(fists, alice, bob):
    beat(fists, alice, bob)
    set_banned(bob, True)
    assert page(bob).status_code == 404
    assert bob.profile_id not in page(alice).text
    delete_account(bob)
    assert page(bob).status_code == 404
    assert "A former player" in page(alice).text


@pytest.mark.parametrize("handle", ["^RRe^gd ^^", "ليلى", "..O'Neil..", "李 雷"])
def test_any_handle_has_a_profile(db, handle):
    player = User.objects.create_user(handle)
    assert page(player).context["visit"].player == player


def test_another_app_can_add_a_part_and_a_title(fists, alice, bob, monkeypatch):
    monkeypatch.setattr(profiles, "_sources", dict(profiles._sources))
    part = ProfilePart(
        "matches/parts/refusal.html", {"refusal": "A <b>part"}, [Title("Early bird", "First up")]
    )
    register_profile_part(lambda visit: part)
    beat(fists, alice, bob)
    text = page(alice).text
    assert (
        text.index("Early bird")
        < text.index("won 1 of 1")
        < text.index("A &lt;b&gt;part")
        < text.index("Replays")
    )
