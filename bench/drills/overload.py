"""Far more forms at once than an embedded server can take: each is done, or is told that the board is busy.

Every form banks one coin, so the vaults must end with as many coins as there were forms done.
"""

import asyncio
import time
from collections import Counter

from bench._browsing import CSRF_SECRET, Browser, cookies_of
from bench._crowd.boards import board
from bench._report import Figure, report
from testing.sockets import Account, sign_up

LORDS, DEPOSITS = 30, 100  # each has 200 coins
_BANKED = "print(sum(Character.objects.filter(computer='').values_list('vault', flat=True)))"


async def deposit(port: int, account: Account, request_id: int) -> str:
    form = f"do=deposit&amount=1&request_id={request_id}&csrfmiddlewaretoken={CSRF_SECRET}"
    head = (
        f"POST /kingdoms/vault/ HTTP/1.0\r\nHost: 127.0.0.1\r\nCookie: {cookies_of(account)}\r\n"
        f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(form)}\r\n\r\n"
    )
    try:
        async with asyncio.timeout(120):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write((head + form).encode())
            answer = await reader.read()
            writer.close()
    except OSError:
        return "other"
    status = answer[9:12]
    return "done" if status == b"200" else "busy" if status == b"503" and b"is busy" in answer else "other"


async def stampede(port: int, accounts: list[Account]) -> Counter[str]:
    forms = (deposit(port, account, number) for number in range(DEPOSITS) for account in accounts)
    return Counter(await asyncio.gather(*forms))


def main() -> None:
    with board("embedded") as running:
        accounts = sign_up(running.realm, *(f"Caller {number}" for number in range(LORDS)))
        running.start()
        [port] = running.ports
        for each in accounts:
            Browser(port, each).post("/kingdoms/", do="create", handle=each.handle, sex="lord")
        began = time.monotonic()
        answers = asyncio.run(stampede(port, accounts))
        seconds = time.monotonic() - began
        Browser(port, accounts[0]).get("/kingdoms/")
        figures = [
            Figure("forms sent at once", LORDS * DEPOSITS),
            Figure("done", answers["done"], at_least=1),
            Figure("told that the board is busy", answers["busy"], at_least=1),
            Figure("any other answer, or none", answers["other"] + running.faults_logged, at_most=0),
            Figure("coins astray", abs(int(running.realm.python(_BANKED)) - answers["done"]), at_most=0),
            Figure("faults in the audit", running.realm.command("audit", check=False).returncode, at_most=0),
            Figure("until the last answer", seconds, "s"),
            Figure("the server's memory afterwards", running.most_megabytes, "MB", at_most=400),
        ]
    report(*figures)


if __name__ == "__main__":
    main()
