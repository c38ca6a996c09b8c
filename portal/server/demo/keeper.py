"""The owner of one realm of a demo. When the demo ends or dies, it stops the server and clears up."""

import logging
import os
import signal
import sys
from contextlib import closing
from tempfile import TemporaryDirectory

import django
from django.db import connection

from portal.server.backstage import answer_requests


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends Ctrl-C to the whole console
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with TemporaryDirectory(prefix="doorkeep-demo-") as folder:
        os.environ["DOORKEEP_DATA"] = folder
        django.setup()
        logging.getLogger("portal").setLevel(logging.WARNING)
        from portal.server.demo import stagehand

        with closing(connection), stagehand.servers:
            answer_requests()


if __name__ == "__main__":
    main()
