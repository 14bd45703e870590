cohort_title: {en: Cohort summary, zh: 队列汇总}
cohort_counts:
  en: "Patients: {patients} · assessed: {assessed} · excluded: {excluded}"
  zh: 患者 {patients} 人 · 已评估 {assessed} 人 · 已排除 {excluded} 人
cohort_first: {en: To see first, zh: 优先处理}
cohort_unknown:
  en: "Excluded patients, whose urgency is not known: {count}."
  zh: 已排除的患者紧急程度不明，共 {count} 人。
cohort_none_urgent: {en: No assessed eye needs more than routine care., zh: 已评估的眼均为常规级别。}
cohort_shown:
  en: "{shown} of the {total} assessments above routine. patients.csv says who each study ID is, and gives every patient's urgency."
  zh: 高于常规级别的评估共 {total} 项，此处列出 {shown} 项。研究编号对应的患者及每位患者的紧急程度见 patients.csv。
cohort_urgency: {en: Urgency, zh: 紧急程度}
cohort_highest_urgency: {en: Highest urgency of either eye, zh: 双眼中最高的紧急程度}
cohort_patient: {en: Patient, zh: 患者}
cohort_patients: {en: Patients, zh: 患者数}
cohort_eye: {en: Eye, zh: 眼别}
cohort_eyes: {en: Eyes, zh: 眼数}
cohort_why: {en: Why, zh: 原因}
cohort_age: {en: "Age in years, where known", zh: 年龄（岁，限已知者）}
cohort_no_pathway: {en: Red flags outside a pathway, zh: 评估路径之外的危险信号}
cohort_conclusion: {en: "Conclusion, in eyes", zh: 结论（眼数）}
cohort_probability: {en: "Probability of {name}", zh: "{name}的概率"}
cohort_exclusions: {en: Exclusions, zh: 排除情况}
cohort_excluded: {en: Why patients were excluded, zh: 患者被排除的原因}
cohort_parts: {en: Input that was left out, zh: 未采用的输入}
cohort_cases: {en: Count, zh: 数量}
cohort_see_exclusions: {en: exclusions.csv has a row for each patient and cause., zh: 每位患者的每项原因见 exclusions.csv。}
cohort_no_exclusions: {en: Nothing was left out., zh: 没有排除任何内容。}
excluded_mixed_patients: {en: The files may be of different patients or timelines, zh: 文件可能来自不同患者或时间线不一致}
excluded_nothing_read: {en: No value could be read, zh: 未能读取任何数值}
excluded_no_pathway: {en: No pathway applies, zh: 没有适用的评估路径}
excluded_timed_out: {en: It took too long, zh: 处理超时}
excluded_crashed: {en: The software failed, zh: 软件运行出错}
excluded_ambiguous_folder: {en: Two folders match one patient ID, zh: 两个文件夹对应同一患者编号}
excluded_no_patient: {en: Its patient is not clear, zh: 无法确定所属患者}
excluded_unreadable_file: {en: A file could not be read, zh: 文件无法读取}
excluded_unusable_value: {en: A value could not be used, zh: 数值无法使用}
excluded_not_exported: {en: Not in the OMOP tables, zh: 未写入 OMOP 表}
cohort_resumed: {en: Kept from the last run, zh: 沿用上次运行的结果}
