"""A mention whose context is settled, as a fact for each eye."""

from collections.abc import Iterator

from msgspec.structs import replace

from eyevidence.evidence import Assertion, Eye, Fact
from eyevidence.evidence.facts import USER_TERM, Category, Cue
from eyevidence.knowledge.coding import codes_of
from eyevidence.readers.documents import Document
from eyevidence.readers.notes.mentions import Mention
from eyevidence.readers.notes.pieces import Answer, Piece, Span
from eyevidence.readers.reading import Reading

CATEGORIES: dict[str, Category] = {
    "anatomy": "anatomy", "finding": "finding", "disease": "diagnosis",
    "measurement": "measurement", "procedure": "intervention", "drug": "intervention",
    "decision": "intervention", "test": "intervention",
}  # fmt: skip


def facts_of(
    reading: Reading, document: Document, mention: Mention, piece: Piece
) -> Iterator[Fact]:
    knowledge, name = reading.options.knowledge, mention.concept
    if piece.is_of_family and not mention.is_user_term:
        # "No family history of glaucoma" is neither `absent` in the patient nor had by a relative.
        name = f"family_history_of_{name}"
        if name not in knowledge.concepts:
            return
    concept = None if mention.is_user_term else knowledge.concepts[name]
    source = document.source(reading.file, mention.start, mention.end)
    method = source.method if concept else USER_TERM
    is_of_person = concept.of == "person" if concept else piece.is_of_person
    for answer in _answers(mention, piece, is_of_person):
        assertion, spans = _assertion(mention, piece, answer)
        cues = _cues(document, answer.eye_cue if answer.eyes else None, spans, piece.time_cue)
        eyes: list[Eye | None] = [*sorted(answer.eyes)] or [None]
        for eye in eyes:
            if mention.problem:
                reading.reject(eye, name, mention.problem)
                continue
            codes = codes_of(knowledge, name, answer.eyes, mention.value, eye) if concept else None
            yield Fact(
                eye=eye,
                time=piece.time,
                concept=name,
                value=mention.value,
                unit=concept.unit if concept else None,
                assertion=assertion,
                bound=mention.bound,
                category=CATEGORIES[concept.kind] if concept else None,
                codes=codes,
                source=replace(source, cues=cues, method=method),
            )


def _answers(mention: Mention, piece: Piece, is_of_person: bool) -> tuple[Answer, ...]:
    if is_of_person or piece.assertion == "family" or piece.is_of_family:
        return (Answer(()),)
    if mention.eyes:
        return (Answer(mention.eyes, piece.eye_cue if piece.eyes == mention.eyes else None),)
    return (Answer(piece.eyes, piece.eye_cue),) if piece.answers is None else piece.answers


def _assertion(
    mention: Mention, piece: Piece, answer: Answer
) -> tuple[Assertion, tuple[Span, ...]]:
    """An eye's own answer comes first. The phrase's own assertion yields only to a wider stance."""
    is_graded = answer.assertion == "present"
    if answer.assertion and (not is_graded or piece.assertion in ("absent", "uncertain")):
        return answer.assertion, (answer.cue,) if answer.cue else ()
    if mention.assertion and piece.assertion not in ("family", "hypothetical", "absent"):
        return mention.assertion, ()
    return piece.assertion, piece.cues


def _cues(
    document: Document, eye: Span | None, stance: tuple[Span, ...], time: Span | None
) -> tuple[Cue, ...]:
    def written(span: Span) -> tuple[Span, str]:
        start, end = document.retyped.span(*span)
        return (start, end), document.text[start:end]

    found = [Cue("eye", *written(eye))] if eye else []
    found += [Cue("assertion", *written(span)) for span in stance]
    return (*found, Cue("time", *written(time))) if time else tuple(found)
