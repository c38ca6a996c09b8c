"""The shape of seeds/lurkers/."""

from collections.abc import Iterator

from lurkers.rules.model.content_faults import find_faults
from lurkers.rules.model.entries import Beam, Drive, Hull, Names, Race, Tube
from lurkers.rules.model.settings import Setting
from lurkers.rules.model.start import Start
from lurkers.rules.model.voice import Speech
from portal.kit.content import Content, Fault


class LurkersContent(Content, frozen=True):
    races: dict[str, Race]
    hulls: dict[str, Hull]
    engines: dict[str, Drive]
    beams: dict[str, Beam]
    tubes: dict[str, Tube]
    names: dict[str, Names]
    starts: dict[str, Start]
    settings: dict[str, Setting]
    voice: dict[str, Speech]

    def faults(self) -> Iterator[Fault]:
        return find_faults(self)

    @property
    def start(self) -> Start:
        return self.starts["standard"]

    @property
    def playable(self) -> dict[str, Race]:
        return {slug: race for slug, race in self.races.items() if race.is_playable}

    @property
    def warships(self) -> dict[str, Hull]:
        return {slug: hull for slug, hull in self.hulls.items() if hull.beams or hull.tubes or hull.bays}

    @property
    def planet_names(self) -> list[str]:
        return [name for group in self.names.values() for name in group.planets]

    def engine(self, kind: int) -> Drive:
        return self.engines[str(kind)]

    def beam(self, kind: int) -> Beam:
        return self.beams[str(kind)]

    def tube(self, kind: int) -> Tube:
        return self.tubes[str(kind)]
