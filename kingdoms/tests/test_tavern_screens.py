import pytest
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from kingdoms.actions.audit import faults
from kingdoms.models import BookEntry, Character, Missive
from kingdoms.rules import rooms
from kingdoms.tests.world import pass_days, set_rules
from portal.api import block
from portal.live.models import Complaint

HOSTILE = "<i>a</i>\x1b[31m\0b\u202ec ᚠשלום"
CLEANED = "<i>a</i>bc ᚠשלום"


@pytest.fixture
def traders(ann, bob):
    ann.becomes(gear={"weapon": "chair-leg"})
    bob.becomes(gear={"weapon": "rusty-dirk", "body": "quilted-jack"}, vault=4321)
    ann.goes_upstairs()
    bob.goes_upstairs()


def sign(writer, text="I was here"):
    return writer.send("book", do="sign", text=text)


def make_deal(proposer, partner, slots="", **gold):
    terms = proposer.look("trade", slots=slots).context["terms"]
    return proposer.send("trade", do="make", to=partner.public_id, terms=terms, **{"request": ""} | gold)


def assert_harmless(page):
    assertContains(page, "&lt;i&gt;a&lt;/i&gt;bc ᚠשלום")
    assert not any(part in page.text for part in ("<i>a", "\x1b", "\0", "\u202e"))


def test_nobody_writes_two_entries_running_even_on_another_day(ann, bob):
    sign(ann, "One")
    pass_days()
    assertContains(sign(ann, "Again"), "Let someone else have the pen.")
    sign(bob, "Two")
    assert [entry.text for entry in sign(ann, "Three").context["page"]] == ["Three", "Two", "One"]


def test_an_entry_has_1_to_300_characters(ann):
    assertContains(sign(ann, " ^R\0"), "Type something first.")
    assertContains(sign(ann, "x" * 301), "300 characters, and that one has 301.")
    sign(ann, "x" * 300)
    assert BookEntry.objects.count() == 1


def test_an_entry_can_be_reported_and_its_writer_blocked(ann, bob):
    sign(ann, "Knave")
    bob.send("book", do="report", entry=BookEntry.objects.get().pk)
    assert Complaint.objects.get().text == "Knave"
    block(bob.user, "Ann")
    assertNotContains(bob.look("book"), "Knave")


def test_markup_and_control_bytes_in_the_book_are_harmless(ann, bob):
    sign(ann, HOSTILE)
    assert BookEntry.objects.get().text == CLEANED
    assert_harmless(bob.look("book"))


def test_markup_and_control_bytes_in_a_missive_are_harmless(ann, bob):
    ann.send("write", do="send", to="Bob", text=HOSTILE)
    assert Missive.objects.get().text == CLEANED
    assert_harmless(bob.look("home"))
    assert_harmless(bob.look("read", "new", 0))


def test_markup_and_control_bytes_in_a_password_and_in_talk_are_harmless(ann, bob):
    for player, do in ((ann, "take"), (bob, "knock")):
        player.send("corridor", do="pay")
        assert_harmless(player.send("room_door", 7, do=do, word=HOSTILE))
    ann.says("kingdoms-room.7", HOSTILE)
    assert (bob.lord.stay.password, bob.hears("kingdoms-room.7")[-1]) == (CLEANED, CLEANED)
    assert_harmless(bob.look("private_room"))


def test_the_bar_and_the_statistics_name_the_stage(ann):
    assertContains(ann.send("bar", do="order", drink="firewater"), "Merry")
    assertContains(ann.look("statistics"), "Merry")


def test_a_door_is_not_shown_before_paying(ann):
    assertRedirects(ann.look("room_door", 7), "/kingdoms/tavern/corridor/")


def test_the_guard_stays_until_the_room_is_empty(traders, ann, bob, cat):
    def guarded():
        return [room for _, (room, is_guarded) in cat.look("corridor").context["doors"] if is_guarded]

    ann.send("private_room", do="leave")
    assert guarded() == [7]
    bob.send("private_room", do="leave")
    assert guarded() == []


def test_the_password_is_shown_neither_at_the_door_nor_to_a_bluffer(ann, bob):
    set_rules(bluff_percent=100)
    ann.goes_upstairs()
    bob.send("corridor", do="pay")
    pages = [bob.look("room_door", 7), bob.send("room_door", 7, do="knock", word="swede")]
    assert bob.lord.room == 7
    for page in (*pages, bob.look("examine"), bob.look("trade")):
        assertNotContains(page, "turnip")
    assertContains(ann.look("private_room"), "turnip")


def test_examining_shows_gear_and_gold_in_hand_of_anyone_in_the_room_and_nobody_else(traders, ann, bob, cat):
    bob.play(rooms.sleep)
    page = ann.look("examine", bob.public_id)
    assertContains(page, "Quilted Jack")
    assertNotContains(page, "4,321")
    assertContains(ann.look("examine", ann.public_id), "Chair Leg")
    assert ann.look("examine", cat.public_id).context["subject"] is None
    assertRedirects(cat.look("examine", bob.public_id), "/kingdoms/tavern/")


def test_a_draft_keeps_running_values_from_zero(traders, ann):
    def values(**draft):
        return [column["value"] for column in ann.look("trade", **draft).context["columns"]]

    assert values() == [0, 0]
    assert values(slots="body", offer="25") == [260, 25]
    assert values(slots="body,weapon", request="all") == [260 + 130 + 198, 50]


def test_an_offer_waits_and_is_accepted(traders, ann, bob):
    assertContains(make_deal(ann, bob, "weapon", offer="80"), "WAITING")
    assertContains(bob.look("private_room"), "makes you an offer")
    bob.send("private_room", do="accept", offer="1", **{"from": ann.public_id})
    assert (ann.lord.gear, ann.lord.gold, bob.lord.gold) == ({"weapon": "rusty-dirk"}, 118, 278)
    assertContains(ann.send("private_room", do="withdraw"), "Too late")
    assert list(faults()) == []


def test_an_offer_to_someone_who_has_left_is_shown_as_void(traders, ann, bob):
    make_deal(ann, bob, "weapon")
    bob.play(rooms.leave)
    assertContains(ann.look("private_room"), "it is void")


@pytest.mark.parametrize("field", ["request", "offer"])
@pytest.mark.parametrize("typed", ["-5", "0.5", "lots", "199", "9" * 5000, "²", "<b>1</b>"], ids=range(7))
def test_a_bad_sum_gets_a_sentence_and_makes_no_offer(traders, ann, bob, field, typed):
    assertContains(make_deal(ann, bob, "weapon", **{field: typed}), 'class="notice refusal"')
    assert ann.lord.offer is None


@pytest.mark.parametrize(
    "terms",
    [
        '{"given":{},"taken":{},"gold_given":-5,"gold_taken":0}',
        '{"given":{},"taken":{},"gold_given":0,"gold_taken":99999999999999999999999}',
        '{"given":{"boots":"\\u0000"},"taken":{},"gold_given":0,"gold_taken":0}',
        '{"given":{},"taken":{"hat":"rusty-dirk"},"gold_given":0,"gold_taken":0}',
        '{"x":' + "[" * 5000,
    ],
    ids=["negative", "vast", "not owned", "no such slot", "bottomless"],
)
def test_damaged_terms_are_void(traders, ann, bob, terms):
    bob.play(rooms.sleep)
    before = list(Character.objects.order_by("id").values())
    assertContains(ann.send("trade", do="make", to=bob.public_id, terms=terms), "it is void")
    assert list(Character.objects.order_by("id").values()) == before


def test_sleeping_leaves_the_game_until_the_dawn_sends_the_sleeper_home(traders, ann):
    assertRedirects(ann.send("private_room", do="sleep"), "/kingdoms/")
    assertContains(ann.look("vault"), 'value="wake"')
    pass_days()
    assertContains(ann.look("home"), "The Innkeeper has sent you home")
    assertContains(ann.client.get("/"), "Something happened while you were away.")
