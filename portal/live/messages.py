"""Stores messages under their channel's next number, and reads them back."""

from collections.abc import Callable, Collection
from functools import cache
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from portal.accounts.models import User
from portal.core.models import new_public_id
from portal.core.prepared import prepared
from portal.kit.handles import spelling_of
from portal.live import push
from portal.live.models import Block, Channel, Kind, Message


class Voice(NamedTuple):
    """A player, under one of their names."""

    user: User
    name: str


def line(channel: str, voice: Voice, text: str, kind: Kind = Kind.LINE, to_name: str = "") -> Message:
    spelling = spelling_of(voice.name)
    return Message(
        channel_id=channel,
        kind=kind,
        author=voice.user,
        name=voice.name,
        spelling=spelling,
        to_name=to_name,
        text=text,
    )


def event(channel: str, text: str) -> Message:
    return Message(channel_id=channel, kind=Kind.EVENT, text=text)


@transaction.atomic(savepoint=False)
def publish(*messages: Message) -> None:
    """Channels are locked last in a transaction, and in name order, so publishers cannot deadlock."""
    for author in filter(None, (message.author for message in messages)):
        author.refuse_if_muted()
    for message in sorted(messages, key=lambda message: message.channel_id):
        channel, _ = Channel.objects.select_for_update().get_or_create(name=message.channel_id)
        channel.last_number += 1
        channel.save(update_fields=["last_number"])
        message.number, message.public_id = channel.last_number, new_public_id()
        message.save()
        push.push(push.channel_group(channel.name), "on_message", channel=channel.name, number=message.number)


def blocked_by(user: User | int) -> "QuerySet[Block, str]":
    """The spellings of the names that a player has blocked, for use in a query."""
    return Block.objects.filter(user=user).values_list("spelling", flat=True)


def blocks_on(spellings: Collection[str]) -> set[tuple[int, str]]:
    """Who has blocked which of these."""
    return set(Block.objects.filter(spelling__in=spellings).values_list("user", "spelling"))


def audible(user: User | int, channel: str) -> QuerySet[Message]:
    return Message.objects.filter(channel=channel).exclude(spelling__in=blocked_by(user))


def latest(user: User, channel: str, after: int, most: int) -> list[Message]:
    """The newest messages past a number, oldest first."""
    return _newest(most)(user.pk, channel, after)[::-1]


def unfiltered(channel: str, after: int, most: int) -> list[Message]:
    """The same, for one who has blocked nobody."""
    return list(Message.objects.filter(channel=channel, number__gt=after).order_by("-number")[:most])[::-1]


def last_number(channel: str) -> int:
    return sum(number for (number,) in _last_number(channel))


@cache
def _newest(most: int) -> Callable[[int, str, int], list[Message]]:
    @prepared
    def newest(user_id: int, channel: str, after: int) -> QuerySet[Message]:
        return audible(user_id, channel).filter(number__gt=after).order_by("-number")[:most]

    return newest


@prepared
def _last_number(channel: str) -> "QuerySet[Channel, tuple[int]]":
    return Channel.objects.filter(name=channel).values_list("last_number")
