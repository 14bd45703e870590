"""`batch` on one core and on two, and its peak memory as the patients grow tenfold."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.timing import row

TYPICAL = {
    "k_flat": 43.0, "k_steep": 44.5, "k_max": 45.5, "thinnest_pachymetry": 535,
    "central_corneal_thickness": 545, "posterior_elevation": 5, "inferior_superior_asymmetry": 0.4,
}  # fmt: skip
CONE_SHIFT = np.array([4, 7, 11, -95, -90, 45, 5.5])
# The command, which then says what it and its workers used.
MEASURED = """
import resource, sys, time
start = time.perf_counter()
from eyevidence.cli import main
assert main(sys.argv[1:]) == 0
own, workers = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
cpu = [each.ru_utime + each.ru_stime for each in (own, workers)]
peak = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
print(time.perf_counter() - start, *cpu, peak / 1024, workers.ru_maxrss / 1024)
"""


def generate(folder, patients, as_table):
    """Both eyes of each patient; one in five has some keratoconus."""
    random, header = np.random.default_rng(0), f"patient_id,eye,age,{','.join(TYPICAL)}\n"
    folder.mkdir()
    for number in range(patients):
        cone, age = random.random() * (number % 5 == 0), random.integers(18, 60)
        path = folder / ("export.csv" if as_table else f"P{number:06}/facts.csv")
        path.parent.mkdir(exist_ok=True)
        with path.open("a") as file:
            file.write(header * (not file.tell()))
            for eye in ("OD", "OS"):
                values = [*TYPICAL.values()] + CONE_SHIFT * (cone + random.normal(0, 0.03))
                file.write(f"P{number:06},{eye},{age},{','.join(f'{v:.1f}' for v in values)}\n")
    return folder


def measure(folder, cores, *options):
    """Seconds, the CPU seconds of the command and of its workers, and the peak MB of each."""
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    with tempfile.TemporaryDirectory() as out:
        arguments = ["batch", folder, "--out", out, "--key", folder.parent / "key", *options]
        printed = subprocess.run(
            [sys.executable, "-c", MEASURED, *arguments],
            check=True,
            stdout=subprocess.PIPE,
            preexec_fn=lambda: os.sched_setaffinity(0, allowed),
        ).stdout
    return [float(number) for number in printed.splitlines()[-1].split()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speed", type=int, default=1000, help="patients for the speed-up")
    parser.add_argument("--memory", type=int, default=200, help="N, for memory at N and 10 N")
    sizes = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if sizes.speed:
            folder = generate(Path(scratch, "speed"), sizes.speed, as_table=False)
            row("Cores", "Time", "CPU of the command", "CPU of its workers")
            times = []
            for cores in (1, 2):
                seconds, own, workers, *_ = measure(folder, cores)
                times.append(seconds)
                row(str(cores), *(f"{each:.1f} s" for each in (seconds, own, workers)))
            print(f"Speed-up with {sizes.speed:,} patients: {times[0] / times[1]:.2f}×\n")
        row("Input", "Patients", "Peak of the command", "Peak of a worker")
        for kind in ("folders", "table") if sizes.memory else ():
            for count in (sizes.memory, 10 * sizes.memory):
                folder = generate(Path(scratch, f"{kind}{count}"), count, kind == "table")
                peaks = measure(folder, 2, "--reports", "none")[3:]
                row(kind, f"{count:,}", *(f"{peak:.0f} MB" for peak in peaks))


if __name__ == "__main__":
    main()
