from django.urls import path

from portal.sysop.doors import views

urlpatterns = [
    path("doors/", views.doors, name="doors"),
    path("doors/<slug:slug>/", views.door_settings, name="door"),
]
