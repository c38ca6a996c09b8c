from datetime import UTC, datetime
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from portal.core import clock
from portal.core.models import new_public_id
from portal.kit import caret
from portal.kit.handles import LONGEST_HANDLE, LONGEST_KEY, LONGEST_WITH_COLOURS, spelling_of
from portal.kit.refusal import Refusal


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        """Finds an account by its handle, in any case and with or without colours."""
        typed = username or ""
        found = self.filter(claim__spelling=spelling_of(typed)).first()
        return found or self.get(claim__spelling=spelling_of(caret.literal(typed)))  # a caret, typed as shown

    def create_user(self, username: str, password: str | None = None, is_sysop: bool = False) -> "User":
        from portal.accounts.handles import claim_handle

        user = self.model(is_sysop=is_sysop)
        user.set_password(password)  # slow, so before the write lock is taken
        with transaction.atomic():
            user.handle, user.claim = claim_handle(username)
            user.username = caret.plain(user.handle).strip()
            user.save()
            user.claim.owner = user
            user.claim.save(update_fields=["owner"])
        return user

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        return self.create_user(username, password, is_sysop=True)


class HandleClaim(models.Model):
    """A name that has been used on this board, by an account or in a game. It is never given up."""

    spelling = models.CharField(max_length=LONGEST_KEY, unique=True)
    shape = models.CharField(max_length=LONGEST_KEY, unique=True)
    handle = models.CharField(max_length=LONGEST_WITH_COLOURS)  # as it was first written
    owner = models.ForeignKey("User", null=True, on_delete=models.SET_NULL, related_name="+")


class User(AbstractBaseUser):
    username = models.CharField("handle", max_length=LONGEST_HANDLE, unique=True)  # without colours
    handle = models.CharField(max_length=LONGEST_WITH_COLOURS)
    claim = models.OneToOneField(HandleClaim, on_delete=models.PROTECT, related_name="+")
    profile_id = models.CharField(max_length=16, unique=True, default=new_public_id)
    recovery_digest = models.CharField(max_length=64, blank=True)
    is_active = models.BooleanField(default=True)  # false while banned
    is_sysop = models.BooleanField(default=False)
    is_moderator = models.BooleanField(default=False)
    guest_of = models.CharField(max_length=40, blank=True)  # the one door that a guest may enter
    hotkeys = models.BooleanField(default=True)
    joined_at = models.DateTimeField(default=timezone.now)

    ban_reason = models.TextField(blank=True)
    banned_until = models.DateTimeField(null=True)  # none for a ban with no end
    is_muted = models.BooleanField(default=False)  # stays set once `muted_until` has passed
    mute_reason = models.TextField(blank=True)
    muted_until = models.DateTimeField(null=True)
    kicks = models.PositiveIntegerField(default=0)
    kick_reason = models.TextField(blank=True)  # of the latest

    USERNAME_FIELD = "username"
    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        indexes = [models.Index(fields=["username"], condition=models.Q(is_active=False), name="banned")]

    @property
    def profile_address(self) -> str:
        """Empty if there is no profile. It cannot be worked out from a name: `doors/profiles.py` says why."""
        return f"/players/{self.profile_id}/" if self.is_active and not self.guest_of else ""

    @property
    def keeps_order(self) -> bool:
        return self.is_sysop or self.is_moderator

    @property
    def is_muted_now(self) -> bool:
        return self.is_muted and (not self.muted_until or self.muted_until > clock.now())

    @property
    def mute_notice(self) -> str:
        return f"You are muted{terms(self.mute_reason, self.muted_until)}"

    @property
    def ban_terms(self) -> str:
        return terms(self.ban_reason, self.banned_until)

    @property
    def ban_notice(self) -> str:
        return f"The sysop has banned this account{self.ban_terms}"

    @property
    def kick_notice(self) -> str:
        return f"You were kicked off the board, and may sign in again{terms(self.kick_reason)}"

    def refuse_if_muted(self) -> None:
        """Call it before storing any words of this player's that others will read."""
        if self.is_muted_now:
            raise Refusal(self.mute_notice)

    def get_session_auth_hash(self) -> str:
        """A kick changes it, as a new password does, and so ends every session."""
        usual = super().get_session_auth_hash()
        return (
            salted_hmac(f"kick {self.kicks}", usual, algorithm="sha256").hexdigest() if self.kicks else usual
        )


def terms(reason: str, until: datetime | None = None) -> str:
    """The end of a sentence about a sanction."""
    end = f" until {until.astimezone(UTC):%Y-%m-%d %H:%M} UTC" if until else ""
    return f"{end}. Reason: {reason}" if reason else f"{end}."
