#!/bin/sh
# Pins what pyproject.toml asks for into requirements/. Needs uv; pass --upgrade to move the pins.
set -eu
cd "$(dirname "$0")/.."
pin() { uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate "$@"; }
pin --all-extras -o requirements/dev.txt "$@"
pin -c requirements/dev.txt -o requirements/serve.txt "$@"
pin -c requirements/dev.txt --extra postgres -o requirements/postgres.txt "$@"
