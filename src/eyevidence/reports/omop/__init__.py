"""Cases as rows of the OMOP Common Data Model 5.4."""

from eyevidence.reports.omop.rows import NotExportable, Row, RowMaker
from eyevidence.reports.omop.tables import COLUMNS

__all__ = ["COLUMNS", "NotExportable", "Row", "RowMaker"]
