"""An eye's stages, progression and follow-up, with the values behind them."""

from eyevidence.evidence import Assessment
from eyevidence.narrative.staging import ChangeSeen, Line, changes_seen, staging_lines
from eyevidence.reports.blocks import Block, Paragraph, Table
from eyevidence.reports.grounds import of_statement, resting_row
from eyevidence.reports.layout import Layout


def staging(layout: Layout, assessment: Assessment) -> list[Block]:
    say, eye = layout.say, assessment.eye

    def staged(line: Line) -> list[list[Block]]:
        # A number stands out; a whole sentence in bold would not.
        is_number = bool(layout.knowledge.figures[line.stated.rules[0]].unit)
        stated: list[Block] = [layout.stated(line.stated, eye, "strong" if is_number else "plain")]
        stated += [Paragraph(line.detail, "small")] * bool(line.detail)
        return resting_row([[Paragraph(line.name)], stated], of_statement(line.stated, eye))

    def changed(seen: ChangeSeen) -> list[list[Block]]:
        judged = layout.stated(seen.judged, eye, "warn" if seen.is_beyond else "small")
        cells: list[list[Block]] = [
            [Paragraph(text)] for text in (seen.name, seen.earlier, seen.latest)
        ]
        cells.append([Paragraph(seen.change, "strong"), judged])
        return resting_row(cells, of_statement(seen.judged, eye))

    tables: list[Block] = []
    if rows := list(map(staged, staging_lines(assessment, say))):
        tables.append(Table([say.eye(assessment.eye), ""], [32, 68], rows))
    if rows := list(map(changed, changes_seen(assessment, say))):
        header = [
            assessment.eye or "",
            *(say(f"{key}_column") for key in ("earlier", "latest", "change")),
        ]
        tables.append(Table(header, [22, 23, 23, 32], rows))
    return tables
