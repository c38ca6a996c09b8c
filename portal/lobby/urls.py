from django.urls import path

from portal.lobby import views

urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("rankings/", views.rankings, name="rankings"),
    path("credits/", views.credits_page, name="credits"),
    path("healthz", views.health, name="health"),
    path("help/", views.guide, name="help"),
    path("help/<slug:book>/", views.guide, name="help"),
    path("help/<slug:book>/<slug:page>/", views.guide, name="help"),
    path("house-rules/<slug:slug>/", views.house_rules, name="house_rules"),
]
