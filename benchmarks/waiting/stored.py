"""Seven series of a championship, and on a laptop ten years of other lists."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.championship.hall import scene_stored
from benchmarks.championship.hands import GAMES
from tests.harness.server import Server

PLAYERS, HANDS_STORED = 1024, 400_000


def store(server: Server, kept: Path | None) -> None:
    if kept and kept.exists():
        shutil.copytree(kept, server.data)
        server.manage("migrate")
        return
    scene = scene_stored(server.install(), PLAYERS, played=7)
    (server.data / "scene.json").write_text(json.dumps(scene))
    if "DATABASE_URL" not in server.environment:  # a server takes no snapshots
        _multiply_the_first_list(server.data / "skatwerk.sqlite3")
    if kept:
        shutil.copytree(server.data, kept)


def scene_of(server: Server) -> Any:
    return json.loads((server.data / "scene.json").read_text())


def _multiply_the_first_list(file: Path) -> None:
    random = "hex(randomblob(11))"
    own = {"id": "NULL", "score_list_id": "n"}
    with closing(sqlite3.connect(file)) as database, database:
        count = "SELECT count(*), min(score_list_id) FROM tournaments_entry"
        hands, first = database.execute(count).fetchone()
        (last,) = database.execute("SELECT max(id) FROM tournaments_scorelist").fetchone()
        numbers = range(last + 1, last + 2 + (HANDS_STORED - hands) // GAMES)
        database.execute("CREATE TEMP TABLE copies (n)")
        database.executemany("INSERT INTO copies VALUES (?)", zip(numbers))
        for model, key, changed in [
            ("scorelist", "id", {"id": "n", "token": random, "read_token": random}),
            ("occupant", "score_list_id", own | {"entrant_id": "NULL", "series_id": "NULL"}),
            ("entry", "score_list_id", own),
        ]:
            table = f"tournaments_{model}"
            names = database.execute("SELECT name FROM pragma_table_info(?)", [table])
            values = ", ".join(changed.get(name, f'"{name}"') for (name,) in names)
            copies = f"SELECT {values} FROM copies CROSS JOIN {table} WHERE {key} = ?"
            database.execute(f"INSERT INTO {table} {copies}", [first])
