"""What the benchmarks share: the data, the command and table rows."""

import sys
from pathlib import Path

DATA = Path(__file__).parents[2] / "shared" / "data"
COMMAND = Path(sys.executable).with_name("eyevidence")


def row(*cells):
    print("| " + " | ".join(cells) + " |")
