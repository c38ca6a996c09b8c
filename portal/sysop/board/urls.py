from django.urls import path

from portal.sysop.board import views

urlpatterns = [
    path("board/", views.realm_settings, name="board"),
    path("board/bulletins/", views.bulletins, name="bulletins"),
    path("board/bulletins/<int:number>/", views.bulletin, name="bulletin"),
    path("board/welcome/", views.welcome, name="welcome"),
    path("board/callers/", views.callers, name="callers"),
    path("board/invitations/", views.invitations, name="invitations"),
    path("board/broadcast/", views.broadcast, name="broadcast"),
    path("board/maintenance/", views.maintenance, name="maintenance"),
]
