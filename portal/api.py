"""The Django side of what a door may use. The pure side is `portal.kit`."""

from portal.accounts.actions import delete_account
from portal.accounts.guests import admit_guest, set_guest_password
from portal.accounts.handles import claim_handle
from portal.accounts.models import User
from portal.accounts.views import user_of
from portal.core.clock import now
from portal.core.folders import FILES
from portal.core.locks import hold
from portal.core.models import Realm, new_public_id
from portal.core.pages import is_swap, numbered, realm_of, request_id_of
from portal.core.prepared import prepared, update_each
from portal.core.queries import Broadly, Sifted, page_of_history
from portal.core.receipts import new_request_id, once
from portal.core.templatetags.wording import countdown
from portal.core.throttle import Throttle
from portal.doors.door import Closure, Demo, Door, DoorData, Flow, NightlyStep, Scene, Score, Stage
from portal.doors.panel import Done, Shown, SysopPage, record_deed
from portal.doors.profiles import ProfilePart, ProfileVisit, Title, register_profile_part
from portal.doors.registry import register_door
from portal.federation.batches import once_a_batch
from portal.federation.outbox import InFlight, Neighbour, NetFacts, in_flight, neighbours, net_facts, send
from portal.federation.packets import (
    Departure,
    PacketType,
    Parcel,
    Return,
    on_departure,
    register_daily_cap,
    register_packet_type,
)
from portal.federation.protocol.books import NotYet, Undeliverable
from portal.federation.seasons import begin_season, season_obstacle
from portal.federation.tickets import redeem_ticket, ticket_address
from portal.live.messages import Voice, blocked_by, event, line, publish
from portal.live.models import Message
from portal.live.moderation import block, block_stranger, report
from portal.live.notes import notice, send_note, withdraw_notices
from portal.live.presence import appear, present_in
from portal.live.push import nudge, recheck
from portal.live.topics import Answer, Speech, Topic, register_topic
from portal.matches.door import register_match_door
from portal.matches.game import Game
from portal.matches.urls import match_urls

__all__ = [
    "FILES",
    "Answer",
    "Broadly",
    "Closure",
    "Demo",
    "Departure",
    "Done",
    "Door",
    "DoorData",
    "Flow",
    "Game",
    "InFlight",
    "Message",
    "Neighbour",
    "NetFacts",
    "NightlyStep",
    "NotYet",
    "PacketType",
    "Parcel",
    "ProfilePart",
    "ProfileVisit",
    "Realm",
    "Return",
    "Scene",
    "Score",
    "Shown",
    "Sifted",
    "Speech",
    "Stage",
    "SysopPage",
    "Throttle",
    "Title",
    "Topic",
    "Undeliverable",
    "User",
    "Voice",
    "admit_guest",
    "appear",
    "begin_season",
    "block",
    "block_stranger",
    "blocked_by",
    "claim_handle",
    "countdown",
    "delete_account",
    "event",
    "hold",
    "in_flight",
    "is_swap",
    "line",
    "match_urls",
    "neighbours",
    "net_facts",
    "new_public_id",
    "new_request_id",
    "notice",
    "now",
    "nudge",
    "numbered",
    "on_departure",
    "once",
    "once_a_batch",
    "page_of_history",
    "prepared",
    "present_in",
    "publish",
    "realm_of",
    "recheck",
    "record_deed",
    "redeem_ticket",
    "register_daily_cap",
    "register_door",
    "register_match_door",
    "register_packet_type",
    "register_profile_part",
    "register_topic",
    "report",
    "request_id_of",
    "season_obstacle",
    "send",
    "send_note",
    "set_guest_password",
    "ticket_address",
    "update_each",
    "user_of",
    "withdraw_notices",
]
