"""The tutorial says what its package holds. `.ci/install-check` installs and runs that."""

import re
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "docs" / "sixth-door"
TUTORIAL = (FOLDER / "README.md").read_text(encoding="utf-8")
LINK = re.compile(r"\]\(([^)#]+)[^)]*\)")


def unindented(code):
    return "\n".join(line.strip() for line in code.splitlines() if line)


def test_each_excerpt_is_in_the_file_last_linked():
    excerpts = list(re.finditer(r"```(?:python|toml|js|html)\n(.*?)```", TUTORIAL, re.DOTALL))
    assert len(excerpts) > 5
    for excerpt in excerpts:
        file = FOLDER / LINK.findall(TUTORIAL[: excerpt.start()])[-1]
        assert unindented(excerpt[1]) in unindented(file.read_text(encoding="utf-8")), file


def test_every_link_leads_somewhere():
    assert [link for link in LINK.findall(TUTORIAL) if not (FOLDER / link).exists()] == []


def test_the_package_uses_only_what_a_door_may():
    sources = "".join(file.read_text(encoding="utf-8") for file in FOLDER.rglob("*.py"))
    used = set(re.findall(r"(?:from|import) ((?:portal|testing)\.\w+)", sources))
    assert used == {"portal.api", "portal.kit"}
