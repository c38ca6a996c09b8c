from typing import Any

from django import forms

from portal.federation.addresses import LONGEST_ADDRESS, Policy
from portal.federation.invitations import INVITATION_DAYS
from portal.federation.packets import daily_caps

MOST_PACKETS_A_MINUTE = 1_000_000
MOST_PING_HOURS = 24 * 30

_VERBATIM = {"autocapitalize": "none", "autocomplete": "off", "spellcheck": "false"}


def _address(help_text: str, required: bool = False) -> forms.CharField:
    widget = forms.TextInput(_VERBATIM | {"placeholder": "https://board.example.org", "inputmode": "url"})
    return forms.CharField(
        label="This realm's address",
        max_length=LONGEST_ADDRESS,
        required=required,
        help_text=help_text,
        widget=widget,
    )


def _delay() -> forms.CharField:
    help_text = "Such as 30m, 2h or 1d. With 0, packets travel at once"
    return forms.CharField(label="The couriers' delay", max_length=40, initial="0", help_text=help_text)


class PolicyForm(forms.Form):
    allow_http = forms.BooleanField(label="Allow plain HTTP", required=False)
    allow_private = forms.BooleanField(label="Allow private addresses", required=False)

    @property
    def policy(self) -> Policy:
        return Policy(self.cleaned_data["allow_http"], self.cleaned_data["allow_private"])


class NetSettingsForm(PolicyForm):
    packets_a_minute = forms.IntegerField(
        label="Packets taken from one realm in a minute", min_value=1, max_value=MOST_PACKETS_A_MINUTE
    )
    ping_hours = forms.IntegerField(label="Hours between pings", min_value=1, max_value=MOST_PING_HOURS)


class AddressForm(forms.Form):
    address = _address("A member that others cannot call leaves it empty, and polls the hub")
    unchecked = forms.BooleanField(label="Do not check the address", required=False)


class CreateForm(AddressForm, PolicyForm):
    name = forms.CharField(label="The net's name", max_length=40)
    address = _address("The other realms will call it here", required=True)
    delay = _delay()
    field_order = ["name", "address", "delay"]


class JoinForm(AddressForm, PolicyForm):
    code = forms.CharField(
        label="Invitation code", max_length=4000, widget=forms.Textarea(_VERBATIM | {"rows": 4})
    )
    field_order = ["code", "address"]


class InviteForm(forms.Form):
    days = forms.IntegerField(
        label="Days that an invitation lasts", min_value=1, max_value=90, initial=INVITATION_DAYS
    )


class DelayForm(forms.Form):
    delay = _delay()


class CapsForm(forms.Form):
    """A field for each kind of goods that a door caps."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, default in daily_caps().items():
            widget = forms.TextInput({"placeholder": f"{default:,}"})
            self.fields[name] = forms.CharField(
                label=f"{name.capitalize()} a day", required=False, widget=widget
            )
