pathways:
  retina_prognosis:
    name: {en: Retina prognosis, zh: 视网膜预后}
    applies_with:
      [injected_ever, neovascular_amd, central_retinal_vein_occlusion, followed_for_dry_amd,
       intraretinal_fluid, subretinal_fluid, macular_edema, fluid_when_last_seen, retina_imaged]
    leads: disease_activity
    about:
      en: The macula is the centre of the retina, which you use to read and to see faces. Fluid or wear there blurs the middle of your sight.
      zh: 黄斑是视网膜的中心，负责阅读和辨认面孔。这里出现积液或退化时，视野中央会变模糊。

signs:
  irf_seen: {concept: intraretinal_fluid, base_rate: 0.45, cite: [guymer_2019]}
  srf_seen: {concept: subretinal_fluid, base_rate: 0.45, cite: [ohji_2020], assumption: "Any subretinal fluid counts, though one trial tolerated some."}
  edema_seen: {concept: macular_edema, base_rate: 0.02, cite: [crystal_2016]}
  bleeding_seen: {concept: retinal_hemorrhage, base_rate: 0.02, assumption: A usual reason to shorten the interval.}
  last_seen_wet: {concept: fluid_when_last_seen, base_rate: 0.02, assumption: Fluid counts until a dry macula is recorded.}
  submacular_bleed: {concept: submacular_hemorrhage, base_rate: 0.02, assumption: A recorded finding.}
  infected: {concept: endophthalmitis, assumption: A recorded finding.}
  three_lines_lost: {concept: letters_lost, above: 14.5, sigma: 0.001, assumption: The usual definition of moderate loss of vision.}
  line_lost: {concept: letters_lost, above: 4.5, sigma: 2, base_rate: 0.1, assumption: A usual reason to shorten the interval.}
  is_dry_amd: {concept: followed_for_dry_amd, assumption: Worked out from the record.}
  one_b_scan: {concept: single_b_scan, assumption: A recorded finding.}
  dye_leaks: {concept: angiographic_leakage, assumption: A recorded finding.}
  centre_is_thick: {concept: central_subfield_thickness, above: 400, sharp: true, assumption: Well above a dry macula's on any device.}

scores:
  disease_activity: {pathway: retina_prognosis, prevalence: 0.45, sd: 0.3, assumption: About half of the visits of treated eyes.}

rules:
  fluid_present:
    name: {en: Fluid in or under the retina, zh: 视网膜内或视网膜下积液}
    score: disease_activity
    when: {any: [irf_seen, srf_seen, edema_seen, last_seen_wet]}
    weight: {mean: 7.5, sd: 1}
    cite: [guymer_2019]
  bleeding_present:
    name: {en: Haemorrhage, zh: 出血}
    score: disease_activity
    when: {any: [bleeding_seen, submacular_bleed]}
    weight: {mean: 5, sd: 1}
    assumption: Any recorded haemorrhage is taken as new.
  vision_slipping:
    name: {en: A line of vision lost, zh: 视力下降一行}
    score: disease_activity
    when: line_lost
    weight: {mean: 2, sd: 0.7}
    assumption: Without fluid it leaves activity open, and does not establish it.
  never_exudative:
    name: {en: No exudative disease on record, zh: 无渗出性疾病记录}
    score: disease_activity
    when: is_dry_amd
    weight: {mean: -2.5, sd: 0.7}
    assumption: Few eyes with earlier AMD are leaking at any one visit.

conclusions:
  disease_activity:
    pathway: retina_prognosis
    of: [disease_activity]
    reassuring: no
    requires_to_clear: [intraretinal_fluid, subretinal_fluid]
    rule_in: 0.75
    rule_out: 0.1
    cite: [guymer_2019]
    assumption: The thresholds are chosen here.

cautions:
  part_of_macula:
    name: {en: A few B-scans cannot show a dry macula, zh: 少数B扫描不能证明整个黄斑无积液}
    when: one_b_scan
    against: [disease_activity]
    assumption: Fluid can lie outside the slices that were seen.
  dryness_in_doubt:
    name: {en: "Leakage, vitreous haemorrhage or a thick centre argues against a dry macula", zh: 渗漏、玻璃体积血或中心区增厚不支持黄斑无积液}
    when: {any: [dye_leaks, has_vitreous_blood, centre_is_thick]}
    against: [disease_activity]
    assumption: Each needs explaining before an interval is extended.

alerts:
  infection_recorded:
    when: infected
    urgency: emergency
    cite: [moorfields_endophthalmitis]
    physician: {en: "Endophthalmitis recorded or suspected: emergency care today.", zh: 已记录或疑似眼内炎：当日急诊处理。}
    patient: {en: The inside of the eye may be infected. It needs emergency eye care today., zh: 眼内可能发生感染，需要今天到眼科急诊处理。}
  bleed_under_macula:
    when: submacular_bleed
    urgency: urgent
    assumption: Prompt retinal review is common practice.
    physician: {en: "Submacular haemorrhage: urgent retinal review.", zh: 黄斑下出血：紧急请眼底专科会诊。}
    patient: {en: There is bleeding under the centre of the retina. Contact a retina clinic today., zh: 视网膜中心下方有出血，请今天联系眼底门诊。}
  vision_dropped:
    when: three_lines_lost
    urgency: urgent
    assumption: Such a loss in retinal disease needs an explanation.
    physician: {en: "Three lines or more lost since the visit before: find the cause.", zh: 较上次就诊视力下降三行或更多：应查明原因。}
    patient: {en: Your sight has dropped a lot since your last visit. Ask your eye doctor about it today., zh: 您的视力比上次明显下降，请今天就咨询眼科医生。}
