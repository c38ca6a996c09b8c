"""Table chat."""

from django.db.models import Q, QuerySet

from portal.accounts.models import User
from portal.core.prepared import first, prepared
from portal.doors.switches import closed_sign
from portal.kit.refusal import Refusal, refuse
from portal.kit.text import require_words
from portal.live.messages import Voice, line, publish
from portal.live.topics import Speech, Topic
from portal.matches import tries
from portal.matches.models import Match


def _hears(user: User, which: str) -> int | None:
    """An invited table's talk is its players' alone, since its replay's link gives its address away."""
    match = None if user.guest_of else first(_audible(which, user.pk))
    return 0 if match and not tries.is_hidden(match, user.pk) else None


@prepared
def _audible(public_id: str, user_id: int) -> QuerySet[Match]:
    audible = Match.objects.filter(Q(invitation="") | Q(seats__user=user_id), public_id=public_id)
    return audible.only("door", "challenge_day")[:1]


def _speak(speech: Speech) -> None:
    if _hears(speech.user, speech.which) is None:
        raise Refusal("Only its players can talk at that table.")
    refuse(closed_sign(Match.objects.values_list("door", flat=True).get(public_id=speech.which)))
    publish(line(speech.channel, Voice(speech.user, speech.user.handle), require_words(speech.text)))


TOPIC = Topic("table", "a game's table", _hears, _speak)
