"""`batch` as the patients grow tenfold, and on one core beside two."""

from benchmarks.speed import costs, inputs, verbs
from benchmarks.speed.features import OUT, Comparison, Feature, Input, expect_flat

PATIENTS = 100
BATCH = Feature("`batch`", ("batch", *OUT), verbs.batch)


def measure(run, section):
    table = Comparison(run, section)
    folders = Input(inputs.patient_folders, PATIENTS, "folders")
    small, large = table.add(BATCH, folders, large=["command"]).command
    expect_flat(section, "Memory of `batch`, 100 to 1,000 folders", small, large)
    export = Input(inputs.patient_export, PATIENTS, "patients in a table")
    unreported = Feature("`batch --reports none`", (*BATCH.command, "--reports", "none"))
    expect_flat(section, "The same, in one table", *table.add(unreported, export).command)

    path = run.input(folders.write, 10 * PATIENTS)
    one = costs.of_command(*BATCH.command, path, cores=1)
    # On two cores, the run above is the other half of the comparison.
    two = large if costs.cores() == 2 else costs.of_command(*BATCH.command, path, cores=2)
    section.row("`batch` on one core", f"{10 * PATIENTS:,} folders", run.cell(one), "–", "–", "")
    speed_up = None if run.options.cpu else one.clock / two.clock
    section.at_least("`batch` of 1,000 patients, two cores against one", 1.8, speed_up)
