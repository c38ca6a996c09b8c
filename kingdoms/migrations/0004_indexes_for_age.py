from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("kingdoms", "0003_seasons"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="missive",
            index=models.Index(
                condition=models.Q(("marked", True)),
                fields=["recipient", "id"],
                name="marked_missives",
            ),
        ),
    ]
