"""For the operator, who may have to reset a password or lock an account."""

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from clubs.models import User
from clubs.services.passwords import account_link


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    list_display = ("username", "email", "is_active", "is_staff")
    search_fields = ("username", "email")
    actions = ["password_links"]
    fieldsets = [
        (
            None,
            {"fields": ["username", "password", "email", "is_active", "is_staff", "is_superuser"]},
        )
    ]

    @admin.action(description=_("Create a link for a new password"), permissions=["change"])
    def password_links(self, request: HttpRequest, accounts: QuerySet[User]) -> HttpResponse:
        links = [(account, account_link(account)) for account in accounts]
        return render(request, "clubs/account_links.html", {"links": links, "back": request.path})
