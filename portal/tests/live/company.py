"""A made-up room, and short ways to speak and listen without a socket."""

from portal.api import Topic, Voice, line, new_request_id, publish, recheck
from portal.kit.refusal import Refusal
from portal.live import frames, messages, notes, topics
from portal.live.listener import Listener
from portal.tests.visits import browser_of

SHED = "shed.1"


class Shed:
    """Only those inside hear, and only what was said since they came in."""

    def __init__(self):
        self.inside = {}
        self.topic = Topic("shed", "the shed", lambda user, which: self.inside.get(user.pk), self._speak)

    def enter(self, *users):
        self.inside |= {user.pk: messages.last_number(SHED) for user in users}

    def leave(self, user):
        del self.inside[user.pk]
        recheck(user.pk)

    def _speak(self, speech):
        if speech.user.pk not in self.inside:
            raise Refusal("You are not in the shed.")
        publish(line(SHED, Voice(speech.user, speech.user.handle), speech.text))


def inbox(user):
    return notes.inbox(user.pk)


def say(user, text, channel="wall", to="", voice=""):
    return topics.say(topics.Speech(user, channel, text, to, voice), new_request_id())


def note(user, to, text, voice=""):
    return say(user, text, inbox(user), to, voice)


def listener_of(user, channels=None, place=""):
    listener = Listener(browser_of(user).session.session_key)
    listener.watch(frames.Watch(channels or {}, place))
    return listener
