from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.encoding import iri_to_uri
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from portal.accounts.models import User
from portal.accounts.views import user_of
from portal.core.pages import local_address, request_id_of
from portal.kit import caret
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line
from portal.live import messages, moderation, notes, presence, topics
from portal.live.models import Block, Kind, Message


@never_cache
@login_required
def inbox(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    if request.method == "POST":
        notes.mark_read(user, messages.last_number(notes.inbox(user.pk)))
    to, voice = _correspondent(user)
    if "to" in request.GET:
        to, voice = clean_line(request.GET["to"]), clean_line(request.GET.get("voice", ""))
    return render(request, "live/notes.html", {"to": to, "voice": voice})


@require_safe
@login_required
def who(request: HttpRequest) -> HttpResponse:
    return render(request, "live/who.html", {"players": presence.roster()})


@require_POST
@login_required
def say(request: HttpRequest) -> HttpResponse:
    """Where a line goes when there is no script to put it on the socket."""
    fields = (request.POST.get(name, "") for name in ("channel", "text", "to", "voice"))
    back = _way_back(request.POST.get("next"))
    try:
        answer = topics.say(topics.Speech(user_of(request), *fields), request_id_of(request))
    except Refusal as refusal:
        context = {"words": refusal.sentence, "typed": request.POST.get("text"), "back": back}
        return render(request, "live/answer.html", context)
    if answer.text:
        return render(request, "live/answer.html", {"words": answer.text, "back": back})
    return redirect(answer.goto or back)


@login_required
def message(request: HttpRequest, public_id: str) -> HttpResponse:
    """What can be done about something that was said. Its id is known only to those who heard it."""
    user = user_of(request)
    found = get_object_or_404(Message.objects.exclude(author=None), public_id=public_id)
    context: dict[str, object] = {"message": found, "back": _way_back(request.GET.get("back"))}
    try:
        match request.POST.get("do"):
            case "block":
                moderation.block(user, found.name)
                context["done"] = "Blocked. You will see nothing more under that name."
            case "report":
                topic = topics.topic_of(found.channel_id)
                place = topic.title if topic else found.channel_id
                reason = request.POST.get("reason", "")
                moderation.report(user, found.name, found.text, place, reason, source=public_id)
                context["done"] = "The sysop has your report."
    except Refusal as refusal:
        context["refusal"] = refusal.sentence
    return render(request, "live/about_message.html", context)


@login_required
def blocks(request: HttpRequest) -> HttpResponse:
    user, refusal = user_of(request), ""
    try:
        if "block" in request.POST:
            moderation.block(user, request.POST.get("block", ""))
        elif "unblock" in request.POST:
            moderation.unblock(user, request.POST.get("unblock", ""))
    except Refusal as error:
        refusal = error.sentence
    context = {"blocks": Block.objects.filter(user=user).order_by("spelling"), "refusal": refusal}
    return render(request, "live/blocks.html", context)


def _way_back(address: str | None) -> str:
    return iri_to_uri(local_address(address, reverse("lobby")))


def _correspondent(user: User) -> tuple[str, str]:
    """Whom the player last exchanged a note with, and under which of their own names."""
    exchanged = messages.audible(user, notes.inbox(user.pk)).filter(kind__in=(Kind.NOTE, Kind.SENT))
    if not (last := exchanged.order_by("-number").first()):
        return "", ""
    theirs, mine = (last.name, last.to_name) if last.kind == Kind.NOTE else (last.to_name, last.name)
    return caret.uncoloured(theirs), caret.uncoloured(mine)
