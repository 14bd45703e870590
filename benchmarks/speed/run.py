"""What a topic works with: the options, its inputs and a server."""

from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp

import numpy as np
import psutil

from benchmarks.speed import costs
from benchmarks.speed.page import duration, megabytes
from tests.workstation import running


class Run:
    def __init__(self, options, scratch, stack):
        self.options, self.scratch, self._stack, self._made = options, scratch, stack, {}

    def random(self):
        return np.random.default_rng(self.options.seed)

    def input(self, write, size):
        """Written once. `write` returns its one file, or nothing for its whole folder."""
        if (write, size) not in self._made:
            folder = Path(mkdtemp(dir=self.scratch), "input")
            folder.mkdir()
            self._made[write, size] = write(folder, size, self.random()) or folder
        return self._made[write, size]

    @cached_property
    def station(self):
        return self._stack.enter_context(running(self.scratch))

    def server_processes(self):
        server = psutil.Process(self.station.process.pid)
        return [server, *server.children(recursive=True)]

    def server_cpu(self):
        return sum(sum(each.cpu_times()[:4]) for each in self.server_processes())

    def request_cost(self, request):
        return costs.of_call(request, self.server_cpu)

    def seconds(self, cost):
        return cost.cpu if self.options.cpu else cost.clock

    def cell(self, cost):
        if cost is None:
            return "–"
        time = duration(self.seconds(cost))
        return f"{time}, {megabytes(cost.megabytes)}" if cost.megabytes else time
