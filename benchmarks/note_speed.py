"""How fast notes are read, beside medspaCy: `python -m benchmarks.note_speed [--peer PYTHON]`.

Both tools get the open third of the eye notes. medspaCy's terms are the phrases that eyevidence
finds in them: a small part of the lexicon, and with no measurement to read. Times are CPU times.
`--growth` checks that time grows in step with repetitive text, and fails if it does not.
"""

import argparse
import hashlib
import tempfile
from pathlib import Path
from statistics import median
from time import process_time
from timeit import timeit

import eyevidence
from benchmarks import medspacy_peer
from benchmarks.timing import DATA, row

RUNS = 5
SHORT_NOTE = "VA 20/40-2 ph 20/25 OD. IOP 14/17. Wet AMD OD s/p IVA x3. No SRF or IRF OD. ?CNV OS."
ENDLESS = {
    "A terse note, repeated on one line": SHORT_NOTE + " ",
    "One endless sentence": "no SRF OD, drusen OS and ",
}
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


def seconds(paths, runs=RUNS, **options):
    times = []
    for _ in range(runs):
        start = process_time()
        extraction = eyevidence.extract(paths, **options)
        times.append(process_time() - start)
    return median(times), extraction.facts


def compare(paths, peer):
    notes = [path.read_text(encoding="utf-8") for path in paths]
    words = sum(len(note.split()) for note in notes)
    own, facts = seconds(paths)
    terms = sorted(
        {f.source.text.lower() for f in facts if f.category not in (None, "measurement")}
    )
    times = {
        "eyevidence": own,
        "eyevidence, with them as `terms` too": seconds(paths, terms=terms)[0],
    }
    if peer:
        timed = medspacy_peer.ask(peer, "seconds", notes=notes, terms=terms, runs=3)
        times["medspaCy"] = median(timed["seconds"])
    print(f"{len(notes)} notes, {words:,} words, {len(terms)} terms\n")
    row("", "words a second", "times medspaCy's")
    row("---", "---", "---")
    for name, time in times.items():
        row(name, f"{words / time:,.0f}", f"{times['medspaCy'] / time:.1f}" if peer else "")
    return " ".join(" ".join(notes).split()) + " "


def lengths(path, units):
    sizes = (10_000, 100_000, 1_000_000)
    print()
    row("µs a character", *(f"{size:,}" for size in sizes))
    row(*["---"] * 4)
    for name, unit in units.items():
        cells = []
        for size in sizes:
            path.write_text((unit * (size // len(unit) + 1))[:size], encoding="utf-8")
            cells.append(f"{seconds(path, runs=3 if size < sizes[-1] else 1)[0] / size * 1e6:.1f}")
        row(name, *cells)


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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PYTHON", help="an interpreter that has medspacy")
    parser.add_argument("--growth", action="store_true", help="only check the growth of time")
    arguments = parser.parse_args()
    files = sorted((DATA / "notes").glob("*/*.txt"))
    paths = [path for path in files if hashlib.sha256(path.name.encode()).digest()[0] % 3 == 0]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "note.txt")
        if arguments.growth:
            raise SystemExit(not growth(path))
        path.write_text(SHORT_NOTE, encoding="utf-8")
        first = seconds(path, runs=1)[0]
        again = median(seconds(path, runs=1, terms=[f"term {n}"])[0] for n in range(50))
        prose = compare(paths, arguments.peer)
        print(f"\nA short note: {first:.2f} s at first, then {again * 1000:.1f} ms with a new term")
        lengths(path, {"The notes, on one line": prose, **ENDLESS})


if __name__ == "__main__":
    main()
