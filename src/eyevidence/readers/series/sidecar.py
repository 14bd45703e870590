"""The JSON file that keeps an exported series' header beside its PNG files."""

import re
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from eyevidence.evidence import Eye, Source, UnusableInput
from eyevidence.evidence.arrays import Pixels
from eyevidence.evidence.scans import Modality, Pattern, Series, Spacing
from eyevidence.readers import sheets
from eyevidence.readers.dates import parse_time
from eyevidence.readers.series import SIDECAR_FORMAT


class Sidecar(Struct, frozen=True, kw_only=True):
    """`images` names a file in the same folder for each frame, in order.

    `stored_images` hold the same frames in the depth of their original file, and are not read.
    """

    format: str = SIDECAR_FORMAT
    images: list[str]
    modality: Modality
    eye: Eye | None = None
    time: str | None = None
    spacing: Spacing = Spacing()
    pattern: Pattern | None = None
    target: Literal["macula", "disc"] | None = None
    is_oriented: bool = False
    seconds: list[float] | None = None
    elapsed: list[float] | None = None
    faults: list[str] = []
    device: str | None = None
    software: str | None = None
    stored_images: list[str] = []

    def of_frame(self, index: int) -> "Sidecar":
        seconds = self.seconds and [self.seconds[index]]
        return msgspec.structs.replace(
            self, images=[self.images[index]], seconds=seconds, elapsed=None
        )

    def series(self, file: str, frames: Pixels) -> Series:
        source = Source(file=file, device=self.device, software=self.software)
        return Series(frames=frames, source=source, **{name: getattr(self, name) for name in _KEPT})


_KEPT = [name for name in Sidecar.__struct_fields__ if name in Series.__struct_fields__]


def sidecar_of(series: Series, images: list[str], **more: object) -> bytes:
    """`more` is written too, and ignored on reading."""
    kept = {name: getattr(series, name) for name in _KEPT}
    source = series.source
    sidecar = Sidecar(images=images, device=source.device, software=source.software, **kept)
    return msgspec.json.format(msgspec.json.encode(msgspec.structs.asdict(sidecar) | more)) + b"\n"


def parse(data: bytes) -> Sidecar:
    try:
        sidecar = msgspec.json.decode(sheets.decode(data), type=Sidecar)
    except (msgspec.DecodeError, RecursionError) as error:
        # The parser's own message quotes the value.
        field = re.search(r"`\$\.(\w+)\S*`$", str(error))
        cause = f"has an impossible `{field[1]}`" if field else "is damaged or incomplete"
        raise UnusableInput(f"the scan's JSON sidecar {cause}") from None
    count = len(set(sidecar.images))
    lists = sidecar.images, sidecar.seconds or (), sidecar.elapsed or ()
    if not count or any(len(each) not in (0, count) for each in lists):
        raise UnusableInput("the scan's JSON sidecar does not describe each of its images once")
    if any(not name or "\0" in name for name in sidecar.images):
        raise UnusableInput("the scan's JSON sidecar has an impossible `images`")
    if any(Path(name).name != name for name in sidecar.images):
        raise UnusableInput("the scan's JSON sidecar names an image in another folder")
    if sidecar.time and not re.fullmatch(r"-?P[0-9]{1,5}D", sidecar.time):
        return msgspec.structs.replace(sidecar, time=parse_time(sidecar.time, None))
    return sidecar
