"""Fits the limits and weights of the Orbscan rules, and writes them as a rule file with a card.

python -m eyevidence.training.orbscan TABLE.csv --out DIR
"""

import hashlib
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import polars as pl
import yaml
from scipy import special

from eyevidence.evaluation.bootstrap import Estimate, bootstrap_all
from eyevidence.evaluation.discrimination import auroc
from eyevidence.evaluation.splits import folds
from eyevidence.evaluation.table import Table
from eyevidence.evidence import Floats, UnusableInput
from eyevidence.evidence.arrays import Flags, Ints
from eyevidence.knowledge.schema import signs_in
from eyevidence.pathways import load_knowledge, reasoner_for
from eyevidence.readers.table_headers import eyes_in_cell
from eyevidence.reasoning.ordinal import RuleSet
from eyevidence.reasoning.table import usable_columns
from eyevidence.training.card import render_card
from eyevidence.training.ordinal_fit import Priors, Rows, fit_link
from eyevidence.training.priors import Update
from eyevidence.workflows.scoring import score

COLUMNS = {
    "kmax_value_D": "orbscan_k_max",
    "astig_value_D": "orbscan_astigmatism",
    "pachy_central_um": "orbscan_central_thickness",
    "pachy_thinnest_um": "orbscan_thinnest",
    "asphericity_anterior": "orbscan_front_asphericity",
    "asphericity_posterior": "orbscan_back_asphericity",
}
FEWEST_OF_EACH = 50

_PRIORS = Path(__file__).parent / "templates" / "orbscan-priors.yaml"
_FILE = "orbscan_fitted.yaml"
_HEAD = "# Written by `python -m eyevidence.training.orbscan`; see orbscan_card.md.\n"
_VERDICTS = ("ectasia", "lasik_eligible")
_FELLOW_RULE = "orbscan_fellow"
# Beside a Pentacam, a normal Orbscan must not outweigh an early sign.
_YIELDS_TO = "k_max"
_IQR_IN_DEVIATIONS = 1.349

Rules = dict[str, dict[str, dict[str, Any]]]


class Exams(NamedTuple):
    """`columns` are by concept, with the fellow eye's under `concept:fellow`."""

    patient: np.ndarray
    diseased: Flags
    columns: dict[str, Floats]

    def where(self, chosen: Flags) -> "Exams":
        columns = {name: values[chosen] for name, values in self.columns.items()}
        return Exams(self.patient[chosen], self.diseased[chosen], columns)

    @property
    def alone(self) -> dict[str, Floats]:
        return {name: values for name, values in self.columns.items() if ":" not in name}


def read_exams(path: Path) -> Exams:
    """An eye's fellow is the first exam of the patient's other eye."""
    cells = Table(path, ["patient_code", "eye", "label", *COLUMNS])
    table = pl.DataFrame(
        {
            "patient_code": cells.texts("patient_code"),
            "eye": ["".join(eyes_in_cell(text)) for text in cells.texts("eye")],
            "label": np.char.lower(cells.texts("label")),
        }
        | {concept: cells.numbers(name, required=False) for name, concept in COLUMNS.items()}
    )
    is_usable = table["label"].is_in(["normal", "keratoconus"]) & table["eye"].is_in(["OD", "OS"])
    for index in (~is_usable).arg_true():
        cells.reject(index, "needs OD or OS, and the label normal or keratoconus")
    cells.refuse_any_problem()
    fellows = table.unique(["patient_code", "eye"], keep="first").drop("label")
    fellows = fellows.with_columns(pl.col("eye").replace({"OD": "OS", "OS": "OD"}))
    table = table.join(
        fellows, ["patient_code", "eye"], "left", suffix=":fellow", maintain_order="left"
    )
    diseased = (table["label"] == "keratoconus").to_numpy()
    if min(diseased.sum(), (~diseased).sum()) < FEWEST_OF_EACH:
        raise UnusableInput(f"a fit needs at least {FEWEST_OF_EACH} exams of each label")
    columns = {each.name: each.to_numpy() for each in table.select(pl.col(pl.Float64))}
    return Exams(table["patient_code"].to_numpy(), diseased, columns)


def fit(exams: Exams) -> tuple[Rules, list[Update]]:
    """The eye's own rules first, so that they hold for an eye seen alone; then the fellow's."""
    reasoner = reasoner_for(load_knowledge())
    network = reasoner.explainers["cornea"].network
    columns, _ = usable_columns(network, reasoner.derivations, exams.columns)
    entries: Rules = yaml.safe_load(_PRIORS.read_text("utf-8"))
    for sign in entries["signs"].values():
        _place_limit(sign, columns[sign["concept"]][~exams.diseased])
    for rule in entries["rules"].values():
        rule["score"], rule["cite"] = "ectasia", [*rule.get("cite", []), "cornorb"]
    with tempfile.TemporaryDirectory() as folder:
        knowledge = load_knowledge([write_rules(entries, Path(folder))])

    own = [key for key in entries["rules"] if key != _FELLOW_RULE]
    # Log-odds within this table, whose share of keratoconus is not a clinic's.
    log_odds = np.full(len(exams.diseased), special.logit(exams.diseased.mean()))
    updates = []
    for keys in (own, [_FELLOW_RULE]):
        low, high = RuleSet(knowledge, keys).strengths(columns)
        known = (low == high).all(axis=0)
        strengths, label = low.T[known], exams.diseased[known].astype(np.intp)
        priors = Priors.of(knowledge, keys)
        # The score so far is one more column, with its weight held at 1.
        held = Priors(np.append(priors.mean, 1.0), np.append(priors.sd, 1e-4))
        rows = Rows(np.column_stack([strengths, log_odds[known]]), label, label, 1.0 + 0 * label)
        link, (mode, covariance) = fit_link([*keys, ""], np.zeros(len(keys) + 1), rows, 2, held)
        weights, spreads = mode[: len(keys)], np.sqrt(np.diag(covariance))
        neutral = _neutral_strengths(strengths, label == 1, weights, mode[-1])
        log_odds[known] += (strengths - neutral) @ weights
        for key, weight, spread, base_rate in zip(keys, weights, spreads, neutral, strict=False):
            fitted = {"mean": _short(weight), "sd": _short(spread), "cite": ["cornorb"]}
            entries["rules"][key]["weight"] = fitted
            for sign in (entries["signs"][name] for name, _ in signs_in(knowledge.rules[key].when)):
                sign["base_rate"] = max(sign.get("base_rate", 0.001), round(float(base_rate), 3))
        updates += [
            Update(key, False, *map(float, numbers))
            for key, *numbers in zip(keys, *priors, weights, link.free, link.free_sd, strict=False)
        ]
    return entries, updates


def _place_limit(sign: dict[str, Any], normal: Floats) -> None:
    """Quartiles, since some of the normal eyes have had laser surgery."""
    low, median, high = np.nanpercentile(normal, [25, 50, 75])
    deviation, side = (high - low) / _IQR_IN_DEVIATIONS, sign.pop("side")
    distance = sign.pop("deviations") * deviation * (1 if side == "above" else -1)
    sign |= {side: _short(median + distance), "sigma": _short(deviation)}
    sign |= {"unless": _YIELDS_TO, "cite": ["cornorb"]}


def _neutral_strengths(strengths: Floats, diseased: Flags, weights: Floats, cut: float) -> Floats:
    """The strengths that are no evidence: between the two classes' means, at the fitted cut.

    A rule adds weight × (strength − base rate), so with these the terms sum to the log likelihood
    ratio, and hold for any prevalence.
    """
    healthy, sick = strengths[~diseased].mean(axis=0), strengths[diseased].mean(axis=0)
    share = (cut - healthy @ weights) / ((sick - healthy) @ weights)
    neutral: Floats = healthy + np.clip(share, 0, 1) * (sick - healthy)
    return neutral


def _short(number: float) -> float:
    return float(f"{number:.3g}")


def write_rules(entries: Rules, folder: Path) -> Path:
    """The folder can then be given to `--rules`."""
    text = yaml.safe_dump(
        entries, allow_unicode=True, sort_keys=False, default_flow_style=None, width=200
    )
    (folder / _FILE).write_text(_HEAD + text, "utf-8")
    return folder


def held_out(exams: Exams, seed: int = 0) -> dict[str, dict[str, np.ndarray]]:
    """Each exam as `score` sees it under a fit on other patients, alone and with its fellow."""
    fold, count = folds(exams.patient, seed=seed), len(exams.patient)
    found: dict[str, dict[str, np.ndarray]] = {
        view: {"risk": np.empty(count), **{key: np.empty(count, "U12") for key in _VERDICTS}}
        for view in ("alone", "with its fellow")
    }
    for each in np.unique(fold):
        tested = exams.where(fold == each)
        with tempfile.TemporaryDirectory() as folder:
            rules = write_rules(fit(exams.where(fold != each))[0], Path(folder))
            for results, table in zip(found.values(), (tested.alone, tested.columns), strict=True):
                scores = score(table, rules=rules)
                results["risk"][fold == each] = scores.probability["ectasia"]
                for key in _VERDICTS:
                    results[key][fold == each] = scores.verdict[key]
    return found


def measures(exams: Exams, found: dict[str, np.ndarray]) -> dict[str, Estimate]:
    def measure(rows: Ints) -> dict[str, float]:
        sick, ruled_in = exams.diseased[rows], found["ectasia"][rows] == "yes"
        refused = found["lasik_eligible"][rows] == "no"
        return {
            "AUROC of `ectasia`": auroc(sick, found["risk"][rows]),
            "Keratoconus ruled in": ruled_in[sick].mean(),
            "Normal eyes ruled in": ruled_in[~sick].mean(),
            "Keratoconus with `no` for LASIK": refused[sick].mean(),
            "Normal eyes with `no` for LASIK": refused[~sick].mean(),
        }

    return bootstrap_all(measure, exams.patient)


def main(words: list[str] | None = None) -> None:
    parser = ArgumentParser(description="Fit the Orbscan rules; use the folder with --rules.")
    parser.add_argument("table", type=Path, help="a row per exam, with CornOrb's columns")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    arguments = parser.parse_args(words)
    try:
        exams = read_exams(arguments.table)
    except UnusableInput as error:
        parser.exit(1, f"{arguments.table}: {error}\n")
    entries, updates = fit(exams)
    card = render_card(
        "orbscan",
        table=arguments.table.name,
        sha256=hashlib.sha256(arguments.table.read_bytes()).hexdigest(),
        exams=exams,
        patients=len(np.unique(exams.patient)),
        results={view: measures(exams, found) for view, found in held_out(exams).items()},
        signs=entries["signs"],
        updates=updates,
    )
    arguments.out.mkdir(parents=True, exist_ok=True)
    (write_rules(entries, arguments.out) / "orbscan_card.md").write_text(card, "utf-8")


if __name__ == "__main__":
    main()
