from portal.core.models import Mutex


def hold(name: str) -> None:
    """Makes everyone else who asks for this name wait until the present transaction ends.

    It is for rules about rows that may not exist yet, such as who gets the last bed in a room.
    """
    Mutex.objects.select_for_update().get_or_create(name=name)
