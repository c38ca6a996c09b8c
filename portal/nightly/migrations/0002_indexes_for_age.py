from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("portal_nightly", "0001_initial"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="nightlyrun",
            index=models.Index(fields=["-day", "door"], name="latest_runs"),
        ),
    ]
