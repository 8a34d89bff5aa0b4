from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from django.apps import AppConfig

CORE = ("events", "entrants", "divisions", "series", "lists", "standings")
FEATURES = (
    "games",
    *CORE,
    "paper",
    "side_rankings",
    "money",
    "seasons",
    "league",
    "hall",
    "club_page",
    "club_entries",
    "cut",
)


def feature_modules(name: str) -> list[ModuleType]:
    """The module of that name in each feature's folder that has one."""
    top = name.partition(".")[0]
    having = [feature for feature in FEATURES if find_spec(f"tournaments.{feature}.{top}")]
    return [import_module(f"tournaments.{feature}.{name}") for feature in having]


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        for registering in ("hooks", "club_records", "tasks"):
            feature_modules(registering)
