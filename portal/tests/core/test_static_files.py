from asgiref.sync import async_to_sync
from channels.testing import HttpCommunicator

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
