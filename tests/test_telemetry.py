"""No library reports on the user."""

import os
import subprocess
import sys

from tests.synthetic import fundus


def test_running_a_network_leaves_no_device_id_or_events_in_the_home_folder(write, tmp_path):
    photograph = write("photo.jpg", fundus.encoded(fundus.healthy()))
    (home := tmp_path / "home").mkdir()
    environment = {"HOME": str(home), "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-m", "eyevidence", "assess", photograph]
    assert b"AMD" in subprocess.check_output(command, env=environment)
    assert list(home.rglob("*")) == []
