import pytest

from portal.federation import packets
from portal.tests.sysop.neighbours import Barn, FarRealm, found_net


@pytest.fixture
def barn(monkeypatch):
    for registry in ("_by_name", "_by_body"):
        monkeypatch.setattr(packets, registry, dict(getattr(packets, registry)))
    monkeypatch.setattr(packets, "_daily_caps", {"turnips": 1000})
    barn = Barn()
    packets.register_packet_type(barn.packet_type)
    return barn


@pytest.fixture
def net(db, turnips, barn):
    return found_net()


@pytest.fixture
def far(net):
    return FarRealm("^RBrigadoon\x1b[2J")
