"""The matches that stay open to a player whose time for the day is up."""

from django.http import HttpRequest

from portal.accounts.models import User
from portal.accounts.views import user_of
from portal.matches.models import Match, Stage
from portal.matches.sitting import Sitting


def cannot_wait(public_id: str, user: User) -> bool:
    """Where others play, timers run and the host goes on. A game alone keeps, once it has come to rest."""
    if not Match.objects.filter(public_id=public_id, stage=Stage.PLAYING, seats__user=user).exists():
        return False
    sitting = Sitting.read(public_id)
    playing = {seat.user_id for seat in sitting.seats if seat.user_id and not seat.has_resigned}
    return user.pk in playing and (len(playing) > 1 or sitting.is_running)


def stays_open(request: HttpRequest) -> bool:
    """The hall can be read, since it is the way to those matches."""
    assert request.resolver_match
    if public_id := request.resolver_match.kwargs.get("public_id"):
        return cannot_wait(public_id, user_of(request))
    return request.resolver_match.url_name == "hall" and request.method != "POST"
