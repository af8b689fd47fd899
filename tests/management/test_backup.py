"""The real commands and the real server."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from scoresheets.rules import limits
from tests.programs import Product
from tests.typists import Typist

on_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and file modes")


def test_a_restore_elsewhere_brings_back_lists_and_keys_even_over_a_ruined_database(product, tmp_path):
    file, pdf, other = tmp_path / "club.skatclub", tmp_path / "list.pdf", Product(tmp_path / "other")
    product.run("simulate", "cup", "--players", 7, "--series", 1)
    product.run("report", "cup", "standings", "--output", pdf)
    assert product.run("backup", product.home / "skatclub.sqlite3").returncode == 2
    assert product.run("backup", file).returncode == 0
    assert (other.run("restore", pdf).returncode, other.home.exists()) == (2, False)

    other.home.mkdir()
    (other.home / "skatclub.sqlite3").write_text("ruined " * 100)
    assert "Eine Sicherung wiederherstellen" in other.run("start", "--no-browser").stderr
    assert other.run("restore", file).returncode == 0
    assert next(other.home.glob("unreadable-*/skatclub.sqlite3")).read_text().startswith("ruined")
    verified = other.run("verify", pdf, SKATCLUB_LANGUAGE="en")
    assert (verified.returncode, "It is current." in verified.stdout) == (0, True)

    product.start()
    refused = product.run("restore", file, SKATCLUB_LANGUAGE="en")
    assert (refused.returncode, "still running" in refused.stderr) == (2, True)


@on_posix
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_a_stopped_server_leaves_a_backup_and_one_complete_private_file(product, stop, tmp_path):
    if signal.getsignal(getattr(signal, stop)) == signal.SIG_IGN:
        pytest.skip("the server would inherit that this signal is ignored")
    Typist(product.start())
    private = [*product.home.glob("skatclub.sqlite3*"), product.home / "secret-key"]
    assert [file.stat().st_mode & 0o777 for file in private] == [0o600] * 4
    product.servers[0].send_signal(getattr(signal, stop))
    assert product.servers[0].wait(60) == 0
    with closing(sqlite3.connect(shutil.copy(product.home / "skatclub.sqlite3", tmp_path))) as alone:
        assert alone.execute("SELECT username FROM scoresheets_account").fetchall() == [("doris",)]
    assert {file.stat().st_mode & 0o777 for file in (product.home / "backups").iterdir()} == {0o600}


def test_only_a_backup_may_be_larger_than_other_uploads(product):
    port = urlsplit(product.start()).port

    def status(path, size, body=None):
        with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as client:
            client.request("POST", path, body, {"Content-Length": str(size)})
            return client.getresponse().status

    large = 3 * limits.FILE_BYTES
    assert status("/backups/upload/", large, bytes(large)) == 403  # it arrived, and lacks the form's token
    assert (status("/verify/", large), status("/backups/upload/", 2 * limits.BACKUP_BYTES)) == (413, 413)
