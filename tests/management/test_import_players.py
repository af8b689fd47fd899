from tests.programs import FIXTURES


def test_the_command_creates_the_tournament_and_can_be_repeated(product, tmp_path):
    def load(file):
        done = product.run("import_players", "probe", file, SKATCLUB_LANGUAGE="en")
        return done.returncode, done.stdout.strip(), done.stderr.strip()

    assert "import_players" in product.run("--help").stdout
    assert load(FIXTURES / "sample-players.csv") == (0, "Checked in: 7. Details changed: 0. Unchanged: 0.", "")
    assert load(FIXTURES / "sample-players.csv") == (0, "Checked in: 0. Details changed: 0. Unchanged: 7.", "")
    (tmp_path / "bad.csv").write_text("Name;Startnummer\nIna Ott;eins\n")
    status, out, err = load(tmp_path / "bad.csv")
    assert (status, out, "Row 2, column “Startnummer”" in err) == (2, "", True)
