"""The Django side of what a door may use. The pure side is `portal.kit`."""

from portal.accounts.handles import claim_handle
from portal.accounts.models import User
from portal.accounts.views import user_of
from portal.core.clock import now
from portal.core.folders import FILES
from portal.core.models import Realm, new_public_id
from portal.core.pages import is_swap, numbered, realm_of, request_id_of
from portal.core.receipts import new_request_id, once
from portal.core.throttle import Throttle
from portal.doors.door import Door, DoorData, NightlyStep, Score
from portal.doors.registry import register_door

__all__ = [
    "FILES",
    "Door",
    "DoorData",
    "NightlyStep",
    "Realm",
    "Score",
    "Throttle",
    "User",
    "claim_handle",
    "is_swap",
    "new_public_id",
    "new_request_id",
    "now",
    "numbered",
    "once",
    "realm_of",
    "register_door",
    "request_id_of",
    "user_of",
]
