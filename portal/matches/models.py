import secrets
from datetime import date

from django.conf import settings
from django.db import models
from django.db.models import Q

from portal.core import clock
from portal.core.models import new_public_id
from portal.kit.dice import Dice
from portal.kit.engine import Rulebook
from portal.kit.refusal import Refusal
from portal.matches.game import Game, find_game

FIRST_RATING = 1000
LONGEST_SAVE_NAME = 40


def new_dice_key() -> bytes:
    return secrets.token_bytes(32)


def board_address(day: date, door: str) -> str:
    return f"/challenge/{day}/{door}/"


class Edition(models.Model):
    """A game's content as some match began with it."""

    digest = models.CharField(max_length=64, primary_key=True)
    content = models.BinaryField()


class Position(models.Model):
    """A game as it stands. The bytes are JSON."""

    door = models.CharField(max_length=40)
    edition = models.ForeignKey(Edition, on_delete=models.PROTECT, related_name="+")
    options = models.BinaryField()
    state = models.BinaryField(default=b"")  # empty until a match begins
    state_version = models.PositiveSmallIntegerField(default=1)
    caption = models.TextField(blank=True)

    class Meta:
        abstract = True

    @property
    def game(self) -> Game:
        if not (game := find_game(self.door)):
            raise Refusal("That game is no longer installed on this realm.")
        return game

    @property
    def rulebook(self) -> Rulebook:
        return self.game.rulebook


class Stage(models.TextChoices):
    OPEN = "open"  # waiting for players
    PLAYING = "playing"
    OVER = "over"
    CLOSED = "closed"  # everybody left before it began


class Match(Position):
    public_id = models.CharField(max_length=16, unique=True, default=new_public_id)
    stage = models.CharField(max_length=8, choices=Stage, default=Stage.OPEN)
    ranked = models.BooleanField(default=True)
    invitation = models.CharField(max_length=32, blank=True)  # if set, it is unlisted and a seat needs this
    turn_seconds = models.PositiveIntegerField(default=0)  # 0 for no timer
    rematch = models.ForeignKey("self", null=True, on_delete=models.SET_NULL, related_name="+")
    challenge_day = models.DateField(null=True)  # if it is a try at the daily challenge

    dice_key = models.BinaryField(default=new_dice_key)
    dice_counter = models.BigIntegerField(default=0)
    length = models.PositiveIntegerField(default=0)  # steps in the log
    revision = models.BigIntegerField(default=0)  # rises with each step, and each undo
    undoable_by = models.CharField(max_length=40, blank=True)  # the seat that may take back the last step
    outcome = models.JSONField(null=True)
    moved_at = models.DateTimeField(default=clock.now)
    # Where the seats give their orders at once
    host_at = models.DateTimeField(null=True, db_index=True)  # when the sweep runs the turn
    is_hosting = models.BooleanField(default=False)  # the orders are closed

    class Meta:
        indexes = [
            models.Index(fields=["door", "stage", "-moved_at"]),
            models.Index(fields=["stage"], condition=Q(challenge_day__isnull=False), name="tries"),
        ]

    @property
    def address(self) -> str:
        return f"{self.game.door.address}{self.public_id}/"

    @property
    def board_address(self) -> str:
        """Of the daily challenge that it is a try at, if any."""
        return board_address(self.challenge_day, self.door) if self.challenge_day else ""

    @property
    def rulebook(self) -> Rulebook:
        game = self.game
        return game.challenge.rulebook if self.challenge_day and game.challenge else game.rulebook

    def note_end_on_seats(self) -> None:
        if self.stage in (Stage.OVER, Stage.CLOSED):
            self.seats.update(ended_in=self.door, ended_at=self.moved_at)

    def dice_at(self, counter: int) -> Dice:
        return Dice(bytes(self.dice_key), "match", counter)

    @property
    def channel(self) -> str:
        return f"table.{self.public_id}"

    @property
    def place(self) -> str:
        """Where Who is on puts those who have it open."""
        return f"{self.game.door.route.title()}, table {self.public_id[:4]}"


class Controller(models.TextChoices):
    NOBODY = "nobody"  # free, or kept for its user
    PLAYER = "player"
    COMPUTER = "computer"  # with a user, it plays for them while they are away


class Seat(models.Model):
    match = models.ForeignKey(Match, on_delete=models.PROTECT, related_name="seats", db_index=False)
    slug = models.CharField(max_length=40)
    title = models.TextField()
    controller = models.CharField(max_length=8, choices=Controller)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+")
    was_human = models.BooleanField(default=False)  # outlasts the account
    stranger = models.TextField(blank=True, default="")  # the name of a player on another realm
    was_relieved = models.BooleanField(default=False)  # the computer has played for its player
    has_resigned = models.BooleanField(default=False)

    to_act = models.BooleanField(default=False)  # the game is waiting for it
    revision = models.BigIntegerField(default=0)  # a tab older than this has missed something of its own
    due_at = models.DateTimeField(null=True, db_index=True)  # when the computer steps in
    is_ready = models.BooleanField(default=False)  # for the host
    missed_turns = models.PositiveSmallIntegerField(default=0)  # in a row
    # Its match's door and last moment, once that has ended, so that an index can find a player's games
    ended_in = models.CharField(max_length=40, blank=True, default="")
    ended_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["user", "ended_in", "-ended_at"], name="games_of_a_player")]
        constraints = [
            models.UniqueConstraint(fields=["match", "slug"], name="one_controller_a_seat"),
            models.CheckConstraint(
                condition=~Q(controller="player") | Q(user__isnull=False), name="a_player_is_somebody"
            ),
        ]

    @property
    def name(self) -> str:
        """As caret text."""
        if self.user:
            return self.user.handle
        if self.stranger:
            return self.stranger
        if self.controller == Controller.NOBODY:
            return "Nobody yet"
        return "A former player" if self.was_human else "The computer"


class Draft(models.Model):
    """A seat's orders for the coming turn. See `drafts.py`."""

    seat = models.OneToOneField(Seat, on_delete=models.CASCADE, primary_key=True, related_name="+")
    revision = models.BigIntegerField(default=0)  # rises with each change, and each turn
    may_act = models.BooleanField(default=True)  # its seat is still in the game
    versions = models.CharField(max_length=20)  # of the state and rules that made the view
    orders = models.BinaryField()  # [[order]], in the batches in which they were given
    view = models.BinaryField()


class StepKind(models.TextChoices):
    """A change of hands leaves the engine's state as it was."""

    OPENING = "opening"
    ACTION = "action"
    RESIGNATION = "resignation"
    TIME_OUT = "time-out"
    HAND_OVER = "hand-over"
    RETURN = "return"
    ADVANCE = "advance"
    SUSPENSION = "suspension"
    HOST = "host"


class Step(models.Model):
    """One line of a match's log, from number 0. See `log.py`."""

    match = models.ForeignKey(Match, on_delete=models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveIntegerField()
    revision = models.BigIntegerField()
    kind = models.CharField(max_length=12, choices=StepKind)
    seat = models.CharField(max_length=40, blank=True)
    action = models.BinaryField(default=b"")
    events = models.BinaryField()  # {seat: [event]}, under "" for spectators and all who saw the same
    undoable = models.BooleanField(default=False)
    rules_version = models.PositiveSmallIntegerField()
    # As things stood afterwards
    packed_state = models.BinaryField()
    state_version = models.PositiveSmallIntegerField()
    dice_counter = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_step_a_number")]


class Lease(models.Model):
    """The right to run a match by the clock. Its number rises with each holder, and fences out the last."""

    match = models.OneToOneField(Match, on_delete=models.CASCADE, primary_key=True, related_name="+")
    number = models.BigIntegerField(default=0)
    expires_at = models.DateTimeField(default=clock.now, db_index=True)


class Command(models.Model):
    """An action for whoever holds the lease to carry out."""

    match = models.ForeignKey(Match, on_delete=models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=90)  # the user, and their request's id
    seat = models.CharField(max_length=40)
    action = models.BinaryField()
    is_answered = models.BooleanField(default=False)
    refusal = models.TextField(blank=True)
    at = models.DateTimeField(default=clock.now, db_index=True)

    class Meta:
        indexes = [
            models.Index(fields=["match", "key"]),
            models.Index(fields=["match"], condition=Q(is_answered=False), name="commands_waiting"),
        ]


class Save(Position):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    slot = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=LONGEST_SAVE_NAME)
    held = models.JSONField()  # the seats that were the player's
    saved_at = models.DateTimeField(default=clock.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "door", "slot"], name="one_save_a_slot")]


class Standing(models.Model):
    """A player's ranked results in one game."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    door = models.CharField(max_length=40)
    # Against the computer
    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    best = models.BigIntegerField(default=0)
    best_match = models.ForeignKey(Match, null=True, on_delete=models.PROTECT, related_name="+")
    # Against people
    rated_games = models.PositiveIntegerField(default=0)
    rated_wins = models.PositiveIntegerField(default=0)
    rating = models.IntegerField(default=FIRST_RATING)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "door"], name="one_standing_a_game")]
        indexes = [  # each is enough to count a player's place by
            models.Index(fields=["door", "-best", "best_match", "user"], name="best_scores"),
            models.Index(fields=["door", "-rating", "-rated_games", "id", "user"], name="ratings"),
        ]
