"""A narrator before and after tuning, each behind llama.cpp. See docs/guides/narrator.md.

python -m benchmarks.narrator approve REPORTS
python -m benchmarks.narrator measure TUNED [--sentences N] [--replies FILE]
"""

import argparse
import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace

from benchmarks.narrative_cases import cases, sentences
from benchmarks.narrator_wordings import reworded
from benchmarks.timing import row
from eyevidence.evaluation.bootstrap import bootstrap
from eyevidence.narrative import Sentence, Voice
from eyevidence.narrative.authorship import is_prose
from eyevidence.narrative.llm.client import Client
from eyevidence.narrative.llm.prompts import Prompt, Prompter
from eyevidence.narrative.llm.settings import Endpoint
from eyevidence.narrative.reading_level import PATIENT_GRADE, counted
from eyevidence.narrative.verifier import Draft, Verifier
from eyevidence.reports.record import build_report
from eyevidence.training.narrator.lessons import pattern_of
from eyevidence.workflows.local_model import serve_model

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"


class Item(NamedTuple):
    case: str
    template: Sentence
    prompt: Prompt
    verifier: Verifier


def approve(folder):
    """The `train` cases' JSON reports, with each rewording that the verifier passes."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, result in cases("train"):
        say = Voice(result.knowledge, "en", result.assessments)
        report = build_report(result.case, result.assessments, say, name, identified=False)
        verifier = Verifier(say, result.assessments)
        report = replace(report, sentences=[approved(each, verifier) for each in report.sentences])
        (folder / f"{name}.json").write_bytes(msgspec.json.encode(report))


def approved(template, verifier):
    text = is_prose(template) and reworded(template.text)
    if not text or verifier.faults(Draft(text, template.facts, template.rules), template):
        return template
    grade, before = (counted([each]).grade for each in (text, template.text))
    if template.audience == "patient" and grade > max(PATIENT_GRADE, before):
        return template
    return replace(template, text=text, author="model")


def distinct_test_sentences():
    """In a fixed random order, so that a larger sample holds every smaller one."""
    items = {}
    for name, result in cases("test"):
        say = Voice(result.knowledge, "en", result.assessments)
        prompter, verifier = Prompter(say, result.assessments), Verifier(say, result.assessments)
        for template in filter(is_prose, sentences(result, "en")):
            if template.text not in items and (prompt := prompter.prompt(template)):
                items[template.text] = Item(name, template, prompt, verifier)
    return sorted(items.values(), key=lambda item: random.Random(item.template.text).random())


def first_replies(model, items, known):
    """`known` holds this model's replies by prompt, and gains the new ones."""
    if new := [item for item in items if item.prompt.context not in known]:
        with serve_model(model, threads=1) as server, ThreadPoolExecutor(4) as pool:
            client = Client(Endpoint(server.url, None, ""), seconds=600)

            def ask(item):
                prompt, room = item.prompt, 80 + len(item.template.text.encode())
                known[prompt.context] = client.complete(prompt.messages(), prompt.schema, room)[0]

            list(pool.map(ask, new))
    return [known[item.prompt.context] for item in items]


def judged(item, reply):
    """Whether it passes, and whether it also differs by more than case and punctuation."""
    draft = item.prompt.read(reply or "")
    if not draft or item.verifier.faults(draft, item.template):
        return False, False
    before, after = (re.findall(r"\w+", each.text.lower()) for each in (item.template, draft))
    return True, before != after


def share(flags, patients):
    if not len(flags):
        return "–"
    found = bootstrap(lambda rows: flags[rows].mean(), patients)
    return f"{found.value:.0%} ({100 * found.low:.0f} to {100 * found.high:.0f})"


def measure(tuned, count, replies):
    everything = distinct_test_sentences()
    items = everything[:count]
    taught = {pattern_of(s.text) for _, result in cases("train") for s in sentences(result, "en")}
    is_seen = np.array([pattern_of(item.template.text) in taught for item in everything])
    print(f"{len(everything)} distinct sentences; {is_seen.sum()} have a pattern of `train`.\n")
    is_seen, patients = is_seen[:count], np.array([item.case for item in items])
    groups = {"all": is_seen | True, "pattern in `train`": is_seen, "new pattern": ~is_seen}
    known = json.loads(replies.read_bytes()) if replies and replies.exists() else {}
    row("Model", "Sentences", "Number", "Pass", "Pass, and not a copy")
    row(*["---"] * 5)
    for label, model in (("Base", BASE), ("Tuned", tuned)):
        given = first_replies(model, items, known.setdefault(model, {}))
        if replies:
            replies.write_bytes(msgspec.json.encode(known))
        verdicts = np.array(list(map(judged, items, given)))
        for group, among in groups.items():
            shares = (share(flags, patients[among]) for flags in verdicts[among].T)
            row(label, group, str(among.sum()), *shares)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("action", choices=("approve", "measure"))
    parser.add_argument("path")
    parser.add_argument("--sentences", type=int, default=10)
    parser.add_argument("--replies", type=Path, help="keeps the raw replies, to score them again")
    given = parser.parse_args()
    if given.action == "approve":
        approve(Path(given.path))
    else:
        measure(given.path, given.sentences, given.replies)
