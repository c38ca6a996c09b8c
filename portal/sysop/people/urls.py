from django.urls import path

from portal.sysop.people import views

urlpatterns = [
    path("reports/", views.reports, name="reports"),
    path("guests/", views.guests, name="guests"),
]
