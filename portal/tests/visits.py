"""What a caller does at the board, and what they read there."""

import re
from html import unescape

from django.contrib.auth import get_user
from django.test import Client

PASSWORD = "turnips-by-moonlight"
NEW_PASSWORD = "parsnips-at-noon"


def sign_up(client, handle, password=PASSWORD, again=None, query=""):
    fields = {"username": handle, "password1": password, "password2": again or password}
    return client.post(f"/accounts/signup/{query}", fields, follow=True)


def sign_in(client, handle, password=PASSWORD, **fields):
    return client.post("/accounts/login/", {"username": handle, "password": password, **fields})


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def who_is_at(client):
    """The handle that this browser is signed in with, or an empty string."""
    return get_user(client).username


def can_sign_in(handle, password):
    return sign_in(Client(), handle, password).status_code == 302


def text_of(response):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", response.text)).split())


def alerts(response):
    return [unescape(each) for each in re.findall(r'role="alert">([^<]+)<', response.text)]


def links(response):
    return [unescape(each) for each in re.findall(r'<a [^>]*href="([^"]*)"', response.text)]
