"""HTTP runs as WSGI on a fixed pool of threads, which is three times as fast as Django's own
thread per request. WebSockets stay on Channels."""

import os
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skatwerk.settings")
_django: Any = get_wsgi_application()

from channels.auth import AuthMiddlewareStack  # noqa: E402
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402

from skatwerk.connections import SocketLimit  # noqa: E402
from skatwerk.urls import socket_urlpatterns  # noqa: E402
from support.gate import Gate  # noqa: E402
from support.outages import SocketGuard  # noqa: E402
from support.slow_readers import AnswerSpool  # noqa: E402
from tournaments.paper.photo_limits import MOST_BYTES  # noqa: E402

HTTP_THREADS = 8

_protocols: dict[str, Any] = {
    "http": AnswerSpool(WSGIMiddleware(_django, workers=HTTP_THREADS)),
    "websocket": SocketLimit(SocketGuard(AuthMiddlewareStack(URLRouter(socket_urlpatterns)))),
}
application = Gate(ProtocolTypeRouter(_protocols), larger={"/photos/": MOST_BYTES // 10**6})
