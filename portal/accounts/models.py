from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models, transaction
from django.utils import timezone

from portal.kit import caret
from portal.kit.handles import LONGEST_HANDLE, LONGEST_KEY, LONGEST_WITH_COLOURS, spelling_of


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
    recovery_digest = models.CharField(max_length=64, blank=True)
    is_active = models.BooleanField(default=True)  # false while banned
    is_sysop = models.BooleanField(default=False)
    is_moderator = models.BooleanField(default=False)
    guest_of = models.CharField(max_length=40, blank=True)  # the one door that a guest may enter
    hotkeys = models.BooleanField(default=True)
    joined_at = models.DateTimeField(default=timezone.now)

    USERNAME_FIELD = "username"
    objects: ClassVar[UserManager] = UserManager()
