# A contraindication gives `no`, whatever else holds or is missing. A caution gives `undetermined`:
# the surgeon decides. Limits depend on the laser and the country; change them with `--rules`.
citations:
  randleman_2008:
    reference: "Randleman et al. The Ectasia Risk Score System. Ophthalmology 2008;115:37."
    checked: secondary
  santhiago_2014:
    reference: "Santhiago et al. Percent tissue altered and ectasia after LASIK. Am J Ophthalmol 2014. PMID 24727263"
    checked: primary
  munnerlyn_1988:
    reference: "Munnerlyn et al. J Cataract Refract Surg 1988: the depth of a myopic ablation."
    checked: secondary
  fda_lasik:
    reference: "US Food and Drug Administration. When is LASIK not for me?"
    checked: primary
  fda_lasik_precautions:
    reference: "US Food and Drug Administration. LASIK: precautions, and time without contact lenses before the examination."
    checked: secondary
  krc_ranges:
    reference: "Kommission Refraktive Chirurgie (DOG and BVA): recommended ranges of LASIK and PRK."
    checked: secondary
  krc_limits:
    reference: "Kommission Refraktive Chirurgie (DOG and BVA): outer limits of laser surgery and phakic lenses."
    checked: unconfirmed
  visumax_label:
    reference: "FDA label of the VisuMax laser for SMILE, 2018."
    checked: unconfirmed
  aao_bcsc_13:
    reference: "American Academy of Ophthalmology. Basic and Clinical Science Course 13: keratometry after laser surgery."
    checked: unconfirmed
  packer_2022:
    reference: "Packer M. The FDA trial of the EVO ICL. Clin Ophthalmol 2022. doi:10.2147/OPTH.S369467"
    checked: primary
  evo_label:
    reference: "FDA label of the EVO ICL, 2022."
    checked: secondary

questions:
  refractive_surgery:
    name: {en: Refractive surgery, zh: 屈光手术}
    lay: {en: Surgery to replace glasses, zh: 摘镜手术}
    how_to_ask:
      en: "For the full assessment, give sphere, cylinder, age, stable_refraction and contact_lens_washout."
      zh: 如需完整评估，请提供 sphere、cylinder、age、stable_refraction 和 contact_lens_washout。
    asked_with:
      [stable_refraction, refraction_change, contact_lens_washout, days_without_lenses, optical_zone,
       flap_thickness, cap_thickness, ablation_depth, lenticule_thickness]
    implied_by: [sphere, k_max]
    plan: [optical_zone, flap_thickness, cap_thickness]
    history:
      [pregnancy, autoimmune_disease, diabetes, isotretinoin, dry_eye, ocular_herpes, uveitis, glaucoma, cataract,
       prior_refractive_surgery, family_history_of_keratoconus, narrow_angle, endothelial_cell_density]
    parts:
      randleman_score: [topography_points, bed_points, age_points, thickness_points, myopia_points]

# Each is the chance of an unoperated cornea without ectasia, capped by its contraindications.
conclusions:
  lasik_eligible:
    pathway: cornea
    option:
      question: refractive_surgery
      name: {en: LASIK}
      numbers: [optical_zone, flap_thickness, ablation_depth, residual_stromal_bed, percent_tissue_altered, postoperative_k, randleman_score]
    not: [ectasia, earlier_laser]
    reassuring: yes
    settled_with: ectasia
    requires_to_clear: [sphere, cylinder, age, stable_refraction, contact_lens_washout, central_corneal_thickness, k_mean]
    rule_in: 0.75
    cite: [munnerlyn_1988, santhiago_2014, randleman_2008]
    assumption: The topography points are graded by I-S, and the ablation omits the blend zone.
  prk_eligible:
    pathway: cornea
    option:
      question: refractive_surgery
      name: {en: PRK}
      numbers: [optical_zone, epithelial_thickness, ablation_depth, prk_residual_bed, prk_tissue_altered, postoperative_k]
    not: [ectasia, earlier_laser]
    reassuring: yes
    settled_with: ectasia
    requires_to_clear: [sphere, cylinder, age, stable_refraction, contact_lens_washout, central_corneal_thickness, k_mean]
    rule_in: 0.75
    cite: [munnerlyn_1988]
    assumption: The ablation omits the blend zone.
  smile_eligible:
    pathway: cornea
    option:
      question: refractive_surgery
      name: {en: SMILE}
      numbers: [optical_zone, cap_thickness, lenticule_edge, lenticule_thickness, smile_residual_bed, smile_tissue_altered, postoperative_k]
    not: [ectasia, earlier_laser]
    reassuring: yes
    settled_with: ectasia
    requires_to_clear: [sphere, cylinder, age, stable_refraction, contact_lens_washout, central_corneal_thickness, k_mean]
    rule_in: 0.75
    cite: [munnerlyn_1988]
    assumption: The lenticule is taken as the ablation depth plus its edge.
  phakic_iol_eligible:
    pathway: cornea
    option:
      question: refractive_surgery
      name: {en: Phakic lens, zh: 有晶状体眼人工晶状体}
      numbers: [aqueous_depth, spherical_equivalent, endothelial_cell_density]
    not: [ectasia, earlier_laser]
    reassuring: yes
    settled_with: ectasia
    requires_to_clear: [sphere, cylinder, age, stable_refraction, contact_lens_washout, aqueous_depth]
    rule_in: 0.75
    cite: [packer_2022, evo_label]

signs:
  fellow_ectasia_ruled_in: {concept: fellow_ectasia_risk, above: 75, sharp: true, cite: [gomes_2015], assumption: The threshold that rules ectasia in.}
  fellow_ectasia_suspected: {concept: fellow_ectasia_risk, above: 15, sharp: true, assumption: The threshold from which ectasia is called suspected.}
  refraction_is_stable: {concept: stable_refraction, base_rate: 0.95, cite: [fda_lasik]}
  refraction_drifts: {concept: refraction_change, above: 0.5, sharp: true, cite: [visumax_label]}
  lenses_were_out: {concept: contact_lens_washout, base_rate: 0.95, cite: [fda_lasik_precautions]}
  washout_is_short: {concept: washout_days_short, above: 0, sharp: true, cite: [fda_lasik_precautions]}

  age_under_18: {concept: age, below: 18, sharp: true, cite: [fda_lasik]}
  age_under_21: {concept: age, below: 21, sharp: true, cite: [packer_2022]}
  age_under_22: {concept: age, below: 22, sharp: true, cite: [visumax_label]}
  age_over_45: {concept: age, above: 45, sharp: true, cite: [packer_2022]}
  age_over_60: {concept: age, above: 60, sharp: true, assumption: Cataract becomes common.}

  # A sphere alone can pass a myopic limit, since a minus cylinder only adds to it.
  myopia_past_6: {concept: spherical_equivalent, below: -6, sharp: true, cite: [krc_ranges]}
  sphere_past_8: {concept: sphere, below: -8, sharp: true, cite: [krc_ranges]}
  myopia_past_8: {concept: spherical_equivalent, below: -8, sharp: true, cite: [krc_ranges]}
  sphere_past_10: {concept: sphere, below: -10, sharp: true, cite: [krc_limits]}
  myopia_past_10: {concept: spherical_equivalent, below: -10, sharp: true, cite: [krc_limits]}
  myopia_past_20: {concept: spherical_equivalent, below: -20, sharp: true, cite: [packer_2022]}
  myopia_under_3: {concept: spherical_equivalent, above: -3, sharp: true, cite: [packer_2022]}
  sphere_under_1: {concept: sphere, above: -1, sharp: true, cite: [visumax_label]}
  sphere_is_plus: {concept: sphere, above: 0, sharp: true, cite: [visumax_label]}
  hyperopia_past_3: {concept: sphere, above: 3, sharp: true, cite: [krc_ranges]}
  hyperopia_past_4: {concept: sphere, above: 4, sharp: true, cite: [krc_limits]}
  cylinder_past_3: {concept: cylinder, below: -3, sharp: true, cite: [visumax_label]}
  cylinder_past_4: {concept: cylinder, below: -4, sharp: true, cite: [packer_2022]}
  cylinder_past_5: {concept: cylinder, below: -5, sharp: true, cite: [krc_ranges]}
  cylinder_past_6: {concept: cylinder, below: -6, sharp: true, cite: [krc_limits]}
  little_to_treat: {concept: dioptres_treated, below: 0.5, sharp: true, assumption: Within the noise of a refraction.}

  centre_under_480: {concept: central_corneal_thickness, below: 480, sigma: 5, cite: [krc_limits]}
  lasik_bed_under_250: {concept: residual_stromal_bed, below: 250, sigma: 5, cite: [santhiago_2014]}
  lasik_bed_under_300: {concept: residual_stromal_bed, below: 300, sigma: 5, cite: [santhiago_2014]}
  prk_bed_under_250: {concept: prk_residual_bed, below: 250, sigma: 5, assumption: LASIK's limit.}
  prk_bed_under_300: {concept: prk_residual_bed, below: 300, sigma: 5, assumption: LASIK's limit.}
  smile_bed_under_250: {concept: smile_residual_bed, below: 250, sigma: 5, cite: [visumax_label]}
  smile_bed_under_300: {concept: smile_residual_bed, below: 300, sigma: 5, assumption: LASIK's limit.}
  lasik_alters_40: {concept: percent_tissue_altered, above: 40, sigma: 0.5, cite: [santhiago_2014]}
  smile_alters_40: {concept: smile_tissue_altered, above: 40, sigma: 0.5, assumption: LASIK's limit.}
  randleman_high: {concept: randleman_score, above: 3, sharp: true, cite: [randleman_2008]}
  randleman_moderate: {concept: randleman_score, above: 2, sharp: true, cite: [randleman_2008]}
  ends_too_flat: {concept: postoperative_k, below: 34, sigma: 0.35, cite: [aao_bcsc_13]}
  ends_too_steep: {concept: postoperative_k, above: 50, sigma: 0.35, cite: [aao_bcsc_13]}
  aqueous_under_2_8: {concept: aqueous_depth, below: 2.8, cite: [krc_limits]}
  aqueous_under_3: {concept: aqueous_depth, below: 3, sharp: true, cite: [evo_label]}
  endothelium_sparse: {concept: endothelial_cell_density, below: 2000, cite: [krc_limits]}
  acuity_reduced: {concept: visual_acuity, above: 0.2, sharp: true, assumption: Worse than 20/32.}
  pressure_over_21: {concept: intraocular_pressure, above: 21, sharp: true, cite: [fda_lasik_precautions], assumption: The usual upper limit.}

  is_pregnant: {concept: pregnancy, cite: [fda_lasik]}
  is_nursing: {concept: breastfeeding, cite: [fda_lasik]}
  autoimmune_recorded: {concept: autoimmune_disease, cite: [fda_lasik]}
  autoimmune_uncontrolled: {concept: uncontrolled_autoimmune_disease, cite: [aao_refractive_2022]}
  immunodeficiency_recorded: {concept: immunodeficiency, cite: [fda_lasik]}
  diabetes_recorded: {concept: diabetes, cite: [fda_lasik]}
  takes_isotretinoin: {concept: isotretinoin, cite: [fda_lasik]}
  takes_steroids: {concept: systemic_steroids, cite: [fda_lasik]}
  plays_contact_sports: {concept: contact_sports, cite: [fda_lasik]}
  dry_eye_recorded: {concept: dry_eye, cite: [fda_lasik_precautions]}
  dry_eye_severe: {concept: severe_dry_eye, cite: [aao_refractive_2022]}
  blepharitis_recorded: {concept: blepharitis, cite: [fda_lasik_precautions]}
  herpes_recorded: {concept: ocular_herpes, cite: [fda_lasik_precautions]}
  uveitis_recorded: {concept: uveitis, cite: [fda_lasik_precautions]}
  glaucoma_recorded: {concept: glaucoma, cite: [fda_lasik_precautions]}
  glaucoma_uncontrolled: {concept: uncontrolled_glaucoma, cite: [aao_refractive_2022]}
  cataract_recorded: {concept: cataract, cite: [aao_refractive_2022]}
  angle_is_narrow: {concept: narrow_angle, cite: [evo_label]}
  scar_seen: {concept: corneal_scarring, assumption: A recorded finding.}
  had_lens_surgery: {concept: lens_operated, assumption: Worked out from the record.}
  had_ablation: {concept: laser_ablation, assumption: A recorded treatment.}
  had_cross_linking: {concept: cross_linking, assumption: A recorded treatment.}
  fellow_had_cross_linking: {concept: cross_linking, view: fellow, assumption: A recorded treatment.}
  had_vitreous_surgery: {concept: vitreous_operated, assumption: Worked out from the record.}
  dystrophy_recorded: {concept: corneal_dystrophy, assumption: A recorded finding.}
  had_graft: {concept: corneal_graft, assumption: A recorded treatment.}
  other_condition_recorded: {concept: other_condition, assumption: A recorded finding.}
  plan_is_inconsistent: {concept: plan_disagrees, assumption: Worked out from the record.}
  depths_are_inconsistent: {concept: depths_disagree, assumption: Worked out from the record.}
  had_vein_occlusion: {concept: central_retinal_vein_occlusion, assumption: A recorded finding.}
  hiv_recorded: {concept: hiv_infection, assumption: A recorded finding.}
  takes_methotrexate: {concept: methotrexate, assumption: A recorded finding.}
  takes_adalimumab: {concept: adalimumab, assumption: A recorded finding.}
  takes_amiodarone: {concept: amiodarone, assumption: A recorded finding.}
  on_chemotherapy: {concept: chemotherapy, assumption: A recorded finding.}
  forms_keloids: {concept: keloid, assumption: A recorded finding.}
  marfan_recorded: {concept: marfan_syndrome, assumption: A recorded finding.}
  ehlers_danlos_recorded: {concept: ehlers_danlos_syndrome, assumption: A recorded finding.}
  down_recorded: {concept: down_syndrome, assumption: A recorded finding.}
  has_only_eye: {concept: only_eye, assumption: A recorded finding.}
  fellow_had_graft: {concept: corneal_graft, view: fellow, assumption: A recorded finding.}
  fellow_had_rings: {concept: corneal_ring_segments, view: fellow, assumption: A recorded finding.}
  fellow_removed: {concept: enucleation, view: fellow, assumption: A recorded finding.}
  fellow_blind: {concept: blindness, view: fellow, assumption: A recorded finding.}
  fellow_shrunken: {concept: phthisis_bulbi, view: fellow, assumption: A recorded finding.}
  fellow_looks_suspicious: {concept: suspicious_topography, view: fellow, assumption: A recorded finding.}
  fellow_sees_poorly: {concept: visual_acuity, view: fellow, above: 0.5, sharp: true, assumption: Worse than 20/63.}
  few_tears: {concept: schirmer_wetting, below: 5.5, sharp: true, assumption: The usual limit of 5 mm.}
  tears_break_early: {concept: tear_breakup_time, below: 5, sharp: true, assumption: Half the usual limit of 10 s.}

contraindications:
  ectasia_likely:
    name: {en: Corneal ectasia, zh: 角膜扩张}
    lay: {en: the cornea is weakened, zh: 角膜变弱}
    score: ectasia
    against: [lasik_eligible, prk_eligible, smile_eligible]
    cite: [aao_refractive_2022]
    assumption: Taken as established once it is more likely than not.
  ectasia_on_record:
    name: {en: Ectasia on record, zh: 有角膜扩张记录}
    lay: {en: the cornea is weakened, zh: 角膜变弱}
    when:
      any:
        [keratoconus_diagnosed, laser_ectasia_diagnosed, ectasia_diagnosed, early_keratoconus_diagnosed,
         pellucid_diagnosed, striae_seen, ring_seen, hydrops_recorded, had_hydrops]
    against: [lasik_eligible, prk_eligible, smile_eligible]
    cite: [aao_refractive_2022]
  keratoconic_curvature:
    name: {en: Curvature in the range of keratoconus, zh: 曲率达圆锥角膜范围}
    lay: {en: the cornea is too steep or uneven, zh: 角膜过陡或不规则}
    when: {any: [k_max_abnormal, central_k_abnormal, steep_k_abnormal, i_s_abnormal, orbscan_k_clinical]}
    against: [lasik_eligible, prk_eligible, smile_eligible]
    cite: [rabinowitz_1995, randleman_2008]
  ectasia_in_fellow:
    name: {en: Ectasia in the fellow eye, zh: 对侧眼角膜扩张}
    lay: {en: the other eye's cornea is weakened, zh: 另一只眼的角膜变弱}
    when: {any: [fellow_ectasia_ruled_in, fellow_diagnosed]}
    against: [lasik_eligible, prk_eligible, smile_eligible]
    cite: [gomes_2015, aao_refractive_2022]
  ectasia_progressing:
    name: {en: A cornea that is steepening, zh: 角膜正在变陡}
    lay: {en: the cornea is still changing, zh: 角膜仍在变化}
    when: {all: [front_is_steeper, {not: k_max_up_under_1}]}
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    cite: [hersh_2011]
    assumption: A cornea that steepens has no stable refraction.
  under_age:
    name: {en: Too young, zh: 年龄过小}
    lay: {en: your eyes are still growing, zh: 眼睛仍在发育}
    when: age_under_18
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    cite: [fda_lasik]
  unstable_refraction:
    name: {en: Unstable refraction, zh: 屈光度不稳定}
    lay: {en: your prescription is still changing, zh: 度数仍在变化}
    when: {any: [refraction_drifts, {not: refraction_is_stable}]}
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    cite: [fda_lasik]
  expecting:
    name: {en: Not now, zh: 目前不宜手术}
    lay: {en: not while pregnant or nursing, zh: 妊娠或哺乳期间不宜手术}
    when: {any: [is_pregnant, is_nursing]}
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    cite: [fda_lasik, evo_label]
  other_eye_disease:
    name: {en: Another eye disease, zh: 其他眼病}
    lay: {en: another eye condition comes first, zh: 需先处理其他眼病}
    when: {any: [cataract_recorded, glaucoma_uncontrolled]}
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    cite: [aao_refractive_2022, evo_label]
  will_not_heal:
    name: {en: Uncontrolled disease that impairs healing, zh: 影响愈合且未控制的疾病}
    lay: {en: the eye may not heal well, zh: 术后可能愈合不良}
    when: {any: [dry_eye_severe, autoimmune_uncontrolled]}
    against: [lasik_eligible, prk_eligible, smile_eligible]
    cite: [aao_refractive_2022]
  beyond_lasik:
    name: {en: Beyond LASIK's range, zh: 超出LASIK的矫正范围}
    lay: {en: the prescription is outside its range, zh: 度数超出适用范围}
    when: {any: [myopia_past_10, sphere_past_10, hyperopia_past_4, cylinder_past_6]}
    against: [lasik_eligible]
    cite: [krc_limits]
  beyond_prk:
    name: {en: Beyond PRK's range, zh: 超出PRK的矫正范围}
    lay: {en: the prescription is outside its range, zh: 度数超出适用范围}
    when: {any: [myopia_past_8, sphere_past_8, hyperopia_past_4, cylinder_past_6]}
    against: [prk_eligible]
    cite: [krc_limits]
    assumption: The limits for hyperopia and cylinder are LASIK's.
  beyond_smile:
    name: {en: Beyond SMILE's range, zh: 超出SMILE的矫正范围}
    lay: {en: the prescription is outside its range, zh: 度数超出适用范围}
    when: {any: [myopia_past_10, sphere_past_10, sphere_is_plus, cylinder_past_5]}
    against: [smile_eligible]
    cite: [visumax_label]
    assumption: The limit for the cylinder is LASIK's recommended one.
  too_thin_for_a_flap:
    name: {en: Cornea too thin, zh: 角膜过薄}
    lay: {en: the cornea is too thin for it, zh: 角膜厚度不够}
    when: centre_under_480
    against: [lasik_eligible, smile_eligible]
    cite: [krc_limits]
    assumption: LASIK's limit is applied to SMILE.
  lasik_leaves_too_little:
    name: {en: Too little tissue left, zh: 剩余组织过少}
    lay: {en: the cornea is too thin for it, zh: 角膜厚度不够}
    when: {any: [lasik_bed_under_250, lasik_alters_40]}
    against: [lasik_eligible]
    cite: [santhiago_2014]
  prk_leaves_too_little:
    name: {en: Too little tissue left, zh: 剩余组织过少}
    lay: {en: the cornea is too thin for it, zh: 角膜厚度不够}
    when: prk_bed_under_250
    against: [prk_eligible]
    assumption: LASIK's limit.
  smile_leaves_too_little:
    name: {en: Too little tissue left, zh: 剩余组织过少}
    lay: {en: the cornea is too thin for it, zh: 角膜厚度不够}
    when: smile_bed_under_250
    against: [smile_eligible]
    cite: [visumax_label]
  high_ectasia_score:
    name: {en: High risk of ectasia, zh: 术后角膜扩张高风险}
    lay: {en: it could weaken the cornea, zh: 可能使角膜变弱}
    when: randleman_high
    against: [lasik_eligible]
    cite: [randleman_2008]
  extreme_final_curvature:
    name: {en: Extreme curvature afterwards, zh: 术后曲率过平或过陡}
    lay: {en: the cornea would end too flat or steep, zh: 术后角膜会过平或过陡}
    when: {any: [ends_too_flat, ends_too_steep]}
    against: [lasik_eligible, prk_eligible, smile_eligible]
    cite: [aao_bcsc_13]
  no_room_for_a_lens:
    name: {en: Chamber too shallow or narrow, zh: 前房过浅或房角过窄}
    lay: {en: there is too little room inside the eye, zh: 眼内空间不够}
    when: {any: [aqueous_under_2_8, angle_is_narrow]}
    against: [phakic_iol_eligible]
    cite: [krc_limits, evo_label]
  weak_endothelium:
    name: {en: Too few endothelial cells, zh: 角膜内皮细胞过少}
    lay: {en: the cornea's inner lining is weak, zh: 角膜内皮细胞偏少}
    when: endothelium_sparse
    against: [phakic_iol_eligible]
    cite: [krc_limits]
  lens_already_operated:
    name: {en: Not a phakic eye without an implant, zh: 已行晶状体手术}
    lay: {en: the eye has had lens surgery, zh: 这只眼做过晶状体手术}
    when: had_lens_surgery
    against: [phakic_iol_eligible]
    assumption: By definition.

cautions:
  ectasia_not_excluded:
    name: {en: Ectasia is not ruled out, zh: 未能排除角膜扩张}
    lay: {en: the cornea may be weakened, zh: 角膜可能变弱}
    score: ectasia
    established_above: 0.05
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    cite: [aao_refractive_2022]
    assumption: "The threshold that rules ectasia out. A phakic lens in stable keratoconus is a specialist's decision."
  fellow_not_cleared:
    name: {en: Ectasia is suspected in the fellow eye, zh: 对侧眼疑似角膜扩张}
    lay: {en: the other eye's cornea may be weakened, zh: 另一只眼的角膜可能变弱}
    when: {any: [fellow_ectasia_suspected, fellow_had_cross_linking, fellow_had_graft, fellow_had_rings, fellow_looks_suspicious]}
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    cite: [gomes_2015]
  operated_before:
    name: {en: "Earlier refractive surgery, recorded or suggested by the shape: a retreatment is outside these rules", zh: 有屈光手术记录或形态提示曾行手术：再次手术不在本规则范围内}
    lay: {en: the eye may have had laser surgery, zh: 这只眼可能做过激光手术}
    score: earlier_laser
    established_above: 0.15
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    assumption: The tissue left by an earlier operation is not known.
  cornea_changing:
    name: {en: Change beyond noise between scans, zh: 两次扫描间的变化超出测量误差}
    lay: {en: the cornea may be changing, zh: 角膜可能在变化}
    when: {any: [front_is_steeper, back_is_steeper, is_thinner]}
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    cite: [gomes_2015]
  washout_incomplete:
    name: {en: Contact lenses were not out long enough; scan and refract again afterwards, zh: 停戴角膜接触镜时间不足，停戴期满后应重新扫描和验光}
    lay: {en: contact lenses must stay out longer before the tests, zh: 检查前需停戴隐形眼镜更久}
    when: {any: [washout_is_short, {not: lenses_were_out}]}
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    cite: [fda_lasik_precautions]
  eye_needs_care:
    name: {en: Another eye condition, zh: 合并其他眼部情况}
    lay: {en: another eye condition matters here, zh: 需考虑其他眼部情况}
    when:
      any:
        [herpes_recorded, uveitis_recorded, glaucoma_recorded, pressure_over_21, scar_seen, had_ablation,
         had_cross_linking, had_vitreous_surgery, dystrophy_recorded, had_graft, other_condition_recorded]
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    cite: [fda_lasik_precautions]
    assumption: Applied to every procedure.
  unexplained_acuity:
    name: {en: "Reduced acuity, if corrected, needs explaining first", zh: 矫正视力下降，应先查明原因}
    lay: {en: your sight with glasses needs a closer look, zh: 戴镜视力偏低，需先查明原因}
    when: acuity_reduced
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    assumption: The acuity given is taken as corrected.
  urgent_matter_first:
    name: {en: A symptom or retinal disease comes first, zh: 应先处理症状或视网膜疾病}
    lay: {en: another eye condition comes first, zh: 需先处理其他眼病}
    when: {any: [has_pain, has_lost_vision, has_detachment, has_rubeosis, has_wet_amd, was_injected, had_vein_occlusion]}
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    assumption: Refractive surgery is elective.
  healing_impaired:
    name: {en: Healing may be impaired, zh: 愈合可能受影响}
    lay: {en: your health or medicines may slow healing, zh: 全身情况或用药可能影响愈合}
    when:
      any:
        [autoimmune_recorded, autoimmune_uncontrolled, immunodeficiency_recorded, diabetes_recorded, takes_isotretinoin, takes_steroids,
         hiv_recorded, takes_methotrexate, takes_adalimumab, takes_amiodarone, on_chemotherapy, forms_keloids]
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    cite: [fda_lasik]
    assumption: Applied to every procedure. The source does not name each of these.
  fragile_tissue:
    name: {en: A syndrome that can weaken the cornea, zh: 可使角膜变弱的综合征}
    lay: {en: your condition can weaken the cornea, zh: 您的疾病可能使角膜变弱}
    when: {any: [marfan_recorded, ehlers_danlos_recorded, down_recorded]}
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    assumption: Common practice.
  relies_on_this_eye:
    name: {en: The fellow eye sees poorly or is lost, zh: 对侧眼视力差或已失明}
    lay: {en: you rely on this eye, zh: 您主要依靠这只眼}
    when: {any: [has_only_eye, fellow_removed, fellow_blind, fellow_shrunken, fellow_sees_poorly]}
    against: [lasik_eligible, prk_eligible, smile_eligible, phakic_iol_eligible]
    assumption: Elective surgery on an only eye is the surgeon's decision.
  surface_needs_care:
    name: {en: Treat the ocular surface first, zh: 应先治疗眼表}
    lay: {en: the eye's surface needs treating first, zh: 需先治疗眼表}
    when: {any: [dry_eye_recorded, blepharitis_recorded, few_tears, tears_break_early]}
    against: [lasik_eligible, prk_eligible, smile_eligible]
    cite: [fda_lasik_precautions]
  keratoconus_in_family:
    name: {en: Raised risk of ectasia, zh: 角膜扩张风险升高}
    lay: {en: keratoconus runs in your family, zh: 有圆锥角膜家族史}
    when: relative_affected
    against: [lasik_eligible, prk_eligible, smile_eligible]
    cite: [mayo_keratoconus]
    assumption: Taken as a reason for the surgeon to decide.
  consider_the_lens:
    name: {en: The lens may be the better place to correct, zh: 可能更适合从晶状体入手矫正}
    when: {any: [age_over_60, had_lens_surgery]}
    against: [lasik_eligible, prk_eligible, smile_eligible]
    assumption: Common practice.
  nothing_to_correct:
    name: {en: Almost nothing to correct, zh: 几乎没有需要矫正的度数}
    when: little_to_treat
    against: [lasik_eligible, prk_eligible]
    assumption: Surgery needs a benefit.
  flap_at_risk:
    name: {en: A blow could move the flap, zh: 外力可能使角膜瓣移位}
    lay: {en: contact sports could harm the result, zh: 对抗性运动可能影响手术效果}
    when: plays_contact_sports
    against: [lasik_eligible]
    cite: [fda_lasik]
  lasik_near_its_limits:
    name: {en: Beyond LASIK's recommended range, zh: 超出LASIK的推荐范围}
    when: {any: [myopia_past_8, hyperopia_past_3, cylinder_past_5, lasik_bed_under_300]}
    against: [lasik_eligible]
    cite: [krc_ranges]
  moderate_ectasia_score:
    name: {en: At least a moderate risk of ectasia, zh: 术后角膜扩张风险中等或以上}
    when: randleman_moderate
    against: [lasik_eligible, smile_eligible]
    cite: [randleman_2008]
    assumption: The score was made for LASIK.
  high_score_for_lasik:
    name: {en: "High risk of ectasia after LASIK, and so perhaps after PRK", zh: LASIK术后角膜扩张高风险，PRK也可能有风险}
    when: randleman_high
    against: [prk_eligible]
    cite: [randleman_2008]
    assumption: The score was made for LASIK.
  prk_near_its_limits:
    name: {en: Beyond PRK's recommended range, zh: 超出PRK的推荐范围}
    when: {any: [myopia_past_6, hyperopia_past_3, cylinder_past_5, prk_bed_under_300, centre_under_480]}
    against: [prk_eligible]
    cite: [krc_ranges]
    assumption: The limits for hyperopia and thickness are LASIK's.
  smile_near_its_limits:
    name: {en: Outside SMILE's label or near its limits, zh: 超出SMILE的适应证或接近其限度}
    when: {any: [sphere_under_1, cylinder_past_3, age_under_22, smile_bed_under_300, smile_alters_40]}
    against: [smile_eligible]
    cite: [visumax_label]
  plan_needs_checking:
    name: {en: "A given ablation, bed or equivalent does not fit the refraction and the plan", zh: 所给的切削量、基质床或等效球镜与屈光度及手术方案不符}
    when: plan_is_inconsistent
    against: [lasik_eligible, prk_eligible, smile_eligible]
    assumption: The margins are wider than lasers differ.
  depth_needs_checking:
    name: {en: The aqueous depth is more than the chamber less the cornea, zh: 房水深度大于前房深度减去角膜厚度}
    when: depths_are_inconsistent
    against: [phakic_iol_eligible]
    assumption: The margin allows for two devices.
  chamber_borderline:
    name: {en: "Deep enough in Europe, but not for the US label", zh: 前房深度符合欧洲标准，但未达美国适应证}
    lay: {en: there is little room inside the eye, zh: 眼内空间偏小}
    when: aqueous_under_3
    against: [phakic_iol_eligible]
    cite: [evo_label, krc_limits]
  outside_lens_label:
    name: {en: Outside the lens's label, zh: 超出该晶体的适应证}
    when: {any: [age_under_21, age_over_45, myopia_under_3, myopia_past_20, cylinder_past_4]}
    against: [phakic_iol_eligible]
    cite: [packer_2022]
