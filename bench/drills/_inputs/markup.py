"""Reads the links and forms of a page."""

from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Field:
    name: str
    kind: str  # an input's type, or the tag
    value: str = ""
    choices: list[str] = field(default_factory=list)
    bounds: list[str] = field(default_factory=list)
    is_ticked: bool = False
    is_required: bool = False


@dataclass
class Form:
    action: str
    is_posted: bool
    fields: list[Field] = field(default_factory=list)
    buttons: list[Field] = field(default_factory=list)


class Markup(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.links: list[str] = []
        self.forms: list[Form] = []
        self._form: Form | None = None
        self._textarea: Field | None = None
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self.links += [given[name] for name in ("href", "hx-get", "src") if name in given]
        if tag == "form":
            self._form = Form(given.get("action", ""), given.get("method") == "post")
            self.forms.append(self._form)
        elif self._form and tag in ("input", "select", "textarea", "button"):
            self._add(self._form, given.get("type", tag), given)
        elif self._form and self._form.fields and tag == "option":
            self._offer(self._form.fields[-1], given)

    def handle_endtag(self, tag: str) -> None:
        self._textarea = None
        if tag == "form":
            self._form = None

    def handle_data(self, data: str) -> None:
        if self._textarea:
            self._textarea.value += data.removeprefix("\n")

    def _add(self, form: Form, kind: str, given: dict[str, str]) -> None:
        found = Field(given.get("name", ""), kind, given.get("value", "on" if kind == "checkbox" else ""))
        found.bounds = [given[each] for each in ("min", "max") if each in given]
        found.is_ticked, found.is_required = "checked" in given, "required" in given
        if "disabled" in given:
            return
        if kind in ("button", "submit"):
            form.buttons.append(found)
        elif found.name not in ("", "csrfmiddlewaretoken"):
            form.fields.append(found)
            self._textarea = found if kind == "textarea" else None

    def _offer(self, select: Field, given: dict[str, str]) -> None:
        if select.kind == "select":
            select.choices.append(given.get("value", ""))
            if "selected" in given or len(select.choices) == 1:
                select.value = select.choices[-1]
