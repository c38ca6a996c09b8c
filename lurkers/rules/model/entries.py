"""The entries of seeds/lurkers/."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lurkers.rules.model.goods import Goods
from portal.kit.content import Entry

Name = Annotated[str, Meta(min_length=1, max_length=40)]
Level = Annotated[int, Meta(ge=1, le=10)]
Mounts = Annotated[int, Meta(ge=0, le=10)]
Size = Annotated[int, Meta(ge=1, le=10_000)]


class Trait(StrEnum):
    RICH = "rich"
    HARDY = "hardy"
    RAIDER = "raider"
    PIRATE = "pirate"
    ASSIMILATOR = "assimilator"
    MINELAYER = "minelayer"
    DESERT = "desert"
    ARCTIC = "arctic"
    HEATPROOF = "heatproof"


class Race(Entry, frozen=True):
    name: Name  # a plural, without "the"
    adjective: Name
    blurb: str
    traits: tuple[Trait, ...] = ()
    hulls: tuple[str, ...] = ()  # those that its bases can build
    is_playable: bool = True


class Role(StrEnum):
    FREIGHTER = "freighter"
    TANKER = "tanker"
    SCOUT = "scout"
    DESTROYER = "destroyer"
    CRUISER = "cruiser"
    BATTLESHIP = "battleship"
    CARRIER = "carrier"
    SUPERCARRIER = "supercarrier"
    FOUNDRY = "foundry"  # alchemy and refining


class Ability(StrEnum):
    CLOAK = "cloak"
    GRAVITONIC = "gravitonic"
    HYPERJUMP = "hyperjump"
    ALCHEMY = "alchemy"
    REFINERY = "refinery"
    HEATS = "heats"  # a degree a turn, up to 50
    COOLS = "cools"


class Hull(Entry, frozen=True):
    name: Name
    role: Role
    blurb: str
    tech: Level
    mass: Size
    crew: Size
    engines: Level
    tank: Size
    cargo: Size
    price: Goods
    beams: Mounts = 0
    tubes: Mounts = 0
    bays: Mounts = 0
    abilities: tuple[Ability, ...] = ()


class Part(Entry, frozen=True):
    """Its id is its type, from "1"."""

    name: Name
    tech: Level
    price: Goods


class Drive(Part, frozen=True):
    burn: Annotated[tuple[Annotated[int, Meta(ge=1, le=1_000_000)], ...], Meta(min_length=9, max_length=9)]


class Beam(Part, frozen=True):
    mass: Size
    kill: Size
    blast: Size


class Tube(Beam, frozen=True):
    torpedo_money: Size  # a torpedo also takes 1 kt of each metal


class Names(Entry, frozen=True):
    planets: tuple[Name, ...]
