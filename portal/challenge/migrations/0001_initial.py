import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import portal.core.clock


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("portal_federation", "0001_initial"),
        ("portal_matches", "0004_tries"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Correspondent",
            fields=[
                (
                    "peer",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="portal_federation.peer",
                    ),
                ),
                ("greeted", models.TextField(blank=True)),
                ("listens", models.BooleanField(default=False)),
                ("seeds_upto", models.DateField(null=True)),
                ("results_upto", models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Seed",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("key", models.BinaryField()),
                ("net_id", models.CharField(blank=True, max_length=16)),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("door", models.CharField(max_length=40)),
                ("handle", models.TextField(blank=True)),
                ("spelling", models.TextField(blank=True)),
                (
                    "verdict",
                    models.CharField(
                        choices=[
                            ("playing", "Playing"),
                            ("waiting", "Waiting"),
                            ("ranked", "Ranked"),
                            ("unverified", "Unverified"),
                            ("refused", "Refused"),
                        ],
                        max_length=10,
                    ),
                ),
                ("reason", models.TextField(blank=True)),
                ("score", models.BigIntegerField(default=0)),
                ("words", models.TextField(blank=True)),
                ("place", models.PositiveIntegerField(null=True)),
                ("at", models.DateTimeField(default=portal.core.clock.now)),
                ("seed_mark", models.CharField(max_length=16)),
                ("rules_version", models.PositiveIntegerField(default=0)),
                ("edition", models.CharField(max_length=64)),
                ("log", models.BinaryField(default=b"")),
                ("progress", models.BinaryField(default=b"")),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("number", models.BigIntegerField(null=True, unique=True)),
                (
                    "match",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="portal_matches.match",
                    ),
                ),
                (
                    "peer",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="portal_federation.peer",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["day", "door", "place"], name="challenge_boards"),
                    models.Index(fields=["place", "day"], name="challenge_leaders"),
                    models.Index(fields=["verdict", "day"], name="challenge_verdicts"),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("user", "day", "door"), name="one_try_a_day"),
                    models.UniqueConstraint(
                        fields=("peer", "day", "door", "spelling"), name="one_result_a_day"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("place__isnull", False), ("verdict", "ranked")),
                            models.Q(models.Q(("verdict", "ranked"), _negated=True), ("place", None)),
                            _connector="OR",
                        ),
                        name="the_ranked_have_places",
                    ),
                ],
            },
        ),
    ]
