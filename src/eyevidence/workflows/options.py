"""The arguments that the verbs share."""

import math
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypedDict, get_args

from eyevidence import pathways
from eyevidence.evidence import Eye, UnusableInput, UsageError, quote
from eyevidence.evidence.scans import Modality, Spacing
from eyevidence.evidence.words import eyes_named
from eyevidence.knowledge import Knowledge
from eyevidence.models.fitted import kind_of
from eyevidence.pathways.amd_screening import with_prevalence
from eyevidence.readers import DateOrder, ReadOptions, load_column_map

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]
# For all plain images, or by file or folder.
EyeOption = str | Mapping[Any, str] | None
# µm across, down and perhaps between slices.
ScaleOption = str | Iterable[float] | None

_MODALITIES: dict[str, Modality] = {
    name: name for name in get_args(Modality) if name != "photograph"
}
# Anything finer was given in millimetres.
_FINEST_SCALE = 0.5


class FileOptions(TypedDict, total=False):
    """How files are read. Each is the command line's option of that name."""

    rules: Paths
    columns: PathLike | None
    date_order: DateOrder | None
    eye: EyeOption
    date: str | None
    scale: ScaleOption
    modality: str | None
    model: PathLike | None


class CaseOptions(FileOptions, total=False):
    """For the verbs that go on to conclusions."""

    terms: Iterable[str]
    prevalence: float | None


def path_list(paths: Paths) -> list[str]:
    """One path, or several."""
    return [
        os.fspath(each) for each in ([paths] if isinstance(paths, str | os.PathLike) else paths)
    ]


def load_knowledge(rules: Paths = (), prevalence: float | None = None) -> Knowledge:
    """The packaged knowledge, with a clinic's rule folders applied in order.

    `prevalence` is the share of eyes with AMD among those that the clinic photographs.
    """
    knowledge = pathways.load_knowledge(list(map(Path, path_list(rules))))
    return knowledge if prevalence is None else with_prevalence(knowledge, prevalence)


def read_options(
    rules: Paths = (),
    columns: PathLike | None = None,
    date_order: DateOrder | None = None,
    *,
    eye: EyeOption = None,
    date: str | None = None,
    model: PathLike | None = None,
    prevalence: float | None = None,
    terms: Iterable[str] = (),
    scale: ScaleOption = None,
    modality: str | None = None,
) -> ReadOptions:
    if date_order not in (None, *get_args(DateOrder)):
        raise UsageError("the date order is dmy or mdy")
    knowledge = load_knowledge(rules, prevalence)
    if model:
        kind_of(Path(model))
    return ReadOptions(
        knowledge,
        date_order,
        load_column_map(Path(columns), knowledge) if columns else {},
        eye=_one_eye(eye) if isinstance(eye, str) else None,
        time=_date(date, date_order) if date else None,
        model=Path(model) if model else None,
        eyes=_eyes_by_path(eye) if isinstance(eye, Mapping) else {},
        terms=_terms([terms] if isinstance(terms, str) else list(terms)),
        scale=Spacing() if scale is None else _scale(scale),
        modality=None if modality is None else _modality(modality),
    )


def _scale(scale: str | Iterable[float]) -> Spacing:
    try:
        numbers = [
            float(each)
            for each in (re.split("[,，x×]", scale) if isinstance(scale, str) else scale)
        ]
    except (TypeError, ValueError):
        numbers = []
    if len(numbers) not in (2, 3) or not all(_FINEST_SCALE <= each < math.inf for each in numbers):
        raise UsageError("the scale is ACROSS,DOWN[,BETWEEN] in µm per pixel, such as 11.7,3.9")
    return Spacing(*numbers)


def _modality(name: str) -> Modality:
    if name.lower() not in _MODALITIES:
        raise UsageError(f"the modality is one of {', '.join(_MODALITIES)}, not {quote(name)}")
    return _MODALITIES[name.lower()]


def _terms(phrases: list[str]) -> tuple[str, ...]:
    if not all(isinstance(phrase, str) and phrase.strip() for phrase in phrases):
        raise UsageError("a term is a word or a phrase, and cannot be blank")
    return tuple(dict.fromkeys(phrases))


def _one_eye(text: str) -> Eye:
    if len(eyes := eyes_named(text)) != 1:
        raise UsageError(f"the eye is OD or OS, not {quote(text)}")
    return eyes[0]


def _eyes_by_path(eyes: Mapping[Any, str]) -> dict[Path, Eye]:
    if absent := [os.fspath(path) for path in eyes if not Path(path).exists()]:
        raise UsageError(f"{absent[0]}: an eye is given for it, but there is no such file")
    return {Path(path).resolve(): _one_eye(eye) for path, eye in eyes.items()}


def _date(text: str, order: DateOrder | None) -> str:
    from eyevidence.readers.dates import parse_time

    try:
        return parse_time(text, order)
    except UnusableInput as error:
        raise UsageError(str(error)) from None
