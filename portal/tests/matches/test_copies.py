"""Save slots and exported files."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from portal.kit.refusal import Refusal
from portal.matches.actions import exports, saves, seats, tables
from portal.matches.actions.tables import Company
from portal.matches.models import Edition, Match, Save
from portal.tests.matches.tables import ADD, CLOSE, Table, override


def test_loading_forks_an_unranked_game_with_new_dice(fists, solo, alice):
    solo.play(alice, ADD)
    saves.save(solo.id, alice, 1, "One pebble")
    solo.play(alice, ADD)
    fork = Table(saves.load(fists, alice, 1))
    assert [(each.state.hands["left"].pebbles, each.match.ranked) for each in (solo, fork)] == [
        (2, True),
        (1, False),
    ]
    assert bytes(fork.match.dice_key) != bytes(solo.match.dice_key)
    assert not fork.seen_by(alice)["can_undo"]


def test_a_game_saved_in_the_computers_turn_goes_on(fists, solo, alice):
    solo.play(alice, CLOSE)
    saves.save(solo.id, alice, 1, "")
    fork = Table(saves.load(fists, alice, 1))
    fork.computer_plays()
    assert fork.state.round == 2


def test_a_game_at_one_screen_loads_as_one(fists, alice):
    saves.save(Table.set_by(fists, alice, company=Company.ONE_SCREEN).id, alice, 2, "")
    assert [seat.user for seat in Table(saves.load(fists, alice, 2)).seats.values()] == [alice, alice]


def test_a_slot_holds_one_game_and_is_its_players_alone(fists, solo, alice, bob):
    saves.save(solo.id, alice, 1, "First")
    saves.save(solo.id, alice, 1, " Sec\0ond ")
    assert list(Save.objects.values_list("name", flat=True)) == ["Second"]
    with pytest.raises(Refusal, match="Nothing is saved"):
        saves.load(fists, bob, 1)


@pytest.mark.parametrize(
    ("slot", "name", "reason"), [(0, "", "no such slot"), (3, "", "no such slot"), (1, "x" * 41, "40")]
)
def test_a_bad_slot_or_name_is_refused(solo, alice, slot, name, reason):
    with pytest.raises(Refusal, match=reason):
        saves.save(solo.id, alice, slot, name)


def test_no_copy_is_made_of_a_game_with_another_player_in_it(duel, solo, alice, carol):
    for table, user in ((duel, alice), (solo, carol)):
        with pytest.raises(Refusal, match="the only player"):
            saves.save(table.id, user, 1, "")
        with pytest.raises(Refusal, match="the only player"):
            exports.export_match(table.id, user)


def import_match(game, user, file):
    return exports.adopt(user, exports.examine_file(game, user, file))


@pytest.fixture
def file(solo, alice):
    solo.play(alice, ADD)
    return exports.export_match(solo.id, alice)


def test_a_file_holds_no_dice(file):
    assert list(json.loads(file)) == [
        "doorkeep",
        "format",
        "game",
        "held",
        "options",
        "state_version",
        "state",
        "content",
    ]


def test_a_file_brings_its_own_content_and_is_unranked(fists, file, solo, bob):
    override(fists, "bags", "[usual]\npebbles = 1\n")
    fork = Table(import_match(fists, bob, file))
    assert (fork.state, fork.match.ranked) == (solo.state, False)
    fork.play(bob, ADD)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_survives_an_editor(fists, file, solo, alice, encoding):
    edited = json.dumps(json.loads(file), indent=2).replace("\n", "\r\n").encode(encoding)
    assert Table(import_match(fists, alice, edited)).state == solo.state


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b'"doorkeep":"match",', b"", "not a saved game"),
        (b"}}}}", b"", "only part of one"),
        (b'"fists"', b'"chess"', "another game"),
        (b'"format":1', b'"format":2', "newer release"),
        (b'"state_version":1', b'"state_version":2', "newer release"),
        (b'"pebbles":1,', b'"pebbles":-1,', "damaged: Expected `int` >= 0"),
        (b'"pebbles":1,', b'"pebbles":101,', "damaged: a fist holds more"),
        (b'"pebbles":100', b'"pebbles":0', r"damaged: bags \[usual\] pebbles"),
        (b'"usual"', b'"other"', "do not fit together"),
        (b'["left"]', b'["foot"]', "names a seat"),
        (b'"round":1', b'"round":9', "is over"),
        (b"in-turn", b"in\\u0000turn", "control character"),
        (b"{", b" " * exports.LARGEST_FILE + b"{", "2,000,000 bytes"),
    ],
    ids=range(13),
)
def test_a_bad_file_is_refused_with_the_reason_and_leaves_nothing(fists, file, alice, old, new, reason):
    with pytest.raises(Refusal, match=reason):
        import_match(fists, alice, file.replace(old, new))
    assert (Match.objects.count(), Edition.objects.count()) == (1, 1)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.binary(max_size=40) | st.just(b"[" * 100_000))
def test_any_other_bytes_are_refused(fists, alice, junk):
    with pytest.raises(Refusal, match="not a saved game"):
        import_match(fists, alice, junk)


def test_a_files_options_cannot_be_carried_into_a_ranked_rematch(fists, file, alice):
    fork = import_match(fists, alice, file.replace(b'"rounds":3', b'"rounds":7'))
    seats.resign(fork.public_id, alice)
    with pytest.raises(Refusal, match="rounds must be one of"):
        tables.rematch(fork.public_id, alice)
