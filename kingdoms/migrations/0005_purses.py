from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("kingdoms", "0004_indexes_for_age"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="character",
            index=models.Index(fields=["season", "gold", "vault"], name="purses"),
        ),
    ]
