"""One patient's result, as text or JSON."""

from msgspec.structs import astuple

from eyevidence.cli.terminal import show, show_json, show_table
from eyevidence.evidence import Assessment, Conclusion
from eyevidence.knowledge import Language
from eyevidence.narrative import Authorship, Sentence, Voice, marked, percent
from eyevidence.narrative.reasons import is_baseless
from eyevidence.workflows.assessment import Outcome, Result
from eyevidence.workflows.narration import Narration, narrate


class Assessed(Outcome, frozen=True, omit_defaults=True):
    """What `assess --json` prints. `sentences` and `narration` come with `--llm`."""

    sentences: list[Sentence] | None = None
    narration: Authorship | None = None


def show_assessed(result: Result, narration: Narration | None) -> None:
    worded = (narration.sentences, narration.authorship) if narration else ()
    show_json(Assessed(*astuple(result.outcome), *worded))


def show_result(result: Result, language: Language, narration: Narration | None = None) -> None:
    say = Voice(result.knowledge, language, result.assessments)
    if not result.assessments:
        show(say("nothing_assessed"))
        return
    show(say("labelled", label=say("study_id"), text=result.study_id))
    if result.case.what_if:
        show(say.what_if(result.case.what_if))
    sentences, authorship, _ = narration or narrate(result, language)
    for assessment in result.assessments:
        _show_assessment(assessment, sentences, say)
    if authorship and (legend := authorship.legend(sentences, say, "physician")):
        show(f"\n{legend}")
    show(f"\n{say('research_use')}\n{say.versions()}")


def _show_assessment(assessment: Assessment, sentences: list[Sentence], say: Voice) -> None:
    about = ("physician", assessment.pathway, assessment.eye)
    own = [each for each in sentences if (each.audience, each.pathway, each.eye) == about]

    def texts(*roles: str) -> list[str]:
        return [marked(sentence) for sentence in own if sentence.role in roles]

    urgency = say(f"urgency_{assessment.urgency}")
    show("\n" + " · ".join([say.eye(assessment.eye), *texts("headline"), urgency]))
    for text in texts("alert"):
        show(f"  !! {text}")
    show_table((_conclusion_cells(each, assessment, say) for each in assessment.conclusions), 4)
    for text in texts("finding", "estimate", "advice", "missing", "flip"):
        show(f"  - {text}")


def _conclusion_cells(conclusion: Conclusion, assessment: Assessment, say: Voice) -> list[str]:
    """An option's probability is no chance of success, and would be read as one."""
    cells = [say.name(conclusion.id), say(f"verdict_{conclusion.verdict}")]
    if is_baseless(assessment, say.knowledge) or say.knowledge.conclusions[conclusion.id].option:
        return [*cells, "", ""]
    interval = f"({say.interval(conclusion.interval)})"
    return [*cells, percent(conclusion.probability).rjust(4), interval]
