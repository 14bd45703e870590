concepts:
  areds_severity:
    kind: measurement
    site: macula
    name: {en: AREDS severity step, zh: AREDS严重程度分级}
    plausible: [1, 12]
  rs2284665_alleles:
    kind: measurement
    of: person
    name: {en: Risk alleles at rs2284665, zh: rs2284665风险等位基因数}
    synonyms: [rs2284665]
    plausible: [0, 2]
  age_band:
    kind: finding
    of: person
    name: {en: Age band, zh: 年龄段}
    choices: {50-59: [], 60-69: [], 70-79: [], 80+: []}
  current_smoker: {kind: finding, of: person, valid_days: 365, synonyms: [smoker, smoking], name: {en: Current smoker, zh: 目前吸烟}}
  cfh_homozygous: {kind: finding, of: person, name: {en: Homozygous for CFH Y402H, zh: CFH Y402H纯合}}
  arms2_homozygous: {kind: finding, of: person, name: {en: Homozygous for ARMS2 A69S, zh: ARMS2 A69S纯合}}

  # Earlier AMD. Medium drusen are 63 to 125 µm across, and large ones 125 µm or more.
  medium_drusen: {kind: finding, site: macula, valid_days: 730, name: {en: Medium drusen, zh: 中玻璃膜疣}, is_a: [drusen]}
  large_drusen: {kind: finding, site: macula, name: {en: Large drusen, zh: 大玻璃膜疣}, is_a: [drusen]}
  pigment_abnormality: {kind: finding, site: macula, name: {en: Pigment abnormality, zh: 色素异常}}
  reticular_pseudodrusen: {kind: finding, site: macula, synonyms: [RPD], name: {en: Reticular pseudodrusen, zh: 网状假性玻璃膜疣}}
  geographic_atrophy: {kind: finding, site: macula, name: {en: Geographic atrophy, zh: 地图样萎缩}, is_a: [macular_atrophy, dry_amd], codes: {HPO: "HP:0031609"}}
  hyperreflective_foci: {kind: finding, site: macula, valid_days: 365, name: {en: Hyperreflective foci, zh: 高反射点}}
  hyporeflective_drusen_cores: {kind: finding, site: macula, valid_days: 365, name: {en: Hyporeflective drusen cores, zh: 玻璃膜疣低反射核心}}
  drusenoid_ped: {kind: finding, site: macula, name: {en: Drusenoid PED, zh: 玻璃膜疣样色素上皮脱离}, is_a: [pigment_epithelial_detachment]}
  irora: {kind: finding, site: macula, name: {en: Incomplete outer retinal atrophy, zh: 不完全性外层视网膜萎缩}}
  nascent_atrophy: {kind: finding, site: macula, name: {en: Nascent geographic atrophy, zh: 初发地图样萎缩}}
  drusen_volume: {kind: measurement, name: {en: "Drusen volume, central 3 mm", zh: 中央3 mm玻璃膜疣体积}, plausible: [0, 5], unit: mm3, decimals: 3, valid_days: 365}

  # Treated eyes.
  single_b_scan: {kind: finding, valid_days: 7, name: {en: Partial scan of the macula, zh: 黄斑部分扫描}}
  other_retinal_indication: {kind: finding, name: {en: Injected for another disease, zh: 因其他疾病注射}}
  endophthalmitis: {kind: disease, recordable: true, valid_days: 30, name: {en: Endophthalmitis, zh: 眼内炎}, codes: {SNOMED CT: "1847009"}}
  rpe_tear: {kind: finding, site: macula, name: {en: Pigment epithelial tear, zh: 色素上皮撕裂}}
  fibrotic_scar: {kind: finding, site: macula, name: {en: Fibrotic scar, zh: 纤维化瘢痕}, codes: {SNOMED CT: "18410006", ICD-10-CM: H31.01, HPO: "HP:0200056"}}
  submacular_hemorrhage: {kind: finding, valid_days: 30, site: macula, name: {en: Submacular haemorrhage, zh: 黄斑下出血}, is_a: [subretinal_hemorrhage], codes: {HPO: "HP:0025582"}}
  afferent_pupil_defect: {kind: finding, synonyms: [RAPD], valid_days: 90, name: {en: Relative afferent pupil defect, zh: 相对性传入性瞳孔障碍}, codes: {HPO: "HP:0200057"}}
  nonperfusion_area: {kind: measurement, name: {en: "Non-perfusion, in disc areas", zh: 无灌注区（视盘面积数）}, plausible: [0, 1000], valid_days: 120}
  treatment_lapse: {kind: measurement, name: {en: Lapse in treatment, zh: 治疗中断}, plausible: [0, 3650], unit: days, synonyms: [lapse], valid_days: 7}

  # Worked out from the history.
  missed_visits: {kind: measurement, name: {en: Monthly visits missed, zh: 错过的月度复查次数}, plausible: [0, 125], valid_days: 7}
  last_interval: {kind: measurement, name: {en: Interval last tested, zh: 上一次检验的注射间隔}, plausible: [0, 1000], unit: weeks}
  letters_lost: {kind: measurement, name: {en: Letters lost between visits, zh: 较上次就诊下降的字母数}, plausible: [-100, 100]}
  drusen_growth: {kind: measurement, name: {en: "Drusen growth, mm³ a year", zh: 玻璃膜疣年增长量（mm³）}, plausible: [-5, 5], decimals: 3}
  projected_drusen_volume: {kind: measurement, name: {en: Drusen volume in two years at this rate, zh: 按此速度两年后的玻璃膜疣体积}, plausible: [0, 15], unit: mm3, decimals: 3}
  areds_simplified_score: {kind: measurement, name: {en: AREDS simplified score, zh: AREDS简化评分}, plausible: [0, 4]}
  eyes_with_late_amd: {kind: measurement, name: {en: Eyes with late AMD, zh: 患晚期AMD的眼数}, plausible: [0, 2]}
  days_followed: {kind: measurement, name: {en: Days since the start, zh: 起始至今的天数}, plausible: [0, 50000]}
  injected_ever: {kind: finding, working: true, name: {en: Injected at some time, zh: 曾接受注射}}
  injected_earlier: {kind: finding, working: true, name: {en: An earlier injection is mentioned, zh: 提及既往注射}}
  unlisted_injections: {kind: finding, name: {en: Injections before the visits on record, zh: 现有就诊记录之前已有注射}}
  interval_has_passed: {kind: finding, name: {en: That interval has passed again, zh: 已再次超过该间隔}}
  fluid_when_last_seen: {kind: finding, name: {en: Fluid when last examined, zh: 末次检查时有积液}}
  complication_on_record: {kind: finding, name: {en: Complication on record, zh: 有并发症记录}}
  short_of_late_amd: {kind: finding, name: {en: No late AMD on record, zh: 无晚期AMD记录}}
  on_aflibercept: {kind: finding, name: {en: On aflibercept 2 mg, zh: 正在使用阿柏西普2 mg}}
  fluid_resolved: {kind: finding, name: {en: Fluid has resolved, zh: 积液已消退}}
  fluid_recurred: {kind: finding, name: {en: Fluid has recurred, zh: 积液复发}}
  treated_as_wet_amd: {kind: finding, name: {en: Treated as neovascular AMD, zh: 按新生血管性AMD治疗}}
  followed_for_dry_amd: {kind: finding, name: {en: Followed for earlier or dry AMD, zh: 因早中期或干性AMD随访}}
  disease_activity: {kind: disease, site: macula, name: {en: Exudative activity, zh: 渗出活动}}
