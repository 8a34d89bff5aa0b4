import codecs
import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

DECK = ".".join(suit + rank for suit in "CSHD" for rank in "ATKQJ987")


def output(tmp_path, command, content, *options):
    path, printed = tmp_path / "input", StringIO()
    path.write_bytes(content)
    call_command(command, str(path), *options, stdout=printed)
    return printed.getvalue().splitlines()


def test_replay_answers_each_record_even_after_a_spoilt_one(tmp_path):
    records = b"(;ID[1] \xff\r\n" + f"(;ID[2]MV[w {DECK} 1 p 2 p 0 p] ;)\r\n".encode()
    spoilt, passed = output(tmp_path, "replay", records)
    assert (spoilt.startswith("1\tillegal: "), passed) == (True, "2\t0")


def test_a_missing_file_is_explained(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*No such file"):
        call_command("replay", str(tmp_path / "missing"))


def test_solve_prints_points_or_the_winner(tmp_path):
    last_trick = {"game": "G", "hands": [["CJ"], ["HA"], ["HT"]], "declarer": 0, "leader": 0}
    position = json.dumps(last_trick).encode()
    assert output(tmp_path, "solve", position) == ["23"]
    assert output(tmp_path, "solve", position, "--win") == ["0"]
    assert output(tmp_path, "solve", codecs.BOM_UTF8 + position) == ["23"]
