from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("portal_challenge", "0001_initial"),
        ("portal_federation", "0002_indexes_for_age"),
        ("portal_matches", "0005_indexes_for_age"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["user", "place", "day", "score", "door"], name="challenge_wins"),
        ),
    ]
