"""The real server, on loopback."""

import socket
import sqlite3
from contextlib import closing
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import pytest


def fetch(address):
    with build_opener(HTTPCookieProcessor(), ProxyHandler({})).open(address, timeout=30) as response:
        return response.read().decode()


def sql(product, *statements):
    with closing(sqlite3.connect(product.home / "skatclub.sqlite3")) as database, database:
        return [database.execute(statement).fetchall() for statement in statements][-1]


def test_start_asks_for_the_set_up_and_a_second_start_opens_the_first(product):
    address = product.start()
    assert "Name des Vereins" in fetch(address)
    assert product.run("start", "--no-browser").stdout.strip() == address
    root = address.split("/welcome/")[0]
    assert "Noch nicht eingerichtet" in fetch(root)
    with pytest.raises(HTTPError) as missing:
        fetch(root + "/nowhere/")
    assert "Diese Seite gibt es nicht" in missing.value.read().decode()
    with pytest.raises(HTTPError, match="400"):
        fetch(Request(address, headers={"Host": "other.example"}))


def test_the_port_is_remembered_and_a_taken_one_is_refused_or_replaced(product):
    with socket.create_server(("127.0.0.1", 0)) as occupant:
        port = occupant.getsockname()[1]
        refused = product.run("start", "--no-browser", "--port", port)
        assert (refused.returncode, str(port) in refused.stderr) == (2, True)
        (product.home / "port").write_text(str(port))
        address = product.start()
    assert urlsplit(address).port != port
    product.stop()
    assert product.start() == address


def test_the_demo_signs_in_to_a_tournament_under_way_in_a_folder_of_its_own(product):
    page = fetch(product.start("--demo", SKATCLUB_DATABASE_URL="postgres://localhost:1/unused"))
    assert "In Serie 2 fehlen noch 4 Listen" in page
    assert [file.name for file in product.home.iterdir()] == ["demo"]


def test_an_upgrade_copies_the_database_first_and_waits_for_the_server_to_stop(product):
    product.run("simulate", "old", "--players", "3", "--series", "1")
    product.start()
    sql(product, "DROP TABLE django_session", "DELETE FROM django_migrations WHERE app = 'sessions'")
    assert product.run("audit").returncode == 2
    product.stop()
    assert product.run("audit").returncode == 0
    (copy,) = (product.home / "backups").iterdir()
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT count(*) FROM scoresheets_game").fetchone() == (36,)
    assert sql(product, "SELECT count(*) FROM django_session") == [(0,)]


def test_data_from_a_newer_version_is_left_alone(product):
    product.run("audit")
    sql(
        product, "INSERT INTO django_migrations (app, name, applied) VALUES ('scoresheets', '9999_later', '2030-01-01')"
    )
    refused = product.run("audit")
    assert (refused.returncode, "neueren skatclub" in refused.stderr) == (2, True)
