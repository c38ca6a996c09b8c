"""What each of the panel's buttons does. A form names its own in `act`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from portal.core import clock
from portal.federation import exchange, invitations, membership
from portal.federation.models import Net, Peer
from portal.federation.protocol.wire import LARGEST_BUNDLE
from portal.kit.refusal import Refusal
from portal.kit.text import counted
from portal.sysop.net import acts, forms, links
from portal.sysop.net.acts import Cost
from portal.sysop.net.wording import parse_span, plain
from portal.sysop.pages import posted_id

PING_SECONDS = 3


class Said(NamedTuple):
    sentence: str
    code: str = ""  # an invitation, which is shown once


@dataclass(frozen=True)
class Press:
    request: HttpRequest
    form: Any

    def __getitem__(self, field: str) -> Any:
        return self.form.cleaned_data[field]

    @property
    def peers(self) -> list[Peer]:
        if not (ids := self.request.POST.getlist("realm")):
            raise Refusal("Choose a realm first.")
        return [links.find_peer(realm_id) for realm_id in ids]

    @property
    def peer(self) -> Peer:
        return self.peers[0]

    @property
    def number(self) -> int:
        return posted_id(self.request, "number")


class Button(NamedTuple):
    do: Callable[[Press], str | Said | HttpResponse]
    form: type[Form] = Form


class GraveButton(NamedTuple):
    """It asks first, and acts once however often the answer is sent."""

    do: Callable[[Press], str]
    label: str
    cost: Cost


def _create(press: Press) -> str:
    delay, checked = parse_span(press["delay"]), not press["unchecked"]
    net = membership.found(press["name"], press["address"], press.form.policy, delay, checked)
    return f"{plain(net.roster.name)} is founded. Now invite another realm."


def _join(press: Press) -> str:
    net = membership.join(press["code"], press["address"], press.form.policy, not press["unchecked"])
    return f"This realm has joined {plain(net.roster.name)}."


def _invite(days: int, realm_id: str = "") -> Said:
    advice = f"Send this code privately to the other sysop. It works once, within {counted(days, 'day')}."
    return Said(f"{advice} It will not be shown again.", invitations.invite(days, realm_id))


def _configure(press: Press) -> str:
    links.configure_net(press.form.cleaned_data)
    return "Saved. The new settings are in force."


def _set_caps(press: Press) -> str:
    links.set_caps(press.peer, press.form.cleaned_data)
    return "Saved. The new caps are in force."


def _ping(press: Press) -> str:
    return links.ping(press.peer, PING_SECONDS) or "The ping is on its way, and has not been answered yet."


def _download(press: Press) -> HttpResponse:
    peer = press.peer
    name = f"for-{slugify(peer.plain_name) or peer.realm_id}-{clock.now():%Y%m%d-%H%M%S}.bundle"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(exchange.bundle_for(peer), "application/octet-stream", headers=headers)


def _upload(press: Press) -> str:
    Net.required()
    if not (file := press.request.FILES.get("bundle")):
        raise Refusal("Choose a bundle file first.")
    return links.take_file(file.read(LARGEST_BUNDLE + 1))


BUTTONS = {
    "create": Button(_create, forms.CreateForm),
    "join": Button(_join, forms.JoinForm),
    "invite": Button(lambda press: _invite(press["days"]), forms.InviteForm),
    "reinvite": Button(lambda press: _invite(invitations.INVITATION_DAYS, press.peer.realm_id)),
    "address": Button(
        lambda press: acts.move_to(press["address"], not press["unchecked"]), forms.AddressForm
    ),
    "settings": Button(_configure, forms.NetSettingsForm),
    "delay": Button(lambda press: acts.set_delay(press["delay"]), forms.DelayForm),
    "caps": Button(_set_caps, forms.CapsForm),
    "ping": Button(_ping),
    "suspend": Button(lambda press: links.suspend(press.peer)),
    "resume": Button(lambda press: links.resume(press.peer)),
    "download": Button(_download),
    "upload": Button(_upload),
    "apply": Button(lambda press: acts.apply_held(press.number)),
    "bounce": Button(lambda press: acts.bounce_held(press.number)),
}
GRAVE_BUTTONS = {
    "leave": GraveButton(lambda press: acts.leave(), "Leave the net", Cost.LEAVE),
    "abandon": GraveButton(lambda press: acts.abandon(), "Leave by force", Cost.ABANDON),
    "rotate": GraveButton(lambda press: acts.rotate_key(), "Rotate the key", Cost.ROTATE_KEY),
    "recover": GraveButton(lambda press: acts.recover(), "Recover", Cost.RECOVER),
    "season": GraveButton(lambda press: acts.begin_season(), "Begin a new season", Cost.SEASON),
    "hand-over": GraveButton(lambda press: acts.hand_over(press.peer), "Hand over to", Cost.HAND_OVER),
    "strike-off": GraveButton(lambda press: acts.strike_off(*press.peers), "Strike off", Cost.STRIKE_OFF),
}
