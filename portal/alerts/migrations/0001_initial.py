import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("portal_accounts", "0003_moderators"),
    ]

    operations = [
        migrations.CreateModel(
            name="Subscription",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("feed_key", models.CharField(blank=True, db_index=True, max_length=43)),
                ("email", models.EmailField(blank=True, max_length=254)),
                ("email_key", models.CharField(blank=True, db_index=True, max_length=43)),
                ("is_confirmed", models.BooleanField(default=False)),
                ("mailed_number", models.BigIntegerField(default=0)),
                ("mailed_at", models.DateTimeField(null=True)),
            ],
        ),
    ]
