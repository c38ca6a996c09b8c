"""Each player's own channel: notes from other players, and notices from the board and its doors."""

from django.db.models import Func, QuerySet

from portal.accounts.handles import find_name
from portal.accounts.models import User
from portal.core.prepared import prepared
from portal.kit.handles import spelling_of
from portal.kit.refusal import Refusal
from portal.kit.text import require_words
from portal.live import push
from portal.live.messages import Voice, audible, line, publish
from portal.live.models import Channel, Kind, Message
from portal.live.topics import Speech, Topic

UNREAD_KINDS = (Kind.NOTE, Kind.NOTICE)


def inbox(user_id: int) -> str:
    return f"you.{user_id}"


def is_inbox(channel: str) -> bool:
    return channel.startswith("you.")


def send_note(voice: Voice, to: str, text: str) -> None:
    """To any name on the board, an account's or a character's. Its player gets it wherever they are.

    A note from a blocked name is stored and never shown, so its sender cannot tell.
    """
    if not to.strip():
        raise Refusal("Say whom the note is for.")
    recipient = find_name(to)
    if not recipient or not recipient.owner_id:
        raise Refusal("No player here goes by that name.")
    if recipient.owner_id == voice.user.pk:
        raise Refusal("That is you.")
    copies = ((recipient.owner_id, Kind.NOTE), (voice.user.pk, Kind.SENT))
    publish(
        *(line(inbox(owner), voice, require_words(text), kind, recipient.handle) for owner, kind in copies)
    )


def notice(user_id: int, text: str, link: str = "", about: str = "") -> Message:
    """One that is about a name is hidden from a player who has blocked that name."""
    spelling = spelling_of(about)
    return Message(channel_id=inbox(user_id), kind=Kind.NOTICE, text=text, link=link, spelling=spelling)


def withdraw_notices(user: User, link: str) -> None:
    """The player has been to where these notices point, so they need no longer count as unread."""
    if Message.objects.filter(channel=inbox(user.pk), kind=Kind.NOTICE, link=link).delete()[0]:
        push.recheck(user.pk)


def unread(user: User) -> int:
    return _unread(user.pk, inbox(user.pk))[0][0]


@prepared
def _unread(user_id: int, channel: str) -> "QuerySet[Message, tuple[int]]":
    read = Channel.objects.filter(name=channel).values("read_number")
    unread = audible(user_id, channel).filter(kind__in=UNREAD_KINDS, number__gt=read)
    return unread.values_list(Func("number", function="COUNT"))


def mark_read(user: User, upto: int) -> None:
    behind = Channel.objects.filter(name=inbox(user.pk), read_number__lt=upto, last_number__gte=upto)
    if behind.update(read_number=upto):
        push.recheck(user.pk)  # their other tabs show the count too


def discard_inbox(user: User) -> None:
    Channel.objects.filter(name=inbox(user.pk)).delete()


def _speak(speech: Speech) -> None:
    name = speech.user.handle
    if speech.voice:
        claim = find_name(speech.voice)
        if not claim or claim.owner_id != speech.user.pk:
            raise Refusal("You can write only under a name of your own.")
        name = claim.handle
    send_note(Voice(speech.user, name), speech.to, speech.text)


TOPIC = Topic("you", "a note", hears=lambda user, which: 0 if which == str(user.pk) else None, speak=_speak)
