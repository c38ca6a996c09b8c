"""What the sysop puts before callers, and takes down again."""

from datetime import timedelta
from hashlib import sha256

from django.db import transaction

from portal.accounts.invitations import new_code
from portal.accounts.models import User
from portal.core import clock
from portal.core.models import Bulletin, Realm, SignUpCode, WelcomeScreen
from portal.kit.refusal import Refusal
from portal.kit.text import counted
from portal.live.doorman import tell_every_tab
from portal.sysop.actions import configure_realm
from portal.sysop.board.ansi.picture import Picture
from portal.sysop.journal import record

MOST_BULLETINS = 50


@transaction.atomic
def post_bulletin(sysop: User, title: str, text: str) -> None:
    if Bulletin.objects.count() >= MOST_BULLETINS:
        raise Refusal(f"The board holds {MOST_BULLETINS} bulletins. Remove one first.")
    Bulletin.objects.get_or_create(title=title, text=text)  # a form sent twice posts once
    record(sysop, f"Posted the bulletin “{title}”.")


@transaction.atomic
def edit_bulletin(sysop: User, bulletin: Bulletin, title: str, text: str) -> None:
    Bulletin.objects.filter(pk=bulletin.pk).update(title=title, text=text)
    record(sysop, f"Edited the bulletin “{title}”.")


@transaction.atomic
def remove_bulletin(sysop: User, bulletin: Bulletin) -> None:
    bulletin.delete()
    record(sysop, f"Removed the bulletin “{bulletin.title}”.")


@transaction.atomic
def hang_welcome(sysop: User, picture: Picture, description: str) -> None:
    Realm.locked()
    WelcomeScreen.objects.all().delete()
    WelcomeScreen.objects.create(
        png=picture.png,
        digest=sha256(picture.png).hexdigest()[:16],
        width=picture.width,
        height=picture.height,
        description=description,
        credit=picture.sauce.credit,
        comments=picture.sauce.comments,
    )
    record(sysop, f"Put up a welcome screen: {picture.sauce.credit or 'untitled'}.")


@transaction.atomic
def describe_welcome(sysop: User, description: str) -> None:
    if not WelcomeScreen.objects.update(description=description):
        raise Refusal("Choose a file first.")
    record(sysop, "Changed the description of the welcome screen.")


@transaction.atomic
def remove_welcome(sysop: User) -> None:
    if WelcomeScreen.objects.all().delete()[0]:
        record(sysop, "Took the welcome screen down.")


@transaction.atomic
def invite(sysop: User, note: str, uses: int, days: int) -> SignUpCode:
    now = clock.now()
    SignUpCode.objects.filter(expires_at__lte=now).delete()
    made = SignUpCode.objects.create(
        code=new_code(), note=note, uses_left=uses, expires_at=now + timedelta(days=days)
    )
    record(sysop, f"Made {_called(made)}, for {counted(uses, 'account')} within {counted(days, 'day')}.")
    return made


@transaction.atomic
def revoke(sysop: User, invitation_id: int) -> None:
    if invitation := SignUpCode.objects.filter(pk=invitation_id).first():
        record(sysop, f"Revoked {_called(invitation)}.")
        invitation.delete()


@transaction.atomic
def broadcast(sysop: User, text: str, minutes: int) -> None:
    configure_realm({"broadcast": text, "broadcast_until": clock.now() + timedelta(minutes=minutes)})
    record(sysop, f"Broadcast “{text}”.")
    tell_every_tab()


@transaction.atomic
def end_broadcast(sysop: User) -> None:
    configure_realm({"broadcast": "", "broadcast_until": None})
    record(sysop, "Took the broadcast down.")
    tell_every_tab()


def _called(invitation: SignUpCode) -> str:
    return f"sign-up invitation {invitation.pk}" + (f" ({invitation.note})" if invitation.note else "")
