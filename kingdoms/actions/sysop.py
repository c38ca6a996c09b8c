"""What the sysop does to lords."""

from django.db.models import F
from django.db.models.functions import Least

from kingdoms.actions.data import DATA
from kingdoms.actions.realms import seats
from kingdoms.models import Character
from kingdoms.rules import decrees
from portal.api import Closure, Realm, User, once, record_deed


def edit(realm: Realm, sysop: User, row: Character, decree: decrees.Decree, why: str, request_id: str) -> str:
    """Gives the changes in words. An Agent is treated as any other lord."""

    def act() -> str:
        with seats.seated(realm, row) as turn:
            changes = "; ".join(decrees.enact(turn, decree))
        own = ", their own lord" if row.user_id == sysop.pk else ""
        record_deed(sysop, f"Kingdoms: edited {turn.lord.plain_name}{own}: {changes}. {why}")
        return changes

    return once(f"kingdoms/sysop/{sysop.pk}/{row.pk}", request_id, str, act)


def excuse_closure(realm: Realm, closure: Closure) -> None:
    """The days for which the door was off bring nobody nearer to retirement, or the end of protection."""
    if closure.days:
        lords = Character.objects.active(realm)
        list(lords.order_by("id").select_for_update().values_list("id"))
        lords.update(played_on=Least(F("played_on") + closure.days, realm.day))
        young = lords.filter(computer="", level__lte=DATA.settings(realm).protected_levels)
        young.update(born_on=Least(F("born_on") + closure.days, realm.day))
