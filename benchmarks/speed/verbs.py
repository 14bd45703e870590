"""The Python calls that are timed. Each verb prepares an input, and returns the call.

They run in an interpreter of their own, so this module imports nothing heavy. A call that found
nothing would be quick for the wrong reason, and fails.
"""

import eyevidence

WHAT_IF = "OD:visual_acuity=20/200"
QUESTION = "why is the disease active?"


def _some(found):
    assert len(found), "nothing was found"


def extract(path):
    return lambda: _some(eyevidence.extract(path).facts)


def reports(path):
    return lambda: _some(eyevidence.write_reports(eyevidence.assess(path), "out"))


def what_if(path):
    case = eyevidence.assess(path).case
    return lambda: _some(eyevidence.conclude(case, what_if=[WHAT_IF]).assessments)


def ask(path):
    result = eyevidence.assess(path)
    return lambda: _some(eyevidence.ask(result, QUESTION).sentences)


def verify(path, lang="en"):
    """Every sentence of both audiences' reports, by a new verifier. Each draft is its template
    after a harmless word, so that none is passed merely for being a copy."""
    from benchmarks.narrative_cases import sentences
    from eyevidence.narrative import Voice
    from eyevidence.narrative.verifier import Draft, Verifier

    result, opening = eyevidence.assess(path), {"en": "Note: ", "zh": "此外，"}[lang]
    report = sentences(result, lang)

    def call():
        verifier = Verifier(Voice(result.knowledge, lang, result.assessments), result.assessments)
        rejected = sum(
            bool(verifier.faults(Draft(opening + each.text, each.facts, each.rules), each))
            for each in report
        )
        assert rejected < len(report) / 2, "early rejections would flatter the time"

    return call


def fhir(path):
    result = eyevidence.assess(path)
    return lambda: _some(eyevidence.to_fhir(result)["entry"])


def omop(path):
    result = eyevidence.assess(path)
    return lambda: eyevidence.to_omop(result, "out")


def deidentify(path):
    return lambda: _some(list(eyevidence.deidentify(path, "out")))


def harmonise(path):
    return lambda: eyevidence.harmonise(path, "out")


def predict(model, path):
    return lambda: _some(eyevidence.predict(model, path).table)


def batch(path):
    return lambda: eyevidence.batch(path, "out")
