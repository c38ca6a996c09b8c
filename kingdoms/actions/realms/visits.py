"""One click from a master's home to their Agent's castle."""

from django.urls import reverse

from kingdoms.actions.data import DATA
from kingdoms.models import Character
from kingdoms.rules.lord import Lord
from portal.api import Realm, User, redeem_ticket, ticket_address
from portal.kit.refusal import Refusal


def way_to_agent(lord: Lord, realm_id: str) -> str:
    if not (realm_id in lord.agents and lord.agents[realm_id].statement):
        raise Refusal("You have no finished castle on that realm.")
    return ticket_address(realm_id, reverse("kingdoms:visit"), DATA.slug, f"{lord.public_id}/{lord.life}")


def guest_for(realm: Realm, text: str) -> User:
    ticket = redeem_ticket(text, DATA.slug)
    house = f"{ticket.origin}/{ticket.subject}".replace("\0", "")
    agent = Character.objects.of(realm).filter(house=house).select_related("user").first()
    if not (agent and agent.user):
        raise Refusal("You have no Agent on this realm.")
    if not agent.user.is_active:
        raise Refusal(f"This realm's sysop has banned your Agent{agent.user.ban_terms}")
    return agent.user
