method_correction: {en: corrected by a reviewer, zh: 经审核者更正}
method_supplied: {en: entered by a reviewer, zh: 由审核者录入}
review_open: {en: "Version {version}, not signed", zh: "第 {version} 版，未签署"}
review_signed: {en: "Version {version}, signed by {by}, {at}", zh: "第 {version} 版，由 {by} 于 {at} 签署"}
review_rejected: {en: "Version {version}, rejected by {by}, {at}", zh: "第 {version} 版，由 {by} 于 {at} 驳回"}
review_heading: {en: Reviewers' changes, zh: 审核者的更改}
review_correct: {en: "{before}, corrected to {after}", zh: "{before}，更正为 {after}"}
review_remove: {en: "{before}, removed", zh: "{before}，已删除"}
review_accept: {en: "{before}, accepted", zh: "{before}，已采纳"}
review_supply: {en: "{after}, entered", zh: "{after}，已录入"}
review_exclude: {en: A file was set aside, zh: 已排除一个文件}
review_lapsed: {en: No longer applies, zh: 已不再适用}
review_reason: {en: Reason, zh: 原因}
review_comment: {en: Reviewer's comment, zh: 审核意见}
