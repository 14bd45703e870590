"""Approved reports in; an adapter, the merged model, its GGUF file and a card out."""

import hashlib
import shlex
import shutil
from dataclasses import dataclass
from math import ceil
from pathlib import Path

import numpy as np
from transformers.utils import logging

from eyevidence.evaluation.bootstrap import Estimate, bootstrap_all
from eyevidence.evaluation.splits import split_patients
from eyevidence.evidence import Problem, UsageError
from eyevidence.knowledge import Knowledge
from eyevidence.models.fitted import CARD_FILE
from eyevidence.models.gguf_file import write_gguf
from eyevidence.training.card import render_card
from eyevidence.training.narrator import lessons, tuning
from eyevidence.training.narrator.lessons import Approved
from eyevidence.training.narrator.tokens import Example, Tokeniser
from eyevidence.training.narrator.tuning import BATCH, Tuner, schedule
from eyevidence.workflows.local_model import GGUF_FILE, MERGED_FOLDER, model_folder

_TEXT_RATE, _REPLY_RATE = 1e-4, 5e-4
_PASSES = 2
_MOST_SCORED = 60
_FEWEST_PATIENTS = 3
_UNFINISHED = "unfinished"


@dataclass(frozen=True)
class Run:
    """`text` is the folder to pre-train on. `about` is the data's source and terms."""

    reports: Path
    out: Path
    base: str
    knowledge: Knowledge
    text: Path | None = None
    text_steps: int | None = None
    steps: int | None = None
    seed: int = 0
    samples: int = 500
    about: str = ""

    @property
    def base_name(self) -> str:
        """A card is passed on, and a full path can name a person."""
        return Path(self.base).resolve().name if Path(self.base).exists() else self.base

    @property
    def command(self) -> str:
        given = {
            "--base": self.base_name, "--text": self.text and "TEXT",
            "--text-steps": self.text_steps, "--steps": self.steps, "--seed": self.seed,
            "--about": self.about,
        }  # fmt: skip
        flags = [str(word) for flag in given.items() if flag[1] for word in flag]
        return shlex.join(["eyevidence", "train", "narrator", "REPORTS", "--out", "DIR", *flags])


def train(run: Run) -> tuple[list[Path], list[Problem]]:
    """What was written, and the files that could not be used."""
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        if run.out.exists() and any(run.out.iterdir()) and not (run.out / _UNFINISHED).is_dir():
            raise UsageError(f"{run.out} is not empty; name a new folder")
        return _train(run, run.out / _UNFINISHED)
    except OSError as error:
        raise UsageError(f"{run.out}: {error.strerror}") from None


def _train(run: Run, work: Path) -> tuple[list[Path], list[Problem]]:
    reports = lessons.read_reports(run.reports, run.knowledge)
    problems, patients = reports.problems, [each.patient for each in reports.approved]
    if len(set(patients)) < _FEWEST_PATIENTS:
        few = f"tuning needs the JSON reports of at least {_FEWEST_PATIENTS} patients"
        return [], [*problems, Problem(str(run.reports), f"{few}; found {len(set(patients))}")]
    sides = list(zip(reports.approved, split_patients(patients, run.seed).test, strict=True))
    taught = lessons.varied((each for each, is_held in sides if not is_held), run.seed)
    held = lessons.varied((each for each, is_held in sides if is_held), run.seed)[:_MOST_SCORED]

    work.mkdir(mode=0o700, parents=True, exist_ok=True)
    texts: list[str] = []
    if run.text:
        texts, unread = lessons.read_texts(run.text, work)
        problems += unread
        if not texts:
            return [], problems
    tokeniser, tuner = _load(run)
    passages = [passage for text in texts for passage in tokeniser.passages(text)]
    replies = list(map(tokeniser.example, lessons.lessons_for_every_stage(taught, run.seed)))
    scored = [tokeniser.example(lessons.lesson_of(each)) for each in held]
    if (longest := max(len(each.tokens) for each in passages + replies + scored)) > tuner.context:
        raise UsageError(f"{run.base} reads {tuner.context} tokens, and a lesson has {longest}")

    text_steps = run.text_steps or ceil(len(passages) / BATCH)
    steps = run.steps or ceil(_PASSES * len(replies) / BATCH)
    plan = schedule(passages, text_steps, _TEXT_RATE, run.seed)
    plan += schedule(replies, steps, _REPLY_RATE, run.seed)
    digest = hashlib.sha256(repr((run.base, run.seed, plan)).encode()).hexdigest()[:16]
    tuner.fit(plan, work / f"{digest}.checkpoint")

    card = render_card(
        "narrator", run=run, reports=reports, patients=len(set(patients)), taught=taught,
        held=held, results=_results(tuner, held, scored, run), texts=len(texts),
        passages=len(passages), text_steps=text_steps, steps=steps, digest=digest,
        rank=tuning.RANK, batch=BATCH, most_alike=lessons.MOST_ALIKE,
    )  # fmt: skip
    written = [run.out / "adapter", merged := run.out / MERGED_FOLDER]
    tuner.save(*written)
    tokeniser.save(merged)
    try:
        written.append(write_gguf(merged, run.out / GGUF_FILE))
    except UsageError as error:
        problems.append(Problem(str(merged), str(error)))
    (run.out / CARD_FILE).write_text(card, encoding="utf-8")
    shutil.rmtree(work)
    return [*written, run.out / CARD_FILE], problems


def _load(run: Run) -> tuple[Tokeniser, Tuner]:
    folder = model_folder(run.base)
    try:
        return Tokeniser(folder), Tuner(folder, run.base_name, run.seed)
    except (OSError, ValueError) as error:
        raise UsageError(
            f"{run.base} is not a causal language model that transformers knows, with "
            f"tokenizer.json and safetensors weights ({type(error).__name__})"
        ) from None


def _results(
    tuner: Tuner, held: list[Approved], examples: list[Example], run: Run
) -> dict[tuple[str, str], Estimate]:
    scores = {"base": tuner.base_scores(examples), "tuned": tuner.scores(examples)}
    columns = {
        (model, measure): np.array([getattr(each, measure) for each in found], float)
        for model, found in scores.items()
        for measure in tuning.Score._fields
    }
    return bootstrap_all(
        lambda rows: {key: float(column[rows].mean()) for key, column in columns.items()},
        [each.patient for each in held],
        run.samples,
        run.seed,
    )
