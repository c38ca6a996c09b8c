from django.urls import path

from portal.sysop.board import views

urlpatterns = [
    path("board/", views.realm_settings, name="board"),
]
