from typing import Any

from django import forms

from portal.core.models import SignUp
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line, clean_lines, require_words

LARGEST_ART_KB = 256
MINUTES_A_DAY = 24 * 60


class Words(forms.CharField):
    """Cleaned as all typed text is. With `rows`, it may have several lines."""

    def __init__(self, label: str, longest: int, rows: int = 0, **options: Any) -> None:
        self.cleaner = clean_lines if rows else clean_line
        widget = forms.Textarea({"rows": rows}) if rows else forms.TextInput()
        super().__init__(label=label, max_length=longest, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        text = self.cleaner(super().to_python(value) or "")
        try:
            return require_words(text) if self.required else text
        except Refusal as refusal:
            raise forms.ValidationError(refusal.sentence) from None


class CallersForm(forms.Form):
    sign_up = forms.ChoiceField(
        label="Sign-up", choices=SignUp, error_messages={"invalid_choice": "Choose open, invite or closed."}
    )
    daily_minutes = forms.IntegerField(
        label="Minutes a day for each player",
        min_value=0,
        max_value=MINUTES_A_DAY,
        help_text="0 is no limit. Sysops have none",
    )


class MaintenanceForm(forms.Form):
    maintenance = forms.TypedChoiceField(
        choices=[("on", "on"), ("off", "off")],
        coerce=lambda typed: typed == "on",
        widget=forms.HiddenInput,
        error_messages={"invalid_choice": "Choose on or off."},
    )
    maintenance_words = Words("What to tell the players", 400, rows=3, required=False)


class BroadcastForm(forms.Form):
    text = Words("The words", 400)
    minutes = forms.IntegerField(
        label="Minutes for which it stays up", min_value=1, max_value=MINUTES_A_DAY, initial=15
    )


class BulletinForm(forms.Form):
    title = Words("Title", 80)
    text = Words("Text", 4000, rows=8)


class InvitationForm(forms.Form):
    note = Words("Whom it is for", 80, required=False, help_text="Only sysops see this")
    uses = forms.IntegerField(label="Accounts that it can make", min_value=1, max_value=1000, initial=1)
    days = forms.IntegerField(label="Days for which it is good", min_value=1, max_value=365, initial=14)


class WelcomeForm(forms.Form):
    art = forms.FileField(
        label=f"An .ANS file ({LARGEST_ART_KB} KB at most)",
        required=False,
        widget=forms.FileInput({"data-largest-kb": LARGEST_ART_KB}),
    )
    has_ice = forms.BooleanField(label="Use iCE colours, even if the file does not ask", required=False)
    description = Words(
        "What it shows and says", 400, required=False, help_text="For callers who cannot see it"
    )

    def clean_art(self) -> bytes | None:
        """Django's limit on the size of a request leaves files out."""
        if not (upload := self.cleaned_data["art"]):
            return None
        if upload.size > LARGEST_ART_KB * 1024:
            size = -(-upload.size // 1024)
            raise forms.ValidationError(f"That file has {size:,} KB, and the most is {LARGEST_ART_KB}.")
        return bytes(upload.read())
