"""The pictures that networks judged, with the regions that they responded to."""

from collections.abc import Iterator

from msgspec.structs import replace

from eyevidence.charts.heat_map import heat_map, plain_picture
from eyevidence.evidence import Assessment, Eye, Saliency
from eyevidence.evidence.photographs import PATHWAY
from eyevidence.reports.blocks import Block, Columns, Figure, Grounds, Paragraph
from eyevidence.reports.grounds import of_facts, resting
from eyevidence.reports.layout import Layout

MOST_PICTURES = 4


def pictures_of(layout: Layout, assessment: Assessment) -> Iterator[tuple[str, Saliency]]:
    """Those behind the facts in use, each with its file's label."""
    used = {
        (reading.source.file, reading.concept)
        for fact in assessment.facts
        for reading in fact.as_read
        if fact.eye == assessment.eye
    }
    for label, file in layout.files.items():
        for each in of_eye(file.saliency, assessment.eye):
            if each.pathway == assessment.pathway and (label, each.concept) in used:
                yield label, _unlettered(each) if each.pathway == PATHWAY else each


def of_eye(pictures: list[Saliency], eye: Eye | None) -> list[Saliency]:
    """A file of one eye goes with its facts, also when a reviewer moves those to the other."""
    is_of_one = len({each.eye for each in pictures}) == 1
    return [each for each in pictures if is_of_one or each.eye == eye]


def _unlettered(photograph: Saliency) -> Saliency:
    """Some cameras print the patient's name across the retina."""
    # Imported here: it loads the OCR's libraries.
    from eyevidence.imaging.burned_in import without_text

    return replace(photograph, pixels=without_text(photograph.pixels, trusts_calm=True))


def saliency_figures(layout: Layout, assessment: Assessment) -> list[Block]:
    """Each picture as it is, beside its heat map."""
    say = layout.say
    blocks: list[Block] = []
    for label, each in list(pictures_of(layout, assessment))[:MOST_PICTURES]:
        title, legend = f"{say(each.title)} · {label}", say("saliency_legend")
        plain: list[Block] = [Figure(plain_picture(each), title), Paragraph(title, "small")]
        heated: list[Block] = []
        if each.heat is not None:
            heated = [Figure(heat_map(each), legend), Paragraph(legend, "small")]
        blocks += resting([Columns([plain, heated])], _grounds(each, assessment))
    return [Paragraph(say.eye(assessment.eye), "strong"), *blocks] if blocks else []


def lay_saliency(layout: Layout, assessment: Assessment) -> list[Block]:
    """One photograph for the patient: the one with the most heat."""
    pictures = [each for _, each in pictures_of(layout, assessment) if each.pathway == PATHWAY]
    if not pictures:
        return []
    shown = max(pictures, key=lambda each: -1 if each.heat is None else each.heat.max())
    if assessment.conclusions[0].verdict == "no":
        shown = replace(shown, heat=None)
    caption = layout.say(shown.title if shown.heat is None else "lay_saliency")
    beside = Columns([[Figure(heat_map(shown), caption)], [Paragraph(caption, "small")]], [45, 55])
    return resting([beside], _grounds(shown, assessment))


def _grounds(picture: Saliency, assessment: Assessment) -> Grounds:
    given = (assessment.eye, picture.concept)
    return of_facts(*(fact for fact in assessment.facts if (fact.eye, fact.concept) == given))
