from portal.tests.processes.watching import complaint, override
from testing.programs import free_port


def to_fix(realm, **environment):
    realm.environment |= environment
    done = realm.command("doctor", check=False)
    lines = dict(line[5:].split(": ", 1) for line in done.stdout.splitlines() if line.startswith("FIX"))
    assert done.returncode == bool(lines)
    assert "Traceback" not in done.stderr
    assert "sesame" not in done.stdout + done.stderr
    return lines


def test_a_public_realm_passes_the_doctor_and_djangos_deployment_check(scratch_realm):
    assert to_fix(scratch_realm, DOORKEEP_URL="https://avalon.test", DOORKEEP_PROXY="1") == {}
    checked = scratch_realm.command("check", "--deploy", "--fail-level", "WARNING")
    assert checked.stdout == "System check identified no issues (3 silenced).\n"


def test_every_variable_that_stops_a_start_is_named_at_once(scratch_realm, tmp_path):
    (tmp_path / "file").touch()
    wrong = {
        "DOORKEEP_DATA": str(tmp_path / "file" / "data"),
        "DOORKEEP_URL": "avalon.test",
        "DATABASE_URL": "postgres://me:sesame/open@127.0.0.1/realm",
        "REDIS_URL": "127.0.0.1",
        "EMAIL_URL": "me:sesame@127.0.0.1",
        "DOORKEEP_LIVE_MATCHES": "many",
        "DOORKEEP_DEBUG": "1",
        "DOORKEEP_PROXI": "1",
        "DOORKEEP_SECRET_KEY": "sesame",
    }
    lines = to_fix(scratch_realm, **wrong)
    assert lines.keys() == wrong.keys()
    assert "Percent-encode" in lines["DATABASE_URL"]
    assert "The nearest is DOORKEEP_PROXY" in lines["DOORKEEP_PROXI"]


def test_servers_that_do_not_answer_are_named_without_their_passwords(scratch_realm):
    nobody = f"me:sesame@127.0.0.1:{free_port()}"
    addresses = {"DATABASE_URL": f"postgres://{nobody}/realm", "REDIS_URL": f"redis://{nobody}"}
    lines = to_fix(
        scratch_realm, DOORKEEP_URL="https://avalon.test", EMAIL_URL=f"smtp://{nobody}", **addresses
    )
    assert lines.keys() == {"Database", "REDIS_URL", "EMAIL_URL", "DOORKEEP_PROXY"}
    assert "Check DATABASE_URL" in complaint(scratch_realm, "serve", "--port", "0")


def test_a_damaged_database_and_a_bad_override_are_both_named(scratch_realm):
    override(scratch_realm, "kingdoms/weapons.toml", "[spork]\nprise = 3")
    (scratch_realm.folder / "data" / "realm.sqlite3").write_bytes(b"rot " * 9000)
    lines = to_fix(scratch_realm)
    assert "doorkeep restore FILE --overwrite" in lines["Database"]
    assert any("[spork] prise: no such field. Mend that file" in line for line in lines.values())
