"""Following a log through rotations, most of them made by logrotate itself."""

import gzip
import hashlib
import json
import os
import random
import subprocess
import time

import pytest

from spstore.inputs import Layout
from spstore.inputs.follow import parts
from spstore.inputs.follow.names import Names
from spstore.inputs.follow.tail import Tail
from spstore.inputs.pipes import CHUNK_BYTES

TICK_S = 0.012  # longer than a tick of the file system's clock


class Log:
    """A log that is written, rotated and followed, a step at a time."""

    def __init__(self, folder):
        self.path = folder / "logs/app.log"
        self.path.parent.mkdir()
        self.path.touch()
        self.written, self.got, self.gaps = [], [], []
        self.layout, self.folders = Layout(), []
        self.position = self.tail = None

    def write(self, count=2):
        lines = [f"line {number}" for number in range(len(self.written), len(self.written) + count)]
        self.written += lines
        self.append("".join(f"{line}\n" for line in lines).encode())

    def append(self, data):
        time.sleep(TICK_S)
        with self.path.open("ab") as file:
            file.write(data)

    def rotate(self, options, keep=9):
        config = self.path.parent.parent / "logrotate.conf"
        config.write_text("\n".join([f"{self.path} {{", f"rotate {keep}", *options.split(", "), "}\n"]))
        config.chmod(0o644)
        search = {"PATH": os.environ["PATH"] + ":/usr/sbin"}
        subprocess.run(["logrotate", "--force", "--state", f"{config}.state", config], check=True, env=search)

    def follow(self):
        self.tail = self.tail or Tail(self.path, self.layout, self.position, self.folders)
        self.tail.watch()
        for piece in self.tail.pieces():
            self.got += piece.data.decode().splitlines()
            self.gaps += piece.gaps
            self.position = piece.position
        self.got = list(filter(None, self.got))
        return self.got

    def stop(self):
        self.tail.close()
        self.tail = None


@pytest.fixture
def log(tmp_path):
    log = Log(tmp_path)
    yield log
    log.stop()


OLDDIR = "olddir old, createolddir"
ROTATIONS = [
    "create",
    "nocreate",
    "create, compress",
    "create, compress, delaycompress",
    f"create, compress, {OLDDIR}",
    "create, extension .log",
    "copytruncate",
    "copytruncate, compress",
    f"copytruncate, {OLDDIR}",
    "copytruncate, extension .log, compress",
]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("options", ROTATIONS)
def test_every_line_comes_once_and_in_order(log, options, restart):
    log.append(b"from before the follower's time\n")
    log.rotate(options)
    log.write()
    log.follow()
    for rotations, then in [(1, 2), (3, 2), (1, 0), (2, 1), (0, 1)]:
        if restart:
            log.stop()
        for _ in range(rotations):
            log.write()
            log.rotate(options)
        if then:
            log.write(then)
        assert log.follow() == log.written
    assert log.gaps == []


def test_dated_names(log):
    log.write()
    log.follow()
    log.stop()
    for day in (1, 2):
        log.write()
        log.rotate(f"create, compress, dateext, dateformat -%Y%m0{day}")
    assert (log.follow(), log.gaps) == (log.written, [])


@pytest.mark.parametrize("name", ["archive.txt", "app-03-14-2026-1.log.gz"])
def test_a_part_is_found_under_any_name_and_packed_under_a_dated_one(log, name):
    log.write()
    log.follow()
    log.stop()
    log.write()
    renamed = log.path.rename(log.path.with_name(name.removesuffix(".gz")))
    log.write()
    if name.endswith(".gz"):
        log.path.with_name(name).write_bytes(gzip.compress(renamed.read_bytes()))
        renamed.unlink()
    assert (log.follow(), log.gaps) == (log.written, [])


@pytest.mark.parametrize("told", [False, True])
def test_a_copy_in_a_far_folder_is_found_if_told_and_else_reported(log, tmp_path, told):
    log.folders = [tmp_path / "archive"] if told else []
    log.write()
    log.follow()
    log.write()
    log.rotate(f"copytruncate, compress, olddir {tmp_path}/archive, createolddir")
    log.write()
    assert log.follow() == (log.written if told else log.written[:2] + log.written[4:])
    assert [gap.partition(":")[0] for gap in log.gaps] == [f"lines of {log.path} after byte 14 may be lost"][told:]


@pytest.mark.parametrize("was_empty", [False, True])
def test_a_part_that_was_deleted_unread_is_a_gap(log, was_empty):
    log.write()
    log.follow()
    if was_empty:
        log.rotate("create, compress", keep=1)
        log.follow()
    log.stop()
    for _ in range(2):
        log.write()
        log.rotate("create, compress", keep=1)
    assert log.follow() == log.written[:2] + log.written[4:]
    assert len(log.gaps) == 1


def test_parts_that_are_only_watched_outlast_their_deletion(log):
    log.follow()
    for _ in range(8):
        log.write()
        log.tail.watch()
        log.rotate("create", keep=0)
        log.tail.watch()
    assert (log.follow(), log.gaps) == (log.written, [])


@pytest.mark.parametrize(("options", "restart"), [("create", False), ("create", True), ("create, compress", False)])
def test_a_writer_may_go_on_with_the_renamed_file(log, options, restart):
    with log.path.open("ab", buffering=0) as old:
        old.write(b"one\n")
        log.follow()
        for number in range(2):
            log.rotate(options)
            log.append(f"new {number}\n".encode())
            log.follow()
            if restart:
                log.stop()
            old.write(f"late {number}\n".encode())
            log.follow()
    assert (log.got, log.gaps) == (["one", "new 0", "late 0", "new 1", "late 1"], [])


def test_a_part_with_late_lines_is_not_read_again_once_compressed(log):
    with log.path.open("ab", buffering=0) as old:
        log.follow()
        log.rotate("create, compress, delaycompress")
        log.write()
        log.follow()
        time.sleep(TICK_S)
        old.write(b"late\n")
        log.follow()
    log.rotate("create, compress, delaycompress")
    assert sorted(log.follow()) == ["late", *log.written]


def test_a_writer_that_keeps_its_offset_after_truncation(log):
    with log.path.open("wb", buffering=0) as writer:
        writer.write(b"one\n" * 1_000_000)
        log.follow()
        log.rotate("copytruncate")
        writer.write(b"two\n")
    assert (log.follow()[999_999:], log.gaps) == (["one", "two"], [])


def test_lines_read_between_the_copy_and_the_truncation_are_no_gap(log):
    log.write(50)
    log.path.with_suffix(".log.1").write_bytes(log.path.read_bytes())
    log.write()
    log.follow()
    log.path.write_bytes(b"")
    log.write()
    assert (log.follow(), log.gaps) == (log.written, [])


def test_a_copy_that_is_seen_before_the_truncation_is_not_read_twice(log):
    log.follow()
    log.write()
    log.rotate("copy")
    log.follow()
    log.path.write_bytes(b"")
    log.write()
    assert (log.follow(), log.gaps) == (log.written, [])


def replace(log, data):
    log.path.with_name(".new").write_bytes(data)
    log.path.with_name(".new").replace(log.path)


@pytest.mark.parametrize("restart", [False, True])
def test_a_longer_copy_that_takes_the_logs_place_is_read_on(log, restart):
    log.write(100)
    log.follow()
    whole = "".join(f"line {number}\n" for number in range(200)).encode()
    for turn, size in enumerate([*range(803, len(whole), 50), len(whole)]):
        if restart and turn % 3 == 2:
            log.stop()
        replace(log, whole[:size])
        log.follow()
    assert (log.got, log.gaps) == (whole.decode().splitlines(), [])


@pytest.mark.parametrize("seed", range(12))
def test_copies_that_take_the_logs_place_mix_with_rotations_and_restarts(log, seed):
    rng = random.Random(seed)
    options = rng.choice(["copytruncate", "create", "create, compress"])
    log.write(40)
    log.follow()
    for step in rng.choices(["replace", "rotate", "both", "restart"], k=8):
        if step in ("replace", "both"):
            more = [f"line {number}" for number in range(len(log.written), len(log.written) + 5)]
            log.written += more
            time.sleep(TICK_S)
            copy = log.path.with_name(".copy")
            copy.write_text(log.path.read_text() + "".join(f"{line}\n" for line in more))
            copy.replace(log.path)
        if step in ("rotate", "both"):
            log.rotate(options)
            log.write(40)
        if step == "restart":
            log.stop()
        log.follow()
    assert (log.follow(), log.gaps) == (log.written, [])


def test_a_writer_may_go_on_with_the_file_that_a_copy_replaced(log):
    log.write(100)
    log.follow()
    with log.path.open("ab", buffering=0) as old:
        log.write()
        replace(log, log.path.read_bytes())
        log.follow()
        old.write(b"late\n")
    assert log.follow() == [*log.written, "late"]


@pytest.mark.parametrize("way", ["replaced", "deleted", "create", "create, compress"])
def test_a_new_file_with_the_same_banner_is_read_whole(log, way):
    first = ["banner"] * 100 + ["old"] * (way == "replaced")
    log.append("\n".join([*first, ""]).encode())
    log.follow()
    if way == "replaced":
        replace(log, b"banner\n" * 100)
    else:
        log.path.unlink() if way == "deleted" else log.rotate(way)
        log.append(b"banner\n" * 100)
    log.append(b"new\n")
    assert log.follow() == first + ["banner"] * 100 + ["new"]


def test_other_logs_are_not_taken_for_parts_of_this_one(log):
    log.write()
    log.follow()
    log.rotate("create")
    (log.path.parent / "other").mkdir()
    time.sleep(TICK_S)
    for name in ("app2.log", "app-2.log", "app.2.log", "app.error.log.1", "other/app.log", "other/app.log.1"):
        (log.path.parent / name).write_text("not ours\n")
    log.write()
    assert log.follow() == log.written


def test_a_large_compressed_part_and_a_damaged_one(log):
    log.write(400_000)
    log.follow()
    log.stop()
    log.write(400_000)
    log.path.with_suffix(".log.2.gz").write_bytes(gzip.compress(log.path.read_bytes(), 1))
    time.sleep(TICK_S)
    log.path.with_suffix(".log.1.gz").write_bytes(gzip.compress(b"cut short\n")[:15])
    log.path.unlink()
    log.write()
    assert log.follow() == log.written
    assert len(log.gaps) == 1 and "app.log.1.gz" in log.gaps[0]


def test_a_line_waits_for_its_end_until_its_file_is_rotated(log, monkeypatch):
    log.append(b"one\rtwo\rthr")
    assert log.follow() == ["one", "two"]
    log.append(b"ee")
    log.rotate("create")
    monkeypatch.setattr(parts, "PAUSE_S", 0)
    assert log.follow() == ["one", "two", "three"]


def test_a_restart_inside_a_line_that_is_too_long_drops_the_rest_of_it(log):
    log.append(b"x" * (CHUNK_BYTES + 5))
    log.follow()
    log.stop()
    log.append(b"its tail\nnext\n")
    assert log.follow() == ["x" * CHUNK_BYTES, "next"]


def test_a_trace_is_left_in_the_file_until_it_is_whole(log, monkeypatch):
    monkeypatch.setattr(parts, "PAUSE_S", 600)
    log.layout = Layout(multiline=True)
    log.append(b"INFO\nERROR\n at a\n")
    assert log.follow() == ["INFO"]
    log.stop()
    log.append(b" at b\nINFO\n")
    assert log.follow() == ["INFO", "ERROR", " at a", " at b"]
    monkeypatch.setattr(parts, "PAUSE_S", 0)
    assert log.follow()[4:] == ["INFO"]


def test_a_link_is_followed_through_the_rotation_of_its_target(log, tmp_path):
    (tmp_path / "linked.log").symlink_to(log.path)
    log.write()
    for _ in range(2):
        log.tail = Tail(tmp_path / "linked.log", log.layout, log.position)
        assert (log.follow(), log.gaps) == (log.written, [])
        log.tail.close()
        log.write()
        log.rotate("create, compress")


def test_a_position_of_format_1(log):
    log.append(b"one\ntwo\n")
    log.position = json.dumps([log.path.stat().st_ino, 4, hashlib.sha256(b"one\n").hexdigest()[:16]])
    log.rotate("create, compress")
    log.append(b"three\n")
    assert (log.follow(), log.gaps) == (["two", "three"], [])


def test_a_pattern_leaves_out_rotated_files(tmp_path):
    (tmp_path / "old").mkdir()
    for name in ("a.log", "a.log.1", "a.log.2.gz", "a.1.log", "a-20260101.log", "old/a.log.3", "a-2.log", "b.log"):
        (tmp_path / name).touch()
    names = Names([f"{tmp_path}/**/*log*"], Layout())
    assert [path.name for path in names.logs()] == ["a-2.log", "a.log", "b.log"]
    (tmp_path / "b.log").rename(tmp_path / "b.log.1")
    (tmp_path / "c.log").touch()
    assert [path.name for path in names.logs()] == ["a-2.log", "a.log", "c.log"]
