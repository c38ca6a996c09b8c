"""Makes JSON that fits a type, out of values that have been seen under the same names."""

import base64
from collections import defaultdict
from typing import Any

from msgspec import inspect

from bench.drills._inputs.odd import Odd


def structs_in(union: Any) -> list[inspect.StructType]:
    found = inspect.type_info(union)
    kinds = found.types if isinstance(found, inspect.UnionType) else [found]
    return [each for each in kinds if isinstance(each, inspect.StructType)]


class Specimens:
    def __init__(self, odd: Odd) -> None:
        self.odd = odd
        self.known: list[Any] = []
        self._by_name: dict[str, list[Any]] = defaultdict(list)

    def learn(self, value: Any, name: str = "") -> None:
        if isinstance(value, list):
            for each in value:
                self.learn(each, name)
        elif isinstance(value, dict):
            for key, each in value.items():
                self.learn(int(key) if key.isdecimal() and len(key) < 9 else key, name)
                self.learn(each, key)
        elif value is not None and value not in self._by_name[name]:
            self._by_name[name].append(value)
            self.known.append(value)

    def of(self, kind: inspect.Type, name: str = "") -> Any:
        match kind:
            case inspect.StructType():
                return self._struct(kind)
            case inspect.Metadata():
                return self.of(kind.type, name)
            case inspect.UnionType():
                return self.of(self.odd.pick(*kind.types), name)
            case inspect.EnumType():
                return self.odd.pick(*kind.cls).value
            case inspect.LiteralType():
                return self.odd.pick(*kind.values)
            case inspect.CollectionType():
                return [self.of(kind.item_type, name) for _ in range(kind.min_length or self.odd.pick(1, 2))]
            case inspect.TupleType():
                return [self.of(each, name) for each in kind.item_types]
            case inspect.DictType():
                return {str(self.of(kind.key_type, name)): self.of(kind.value_type, name)}
        return self._leaf(kind, name)

    def _struct(self, kind: inspect.StructType) -> Any:
        wanted = [each for each in kind.fields if each.required or kind.array_like or self.odd.pick(0, 1)]
        fields = {kind.tag_field: kind.tag} if kind.tag_field else {}
        fields |= {each.encode_name: self.of(each.type, each.encode_name) for each in wanted}
        return list(fields.values()) if kind.array_like else fields

    def _leaf(self, kind: inspect.Type, name: str) -> Any:
        match kind:
            case inspect.IntType(ge=low, le=high):
                number = self._seen(int, name, 1)
                is_within = (low is None or low <= number) and (high is None or number <= high)
                return number if is_within else self.odd.pick(low or 0, high or 1)
            case inspect.StrType():
                return self._seen(str, name, "a")[: kind.max_length]
            case inspect.DateType():
                return self._seen(str, name, "2030-06-01")
            case inspect.BytesType():
                return base64.b64encode(bytes(kind.min_length or 0)).decode()
            case inspect.BoolType():
                return self.odd.pick(True, False)
        return None

    def _seen(self, kind: type, name: str, otherwise: Any) -> Any:
        for values in (self._by_name[name] or self._by_name[f"{name}s"], self.odd.some(self.known, 30)):
            if fitting := [each for each in values if type(each) is kind]:
                return self.odd.random.choice(fitting)
        return otherwise
