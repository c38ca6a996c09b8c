"""What travels on the socket. docs/live.md describes each frame."""

import re
from typing import Annotated, Any, TypeAlias

import msgspec
from django.template.loader import render_to_string
from msgspec import Meta, Raw, Struct

from portal.kit.refusal import Refusal
from portal.kit.text import clean_line
from portal.live.models import Kind, Message

LARGEST_FRAME = 16_384
MOST_CHANNELS = 16
ROSTER_SHOWN = 12

Number = Annotated[int, Meta(ge=0, le=2**53)]
Outgoing: TypeAlias = dict[str, Any]


class Watch(Struct, tag="watch"):
    """All that the page now shows: each channel with the last number that it has, and where it is."""

    channels: Annotated[dict[Annotated[str, Meta(max_length=80)], Number], Meta(max_length=MOST_CHANNELS)]
    place: str = ""


class Say(Struct, tag="say"):
    id: str
    channel: str
    text: str
    to: str = ""
    voice: str = ""


class Read(Struct, tag="read"):
    upto: Number


class Follow(Struct, tag="follow"):
    """The match that the page shows, and the revision that it has."""

    match: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
    revision: Number = 0


class Play(Struct, tag="play"):
    id: str
    revision: Number
    action: Raw


class Undo(Struct, tag="undo"):
    id: str
    revision: Number


class Hint(Struct, tag="hint"):
    id: str
    revision: Number


class Order(Struct, tag="order"):
    """`draft` is the revision of the seat's draft that the tab has."""

    id: str
    draft: Number
    orders: Annotated[list[Raw], Meta(min_length=1)]


class Try(Order, tag="try"):
    pass


class Retract(Struct, tag="retract"):
    id: str
    draft: Number


class Ready(Struct, tag="ready"):
    id: str
    draft: Number
    is_ready: bool = True


class Ask(Struct, tag="ask"):
    id: str
    question: Raw


Drafting: TypeAlias = Order | Try | Retract | Ready | Ask
AtTable: TypeAlias = Play | Undo | Hint | Drafting
Incoming: TypeAlias = Watch | Say | Read | Follow | AtTable
_encoder = msgspec.json.Encoder(enc_hook="".join)  # turns a template's SafeString into plain text
_decoder = msgspec.json.Decoder(Incoming)
# An escaped backslash or a whole surrogate pair, to be kept; or else half a pair, which msgspec refuses.
_ESCAPES = re.compile(r"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f][0-9a-f]{2}", re.IGNORECASE)


def decode(text: str | None) -> Incoming:
    if text is None:
        raise Refusal("Frames are JSON text, not bytes.")
    if len(text) > LARGEST_FRAME:
        raise Refusal(f"A frame can have {LARGEST_FRAME:,} characters at most.")
    try:
        frame: Incoming = _decoder.decode(_ESCAPES.sub(lambda found: found[1] or "\ufffd", text))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(f"That frame makes no sense: {clean_line(str(error)[:200])}.") from None
    return frame


def encode(frame: Outgoing) -> str:
    return _encoder.encode(frame).decode()


def error(sentence: str) -> Outgoing:
    return {"type": "error", "sentence": sentence}


def messages(channel: str, after: int, heard: list[Outgoing]) -> Outgoing:
    return {"type": "messages", "channel": channel, "after": after, "messages": heard}


def shown(message: Message) -> Outgoing:
    fields = {"number": message.number, "kind": message.kind}
    if message.kind == Kind.REMOVAL:
        return fields | {"html": "", "removes": int(message.text)}
    return fields | {"html": render_to_string("live/message.html", {"message": message})}


def who(players: list[tuple[str, str]]) -> Outgoing:
    context = {"players": players[:ROSTER_SHOWN], "more": max(0, len(players) - ROSTER_SHOWN)}
    return {"type": "who", "count": len(players), "html": render_to_string("live/roster.html", context)}


def nudge(text: str, link: str) -> Outgoing:
    return {
        "type": "nudge",
        "html": render_to_string("live/message.html", {"message": Message(text=text, link=link)}),
    }
