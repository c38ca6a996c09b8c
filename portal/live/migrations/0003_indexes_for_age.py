from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("portal_live", "0002_removals"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="complaint",
            index=models.Index(
                condition=models.Q(("closed_at", None)), fields=["at"], name="open_complaints"
            ),
        ),
        migrations.AddIndex(
            model_name="complaint",
            index=models.Index(fields=["accused", "-at"], name="complaints_about"),
        ),
        migrations.AddIndex(
            model_name="message",
            index=models.Index(fields=["at", "kind"], name="messages_by_age"),
        ),
        migrations.AddIndex(
            model_name="message",
            index=models.Index(
                condition=models.Q(("kind", "notice")), fields=["channel", "link"], name="notices"
            ),
        ),
    ]
