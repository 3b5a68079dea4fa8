"""Reading each input format, beside the standard library's bare reader of it, which checks and cleans nothing."""

import argparse
import csv
import gzip
import json
import tempfile
import time
from collections import deque
from pathlib import Path

import numpy as np

from spstore.inputs import read
from spstore.symbols.times import event_times


def seconds(records) -> float:
    start = time.process_time()
    deque(records, maxlen=0)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=1_000_000)
    count = parser.parse_args().lines
    texts = [f"GET /orders/{n} answered {200 + n % 5} in {n % 311} ms for client {n % 977}" for n in range(count)]
    cases = {
        "a.txt": (texts, lambda file: map(str.rstrip, file)),
        "a.txt.gz": (texts, lambda file: map(str.rstrip, file)),
        "a.csv": (["id,text", *(f"{n},{text}" for n, text in enumerate(texts))], csv.DictReader),
        "a.jsonl": (
            [json.dumps({"id": n, "text": text}) for n, text in enumerate(texts)],
            lambda file: map(json.loads, file),
        ),
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, (lines, bare) in cases.items():
            path = Path(folder, name)
            opener = gzip.open if name.endswith(".gz") else open
            with opener(path, "wt", encoding="utf-8") as file:
                file.writelines(line + "\n" for line in lines)
            with opener(path, "rt", encoding="utf-8") as file:
                peer = seconds(bare(file))
            ours = seconds(read(path))
            print(f"{name:9} {count / ours:12,.0f} lines a CPU second, {peer / ours:.2f} of the bare reader's speed")
    received = np.full(count, time.time_ns() // 1000)
    event_times(texts[:1], received[:1], "UTC", None)  # loads the kernel
    for head in ("2026-03-14T15:04:05.123Z ", "Mar 14 15:04:05 ", "10.0.0.1 - - [14/Mar/2026:15:04:05 +0000] ", ""):
        lines = [head + text for text in texts]
        start = time.process_time()
        event_times(lines, received, "Europe/Oslo", None)
        print(f"{(time.process_time() - start) / count * 1e6:.2f} µs a line to find the time in {head!r}")


if __name__ == "__main__":
    main()
