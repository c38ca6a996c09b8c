import secrets
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from portal.core import clock
from portal.core.prepared import first, prepared
from portal.kit.dice import Dice

SHORTEST_DAY = timedelta(hours=12)


def new_public_id() -> str:
    """An id that can be shown anywhere: it says nothing of when or by whom its row was made."""
    return secrets.token_hex(8)


def _new_key() -> bytes:
    return secrets.token_bytes(32)


_NEW_IDENTITY = {"public_id": new_public_id, "private_key": _new_key, "dice_key": _new_key}


class SignUp(models.TextChoices):
    OPEN = "open", "Open to all"
    INVITE = "invite", "By invitation only"
    CLOSED = "closed", "Closed"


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

    sign_up = models.CharField(max_length=8, choices=SignUp, default=SignUp.OPEN)
    daily_minutes = models.PositiveSmallIntegerField(default=0)  # for each player; 0 is no limit
    maintenance_began_at = models.DateTimeField(null=True)
    maintenance_words = models.TextField(blank=True, default="")
    broadcast = models.TextField(blank=True, default="")
    broadcast_until = models.DateTimeField(null=True)

    season = models.PositiveIntegerField(default=1)
    day = models.PositiveIntegerField(default=1)
    day_began_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_realm")]

    @classmethod
    def current(cls) -> "Realm":
        return first(_the_realm()) or cls.objects.get_or_create(id=1, defaults=_NEW_IDENTITY)[0]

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
    def maintenance(self) -> bool:
        return self.maintenance_began_at is not None

    @maintenance.setter
    def maintenance(self, is_on: bool) -> None:
        self.maintenance_began_at = (self.maintenance_began_at or clock.now()) if is_on else None

    @property
    def is_broadcasting(self) -> bool:
        return bool(self.broadcast_until and self.broadcast_until > clock.now())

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


@prepared
def _the_realm() -> models.QuerySet[Realm]:
    return Realm.objects.filter(id=1)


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


class Bulletin(models.Model):
    """The sysop's word to all, in the lobby. Both parts are caret text."""

    title = models.CharField(max_length=80)
    text = models.TextField()
    posted_at = models.DateTimeField(default=timezone.now)


class WelcomeScreen(models.Model):
    """ANSI art, drawn once when it was uploaded. There is one row at most."""

    png = models.BinaryField()
    digest = models.CharField(max_length=16)  # in its address, so that browsers can keep it for good
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    description = models.TextField()  # for those who cannot see it
    credit = models.TextField(blank=True)
    comments = models.TextField(blank=True)


class SignUpCode(models.Model):
    """An invitation to make an account."""

    code = models.CharField(max_length=16, unique=True)
    note = models.CharField(max_length=80, blank=True)
    uses_left = models.PositiveIntegerField()
    expires_at = models.DateTimeField()


class TimeSpent(models.Model):
    """How long a player has been on during a game day. It is kept only while there is a limit."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, primary_key=True, on_delete=models.CASCADE, related_name="+"
    )
    day = models.PositiveIntegerField()
    seconds = models.PositiveIntegerField(default=0)
    counted_at = models.DateTimeField()
