"""`train narrator`, on a tiny random model."""

import json
import shutil

import msgspec
import pytest
import urllib3

from eyevidence.narrative import Voice
from eyevidence.reports.record import build_report
from eyevidence.workflows.local_model import serve_model
from tests.helpers import CONE, assess_tables, rows
from tests.llama import require_llama_server

pytest.importorskip("peft")

from eyevidence.training.narrator import tuning
from tests.tiny_models import tiny_model, tiny_tokenizer

TEMPLATE = "Do not rub your eyes."
APPROVED = "Please do not rub your eyes."


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    """Identified reports of three patients, one of whom has two."""
    folder = tmp_path_factory.mktemp("narrator")
    tiny_model(folder / "base")
    (folder / "reports").mkdir()
    result = assess_tables(rows(CONE))
    say = Voice(result.knowledge, "en", result.assessments)
    for number, person in enumerate("ABCC"):
        report = build_report(result.case, result.assessments, say, f"S{number}", True)
        edited = msgspec.to_builtins(report)
        edited["patient"] = {"id": f"MRN8812{person}", "name": "Zelda Okonkwo"}
        advice = next(each for each in edited["sentences"] if TEMPLATE in each["text"])
        advice["text"] = advice["text"].replace(TEMPLATE, APPROVED)
        first = edited["sentences"][0]
        edited["sentences"] = [advice, first, first | {"text": f"Mrs Okonkwo: {first['text']}"}]
        (folder / f"reports/{number}.json").write_text(json.dumps(edited), encoding="utf-8")
    (folder / "reports/0.pdf").write_bytes(b"%PDF-")
    (folder / "text").mkdir()
    note = "Patient: Zelda Okonkwo. MRN: 88120417. The cornea thins and steepens in keratoconus."
    (folder / "text/note.txt").write_text(note, encoding="utf-8")
    return folder


@pytest.fixture
def train(run, inputs):
    def call(out, *more, reports=inputs / "reports", base=inputs / "base"):
        return run("train", "narrator", reports, "--out", out, "--base", base, *more)

    return call


@pytest.fixture
def taught(monkeypatch):
    """Each example as it is shown to the model: what is given, and what is to be learnt."""
    shown, fit, decode = [], tuning.Tuner.fit, tiny_tokenizer().decode

    def watched(self, steps, checkpoint):
        examples = (example for step in steps for example in step.batch)
        shown.extend((decode(each[:-n]), decode(each[-n:])) for each, n in examples)
        fit(self, steps, checkpoint)

    monkeypatch.setattr(tuning.Tuner, "fit", watched)
    return shown


def test_it_learns_approved_wording_and_no_identifier(train, inputs, taught, tmp_path):
    out = tmp_path / "out"
    done = train(out, "--text", inputs / "text", "--steps", 8)
    assert (done.status, done.err) == (0, "")
    assert {each.name for each in out.iterdir()} == {"adapter", "merged", "model.gguf", "card.md"}
    assert "steepens in keratoconus" in taught[0][1]
    prompt, reply = next(each for each in taught if APPROVED in each[1])
    assert f"Statement: {TEMPLATE}" in prompt and prompt.endswith("<think>\n")
    assert reply.startswith('\n</think>\n\n{"text": ') and reply.endswith("}<｜end▁of▁sentence｜>")

    card = (out / "card.md").read_text(encoding="utf-8")
    saved = [each.read_bytes() for each in out.rglob("*.*")]
    for identifier in ("Zelda", "Okonkwo", "8812", str(inputs)):
        assert identifier not in repr(taught)
        assert not any(identifier.encode() in each for each in saved)
    assert "4 approved reports of 3 patients gave 8 sentences. 4 more were left out" in card
    losses = next(line for line in card.splitlines() if "Loss" in line).split("|")[2:4]
    assert float(losses[1]) < float(losses[0])
    assert "is not empty" in train(out).err

    require_llama_server()
    with serve_model(out, threads=1) as (url, _):
        body = {"messages": [{"role": "user", "content": "Eye"}], "max_tokens": 1}
        served = urllib3.request("POST", url.removesuffix("v1") + "apply-template", json=body)
    assert served.json()["prompt"].startswith("<｜User｜>Eye<｜Assistant｜><think>\n")


def test_an_interrupted_run_ends_as_a_whole_one(train, tmp_path, monkeypatch):
    assert train(tmp_path / "whole", "--steps", 3).status == 0
    backward, calls = tuning.torch.autograd.backward, []

    def interrupted_once(loss):
        calls.append(loss)
        if len(calls) == 2 * tuning.BATCH + 1:
            raise KeyboardInterrupt
        backward(loss)

    monkeypatch.setattr(tuning.torch.autograd, "backward", interrupted_once)
    monkeypatch.setattr(tuning, "_SECONDS_BETWEEN_CHECKPOINTS", -1)
    assert [train(tmp_path / "resumed", "--steps", 3).status for _ in range(2)] == [130, 0]
    assert len(calls) == 3 * tuning.BATCH + 1
    whole, resumed = ((tmp_path / n / "model.gguf").read_bytes() for n in ("whole", "resumed"))
    assert whole == resumed


def test_any_causal_model_is_tuned_though_not_converted(train, taught, tmp_path):
    tiny_model(tmp_path / "base", "gpt_neox", tiny_tokenizer(chat=None))
    done = train(tmp_path / "out", "--steps", 1, base=tmp_path / "base")
    assert done.status == 1 and "convert_hf_to_gguf.py" in done.err
    assert (tmp_path / "out/merged/model.safetensors").exists()
    assert taught[0][0].endswith("assistant:\n") and taught[0][1].startswith('{"text"')


def test_a_models_own_code_is_never_run(train, inputs, tmp_path):
    base = shutil.copytree(inputs / "base", tmp_path / "base")
    classes = {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}
    (base / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    (base / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    done = train(tmp_path / "out", base=base)
    assert done.status == 2 and "not a causal language model that transformers knows" in done.err
    assert not (tmp_path / "ran").exists()


def test_too_few_reports_and_other_files_are_named(train, inputs, write, tmp_path):
    write("few/0.json", (inputs / "reports/0.json").read_text().encode("utf-16"))
    write("few/other.json", '{"name": "Zelda"}')
    done = train(tmp_path / "out", reports=tmp_path / "few")
    assert done.status == 1 and not (tmp_path / "out").exists()
    assert "other.json: not a JSON report" in done.err and "3 patients; found 1" in done.err
