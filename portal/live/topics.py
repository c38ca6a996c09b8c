"""Who may hear and speak where. A channel is named `topic` or `topic.which`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from msgspec import Struct

from portal.accounts.models import User
from portal.core.receipts import once
from portal.core.throttle import Throttle
from portal.doors.switches import closed_sign
from portal.kit.refusal import Refusal, refuse
from portal.kit.text import clean_line_within

LONGEST_LINE = 400
SPEAKING = Throttle("lines", 30, timedelta(seconds=30), "You can send 30 lines in half a minute.")
_CHANNEL = re.compile(r"(?P<topic>[a-z][a-z_-]{0,38})(\.(?P<which>[a-z0-9-]{1,38}))?")


@dataclass(frozen=True)
class Speech:
    user: User
    channel: str
    text: str
    to: str = ""  # a note's recipient
    voice: str = ""  # which of their names a note's sender uses

    @property
    def which(self) -> str:
        return self.channel.partition(".")[2]


class Answer(Struct, frozen=True):
    """What the speaker alone gets back: words to show, or a page to go to."""

    text: str = ""
    goto: str = ""


@dataclass(frozen=True)
class Topic:
    name: str
    title: str  # where this is, in a report to the sysop
    # (user, which): the number after which they may hear it, or None. Asked again before every delivery.
    hears: Callable[[User, str], int | None]
    speak: Callable[[Speech], Answer | None]  # runs in a transaction, and may refuse
    door: str = ""  # nobody can speak while this door is off


_topics: dict[str, Topic] = {}


def register_topic(topic: Topic) -> None:
    _topics[topic.name] = topic


def topic_of(channel: str) -> Topic | None:
    parts = _CHANNEL.fullmatch(channel)
    return _topics.get(parts["topic"]) if parts else None


def hears_after(user: User, channel: str) -> int | None:
    topic = topic_of(channel)
    return topic.hears(user, channel.partition(".")[2]) if topic else None


def say(speech: Speech, request_id: str) -> Answer:
    """The one way that a typed line gets anywhere, from a socket or from a form."""
    if not (topic := topic_of(speech.channel)):
        raise Refusal("There is no such place to speak in.")
    refuse(closed_sign(topic.door))
    text = clean_line_within(speech.text, LONGEST_LINE, "A line")

    def act() -> Answer:
        SPEAKING.spend(str(speech.user.pk))
        return topic.speak(Speech(speech.user, speech.channel, text, speech.to, speech.voice)) or Answer()

    return once(f"say/{speech.user.pk}", request_id, Answer, act)
