from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("portal_matches", "0003_drafts"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="challenge_day",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="stranger",
            field=models.TextField(blank=True, default=""),
        ),
    ]
