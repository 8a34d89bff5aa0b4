"""No timer waits for an hour because the computer's clock was set back by one."""

from axes.models import AccessAttempt

from play.models import Review
from play.services.clock import table_clocks_sweep
from play.services.reviews import LONGEST_ANALYSIS
from support.clock import pull_back
from support.made_files.making import LONGEST_SILENCE
from support.models import MadeFile
from tournaments.series.services.clock import series_clocks_sweep


def timers_sweep() -> None:
    table_clocks_sweep()
    series_clocks_sweep()
    pull_back(MadeFile.objects.all(), "due_at", LONGEST_SILENCE)
    pull_back(Review.objects.all(), "due_at", LONGEST_ANALYSIS)
    pull_back(AccessAttempt.objects.all(), "attempt_time")  # the pause after wrong passwords
