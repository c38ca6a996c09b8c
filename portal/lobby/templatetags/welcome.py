from typing import Any

from django import template
from django.template import Context

from portal.core.models import WelcomeScreen

register = template.Library()


@register.inclusion_tag("lobby/welcome_screen.html", takes_context=True)
def welcome_screen(context: Context) -> dict[str, Any]:
    return {"screen": WelcomeScreen.objects.defer("png").first(), "realm": context["realm"]}
