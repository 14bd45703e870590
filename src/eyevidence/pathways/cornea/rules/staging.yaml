# Stage, progression and follow-up. Only an eye in which ectasia is ruled in is staged.
citations:
  krumeich_1998:
    reference: "Krumeich et al. J Cataract Refract Surg 1998: the Amsler-Krumeich stages."
    checked: secondary
  belin_2016_abcd:
    reference: "Belin MW, Duncan JK. Keratoconus: the ABCD grading system. Klin Monbl Augenheilkd 2016:701. The limits of its stages."
    checked: unconfirmed
  gustafsson_2021:
    reference: "Gustafsson et al. Am J Ophthalmol 2021: Pentacam's repeatability between days in keratoconus."
    checked: secondary
  ferdi_2019:
    reference: "Ferdi et al. The natural progression of keratoconus: a systematic review and meta-analysis of 11,529 eyes. As summarised at aao.org."
    checked: secondary
  wollensak_2003:
    reference: "Wollensak et al. Am J Ophthalmol 2003; Spoerl et al. Cornea 2007: the thickness that cross-linking needs."
    checked: unconfirmed

concepts:
  # Over the 3 mm zone around the thinnest point. They are not the radii of K1 and K2.
  anterior_radius_of_curvature:
    kind: measurement
    site: anterior_cornea
    measured_by: [corneal_tomography]
    name: {en: ARC, zh: 前表面曲率半径（ARC）}
    unit: mm
    plausible: [3, 14]
    decimals: 2
    valid_days: 180
    repeatability: {sd: 0.03, assumption: Twice that of normal eyes.}
  posterior_radius_of_curvature:
    kind: measurement
    site: posterior_cornea
    measured_by: [corneal_tomography]
    name: {en: PRC, zh: 后表面曲率半径（PRC）}
    unit: mm
    plausible: [2, 12]
    decimals: 2
    valid_days: 180
    repeatability: {sd: 0.05, cite: [duncan_2016]}
  corneal_scarring:
    kind: finding
    site: cornea
    measured_by: [slit_lamp_examination]
    name: {en: Central corneal scar, zh: 中央角膜瘢痕}
    codes: {SNOMED CT: "95726001", ICD-10-CM: H17.9, HPO: "HP:0000559"}
    is_a: [corneal_opacity]
    synonyms: [corneal scar]

  k_max_change:
    kind: measurement
    working: true
    name: {en: Change in Kmax, zh: 最大K值变化}
    unit: D
    plausible: [-100, 100]
    decimals: 2
    tracks: {concept: k_max, worse: higher, limits: [[0, 0.67], [49, 1.42]], within_days: 730, shows: front_steepening, span: days_between_scans, cite: [gustafsson_2021]}
  k_steep_change:
    kind: measurement
    working: true
    name: {en: Change in steep K, zh: 陡峭K值变化}
    unit: D
    plausible: [-100, 100]
    decimals: 2
    tracks: {concept: k_steep, worse: higher, limits: [[0, 0.97]], within_days: 730, shows: front_steepening, assumption: 2.77 times the assumed repeatability.}
  posterior_elevation_change:
    kind: measurement
    working: true
    name: {en: Change in posterior elevation, zh: 后表面高度变化}
    unit: um
    plausible: [-600, 600]
    decimals: 1
    tracks: {concept: posterior_elevation, worse: higher, limits: [[0, 8.3]], within_days: 730, shows: back_steepening, assumption: 2.77 times the assumed repeatability.}
  posterior_radius_change:
    kind: measurement
    working: true
    name: {en: Change in PRC, zh: 后表面曲率半径变化}
    unit: mm
    plausible: [-10, 10]
    decimals: 2
    tracks: {concept: posterior_radius_of_curvature, worse: lower, limits: [[0, 0.14]], within_days: 730, shows: back_steepening, cite: [duncan_2016], assumption: 2.77 times the repeatability of normal eyes.}
  thinnest_change:
    kind: measurement
    working: true
    name: {en: Change in thinnest pachymetry, zh: 最薄点厚度变化}
    unit: um
    plausible: [-1000, 1000]
    tracks: {concept: thinnest_pachymetry, worse: lower, limits: [[0, 13]], within_days: 730, shows: corneal_thinning, cite: [duncan_2016], assumption: 2.77 times the repeatability of normal eyes.}
  days_between_scans: {kind: measurement, working: true, name: {en: Time between scans, zh: 扫描间隔}, unit: days, plausible: [0, 50000]}
  front_steepening: {kind: finding, site: anterior_cornea, name: {en: Steepening of the front, zh: 前表面变陡}}
  back_steepening: {kind: finding, site: posterior_cornea, name: {en: Steepening of the back, zh: 后表面变陡}}
  corneal_thinning: {kind: finding, site: cornea, name: {en: Thinning between scans, zh: 随访中角膜变薄}}

signs:
  front_is_steeper: {concept: front_steepening, cite: [gomes_2015]}
  back_is_steeper: {concept: back_steepening, cite: [gomes_2015]}
  is_thinner: {concept: corneal_thinning, cite: [gomes_2015]}
  k_max_up_under_1: {concept: k_max_change, below: 1, sharp: true, base_rate: 0.95, cite: [hersh_2011]}
  followed_long_enough: {concept: days_between_scans, above: 150, sharp: true, assumption: About six months.}
  was_scanned: {concept: k_max, above: 25, sharp: true, assumption: Any Kmax at all.}
  was_scanned_by_orbscan: {concept: orbscan_k_max, above: 25, sharp: true, assumption: Any value at all.}
  k_max_over_55: {concept: k_max, above: 55, sharp: true, cite: [ferdi_2019]}
  age_under_17: {concept: age, below: 17, sharp: true, cite: [ferdi_2019]}
  age_over_30: {concept: age, above: 30, sharp: true, assumption: Progression slows with age.}
  thinnest_under_450: {concept: thinnest_pachymetry, below: 450, sharp: true, cite: [wollensak_2003], assumption: 400 µm of stroma under 50 µm of epithelium.}

figures:
  amsler_krumeich:
    pathway: cornea
    name: {en: Amsler-Krumeich stage, zh: Amsler-Krumeich分期}
    verdicts: {ectasia: yes}
    unit: stage
    value: 1
    scale:
      k_mean: {at_least: [48], above: [53, 55]}
      thinnest_pachymetry: {at_most: [400, 400], below: [200]}
      sphere: {at_most: [-5, -8]}
      cylinder: {at_most: [-5, -8]}
      corneal_scarring: {at_least: [1, 1, 1]}
    cite: [krumeich_1998]
    assumption: Thickness is read at the thinnest point, and myopia and astigmatism each count alone.
    patient: {en: "The change in shape is at stage {value} of 4; stage 1 is the mildest.", zh: "角膜变形为第 {value} 期（共 4 期，第 1 期最轻）。"}
  abcd_a:
    pathway: cornea
    name: {en: Belin ABCD, zh: Belin ABCD分期}
    letter: A
    verdicts: {ectasia: yes}
    unit: stage
    value: 0
    scale: {anterior_radius_of_curvature: {at_most: [7.25, 7.05, 6.35, 6.15]}}
    cite: [belin_2016_abcd]
  abcd_b:
    pathway: cornea
    name: {en: Belin ABCD, zh: Belin ABCD分期}
    letter: B
    verdicts: {ectasia: yes}
    unit: stage
    value: 0
    scale: {posterior_radius_of_curvature: {at_most: [5.9, 5.7, 5.15, 4.95]}}
    cite: [belin_2016_abcd]
  abcd_c:
    pathway: cornea
    name: {en: Belin ABCD, zh: Belin ABCD分期}
    letter: C
    verdicts: {ectasia: yes}
    unit: stage
    value: 0
    scale: {thinnest_pachymetry: {at_most: [490, 450, 400, 300]}}
    cite: [belin_2016_abcd]
  # Worse than 20/20, 20/40, 20/100 and 20/400, in logMAR.
  abcd_d:
    pathway: cornea
    name: {en: Belin ABCD, zh: Belin ABCD分期}
    letter: D
    verdicts: {ectasia: yes}
    unit: stage
    value: 0
    scale: {visual_acuity: {above: [0.005, 0.305, 0.705, 1.305]}}
    cite: [belin_2016_abcd]
    assumption: The acuity given is taken as corrected.

  progressed:
    pathway: cornea
    group: progression
    name: {en: Progression, zh: 进展}
    when:
      any:
        - {all: [front_is_steeper, {any: [{not: k_max_up_under_1}, back_is_steeper, is_thinner]}]}
        - {all: [back_is_steeper, is_thinner]}
    cite: [gomes_2015, hersh_2011]
    text: {en: "Progressing. Kmax rose by 1 D or more, or two of front, back and thickness changed, beyond noise.", zh: 正在进展。最大K值增加 1 D 或以上，或前表面、后表面和厚度中有两项变化，且均超出测量误差。}
    patient: {en: The shape of the cornea has changed since an earlier scan., zh: 与之前的扫描相比，角膜形状有变化。}
  possibly_progressed:
    pathway: cornea
    group: progression
    name: {en: Progression, zh: 进展}
    when: {any: [front_is_steeper, back_is_steeper, is_thinner]}
    cite: [gomes_2015]
    text: {en: "Possible. One of front, back and thickness changed beyond noise.", zh: 可能进展。前表面、后表面和厚度中有一项的变化超出测量误差。}
    patient: {en: The shape of the cornea may have changed a little since an earlier scan., zh: 与之前的扫描相比，角膜形状可能略有变化。}
  not_progressed:
    pathway: cornea
    group: progression
    name: {en: Progression, zh: 进展}
    when: {all: [followed_long_enough, {not: front_is_steeper}, {not: is_thinner}]}
    cite: [gomes_2015]
    text: {en: None beyond noise., zh: 无超出测量误差的变化。}
    patient: {en: The shape of the cornea has not worsened since an earlier scan., zh: 与之前的扫描相比，角膜形状没有变差。}
  progression_unknown:
    pathway: cornea
    group: progression
    name: {en: Progression, zh: 进展}
    verdicts: {ectasia: yes}
    assumption: What a comparison needs is chosen here.
    text: {en: "Not known. It takes two dated, unflagged scans by one device, about six months apart.", zh: 未知。需要同一设备、注明日期、质量合格且相隔约六个月的两次扫描。}

  cross_link_thin:
    pathway: cornea
    group: cross_linking_prompt
    name: {en: Cross-linking, zh: 角膜交联}
    verdicts: {ectasia: yes}
    follows: progressed
    when: thinnest_under_450
    cite: [hersh_2011, wollensak_2003]
    text: {en: "Consider it now. The standard protocol needs 400 µm of stroma, which this cornea may lack.", zh: 建议现在考虑。标准方案需要 400 µm 基质，此角膜可能不足。}
    patient: {en: Ask your specialist about cross-linking now., zh: 请现在就向专科医生咨询交联治疗。}
  cross_link:
    pathway: cornea
    group: cross_linking_prompt
    name: {en: Cross-linking, zh: 角膜交联}
    verdicts: {ectasia: yes}
    follows: progressed
    cite: [hersh_2011]
    text: {en: Consider it now., zh: 建议现在考虑。}
    patient: {en: Ask your specialist about cross-linking now., zh: 请现在就向专科医生咨询交联治疗。}
  cross_link_early:
    pathway: cornea
    group: cross_linking_prompt
    name: {en: Cross-linking, zh: 角膜交联}
    verdicts: {ectasia: yes}
    when: {any: [age_under_17, k_max_over_55]}
    cite: [ferdi_2019]
    text: {en: "Keep a low threshold: eyes steeper than 55 D, and patients under 17, progress faster.", zh: 宜放宽指征：最大K值超过 55 D 或年龄不满 17 岁者进展更快。}

  rescan_changing:
    pathway: cornea
    group: follow_up
    name: {en: Next tomography in, zh: 下次断层扫描间隔}
    when: {any: [front_is_steeper, back_is_steeper, is_thinner]}
    unit: months
    value: 3
    assumption: Common practice after a change.
    patient: {en: "The scan should be repeated in about {value}.", zh: "应在约 {value}后复查扫描。"}
  rescan_high_risk:
    pathway: cornea
    group: follow_up
    name: {en: Next tomography in, zh: 下次断层扫描间隔}
    verdicts: {ectasia: yes}
    when: {any: [age_under_17, k_max_over_55]}
    unit: months
    value: 3
    cite: [ferdi_2019]
    assumption: The source asks for closer follow-up and sets no interval.
    patient: {en: "The scan should be repeated in about {value}.", zh: "应在约 {value}后复查扫描。"}
  rescan_stable:
    pathway: cornea
    group: follow_up
    name: {en: Next tomography in, zh: 下次断层扫描间隔}
    above: {ectasia: 0.15}
    when: {all: [age_over_30, followed_long_enough, {not: front_is_steeper}, {not: is_thinner}]}
    unit: months
    value: 12
    cite: [moorfields_keratoconus]
    assumption: The long end of the source's 6 to 12 months.
    patient: {en: "The scan should be repeated in about {value}.", zh: "应在约 {value}后复查扫描。"}
  rescan:
    pathway: cornea
    group: follow_up
    name: {en: Next tomography in, zh: 下次断层扫描间隔}
    above: {ectasia: 0.15}
    when: {any: [was_scanned, was_scanned_by_orbscan]}
    unit: months
    value: 6
    cite: [moorfields_keratoconus]
    assumption: The short end of the source's 6 to 12 months.
    patient: {en: "The scan should be repeated in about {value}.", zh: "应在约 {value}后复查扫描。"}
