from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("portal_federation", "0002_indexes_for_age"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="received",
            index=models.Index(
                condition=models.Q(("goods", {}), _negated=True),
                fields=["peer", "season"],
                name="received_laden",
            ),
        ),
        migrations.AddIndex(
            model_name="sent",
            index=models.Index(
                condition=models.Q(("goods", {}), _negated=True), fields=["peer", "season"], name="sent_laden"
            ),
        ),
    ]
