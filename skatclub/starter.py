"""Behind the double-click starter: sets up `.venv` once, then runs skatclub.

It runs before anything is installed, and on a Python that may be too old. So it uses only the standard library and
old syntax, and its German is not in the catalogue.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
REFUSED = 2
TOO_OLD = """Auf diesem Rechner ist Python {}.{}. skatclub braucht mindestens Python {}.{}.
Installieren Sie ein neueres von https://www.python.org/downloads/ und starten Sie dann noch einmal."""
SETTING_UP = "skatclub wird eingerichtet. Das dauert einige Minuten und braucht nur dieses eine Mal Internet."
NO_ENVIRONMENT = """In diesem Ordner konnte skatclub nicht eingerichtet werden: {}
Verschieben Sie ihn zu Ihren Dokumenten und starten Sie dann noch einmal."""
NOT_INSTALLED = """Die Einrichtung ist nicht gelungen. Meist fehlt die Verbindung zum Internet.
Verbinden Sie den Rechner und starten Sie dann noch einmal. Ihre Daten sind unverändert."""


def main(folder: Path, arguments: "list[str]") -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        print(TOO_OLD.format(*(sys.version_info[:2] + OLDEST_PYTHON)))
        return REFUSED
    python = folder / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    problem = _set_up(folder, python)
    if problem:
        print(problem)
        return REFUSED
    # Ctrl+C reaches skatclub too, which then needs a moment for its last backup.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([str(python), str(folder / "manage.py"), *arguments])


def _set_up(folder: Path, python: Path) -> str:
    """Returns what went wrong. The stamp is written last, so an interrupted set-up is taken up again."""
    stamp, wanted = folder / ".venv" / "skatclub-stamp", _fingerprint(folder)
    usable = _succeeds([python, "-c", "import pip"])  # not once its Python has been removed
    if usable and stamp.exists() and stamp.read_text() == wanted:
        return ""
    print(SETTING_UP, flush=True)
    if not usable and not _succeeds([sys.executable, "-m", "venv", "--clear", folder / ".venv"]):
        return NO_ENVIRONMENT.format(folder)
    if subprocess.call([str(python), "-m", "pip", "install", "--disable-pip-version-check", "-e", str(folder)]):
        return NOT_INSTALLED
    stamp.write_text(wanted)
    return ""


def _fingerprint(folder: Path) -> str:
    """Of what an install depends on: the list of packages, and the translations that it compiles."""
    files = [folder / "pyproject.toml", *sorted(folder.glob("scoresheets/locale/*/*/*.po"))]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def _succeeds(command: "list[str | Path]") -> bool:
    try:
        return subprocess.call(list(map(str, command)), stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


if __name__ == "__main__":
    sys.exit(main(Path(__file__).resolve().parent.parent, sys.argv[1:]))
