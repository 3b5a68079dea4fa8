"""The commands for watching a log."""

import json
import signal
import subprocess
import sys

LINES = [f"2026-03-02 10:{n // 60:02}:{n % 60:02} sent to port=80 in {5 + n % 40} ms" for n in range(400)]
ODD = "2026-03-02 10:06:40 sent to port=23 in 9 ms"


def test_an_odd_value_shows_in_every_command(cli):
    cli("learn", "--symbols", "log", stdin="\n".join([*LINES, ODD]))
    (found,) = cli("novel", "--threshold", 8, "--json").json
    assert (found["text"], found["value"], found["new_template"]) == (ODD, "23", False)
    assert "number: '80' 400, '23' 1" in cli("templates", "--slots").out
    assert cli("templates", "--json").json[0]["slots"][1]["name"] == "port"
    assert "new value '23'" in cli("changes").lines[0]
    assert [each["example"]["text"] for each in cli("changes", "--json").json] == [ODD]
    assert [each["count"] for each in cli("changes", "--since", "1h", "--json").json] == []
    assert cli("records", "PORT=23").lines[1].endswith(ODD)
    assert [each["text"] for each in cli("records", "--around", found["id"], "--lines", 1, "--json").json] == [
        LINES[-1],
        ODD,
    ]
    assert "no other condition" in cli("records", "port", "--around", 1, status=2).err


def test_records_are_listed_with_their_keys(cli):
    cli("learn", "--no-sift", "--column", "name", "--key", "sku", stdin="sku,name\nP7,lamp\n")
    header, row = map(str.split, cli("records").lines)
    assert (header[1], row[1]) == ("key", "P7")


def test_following_prints_news_as_it_is_stored(cli):
    cli("learn", "--symbols", "log", stdin="\n".join([*LINES, ODD]))
    command = [sys.executable, "-m", "spstore_cli", "novel", "--follow", "--since", "1h", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as follower:
        try:
            assert json.loads(follower.stdout.readline())["text"] == ODD
            cli("learn", "--no-sift", stdin=f"{LINES[0]}\ndisk on fire")
            assert json.loads(follower.stdout.readline())["text"] == "disk on fire"
        finally:
            follower.send_signal(signal.SIGTERM)
        assert (follower.stdout.read(), follower.wait()) == ("", 0)
