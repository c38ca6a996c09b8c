from django.apps import AppConfig


class NightlyConfig(AppConfig):
    name = "portal.nightly"
    label = "portal_nightly"
