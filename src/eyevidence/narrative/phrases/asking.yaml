ask_not_said: {en: The record does not say., zh: 记录中没有说明。}
ask_nothing_on: {en: "The record does not say: it has nothing on {names}.", zh: "记录中没有说明：其中没有关于{names}的内容。"}
ask_not_understood: {en: "Not all of the question was understood. Ask about a finding, a value, an option or what to do next.", zh: 问题未能完全理解。可询问某项体征、数值、手术方式或下一步处理。}
ask_nearest: {en: "The nearest that it holds:", zh: 最接近的内容如下：}
ask_how_to_suppose: {en: "To suppose something, name a finding, a value or a lapse: “what if the thinnest pachymetry were 510 µm?”, “what if she misses three months?”.", zh: 如需假设，请给出一项体征、一个数值或中断时长，例如“如果最薄点角膜厚度是510微米？”“如果中断治疗三个月？”。}
ask_cannot_be: {en: "That value is not plausible, or lacks its unit.", zh: 该数值不合理，或缺少单位。}
ask_no_rule: {en: "The record does not say: no rule for this case reads what the question supposes.", zh: 记录中没有说明：适用于本病例的规则均未用到所假设的内容。}
ask_no_change: {en: No verdict or figure changes., zh: 结论和数值均不变。}
ask_supposing: {en: "Supposing {changes}. This shows how the rules respond; it is a cause only where a cited study says so.", zh: "假设{changes}。以下是规则的响应；只有所引研究如此认定时，才代表因果关系。"}
ask_visit_is_a_month: {en: Each missed visit is counted as one month., zh: 每错过一次复诊按一个月计。}
ask_instead: {en: "{new} in place of {old}", zh: "由{old}变为{new}"}
ask_urgency: {en: "Urgency: {urgency}.", zh: "紧急程度：{urgency}。"}
ask_set_aside: {en: "{text} No rule read this.", zh: "{text}没有规则用到此项。"}
ask_assumed: {en: "† Rests wholly or in part on an assumption.", zh: † 全部或部分基于假设。}
