"""The worked examples of docs/extending.md, run as the page gives them."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import eyevidence

PAGE = (Path(__file__).parents[1] / "docs" / "extending.md").read_text(encoding="utf-8")


def section(title):
    return PAGE.split(f"\n## {title}\n")[1].split("\n## ")[0]


def write_files(text, folder):
    for name, language, content in re.findall(r"`(\S+)`:\n\n```(\w+)\n(.*?)```", text, re.DOTALL):
        path = folder / name
        if language == "diff":
            context, added = (line[1:] for line in content.splitlines(keepends=True))
            content = path.read_text(encoding="utf-8").replace(context, context + added)
            # It is a link to the real file.
            path.unlink()
        path.parent.mkdir(exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(content)


def check_commands(text, printed):
    commands = re.findall(r"^\$ eyevidence (.+)\n([^$`]+)", text, re.MULTILINE)
    assert commands
    for command, shown in commands:
        output = " ".join(printed(*command.split()).split())
        for line in shown.splitlines():
            assert " ".join(line.split()) in output


def test_a_rule_is_one_entry(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files(text := section("Add a rule"), tmp_path)
    assert "Too thin" not in run("assess", "patient.csv").out
    check_commands(text, lambda *words: run(*words).out)
    report = json.loads(next(tmp_path.glob("reports/*.json")).read_bytes())
    sentence = next(each for each in report["sentences"] if "Too thin" in each["text"])
    assert "thin_for_a_flap" in sentence["rules"] and sentence["assumed"]
    assert "randleman_2008" in sentence["citations"]
    facts = {fact["id"]: fact for each in report["assessments"] for fact in each["facts"]}
    assert "H2" in [facts[key]["source"]["cell"] for key in sentence["facts"]]


def test_a_reader_is_one_module_and_one_line(tmp_path):
    package = Path(eyevidence.__file__).parent
    shutil.copytree(package, tmp_path / "src" / "eyevidence", copy_function=os.symlink)
    write_files(text := section("Add a reader"), tmp_path)

    def printed(*words):
        return subprocess.run(
            [sys.executable, "-m", "eyevidence", *words],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(tmp_path / "src"), "PYTHONUTF8": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        ).stdout

    check_commands(text, printed)
    printed("batch", "tonometry.txt", "--out", "cohort", "--workers", "1", "--reports", "none")
    patients = (tmp_path / "cohort" / "patients.csv").read_text(encoding="utf-8-sig")
    assert re.search(r"^4711,EV-\w+,assessed,", patients, re.MULTILINE)
