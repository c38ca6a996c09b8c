import io
from datetime import timedelta

import pytest

from portal.federation import coordination, exchange, membership, outbox, recovery
from portal.federation.models import Debit, Incident, Net, Received, Sent
from portal.federation.protocol.wire import LARGEST_BUNDLE, Mark
from portal.sysop.models import Deed
from portal.tests.sysop.neighbours import Cart, FarRealm
from portal.tests.visits import alerts, browser_of, links, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("turnips")]

NET = "/sysop/net/"


@pytest.fixture
def panel(sysop):
    return browser_of(sysop)


def press(panel, act, page=NET, **fields):
    return panel.post(page, {"act": act, **fields}, follow=True)


def test_only_the_sysop_may_look_or_press(client, alice, far):
    player = browser_of(alice)
    for page in (NET, far.page, f"{NET}lists/held/", "/sysop/guests/"):
        assert client.get(page).status_code == 302
        assert player.get(page).status_code == press(player, "season", page, sure="yes").status_code == 403
    assert Net.required().roster.season == 1


def test_a_refusal_keeps_what_was_typed(panel):
    page = press(panel, "create", name="The Ring", address="avalon.invalid", delay="0")
    assert "An address looks like" in alerts(page)[0]
    assert 'value="The Ring"' in page.text


def test_a_realms_id_is_cleaned_for_the_audit_log_too(panel, far):
    assert "is suspended" in text_of(press(panel, "suspend", far.page, realm=f"{far.id}\0"))
    assert Deed.objects.get().words.startswith(f"Net: suspend, {far.peer.plain_name}.")


def test_an_invitation_is_shown_once(panel, net):
    assert "doorkeep-" in text_of(press(panel, "invite", days=3))
    assert "doorkeep-" not in text_of(panel.get(NET))


def test_a_new_season_asks_first_and_comes_once(panel, net):
    assert "whatever is on the road is lost" in text_of(press(panel, "season"))
    assert Net.required().roster.season == 1
    for _ in range(2):
        assert "Season 2 has begun." in text_of(press(panel, "season", sure="yes", request_id="twice"))
    assert Net.required().roster.season == 2


def test_a_restored_coordinator_strikes_off_all_the_silent_at_once(panel, far):
    other = FarRealm("Camelot")
    recovery.recover()
    assert "has not heard from Brigadoon, Camelot" in text_of(panel.get(NET))
    assert "Strike off Brigadoon, Camelot?" in text_of(press(panel, "strike-off", realm=[far.id, other.id]))
    press(panel, "strike-off", realm=[far.id, other.id], sure="yes")
    assert (far.peer.is_open, other.peer.is_open) == (False, False)


def test_whatever_is_stuck_or_refused_shows_with_its_age_and_reason(clock, panel, far):
    other = FarRealm("Camelot")
    far.is_sent(Cart(1), bounced_for="No <b>room</b>.")
    far.sends(Cart(2, "axle"), Cart(3, "refused"))
    exchange.take_bundle(other.bundle(to=far.id))
    coordination.set_delay(3 * 3600)
    outbox.send(far.id, Cart(4))
    clock.shift(timedelta(hours=2))
    for page in (NET, far.page):
        text = text_of(panel.get(page)).replace("Brigadoon, with ", "")
        assert "2 h ago turnips.cart to 1 turnipsBounced: No <b>room</b>." in text
        assert "2 h ago turnips.cart from 2 turnipsIn quarantine: KeyError('axle')" in text
        assert "2 h ago turnips.cart from 3 turnipsBounced: The barn is full." in text
        assert "2 h ago turnips.cart to 4 turnipsThe couriers' delay holds it for another 1 h." in text
        assert "from Camelot to BrigadoonIt waits for the next contact with Brigadoon." in text


@pytest.mark.parametrize(
    ("debit", "words"),
    [(Debit.AGAIN, "debited again."), (Debit.OWED, "Still owed"), (Debit.UNPROVEN, "Nobody was debited")],
)
def test_what_a_restore_forgot_is_listed(panel, far, debit, words):
    far.is_sent(Cart(8))
    Sent.objects.update(debit=debit)
    assert words in text_of(panel.get(NET)).partition("with 8 turnips")[2]


def test_a_long_list_can_be_read_to_its_end(panel, net):
    Incident.objects.bulk_create(Incident(text=f"Mishap {number}.") for number in range(101))
    assert f"{NET}lists/incidents/" in links(panel.get(NET))
    pages = [text_of(panel.get(f"{NET}lists/incidents/?page={number}")) for number in (1, 2)]
    assert [page.count("Mishap") for page in pages] == [100, 1]


def test_a_held_packet_is_bounced_to_its_sender(panel, far):
    far.sends(Cart(2, "axle"))
    held = Received.objects.get()
    assert "was bounced" in text_of(press(panel, "bounce", f"{NET}lists/held/", number=held.pk))
    (bounce,) = far.opens(press(panel, "download", far.page, realm=far.id).content).packets
    assert (bounce.type, bounce.answers) == ("net.bounce", held.packet_id)


def test_what_was_held_still_shows_after_leaving_by_force(panel, far):
    far.sends(Cart(2, "axle"))
    membership.abandon()
    assert "with 2 turnipsThis realm has left that net." in text_of(panel.get(NET))


def test_a_link_that_has_diverged_offers_recovery(panel, far):
    exchange.take_bundle(far.bundle(received=Mark(5, "a" * 32)))
    assert 'value="recover"' in panel.get(far.page).text
    assert "recovering" in text_of(press(panel, "recover", far.page, sure="yes"))
    assert not far.peer.link.diverged


def test_caps_are_set_and_cleared(panel, far):
    press(panel, "caps", far.page, realm=far.id, turnips="2k")
    assert far.peer.caps == {"turnips": 2000}
    press(panel, "caps", far.page, realm=far.id, turnips="")
    assert far.peer.caps == {}


@pytest.mark.parametrize(
    ("size", "reason"), [(10, "not a bundle"), (LARGEST_BUNDLE + 1, "the limit is 4 MB")]
)
def test_a_wrong_upload_is_refused_with_its_reason(panel, far, size, reason):
    assert reason in alerts(press(panel, "upload", bundle=io.BytesIO(b"x" * size)))[0]


@pytest.mark.parametrize(
    "act", ["invite", "ping", "upload", "apply", "address", "rotate", "leave", "download"]
)
def test_a_page_from_before_leaving_is_refused_in_place(panel, act):
    assert len(alerts(press(panel, act, days=1, realm="0" * 16, sure="yes"))) == 1


@pytest.fixture
def member(install_door, barn, db):
    """This realm has handed over, and the net holds the number of crows."""
    install_door(shared_settings=["crows"])
    membership.found("Ring", "https://avalon.invalid", membership.Policy(), checked=False)
    coordination.hand_over(FarRealm("Heir", "https://heir.invalid").id)


def test_a_setting_that_the_net_holds_is_locked_and_the_rest_are_saved(panel, member):
    page = panel.post("/sysop/doors/turnips/", {"seeds": 40}, follow=True)
    assert (page.text.count(" disabled"), text_of(page).count("Locked:")) == (1, 1)
    assert Net.required().realm.door_settings == {"turnips": {"seeds": 40}}


def test_a_held_setting_sent_from_an_older_page_is_refused_in_place(panel, member):
    page = panel.post("/sysop/doors/turnips/", {"seeds": 40, "crows": 5})
    assert "Only its coordinator can change it." in alerts(page)[1]
    assert Net.required().realm.door_settings == {"turnips": {}}
