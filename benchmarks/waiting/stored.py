"""Seven series of a championship, and on a laptop ten years of other lists."""

import json
import shutil
from pathlib import Path
from typing import Any

from benchmarks.championship.hall import scene_stored
from benchmarks.ten_years import fill_ten_years
from tests.harness.server import Server

PLAYERS = 1024


def store(server: Server, kept: Path | None) -> None:
    if kept and kept.exists():
        shutil.copytree(kept, server.data)
        server.manage("migrate")
        return
    scene = scene_stored(server.install(), PLAYERS, played=7)
    (server.data / "scene.json").write_text(json.dumps(scene))
    if "DATABASE_URL" not in server.environment:  # a server takes no snapshots
        fill_ten_years(server.data / "skatwerk.sqlite3")
    (server.data / "snapshot-owed").unlink(missing_ok=True)  # for the stored series
    if kept:
        shutil.copytree(server.data, kept)


def scene_of(server: Server) -> Any:
    return json.loads((server.data / "scene.json").read_text())
