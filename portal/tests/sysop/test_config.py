import pytest
from django.core.management import call_command

from portal.kit.refusal import Refusal

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("turnips")]

DEFAULTS = {
    "realm.name=New Realm",
    "realm.time_zone=UTC",
    "realm.dawn_hour=0",
    "realm.catch_up_days=1",
    "realm.sign_up=open",
    "realm.daily_minutes=0",
    "realm.maintenance=off",
    "realm.maintenance_words=",
    "turnips.seeds=25",
    "turnips.crows=2",
}


@pytest.fixture
def config(capsys):
    def run(*changes):
        call_command("config", *changes)
        return set(capsys.readouterr().out.splitlines())

    return run


def test_alone_it_lists_every_setting(config):
    assert config() == DEFAULTS


def test_it_changes_what_is_named_and_keeps_earlier_changes(config):
    assert config("turnips.seeds=1,200", "Realm.Name=A=B") == {"turnips.seeds=1200", "realm.name=A=B"}
    config("turnips.crows=0")
    assert config() - DEFAULTS == {"turnips.seeds=1200", "realm.name=A=B", "turnips.crows=0"}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("seeds=3", "A change looks like"),
        ("turnips", "A change looks like"),
        ("leeks.seeds=3", "no door called leeks. The doors are: turnips"),
        ("turnips.weeds=3", "no setting called weeds"),
        ("turnips.crows=10", "from 0 to 9"),
        ("realm.day=9", "no setting called realm.day"),
        ("realm.dawn_hour=24", "realm.dawn_hour: .* 23"),
        ("realm.sign_up=ajar", "Choose open, invite or closed"),
        ("realm.maintenance=maybe", "Choose on or off"),
        ("realm.daily_minutes=1441", "realm.daily_minutes: .* 1440"),
        ("realm.time_zone=Narnia", "Narnia is not a time zone"),
    ],
)
def test_one_bad_change_undoes_the_others(config, change, reason):
    with pytest.raises(Refusal, match=reason):
        config("turnips.seeds=30", change)
    assert config() == DEFAULTS
