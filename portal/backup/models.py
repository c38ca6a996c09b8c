from django.db import models


class Rota(models.Model):
    """Which backup the workers owe, and whether one of them is making it. There is one row."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    day = models.PositiveIntegerField(default=1)  # the last game day that had its backup
    asked_at = models.DateTimeField(null=True)  # by the sysop, until it is made or fails
    busy_until = models.DateTimeField(null=True)  # its maker renews this; after a crash it runs out
    failed_at = models.DateTimeField(null=True)
    error = models.TextField(blank=True)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_rota")]

    @classmethod
    def current(cls) -> "Rota":
        return cls.objects.first() or cls()

    @classmethod
    def locked(cls) -> "Rota":
        return cls.objects.select_for_update().get_or_create(id=1)[0]
