from tournaments import hooks
from tournaments.hall.selectors.hall import hall_stamp

hooks.RANKING_NEWS["hall"] = hall_stamp
