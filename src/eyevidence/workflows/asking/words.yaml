# The words of a question, apart from concepts' names. Phrases are parted by semicolons.
# A question with a word that is found nowhere is not answered by guessing.

# `roles` are sentences' roles; `about` is a pattern that chooses among the estimates, by a
# figure's English name or, for any other entry, its id. `says` is a pattern that the sentence itself
# must hold, in either language. The patient's `audience` adds the patient's advice.
topics:
  summary:
    roles: [alert, headline, finding]
    words: >-
      why; reason; reasons; explain; evidence; diagnosis; summary; summarise; summarize; result; results;
      conclusion; conclusions; verdict; wrong; findings; found; what do i have; what does she have;
      what does he have; how sure; how certain; how confident; which eye is worse; which eye is better; worse eye;
      哪只眼更差; 哪只眼更严重; 什么病; 为什么; 为何; 原因; 依据; 解释; 诊断; 结论; 结果; 总结; 情况
  urgency:
    roles: [alert]
    words: urgent; urgency; urgently; emergency; red flag; red flags; 紧急; 急诊; 着急; 危险征象
  missing:
    roles: [missing]
    words: >-
      missing; lacking; test; tests; measure; examination; examinations; undetermined; uncertain;
      缺; 缺少; 缺什么; 检查; 未能确定; 不确定
  flip:
    roles: [flip]
    words: change the verdict; alter the verdict; flip; change the result; have to change; 改变结论; 改变结果
  advice:
    roles: [alert, advice, estimate]
    about: ^Next
    words: >-
      advice; advise; recommend; suggest; done next; be done; recommendation; recommendations; treat; treated; treatment; manage; management; plan;
      do next; we do; i do; she do; he do; next step; next steps; need an injection; need another injection; need injections;
      inject today; 需要打针; 要打针; 需要注射; 建议; 治疗; 处理; 怎么办; 方案; 下一步
  next_visit:
    roles: [estimate, next_visit]
    about: ^Next
    words: >-
      next visit; next appointment; next injection; next scan; next tomography; interval; follow up; followup;
      come back; return; see her again; see him again; due; 复诊; 复查; 随访; 下次; 下一次; 下一针; 下次注射; 下次打针; 间隔;
      extend; shorten; 延长; 缩短
  outlook:
    roles: [estimate]
    about: letters|Acuity|Stable|Late AMD|atrophy|Neovascular|Progression|New vessels
    words: >-
      prognosis; outlook; forecast; expect; predict; predicted; prediction; future; improve; get better;
      get worse; in a year; at 12 months; in 12 months; at one year; next year; 预后; 预测; 预计; 将来; 以后; 一年后; 好转; 恶化
  late_amd:
    roles: [estimate]
    about: Late AMD|Neovascular AMD|atrophy
    words: >-
      late amd; advanced amd; turn wet; become wet; five year risk; 5 year risk; 晚期; 五年风险; 5年风险; 变成湿性
  referral:
    roles: [alert, headline, advice, next_visit]
    says: (?i)refer|specialist|转诊|专科
    words: refer; referred; referral; specialist; 转诊; 专科
  self_care:
    roles: []
    audience: patient
    words: avoid; do myself; do at home; lifestyle; 避免; 自己能做; 生活
  ischaemia:
    roles: [estimate]
    about: Ischaemic
    words: ischaemic; ischemic; ischaemia; ischemia; perfused; 缺血; 缺血型
  injections:
    roles: [estimate]
    about: injections
    words: more injections; further injections; injections will; 还要打几针; 还需要打几针; 还需注射几次
  stage:
    roles: [estimate]
    about: stage|ABCD|score
    words: stage; staging; severity; severe; grade; advanced; 分期; 分级; 几期; 严重; 严重程度
  progression:
    roles: [estimate]
    about: Progression|Cross-linking|growth|Growth|Late AMD
    words: progress; progressing; progressed; progression; getting worse; worsening; stable; 进展; 加重; 稳定
  lens_power:
    roles: [estimate]
    about: ^lens_
    words: >-
      power; lens power; iol power; implant power; what lens; which lens; what iol; which iol;
      晶状体度数; 晶体度数; 人工晶状体度数; 人工晶体度数
  warning:
    roles: [warning]
    words: warning; warning signs; watch for; look out for; watch out for; 警示; 注意什么; 留意

# Everyday names, each for one concept or several.
concepts:
  lasik_eligible prk_eligible smile_eligible: laser; laser surgery; laser eye surgery; corneal laser surgery; 激光; 激光手术
  lasik_eligible prk_eligible smile_eligible phakic_iol_eligible: >-
    surgery; refractive surgery; operation; procedure; procedures; option; options; 手术; 屈光手术; 近视手术
  smile_eligible: 全飞秒
  lasik_eligible: 半飞秒
  phakic_iol_eligible: icl; phakic iol; phakic lens
  ectasia keratoconus: cornea; 角膜
  disease_activity amd: macula; retina; 黄斑; 视网膜
  disease_activity: active; activity; disease active; leaking; macula dry; retina dry; it dry; 活动; 活动性; 渗漏
  k_flat k_steep k_mean k_max: k; ks; k readings; keratometry; 角膜曲率; k值
  sphere cylinder spherical_equivalent: refraction; prescription; 屈光度; 度数; 验光
  corneal_astigmatism cylinder astigmatism: astigmatism; 散光
  residual_stromal_bed: cornea is left; cornea is left after; tissue is left; tissue is left after; 剩余基质床厚度; 剩余基质床
  retinal_hemorrhage: haemorrhage; hemorrhage; bleeding; bleed; 出血
  cross_linking: cross linking; cross link; crosslinking; crosslink; 交联
  areds_supplement: vitamins; supplements
  eye_rubbing: rub; rub my eyes; rub your eyes; 揉眼; 揉眼睛
  anti_vegf_drug anti_vegf_injection: drug; 药; 药物
  retinal_fluid: fluid; 积液
  visual_acuity: vision; sight; eyesight; acuity; vision drops to; vision dropped to; vision falls to
  intraocular_pressure: pressure; eye pressure
  central_corneal_thickness: >-
    corneal thickness; pachymetry; thick is the cornea; thin is the cornea;
    cornea too thin; cornea thick enough; 角膜厚度; 角膜多厚
  thinnest_pachymetry: thinnest point; 最薄点; 最薄点角膜厚度; 角膜最薄点厚度
  age: old; 多大; 几岁
  current_smoker: smoke; smokes; smoked; 吸烟; 抽烟; 烟
  injections_given: many injections; number of injections; 打了几针; 注射次数

# Where the record has nothing on the first, the second is offered as the nearest.
nearest:
  macular_edema: retinal_fluid

cues:
  suppose: if; suppose; supposing; assume; assuming; imagine; 如果; 假如; 假设; 要是; 若
  lapse: >-
    miss; misses; missed; skip; skips; skipped; lapse; lapses; lapsed; gap; away; delays; delayed;
    stops treatment; stops injections; stopped treatment; stops coming; lost to follow up;
    stop treatment; stop injections; late; 漏打; 漏掉; 迟到;
    失约; 错过; 中断; 中断治疗; 停药; 停针; 失访; 不来; 不来复诊; 没来; 不复诊; 推迟
  visits: visit; visits; appointment; appointments; injections; doses; 次; 针; 次复诊; 次注射; 次复查
  negation: >-
    no; not; without; never; doesn t; didn t; don t; isn t; wasn t; weren t; hadn t; can t; cannot; no longer; stop; stops;
    stopped; quit; quits; gave up; gives up; 没有; 没; 无; 不; 戒
  # A negation of what came before it.
  gone: absent; resolve; resolves; resolved; clears; cleared; gone; ruled out; excluded; 消退; 消失; 吸收; 排除
  or: or; nor; 或; 或者
  # A value is given whatever is asked of it, but `3 D more` or `normal` is no value to suppose.
  vague: >-
    more; further; too; enough; normal; healthy; abnormal; thin; thick; steep; high; low; better; worse;
    changed; improved; baseline; choice; 正常; 提高; 下降; 变化; 更好
  # These ask about a result, which is then given whatever it is.
  filler: >-
    what; which; how; when; is; are; was; were; be; been; being; has; have; had; having; does; do; did; can; could;
    will; would; should; may; might; the; a; an; she; he; her; his; him; they; their; them; i; my; me; we; our; you;
    it; its; this; that; there; patient; s; eye; eyes; of; for; in; on; with; to; at; about; and; any; so; then;
    still; also; just; only; please; tell; show; shows; give; get; gets; need; needs; needed; much; many; long; soon; value;
    values; level; reading; measurement; latest; last; current; currently; now; today; happen; happens; case; record;
    recorded; say; says; likely; probability; chance; risk; sure; eligible; suitable; candidate; safe; allowed; possible;
    advised; recommended; indicated; contraindicated; present; sign; signs; disease; condition; seen; else;
    tell me if; know if; check if; wonder if; see if; all right; right now; right away; right for; am; use; uses; used;
    wear; readings; comes back; returns; recurs; drops to; dropped to; falls to; fell to; rises to; rose to;
    打; 用; 降到; 降至; 升到; 复发; 可以戴;
    next; again; becomes; develops; developed; starts; instead; take; taking; undergo; good; ok; okay;
    什么; 什么时候; 何时; 多久; 怎样; 怎么样; 怎么; 如何; 哪些; 哪; 哪种; 多少; 是; 是否; 是不是; 有; 有没有; 有无; 能; 能不能; 能否;
    可以; 可不可以; 会; 会不会; 要; 需要; 应该; 该; 还; 做; 的; 了; 吗; 呢; 她; 他; 我; 患者; 病人; 眼; 眼睛; 这; 这个; 这只; 和; 与;
    及; 为; 请; 请问; 现在; 目前; 最近; 适合; 安全; 概率; 可能; 风险; 出现; 的话; 数值; 得; 患; 在; 很; 病情; 病变

numbers:
  1: one; 一
  2: two; 二; 两
  3: three; 三
  4: four; 四
  5: five; 五
  6: six; 六
  7: seven; 七
  8: eight; 八
  9: nine; 九
  10: ten; 十
  11: eleven; 十一
  12: twelve; 十二

# In days. A missed visit counts as a month.
periods:
  1: day; days; 天
  7: week; weeks; 周; 星期; 个星期
  30: month; months; 个月
  365: year; years; 年
spans:
  7: a week
  30: a month
  180: half a year; 半年
  365: a year
