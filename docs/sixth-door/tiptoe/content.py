from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from portal.kit.content import Content, Entry, Fault

SEEDS = Path(__file__).parent / "seeds"


class Treasure(Entry, frozen=True):
    name: str
    icon: str
    gold: Annotated[int, Meta(ge=1, le=1000)]
    noise: Annotated[int, Meta(ge=1, le=100)]  # never 0, so that every night ends


class Dragon(Entry, frozen=True):
    name: str
    blurb: str
    sleeps_through: Annotated[int, Meta(ge=0, le=100)]  # so much noise
    nights: Annotated[int, Meta(ge=1, le=20)]


class TiptoeContent(Content, frozen=True):
    treasures: dict[str, Treasure]  # read from treasures.toml
    dragons: dict[str, Dragon]

    def faults(self) -> Iterator[Fault]:
        names = [each.name for each in self.treasures.values()]
        for slug, treasure in self.treasures.items():
            if names.count(treasure.name) > 1:
                yield Fault("treasures", slug, "name", "another treasure has that name")
