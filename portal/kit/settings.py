"""A door's sysop settings: a struct of whole numbers, each with a default, bounds and a label."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar, get_args

import msgspec

from portal.kit.refusal import Refusal


class DoorSettings(msgspec.Struct, frozen=True, kw_only=True):
    """Declare each field as `name: Annotated[int, setting("Label", low, high)] = default`."""


S = TypeVar("S", bound=DoorSettings)


def setting(label: str, low: int, high: int) -> msgspec.Meta:
    return msgspec.Meta(title=label, ge=low, le=high)


@dataclass(frozen=True)
class Setting:
    name: str
    label: str
    default: int
    low: int
    high: int

    def parse(self, typed: str) -> int:
        digits = typed.strip().replace(",", "")
        if digits.isdecimal() and len(digits) < 20 and self.low <= int(digits) <= self.high:
            return int(digits)
        raise Refusal(f"{self.name} must be a whole number from {self.low:,} to {self.high:,}.")


def describe(schema: type[DoorSettings]) -> dict[str, Setting]:
    described = {}
    for field in msgspec.structs.fields(schema):
        meta = get_args(field.type)[1]
        described[field.name] = Setting(field.name, meta.title, field.default, meta.ge, meta.le)
    return described


def parse_settings(schema: type[S], typed: Mapping[str, str]) -> S:
    """The defaults, changed by `name: text` pairs."""
    known = describe(schema)
    if unknown := typed.keys() - known.keys():
        raise Refusal(f"There is no setting called {min(unknown)}.")
    return schema(**{name: known[name].parse(text) for name, text in typed.items()})
