"""The starter's Python part, with a real venv and pip, on a stand-in project that needs no download."""

import ast
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from skatclub import starter
from tests.programs import ROOT

PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import shutil

def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    shutil.copy("probe-1-py3-none-any.whl", wheel_directory)
    return "probe-1-py3-none-any.whl"
"""
WHEEL = {
    "probe.py": "",
    "probe-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: probe\nVersion: 1\n",
    "probe-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "probe-1.dist-info/RECORD": "",
}


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Skat für Jürgen (1)"
    (folder / "skatclub").mkdir(parents=True)
    shutil.copy(starter.__file__, folder / "skatclub")
    (folder / "pyproject.toml").write_text(PROJECT)
    (folder / "manage.py").write_text("import sys, probe\nprint('ran with', sys.argv[1:])\nsys.exit(7)")
    with ZipFile(folder / "probe-1-py3-none-any.whl", "w") as wheel:
        for name, text in WHEEL.items():
            wheel.writestr(name, text)
    return folder


def double_click(folder, *arguments):
    command = [sys.executable, "-I", "-X", "utf8", folder / "skatclub" / "starter.py", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


def test_a_failed_set_up_is_taken_up_again_and_a_finished_one_needs_no_pip_until_an_update(folder):
    failed = double_click(folder)
    assert (failed.returncode, "Verbindung zum Internet" in failed.stdout) == (2, True)
    (folder / "backend.py").write_text(BACKEND)
    first = double_click(folder, "start", "--demo")
    assert (first.returncode, first.stdout.splitlines()[-1]) == (7, "ran with ['start', '--demo']")
    (folder / "backend.py").unlink()
    moved = folder.rename(folder.with_name("verschoben"))
    assert double_click(moved).stdout == "ran with []\n"
    (moved / "pyproject.toml").write_text(PROJECT + "# a later version\n")
    assert "wird eingerichtet" in double_click(moved).stdout


def test_a_folder_that_takes_no_environment_is_explained(folder, capsys):
    (folder / ".venv").write_text("a file in the way")
    assert starter.main(folder, []) == 2
    assert "Verschieben Sie ihn" in capsys.readouterr().out


def test_an_old_python_can_read_the_starter_and_is_told_so(folder, monkeypatch, capsys):
    ast.parse((folder / "skatclub" / "starter.py").read_text(encoding="utf-8"), feature_version=(3, 6))
    monkeypatch.setattr(sys, "version_info", (3, 8, 10))
    assert starter.main(folder, []) == 2
    assert "ist Python 3.8. skatclub braucht mindestens Python 3.11" in capsys.readouterr().out
    assert not (folder / ".venv").exists()


def test_the_batch_file_is_plain_ascii_with_the_line_ends_that_windows_needs():
    text = (ROOT / "skatclub-starten.bat").read_bytes().decode("ascii")
    assert text.count("\n") == text.count("\r\n")
