"""Makes millions of rows inside SQLite, each a copy of a pattern but for a few columns."""

from dataclasses import dataclass

from django.db import connection
from django.db.models import Max, Model

from bench._ageing.busy_day import ACTIVE_PLAYERS, OWN_SHARE, TODAY
from portal.api import now


def pour(pattern: Model, count: int, where: str = "1", **expressions: str) -> None:
    """The expressions are SQL for columns. In them `n` counts the rows from 0, oldest first."""
    fields = [
        each for each in pattern._meta.local_fields if not each.primary_key or each.column in expressions
    ]
    fixed = [each for each in fields if each.column not in expressions]
    values = [each.get_db_prep_save(getattr(pattern, each.attname), connection) for each in fixed]
    columns = ", ".join(f'"{name}"' for name in [*(each.column for each in fixed), *expressions])
    connection.connection.execute(
        f"WITH RECURSIVE series(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM series LIMIT {count}) "
        f"INSERT INTO {pattern._meta.db_table} ({columns}) "
        f"SELECT {', '.join([*'?' * len(fixed), *expressions.values()])} FROM series WHERE {where}",
        values,
    )


def last_id(model: type[Model]) -> int:
    last: int = model._default_manager.aggregate(last=Max("pk", default=0))["last"]
    return last


@dataclass(frozen=True)
class Crowd:
    """Users or lords. The active have the first ids from `first`, and those who left longest ago the last."""

    own: int  # the measuring player's
    first: int
    gone: int


@dataclass(frozen=True)
class Flow:
    """SQL for the rows of something that has happened so many times a day, up to now."""

    days: int
    a_day: int

    @property
    def count(self) -> int:
        return self.days * self.a_day

    @property
    def day(self) -> str:
        return f"({TODAY - self.days + 1} + n / {self.a_day})"

    @property
    def date(self) -> str:
        return f"date('{now().date()}', '-' || ({self.days} - n / {self.a_day}) || ' days')"

    def at(self, within_days: int | None = None) -> str:
        seconds = 86400 * min(self.days, within_days or self.days)
        return f"datetime({int(now().timestamp()) - seconds} + n * {seconds} / {self.count}, 'unixepoch')"

    def other(self, crowd: Crowd, nth: str = "n") -> str:
        """One of those who were playing on that day."""
        drift = f"({TODAY} - {self.day}) * {crowd.gone} / {self.days}"
        return f"({crowd.first} + {drift} + ({nth}) * 7919 % 104729 % {ACTIVE_PLAYERS})"

    def anyone(self, crowd: Crowd, nth: str = "n") -> str:
        return f"iif(({nth}) % {OWN_SHARE} = 0, {crowd.own}, {self.other(crowd, nth)})"
