from kingdoms.actions import audit, characters, computer_lords, lobby, nightly
from kingdoms.actions.data import DATA
from kingdoms.bots.simulation import simulate
from portal.api import FILES, Door

DOOR = Door(
    data=DATA,
    title="Kingdoms",
    hotkey="K",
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
    ),
    prepare=computer_lords.muster,
    nightly=nightly.STEPS,
    audit=audit.faults,
    forget=characters.forget,
    simulate=lambda trial: simulate(trial, DATA.content),
)
