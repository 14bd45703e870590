"""A case's scans, and any frame of one with its overlays."""

from collections.abc import Iterator

from msgspec import Struct

from eyevidence.charts.scan_frames import framed
from eyevidence.charts.thickness_map import thickness_map
from eyevidence.evidence import EYES, Eye, InputFile
from eyevidence.evidence.scans import Scan
from eyevidence.evidence.timeline import moment
from eyevidence.narrative import Voice
from eyevidence.reports.blocks import Figure, Paragraph
from eyevidence.reports.scan_pictures import STRETCH, Marks, sides_of, whole_frame
from eyevidence.reports.scan_section import MAPPED
from eyevidence.reports.scan_words import kind_name, label_name


class ScanEntry(Struct, frozen=True, kw_only=True):
    """Frames count from 1. `outlined` are those with a lesion, and `failed` the failed checks."""

    file: str
    series: int
    eye: Eye | None
    title: str
    frames: int
    first: int
    outlined: list[int]
    failed: list[str]
    has_scale: bool


class Slice(Struct, frozen=True):
    """`thickness` is the scan's map, with this slice marked."""

    picture: Figure
    legend: str
    thickness: Figure | None


def scans_of(files: list[InputFile]) -> list[tuple[str, int, Scan]]:
    """The right eye's first, and of each eye the latest."""
    found = [
        (file.path, number, scan)
        for file in files
        for number, scan in enumerate(file.scans, start=1)
    ]
    found.sort(key=lambda each: moment(each[2].series.time), reverse=True)
    return sorted(found, key=lambda each: (*EYES, None).index(each[2].series.eye))


def scan_entries(files: list[InputFile], say: Voice) -> Iterator[ScanEntry]:
    for path, number, scan in scans_of(files):
        series, mask = scan.series, () if scan.mask is None else scan.mask
        named = kind_name(scan, say), series.time and say.time(series.time), series.source.device
        yield ScanEntry(
            file=path,
            series=number,
            eye=series.eye,
            title=" · ".join(filter(None, named)),
            frames=len(series.frames),
            first=_first(scan),
            outlined=[frame for frame, labels in enumerate(mask, start=1) if labels.any()],
            failed=[say(f"check_{check.name}") for check in scan.checks if check.passed is False],
            has_scale=bool(series.spacing.across and series.spacing.down),
        )


def slice_of(scan: Scan, frame: int, say: Voice, outlines: bool, layers: bool) -> Slice:
    series, marks, index = scan.series, Marks(), frame - 1
    drawn = whole_frame(scan, index, list(marks.outlines(scan, index)) if outlines else [], layers)
    key = "slice_of" if series.modality == "oct" else "frame_of"
    place = say(key, number=frame, count=len(series.frames))
    named = (
        say("labelled", label=tag, text=label_name(*mark, say))
        for mark, (_, tag) in marks.drawn.items()
    )
    legend = [say("sentence", text=say.listed(named, "semicolon"))] * bool(marks.drawn)
    if not (series.spacing.across and series.spacing.down):
        legend.append(say("aspect_unknown"))
    elif drawn.stretch > 1:
        legend.append(say("aspect_stretched", times=STRETCH))
    title = " · ".join([say.eye(series.eye), kind_name(scan, say), place])
    thickness = None
    if scan.fovea:
        thickness = Figure(thickness_map(scan, [index], sides_of(series)), say("thickness_map"))
    return Slice(Figure(framed(drawn), title), say.listed(legend, "space"), thickness)


def scan_figures(
    scan: Scan, frame: int | None, concept: str | None, say: Voice
) -> Iterator[Figure | Paragraph]:
    shown = slice_of(scan, frame or _first(scan), say, outlines=True, layers=True)
    if shown.thickness and concept in MAPPED:
        yield shown.thickness
    yield from (shown.picture, Paragraph(shown.legend, "small"))


def _first(scan: Scan) -> int:
    return 1 + next(iter(scan.key_frames), len(scan.series.frames) // 2)
