"""`eyevidence evaluate amd-outcome`: every model on the same folds."""

import numpy as np
import pytest

from eyevidence import load_knowledge
from eyevidence.readers.cohort import read_cohort
from eyevidence.training import baselines
from eyevidence.training.cross_validation import CrossValidation

QUICK = ("--at-day", 120, "--samples", 20, "--trials", 1, "--json")


def cohort(patients=200):
    """Each eye varies around its own level, and a quarter leave before 12 months."""
    random, rows = np.random.default_rng(0), ["patient_id,day,va_letters,injected\n"]
    for patient in range(patients):
        level = random.uniform(20, 80)
        for day in (0, 30, 60, 110, 200, 365)[: 6 if patient % 4 else 3]:
            letters = np.clip(level + random.normal(0, 8), 0, 100)
            rows.append(
                f"p{patient},{day},{letters:.0f},{int(day == 0 or random.random() < 0.7)}\n"
            )
    return "".join(rows)


def validation(write):
    knowledge = load_knowledge()
    read = read_cohort(write("cohort.csv", cohort()), knowledge)
    return CrossValidation(read.visits, read.patients, knowledge, day=120, seed=0)


def test_a_bare_cohort_without_torch(run, write, tmp_path, monkeypatch):
    monkeypatch.setattr("eyevidence.training.comparison.find_spec", lambda name: None)
    table = write("cohort.csv", cohort() + "wrong,0,170,1\n")
    result = run("evaluate", "amd-outcome", table, "--out", tmp_path, *QUICK)
    (day,) = result.json["days"]
    assert (result.status, day["scored"], day["dropped_out"]) == (1, 150, 50)
    assert "row 1052" in result.err
    assert "Neural network" not in day["models"]
    assert ".[neural]" in result.json["notes"][0]
    assert day["models"]["Spline logistic regression"]["figures"]["mae"]["value"] is None
    assert day["ablations"]["Without rules on recent acuity"]["difference"]["mae"]["high"] < 0
    assert day["dropout"]["Explainable model"]["auroc"]["value"] > 0.9
    assert (tmp_path / "amd-outcome_evaluation.html").read_text().count('role="img"') == 10


@pytest.mark.parametrize("name", ["carry_forward", "boosting", "logistic", "cox", "neural", "ours"])
def test_a_folds_own_outcomes_change_none_of_its_forecasts(write, name):
    if name == "neural":
        pytest.importorskip("torch")
        from eyevidence.training.neural import neural as model
    else:
        model = getattr(baselines, name, None)

    def risks(run):
        return run.baseline(model, trials=2).va70 if model else run.explainable(run.full)["va70"]

    before = validation(write)
    visits, held = before.visits, before.fold == 0
    expected = risks(before)
    visits.letters[held[visits.eye] & (visits.day > 120)] = 99
    after = risks(CrossValidation(visits, before.truth.patients, before.knowledge, 120, 0))
    assert (after[held] == expected[held]).all()
    assert (after[~held] != expected[~held]).any()


@pytest.mark.parametrize(
    ("table", "options", "status", "message"),
    [
        (cohort(20), (), 2, "15 eyes have an acuity by day 0"),
        (cohort(20), ("--at-day", 400), 2, "from 0 to 364"),
        ("patient_id,day,va_letters,injected\na,0,170,1\n", (), 1, "row 2"),
    ],
    ids=["small", "late", "impossible"],
)
def test_refusals(run, write, tmp_path, table, options, status, message):
    result = run("evaluate", "amd-outcome", write("c.csv", table), "--out", tmp_path, *options)
    assert result.status == status
    assert message in result.err


def test_the_real_cohort_gives_its_published_baseline_and_the_model_beats_it(shared):
    knowledge = load_knowledge()
    read = read_cohort(shared / "data/cohorts/moorfields_amd.csv", knowledge)
    run = CrossValidation(read.visits, read.patients, knowledge, day=120, seed=0)

    def error(letters):
        return np.abs(letters - run.truth.letters)[run.scored].mean()

    assert run.scored.sum() == 3993
    carried = error(run.baseline(baselines.carry_forward, trials=0).letters)
    assert carried == pytest.approx(7.91, abs=0.005)
    assert error(run.explainable(run.full)["letters"]) < carried - 0.1
    # A fit that failed to converge would make a baseline too easy to beat.
    assert error(run.baseline(baselines.cox, trials=0).letters) < carried + 0.3
