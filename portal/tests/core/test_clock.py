from datetime import datetime

import pytest

from portal.core.clock import next_dawn


@pytest.mark.parametrize(
    ("zone", "hour", "after", "dawns"),
    [
        pytest.param("UTC", 4, "2030-06-01 03:59", ["06-01 04:00", "06-02 04:00"], id="an ordinary day"),
        pytest.param("UTC", 4, "2030-06-01 04:00", ["06-02 04:00"], id="at dawn itself"),
        pytest.param("Asia/Kathmandu", 0, "2030-06-01 12:00", ["06-01 18:15"], id="5:45 ahead"),
        pytest.param("Pacific/Honolulu", 23, "2030-06-01 01:00", ["06-01 09:00"], id="still yesterday there"),
        # New York goes from 02:00 to 03:00 on 10 March 2030, and from 02:00 back to 01:00 on 3 November.
        pytest.param(
            "America/New_York",
            2,
            "2030-03-09 00:00",
            ["03-09 07:00", "03-10 07:00", "03-11 06:00"],
            id="a skipped hour counts as the next",
        ),
        pytest.param(
            "America/New_York",
            1,
            "2030-11-02 00:00",
            ["11-02 05:00", "11-03 05:00", "11-04 06:00"],
            id="a repeated hour counts the first time",
        ),
        # Samoa went from 10 hours behind to 14 ahead, and had no 30 December 2011.
        pytest.param(
            "Pacific/Apia",
            0,
            "2011-12-29 00:00",
            ["12-29 10:00", "12-30 10:00", "12-31 10:00"],
            id="a lost date",
        ),
    ],
)
def test_each_local_date_has_one_dawn(zone, hour, after, dawns):
    moment = datetime.fromisoformat(f"{after}Z")
    for dawn in dawns:
        moment = next_dawn(moment, zone, hour)
        assert f"{moment:%m-%d %H:%M %Z}" == f"{dawn} UTC"
