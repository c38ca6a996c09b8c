from django.apps import AppConfig


class ChallengeConfig(AppConfig):
    name = "portal.challenge"
    label = "portal_challenge"
