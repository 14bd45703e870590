"""The data dictionary: what each column of the analysis table holds."""

from typing import Any, get_args

import polars as pl

from eyevidence.evidence import EYES, Assertion
from eyevidence.knowledge import Knowledge
from eyevidence.readers.notes import CATEGORIES
from eyevidence.workflows.harmonising.tables import code_list
from eyevidence.workflows.harmonising.visits import OLDEST, TERM_PREFIX, concept_of

_SCHEMA = {
    "column": pl.String, "name_en": pl.String, "name_zh": pl.String, "category": pl.String,
    "of": pl.String, "type": pl.String, "unit": pl.String, "lowest": pl.Float64,
    "highest": pl.Float64, "allowed_values": pl.String, "codes": pl.String,
    "filled_rows": pl.Int64, "description": pl.String,
}  # fmt: skip


def _fixed(en: str, zh: str, category: str, description: str, **more: str) -> dict[str, Any]:
    names = {"name_en": en, "name_zh": zh, "category": category, "description": description}
    return names | {"type": "text"} | more


def _fixed_columns(baseline: str | None) -> dict[str, dict[str, Any]]:
    start = "the patient's first encounter" + (f" with {baseline} present" if baseline else "")
    return {
        "study_key": _fixed("Key", "主键", "key", "StudyID–Eye–Time; one to a row."),
        "study_id": _fixed("Study ID", "研究编号", "key", "The patient's keyed pseudonym."),
        "eye": _fixed(
            "Eye", "眼别", "key", "OD is right and OS left. Blank where no eye was stated.",
            type="category", allowed_values="; ".join(EYES),
        ),
        "time_point": _fixed("Time point", "时间点", "key", f"T0 is {start}."),
        "day": _fixed(
            "Days since T0", "距T0天数", "key",
            "Calendar days. An encounter holds what lies within 24 hours of its first fact.",
            type="integer", unit="days",
        ),
        "quality_flags": _fixed(
            "Quality flags", "质量标记", "remark",
            "The cells that a device flagged, that are out of order, or whose readings disagree.",
        ),
        "remarks": _fixed(
            "Remarks", "备注", "remark",
            "Readings that disagree, are undated or of two days, and values that are only bounds.",
        ),
    }  # fmt: skip


def dictionary_of(table: pl.DataFrame, knowledge: Knowledge, baseline: str | None) -> pl.DataFrame:
    fixed = _fixed_columns(baseline)
    entries = [
        {"column": column.name, "filled_rows": column.count()}
        | (fixed.get(column.name) or _entry(column.name, knowledge))
        for column in table
    ]
    return pl.DataFrame(entries, schema=_SCHEMA)


def _entry(column: str, knowledge: Knowledge) -> dict[str, Any]:
    concept = concept_of(column, knowledge)
    is_term = column.startswith(TERM_PREFIX)
    entry: dict[str, Any] = {
        "name_en": concept.name.en,
        "name_zh": concept.name["zh"],
        "category": "user term" if is_term else CATEGORIES[concept.kind],
        "of": concept.of,
        "codes": code_list(concept.codes),
        "description": "Blank is not recorded, and never normal or absent.",
    }
    if not concept.is_numeric:
        assertions = () if concept.of == "person" and concept.choices else get_args(Assertion)
        allowed = "; ".join([*concept.choices, *assertions])
        return entry | {"type": "category", "allowed_values": allowed}
    lowest, highest = concept.bounds
    if concept.unit == "years" and highest > OLDEST:
        highest = OLDEST
        entry["description"] += f" {OLDEST:g} stands for {OLDEST:g} or more."
    return entry | {"type": "number", "unit": concept.unit, "lowest": lowest, "highest": highest}
