"""What the routes of one list share, whether it is named by its table or by its own id."""

from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException
from rest_framework.permissions import AllowAny

from clubs.access import visitor_of
from support.models import Restore
from support.routes import Route
from support.throttle import Limit
from tournaments.lists.access import ListAccess, list_access
from tournaments.lists.selectors.gaps import epoch_of, key_of
from tournaments.lists.services.author import Author

WRITE_LIMIT = Limit("list-writes", times=300, minutes=1)


class OutdatedError(APIException):
    status_code = 412
    default_detail = _("The server has gone back to an earlier state. Please try again shortly.")


class ListRoute(Route):
    # A link stands in for an account; `access` decides.
    permission_classes = [AllowAny]

    @cached_property
    def access(self) -> ListAccess:
        return list_access(
            visitor_of(self.request),
            list_id=self.kwargs.get("list_id"),
            table_id=self.kwargs.get("table_id"),
        )

    def writer(self) -> Author:
        """Counted by list, because a whole hall shares one address."""
        author = self.access.writer()
        self._require_same_past()
        if not (author.at_desk or self.request.user.is_staff):
            WRITE_LIMIT.spend(self.access.score_list.pk)
        return author

    def _require_same_past(self) -> None:
        """A page from before a restore gives its games back first, and may mean another list."""
        if seen := self.request.headers.get("Skatwerk-Seen"):
            key, _space, epoch = seen.partition(" ")
            if (key, epoch) != (key_of(self.access.score_list), epoch_of(Restore.latest())):
                raise OutdatedError

    def by_a_writer(self) -> dict[str, Any]:
        return {"score_list": self.access.score_list, "author": self.writer()}

    def by_the_desk(self) -> dict[str, Any]:
        return {"score_list": self.access.score_list, "author": self.access.desk()}
