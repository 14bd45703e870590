"""Files and posted measurements, read into what a workspace stores."""

import csv
import dataclasses
import errno
import hashlib
import io
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from eyevidence.evidence import (
    CornealMap,
    Eye,
    Fact,
    Patient,
    Saliency,
    Source,
    UnusableInput,
    UsageError,
    quote,
)
from eyevidence.evidence.calculations import PrintedCalculation
from eyevidence.evidence.scans import Scan
from eyevidence.evidence.timeline import day_of, moment
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.values import NUMBER
from eyevidence.readers import Reading, ReadOptions, read_paths
from eyevidence.readers.files import content, files_in
from eyevidence.store.errors import BadInput
from eyevidence.store.records import Options
from eyevidence.store.scratch import Scratch
from eyevidence.workflows.options import PathLike, Paths, path_list, read_options

# Paths, or by relative name the content or path of each file.
Files = Paths | Mapping[str, bytes | PathLike]
# Files done, and files in all.
Progress = Callable[[int, int], object]

MOST_MEASUREMENTS = 10_000
POSTED = "posted measurements"
# A clock time has no zone, and may be anywhere on earth.
_AHEAD = timedelta(hours=26)
_NOT_IN_A_NAME = re.compile(r"^[A-Za-z]:|[\x00-\x1f\ud800-\udfff]")


class Measurement(Struct, frozen=True, kw_only=True):
    """A row of a facts table. A finding's `value` is `present` or `absent`."""

    concept: str
    value: float | str
    time: str
    eye: Eye | None = None
    unit: str | None = None


class StoredReading(Struct, frozen=True, kw_only=True):
    """What a reader made of a file. `data` is the hash of what it was given."""

    data: str
    eye: Eye | None
    facts: list[Fact]
    patients: list[Patient]
    maps: list[CornealMap]
    saliency: list[Saliency]
    calculations: list[PrintedCalculation]
    scans: list[Scan]
    rejected: list[tuple[Eye | None, str]]
    messages: list[str]
    is_unrecognised: bool
    is_note: bool

    @property
    def is_usable(self) -> bool:
        return bool(self.facts or self.scans or self.is_note)

    def named(self, file: str) -> "StoredReading":
        def of(source: Source) -> Source:
            return replace(source, file=file)

        return replace(
            self,
            facts=[replace(fact, source=of(fact.source)) for fact in self.facts],
            calculations=[replace(each, source=of(each.source)) for each in self.calculations],
            scans=[
                replace(scan, series=replace(scan.series, source=of(scan.series.source)))
                for scan in self.scans
            ],
        )

    def restored(self, file: str, data: bytes, knowledge: Knowledge) -> Reading:
        reading = Reading(
            file,
            data,
            ReadOptions(knowledge, eye=self.eye),
            self.facts,
            set(self.patients),
            self.maps,
            self.saliency,
            self.calculations,
            self.scans,
            set(self.rejected),
            self.is_unrecognised,
            self.is_note,
        )
        for message in self.messages:
            reading.report(message)
        return reading


class Arrival(NamedTuple):
    """A file. One that could not be opened has no `content`, and one that was read as part of
    another, no `reading`."""

    name: str
    content: bytes | None
    reading: StoredReading | None
    data: bytes = b""


def read_files(
    files: Files, options: Options, setup: ReadOptions, scratch: Scratch, progress: Progress | None
) -> list[Arrival]:
    """`setup` has what holds for all of a workspace's files: knowledge, columns and model."""
    with _on_disk(files, scratch) as (root, paths):
        found = list(files_in(paths))
        places = {_text(path): index for index, path in enumerate(found)}
        readings: dict[str, Reading] = {}
        tell = progress or (lambda done, total: None)
        tell(done := 0, len(found))
        for reading in read_paths(found, _read_options(options, setup, root)):
            readings[reading.file] = reading
            tell(done := max(done, places.get(reading.file, -1) + 1), len(found))
        tell(len(found), len(found))
        # A series is read under the name of its first image, even if that one is missing.
        listed = {_text(path): path for path in (*readings, *found)}
        return [_arrival(Path(path), root, readings.get(text)) for text, path in listed.items()]


def read_measurements(
    measurements: Iterable[Measurement], device: str, knowledge: Knowledge, scratch: Scratch
) -> Arrival:
    """As a facts table, which is kept as their source. One that is wrong refuses them all.

    A device is often called after its owner, so only the table's name has it.
    """
    rows = [(each.eye, each.time, each.concept, each.value, each.unit) for each in measurements]
    if not 0 < len(rows) <= MOST_MEASUREMENTS:
        raise BadInput(f"post 1 to {MOST_MEASUREMENTS} measurements at a time")
    csv.writer(text := io.StringIO()).writerows(
        [("eye", "time", "concept", "value", "unit"), *rows]
    )
    table = {f"{POSTED}.csv": text.getvalue().encode(errors="replace")}
    (arrival,) = read_files(table, Options(), ReadOptions(knowledge), scratch, None)
    reading = arrival.reading
    assert reading
    if reading.messages or reading.is_note or len(reading.facts) < len(rows):
        raise BadInput(
            "; ".join(reading.messages) or "each measurement needs a concept and a value"
        )
    for fact in reading.facts:
        if not fact.time or not (fact.eye or knowledge.concepts[fact.concept].of == "person"):
            raise BadInput(f"{fact.concept} needs its time and its eye")
        if fact.unit and re.fullmatch(NUMBER, fact.source.text or ""):
            raise BadInput(f"{fact.concept} needs its unit, such as {fact.unit}")
        refuse_future(fact.time)
    sender = re.sub(r"[/\\\x00-\x1f]", " ", device)
    return arrival._replace(name=f"{POSTED} from {sender}.csv") if device else arrival


def refuse_future(time: str) -> None:
    if day_of(time) is None and moment(time) > datetime.now() + _AHEAD:
        raise BadInput(f"{time} lies in the future, and would hide every reading until then")


def _read_options(options: Options, setup: ReadOptions, root: Path) -> ReadOptions:
    if absent := [name for name in options.eyes if not (root / _relative(name)).exists()]:
        raise BadInput(f"an eye is given for {quote(absent[0])}, but there is no such file")
    try:
        read = read_options(
            (),
            None,
            options.date_order,
            eye=options.eye,
            date=options.date,
            scale=options.scale,
            modality=options.modality,
            terms=options.terms,
        )
        eyes = read_options((), None, None, eye={root / n: e for n, e in options.eyes.items()}).eyes
    except UsageError as error:
        raise BadInput(str(error)) from None
    if read.time:
        refuse_future(read.time)
    return dataclasses.replace(
        read, knowledge=setup.knowledge, columns=setup.columns, model=setup.model, eyes=eyes
    )


@contextmanager
def _on_disk(files: Files, scratch: Scratch) -> Iterator[tuple[Path, list[str]]]:
    """The folder that names are relative to, and the paths to read."""
    if not isinstance(files, Mapping):
        paths = [Path(os.path.abspath(path)) for path in path_list(files)]  # noqa: PTH100
        if not paths:
            raise BadInput("no files were given")
        root = os.path.commonpath([path if path.is_dir() else path.parent for path in paths])
        yield Path(root), list(map(str, paths))
        return
    with scratch.folder() as folder:
        for name, given in files.items():
            path = folder / _relative(name)
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("xb") as file:
                    file.write(given if isinstance(given, bytes) else Path(given).read_bytes())
            except OSError as error:
                if error.errno == errno.ENOSPC:
                    raise
                raise BadInput(f"{quote(name)} cannot be taken: {error.strerror}") from None
        yield folder, [str(folder)]


def _relative(name: str) -> PurePosixPath:
    path = PurePosixPath(name.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or _NOT_IN_A_NAME.search(name):
        raise BadInput(f"{quote(ascii(name))} is not a file's name within a folder")
    return path


def _text(path: str | Path) -> str:
    return os.fsencode(path).decode(errors="backslashreplace")


def _arrival(path: Path, root: Path, reading: Reading | None) -> Arrival:
    name, original = _text(os.path.relpath(path, root)), None
    with suppress(UnusableInput):
        original = content(path)
    if reading is None:
        return Arrival(name, original, None)
    stored = StoredReading(
        data=hashlib.sha256(reading.data).hexdigest(),
        eye=reading.options.for_file(str(path)).eye,
        facts=reading.facts,
        patients=sorted(reading.patients, key=repr),
        maps=reading.maps,
        saliency=reading.saliency,
        calculations=reading.calculations,
        scans=reading.scans,
        rejected=sorted(reading.rejected, key=str),
        messages=[each.message.replace(f"{root}{os.sep}", "") for each in reading.problems],
        is_unrecognised=reading.is_unrecognised,
        is_note=reading.is_note,
    )
    return Arrival(name, original, stored, reading.data)
