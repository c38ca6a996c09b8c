import pytest
from pytest_django.asserts import assertContains, assertNotContains

from kingdoms.models import Missive
from kingdoms.rules import couriers, rooms, trade
from kingdoms.rules.lord import Terms
from kingdoms.tests.world import Visitor
from portal.live.models import Complaint


def write(sender, to, text="Hail", **fields):
    sender.send("write", do="send", to=to, text=text, **fields)
    return Missive.objects.last()


def answer(reader, missive, do, pile="all", **fields):
    return reader.send("read", pile, 0, do=do, missive=missive.pk, **fields)


def pile(reader, name):
    """Leafs through a pile without putting anything down."""
    texts, after = [], reader.lord.missives_read if name == "new" else 0
    while missive := reader.look("read", name, after).context["missive"]:
        texts.append(missive.text)
        after = missive.pk
    return texts


def test_a_missive_reaches_one_lord_and_a_missive_to_all_reaches_everyone_else(ann, bob, cat):
    write(ann, " bOB ", "Psst")
    write(ann, "ALL", "Hear ye")
    assert [pile(each, "new") for each in (ann, bob, cat)] == [[], ["Psst", "Hear ye"], ["Hear ye"]]
    assert bob.hears(f"you.{bob.user.pk}") == ["A courier has a missive for you from Ann."]


def test_new_missives_are_shown_in_the_hall_three_at_a_time_until_read(ann, bob):
    sent = [write(ann, "Bob", f"Letter {letter}") for letter in "ABCD"]
    assertContains(bob.client.get("/"), "A courier is waiting with 4 missives.")
    assert bob.look("home").context["missives"] == sent[:3]
    assertContains(bob.send("home", do="read_missives", newest=sent[2].pk), "Letter D")
    assertNotContains(bob.send("home", do="read_missives", newest=sent[3].pk), "New missives")


def test_reading_goes_on_from_the_last_read_or_from_the_start(ann, bob):
    first, second, _ = (write(ann, "Bob", text) for text in ("One", "Two", "Three"))
    assert answer(bob, first, "next", "new").context["missive"] == second
    assert answer(bob, second, "stop", "new").context["new"] == 1
    answer(bob, first, "next")
    assert (pile(bob, "new"), pile(bob, "all")) == (["Three"], ["One", "Two", "Three"])


def test_what_was_sent_to_all_before_a_newcomer_came_is_old(ann):
    write(ann, "All", "Hear ye")
    dan = Visitor("Dan")
    assert (pile(dan, "new"), pile(dan, "all")) == ([], ["Hear ye"])


@pytest.mark.parametrize("to", ["Bob", "All"])
def test_a_reply_goes_to_the_sender_alone(ann, bob, cat, to):
    answer(bob, write(ann, to), "reply", text="Well met")
    assert pile(ann, "new") == ["Well met"]
    assert "Well met" not in pile(cat, "all")


def test_a_mark_stays_until_it_is_taken_off_and_reading_the_marked_skips_nothing(ann, bob):
    write(ann, "Bob", "Dull")
    missive = write(ann, "Bob", "Keep")
    answer(bob, missive, "mark", "marked")
    answer(bob, missive, "stop", "marked")
    assert (pile(bob, "marked"), pile(bob, "new")) == (["Keep"], ["Dull", "Keep"])
    answer(bob, missive, "unmark")
    assert pile(bob, "marked") == []


def test_a_missive_to_all_cannot_be_marked(ann, bob):
    missive = write(ann, "All")
    assertNotContains(bob.look("read", "all", 0), 'value="mark"')
    assertContains(answer(bob, missive, "mark"), "addressed to you personally")


def test_the_innkeepers_missive_takes_no_reply_and_comes_even_if_the_thief_is_blocked(ann, bob):
    answer(bob, write(ann, "Bob"), "block")
    bob.goes_upstairs()
    bob.play(rooms.sleep)
    ann.goes_upstairs()
    ann.play(trade.make_offer, Terms({}, {}, 0, 198), rival=bob)
    bob.send("home", do="wake")
    bob.send("private_room", do="leave")
    assertContains(bob.look("home"), "While you slept in room 7")
    page = bob.look("read", "new", 0)
    assertContains(page, "No reply is needed.")
    assertNotContains(page, 'value="reply"')
    assertContains(answer(bob, page.context["missive"], "reply", text="Who?"), "nobody to reply to")


@pytest.mark.parametrize("do", ["next", "stop", "reply", "mark", "unmark", "block", "report"])
def test_nobody_can_read_or_touch_anothers_missive(ann, bob, cat, do):
    page = answer(cat, write(ann, "Bob", "Psst"), do, text="Aha")
    assertContains(page, "There is no such missive.")
    assertNotContains(page, "Psst")
    assert pile(cat, "all") == []


def test_blocking_hides_a_senders_missives_old_and_new_from_the_blocker_only(ann, bob, cat):
    answer(bob, write(ann, "All", "Old"), "block")
    write(ann, "Bob", "New")
    assert (pile(bob, "all"), bob.hears(f"you.{bob.user.pk}"), pile(cat, "all")) == ([], [], ["Old"])


def test_a_report_shows_the_sysop_the_words_and_the_account(ann, bob):
    answer(bob, write(ann, "Bob", "Knave"), "report")
    assert list(Complaint.objects.values_list("accused", "text")) == [(ann.user.pk, "Knave")]


@pytest.mark.parametrize(("to", "most"), [("Bob", 60), ("All", 10)])
def test_the_couriers_carry_so_many_an_hour_and_a_refused_one_does_not_count(ann, bob, to, most):
    assertContains(ann.send("write", do="send", to=to, text="x" * 4001), "4,000 characters")
    for _ in range(most):
        write(ann, to)
    page = ann.send("write", do="send", to=to, text="One more")
    assertContains(page, f"The couriers carry {most} missives")
    assertContains(page, "One more</textarea>")
    assert Missive.objects.count() == most


def test_a_form_sent_twice_sends_one_missive(ann, bob):
    assert write(ann, "Bob", request_id="same") == write(ann, "Bob", request_id="same")
    assert pile(bob, "all") == ["Hail"]


def test_a_number_past_every_missive_shows_an_empty_pigeonhole(ann, bob):
    bob.play(couriers.send, "Hail", True)
    assertContains(ann.look("read", "all", 10**30), "There is nothing more.")
