"""Each feature through each interface that it has, on a usual input and on ten times as much."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from benchmarks.speed import costs, inputs, routes, verbs
from benchmarks.speed.page import megabytes, verdict

# Ten times the input may cost ten times as much, and a fifth more for the noise of timing.
MOST_GROWTH = 12
# Flat memory is within this factor, for the noise of the allocator.
FLAT = 1.2
TARGET_RUNS = 3
OUT = ("--out", "out")


class Input(NamedTuple):
    write: Callable
    usual: int
    unit: str


class Feature(NamedTuple):
    """The input's path follows `command`."""

    name: str
    command: Sequence[str] = ()
    verb: Callable | None = None
    route: Callable | None = None


class Costs(NamedTuple):
    """Through each interface: on the usual input, and on the large one."""

    command: list
    python: list
    http: list


FACTS = Feature("facts", ("extract", "--json"), verbs.extract, routes.extract)
REPORTS = Feature("reports", ("assess", *OUT), verbs.reports, routes.reports)
RETINA_PATIENT = Input(inputs.patient_table, 12, "visits")
DEMO = Input(inputs.demo, 1, "× 7 files")


class Comparison:
    def __init__(self, run, section):
        self._run, self._section = run, section
        section.table("Feature", "Input", "Command", "Python", "HTTP", "Growth")

    def add(self, feature, source, runs=1, large=Costs._fields):
        """`large` names the interfaces that get the large input as well."""
        run, sizes = self._run, (source.usual, 10 * source.usual)

        def paths(interface):
            return [run.input(source.write, size) for size in sizes[: 1 + (interface in large)]]

        found = Costs([], [], [])
        for path in paths("command") if feature.command else ():
            command = partial(costs.of_command, *feature.command, path)
            found.command.append(costs.typical(command, 1 if found.command else runs))
        if feature.verb:
            found.python.extend(costs.of_verb(feature.verb, paths("python")))
        for path in paths("http") if feature.route else ():
            request = feature.route(run.station, path)
            if not found.http:
                request()
            found.http.append(costs.typical(partial(run.request_cost, request)))
        for index, size in enumerate(sizes if large else sizes[:1]):
            cells = (run.cell(each[index] if index < len(each) else None) for each in found)
            name, growth = ("", self._growth(found)) if index else (feature.name, "")
            self._section.row(name, f"{size:,} {source.unit}", *cells, growth)
        return found

    def _growth(self, found):
        """Of time or memory, whichever grows most, through any interface."""
        pairs = [each for each in found if len(each) == 2]
        ratios = [self._run.seconds(b) / max(self._run.seconds(a), 1e-6) for a, b in pairs]
        ratios += [b.megabytes / a.megabytes for a, b in pairs if a.megabytes]
        return f"{max(ratios):.1f}×, {verdict(max(ratios) <= MOST_GROWTH)}"

    def add_input(self, name, source, runs=1, is_slow=False):
        """Returns the cost of the command that writes reports of the usual input."""
        is_brief = is_slow and not self._run.options.full
        facts, reports = ((), ["command"]) if is_brief else [Costs._fields] * 2
        self.add(FACTS._replace(name=f"{name} to facts"), source, large=facts)
        return self.add(REPORTS._replace(name=f"{name} to reports"), source, runs, reports)[0][0]


def expect_flat(section, what, small, large):
    measured = f"{megabytes(small.megabytes)} to {megabytes(large.megabytes)}"
    section.target(what, "flat", measured, verdict(large.megabytes <= FLAT * small.megabytes))


def start(run, section):
    section.table("Command", "Time and peak memory")
    found = {}
    for command in (
        "--help",
        "demo",
        "schema report",
        "knowledge list",
        "knowledge search H35.3210",
        "knowledge path k_max keratoconus",
        "knowledge export --out graph.graphml",
    ):
        found[command] = costs.typical(partial(costs.of_command, *command.split()))
        section.row(f"`{command}`", run.cell(found[command]))
    section.under("`--help`", 0.2, run.seconds(found["--help"]))


def light_inputs(run, section):
    table = Comparison(run, section)
    pdf = table.add_input("Biometry PDF", Input(inputs.biometry_pdf, 1, "× 13 pages"), TARGET_RUNS)
    section.under("Biometry PDF to reports, whole process", 1, run.seconds(pdf))
    demo = table.add_input("Demo patient", DEMO)
    section.under("Memory for one patient, 7 files", 300, demo.megabytes, megabytes)
    table.add_input("Biometry DICOM", Input(inputs.biometry_dicom, 1, "× 1 file"), is_slow=True)
    table.add_input("Pentacam exports", Input(inputs.pentacam_exams, 1, "× 1 exam"))
    table.add_input("Table", RETINA_PATIENT)
    table.add_input("Notes", Input(inputs.patient_notes, 12, "visits"))
    table.add_input("FHIR bundle", Input(inputs.bundle, 12, "visits"))


def image_inputs(run, section):
    table = Comparison(run, section)
    add = partial(table.add_input, is_slow=True)
    printout = add("Pentacam printout", Input(inputs.printouts, 1, "× 1 page"), TARGET_RUNS)
    section.under("Printout to reports, whole process", 3, run.seconds(printout))
    photograph = add("Photograph", Input(inputs.large_photographs, 1, "× 12 megapixels"))
    section.under("12-megapixel photograph to reports", 2, run.seconds(photograph))
    volume = add("OCT", Input(inputs.oct_volume, 49, "slices"))
    section.under("49 OCT slices to reports", 5, run.seconds(volume))
    section.under("Memory for 49 OCT slices", 1000, volume.megabytes, megabytes)
    add("Angiogram", Input(inputs.angiograms, 1, "× 1 frame"))
    picture = Input(inputs.biometry_picture, 1, "× 1 page")
    if run.options.full:
        add("Biometer's page as a picture", picture)
    else:
        table.add(REPORTS._replace(name="Biometer's page as a picture to reports"), picture, 1, ())


def one_case(run, section):
    table = Comparison(run, section)
    for feature in (
        Feature("What-if", ("assess", "--set", verbs.WHAT_IF), verbs.what_if, routes.what_if),
        Feature("`ask`", ("ask", verbs.QUESTION), verbs.ask, routes.ask),
        Feature("`export fhir`", ("export", "fhir", *OUT), verbs.fhir, routes.fhir),
        Feature("`export omop`", ("export", "omop", *OUT), verbs.omop, routes.omop),
    ):
        table.add(feature, RETINA_PATIENT)
    seconds = []
    for name, lang, source in (("English", "en", RETINA_PATIENT), ("English", "en", DEMO),
                               ("Chinese", "zh", DEMO)):  # fmt: skip
        feature = Feature(f"Verifying a report, {name}", verb=partial(verbs.verify, lang=lang))
        seconds.append(run.seconds(table.add(feature, source).python[0]))
    section.under("Verifying a report, the slowest of three", 0.05, max(seconds))


def cohorts(run, section):
    add = Comparison(run, section).add

    def predict(model, *source):
        command, verb = ("predict", "--out", "out.csv", model), partial(verbs.predict, model)
        return add(Feature(f"`predict {model}`", command, verb), Input(*source)).command

    large = predict("amd-outcome", inputs.forecast_cohort, 10_000, "patients")[1]
    section.under("`predict amd-outcome`, 100,000 patients", 10, run.seconds(large))
    section.under("Memory for those 100,000 patients", 2000, large.megabytes, megabytes)
    photographs = predict("amd-photo", inputs.photograph_cohort, 20, "photographs")
    expect_flat(section, "Memory of `predict amd-photo`, 20 to 200 photographs", *photographs)
    predict("cornea-maps", inputs.map_cohort, 1, "× 7 maps")
    predict("oct-lesions", inputs.scan_cohort, 5, "scans")
    add(FACTS._replace(name="A table to facts"), Input(inputs.tomography_table, 2000, "eyes"))
    deidentify = Feature("`deidentify`", ("deidentify", *OUT), verbs.deidentify)
    study = Input(inputs.study_table, 100, "patients in a table")
    add(deidentify, Input(inputs.real_notes, 10, "notes"))
    add(deidentify, study)
    add(deidentify, Input(inputs.oct_volume, 5, "OCT slices"))
    harmonise = Feature("`harmonise`", ("harmonise", *OUT), verbs.harmonise)
    add(harmonise, study)
    add(harmonise, Input(inputs.study_notes, 10, "patients in notes"))
    evaluate = ("evaluate", "predictions", "--label", "outcome", "--score", "risk", *OUT)
    add(Feature("`evaluate predictions`", evaluate), Input(inputs.predictions, 500, "rows"))
