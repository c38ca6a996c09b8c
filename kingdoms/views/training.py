"""Development & Games: the three schools, and the way to the Casino."""

from typing import Any

from kingdoms.rules import gold, levels, training
from kingdoms.rules.training import Attribute
from kingdoms.views.screen import Screen
from portal.kit.amounts import parse_amount
from portal.kit.refusal import Refusal
from portal.kit.text import counted

SCHOOLS = {
    Attribute.AGILITY: ("<G>ymnasium", "acrobatic", "Agility adds to your defence."),
    Attribute.INTELLIGENCE: ("<L>ibrary", "bookshelf", "Intelligence sets the hit points of each new level."),
    Attribute.STRENGTH: ("<W>eights Room", "weight-lifting-up", "Strength adds to your attack."),
}


class Development(Screen):
    template = "development"
    guide = "training"
    menu = "kingdoms:development"

    def context(self) -> dict[str, Any]:
        schools = []
        for attribute, (label, icon, use) in SCHOOLS.items():
            held = training.held(self.lord, attribute)
            price = training.price(held, 1, self.settings)
            obstacle = training.obstacle(self.lord, attribute, self.content) or gold.shortfall(
                self.lord, price
            )
            terms = {"held": held, "price": price, "obstacle": obstacle}
            schools.append({"attribute": attribute, "label": label, "icon": icon, "use": use} | terms)
        return {
            "schools": schools,
            "quote": self._quote(),
            "hit_points_a_level": levels.hit_points_a_level(self.lord.intelligence),
        }

    def _quote(self) -> str:
        """What the sessions being typed would cost."""
        try:
            held = training.held(self.lord, Attribute(self.request.GET.get("attribute", "")))
            amount = parse_amount(self.request.GET.get("amount", ""))
            sessions = training.sessions_for(held, amount, self.lord.gold, self.settings)
        except (Refusal, ValueError):
            return ""
        return f"{counted(sessions, 'session')} for {training.price(held, sessions, self.settings):,} gold."

    def do_train(self) -> None:
        self.play(training.train, self.choice(Attribute, "attribute"), self.amount())
