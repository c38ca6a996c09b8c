"""Ways to look at a scratch realm from outside its processes."""

from urllib.request import ProxyHandler, build_opener

# The dawn moves half a day away, so that the real one cannot come during a test.
_MAKE_A_DAY_DUE = """
from datetime import timedelta
from django.utils.timezone import now
Realm.objects.update(dawn_hour=(now().hour + 12) % 24, day_began_at=now() - timedelta(days=1))
"""
_AWAIT_THE_NIGHT = """
from testing.programs import wait_until
wait_until(NightlyRun.objects.filter(door="kingdoms").exclude(finished_at=None).exists, "the night")
print(Realm.current().day, *NightlyRun.objects.filter(door="kingdoms").values_list("day", flat=True))
"""


def fetch(address):
    with build_opener(ProxyHandler({})).open(address, timeout=30) as response:
        return response.read().decode()


def let_a_day_pass(realm):
    """Makes a day due and waits for it to be run. Gives the realm's day, then each day that had a night."""
    return [int(day) for day in realm.python(_MAKE_A_DAY_DUE + _AWAIT_THE_NIGHT).split()]


def complaint(realm, *arguments):
    """The one line with which a command fails."""
    done = realm.command(*arguments, check=False)
    assert done.returncode != 0
    assert (done.stdout, len(done.stderr.splitlines())) == ("", 1), done.stderr
    return done.stderr


def override(realm, file, text):
    path = realm.folder / "data" / "seeds" / file
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding="utf-8")
    return path
