"""The settings of a game: on the new-game form, in force, and as the code CON recites them."""

from collections.abc import Mapping
from functools import cache

import msgspec
from msgspec.inspect import IntType, LiteralType, StructType, Type, type_info

from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.voice import say
from lurkers.rules.battle.aggression import UNSET
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.menace import Code
from lurkers.rules.model.settings import PRESETS, Setting, Settings
from lurkers.rules.model.state import Options
from lurkers.rules.model.voice import Cue
from portal.kit.engine import Detail


def details_of(content: LurkersContent) -> dict[str, Detail]:
    hulls = {slug: f"{hull.name} ({hull.role}, {hull.mass} kt)" for slug, hull in content.warships.items()}
    named = {slug.replace("-", "_"): setting for slug, setting in content.settings.items()}
    return {name: _detail(setting, _types()[name], hulls) for name, setting in named.items()}


def settings_of(content: LurkersContent, options: Options) -> Settings:
    """The preset, and over it whatever was given that this mode has a use for."""
    case = _case(options)
    used = {name: each.usual[case] for name, each in details_of(content).items() if case in each.usual}
    return msgspec.convert({name: options.details.get(name, usual) for name, usual in used.items()}, Settings)


def answer_con(horde: Horde) -> None:
    """The code is spent, so that it is answered once."""
    asking = [planet for planet in horde.galaxy.colonies if planet.code == Code.CONFIGURATION]
    for planet in asking:
        planet.code = UNSET
    for race in dict.fromkeys(planet.owner for planet in asking if planet.owner):
        say(horde, race, Cue.CONFIGURATION, then=_recital(horde))


def _recital(horde: Horde) -> str:
    case, groups = _case(horde.galaxy.state.options), dict[str, list[str]]()
    for name, each in details_of(horde.galaxy.content).items():
        if case in each.usual:
            value = each.words(getattr(horde.settings, name))
            groups.setdefault(each.group, []).append(f"{each.label}: {value}")
    paragraphs = (f"{group}. {'; '.join(facts)}." for group, facts in groups.items())
    return "\n".join([f"Mode: {horde.mode}.", *paragraphs])


def _case(options: Options) -> str:
    return f"{options.mode}/{options.preset}"


def _detail(setting: Setting, kind: Type, hulls: Mapping[str, str]) -> Detail:
    usual = {
        f"{mode}/{preset}": value
        for mode, values in setting.presets.items()
        for preset, value in zip(PRESETS, values, strict=True)
    }
    return Detail(setting.label, setting.note, setting.group, _allowed(kind, hulls), usual)


def _allowed(kind: Type, hulls: Mapping[str, str]) -> range | Mapping[str, str]:
    match kind:
        case IntType(ge=int(least), le=int(most)):
            return range(least, most + 1)
        case LiteralType(values=values):
            return {str(value): str(value).title() for value in values}
    return hulls


@cache
def _types() -> dict[str, Type]:
    info = type_info(Settings)
    assert isinstance(info, StructType)
    return {field.name: field.type for field in info.fields}
