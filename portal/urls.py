from django.urls import include, path

from portal.doors.registry import all_doors

urlpatterns = [
    path("", include("portal.lobby.urls")),
    path("", include("portal.live.urls")),
    path("accounts/", include("portal.accounts.urls")),
    path("sysop/", include("portal.sysop.urls")),
    *(path(f"{door.route}/", include(door.urls)) for door in all_doors()),
]
