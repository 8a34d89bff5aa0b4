"""A player with a phone at the table."""

from docs.pictures.stage import Stage


def take(stage: Stage) -> None:
    code = "form:has([name=code])"
    stage.shoot("table-code", stage.url("home"), code, phone=True, signed_in=False)
