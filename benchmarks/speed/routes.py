"""The requests that are timed. Each function prepares an input, and returns the call."""

from benchmarks.speed.verbs import QUESTION, WHAT_IF
from tests.workstation import parts


def _reviewer(station, method, route, **content):
    client = station.client("reviewer")
    return lambda: client.request(method, route, **content).raise_for_status()


def extract(station, path):
    return _reviewer(station, "POST", "/api/extract", files=parts(path))


def reports(station, path):
    """An upload into a new case, then both PDFs."""

    def call():
        case = station.upload(path)
        for audience in ("physician", "patient"):
            _reviewer(station, "GET", f"/api/cases/{case}/reports/{audience}.pdf")()

    return call


def _of_case(method, route, **content):
    def prepare(station, path):
        return _reviewer(station, method, f"/api/cases/{station.upload(path)}/{route}", **content)

    return prepare


what_if = _of_case("POST", "what-if", json={"settings": [WHAT_IF]})
ask = _of_case("POST", "questions", json={"question": QUESTION})
fhir = _of_case("GET", "fhir")
omop = _of_case("GET", "omop")
