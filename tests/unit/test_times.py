"""The time at the head of a line, and in a value of its own."""

from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spstore.moments import from_micros
from spstore.symbols.times import event_times, time_of

NOW = datetime(2026, 6, 15, 12, tzinfo=UTC)


def times(*lines, now=NOW, zone="UTC", year=None):
    """In UTC, and None for the time of arrival."""
    micros = int(now.timestamp()) * 10**6
    found = event_times(lines, np.full(len(lines), micros), zone, year).tolist()
    return [None if one == micros else from_micros(one).isoformat(" ").removesuffix("+00:00") for one in found]


@pytest.mark.parametrize(
    "line",
    [
        "2026-03-14T15:04:05Z up",
        "2026-03-14 16:04:05+01:00 up",
        "2026-03-14T09:34:05-0530 up",
        "2026-03-14 18:04:05 +03 [7] up",
        "2026-03-14 10:04:05 EST [7] up",
        "2026/03/14 15:04:05 [error] up",
        "2026-03-14 15:04:05 -5 degrees",
        "2026-03-14 15:04:05 west wing",
        "[2026-03-14 15:04:05] app.INFO: up",
        "INFO  [main] 2026-03-14 15:04:05 up",
        "\x1b[32m2026-03-14 15:04:05\x1b[0m up",
        "<34>1 2026-03-14T15:04:05Z host app - up",
        "<13>Mar 14 15:04:05 host app: up",
        "Mar 14 15:04:05 høst app[1]: up at 2020-01-01 00:00:00",
        "[Sat Mar 14 15:04:05 2026] [notice] up",
        "Sat Mar 14 16:04:05 CET 2026 up",
        "Sat, 14 Mar 2026 15:04:05 GMT up",
        "Mar 14, 2026 3:04:05 PM up",
        "1:M 14 Mar 2026 15:04:05 * up",
        '10.0.0.1 - ann [14/Mar/2026:08:04:05 -0700] "GET / HTTP/1.1" 200',
        '2001:db8::1 - - [14/Mar/2026:15:04:05 +0000] "GET /"',
        "14-Mar-2026 15:04:05 up",
        "14.03.2026 15:04:05 up",
        "14/03/2026 15:04:05 up",
        "3/14/2026 3:04:05 PM up",
        "26/03/14 15:04:05 INFO up",
        "260314 150405 148 INFO up",
        "20260314T150405Z up",
        "03-14 15:04:05  1702  2395 D up",
        "I0314 15:04:05 1 main.go:7] up",
        "E20260314 15:04:05.000000 1 main.cc:7] up",
        "2026-03-14 17:04:05 GMT+2 up",
        "2026-03-14 17:04:05 UTC+02:00 up",
        "2026-03-14 11:34:05 UTC-3:30 up",
        "1773500645 up",
        "[1773500645000] up",
        "1773500645000000000 up",
        '{"time":"2026-03-14T15:04:05Z","msg":"up"}',
        '{"level": "info", "expires": "2020-01-01 00:00:00", "ts": 1773500645.0}',
        '{"t":{"$date":"2026-03-14T15:04:05.000+00:00"},"s":"I"}',
        '{"job":{"time":"2020-01-01 00:00:00","tags":["}"]},"time":"2026-03-14T15:04:05Z"}',
        '{"date":"2019-05-05T00:00:00Z","end-time":1573500645,"@timestamp":"2026-03-14T15:04:05Z"}',
        r'{"msg":"a \"{\" at time=2020-01-01T00:00:00Z","startTimestamp":1573500645,"ts":1773500645}',
        '{"job":{"ts":1573500645},"date":"2026-03-14 15:04:05","t":1573500645,"time":12}',
        '{"time_spent":1573500645,"time_local":"14/Mar/2026:15:04:05 +0000"}',
        '{"time_iso8601":"2026-03-14T15:04:05+00:00"}',
        "type=SYSCALL msg=audit(1773500645.000:45): arch=c000003e",
        'level=info pid=7 host=a time="2026-03-14T15:04:05Z" msg=up',
    ],
)
def test_common_forms(line):
    assert times("é", line, "") == [None, "2026-03-14 15:04:05", None]


@pytest.mark.parametrize(
    "line",
    [
        "the backup that began 2026-03-14 15:04:05 failed",
        "expires 2030-01-01 00:00:00",
        "GET /2026/03/14 15:04",
        "order 1773500645 shipped",
        "called credit(1773500645)",
        "9999999999 is the id",
        "2026-02-30 15:04:05 up",
        "2026-03-14 25:04:05 up",
        "10.3.14.15 200 1.5",
        "15:04:05.123 up",
        '{"order": 1773500645, "due": "2026-03-14 15:04:05"}',
    ],
)
def test_what_is_not_the_time_of_the_event(line):
    assert times(line) == [None]


def test_fractions():
    assert (
        times("2026-03-14 15:04:05,25 a", "2026-03-14T15:04:05.250000999Z", "1773500645.25 c")
        == ["2026-03-14 15:04:05.250000"] * 3
    )


def test_a_missing_year_is_the_latest_that_is_past():
    new_year = datetime(2027, 1, 1, 0, 0, 5, tzinfo=UTC)
    found = times("Dec 31 23:59:59 a", "Jan  1 00:00:09 b", "Feb 29 01:00:00 c", now=new_year)
    assert found == ["2026-12-31 23:59:59", "2027-01-01 00:00:09", "2024-02-29 01:00:00"]
    assert times("Dec 31 23:59:59 a", "2020-01-01 00:00:00", year=2005) == [
        "2005-12-31 23:59:59",
        "2020-01-01 00:00:00",
    ]


def test_a_missing_zone_is_the_one_given():
    found = times("2026-01-01 12:00:00", "2026-06-01 12:00:00", "2026-06-01 12:00:00Z", "none", zone="Europe/Oslo")
    assert found == ["2026-01-01 11:00:00", "2026-06-01 10:00:00", "2026-06-01 12:00:00", None]


@pytest.mark.parametrize("hour", [0, 1])
def test_the_hour_that_the_clocks_repeat_goes_by_arrival(hour):
    now = datetime(2026, 10, 25, hour, 30, 2, tzinfo=UTC)
    assert times("Oct 25 02:30:00 up", now=now, zone="Europe/Oslo") == [f"2026-10-25 0{hour}:30:00"]


def test_other_lines_settle_the_order_of_day_and_month():
    assert times("02/03/2026 10:00", "13/03/2026 10:00")[0] == "2026-03-02 10:00:00"
    assert times("02/03/2026 10:00", "02/13/2026 10:00")[0] == "2026-02-03 10:00:00"
    assert times("06/05/2026 10:00", now=datetime(2026, 5, 6, 11, tzinfo=UTC)) == ["2026-05-06 10:00:00"]


@given(
    st.datetimes(datetime(1971, 1, 1), datetime(2026, 1, 1), timezones=st.just(UTC)),
    st.sampled_from(["%Y-%m-%dT%H:%M:%S.%fZ", "%a %b %d %H:%M:%S.%f %Y", "%d %B %Y %I:%M:%S.%f %p"]),
)
def test_any_time_reads_back(when, form):
    assert time_of(when.strftime(form), NOW, "UTC", None) == when
    assert times(f"{when:{form}} up") == [when.replace(tzinfo=None).isoformat(" ")]


@given(st.lists(st.text('0129-/.:, TZ+[{"=Mart\n', max_size=30), max_size=4))
def test_no_text_gives_a_time_far_ahead(lines):
    assert all(one is None or one < str(NOW + timedelta(2)) for one in times(*lines, zone="Asia/Tokyo"))


def test_a_value_may_be_a_date_or_in_the_future_and_is_read_whole():
    assert time_of("2031-03-14", NOW, "Europe/Oslo", None) == datetime(2031, 3, 13, 23, tzinfo=UTC)
    for value in ("2026-03-14 15:04:05 IST", "2026-03-14 or so", "12"):
        with pytest.raises(ValueError, match="is not a time"):
            time_of(value, NOW, "UTC", None)
