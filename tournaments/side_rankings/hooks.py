from tournaments import hooks
from tournaments.side_rankings.selectors.side_rankings import team_ids
from tournaments.side_rankings.services.side_rankings import side_rankings_take_over

hooks.TEAM_MATES.append(team_ids)
hooks.ON_NEW_EVENING.append(side_rankings_take_over)
