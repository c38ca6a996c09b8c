import secrets
import sys
import threading
import time
import webbrowser
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand

from portal.doors.registry import all_doors
from portal.kit.refusal import Refusal
from portal.server.demo.show import REALM_NAMES, Show
from portal.server.demo.usher import one_use_link

HANDLE = "Wayfarer"


class Command(BaseCommand):
    help = "Starts three linked realms to try, and removes them afterwards."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--no-browser", action="store_true", help="print the link without opening it")

    def handle(self, *args: Any, **options: Any) -> None:
        password = secrets.token_hex(6)
        with suppress(KeyboardInterrupt), Show(lambda doing: _say(f"{doing} ...")) as show:
            cookie = show.open(HANDLE, password)
            page = next((door.address for door in all_doors() if door.demo), "/")
            with one_use_link(cookie, show.addresses[0] + page) as link:
                _say(_greeting(show, link, password))
                if not options["no_browser"]:  # in a thread, since some browsers return only when closed
                    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
                _turn_days(show)
        _say("\nThe three realms are closed, and their data is removed.")


def _turn_days(show: Show) -> None:
    while sys.stdin and sys.stdin.buffer.readline():
        _say("Night falls on all three realms ...")
        try:
            _say(f"It is day {show.turn_day()}.")
        except Refusal as refusal:
            _say(refusal.sentence)
    while True:  # there is no keyboard, and only a signal ends it
        time.sleep(60)


def _greeting(show: Show, link: str, password: str) -> str:
    realms = [f"  {name:<12}{address}/" for name, address in zip(REALM_NAMES, show.addresses, strict=True)]
    return "\n".join(
        [
            "",
            *realms,
            "",
            f"This link signs you in at {REALM_NAMES[0]}, as a player and its sysop. It works once:",
            f"  {link}",
            f"After that, your handle is {HANDLE} and your password is {password}",
            "",
            "Enter turns the day on all three. Ctrl-C stops them, and nothing is kept.",
        ]
    )


def _say(text: str) -> None:
    print(text, flush=True)
