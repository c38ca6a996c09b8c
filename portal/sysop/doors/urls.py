from django.urls import path

from portal.sysop.doors import content, matches, views

urlpatterns = [
    path("doors/", views.doors, name="doors"),
    path("doors/<slug:slug>/", views.door_settings, name="door"),
    path("doors/<slug:slug>/content/", content.files, name="door_content"),
    path("doors/<slug:slug>/content/<slug:kind>/", content.file_page, name="door_file"),
    path("doors/<slug:slug>/matches/", matches.running, name="door_matches"),
    path("doors/<slug:slug>/own/<slug:page>/", views.own_page, name="door_page"),
]
