"""One tab's side of the conversation, in plain blocking code. Each method gives the frames to send.

Nothing is delivered on the strength of a push or of an earlier check. Messages are read first, and then the
session and the right to hear them are checked, so whatever was said after a right ended is never sent.
"""

import secrets
from typing import NamedTuple

from portal.accounts.models import User
from portal.accounts.sanctions import farewell_to
from portal.accounts.sessions import user_of_session, user_still_in
from portal.accounts.time_limit import TIME_IS_UP
from portal.core.models import Realm
from portal.core.threads import Threads
from portal.doors.switches import closed_sign
from portal.kit.refusal import Refusal
from portal.live import frames, messages, notes, presence, tables, topics
from portal.live.doorman import Doorman
from portal.live.frames import Outgoing
from portal.live.presence import Place

MOST_BACKLOG = 500
THREADS = Threads(4, "live")  # so that one slow call stalls no other socket


class Share(NamedTuple):
    """All that a session may hear on a channel past a number, as the crier has read and checked it."""

    after: int
    heard: list[Outgoing]


class SignedOut(Exception):
    """Its words, if it has any, tell the player why."""


class Listener:
    def __init__(self, session_key: str) -> None:
        if not session_key.isalnum():  # PostgreSQL will not even look for a NUL
            raise SignedOut
        self.session_key = session_key
        if not (user := user_of_session(session_key)):
            raise SignedOut
        self.user: User = user
        self.tab = secrets.token_hex(16)
        self.place: Place | None = None
        self.cursors: dict[str, int] = {}  # the last number sent on each channel
        self.waiting: frames.Watch | None = None  # refused by the tab limit; each pulse tries it again
        self.table: tables.Table | None = None
        self.doorman = Doorman()

    def look_at_the_board(self) -> list[Outgoing]:
        return self.doorman.look(self.user, Realm.current())

    def watch(self, frame: frames.Watch) -> list[Outgoing]:
        """Takes on the channels that may be heard. Catch up only after joining their groups."""
        self.user = self._signed_in()
        self.waiting = frame
        if (place := Place.from_token(frame.place)) != self.place:
            presence.arrive(self.user, self.tab, place)
        self.place, self.waiting = place, None
        allowed = {name for name in frame.channels if topics.hears_after(self.user, name) is not None}
        self.cursors = {name: after for name, after in frame.channels.items() if name in allowed}
        return [{"type": "revoked", "channel": name} for name in frame.channels if name not in allowed]

    def catch_up(self, *channels: str) -> list[Outgoing]:
        fresh = {
            name: messages.latest(self.user, name, self.cursors[name], MOST_BACKLOG) for name in channels
        }
        self.user = self._signed_in()
        sent: list[Outgoing] = []
        for name, found in fresh.items():
            floor = topics.hears_after(self.user, name)
            if floor is None:
                del self.cursors[name]
                sent.append({"type": "revoked", "channel": name})
            else:
                sent += self.hear(name, [frames.shown(each) for each in found if each.number > floor])
        if notes.inbox(self.user.pk) in channels:
            sent.append({"type": "unread", "count": notes.unread(self.user)})
        return sent

    def hear(self, channel: str, shown: list[Outgoing]) -> list[Outgoing]:
        """It does not block. They must have been checked, and leave no gap after the cursor."""
        after = self.cursors[channel]
        if not (heard := [each for each in shown if each["number"] > after]):
            return []
        self.cursors[channel] = heard[-1]["number"]
        return [frames.messages(channel, after, heard)]

    def catch_up_all(self) -> list[Outgoing]:
        return self.catch_up(*self.cursors)

    def pulse(self) -> list[Outgoing]:
        """The tab limit may refuse, so it comes before the cursors move."""
        revoked = self.watch(self.waiting) if self.waiting else []
        if self.place and not presence.renew(self.tab):
            presence.arrive(self._signed_in(), self.tab, self.place)
        caught_up = self.catch_up_all()
        at_table = self.table.pulse(self.user) if self.table else []
        realm = Realm.current()
        sign = self.place and closed_sign(self.place.door, realm)
        of_the_board = [*([frames.error(sign)] if sign else []), *self.doorman.look(self.user, realm)]
        return [*revoked, *caught_up, *at_table, *of_the_board, {"type": "pulse"}]

    def say(self, frame: frames.Say) -> list[Outgoing]:
        speech = topics.Speech(self._signed_in(), frame.channel, frame.text, frame.to, frame.voice)
        try:
            if self._is_out_of_time(
                is_at_table=bool(self.table and frame.channel.endswith(self.table.public_id))
            ):
                raise Refusal(TIME_IS_UP)
            answer = topics.say(speech, frame.id)
        except Refusal as refusal:
            return [{"type": "refused", "id": frame.id, "sentence": refusal.sentence}]
        return [{"type": "said", "id": frame.id, "text": answer.text, "goto": answer.goto}]

    def read(self, frame: frames.Read) -> list[Outgoing]:
        notes.mark_read(self._signed_in(), frame.upto)
        return []

    def follow(self, frame: frames.Follow) -> list[Outgoing]:
        """Greet only after joining the match's group."""
        self.table = None
        self.table = tables.follow(self._signed_in(), frame)
        return []

    def greet(self) -> list[Outgoing]:
        return self.table.greet(self._signed_in()) if self.table else []

    def catch_up_match(self) -> list[Outgoing]:
        return self.table.catch_up(self._signed_in()) if self.table else []

    def at_table(self, frame: frames.AtTable) -> list[Outgoing]:
        if not self.table:
            return [{"type": "declined", "id": frame.id, "sentence": "Follow a match first."}]
        if self._is_out_of_time(is_at_table=True):
            return [{"type": "declined", "id": frame.id, "sentence": TIME_IS_UP}]
        return self.table.answer(self._signed_in(), frame)

    def who(self) -> list[Outgoing]:
        return [frames.who(presence.roster())]

    def nudge(self, text: str, link: str) -> list[Outgoing]:
        self._signed_in()
        return [frames.nudge(text, link)]

    def leave(self) -> list[Outgoing]:
        presence.leave(self.tab)
        return []

    def _is_out_of_time(self, is_at_table: bool) -> bool:
        return self.doorman.is_time_up and not (
            is_at_table and self.table and self.table.cannot_wait(self.user)
        )

    def _signed_in(self) -> User:
        if not (user := user_still_in(self.session_key, self.user.pk)):
            raise SignedOut(farewell_to(self.user))
        return user
