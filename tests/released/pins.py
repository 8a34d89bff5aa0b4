"""The pinned releases: one folder each, named by its version. Never make one anew."""

import gzip
import json
from pathlib import Path

FOLDER = Path(__file__).parent
VERSIONS = sorted(path.parent.name for path in FOLDER.glob("*/surface.json"))
MADE_AT, OPENED_AT = "2025-03-14T18:00:00+00:00", "2025-03-14T18:30:00+00:00"


def pinned(version, name):
    content = (FOLDER / version / name).read_bytes()
    return json.loads(gzip.decompress(content) if name.endswith(".gz") else content)


def environment_at(moment):
    return {
        "DJANGO_SETTINGS_MODULE": "tests.released.clock",
        "CLOCK_STARTS_AT": moment,
        "SKATWERK_TIME_ZONE": "Europe/Berlin",
    }
