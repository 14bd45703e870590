"""The verifier, on sentences worded as the product words them."""

import pytest

from eyevidence.narrative import Sentence, Voice
from eyevidence.narrative.verifier import Draft, Verifier
from eyevidence.pathways import load_knowledge


def faults(template, draft, role="finding"):
    lang = "zh" if max(template) >= "一" else "en"
    sentence = Sentence(
        audience="physician", role=role, pathway="cornea", eye="OD", text=template,
        rules=["rule"], facts=[], citations=[], assumed=False,
    )  # fmt: skip
    verifier = Verifier(Voice(load_knowledge(), lang), [])
    return verifier.faults(Draft(draft, [], ["rule"]), sentence)


@pytest.mark.parametrize(
    ("draft", "passes"),
    [("We cannot exclude ectasia in the right eye.", True), ("Ectasia is ruled out.", False)],
)
def test_a_negation_is_kept(draft, passes):
    assert (not faults("Ectasia is not ruled out", draft)) == passes
