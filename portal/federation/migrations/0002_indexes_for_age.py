from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("portal_federation", "0001_initial"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="received",
            index=models.Index(fields=["answers", "peer"], name="received_answers"),
        ),
        migrations.AddIndex(
            model_name="sent",
            index=models.Index(
                condition=models.Q(("fate", "bounced"), ("fate", "unconfirmed"), _connector="OR"),
                fields=["id"],
                name="came_back",
            ),
        ),
    ]
