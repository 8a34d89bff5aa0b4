from typing import Any

from clubs.access import visitor_of_socket
from support.consumers import TopicConsumer
from tournaments.seasons.access import season_to_read
from tournaments.topics import season_topic


class SeasonConsumer(TopicConsumer):
    def admit(self, **route: Any) -> list[str]:
        season, _public = season_to_read(visitor_of_socket(self.scope), **route)
        return [season_topic(season.pk)]
