"""Coverage-guided fuzzing of the readers of messages and records (pip install atheris).

It stops at the first crash, failed check or hang, and saves that input in the current folder.
"""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path
from random import Random

import atheris

HANG_SECONDS = 10
# Twice the longest frame, and some hundred moves of a record.
LONGEST_INPUT_BYTES = 8192
BYTEWISE_SHARE = 0.25


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.fuzz", description=__doc__)
    parser.add_argument("reader", choices=["messages", "records"])
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0, help="by default a new one, and printed")
    parser.add_argument("--corpus", type=Path, help="a folder that keeps inputs between runs")
    parser.add_argument("--repeat", type=Path, metavar="FILE", help="run one saved input")
    options = parser.parse_args()

    if options.repeat:
        importlib.import_module(f"bench.fuzzing.{options.reader}").run(options.repeat.read_bytes())
        return
    # Not the bots: their many branches would draw the search away from the readers.
    with atheris.instrument_imports(include=["crabpot"], exclude=["crabpot.bots"]):
        target = importlib.import_module(f"bench.fuzzing.{options.reader}")

    def vary(data: bytes, most_bytes: int, seed: int) -> bytes:
        rng = Random(seed)
        varied = target.vary(data, rng) if rng.random() > BYTEWISE_SHARE else None
        return varied[:most_bytes] if varied else atheris.Mutate(data, most_bytes)

    with tempfile.TemporaryDirectory() as scratch:
        corpus = options.corpus or Path(scratch)
        corpus.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(target.SEEDS):
            (corpus / f"seed-{number}").write_bytes(seed)
        flags = {
            "max_total_time": options.seconds,
            "seed": options.seed,
            "timeout": HANG_SECONDS,
            "max_len": LONGEST_INPUT_BYTES,
            "print_final_stats": 1,
        }
        arguments = [sys.argv[0], str(corpus), *(f"-{flag}={to}" for flag, to in flags.items())]
        atheris.Setup(arguments, target.run, custom_mutator=vary)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
