import sys

import pytest
from playwright.sync_api import expect

from tests.journeys.steps import click, see
from tests.programs import Product


@pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limit")
def test_a_full_disk_keeps_what_was_typed_on_both_entry_pages(demo, product):
    import resource

    def limit_files_to(size):
        resource.prlimit(product.servers[-1].pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    demo.goto("/t/demo/series/2/table/4/games/")
    limit_files_to(0)
    demo.keyboard.type("1022\n")
    see(demo, "Festplatte ist voll")
    expect(demo.locator("[name=keys]")).to_have_value("1022")
    limit_files_to(resource.RLIM_INFINITY)
    demo.keyboard.press("Enter")
    see(demo, "Spiel 1 gespeichert")

    demo.goto("/t/demo/series/2/totals/?table=5")
    limit_files_to(0)
    for field in demo.locator("#foot input[required]").all():
        field.fill({"points": "120", "won": "3", "lost": "0"}[field.get_attribute("name").split("_")[0]])
    click(demo, "Speichern")
    see(demo, "Festplatte ist voll")
    expect(demo.locator("[name=points_3]")).to_have_value("120")
    limit_files_to(resource.RLIM_INFINITY)
    click(demo, "Speichern")
    see(demo, "Tisch 5 gespeichert")


def test_a_club_moves_to_another_laptop(demo, open_page, tmp_path):
    click(demo, "Sicherungen")
    with demo.expect_download() as started:
        click(demo, "Sicherung herunterladen")
    started.value.save_as(file := tmp_path / started.value.suggested_filename)
    laptop = Product(tmp_path / "laptop")
    try:
        page = open_page(laptop.start())
        click(page, "Eine Sicherung wiederherstellen")
        page.get_by_label("Sicherungsdatei").set_input_files(file)
        click(page, "Wiederherstellen")
        see(page, "ist wiederhergestellt")
        page.goto("/t/demo/standings/")
        demo.goto("/t/demo/standings/")
        assert (
            page.locator("tbody td.figure").all_inner_texts() == demo.locator("tbody td.figure").all_inner_texts() != []
        )
    finally:
        laptop.stop()
