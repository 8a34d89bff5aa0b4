from django.urls import path

from tournaments.games import views

urlpatterns = [
    path("rules/<slug:game>/", views.rules, name="rules"),
]
