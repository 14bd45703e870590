"""The 100 test cases through a language model, scored by the verifier and by a separate judge.

python -m benchmarks.narratives --llm URL --out DIR [--every N] [--lang zh] [--labels JUDGED.csv]

Replies are kept in DIR, so use one folder per model. The same command then resumes a run, or scores
a finished one without asking the server again. The judge fills in DIR/narratives_judge_final.csv.
"""

from argparse import ArgumentParser
from itertools import islice
from pathlib import Path

from msgspec.structs import replace
from tqdm import tqdm

from benchmarks.narrative_cases import cases
from eyevidence.cli import terminal
from eyevidence.cli.llm_options import add_llm, llm_of
from eyevidence.evaluation.narratives import evaluate_narratives, report
from eyevidence.evaluation.narratives.cases import SavedReplies, narrated
from eyevidence.evaluation.narratives.labels import read_labels
from eyevidence.evaluation.page import texts


def main():
    parser = ArgumentParser(description=__doc__)
    add_llm(parser)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth case")
    parser.add_argument("--lang", choices=("en", "zh"), default="en")
    parser.add_argument("--labels", type=Path)
    parser.set_defaults(llm_seconds=3600)
    arguments = parser.parse_args()
    llm = replace(llm_of(arguments), persistent=True)
    arguments.out.mkdir(parents=True, exist_ok=True)
    replies = SavedReplies(arguments.out / "replies.jsonl")
    reports = []
    for name, result in tqdm(list(islice(cases("test"), 0, None, arguments.every)), unit="case"):
        reports.append(narrated(result, arguments.lang, llm, replies))
        if reports[-1].authorship.failure:
            raise SystemExit(f"{name}: {reports[-1].authorship.note} Run again to resume.")
    labels, problems = read_labels(arguments.labels) if arguments.labels else (None, [])
    result = evaluate_narratives(reports, labels)
    counts = " · ".join([*report.counts(result), f"Replies: {len(replies):,}"])
    terminal.show("\n".join([counts, *problems, *report.notes(result)]))
    for title, table in report.tables(result):
        terminal.show_titled_table(title, texts(table))
    terminal.show_written(report.write_report(result, reports, [], arguments.out))


if __name__ == "__main__":
    main()
