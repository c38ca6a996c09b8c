import json

import pytest

from portal.tests.processes.watching import complaint, override


def test_content_check_counts_what_there_is(scratch_realm):
    assert (
        json.loads(scratch_realm.command("content", "check", "--json").stdout)["kingdoms"]["monsters"] == 200
    )


def test_content_check_notices_overrides_for_no_door(scratch_realm):
    folder = override(scratch_realm, "kingdom/weapons.toml", "").parent
    assert complaint(scratch_realm, "content", "check").startswith(
        f"{folder}: overrides go in a folder named"
    )


def test_a_simulation_depends_on_its_seed_alone(scratch_realm):
    def simulate(hash_seed, *more):
        scratch_realm.environment["PYTHONHASHSEED"] = hash_seed
        arguments = ["simulate", "kingdoms", "--games", "1", "--option", "days=3", "--json", *more]
        return json.loads(scratch_realm.command(*arguments).stdout)

    first = simulate("1")
    assert (first["games"], first["wins"], first["unfinished"]) == (1, 0, 0)
    assert first["digest"] == simulate("2")["digest"] != simulate("1", "--seed", "2")["digest"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("simulate chess", "There is no door called chess"),
        ("simulate kingdoms --games 0", "--games must be 1 or more"),
        ("simulate kingdoms --option days", "--option takes KEY=VALUE"),
        ("serve --port 70000", "A port is a number from 0 to 65535"),
        ("worker", "Without REDIS_URL"),
    ],
)
def test_a_bad_argument_gets_one_line(scratch_realm, arguments, reason):
    assert reason in complaint(scratch_realm, *arguments.split())


def test_a_bad_variable_gets_one_line(scratch_realm):
    scratch_realm.environment["DOORKEEP_URL"] = "board.example.org"
    assert "DOORKEEP_URL must look like" in complaint(scratch_realm, "audit")
