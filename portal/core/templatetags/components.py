"""The pieces that pages are built from: panel, icon, meter and form."""

from collections.abc import Mapping
from typing import Any

from django import template
from django.forms.utils import flatatt
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from portal.core.icons import all_icons
from portal.core.receipts import new_request_id

register = template.Library()


def html_attributes(arguments: Mapping[str, Any]) -> SafeString:
    """A tag's keyword arguments as attributes: hx_target becomes hx-target."""
    return flatatt({name.replace("_", "-"): value for name, value in arguments.items()})


@register.simple_block_tag
def panel(content: str, title: str, css: str = "", heading: str = "h2") -> SafeString:
    return format_html(
        '<section class="panel {css}"><{h} class="panel-title">{title}</{h}>{content}</section>',
        css=css,
        h=heading,
        title=title,
        content=content,
    )


@register.simple_tag
def icon(name: str, css: str = "") -> SafeString:
    found = all_icons().get(name)  # a saved fight may name one that is no longer shipped
    return format_html(
        '<svg class="icon {}" viewBox="0 0 512 512" aria-hidden="true"><path d="{}"/></svg>',
        css,
        found.path if found else "",
    )


@register.simple_tag
def meter(value: int, most: int, label: str, css: str = "") -> SafeString:
    return format_html(
        '<progress class="meter {}" value="{}" max="{}" aria-label="{}"></progress>', css, value, most, label
    )


@register.simple_block_tag(takes_context=True, name="form")
def post_form(context: Context, content: str, action: str, css: str = "", **attributes: str) -> SafeString:
    """A real form, with its CSRF token and a request id of its own."""
    return format_html(
        '<form method="post" action="{}" class="{}"{}>'
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="request_id" value="{}">{}</form>',
        action,
        css,
        html_attributes(attributes),
        context.get("csrf_token", ""),
        new_request_id(),
        content,
    )
