flag_unidentified: {en: "from a printout whose patient box is blank or illegible, beside files that name a patient", zh: 来自患者信息栏空白或无法辨认的打印件，而其他文件注明了患者}

# The kind of a problem, set before its English message.
problem_patients: {en: Not one patient, zh: 文件可能不属于同一位患者}
problem_damaged: {en: Damaged file, zh: 文件损坏或不完整}
problem_size: {en: Over a limit, zh: 文件超出大小限制}
problem_missing: {en: Nothing to read, zh: 文件不存在、为空或无法打开}
problem_unsupported: {en: Not a supported file, zh: 不支持的文件类型或内容}
problem_implausible: {en: Implausible value, zh: 数值超出合理范围，未被采用}
problem_names: {en: Name not understood, zh: 有无法识别的列名或项目}
problem_date: {en: Unclear date, zh: 日期不明确}
problem_eye: {en: Unclear eye, zh: 眼别不明确}
problem_illegible: {en: Illegible, zh: 内容无法可靠辨认}
problem_other: {en: Not used, zh: 有内容未能使用}
