"""For the few queries that a full hall asks a hundred times a second. Building one costs ten times its answer."""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.db import connection
from django.db.models import QuerySet


def prepared(build: Callable[[], QuerySet[Any, Any]]) -> Callable[..., tuple[Any, ...] | None]:
    """The result takes the query's parameters, and gives its first row as the database driver has it."""
    sql = cache(lambda: build().query.sql_with_params()[0])

    def first_row(*parameters: str) -> tuple[Any, ...] | None:
        with connection.cursor() as cursor:
            cursor.execute(sql(), parameters)
            row: tuple[Any, ...] | None = cursor.fetchone()
            return row

    return first_row
