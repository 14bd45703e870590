"""A real llama.cpp server. A test module imports `llama`, whose value is the URL for `--llm`."""

import shutil

import pytest

from eyevidence.workflows.local_model import serve_model

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def require_llama_server():
    if not shutil.which("llama-server"):
        pytest.skip("needs llama.cpp's llama-server on PATH")
    pytest.importorskip("gguf", reason="needs the llm extra")


@pytest.fixture(scope="session")
def llama():
    require_llama_server()
    with serve_model(SMALL_MODEL, threads=1) as server:
        yield server.url
