"""Opening a table's list by its short code."""

from skatcore.errors import IllegalError
from support.code_attempts import Guesser, Misses
from support.tokens import clean_code
from tournaments.models import ScoreList, Table
from tournaments.series import states

# There are 5 × 10¹¹ codes.
MISSES = Misses("code", a_minute=60)


def code_redeem(*, code: str, guesser: Guesser) -> ScoreList:
    MISSES.check(guesser)
    table = Table.objects.filter(code=clean_code(code)).select_related("series").first()
    if table is None or not states.allows(table.series, states.Action.OPEN_BY_CODE):
        MISSES.count(guesser)
        raise IllegalError("This code is unknown, or its series is over.", field="code")
    return table.score_list
