from django.db import transaction
from django.http import HttpRequest, HttpResponse

from portal.accounts.views import user_of
from portal.backup import rota, shelf
from portal.backup.models import Rota
from portal.sysop.access import sysop_only
from portal.sysop.journal import record
from portal.sysop.pages import done, show


@sysop_only
def backups(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        with transaction.atomic():
            rota.ask()
            record(user_of(request), "Asked for a backup.")
        return done(request, "A backup is on its way.")
    present = Rota.current()
    context = {
        "backups": shelf.contents(),
        "folder": shelf.folder(),
        "rota": present,
        "is_coming": present.asked_at or rota.is_busy(present),
    }
    return show(request, "backups", "Backups", context)
