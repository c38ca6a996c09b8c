"""What the screens of the Realms menu have in common."""

from functools import cached_property
from typing import Any, ParamSpec

from kingdoms.actions.realms.orders import dispatch
from kingdoms.models import Recon
from kingdoms.rules.atlas import Abroad
from kingdoms.rules.estate import Deployment
from kingdoms.rules.turn import Rule
from kingdoms.views.frame import MenuEntry
from kingdoms.views.realms.holding import Holding
from kingdoms.views.screen import Screen
from portal.kit.amounts import All
from portal.kit.refusal import Refusal

P = ParamSpec("P")

REALMS_MENU = (
    MenuEntry("<M>ap of the Net", "kingdoms:realms"),
    MenuEntry("<D>efault Realm", "kingdoms:default_realm"),
    MenuEntry("<R>econ", "kingdoms:recon"),
    MenuEntry("<B>uild a Castle", "kingdoms:build"),
    MenuEntry("<A>gents", "kingdoms:agents"),
    MenuEntry("<I>nvade", "kingdoms:invade"),
    MenuEntry("<U>ndercover", "kingdoms:spies"),
    MenuEntry("<T>roops", "kingdoms:troops"),
    MenuEntry("<L>and & Food", "kingdoms:land"),
    MenuEntry("<F>orecast", "kingdoms:forecast"),
    MenuEntry("<S>coreboards", "kingdoms:scoreboards"),
    MenuEntry("<N>et Statistics", "kingdoms:net_statistics"),
    MenuEntry("<C>ouriers Guild", "kingdoms:couriers"),
    MenuEntry("<V>isit Your Vault", "kingdoms:vault"),
    MenuEntry("<Y>our Statistics", "kingdoms:statistics"),
    MenuEntry("<Q>uit to Main Menu", "kingdoms:home"),
)


class RealmsScreen(Screen):
    guide = "realms"
    back = "kingdoms:realms"
    menu_title = "Kingdom Realms"
    menu_entries = REALMS_MENU

    @property
    def default_realm(self) -> Abroad | None:
        """Where there is only one to choose from, nobody need choose."""
        chosen = self.lord.preferences.default_realm
        only = self.open_realms[0] if len(self.open_realms) == 1 else None
        return self.atlas.realms[chosen] if self.atlas.is_open(chosen) else only

    @cached_property
    def recons(self) -> dict[str, Recon]:
        return {recon.realm_id: recon for recon in Recon.objects.defer("lords")}

    @property
    def default_recon(self) -> Recon | None:
        return self.recons.get(self.default_realm.id) if self.default_realm else None

    @property
    def holding(self) -> Holding:
        return Holding(self.lord.estate, self.settings, self.content)

    def dispatch_order(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.took(dispatch(self.order(), rule, *args, **kwargs))

    def deployment(self) -> Deployment:
        return Deployment(*(self.number(post) for post in ("land", "stores", "castle")))

    def packs(self) -> int:
        """A standing shipment, which 0 stops."""
        if self.typed("amount").strip() == "0":
            return 0
        if (amount := self.amount()) is All.ALL:
            raise Refusal("Type a figure. If there is less in store, what there is will go.")
        return amount


class AbroadScreen(RealmsScreen):
    """About one realm: that which the address names, or else the default."""

    offers_home = False  # as a choice of realm

    @cached_property
    def abroad(self) -> Abroad | None:
        asked = self.typed("realm") or self.request.GET.get("realm", "")
        return next(
            (each for each in self.choices if each.id == asked), None if asked else self.default_realm
        )

    @property
    def there(self) -> Abroad:
        if not self.abroad:
            raise Refusal("That realm is not in the net.")
        return self.abroad

    @property
    def choices(self) -> list[Abroad]:
        home = (
            [Abroad(self.atlas.here, self.atlas.here_name)] if self.offers_home and self.lord.agents else []
        )
        return [*self.open_realms, *home]

    @property
    def next_realm(self) -> Abroad:
        return self.choices[(self.choices.index(self.there) + 1) % len(self.choices)]

    def detour(self) -> str | None:
        if elsewhere := super().detour():
            return elsewhere
        if not self.abroad:
            return "kingdoms:default_realm" if self.open_realms else "kingdoms:realms"
        return None

    def remembered(self, field: str, otherwise: str = "") -> str:
        """What a refused form held, or what the address suggests."""
        return self.typed(field) if self.refusal else self.request.GET.get(field, otherwise)

    def context(self) -> dict[str, Any]:
        return {"there": self.there, "recon": self.recons.get(self.there.id)}
