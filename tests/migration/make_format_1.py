"""Make format_1.sql and format_1.json. Only spstore 0.1.0 can: run `python make_format_1.py` with that installed."""

import json
import re
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from answers import FOLLOWED, PARSES, QUESTIONS, answer

from spstore import Costs, Database, Record, Rejected, Store
from spstore.db import embedded, programs
from spstore.inputs import Layout, read

HERE = Path(__file__).parent
EXAMPLES = HERE.parents[1] / "examples"

RULES = """@root S
< !S the < N > < V > > *10
< !N cat > *6
< !N dog > *4
< !V sleeps > *7
< !V eats > *3
"""
ODD = [
    Record("tab\there  back\\slash ", {"nested": {"list": [1, 2.5, None, "é"]}}),
    "two\nlines",
    " < !x %1 #2 > <*> 100% %s %1$s",
    "cafe\u0301 naïve 東京 🙂",
    "two\nlines",
]


def lines(name, count):
    return (EXAMPLES / name).read_text().splitlines()[:count]


def fill(db, folder):
    requests = Store(db, "requests")
    requests.learn(lines("requests.txt", 60))
    requests.learn(lines("requests.txt", 120)[60:], seed=3)
    requests.pin(requests.grammar().classes[1].members[0].pattern_id)

    Store(db, "letters").learn(lines("sentences.txt", 80), symbols="letters")
    sentences = [name + verb for name in ("john", "mary") for verb in ("runs", "walks")]
    Store(db, "papers").learn(sentences, symbols="letters", costs=Costs(papers=True, factor=10))

    # The second sift retires templates, the forget takes one's text, and the last lines meet no sift.
    log, logged = Store(db, "log"), lines("server.log", 130)
    log.learn([*logged[:6], "2026-03-02 09:00:20 ERROR Secret handshake refused"], symbols="log")
    log.forget(texts=["2026-03-02 09:00:20 ERROR Secret handshake refused"])
    log.learn(Record(line, {"file": "server.log"}) for line in logged[6:120])
    log.feed(
        [*logged[120:], "2026-03-02 09:30:00  WARN\tDisk /dev/sda1 is 100% full "],
        rejected=[Rejected(b"caf\xe9\0", "not valid utf-8")],
        position=(FOLLOWED, json.dumps([131075, 8142, "5f2b1c9d0e7a4b63"])),
    )
    log.absorb()
    log.feed([Record("2026-03-02 09:31:00 INFO Job 9 Paused", {"host": "web1"})])

    products = Store(db, "products")
    products.learn(read(EXAMPLES / "products.csv", Layout(column="name")))
    products.feed(["Halden tent, green XP-200", "Norvik desk lamp, brass KS-754"])
    products.absorb()

    odd = Store(db, "odd ñame's")  # never sifted
    odd.feed(ODD)
    odd.sql(
        """INSERT INTO queue (store, text, meta, received_at) VALUES
           ('odd ñame''s', 'fed by SQL', '[12345678901234567.89, 1.10]', '2001-02-03 04:05:06.789012Z'),
           ('odd ñame''s', ' ', '{"why": "blank"}', DEFAULT)""",
        write=True,
    )
    odd.absorb()

    Store(db, "birds").load(EXAMPLES / "birds.sp")
    (folder / "rules.sp").write_text(RULES)
    Store(db, "rules").load(folder / "rules.sp")
    Store(db, "waiting").feed(["never absorbed", Record("nor this", {"n": 1})])
    Store(db, "empty").feed()


def main():
    with tempfile.TemporaryDirectory() as folder:
        try:
            with closing(Database(folder)) as db:
                fill(db, Path(folder))
                answers = {question: answer(db, question) for question in QUESTIONS}
                codes = {name: Store(db, name).parse(text).code for name, text in PARSES.items()}
                command = [programs.find() / "pg_dump", "--schema=spstore", "--no-owner", "--no-privileges", db.url()]
                dump = subprocess.run(command, capture_output=True, check=True, text=True).stdout
        finally:
            embedded.stop(folder)
    # Older releases of psql do not know \restrict.
    (HERE / "format_1.sql").write_text(re.sub(r"^\\(un)?restrict .*\n", "", dump, flags=re.MULTILINE))
    entries = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in (answers | {"codes": codes}).items())
    (HERE / "format_1.json").write_text("{\n" + ",\n".join(entries) + "\n}\n")


if __name__ == "__main__":
    main()
