from contextlib import nullcontext

from django.contrib import auth
from django.contrib.auth.backends import AllowAllUsersModelBackend
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from portal.accounts import actions, forms, invitations
from portal.accounts.guessing import SIGN_UPS, address_of, guess
from portal.accounts.models import User
from portal.accounts.sanctions import lift_expired_bans
from portal.core.models import SignUp
from portal.core.pages import local_address, posted, realm_of
from portal.core.templatetags.wording import caret
from portal.kit.refusal import Refusal
from portal.kit.text import clean_lines

LONGEST_PREVIEW = 4000
_ANYONE = AllowAllUsersModelBackend()  # so that a banned player with the right password is told why


def user_of(request: HttpRequest) -> User:
    """The signed-in player, in a view that requires one."""
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def welcome(request: HttpRequest, user: User) -> HttpResponse:
    """Signs a player in and shows them a new recovery code, once."""
    auth.login(request, user)
    request.session["recovery"] = {"code": actions.issue_recovery_code(user), "next": _next_address(request)}
    return redirect("accounts:recovery_code")


def sign_up(request: HttpRequest) -> HttpResponse:
    if (policy := realm_of(request).sign_up) == SignUp.CLOSED:
        return render(request, "accounts/signup_closed.html", status=403)
    kind = forms.InvitedSignUpForm if policy == SignUp.INVITE else forms.SignUpForm
    form = kind(posted(request), initial={"invitation": request.GET.get("invitation")})
    if form.is_valid():
        with forms.refusals_shown_on(form):
            SIGN_UPS.spend(address_of(request))
            typed = form.cleaned_data
            with invitations.spending(typed["invitation"]) if policy == SignUp.INVITE else nullcontext():
                user = User.objects.create_user(typed["username"], typed["password1"])
            return welcome(request, user)
    return render(request, "accounts/signup.html", {"form": form})


def sign_in(request: HttpRequest) -> HttpResponse:
    form = forms.SignInForm(posted(request))
    if form.is_valid():
        with forms.refusals_shown_on(form):
            typed = form.cleaned_data
            lift_expired_bans()
            user = guess(
                address_of(request), typed["username"], lambda: _ANYONE.authenticate(request, **typed)
            )
            if not user:
                raise Refusal("That handle and password do not go together.")
            if not user.is_active:
                raise Refusal(user.ban_notice)
            auth.login(request, user)
            return redirect(_next_address(request))
    return render(request, "accounts/login.html", {"form": form})


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    user_id = request.user.pk
    auth.logout(request)
    if user_id:
        actions.access_changed(user_id)
    return redirect("lobby")


def recover(request: HttpRequest) -> HttpResponse:
    form = forms.RecoveryForm(posted(request))
    if form.is_valid():
        with forms.refusals_shown_on(form):
            name, code, password = (form.cleaned_data[key] for key in ("username", "code", "new_password1"))
            if user := guess(address_of(request), name, lambda: actions.recover(name, code, password)):
                return welcome(request, user)
            raise Refusal("That handle and recovery code do not go together.")
    return render(request, "accounts/recover.html", {"form": form})


@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    if request.method == "POST":
        user.hotkeys = request.POST.get("hotkeys") == "on"
        user.save(update_fields=["hotkeys"])
        return redirect("accounts:account")
    return render(request, "accounts/account.html", {"password_changed": "changed" in request.GET})


@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    user, form = user_of(request), forms.PasswordChangeForm(posted(request))
    if _confirmed(request, form, "old_password"):
        user.set_password(form.cleaned_data["new_password1"])
        user.save(update_fields=["password"])
        auth.update_session_auth_hash(request, user)
        actions.access_changed(user.pk)
        return redirect(f"{reverse('accounts:account')}?changed")
    return render(request, "accounts/password.html", {"form": form})


@never_cache
@login_required
def recovery_code(request: HttpRequest) -> HttpResponse:
    _refuse_guests(request)
    if request.method == "GET" and (fresh := request.session.pop("recovery", None)):
        return render(request, "accounts/recovery_code.html", fresh)
    form = forms.ConfirmForm(posted(request))
    if _confirmed(request, form, "password"):
        return welcome(request, user_of(request))
    return render(request, "accounts/new_recovery_code.html", {"form": form})


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    _refuse_guests(request)
    form = forms.ConfirmForm(posted(request))
    if _confirmed(request, form, "password"):
        actions.delete_account(user_of(request))
        auth.logout(request)
        return redirect("lobby")
    return render(request, "accounts/delete.html", {"form": form})


@require_GET
def preview(request: HttpRequest) -> HttpResponse:
    return HttpResponse(caret(clean_lines(request.GET.get("text", "")[:LONGEST_PREVIEW])))


def _refuse_guests(request: HttpRequest) -> None:
    if user_of(request).guest_of:
        raise PermissionDenied


def _next_address(request: HttpRequest) -> str:
    return local_address(request.POST.get("next") or request.GET.get("next"), reverse("lobby"))


def _confirmed(request: HttpRequest, form: BaseForm, field: str) -> bool:
    """Whether the form is valid and holds the player's own password."""
    user = user_of(request)
    if form.is_valid():
        with forms.refusals_shown_on(form, field):
            password = form.cleaned_data[field]
            if not guess(address_of(request), user.handle, lambda: user.check_password(password)):
                raise Refusal("That is not your password.")
    return form.is_valid()
