import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from portal.api import DoorData
from portal.kit.content import Content, Entry, Fault
from portal.kit.settings import DoorSettings
from portal.sysop.models import Deed
from portal.tests.visits import alerts, browser_of, text_of

PAGE = "/sysop/doors/turnips/content/crops/"


class Crop(Entry, frozen=True):
    price: int


class Pest(Entry, frozen=True):
    eats: str


class Farm(Content, frozen=True):
    crops: dict[str, Crop]
    pests: dict[str, Pest]

    def faults(self):
        for key, pest in self.pests.items():
            if pest.eats not in self.crops:
                yield Fault("pests", key, "eats", "no such crop")


@pytest.fixture
def data(install_door, settings, tmp_path):
    settings.DATA_FOLDER = tmp_path / ".data"
    (tmp_path / "crops.toml").write_text("# Roots\n[swede]\nprice = 3\n")
    (tmp_path / "pests.toml").write_text('[crow]\neats = "swede"\n')
    return install_door(data=DoorData("turnips", DoorSettings, Farm, tmp_path)).data


@pytest.fixture
def send(sysop, data):
    return lambda page=PAGE, **fields: browser_of(sysop).post(page, fields, follow=True)


def upload(raw):
    return {"do": "upload", "file": SimpleUploadedFile("mine.toml", raw)}


def test_an_override_and_its_removal_reach_another_process(data, send):
    elsewhere = DoorData("turnips", DoorSettings, Farm, data.seeds)
    prices = [elsewhere.content.crops["swede"].price]
    for fields in ({"text": "[swede]\r\nprice = 4"}, {"text": "[swede]\r\nprice = 5"}, {"do": "remove"}):
        assert "# Roots" in send(**fields).text
        prices.append(elsewhere.content.crops["swede"].price)
    assert prices == [3, 4, 5, 3]
    assert Deed.objects.latest("id").words == "Removed the override turnips/crops.toml."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_upload_can_then_be_edited(data, send, encoding):
    page = send(**upload("# Rübe\r\n[beet]\r\nprice = 9\r\n".encode(encoding)))
    assert data.content.crops["beet"].price == 9
    assert ">\n# Rübe" in page.text


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        ('[swede]\nprice = "dear"', "crops.toml: [swede] price: expected a whole number, got text"),
        ("[swede]\nprize = 1", "crops.toml: [swede] prize: no such field"),
        ("[beet]", "crops.toml: [beet] price: missing"),
        ("[swede]\n</textarea>", "crops.toml: Invalid statement (at line 2, column 1)"),
    ],
)
def test_a_mistake_is_named_and_what_was_typed_is_kept(data, send, text, mistake):
    page = send(text=text)
    assert alerts(page) == [f"Nothing was changed. {mistake}"]
    assert " ".join(text.split()) in text_of(page)
    assert not data.overrides.exists()
    assert not Deed.objects.exists()


@pytest.mark.parametrize(
    ("raw", "reason"),
    [
        (b"#" * 5_000_001, "5,000,000 bytes at most"),
        (b"\x89PNG\xff\xfe", "not UTF-8"),
        (b"", "nothing in it"),
    ],
    ids=["huge", "picture", "empty"],
)
def test_a_bad_upload_is_refused_with_the_reason(data, send, raw, reason):
    assert reason in alerts(send(**upload(raw)))[0]
    assert not data.overrides.exists()


def test_an_override_that_another_needs_cannot_be_removed(data, send):
    send(text="[beet]\nprice = 9")
    send(PAGE.replace("crops", "pests"), text='[crow]\neats = "beet"')
    assert alerts(send(do="remove")) == ["Nothing was changed. pests.toml: [crow] eats: no such crop"]
    assert "beet" in data.content.crops


def test_an_older_tab_does_not_overwrite_unawares(data, send, sysop):
    seen = browser_of(sysop).get(PAGE).context["seen"]
    send(text="[swede]\nprice = 4", seen=seen)
    assert "changed elsewhere" in alerts(send(text="[swede]\nprice = 5", seen=seen))[0]
    assert data.content.crops["swede"].price == 4


def test_only_the_doors_own_files_have_pages(data, sysop):
    assert browser_of(sysop).get(PAGE.replace("crops", "secret-key")).status_code == 404
    assert browser_of(sysop).get(PAGE, {"download": "stock"}).text == "# Roots\n[swede]\nprice = 3\n"


def test_a_long_draft_with_a_mistake_is_kept(data, send):
    text = "#" * 220_000 + "\n[beet]"
    assert send(text=text).context["text"] == text
