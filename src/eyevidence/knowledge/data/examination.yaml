# The person, and what any eye examination records.
concepts:
  history_taking:
    kind: test
    name: {en: History, zh: 病史询问}
    lay: {en: a few questions about your eye history, zh: 询问您的眼部病史}
  slit_lamp_examination:
    kind: test
    name: {en: Slit-lamp examination, zh: 裂隙灯检查}
    codes: {SNOMED CT: "55468007"}
    lay: {en: a microscope examination of the eye, zh: 眼部显微镜检查}
  refraction:
    kind: test
    name: {en: Refraction, zh: 验光}
    lay: {en: a test for glasses, zh: 验光}

  age:
    kind: measurement
    of: person
    name: {en: Age, zh: 年龄}
    unit: years
    plausible: [0, 120]
  sex:
    kind: finding
    of: person
    name: {en: Sex, zh: 性别}
    synonyms: [gender]
    choices:
      female: [f, woman, feminino, femenino, féminin, femminile, weiblich, 女, 女性]
      male: [m, man, masculino, masculin, maschile, männlich, 男, 男性]
      other: []
  hypertension:
    kind: disease
    recordable: true
    of: person
    name: {en: Hypertension, zh: 高血压}
    lay: {en: high blood pressure, zh: 高血压}
    codes: {SNOMED CT: "38341003", ICD-10-CM: I10}
  diabetes:
    kind: disease
    recordable: true
    of: person
    name: {en: Diabetes, zh: 糖尿病}
    codes: {SNOMED CT: "73211009"}
    synonyms: [diabetes mellitus, diabetic]

  visual_acuity:
    kind: measurement
    name: {en: Visual acuity, zh: 视力}
    synonyms: [VA, CDVA, BCVA]
    codes: {SNOMED CT: "363983007"}
    unit: logMAR
    unit_required: true
    plausible: [-0.5, 3]
    decimals: 2
    valid_days: 180
    repeatability: {sd: 0.07, assumption: Two lines between repeated tests.}
    peaks: true
  intraocular_pressure:
    kind: measurement
    site: eyeball
    name: {en: Intraocular pressure, zh: 眼压}
    lay: {en: eye pressure, zh: 眼压}
    synonyms: [IOP]
    codes: {LOINC: 56844-4, SNOMED CT: "41633001"}
    unit: mmHg
    plausible: [0, 90]
    valid_days: 180
    repeatability: {sd: 1.5, assumption: About 4 mmHg between repeated readings.}
    peaks: true
  sphere:
    kind: measurement
    measured_by: [refraction]
    name: {en: Sphere, zh: 球镜}
    codes: {SNOMED CT: "251795007"}
    synonyms: [sph, manifest sphere]
    unit: D
    plausible: [-35, 25]
    decimals: 2
    valid_days: 365
    repeatability: {sd: 0.25, assumption: One step of a trial lens.}
  cylinder:
    kind: measurement
    measured_by: [refraction]
    name: {en: Cylinder, zh: 柱镜}
    codes: {SNOMED CT: "251797004"}
    synonyms: [cyl, manifest cylinder]
    unit: D
    # A plus cylinder is accepted, and transposed to minus form as it is read.
    plausible: [-20, 20]
    decimals: 2
    valid_days: 365
    repeatability: {sd: 0.25, assumption: One step of a trial lens.}
  cylinder_axis:
    kind: measurement
    measured_by: [refraction]
    name: {en: Cylinder axis, zh: 柱镜轴位}
    codes: {SNOMED CT: "251799001"}
    synonyms: [refraction axis]
    unit: deg
    plausible: [0, 180]
    period: 180
    valid_days: 365

  ocular_pain:
    kind: finding
    measured_by: [history_taking]
    name: {en: Eye pain, zh: 眼痛}
    codes: {SNOMED CT: "41652007", ICD-10-CM: H57.1, HPO: "HP:0200026"}
    valid_days: 14
  sudden_vision_loss:
    kind: finding
    measured_by: [history_taking]
    name: {en: Sudden loss of vision, zh: 视力骤降}
    is_a: [decreased_vision]
    codes: {SNOMED CT: "15203004", ICD-10-CM: H53.13, HPO: "HP:0001117"}
    valid_days: 14
