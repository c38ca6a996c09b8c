"""One trial of a file or a code."""

from collections.abc import Callable, Mapping

from bench.drills._inputs import aftermath
from bench.drills._inputs.callers import Caller
from bench.drills._inputs.trials import Group, undone


def upload(
    group: Group,
    kind: str,
    story: str,
    caller: Caller,
    address: str,
    fields: Mapping[str, str | bytes],
    use: Callable[[], None] = lambda: None,
) -> None:
    """If it is taken, it is put to `use`."""
    with undone(), group.trial(f"{caller.name} sends {address} {story}", f"imports, {kind}") as trial:
        if wrote := caller.post(address, fields).traffic.wrote:
            trial.is_accepted = True
            use()
            aftermath.examine(wrote, group)
