import pytest
from django.test import Client

from portal.api import Answer, Topic, register_topic
from portal.kit.refusal import Refusal
from portal.live import frames
from portal.live.models import Message
from portal.tests.live.company import inbox, listener_of, note, say
from portal.tests.visits import browser_of, links, text_of


def post(user, text, **fields):
    return browser_of(user).post("/say/", {"channel": "wall", "text": text} | fields)


def test_a_line_has_four_hundred_characters_at_most(alice):
    listener = listener_of(alice)
    assert listener.say(frames.Say("1", "wall", "ж" * 400))[0]["type"] == "said"
    sentence = "A line can have 400 characters, and that one has 401."
    refused = {"type": "refused", "id": "2", "sentence": sentence}
    assert listener.say(frames.Say("2", "wall", "ж" * 401)) == [refused]


def test_thirty_lines_in_half_a_minute_are_shared_between_channels(alice, bob, clock):
    for _ in range(15):
        say(alice, "Hello")
        note(alice, "Bob", "Hello")
    clock.shift(18)
    with pytest.raises(Refusal) as refusal:
        say(alice, "Hello")
    assert refusal.value.sentence == "You can send 30 lines in half a minute. Try again in 12 seconds."
    say(bob, "Hush")
    clock.shift(12)
    say(alice, "Hello")
    assert Message.objects.filter(channel="wall").count() == 17


def test_a_repeat_of_the_thirtieth_line_is_answered_and_not_refused(alice, clock):
    listener = listener_of(alice)
    answers = [listener.say(frames.Say(str(number), "wall", "Hello")) for number in [*range(30), 29, 30]]
    assert [answer["type"] for [answer] in answers] == ["said"] * 31 + ["refused"]


def test_the_form_writes_once_and_goes_back(alice):
    for _ in range(2):
        assert post(alice, "Hello", next="/who/", request_id="same").url == "/who/"
    assert text_of(browser_of(alice).get("/")).count("Alice Hello") == 1


def test_the_form_sends_a_note_and_never_leaves_the_board(alice, bob):
    assert post(alice, "Hello", channel=inbox(alice), to="Bob", next="//elsewhere.example/").url == "/"
    assert "Alice Hello" in text_of(browser_of(bob).get("/notes/"))


def test_a_refused_form_says_why_and_keeps_the_words(alice):
    page = post(alice, "Hello", channel="cellar", next="/who/")
    assert "There is no such place to speak in. You typed: Hello" in text_of(page)
    assert links(page)[-1] == "/who/"


def test_a_topic_can_answer_its_speaker_or_send_them_elsewhere(alice, shed):
    answers = {"Time?": Answer("Noon."), "Bye": Answer(goto="/who/")}
    register_topic(Topic("oracle", "the oracle", lambda user, which: None, lambda said: answers[said.text]))
    assert "Noon." in text_of(post(alice, "Time?", channel="oracle"))
    assert post(alice, "Bye", channel="oracle").url == "/who/"
    [frame] = listener_of(alice).say(frames.Say("1", "oracle", "Time?"))
    assert frame == {"type": "said", "id": "1", "text": "Noon.", "goto": ""}


def test_the_form_needs_a_player_a_post_and_its_token(client, alice):
    fields = {"channel": "wall", "text": "Hello"}
    assert client.post("/say/", fields).url.startswith("/accounts/login/")
    assert browser_of(alice).get("/say/", fields).status_code == 405
    strict = Client(enforce_csrf_checks=True)
    strict.force_login(alice)
    assert strict.post("/say/", fields).status_code == 403
    assert not Message.objects.exists()
