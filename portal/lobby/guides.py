"""Help pages, from the same Markdown files that are read in the repository."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from portal.core.folders import FILES
from portal.doors.registry import all_doors

GUIDES = FILES / "docs" / "guides"
BOARD = "board"
_LINK = re.compile(r"\]\((?:\.\./(?P<book>[a-z_]+)/)?(?P<page>[a-z0-9-]+)\.md\)")


@dataclass(frozen=True)
class Guide:
    slug: str
    title: str
    html: SafeString


def book_folders() -> dict[str, Path]:
    return {BOARD: GUIDES / BOARD} | {door.slug: door.guides for door in all_doors()}


@cache
def read_book(book: str) -> dict[str, Guide]:
    """A book's pages: its index, then the rest in the order that the index links to them."""
    folder = book_folders()[book]
    index = (folder / "index.md").read_text(encoding="utf-8")
    linked = [link["page"] for link in _LINK.finditer(index) if not link["book"]]
    slugs = dict.fromkeys(["index", *linked, *sorted(file.stem for file in folder.glob("*.md"))])
    return {slug: read_page(book, folder / f"{slug}.md") for slug in slugs}


def read_page(book: str, file: Path) -> Guide:
    heading, _, body = file.read_text(encoding="utf-8").partition("\n")
    body = _LINK.sub(lambda link: f"](/help/{link['book'] or book}/{link['page']}/)", body)
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(body)
    return Guide(file.stem, heading.lstrip("# "), mark_safe(html))
