"""The REST API and its schema."""

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "rest_framework.authentication.TokenAuthentication",
        "support.api.SessionOrLinkAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["tournaments.events.access.admission.IsAdmitted"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": [
        "support.api.BoundedJSONParser",
        "rest_framework.parsers.FormParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_PAGINATION_CLASS": "rest_framework.pagination.PageNumberPagination",
    "PAGE_SIZE": 200,
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "support.api.OneFormatNegotiation",
    "EXCEPTION_HANDLER": "support.api.exception_handler",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Skatwerk",
    "DESCRIPTION": "Sign in, or send `Authorization: Token …`. Seats count from 1.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "CardGameEnum": "tournaments.models.CardGame",
        "GameEnum": "skatcore.skat.hand.GAMES",
        "DestinationEnum": ["prizes", "club", "year_pot"],
        "ScoringEnum": "tournaments.models.Scoring",
        "SeasonScoringEnum": ["sum", "average"],
        "EventKindEnum": "tournaments.models.tournament.Tournament.Kind",
        "SideRankingKindEnum": "tournaments.models.side_ranking.SideRanking.Kind",
    },
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"validatorUrl": None, "deepLinking": True},
}
