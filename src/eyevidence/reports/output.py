"""A case's reports, written as files. Nothing that already exists is ever overwritten."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import msgspec

from eyevidence.evidence import Case, InputFile
from eyevidence.narrative import Voice
from eyevidence.privacy import owner_only
from eyevidence.reports.patient import patient_report
from eyevidence.reports.physician import physician_report
from eyevidence.reports.record import Report, file_labels
from eyevidence.reports.render import to_html, to_pdf


def labelled_files(case: Case, say: Voice, identified: bool) -> dict[str, InputFile]:
    """By the labels that a report's sources use."""
    labels = file_labels(case, say, identified)
    return {labels[file.path]: file for file in sorted(case.files, key=lambda f: labels[f.path])}


def render_report(report: Report, case: Case, say: Voice, identified: bool) -> dict[str, bytes]:
    """Contents by the end of their file name. The same report always gives the same bytes."""
    files = labelled_files(case, say, identified)
    language = say.language
    # Typst releases the interpreter lock, so the PDFs are set while the rest is made.
    with ThreadPoolExecutor() as pool:
        patient = patient_report(report, say, files)
        patient_pdf = pool.submit(to_pdf, patient, identified)
        physician = physician_report(report, say, files)
        physician_pdf = pool.submit(to_pdf, physician, identified)
        return {
            f"physician.{language}.html": to_html(physician),
            f"patient.{language}.html": to_html(patient),
            f"report.{language}.json": msgspec.json.format(msgspec.json.encode(report)),
            f"physician.{language}.pdf": physician_pdf.result(),
            f"patient.{language}.pdf": patient_pdf.result(),
        }


def save(contents: dict[str, bytes], folder: Path, stem: str) -> list[Path]:
    """If a different set holds these names, the new one is numbered. A failure leaves no part."""
    folder.mkdir(parents=True, exist_ok=True)
    for attempt in count(1):
        prefix = stem if attempt == 1 else f"{stem}-{attempt}"
        targets = {folder / f"{prefix}_{name}": content for name, content in contents.items()}
        if all(_is_free_or_same(path, content) for path, content in targets.items()):
            break
    created: list[Path] = []
    try:
        for path, content in targets.items():
            if not path.exists():
                with owner_only.create(path) as file:
                    created.append(path)
                    file.write(content)
    except BaseException:
        for path in created:
            path.unlink()
        raise
    return list(targets)


def _is_free_or_same(path: Path, content: bytes) -> bool:
    if not (path.exists() or path.is_symlink()):
        return True
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
