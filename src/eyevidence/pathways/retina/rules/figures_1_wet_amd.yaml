# Treated neovascular AMD. Treatment effects come from trials: in the cohort, sicker eyes get more.
figures:
  forecast_acuity:
    pathway: retina_prognosis
    name: {en: "Acuity at 12 months", zh: "12个月时的视力"}
    model: va_12m
    unit: letters
    cite: [fu_2020]
    text: {en: "The median, for an eye that stays in care.", zh: "中位数，以坚持随访为前提。"}
  forecast_driving:
    pathway: retina_prognosis
    name: {en: "70 letters or more", zh: "达到70个字母或以上"}
    model: va70
    unit: probability
    cite: [fu_2020]
    patient: {en: "The chance of seeing about 20/40 or better after the first year is {value}.", zh: "治疗满一年时，视力达到约 0.5 或更好的可能性为 {value}。"}
  forecast_gain:
    pathway: retina_prognosis
    name: {en: "Gaining 15 letters or more", zh: "提高15个字母或以上"}
    model: gain15
    unit: probability
    cite: [fu_2020]
  forecast_loss:
    pathway: retina_prognosis
    name: {en: "Losing 15 letters or more", zh: "下降15个字母或以上"}
    model: loss15
    unit: probability
    cite: [fu_2020]
    patient: {en: "The chance of losing three lines or more on the eye chart is {value}.", zh: "视力表下降三行或更多的可能性为 {value}。"}
  forecast_improved:
    pathway: retina_prognosis
    name: {en: "Improved, by 5 letters or more", zh: "改善（提高5个字母或以上）"}
    model: improved
    unit: probability
    cite: [fu_2020]
  forecast_stable:
    pathway: retina_prognosis
    name: {en: "Stable", zh: "稳定"}
    model: stable
    unit: probability
    cite: [fu_2020]
  forecast_worse:
    pathway: retina_prognosis
    name: {en: "Worse, by 5 letters or more", zh: "恶化（下降5个字母或以上）"}
    model: worse
    unit: probability
    cite: [fu_2020]
  forecast_injections:
    pathway: retina_prognosis
    name: {en: "Further injections in the first year", zh: "第一年内还需的注射次数"}
    model: injections
    unit: injections
    cite: [fu_2020]
    text: {en: "What one hospital gave, not what the eye needs.", zh: "反映一家医院的实际用药，并非此眼的需要量。"}
    patient: {en: "Counting injections, people like you had about {value} more in their first year.", zh: "与您情况相似的患者，第一年内平均还需要约 {value}。"}
  forecast_dropout:
    pathway: retina_prognosis
    name: {en: "Dropping out before 12 months", zh: "12个月前失访"}
    model: dropout
    unit: probability
    cite: [fu_2020]
  forecast_unavailable:
    pathway: retina_prognosis
    name: {en: "Acuity at 12 months", zh: "12个月时的视力"}
    when: is_wet_amd
    group: forecast_acuity
    assumption: A limit of the model.
    text: {en: "No forecast: it needs an acuity from the first injection, and covers the first year only.", zh: "无法预测：需要首次注射时的视力，且仅适用于第一年。"}
  acuity_after_lapse:
    pathway: retina_prognosis
    name: {en: "Acuity at 12 months, after the lapse", zh: "治疗中断后12个月时的视力"}
    when: {all: [is_wet_amd, lapse_given]}
    value: -0.7
    times: missed_visits
    add_to: forecast_acuity
    within: [0, 100]
    unit: letters
    cite: [ramakrishnan_2020]
    assumption: The effect of each missed visit is added to the forecast.
    text: {en: "A trial average. Patients whose visits were on average over 60 days apart ended 12.5 letters lower.", zh: "为试验的平均值。就诊间隔平均超过 60 天者，最终低 12.5 个字母。"}
  lapse_warning:
    pathway: retina_prognosis
    name: {en: "Lapse", zh: "治疗中断"}
    when: {all: [is_wet_amd, lapse_given]}
    cite: [ramakrishnan_2020]
    text: {en: "The fitted figures describe an eye that stays in care, and do not include the lapse.", zh: "拟合的数值以坚持随访为前提，未计入此次中断。"}
    patient: {en: "On average, each missed visit costs a little sight, and long gaps cost much more.", zh: "平均而言，每错过一次复诊都会损失一点视力，长时间中断则损失更多。"}
  cost_of_a_missed_visit:
    pathway: retina_prognosis
    name: {en: "Each missed monthly visit", zh: "每错过一次月度复查"}
    when: is_wet_amd
    value: -0.7
    unit: letters
    cite: [ramakrishnan_2020]
    text: {en: "An association within a trial; the cohort is not used for treatment effects.", zh: "为试验内的相关性；治疗效应不取自本队列。"}
  interval_suspended:
    pathway: retina_prognosis
    name: {en: "Next interval", zh: "下次注射间隔"}
    when: {all: [has_been_treated, {any: [infected, has_hypopyon, has_vitritis, has_chamber_cells, has_vasculitis]}]}
    group: next_interval
    assumption: An infected or inflamed eye is outside any regimen.
    text: {en: "None is proposed during endophthalmitis or other inflammation.", zh: "眼内炎或其他炎症期间不提出注射间隔。"}
  interval_overdue:
    pathway: retina_prognosis
    name: {en: "Next interval", zh: "下次注射间隔"}
    when: {all: [{any: [is_wet_amd, has_occlusion]}, month_since_injection, still_loading]}
    group: next_interval
    cite: [ohji_2020, crystal_2016]
    text: {en: "Due now: the three monthly doses are not complete, and none is on record for over four weeks.", zh: "现已到期：起始三针尚未完成，且已超过四周无注射记录。"}
    patient: {en: "Your next injection may be due now. Ask your clinic.", zh: "您可能已到再次注射的时间，请联系门诊。"}
  interval_due:
    pathway: retina_prognosis
    name: {en: "Next interval", zh: "下次注射间隔"}
    when: {all: [{any: [is_wet_amd, has_occlusion]}, month_since_injection]}
    verdicts: {disease_activity: yes}
    group: next_interval
    cite: [ohji_2020, crystal_2016]
    text: {en: "Due now: active, with no injection on record for over four weeks.", zh: "现已到期：有活动，且已超过四周无注射记录。"}
    patient: {en: "Your next injection may be due now. Ask your clinic.", zh: "您可能已到再次注射的时间，请联系门诊。"}
  interval_exceeded:
    pathway: retina_prognosis
    name: {en: "Next interval", zh: "下次注射间隔"}
    when: {all: [is_wet_amd, {any: [long_untreated, is_overdue]}]}
    group: next_interval
    assumption: Treatment is taken to be continuing.
    text: {en: "Due now, unless treatment was stopped on purpose: the interval has passed.", zh: "已超过注射间隔；除非是有计划地停药，否则现已到期。"}
    patient: {en: "Your next injection may be due now. Ask your clinic.", zh: "您可能已到再次注射的时间，请联系门诊。"}
  interval_restart:
    pathway: retina_prognosis
    name: {en: "Next interval", zh: "下次注射间隔"}
    when: {all: [is_wet_amd, came_back_late]}
    group: next_interval
    value: 4
    unit: weeks
    assumption: A lapse is no tolerated interval.
    text: {en: "Start again monthly, after a gap of over 20 weeks.", zh: "间隔超过 20 周，重新从每月一次开始。"}
    patient: {en: "The next injection is usually given {value} after the last one. Your doctor will confirm it.", zh: "下次注射通常在上次注射的 {value}后，具体请以医生的安排为准。"}
  interval_loading:
    pathway: retina_prognosis
    name: {en: "Next interval", zh: "下次注射间隔"}
    when: {all: [{any: [is_wet_amd, has_occlusion]}, still_loading]}
    group: next_interval
    value: 4
    unit: weeks
    cite: [ohji_2020, crystal_2016]
    text: {en: "Three monthly doses come first.", zh: "先每月注射一次，共三次。"}
    patient: {en: "The next injection is usually given {value} after the last one. Your doctor will confirm it.", zh: "下次注射通常在上次注射的 {value}后，具体请以医生的安排为准。"}
  interval_shorten:
    pathway: retina_prognosis
    name: {en: "Next interval", zh: "下次注射间隔"}
    when: is_wet_amd
    verdicts: {disease_activity: yes}
    group: next_interval
    value: -2
    add_to: last_interval
    within: [4, 12]
    unit: weeks
    cite: [ohji_2020]
    assumption: The range of 4 to 12 weeks is unconfirmed.
    text: {en: "Active: two weeks shorter than the last, and no less than four.", zh: "有活动：较上次缩短两周，最短四周。"}
    patient: {en: "The next injection is usually given {value} after the last one. Your doctor will confirm it.", zh: "下次注射通常在上次注射的 {value}后，具体请以医生的安排为准。"}
  interval_after_loading:
    pathway: retina_prognosis
    name: {en: "Next interval", zh: "下次注射间隔"}
    when: {all: [is_wet_amd, takes_aflibercept, just_loaded]}
    group: next_interval
    verdicts: {disease_activity: no}
    value: 8
    unit: weeks
    cite: [ohji_2020]
    text: {en: "Dry after three monthly doses: the regimen goes on at 8 weeks.", zh: "起始三针后无积液：方案从 8 周间隔继续。"}
    patient: {en: "The next injection is usually given {value} after the last one. Your doctor will confirm it.", zh: "下次注射通常在上次注射的 {value}后，具体请以医生的安排为准。"}
  interval_extend_aflibercept:
    pathway: retina_prognosis
    name: {en: "Next interval", zh: "下次注射间隔"}
    when: {all: [is_wet_amd, takes_aflibercept]}
    verdicts: {disease_activity: no}
    group: next_interval
    value: 2
    add_to: last_interval
    within: [4, 16]
    unit: weeks
    cite: [ohji_2020]
    text: {en: "Dry: two weeks longer than the last, up to 16 weeks.", zh: "无积液：较上次延长两周，最长 16 周。"}
    patient: {en: "The next injection is usually given {value} after the last one. Your doctor will confirm it.", zh: "下次注射通常在上次注射的 {value}后，具体请以医生的安排为准。"}
  interval_extend:
    pathway: retina_prognosis
    name: {en: "Next interval", zh: "下次注射间隔"}
    when: is_wet_amd
    verdicts: {disease_activity: no}
    group: next_interval
    value: 2
    add_to: last_interval
    within: [4, 12]
    unit: weeks
    cite: [guymer_2019]
    assumption: "Ranibizumab's range, itself unconfirmed, is used for any other drug."
    text: {en: "Dry: two weeks longer than the last, up to 12 weeks.", zh: "无积液：较上次延长两周，最长 12 周。"}
    patient: {en: "The next injection is usually given {value} after the last one. Your doctor will confirm it.", zh: "下次注射通常在上次注射的 {value}后，具体请以医生的安排为准。"}
  interval_hold:
    pathway: retina_prognosis
    name: {en: "Next interval", zh: "下次注射间隔"}
    when: is_wet_amd
    group: next_interval
    value: 0
    add_to: last_interval
    within: [4, 12]
    unit: weeks
    assumption: An interval is extended only on a macula shown to be dry.
    text: {en: "Not extended, since activity is undetermined.", zh: "活动性未能确定，故不延长。"}
  fluid_back:
    pathway: retina_prognosis
    name: {en: "Fluid", zh: "积液"}
    when: fluid_is_back
    group: fluid_outcome
    recorded: true
    assumption: A recorded finding.
    text: {en: "Recurred after a dry visit.", zh: "消退后复发。"}
  fluid_gone:
    pathway: retina_prognosis
    name: {en: "Fluid", zh: "积液"}
    when: fluid_is_gone
    group: fluid_outcome
    recorded: true
    assumption: A recorded finding.
    text: {en: "Resolved when last examined.", zh: "末次检查时已消退。"}
  fluid_stays:
    pathway: retina_prognosis
    name: {en: "Fluid", zh: "积液"}
    when: {not: fluid_is_gone}
    group: fluid_outcome
    recorded: true
    assumption: A recorded finding.
    text: {en: "Present at every examination since it was first seen.", zh: "自首次发现以来，每次检查均存在。"}
  complications:
    pathway: retina_prognosis
    name: {en: "Complications", zh: "并发症"}
    when: had_complication
    recorded: true
    assumption: A recorded finding.
    text: {en: "On record; see the measurements. The forecast does not allow for them.", zh: "已有记录，见测量值。预测未考虑这些并发症。"}
