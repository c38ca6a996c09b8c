import io
import json

import pytest
from django.core.management import call_command

from portal.core.models import Realm
from portal.federation import outbox
from portal.federation.models import Net, Received
from portal.federation.protocol.joining import read_code
from portal.kit.refusal import Refusal
from portal.sysop.net.wording import parse_span, span
from portal.tests.sysop.neighbours import Cart, FarRealm

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("turnips")]


@pytest.fixture
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("carried") / "bundle"


def realm(*arguments):
    call_command("realm", *map(str, arguments), stdout=(out := io.StringIO()), stderr=io.StringIO())
    return out.getvalue()


def refusal(*arguments):
    with pytest.raises(Refusal) as raised:
        realm(*arguments)
    return raised.value.sentence


@pytest.mark.parametrize(
    ("typed", "seconds"), [("0", 0), ("90s", 90), ("2H", 7200), ("1 day 12 hours", 129_600), ("1h30m", 5400)]
)
def test_a_delay_is_read_as_people_write_it(typed, seconds):
    assert parse_span(typed) == parse_span(span(seconds)) == seconds


@pytest.mark.parametrize("typed", ["2", "1.5h", "-1h", "2 months", "5ms", "soon"])
def test_a_doubtful_delay_is_refused(net, typed):
    assert "A delay looks like" in refusal("delay", "--", typed)


def test_a_net_is_founded_at_the_public_address_unless_told_otherwise(settings):
    assert "--address" in refusal("create", "Ring")
    settings.PUBLIC_URL = "https://avalon.invalid"
    realm("create", "Ring", "--delay", "2h", "--unchecked")
    assert (Net.required().address, Net.required().roster.delay) == ("https://avalon.invalid", 7200)


def test_a_refused_address_names_the_flag_that_allows_it():
    create = ("create", "Ring", "--address", "http://127.0.0.1:1")
    assert refusal(*create).endswith("Add --allow-http to allow it.")
    assert refusal(*create, "--allow-http").endswith("Add --allow-private to allow it.")
    assert Net.current() is None


def test_once_in_a_net_it_names_the_setting_instead(net):
    assert "`doorkeep realm set allow_http=yes`" in refusal("address", "http://127.0.0.1:1")


def test_an_invitation_is_printed_alone(far):
    (code,) = realm("invite", "--for", "brigadoon").splitlines()
    assert read_code(code).realm == far.id


def test_names_reach_the_terminal_plain(far):
    far.sends(Cart(5, "refused"))
    listed = realm("list")
    assert "The Ring, season 1" in listed
    assert "turnips.cart from Brigadoon, with 5 turnips. Bounced: The barn is full." in listed
    assert not {"^", "\x1b"} & set(listed + realm("list", "--json"))


def test_the_ledger_counts_each_packet_in_one_column(far):
    far.is_sent(Cart(1))
    far.is_sent(Cart(1))
    far.is_sent(Cart(20), bounced_for="No room.")
    far.sends(Cart(300), Cart(4, "refused"), Cart(50, "axle"))
    outbox.send(far.id, Cart(600))
    ledger = {
        "goods": "turnips",
        "received": 300,
        "turned_back": 4,
        "held": 50,
        "delivered": 2,
        "bounced": 20,
    }
    (peer,) = json.loads(realm("list", "--json"))["net"]["peers"]
    assert peer["ledger"] == [ledger | {"on_the_road": 600, "unconfirmed": 0}]
    realm("strike-off", far.id, "--yes")
    (peer,) = json.loads(realm("list", "--json"))["net"]["peers"]
    assert (peer["queue"], peer["ledger"]) == (0, [ledger | {"on_the_road": 0, "unconfirmed": 600}])


@pytest.mark.parametrize(
    "words", ["leave", "leave --force", "rotate-key", "recover", "season", "hand-over Far", "strike-off Far"]
)
def test_what_cannot_be_undone_needs_a_yes(net, words):
    FarRealm("Far", "https://far.invalid")
    before = list(Net.objects.values())
    assert refusal(*words.split()).endswith("Add --yes to go ahead.")
    assert list(Net.objects.values()) == before


@pytest.mark.parametrize(("answer", "season"), [("y\n", 2), ("\n", 1), ("", 1)])
def test_at_a_terminal_it_asks(net, monkeypatch, answer, season):
    terminal = io.StringIO(answer)
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)
    if season == 1:
        assert refusal("season") == "Nothing was changed."
    else:
        realm("season")
    assert Net.required().roster.season == season


def test_the_coordinator_rotates_moves_hands_over_and_leaves(net):
    heir, key = FarRealm("Heir", "https://heir.invalid"), Realm.current().public_key
    realm("rotate-key", "--yes")
    realm("address", "https://new.invalid", "--unchecked")
    me = Net.required().roster.member(Realm.current().public_id)
    assert (me.address, me.key != key) == ("https://new.invalid", True)
    realm("hand-over", "heir", "--yes")
    assert Net.required().roster.coordinator == heir.id
    assert "has asked to leave" in realm("leave", "--yes")
    realm("leave", "--force", "--yes")
    assert realm("list").startswith("This realm is in no net.")


def test_a_held_packet_is_applied_once_its_fault_is_mended(far, barn):
    far.sends(Cart(7, "axle"))
    (held,) = json.loads(realm("held", "--json"))
    assert "still cannot be applied: KeyError('axle')" in refusal("held", "apply", held["number"])
    barn.is_mended = True
    realm("held", "apply", held["number"])
    assert "dealt with already" in refusal("held", "bounce", held["number"])
    assert (barn.turnips, realm("held")) == (7, "No packets are held.\n")


def test_a_cap_holds_until_it_is_put_back(far, barn):
    assert realm("caps", "brigadoon", "turnips=10").startswith("turnips=10 ")
    far.sends(Cart(11))
    assert realm("caps", "brigadoon", "turnips=default").startswith("turnips=1000 ")
    far.sends(Cart(12))
    assert barn.turnips == 12


def test_a_suspended_realm_is_greeted_on_resuming(far, barn, file):
    file.write_bytes(far.bundle(far.packet(Cart(3))))
    realm("suspend", "brigadoon")
    assert ("is suspended" in realm("import", file), barn.turnips) == (True, 0)
    realm("resume", "brigadoon")
    assert (far.peer.link.owes, far.peer.link.retry_at) == (True, 0)
    assert ("Took 1 new packet" in realm("import", file), barn.turnips) == (True, 3)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bundle_file_counts_once_however_it_was_saved(far, barn, file, encoding):
    file.write_text(far.bundle(far.packet(Cart(3))).decode() + "\r\n", encoding)
    realm("import", file)
    assert "Took 0 new packets" in realm("import", file)
    assert (barn.turnips, Received.objects.count()) == (3, 1)


def test_an_export_replaces_only_an_earlier_bundle(far, file):
    realm("export", "brigadoon", file)
    packet_id = outbox.send(far.id, Cart(9))
    realm("export", "brigadoon", file)
    assert [packet.id for packet in far.opens(file.read_bytes()).packets] == [packet_id]
    file.write_text("My notes")
    assert ("left alone" in refusal("export", "brigadoon", file), file.read_text()) == (True, "My notes")


def test_the_nets_settings_change_together_or_not_at_all(net):
    assert "allow_http=yes" in realm("set", "allow_http=on", "ping_hours=3")
    assert "ping_hours" in refusal("set", "allow_http=no", "ping_hours=0")
    assert (Net.required().allow_http, Net.required().ping_hours) == (True, 3)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("ping Narnia", "No other realm of this net is called Narnia"),
        ("ping Brigadoon --wait 0", "has not answered"),
        ("join doorkeep-abc", "not a whole invitation code"),
        ("invite --days 0", "from 1 to 90 days"),
        ("import no-such-file", "cannot be read"),
        ("export Brigadoon no/such/folder", "cannot be written"),
        ("caps Brigadoon leeks=1", "The caps are: turnips"),
        ("caps Brigadoon turnips=-1", "whole number"),
        ("set allow_http=maybe", "yes or no"),
        ("held apply", "Say which"),
        ("held apply 99999999999999999999999", "no such packet"),
        ("delay 8d", "to 7 days"),
        ("address", "--poll"),
    ],
)
def test_a_slip_gets_its_reason(far, words, reason):
    assert reason in refusal(*words.split())


def test_an_id_means_its_own_realm_whatever_another_is_called(far):
    namesake = FarRealm(far.id)
    realm("suspend", far.id)
    assert (far.peer.link.suspended, namesake.peer.link.suspended) == (True, False)
