"""Cases by urgency, and within it the longest waiting first."""

import re
from typing import get_args

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, func, select

from eyevidence.evidence import URGENCIES, Urgency
from eyevidence.store.cases import searchable, summary_in
from eyevidence.store.database import LARGEST_NUMBER
from eyevidence.store.errors import BadInput
from eyevidence.store.records import CaseSummary, Status
from eyevidence.store.tables import cases

LONGEST_PAGE = 500
_LONGEST_SEARCH = 200
# A Chinese name is written with or without spaces, so each character is a word.
_WORD = re.compile(r"[\u3400-\u9fff]|[^\s,^\u3400-\u9fff]+")


class Page(Struct, frozen=True):
    """`total` counts all that match."""

    cases: list[CaseSummary]
    total: int
    offset: int
    limit: int


def matching(
    status: Status | None, urgency: Urgency | None, pathway: str | None, search: str
) -> list[ColumnElement[bool]]:
    if status not in (None, *get_args(Status)) or urgency not in (None, *URGENCIES):
        raise BadInput("no such status or urgency")
    if max(len(search), len(pathway or "")) > _LONGEST_SEARCH:
        raise BadInput(f"a search has up to {_LONGEST_SEARCH} characters")
    words = set(_WORD.findall(searchable(search)))
    wanted = [cases.c.search.contains(word, autoescape=True) for word in words]
    if status:
        wanted.append(cases.c.status == status)
    if urgency:
        wanted.append(cases.c.priority == URGENCIES[::-1].index(urgency))
    if pathway:
        wanted.append(cases.c.pathways.contains(f" {searchable(pathway)} ", autoescape=True))
    return wanted


def page(
    connection: Connection, wanted: list[ColumnElement[bool]], offset: int, limit: int
) -> Page:
    if not (0 <= offset <= LARGEST_NUMBER and 1 <= limit <= LONGEST_PAGE):
        raise BadInput(f"a page has 1 to {LONGEST_PAGE} cases, from an offset of 0 or more")
    total = connection.scalars(select(func.count()).select_from(cases).where(*wanted)).one()
    order = cases.c.priority, cases.c.since, cases.c.id
    # The page is chosen in the index alone, and only its own rows are then read.
    ids = select(cases.c.id).where(*wanted).order_by(*order).offset(offset).limit(limit)
    rows = connection.scalars(select(cases.c.summary).where(cases.c.id.in_(ids)).order_by(*order))
    return Page(list(map(summary_in, rows)) if total else [], total, offset, limit)
