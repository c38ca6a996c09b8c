from datetime import datetime

from django.conf import settings
from django.db import models
from django.db.models import Q

from portal.core import clock
from portal.federation.models import Peer
from portal.matches.game import Game, find_game
from portal.matches.models import Match, board_address
from portal.matches.tries import closes_at


class Seed(models.Model):
    """One UTC day's secret."""

    day = models.DateField(primary_key=True)
    key = models.BinaryField()
    net_id = models.CharField(max_length=16, blank=True)  # empty for a lone realm's


class Verdict(models.TextChoices):
    PLAYING = "playing"
    WAITING = "waiting"  # to be replayed
    RANKED = "ranked"
    UNVERIFIED = "unverified"  # this realm has not the rules, content or seed to replay it with
    REFUSED = "refused"


class Result(models.Model):
    """One player's try at one game on one day, here or on another realm."""

    day = models.DateField()
    door = models.CharField(max_length=40)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+", db_index=False
    )
    # For a player of another realm
    peer = models.ForeignKey(Peer, null=True, on_delete=models.PROTECT, related_name="+", db_index=False)
    handle = models.TextField(blank=True)
    spelling = models.TextField(blank=True)

    # The try itself, or for another realm's a copy that is made when somebody first watches it
    match = models.OneToOneField(Match, null=True, on_delete=models.SET_NULL, related_name="+")
    verdict = models.CharField(max_length=10, choices=Verdict)
    reason = models.TextField(blank=True)  # why it is not ranked
    score = models.BigIntegerField(default=0)  # only a claim, unless it is ranked
    words = models.TextField(blank=True)
    place = models.PositiveIntegerField(null=True)  # equal scores share one
    at = models.DateTimeField(default=clock.now)

    # What it takes to play it again
    seed_mark = models.CharField(max_length=16)
    rules_version = models.PositiveIntegerField(default=0)
    edition = models.CharField(max_length=64)
    log = models.BinaryField(default=b"")  # see `logs.py`
    progress = models.BinaryField(default=b"")  # how far its replay has got
    attempts = models.PositiveSmallIntegerField(default=0)  # at going on from there
    number = models.BigIntegerField(null=True, unique=True)  # this realm's own, in the order of sending

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "day", "door"], name="one_try_a_day"),
            models.UniqueConstraint(fields=["peer", "day", "door", "spelling"], name="one_result_a_day"),
            models.CheckConstraint(
                condition=Q(verdict="ranked", place__isnull=False) | (~Q(verdict="ranked") & Q(place=None)),
                name="the_ranked_have_places",
            ),
        ]
        indexes = [
            models.Index(fields=["day", "door", "place"], name="challenge_boards"),
            models.Index(fields=["place", "day"], name="challenge_leaders"),
            models.Index(fields=["user", "place", "day", "score", "door"], name="challenge_wins"),
            models.Index(fields=["verdict", "day"], name="challenge_verdicts"),
        ]

    @property
    def game(self) -> Game | None:
        return find_game(self.door)

    @property
    def name(self) -> str:
        """As caret text."""
        return self.user.handle if self.user else self.handle or "A former player"

    @property
    def is_under_way(self) -> bool:
        return self.verdict == Verdict.PLAYING

    @property
    def closes_at(self) -> datetime:
        return closes_at(self.day)

    @property
    def match_address(self) -> str:
        """For one that `boards.listed` has read, and that has a match."""
        return f"{self.game.door.address}{vars(self)['public_id']}/" if self.game else ""

    @property
    def board_address(self) -> str:
        return board_address(self.day, self.door)


class Correspondent(models.Model):
    """What another realm has been told."""

    peer = models.OneToOneField(Peer, primary_key=True, on_delete=models.CASCADE, related_name="+")
    greeted = models.TextField(blank=True)  # how the net stood then
    listens = models.BooleanField(default=False)  # it has a daily challenge too
    seeds_upto = models.DateField(null=True)
    results_upto = models.BigIntegerField(default=0)
