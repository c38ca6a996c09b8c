from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "portal.lobby"
    label = "portal_lobby"
