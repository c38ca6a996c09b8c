from django.urls import include, path

from portal.doors.registry import all_doors
from portal.doors.routes import route_to
from portal.sysop.people.admin import site

handler500 = "portal.lobby.faults.fault_page"
urlpatterns = [
    path("", include("portal.lobby.urls")),
    path("", include("portal.live.urls")),
    path("accounts/", include("portal.accounts.urls")),
    path("alerts/", include("portal.alerts.urls")),
    path("challenge/", include("portal.challenge.urls")),
    path("sysop/admin/", site.urls),
    path("sysop/", include("portal.sysop.urls")),
    *map(route_to, all_doors()),
]
