"""`train`, and the use of what it wrote."""

import pytest

import eyevidence
from eyevidence.models.fitted import SHIPPED, LateAmdModel, OutcomeModel, load_model
from eyevidence.training import runs
from tests.synthetic.cohort import visit_table

QUICK = ("--trials", 3, "--samples", 10)


@pytest.fixture
def cohort(write):
    return write("cohort.csv", visit_table(300, yearly_change=-20))


def test_a_trained_model_forecasts_its_own_clinic(run, cohort, tmp_path):
    out = tmp_path / "run 100%?"
    assert run("train", "amd-outcome", cohort, "--out", out, *QUICK).status == 0
    own, shipped = (
        eyevidence.predict("amd-outcome", cohort, at_day=0, model=model).table["va_12m"].mean()
        for model in (out, None)
    )
    assert own == pytest.approx(35, abs=4) and shipped > 55
    card = (out / "card.md").read_text(encoding="utf-8")
    assert "eyevidence train amd-outcome cohort.csv" in card and str(tmp_path) not in card

    model = (out / "model.json").read_bytes()
    again = run("train", "amd-outcome", cohort, "--out", out, "--seed", 1)
    assert again.status == 2 and (out / "model.json").read_bytes() == model


def test_an_interrupted_run_resumes_to_the_same_model(run, cohort, tmp_path, monkeypatch):
    tried, loss = [], runs.validation_loss

    def interrupted_once(*arguments):
        tried.append(arguments[-1])
        if len(tried) == 3:
            raise KeyboardInterrupt
        return loss(*arguments)

    monkeypatch.setattr(runs, "validation_loss", interrupted_once)
    train = ("train", "amd-outcome", cohort, *QUICK, "--out")
    assert run(*train, tmp_path / "broken").status == 130
    other = run(*train, tmp_path / "broken", "--seed", 1)
    assert other.status == 2 and "another cohort, seed or rules" in other.err
    assert run(*train, tmp_path / "broken").status == 0
    assert len(tried) == 4 and tried[2] == tried[3]
    run(*train, tmp_path / "whole")
    for name in ("model.json", "card.md"):
        assert (tmp_path / "broken" / name).read_bytes() == (tmp_path / "whole" / name).read_bytes()


def test_a_rule_that_the_data_contradict_is_flagged_and_held_at_zero(run, cohort, write, tmp_path):
    rules = write(
        "rules/own.yaml",
        "rules:\n  wishful: {name: {en: Wishful}, score: acuity_12m, when: recent_over_55,\n"
        "    weight: {mean: -1, sd: 2}, assumption: A test.}\n"
        + "".join(f"  sees_over_{letters}: {{disabled: true}}\n" for letters in (40, 55, 65)),
    ).parent
    out = tmp_path / "run"
    assert run("train", "amd-outcome", cohort, "--out", out, "--rules", rules, *QUICK).status == 0
    card = (out / "card.md").read_text(encoding="utf-8")
    row = next(line for line in card.splitlines() if "`wishful`" in line)
    assert "contradicted" in row and "| 0.00 |" in row
    assert not eyevidence.predict("amd-outcome", cohort, model=out, rules=rules).problems
    with pytest.raises(eyevidence.UsageError, match="other rules"):
        eyevidence.predict("amd-outcome", cohort, model=out)


def test_a_cohort_that_is_too_small_writes_nothing(run, write, tmp_path):
    result = run("train", "amd-outcome", write("few.csv", visit_table(20)), "--out", tmp_path / "x")
    assert result.status == 2 and "at least 50" in result.err and not (tmp_path / "x").exists()


@pytest.mark.parametrize(
    ("name", "table", "kind"),
    [("amd-outcome", "moorfields_amd", OutcomeModel), ("late-amd", "areds", LateAmdModel)],
)
def test_the_shipped_models_are_what_train_gives(run, shared, tmp_path, name, table, kind):
    cohort = shared / f"data/cohorts/{table}.csv"
    assert run("train", name, cohort, "--out", tmp_path, "--samples", 0).status == 0
    fresh, shipped = (
        model.link if kind is LateAmdModel else model.landmarks[4].acuity
        for model in (load_model(kind, tmp_path), load_model(kind))
    )
    assert fresh.weights + fresh.cuts == pytest.approx(shipped.weights + shipped.cuts, abs=0.01)
    assert load_model(kind).digest in (SHIPPED / name / "card.md").read_text(encoding="utf-8")


def test_a_model_holds_no_free_text_and_no_weight_that_its_cohort_could_not_fit(
    run, write, tmp_path
):
    header, *lines = visit_table(150).splitlines()
    keep = [
        header.split(",").index(name) for name in ("patient_id", "day", "va_letters", "injected")
    ]
    table = [",".join(line.split(",")[index] for index in keep) for line in (header, *lines)]
    text = table[0] + ",drug\n" + table[1] + ",Eylea for Mrs Quill\n" + "\n".join(table[2:]) + "\n"
    out = tmp_path / "model"
    options = "--out", out, "--trials", 1, "--samples", 0
    assert run("train", "amd-outcome", write("bare.csv", text), *options).status == 0
    assert not any(b"quill" in path.read_bytes().lower() for path in out.iterdir())
    link = load_model(OutcomeModel, out).landmarks[0].acuity
    assert dict(zip(link.rules, link.weights, strict=True))["started_after_80"] == 0


@pytest.mark.parametrize(
    ("row", "cause"), [("a,0,2,99,70,1", "areds_severity"), (",0,2,6,70,1", "missing")]
)
def test_late_amd_refuses_an_impossible_row(run, write, tmp_path, row, cause):
    header = "patient_id,last_free_year,first_late_year,severity,age,rs2284665\n"
    result = run(
        "train", "late-amd", write("eyes.csv", f"{header}{row}\n"), "--out", tmp_path / "m"
    )
    assert (result.status, "row 2" in result.err, cause in result.err) == (1, True, True)
