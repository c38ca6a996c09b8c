import secrets

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

import portal.core.models


def give_each_an_id(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    users = apps.get_model("portal_accounts", "User").objects.using(schema_editor.connection.alias)
    rows = list(users.only("pk"))
    for row in rows:
        row.profile_id = secrets.token_hex(8)
    users.bulk_update(rows, ["profile_id"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("portal_accounts", "0004_sanctions")]

    operations = [
        migrations.AddField("user", "profile_id", models.CharField(default="", max_length=16)),
        migrations.RunPython(give_each_an_id, migrations.RunPython.noop),
        migrations.AlterField(
            "user",
            "profile_id",
            models.CharField(default=portal.core.models.new_public_id, max_length=16, unique=True),
        ),
    ]
