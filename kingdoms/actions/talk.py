"""Where lords speak: the common room, the private rooms, Deliver Note and the visitors' book."""

from django.urls import reverse

from kingdoms.actions.data import DATA
from kingdoms.actions.post import room_channel
from kingdoms.models import BookEntry, Character
from kingdoms.rules import bar
from portal.api import (
    Answer,
    Realm,
    Speech,
    Topic,
    User,
    Voice,
    countdown,
    hold,
    line,
    new_request_id,
    once,
    publish,
    send_note,
)
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line_within, require_words

COMMON_ROOM = "kingdoms-tavern"
NOTES = "kingdoms-note"
LONGEST_ENTRY = 300


def sign_book(realm: Realm, character: Character, typed: str, request_id: str) -> None:
    if character.user:
        character.user.refuse_if_muted()
    text = require_words(clean_line_within(typed, LONGEST_ENTRY, "An entry"))

    def act() -> None:
        hold("kingdoms/book")
        if (last := BookEntry.objects.of(realm).first()) and last.writer_id == character.pk:
            raise Refusal("Yours is the last entry. Let someone else have the pen.")
        BookEntry.objects.create(writer=character, day=realm.day, text=_as_spoken(character, text))

    once(f"kingdoms/id/{character.pk}/sign_book", request_id, type(None), act)


def _character(user: User) -> Character | None:
    return Character.objects.active(Realm.current()).filter(user=user).first()


def _as_spoken(character: Character, text: str) -> str:
    return bar.slur(character.as_lord(), text, DATA.content, Dice.seeded(new_request_id()))


def _hears(character: Character | None, channel: str) -> int | None:
    """A private room is heard from the moment of coming in, or of waking."""
    if not character:
        return None
    if not character.room:
        return 0 if channel == COMMON_ROOM else None
    is_there = channel == room_channel(character.room) and not character.as_lord().asleep
    return character.hears_after if is_there else None


def _speak(speech: Speech) -> None:
    character = _character(speech.user)
    if not character or _hears(character, speech.channel) is None:
        raise Refusal("You are not there to be heard.")
    words = _as_spoken(character, require_words(speech.text))
    publish(line(speech.channel, Voice(speech.user, character.handle), words))


def _deliver_note(speech: Speech) -> Answer | None:
    """A blank line leaves, and a line that starts with a tilde is a command and is never sent."""
    if not (character := _character(speech.user)):
        raise Refusal("You have no character in this realm.")
    match speech.text[:2].lower():
        case "":
            return Answer(goto=reverse("kingdoms:couriers"))
        case "~w":
            return Answer(goto=f"{reverse('kingdoms:note')}?who")
        case "~t":
            dawn = countdown(Realm.current().day_ends_at)
            return Answer(f"There is no limit on your time here. The new day begins in {dawn}.")
        case command if command.startswith("~"):
            raise Refusal("The commands are ~w, for who is playing, and ~t, for the time.")
    send_note(Voice(speech.user, character.handle), speech.to, speech.text)
    return None


def _place(name: str, title: str) -> Topic:
    def hears(user: User, which: str) -> int | None:
        return _hears(_character(user), f"{name}.{which}" if which else name)

    return Topic(name, title, hears, _speak, DATA.slug)


TOPICS = (
    _place(COMMON_ROOM, "the tavern"),
    _place("kingdoms-room", "a private room"),
    Topic(NOTES, "a note", lambda user, which: None, _deliver_note, DATA.slug),
)
