"""The names under which changes are published to open pages."""


def list_topic(list_id: int) -> str:
    return f"list.{list_id}"


def standings_topic(tournament_id: int) -> str:
    """Any change in a tournament raises its version, so the desk follows this too."""
    return f"standings.{tournament_id}"


def desk_topic(tournament_id: int) -> str:
    """For what concerns the desk alone."""
    return f"desk.{tournament_id}"


def season_topic(season_id: int) -> str:
    return f"season.{season_id}"
