"""Identifiers removed and other words kept, beside Presidio: `python -m benchmarks.identifiers`.

A third of the queries is set aside by a hash of the text. `--open` scores the other two thirds and
shows their errors. `--peer PYTHON` names an interpreter that has presidio-analyzer and
en_core_web_lg.
"""

import argparse
import csv
import difflib
import hashlib
import json
import re
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

from scipy.stats import binomtest

import eyevidence
from benchmarks.timing import DATA, row

NOTES = DATA / "notes"
MAY_REMAIN = re.compile(r"(19|20)\d\d|dr|mr|mrs|ms|miss|prof|s")
STAND_IN = re.compile(r"\[[A-Z_]+\??\]|EV-[A-Z]{14}|\bT(0|[+-]\d+d)\b")
PRESIDIO = """
import json, sys, time
from presidio_analyzer import AnalyzerEngine
from presidio_analyzer.predefined_recognizers import EmailRecognizer

# Its check of a domain would fetch the list of public suffixes.
EmailRecognizer.validate_result = lambda self, text: True
engine = AnalyzerEngine()

def clean(text):
    letters = list(text)
    for found in engine.analyze(text, language="en"):
        letters[found.start : found.end] = "\\0" * (found.end - found.start)
    return "".join(letters).replace("\\0", " ")

clean("A first call loads the model.")
results = []
for texts in json.load(sys.stdin):
    start = time.process_time()
    results.append([list(map(clean, texts)), time.process_time() - start])
json.dump(results, sys.stdout)
"""


def queries(is_set_aside):
    with (NOTES / "identifier_queries.csv").open(encoding="utf-8-sig") as file:
        for line in csv.DictReader(file):
            digest = hashlib.sha256(" ".join(line["text"].casefold().split()).encode()).digest()
            if (digest[0] % 3 == 0) == is_set_aside:
                tags = zip(json.loads(line["identifiers"]), json.loads(line["types"]), strict=True)
                yield line["text"], list(tags)


def open_notes(kind):
    paths = sorted((NOTES / kind).glob("*.txt"))
    is_open = (hashlib.sha256(path.name.encode()).digest()[0] % 3 == 0 for path in paths)
    return [path.read_text() for path, kept in zip(paths, is_open, strict=True) if kept]


def ours(texts):
    """Through `deidentify`, a file to a text, with reading and writing counted."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{index}.txt") for index in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        start = time.process_time()
        result = eyevidence.deidentify(paths, Path(folder, "out"), key=Path(folder, "key"))
        seconds = time.process_time() - start
        assert not result.problems, result.problems
        return [Path(each.output).read_text(encoding="utf-8") for each in result], seconds


def presidio(python, sets):
    """For each set of texts, what `ours` gives."""
    command, texts = [python, "-c", PRESIDIO], json.dumps(sets)
    return json.loads(subprocess.check_output(command, input=texts, text=True))


def words(text):
    return re.findall(r"[^\W_]+", STAND_IN.sub(" ", text).casefold())


def missed(text, tags, cleaned):
    """An identifier is missed if any word of it is left more often than it stood elsewhere."""
    rest = text.replace("’", "'")
    for tag, _ in sorted(tags, key=lambda tag: -len(tag[0])):
        rest = rest.replace(tag.replace("’", "'"), " ")
    left = Counter(words(cleaned)) - Counter(words(rest))
    return [
        tag for tag in tags if any(w in left and not MAY_REMAIN.fullmatch(w) for w in words(tag[0]))
    ]


def lost(text, cleaned):
    before = words(text)
    matcher = difflib.SequenceMatcher(None, before, words(cleaned), autojunk=False)
    return [
        before[start:end]
        for kind, start, end, *_ in matcher.get_opcodes()
        if kind != "equal" and end > start
    ]


def share(count, total):
    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return f"{count / total:.1%} ({low:.1%}–{high:.1%}), {count:,}/{total:,}"


def score(name, cases, cleaned, show):
    pairs = list(zip(cases, cleaned, strict=True))
    total = sum(len(tags) for _, tags in cases)
    misses = [(tag, out) for (text, tags), out in pairs for tag in missed(text, tags, out)]
    free = [(text, out) for (text, tags), out in pairs if not tags]
    changed = [(text, out) for text, out in free if text != out]
    row(name, share(total - len(misses), total), share(len(free) - len(changed), len(free)))
    for error in (*misses, *changed) if show else ():
        print("   ", *error)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--open", action="store_true")
    parser.add_argument("--peer", metavar="PYTHON")
    arguments = parser.parse_args()
    cases = list(queries(not arguments.open))
    notes = {kind: open_notes(kind) for kind in ("dictations", "case_reports")}
    sets = [[text for text, _ in cases], *notes.values()]
    ours(["A first call loads the lists."])
    tools = {"eyevidence": list(map(ours, sets))}
    if arguments.peer:
        tools["Presidio"] = presidio(arguments.peer, sets)

    row("", "Identifiers removed (95% interval)", "Queries without any, unchanged")
    for name, results in tools.items():
        score(name, cases, results[0][0], arguments.open and name == "eyevidence")
    print()
    row("", "Words removed: dictations", "Case reports")
    for name, results in tools.items():
        cells = []
        for texts, (cleaned, _) in zip(notes.values(), results[1:], strict=True):
            runs = [run for pair in zip(texts, cleaned, strict=True) for run in lost(*pair)]
            cells.append(share(sum(map(len, runs)), sum(len(words(text)) for text in texts)))
            if arguments.open and name == "eyevidence":
                print("   ", "; ".join(map(" ".join, runs)))
        row(name, *cells)


if __name__ == "__main__":
    main()
