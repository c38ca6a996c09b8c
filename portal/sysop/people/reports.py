"""The queue of reports, and taking words down."""

from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_POST

from portal.accounts.models import User
from portal.accounts.views import user_of
from portal.core import clock
from portal.doors.registry import find_door
from portal.kit import caret
from portal.kit.refusal import Refusal
from portal.live import moderation, topics
from portal.live.models import Complaint, Message
from portal.sysop.access import moderators_too
from portal.sysop.journal import record
from portal.sysop.pages import done, posted_id, show
from portal.sysop.people import acts

REPORTS_A_PAGE = 50


def reports_for(doer: User) -> QuerySet[Complaint]:
    every = Complaint.objects.select_related("reporter", "accused")
    return (
        every if doer.is_sysop else every.exclude(accused__is_sysop=True).exclude(accused__is_moderator=True)
    )


@moderators_too
def reports(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {}
    try:
        if sentence := _act(request):
            context["said"] = {"sentence": sentence}
    except Refusal as refusal:
        context["refusal"] = refusal.sentence
    waiting = reports_for(user_of(request)).filter(closed_at=None).order_by("at", "pk")
    context["page"] = Paginator(waiting, REPORTS_A_PAGE).get_page(request.GET.get("page"))
    context["banned"] = User.objects.filter(is_active=False).order_by("username")
    return show(request, "reports", "Reports", context)


@moderators_too
@require_POST
def remove_message(request: HttpRequest, public_id: str) -> HttpResponse:
    """From the message's own page. It leads on to the author's."""
    doer, message = (
        user_of(request),
        get_object_or_404(Message.objects.exclude(author=None), public_id=public_id),
    )
    author_page = reverse("sysop:account", args=[message.author_id])
    if not (
        doer.is_sysop or message.author == doer or (message.author and acts.outranks(doer, message.author))
    ):
        return done(request, "Only a sysop can remove the words of a sysop or a moderator.", author_page)
    topic = topics.topic_of(message.channel_id)
    with transaction.atomic():
        _record_removal(doer, message.name, topic.title if topic else message.channel_id, public_id)
        moderation.remove(message)
    return done(request, "The message has been removed. This is its author.", author_page)


@transaction.atomic
def _act(request: HttpRequest) -> str:
    doer, sentence = user_of(request), ""
    waiting = reports_for(doer).filter(closed_at=None)
    if user := User.objects.filter(pk=posted_id(request, "ban")).first():
        acts.ban(doer, user)
        sentence = f"{user.username} is banned."
    if user := User.objects.filter(pk=posted_id(request, "lift")).first():
        acts.unban(doer, user)
        sentence = f"{user.username} is welcome again."
    if complaint := waiting.filter(pk=posted_id(request, "close")).first():
        waiting.filter(pk=complaint.pk).update(closed_at=clock.now())
        record(doer, f"Closed a report about {caret.plain(complaint.name)}.")
        sentence = "The report is closed."
    if complaint := waiting.exclude(source="").filter(pk=posted_id(request, "remove")).first():
        _record_removal(doer, complaint.name, complaint.place, complaint.source)
        sentence = (
            "The words have been removed." if _erase(complaint.source) else "Those words had gone already."
        )
    return sentence


def _record_removal(doer: User, name: str, place: str, source: str) -> None:
    """Their reports stay open, for whatever is to be done about the author. The words may be private."""
    Complaint.objects.filter(source=source).update(source="")
    record(doer, f"Removed what {caret.plain(name)} said in {place}.")


def _erase(source: str) -> bool:
    slug, is_a_doors, key = source.partition("/")
    if is_a_doors:
        return bool((door := find_door(slug)) and door.erase and door.erase(key))
    if message := Message.objects.filter(public_id=source).first():
        moderation.remove(message)
    return bool(message)
