"""Choices with hotkeys. A label marks its key as `<F>ight` or `To the <E>nd`.

A key belongs to the first choice on the page that asks for it. Later ones keep their label and lose the key,
so a screen's own choices, which come first in the document, win over the menus around them.
"""

import re
from typing import Any

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from portal.core.templatetags.components import html_attributes

register = template.Library()

_LABEL = re.compile(r"(?P<before>[^<]*)<(?P<key>[^<>]+)>(?P<after>.*)", re.DOTALL)
_KEY_NAMES = {"esc": "escape"}


@register.simple_tag(takes_context=True)
def link(
    context: Context,
    label: str,
    href: str,
    css: str = "button",
    text: str = "",
    current: bool = False,
    **attributes: Any,
) -> SafeString:
    shown, key = _claim(context, label, text)
    attributes |= _key_attributes(key) | ({"aria-current": "page"} if current else {})
    return format_html('<a class="{}" href="{}"{}>{}</a>', css, href, html_attributes(attributes), shown)


@register.simple_tag(takes_context=True)
def button(
    context: Context,
    label: str,
    css: str = "",
    text: str = "",
    obstacle: str | None = None,
    **attributes: Any,
) -> SafeString:
    """Submits its form. With an obstacle it looks disabled but, if pressed, earns the reason."""
    shown, key = _claim(context, label, text)
    attributes |= _key_attributes(key)
    if obstacle:
        css, attributes["title"] = f"{css} blocked", obstacle
    return format_html('<button class="button {}"{}>{}</button>', css, html_attributes(attributes), shown)


@register.simple_tag(takes_context=True)
def prompt(context: Context, label: str, field_id: str) -> SafeString:
    """A field's label, whose key moves the focus into the field."""
    shown, key = _claim(context, label)
    attributes = html_attributes({"data-key": key} if key else {})
    return format_html('<label class="prompt" for="{}"{}>{}</label>', field_id, attributes, shown)


def _claim(context: Context, label: str, text: str = "") -> tuple[SafeString, str | None]:
    """`text` follows the label and is never searched for a key, so a player's own words go there."""
    shown, key = _marked(context, label)
    return (format_html("{} {}", shown, text) if text else shown), key


def _marked(context: Context, label: str) -> tuple[SafeString, str | None]:
    marked = _LABEL.fullmatch(label)
    if not marked:
        return format_html("{}", label), None
    taken: set[str] = vars(context.render_context).setdefault("hotkeys", set())
    key = _KEY_NAMES.get(marked["key"].lower(), marked["key"].lower())
    if key in taken:
        return format_html('{before}<span class="spent">{key}</span>{after}', **marked.groupdict()), None
    taken.add(key)
    return format_html("{before}<kbd>{key}</kbd>{after}", **marked.groupdict()), key


def _key_attributes(key: str | None) -> dict[str, str]:
    return {"data-key": key, "id": f"key-{key}"} if key else {}
