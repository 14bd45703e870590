"""Tables as CSV files that open safely in a spreadsheet."""

import io

import polars as pl

# A spreadsheet may be set to start a new cell at a semicolon or a tab.
_FORMULA = r"(^|[;\t\r\n])(\s*[=+\-@＝＋－＠])"


def safe_csv(table: pl.DataFrame) -> bytes:
    """Excel takes a file for UTF-8 only if it starts with a byte order mark."""
    content = io.BytesIO()
    harmless = table.with_columns(pl.col(pl.String).str.replace_all(_FORMULA, "${1}'${2}"))
    harmless.columns = pl.Series(table.columns).str.replace_all(_FORMULA, "${1}'${2}").to_list()
    harmless.write_csv(content, include_bom=True)
    return content.getvalue()
