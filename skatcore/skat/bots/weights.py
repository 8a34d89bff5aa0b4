"""Normal's weights, by module, case and name. `benchmarks.fitting` writes the file."""

import json
from importlib.resources import files

WEIGHTS: dict[str, dict[str, dict[str, float]]] = json.loads(
    files(__package__).joinpath("weights.json").read_bytes()
)
