from django.urls import path

from portal.sysop import views

app_name = "sysop"
urlpatterns = [
    path("", views.realm_settings, name="realm"),
    path("doors/<slug:slug>/", views.door_settings, name="door"),
    path("reports/", views.reports, name="reports"),
    path("setup/<str:token>/", views.setup, name="setup"),
]
