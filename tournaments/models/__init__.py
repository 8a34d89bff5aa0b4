from tournaments.models.cash_book import CashEntry
from tournaments.models.club_entry import EnteringClub, ReportedPlayer, ReportedTeam
from tournaments.models.club_page import ClubDate, ClubPage
from tournaments.models.cut import Cut
from tournaments.models.division import Division
from tournaments.models.entry import Entry, ListEvent
from tournaments.models.league import Deduction, League, LeagueTeam, Match, MatchPlayer, MatchTeam
from tournaments.models.match_sheet import MatchSheet, SheetPlayer
from tournaments.models.money import CashAccount, MoneyPlan
from tournaments.models.photo import Photo, PhotoKeeping, PhotoUpload
from tournaments.models.printout import Printout
from tournaments.models.score_list import CardGame, Occupant, ScoreList, Scoring
from tournaments.models.season import (
    ImportedEvening,
    ImportedResult,
    Season,
    SeasonChoice,
    SeasonPlace,
)
from tournaments.models.series import Bye, Series, Table
from tournaments.models.side_ranking import SideRanking, Team, TeamMember
from tournaments.models.standings import Ranking, Standings
from tournaments.models.tournament import Assistant, Entrant, Tournament

__all__ = [
    "Assistant",
    "Bye",
    "CardGame",
    "CashAccount",
    "CashEntry",
    "ClubDate",
    "ClubPage",
    "Cut",
    "Deduction",
    "Division",
    "EnteringClub",
    "Entrant",
    "Entry",
    "ImportedEvening",
    "ImportedResult",
    "League",
    "LeagueTeam",
    "ListEvent",
    "Match",
    "MatchPlayer",
    "MatchSheet",
    "MatchTeam",
    "MoneyPlan",
    "Occupant",
    "Photo",
    "PhotoKeeping",
    "PhotoUpload",
    "Printout",
    "Ranking",
    "ReportedPlayer",
    "ReportedTeam",
    "ScoreList",
    "Scoring",
    "Season",
    "SeasonChoice",
    "SeasonPlace",
    "Series",
    "SheetPlayer",
    "SideRanking",
    "Standings",
    "Table",
    "Team",
    "TeamMember",
    "Tournament",
]
