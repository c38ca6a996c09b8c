"""For the few statements that every move and pulse makes.

Django takes several times longer to write a statement than the database does to run it. These are written
once, from the models, and then only given their values.
"""

from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.query import get_related_populators

P = ParamSpec("P")
Row = TypeVar("Row")


def prepared(query: Callable[P, "QuerySet[Any, Row]"]) -> Callable[P, list[Row]]:
    """Makes a function that builds a query into one that gives its rows, as models or as tuples.

    It is called only once, with blanks for its arguments, so it may do nothing but compare columns with them.
    They are positional, and are numbers, strings or moments. `values` and `flat` are not supported.
    """

    @cache
    def statement(count: int) -> _Select:
        return _Select(query(*map(_Blank, range(count))))  # type: ignore[arg-type, call-arg]

    @wraps(query)
    def rows(*args: P.args, **kwargs: P.kwargs) -> list[Row]:
        return statement(len(args)).run(args, **kwargs)

    return rows


def first(rows: Sequence[Row]) -> Row | None:
    return rows[0] if rows else None


def insert(row: Model) -> None:
    """For a row whose id nobody needs to know."""
    fields = [each for each in row._meta.concrete_fields if not each.primary_key]
    columns, blanks = ", ".join(_quoted(each.column) for each in fields), ", ".join(["%s"] * len(fields))
    _write(f"INSERT INTO {_quoted(row._meta.db_table)} ({columns}) VALUES ({blanks})", [row], fields)


def update(row: Model, names: Collection[str]) -> None:
    """Writes these fields, if there are any."""
    update_each([row], names)


def update_each(rows: Sequence[Model], names: Collection[str]) -> None:
    """Like `bulk_update`, which takes several times longer over its CASE than over the rows."""
    if rows and names:
        meta = rows[0]._meta
        fields: list[Any] = [meta.get_field(name) for name in names]
        changes = ", ".join(f"{_quoted(each.column)} = %s" for each in fields)
        statement = f"UPDATE {_quoted(meta.db_table)} SET {changes} WHERE {_quoted(meta.pk.column)} = %s"
        _write(statement, rows, [*fields, meta.pk])


def _cursor_of(connection: Any) -> Any:
    """PostgreSQL can keep a statement's plan too. SQLite does so unasked."""
    return getattr(connection, "preparing_cursor", connection.cursor)()


def _quoted(name: str | None) -> str:
    return f'"{name}"'


def _write(statement: str, rows: Sequence[Model], fields: Sequence[Any]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    values = [
        [each.get_db_prep_save(getattr(row, each.attname), connection) for each in fields] for row in rows
    ]
    with _cursor_of(connection) as cursor:
        if len(rows) == 1:
            cursor.execute(statement, values[0])
        else:
            cursor.executemany(statement, values)


class _Blank(Expression):
    def __init__(self, place: int) -> None:
        super().__init__(output_field=Field())
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any]]:
        return "%s", (self,)


class _Select:
    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        self.compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()
        select, shape = self.compiler.select, self.compiler.klass_info
        self.converters = self.compiler.get_converters([column for column, *_ in select])
        self.model = None if queryset._fields is not None else queryset.model  # type: ignore[attr-defined]
        if self.model:
            self.names = [select[place][0].target.attname for place in shape["select_fields"]]
            self.annotations = dict(self.compiler.annotation_col_map)
            self.relatives = get_related_populators(shape, select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def run(self, arguments: Sequence[Any]) -> list[Any]:
        connection = connections[DEFAULT_DB_ALIAS]
        adapt = connection.ops.adapt_datetimefield_value
        given = [adapt(each) if isinstance(each, datetime) else each for each in arguments]
        values = [given[each.place] if isinstance(each, _Blank) else each for each in self.parameters]
        with _cursor_of(connection) as cursor:
            cursor.execute(self.sql, values)
            rows = self.compiler.apply_converters(cursor.fetchall(), self.converters)
        return list(map(self._model_from if self.model else tuple, rows))

    def _model_from(self, row: Sequence[object]) -> Model:
        assert self.model
        made: Model = self.model.from_db(DEFAULT_DB_ALIAS, self.names, row[: len(self.names)])
        for relative in self.relatives:
            relative.populate(row, made)
        vars(made).update({name: row[place] for name, place in self.annotations.items()})
        return made
