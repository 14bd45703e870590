"""Notes in a report. Only words that the reader understood are quoted, so no name can be."""

from collections.abc import Iterator

from eyevidence.evidence import Source
from eyevidence.narrative import Voice
from eyevidence.reports.blocks import Block, Bullets, Grounds, Heading, Paragraph, Together
from eyevidence.reports.layout import Layout

MOST_TERMS = 40


def phrase_and_place(source: Source, say: Voice) -> list[str]:
    """`note: “no … SRF OD”`, with the words that gave the assertion and the eye."""
    if not source.span or not source.text:
        return []
    parts = {(source.span, source.text or "")}
    parts.update((cue.span, cue.text) for cue in source.cues if cue.role != "time")
    phrase, reached = "", 0
    for (start, end), text in sorted(parts, key=lambda part: (part[0][0], -part[0][1])):
        if end > reached:
            gap = start - reached
            joint = "" if gap <= 0 or not phrase else " " if gap <= 2 else " … "
            phrase, reached = phrase + joint + text[max(-gap, 0) :], end
    quoted = say("note_phrase", phrase=" ".join(phrase.split()))
    if source.page or source.cell:
        return [quoted]
    return [quoted, say("note_characters", first=source.span[0] + 1, last=source.span[1])]


def own_terms(layout: Layout) -> Iterator[Block]:
    say, terms = layout.say, layout.report.terms
    lines = [
        Paragraph(
            " · ".join(
                [
                    say("labelled", label=fact.concept, text=say.value(fact)),
                    *([say.eye(fact.eye)] if fact.eye else []),
                    str(fact.source.file),
                    *phrase_and_place(fact.source, say),
                ]
            ),
            grounds=Grounds(places=[fact.source]),
        )
        for fact in terms[:MOST_TERMS]
    ]
    if terms[MOST_TERMS:]:
        lines.append(Paragraph(say("more_readings", count=len(terms) - MOST_TERMS)))
    if lines:
        legend = Paragraph(say("own_terms_legend"), "small")
        yield from (Together([Heading(say("own_terms")), legend]), Bullets(lines))
