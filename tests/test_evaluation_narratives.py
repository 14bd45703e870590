"""`evaluate narratives`, with a model whose mistakes are known."""

import csv
import json

import pytest

from tests.chat_server import chat_server, faithful, lying
from tests.helpers import CONE, HEADER, NORMAL, rows


@pytest.fixture
def cases(write, tmp_path):
    for name, values in {"a": CONE, "b": NORMAL, "c": CONE | {"k_max": 60}}.items():
        write(f"cases/{name}/facts.csv", HEADER + rows(values))
    return tmp_path / "cases"


@pytest.fixture
def evaluate(run, tmp_path):
    def call(*arguments):
        options = "--out", tmp_path / "out", "--samples", 50
        return run("evaluate", "narratives", *arguments, *options)

    return call


def lying_in_warnings(request):
    return (lying if "flashes" in request.line("Statement") else faithful)(request)


def counts(share):
    return share["count"], share["of"]


def test_drafts_and_final_reports_are_scored_apart(evaluate, cases, tmp_path):
    with chat_server(lying_in_warnings) as server:
        done = evaluate(cases, "--llm", server.url, "--json")
    assert (done.status, done.json["patients"]) == (0, 3)
    shares, (drafts, final) = done.json["shares"], done.json["by_verifier"].values()
    assert counts(drafts["hallucination"]) == counts(shares["replaced"])
    assert shares["replaced"]["count"] == 3
    assert counts(final["hallucination"]) == (0, shares["written"]["count"])
    # None in a handful of sentences proves little.
    assert final["hallucination"]["estimate"]["high"] > 0.2
    assert final["citation_recall"]["estimate"]["value"] == 1
    assert done.json["reading"]["final"]["highest"] <= 8
    holding = [p.name for p in (tmp_path / "out").iterdir() if b"melanoma" in p.read_bytes()]
    assert holding == ["narratives_judge_all.csv"]


def test_citations_that_a_draft_leaves_out_lower_its_recall(evaluate, cases):
    with chat_server(
        lambda r: json.dumps({"text": r.line("Statement"), "cites": ["R1"]})
    ) as server:
        drafts = evaluate(cases, "--llm", server.url, "--json").json["by_verifier"]["drafts"]
    assert drafts["citation_precision"]["estimate"]["value"] == 1
    assert drafts["citation_recall"]["count"] == drafts["omission"]["of"]
    assert drafts["citation_recall"]["estimate"]["value"] < 0.5


def test_a_judges_labels_are_read_back(evaluate, cases, tmp_path):
    with chat_server(faithful) as server:
        options = cases, "--llm", server.url, "--replies", tmp_path / "replies.jsonl"
        evaluate(*options)
        asked = len(server.requests)
        with (tmp_path / "out/narratives_judge_final.csv").open(encoding="utf-8-sig") as file:
            table = list(csv.DictReader(file))
        for row in table:
            if "rub" in row["sentence"]:
                row.update(supported="No", complete="yes", wrong_citations=1, missing_citations=0)
        with (tmp_path / "judged.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, table[0], delimiter=";")
            writer.writeheader()
            writer.writerows(table)
        done = evaluate(*options, "--labels", tmp_path / "judged.csv", "--json")
    assert len(server.requests) == asked
    final = done.json["by_judge"]["final"]
    assert final["hallucination"]["count"] == final["hallucination"]["of"] >= 2
    assert final["citation_precision"]["count"] == final["omission"]["count"] == 0
    assert done.status == 1 and "supported is missing" in done.err
    assert "have no label" in done.json["notes"][0]


def test_finished_reports_are_verified_anew(evaluate, run, cases, tmp_path, write):
    with chat_server(faithful) as server:
        run("assess", cases / "a", "--llm", server.url, "--out", tmp_path / "reports")
    path = next((tmp_path / "reports").glob("*.json"))
    path.write_bytes(path.read_bytes().replace(b"Don't rub", b"Rub"))
    write("reports/other_report.json", "[]")
    done = evaluate(tmp_path / "reports", "--json")
    final = done.json["by_verifier"]["final"]
    assert final["hallucination"]["count"] + final["omission"]["count"] >= 1
    assert done.status == 1 and "not a JSON report" in done.err


def test_without_a_model_it_gives_the_templates_reading_level(evaluate, cases):
    done = evaluate(cases)
    assert "Model: none" in done.out and "0 of 3" in done.out and "Hallucination" not in done.out


def test_saved_replies_are_the_owners_alone(evaluate, cases, tmp_path):
    with chat_server(faithful) as server:
        evaluate(cases, "--llm", server.url, "--replies", saved := tmp_path / "replies.jsonl")
    assert saved.stat().st_size and not saved.stat().st_mode & 0o077


def test_another_file_is_never_taken_for_replies(evaluate, cases):
    table = cases / "a/facts.csv"
    before = table.read_bytes()
    assert evaluate(cases, "--replies", table).status == 2
    assert table.read_bytes() == before
