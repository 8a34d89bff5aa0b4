from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.forms import SetPasswordForm, UserCreationForm
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from clubs.models import WHOLE_NAME, Club, Feature, Member, Person, Role, User
from clubs.selectors import visits_of
from support.bounds import bounds_of
from support.forms import DateInput
from support.money import AmountField
from support.report import shown

MOST_OFFERED = 20
WHY_EMAIL = _("If you forget your password, a link goes to this address.")


class AccountForm(UserCreationForm[User]):
    class Meta:
        model = User
        fields = ["username", "email"]
        help_texts = {
            "username": _("For signing in. Letters and digits, without spaces."),
            "email": WHY_EMAIL,
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.fields["password2"].help_text = ""
        if not settings.SENDS_MAIL:
            del self.fields["email"]


class SetupForm(AccountForm):
    club_name = forms.CharField(label=_("Name of the club"), **bounds_of(Club, "name"))
    name = forms.CharField(label=_("Your name"), **WHOLE_NAME)
    field_order = ["club_name", "name"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["club_name"].widget.attrs["autofocus"] = True
        del self.fields["username"].widget.attrs["autofocus"]


class ClubForm(forms.ModelForm[Club]):
    class Meta:
        model = Club
        fields = ["name", "association_number"]
        help_texts = {"association_number": _("From your association, such as 05.53.015.")}


class ClubSettingsForm(ClubForm):
    features = forms.MultipleChoiceField(
        label=_("Also offer"),
        choices=Feature.choices,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Turning one off hides it from the club's pages. Its results are kept."),
    )

    class Meta(ClubForm.Meta):
        fields = [*ClubForm.Meta.fields, "features"]


class NameForm(forms.ModelForm[Person]):
    class Meta:
        model = Person
        fields = ["first_name", "last_name"]


class PersonForm(NameForm):
    class Meta(NameForm.Meta):
        fields = [*NameForm.Meta.fields, "salutation", "birth_date", "pass_number"]
        widgets = {"birth_date": DateInput}


class MembershipForm(forms.ModelForm[Member]):
    role = forms.ChoiceField(
        label=_("Role"),
        choices=Role.choices,
        widget=forms.RadioSelect,
        help_text=_("Members see results, organizers run evenings, admins also manage members."),
    )

    class Meta:
        model = Member
        fields = ["member_number", "email", "phone", "joined_on", "left_on", "role", "is_active"]
        widgets = {"joined_on": DateInput, "left_on": DateInput}
        help_texts = {"is_active": _("A former member keeps all results, but loses access.")}


class MemberChoice(forms.ModelChoiceField[Member]):
    """Offers the first few of those found."""

    def __init__(self, members: QuerySet[Member], nobody: str = "", **options: Any) -> None:
        super().__init__(members, widget=forms.RadioSelect, required=not nobody, **options)
        self.offered = [(member.pk, member.caption) for member in members[:MOST_OFFERED]]
        self.choices = [("", nobody), *self.offered] if nobody else self.offered


class MergeForm(forms.Form):
    def __init__(self, data: QueryDict | None, *, members: QuerySet[Member]) -> None:
        super().__init__(data)
        self.fields["duplicate"] = choice = MemberChoice(members, label=_("The duplicate"))
        self.has_choices = bool(choice.offered)


class JoinForm(forms.Form):
    def __init__(
        self,
        data: QueryDict | None,
        *,
        club: Club,
        members: QuerySet[Member],
        visits: QuerySet[Person],
    ) -> None:
        super().__init__(data)
        self.fields["member"] = MemberChoice(
            members, str(_("A new member")), label=_("The results go to")
        )
        if found := visits_of(club, visits):
            self.fields["also"] = also = forms.ModelMultipleChoiceField(
                visits,
                required=False,
                widget=forms.CheckboxSelectMultiple,
                label=_("Was it the same guest on these days?"),
            )
            names = {guest.pk: guest.name for guest in visits}
            by_day = sorted(found.items(), key=lambda visit: visit[1][1])
            also.choices = [
                (pk, f"{names[pk]}: {name}, {shown(day)}") for pk, (name, day) in by_day
            ]


class ChargeForm(forms.Form):
    cents = AmountField(label=_("Amount per member"))

    def clean_cents(self) -> int:
        if not self.cleaned_data["cents"]:
            raise forms.ValidationError(self.fields["cents"].error_messages["required"])
        return int(self.cleaned_data["cents"])


class DueForm(forms.Form):
    cents = AmountField(label=_("Amount"), help_text=_("Empty for a member who pays no dues."))
    paid_on = forms.DateField(label=capfirst(_("paid on")), widget=DateInput, required=False)


class ForgottenForm(forms.Form):
    email = forms.EmailField(label=capfirst(_("e-mail")), **bounds_of(User, "email"))


class EmailForm(forms.Form):
    email = forms.EmailField(
        label=capfirst(_("e-mail")), required=False, help_text=WHY_EMAIL, **bounds_of(User, "email")
    )
    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


class NewPasswordForm(SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = _("At least 8 characters.")
        self.fields["new_password2"].help_text = ""
