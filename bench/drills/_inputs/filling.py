"""Fills in a form as its user would, so that it is taken."""

from collections.abc import Iterator
from dataclasses import dataclass

from bench.drills._inputs.callers import Page, route_of
from bench.drills._inputs.markup import Field, Form
from bench.drills._inputs.odd import brief

PASSWORD = "turnips-by-moonlight"
ADDRESS = "https://realm.invalid"
DEEDS = ("do", "act")  # the fields that say which of a page's forms this is

# For fields that a page leaves blank. The world and the scenes are built to suit.
TYPED = {
    **dict.fromkeys(("to", "target", "block", "q"), "Bob"),
    **dict.fromkeys(("name", "handle", "username"), "Newcomer"),
    **dict.fromkeys(("text", "reason", "title", "note", "description", "word"), "turnip"),
    "amount": "10",
    "address": ADDRESS,
    "email": "ann@realm.invalid",
    "length": "2h",
}
TICKED = ("allow_private", "unchecked", "realm", "_selected_action")


@dataclass(frozen=True)
class Submission:
    """A form, with one of its buttons pressed."""

    page: Page
    form: Form
    values: dict[str, str | bytes]

    @property
    def address(self) -> str:
        return self.page.join(self.form.action)

    @property
    def key(self) -> str:
        """The same for all that differ only in their values."""
        route = route_of(self.address)
        deeds = [f"{name}={value!s}" if name in DEEDS else name for name, value in self.values.items()]
        return f"{route and route.view_name} {' '.join(deeds)}"

    @property
    def handler(self) -> str:
        """The same for forms that one piece of code takes, such as those of every game's hall."""
        route = route_of(self.address)
        return f"{route and route._func_path} {[self.values.get(name) for name in DEEDS]}"

    def story(self, values: dict[str, str | bytes]) -> str:
        shown = ", ".join(f"{name}={brief(value)}" for name, value in values.items())
        return f"{self.page.caller.name} posts to {self.address}: {shown}"

    def send(self, values: dict[str, str | bytes], swaps: bool = False) -> Page:
        return self.page.caller.post(self.address, values, swaps)


def submissions(page: Page, typed: dict[str, str | bytes]) -> Iterator[Submission]:
    for form in page.markup.forms:
        if form.is_posted:
            values = {each.name: _value(each, typed) for each in form.fields if _is_sent(each)}
            for button in form.buttons or ([Field("", "button")] if len(values) > 1 else []):
                yield Submission(page, form, values | ({button.name: button.value} if button.name else {}))


def _is_sent(field: Field) -> bool:
    return field.kind not in ("checkbox", "radio") or field.is_ticked or field.name in TICKED


def _value(field: Field, typed: dict[str, str | bytes]) -> str | bytes:
    if field.name in typed and field.kind != "hidden":
        return typed[field.name]
    if field.is_required and field.choices and not field.value:
        return field.choices[-1]
    if field.value or field.kind in ("hidden", "select"):
        return field.value
    if field.kind == "file":
        return b""
    return PASSWORD if field.kind == "password" else TYPED.get(field.name, "")
