"""Profiles, and the achievements that their matches earn them."""

from collections import Counter

from django.db import transaction

from clubs.models import User
from play.achievements import ACHIEVEMENTS
from play.models import Award, Profile, Seat


def account_profile(*, user_id: int) -> Profile:
    return Profile.objects.get_or_create(user_id=user_id)[0]


def guest_profile(*, known: Profile | None) -> Profile:
    """Saving one that is `known` marks it as seen, which keeps it from being cleared."""
    profile = known or Profile()
    profile.save()
    return profile


def seat_credit(*, seat: Seat, profile: Profile) -> None:
    """A seat link may be opened on several devices: the first counts, or one with an account."""
    seats = Seat.objects.filter(pk=seat.pk, room__counted_version=None, profile__user=None)
    (seats if profile.user_id else seats.filter(profile=None)).update(profile=profile)


@transaction.atomic
def guest_carry_over(*, guest: Profile, user: User) -> None:
    profile = account_profile(user_id=user.pk)
    guest.seats.filter(room__score_list__table=None).update(user=user)
    guest.seats.update(profile=profile)
    played = profile.outcomes.exclude(room=None).values("room")
    guest.outcomes.exclude(room__in=played).update(profile=profile)
    profile.barred_from.add(*guest.barred_from.all())
    guest.delete()
    awards_grant(profile=profile)


def leaderboard_choose(*, user: User, on_leaderboard: bool) -> None:
    Profile.objects.update_or_create(user=user, defaults={"on_leaderboard": on_leaderboard})


def awards_grant(*, profile: Profile) -> None:
    """Each is dated by the match that earned it. A guest's wait for an account."""
    if profile.user_id is None:
        return
    done: Counter[str] = Counter()
    earned = {}
    for moment, feats in profile.outcomes.order_by("finished_at").values_list(
        "finished_at", "feats"
    ):
        done.update(feats)
        for key, achievement in ACHIEVEMENTS.items():
            if key not in earned and done[achievement.feat] >= achievement.matches:
                earned[key] = Award(profile=profile, achievement=key, earned_at=moment)
    Award.objects.bulk_create(earned.values(), ignore_conflicts=True)
