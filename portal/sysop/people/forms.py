from datetime import datetime, timedelta

from django import forms

from portal.core import clock
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line_within
from portal.sysop.net.wording import parse_span

LONGEST_REASON = 200
LONGEST_TERM = timedelta(days=3650)


def reason_in(typed: str) -> str:
    return clean_line_within(typed, LONGEST_REASON, "A reason")


def end_of(length: str) -> datetime | None:
    """Of a sanction that begins now. A blank length has none."""
    if not length.strip():
        return None
    try:
        seconds = parse_span(length)
    except Refusal:
        seconds = 0
    if not 0 < seconds <= LONGEST_TERM.total_seconds():
        raise Refusal(
            f"A length looks like 30m, 12h or 7d, up to {LONGEST_TERM.days}d. Leave it out for no end."
        )
    return clock.now() + timedelta(seconds=seconds)


class SanctionForm(forms.Form):
    reason = forms.CharField(
        label="Reason, which the player is told", required=False, max_length=LONGEST_REASON
    )
    length = forms.CharField(
        label="For how long",
        required=False,
        max_length=40,
        initial="1d",
        help_text="Such as 30m, 12h or 7d. Blank for no end.",
    )
