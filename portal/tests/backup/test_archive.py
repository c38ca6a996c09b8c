import json
from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from portal.backup import archive
from portal.core.files import written_whole
from portal.kit.refusal import Refusal

ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"  # SHA-256's own example
FILES = dict.fromkeys(("realm.sqlite3", "secret-key", "seeds/turnips/crows.toml"), b"abc")


@pytest.fixture
def unpack(tmp_path):
    """Writes a file in format 1 by hand, and reads it."""

    def write_and_read(files=FILES, listed=None, spoil=lambda data: data, **changes):
        entries = {name: {"size": len(data), "sha256": ABC} for name, data in (listed or files).items()}
        manifest = {"format": 1, "doorkeep": "0.1.0", "realm_id": "0" * 16, "realm_name": "Avalon"}
        manifest |= {"made_at": "2030-06-01T12:00:00Z", "files": entries} | changes
        with ZipFile(path := tmp_path / "backup.zip", "w", ZIP_DEFLATED) as file:
            for name, data in {"manifest.json": json.dumps(manifest), **files}.items():
                file.writestr(name, data)
        path.write_bytes(spoil(path.read_bytes()))
        (tmp_path / "out").mkdir()
        return archive.unpack(path, tmp_path / "out")

    return write_and_read


def test_format_1_opens_and_unknown_fields_are_ignored(unpack, tmp_path):
    assert unpack(weather="fine").made_at == datetime(2030, 6, 1, 12, tzinfo=UTC)
    assert (tmp_path / "out/seeds/turnips/crows.toml").read_bytes() == b"abc"


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"format": 2, "made_at": None}, "format 2, from a newer Doorkeep"),
        ({"made_at": "yesterday"}, "manifest cannot be read"),
        ({"spoil": lambda data: data[:-40]}, "not a Doorkeep backup, or it has been damaged"),
        ({"spoil": lambda data: b""}, "not a Doorkeep backup"),
        ({"files": FILES | {"secret-key": b"abd"}}, "checksum of secret-key"),
        ({"files": {"secret-key": b"abc"}}, "not those that its manifest lists"),
        ({"files": FILES | {"extra": b""}, "listed": FILES}, "not those that its manifest lists"),
        ({"files": FILES | {"realm.sqlite3": bytes(10**6)}, "listed": FILES}, "not those"),
        ({"files": FILES | {"secret-key": bytes(5 * 2**20 + 1)}}, "the limit is 5 MB"),
    ],
)
def test_a_damaged_file_is_refused_with_its_reason(unpack, fault, reason):
    with pytest.raises(Refusal, match=reason):
        unpack(**fault)


def test_a_secret_key_that_no_realm_could_start_with_is_refused(unpack, monkeypatch):
    monkeypatch.setattr(archive, "entry_for", lambda path: archive.Entry(3, ABC))
    with pytest.raises(Refusal, match="its secret key is not text"):
        unpack(FILES | {"secret-key": b"a\xa0c"})


@pytest.mark.parametrize("name", ["../x", "seeds/../x", "seeds/a/../../../x", "seeds/a/..\\x", "realm.lock"])
def test_no_file_can_land_elsewhere(unpack, tmp_path, name):
    with pytest.raises(Refusal, match="cannot hold a file called"):
        unpack(FILES | {name: b"abc"})
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["backup.zip", "out"]


def test_a_backup_that_the_disk_cannot_hold_is_not_unpacked(unpack, monkeypatch):
    usage = archive.shutil.disk_usage(".")._replace(free=26)  # three times nine bytes are needed
    monkeypatch.setattr(archive.shutil, "disk_usage", lambda folder: usage)
    with pytest.raises(Refusal, match="MB of disk"):
        unpack()


def test_a_write_that_fails_leaves_the_earlier_file(tmp_path):
    (path := tmp_path / "backup.zip").write_bytes(b"earlier")

    def fill_the_disk():
        with written_whole(path) as file:
            file.write(b"half")
            raise OSError(28, "No space left on device")

    with pytest.raises(Refusal, match="No space left"):
        fill_the_disk()
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"earlier"]
