"""The time and peak memory of a command or a call. Linux only."""

import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from pathlib import Path
from statistics import median
from typing import NamedTuple

# Quick things are repeated, until the repeats have taken this long.
MOST_RUNS, ENOUGH_SECONDS = 9, 0.3
# A child's peak memory starts at its parent's, so commands are started by a small process.
_LAUNCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
process = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(process.pid, 0)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    clock: float
    cpu: float
    megabytes: float | None = None


def typical(measure, runs=1):
    """The median times, and the highest peak, of at least `runs` measurements."""
    costs = []
    while len(costs) < runs or (
        len(costs) < MOST_RUNS and sum(cost.clock for cost in costs) < ENOUGH_SECONDS
    ):
        costs.append(measure())
    clock, cpu, peaks = zip(*costs, strict=True)
    return Cost(median(clock), median(cpu), peaks[0] and max(peaks))


def of_command(*arguments, cores=None):
    """A new process in an empty folder. The peak is that of its largest process."""
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    command = [sys.executable, "-m", "eyevidence", *arguments]
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            [sys.executable, "-S", "-c", _LAUNCHER, *command],
            cwd=folder,
            capture_output=True,
            text=True,
            preexec_fn=lambda: os.sched_setaffinity(0, allowed),
        )
        wrote = any(path.is_file() for path in Path(folder).rglob("*"))
    # Status 1 is also that of a real file with one unreadable value.
    failed = done.returncode not in (0, 1) or "Traceback" in done.stderr
    if failed or ("--out" in arguments and not wrote):
        raise RuntimeError(f"{arguments}: {done.stderr[-2000:]}")
    return Cost(*map(float, done.stdout.split()))


def _own_cpu():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def of_call(call, cpu_time=_own_cpu):
    cpu, clock = cpu_time(), time.perf_counter()
    call()
    return Cost(time.perf_counter() - clock, cpu_time() - cpu)


def peak_of(pid="self"):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def of_verb(verb, paths):
    """In a new interpreter, after one call that loads libraries and models. Smallest first."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_warm_costs, verb, paths).result()


def _warm_costs(verb, paths):
    def cost(call):
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            return of_call(call)._replace(megabytes=peak_of())

    costs = []
    for path in paths:
        call = verb(path)
        if not costs:
            cost(call)
        costs.append(typical(lambda call=call: cost(call)))
    return costs


def cores():
    return len(os.sched_getaffinity(0))
