from django import forms

MOST_PACKETS_A_MINUTE = 1_000_000
MOST_PING_HOURS = 24 * 30


class PolicyForm(forms.Form):
    allow_http = forms.BooleanField(label="Allow plain HTTP", required=False)
    allow_private = forms.BooleanField(label="Allow private addresses, as on a home network", required=False)


class NetSettingsForm(PolicyForm):
    packets_a_minute = forms.IntegerField(
        label="Packets taken from one realm in a minute", min_value=1, max_value=MOST_PACKETS_A_MINUTE
    )
    ping_hours = forms.IntegerField(label="Hours between pings", min_value=1, max_value=MOST_PING_HOURS)
