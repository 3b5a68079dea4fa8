"""The time and memory to convert a log store that an earlier release made.

python benchmarks/upgrade.py /path/to/earlier/spstore --lines 1000000
"""

import argparse
import os
import subprocess
import time
from itertools import islice

from logsource import PROGRAM, log_lines, scratch


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("earlier", help="that release's spstore program")
    parser.add_argument("--lines", type=int, default=1_000_000)
    options = parser.parse_args()
    with scratch() as (url, folder):
        (folder / "lines.log").write_text("\n".join(islice(log_lines(1), options.lines)))
        learn = [options.earlier, "learn", folder / "lines.log", "--symbols", "log", "--db", url]
        subprocess.run(learn, check=True, stdout=subprocess.DEVNULL)
        start = time.perf_counter()
        _, status, usage = os.wait4(subprocess.Popen([PROGRAM, "status", "--db", url]).pid, 0)
        if status:
            raise SystemExit("The upgrade failed.")
        print(f"{options.lines:,} records: {time.perf_counter() - start:.1f} s, {usage.ru_maxrss / 1024:,.0f} MB")


if __name__ == "__main__":
    main()
