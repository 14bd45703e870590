"""One slice of the patient's own OCT, in plain words."""

from eyevidence.charts.scan_frames import framed
from eyevidence.evidence import Assessment
from eyevidence.evidence.scans import FINDINGS
from eyevidence.reports.blocks import Block, Columns, Figure, Paragraph, Spare
from eyevidence.reports.layout import Layout
from eyevidence.reports.scan_pictures import Marks, frame_of
from eyevidence.reports.scan_section import Scans

_DASHED = 1
# Widths in points. A prognosis or an alert leaves room only for the small one.
_SMALL, _LARGE = 105, 210


def lay_scan(layout: Layout, assessment: Assessment) -> list[Block]:
    """The slice of the first finding that still holds, with that finding alone outlined."""
    say, scans = layout.say, Scans(layout)
    measured = [s for s in scans.chosen(assessment.eye) if s.surfaces and s.mask is not None]
    if not measured:
        return []
    scan = measured[0]
    standing = [fact for fact in assessment.facts if fact.assertion == "present"]
    readings = [(each.concept, each.source) for fact in standing for each in fact.as_read]
    labels = {concept: label for label, concept in FINDINGS.items()}
    found = [f for f in scans.found(scan) if f.assertion == "present" and f.concept in labels]
    shown = next((fact for fact in found if (fact.concept, fact.source) in readings), None)
    index = (shown.source.frame or 1) - 1 if shown else scan.key_frames[0]
    label = labels[shown.concept] if shown else None
    marks, time = Marks(), scan.series.time
    outlines = list(marks.outlines(scan, index))
    styles = [style for mark, (style, _) in marks.drawn.items() if mark == (label, False)]
    outlines = [each._replace(tag="", style=_DASHED) for each in outlines if each.style in styles]
    frame = frame_of(scan, index, outlines, has_layers=False)
    words = [say("lay_scan_dated", time=say.time(time)) if time else say("lay_scan")]
    words += [say(f"lay_outline_{label}")] if outlines else []
    grounds = scans.grounds(scan, index, [shown] if shown else [])
    caption = Paragraph(say.listed(words, "space"), "small", grounds=grounds)
    drawing = framed(frame._replace(boundaries=(), sides=("", ""), has_bar=False))
    if layout.sentences("estimate") or layout.sentences("alert"):
        return [
            Spare([Columns([[Figure(drawing, caption.text, _SMALL, grounds=grounds)], [caption]])])
        ]
    return [Spare([Figure(drawing, caption.text, _LARGE, grounds=grounds), caption])]
