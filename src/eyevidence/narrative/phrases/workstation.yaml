entry_rules: {en: Rule, zh: 规则}
entry_contraindications: {en: Contraindication, zh: 禁忌证}
entry_cautions: {en: Caution, zh: 注意事项}
entry_alerts: {en: Red flag, zh: 危险信号}
entry_advice: {en: Advice, zh: 建议}
entry_figures: {en: Estimate, zh: 估计}
entry_summaries: {en: Headline, zh: 结论标题}
entry_conclusions: {en: Conclusion, zh: 结论}
entry_scores: {en: Score, zh: 评分}
entry_relations: {en: Relation, zh: 关系}
logic_all: {en: "All of:", zh: 同时满足：}
logic_any: {en: "Any of:", zh: 满足其一：}
logic_not: {en: "Not:", zh: 不满足：}
sign_met: {en: "{text} · met", zh: "{text} · 满足"}
sign_unmet: {en: "{text} · not met", zh: "{text} · 不满足"}
sign_unrecorded: {en: not recorded, zh: 未记录}
term_adds: {en: "Adds {contribution} in log-odds: weight {weight} × (strength {strength} − base rate {base_rate}).", zh: "对数比值贡献 {contribution}：权重 {weight} ×（强度 {strength} − 基础率 {base_rate}）。"}
weight_assumed: {en: The weight is assumed., zh: 权重为假设值。}
rules_in: {en: "“Yes” needs a probability of {probability}.", zh: "概率达到 {probability} 才判为“是”。"}
rules_out: {en: "“No” needs one below {probability}.", zh: "概率低于 {probability} 才判为“否”。"}
place_close_up: {en: "The place where the value was read, with a box round it", zh: 读取该数值的位置，已用方框标出}
place_page: {en: "The whole page", zh: 整页}
visit_column: {en: Date, zh: 日期}
visit_person: {en: Patient, zh: 患者}
visits_heading: {en: Visits and measurements, zh: 就诊与测量记录}
visits_earlier: {en: "Earlier dates, not listed: {count}", zh: "未列出的更早日期：{count} 个"}
visit_undated: {en: No date, zh: 无日期}
visit_more: {en: "and {count} more", zh: "另有 {count} 项"}
urgency_label: {en: Urgency, zh: 紧急程度}
place_grid: {en: "The file's own grid, from which the value was worked out.", zh: 文件中的原始网格数据，该数值由此算出。}
