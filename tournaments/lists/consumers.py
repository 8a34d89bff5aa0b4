from typing import Any

from clubs.access import visitor_of_socket
from support.consumers import TopicConsumer
from tournaments.lists.access import list_access
from tournaments.topics import list_topic


class ListConsumer(TopicConsumer):
    def admit(self, **route: Any) -> list[str]:
        return [list_topic(list_access(visitor_of_socket(self.scope), **route).score_list.pk)]
