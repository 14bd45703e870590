"""Whatever a table holds, its readers raise nothing but the product's own errors."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import eyevidence
from benchmarks import limits
from eyevidence.evaluation.table import Table
from eyevidence.evidence import UnusableInput, UsageError
from eyevidence.readers.cohort import read_cohort
from eyevidence.readers.image_cohort import read_image_cohort
from tests.test_table_spellings import READERS, text_of

ODD_CELLS = st.sampled_from([
    "", " ", '"', "\n", "\r", ",", ";", "\0", "\ufeff", "1e999", "-0", "0/0", "20/0", "-20/40",
    "9" * 5000, "²", "٣", "T+99999999999d", "0000-00-00", "29/02/2023", "12:00", "<0", "1,000",
    "OU", "eye", "value", "concept", "unit", "day", "mm", "letters", "sep=;", "Exam Eye:",
])  # fmt: skip


def extracted(path):
    # `extract` words an unforeseen exception as a damaged file.
    problems = eyevidence.extract(path).problems
    assert not any("unexpected way" in problem.message for problem in problems)


PARSERS = {
    "extract": extracted,
    "extract, long": extracted,
    "Pentacam summary": extracted,
    "predict amd-outcome": lambda path: read_cohort(path, eyevidence.load_knowledge()),
    "predict amd-photo": lambda path: read_image_cohort(path, "file", ["age"]).file(0),
    "evaluate": lambda path: Table(path, ["risk"]).numbers("risk"),
}


@pytest.mark.parametrize("reader", PARSERS)
@given(data=st.data())
def test_odd_cells_never_crash_a_reader(tmp_path, reader, data):
    rows = [list(row) for row in READERS[reader][1]]
    for cell in data.draw(st.lists(ODD_CELLS, min_size=1, max_size=4)):
        row = data.draw(st.sampled_from(rows))
        start = data.draw(st.integers(0, len(row)))
        row[start : start + data.draw(st.integers(0, 3))] = [cell]
    unquoted = "\n".join(",".join(map(str, row)) for row in rows)
    (path := tmp_path / "t.csv").write_bytes(
        data.draw(st.sampled_from([text_of(rows), unquoted])).encode()
    )
    with suppress(UnusableInput, UsageError):
        PARSERS[reader](path)


@pytest.mark.parametrize(
    "label",
    ["many sheets", "name no place", "one long text", "merges"],
)
def test_a_small_workbook_cannot_take_all_the_memory_or_time(write, label):
    [case] = [each for each in limits.workbook_cases() if label in each.label]
    [problem] = eyevidence.extract(write("t.xlsx", case.make())).problems
    assert case.refusal in problem.message


def test_a_huge_cell_is_refused_before_every_row_gets_its_room(write):
    lines = "".join(f"{key},0,50,1\n" for key in ["x" * 100_000, *range(1000)])
    with pytest.raises(UnusableInput, match="too large: a cell of “patient_id”"):
        eyevidence.predict("amd-outcome", write("t.csv", limits.VISITS + lines))
