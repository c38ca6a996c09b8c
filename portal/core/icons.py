"""The vendored icons. Pages carry the few that they show, rather than the whole sprite."""

from dataclasses import dataclass
from functools import cache
from xml.etree import ElementTree

from portal.core.folders import FILES


@dataclass(frozen=True)
class Icon:
    path: str
    authors: str


@cache
def all_icons() -> dict[str, Icon]:
    sprite = ElementTree.parse(FILES / "static" / "vendor" / "icons.svg").getroot()
    return {
        symbol.attrib["id"]: Icon("".join(path.attrib["d"] for path in symbol), symbol.attrib["data-authors"])
        for symbol in sprite
    }
