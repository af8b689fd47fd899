import re
from random import Random

import pytest
from openpyxl import load_workbook

from scoresheets.models import Player, Tournament
from scoresheets.queries.documents import Subject
from scoresheets.queries.seating import seating_of
from scoresheets.services.documents import issue
from scoresheets.services.simulation import simulate
from tests.builders import enter_foot, enter_games, seated_tournament, sheet_of


def crawl(client):
    """Every page that can be reached by links."""
    pages, waiting = {}, ["/"]
    while waiting:
        address = waiting.pop()
        response = pages[address] = client.get(address, follow=True)
        here = response.request["PATH_INFO"]
        if response["Content-Type"].startswith("text/html"):
            links = re.findall(r'<a [^>]*href="([^"?]+)', response.text)
            waiting += {link if link.startswith("/") else here + link for link in links} - pages.keys() - set(waiting)
    return pages


@pytest.mark.parametrize("role", ["director", "secretary", "referee"])
@pytest.mark.parametrize("language", ["de", "en"])
def test_every_link_leads_to_a_page_on_which_names_stay_text(role, language, request, client, sign_in, settings):
    by = request.getfixturevalue(role)
    settings.LANGUAGE_CODE = language
    tournament = seated_tournament(series=2, stake_cents="1/10")
    enter_foot(sheet_of(tournament, 2))
    enter_games(sheet_of(tournament, 1), "1021", "0", "+303")
    issue(Subject(tournament, "standings"), by=by)
    sign_in(by)
    pages = crawl(client)
    assert len(pages) > 20
    assert {address: page.status_code for address, page in pages.items() if page.status_code != 200} == {}
    html = [page.text for page in pages.values() if page["Content-Type"].startswith("text/html")]
    assert not any("<Sohn>" in text for text in html)
    client.logout()
    assert {client.get(address).status_code for address in pages} == {302}


def test_published_standings_need_no_sign_in(client, tournament, sheet):
    enter_foot(sheet)
    assert client.get("/t/herbstskat/standings.json").status_code == 302
    Tournament.objects.update(published=True)
    assert client.get("/t/herbstskat/standings.json").json()["rows"][0]["total"] == 1175
    assert "1 sheet is missing" in client.get("/t/herbstskat/standings/").text


def names_on(page):
    return [row.record["name"].split()[0] for row in page.context["table"].paginated_rows]


def test_standings_sort_and_search(desk, sheet):
    enter_foot(sheet)
    address = "/t/herbstskat/standings/"
    assert names_on(desk.get(address))[:2] == ["Ilse", "Łukasz"]
    assert names_on(desk.get(address, {"sort": "-lost"}))[:2] == ["Şükrü", "Łukasz"]
    assert names_on(desk.get(address, {"sort": "name"})) == [
        "Olaf",
        "Müller",
        "Łukasz",
        "Şükrü",
        "Anke",
        "Egon",
        "Ilse",
    ]
    found = desk.get(address, {"search": "oeztuerk", "series": 1, "sort": "nonsense", "page": 9})
    assert [(row.record["rank"], row.record["total"]) for row in found.context["table"].paginated_rows] == [(4, 239)]


@pytest.mark.parametrize("page", ["", "series/1/", "standings/", "participants/", "series/1/seating/", "lists/"])
def test_a_page_needs_few_queries_however_large_the_field(page, desk, director, django_assert_max_num_queries):
    simulate("large", players=80, series=1, chance=Random(1), by=director)
    with django_assert_max_num_queries(26):
        assert desk.get(f"/t/large/{page}").status_code == 200


def test_a_name_that_looks_like_a_formula_stays_text(desk, sheet, tmp_path):
    enter_foot(sheet)
    Player.objects.filter(first_name="Ilse").update(first_name="=1+1")
    assert "\r\n1;'=1+1 Zöllner;" in desk.get("/t/herbstskat/lists/standings.csv").getvalue().decode()
    (tmp_path / "a.xlsx").write_bytes(desk.get("/t/herbstskat/lists/standings.xlsx").getvalue())
    rank, name, *_ = load_workbook(tmp_path / "a.xlsx").active[2]
    assert (rank.value, name.value, name.data_type) == (1, "=1+1 Zöllner", "s")


def test_a_tournament_comes_from_its_preset_and_a_bad_stake_keeps_the_form(desk):
    typed = {"preset": "alte-regeln", "name": "Wie früher", "date": "2026-05-01", "series": "3", "rounds": "9"}
    refused = desk.post("/new/", typed | {"stake_cents": "viel"})
    assert "Give the stake in cents" in refused.text
    assert 'value="Wie früher"' in refused.text
    desk.post("/new/", typed | {"stake_cents": "0,5"})
    made = Tournament.objects.get()
    assert (made.edition, made.bonus, made.rounds, made.stake_cents, made.series.count()) == (
        "pre1999",
        "seeger",
        9,
        "1/2",
        3,
    )


def test_seating_is_typed_by_number_or_name_and_errors_stand_at_their_seat(desk, sheet):
    def post(*texts):
        typed = {f"table_1_seat_{place}": text for place, text in enumerate(texts, 1)}
        return desk.post("/t/herbstskat/series/1/seating/", typed | {"seen": seating_of(sheet.series).fingerprint})

    assert post("7", "", "7", "o").context["form"].errors == {
        "table_1_seat_2": ["Fill this seat. A table has at least three players, from seat 1 on."],
        "table_1_seat_3": ["Olaf Behnke sits at table 1 already."],
        "table_1_seat_4": [
            "Several fit: 1 Łukasz Dvořák, 2 Şükrü Öztürk, 3 Müller <Sohn> & Co, 4 Ilse Zöllner. Type the start number."
        ],
    }
    post("7", "zoell", "5 Egon Uhlig")
    assert [seat.participant.start_number for seat in sheet.seats.all()] == [7, 4, 5]


def test_a_refused_button_explains_itself_on_its_page(desk, sheet):
    enter_foot(sheet)
    page = "http://testserver/t/herbstskat/series/1/"
    answer = desk.post(page + "draw/", {"again": "yes"}, headers={"Referer": page}, follow=True)
    assert (answer.redirect_chain, "cannot be drawn again" in answer.text) == ([(page, 302)], True)
