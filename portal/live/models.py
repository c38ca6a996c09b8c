from django.conf import settings
from django.db import models
from django.utils import timezone

from portal.kit.handles import LONGEST_KEY, LONGEST_WITH_COLOURS


class Channel(models.Model):
    """A numbered series of messages. Taking the next number locks the row, so they commit in order."""

    name = models.CharField(max_length=80, primary_key=True)
    last_number = models.BigIntegerField(default=0)
    read_number = models.BigIntegerField(default=0)  # for a channel with one reader


class Kind(models.TextChoices):
    LINE = "line"  # said in a room or written on the wall
    EVENT = "event"  # something happened there; pages that show the channel refresh themselves
    NOTE = "note"
    SENT = "sent"  # the sender's copy of a note
    NOTICE = "notice"  # from the board or a door, to one player
    REMOVAL = "removal"  # its text is the number of a message that has been taken out of this channel


class Message(models.Model):
    channel = models.ForeignKey(Channel, on_delete=models.CASCADE, db_index=False)
    number = models.BigIntegerField()
    public_id = models.CharField(max_length=16, unique=True)  # known only to those who were shown it
    kind = models.CharField(max_length=8, choices=Kind)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.CASCADE, related_name="+"
    )
    name = models.CharField(max_length=LONGEST_WITH_COLOURS, blank=True)  # the handle that the author used
    spelling = models.CharField(max_length=LONGEST_KEY, blank=True)  # of that name
    to_name = models.CharField(max_length=LONGEST_WITH_COLOURS, blank=True)
    text = models.TextField()
    link = models.CharField(max_length=200, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["channel", "number"], name="one_message_a_number")]
        indexes = [
            models.Index(fields=["at", "kind"], name="messages_by_age"),
            models.Index(fields=["channel", "link"], condition=models.Q(kind=Kind.NOTICE), name="notices"),
        ]


class Presence(models.Model):
    """One open tab. Its socket renews it; after a crash it simply runs out."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    tab = models.CharField(max_length=32, unique=True)
    door = models.CharField(max_length=40, blank=True)
    place = models.CharField(max_length=80)
    moved_at = models.DateTimeField()
    expires_at = models.DateTimeField(db_index=True)


class Block(models.Model):
    """A block is on a name, not on an account, so that it never shows which names are one player's."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    spelling = models.CharField(max_length=LONGEST_KEY)
    name = models.CharField(max_length=LONGEST_WITH_COLOURS)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "spelling"], name="one_block_a_name")]


class Complaint(models.Model):
    """Words that a player has reported to the sysop, copied so that they outlast the original."""

    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    accused = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    name = models.CharField(max_length=LONGEST_WITH_COLOURS)
    text = models.TextField()
    place = models.CharField(max_length=80)
    source = models.CharField(max_length=120, blank=True)  # a message's public id, or `door/its own key`
    reason = models.TextField(blank=True)
    at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["at"], condition=models.Q(closed_at=None), name="open_complaints"),
            models.Index(fields=["accused", "-at"], name="complaints_about"),
        ]
