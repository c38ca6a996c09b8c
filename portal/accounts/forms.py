from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password

from portal.accounts.handles import check_handle
from portal.kit.handles import LONGEST_WITH_COLOURS
from portal.kit.refusal import Refusal

LONGEST_PASSWORD = 1000


@contextmanager
def refusals_shown_on(form: forms.BaseForm, field: str | None = None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        form.add_error(field, refusal.sentence)


def handle_field(**attributes: Any) -> forms.CharField:
    attributes |= {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}
    return forms.CharField(
        label="Handle", max_length=LONGEST_WITH_COLOURS, widget=forms.TextInput(attributes)
    )


def password_field(label: str, new: bool = False) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "new-password" if new else "current-password"})
    return forms.CharField(label=label, strip=False, max_length=LONGEST_PASSWORD, widget=widget)


class NewPasswordForm(forms.Form):
    """Checks the pair of fields that `password_fields` names."""

    password_fields = ("new_password1", "new_password2")

    def clean(self) -> None:
        first, second = self.password_fields
        password, again = self.cleaned_data.get(first), self.cleaned_data.get(second)
        if password and again and password != again:
            self.add_error(second, "The two passwords are not the same.")
        elif password:
            try:
                validate_password(password)
            except forms.ValidationError as error:
                self.add_error(first, error)


class SignUpForm(NewPasswordForm):
    password_fields = ("password1", "password2")

    username = handle_field(autofocus=True, **{"data-caret-preview": True})
    password1 = password_field("Password (8 characters or more)", new=True)
    password2 = password_field("Password again", new=True)

    def clean_username(self) -> str:
        try:
            return check_handle(self.cleaned_data["username"])
        except Refusal as refusal:
            raise forms.ValidationError(refusal.sentence) from None


class InvitedSignUpForm(SignUpForm):
    invitation = forms.CharField(
        label="Invitation code",
        max_length=300,
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
    )


class SignInForm(forms.Form):
    username = handle_field(autofocus=True)
    password = password_field("Password")


class RecoveryForm(NewPasswordForm):
    username = handle_field(autofocus=True)
    code = forms.CharField(
        label="Recovery code", max_length=60, widget=forms.TextInput({"autocomplete": "off"})
    )
    new_password1 = password_field("New password (8 characters or more)", new=True)
    new_password2 = password_field("New password again", new=True)


class PasswordChangeForm(NewPasswordForm):
    old_password = password_field("Present password")
    new_password1 = password_field("New password (8 characters or more)", new=True)
    new_password2 = password_field("New password again", new=True)


class ConfirmForm(forms.Form):
    password = password_field("Your password")
