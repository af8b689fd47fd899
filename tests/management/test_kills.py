import sqlite3
from contextlib import closing

from tests.benchmarks import kills


def test_kills_lose_nothing_and_the_checks_would_notice_if_they_did(product):
    record = kills.run(product, kills=3, seed=1)
    assert (record.faults, record.saves >= 3) == ([], True)
    product.stop()

    with closing(sqlite3.connect(product.home / "skatclub.sqlite3")) as database, database:
        database.execute("UPDATE scoresheets_seat SET points = coalesce(points, 0) + 1 WHERE id = 1")
    assert product.run("audit").returncode == 1
    record.games.add("acknowledged, and never stored")
    record.versions[2] += 1
    kills.inspect(product.home, record)
    assert [fault.split()[-1] for fault in record.faults] == ["lost", "written", "stored"]
