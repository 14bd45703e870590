"""How a report names a place in a scan, and what is outlined there."""

from eyevidence.evidence import Source
from eyevidence.evidence.scans import FINDINGS, Scan
from eyevidence.narrative import Voice
from eyevidence.reports.layout import Layout

# The thickness map shows these, so that no table or trend need list them.
ON_THE_MAP = {
    f"{ring}_{side}_thickness"
    for ring in ("inner", "outer")
    for side in ("superior", "nasal", "inferior", "temporal", "ring")
}


def place_in_scan(source: Source, layout: Layout) -> list[str]:
    """`series 2`, `slice 13`: each only where there is more than one."""
    file = layout.files.get(source.file or "")
    if not (file and file.scans and source.series):
        return []
    series = file.scans[source.series - 1].series
    parts = [layout.say("series", number=source.series)] * (len(file.scans) > 1)
    if source.frame and len(series.frames) > 1:
        key = "slice" if series.modality == "oct" else "frame"
        parts.append(layout.say(key, number=source.frame))
    return parts


def kind_name(scan: Scan, say: Voice) -> str:
    series = scan.series
    pattern = series.pattern if series.modality == "oct" else None
    return say(f"scan_kind_{pattern or series.modality}")


def label_name(label: str, is_imported: bool, say: Voice) -> str:
    """A mask's label is a concept, or else a phrase."""
    concept = FINDINGS.get(label, label)
    name = say.name(concept) if concept in say.knowledge.concepts else say(label)
    return say("bracketed", text=name, detail=say("imported" if is_imported else "automatic"))
