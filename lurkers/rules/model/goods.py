"""What can be stored, carried and spent."""

from enum import StrEnum
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import astuple

MOST = 10**9
Amount = Annotated[int, Meta(ge=0, le=MOST)]


class Good(StrEnum):
    FUEL = "fuel"
    TRI = "tri"
    DUR = "dur"
    MOL = "mol"
    SUPPLIES = "supplies"
    CLANS = "clans"
    MONEY = "money"


METALS = (Good.TRI, Good.DUR, Good.MOL)
MINERALS = (Good.FUEL, *METALS)


class Goods(Struct, forbid_unknown_fields=True):
    """A planet's surface, a ship's holds or a price. Everything but money weighs 1 kt a unit."""

    fuel: Amount = 0
    tri: Amount = 0
    dur: Amount = 0
    mol: Amount = 0
    supplies: Amount = 0
    clans: Amount = 0
    money: Amount = 0

    def __getitem__(self, good: Good) -> int:
        amount: int = getattr(self, good)
        return amount

    def __setitem__(self, good: Good, amount: int) -> None:
        setattr(self, good, amount)

    def __add__(self, other: Self) -> Self:
        return type(self)(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def __sub__(self, other: Self) -> Self:
        return type(self)(*(a - b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def __mul__(self, times: int) -> Self:
        return type(self)(*(each * times for each in astuple(self)))

    def __bool__(self) -> bool:
        return any(astuple(self))

    def covers(self, price: Self) -> bool:
        return all(have >= need for have, need in zip(astuple(self), astuple(price), strict=True))

    @property
    def cargo(self) -> int:
        """The room that it takes in a hold."""
        return self.tri + self.dur + self.mol + self.supplies + self.clans
