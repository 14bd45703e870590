"""`deidentify`: copies of notes, tables and DICOM files without their identifiers."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from eyevidence.evidence import Problem, UnusableInput, UsageError
from eyevidence.knowledge import Knowledge
from eyevidence.privacy.pseudonyms import PSEUDONYM, StudyKey, study_key
from eyevidence.readers import DateOrder, ReadOptions
from eyevidence.readers.files import cause_of, content, files_in
from eyevidence.readers.series import is_dicom
from eyevidence.workflows.options import PathLike, Paths, path_list, read_options

if TYPE_CHECKING:
    from eyevidence.privacy.fields import Content
    from eyevidence.privacy.study import Record
    from eyevidence.privacy.tokens import Vocabulary
    from eyevidence.workflows.deidentification.dicom import DicomFile

_OUTPUT = re.compile(rf"({PSEUDONYM}|file)_[a-z]{{10}}\.[a-z]+")
_OPEN_DATES = (
    "dates whose day is not certain were removed; for such as 03/04/2025, pass --date-order"
)
_BLANKED = "burned-in text was blanked, with whatever lay under it"


class Cleaned(Struct, frozen=True):
    file: str
    output: str


class Deidentification(list[Cleaned]):
    """The files that were written. `problems` are those refused, and `notices` losses in others."""

    def __init__(self, key: Path) -> None:
        self.key = key
        self.problems: list[Problem] = []
        self.notices: list[Problem] = []


class _Input(NamedTuple):
    name: str
    folders: tuple[str, ...]
    digest: str
    content: "Content | DicomFile"
    records: "list[Record]"


def deidentify(
    paths: Paths,
    out: PathLike,
    *,
    key: PathLike | None = None,
    date_order: DateOrder | None = None,
    columns: PathLike | None = None,
    rules: Paths = (),
) -> Deidentification:
    """Write a cleaned copy of each file under `out`. The same `key` gives the same pseudonyms."""
    from eyevidence.privacy.fields import Content, Field
    from eyevidence.privacy.origins import Origins
    from eyevidence.privacy.study import OPEN_DATE, Study

    options = read_options(rules, columns, date_order)
    folder = Path(out).resolve()
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{os.fspath(out)}: not a folder")
    secret = study_key(Path(key) if key else None, outside=folder)
    # The user's own key serves every study, so there the output folder stands for the study.
    origins = Origins(secret, "" if key else str(folder), is_new=not key and not folder.exists())
    vocabulary = vocabulary_of(options.knowledge)
    study = Study(secret, vocabulary, partial(_certain_dates, order=date_order))
    result, inputs = Deidentification(secret.path), []
    for file, folders in _files(path_list(paths), folder, {secret.path, origins.path}):
        name, path = os.fsencode(file).decode(errors="backslashreplace"), Path(file)
        with _reporting(name, result):
            data = content(path)
            found = _taken_apart(data, path, options, vocabulary)
            # A name in the file's name is then known in its text.
            title = Field("; ".join([*folders, path.stem]).replace("_", " "), "file_name")
            # As for `batch`, the first folder below the one given is a patient's.
            home = path.absolute().parents[max(len(folders) - 1, 0)]
            records = study.add([*found.fields, title], home)
            digest = hashlib.sha256(os.fsencode(path.name) + data).hexdigest()
            inputs.append(_Input(name, folders, digest, found, records))
    study.clean(origins)
    origins.save()
    taken: set[Path] = set()
    has_text = any(isinstance(each.content, Content) for each in inputs)
    for each in inputs:
        with _reporting(each.name, result):
            target = _target(each, folder, secret, taken)
            if isinstance(each.content, Content):
                data, is_blanked = each.content.render(), False
            else:
                # Scans alone keep to their shifted dates, unless the next run will have this T0.
                record = each.records[0]
                has_study_day = has_text or bool(key and record.clock)
                data, is_blanked = each.content.copy(secret, record, has_study_day)
            _write(target, data)
            result.append(Cleaned(each.name, str(target)))
            if any(OPEN_DATE in field.cleaned for field in each.content.fields):
                result.notices.append(Problem(each.name, _OPEN_DATES))
            if is_blanked:
                result.notices.append(Problem(each.name, _BLANKED))
    return result


def _taken_apart(
    data: bytes, path: Path, options: ReadOptions, vocabulary: "Vocabulary"
) -> "Content | DicomFile":
    if is_dicom(data):
        from eyevidence.workflows.deidentification.dicom import DicomFile

        return DicomFile(data, partial(content, path))
    from eyevidence.workflows.deidentification.formats import content_of

    return content_of(data, path.suffix.lower(), options, vocabulary)


@lru_cache(maxsize=2)
def vocabulary_of(knowledge: Knowledge) -> "Vocabulary":
    """Whatever `extract` can read is kept."""
    from eyevidence.privacy.tokens import Vocabulary
    from eyevidence.privacy.word_lists import built
    from eyevidence.readers.notes.lexicon.phrases import FILES, read_files

    concepts = knowledge.concepts.values()
    names = [term for each in concepts for term in (each.name.en, each.name["zh"], *each.synonyms)]
    ordinary = built("words"), built("surnames"), built("places")
    for path in FILES:
        patterns = " ".join(text for part in read_files([path]).values() for text in part.values())
        words = re.findall(r"[^\W\d_]{2,}", patterns)
        # Descriptions use words such as "mass", which must not shield Mass General.
        is_prose = path.stem == "prose"
        names += [w for w in words if not (is_prose and any(w.lower() in o for o in ordinary))]
    return Vocabulary(names)


@contextmanager
def _reporting(file: str, result: Deidentification) -> Iterator[None]:
    try:
        yield
    except UsageError:
        raise
    except Exception as error:
        result.problems.append(Problem(file, cause_of(error)))


def _files(
    paths: list[str], out: Path, secrets: set[Path]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each with the folders between it and the path given. Earlier output is passed over."""
    given, secrets = set(map(Path, paths)), {each.resolve() for each in secrets}
    folders = {each for each in given if os.path.isdir(each)}  # noqa: PTH112
    for file in files_in(paths):
        path = Path(file)
        if path in given:
            yield file, ()
        elif (real := path.resolve()) not in secrets and not (
            real.is_relative_to(out) and _OUTPUT.fullmatch(path.name)
        ):
            top = next(each for each in reversed(path.parents) if each in folders)
            # Folders that are given side by side stay apart.
            yield (
                file,
                (top.resolve().name,) * (len(folders) > 1) + path.relative_to(top).parts[:-1],
            )


def _certain_dates(texts: set[str], order: DateOrder | None) -> dict[str, date]:
    from eyevidence.readers.dates import parse_time, shown_order

    order, dates = order or shown_order(texts), {}
    for text in texts:
        with suppress(UnusableInput):
            dates[text] = date.fromisoformat(parse_time(text, order)[:10])
    return dates


def _target(each: _Input, out: Path, key: StudyKey, taken: set[Path]) -> Path:
    """Nothing of the original's name is kept."""
    patients = {record.pseudonym for record in each.records} - {None}
    owner = patients.pop() if len(patients) == 1 else "file"
    folder, target, seed = out.joinpath(*map(key.study_id, each.folders)), None, each.digest
    while target is None or target in taken:
        seed = key.pseudonym(seed, "file")
        target = folder / f"{owner}_{seed[-10:].lower()}{each.content.suffix}"
    taken.add(target)
    return target


def _write(target: Path, data: bytes) -> None:
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise UsageError(f"{target.parent}: {error.strerror}") from None
