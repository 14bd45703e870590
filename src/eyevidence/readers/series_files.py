"""An imaging file that holds a whole series, passed to the reader of its format."""

from eyevidence.readers.reading import Reading
from eyevidence.readers.series import format_of


def read(reading: Reading) -> None:
    match format_of(reading.data):
        case "dicom":
            from eyevidence.readers.series import dicom

            if not dicom.read(reading, [reading.data]):
                from eyevidence.readers import biometry_dicom

                biometry_dicom.read(reading)
        case "vol":
            from eyevidence.readers.series import heidelberg_vol

            heidelberg_vol.read(reading)
        case "e2e":
            from eyevidence.readers.series import heidelberg_e2e

            heidelberg_e2e.read(reading)
        case "topcon":
            from eyevidence.readers.series import topcon

            topcon.read(reading)
        case None:
            from eyevidence.readers.series import sidecar

            # A sound one was read with its images, so this says what is wrong with it.
            sidecar.parse(reading.data)
