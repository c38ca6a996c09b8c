from django.urls import path

from portal.sysop import views
from portal.sysop.net import views as net

app_name = "sysop"
urlpatterns = [
    path("", views.realm_settings, name="realm"),
    path("doors/<slug:slug>/", views.door_settings, name="door"),
    path("reports/", views.reports, name="reports"),
    path("guests/", views.guests, name="guests"),
    path("net/", net.overview, name="net"),
    path("net/realms/<slug:realm_id>/", net.peer_page, name="peer"),
    path("net/lists/<slug:key>/", net.listing_page, name="listing"),
    path("setup/<str:token>/", views.setup, name="setup"),
]
