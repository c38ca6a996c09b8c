from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("portal_accounts", "0005_profiles"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="user",
            index=models.Index(condition=models.Q(("is_active", False)), fields=["username"], name="banned"),
        ),
    ]
