"""Mistakes in the Lurkers' settings and voice."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import msgspec

from lurkers.rules.model.settings import Settings
from lurkers.rules.model.voice import BLANK, BLANKS, Cue
from portal.kit.content import Fault

if TYPE_CHECKING:
    from lurkers.rules.model.content import LurkersContent


def faults_in_settings(content: "LurkersContent") -> Iterator[Fault]:
    names = {name.replace("_", "-"): name for name in Settings.__struct_fields__}
    for slug in sorted(content.settings.keys() ^ names.keys()):
        yield Fault("settings", slug, "label", "it is missing" if slug in names else "no such setting")
    for slug, setting in content.settings.items():
        for mode, values in setting.presets.items():
            for value in values:
                if slug in names and (problem := _misfit(content, names[slug], value)):
                    yield Fault("settings", slug, mode, problem)


def _misfit(content: "LurkersContent", name: str, value: int | str) -> str | None:
    try:
        msgspec.convert({name: value}, Settings)
    except msgspec.ValidationError as error:
        return f"{value!r} will not do. {str(error).partition(' - at')[0]}"
    if name.startswith("hull_") and value not in content.warships:
        return f"there is no armed hull called {value!r}"
    return None


def faults_in_voice(content: "LurkersContent") -> Iterator[Fault]:
    cues = {cue.value: BLANKS.get(cue, ()) for cue in Cue}
    for slug in sorted(content.voice.keys() ^ cues.keys()):
        yield Fault(
            "voice", slug, "lines", "it is missing" if slug in cues else "nothing is said on this cue"
        )
    for slug, speech in content.voice.items():
        for blank in BLANK.findall(" ".join(speech.lines)):
            if slug in cues and blank not in cues[slug]:
                allowed = ", ".join(cues[slug]) or "nothing"
                yield Fault("voice", slug, "lines", f"{{{blank}}} is unknown; braces here may hold {allowed}")
