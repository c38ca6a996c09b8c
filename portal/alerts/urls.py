from django.urls import path

from portal.alerts import feed, views

app_name = "alerts"
urlpatterns = [
    path("", views.alerts, name="alerts"),
    path("feed/<slug:key>/", feed.feed, name="feed"),
    path("mail/<slug:key>/", views.mailbox, name="mailbox"),
]
