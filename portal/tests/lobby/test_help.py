import pytest

from portal.lobby.guides import book_folders, read_book
from portal.tests.visits import browser_of, links, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def _turnip_guides(turnips):
    pages = {
        "index": "# Turnips\n[Sow](sowing.md), [reap](reaping.md), [paint](../board/colours.md).",
        "sowing": "# Sowing\n<script>alert(1)</script>\n\n| Seed |\n|---|\n| Swede |",
        "reaping": "# Reaping\n",
        "blight": "# Blight\n",
    }
    for slug, text in pages.items():
        (turnips.guides / f"{slug}.md").write_text(text, encoding="utf-8")
    yield
    read_book.cache_clear()


@pytest.mark.parametrize("book", book_folders())
def test_every_installed_help_page_renders_and_its_links_lead_somewhere(alice, book):
    client, linked = browser_of(alice), set()
    for file in book_folders()[book].glob("*.md"):
        page = client.get(f"/help/{book}/{file.stem}/")
        assert page.status_code == 200, file
        assert file.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ") in text_of(page)
        linked |= {address for address in links(page) if not address.startswith("https://")}
    assert f"/help/{book}/index/" in {address.rstrip("?") for address in linked}
    assert [address for address in linked if client.get(address, follow=True).status_code != 200] == []


@pytest.mark.usefixtures("_turnip_guides")
def test_links_between_files_become_links_between_pages(client):
    assert {"/help/turnips/sowing/", "/help/board/colours/"} <= set(links(client.get("/help/turnips/")))


@pytest.mark.usefixtures("_turnip_guides")
def test_the_contents_follow_the_index_and_leave_nothing_out(client):
    assert "1 Turnips2 Sowing3 Reaping4 Blight" in text_of(client.get("/help/turnips/"))


@pytest.mark.usefixtures("_turnip_guides")
def test_a_guide_can_have_tables_and_no_html_of_its_own(client):
    page = client.get("/help/turnips/sowing/").text
    assert "<td>Swede</td>" in page
    assert "&lt;script&gt;alert(1)" in page


@pytest.mark.parametrize(("back", "way_out"), [("/rankings/", "/rankings/"), ("//example.org/", "/")])
def test_help_leads_back_only_within_the_board(client, back, way_out):
    assert f'href="{way_out}" data-key="escape"' in client.get("/help/", {"back": back}).text


@pytest.mark.parametrize("address", ["/help/leeks/", "/help/board/leeks/", "/help/board/../originals/"])
def test_there_is_no_help_outside_the_books(client, address):
    assert client.get(address).status_code == 404
