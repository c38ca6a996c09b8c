import pytest

from portal.tests.visits import browser_of


@pytest.fixture
def panel(sysop):
    """Posts a form to one of the board's pages, as the sysop."""
    browser = browser_of(sysop)
    return lambda page, **fields: browser.post(f"/sysop/board/{page}/", fields, follow=True)
