"""Who a row speaks of, in any kind of file."""

from dataclasses import dataclass

from scoresheets.names import PersonName
from scoresheets.spreadsheets.tables import Row


@dataclass(frozen=True)
class Person:
    name: PersonName | None
    club: str = ""
    start_number: int | None = None
    birth_year: int | None = None


@dataclass(frozen=True)
class Mention:
    person: Person
    row: Row
