from django.urls import path

from portal.sysop.people import account, gold, guests, reports, search

urlpatterns = [
    path("people/", search.people, name="people"),
    path("people/export/", search.export, name="people_export"),
    path("people/gold/", gold.flows, name="flows"),
    path("people/<int:number>/", account.account, name="account"),
    path("people/said/<slug:public_id>/remove/", reports.remove_message, name="remove_message"),
    path("reports/", reports.reports, name="reports"),
    path("guests/", guests.guests, name="guests"),
]
