# Findings that head both reports, whatever the pathway and its verdicts.
# A suspected finding raises the alert too.
signs:
  has_pain: {concept: ocular_pain, assumption: A recorded finding.}
  has_lost_vision: {concept: sudden_vision_loss, assumption: A recorded finding.}
  was_injected: {concept: anti_vegf_injection, assumption: A recorded treatment.}
  injected_lately: {concept: days_untreated, below: 90.5, sigma: 0.01, assumption: As long as a recorded injection counts.}
  had_any_injection: {concept: intravitreal_injection, assumption: A recorded treatment.}
  injected_before_today: {concept: days_untreated, above: 0.5, sharp: true, assumption: A complaint on the day of an injection is its reason.}
  has_been_treated: {concept: injected_ever, assumption: A recorded treatment.}
  injection_recalled: {concept: injected_earlier, assumption: A note often leaves out how long ago.}
  has_new_vessels: {concept: choroidal_neovascularization, assumption: A recorded finding.}
  has_detachment: {concept: retinal_detachment, assumption: A recorded finding.}
  has_rubeosis: {concept: iris_neovascularization, assumption: A recorded finding.}
  has_wet_amd: {concept: neovascular_amd, assumption: A recorded finding.}
  has_hydrops: {concept: corneal_hydrops, assumption: A recorded finding.}
  has_hypopyon: {concept: hypopyon, assumption: A recorded finding.}
  has_open_globe: {concept: open_globe_injury, assumption: A recorded finding.}
  has_perforation: {concept: corneal_perforation, assumption: A recorded finding.}
  has_corneal_infection: {concept: infectious_keratitis, assumption: A recorded finding.}
  has_graft_rejection: {concept: corneal_graft_rejection, assumption: A recorded finding.}
  has_orbital_cellulitis: {concept: orbital_cellulitis, assumption: A recorded finding.}
  has_swollen_disc: {concept: optic_disc_edema, assumption: A recorded finding.}
  pressure_over_40: {concept: intraocular_pressure, above: 40, sharp: true, assumption: Far beyond what an optic nerve tolerates.}
  has_melanoma: {concept: uveal_melanoma, assumption: A recorded finding.}
  has_retinoblastoma: {concept: retinoblastoma, assumption: A recorded finding.}
  has_artery_occlusion: {concept: retinal_artery_occlusion, assumption: A recorded finding.}
  has_arteritis: {concept: giant_cell_arteritis, assumption: A recorded finding.}
  has_break: {concept: retinal_break, assumption: A recorded finding.}
  has_corneal_ulcer: {concept: corneal_ulcer, assumption: A recorded finding.}
  has_blebitis: {concept: blebitis, assumption: A recorded finding.}
  has_retinal_necrosis: {concept: acute_retinal_necrosis, assumption: A recorded finding.}
  has_hyphema: {concept: hyphema, assumption: A recorded finding.}
  has_chemical_burn: {concept: chemical_burn, assumption: A recorded finding.}
  has_injury: {concept: ocular_trauma, assumption: A recorded finding.}
  has_foreign_body: {concept: ocular_foreign_body, assumption: A recorded finding.}
  has_closed_angle: {concept: angle_closure, assumption: A recorded finding.}
  has_closure_glaucoma: {concept: angle_closure_glaucoma, assumption: A recorded finding.}
  has_angle_vessels: {concept: angle_neovascularization, assumption: A recorded finding.}
  has_vitritis: {concept: vitritis, assumption: A recorded finding.}
  has_chamber_cells: {concept: anterior_chamber_cells, assumption: A recorded finding.}
  has_vasculitis: {concept: retinal_vasculitis, assumption: A recorded finding.}
  has_retinitis: {concept: retinitis, assumption: A recorded finding.}
  has_vitreous_blood: {concept: vitreous_hemorrhage, assumption: A recorded finding.}
  has_retinal_new_vessels: {concept: retinal_neovascularization, assumption: A recorded finding.}
  has_neovascular_glaucoma: {concept: neovascular_glaucoma, assumption: A recorded finding.}
  has_neuritis: {concept: optic_neuritis, assumption: A recorded finding.}
  has_nerve_ischemia: {concept: ischemic_optic_neuropathy, assumption: A recorded finding.}
  has_nerve_palsy: {concept: ocular_motor_nerve_palsy, assumption: A recorded finding.}
  has_white_pupil: {concept: leukocoria, assumption: A recorded finding.}
  has_metastasis: {concept: choroidal_metastasis, assumption: A recorded finding.}
  had_transient_loss: {concept: transient_vision_loss, assumption: A recorded finding.}
  sees_flashes: {concept: photopsia, assumption: A recorded finding.}
  sees_floaters: {concept: floaters, assumption: A recorded finding.}
  sees_curtain: {concept: curtain_over_vision, assumption: A recorded finding.}
  sees_distortion: {concept: metamorphopsia, assumption: A recorded finding.}
  sees_worse: {concept: decreased_vision, assumption: A recorded finding.}
  sees_blur: {concept: blurred_vision, assumption: A recorded finding.}
  had_cataract_surgery: {concept: cataract_surgery, assumption: A recorded finding.}
  has_any_amd: {concept: amd, assumption: A recorded finding.}
  has_any_drusen: {concept: drusen, assumption: A recorded finding.}
  fellow_has_amd: {concept: amd, view: fellow, assumption: A recorded finding.}
  pressure_over_30: {concept: intraocular_pressure, above: 30, sharp: true, assumption: A usual limit for treating without delay.}

alerts:
  sight_threatened:
    when:
      any:
        [has_hypopyon, has_open_globe, has_perforation, has_corneal_infection,
         has_graft_rejection, has_orbital_cellulitis, has_swollen_disc, pressure_over_40,
         has_corneal_ulcer, has_blebitis, has_retinal_necrosis, has_hyphema, has_chemical_burn, has_foreign_body]
    urgency: emergency
    assumption: Same-day review is common practice. No pathway assesses these.
    physician: {en: "An infection, injury, graft rejection, swollen disc or very high pressure is recorded or suspected: review today, unless already under treatment.", zh: 已记录或疑似感染、外伤、植片排斥、视盘水肿或眼压过高：如尚未治疗，应当日就诊。}
    patient: {en: "Your records show a problem that can harm sight quickly. Unless it is being treated, see an eye doctor today.", zh: 您的记录中有可能迅速损害视力的情况。如尚未治疗，请今天就看眼科医生。}
  grave_diagnosis:
    when: {any: [has_melanoma, has_retinoblastoma, has_artery_occlusion, has_arteritis, has_break]}
    urgency: urgent
    assumption: The record does not say how recent these are. No pathway assesses them.
    physician: {en: "A tumour, artery occlusion, giant cell arteritis or retinal break is recorded or suspected: if new, it needs a specialist at once.", zh: 已记录或疑似肿瘤、动脉阻塞、巨细胞动脉炎或视网膜裂孔：如为新发，应立即请专科医生诊治。}
    patient: {en: "Your records show a serious condition. If it is new, see a specialist at once.", zh: 您的记录中有较严重的疾病。如为新发，请立即看专科医生。}
  needs_prompt_review:
    when:
      any:
        [has_closed_angle, has_vitreous_blood, has_retinal_new_vessels, has_neovascular_glaucoma, has_retinitis, has_vasculitis,
         has_neuritis, has_nerve_ischemia, has_nerve_palsy, had_transient_loss, has_white_pupil, has_metastasis]
    urgency: urgent
    assumption: The record does not say how recent these are. No pathway assesses them.
    physician: {en: "A serious disorder of the angle, vitreous, retina, choroid or nerves is recorded or suspected: if new, it needs a specialist at once.", zh: 已记录或疑似房角、玻璃体、视网膜、脉络膜或神经的严重病变：如为新发，应立即请专科医生诊治。}
    patient: {en: "Your records show a serious condition. If it is new, see a specialist at once.", zh: 您的记录中有较严重的疾病。如为新发，请立即看专科医生。}
  painful_eye:
    when:
      all:
        - has_pain
        - any: [has_closed_angle, has_closure_glaucoma, has_injury, sees_worse, {all: [sees_blur, had_cataract_surgery]}]
    urgency: emergency
    assumption: Same-day review is common practice.
    physician: {en: "Pain with worse vision, an injury or a closed angle: examine today.", zh: 眼痛伴视力下降、外伤或房角关闭：当日检查。}
    patient: {en: This eye pain may have a serious cause. See an eye doctor today., zh: 这种眼痛可能有严重的原因，请今天就看眼科医生。}
  detachment_symptoms:
    when: {any: [sees_curtain, {all: [sees_flashes, sees_floaters]}]}
    urgency: urgent
    cite: [optometrists_detachment]
    assumption: The record does not say how recent they are.
    physician: {en: "Flashes with floaters, or a curtain: if new, examine the peripheral retina today.", zh: 闪光感伴飞蚊，或幕布样遮挡：如为新发，当日检查周边视网膜。}
    patient: {en: "Flashes, floaters or a shadow can mean a torn retina. If they are new, see an eye doctor today.", zh: 闪光、飞蚊或遮挡可能是视网膜裂孔。如为新发，请今天就看眼科医生。}
  distortion_with_amd:
    when: {all: [sees_distortion, {any: [has_any_amd, has_any_drusen, fellow_has_amd]}, {not: has_wet_amd}, {not: has_been_treated}]}
    urgency: urgent
    cite: [nice_ng82]
    assumption: Distortion is taken as a suspicion of new vessels.
    physician: {en: "Distortion in an untreated eye of a patient with AMD: if new, exclude neovascular AMD within one working day.", zh: AMD患者未治疗的眼出现视物变形：如为新发，应在一个工作日内排除新生血管性AMD。}
    patient: {en: "Bent lines can mean wet macular degeneration. If this is new, contact a retina clinic today.", zh: 直线变弯可能是湿性黄斑变性。如为新发，请今天联系眼底门诊。}
  pressure_high:
    when: {all: [pressure_over_30, {not: pressure_over_40}]}
    urgency: soon
    assumption: Review within days is common practice.
    physician: {en: "Pressure above 30 mmHg: recheck and treat it within days.", zh: 眼压高于30 mmHg：应在数日内复查并处理。}
    patient: {en: The pressure in the eye is high. Have it checked within days., zh: 眼压偏高，请在几天内复查。}
  inflamed_after_injection:
    when: {all: [{any: [was_injected, had_any_injection, injected_lately, injection_recalled]}, {any: [has_vitritis, has_chamber_cells, has_vasculitis]}]}
    urgency: emergency
    cite: [moorfields_endophthalmitis]
    assumption: Inflammation is taken as infection until shown otherwise.
    physician: {en: "Inflammation after an intravitreal injection: exclude endophthalmitis and vasculitis today.", zh: 玻璃体腔注射后出现炎症：当日排除眼内炎和血管炎。}
    patient: {en: The eye is inflamed after an injection. It needs to be examined today., zh: 注射后眼内出现炎症，需要今天就诊。}
  pain_after_injection:
    when: {all: [{any: [was_injected, had_any_injection, injected_lately, injection_recalled]}, has_pain]}
    urgency: emergency
    cite: [moorfields_endophthalmitis]
    physician: {en: "Pain after an intravitreal injection: exclude endophthalmitis today.", zh: 玻璃体腔注射后眼痛：当日排除眼内炎。}
    patient: {en: Pain after an eye injection can mean infection. Go to an eye emergency service now., zh: 眼内注射后疼痛可能是感染，请立即到眼科急诊就诊。}
  worse_after_injection:
    when: {all: [sees_worse, {any: [injection_recalled, {all: [injected_lately, injected_before_today]}]}]}
    urgency: urgent
    cite: [moorfields_endophthalmitis]
    assumption: The record does not say how soon after the injection it began.
    physician: {en: "Worse vision in an injected eye: if it began within days of the injection, exclude endophthalmitis today.", zh: 注射眼视力下降：如在注射后数日内出现，当日排除眼内炎。}
    patient: {en: "If your sight got worse within days of an injection, have the eye examined today.", zh: 如果视力在注射后几天内变差，请今天就诊。}
  vision_lost:
    when: has_lost_vision
    urgency: emergency
    cite: [moorfields_endophthalmitis]
    assumption: The source concerns injected eyes; the alert applies to any eye.
    physician: {en: "Sudden loss of vision: examine today.", zh: 视力骤降：当日检查。}
    patient: {en: A sudden loss of sight needs to be examined today., zh: 视力突然下降，需要今天就诊。}
  detachment_suspected:
    when: has_detachment
    urgency: emergency
    cite: [mayo_detachment]
    physician: {en: "Retinal detachment recorded or suspected: same-day retinal review.", zh: 已记录或疑似视网膜脱离：当日请眼底专科会诊。}
    patient: {en: The retina may have come loose. See an eye doctor today., zh: 视网膜可能脱离，请今天就看眼科医生。}
  rubeosis_seen:
    when: {any: [has_rubeosis, has_angle_vessels]}
    urgency: emergency
    cite: [rcophth_2022]
    assumption: Same-day review is assumed whatever the pressure.
    physician: {en: "New vessels on the iris or in the angle: check the pressure and the angle today.", zh: 虹膜或房角新生血管：当日检查眼压和房角。}
    patient: {en: New blood vessels in the eye can raise its pressure quickly. See an eye doctor today., zh: 眼内新生血管可使眼压迅速升高，请今天就看眼科医生。}
  wet_amd_untreated:
    when: {all: [has_wet_amd, {not: has_been_treated}]}
    urgency: urgent
    cite: [nice_ng82]
    physician: {en: "Neovascular AMD recorded or suspected, with no injection on record: refer within one working day.", zh: 已记录或疑似新生血管性黄斑变性，且无注射记录：一个工作日内转诊。}
    patient: {en: You may have wet macular degeneration. Ask to be referred to a retina clinic within one working day., zh: 您可能患有湿性黄斑变性，请在一个工作日内转诊到眼底门诊。}
  new_vessels_untreated:
    when: {all: [has_new_vessels, {not: has_wet_amd}, {not: has_been_treated}]}
    urgency: urgent
    cite: [nice_ng82]
    assumption: The source concerns AMD; the alert applies to any cause.
    physician: {en: "Choroidal neovascularisation recorded or suspected, with no injection on record: refer within one working day.", zh: 已记录或疑似脉络膜新生血管，且无注射记录：一个工作日内转诊。}
    patient: {en: You may have abnormal vessels under the retina. Ask to be referred to a retina clinic within one working day., zh: 您的视网膜下可能有异常血管，请在一个工作日内转诊到眼底门诊。}
  hydrops_seen:
    when: has_hydrops
    urgency: urgent
    assumption: Prompt corneal review is common practice.
    physician: {en: "Acute corneal hydrops: prompt corneal review.", zh: 急性角膜水肿：尽快请角膜专科会诊。}
    patient: {en: The cornea has swollen suddenly. See a cornea specialist within days., zh: 角膜突然水肿，请在几天内看角膜专科医生。}

advice:
  warn_sudden_blur:
    kind: warning
    cite: [optometrists_hydrops, mayo_keratoconus]
    text: {en: "Sight that suddenly turns cloudy or worse, above all with pain or dislike of light.", zh: 视物突然模糊或视力骤降，尤其是伴有眼痛或怕光。}
  warn_flashes:
    kind: warning
    cite: [optometrists_detachment]
    text: {en: "New flashes or floaters, or a shadow like a curtain over your sight.", zh: 新出现闪光感、飞蚊，或眼前有幕布样遮挡。}
