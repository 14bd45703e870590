"""A table with a row per visit, as treatment histories. Each distinct cell is parsed once."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl

from eyevidence.evidence import Floats, UnusableInput
from eyevidence.evidence.arrays import Flags, Ints, Texts
from eyevidence.evidence.visits import ERA_ENDS, Visits
from eyevidence.evidence.words import is_blank
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.values import parse_flag
from eyevidence.readers import cohort_cells as cells
from eyevidence.readers.cohort_table import VisitTable, read_table
from eyevidence.readers.dates import day_number, shown_order
from eyevidence.readers.reading import ReadOptions
from eyevidence.readers.sheets import ROUNDED_ID, ROUNDED_ID_PROBLEM
from eyevidence.readers.table_headers import eyes_in_cell
from eyevidence.readers.table_loader import OVERFULL

# Assumption: repeats of one eye on one day are closer than this.
_SAME_DAY_LETTERS = 15


class Cohort(NamedTuple):
    """One entry per patient and eye, in the table's order and spelt as there.

    `eyes` is None without such a column. `problems` has the first mistake in each eye's rows, or
    is empty; an eye with one has no visits.
    """

    visits: Visits
    patients: Texts
    eyes: Texts | None
    problems: list[str]

    @property
    def usable(self) -> Flags:
        return np.array([not problem for problem in self.problems], dtype=np.bool_)

    @property
    def people(self) -> Ints:
        """A number per eye that both eyes of a patient share."""
        return np.unique(np.char.strip(self.patients), return_inverse=True)[1]


def read_cohort(
    path: Path | str, options: ReadOptions | Knowledge, *, until: int | None = None
) -> Cohort:
    """Rows after day `until` are not read, so that not even a mistake in one changes a forecast.

    Raises `UnusableInput` if no row can be read, as when a column is missing.
    """
    options = ReadOptions(options) if isinstance(options, Knowledge) else options
    knowledge = options.knowledge
    rows = _Rows(read_table(Path(path), options))
    rows.complain(rows.distinct("extra").map(str.strip) != "", OVERFULL)
    rows.complain(rows.distinct("patient_id").map(str.strip) == "", "the patient_id is blank", True)
    ids = rows.distinct("patient_id")
    is_rounded = np.array([bool(ROUNDED_ID.match(text)) for text in ids.texts])[ids.codes]
    rows.complain(is_rounded, ROUNDED_ID_PROBLEM, True)
    injected = rows.numbers("injected", parse_flag) == 1
    day, first_date = _days(rows, injected, options)
    rows.kept &= ~(day > (np.inf if until is None else until))

    units = rows.table.units
    letters = rows.numbers("acuity", lambda text: cells.letters(text, units["acuity"], knowledge))
    age = rows.numbers("age", lambda text: cells.age(text, knowledge, units["age"]))
    era = rows.numbers("early_era", parse_flag)
    drugs = rows.distinct("drug")
    spelt = [cells.drug(text, knowledge) for text in drugs.texts]
    names = tuple(sorted(set(spelt) - {""}))
    drug = np.array([names.index(name) if name else -1 for name in spelt])[drugs.codes]
    sex = rows.distinct("sex").map(lambda text: knowledge.concepts["sex"].choice_named(text) or "")

    _complain_of_two_eyes(rows, day, letters)
    _complain_of_unnamed_eyes(rows)
    problems = rows.problems()
    sound = np.array([not problem for problem in problems])
    order = np.flatnonzero(rows.kept & sound[rows.eye])
    order = order[np.lexsort((day[order], rows.eye[order]))]
    eye, day = rows.eye[order], day[order]
    opens = np.diff(eye, prepend=-1) != 0
    # Rows of one day are one visit, with its best acuity.
    visit = np.flatnonzero(opens | (np.diff(day, prepend=0) != 0))

    def at_start(values: Floats) -> Floats:
        """From no row after day 0 but an eye's first, so that a later one changes nothing."""
        found, early = np.full(rows.count, np.nan), opens | (day <= 0)
        np.fmax.at(found, eye[early], values[order[early]])
        return found

    stated_era = at_start(era)
    dated_era = np.where(np.isnan(first_date), np.nan, first_date < ERA_ENDS.toordinal())
    visits = Visits(
        eye=eye[visit],
        day=day[visit].astype(np.int64),
        letters=np.fmax.reduceat(letters[order], visit),
        injected=np.logical_or.reduceat(injected[order], visit),
        drug=np.maximum.reduceat(drug[order], visit),
        drug_names=names,
        age=at_start(age),
        sex=sex[rows.first],
        early_era=np.where(np.isnan(stated_era), dated_era, stated_era),
    )
    eyes = rows.keys("eye") if "eye" in rows.table.headers else None
    return Cohort(visits, rows.keys("patient_id"), eyes, problems)


class _Distinct(NamedTuple):
    texts: list[str]
    codes: Ints

    def map(self, spell: Callable[[str], str]) -> Texts:
        return np.array([spell(text) for text in self.texts])[self.codes]

    def groups(self, spell: Callable[[str], str]) -> Ints:
        return np.unique([spell(text) for text in self.texts], return_inverse=True)[1][self.codes]


class _Mistake(NamedTuple):
    rows: Ints
    message: Callable[[int], str]
    always: bool


class _Rows:
    """The rows that hold anything, the eye of each, and what is wrong with them."""

    def __init__(self, table: VisitTable) -> None:
        filled = pl.any_horizontal(pl.exclude("row").str.strip_chars() != "")
        # Exports that were joined end to end repeat their header.
        header = pl.col("patient_id").str.strip_chars() == table.headers["patient_id"]
        self.table = table._replace(cells=table.cells.filter(filled & ~header))
        if self.table.cells.is_empty():
            raise UnusableInput("the table has a header and no visits")
        side = self.distinct("eye").groups(cells.eye_key)
        key = self.distinct("patient_id").groups(str.strip) * (side.max() + 1) + side
        _, first, group = np.unique(key, return_index=True, return_inverse=True)
        self.first, self.count = np.sort(first), len(first)
        self.eye: Ints = np.argsort(np.argsort(first))[group]
        self.kept = np.ones(len(key), dtype=np.bool_)
        self._mistakes: list[_Mistake] = []

    def distinct(self, role: str) -> _Distinct:
        if role not in self.table.cells.columns:
            return _Distinct([""], np.zeros(self.table.cells.height, dtype=np.int64))
        column = self.table.cells[role]
        texts = column.unique(maintain_order=True)
        codes = column.cast(pl.Enum(texts)).to_physical().cast(pl.Int64)
        return _Distinct(texts.to_list(), codes.to_numpy())

    def keys(self, role: str) -> Texts:
        return np.array(self.table.cells[role].gather(self.first).to_list())

    def numbers(self, role: str, parse: Callable[[str], float], required: bool = False) -> Floats:
        """NaN for a blank cell, and for one that is noted as a mistake."""
        texts, codes = self.distinct(role)
        values, causes = np.full(len(texts), np.nan), {}
        for code, text in enumerate(texts):
            try:
                if not is_blank(text):
                    values[code] = parse(text)
                elif required:
                    raise UnusableInput("it is blank")
            except UnusableInput as error:
                causes[code] = f"{self.table.headers[role]}: {error}"
        wrong = np.flatnonzero(np.isin(codes, list(causes)))
        self._mistakes.append(_Mistake(wrong, lambda row: causes[codes[row]], False))
        return values[codes]

    def complain(self, wrong: Flags, message: str, always: bool = False) -> None:
        """`always` holds even for a row after the last day that is read."""
        self._mistakes.append(_Mistake(np.flatnonzero(wrong), lambda _: message, always))

    def problems(self) -> list[str]:
        found, numbers = [""] * self.count, self.table.cells["row"].to_numpy()
        for mistake in self._mistakes:
            rows = mistake.rows[self.kept[mistake.rows] | mistake.always]
            for row in rows[np.unique(self.eye[rows], return_index=True)[1]]:
                eye = self.eye[row]
                found[eye] = found[eye] or f"row {numbers[row]}: {mistake.message(row)}"
        return found


def _complain_of_two_eyes(rows: _Rows, day: Floats, letters: Floats) -> None:
    """Without an eye column, a day's best acuity would be that of the better eye."""
    order = np.flatnonzero(~np.isnan(letters))
    order = order[np.lexsort((day[order], rows.eye[order]))]
    repeats = (np.diff(rows.eye[order]) == 0) & (np.diff(day[order]) == 0)
    wrong = np.zeros(len(day), dtype=np.bool_)
    wrong[order[1:]] = repeats & (np.abs(np.diff(letters[order])) > _SAME_DAY_LETTERS)
    rows.complain(
        wrong, f"acuities of one day differ by over {_SAME_DAY_LETTERS} letters; two eyes?"
    )


def _complain_of_unnamed_eyes(rows: _Rows) -> None:
    """A blank or misspelt eye beside a named one would split that eye's history in two."""
    eyes = rows.distinct("eye")
    is_named = np.array([bool(eyes_in_cell(text)) for text in eyes.texts])[eyes.codes]
    if is_named.any() and not is_named.all():
        patient = rows.distinct("patient_id").groups(str.strip)
        both = np.intersect1d(patient[is_named & rows.kept], patient[~is_named & rows.kept])
        rows.complain(np.isin(patient, both), "some of this patient's rows name no eye")


def _days(rows: _Rows, injected: Flags, options: ReadOptions) -> tuple[Floats, Floats]:
    """Each row's day, and the date of each eye's first injection if the table goes by dates."""
    first = np.full(rows.count, np.nan)
    if "day" in rows.table.headers:
        return rows.numbers("day", day_number, required=True), first
    order = options.date_order or shown_order(rows.distinct("date").texts)
    dates = rows.numbers("date", lambda text: cells.date_number(text, order), required=True)
    np.fmin.at(first, rows.eye[injected], dates[injected])
    rows.complain(np.isnan(first[rows.eye]), "this eye has no injection to count days from")
    return dates - first[rows.eye], first
