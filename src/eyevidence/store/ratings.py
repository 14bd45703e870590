"""Specialists' five-point ratings of a version's physician report."""

from itertools import combinations, groupby

from msgspec import Struct
from msgspec.structs import asdict, astuple
from sqlalchemy import Connection, select

from eyevidence.store.database import now
from eyevidence.store.errors import BadInput
from eyevidence.store.tables import ratings

GRADES = (1, 2, 3, 4, 5)


class Scores(Struct, frozen=True):
    """Logical clarity, traceability of reasoning, clinical usefulness and overall impression, each
    from 1 (poor) to 5 (excellent)."""

    clarity: int
    traceability: int
    usefulness: int
    overall: int


DIMENSIONS = Scores.__struct_fields__


class Rating(Struct, frozen=True):
    case_id: str
    version: int
    rater: str
    at: str
    scores: Scores


class PairedRatings(Struct, frozen=True):
    """Two raters' grades in one dimension, for the versions that both rated."""

    raters: tuple[str, str]
    dimension: str
    first: list[int]
    second: list[int]


def put(connection: Connection, case_id: str, version: int, rater: str, scores: Scores) -> Rating:
    """In place of this rater's earlier one."""
    if not all(type(grade) is int and grade in GRADES for grade in astuple(scores)):
        raise BadInput("each rating is a whole number from 1 to 5")
    key, at = {"case_id": case_id, "number": version, "rater": rater}, now()
    connection.execute(ratings.delete().filter_by(**key))
    connection.execute(ratings.insert(), key | asdict(scores) | {"at": at})
    return Rating(case_id, version, rater, at, scores)


def listed(connection: Connection, case_id: str | None = None) -> list[Rating]:
    query = select(ratings).order_by(ratings.c.case_id, ratings.c.number, ratings.c.rater)
    rows = connection.execute(query.filter_by(case_id=case_id) if case_id else query)
    return [Rating(*row[:4], Scores(*row[4:])) for row in rows]  # type: ignore[call-arg]


def paired(given: list[Rating]) -> list[PairedRatings]:
    """A case counts once for two raters, by the last version that both rated."""
    shared: dict[tuple[str, str], dict[str, tuple[Scores, Scores]]] = {}
    for (case_id, _), same in groupby(given, lambda rating: (rating.case_id, rating.version)):
        for one, other in combinations(sorted(same, key=lambda rating: rating.rater), 2):
            shared.setdefault((one.rater, other.rater), {})[case_id] = one.scores, other.scores
    return [
        PairedRatings(
            raters,
            dimension,
            [getattr(one, dimension) for one, _ in pairs.values()],
            [getattr(other, dimension) for _, other in pairs.values()],
        )
        for raters, pairs in sorted(shared.items())
        for dimension in DIMENSIONS
    ]
