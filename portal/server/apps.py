from django.apps import AppConfig


class ServerConfig(AppConfig):
    name = "portal.server"
    label = "portal_server"
