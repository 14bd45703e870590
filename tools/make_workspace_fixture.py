"""Writes the fixture of the current stored format, from generated files. Run it once a format:
an older format's fixture is never made again."""

import lzma
import shutil
import tempfile
import zlib
from pathlib import Path
from unittest.mock import patch

from eyevidence import Workspace
from eyevidence.store.ratings import Scores
from eyevidence.store.records import Options
from eyevidence.store.tables import FORMAT
from tests.helpers import CONE
from tests.synthetic import oct
from tests.synthetic.outlined import true_outlines
from tests.synthetic.scan_files import picture
from tests.workspaces import DAY, table, thinnest

FIXTURES = Path(__file__).parents[1] / "tests" / "stored"
PASSWORD = "a-password-for-tests"
PASSPHRASE = "a passphrase for tests"


def fill(workspace: Workspace) -> None:
    workspace.accounts.add_user("ann", PASSWORD, "admin", actor="setup")
    case = workspace.create(table(CONE, name="Alex Sample"), actor="ann").id
    workspace.correct(case, thinnest(430), actor="ann", expected=1)
    workspace.sign(case, actor="ann", expected=2)
    workspace.rate(case, 2, Scores(5, 4, 4, 5), actor="ann")
    workspace.accounts.add_token("ann", "Home monitor", actor="ann", case_id=case)
    scan = oct.b_scan(rows=300, columns=128)
    options = Options(eye="OD", date=DAY, scale="46.8,3.9", modality="oct")
    with true_outlines(scan):
        workspace.add_files(case, {"line.png": picture(scan.frames)}, actor="ann", options=options)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        # Left for xz to compress, which finds what the reports have in common.
        stored = patch("zlib.compress", lambda data, level=0, real=zlib.compress: real(data, 0))
        with stored, Workspace(folder) as workspace:
            fill(workspace)
        FIXTURES.mkdir(exist_ok=True)
        with (FIXTURES / f"workspace-{FORMAT}.sqlite.xz").open("xb") as file:
            file.write(lzma.compress(Path(folder, "workspace.sqlite").read_bytes()))
        shutil.copyfile(Path(folder, "audit.head"), FIXTURES / f"workspace-{FORMAT}.head")
