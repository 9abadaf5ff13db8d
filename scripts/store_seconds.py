"""Stores how long each of the catalog's models and jobs took in a run, as their expected cost.

Shards, `--within` and the estimate of the time left read it. Rows that the run lacks stay as they are.
"""

import argparse
import csv
from pathlib import Path

from compat.catalog import data
from compat.results.schema import Verdict
from compat.results.store import read_run

LEAST_SECONDS = 1.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    rows = (row for row in read_run(parser.parse_args().run).models if row.verdict is not Verdict.INCONCLUSIVE)
    seconds = data.stored_seconds() | {row.name: max(round(row.seconds, 1), LEAST_SECONDS) for row in rows}
    with data.SECONDS.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([("name", "seconds"), *sorted(seconds.items())])


if __name__ == "__main__":
    main()
