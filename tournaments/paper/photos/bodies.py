"""What the API says and takes about photos."""

from rest_framework import serializers

from skatcore.skat.scan import SlipKind
from support.api import Body
from support.bounds import bounds_of
from support.routes import Id, Line
from tournaments.models import Entry, Photo, PhotoKeeping
from tournaments.models.entry import POINTS
from tournaments.paper.photos.places import is_placed
from tournaments.paper.photos.services import Counts


class PhotoFileBody(Body):
    file = serializers.FileField(allow_empty_file=True, help_text="JPEG, PNG, HEIC or PDF.")


class PhotoBody(Body):
    id = serializers.IntegerField()
    name = serializers.CharField()
    page = serializers.IntegerField()
    state = serializers.CharField(help_text="waiting, read, refused or accepted.")
    reason = serializers.CharField(help_text="Why it was refused.")
    table = serializers.SerializerMethodField(help_text="Its id. Null: the desk has to choose.")
    expires_at = serializers.DateTimeField()

    def get_table(self, photo: Photo) -> int | None:
        return photo.table.pk if photo.table and is_placed(photo) else None


class PhotosReceivedBody(Body):
    pages = serializers.IntegerField()
    new = serializers.IntegerField(help_text="The other pages had been sent before.")
    photos = PhotoBody(many=True)


class ReadGameBody(Body):
    number = serializers.IntegerField()
    declarer = serializers.IntegerField(allow_null=True)
    value = serializers.IntegerField(help_text="By the rules, even where the writer slipped.")
    is_ramsch = serializers.BooleanField()


class SlipBody(Body):
    kind = serializers.CharField(help_text=", ".join(SlipKind))
    number = serializers.IntegerField(allow_null=True)
    seat = serializers.IntegerField()
    written = serializers.IntegerField()
    right = serializers.IntegerField(allow_null=True)


class PhotoQuestionBody(Body):
    number = serializers.IntegerField(allow_null=True, help_text="Check this game.")
    seat = serializers.IntegerField(allow_null=True, help_text="Check this seat's footer.")
    games = serializers.IntegerField(allow_null=True, help_text="Did it end after so many?")


class PhotoReadingBody(Body):
    stamp = serializers.CharField()
    games = ReadGameBody(many=True, source="reading.lines")
    totals = serializers.ListField(child=serializers.IntegerField(), source="reading.totals")
    slips = SlipBody(many=True, source="reading.slips")
    questions = PhotoQuestionBody(many=True)


class PhotoTableBody(Body):
    table = Id()


class StampBody(Body):
    stamp = Line(max_length=30, help_text="Of the reading. Answers 409 if that has changed.")


class GameAnswerBody(StampBody):
    number = Id()
    declarer = Id(allow_null=True)
    value = serializers.IntegerField(**POINTS)
    balance = serializers.IntegerField(required=False, help_text="As written.", **POINTS)
    is_ramsch = serializers.BooleanField(
        required=False, allow_null=True, help_text="Without it, this stays as it was read."
    )


class FooterAnswerBody(StampBody):
    """The figures as written. Without any, the footer is as it was read."""

    seat = Id()
    points = serializers.IntegerField(required=False, **POINTS)
    game_bonus = serializers.IntegerField(required=False, **POINTS)
    loss_bonus = serializers.IntegerField(required=False, **POINTS)
    total = serializers.IntegerField(required=False, **POINTS)


class PhotoAcceptBody(StampBody):
    counts = serializers.ChoiceField(
        [each.value for each in Counts], required=False, help_text="Where photo and list differ."
    )
    reason = Line(required=False, allow_blank=True, **bounds_of(Entry, "reason"))


class PhotoKeepingBody(Body):
    days = serializers.IntegerField(**bounds_of(PhotoKeeping, "days"))
