"""As many hands as a busy club stores in ten years."""

import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.championship.hands import GAMES

HANDS_STORED = 400_000


def fill_ten_years(file: Path) -> None:
    """Multiplies the first list that has hands, with its seats and hands."""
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
            ("entry", "score_list_id", own | {"entry_id": "hex(randomblob(16))"}),
        ]:
            table = f"tournaments_{model}"
            names = database.execute("SELECT name FROM pragma_table_info(?)", [table])
            values = ", ".join(changed.get(name, f'"{name}"') for (name,) in names)
            copies = f"SELECT {values} FROM copies CROSS JOIN {table} WHERE {key} = ?"
            database.execute(f"INSERT INTO {table} {copies}", [first])
