"""Where a value was read, in words."""

from eyevidence.evidence import Source
from eyevidence.narrative.voice import phrases
from eyevidence.reports.layout import Layout
from eyevidence.reports.note_section import phrase_and_place
from eyevidence.reports.scan_words import place_in_scan


def origin(source: Source, layout: Layout) -> str:
    """`File 1, p. 2`, or the cell and what stands in it."""
    say, method = layout.say, f"method_{source.method}"
    parts = [
        source.file,
        source.page and say("page", number=source.page),
        *place_in_scan(source, layout),
        source.sheet and say("sheet", number=source.sheet),
        source.cell and source.cell.replace("](", "]\u200b("),
        source.cell and not source.span and source.text and f"“{source.text}”",
        *phrase_and_place(source, say),
        method in phrases() and say(method),
    ]
    return " · ".join(str(part) for part in parts if part)
