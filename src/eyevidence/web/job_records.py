"""What is known of each upload, in a file of its own that outlasts the server."""

import os
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

State = Literal["queued", "running", "done", "failed", "interrupted"]


class Job(Struct, frozen=True, kw_only=True):
    """`done` of `total` files have been read. `code` and `error` say why it ended badly."""

    id: str
    user: str
    created: str
    state: State = "queued"
    done: int = 0
    total: int
    case_id: str | None = None
    code: str | None = None
    error: str | None = None

    @property
    def is_over(self) -> bool:
        return self.state not in ("queued", "running")


def read_job(path: Path) -> Job:
    return msgspec.json.decode(path.read_bytes(), type=Job)


def write_job(folder: Path, job: Job) -> None:
    draft = folder / f"{job.id}.draft"
    with draft.open("wb") as file:
        file.write(msgspec.json.encode(job))
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder / f"{job.id}.json")
