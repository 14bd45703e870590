"""What a resource's codes mean: a concept, and the eyes that they name."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from eyevidence.evidence import EYES, Eye, UnusableInput
from eyevidence.evidence.words import eyes_named
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.coding import choice_codes, sides_of
from eyevidence.knowledge.terminology import read_table
from eyevidence.readers import fhir_terms as terms
from eyevidence.readers.fhir_resources import Coded, Coding

Eyes = tuple[Eye, ...]
INJECTION = "anti_vegf_injection"
_RIGHT: Eyes = ("OD",)
_LEFT: Eyes = ("OS",)


class Meaning(NamedTuple):
    concept: str
    eyes: Eyes = ()
    choice: str | None = None
    unit: str | None = None


# Codes that other systems use for a concept, beside those that the knowledge base exports.
_MORE = {
    terms.LOINC: {
        **dict.fromkeys(("65893-0", "79880-1"), Meaning("visual_acuity", _RIGHT)),
        **dict.fromkeys(("65897-1", "79877-7", "79881-9"), Meaning("visual_acuity", _LEFT)),
        **dict.fromkeys(("79882-7", "98505-1"), Meaning("uncorrected_acuity", _RIGHT)),
        "79879-3": Meaning("uncorrected_acuity", _LEFT),
        "28997-5": Meaning("k_steep", _LEFT),
        "95317-4": Meaning("white_to_white", _LEFT),
        "57110-9": Meaning("inner_superior_thickness"),
        "57111-7": Meaning("inner_nasal_thickness"),
        "57112-5": Meaning("inner_inferior_thickness"),
        "57113-3": Meaning("inner_temporal_thickness"),
        "57114-1": Meaning("outer_superior_thickness"),
        "57115-8": Meaning("outer_nasal_thickness"),
        "57116-6": Meaning("outer_inferior_thickness"),
        "57117-4": Meaning("outer_temporal_thickness"),
        "57118-2": Meaning("macular_volume"),
        "71489-9": Meaning("macular_edema", _RIGHT),
        "71488-1": Meaning("macular_edema", _LEFT),
    },
    terms.SNOMED: {
        **dict.fromkeys(("419775003", "397536007", "251739003"), Meaning("visual_acuity")),
        "413078003": Meaning("visual_acuity", _RIGHT, unit="logMAR"),
        "413077008": Meaning("visual_acuity", _LEFT, unit="logMAR"),
        "1004045004": Meaning(INJECTION),
        "397516006": Meaning("prk"),
        "414582004": Meaning("prior_refractive_surgery", choice="lasek"),
    },
}
# In SNOMED CT. The second of each eye is reported to be inactive, and is still widely used.
_SITES: dict[str, Eyes] = {
    **dict.fromkeys((terms.EYE_SITES["OD"][0], "18944008", "24028007"), _RIGHT),
    **dict.fromkeys((terms.EYE_SITES["OS"][0], "8966001", "7771000"), _LEFT),
    **dict.fromkeys(("40638003", "51440002"), EYES),
}
_EYE_CODES = {*_SITES, "81745001"} - {"24028007", "7771000", "51440002"}
# "The bed left after surgery" names no side.
_SIDE = re.compile(
    r"\b(?i:right|left)\b(?! (?:after|before|behind|over|un\w+)\b)"
    r"|\b(?:(?i:bilateral|both eyes)|O[DSU])\b|[右左双]眼"
)
_OF_THE_EYE = re.compile(
    r"\beye|ocular|ophthalm|cornea|kerat[oi](?!sis)|retin[aio](?!l \(|ic|id)|macul[ao](?!pap)"
    r"|vitre|\b(?:lens|iris|visual|vision|optic|fundus|fovea|pupil)\b|conjunctiv|choroid"
    r"|glaucom|cataract|[眼瞳]|角膜|视网膜|黄斑",
    re.IGNORECASE,
)
_EXAMINATION = re.compile(
    r"exam|test|screening|assessment|referral|[a-z](scopy|graphy|metry)\b|检查", re.IGNORECASE
)
_ICD_10 = "http://hl7.org/fhir/sid/icd-10"
# Beyond this, as in H35.3, national editions of ICD-10 differ.
_SHARED_LENGTH = 5


def meaning_of(coded: Coded, knowledge: Knowledge) -> Meaning | None:
    """Our own code comes first. The eyes are those on which all the codes agree."""
    found = [each for coding in coded.coding if (each := _meaning(coding, knowledge))]
    if own := coded.code_in(terms.CONCEPTS):
        found = [Meaning(own), *found] if own in knowledge.concepts else []
    if not found:
        return None
    return found[0]._replace(eyes=agreed(*(each.eyes for each in found)))


def broader_meaning(coded: Coded, knowledge: Knowledge) -> Meaning | None:
    """Of the nearest category that holds an ICD-10 code."""
    for coding in _icd(coded):
        code = coding.code if coding.system == terms.ICD_10_CM else coding.code[:_SHARED_LENGTH]
        for end in range(len(code), 2, -1):
            if found := _index(knowledge).get((terms.ICD_10_CM, code[:end].rstrip("."))):
                return found
    return None


def names_of(coded: Coded) -> list[str]:
    """The official name of an ICD-10-CM code, and those that the resource gives."""
    official = _icd_names().get(coded.code_in(terms.ICD_10_CM) or "") if _icd(coded) else None
    names = [official, *coded.names] if official else coded.names
    return [*dict.fromkeys(re.sub(r" \([a-z /]+\)$", "", name) for name in names)]


def eyes_in(coded: Coded) -> Eyes:
    """From a site's codes, and from the words of any code."""
    sited = (_SITES.get(each.code, ()) for each in coded.coding if each.system == terms.SNOMED)
    # The name of one of our own concepts never gives a side.
    names = [] if coded.code_in(terms.CONCEPTS) else names_of(coded)
    return agreed(*sited, *(eyes_named(name) or _sides(name) for name in names))


def eyes_at(site: Coded) -> Eyes:
    """The left arm is no eye."""
    return eyes_in(site) if is_only_a_side(site) or concerns_the_eye([site]) else ()


def agreed(*claims: Eyes) -> Eyes:
    """One eye narrows a claim of both. Right against left is never settled."""
    made = [set(claim) for claim in claims if claim]
    if made and not set.intersection(*made):
        raise UnusableInput("its codes and its site name different eyes")
    return tuple(eye for eye in EYES if made and all(eye in claim for claim in made))


def concerns_the_eye(codes: Iterable[Coded]) -> bool:
    return any(
        any(map(_OF_THE_EYE.search, each.names))
        or any(re.match("H[0-5]", coding.code) for coding in _icd(each))
        or each.code_in(terms.CONCEPTS)
        or each.code_in(terms.SNOMED) in _EYE_CODES
        for each in codes
    )


def is_only_a_side(coded: Coded) -> bool:
    """Such a component holds that eye's value of the whole Observation."""
    return any(each.code in _SITES for each in coded.coding) or any(map(eyes_named, coded.names))


def is_examination(coded: Coded) -> bool:
    return any(map(_EXAMINATION.search, coded.names))


def _sides(name: str) -> Eyes:
    named = {eye for word in _SIDE.findall(name) for eye in eyes_named(word)}
    return tuple(eye for eye in EYES if eye in named)


def _icd(coded: Coded) -> list[Coding]:
    return [each for each in coded.coding if each.system.startswith(_ICD_10)]


def _meaning(coding: Coding, knowledge: Knowledge) -> Meaning | None:
    return _index(knowledge).get((coding.system, coding.code))


@lru_cache(maxsize=4)
def _index(knowledge: Knowledge) -> dict[tuple[str, str], Meaning]:
    """Of two concepts with one code, the first that can take a fact has it."""
    more = (((system, code), each) for system in _MORE for code, each in _MORE[system].items())
    return dict(reversed([*_exported(knowledge), *more]))


def _exported(knowledge: Knowledge) -> Iterator[tuple[tuple[str, str], Meaning]]:
    for key in (key for key, concept in knowledge.concepts.items() if concept.takes_facts):
        for name, sides in sides_of(knowledge, key).items():
            codes = [knowledge.concepts[key].codes.get(name), *sides]
            for code, eyes in zip(codes, ((), (), _RIGHT, _LEFT, EYES), strict=True):
                if code and name in terms.SYSTEMS:
                    yield (terms.SYSTEMS[name], code), Meaning(key, eyes)
    for drug in knowledge.concepts[INJECTION].choices:
        for name, code in choice_codes(drug).items():
            yield (terms.SYSTEMS[name], code), Meaning(INJECTION, choice=drug)


@cache
def _icd_names() -> dict[str, str]:
    return {row[0]: row[1] for row in read_table("icd10cm")[1]}
