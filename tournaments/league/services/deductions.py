from django.utils.timezone import localdate

from skatcore.errors import IllegalError
from support.bounds import require_bounds
from support.text import tidy
from tournaments.models import Deduction, League


def deduction_create(
    *, league: League, team: int, reason: str, match_points: int = 0, playing_points: int = 0
) -> Deduction:
    said = {"match_points": match_points, "playing_points": playing_points}
    reason = tidy(reason)
    require_bounds(Deduction, reason=reason, **said)
    if not league.teams.filter(pk=team).exists():
        raise IllegalError("The league has no team %(id)s.", field="team", id=team)
    if not reason:
        raise IllegalError("A deduction needs a reason.", field="reason")
    if not any(said.values()):
        raise IllegalError("Say how many points to deduct.", field="match_points")
    return Deduction.objects.create(team_id=team, reason=reason, made_on=localdate(), **said)


def deduction_withdraw(*, deduction: Deduction) -> None:
    Deduction.objects.filter(pk=deduction.pk, withdrawn_on=None).update(withdrawn_on=localdate())
