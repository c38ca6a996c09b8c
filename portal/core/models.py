import secrets
from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from portal.core import clock
from portal.kit.dice import Dice

SHORTEST_DAY = timedelta(hours=12)


def new_public_id() -> str:
    """An id that can be shown anywhere: it says nothing of when or by whom its row was made."""
    return secrets.token_hex(8)


def _new_key() -> bytes:
    return secrets.token_bytes(32)


_NEW_IDENTITY = {"public_id": new_public_id, "private_key": _new_key, "dice_key": _new_key}


class Realm(models.Model):
    """This server. There is one row."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    public_id = models.CharField(max_length=16, editable=False)
    private_key = models.BinaryField()  # an Ed25519 seed
    key_changed_at = models.BigIntegerField(default=0)  # in milliseconds, so that a restore keeps the newer
    dice_key = models.BinaryField()
    setup_token = models.CharField(max_length=64, blank=True)

    name = models.CharField("realm name", max_length=40, default="New Realm")
    time_zone = models.CharField(max_length=64, default="UTC")
    dawn_hour = models.PositiveSmallIntegerField("hour of the new day", default=0)
    catch_up_days = models.PositiveSmallIntegerField("missed days to run after an outage", default=1)
    door_settings = models.JSONField(default=dict)  # {slug: {name: value}}, only where not the default

    season = models.PositiveIntegerField(default=1)
    day = models.PositiveIntegerField(default=1)
    day_began_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_realm")]

    @classmethod
    def current(cls) -> "Realm":
        return cls.objects.get_or_create(id=1, defaults=_NEW_IDENTITY)[0]

    @classmethod
    def locked(cls) -> "Realm":
        return cls.objects.select_for_update().get_or_create(id=1, defaults=_NEW_IDENTITY)[0]

    @property
    def day_ends_at(self) -> datetime:
        """Moving the hour or the zone can stretch a day, but cannot deal out a second one at once."""
        earliest = self.day_began_at + (SHORTEST_DAY if self.day > 1 else timedelta())
        return clock.next_dawn(earliest, self.time_zone, self.dawn_hour)

    def dawn_in(self, days: int) -> datetime:
        """When a later game day will begin, 1 being tomorrow."""
        dawn = self.day_ends_at
        for _ in range(days - 1):
            dawn = clock.next_dawn(dawn, self.time_zone, self.dawn_hour)
        return dawn

    @property
    def public_key(self) -> bytes:
        from nacl.signing import SigningKey

        return bytes(SigningKey(bytes(self.private_key)).verify_key)

    def change_key(self, private_key: bytes) -> None:
        if private_key != bytes(self.private_key):
            self.private_key, self.key_changed_at = (
                private_key,
                max(clock.milliseconds(), self.key_changed_at + 1),
            )
            self.save(update_fields=["private_key", "key_changed_at"])

    def dice(self, stream: str, counter: int = 0) -> Dice:
        return Dice(bytes(self.dice_key), stream, counter)


class Receipt(models.Model):
    """A request that has been carried out, with what it answered."""

    scope = models.CharField(max_length=120)
    request_id = models.CharField(max_length=64)
    answer = models.BinaryField()
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["scope", "request_id"], name="one_receipt_a_request")]


class Tally(models.Model):
    """How much of a throttle's allowance someone has used."""

    key = models.CharField(max_length=64, primary_key=True)
    used = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)


class Mutex(models.Model):
    """A row that exists only to be locked."""

    name = models.CharField(max_length=80, primary_key=True)
