from tournaments.api.urls import club_page, desk, files, hall, leagues, money, seasons

_SUBJECTS = (desk, files, hall, money, leagues, seasons, club_page)
urlpatterns = [route for subject in _SUBJECTS for route in subject.urlpatterns]
