from typing import Any

from django.conf import settings
from django.db import migrations, models


def note_ends_on_seats(apps: Any, schema_editor: Any) -> None:
    matches = apps.get_model("portal_matches", "Match").objects.filter(pk=models.OuterRef("match"))
    seats = apps.get_model("portal_matches", "Seat").objects.using(schema_editor.connection.alias)
    seats.filter(match__stage__in=["over", "closed"]).update(
        ended_in=models.Subquery(matches.values("door")), ended_at=models.Subquery(matches.values("moved_at"))
    )


class Migration(migrations.Migration):
    dependencies = [
        ("portal_matches", "0004_tries"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="standing",
            name="portal_matc_door_cd1e42_idx",
        ),
        migrations.AddField(
            model_name="seat",
            name="ended_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="ended_in",
            field=models.CharField(blank=True, default="", max_length=40),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["user", "ended_in", "-ended_at"], name="games_of_a_player"),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["door", "-best", "best_match", "user"], name="best_scores"),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["door", "-rating", "-rated_games", "id", "user"], name="ratings"),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("challenge_day__isnull", False)), fields=["stage"], name="tries"
            ),
        ),
        migrations.RunPython(note_ends_on_seats, migrations.RunPython.noop),
    ]
