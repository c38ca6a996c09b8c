from kingdoms.actions import audit, characters, demo, lobby, nightly, oversight, seasons, sysop
from kingdoms.actions.data import DATA
from kingdoms.actions.realms import chores
from kingdoms.bots.simulation import simulate
from kingdoms.rules.settings import LOCAL_SETTINGS, Settings
from kingdoms.views import overtime
from kingdoms.views.sysop.lords import lords
from kingdoms.views.sysop.season import season
from portal.api import FILES, Door, SysopPage

DOOR = Door(
    data=DATA,
    title="Kingdoms",
    hotkey="K",
    order=10,
    blurb="Rise from Leper to the terror of the realms.",
    icon="castle",
    accent="gold",
    credits="After Kingdoms, by Dave Chapman.",
    route="kingdoms",
    urls="kingdoms.urls",
    guides=FILES / "docs" / "guides" / "kingdoms",
    status=lobby.status,
    scores=lobby.scores,
    reserved_handles=(
        "Kingdoms",
        "Kingdoms Net Manager",
        "Net Manager",
        "Innkeeper",
        "The Innkeeper",
        "The Crown",
        "Your captain",
        "Your spymaster",
    ),
    prepare=seasons.prepare,
    nightly=nightly.STEPS,
    audit=audit.faults,
    figures=audit.figures,
    flows=oversight.unusual_flows,
    erase=oversight.erase,
    forget=characters.forget,
    simulate=lambda trial: simulate(trial, DATA.content),
    shared_settings=[name for name in Settings.__struct_fields__ if name not in LOCAL_SETTINGS],
    chores=lambda realm: seasons.begin_if_due(realm) or chores.do_next(realm),
    reopen=sysop.excuse_closure,
    sysop_pages=(SysopPage("lords", "<L>ords", lords), SysopPage("season", "S<e>ason", season)),
    demo=demo.DEMO,
    overtime=overtime.stays_open,
)
