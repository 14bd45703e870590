"""The words that announce a measurement."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from eyevidence.evidence import Eye
from eyevidence.knowledge import Knowledge
from eyevidence.readers.notes.shorthand.spelling import (
    EYE,
    WORD,
    Phrases,
    clause_before,
    compiled,
    listed,
)
from eyevidence.readers.notes.shorthand.written import Note

ACUITY, PRESSURE, KERATOMETRY = "visual_acuity", "intraocular_pressure", "keratometry"
# Of the macula or of the cornea, as the words before it or its section say.
THICKNESS = "thickness"
_MACULAR = r"macul|fove|retinal thickness|\boct\b|黄斑"
_CORNEAL = r"cornea|pentacam|orbscan|tomograph[a-z]*(?<!coherence tomography)|topograph|角膜"
_OTHER_LAYER = r"choroid|rnfl|nerve|disc|ganglion|gc|tumou?r|lesion|flap|graft|epithel|anterior"
# The label of something else, whose numbers are passed over.
OTHER = ""


class Label(NamedTuple):
    """A `named` label means nothing else, so a value that cannot be used is reported.

    A `loose` one is also an ordinary word. A `terse` one has its value right after it, and a
    `plain` one its unit too. `needs` must follow it; `cased` is its only spelling.
    """

    concept: str
    strength: Literal["named", "loose", "terse", "plain"] = "named"
    kind: str | None = None
    eye: Eye | None = None
    needs: str | None = None
    cased: str | None = None

    @property
    def allows_prose(self) -> bool:
        return self.strength in ("named", "loose")


class Placed(NamedTuple):
    label: Label
    start: int
    end: int


ACUITY_KINDS = {
    "uncorrected": "sc s/c ua u/a unaided uncorrected without_correction without_glasses "
    "w/o_correction w/o_glasses without_spectacles without_specs no_glasses no_correction "
    "without_any_correction sans_correction naked_eye dsc 裸眼",
    "corrected": "cc c/c aided corrected best_corrected best_correct bc with_correction "
    "with_glasses w/_glasses with_specs with_spectacles gls glasses specs spectacles cgl c_gl wg "
    "pgp with_pgp cl ccl with_cl with_contacts contact_lens contact_lenses correction dcc "
    "correcting corrects correctable with_refraction best_spectacle_corrected 矫正 戴镜 最佳矫正",
    "pinhole": "ph p/h pinhole pin_hole pinholes pinholing pinholed cph phcc phsc 小孔 针孔",
    "distance": "distance dist distant far 远",
    "near": "near nv reading nsc ncc 近",
    "other": "glare bat pam intermediate binocular binocularly low_contrast potential",
}
_AFTER = rf"[ \t:=(]*(?:{EYE}[ :=]*)?"
_DECIMAL = _AFTER + r"[<>+-]?\d*[.,]\d"
# A lone T is also a temperature, a vertebra and a tumour stage.
_TWO_PRESSURES = (
    r"(?:(?<=\b(?:od|os|re|le) t)|(?<=\b(?:od|os|re|le): t))[ :=]*\d\d\b(?!\.\d)|"
    rf"[ \t:=-]*(?:{EYE}|(?:[5-9]|[1-7]\d)(?:\.\d)? ?"
    rf"(?:mm|\(?{EYE}|[/,|\t] ?[1-7]?\d(?![\d/°]| ?[cf]\b)))"
)
_LABELS: dict[Label, str] = {
    Label(ACUITY): "va vas v/a visual_acuity visual_acuities acuity acuities dva "
    "visus pva vn 视力 远视力",
    Label(ACUITY, "loose"): "vision visions sees seeing eyesight",
    Label(ACUITY, "terse", needs=_AFTER + r"(?:20|6)/\d", cased="V"): "v",
    Label(ACUITY, kind="corrected"): "bcva cdva bva bscva bcdva dcva vacc ccva dvacc bcvas "
    "矫正视力 最佳矫正视力 戴镜视力",
    Label(ACUITY, kind="uncorrected"): "ucva udva ucdva uava vasc scva dvasc 裸眼视力",
    Label(ACUITY, kind="pinhole"): "phva vaph 小孔视力 针孔视力",
    Label(ACUITY, kind="near"): "nva unva cnva dcnva ucnva bcnva 近视力",
    Label(ACUITY, kind="other"): "uiva civa dciva llva brightness_acuity",
    Label(ACUITY, "loose", kind="logMAR"): "logmar log_mar",
    Label(ACUITY, "terse", kind="letters"): "etdrs etdrs_letters letter_score",
    Label(ACUITY, "terse", kind="decimal"): "snellen",
    Label(ACUITY, eye="OD"): "rva vod vaod",
    Label(ACUITY, eye="OS"): "lva vos vaos",
    Label(ACUITY, "terse", eye="OD"): "var vr",
    Label(ACUITY, "terse", eye="OS"): "val vl",
    **{Label(ACUITY, "terse", kind=kind): words for kind, words in ACUITY_KINDS.items()},
    Label(PRESSURE): "iop iops i.o.p intraocular_pressure intraocular_pressures eye_pressure "
    "intra_ocular_pressure intra_ocular_pressures eye_pressures ocular_pressure ocular_pressures "
    "intraocular_tension ocular_tension ocular_tone tonometry iopg iopcc biop 眼压 眼内压",
    Label(PRESSURE, "loose"): "pressure pressures tension tensions applanation tonopen tono_pen "
    "icare i_care nct gat tapp tappl tnct tono",
    Label(PRESSURE, "terse", needs=_TWO_PRESSURES): "t tn tg",
    Label(PRESSURE, "terse", needs=r"[ :]*[1-5]\d\b(?!\.\d| ?g)|" + _TWO_PRESSURES): "tp",
    Label(PRESSURE, "terse"): "ta",
    Label(PRESSURE, "terse", needs=_TWO_PRESSURES, cased="AT"): "at",
    Label(PRESSURE, "terse", eye="OD"): "tod riop",
    Label(PRESSURE, "terse", eye="OS"): "tos liop",
    Label(PRESSURE, "terse", kind="past"): "tmax t_max iopmax",
    Label(OTHER): "bp blood_pressure blood_pressures arterial_pressure intracranial_pressure "
    "opening_pressure csf_pressure fluid_pressure pulse_pressure venous_pressure partial_pressure "
    "perfusion_pressure infusion_pressure systolic_pressure diastolic_pressure artery_pressure "
    "colour_vision color_vision ishihara stereo_acuity mmse moca visual_field visual_fields "
    "fields confrontation cvf 血压 色觉 视野",
    Label("central_subfield_thickness"): "cmt cst crt cft csft csmt central_macular_thickness "
    "central_retinal_thickness central_foveal_thickness central_subfield central_macula_thickness "
    "central_subfield_macular_thickness central_macular_thicknesses foveal_thickness "
    "黄斑中心凹厚度 中心凹厚度 黄斑中心厚度 中央视网膜厚度 中心视网膜厚度 黄斑中心凹视网膜厚度 "
    "中心凹视网膜厚度 黄斑区厚度 黄斑厚度",
    Label("central_subfield_thickness", "loose"): "macular_thickness",
    Label("central_corneal_thickness"): "cct pachymetry pachy pachs pach pachys corneal_thickness "
    "central_pachymetry central_corneal_thickness central_corneal_thicknesses 角膜厚度 "
    "角膜中央厚度 中央角膜厚度",
    Label(THICKNESS, "terse"): "central_thickness retinal_thickness thickness 中央厚度 中心厚度",
    Label("thinnest_pachymetry"): "thinnest thinnest_point thinnest_pachymetry thinnest_pachy "
    "thinnest_location thinnest_local thinnest_corneal_thickness minimum_corneal_thickness "
    "minimum_pachymetry min_pachy thinnest_cct 最薄点 最薄点厚度 最薄处 "
    "角膜最薄点厚度 最薄角膜厚度",
    Label("axial_length"): "axial_length axial_lengths axl 眼轴 眼轴长 眼轴长度",
    Label("axial_length", "terse", needs=_DECIMAL): "al a_scan a_scans ascan ascans iol_master",
    Label("anterior_chamber_depth"): "acd anterior_chamber_depth 前房深度",
    Label("anterior_chamber_depth", "plain"): "ac_depth 前房深",
    Label("lens_thickness", "terse", needs=r"[ :=]*[2-6][.,]\d", cased="LT"): "lt",
    Label("white_to_white"): "wtw white_to_white w2w",
    Label("endothelial_cell_density"): "ecd endothelial_cell_density endothelial_cell_count "
    "endothelial_count specular_count 角膜内皮计数 角膜内皮细胞计数 内皮细胞计数 内皮细胞密度 "
    "角膜内皮细胞密度 内皮计数",
    Label(KERATOMETRY, "loose"): "keratometry k_readings k_values simk sim_k sim_ks simks "
    "k1/k2 kf/ks auto_k 角膜曲率",
    Label(KERATOMETRY, "terse"): "k ks k's",
    Label("k_flat", "terse"): "flat_k k_flat kflat flat_keratometry simk1",
    Label("k_steep", "terse"): "steep_k k_steep ksteep steep_keratometry simk2",
    Label("k_mean", "terse"): "kmean k_mean avg_k average_k kavg mean_keratometry",
    Label("k_max"): "kmax k_max maximum_keratometry maximal_keratometry max_k maximum_k "
    "最大角膜曲率 最大k值",
    Label("bad_d"): "bad_d badd final_d",
    Label("cup_disc_ratio"): "c/d cdr cdrs vcdr cup_disc cup_disk cup_to_disc cup_to_disk "
    "cup_disc_ratio cd_ratio 杯盘比",
    Label("cup_disc_ratio", "terse", needs=_AFTER + r"0?[.,]\d"): "cd cupping cup cups disc discs",
    Label("rnfl_thickness", "terse"): "rnfl prnfl rnfl_thickness retinal_nerve_fiber_layer "
    "retinal_nerve_fibre_layer retinal_nerve_fiber_layer_thickness 视网膜神经纤维层厚度",
    Label("choroidal_thickness"): "sfct subfoveal_choroidal_thickness choroidal_thickness "
    "脉络膜厚度",
    Label("field_mean_deviation", "terse", needs=_AFTER + r"[+-] ?\d", cased="MD"): "md",
    Label("tear_breakup_time"): "tbut tfbut nibut nitbut tear_break_up_time tear_breakup_time "
    "tear_film_break_up_time 泪膜破裂时间",
    Label("tear_breakup_time", "plain", cased="BUT"): "but",
    Label("schirmer_wetting"): "schirmer schirmers schirmer's 泪液分泌试验",
    Label("nonperfusion_area", "terse", needs=r"[^\d\n]{1,12}\d+ ?(?:disc areas|da\b)"):
    "non_perfusion nonperfusion",
    Label("drusen_volume", "terse"): "drusen_volume",
    Label("hba1c"): "hba1c a1c hgba1c hb_a1c glycated_haemoglobin glycated_hemoglobin "
    "glycosylated_hemoglobin glycosylated_haemoglobin 糖化血红蛋白",
    # Intravitreal Avastin and its dose are far commoner than the topographic index.
    Label("iva", "terse", needs=r"[ :=]*(?!1\.25|0\.05)[01][.,]\d\d", cased="IVA"): "iva",
}  # fmt: skip
# These have readers of their own.
_READ_ELSEWHERE = ("age", "sphere", "cylinder", "cylinder_axis")


def find_labels(note: Note) -> dict[int, Placed]:
    """By start, in order."""
    phrases, text = _phrases(note.knowledge), note.text
    first_words, placed, end = phrases.by_first_word, {}, 0
    for word in compiled(WORD).finditer(text):
        if word[0] in first_words and (start := word.start()) >= end:
            if not (found := phrases.longest(text, word[0], word.end())):
                continue
            label = found[0]
            if label.cased and not note.original.startswith(label.cased, start):
                continue
            if (label.needs and not compiled(label.needs).match(text, found[1])) or (
                text[start - 1 : start] == "'"
            ):
                continue
            if label.concept == THICKNESS:
                if not (concept := _thickness_of(note, start, found[1])):
                    continue
                label = label._replace(concept=concept)
            end = found[1]
            placed[start] = Placed(label, start, end)
    return placed


def _thickness_of(note: Note, start: int, end: int) -> str | None:
    before = clause_before(note.text, end, 60)
    is_bare = note.text[start:end] == "thickness"
    if compiled(_OTHER_LAYER).search(before) or (
        is_bare and not compiled(r"(?:oct|macula)\W*thickness$").search(before)
    ):
        return None
    around = f"{before} {(note.section_at(start) or '').replace('_', ' ')}"
    is_macular, is_corneal = (compiled(each).search(around) for each in (_MACULAR, _CORNEAL))
    if bool(is_macular) == bool(is_corneal):
        return None
    return "central_subfield_thickness" if is_macular else "central_corneal_thickness"


@lru_cache(maxsize=8)
def _phrases(knowledge: Knowledge) -> Phrases[Label]:
    own = [(phrase, label) for label, phrases in _LABELS.items() for phrase in listed(phrases)]
    return Phrases([*own, *_names_of_concepts(knowledge)])


def _names_of_concepts(knowledge: Knowledge) -> Iterator[tuple[str, Label]]:
    """Any measurement goes by its name and synonyms; how safe a name is shows in its shape."""
    for key, concept in knowledge.concepts.items():
        if not concept.is_numeric or key in _READ_ELSEWHERE:
            continue
        label = Label(key, "terse")
        if key.endswith("_acuity") and concept.unit == "logMAR":
            kind = key.removesuffix("_acuity")
            label = Label(ACUITY, kind=kind if kind in ACUITY_KINDS else None)
        for name in (concept.name.en, concept.name["zh"], *concept.synonyms, key):
            is_word = name.isascii() and name.isalpha() and name[1:].islower()
            if label.concept == ACUITY:
                yield name, label
            elif name.isascii() and len(name) < 3:
                if name != key:
                    cased, needs = name if name.isalpha() else None, r"[+-]?\d\d|" + _DECIMAL
                    yield name, label._replace(cased=cased, needs=_AFTER + needs)
            else:
                yield name, label._replace(strength="plain") if is_word and concept.unit else label
