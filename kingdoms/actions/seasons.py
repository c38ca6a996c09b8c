from kingdoms.actions import computer_lords
from kingdoms.actions.realms import agents
from kingdoms.models import Recon, Siege
from portal.api import Realm


def prepare(realm: Realm) -> None:
    """Clears away what an earlier season left, and fills this one with computer lords."""
    Recon.objects.exclude(season=realm.season).delete()
    Siege.objects.exclude(target__season=realm.season).delete()
    agents.turn_out_guests(realm)
    computer_lords.muster(realm)
