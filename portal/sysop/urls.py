from django.urls import include, path

from portal.sysop import views
from portal.sysop.backups.views import backups
from portal.sysop.dashboard.views import dashboard
from portal.sysop.net import views as net
from portal.sysop.nights.views import nights

app_name = "sysop"
urlpatterns = [
    path("", dashboard, name="realm"),
    path("", include("portal.sysop.board.urls")),
    path("", include("portal.sysop.people.urls")),
    path("", include("portal.sysop.doors.urls")),
    path("nights/", nights, name="nights"),
    path("backups/", backups, name="backups"),
    path("net/", net.overview, name="net"),
    path("net/realms/<slug:realm_id>/", net.peer_page, name="peer"),
    path("net/lists/<slug:key>/", net.listing_page, name="listing"),
    path("log/", views.audit_log, name="log"),
    path("setup/<str:token>/", views.setup, name="setup"),
]
