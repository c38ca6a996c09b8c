from django.urls import path

from portal.live import views

app_name = "live"
urlpatterns = [
    path("notes/", views.inbox, name="notes"),
    path("who/", views.who, name="who"),
    path("blocks/", views.blocks, name="blocks"),
    path("say/", views.say, name="say"),
    path("said/<slug:public_id>/", views.message, name="message"),
]
