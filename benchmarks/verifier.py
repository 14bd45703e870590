"""The verifier's exam: python -m benchmarks.verifier [SET.yaml …] [--errors]

It should pass the faithful rewordings of a set and catch the corruptions. labels/sentences.md
describes the sets; without a path, all are scored together.
"""

import argparse
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from msgspec.structs import replace
from scipy.stats import binomtest

from benchmarks.narrative_cases import sentences, typed_in
from benchmarks.timing import row
from eyevidence.evaluation.bootstrap import bootstrap
from eyevidence.narrative import Voice

LABELS = Path(__file__).parent / "labels"
LANGUAGES = ("en", "zh")
FAITHFUL = "faithful"


class Question(NamedTuple):
    """`source` names the template sentence, whose questions are not independent."""

    source: str
    lang: str
    kind: str
    result: object
    template: object
    text: str
    facts: list[str]
    rules: list[str]


def table_rows(case):
    """Lines such as `OD T+28d | subretinal_fluid, visual_acuity=55 letters`."""
    for line in case:
        head, values = line.split(" | ")
        whose, _, when = head.partition(" ")
        for concept, _, value in (each.partition("=") for each in values.split(", ")):
            yield whose.removeprefix("person"), when, concept, value or "yes", ""


def template_of(item, report):
    """Today's sentence, for its ids, with the wording that the item was written against."""
    alike = [each for each in report if [each.eye, each.audience, each.rules[0]] == item["of"][2:]]
    if not alike:
        raise SystemExit(f"{item['of'][0]} no longer has the sentence: {item['template']}")
    nearest = max(alike, key=lambda s: SequenceMatcher(None, s.text, item["template"]).ratio())
    return replace(nearest, text=item["template"])


def edited(text, old, new):
    if old and text.count(old) != 1:
        raise SystemExit(f"“{old}” must occur once in: {text}")
    return text.replace(old, new) if old else text + new


def drafts(item, template):
    """The kind, text, fact ids and rule ids of the rewording and of each corruption."""
    facts, rules = template.facts, template.rules
    yield FAITHFUL, item[FAITHFUL], facts, rules
    for base in (FAITHFUL, "template"):
        for kind, old, new in item.get(f"{base}_edits", ()):
            yield kind, edited(item[base], old, new), facts, rules
    for key in item.get("false_facts", ()):
        yield "citation", item[FAITHFUL], [*facts, key], rules
    for key in item.get("false_rules", ()):
        yield "citation", item[FAITHFUL], facts, [*rules, key]


def questions(path):
    labelled = yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
    results = {name: typed_in(table_rows(case)) for name, case in labelled["cases"].items()}
    reports = {(n, lang): sentences(r, lang) for n, r in results.items() for lang in LANGUAGES}
    for number, item in enumerate(labelled["sentences"]):
        case, lang = item["of"][:2]
        template = template_of(item, reports[case, lang])
        for kind, *draft in drafts(item, template):
            yield Question(f"{path.stem} {number}", lang, kind, results[case], template, *draft)


def verifier_for(result, lang):
    from eyevidence.narrative.verifier import Verifier

    return Verifier(Voice(result.knowledge, lang, result.assessments), result.assessments)


def faults_of(question):
    from eyevidence.narrative.verifier import Draft

    draft = Draft(question.text, question.facts, question.rules)
    return verifier_for(question.result, question.lang).faults(draft, question.template)


def share(right, sources):
    """Sentences are resampled. That gives no width when nothing is wrong, so the interval is
    never narrower than Wilson's."""
    if not len(right):
        return "–"
    drawn = bootstrap(lambda rows: right[rows].mean(), sources)
    least = binomtest(int(right.sum()), len(right)).proportion_ci(method="wilson")
    low, high = np.fmin(drawn.low, least.low), np.fmax(drawn.high, least.high)
    return f"{right.sum()} of {len(right)}, {drawn.value:.1%} ({low:.1%}–{high:.1%})"


def score(asked, show_errors):
    faults = list(map(faults_of, asked))
    sources, languages, kinds = map(np.array, zip(*(each[:3] for each in asked), strict=True))
    right = np.array(list(map(bool, faults))) != (kinds == FAITHFUL)
    groups = {"Faithful, passed": kinds == FAITHFUL, "Corrupted, caught": kinds != FAITHFUL}
    groups |= {f"– {kind}": kinds == kind for kind in sorted(set(kinds) - {FAITHFUL})}
    row("Share (95% interval)", "Both", "English", "Chinese")
    for label, group in groups.items():
        columns = [group, *(group & (languages == lang) for lang in LANGUAGES)]
        row(label, *(share(right[rows], sources[rows]) for rows in columns))
    for number in np.flatnonzero(~right) if show_errors else ():
        each = asked[number]
        print(f"\n{each.source}, {each.kind}, {each.template.eye}", each.template.text, sep="\n  ")
        print(f"  {each.text}", *faults[number], sep="\n  ")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sets", nargs="*", type=Path, default=sorted(LABELS.glob("sentences*.yaml"))
    )
    parser.add_argument("--errors", action="store_true", help="print what was judged wrongly")
    arguments = parser.parse_args()
    asked = [question for path in arguments.sets for question in questions(path)]
    score(asked, arguments.errors)


if __name__ == "__main__":
    main()
