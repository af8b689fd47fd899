"""Past a limit the real command refuses and names it, with too little memory and time to have tried first."""

import os
import subprocess
import sys
import zipfile
from io import BytesIO

import pytest
from openpyxl import Workbook

from tests.programs import ROOT, Product

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")

MEMORY_BYTES, CPU_SECONDS = 400_000_000, 15
TOTALS = "series;table;name;points;won;lost\n"


def cap():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def lines(header, rows):
    return lambda file: file.write_text(header + "".join(f"{row}\n" for row in rows()), encoding="utf-8")


def five_gigabytes(file):
    file.touch()
    os.truncate(file, 5 * 10**9)  # a hole, which takes no room on the disk


def swelling_workbook(file):
    plain = BytesIO()
    Workbook().save(plain)
    file.write_bytes(plain.getvalue())
    with (
        zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("xl/more.xml", "w") as part,
    ):
        for _ in range(200):
            part.write(bytes(10**6))


CASES = {
    "participants": (
        "import_players cup",
        lines("name\n", lambda: (f"Gast Nr{n}" for n in range(5_001))),
        "at most 5000 participants",
    ),
    "series": ("import_results cup", lines(TOTALS, lambda: (f"31;1;{n};100;2;0" for n in "ABC")), "of 1 to 30"),
    "games": ("score", lines("seat;value\n", lambda: ["2;30"] * 201), "more games than the limit of 200"),
    "size": ("score", five_gigabytes, "larger than the limit of 20 MB"),
    "unpacked size": ("score", swelling_workbook, "larger than the limit of 200 MB"),
    "rows": ("score", lines("seat;value\n", lambda: ["2;30"] * 250_001), "more rows than the limit of 250000"),
}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """One data folder for all, since setting it up takes longer than any refusal."""
    return Product(tmp_path_factory.mktemp("home"))


@pytest.mark.parametrize("limit", CASES)
def test_one_past_the_limit_is_refused_by_name(limit, club, tmp_path):
    words, write, cause = CASES[limit]
    write(file := tmp_path / "file")
    done = subprocess.run(
        [sys.executable, ROOT / "manage.py", *words.split(), file],
        env=club.environment | {"SKATCLUB_LANGUAGE": "en"},
        preexec_fn=cap,
        capture_output=True,
        encoding="utf-8",
        timeout=90,
    )
    file.unlink()
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
