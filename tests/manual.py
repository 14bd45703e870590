"""The manual's pages, and the links, commands and examples in them."""

import re
import shlex
from argparse import _SubParsersAction
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
CARDS = sorted(ROOT.glob("src/**/*card.md"))
_FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page):
    """The language and text of each fenced block."""
    return _FENCED.findall(page.read_text("utf-8"))


def prose(page):
    return _FENCED.sub("", page.read_text("utf-8"))


def links(text, page):
    """The file and anchor of each link within the project."""
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", re.sub(r"`[^`]*`", "", text)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


def command_lines(text):
    """The arguments of each `eyevidence` line of a shell block."""
    lines = re.findall(r"^eyevidence (.+)", text.replace("\\\n", " "), re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


def is_synopsis(arguments):
    return any(word.startswith("[") or "…" in word or "|" in word for word in arguments)


def subcommands(parser):
    actions = (each for each in parser._actions if isinstance(each, _SubParsersAction))
    return next((each.choices for each in actions), {})


def parsers_under(parser):
    yield parser
    for each in dict.fromkeys(subcommands(parser).values()):
        yield from parsers_under(each)
