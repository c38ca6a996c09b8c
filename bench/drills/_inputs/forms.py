"""Each field of each form, changed while the rest stay valid."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.template import engines
from django.template.library import SimpleBlockNode

from bench.drills._inputs import aftermath
from bench.drills._inputs.callers import route_of
from bench.drills._inputs.filling import DEEDS, Submission
from bench.drills._inputs.findings import Plan
from bench.drills._inputs.odd import MARKUP
from bench.drills._inputs.tour import Offer, Tour
from bench.drills._inputs.trials import FOUND, Group, undone
from portal.tests.sysop.routes import all_routes

TRIES_A_FIELD = 5
MOST_FIELDS = 12  # past which a form is a list of like settings
PAGES_AFTER_MARKUP = 6


class Forms(Group):
    def __init__(self, plan: Plan) -> None:
        super().__init__("forms", plan)
        self.drawn: set[str] = set()
        self.fields: set[str] = set()  # those that have had their full share
        self.methods: set[str] = set()
        self._note_drawing()

    def try_on(self, offer: Offer) -> None:
        sent = offer.submission
        if route := route_of(sent.address):
            self.methods.add(_methods_of(route.func).get(f"do_{sent.values.get('do')!s}", ""))
        for values in self._changes(sent, offer.is_taken):
            with undone(), self.trial(sent.story(values)) as trial:
                answer = sent.send(values, swaps=self.pick(True, False))
                trial.is_accepted = answer.is_taken
                if answer.traffic.wrote:
                    aftermath.examine(
                        answer.traffic.wrote, self, PAGES_AFTER_MARKUP if MARKUP in str(values) else 1
                    )

    def finish(self, tour: Tour) -> None:
        FOUND.counts["forms found"] = len(tour.offered)
        FOUND.counts["forms found, and taken as filled in"] = len(tour.taken)
        self.require_reached("form template", _forms_in_templates(), self.drawn)
        methods = (each for route in all_routes() for each in _methods_of(route.view).values())
        self.require_reached("form handler", methods, self.methods)

    def _changes(self, sent: Submission, is_taken: bool) -> Iterator[dict[str, str | bytes]]:
        valid, fields = sent.values, {each.name: each for each in sent.form.fields}
        names = [name for name in fields | valid if name not in (*DEEDS, "request_id")]
        for name in names:
            value, field = valid.get(name, ""), fields.get(name)
            is_first = is_taken and len(names) <= MOST_FIELDS and f"{sent.handler} {name}" not in self.fields
            self.fields |= {f"{sent.handler} {name}"} if is_first else set()
            tries = TRIES_A_FIELD if is_first else 1
            if isinstance(value, bytes):
                yield from (valid | {name: self.damaged(value).value} for _ in self.times(tries))
                continue
            offered = [*field.bounds, *self.some(field.choices, 1)] if field else []
            odd = self.texts(value, tries)
            yield from (
                valid | {name: each}
                for each in (*self.some(offered, round(self.size * (1 + is_first))), *odd)
            )
        for name in self.some([*valid], 1):
            without = {each: value for each, value in valid.items() if each != name}
            yield without if name in names else valid | {name: self.text(str(valid[name]))}

    def _note_drawing(self) -> None:
        render = SimpleBlockNode.render

        def noted(node: Any, context: Any) -> Any:
            self.drawn.add(f"{node.origin.template_name}:{node.token.lineno}")
            return render(node, context)

        SimpleBlockNode.render = noted  # type: ignore[method-assign, assignment]


def _methods_of(view: object) -> dict[str, str]:
    """A screen has a method `do_x` for each of its forms."""
    screen = getattr(view, "view_class", None)
    return {name: getattr(screen, name).__qualname__ for name in dir(screen) if name.startswith("do_")}


def _forms_in_templates() -> Iterator[str]:
    for folder in map(Path, engines["django"].template_dirs):
        for file in folder.rglob("*.html"):
            for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
                if re.search(r"{% form ", line):
                    yield f"{file.relative_to(folder).as_posix()}:{number}"
