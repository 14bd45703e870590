# The headline of each eye, and the advice that goes with it. They run from worst to best, since
# the eye with the lower rank also sets the plan in the patient's report.
summaries:
  # The five states have no place for it, and would call it keratoconus.
  found_pellucid:
    pathway: cornea
    rank: 5
    when: pellucid_diagnosed
    verdicts: {ectasia: yes}
    urgency: soon
    tone: bad
    physician: {en: "Corneal ectasia: pellucid marginal degeneration is on record", zh: 角膜扩张：有透明边缘变性的记录}
    patient: {en: Your record shows a cornea that is thin and weak near its edge., zh: 您的病历显示角膜边缘变薄、变弱。}
    advice: [refer_cornea, no_laser, do_not_rub, avoid_laser, see_specialist]
  found_keratoconus:
    pathway: cornea
    rank: 10
    verdicts: {keratoconus: yes}
    urgency: soon
    tone: bad
    physician: {en: Keratoconus, zh: 圆锥角膜}
    patient: {en: "The results point to keratoconus: the cornea is bulging into a cone.", zh: 检查结果提示圆锥角膜：角膜正向前凸成锥形。}
    advice: [refer_cornea, no_laser, do_not_rub, treatment_exists, avoid_laser, see_specialist]
  found_post_refractive_ectasia:
    pathway: cornea
    rank: 20
    verdicts: {post_refractive_ectasia: yes}
    urgency: soon
    tone: bad
    physician: {en: Ectasia after refractive surgery, zh: 屈光术后角膜扩张}
    patient: {en: The results suggest that the cornea has started to bulge since your eye surgery., zh: 检查结果提示，手术后角膜开始向前隆起。}
    advice: [refer_cornea, no_laser, do_not_rub, avoid_laser, see_specialist]
  found_early_keratoconus:
    pathway: cornea
    rank: 30
    verdicts: {early_keratoconus: yes}
    urgency: soon
    tone: bad
    physician: {en: Early keratoconus, zh: 早期圆锥角膜}
    patient: {en: "The results point to early keratoconus: the cornea is starting to change shape.", zh: 检查结果提示早期圆锥角膜：角膜的形状开始改变。}
    advice: [refer_cornea, no_laser, do_not_rub, treatment_exists, avoid_laser, see_specialist]
  found_ectasia:
    pathway: cornea
    rank: 40
    verdicts: {ectasia: yes}
    urgency: soon
    tone: bad
    physician: {en: "Corneal ectasia, type undetermined", zh: 角膜扩张，类型未能确定}
    patient: {en: The results suggest a weakened cornea. A specialist needs to find out what kind., zh: 检查结果提示角膜变弱，需要专科医生进一步明确类型。}
    advice: [refer_cornea, no_laser, do_not_rub, avoid_laser, see_specialist]
  signs_of_surgery:
    pathway: cornea
    rank: 45
    verdicts: {ectasia: undetermined, post_refractive: undetermined}
    above: {post_refractive: 0.4}
    tone: caution
    physician: {en: "Undetermined: the shape suggests earlier laser surgery", zh: 未能确定：形态提示曾行激光手术}
    patient: {en: The cornea looks as if it has had laser surgery. Tell your doctor whether it has., zh: 角膜的形态像是做过激光手术。请告诉医生您是否做过。}
    when: {not: had_refractive_surgery}
    advice: [ask_about_surgery, defer_laser, do_not_rub, wait_with_laser, book_scan]
  suspected_ectasia:
    pathway: cornea
    rank: 50
    above: {ectasia: 0.15}
    urgency: soon
    tone: caution
    physician: {en: "Undetermined: ectasia is suspected", zh: 未能确定：疑似角膜扩张}
    patient: {en: We cannot yet tell whether this cornea is healthy. It needs a closer look., zh: 目前还不能确定这只眼的角膜是否健康，需要进一步检查。}
    advice: [defer_laser, repeat_tomography, do_not_rub, wait_with_laser, see_specialist]
  needs_tomography:
    pathway: cornea
    rank: 60
    incomplete: true
    tone: caution
    physician: {en: "Undetermined: tomography is needed", zh: 未能确定：需行角膜断层扫描}
    patient: {en: These tests are not enough to rule keratoconus in or out. A scan of the cornea is needed., zh: 现有检查还不足以确认或排除圆锥角膜，需要再做一次角膜扫描。}
    advice: [defer_laser, do_not_rub, wait_with_laser, book_scan]
  inconclusive:
    pathway: cornea
    rank: 70
    verdicts: {ectasia: undetermined}
    tone: caution
    physician: {en: "Undetermined: ectasia is not ruled out", zh: 未能确定：不能排除角膜扩张}
    patient: {en: These results do not give a clear answer yet. Another scan is needed., zh: 现有结果还不能给出明确的结论，需要再做一次扫描。}
    advice: [defer_laser, repeat_tomography, do_not_rub, wait_with_laser, book_scan]
  found_post_refractive:
    pathway: cornea
    rank: 80
    verdicts: {post_refractive: yes}
    tone: good
    physician: {en: "Post-refractive cornea, no ectasia", zh: 屈光术后角膜，未见扩张}
    patient: {en: "The cornea shows your earlier surgery, with no sign of bulging.", zh: 角膜呈手术后的形态，未见隆起的迹象。}
    advice: [not_eligibility, do_not_rub, other_diseases, usual_check_up]
  found_physiological:
    pathway: cornea
    rank: 90
    verdicts: {physiological: yes}
    tone: good
    physician: {en: Physiological cornea, zh: 生理性角膜}
    patient: {en: "The cornea has a healthy shape, with no sign of keratoconus.", zh: 角膜形态正常，未见圆锥角膜的迹象。}
    advice: [not_eligibility, do_not_rub, other_diseases, usual_check_up]
  possible_surgery:
    pathway: cornea
    rank: 100
    verdicts: {ectasia: no}
    above: {post_refractive: 0.15}
    tone: caution
    physician: {en: No ectasia; earlier surgery is possible, zh: 未见角膜扩张；可能曾行屈光手术}
    patient: {en: There is no sign of keratoconus. Tell your doctor if you have had laser eye surgery., zh: 未见圆锥角膜的迹象。如果您做过激光手术，请告诉医生。}
    advice: [ask_about_surgery, do_not_rub, other_diseases, usual_check_up]
  found_no_ectasia:
    pathway: cornea
    rank: 110
    verdicts: {ectasia: no}
    tone: good
    physician: {en: No ectasia, zh: 未见角膜扩张}
    patient: {en: There is no sign of keratoconus., zh: 未见圆锥角膜的迹象。}
    advice: [not_eligibility, do_not_rub, other_diseases, usual_check_up]

advice:
  refer_cornea:
    kind: physician
    cite: [moorfields_keratoconus]
    text: {en: "Corneal specialist review with repeated tomography; cross-linking is for a shape that worsens.", zh: 请角膜专科会诊并定期复查断层扫描；形态恶化者适合交联治疗。}
  no_laser:
    kind: physician
    cite: [aao_refractive_2022]
    assumption: Standard practice; the guideline's wording was not confirmed.
    text: {en: Ectasia contraindicates corneal laser surgery., zh: 角膜扩张是角膜激光手术的禁忌证。}
  defer_laser:
    kind: physician
    cite: [aao_refractive_2022]
    assumption: Follows from ectasia being a contraindication.
    text: {en: Defer corneal laser surgery until ectasia is ruled out., zh: 排除角膜扩张之前，暂缓角膜激光手术。}
  repeat_tomography:
    kind: physician
    cite: [gomes_2015]
    assumption: Repeating an equivocal scan is common practice.
    text: {en: Repeat tomography of both eyes and compare it with this examination., zh: 复查双眼角膜断层扫描，并与本次结果比较。}
  not_eligibility:
    kind: physician
    assumption: A limit of this assessment.
    text: {en: Corneal shape alone does not establish eligibility for surgery., zh: 仅凭角膜形态不能认定适合手术。}
  ask_about_surgery:
    kind: physician
    cite: [jrs_2023_ratio]
    assumption: The signs are prompts to ask.
    text: {en: "Ask about earlier refractive surgery: it changes what thickness, the device's indices and lens formulas mean.", zh: 请询问屈光手术史：它会改变厚度、设备指数和人工晶状体公式的意义。}

  do_not_rub:
    kind: patient
    cite: [community_eye_health_2024]
    text: {en: "Do not rub your eyes. If they itch, ask for allergy treatment.", zh: 不要揉眼。如果眼睛发痒，请医生治疗过敏。}
  treatment_exists:
    kind: patient
    cite: [mayo_keratoconus, moorfields_keratoconus]
    text: {en: "Glasses or special contact lenses can improve sight. If the shape is getting worse, a treatment called cross-linking may hold it steady.", zh: 眼镜或特制的隐形眼镜可以改善视力。如果角膜形状仍在变差，“交联”治疗有望使它稳定下来。}
  avoid_laser:
    kind: patient
    cite: [aao_refractive_2022]
    assumption: Standard practice; the guideline's wording was not confirmed.
    text: {en: Laser surgery to replace glasses is not safe for a weakened cornea., zh: 角膜变弱时，不宜做激光摘镜手术。}
  wait_with_laser:
    kind: patient
    cite: [aao_refractive_2022]
    assumption: Follows from ectasia being a contraindication.
    text: {en: "If you are thinking about laser surgery, wait until there is a clear answer.", zh: 如果您在考虑激光手术，请等有了明确的结果再决定。}
  other_diseases:
    kind: patient
    assumption: A limit of this assessment.
    text: {en: This check covers the shape of the cornea only. It does not rule out other eye conditions., zh: 本次只评估了角膜的形状，不能排除其他眼病。}

  see_specialist:
    kind: next_visit
    cite: [moorfields_keratoconus]
    assumption: The wait for the first visit is chosen here.
    text: {en: See a cornea specialist within about six weeks. Regular scans then show whether the shape changes., zh: 请在约六周内看角膜专科医生。此后需定期复查扫描，观察角膜形状是否变化。}
  book_scan:
    kind: next_visit
    cite: [gomes_2015]
    assumption: The timing is chosen here.
    text: {en: "Ask for a painless 3D scan of the cornea at your next visit, and before any laser eye surgery.", zh: 请在下次就诊时做一次无痛的角膜三维扫描；做任何激光手术之前也应先做。}
  usual_check_up:
    kind: next_visit
    assumption: No source sets an interval for a normal cornea.
    text: {en: Keep to the check-ups that your eye doctor has planned., zh: 请按眼科医生的安排定期检查。}
