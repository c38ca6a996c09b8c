from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms

from portal.accounts.forms import NewPasswordForm, SignUpForm, handle_field, password_field
from portal.doors.door import Door
from portal.federation.shared_settings import settings_held_by_net
from portal.kit.settings import describe
from portal.kit.text import clean_line

MOST_CATCH_UP_DAYS = 30


@cache
def _zones() -> list[tuple[str, str]]:
    return [(zone, zone) for zone in sorted(available_timezones() - {"localtime", "Factory"})]


class RealmNameForm(forms.Form):
    name = forms.CharField(label="Realm name", max_length=40)
    time_zone = forms.ChoiceField(
        choices=_zones,
        initial="UTC",
        error_messages={"invalid_choice": "%(value)s is not a time zone. Use a name such as Europe/London."},
    )

    def clean_name(self) -> str:
        if not (name := clean_line(self.cleaned_data["name"])):
            raise forms.ValidationError("The realm needs a name.")
        return name


class SetupForm(SignUpForm, RealmNameForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].widget.attrs["autofocus"] = self.fields["username"].widget.attrs.pop("autofocus")
        self.fields["time_zone"].widget.attrs["data-guess-zone"] = not self.is_bound


class RealmForm(RealmNameForm):
    dawn_hour = forms.IntegerField(label="Hour at which a new day begins", min_value=0, max_value=23)
    catch_up_days = forms.IntegerField(
        label="Missed days to run after an outage", min_value=1, max_value=MOST_CATCH_UP_DAYS
    )


class DoorForm(forms.Form):
    """A field for each of a door's settings."""

    def __init__(self, door: Door, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        held = settings_held_by_net(door)
        for name, setting in describe(door.data.settings_schema).items():
            self.fields[name] = forms.IntegerField(
                label=setting.label,
                min_value=setting.low,
                max_value=setting.high,
                help_text=f"{setting.low:,} to {setting.high:,}; usually {setting.default:,}",
            )
            if name in held:
                self._lock(name)

    def _lock(self, name: str) -> None:
        """A browser does not send a disabled field. One sent from an older page is kept, to be refused."""
        field = self.fields[name]
        field.required, field.widget.attrs["disabled"] = False, True
        field.disabled = name not in self.data
        field.help_text = "Locked: the net's coordinator sets it"


class GuestPasswordForm(NewPasswordForm):
    name = handle_field()
    new_password1 = password_field("New password (8 characters or more)", new=True)
    new_password2 = password_field("New password again", new=True)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].label = "The guest's name"
        self.fields["name"].widget.attrs["autocomplete"] = "off"
