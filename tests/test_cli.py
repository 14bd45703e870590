import json
import re
import subprocess
import sys

import msgspec
import pytest

import eyevidence
from eyevidence.cli.commands import SAMPLES
from tests.helpers import HEADER, NORMAL, rows


def process(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def test_the_demo_writes_both_languages_under_the_current_folder(tmp_path):
    done = process("-m", "eyevidence", "demo", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Right eye (OD) · Keratoconus" in done.stdout
    assert len(list((tmp_path / "eyevidence-demo").iterdir())) == 10


def test_help_loads_no_heavy_library():
    imported = process("-X", "importtime", "-m", "eyevidence", "--help").stderr
    assert "argparse" in imported
    assert not re.search(r"\b(numpy|yaml|msgspec)\b", imported)


def test_json_is_alone_on_standard_output_and_matches_the_python_objects(run, tmp_path):
    printed = run("assess", SAMPLES, tmp_path / "missing", "--json", "--out", tmp_path)
    result = eyevidence.assess([SAMPLES, tmp_path / "missing"])
    assert printed.json == json.loads(msgspec.json.encode(result.outcome))
    assert printed.json["assessments"][0]["conclusions"][0]["interval"] == (
        result.assessments[0].conclusions[0].interval
    )
    first = run("extract", SAMPLES, "--json").json["facts"][2]
    assert first.items() >= {"eye": "OD", "concept": "axial_length", "unit": "mm"}.items()
    assert first["source"]["file"] == str(SAMPLES / "iolmaster700.pdf")


@pytest.mark.parametrize(
    "options",
    [
        ["--set", "k_max"],
        ["--set", "XX:k_max=45"],
        ["--set", "kmaxx=45"],
        ["--set", "k_max=450"],
        ["--rules", "nowhere"],
        ["--columns", "nowhere.yaml"],
        ["--study-id", "../elsewhere"],
    ],
)
def test_wrong_usage_exits_with_2(run, write, options):
    done = run("assess", write("t.csv", HEADER + rows(NORMAL)), *options)
    assert (done.status, done.out, len(done.err.splitlines())) == (2, "", 1)


def test_the_terminal_speaks_chinese_and_shows_control_characters_as_text(run, write):
    path = write("t.csv", HEADER + rows(NORMAL) + "\x1b[2J,,k_max,45,D\n")
    done = run("assess", path, "--lang", "zh")
    assert "生理性角膜" in done.out
    assert "“?[2J” is not an eye" in done.err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_in_another_encoding(run, write, tmp_path):
    write("in/caf\udce9.csv", HEADER + rows(NORMAL))
    assert run("assess", tmp_path / "in", "--json", "--identified", "--out", tmp_path).status == 0
