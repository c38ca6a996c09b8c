from django.db import models
from django.utils import timezone


class NightlyRun(models.Model):
    """One door's maintenance for one game day, and how far it has come."""

    door = models.CharField(max_length=40)
    day = models.PositiveIntegerField()
    steps_done = models.JSONField(default=list)
    cursor = models.BigIntegerField(default=0)  # within the first step that is not done
    due_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)
    failed_at = models.DateTimeField(null=True)
    error = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["door", "day"], name="one_run_a_door_a_day")]
        indexes = [
            models.Index(
                fields=["door", "day"], condition=models.Q(finished_at=None), name="unfinished_runs"
            ),
            models.Index(fields=["-day", "door"], name="latest_runs"),
        ]
