"""Kills the server at random moments while four typists save, and looks at what is left.

python -m tests.benchmarks.kills [--kills 100] [--seed 1]
"""

import argparse
import sqlite3
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from copy import copy
from dataclasses import dataclass, field
from http.client import HTTPException
from pathlib import Path
from random import Random
from urllib.error import HTTPError
from uuid import uuid4

from tests.programs import Product, free_port
from tests.typists import Typist, foot_number, seat_players

FOOT_TABLES = (1, 2)  # corrected over and over; the others are typed game by game
GAMES_A_SHEET = 48
AUDIT_EVERY = 10


@dataclass
class Record:
    """What the typists know, and what was found."""

    versions: dict = field(default_factory=dict)  # by table, as last acknowledged
    games: set = field(default_factory=set)
    saves: int = 0
    unanswered: int = 0  # stored, but the server died before it could say so
    audits: int = 0
    faults: list = field(default_factory=list)


def keep_typing(typist, tables, record):
    """Until the server is gone. Returns the number of acknowledged saves."""
    saves = 0
    with suppress(OSError, HTTPException):
        for table in tables:
            while table in FOOT_TABLES or record.versions[table] < GAMES_A_SHEET:
                if not save_once(typist, table, record):
                    return saves
                record.versions[table] += 1
                saves += 1
    return saves


def save_once(typist, table, record):
    version, uuid = record.versions[table], uuid4()
    try:
        saved = typist.save_foot(table, version) if table in FOOT_TABLES else typist.save_game(table, version, uuid)
    except HTTPError as error:
        saved, typist.answer = False, str(error)
    if not saved:
        record.faults.append(f"table {table}: refused: {str(typist.answer)[:200]}")
    elif table not in FOOT_TABLES:
        record.games.add(uuid.hex)
    return saved


def inspect(home, record):
    """Reads the file itself, so that no code of the product vouches for the product."""
    with closing(sqlite3.connect(home / "skatclub.sqlite3")) as database:

        def rows(sql, *values):
            return database.execute(sql, values).fetchall()

        if rows("PRAGMA integrity_check") != [("ok",)]:
            record.faults.append("the database file is damaged")
        if lost := record.games - {uuid for (uuid,) in rows("SELECT uuid FROM scoresheets_game")}:
            record.faults.append(f"{len(lost)} acknowledged games are lost")
        for sheet, table, version in rows('SELECT id, "table", version FROM scoresheets_sheet'):
            acknowledged = record.versions.get(table, 0)
            if version - acknowledged not in (0, 1):
                record.faults.append(f"table {table}: {acknowledged} saves acknowledged, {version} stored")
            if not is_whole(rows, sheet, table, version):
                record.faults.append(f"table {table} is half written")
            record.unanswered += version > acknowledged
            record.versions[table] = version


def is_whole(rows, sheet, table, version):
    logged = "SELECT id FROM scoresheets_logentry WHERE sheet_id = ? AND action IN ('foot-saved', 'game-added')"
    if len(rows(logged, sheet)) != version:
        return False
    if table not in FOOT_TABLES:
        return len(rows("SELECT id FROM scoresheets_game WHERE sheet_id = ?", sheet)) == version
    expected = foot_number(version) if version else [(None,) * 3] * 4
    return all(
        rows(f"SELECT {columns} FROM scoresheets_seat WHERE sheet_id = ? ORDER BY place", sheet) == expected
        for columns in ("written_points, written_won, written_lost", "points, won, lost")
    )


def run(product, kills, seed):
    chance, record, port = Random(seed), Record(), free_port()
    last_table = 4 + 2 * kills
    seat_players(product, 4 * last_table)
    typist = Typist(product.start("--port", port))
    piles = [[1], [2], range(3, last_table + 1, 2), range(4, last_table + 1, 2)]
    inspect(product.home, record)
    for kill in range(1, kills + 1):
        with ThreadPoolExecutor(len(piles)) as pool:
            before = sum(record.versions.values())
            typing = [pool.submit(keep_typing, copy(typist), pile, record) for pile in piles]
            while sum(record.versions.values()) == before and not all(each.done() for each in typing):
                time.sleep(0.01)  # a kill before the first save would prove nothing
            time.sleep(chance.uniform(0, 0.6))
            product.stop()
        record.saves += sum(each.result() for each in typing)
        product.start("--port", port)
        inspect(product.home, record)
        if kill % AUDIT_EVERY == 0 or kill == kills:
            record.audits += 1
            if (audit := product.run("audit")).returncode:
                record.faults.append(f"audit: {audit.stdout}{audit.stderr}")
    return record


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        product = Product(Path(folder, "home"))
        try:
            record = run(product, options.kills, options.seed)
        finally:
            product.stop()
    print(
        f"{options.kills} kills, {record.saves} acknowledged saves ({len(record.games)} games), {record.audits} audits"
    )
    print(f"{record.unanswered} saves were stored whole but not acknowledged")
    print(*record.faults, f"{len(record.faults)} faults", sep="\n")
    return bool(record.faults)


if __name__ == "__main__":
    sys.exit(main())
