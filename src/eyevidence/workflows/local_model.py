"""A language model on this machine: llama.cpp's server, on loopback, keeping no log."""

import hashlib
import os
import re
import shlex
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import urllib3
from platformdirs import user_cache_path

from eyevidence.evidence import UsageError

GGUF_FILE, MERGED_FOLDER = "model.gguf", "merged"
_LOOPBACK = "127.0.0.1"
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*(:\w+)?")
# The slots page and the log would show prompts. Rewording one sentence needs no thinking.
_OPTIONS = (
    "--log-disable", "--no-slots", "--no-webui", "--jinja", "--reasoning", "off",
    "--ctx-size", "8192", "--cache-ram", "512",
)  # fmt: skip


class Server(NamedTuple):
    """`url` is what `--llm` takes."""

    url: str
    process: "subprocess.Popen[bytes]"


@contextmanager
def serve_model(model: str | Path, port: int = 0, threads: int | None = None) -> Iterator[Server]:
    """`model` is a GGUF file, a model's folder or a Hugging Face name. Port 0 is any free one."""
    program = shutil.which("llama-server")
    if not program:
        raise UsageError(
            "llama-server is not on PATH. Install llama.cpp with `brew install llama.cpp`, "
            "`winget install llama.cpp` or `conda install -c conda-forge llama.cpp`"
        )
    source = _source(str(model))
    port = _free_port(port)
    command = [program, *source, "--host", _LOOPBACK, "--port", str(port), *_OPTIONS]
    # Reports name the model as the server does.
    command += ["--alias", Path(model).resolve().name]
    command += ["--threads", str(threads)] if threads else []
    # Its progress bar goes to standard error, so that standard output is the URL alone.
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=2) as process:
        try:
            while not _is_ready(port):
                if process.poll() is not None:
                    raise UsageError(
                        "llama-server could not start this model. For its reason, run: "
                        + shlex.join(["llama-server", *source, "--reasoning", "off"])
                    )
                time.sleep(0.1)
            yield Server(f"http://{_LOOPBACK}:{port}/v1", process)
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            process.kill()


def model_folder(model: str) -> Path:
    """A folder as it is, or the download of a Hugging Face name: no code, and no pickles."""
    if Path(model).expanduser().is_dir():
        return Path(model).expanduser()
    if not _HUB_NAME.fullmatch(model):
        raise UsageError(f"{model} is no file, folder or Hugging Face name (OWNER/MODEL)")
    with _needing_extra():
        from huggingface_hub import snapshot_download
    wanted = ["model*.safetensors", "*.json", "*.jinja", "merges.txt", "tokenizer.model"]
    try:
        return Path(snapshot_download(model, allow_patterns=wanted, ignore_patterns="*/*"))
    except (OSError, ValueError) as error:
        raise UsageError(
            f"{model} is no file or folder, and Hugging Face did not give it "
            f"({type(error).__name__}). Check the name and the connection"
        ) from None


def _source(model: str) -> list[str]:
    path = Path(model).expanduser()
    for file in (path, path / GGUF_FILE):
        if file.is_file():
            return ["--model", str(file.resolve())]
    if model.lower().endswith(".gguf") and not path.is_dir():
        raise UsageError(f"{model}: no such file")
    if "gguf" in model.lower() and _HUB_NAME.fullmatch(model) and not path.is_dir():
        return ["--hf-repo", model]
    folder = model_folder(model)
    # Where `train narrator` could not convert, its merged model says why.
    merged = folder / MERGED_FOLDER
    return ["--model", str(_converted(merged if merged.is_dir() else folder))]


def _converted(folder: Path) -> Path:
    """Converted once for each state of the folder."""
    files = [(file.resolve(), file.stat()) for file in sorted(folder.iterdir()) if file.is_file()]
    state = repr([(str(file), stat.st_size, stat.st_mtime_ns) for file, stat in files])
    cache = user_cache_path("eyevidence") / "language-models"
    path = cache / f"{hashlib.sha256(state.encode()).hexdigest()[:16]}.gguf"
    if not path.exists():
        with _needing_extra():
            from eyevidence.models.gguf_file import write_gguf
        try:
            cache.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=cache) as own:
                write_gguf(folder, Path(own) / GGUF_FILE).replace(path)
        except OSError as error:
            raise UsageError(f"{cache}: {error.strerror}") from None
    return path


@contextmanager
def _needing_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise UsageError(
            f'a model that is not GGUF needs {error.name}: run pip install ".[llm]" in a clone'
        ) from None


def _free_port(port: int) -> int:
    """Checked first, or another program's answer could be taken for the server's."""
    try:
        with socket.create_server((_LOOPBACK, port)) as probe:
            return int(probe.getsockname()[1])
    except OverflowError:
        raise UsageError(f"port {port} is not from 0 to 65535") from None
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise UsageError(f"port {port}: {reason}; name another with --port") from None


def _is_ready(port: int) -> bool:
    try:
        answer = urllib3.request(
            "GET", f"http://{_LOOPBACK}:{port}/health", retries=False, timeout=2
        )
    except urllib3.exceptions.HTTPError:
        return False
    return answer.status == 200
