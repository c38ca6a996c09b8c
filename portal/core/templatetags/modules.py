"""Scripts."""

from functools import cache

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from portal.core.assets import imports_of

register = template.Library()


@register.simple_tag
def module(name: str) -> SafeString:
    """An ES module, with all its imports named beside it. Otherwise each layer costs a round trip."""
    return format_html('<script type="module" src="{}"></script>{}', static(name), _preloads(name))


@cache
def _preloads(name: str) -> str:
    needed = [] if settings.DEBUG else imports_of(name)
    return format_html_join("", '<link rel="modulepreload" href="{}">', ([static(each)] for each in needed))
