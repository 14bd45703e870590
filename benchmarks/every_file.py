"""Every file of the real data through `assess`, alone: no crash, wrong pathway or leak.

`--every N` takes each Nth file of the big folders. `--log FILE` keeps a line per file, and a run
that finds the log goes on from it. The exit status is 1 if anything is at fault.
"""

import argparse
import json
import logging
import os
import re
import sys
import tempfile
import time
import warnings
from collections import Counter, defaultdict
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path

import msgspec
import pydicom
import pypdfium2

import eyevidence
from benchmarks.timing import DATA, row
from eyevidence.narrative import Voice
from eyevidence.readers.series import is_dicom
from eyevidence.reports.output import render_report
from eyevidence.reports.record import build_report

BIG_FOLDER = 20
DRAWN_EVERY = 100
# Devices name folders after the patient, so the data is read through one that is.
NAMED_FOLDER = "Quixwell_Zebedee_19310229"
OWN_BUG = re.compile(r"laid out in an unexpected way \(\w+\)")

REFUSED, TURNED_AWAY, NOTE = "refused", "turned away", "read without assessment"
NO_SCAN = {REFUSED, TURNED_AWAY}
# The first pattern that fits a file gives its kind, and what may become of it.
KINDS = [
    ("*.md", "READMEs", {REFUSED}),
    ("cornea/pentacam_matrices/*.CSV", "Pentacam exports", {"cornea"}),
    ("*.csv", "Cohort, label and terminology tables", {REFUSED}),
    ("*.json", "JSON and arrays", {REFUSED, NOTE}),
    ("*.npz", "JSON and arrays", {REFUSED}),
    ("biometry/*", "Biometer reports", {"cornea"}),
    ("cornea/pentacam_printouts/*", "Pentacam printouts", {"cornea"}),
    ("cornea/pentacam_maps/*", "Single corneal maps", {REFUSED}),
    ("fundus/*", "Fundus photographs", {"amd_screening", *NO_SCAN}),
    ("notes/*", "Notes", {NOTE, "triage", "cornea", "retina_prognosis", REFUSED}),
    ("oct/device_files/*", "OCT device files", {"oct", "oct+slo", REFUSED}),
    ("*.png", "Masks", NO_SCAN),
    ("*slo*", "SLO images", {"slo", *NO_SCAN}),
    ("oct/*", "B-scans", {"oct", *NO_SCAN}),
    ("*/angiography/*", "Angiograms", {"angiography", *NO_SCAN}),
    ("*/widefield/*_fa.jpg", "Angiograms", {"angiography", *NO_SCAN}),
    ("*/widefield/*", "Wide-field photographs", {"slo", *NO_SCAN}),
    ("*/ultrasound/*", "Ultrasound", {"ultrasound", *NO_SCAN}),
]


def kind_of(name):
    return next((kind, allowed) for pattern, kind, allowed in KINDS if fnmatch(name, pattern))


def chosen(every):
    for folder, _, names in sorted(os.walk(DATA)):
        for name in sorted(names)[:: every if len(names) > BIG_FOLDER else 1]:
            yield Path(folder, name).relative_to(DATA).as_posix()


def outcomes(result):
    """The pathways, with the kind of scan in place of the one that all scans share."""
    if any(each.summary == "ungradable_no_fundus" for each in result.assessments):
        return [TURNED_AWAY]
    found = {each.pathway for each in result.assessments}
    if scans := {scan.series.modality for file in result.case.files for scan in file.scans}:
        found = found - {"retina_prognosis"} | {"+".join(sorted(scans))}
    return sorted(found) or [NOTE if result.case.files else REFUSED]


def identifiers(path, result):
    """Whom the readers found, and what a DICOM header says without them."""
    patient = result.case.patient
    names, whole = [patient.name], [patient.id, patient.birth_date, path.name, NAMED_FOLDER]
    with path.open("rb") as file:
        has_header = is_dicom(file.read(132))
    if has_header:
        with warnings.catch_warnings(action="ignore"):
            header = pydicom.dcmread(path, stop_before_pixels=True)
            names += [str(each.value) for each in header if each.VR == "PN"]
            whole += [header.get(key) for key in ("PatientID", "PatientBirthDate", "StationName")]
    if born := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)", patient.birth_date or ""):
        whole += [born.expand(form) for form in (r"\3/\2/\1", r"\2/\3/\1", r"\3.\2.\1")]
    whole += [fact.patient_id for fact in result.case.facts]
    words = [word for name in filter(None, names) for word in re.findall(r"\w+", name)]
    # A placeholder such as "Test Patient" is in every report.
    return {
        each
        for each in map(str, filter(None, whole + words))
        if len(each) > 4 and each.lower() not in ("patient", "anonymous")
    }


def report_text(result, is_drawn):
    """Every sentence in both languages; if `is_drawn`, also the pages."""
    texts = []
    for language in ("en", "zh") if result.assessments else ():
        say = Voice(result.knowledge, language, result.assessments)
        report = build_report(result.case, result.assessments, say, result.study_id, False)
        texts.append(msgspec.json.encode(report).decode())
        pages = render_report(report, result.case, say, False) if is_drawn else {}
        for name, content in pages.items():
            if name.endswith(".pdf"):
                with pypdfium2.PdfDocument(content) as document:
                    texts += [page.get_textpage().get_text_range() for page in document]
                    texts += document.get_metadata_dict().values()
            else:
                texts.append(re.sub(r"base64,[\w+/=]+", "", content.decode()))
    return "\n".join(texts)


@contextmanager
def stray_output():
    """What Python or a C library writes to standard error: warnings and logs among it."""
    written, kept = [], os.dup(2)
    with tempfile.TemporaryFile() as file:
        os.dup2(file.fileno(), 2)
        try:
            yield written
        finally:
            sys.stderr.flush()
            os.dup2(kept, 2)
            os.close(kept)
            file.seek(0)
            written.append(file.read().decode(errors="replace"))


def examine(name, root, is_drawn):
    path, start, faults = root / name, time.process_time(), {}
    with stray_output() as stray:
        try:
            result = eyevidence.assess(path)
            is_drawn = is_drawn or result.case.patient != type(result.case.patient)()
            text = report_text(result, is_drawn)
        except Exception as error:
            return {"file": name, "outcomes": [], "faults": {"crash": repr(error)}}
    found, messages = outcomes(result), [each.message for each in result.problems]
    if bugs := list(filter(OWN_BUG.search, messages)):
        faults["crash"] = bugs[0]
    if wrong := set(found) - kind_of(name)[1]:
        faults["wrong pathway"] = ", ".join(wrong)
    sought = "|".join(map(re.escape, identifiers(path, result)))
    if leak := re.search(rf"(?<![^\W_])({sought})(?![^\W_])", f"{text}\n{stray[0]}", re.IGNORECASE):
        faults["identifier"] = leak[0]
    if stray[0]:
        faults["stray output"] = stray[0][:200]
    return {
        "file": name,
        "outcomes": found,
        "urgencies": sorted({each.urgency for each in result.assessments}),
        "problem": messages[-1] if messages else None,
        "drawn": bool(is_drawn and text),
        "seconds": round(time.process_time() - start, 3),
        "faults": faults,
    }


def run(names, log):
    done = {each["file"]: each for each in map(json.loads, log.read_text().splitlines())}
    seen = Counter()
    with tempfile.TemporaryDirectory() as folder, log.open("a", buffering=1) as lines:
        (root := Path(folder, NAMED_FOLDER)).symlink_to(DATA.resolve())
        for name in names:
            kind = kind_of(name)[0]
            if name not in done:
                done[name] = examine(name, root, seen[kind] % DRAWN_EVERY == 0)
                print(json.dumps(done[name]), file=lines)
            seen[kind] += 1
    return [done[name] for name in names]


def show(records):
    kinds = defaultdict(list)
    for each in records:
        kinds[kind_of(each["file"])[0]].append(each)
    row("Files", "Count", "Became", "At fault")
    row(*["---"] * 4)
    for kind, own in sorted(kinds.items()):
        became = Counter(outcome for each in own for outcome in each["outcomes"])
        listed = ", ".join(f"{count:,} {outcome}" for outcome, count in became.most_common())
        row(kind, f"{len(own):,}", listed, str(sum(bool(each["faults"]) for each in own)))
    drawn, seconds = (sum(each.get(key, 0) for each in records) for key in ("drawn", "seconds"))
    print(f"\n{len(records):,} files, {drawn} with HTML and PDF, {seconds:.0f} s of processor")
    for each in records:
        for fault, detail in each["faults"].items():
            print(f"{each['file']}: {fault}: {detail}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=100)
    parser.add_argument("--log", type=Path)
    arguments = parser.parse_args()
    warnings.simplefilter("always")
    logging.basicConfig(level=logging.INFO)
    with tempfile.NamedTemporaryFile() as scratch:
        (log := arguments.log or Path(scratch.name)).touch()
        records = run(list(chosen(arguments.every)), log)
    show(records)
    return any(each["faults"] for each in records)


if __name__ == "__main__":
    sys.exit(main())
