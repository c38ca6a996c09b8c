from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from portal.accounts.models import User

BEFORE = ("portal_accounts", "0004_sanctions")


def test_accounts_from_before_profiles_each_get_an_id(transactional_db):
    for handle in ("Ann", "Bob"):
        User.objects.create_user(handle)
    latest = MigrationExecutor(connection).loader.graph.leaf_nodes()
    try:
        MigrationExecutor(connection).migrate([BEFORE])
    finally:
        MigrationExecutor(connection).migrate(latest)
    assert [len(each) for each in set(User.objects.values_list("profile_id", flat=True))] == [16, 16]
