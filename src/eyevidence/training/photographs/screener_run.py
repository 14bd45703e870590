"""`train amd-photo`: a network per fold to measure and calibrate, then one on everybody."""

from collections.abc import Iterator
from math import log

import numpy as np
import torch
from tqdm import trange

from eyevidence.evidence import Floats, Problem, UnusableInput
from eyevidence.evidence.arrays import Flags
from eyevidence.imaging.fundus import equalised
from eyevidence.models.photographs import NETWORK_FILE, PhotoModel
from eyevidence.pathways.amd_screening import PAPER_INPUTS
from eyevidence.training.photographs import paper
from eyevidence.training.photographs.cohort import read_photographs
from eyevidence.training.photographs.export import Served, export
from eyevidence.training.photographs.figures import platt
from eyevidence.training.photographs.folds import CHECKPOINTS, FOLDS, WHOLE, Folds
from eyevidence.training.photographs.held_out import measure_fold
from eyevidence.training.photographs.loop import DEVICE, outputs_for
from eyevidence.training.photographs.recipes import Recipe, recipe_named
from eyevidence.training.photographs.screener_card import screener_card
from eyevidence.training.runs import Run
from eyevidence.workflows.prediction.photographs import risk_factors

SHIPPED_CONFIG = "staged"

_FEWEST_PATIENTS = 10
_FEWEST_WET = 20
_WET_SENSITIVITY = 0.85
# The slower checks take every case, and this many photographs without AMD.
_SAMPLED_CONTROLS = 800


def train_screener(run: Run) -> tuple[PhotoModel, str, list[Problem]]:
    config = run.config or SHIPPED_CONFIG
    recipe = recipe_named(config, run.steps)
    optional = ("keywords", "sex", *PAPER_INPUTS)
    photographs, problems = read_photographs(run.cohort, "amd", optional)
    labels, folds = photographs.labels, Folds(photographs, run.out / CHECKPOINTS, run.seed)
    if min(len(set(photographs.patients[each])) for each in (labels, ~labels)) < _FEWEST_PATIENTS:
        cause = f"; {problems[0].message}" if problems else ""
        raise UnusableInput(
            f"too few: it takes {_FEWEST_PATIENTS} patients with AMD and as many without{cause}"
        )
    cells = {key: column.tolist() for key, column in photographs.columns.items()}
    known = risk_factors(cells, run.options.knowledge)[0]
    history = np.column_stack([known[key] for key in PAPER_INPUTS])

    def served(fold: int) -> Served:
        if config == "paper":
            return _paper_model(folds, recipe, fold, history)
        return Served(folds.screener(recipe, fold))

    def measured(fold: int) -> dict[str, Floats]:
        path, held = folds.checkpoint(recipe, fold).with_suffix(".npz"), folds.fold == fold
        if not path.exists():
            given = photographs.pixels[held], history[held], labels[held], sampled[held]
            np.savez(path, allow_pickle=False, **measure_fold(served(fold), *given))
        return dict(np.load(path))

    draw = np.random.default_rng(run.seed).random(len(labels))
    sampled = labels | (draw < _SAMPLED_CONTROLS / (~labels).sum())
    by_fold = [measured(fold) for fold in trange(FOLDS, desc="Folds", disable=None)]
    held_out = dict(_in_row_order(by_fold, folds))
    slope, intercept = platt(labels, held_out["logits"][:, 0])
    prior = log(labels.sum() / (~labels).sum())
    wet_from = _wet_limit(held_out["logits"][:, 1], photographs.targets[:, 1] == 1)
    model = PhotoModel(config, slope, intercept - prior, wet_from, equalised=config == "paper")
    export(served(WHOLE), run.out / NETWORK_FILE)
    return model, screener_card(run, recipe, model, folds, held_out, known), problems


def _in_row_order(by_fold: list[dict[str, Floats]], folds: Folds) -> Iterator[tuple[str, Floats]]:
    order = np.argsort(np.argsort(folds.fold, kind="stable"))
    return ((key, np.concatenate([each[key] for each in by_fold])[order]) for key in by_fold[0])


def _wet_limit(logits: Floats, wet: Flags) -> float | None:
    if wet.sum() < _FEWEST_WET or np.isnan(logits).any():
        return None
    return float(np.quantile(logits[wet], 1 - _WET_SENSITIVITY))


def _paper_model(folds: Folds, recipe: Recipe, fold: int, history: Floats) -> Served:
    seen = folds.fold != fold
    labels, loss = folds.photographs.labels[seen], paper.focal_loss
    pixels = torch.tensor(np.stack(list(map(equalised, folds.photographs.pixels[seen]))))
    pixels = pixels.to(DEVICE)
    stream = folds.kept(
        recipe, fold, 1, lambda: paper.fit_image_stream(recipe, pixels, labels, loss, folds.seed)
    )
    features = outputs_for(stream.features, pixels)
    torch.manual_seed(folds.seed)
    return Served(stream, paper.fit_fusion(recipe, features, history[seen], labels, loss, True))
