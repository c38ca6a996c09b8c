import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("season", models.PositiveIntegerField()),
                ("spelling", models.CharField(max_length=400)),
                ("score", models.BigIntegerField(default=0)),
                ("rolls", models.BigIntegerField(default=0)),
                ("hears_after", models.BigIntegerField(default=0)),
                ("public_id", models.CharField(max_length=16, unique=True)),
                ("handle", models.CharField(max_length=100)),
                ("sex", models.CharField(max_length=8)),
                ("computer", models.TextField(blank=True)),
                ("standing", models.CharField(max_length=8)),
                ("life", models.PositiveIntegerField()),
                ("born_on", models.PositiveIntegerField()),
                ("played_on", models.PositiveIntegerField()),
                ("level", models.PositiveIntegerField()),
                ("experience", models.BigIntegerField()),
                ("hit_points", models.PositiveIntegerField()),
                ("max_hit_points", models.PositiveIntegerField()),
                ("strength", models.PositiveIntegerField()),
                ("agility", models.PositiveIntegerField()),
                ("intelligence", models.PositiveIntegerField()),
                ("gold", models.BigIntegerField()),
                ("vault", models.BigIntegerField()),
                ("potions", models.PositiveIntegerField()),
                ("absent_healing", models.PositiveSmallIntegerField()),
                ("gear", models.JSONField()),
                ("guards", models.JSONField()),
                ("today", models.JSONField()),
                ("record", models.JSONField()),
                ("fight", models.JSONField(null=True)),
                ("foe", models.CharField(blank=True, max_length=16)),
                ("hand", models.JSONField(null=True)),
                ("preferences", models.JSONField()),
                ("reports_read", models.BigIntegerField()),
                ("missives_read", models.BigIntegerField()),
                ("favours", models.JSONField()),
                ("room", models.PositiveSmallIntegerField(db_index=True)),
                ("stay", models.JSONField(null=True)),
                ("offer", models.JSONField(null=True)),
                ("offers_made", models.BigIntegerField()),
                ("visits", models.BigIntegerField()),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="BookEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                ("day", models.PositiveIntegerField()),
                (
                    "writer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="book_entries",
                        to="kingdoms.character",
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="LedgerEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("payer_pocket", models.CharField(blank=True, max_length=8)),
                ("payee_pocket", models.CharField(blank=True, max_length=8)),
                ("amount", models.BigIntegerField()),
                ("reason", models.CharField(max_length=40)),
                ("day", models.PositiveIntegerField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "payee",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="received",
                        to="kingdoms.character",
                    ),
                ),
                (
                    "payer",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="paid",
                        to="kingdoms.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Missive",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("season", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=100)),
                ("text", models.TextField()),
                ("marked", models.BooleanField(default=False)),
                ("day", models.PositiveIntegerField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "recipient",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="missives",
                        to="kingdoms.character",
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="kingdoms.character",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="NewsItem",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.PositiveIntegerField()),
                ("text", models.TextField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "reader",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="kingdoms.character",
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.AddIndex(
            model_name="character",
            index=models.Index(fields=["season", "standing", "-score", "public_id"], name="ranking"),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.UniqueConstraint(fields=("user", "season"), name="one_character_a_season"),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.UniqueConstraint(fields=("spelling", "season"), name="one_character_a_name"),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("gold__range", (0, 1000000000000000))), name="gold_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("vault__range", (-1000000000000000, 1000000000000000))),
                name="vault_in_range",
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("hit_points__range", (1, models.F("max_hit_points")))),
                name="hit_points_in_range",
            ),
        ),
        migrations.AddConstraint(
            model_name="ledgerentry",
            constraint=models.CheckConstraint(
                condition=models.Q(("amount__range", (1, 1000000000000000))), name="amount_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="ledgerentry",
            constraint=models.CheckConstraint(
                condition=models.Q(("payer", None), ("payer_pocket__in", ["hand", "vault"]), _connector="OR"),
                name="payer_has_a_pocket",
            ),
        ),
        migrations.AddConstraint(
            model_name="ledgerentry",
            constraint=models.CheckConstraint(
                condition=models.Q(("payee", None), ("payee_pocket__in", ["hand", "vault"]), _connector="OR"),
                name="payee_has_a_pocket",
            ),
        ),
        migrations.AddConstraint(
            model_name="missive",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("marked", False), models.Q(("recipient", None), _negated=True), _connector="OR"
                ),
                name="only_personal_are_marked",
            ),
        ),
        migrations.AddIndex(
            model_name="newsitem",
            index=models.Index(
                condition=models.Q(("reader", None)), fields=["day", "-id"], name="news_by_day"
            ),
        ),
    ]
