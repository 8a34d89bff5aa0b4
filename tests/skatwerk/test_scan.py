import json
import subprocess
import sys
from io import StringIO

import pytest
from django.core.management import call_command
from PIL import Image

from tests.paper_lists import invented, sheet_of


def scan(*files):
    printed = StringIO()
    call_command("scan", *map(str, files), stdout=printed)
    return [json.loads(line) for line in printed.getvalue().splitlines()]


def test_the_real_photo(corpus):
    truth = json.loads((corpus / "paper/club_list.json").read_text())
    (read,) = scan(corpus / "paper/club_list.png")
    assert read["games"] == [
        {"number": game["number"], "declarer": game["hand"]["declarer"], "value": game["value"]}
        for game in truth["games"]
    ]
    assert (read["totals"], read["mistakes"]) == ([1071, 239, 755, 1175], [])


def test_each_page_gets_a_line_even_after_an_unusable_one(tmp_path):
    paper = invented(2, seats=3, games=24, slip="addition")
    pages = [Image.new("L", (600, 850), 255), Image.fromarray(sheet_of(paper))]
    pages[0].save(pdf := tmp_path / "scans.pdf", save_all=True, append_images=pages[1:])
    missing, blank, read = scan(tmp_path / "missing.jpg", pdf)
    assert "No such file" in missing["error"]
    assert blank == {"file": str(pdf), "error": "No Skat list was found in this picture."}
    assert [(game["declarer"], game["value"]) for game in read["games"]] == paper.games
    assert (read["totals"], read["mistakes"]) == (paper.totals, [paper.slips[0][1]])


@pytest.mark.processes
def test_the_reader_is_not_loaded_until_it_is_used():
    code = "import django, sys; django.setup(); import skatwerk.urls; print('cv2' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
