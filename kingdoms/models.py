from typing import Self

import msgspec
from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from kingdoms.rules.lord import Lord, Standing
from kingdoms.rules.realms.packets import Army, Scoreboard, Sighting
from kingdoms.rules.realms.sieges import Camp
from kingdoms.rules.rooms import ROOMS
from kingdoms.rules.turn import Pocket
from portal.api import Broadly, Realm, Sifted, User, blocked_by
from portal.kit.amounts import MAX_AMOUNT
from portal.kit.handles import LONGEST_KEY, LONGEST_WITH_COLOURS, spelling_of


class CharacterQuerySet(models.QuerySet["Character"]):
    def of(self, realm: Realm) -> Self:
        return self.filter(Broadly("season", realm.season))

    def active(self, realm: Realm) -> Self:
        return self.of(realm).filter(standing=Standing.ACTIVE)

    def ranked(self, realm: Realm) -> Self:
        return self.active(realm).order_by("-score", "public_id")

    def rooms_taken(self, realm: Realm) -> set[int]:
        return set(self.active(realm).filter(room__in=ROOMS).values_list("room", flat=True))

    def named(self, typed: str) -> Self:
        return self.filter(spelling=spelling_of(typed))


class Character(models.Model):
    """A `Lord`, stored. It has no user if it is a computer lord, or if its player's account is gone."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+")
    season = models.PositiveIntegerField()
    spelling = models.CharField(max_length=LONGEST_KEY)  # the handle, as names are compared
    score = models.BigIntegerField(default=0)
    rolls = models.BigIntegerField(default=0)  # the counter of this character's dice
    hears_after = models.BigIntegerField(default=0)  # its private room's last line before it was listening
    house = models.CharField(max_length=160, blank=True)  # the key of the house that an Agent serves
    due_at = models.BigIntegerField(null=True, db_index=True)  # the lord's own, to be searched

    public_id = models.CharField(max_length=16, unique=True)
    handle = models.CharField(max_length=LONGEST_WITH_COLOURS)
    sex = models.CharField(max_length=8)
    computer = models.TextField(blank=True)
    standing = models.CharField(max_length=8)
    life = models.PositiveIntegerField()
    born_on = models.PositiveIntegerField()
    played_on = models.PositiveIntegerField()

    level = models.PositiveIntegerField()
    experience = models.BigIntegerField()
    hit_points = models.PositiveIntegerField()
    max_hit_points = models.PositiveIntegerField()
    strength = models.PositiveIntegerField()
    agility = models.PositiveIntegerField()
    intelligence = models.PositiveIntegerField()
    gold = models.BigIntegerField()
    vault = models.BigIntegerField()
    potions = models.PositiveIntegerField()
    absent_healing = models.PositiveSmallIntegerField()
    gear = models.JSONField()
    guards = models.JSONField()

    today = models.JSONField()
    record = models.JSONField()
    fight = models.JSONField(null=True)
    foe = models.CharField(max_length=16, blank=True)
    hand = models.JSONField(null=True)
    preferences = models.JSONField()
    reports_read = models.BigIntegerField()
    missives_read = models.BigIntegerField()

    favours = models.JSONField()
    room = models.PositiveSmallIntegerField(db_index=True)
    stay = models.JSONField(null=True)
    offer = models.JSONField(null=True)
    offers_made = models.BigIntegerField()
    visits = models.BigIntegerField()

    estate = models.JSONField(default=dict)
    agents = models.JSONField(default=dict)
    master = models.JSONField(null=True)
    discharged = models.BooleanField(default=False)

    objects = CharacterQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "season"], name="one_character_a_season"),
            models.UniqueConstraint(fields=["spelling", "season"], name="one_character_a_name"),
            models.UniqueConstraint(
                fields=["house", "season"], condition=~Q(house=""), name="one_agent_a_house"
            ),
            models.CheckConstraint(condition=Q(gold__range=(0, MAX_AMOUNT)), name="gold_in_range"),
            models.CheckConstraint(
                condition=Q(vault__range=(-MAX_AMOUNT, MAX_AMOUNT)), name="vault_in_range"
            ),
            models.CheckConstraint(
                condition=Q(hit_points__range=(1, F("max_hit_points"))), name="hit_points_in_range"
            ),
        ]
        indexes = [
            models.Index(fields=["season", "standing", "-score", "public_id"], name="ranking"),
            models.Index(fields=["season", "gold", "vault"], name="purses"),  # to add up all that there is
            models.Index(fields=["house"], name="agents"),
        ]

    def is_called(self, typed: str) -> bool:
        return self.spelling == spelling_of(typed)

    def as_lord(self) -> Lord:
        return msgspec.convert(self, Lord, from_attributes=True)


class LedgerEntry(models.Model):
    """One movement of gold. A side with no character is the town: its shops, its monsters and the Crown."""

    payer = models.ForeignKey(Character, null=True, on_delete=models.PROTECT, related_name="paid")
    payer_pocket = models.CharField(max_length=8, blank=True)
    payee = models.ForeignKey(Character, null=True, on_delete=models.PROTECT, related_name="received")
    payee_pocket = models.CharField(max_length=8, blank=True)
    amount = models.BigIntegerField()
    reason = models.CharField(max_length=40)
    day = models.PositiveIntegerField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(amount__range=(1, MAX_AMOUNT)), name="amount_in_range"),
            *(
                models.CheckConstraint(
                    condition=Q(**{side: None})
                    | Q(**{f"{side}_pocket__in": [each.value for each in Pocket]}),
                    name=f"{side}_has_a_pocket",
                )
                for side in ("payer", "payee")
            ),
        ]


class NewsItem(models.Model):
    """A line of the realm's news or, when it has a reader, a report of what befell them while away."""

    reader = models.ForeignKey(Character, null=True, on_delete=models.CASCADE, related_name="reports")
    day = models.PositiveIntegerField()
    text = models.TextField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["day", "-id"], condition=Q(reader=None), name="news_by_day")]


class MissiveQuerySet(models.QuerySet["Missive"]):
    def readable_by(self, character: Character, user: User) -> Self:
        theirs = Q(recipient=character) | Q(recipient=None, season=character.season)
        return (
            self.filter(theirs)
            .exclude(sender__spelling__in=blocked_by(user))
            .exclude(spelling__in=blocked_by(user))
            .select_related("sender", "recipient")
        )

    def unread_by(self, character: Character) -> Self:
        return self.filter(id__gt=character.missives_read).exclude(sender=character)

    def oldest(self, most: int, reader: Character) -> list["Missive"]:
        """The reader's and those to All are found apart, since together all would have to be sorted."""
        found = [each for to in (reader, None) for each in self.filter(recipient=to)[:most]]
        return sorted(found, key=lambda missive: missive.pk)[:most]

    def count_up_to(self, most: int) -> int:
        return self.order_by().values("pk")[:most].count()


class Missive(models.Model):
    """With no recipient it is to All. With neither sender nor origin it is from a voice of the game."""

    season = models.PositiveIntegerField()
    sender = models.ForeignKey(Character, null=True, on_delete=models.PROTECT, related_name="+")
    name = models.CharField(max_length=LONGEST_WITH_COLOURS)
    recipient = models.ForeignKey(Character, null=True, on_delete=models.CASCADE, related_name="missives")
    text = models.TextField()
    marked = models.BooleanField(default=False)
    day = models.PositiveIntegerField()
    at = models.DateTimeField(default=timezone.now)

    origin = models.CharField(max_length=60, blank=True)  # the realm of a writer who has no `sender` row
    origin_name = models.CharField(max_length=40, blank=True)
    spelling = models.TextField(blank=True)  # what a block on that writer is kept under
    via = models.CharField(max_length=16, blank=True)  # the realm of the Agent that forwarded it here
    via_name = models.CharField(max_length=40, blank=True)
    agent_name = models.CharField(max_length=LONGEST_WITH_COLOURS, blank=True)
    forwarded = models.BooleanField(default=False)  # on to its recipient's master, as it arrived

    objects = MissiveQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["recipient", "id"], condition=Q(marked=True), name="marked_missives")]
        constraints = [
            models.CheckConstraint(
                condition=Q(marked=False) | ~Q(recipient=None), name="only_personal_are_marked"
            )
        ]


class BookEntryQuerySet(models.QuerySet["BookEntry"]):
    def of(self, realm: Realm) -> Self:
        return self.filter(Sifted(writer__season=realm.season))


class BookEntry(models.Model):
    """A line in the tavern's visitors' book."""

    writer = models.ForeignKey(Character, on_delete=models.CASCADE, related_name="book_entries")
    text = models.TextField()
    day = models.PositiveIntegerField()

    objects = BookEntryQuerySet.as_manager()

    class Meta:
        ordering = ["-id"]


class Recon(models.Model):
    """What this realm knows of another's lords."""

    realm_id = models.CharField(max_length=16, unique=True)
    season = models.PositiveIntegerField()
    lords = models.JSONField(default=list)
    arrived_at = models.DateTimeField(null=True)
    arrived_on = models.PositiveIntegerField(default=0)
    asked_on = models.PositiveIntegerField(default=0)  # the day on which a scout who is still out left
    askers = models.JSONField(default=list)  # the characters to tell when that scout is back
    scoreboard = models.JSONField(null=True)
    scoreboard_at = models.DateTimeField(null=True)

    @property
    def sightings(self) -> list[Sighting]:
        return msgspec.convert(self.lords, list[Sighting])

    @property
    def last_scoreboard(self) -> Scoreboard | None:
        return msgspec.convert(self.scoreboard, Scoreboard) if self.scoreboard else None


class Siege(models.Model):
    """An army from abroad, camped until the night's battle."""

    packet_id = models.CharField(max_length=32, db_index=True)
    realm_id = models.CharField(max_length=16)
    target = models.ForeignKey(Character, on_delete=models.PROTECT, related_name="+")
    army = models.JSONField()

    @property
    def camp(self) -> Camp:
        return Camp(self.packet_id, self.realm_id, msgspec.convert(self.army, Army))


class SeasonEnd(models.Model):
    """The game day at whose dawn the sysop means a season to end."""

    season = models.PositiveIntegerField(primary_key=True)
    day = models.PositiveIntegerField()

    @classmethod
    def of(cls, realm: Realm) -> Self | None:
        return cls.objects.filter(season=realm.season).first()


class Laureate(models.Model):
    """A line of the Hall of Fame, as the Scores had it when its season ended."""

    season = models.PositiveIntegerField()
    rank = models.PositiveSmallIntegerField()
    handle = models.CharField(max_length=LONGEST_WITH_COLOURS)
    title = models.TextField()
    level = models.PositiveIntegerField()
    score = models.BigIntegerField()
    is_computer = models.BooleanField()

    class Meta:
        ordering = ["-season", "rank"]
        constraints = [models.UniqueConstraint(fields=["season", "rank"], name="one_laureate_a_rank")]
