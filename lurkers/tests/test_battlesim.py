import json

import pytest
from django.core.management import call_command

from portal.kit.refusal import Refusal

LEFT = {"mass": 100, "crew": 50, "beam_type": 1, "beams": 1}
BATTLE = {"id": "ours", "seed": 0, "left": LEFT, "right": {"mass": 0, "crew": 1000}, "source": "a test"}


@pytest.fixture
def battlesim(tmp_path, capsys):
    def run(content, *flags):
        file = tmp_path / "battles.json"
        file.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8-sig")
        call_command("battlesim", str(file), *flags)
        return capsys.readouterr().out

    return run


def test_every_field_is_filled_and_other_keys_are_ignored(battlesim):
    [ending] = json.loads(battlesim({"notice": "", "battles": [BATTLE]}, "--json"))
    assert ending == {
        "id": "ours",
        "ticks": 196,
        "result": ["right_destroyed"],
        "left": {"shield": 100, "damage": 0, "crew": 50, "torps": 0, "fighters": 0},
        "right": {"shield": 0, "damage": 9999, "crew": 200, "torps": 0, "fighters": 0},
    }


def test_without_json_it_prints_a_table(battlesim):
    assert [line.split()[-1] for line in battlesim({"battles": [BATTLE]}).splitlines()] == [
        "fate",
        "survived",
        "destroyed",
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("{", "this is not JSON"),
        ([], "expected"),
        ({"battles": [BATTLE, {"id": "odd"}]}, r"battle 2 \(odd\): seed is missing"),
        ({"battles": [BATTLE | {"left": LEFT | {"beams": -1}}]}, "left.beams"),
        ({"battles": [BATTLE | {"left": LEFT | {"planet": True}}]}, "a planet always fights on the right"),
    ],
)
def test_a_bad_file_is_refused_with_the_place_of_the_fault(battlesim, content, words):
    with pytest.raises(Refusal, match=words):
        battlesim(content)
