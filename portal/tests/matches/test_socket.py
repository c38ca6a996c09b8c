import pytest

from portal.accounts.actions import set_banned
from portal.accounts.models import User
from portal.tests.live.wire import Closed
from portal.tests.matches.fists import Fists
from portal.tests.matches.tables import ADD, CLOSE

pytestmark = pytest.mark.django_db(transaction=True)


def ask(tab, kind, request, revision, **fields):
    """The frames about the match that come of it."""
    tab.send(type=kind, id=request, revision=revision, **fields)
    return [each for each in tab.settle() if each["type"] in ("match", "played", "declined", "hint")]


def test_a_move_is_answered_with_the_new_moment_once(follow, solo, alice):
    seen, answer = ask(follow(solo, alice), "play", "a", 1, action=ADD)
    assert (seen["revision"], seen["view"]["pebbles"], seen["can_undo"], len(seen["events"])) == (
        2,
        1,
        True,
        1,
    )
    assert answer == {"type": "played", "id": "a"}


def test_the_others_are_pushed_only_what_they_may_know(follow, duel, alice, bob, carol):
    others = [follow(duel, bob), follow(duel, carol)]
    ask(follow(duel, alice), "play", "a", 1, action={"do": "add", "pebbles": 77})
    told = [tab.next("match") for tab in others]
    assert [(each["revision"], each["view"]["pebbles"], each["events"]) for each in told] == [
        (2, 0, []),
        (2, None, []),
    ]


@pytest.mark.parametrize("revision", [1, 2])
def test_a_move_sent_again_on_a_new_socket_acts_once(follow, solo, alice, revision):
    ask(follow(solo, alice), "play", "a", 1, action=ADD)
    assert ask(follow(solo, alice), "play", "a", revision, action=ADD) == [{"type": "played", "id": "a"}]
    assert solo.state.hands["left"].pebbles == 1


def test_a_stale_tab_is_brought_up_to_date_instead_of_acting(pushes, follow, solo, alice):
    tab = follow(solo, alice)
    solo.play(alice, ADD)
    seen, answer = ask(tab, "play", "a", 1, action=CLOSE)
    assert (seen["revision"], seen["view"]["closed"], answer["type"]) == (2, [], "declined")
    assert "had moved on" in answer["sentence"]


def test_a_pulse_makes_up_for_a_lost_push(pushes, follow, duel, alice, bob):
    tab = follow(duel, bob)
    duel.play(alice, CLOSE)
    tab.wire.pulse()
    assert tab.next("match")["can_act"]


def test_undo_and_hints_travel_too(follow, solo, alice):
    tab = follow(solo, alice)
    solo.play(alice, ADD)
    tab.next("match")
    assert ask(tab, "hint", "a", 2) == [{"type": "hint", "id": "a", "actions": [CLOSE]}]
    assert ask(tab, "undo", "b", 2)[0]["view"]["pebbles"] == 0


def test_a_spectator_gets_no_hint(follow, duel, carol):
    assert ask(follow(duel, carol), "hint", "a", 1)[0]["sentence"] == "You are only watching this game."


@pytest.mark.parametrize("action", [None, 7, "add", {"do": "\ud800"}, {"do": "add", "pebbles": 1e99}])
def test_nonsense_is_declined_and_the_socket_lives(follow, solo, alice, action):
    tab = follow(solo, alice)
    assert "makes no sense" in ask(tab, "play", "a", 1, action=action)[0]["sentence"]
    assert ask(tab, "play", "b", 1, action=ADD)[-1]["type"] == "played"


@pytest.mark.parametrize(("match", "reason"), [("0" * 16, "no such game"), ("../\0", "makes no sense")])
def test_only_a_real_match_can_be_followed_or_played(open_tab, fists, alice, match, reason):
    tab = open_tab(alice)
    tab.send(type="follow", match=match)
    assert reason in tab.next("error")["sentence"]
    assert ask(tab, "play", "a", 1, action=ADD)[0]["sentence"] == "Follow a match first."


def test_another_doors_guest_can_neither_watch_nor_talk(follow, duel, carol):
    User.objects.filter(pk=carol.pk).update(guest_of="turnips")
    tab = follow(duel, carol)
    assert tab.frames[-1]["sentence"] == "There is no such game."
    assert tab.say(duel.match.channel, "Hello")["type"] == "refused"


def test_a_banned_player_cannot_move_though_the_push_was_lost(pushes, follow, solo, alice):
    tab = follow(solo, alice)
    set_banned(alice, True)
    with pytest.raises(Closed):
        ask(tab, "play", "a", 1, action=ADD)
    assert solo.match.revision == 1


def test_players_and_spectators_talk_and_are_counted(follow, duel, alice, carol):
    player, spectator = follow(duel, alice), follow(duel, carol)
    assert spectator.frames[-1] == {"type": "audience", "watching": 1, "present": ["left"]}
    spectator.say(duel.match.channel, "Good luck")
    assert player.hear(2)[-1] == "Good luck"


def test_a_fault_in_the_game_is_declined_and_the_socket_lives(follow, solo, alice, monkeypatch):
    tab = follow(solo, alice)
    with monkeypatch.context() as faulty:
        faulty.setattr(Fists, "apply", lambda *_: 1 / 0)
        assert "went wrong" in ask(tab, "play", "a", 1, action=ADD)[0]["sentence"]
    assert ask(tab, "play", "b", 1, action=ADD)[-1]["type"] == "played"
