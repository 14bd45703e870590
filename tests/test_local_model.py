"""`llm serve`, on a real llama.cpp server."""

import socket
import subprocess
import sys

import pytest
import urllib3

from eyevidence.workflows.local_model import serve_model
from tests.llama import SMALL_MODEL, require_llama_server

LLAMA3_POSITIONS = {
    "rope_type": "llama3", "rope_theta": 100.0, "factor": 8.0, "low_freq_factor": 1.0,
    "high_freq_factor": 4.0, "original_max_position_embeddings": 64,
}  # fmt: skip


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    require_llama_server()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def post(url, path, **body):
    return urllib3.request("POST", url.removesuffix("/v1") + path, json=body, timeout=120).json()


def test_the_command_serves_a_hub_model_keeps_no_prompt_and_stops_its_server():
    require_llama_server()
    words = ["llm", "serve", SMALL_MODEL, "--port", "0", "--threads", "1"]
    with subprocess.Popen(
        [sys.executable, "-m", "eyevidence", *words],
        stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
    ) as process:  # fmt: skip
        try:
            url = process.stdout.readline().strip()
            asked = [{"role": "user", "content": "What is the capital of France?"}]
            reply = post(url, "/v1/chat/completions", messages=asked, max_tokens=9, temperature=0)
            slots = urllib3.request("GET", url.removesuffix("v1") + "slots")
        finally:
            process.terminate()
        out, err = process.communicate()
    assert url.startswith("http://127.0.0.1:") and url.endswith("/v1")
    assert "Paris" in reply["choices"][0]["message"]["content"]
    assert reply["model"] == "SmolLM2-135M-Instruct"
    assert slots.status != 200
    assert (process.returncode, out) == (0, "")
    assert f"--llm {url}" in err and "France" not in err
    with pytest.raises(urllib3.exceptions.NewConnectionError):
        urllib3.request("GET", url, retries=False)


@pytest.mark.parametrize(
    ("kind", "digits", "more"),
    [
        ("llama", r"\p{N}{1,3}", {"rope_parameters": LLAMA3_POSITIONS}),
        ("qwen2", r"\p{N}", {"tie_word_embeddings": True}),
        ("qwen3", r"\p{N}", {"head_dim": 64}),
    ],
)
def test_a_converted_model_predicts_as_the_original(own_cache, tmp_path, kind, digits, more):
    from tests.tiny_models import QWEN_WORDS, TEXT, tiny_model, tiny_tokenizer, torch

    tokenizer = tiny_tokenizer(QWEN_WORDS.replace(r"|\p{N}|", f"|{digits}|"))
    model, _ = tiny_model(tmp_path / kind, kind, tokenizer, **more)
    text = f"<｜User｜>{TEXT} Which eye was it?<think>"
    tokens = tokenizer.encode(text)
    with torch.no_grad():
        expected = model(torch.tensor([tokens])).logits[0, -1].log_softmax(0)
    with serve_model(tmp_path / kind, threads=1) as (url, _):
        assert post(url, "/tokenize", content=text)["tokens"] == tokens
        # A fixed first letter: the server gives no chances for half of a character.
        reply = post(
            url, "/completion", prompt=tokens, n_predict=1, n_probs=20, grammar='root ::= "a"'
        )
    likeliest = reply["completion_probabilities"][0]["top_logprobs"]
    assert [each["logprob"] for each in likeliest] == pytest.approx(
        [expected[each["id"]].item() for each in likeliest], abs=0.15
    )


def test_another_architecture_is_sent_to_llama_cpps_converter(own_cache, run, write):
    folder = write("model/config.json", '{"architectures": ["GemmaForCausalLM"]}').parent
    done = run("llm", "serve", folder)
    assert done.status == 2 and "convert_hf_to_gguf.py" in done.err


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("damaged.gguf", "could not start this model"),
        ("missing.gguf", "no such file"),
        ("missing", "is no file, folder or Hugging Face name"),
        ("", "not a whole Hugging Face model"),
    ],
)
def test_what_is_no_model_is_named(own_cache, run, write, name, message):
    done = run("llm", "serve", write("models/damaged.gguf", "GGUF").parent / name, "--port", 0)
    assert (done.status, done.out) == (2, "") and message in done.err


def test_a_port_in_use_is_refused(own_cache, run, write):
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = run("llm", "serve", write("model.gguf", "GGUF"), "--port", other.getsockname()[1])
    assert done.status == 2 and "name another with --port" in done.err


def test_without_llama_cpp_the_message_says_how_to_install_it(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    done = run("llm", "serve")
    assert done.status == 2 and "brew install llama.cpp" in done.err


def test_the_default_model_is_left_to_llama_cpp_to_fetch(run, write, tmp_path, monkeypatch):
    write("llama-server", f'#!/bin/sh\necho "$@" > {tmp_path}/given\n').chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert run("llm", "serve", "--port", 0).status == 2
    given = (tmp_path / "given").read_text()
    assert given.startswith("--hf-repo Qwen/Qwen3-4B-GGUF:Q4_K_M --host 127.0.0.1 ")
