"""XML and JSON as `label: text` lines. A record's eye and date are put before what they govern."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from html.entities import html5
from typing import Any, NamedTuple

import msgspec

from eyevidence.evidence import UnusableInput
from eyevidence.evidence.words import eyes_named
from eyevidence.readers.documents import clinical
from eyevidence.readers.documents.document import Document, Place
from eyevidence.readers.notes.headings import is_heading

MAX_DEPTH = 50
MAX_CHARACTERS = 5_000_000

# Right, left and both.
_MOST_SIDES = 3
_TOO_DEEP = f"too large: nested over {MAX_DEPTH} deep"
_CODED_RECORDS = "its records carry flags that can reverse them; export FHIR or a facts table"
_EYE = re.compile(r"eye|laterality|side|眼别?")
_DATE = re.compile(
    r"((visit|exam|note|encounter|service|clinic) ?)?(date|time)|date ?of ?\w+|.{0,2}日期"
)
_VISITS = re.compile(r"|(visit|encounter|exam|examination|note|record)s?|就诊记录")
_TITLE = re.compile(r"title|heading|header|section|标题")
_NAME = re.compile(r"name|concept|item|test|type|label|finding|diagnosis|condition|项目")
_ANSWERS = ("present", "value", "result", "unit", "units", "status", "assertion", "结果", "单位")
# Words for the container, which say nothing about what is in it.
_PLAIN = re.compile(
    r"|(note )?text|content|body|div|p|paragraph|item|li|list|table|section|notes?|内容|正文"
)
# Flags that reverse a statement, in ways that differ from one system to the next.
_CODED = re.compile(
    r"resource ?type|negat.*|(verification|clinical) ?status|certainty|null ?flavor"
)
_PLAIN_ANSWER = re.compile(r"(?i:yes|no|present|absent)$|[+-]?\d")
_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)(\w{1,32};)")
_CDA_DAY = re.compile(r"^(\d{4})(\d\d)(\d\d).*")
_INLINE = {"b", "i", "u", "em", "strong", "span", "sub", "sup", "content", "br"}
_WORD_BREAK = re.compile(r"[_\s-]+|(?<=[a-z])(?=[A-Z])")


class _Node(NamedTuple):
    label: str
    path: str
    text: str = ""
    children: "tuple[_Node, ...]" = ()

    def named(self, pattern: re.Pattern[str]) -> "list[_Node]":
        return [
            each for each in self.children if each.text and pattern.fullmatch(each.label.lower())
        ]


def json_document(text: str) -> Document:
    return _document(_from_json(parse_json(bounded(text)), "", "$"))


def xml_document(text: str) -> Document:
    root, patients = parse_xml(text), []
    if root.tag.rpartition("}")[2] == clinical.ROOT:
        patients = clinical.patients_in(root)
        clinical.keep_narrative(root)
    return replace(_document(_from_xml(root, "/*")._replace(label="")), patients=patients)


def parse_json(text: str, decode: Callable[[str], Any] = msgspec.json.decode) -> Any:
    try:
        tree = decode(text)
    except RecursionError:
        raise UnusableInput(_TOO_DEEP) from None
    except msgspec.DecodeError:
        raise UnusableInput("the JSON is truncated or damaged") from None
    _refuse_deep(tree, _inner_records)
    return tree


def parse_xml(text: str) -> Any:
    """The root element, without comments."""
    from lxml import etree

    if "<!ENTITY" in text:
        raise UnusableInput("XML that defines its own entities is not read")
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(_ENTITY.sub(_numbered, bounded(text)).strip().encode(), parser)
    except etree.XMLSyntaxError:
        raise UnusableInput("the XML is truncated, damaged or nested too deep") from None
    if next(root.iter(etree.Entity), None) is not None:
        raise UnusableInput("XML with entities other than HTML's is not read")
    _refuse_deep(root, iter)
    return root


def _numbered(entity: re.Match[str]) -> str:
    """Editors write `&nbsp;` and `&micro;`, which XML does not know."""
    return "".join(f"&#{ord(each)};" for each in html5.get(entity[1], "")) or entity[0]


def _inner_records(node: Any) -> Iterable[Any]:
    values = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return [each for each in values if isinstance(each, dict | list)]


def _refuse_deep(root: Any, children: Callable[[Any], Iterable[Any]]) -> None:
    level = [root]
    for _ in range(MAX_DEPTH):
        if not (level := [child for each in level for child in children(each)]):
            return
    raise UnusableInput(_TOO_DEEP)


def bounded(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise UnusableInput(f"too large: over {MAX_CHARACTERS:,} characters")
    return text


def _label(key: str) -> str:
    return _WORD_BREAK.sub(" ", key.rpartition("}")[2]).strip()


def _from_json(value: Any, key: str, path: str) -> _Node:
    """Paths count places and name no key, as a key can be a patient's name."""
    label = _label(key)
    if isinstance(value, dict | list):
        items = value.items() if isinstance(value, dict) else (("", each) for each in value)
        children = (
            _from_json(item, name, f"{path}[{index}]") for index, (name, item) in enumerate(items)
        )
        return _Node(label, path, children=tuple(children))
    return _Node(label, path, _plain("" if value is None else str(value)))


def _from_xml(element: Any, path: str) -> _Node:
    label = _label(element.tag)
    children = [_Node(_label(key), path, _plain(text)) for key, text in element.items()]
    tags = {_label(each.tag).lower() for each in element}
    loose = [element.text, *(each.tail for each in element)]
    if (label.lower(), path.count("/")) == ("effective time", 2):
        return _Node("date", path, _CDA_DAY.sub(r"\1-\2-\3", element.get("value", "")))
    if label.lower() == "tr":
        return _Node("", path, "\t".join(" ".join(_inner(each).split()) for each in element))
    if label.lower() == "section":
        # Its text is no title, and its name is one.
        label = ""
        children = [
            each._replace(label="title") if _NAME.fullmatch(each.label.lower()) else each
            for each in children
        ]
    if tags <= _INLINE or any(each and each.strip() for each in loose):
        if not children:
            return _Node(label, path, _plain(_inner(element)))
        return _Node("", path, children=(*children, _Node(label, path, _plain(_inner(element)))))
    for index, each in enumerate(element, 1):
        child = _from_xml(each, f"{path}/*[{index}]")
        children += child.children if child.label.lower() in ("thead", "tbody") else [child]
    return _Node(label, path, children=tuple(children))


def _inner(element: Any) -> str:
    tag = _label(element.tag).lower()
    inside = "".join(_inner(each) + (each.tail or "") for each in element)
    return (element.text or "") + inside + "\n" * (tag in ("br", "p", "paragraph", "li", "item"))


def _plain(text: str) -> str:
    text = text.strip()
    return {"true": "yes", "false": "no"}.get(text.lower(), text)


def _document(root: _Node) -> Document:
    lines, places, length = [], [], 0
    for path, line in _lines(root, ""):
        places.append(Place(length, path=path))
        lines.append(line)
        length += len(line) + 1
    return Document("\n".join(lines), places)


def _lines(node: _Node, eye: str, above: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """Each line names its eye anew, and each record the headings `above` it, so that neither
    reaches from one record into the next."""
    node = _with_eyes_outside(_as_leaf(node))
    label, indent = node.label, " " * len(above)
    if named := eyes_named(label):
        eye, label = _eye_word(named), ""
    if not node.children:
        if node.text:
            heading = f"{eye} {'' if _PLAIN.fullmatch(label.lower()) else label}".strip()
            text = f"{heading}: {node.text}" if heading else node.text
            yield node.path, text if "\t" in text else indent + text
        return
    if node.named(_CODED):
        raise UnusableInput(_CODED_RECORDS)
    sides = [each for each in node.named(_EYE) if eyes_named(each.text)]
    eye = _eye_word(eyes_named(sides[0].text)) if sides else eye
    dates, titles = node.named(_DATE), node.named(_TITLE)
    yield from ((each.path, f"{each.label}: {each.text}") for each in dates)
    heading = titles[0].text.rstrip(":") if titles else label
    if not _PLAIN.fullmatch(heading.lower()):
        yield node.path, (line := f"{indent}{heading}:")
        above = (*above, line if is_heading(heading.lower()) else "")
    taken = {id(each) for each in (*sides, *dates, *titles[:1])}
    is_closed, dated = False, set[str]()
    for child in _answered([each for each in node.children if id(each) not in taken]):
        is_visit = _VISITS.fullmatch((child.label or label).lower())
        if child.named(_DATE):
            dated.add(child.label)
        elif child.children and child.label in dated and is_visit:
            # It would be read as part of the visit before it.
            raise UnusableInput(f"the visit at {child.path} has no date, though others have")
        lines = list(_lines(child, eye, above))
        if is_closed and lines:
            yield from ((node.path, each) for each in above if each)
        yield from lines
        is_closed = not lines[-1][1] if lines else is_closed
    yield node.path, ""


def _as_leaf(node: _Node) -> _Node:
    """`"IOP": {"value": 14, "unit": "mmHg"}` is one statement."""
    if node.children and all(
        each.text and each.label.lower() in _ANSWERS for each in node.children
    ):
        return node._replace(text=_said(list(node.children)), children=())
    return node


def _with_eyes_outside(node: _Node) -> _Node:
    """`"drusen": {"OD": false}` is read as `"OD": {"drusen": false}`."""
    sided = [each for each in node.children if eyes_named(each.label)]
    # Beside anything but plain answers, a name may be the patient's.
    names = node.named(_NAME) if all(_PLAIN_ANSWER.match(each.text) for each in sided) else []
    is_all = len(sided) + len(names[:1]) == len(node.children)
    if not (is_all and 0 < len(sided) <= _MOST_SIDES) or eyes_named(node.label):
        return node
    name = names[0].text if names else node.label
    turned = (_Node(each.label, each.path, children=(each._replace(label=name),)) for each in sided)
    return _Node(node.label if names else "", node.path, children=tuple(turned))


def _said(answers: list[_Node]) -> str:
    answers.sort(key=lambda each: _ANSWERS.index(each.label.lower()))
    return " ".join(each.text for each in answers)


def _answered(children: list[_Node]) -> list[_Node]:
    """`name`, `value` and `unit` side by side make one statement."""
    answers = [each for each in children if each.text and each.label.lower() in _ANSWERS]
    names = [each for each in children if each.text and _NAME.fullmatch(each.label.lower())]
    if not answers or not names:
        return children
    said = _said(answers)
    joined = names[-1]._replace(label="", text=f"{_label(names[-1].text)}: {said}")
    taken = set(map(id, answers))
    return [joined if each is names[-1] else each for each in children if id(each) not in taken]


def _eye_word(eyes: tuple[str, ...]) -> str:
    return eyes[0] if len(eyes) == 1 else "OU"
