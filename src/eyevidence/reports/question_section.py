"""A question's options: in full where it was asked, and otherwise in one line per eye."""

from collections.abc import Iterator

from eyevidence.evidence import Assessment, Eye
from eyevidence.narrative.answer_sentences import in_brief, lay_answer
from eyevidence.narrative.answers import Answer, Ruling, answers
from eyevidence.reports.blocks import Block, Grounds, Heading, Paragraph, Style, Table, Together
from eyevidence.reports.grounds import of_statement, resting_row
from eyevidence.reports.layout import Layout


def questions(layout: Layout, eyes: dict[Eye | None, Assessment]) -> Iterator[Block]:
    for by_eye in _answered(layout, eyes):
        is_asked = any(answer.was_asked for answer in by_eye.values())
        draw = _in_full if is_asked else _in_brief
        drawn = {eye: draw(layout, eye, answer) for eye, answer in by_eye.items()}
        name = next(iter(by_eye.values())).question.name[layout.say.language]
        yield Together([*[Heading(name)] * is_asked, *_beside(layout, eyes, drawn)])


def lay_questions(layout: Layout, eyes: dict[Eye | None, Assessment]) -> Iterator[Block]:
    say = layout.say
    for by_eye in _answered(layout, eyes):
        if any(answer.was_asked for answer in by_eye.values()):
            drawn: dict[Eye | None, list[Block]] = {
                eye: [
                    Paragraph(layout.eye_name(eye), "strong"),
                    *(
                        Paragraph(each.text, grounds=of_statement(each, eye))
                        for each in lay_answer(answer._replace(was_asked=True), say)
                    ),
                ]
                for eye, answer in by_eye.items()
            }
            yield Heading(next(iter(by_eye.values())).question.lay[say.language])
            yield from _beside(layout, eyes, drawn)


def _answered(
    layout: Layout, eyes: dict[Eye | None, Assessment]
) -> Iterator[dict[Eye | None, Answer]]:
    """Each question's answers. One that was asked for either eye is shown for both."""
    for alike in zip(*(answers(each, layout.say) for each in eyes.values()), strict=True):
        yield dict(zip(eyes, alike, strict=True))


def _beside(
    layout: Layout, eyes: dict[Eye | None, Assessment], drawn: dict[Eye | None, list[Block]]
) -> Iterator[Block]:
    return layout.side_by_side(eyes, lambda assessment: drawn[assessment.eye])


def _in_brief(layout: Layout, eye: Eye | None, answer: Answer) -> list[Block]:
    return [layout.stated(in_brief(answer, layout.say), eye, "small")]


def _in_full(layout: Layout, eye: Eye | None, answer: Answer) -> list[Block]:
    say = layout.say

    def row(ruling: Ruling) -> list[list[Block]]:
        verdict = say(f"option_{ruling.conclusion.verdict}")
        style: Style = "warn" if ruling.conclusion.verdict == "no" else "plain"
        cell: list[Block] = [
            layout.stated(each._replace(text=say("full_stop", text=each.text)), eye, style)
            for each in ruling.reasons
        ]
        cell += (layout.stated(s, eye, "small") for s in (ruling.numbers, ruling.flip) if s)
        grounds = Grounds(eye=eye, rules=[ruling.conclusion.id, *ruling.conclusion.because])
        return resting_row([[Paragraph(ruling.name), Paragraph(verdict, "strong")], cell], grounds)

    table = Table([say.eye(eye), ""], [28, 72], list(map(row, answer.rulings)))
    return [table, *(layout.stated(note, eye) for note in answer.notes)]
