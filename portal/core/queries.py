"""For queries that must stay quick as their tables grow."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import BooleanField, F, Func, Q, QuerySet
from django.db.models.lookups import Exact

PAGES_AHEAD = 20


class Broadly(Exact):
    """A filter for `column = value`, where that may hold for very many rows.

    SQLite keeps no statistics here, and takes any equality to leave ten rows. So it would read and sort a
    whole season by that index, sooner than use one that suits the rest of the query.
    """

    def __init__(self, column: str, value: object) -> None:
        super().__init__(F(column), value)

    def as_sqlite(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        sql, parameters = self.as_sql(compiler, connection)
        return f"likelihood({sql}, 0.1)", parameters


class Sifted(Func):
    """A filter that SQLite only tries on the rows that it has found otherwise, and never searches by."""

    template = "(%(expressions)s)"
    output_field = BooleanField()

    def __init__(self, **lookups: object) -> None:
        super().__init__(Q(**lookups))

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, template="+(%(expressions)s)", **context)


class _Glance(Paginator):  # type: ignore[type-arg]
    has_uncounted = False


def page_of_history(rows: QuerySet[Any], length: int, asked: str | None) -> Page[Any]:
    """A page of a list that only grows. It counts a few pages ahead, and not to the end."""
    number = max(1, int(asked)) if asked and asked.isdecimal() and len(asked) < 10 else 1
    most, paginator = (number + PAGES_AHEAD) * length, _Glance(rows, length)
    counted = rows.values("pk")[: most + 1].count()
    vars(paginator).update(count=min(counted, most), has_uncounted=counted > most)
    return paginator.get_page(number)
