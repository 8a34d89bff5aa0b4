from typing import Any

from clubs.access import visitor_of_socket
from support.consumers import TopicConsumer
from tournaments.events.access.tournaments import desk_tournament
from tournaments.topics import desk_topic, standings_topic


class DeskConsumer(TopicConsumer):
    def admit(self, **route: Any) -> list[str]:
        pk = desk_tournament(visitor_of_socket(self.scope), **route).pk
        return [standings_topic(pk), desk_topic(pk)]
