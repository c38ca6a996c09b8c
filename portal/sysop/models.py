from django.db import models

from portal.core import clock
from portal.kit.handles import LONGEST_HANDLE


class Deed(models.Model):
    """A line of the audit log. Names are copied, so that it outlasts the accounts."""

    at = models.DateTimeField(default=clock.now)
    doer = models.CharField(max_length=LONGEST_HANDLE, blank=True)  # blank for the command line
    words = models.TextField()


class Call(models.Model):
    """That a player was on, in a door or outside them all, on a date of the realm's calendar."""

    date = models.DateField()
    user_id = models.BigIntegerField()
    door = models.CharField(max_length=40, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["date", "user_id", "door"], name="one_call_a_door_a_day")
        ]


class Pulse(models.Model):
    """When a kind of background process last gave a sign of life."""

    name = models.CharField(max_length=20, primary_key=True)
    at = models.DateTimeField()
