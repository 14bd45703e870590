"""The limits of the quality checks.

Every one is an assumption: none comes from a standard or from a device's own quality index.
docs/methods/scan-quality.md says what each was set beside.
"""

from math import isfinite

from eyevidence.evidence.scans import Check

SMALLEST_FRAME = 48

# OCT. Without a spacing, rows are taken for a Spectralis', only to size the limits.
USUAL_ROW_UM = 3.87
RETINA_UM = (100, 1200)
LEAST_SIGNAL = 45
LEAST_SNR_DB, LEAST_SNR_UNAVERAGED_DB = 17, 13
# Their rasters are single sweeps, in which a good scan is all speckle.
UNAVERAGED_MAKERS = (
    r"(?i)topcon|zeiss|cirrus|optovue|nidek|canon|optopol|3d ?oct|triton|maestro|rtvue"
)
MOST_RISE_UM = 70
LEAST_WIDTH_UM, LEAST_HEIGHT_UM = 2500, 900
MOST_CUT_PERCENT = 15
# Bruch's membrane with less room than this above it, or below it, has been cut or misread.
ROOM_ABOVE_UM, ROOM_BELOW_UM = 170, 20
LEAST_UPRIGHT = -0.25
MOST_JUMP_UM, MOST_RIPPLE_UM, LEAST_SMEAR = 30, 18, 0.8
MOST_BOUNCE_UM, DRIFT_UM = 60, 130
# Of the slices of a volume.
MOST_MOVED_PERCENT, MOST_DRIFTED_PERCENT, MOST_BLINKED_PERCENT = 10, 15, 5
DARK, MOST_DARK_PERCENT = 0.3, 12
# The grid's inner ring then still lies within a 20° raster.
MOST_DECENTRED_UM = 1250

# Angiography, SLO, photographs and ultrasound, in grey levels of 255.
LEAST_BRIGHT, MOST_SATURATED_PERCENT, LEAST_CONTRAST = 40, 25, 25
LEAST_PICTURE_SNR_DB = {"angiography": 23, "slo": 18, "photograph": 23, "ultrasound": 25}
LEAST_SHARPNESS = {"angiography": 0.3, "slo": 0.3, "photograph": 0.3, "ultrasound": 0.29}
LEAST_FIELD_PERCENT = 30


def at_least(name: str, value: float | None, limit: float) -> Check:
    """Not made where there is no value."""
    if value is None or not isfinite(value):
        return Check(name, None, None, limit)
    shown = round(float(value), 2)
    return Check(name, shown >= limit, shown, limit)


def at_most(name: str, value: float | None, limit: float) -> Check:
    shown = at_least(name, value, limit).value
    return Check(name, None if shown is None else shown <= limit, shown, limit)
