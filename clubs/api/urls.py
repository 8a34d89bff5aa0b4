from django.urls import include, path

from clubs.api import (
    accounts,
    backups,
    clubs,
    dues,
    importing,
    installation,
    members,
    passwords,
    people,
    sign_up,
)

of_a_club = [
    path("", clubs.OneClub.as_view()),
    path("members/", members.Members.as_view()),
    path("members/<int:member_id>/", members.OneMember.as_view()),
    path("members/<int:member_id>/invitation/", members.Invitation.as_view()),
    path("members/import/", importing.MembersImport.as_view()),
    path(
        "members/export.xlsx", members.MembersExport.as_view(extension="xlsx"), name="members-xlsx"
    ),
    path("members/export.csv", members.MembersExport.as_view(extension="csv"), name="members-csv"),
    path("members/<int:member_id>/merge/", people.Merge.as_view()),
    path("members/<int:member_id>/password-link/", passwords.PasswordLink.as_view()),
    path("guests/", people.Guests.as_view()),
    path("people/<int:person_id>/", people.OnePerson.as_view()),
    path("people/<int:person_id>/join/", people.Join.as_view()),
    path("people/<int:person_id>/merge/", people.MergeGuests.as_view()),
    path("people/<int:person_id>/anonymise/", people.Anonymise.as_view()),
    path("people/<int:person_id>/data.json", people.PersonalData.as_view(), name="person-data"),
    path("dues/<year:year>/", dues.Dues.as_view()),
    path("dues/<year:year>/members/<int:member_id>/", dues.OneDue.as_view()),
    path("dues/<year:year>/report.xlsx", dues.CashReport.as_view(), name="cash-report"),
]

urlpatterns = [
    path("clubs/", clubs.Clubs.as_view()),
    path("clubs/<int:club_id>/", include(of_a_club)),
    path("account/", accounts.Account.as_view()),
    path("account/password/", passwords.OwnPassword.as_view()),
    path("password/forgotten/", passwords.Forgotten.as_view()),
    path("password/new/", passwords.NewPassword.as_view()),
    path("sign-up/", sign_up.SignUp.as_view()),
    path("invitations/accept/", members.AcceptInvitation.as_view()),
    path("installation/backup/", backups.Backup.as_view()),
    path("installation/snapshots/", backups.Snapshots.as_view()),
    path("installation/phones/", installation.Phones.as_view()),
]
