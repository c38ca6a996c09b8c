"""The Django side of what a door may use. The pure side is `portal.kit`."""

from portal.accounts.handles import claim_handle
from portal.accounts.models import User
from portal.accounts.views import user_of
from portal.core.clock import now
from portal.core.folders import FILES
from portal.core.locks import hold
from portal.core.models import Realm, new_public_id
from portal.core.pages import is_swap, numbered, realm_of, request_id_of
from portal.core.receipts import new_request_id, once
from portal.core.templatetags.wording import countdown
from portal.core.throttle import Throttle
from portal.doors.door import Door, DoorData, NightlyStep, Score
from portal.doors.registry import register_door
from portal.live.messages import Voice, blocked_by, event, line, publish
from portal.live.models import Message
from portal.live.moderation import block, report
from portal.live.notes import notice, send_note, withdraw_notices
from portal.live.presence import present_in
from portal.live.push import nudge, recheck
from portal.live.topics import Answer, Speech, Topic, register_topic

__all__ = [
    "FILES",
    "Answer",
    "Door",
    "DoorData",
    "Message",
    "NightlyStep",
    "Realm",
    "Score",
    "Speech",
    "Throttle",
    "Topic",
    "User",
    "Voice",
    "block",
    "blocked_by",
    "claim_handle",
    "countdown",
    "event",
    "hold",
    "is_swap",
    "line",
    "new_public_id",
    "new_request_id",
    "notice",
    "now",
    "nudge",
    "numbered",
    "once",
    "present_in",
    "publish",
    "realm_of",
    "recheck",
    "register_door",
    "register_topic",
    "report",
    "request_id_of",
    "send_note",
    "user_of",
    "withdraw_notices",
]
