import subprocess
from pathlib import Path
from random import Random

import pytest

import skatcore
from benchmarks.against_release import NEW, OLD, is_settled, lead, measure
from benchmarks.arena import scores
from skatcore.skat.game import SKAT
from tests.harness.machine import program


def test_the_lead_counts_each_hand_once_for_each_player():
    games = [
        {"sides": [NEW, OLD, OLD], "scores": [80, 0, 0]},
        {"sides": [OLD, NEW, NEW], "scores": [-110, 40, 40]},
    ]
    assert lead(games) == 36 * (80 + 40 + 40 + 110) / 3


def test_no_play_changes_the_score_of_a_settled_game():
    rng, settled = Random(1), 0
    for _ in range(30):
        deal = SKAT.deal(SKAT.shuffle(rng), {}, (0, 0, 0))
        while deal.to_act is not None and not is_settled(deal):
            deal = deal.apply(deal.to_act, SKAT.player("normal")(deal.view(deal.to_act), rng))
        settled += deal.to_act is not None
        ends = set()
        for end in [deal] * 5:
            while end.to_act is not None:
                end = end.apply(end.to_act, rng.choice(end.play.legal))
            ends.add(tuple(scores(end)))
        assert len(ends) == 1
    assert settled > 5


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Today's `skatcore` in a repository of its own, since a checkout may lack the history."""
    git, root = program("git"), Path(skatcore.__file__).parent.parent
    monkeypatch.setenv("GIT_DIR", str(tmp_path / "git"))
    monkeypatch.setenv("GIT_WORK_TREE", str(root))
    subprocess.check_call([git, "init", "-q"], cwd=root)
    subprocess.check_call([git, "add", "skatcore"], cwd=root)
    return subprocess.check_output([git, "write-tree"], cwd=root, text=True).strip()


@pytest.mark.processes
def test_an_unchanged_player_draws_with_its_release_and_a_run_goes_on(tmp_path, release):
    log, run = tmp_path / "log", {"level": "easy", "seed": 1, "commit": release}
    measure(log, deals=4, **run)
    begun = log.read_text()
    figures = measure(log, deals=9, **run)
    assert log.read_text().startswith(begun)
    assert len(log.read_text().splitlines()) == 9
    assert figures["interval_95"] == [0, 0]
    assert figures[NEW]["declared_percent"] == figures[OLD]["declared_percent"] > 0
    with pytest.raises(SystemExit, match="another run"):
        measure(log, deals=9, **run | {"seed": 2})
