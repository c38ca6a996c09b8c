"""Scratch realms linked in a net, and a clerk to work on each while it serves."""

import logging

import django

from portal.server.backstage import Backstage, answer_requests
from testing.programs import PATIENCE

_ON_LOOPBACK = ("--allow-http", "--allow-private")


def found(hub, address=None):
    """The hub must be serving. `address` is for one that stands behind a proxy."""
    hub.command("realm", "create", "Scratch Net", "--address", address or hub.url, *_ON_LOOPBACK)


def join(hub, member, address=None, polls=False):
    code = hub.command("realm", "invite").stdout.strip()
    wire = ["--poll"] if polls else ["--address", address or member.url]
    member.command("realm", "join", code, *wire, *_ON_LOOPBACK)


class Clerk(Backstage):
    """Runs a module's functions on a realm's data, without the second that each new command takes."""

    def __init__(self, realm, repertoire):
        environment = realm.environment | {"DJANGO_SETTINGS_MODULE": "portal.settings"}
        super().__init__("testing.net", repertoire, environment)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.dismiss()
        if failure:
            self.process.kill()
        self.process.wait(PATIENCE)


if __name__ == "__main__":
    django.setup()
    logging.disable(logging.INFO)
    answer_requests()
