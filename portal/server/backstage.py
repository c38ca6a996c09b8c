"""A process on another realm's data, which runs functions when asked: Django chooses its database once."""

import os
import pickle
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pkgutil import resolve_name
from typing import Any

from portal.kit.refusal import Refusal


class Backstage:
    """`program` is a module that calls `answer_requests`. It runs the functions of `repertoire`."""

    def __init__(self, program: str, repertoire: str, environment: Mapping[str, str] | None = None) -> None:
        self._repertoire = repertoire
        # In a session of its own, it outlives a Ctrl-C or a closed terminal for long enough to tidy up.
        self.process = subprocess.Popen(
            [sys.executable, "-m", program],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        assert self.process.stdin
        assert self.process.stdout
        self._requests, self._answers = self.process.stdin, self.process.stdout

    def ask(self, function: str, *arguments: object) -> None:
        with suppress(BrokenPipeError):  # `answer` reports it
            pickle.dump((f"{self._repertoire}:{function}", arguments), self._requests)
            self._requests.flush()

    def answer(self) -> Any:
        try:
            refusal, result = pickle.load(self._answers)
        except EOFError:
            raise Refusal("The process behind one of the realms has stopped.") from None
        if refusal:
            raise Refusal(refusal)
        return result

    def do(self, function: str, *arguments: object) -> Any:
        self.ask(function, *arguments)
        return self.answer()

    def dismiss(self) -> None:
        """It ends once it has finished what is in hand, just as it would if this process died."""
        with suppress(BrokenPipeError):
            self._requests.close()
        self._answers.close()


def all_do(crew: Sequence[Backstage], function: str, *arguments: object) -> list[Any]:
    """At the same time."""
    for each in crew:
        each.ask(function, *arguments)
    return [each.answer() for each in crew]


def answer_requests() -> None:
    """Returns when the asker has gone, however it went."""
    with suppress(EOFError, BrokenPipeError), os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)  # so that nothing printed can be taken for an answer
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            try:
                pickle.dump(("", resolve_name(function)(*arguments)), answers)
            except Refusal as refusal:
                pickle.dump((refusal.sentence, None), answers)
            answers.flush()
