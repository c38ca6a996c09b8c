from kingdoms.actions.audit import figures
from kingdoms.models import Character


def test_the_gold_in_the_world_is_exact_with_fortunes_and_debts(realm, ann, bob):
    Character.objects.update(gold=0, vault=0)
    first, second = Character.objects.order_by("pk")[:2]
    Character.objects.filter(pk=first.pk).update(gold=10**15 - 1, vault=10**15)
    Character.objects.filter(pk=second.pk).update(gold=7, vault=-3_000_000_011)
    assert figures(realm)["Gold in the world"] == 1_999_996_999_999_995
