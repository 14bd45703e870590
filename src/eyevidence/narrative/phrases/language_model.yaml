llm_legend: {en: "{mark} Worded by a language model ({models}) and verified against its template. Verdicts and references come from the rules.", zh: "{mark} 由语言模型（{models}）措辞，并已对照模板核验。结论和参考文献均来自规则。"}
lay_llm_legend: {en: "{mark} Put into words by an AI model ({models}), then checked against your results.", zh: "{mark} 由人工智能模型（{models}）措辞，并已对照您的结果核对。"}
llm_all_kept: {en: "Template wording was kept: {why}.", zh: "已保留模板措辞：{why}。"}
llm_some_kept: {en: "Template wording was kept in part: {why}.", zh: "部分保留模板措辞：{why}。"}
llm_unreachable: {en: "the language model's server could not be reached", zh: 无法连接语言模型服务器}
llm_untrusted: {en: "no secure connection to the language model's server could be verified", zh: 无法验证与语言模型服务器的安全连接}
llm_slow: {en: "the language model was too slow (--llm-seconds allows more time)", zh: 语言模型响应过慢（可用 --llm-seconds 延长时间）}
llm_busy: {en: "the language model's server is busy or rate-limited (HTTP {status})", zh: "语言模型服务器繁忙或已限流（HTTP {status}）"}
llm_key: {en: "the language model's server refused the key in {variable} (HTTP {status})", zh: "语言模型服务器拒绝了 {variable} 中的密钥（HTTP {status}）"}
llm_refused: {en: "the language model's server answered HTTP {status}", zh: "语言模型服务器返回 HTTP {status}"}
llm_unnamed: {en: "the language model's server needs a model's name (--llm-model)", zh: 语言模型服务器需要模型名称（--llm-model）}
llm_oversized: {en: "the language model's reply was far too long", zh: 语言模型的回复过长}
llm_unreadable: {en: "the language model's replies were cut off or unreadable", zh: 语言模型的回复被截断或无法解析}
llm_rejected: {en: "the language model's first sentences all failed verification", zh: 语言模型最初的句子均未通过核验}
llm_replaced: {en: "{replaced} of the language model's {offered} sentences failed verification", zh: "语言模型的 {offered} 个句子中有 {replaced} 个未通过核验"}
llm_copied: {en: "the language model only repeated it", zh: 语言模型仅重复了模板}
