"""Fails if a repetitive text costs more than its length: python -m benchmarks.note_growth"""

import tempfile
from pathlib import Path
from time import process_time
from timeit import timeit

import eyevidence
from benchmarks.timing import row

REPEATED = {
    "extract": [
        "IOP 14/", "VA\tIOP pl\n", "-1.00 ", "1", "VA sc 20/40 ", "no SRF OD, drusen OS and ",
        "Macula: SRF. ", "no ", "(SRF ", " ", "\r\n", "ﬂ\xad", "视力0.3，", "Name: A",
        "DOB 1950-02-03 ", "there is no drusen in the right eye or\n", "OD:\n\n",
    ],
    "deidentify": [
        "1", "1 ", "1-", "a", "a.", "Ann ", "A. ", " ", "王", "mrn ", "Eye Clinic ", "\n",
        "she was seen at the clinic by Dr Ann\n",
    ],
}  # fmt: skip
SHORT, LONG = 4_000, 32_000
# In step is 8 times as long, and with the square 64.
MOST_GROWTH, TOO_QUICK_TO_TELL = 20, 0.05


def growth(path):
    """Whether every text passes."""
    verbs = {
        "extract": lambda: eyevidence.extract(path),
        "deidentify": lambda: eyevidence.deidentify(
            path, path.with_name("out"), key=path.with_name("key")
        ),
    }

    def timed(verb, text):
        path.write_bytes(f"The VA {text}".encode())
        # `timeit` holds off garbage collection.
        return timeit(verbs[verb], timer=process_time, number=1)

    row("", "repeated", f"ms for {SHORT:,}", f"ms for {LONG:,}", "")
    row(*["---"] * 5)
    passes = []
    for verb, units in REPEATED.items():
        timed(verb, "王 loads the lists")
        for unit in units:
            short, long = (timed(verb, unit * (size // len(unit))) for size in (SHORT, LONG))
            passes.append(long < max(MOST_GROWTH * short, TOO_QUICK_TO_TELL))
            verdict = "in step" if passes[-1] else "FASTER"
            row(verb, repr(unit), f"{short * 1000:.0f}", f"{long * 1000:.0f}", verdict)
    return all(passes)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(not growth(Path(folder, "note.txt")))
