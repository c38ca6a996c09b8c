import gzip

import pytest
from asgiref.sync import async_to_sync
from channels.testing import HttpCommunicator
from django.template import engines
from django.templatetags.static import static

from portal.core import assets
from portal.core.static_files import StaticFiles


def test_a_file_is_sent_whole_in_part_or_not_again(tmp_path):
    (tmp_path / "a.js").write_bytes(b"export {};")
    files = StaticFiles(None, root=tmp_path, prefix="/static/")

    @async_to_sync
    async def ask(method, *headers, path="/static/a.js"):
        answer = await HttpCommunicator(files, method, path, headers=list(headers)).get_response()
        return answer["status"], answer["body"], dict(answer["headers"])

    status, body, headers = ask("GET")
    assert (status, body, b"javascript" in headers[b"content-type"]) == (200, b"export {};", True)
    assert ask("GET", (b"if-none-match", headers[b"etag"]))[:2] == (304, b"")
    assert ask("GET", (b"range", b"bytes=0-5"))[:2] == (206, b"export")
    assert ask("HEAD")[:2] == (200, b"")
    assert [ask("POST")[0], ask("GET", path="/static/b.js")[0]] == [405, 404]


NOW, EARLIER = "/static/v-0123456789ab/", "/static/v-ba9876543210/"
SCRIPT = b"export const turnips = 1;\n" * 5000


@pytest.fixture
def get(tmp_path):
    (tmp_path / "a.js").write_bytes(SCRIPT)
    (tmp_path / "a.woff2").write_bytes(b"packed already")
    files = StaticFiles(None, root=tmp_path, prefix="/static/", stamped_url=NOW)

    @async_to_sync
    async def get(path, **headers):
        asked = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
        answer = await HttpCommunicator(files, "GET", path, headers=asked).get_response()
        return {name.decode(): value.decode() for name, value in answer["headers"]} | answer

    return get


def test_only_the_present_stamp_lets_a_file_be_kept(get):
    assert "immutable" in get(f"{NOW}a.js")["cache-control"]
    for elsewhere in (get(f"{EARLIER}a.js"), get("/static/a.js")):
        assert (elsewhere["body"], elsewhere["cache-control"]) == (SCRIPT, "no-cache")
    assert get(f"{NOW}a.js", range="bytes=0-5")["body"] == b"export"
    assert [get(f"{NOW}{name}")["status"] for name in ("b.js", "", "../a.js")] == [404] * 3


@pytest.mark.parametrize("accepted", ["gzip", "br, GZIP", "gzip; q=0.5, br", "gzip;q=1.0"])
def test_text_is_compressed_for_those_who_take_it(get, accepted):
    for answer in [get(f"{NOW}a.js", accept_encoding=accepted) for _ in range(2)]:
        assert (answer["content-encoding"], answer["vary"]) == ("gzip", "Accept-Encoding")
        assert int(answer["content-length"]) == len(answer["body"]) < len(SCRIPT) / 10
        assert gzip.decompress(answer["body"]) == SCRIPT
    assert get(f"{NOW}a.woff2", accept_encoding=accepted)["body"] == b"packed already"


@pytest.mark.parametrize("accepted", ["", "br", "gzip;q=0", "gzip;q=0.000", "not-gzip"])
def test_and_for_nobody_else(get, accepted):
    assert get(f"{NOW}a.js", accept_encoding=accepted)["body"] == SCRIPT


def test_a_module_imported_by_its_plain_address_joins_the_stamped_ones(get):
    answer = get("/static/a.js", referer=f"http://board.example{NOW}door/screen.js")
    assert (answer["status"], answer["location"]) == (307, f"{NOW}a.js")


def test_the_stamp_follows_names_and_contents_but_not_dates(tmp_path):
    def stamp_with(name, text):
        (tmp_path / name).write_text(text)
        return assets.stamp_of(assets.files_in(tmp_path))

    first, edited, restored, more = map(stamp_with, "aaab", "1211")
    assert first == restored
    assert len({first, edited, more}) == 3


def test_a_page_preloads_what_its_script_imports_but_not_what_it_may_want_later():
    tags = engines["django"].from_string('{% module "lurkers/screen.js" %}').render()
    assert assets.STAMPED_URL.match(static("matches/table.js"))
    assert tags.count(f'<link rel="modulepreload" href="{static("matches/table.js")}">') == 1
    assert "live/socket.js" in tags
    assert "furniture.js" not in tags
