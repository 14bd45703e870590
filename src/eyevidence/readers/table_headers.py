"""What each column of a facts table holds, from its header."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from eyevidence.evidence import Eye
from eyevidence.evidence.units import unit_named
from eyevidence.evidence.words import eyes_named, fold
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.base import name_key
from eyevidence.knowledge.located_yaml import LocatedYaml
from eyevidence.readers.reading import ReadOptions

_ROLE_NAMES = {
    "eye": "eye laterality side exameye 眼别 眼",
    "time": "time date datetime visitdate examdate examtime examinationdate 日期 时间 检查日期",
    "day": "day days studyday followupdays 天数",
    "concept": "concept measurement parameter 项目",
    "value": "value result 数值 结果",
    "unit": "unit units 单位",
    "assertion": "assertion",
    "quality": "quality qs qsstatus status qualityflags 质量",
    "patient_id": "id patientid patient patid mrn studyid subject subjectid participant caseid "
    "patientcode patientnumber hospitalnumber recordnumber 患者id 患者编号 病历号 编号",
    "name": "name patientname firstname lastname surname 姓名",
    "birth_date": "birthdate dateofbirth dob dobirth 出生日期",
    "ignore": "ignore comment comments note notes remark remarks studykey timepoint 备注",
}
_ROLES = {name: role for role, names in _ROLE_NAMES.items() for name in names.split()}
# An `id` may number the rows, so it is no reason to put two of them in one fold.
PATIENT_NAMES = dict.fromkeys(
    set(_ROLE_NAMES["patient_id"].split()) - {"id", "caseid", "编号"}, "patient_id"
)
# Too short to be told from other words anywhere but in a column of eyes.
_EYE_CELLS = {"ra": "OD", "la": "OS", "og": "OS", "oi": "OS", "be": "OU", "ao": "OU"}
_LONGEST_HEADER = 200
_WORD = re.compile(r"[左右双]眼|[^\s_()\[\],:]+")


class Column(NamedTuple):
    """`role` is `fact` for a column named after a concept."""

    role: str
    concept: str = ""
    unit: str | None = None
    eyes: tuple[Eye, ...] = ()


def understand(header: str, options: ReadOptions) -> Column | None:
    if len(header) > _LONGEST_HEADER:
        return None
    return _understand(options.columns.get(name_key(header), header), options.knowledge)


def eyes_in_cell(text: str) -> tuple[Eye, ...]:
    """Also `OD (right)`, or `Left eye / OS`, where every word agrees."""
    words = [word for word in fold(text).split("_") if word != "eye"]
    found = {eyes_named(_EYE_CELLS.get(word, word)) for word in words}
    return eyes_named(text) or (found.pop() if len(found) == 1 else ())


def concept_column(text: str, knowledge: Knowledge) -> Column | None:
    """A concept's name, with a unit after it and an eye at either end: `OD Kmax (D)`."""
    words = _WORD.findall(unicodedata.normalize("NFKC", text))
    for name, unit, eyes in _ways_to_read(words):
        if concept := knowledge.concept_named(" ".join(name)):
            return Column("fact", concept, unit, eyes)
    return None


def _ways_to_read(
    words: list[str], unit: str | None = None, eyes: tuple[Eye, ...] = ()
) -> Iterator[tuple[list[str], str | None, tuple[Eye, ...]]]:
    """The whole text first, since the `D` of `BAD D` is no unit."""
    yield words, unit, eyes
    if len(words) > 1:
        if not unit and unit_named(words[-1]):
            yield from _ways_to_read(words[:-1], words[-1], eyes)
        for word, rest in ((words[-1], words[:-1]), (words[0], words[1:])):
            if not eyes and eyes_named(word):
                yield from _ways_to_read(rest, unit, eyes_named(word))


def load_column_map(path: Path, knowledge: Knowledge) -> dict[str, str]:
    """A YAML file of `their header: our header` lines."""
    file = LocatedYaml(path)
    if not isinstance(file.data, dict):
        raise file.error((), "expected `their header: our header` lines")
    for header, meaning in file.data.items():
        if not isinstance(meaning, str) or not _understand(meaning, knowledge):
            raise file.error((header,), f"`{meaning}` is not a concept or a column name")
    return {name_key(header): meaning for header, meaning in file.data.items()}


def _understand(header: str, knowledge: Knowledge) -> Column | None:
    # A column of the user's own phrase, in a harmonised table.
    if header.startswith("term:"):
        return Column("ignore")
    if role := _ROLES.get(name_key(header)):
        return Column(role)
    if eyes := eyes_named(header):
        return Column("value", eyes=eyes)
    return concept_column(header, knowledge)
