"""The Couriers Guild: missives, and notes to those who are playing now."""

from functools import cached_property
from typing import Any

from django.http import Http404
from django.urls import reverse

from kingdoms.actions.couriers import mark_missive, send_missive
from kingdoms.actions.talk import NOTES
from kingdoms.models import Character, Missive, MissiveQuerySet
from kingdoms.views.screen import Screen
from portal.api import block, numbered, present_in, report, user_of
from portal.kit import caret
from portal.kit.refusal import Refusal

MOST_LISTED = 50


class Couriers(Screen):
    template = guide = "couriers"
    menu = "kingdoms:couriers"
    place = "the Couriers Guild"

    def context(self) -> dict[str, Any]:
        return {
            "new": self.missives.unread_by(self.character).count(),
            "marked": self.missives.filter(recipient=self.character, marked=True).count(),
        }

    def send(self, to: str) -> None:
        self.took(send_missive(self.order(to), self.typed("text")))


class Write(Couriers):
    template = "write"
    back = "kingdoms:couriers"

    def context(self) -> dict[str, Any]:
        return {"to": self.typed("to") if self.refusal else self.request.GET.get("to", "")}

    def do_send(self) -> None:
        to = self.typed("to")
        self.send("" if to.strip().lower() == "all" else self.named(to).public_id)


class Read(Couriers):
    """One missive at a time: the first of its pile after the one that the address names."""

    template = "read"
    back = "kingdoms:couriers"

    @property
    def pile(self) -> MissiveQuerySet:
        piles = {
            "new": self.missives.exclude(sender=self.character),
            "all": self.missives,
            "marked": self.missives.filter(recipient=self.character, marked=True),
        }
        if self.kwargs["pile"] not in piles:
            raise Http404
        return piles[self.kwargs["pile"]].filter(id__gt=self.kwargs["after"])

    @cached_property
    def missive(self) -> Missive:
        """The one that the form was about."""
        if not (missive := self.missives.filter(pk=self.number("missive")).first()):
            raise Refusal("There is no such missive.")
        return missive

    def context(self) -> dict[str, Any]:
        # One that was just acted on stays in view, even if that took it out of the pile.
        acted_on = self.missives.filter(pk=self.missive.pk).first() if self.said else None
        missive = acted_on or self.pile.first()
        return {
            "missive": missive,
            "following": self.pile.filter(id__gt=missive.pk).count() if missive else 0,
        }

    def do_next(self) -> None:
        read = self._put_down()
        self.go_to = reverse("kingdoms:read", args=[self.kwargs["pile"], read])

    def do_stop(self) -> None:
        self._put_down()
        self.go_to = reverse("kingdoms:couriers")

    def do_reply(self) -> None:
        if not (sender := self.missive.sender):
            raise Refusal("There is nobody to reply to.")
        self._put_down()
        self.send(sender.public_id)

    def do_mark(self) -> None:
        mark_missive(self.character, self.missive.pk, marked=True)
        self._put_down()
        self.said = ["Marked. It stays so until you unmark it."]

    def do_unmark(self) -> None:
        mark_missive(self.character, self.missive.pk, marked=False)
        self.said = ["Unmarked."]

    def do_block(self) -> None:
        name = self.missive.name
        block(user_of(self.request), name)
        self.said = [f"You will see nothing more from {caret.quoted(name)}. Your account page can undo that."]

    def do_report(self) -> None:
        missive = self.missive
        report(user_of(self.request), missive.name, missive.text, "a missive")
        self.said = ["The sysop has your report."]

    def _put_down(self) -> int:
        read = self.missive.pk
        if self.kwargs["pile"] != "marked":  # skipping through those says nothing of the ones between
            self.read_missives(read)
        return read


class DeliverNote(Couriers):
    template = "note"
    back = "kingdoms:couriers"

    def context(self) -> dict[str, Any]:
        playing = Character.objects.active(self.realm).filter(user__in=present_in("kingdoms"))
        others = [
            each.handle for each in playing.exclude(pk=self.character.pk).order_by("spelling")[:MOST_LISTED]
        ]
        to = self.request.GET.get("to", "")
        if not to and len(others) == 1 and "who" not in self.request.GET:
            to = others[0]
        return {"to": to, "others": numbered(others), "note_channel": NOTES}
