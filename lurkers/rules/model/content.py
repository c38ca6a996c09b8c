"""The shape of seeds/lurkers/."""

from lurkers.rules.model.entries import Beam, Drive, Hull, Race, Tube
from portal.kit.content import Content


class LurkersContent(Content, frozen=True):
    races: dict[str, Race]
    hulls: dict[str, Hull]
    engines: dict[str, Drive]
    beams: dict[str, Beam]
    tubes: dict[str, Tube]

    def engine(self, kind: int) -> Drive:
        return self.engines[str(kind)]

    def beam(self, kind: int) -> Beam:
        return self.beams[str(kind)]

    def tube(self, kind: int) -> Tube:
        return self.tubes[str(kind)]
