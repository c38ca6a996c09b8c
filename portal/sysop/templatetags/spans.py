from django import template

from portal.sysop.net import wording

register = template.Library()
register.filter("span", wording.span)
register.filter("journey", wording.journey)
register.filter("age", wording.age)
register.filter("until", wording.until)
