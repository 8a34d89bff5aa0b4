"""Whether two people are one, leaving everybody else aside. The order of the two plays no part."""

from typing import NamedTuple

from skatcore.matching.births import birth_fit
from skatcore.matching.clubs import club_fit
from skatcore.matching.identity import Identity, Profile, profiles_of
from skatcore.matching.likeness import Likeness, likeness_of
from skatcore.matching.verdicts import Comparison, Fit, Reason, Verdict

# A birth date or a number outweighs the name, and the name outweighs all hints together.
PROOF, EQUAL_NAME, SIMILAR_NAME = 200, 100, 30
PROVEN = PROOF + EQUAL_NAME
_CONTACT, _CLUB, _BIRTH_YEAR, _NEAR_CLUB, _SPELLING = 16, 8, 4, 2, 1
# Above a namesake of whom nothing is known, and below one who fits.
_CORRECTED = 32

_DOUBTS = {
    Likeness.SIMILAR: Reason.SIMILAR_NAME,
    Likeness.PART: Reason.PART_OF_NAME,
    Likeness.GIVEN_NAME: Reason.OTHER_SURNAME,
    Likeness.OTHER: Reason.OTHER_NAME,
}
STRANGERS = Comparison(Verdict.NEW, Reason.OTHER_NAME)


class _Details(NamedTuple):
    born: Fit
    number: Fit
    club: Fit
    share_contact: bool

    @property
    def weight(self) -> int:
        return (
            PROOF * ((self.born is Fit.SAME) + (self.number is Fit.SAME))
            + _CONTACT * self.share_contact
            + _BIRTH_YEAR * (self.born is Fit.ROUGHLY)
            + (_CLUB if self.club is Fit.SAME else _NEAR_CLUB * (self.club is Fit.NEAR))
        )


def compare(one: Identity, other: Identity) -> Comparison:
    return compare_profiles(*profiles_of([one, other]))


def compare_profiles(one: Profile, other: Profile) -> Comparison:
    born = birth_fit(one.born, other.born)
    number = Fit.UNKNOWN
    if one.number and other.number:
        number = Fit.SAME if one.number == other.number else Fit.OTHER
    share_contact = not set(one.contacts).isdisjoint(other.contacts)
    details = _Details(born, number, club_fit(one.club, other.club), share_contact)
    likeness = likeness_of(one.name, other.name)
    if likeness is Likeness.EQUAL:
        weight = EQUAL_NAME + details.weight + _SPELLING * (one.name.spelt == other.name.spelt)
        return _of_namesakes(details, weight)
    return _of_others(details, likeness, one.name.words[:1] == other.name.words[:1])


def _of_namesakes(details: _Details, weight: int) -> Comparison:
    born, number, club, share_contact = details
    if born is Fit.OTHER:
        if number is Fit.SAME:
            return Comparison(Verdict.PERHAPS, Reason.OTHER_BIRTH_DATE, EQUAL_NAME + _CORRECTED)
        return Comparison(Verdict.NEW, Reason.OTHER_BIRTH_DATE)
    if number is Fit.SAME:
        return Comparison(Verdict.SAME, Reason.NUMBER, weight)
    if club is Fit.OTHER:
        verdict = Verdict.PERHAPS if born is Fit.SAME or share_contact else Verdict.NEW
        return Comparison(verdict, Reason.OTHER_CLUB, weight)
    if born is Fit.SAME:
        return Comparison(Verdict.SAME, Reason.BIRTH_DATE, weight)
    if number is Fit.OTHER:
        verdict = Verdict.PERHAPS if share_contact else Verdict.NEW
        return Comparison(verdict, Reason.OTHER_NUMBER, weight)
    if born is Fit.NEAR:
        return Comparison(Verdict.PERHAPS, Reason.SIMILAR_BIRTH_DATE, weight + _CORRECTED)
    if club is Fit.NEAR:
        return Comparison(Verdict.PERHAPS, Reason.SIMILAR_CLUB, weight)
    return Comparison(Verdict.SAME, Reason.NAME, weight)


def _of_others(details: _Details, likeness: Likeness, share_given_name: bool) -> Comparison:
    born, number, club, share_contact = details
    if born is Fit.OTHER:
        return STRANGERS
    if born is Fit.SAME and number is Fit.SAME:
        # Below the same name with the same birth date: a twin may have been given the number.
        weight = PROVEN - 1
        if share_given_name and likeness is not Likeness.OTHER:
            return Comparison(Verdict.SAME, Reason.RENAMED, weight)
        return Comparison(Verdict.PERHAPS, _DOUBTS[likeness], weight)
    is_backed = born is Fit.SAME or number is Fit.SAME or share_contact
    is_contradicted = born is Fit.NEAR or Fit.OTHER in (number, club)
    if likeness in (Likeness.SIMILAR, Likeness.PART) and (is_backed or not is_contradicted):
        return Comparison(Verdict.PERHAPS, _DOUBTS[likeness], SIMILAR_NAME + details.weight)
    if likeness is Likeness.GIVEN_NAME and is_backed and not is_contradicted:
        # Strangers share a given name and a birthday now and then, so any likelier name goes first.
        return Comparison(Verdict.PERHAPS, Reason.OTHER_SURNAME, details.weight // PROOF)
    return STRANGERS
