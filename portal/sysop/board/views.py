from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse

from portal.core.pages import posted, realm_of
from portal.sysop import actions
from portal.sysop.access import sysop_only
from portal.sysop.forms import RealmForm
from portal.sysop.pages import done, show


@sysop_only
def realm_settings(request: HttpRequest) -> HttpResponse:
    form = RealmForm(posted(request), initial=model_to_dict(realm_of(request), list(RealmForm.base_fields)))
    if form.is_valid():
        actions.configure_realm(form.cleaned_data)
        return done(request, "Saved. The new settings are in force.")
    return show(request, "settings", "The realm", {"form": form})
