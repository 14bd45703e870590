# History and symptoms that only a red flag or a caution reads.
concepts:
  curtain_over_vision: {kind: finding, is_a: [visual_field_defect], valid_days: 30, name: {en: Curtain over the vision, zh: 幕布样遮挡}}
  only_eye: {kind: finding, of: person, name: {en: Only one seeing eye, zh: 独眼}}
  ehlers_danlos_syndrome: {kind: disease, recordable: true, of: person, name: {en: Ehlers-Danlos syndrome, zh: 埃勒斯-当洛斯综合征}}
  keloid: {kind: finding, of: person, name: {en: Keloid, zh: 瘢痕体质}}
  chemotherapy: {kind: drug, of: person, valid_days: 365, name: {en: Chemotherapy, zh: 化疗}}
  blebitis: {kind: disease, recordable: true, site: conjunctiva, valid_days: 30, name: {en: Blebitis, zh: 滤过泡炎}}
  suspicious_topography: {kind: finding, site: cornea, name: {en: Suspicious topography, zh: 角膜地形图可疑}}
  family_history_of_corneal_dystrophy: {kind: finding, of: person, name: {en: Corneal dystrophy in the family, zh: 角膜营养不良家族史}}
  chemical_burn: {kind: disease, recordable: true, is_a: [ocular_trauma], valid_days: 30, name: {en: Chemical burn of the eye, zh: 眼化学伤}}
