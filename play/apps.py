from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from play.identity import on_sign_in
        from play.services.tables import table_follow_list
        from tournaments import hooks

        hooks.ON_ONLINE_LIST_CHANGED.append(table_follow_list)
        user_logged_in.connect(on_sign_in)
