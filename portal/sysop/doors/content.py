"""A door's content files, and the sysop's overrides."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse

from portal.accounts.views import user_of
from portal.doors.door import Door
from portal.doors.overrides import ContentFile, as_text, files_of
from portal.kit.content import LARGEST_FILE
from portal.kit.refusal import Refusal
from portal.sysop.access import sysop_only
from portal.sysop.doors import acts
from portal.sysop.doors.tabs import door_or_404, show_door
from portal.sysop.pages import done

LARGEST_EDITED = 200_000  # bytes, to fit in a form
LARGEST_TYPED_KB = 250  # as sent; the whole form must be within DATA_UPLOAD_MAX_MEMORY_SIZE


@sysop_only
def files(request: HttpRequest, slug: str) -> HttpResponse:
    door = door_or_404(slug)
    entries = door.data.content.kinds()
    rows = [(file, len(entries[file.kind]), file.path.is_file()) for file in files_of(door.data)]
    return show_door(request, door, "sysop/doors/files.html", {"rows": rows})


@sysop_only
def file_page(request: HttpRequest, slug: str, kind: str) -> HttpResponse:
    door = door_or_404(slug)
    if (file := ContentFile(door.data, kind)) not in files_of(door.data):
        raise Http404
    if which := request.GET.get("download"):
        return _download(file, file.stock if which == "stock" else file.override)
    if request.method != "POST":
        return _editor(request, door, file, file.override or b"")
    draft = _typed(request)
    try:
        if request.POST.get("do") == "remove":
            return _change(request, door, file, None)
        if request.FILES or request.POST.get("do") == "upload":
            draft = _upload(request)
        if not as_text(draft).strip():
            raise Refusal("There is nothing in it. To go back to the stock file, remove the override.")
        return _change(request, door, file, draft)
    except Refusal as refusal:
        return _editor(request, door, file, draft, f"Nothing was changed. {refusal.sentence}")


def _change(request: HttpRequest, door: Door, file: ContentFile, override: bytes | None) -> HttpResponse:
    acts.change_override(
        user_of(request), door, file, override, request.POST.get("seen") or acts.version_of(door)
    )
    said = "Removed. The stock file is in force." if override is None else "Saved. It is in force now."
    return done(request, said)


def _typed(request: HttpRequest) -> bytes:
    return request.POST.get("text", "").replace("\r\n", "\n").encode()


def _upload(request: HttpRequest) -> bytes:
    if not (sent := request.FILES.getlist("file")):
        raise Refusal("Choose a file first.")
    if len(raw := bytes(sent[0].read(LARGEST_FILE + 1))) > LARGEST_FILE:
        raise Refusal(f"A content file can have {LARGEST_FILE:,} bytes at most.")
    return raw


def _editor(
    request: HttpRequest, door: Door, file: ContentFile, draft: bytes, refusal: str = ""
) -> HttpResponse:
    is_typed = draft == _typed(request)  # and so kept nowhere else
    context = {
        "file": file,
        "stock": as_text(file.stock),
        "text": as_text(draft) if is_typed or len(draft) <= LARGEST_EDITED else None,
        "largest_typed_kb": LARGEST_TYPED_KB,
        "has_override": file.path.is_file(),
        "seen": acts.version_of(door),
        "is_cluster": not settings.EMBEDDED,
        "refusal": refusal,
    }
    return show_door(request, door, "sysop/doors/file.html", context)


def _download(file: ContentFile, raw: bytes | None) -> HttpResponse:
    if raw is None:
        raise Http404
    headers = {"Content-Disposition": f'attachment; filename="{file.name}"'}
    return HttpResponse(raw, content_type="application/toml", headers=headers)
