"""A misspelt icon is drawn as a blank, so nothing else would notice one."""

import re

from portal.core.folders import FILES
from portal.core.icons import all_icons
from portal.doors.registry import all_doors

IN_TEMPLATE = re.compile(r'(?:\{% icon |\bpicture=)"([^"]+)"')


def test_every_icon_that_a_template_names_exists():
    files = (FILES / "templates").rglob("*.html")
    named = {name for file in files for name in IN_TEMPLATE.findall(file.read_text(encoding="utf-8"))}
    assert "drawbridge" in named
    assert named - all_icons().keys() == set()


def test_every_doors_icon_exists():
    assert {door.icon for door in all_doors()} - all_icons().keys() == set()


def test_every_icon_has_a_drawing_and_an_author():
    assert [name for name, icon in all_icons().items() if not (icon.path and icon.authors)] == []
