"""Physician and patient reports as HTML and PDF, and the JSON report."""

from eyevidence.reports.output import render_report, save
from eyevidence.reports.record import Report, build_report

__all__ = ["Report", "build_report", "render_report", "save"]
