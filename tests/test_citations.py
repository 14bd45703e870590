"""A sentence cites what its conclusion read, and nothing else in the record."""

import pytest

import eyevidence
from eyevidence.workflows.narration import narrate

MYOPE = """eye,k_max,k_flat,k_steep,thinnest_pachymetry,CCT,posterior_elevation,sphere,cylinder,age
OD,44.1,42.5,43.4,505,510,4,-8,-0.5,29
"""


@pytest.fixture
def told(write):
    return lambda name, text, lang="en": (
        narrate(eyevidence.assess(write(name, text)), lang).sentences
    )


def concepts(sentence):
    return {fact.split(":")[1].partition("@")[0] for fact in sentence.facts}


def test_a_refraction_is_cited_for_surgery_and_not_for_ectasia(told):
    sentences = told("myope.csv", MYOPE)
    about_shape = [s for s in sentences if {"ectasia", "physiological"} & {*s.rules[:2]}]
    assert {"k_max", "thinnest_pachymetry"} <= concepts(about_shape[0])
    assert not {"sphere", "age", "residual_stromal_bed"} & set().union(*map(concepts, about_shape))
    assert any("residual_stromal_bed" in concepts(each) for each in sentences if each.question)


def test_a_headline_cites_the_disease_that_it_names(told):
    headline = told("note.txt", "CRVO OD with IRF.")[0]
    assert {"central_retinal_vein_occlusion", "intraretinal_fluid"} <= concepts(headline)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Suspected, but not confirmed: subretinal fluid."),
        ("zh", "可疑但尚未确认：视网膜下液。"),
    ],
)
def test_a_suspected_finding_is_not_called_nothing(told, lang, text):
    sentences = told("note.txt", "Wet AMD OD, possible SRF.", lang)
    assert text in [each.text for each in sentences]
