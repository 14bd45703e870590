research_use: {en: "For research use. Not a medical device, and no substitute for a clinician's judgement.", zh: 仅供研究使用。本软件不是医疗器械，不能代替医生的判断。}
physician_title: {en: Physician report, zh: 医生报告}
patient_title: {en: Your eye report, zh: 您的眼部检查报告}
study_id: {en: Study ID, zh: 研究编号}
examined: {en: Examined, zh: 检查日期}
name: {en: Name, zh: 姓名}
patient_id: {en: Patient ID, zh: 患者编号}
birth_date: {en: Born, zh: 出生日期}
versions: {en: "eyevidence {software}, knowledge {knowledge}", zh: "eyevidence {software}，知识库 {knowledge}"}
labelled: {en: "{label}: {text}", zh: "{label}：{text}"}
bracketed: {en: "{text} ({detail})", zh: "{text}（{detail}）"}
comma: {en: ", ", zh: 、}
space: {en: " ", zh: ""}
semicolon: {en: "; ", zh: ；}

eye_OD: {en: Right eye (OD), zh: 右眼（OD）}
eye_OS: {en: Left eye (OS), zh: 左眼（OS）}
eye_None: {en: Eye not stated, zh: 眼别未注明}
lay_eye_OD: {en: Right eye, zh: 右眼}
lay_eye_OS: {en: Left eye, zh: 左眼}
lay_eye_None: {en: Eye not stated, zh: 眼别未注明}
nothing_assessed: {en: "Nothing was assessed, and no report is written: there is no usable photograph, no corneal or retinal finding and no red flag.", zh: 未作评估，也未生成报告：没有可用的照片、角膜或视网膜数据，也没有危险征象。}
not_assessed: {en: Not assessed, zh: 未评估}
not_assessed_why: {en: The files hold no measurement for this eye that can be assessed., zh: 文件中没有可用于评估此眼的测量值。}

verdict_yes: {en: "Yes", zh: 是}
verdict_no: {en: "No", zh: 否}
verdict_undetermined: {en: Undetermined, zh: 未能确定}
urgency_routine: {en: Routine, zh: 常规}
urgency_soon: {en: Review soon, zh: 尽快复诊}
urgency_urgent: {en: Urgent, zh: 紧急}
urgency_emergency: {en: Emergency, zh: 急诊}

present: {en: present, zh: 有}
absent: {en: absent, zh: 无}
uncertain: {en: suspected, zh: 可疑}
historical: {en: in the history, zh: 既往史}
hypothetical: {en: hypothetical, zh: 假设}
family: {en: in a relative, zh: 亲属患有}
choice_female: {en: female, zh: 女}
choice_male: {en: male, zh: 男}
choice_other: {en: other, zh: 其他}
choice_aflibercept: {en: aflibercept, zh: 阿柏西普}
choice_aflibercept_8mg: {en: aflibercept 8 mg, zh: 阿柏西普 8 mg}
choice_bevacizumab: {en: bevacizumab, zh: 贝伐珠单抗}
choice_conbercept: {en: conbercept, zh: 康柏西普}
choice_faricimab: {en: faricimab, zh: 法瑞西单抗}
choice_ranibizumab: {en: ranibizumab, zh: 雷珠单抗}
choice_lasik: {en: LASIK, zh: LASIK}
choice_lasek: {en: LASEK, zh: LASEK}
choice_prk: {en: PRK, zh: PRK}
choice_smile: {en: SMILE, zh: SMILE}
choice_rk: {en: radial keratotomy, zh: 放射状角膜切开术}
unit_years: {en: " years", zh: " 岁"}
unit_days: {en: " days", zh: " 天"}
unit_weeks: {en: " weeks", zh: " 周"}
unit_months: {en: " months", zh: " 个月"}
unit_cells/mm2: {en: " cells/mm²", zh: " 个/mm²"}
unit_stage: {en: "", zh: ""}
unit_letters: {en: " letters", zh: " 个字母"}
unit_injections: {en: "", zh: " 次注射"}
unit_ratio: {en: "×", zh: " 倍"}
unit_points: {en: "", zh: " 分"}
study_day: {en: "day {day}", zh: "第 {day} 天"}

flag_borderline: {en: marked borderline by the device, zh: 设备标记为临界值}
flag_edited: {en: edited by the operator, zh: 经操作者修改}
flag_quality: {en: failed the scan's quality check, zh: 未通过扫描质量检查}
flag_disagreement: {en: repeats disagree, zh: 重复测量不一致}
flag_inconsistent: {en: contradicts another value, zh: 与其他数值矛盾}
flag_outdated: {en: from an earlier visit, zh: 来自较早的就诊}

method_what_if: {en: "what-if, not measured", zh: 假设值，非实测}
method_age: {en: from the birth date, zh: 由出生日期算出}
method_median: {en: median of the readings, zh: 各次读数的中位数}
method_minus_form: {en: transposed to minus cylinder, zh: 已换算为负柱镜形式}
method_standard_index: {en: restated at index 1.3375, zh: 已按折射率 1.3375 换算}
method_steepest_cell: {en: steepest cell, zh: 最陡的单元格}
method_thinnest_cell: {en: thinnest cell, zh: 最薄的单元格}
method_apex_cell: {en: apex cell, zh: 顶点单元格}
method_keratometry_ring: {en: 3 mm ring, zh: 3 mm 环}
method_radius_ratio: {en: 3 mm rings, zh: 前后表面 3 mm 环}
method_asymmetry_points: {en: ten points on the 6 mm ring, zh: 6 mm 环上的十个点}
method_best_fit_sphere: {en: "thinnest point, 8 mm best-fit sphere", zh: 最薄点，8 mm 最佳拟合球面}
method_zone_radius: {en: 3 mm around the thinnest point, zh: 最薄点周围 3 mm}
derived: {en: "from {inputs}", zh: "由{inputs}算出"}
more_readings: {en: "and {count} more", zh: "另有 {count} 次"}
file: {en: "File {number}", zh: "文件 {number}"}
page: {en: "p. {number}", zh: "第 {number} 页"}
sheet: {en: "sheet {number}", zh: "工作表 {number}"}

view_own: {en: "{name}", zh: "{name}"}
view_fellow: {en: "{name} (fellow eye)", zh: "对侧眼{name}"}
view_minus_fellow: {en: "{name} minus the fellow eye's", zh: "{name}与对侧眼之差"}
view_change: {en: "{name} (change between visits)", zh: "{name}的随访变化"}
view_earlier: {en: "{name} at an earlier visit", zh: "既往{name}"}
limit_above: {en: "sign above {limit}", zh: "界值：高于 {limit}"}
limit_below: {en: "sign below {limit}", zh: "界值：低于 {limit}"}
observed: {en: "{name} {value}", zh: "{name} {value}"}

probability: {en: "{name}: probability {probability} (90% interval {interval}).", zh: "{name}：概率 {probability}（90% 区间 {interval}）。"}
likeliest: {en: "Likeliest state: {name}, {probability}.", zh: "最可能的状态：{name}，{probability}。"}
chiefly: {en: "Weighing most towards it: {reasons}.", zh: "最主要的支持依据：{reasons}。"}
no_sign: {en: Nothing measured weighs much towards it., zh: 已测项目均无明显支持。}
only_suspected: {en: "Suspected, but not confirmed: {concepts}.", zh: "可疑但尚未确认：{concepts}。"}
barred: {en: "{name} is ruled out by a contraindication: {reason}.", zh: "{name}：因禁忌证而排除：{reason}。"}
unreliable: {en: "Flagged values can show disease but cannot clear the eye: {flags}.", zh: "带标记的数值可用于确认疾病，但不能用于排除：{flags}。"}
withheld: {en: "Cannot be cleared. {reason}.", zh: "不能排除。{reason}。"}
withheld_other_eye: {en: "The disease is ruled in for another eye of this patient, and affects both", zh: 该患者的另一只眼已确认患病，而本病累及双眼}
withheld_rejected_value: {en: A value that bears on it could not be read, zh: 有一个相关的数值无法读取}
withheld_unnamed_eye: {en: "A finding that bears on it names no eye", zh: 有一项相关的发现未注明眼别}
step_required: {en: "{test} is needed: {concepts}.", zh: "需要{test}：{concepts}。"}
step_repeat: {en: "{test} should be repeated: {concepts}.", zh: "应复查{test}：{concepts}。"}
step_confirm: {en: "The record should be confirmed: {concepts}.", zh: "应核实记录：{concepts}。"}
step_informative: {en: "{test} could move a probability by up to {swing} points: {concepts}.", zh: "{test}最多可使概率改变 {swing} 个百分点：{concepts}。"}
any_test: {en: A record, zh: 相关记录}
flip: {en: "The verdict on {name} would become “{verdict}” with {changes}.", zh: "若{changes}，{name}的结论将变为“{verdict}”。"}
flip_change: {en: "{name} {new} in place of {old}", zh: "{name}由 {old} 变为 {new}"}
no_flip: {en: "No change to one or two values would alter the verdict on {name}.", zh: "改变任意一到两个数值，都不会改变{name}的结论。"}
flip_caveat: {en: "This shows how the rules respond, not what a treatment would do.", zh: 这只说明规则如何响应，并不代表治疗的效果。}
what_if: {en: "What-if: this report supposes {changes}. Those values were set by hand, not read from the files.", zh: "假设分析：本报告假设{changes}。这些数值为手动设定，并非读自文件。"}
problems: {en: Some input could not be used. The assessment lacks whatever it held., zh: 部分输入无法使用，本评估不包含其中的内容。}
lay_problems: {en: "Some of your test files could not be read, so this report may be incomplete.", zh: 部分检查文件无法读取，因此本报告可能不完整。}
lay_flagged: {en: Some of the measurements are too old or too uncertain to rely on., zh: 部分测量结果时间过久或不够可靠。}
lay_reason: {en: "Outside the usual range: {reasons}.", zh: "超出常见范围的项目：{reasons}。"}
lay_fellow: {en: The results of your other eye count here too., zh: 另一只眼的结果也会影响对这只眼的判断。}
lay_urgent_first: {en: Follow the urgent advice at the top of this page first., zh: 请先按本页顶部的紧急提示就诊。}

why: {en: Why, zh: 依据}
why_legend: {en: "Each bar starts where the one above ends, so they add up to the score, in log-odds: rightwards argues for, leftwards against; the line is 50%. † marks an assumption.", zh: 每个条形从上一条的末端开始，相加即为总分（对数几率）：向右为支持，向左为反对，竖线为 50%。† 表示假设。}
uncalibrated: {en: Probabilities rest on assumed weights and are not calibrated on patients., zh: 概率基于假设的权重，未经患者数据校准。}
baseline: {en: "Starting point: {prevalence} of eyes", zh: "起点：{prevalence} 的眼"}
small_terms: {en: "Rules with little effect: {count}", zh: "影响很小的规则：{count} 条"}
unmeasured_terms: {en: "Rules without data (no evidence): {count}", zh: "缺少数据的规则（不计为证据）：{count} 条"}
total: {en: "Score, giving {probability}", zh: "总分，对应 {probability}"}
path: {en: Reasoning path, zh: 推理路径}
supports: {en: supports, zh: 支持}
indicates: {en: indicates, zh: 提示}
opposes: {en: argues against, zh: 不支持}
contraindicates: {en: contraindicates, zh: 禁忌}
sign_absent: {en: "{name}: no", zh: "{name}：无"}
sign_near: {en: "{name}: near the limit", zh: "{name}：接近界值"}
gives: {en: gives, zh: 得出}
leaves: {en: leaves, zh: 反之}
maps: {en: Maps, zh: 地形图}
map_curvature: {en: "Front curvature, D", zh: 前表面曲率，D}
map_thickness: {en: "Thickness, µm", zh: 厚度，µm}
map_front_elevation: {en: "Front elevation, µm", zh: 前表面高度，µm}
map_back_elevation: {en: "Back elevation, µm", zh: 后表面高度，µm}
map_legend: {en: "Central 9 mm. The diamond marks where the value under each map was measured. T is temporal, N nasal.", zh: 中央 9 mm 范围。菱形标出图下数值的测量位置。T 为颞侧，N 为鼻侧。}
measurements: {en: Measurements, zh: 测量值}
measurement: {en: Measurement, zh: 项目}
normal_range: {en: Normal range, zh: 正常范围}
range_between: {en: "{low} to {high}", zh: "{low} 至 {high}"}
high: {en: high, zh: 偏高}
low: {en: low, zh: 偏低}
missing: {en: What is missing, zh: 尚缺的信息}
nothing_missing: {en: Nothing that is required is missing., zh: 必需的项目均已具备。}
verdict: {en: Verdict, zh: 判定}
probability_column: {en: Prob., zh: 概率}
interval_column: {en: 90% interval, zh: 90% 区间}
files: {en: Files, zh: 文件}
references: {en: References, zh: 参考文献}
sources: {en: Sources, zh: 资料来源}
notes: {en: Notes on the rules, zh: 规则说明}
assumed: {en: "† An assumption, wholly or in part.", zh: † 全部或部分为假设。}
lay_assumed: {en: "† Based in part on usual practice, not on a checked source.", zh: † 部分依据常规做法，而非已核实的资料。}
checked_primary: {en: "", zh: ""}
checked_secondary: {en: " (Seen in a secondary source.)", zh: （见于二手文献。）}
checked_unconfirmed: {en: " (Unconfirmed.)", zh: （未经核实。）}

what_we_checked: {en: What we checked, zh: 我们检查了什么}
what_you_can_do: {en: What you can do, zh: 您可以做什么}
warnings: {en: Get eye care the same day if you notice, zh: 出现以下情况，请当天就诊}
next_visit: {en: Your next visit, zh: 下次就诊}
diagram_usual: {en: Usual shape, zh: 正常形状}
diagram_cone: {en: Keratoconus, zh: 圆锥角膜}
diagram_caption: {en: "A drawing from the side, not your eye.", zh: 侧面示意图，并非您本人的眼睛。}

prognosis: {en: Prognosis, zh: 预后}
estimate_column: {en: Estimate (90% interval), zh: 估计值（90% 区间）}
basis_column: {en: Basis, zh: 依据}
basis_fitted: {en: Fitted and validated here, zh: 本项目拟合并验证}
basis_literature: {en: From the literature, zh: 来自文献}
basis_assumption: {en: Assumed, zh: 假设}
basis_recorded: {en: From the record, zh: 来自病历记录}
caveat_switched: {en: "Outside the model's cohort, in which no eye switched drugs.", zh: 超出模型队列的范围：队列中没有换药的眼。}
caveat_drug: {en: "Outside the model's cohort, which never saw this drug.", zh: 超出模型队列的范围：队列中未使用过此药。}
caveat_age: {en: "Outside the model's cohort, whose patients were older.", zh: 超出模型队列的范围：队列中的患者年龄更大。}
caveat_injections: {en: "Outside the model's cohort, by the number of injections.", zh: 超出模型队列的范围：注射次数不符。}
caveat_complication: {en: "A complication is on record, which the model does not see.", zh: 已有并发症记录，模型未考虑这一点。}
caveat_lapse: {en: "The fitted figures do not include the lapse.", zh: 拟合的数值未计入治疗中断。}
caveat_own_model: {en: "From a locally trained model: its own card, not the cited cohort, says how it was validated.", zh: 来自本地训练的模型：其验证情况见该模型的说明卡，而非所引队列。}
caveat_diagnosis: {en: "No diagnosis is recorded: the forecast holds only if this is neovascular AMD.", zh: 未记录诊断：仅当此眼为新生血管性AMD时，预测才成立。}
timeline: {en: Timeline, zh: 病程}
timeline_legend: {en: "Dots: acuity. Triangles: injections. Filled squares: fluid; open ones: dry. Shading: the middle 50% and 90% of the forecast at 12 months.", zh: 圆点：视力。三角：注射。实心方块：有积液；空心方块：无积液。阴影：12个月时预测值的中间 50% 和 90%。}
lay_timeline: {en: "{eye}: letters you could read (higher is better). Triangles mark injections; filled squares, fluid.", zh: "{eye}：能看清的字母数（越高越好）。三角表示注射，实心方块表示有积液。"}
axis_days: {en: Days, zh: 天数}
axis_letters: {en: Letters, zh: 字母数}
forecast_made: {en: Forecast made on, zh: 预测时间}
forecast_then: {en: For 12 months (90% interval), zh: 12个月的预测（90% 区间）}
forecast_happened: {en: Measured then, zh: 届时实测}
forecast_bars: {en: "What moves the acuity forecast, in log-odds against the cohort's average eye. Rightwards is better.", zh: 影响视力预测的因素（相对于队列平均水平的对数几率；向右为较好）}
forecast_total: {en: In all, zh: 合计}
what_to_expect: {en: What to expect, zh: 今后可能的情况}
