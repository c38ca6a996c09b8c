"""The realm in the database is the hub for `bree` and `crick`, or a member under `hub` beside `dale`."""

import time

import pytest

from portal.api import Realm, on_departure, register_packet_type
from portal.federation import membership, packets
from portal.federation.addresses import Policy
from portal.federation.protocol import joining
from portal.federation.protocol.wire import Member, encode
from portal.tests.federation.cast import HERE, Door, let_in, talk
from portal.tests.federation.memory import MemoryRealm


@pytest.fixture
def turnips(install_door):
    return install_door(shared_settings=["seeds"])


@pytest.fixture
def door(db, clock, turnips, monkeypatch):
    monkeypatch.setattr(packets, "_by_name", dict(packets._by_name))
    monkeypatch.setattr(packets, "_by_body", dict(packets._by_body))
    monkeypatch.setattr(packets, "_daily_caps", {"coins": 500})
    monkeypatch.setattr(packets, "_on_departure", [])
    door = Door()
    for packet_type in door.packet_types():
        register_packet_type(packet_type)
    on_departure(
        lambda gone: (door.before_each(), door.departures.append((gone.realm_name, gone.struck_off)))
    )
    return door


@pytest.fixture
def new_realm(clock):
    return lambda name, address="": MemoryRealm(name, time.time, address=address)


@pytest.fixture
def net(door):
    return membership.found("Shire", HERE, Policy(), checked=False)


@pytest.fixture
def bree(net, new_realm):
    talk(realm := let_in(new_realm("Bree", "https://bree.test")))
    return realm


@pytest.fixture
def crick(bree, new_realm):
    """It has no address."""
    talk(realm := let_in(new_realm("Crick")), bree)
    return realm


@pytest.fixture
def dale(new_realm):
    return new_realm("Dale", "https://dale.test")


@pytest.fixture
def join(monkeypatch):
    """Joins the net of a coordinator in memory, which lets anyone in."""

    def join(hub, realm_id=None):
        def admit(address, path, policy, body):
            asked = joining.read_knock(hub.private, body)
            returning = bool(hub.roster.member(asked.id))
            hub.amend(Member(asked.id, asked.name, asked.key, asked.address, hub.roster.version + 1))
            return encode(joining.Welcome(papers=hub.papers, returning=returning))

        monkeypatch.setattr(membership, "fetch", admit)
        code = joining.Code(
            net=hub.roster.net, address=hub.address, key=hub.entry().key, secret="s", realm=realm_id
        )
        membership.join(joining.write_code(code), HERE, Policy(), checked=False)

    return join


@pytest.fixture
def hub(door, new_realm, dale, join):
    Realm.current()
    hub = new_realm("Hub", "https://hub.test")
    hub.found(dale)
    join(hub)
    talk(dale, hub)
    return hub
