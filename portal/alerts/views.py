from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from portal.accounts.forms import refusals_shown_on
from portal.accounts.views import user_of
from portal.alerts import mail
from portal.alerts.feed import set_feed
from portal.alerts.models import Subscription


class EmailForm(forms.Form):
    email = forms.EmailField(label="Your address", max_length=254)


@login_required
@never_cache
def alerts(request: HttpRequest) -> HttpResponse:
    user, act = user_of(request), request.POST.get("act")
    form = EmailForm(request.POST if act == "subscribe" else None)
    if act in ("new-feed", "no-feed"):
        set_feed(user, act == "new-feed")
        return redirect(request.path)
    if act == "unsubscribe":
        mail.unsubscribe(user)
        return redirect(request.path)
    if form.is_valid():
        with refusals_shown_on(form, "email"):
            mail.subscribe(user, form.cleaned_data["email"])
            return redirect(request.path)
    own = Subscription.objects.filter(user=user).first() or Subscription()
    feed = own.feed_key and request.build_absolute_uri(reverse("alerts:feed", args=[own.feed_key]))
    return render(
        request, "alerts/alerts.html", {"form": form, "own": own, "feed": feed, "has_mail": mail.is_set_up()}
    )


@never_cache
def mailbox(request: HttpRequest, key: str) -> HttpResponse:
    """Where a mail's link leads. Opening it changes nothing, since scanners open links too."""
    own, act = get_object_or_404(Subscription, email_key=key), request.POST.get("act")
    if act == "confirm":
        mail.confirm(own)
        return redirect(request.path)
    if act == "stop":
        mail.unsubscribe(own.user)
    return render(request, "alerts/mailbox.html", {"own": own, "has_stopped": act == "stop"})
