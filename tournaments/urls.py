from typing import Any

from tournaments.apps import feature_modules


def _gathered(module: str, name: str) -> list[Any]:
    return [route for each in feature_modules(module) for route in getattr(each, name, ())]


urlpatterns = _gathered("urls", "urlpatterns")
socket_urlpatterns = _gathered("urls", "socket_urlpatterns")
api_urlpatterns = _gathered("api.urls", "urlpatterns")
