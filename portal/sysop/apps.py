from django.apps import AppConfig


class SysopConfig(AppConfig):
    name = "portal.sysop"
    label = "portal_sysop"
