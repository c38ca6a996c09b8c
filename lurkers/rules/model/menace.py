"""The Lurkers' own part of the state, and what an empire may know of it."""

from msgspec import Struct


class Menace(Struct, kw_only=True):
    pass


class Tidings(Struct, kw_only=True):
    pass
