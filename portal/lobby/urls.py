from django.urls import path

from portal.lobby import notices, profile, views

urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("rankings/", views.rankings, name="rankings"),
    path("players/<slug:profile_id>/", profile.profile, name="profile"),
    path("bulletins/", notices.bulletins, name="bulletins"),
    path("broadcast/", notices.broadcast, name="broadcast"),
    path("welcome/<slug:digest>.png", notices.welcome_screen, name="welcome_screen"),
    path("credits/", views.credits_page, name="credits"),
    path("healthz", views.health, name="health"),
    path("help/", views.guide, name="help"),
    path("help/<slug:book>/", views.guide, name="help"),
    path("help/<slug:book>/<slug:page>/", views.guide, name="help"),
    path("house-rules/<slug:slug>/", views.house_rules, name="house_rules"),
]
