"""Laptop or server: the database, the task broker and the channel layer."""

from typing import Any

from environ import Env

from skatwerk.data_folder import data_folder, database_file, kept_secret_key

_env = Env()

DATA_FOLDER = data_folder()
DATABASE_URL = _env.str("DATABASE_URL", default="")
REDIS_URL = _env.str("REDIS_URL", default="")
SECRET_KEY = _env.str("SECRET_KEY", default="") or kept_secret_key(DATA_FOLDER)

DATABASES: dict[str, dict[str, Any]]
if DATABASE_URL:
    DATABASES = {"default": {**Env.db_url_config(DATABASE_URL), "CONN_HEALTH_CHECKS": True}}
    # Planning the queries of a hand anew takes PostgreSQL as long as running them.
    _prepared = {"server_side_binding": True, "prepare_threshold": 2}
    DATABASES["default"]["OPTIONS"] = _prepared | DATABASES["default"].get("OPTIONS", {})
else:
    DATABASES = {
        "default": {
            "ENGINE": "support.sqlite",
            "NAME": database_file(DATA_FOLDER),
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": (
                    # Without fullfsync, macOS leaves a commit in the disk's cache.
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
                ),
            },
        }
    }
# Every process has a fixed number of threads, and each keeps its connection.
DATABASES["default"]["CONN_MAX_AGE"] = None

CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_DB_REUSE_MAX = 1000

_IN_PROCESS = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}
# Workers leave their signs of life in "health".
CACHES: dict[str, dict[str, Any]] = {"default": _IN_PROCESS, "health": _IN_PROCESS}

CHANNEL_LAYERS: dict[str, dict[str, Any]]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, float]
if REDIS_URL:
    CACHES["health"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
    }
    CELERY_BROKER_URL = REDIS_URL
    # A request never waits long for a broker that is down: the sweep re-queues what was missed.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_connect_timeout": 0.2, "max_retries": 0}
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL]},
        }
    }
else:
    CELERY_BROKER_URL = "memory://localhost"
    # The default would add most of a second to each task.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.01}
    CHANNEL_LAYERS = {"default": {"BACKEND": "support.channel_layer.InProcessChannelLayer"}}
