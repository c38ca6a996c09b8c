"""The lobby's wall, which every player may read and write on."""

from portal.kit.text import require_words
from portal.live.messages import Voice, line, publish
from portal.live.topics import Speech, Topic

WALL = "wall"


def _write(speech: Speech) -> None:
    publish(line(WALL, Voice(speech.user, speech.user.handle), require_words(speech.text)))


TOPIC = Topic(WALL, "the lobby", hears=lambda user, which: None if which else 0, speak=_write)
