"""Damage generated inputs at random and read them: `python -m tools.fuzz [TARGET...]`.

A finding is an exception that is not the product's own, a hang, time that grows faster than the
input, or memory out of proportion to it. The first input of each kind is kept under `--out`.
"""

import argparse
import io
import json
import re
import resource
import signal
import struct
import tempfile
import traceback
import warnings
import zipfile
from contextlib import suppress
from pathlib import Path
from random import Random
from time import process_time
from unittest.mock import patch

import msgspec

import eyevidence
from eyevidence.evidence import UnusableInput, UsageError
from eyevidence.readers import ReadOptions
from eyevidence.readers.files import read_paths
from tests.synthetic import parser_inputs

HANG_SECONDS, SLOW_SECONDS, MOST_MEGABYTES = 5, 0.25, 200
REPEATED_BYTES = 12_000

MARKS = [*" \t\n\r\0.,:;/-+()[]{}<>|?\"'\\&=%@#*0", "İ", "ß", "²", "٣", "①", "\u0301", "年", "𠀀"]
NUMBERS = ["0", "-1", "0.0", "1e999", "nan", "9" * 30, "9" * 5000, "0000", "31", "1,", "²", "٣"]
VALUES = [None, True, "", " ", "\ud800", "a\0b", "..", "x" * 300, -1, 0, 1e308, 10**30, [], {}]
FIELDS = [struct.pack("<i", n) for n in (0, 1, -1, 255, 20_000, 2**31 - 1)] + [
    struct.pack("<d", n) for n in (0, -1, 1e300, 1e-300, float("inf"), float("nan"))
]


class Hang(BaseException):
    """No `except Exception` may hide it."""


def damaged_bytes(data, random):
    # Headers are short runs of values among zeros, and come first.
    values = [at for at, byte in enumerate(data[:3000]) if byte][:500] or [0]
    at = random.randrange(len(data)) if random.random() < 0.3 else random.choice(values)
    if random.random() < 0.05:
        return data[: at + 1]
    new = random.choice([*FIELDS, random.randbytes(1), random.randbytes(1), b"\\", b"a"])
    at -= at % random.choice((1, 4))
    return data[:at] + new + data[at + len(new) :]


def damaged_text(data, random):
    pieces = re.findall(r"\d+|[^\W\d]+|.", data.decode(errors="replace"), re.DOTALL)
    at, other = random.randrange(len(pieces)), random.randrange(len(pieces))
    if pieces[at].isdigit():
        pieces[at] = random.choice(NUMBERS)
    else:
        moved = pieces[other : other + random.randint(1, 8)]
        pieces[at : at + random.randint(0, 4)] = random.choice([moved, [random.choice(MARKS)]])
    return "".join(pieces).encode()


def damaged_json(data, random):
    """It stays JSON, so that what lies behind the parser is reached."""
    tree = json.loads(data)
    places, waiting = [], [tree]
    for node in waiting:
        keys = node if isinstance(node, dict) else range(len(node))
        places += [(node, key) for key in keys]
        waiting += [node[key] for key in keys if isinstance(node[key], dict | list)]
    (node, key), (source, name) = random.choices(places, k=2)
    node[key] = json.loads(json.dumps(random.choice([*VALUES, *[source[name]] * 6, [node[key]]])))
    if len(places) > 1 and random.random() < 0.15:
        del node[key]
    return json.dumps(tree).encode()


def damaged_word(data, random):
    if random.random() < 0.1:
        return damaged_bytes(data, random)
    copy = io.BytesIO()
    with (
        suppress(Exception),
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(copy, "w") as new,
    ):
        chosen = random.choice([*old.namelist(), *["word/document.xml"] * 10])
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, damaged_markup(part, random) if name == chosen else part)
    return copy.getvalue() or data


def damaged_markup(data, random):
    """One value, text or element without children gives way to another."""
    kind = random.choice([rb'(?<==")[^"]*', rb"(?<=>)[^<]+", rb"<[^<>]*/>", rb"(?<=>)(?=<)"])
    if not (found := list(re.finditer(kind, data))):
        return data
    old, new = random.choices(found, k=2)
    text = random.choice([new[0], b"", random.choice(NUMBERS).encode()])
    return data[: old.start()] + text + data[old.end() :]


def repeated(data, random):
    """A short stretch, many times over, as a function of how many bytes it is to fill."""
    text = data.decode(errors="replace")
    at = random.randrange(len(text))
    unit = random.choice([text[at : at + random.randint(1, 12)], random.choice(MARKS)])
    return lambda size: (text[:at] + unit * (size // len(unit)) + text[at:]).encode()


DAMAGES = {
    ".txt": damaged_text, ".yaml": damaged_text, ".json": damaged_json, ".xml": damaged_markup,
    ".docx": damaged_word,
}  # fmt: skip


def raising(error):
    """In place of `cause_of`, which turns any exception into a message."""
    if isinstance(error, UnusableInput):
        return str(error)
    raise error


def targets(folder):
    """By name: the files, of which the first is damaged, and what reads that one."""
    options = ReadOptions(eyevidence.load_knowledge())
    result = eyevidence.assess(parser_inputs.table(folder))

    def read(path):
        for reading in read_paths([str(path.parent)], options):
            msgspec.json.encode([reading.facts, reading.problems, list(reading.patients)])

    def clean(path):
        eyevidence.deidentify(path, folder / "cleaned", key=folder / "key")

    def suppose(path):
        eyevidence.conclude(result.case, what_if=path.read_text("utf-8").split(" & "))

    def ask(path):
        eyevidence.ask(result, path.read_text("utf-8"))

    def load(path):
        eyevidence.conclude(result.case, knowledge=eyevidence.load_knowledge(path.parent))

    files = parser_inputs.files(folder, result)
    texts = ("note", "chinese", "json", "xml", "cda", "word", "fhir")
    return {
        **{name: (each, read) for name, each in files.items()},
        **{f"deidentify-{name}": (files[name], clean) for name in texts},
        "rules": ({"rules.yaml": parser_inputs.rules()}, load),
        "set": ({"set.txt": parser_inputs.SETTINGS.encode()}, suppose),
        "ask": ({"ask.txt": parser_inputs.QUESTION.encode()}, ask),
    }


def attempt(use, path, data):
    """What went wrong, if anything, and the CPU seconds that it took."""
    path.write_bytes(data)
    start, before, fault = process_time(), peak_megabytes(), None
    signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
    try:
        with suppress(UsageError):
            use(path)
    except (Exception, Hang) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if "eyevidence" in Path(frame.filename).parts] or frames
        fault = f"{type(error).__name__} at {Path(own[-1].filename).name}:{own[-1].lineno}"
    signal.setitimer(signal.ITIMER_PROF, 0)
    if peak_megabytes() - before > MOST_MEGABYTES:
        fault = fault or "memory out of proportion"
    return fault, process_time() - start


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def fuzz(use, path, random, seconds):
    """Each damaged input, with its fault or None."""
    sound, damage = path.read_bytes(), DAMAGES.get(path.suffix, damaged_bytes)
    use(path)
    end = process_time() + seconds
    while process_time() < end:
        if damage in (damaged_text, damaged_json, damaged_markup) and random.random() < 0.08:
            stretched = repeated(sound, random)
            fault, first = attempt(use, path, data := stretched(REPEATED_BYTES))
            if not fault and first > SLOW_SECONDS:
                fault, second = attempt(use, path, data := stretched(2 * REPEATED_BYTES))
                fault = fault or ("time grows faster than the input" * (second > 3 * first))
        else:
            data = sound
            for _ in range(random.randint(1, 4)):
                data = damage(data, random) if len(data) > 2 else data
            fault, _ = attempt(use, path, data)
        yield data, fault


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help="all, unless some are named")
    parser.add_argument("--seconds", type=float, default=2, help="of CPU time for each target")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir(), "eyevidence-fuzz"))
    arguments, count = parser.parse_args(), 0

    def hang(*_):
        raise Hang

    signal.signal(signal.SIGPROF, hang)
    resource.setrlimit(resource.RLIMIT_AS, (4 * 2**30, 4 * 2**30))
    # NumPy's warnings would reach the user's terminal.
    warnings.simplefilter("error", RuntimeWarning)
    with (
        tempfile.TemporaryDirectory() as scratch,
        patch("eyevidence.readers.files.cause_of", raising),
        patch("eyevidence.workflows.deidentification.cause_of", raising),
        # An image that has lost its sidecar would go through the models.
        patch("eyevidence.readers.pictures.read", return_value=None),
    ):
        known = targets(Path(scratch))
        if unknown := set(arguments.targets) - set(known):
            parser.error(f"no target {min(unknown)}; there are {', '.join(known)}")
        for name in arguments.targets or known:
            (files, use), home = known[name], Path(scratch, name)
            home.mkdir()
            for file, data in files.items():
                (home / file).write_bytes(data)
            path, found, tried = home / next(iter(files)), {}, 0
            for data, fault in fuzz(use, path, Random(arguments.seed), arguments.seconds):
                tried += 1
                if fault:
                    found.setdefault(fault, data)
            print(f"{name}: {tried:,} inputs, {len(found)} findings", flush=True)
            for fault, data in found.items():
                count += 1
                kept = arguments.out / f"{name}-{arguments.seed}-{count}{path.suffix}"
                kept.parent.mkdir(parents=True, exist_ok=True)
                kept.write_bytes(data)
                print(f"  {fault}: {kept}")
    raise SystemExit(bool(count))


if __name__ == "__main__":
    main()
