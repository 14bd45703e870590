"""The manual is true: its links lead somewhere, its commands parse, and its examples run."""

import re
import shutil

import pytest

import eyevidence
from eyevidence.cli.arguments import parser
from tests import manual
from tests.chat_server import chat_server, faithful
from tests.manual import CARDS, PAGES, ROOT, blocks, command_lines, is_synopsis, links, name_of
from tests.synthetic.examples import EXAMPLES

PARSER = parser()
SHELL = ("sh", "")
# They wait for requests, or take minutes. Their own tests run them.
ONLY_PARSED = re.compile(r"serve|llm|train|evaluate (amd-outcome|narratives)|.* --model ")
MODEL_URL = "http://127.0.0.1:8080/v1"
# tests/test_extending.py follows that page in a copy of the package.
FOLLOWED = [page for page in PAGES if page.name != "extending.md"]


def shell_commands(page):
    return [each for kind, text in blocks(page) if kind in SHELL for each in command_lines(text)]


def is_run(arguments):
    line = " ".join(arguments).replace(MODEL_URL, "")
    if is_synopsis(arguments) or ONLY_PARSED.match(line) or "://" in line:
        return False
    given = vars(PARSER.parse_args(arguments))
    # Only a workspace that the page has named and filled holds a case.
    if (given.get("case") or arguments[0] == "cohort") and not given["workspace"]:
        return False
    inputs = [*given.get("paths", []), given.get("cohort"), given.get("table")]
    return all(name.split("/")[0] in EXAMPLES for name in inputs if name)


def test_every_link_resolves():
    broken = [
        f"{name_of(page)}: {target.name}#{anchor}"
        for page in PAGES + CARDS
        for target, anchor in links(manual.prose(page), page)
        if not target.exists() or (anchor and anchor not in manual.anchors(target))
    ]
    assert broken == []


def test_every_page_can_be_reached_from_the_readme():
    reached = [ROOT / "README.md"]
    for page in reached:
        reached += {target for target, _ in links(manual.prose(page), page)} & {*PAGES} - {*reached}
    assert sorted(reached) == PAGES


def test_every_file_and_module_that_is_named_exists():
    code = [
        path for folder in ("src", "tools", "benchmarks") for path in ROOT.glob(f"{folder}/**/*")
    ]
    named = set()
    for path in PAGES + CARDS + [each for each in code if each.suffix in (".py", ".yaml")]:
        text = path.read_text("utf-8")
        named |= {*re.findall(r"(?<![\w/.])docs/[a-z/-]+\.md", text)}
        modules = re.findall(r"python -m ((?:benchmarks|tools)\.\w+)", text)
        named |= {f"{module.replace('.', '/')}.py" for module in modules}
    papers = manual.prose(ROOT / "docs" / "papers.md")
    named |= {f"src/eyevidence/{each}" for each in re.findall(r"`((?!src)\w+/[\w/.]*)`", papers)}
    absent = {name for name in named if not (ROOT / name).exists()}
    assert {name for name in absent if not (ROOT / name.removesuffix(".py")).is_dir()} == set()


@pytest.mark.parametrize("name", ["README.md", "docs/papers.md"])
def test_a_repeated_figure_is_on_the_page_that_its_row_links_to(name):
    page = ROOT / name
    for row in re.findall(r"^\|.*", manual.prose(page), re.MULTILINE):
        homes = " ".join(target.read_text("utf-8") for target, _ in links(row, page))
        for figure in re.findall(r"\d+\.\d+", row.split("|")[-2]):
            assert figure in homes, row


def test_every_command_parses():
    for page in PAGES + CARDS:
        for arguments in shell_commands(page):
            if not is_synopsis(arguments):
                try:
                    PARSER.parse_args(arguments)
                except SystemExit:
                    pytest.fail(f"{name_of(page)}: eyevidence {' '.join(arguments)}")


def test_a_command_in_a_sentence_or_synopsis_has_the_options_that_it_is_given():
    for page in PAGES:
        inline = re.findall(r"`eyevidence ([^`]+)`", manual.prose(page))
        for words in [*map(str.split, inline), *shell_commands(page)]:
            command = PARSER
            for word in words:
                command = manual.subcommands(command).get(word, command)
            options = set(re.findall(r"--[a-z-]+", " ".join(words)))
            assert command is not PARSER or options, f"{name_of(page)}: {words}"
            assert options <= set(command._option_string_actions), f"{name_of(page)}: {words}"


def test_every_command_option_variable_and_function_is_documented():
    everything = " ".join(page.read_text("utf-8") for page in PAGES)
    commands = (ROOT / "docs" / "commands.md").read_text("utf-8")
    python = (ROOT / "docs" / "python.md").read_text("utf-8")
    lacking = set()
    for command in manual.parsers_under(PARSER):
        if command.prog not in commands and f"`{command.prog.split()[-1]}`" not in commands:
            lacking.add(command.prog)
        options = {each for each in command._option_string_actions if each.startswith("--")}
        lacking |= options - set(re.findall(r"--[a-z-]+", everything))
    source = " ".join(path.read_text("utf-8") for path in ROOT.glob("src/**/*.py"))
    lacking |= {
        name for name in re.findall(r"EYEVIDENCE_[A-Z_]+", source) if name not in everything
    }
    public = [name for name in dir(eyevidence) if not name.startswith("_")]
    lacking |= {name for name in public if not re.search(rf"[`.]{name}[`(]", python)}
    assert lacking == set()


def test_every_shipped_model_has_its_terms():
    notice = ROOT / "NOTICE.md"
    assert {*CARDS} <= {target for target, _ in links(manual.prose(notice), notice)}


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    for name, write in EXAMPLES.items():
        write(folder / name)
    return folder


def has_examples(page):
    return any(kind == "python" for kind, _ in blocks(page)) or any(
        map(is_run, shell_commands(page))
    )


@pytest.mark.parametrize("page", [*filter(has_examples, FOLLOWED)], ids=name_of)
def test_a_reader_can_follow_the_page(page, examples, run, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(examples, tmp_path / "here"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: tmp_path / name)
    monkeypatch.setenv("EYEVIDENCE_PASSPHRASE", "a long enough passphrase")
    names = {"eyevidence": eyevidence, "paths": ["notes"]}
    with chat_server(faithful) as model:
        for kind, text in blocks(page):
            text = text.replace(MODEL_URL, model.url)
            if kind == "python":
                assert "://" not in text.replace(model.url, ""), (
                    "an example may call no other server"
                )
                if "result" in text and "result =" not in text and "result" not in names:
                    names["result"] = eyevidence.assess("patient")
                exec(compile(text, page, "exec"), names)
            elif kind in SHELL:
                if "case" in names:
                    text = re.sub("EV-[0-9A-F]{12}", names["case"].id, text)
                for arguments in command_lines(text):
                    if is_run([each.replace(model.url, MODEL_URL) for each in arguments]):
                        done = run(*arguments)
                        only_shows = arguments[0] == "erase" and "--yes" not in arguments
                        assert done.status == (2 if only_shows else 0), (arguments, done.err)


def test_each_command_that_is_quick_is_run_from_some_page():
    ran = {each[0] for page in FOLLOWED for each in shell_commands(page) if is_run(each)}
    assert set(manual.subcommands(PARSER)) - ran == {"harmonize", "llm", "serve", "train"}
