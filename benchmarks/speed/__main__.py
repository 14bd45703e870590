"""Times every feature beside its peer and its target: python -m benchmarks.speed"""

import argparse
import compileall
import os
import secrets
import tempfile
import time
import traceback
from contextlib import ExitStack
from pathlib import Path

import eyevidence
from benchmarks.speed import batch, features, peers, reasoning, workstation
from benchmarks.speed.page import Section
from benchmarks.speed.run import Run

TOPICS = {
    "start": features.start,
    "inputs": features.light_inputs,
    "images": features.image_inputs,
    "case": features.one_case,
    "cohorts": features.cohorts,
    "batch": batch.measure,
    "workstation": workstation.measure,
    "reasoning": reasoning.measure,
    "peers": peers.measure,
}


def options():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=TOPICS, metavar="TOPIC", help=", ".join(TOPICS))
    add("--write", action="store_true", help="put the tables in docs/speed.md, topic by topic")
    add("--seed", type=int, default=secrets.randbelow(10_000), help="default: a new one")
    add("--full", action="store_true", help="large image inputs through every interface")
    add("--cpu", action="store_true", help="processor time, not the clock: for a busy machine")
    add("--medspacy", metavar="PYTHON", help="an interpreter that has medspacy")
    add("--presidio", metavar="PYTHON", help="one that has presidio-analyzer and en_core_web_lg")
    return parser.parse_args()


def main():
    chosen, failed = options(), []
    # As installing does. Without bytecode, each command would be timed compiling itself.
    compileall.compile_dir(Path(eyevidence.__file__).parent, quiet=1)
    for topic in chosen.only or TOPICS:
        start, section = time.perf_counter(), Section(topic, chosen)
        try:
            with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
                # Study keys are made there.
                os.environ["XDG_DATA_HOME"] = scratch
                TOPICS[topic](Run(chosen, Path(scratch), stack), section)
        except Exception:
            traceback.print_exc()
            failed.append(topic)
            section.line("\n**This topic failed before its end.**")
        section.finish()
        print(f"({topic} took {time.perf_counter() - start:.0f} s)")
    raise SystemExit(f"failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
