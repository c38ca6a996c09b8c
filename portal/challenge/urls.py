from django.urls import path

from portal.challenge import views

app_name = "challenge"
urlpatterns = [
    path("", views.challenge, name="today"),
    path("<slug:day>/<slug:slug>/", views.board, name="board"),
    path("<slug:day>/<slug:slug>/placing/", views.placing, name="placing"),
]
