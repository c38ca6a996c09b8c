import codecs
from enum import Enum
from typing import Annotated

import msgspec
import pytest

from portal.kit.content import Content, ContentError, Entry, Fault, load_content

STOCK = '''\
# What grows here.
[swede]
name = "Rübe"
price = 3
soil = "clay"
harvest = { least = 1, most = 4 }
lore = """Sow early.
Lift late."""
'''


class Soil(Enum):
    CLAY = "clay"
    SAND = "sand"


class Harvest(Entry):
    least: int
    most: int


class Crop(Entry):
    name: str
    price: Annotated[int, msgspec.Meta(ge=1)]
    soil: Soil = Soil.SAND
    harvest: Harvest = Harvest(least=1, most=1)
    lore: str = ""
    icon: str | None = None


class Farm(Content):
    crops: dict[str, Crop]

    def faults(self):
        for key, crop in self.crops.items():
            if crop.harvest.least > crop.harvest.most:
                yield Fault("crops", key, "harvest", "least is more than most")


SWEDE = Crop(
    name="Rübe", price=3, soil=Soil.CLAY, harvest=Harvest(least=1, most=4), lore="Sow early.\nLift late."
)


@pytest.fixture
def load(tmp_path):
    """Loads the stock crops under one override file."""
    stock, overrides = tmp_path / "stock", tmp_path / "overrides"
    stock.mkdir()
    (stock / "crops.toml").write_text(STOCK, encoding="utf-8")

    def load_with(override=None, file="crops.toml"):
        if override is not None:
            overrides.mkdir()
            (overrides / file).write_bytes(override.encode() if isinstance(override, str) else override)
        return load_content(Farm, stock, overrides, {"pitchfork"}.__contains__).crops

    return load_with


@pytest.mark.parametrize("override", [None, "", "# Nothing yet."])
def test_without_overrides_the_stock_stands(load, override):
    assert load(override) == {"swede": SWEDE}


def test_an_override_changes_only_the_fields_that_it_names(load):
    changed = msgspec.structs.replace(SWEDE, price=9, harvest=Harvest(least=1, most=6))
    assert load("[swede]\nprice = 9\nharvest.most = 6") == {"swede": changed}


def test_an_override_can_add_an_entry(load):
    crops = load('[sea-kale]\nname = "Kale"\nprice = 2\nicon = "pitchfork"')
    assert crops == {"swede": SWEDE, "sea-kale": Crop(name="Kale", price=2, icon="pitchfork")}


@pytest.mark.parametrize(
    ("override", "complaint"),
    [
        ("[swede]\nprise = 3", "[swede] prise: no such field"),
        ("[swede]\nharvest.mots = 3", "[swede] harvest.mots: no such field"),
        ('[kale]\nname = "Kale"', "[kale] price: missing"),
        ('[swede]\nprice = "3"', "[swede] price: expected a whole number, got text"),
        ("[swede]\nprice = 2.5", "[swede] price: expected a whole number, got a decimal"),
        ("[swede]\nprice = 0", "[swede] price: expected a whole number >= 1"),
        ('[swede]\nsoil = "peat"', "[swede] soil: must be one of clay, sand"),
        ('[swede]\nicon = "hoe"', "[swede] icon: there is no icon called 'hoe'"),
        ("[swede]\nharvest.least = 5", "[swede] harvest: least is more than most"),
        ("[Swede]\nprice = 3", "[Swede] an id is lower-case"),
        pytest.param("price = " + "9" * 5000, "a number is far too long", id="endless digits"),
        pytest.param("price = " + "[" * 5000, "a number is far too long, or brackets", id="endless brackets"),
        ("price = 3", "price must stand under an entry's [heading]"),
    ],
)
def test_a_mistake_names_its_file_entry_and_field(load, tmp_path, override, complaint):
    with pytest.raises(ContentError) as caught:
        load(override)
    assert str(caught.value).startswith(f"{tmp_path / 'overrides' / 'crops.toml'}: {complaint}")


@pytest.mark.parametrize(
    "override",
    [b"[swede]\nname = Swede", b"[swede]\r\n[swede]\r\n", '[swede]\nname = "Rübe"'.encode("cp1252")],
)
def test_a_file_that_cannot_be_read_is_named_with_the_line(load, override):
    with pytest.raises(ContentError, match=r"overrides.crops\.toml: .*line 2"):
        load(override)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
    ],
)
def test_files_from_windows_editors_read_the_same(load, mark, encoding, newline):
    saved = mark + STOCK.replace("swede", "neep").replace("\n", newline).encode(encoding)
    assert load(saved)["neep"] == SWEDE


@pytest.mark.parametrize("file", ["crop.toml", "crops.toml.txt"])
def test_a_misnamed_file_is_not_passed_over(load, file):
    with pytest.raises(ContentError, match=f"{file}: not a content file; the names are crops.toml"):
        load("[swede]\nprice = 9", file)


@pytest.mark.parametrize("file", [".DS_Store", "Thumbs.db", "crops.toml~", "crops.toml.bak"])
def test_what_editors_leave_behind_is_ignored(load, file):
    assert load("[swede]\nprice = 9", file) == {"swede": SWEDE}
