from django.urls import path

from tournaments.views import rules

urlpatterns = [
    path("rules/<slug:game>/", rules.rules, name="rules"),
]
