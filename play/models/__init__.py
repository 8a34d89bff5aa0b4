from play.chat import models as _chat  # noqa: F401 (Django looks for models only here)
from play.models.deals import ACTION_LENGTH, Deal, Move, SharedDeal
from play.models.lobby import Award, Outcome, Profile, Ticket
from play.models.reviews import Hint, Review
from play.models.rooms import PACES_FOR_PEOPLE, Level, Pace, Presence, Room, Seat

__all__ = [
    "ACTION_LENGTH",
    "PACES_FOR_PEOPLE",
    "Award",
    "Deal",
    "Hint",
    "Level",
    "Move",
    "Outcome",
    "Pace",
    "Presence",
    "Profile",
    "Review",
    "Room",
    "Seat",
    "SharedDeal",
    "Ticket",
]
