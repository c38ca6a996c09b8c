from datetime import datetime
from zoneinfo import ZoneInfo

from django import template
from django.template import Context

from portal.sysop.net import wording

register = template.Library()
register.filter("span", wording.span)
register.filter("journey", wording.journey)
register.filter("age", wording.age)
register.filter("until", wording.until)


@register.simple_tag(takes_context=True)
def moment(context: Context, at: datetime) -> str:
    """In the realm's time zone."""
    return f"{at.astimezone(ZoneInfo(context['realm'].time_zone)):%Y-%m-%d %H:%M}"
