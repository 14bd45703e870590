# {formulas}, {concepts}, {names} and {value} are filled in from the eye.
advice:
  # The formulas, by their concepts' ids. The equations are in formulas.py.
  srk_t:
    kind: physician
    cite: [retzlaff_1990]
    text: {en: Predicts the lens position from the corneal height., zh: 由角膜高度预测晶状体位置。}
  srk_t_wang_koch:
    kind: physician
    cite: [retzlaff_1990, wang_koch_2018]
    assumption: The coefficients and the 27 mm limit are unconfirmed.
    text: {en: SRK/T with a shortened axial length., zh: 使用校正后眼轴的 SRK/T。}
  haigis:
    kind: physician
    cite: [haigis_2000]
    text: {en: Predicts the lens position from the chamber depth and axial length., zh: 由前房深度和眼轴长度预测晶状体位置。}
  holladay_1:
    kind: physician
    cite: [holladay_1988]
    text: {en: Predicts the lens position from the corneal height and a surgeon factor., zh: 由角膜高度和术者因子预测晶状体位置。}
  holladay_1_wang_koch:
    kind: physician
    cite: [holladay_1988, wang_koch_2018]
    assumption: The 26.5 mm limit is unconfirmed.
    text: {en: Holladay 1 with a shortened axial length., zh: 使用校正后眼轴的 Holladay 1。}
  hoffer_q:
    kind: physician
    cite: [hoffer_1993]
    text: {en: Predicts the lens position from the axial length and mean K., zh: 由眼轴长度和平均K值预测晶状体位置。}
  haigis_l:
    kind: physician
    cite: [haigis_2008]
    text: {en: Haigis with the corneal power corrected for a myopic ablation., zh: 按近视切削校正角膜屈光力的 Haigis 公式。}
  shammas_pl:
    kind: physician
    cite: [shammas_2007]
    text: {en: Corrects the corneal power for a myopic ablation., zh: 按近视切削校正角膜屈光力。}
  shammas_phl:
    kind: physician
    cite: [shammas_2013]
    assumption: The abstract gives the corneal correction; the rest is taken from Shammas-PL.
    text: {en: Corrects the corneal power for a hyperopic ablation., zh: 按远视切削校正角膜屈光力。}
  lens_printed:
    kind: physician
    assumption: The device's own result is copied, and cannot be checked.
    text:
      en: A printed result is the device's own. Barrett Universal II and Holladay 2 are unpublished, and are never calculated here.
      zh: “打印值”是设备自身的结果。Barrett Universal II 和 Holladay 2 未公开，本软件从不计算这些公式。
  lens_missing:
    kind: physician
    assumption: No constant or target is made up.
    text: {en: "Lens power still needs: {concepts}.", zh: "计算人工晶状体度数还需要：{concepts}。"}

  # Why formulas are withheld.
  lens_tamponade:
    kind: physician
    cite: [kanclerz_2019]
    assumption: Gas is treated as oil is.
    text:
      en: "No lens power is given: silicone oil or gas fills the eye, and every formula assumes vitreous."
      zh: 不提供人工晶状体度数：眼内有硅油或气体填充，而各公式均以玻璃体为前提。
  lens_vitreous_unclear:
    kind: physician
    assumption: A status that was not understood may be silicone oil.
    text:
      en: "No lens power is given: the vitreous status is unclear. State it as vitreous_status."
      zh: 不提供人工晶状体度数：玻璃体状态不明。请通过 vitreous_status 注明。
  lens_unreadable:
    kind: physician
    assumption: An unreadable value may be the one that matters.
    text:
      en: "No lens power is given, since a value could not be read: {concepts}."
      zh: "不提供人工晶状体度数，因为以下数值无法读取：{concepts}。"
  lens_conflicting:
    kind: physician
    assumption: The median of conflicting values is none of them.
    text:
      en: "Withheld: {formulas}. Values conflict, so repeat them or choose one: {concepts}."
      zh: "不予计算：{formulas}。以下数值相互矛盾，请复测或选定其一：{concepts}。"
  lens_after_keratotomy:
    kind: physician
    cite: [jackson_lecture_lxxiii]
    assumption: None of these formulas was made for an incised cornea.
    text:
      en: "No lens power is given: after radial keratotomy neither the standard nor the post-laser formulas apply."
      zh: 不提供人工晶状体度数：放射状角膜切开术后，常规公式和激光术后公式均不适用。
  lens_after_laser:
    kind: physician
    cite: [haigis_2008, jackson_lecture_lxxiii]
    text:
      en: "Withheld: {formulas}. Refractive surgery is recorded or suspected, and they misjudge a treated cornea."
      zh: "不予计算：{formulas}。有屈光手术记录或可疑病史，这些公式会误判术后角膜。"
  lens_signs_of_laser:
    kind: physician
    cite: [jackson_lecture_lxxiii]
    assumption: A device's "untreated" is often only its default.
    text:
      en: "Withheld: {formulas}. The cornea has signs of earlier laser surgery. Ask, and state the answer as prior_refractive_surgery."
      zh: "不予计算：{formulas}。角膜有既往激光手术的征象。请询问病史，并通过 prior_refractive_surgery 注明。"
  lens_laser_ectasia:
    kind: physician
    assumption: The corrections describe a regular ablation.
    text:
      en: "Withheld: {formulas}. They were not made for a cornea with ectasia."
      zh: "不予计算：{formulas}。这些公式不适用于角膜扩张。"
  lens_other_ablation:
    kind: physician
    cite: [haigis_2008, shammas_2013]
    text:
      en: "Withheld: {formulas}, made for the opposite kind of ablation."
      zh: "不予计算：{formulas}，其适用于相反类型的切削。"
  lens_ablation_unknown:
    kind: physician
    cite: [haigis_2008, shammas_2013]
    text:
      en: "Withheld: {formulas}. Whether the ablation was myopic or hyperopic is not known. State it as laser_ablation."
      zh: "不予计算：{formulas}。尚不清楚是近视切削还是远视切削。请通过 laser_ablation 注明。"
  lens_not_phakic:
    kind: physician
    cite: [haigis_2000]
    text:
      en: "Withheld: {formulas}. It needs the depth to the eye's own lens, and the lens status is not plainly phakic."
      zh: "不予计算：{formulas}。该公式需要到自然晶状体的前房深度，而晶状体状态并非明确的有晶状体眼。"
  lens_too_thin:
    kind: physician
    cite: [haigis_2000]
    assumption: So thin a lens is an implant.
    text:
      en: "Withheld: {formulas}. It needs the depth to the eye's own lens, and a lens {value} mm thick is probably an implant."
      zh: "不予计算：{formulas}。该公式需要到自然晶状体的前房深度，而厚度为 {value} mm 的晶状体很可能是人工晶状体。"
  lens_out_of_range:
    kind: physician
    assumption: A formula that misplaces the lens is outside its range.
    text:
      en: "Withheld: {formulas}, where it puts the implant at an impossible depth. Check the constants and measurements."
      zh: "不予计算：{formulas}，其预测的人工晶状体位置不可能存在。请核对常数和测量值。"
  lens_printed_withheld:
    kind: physician
    assumption: A device prints its tables whatever the eye.
    text:
      en: "These printed tables may not suit the eye either, and are left out: {names}."
      zh: "以下打印表格同样可能不适用于此眼，故未列出：{names}。"

  # What to check.
  lens_lengths_differ:
    kind: physician
    cite: [holladay_1988]
    assumption: The limit is unconfirmed.
    text:
      en: "The eyes differ by {value} mm in axial length. Repeat it unless the refractions explain this."
      zh: "双眼眼轴长度相差 {value} mm。若屈光状态不能解释，请复测。"
  lens_corneas_differ:
    kind: physician
    cite: [holladay_1988]
    assumption: The limit is unconfirmed.
    text:
      en: "The eyes differ by {value} D in mean K. Repeat the keratometry."
      zh: "双眼平均K值相差 {value} D。请复测角膜曲率。"
  lens_powers_differ:
    kind: physician
    cite: [holladay_1988]
    assumption: The limit is unconfirmed.
    text:
      en: "The eyes differ by {value} D in the power of the same lens. Check both before ordering."
      zh: "双眼同一晶状体的度数相差 {value} D。订购前请核对双眼数据。"
  lens_formulas_disagree:
    kind: physician
    assumption: The limit is about 0.5 D in spectacles.
    text:
      en: "The formulas disagree by up to {value} D of lens power: {names}."
      zh: "各公式的晶状体度数最多相差 {value} D：{names}。"
  lens_device_disagrees:
    kind: physician
    assumption: The same formula and inputs give the same rows.
    text:
      en: "The device's rows differ from the same formula here by up to {value} D: {names}. Check the values and constants against its report."
      zh: "设备打印值与本软件同一公式的结果最多相差 {value} D：{names}。请对照设备报告核对测量值和常数。"
  lens_device_agrees:
    kind: physician
    assumption: The same formula and inputs give the same rows.
    text:
      en: "Recalculated here, the device's rows for {formulas} agree within {value} D."
      zh: "经本软件重新计算，设备打印的 {formulas} 结果与之相差不超过 {value} D。"
  lens_printed_differs:
    kind: physician
    assumption: A printed table cannot be recalculated.
    text:
      en: The printed results are left out, as they rest on other measurements than those used here.
      zh: 打印值所依据的测量值与此处所用的不同，因此未列出。
  lens_ectasia:
    kind: physician
    cite: [jackson_lecture_lxxiii]
    assumption: The direction of the error is common teaching; no source was confirmed.
    text:
      en: "The cornea has ectasia: every power here is unreliable, and tends to leave the eye hyperopic. Use a formula made for keratoconus."
      zh: 存在角膜扩张：此处所有度数均不可靠，术后易偏远视。请使用专为圆锥角膜设计的公式。
  lens_irregular_cornea:
    kind: physician
    assumption: The formulas take the cornea as regular and stable.
    text:
      en: "The keratometry may mislead, and so may every power here: {concepts}. Check it against tomography."
      zh: "角膜曲率及此处所有度数均可能不准：{concepts}。请与角膜断层扫描核对。"
  lens_doubtful_length:
    kind: physician
    assumption: A biometer can take a raised or sloping retina for the fovea's place.
    text:
      en: "The axial length may not reach the fovea's true place: {concepts}. Check the scan and the fellow eye."
      zh: "眼轴长度可能未测至中心凹的真实位置：{concepts}。请核对扫描图像及对侧眼。"
  lens_ultrasound_length:
    kind: physician
    assumption: Published constants are mostly for optical biometry.
    text:
      en: The axial length is from ultrasound. Check that the lens constants are for ultrasound too.
      zh: 眼轴长度由超声测得。请确认晶状体常数同样适用于超声测量。
  lens_ectasia_possible:
    kind: physician
    cite: [jackson_lecture_lxxiii]
    assumption: The probability from which this is said.
    text:
      en: Ectasia is possible, and would make these powers unreliable. Settle that first.
      zh: 可能存在角膜扩张，若属实则这些度数不可靠。请先明确诊断。
  lens_laser_possible:
    kind: physician
    assumption: The probability from which this is said.
    text:
      en: The cornea looks as it may after laser surgery. These powers hold only if it had none.
      zh: 角膜形态类似激光术后。这些度数仅在未做过激光手术时适用。
  lens_less_accurate:
    kind: physician
    cite: [jackson_lecture_lxxiii]
    text:
      en: After refractive surgery only about 70% of eyes end within 0.5 D of the prediction.
      zh: 屈光手术后，仅约 70% 的眼与预测值相差在 0.5 D 以内。
  lens_flagged:
    kind: physician
    assumption: A flagged value may be wrong.
    text: {en: "These powers rest on flagged values, which should be repeated: {concepts}.", zh: "这些度数基于带标记的数值，应复测：{concepts}。"}
  lens_other_source:
    kind: physician
    assumption: Constants are optimised for one biometer.
    text:
      en: "Not from the examination that gave the axial length, so the constants may not suit: {concepts}."
      zh: "以下数值与眼轴长度并非来自同一次检查，晶状体常数可能不适用：{concepts}。"
  lens_short_eye:
    kind: physician
    cite: [cataract_themes_review]
    assumption: The limit is unconfirmed.
    text: {en: "A short eye ({value} mm): of these formulas, the evidence favours Hoffer Q and Haigis.", zh: "短眼轴（{value} mm）：在这些公式中，证据更支持 Hoffer Q 和 Haigis。"}
  lens_long_eye:
    kind: physician
    cite: [cataract_themes_review]
    assumption: The limit is unconfirmed.
    text:
      en: "A long eye ({value} mm): the evidence favours Haigis, Barrett Universal II and Holladay 2. No length was adjusted."
      zh: "长眼轴（{value} mm）：证据更支持 Haigis、Barrett Universal II 和 Holladay 2。未作眼轴校正。"
  lens_long_eye_adjusted:
    kind: physician
    cite: [wang_koch_2018]
    assumption: The length is taken as measured optically.
    text:
      en: "A long eye ({value} mm), which unadjusted formulas tend to leave hyperopic. If it was measured optically, prefer: {formulas}."
      zh: "长眼轴（{value} mm），未经校正的公式易致术后远视。若为光学测量，宜采用：{formulas}。"
  lens_unusual_cornea:
    kind: physician
    cite: [holladay_1988]
    assumption: The limits are unconfirmed.
    text: {en: "A mean K of {value} D is unusual. Repeat the keratometry.", zh: "平均K值 {value} D 不常见。请复测角膜曲率。"}
  lens_root_clamped:
    kind: physician
    cite: [retzlaff_1990]
    text:
      en: The cornea is too steep for SRK/T's corneal height, which was held at its limit. Prefer another formula.
      zh: 角膜过陡，SRK/T 的角膜高度已取极限值。宜采用其他公式。
  lens_status_unstated:
    kind: physician
    assumption: Most eyes are so, and the sentence says that it is assumed.
    text:
      en: "Not stated: {concepts}. These powers take that as normal, which must be confirmed."
      zh: "未注明：{concepts}。这些度数按正常状态计算，必须加以确认。"
  lens_index_unstated:
    kind: physician
    assumption: It is the commonest setting.
    text: {en: The keratometric index is not stated; 1.3375 is assumed., zh: 未注明角膜曲率计折射率，按 1.3375 计算。}
  lens_converted:
    kind: physician
    assumption: The usual conversions, seen only in secondary sources.
    text: {en: "Constants converted from the A-constant: {formulas}.", zh: "以下公式的常数由A常数换算而来：{formulas}。"}

  lay_lens_calculated:
    kind: patient
    cite: [nice_ng77]
    text:
      en: If you need a lens implant, your surgeon will choose its strength from these measurements. You may still need glasses.
      zh: 如需植入人工晶状体，医生会根据这些测量结果选择度数。术后您仍可能需要戴眼镜。
  lay_lens_uncertain:
    kind: patient
    assumption: It follows from the cautions in the physician's report.
    text:
      en: If you need a lens implant, its strength is harder than usual to predict, so your surgeon may measure again. You may still need glasses.
      zh: 如需植入人工晶状体，其度数比通常更难预测，医生可能需要复测。术后您仍可能需要戴眼镜。
  lay_lens_withheld:
    kind: patient
    assumption: It follows from the withheld formulas.
    text:
      en: The strength of a lens implant could not be worked out here. If you need one, tell your surgeon of any earlier eye surgery.
      zh: 本报告未能算出人工晶状体的度数。如需植入，请告知医生您既往的所有眼部手术。
