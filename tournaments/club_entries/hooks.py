from tournaments import hooks
from tournaments.club_entries.services.desk import removal_note

hooks.ON_ENTRANT_REMOVED.append(removal_note)
