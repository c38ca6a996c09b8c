import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Mutex",
            fields=[
                ("name", models.CharField(max_length=80, primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("used", models.PositiveIntegerField(default=0)),
                ("expires_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Realm",
            fields=[
                ("id", models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False)),
                ("public_id", models.CharField(editable=False, max_length=16)),
                ("private_key", models.BinaryField()),
                ("dice_key", models.BinaryField()),
                ("setup_token", models.CharField(blank=True, max_length=64)),
                ("name", models.CharField(default="New Realm", max_length=40, verbose_name="realm name")),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                (
                    "dawn_hour",
                    models.PositiveSmallIntegerField(default=0, verbose_name="hour of the new day"),
                ),
                (
                    "catch_up_days",
                    models.PositiveSmallIntegerField(
                        default=1, verbose_name="missed days to run after an outage"
                    ),
                ),
                ("door_settings", models.JSONField(default=dict)),
                ("season", models.PositiveIntegerField(default=1)),
                ("day", models.PositiveIntegerField(default=1)),
                ("day_began_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [models.CheckConstraint(condition=models.Q(("id", 1)), name="one_realm")],
            },
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("scope", models.CharField(max_length=120)),
                ("request_id", models.CharField(max_length=64)),
                ("answer", models.BinaryField()),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("scope", "request_id"), name="one_receipt_a_request")
                ],
            },
        ),
    ]
