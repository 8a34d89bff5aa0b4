from tournaments.models import League


def lock_league(league_id: int) -> None:
    League.objects.select_for_update(no_key=True).get(pk=league_id)
