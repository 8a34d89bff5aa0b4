from tournaments import hooks
from tournaments.side_rankings.selectors.side_rankings import team_ids
from tournaments.side_rankings.selectors.teams import entrants_not_standing_by
from tournaments.side_rankings.services.side_rankings import side_rankings_take_over
from tournaments.side_rankings.services.teams import substitute_enlist

hooks.ELIGIBLE_ENTRANTS.append(entrants_not_standing_by)
hooks.ON_SEAT_TAKEN.append(substitute_enlist)
hooks.TEAM_MATES.append(team_ids)
hooks.ON_NEW_EVENING.append(side_rankings_take_over)
