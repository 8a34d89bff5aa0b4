from django.contrib.auth import views as auth
from django.urls import include, path, reverse_lazy
from django.utils.translation import gettext_lazy as _

from clubs.views import (
    accounts,
    backups,
    clubs,
    dues,
    importing,
    logo,
    members,
    passwords,
    people,
    phones,
    restoring,
    sign_up,
    spare,
)

password_change = auth.PasswordChangeView.as_view(
    template_name="form_page.html", success_url=reverse_lazy("home"), title=_("Change password")
)

of_a_club = [
    path("settings/", clubs.club_settings, name="club-settings"),
    path("logo/", logo.club_logo, name="club-logo"),
    path("members/", members.members, name="members"),
    path("members/<int:member_id>/", members.member, name="member"),
    path("members/<int:member_id>/invite/", members.member_invite, name="member-invite"),
    path("members/import/", importing.members_import, name="members-import"),
    path("members/<int:member_id>/merge/", people.merge, name="member-merge"),
    path("members/<int:member_id>/password/", passwords.link_issue, name="member-password"),
    path("guests/", people.guests, name="guests"),
    path("guests/<int:guest_id>/", people.guest, name="guest"),
    path("people/<int:person_id>/initials/", people.initials, name="person-initials"),
    path("people/<int:person_id>/anonymise/", people.anonymise, name="person-anonymise"),
    path("dues/", dues.dues, name="dues"),
    path("dues/<year:year>/", dues.dues, name="dues"),
    path("dues/<year:year>/<int:member_id>/", dues.due, name="due"),
    path("dues/<year:year>/<int:member_id>/paid/", dues.due_paid, name="due-paid"),
]

urlpatterns = [
    path("setup/<slug:token>/", accounts.setup, name="setup"),
    path("setup/<slug:token>/restore/", restoring.restore_by_link, name="restore-by-link"),
    path("invitation/<slug:token>/", accounts.invitation, name="invitation"),
    path("sign-in/", auth.LoginView.as_view(template_name="clubs/login.html"), name="login"),
    path("sign-up/", sign_up.sign_up, name="sign-up"),
    path("sign-out/", auth.LogoutView.as_view(), name="logout"),
    path("password/", password_change, name="password-change"),
    path("password/forgotten/", passwords.forgotten, name="password-forgotten"),
    path("password/new/<slug:token>/", passwords.handed_link, name="password-handed"),
    path("password/mail/<uidb64>/<token>/", passwords.MailedLink.as_view(), name="password-mailed"),
    path("account/", accounts.account, name="account"),
    path("logos/<slug:token>/", logo.logo_file, name="logo"),
    path("clubs/<int:club_id>/", include(of_a_club)),
    path("backups/", backups.backups, name="backups"),
    path("backups/restore/", restoring.restore, name="restore"),
    path("backups/restoring/", restoring.restoring, name="restoring"),
    path("backups/spare/", spare.spare, name="spare"),
    path("backups/spare/line/", spare.spare_line, name="spare-line"),
    path("phones/", phones.phones, name="phones"),
    path("phones/test/", phones.phone_test, name="phone-test"),
    path("clubs/new/", clubs.club_new, name="club-new"),
]
