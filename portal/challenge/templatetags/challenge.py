"""The ways in, for the lobby and the halls."""

from django import template
from django.template import Context

from portal.challenge import boards
from portal.core.pages import realm_of
from portal.matches.game import Game

register = template.Library()


@register.simple_tag(takes_context=True)
def challenge_cards(context: Context, leaders: int, only: Game | None = None) -> list[boards.Card]:
    request = context["request"]
    games = [game for game in boards.open_games(realm_of(request)) if only in (None, game)]
    if not games or getattr(request.user, "guest_of", None):
        return []
    return boards.cards(games, request.user.pk, leaders)


@register.filter
def nth(number: int) -> str:
    ending = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{ending}"
