from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("portal_accounts", "0002_guests"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="is_moderator",
            field=models.BooleanField(default=False),
        ),
    ]
