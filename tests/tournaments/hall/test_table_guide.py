import re
from io import BytesIO

import pytest
from django.utils.translation import gettext, override
from pypdf import PdfReader

from tests.api_clients import API
from tests.factories import make_series, make_tournament


def guide(api, tournament, language="en"):
    url = f"{API}/tournaments/{tournament.pk}/prints/table-guide.pdf"
    (page,) = PdfReader(BytesIO(api.get(url, HTTP_ACCEPT_LANGUAGE=language).content)).pages
    return " ".join(page.extract_text().split())


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_paper_event_hears_nothing_of_phones(club, api, language):
    text = guide(api, make_tournament(club, 4, keeping="paper"), language)
    assert "412 + (9 − 1) × 50 + 7 × 30 = 1022" in text
    assert not re.search("phone|Handy|QR|Wi-Fi|WLAN", text)


def test_a_phone_event_has_nothing_to_add_up(club, api):
    text = guide(api, make_tournament(club, 4, keeping="phones"))
    assert "QR code" in text and "On paper" not in text and "412" not in text


def test_the_plain_list_has_no_bonuses(club, api):
    tournament = make_tournament(club, 4, keeping="paper")
    make_series(tournament, [4], scoring="plain")
    text = guide(api, tournament)
    assert "sum of their points" in text and "412" not in text


def test_a_game_of_partners_has_no_declarer(club, api):
    text = guide(api, make_tournament(club, 4, keeping="both", game="jass"))
    assert "tap the team" in text and "On paper" in text
    assert "declarer" not in text and "412" not in text


def test_the_german_guide_quotes_the_german_buttons(club, api):
    tournament = make_tournament(club, 4, keeping="both")
    english = re.findall("“(.+?)”", guide(api, tournament))
    with override("de"):
        buttons = [gettext(each) for each in english]
    assert buttons and re.findall("„(.+?)“", guide(api, tournament, "de")) == buttons
