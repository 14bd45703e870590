# Diagnoses. One that heals or is cured has `valid_days`, an assumption.
concepts:
  # Refraction and alignment.
  refractive_error: {kind: disease, recordable: true, valid_days: 365, name: {en: Refractive error, zh: 屈光不正}, codes: {SNOMED CT: "39021009", ICD-10-CM: H52.7}}
  myopia: {kind: disease, recordable: true, is_a: [refractive_error], valid_days: 365, name: {en: Myopia, zh: 近视}, codes: {SNOMED CT: "57190000", ICD-10-CM: H52.1, HPO: "HP:0000545"}}
  high_myopia: {kind: disease, recordable: true, is_a: [myopia], valid_days: 365, name: {en: High myopia, zh: 高度近视}, codes: {SNOMED CT: "34187009", HPO: "HP:0011003"}}
  pathologic_myopia: {kind: disease, recordable: true, site: retina, is_a: [myopia], name: {en: Pathologic myopia, zh: 病理性近视}, codes: {ICD-10-CM: H44.2}}
  hyperopia: {kind: disease, recordable: true, is_a: [refractive_error], valid_days: 365, name: {en: Hyperopia, zh: 远视}, codes: {SNOMED CT: "38101003", ICD-10-CM: H52.0, HPO: "HP:0000540"}}
  astigmatism: {kind: disease, recordable: true, is_a: [refractive_error], valid_days: 365, name: {en: Astigmatism, zh: 散光}, codes: {SNOMED CT: "82649003", ICD-10-CM: H52.20, HPO: "HP:0000483"}}
  irregular_astigmatism: {kind: disease, recordable: true, site: cornea, is_a: [astigmatism], valid_days: 365, name: {en: Irregular astigmatism, zh: 不规则散光}, codes: {ICD-10-CM: H52.21, HPO: "HP:0031792"}}
  presbyopia: {kind: disease, recordable: true, is_a: [refractive_error], name: {en: Presbyopia, zh: 老视}, codes: {ICD-10-CM: H52.4}}
  anisometropia: {kind: disease, recordable: true, is_a: [refractive_error], valid_days: 365, name: {en: Anisometropia, zh: 屈光参差}, codes: {SNOMED CT: "3289004", ICD-10-CM: H52.31, HPO: "HP:0012803"}}
  amblyopia: {kind: disease, recordable: true, name: {en: Amblyopia, zh: 弱视}, codes: {SNOMED CT: "387742006", ICD-10-CM: H53.00, HPO: "HP:0000646"}}
  strabismus: {kind: disease, recordable: true, site: extraocular_muscle, valid_days: 365, name: {en: Strabismus, zh: 斜视}, codes: {ICD-10-CM: H50.9, HPO: "HP:0000486"}}
  esotropia: {kind: disease, recordable: true, site: extraocular_muscle, is_a: [strabismus], valid_days: 365, name: {en: Esotropia, zh: 内斜视}, codes: {SNOMED CT: "16596007", ICD-10-CM: H50.00, HPO: "HP:0000565"}}
  exotropia: {kind: disease, recordable: true, site: extraocular_muscle, is_a: [strabismus], valid_days: 365, name: {en: Exotropia, zh: 外斜视}, codes: {ICD-10-CM: H50.10, HPO: "HP:0000577"}}

  # Lids, orbit and surface.
  chalazion: {kind: disease, recordable: true, site: eyelid, valid_days: 90, name: {en: Chalazion, zh: 睑板腺囊肿}, codes: {ICD-10-CM: H00.1}}
  hordeolum: {kind: disease, recordable: true, site: eyelid, valid_days: 30, name: {en: Stye, zh: 睑腺炎}, codes: {ICD-10-CM: H00.0}}
  meibomian_gland_dysfunction: {kind: disease, recordable: true, site: meibomian_gland, valid_days: 365, name: {en: Meibomian gland dysfunction, zh: 睑板腺功能障碍}, codes: {ICD-10-CM: H02.88}}
  nasolacrimal_duct_obstruction: {kind: disease, recordable: true, site: lacrimal_system, valid_days: 365, name: {en: Nasolacrimal duct obstruction, zh: 鼻泪管阻塞}}
  dacryocystitis: {kind: disease, recordable: true, site: lacrimal_system, valid_days: 30, name: {en: Dacryocystitis, zh: 泪囊炎}, codes: {ICD-10-CM: H04.30}}
  orbital_cellulitis: {kind: disease, recordable: true, site: orbit, valid_days: 30, name: {en: Orbital cellulitis, zh: 眶蜂窝织炎}, codes: {ICD-10-CM: H05.01}}
  thyroid_eye_disease: {kind: disease, recordable: true, site: orbit, name: {en: Thyroid eye disease, zh: 甲状腺相关眼病}, codes: {ICD-10-CM: H05.83}}
  conjunctivitis: {kind: disease, recordable: true, site: conjunctiva, valid_days: 30, name: {en: Conjunctivitis, zh: 结膜炎}, codes: {SNOMED CT: "9826008", ICD-10-CM: H10.9, HPO: "HP:0000509"}}
  allergic_conjunctivitis: {kind: disease, recordable: true, site: conjunctiva, is_a: [conjunctivitis], valid_days: 365, name: {en: Allergic conjunctivitis, zh: 过敏性结膜炎}, codes: {HPO: "HP:0007879"}}
  vernal_keratoconjunctivitis: {kind: disease, recordable: true, site: conjunctiva, is_a: [allergic_conjunctivitis], valid_days: 365, name: {en: Vernal keratoconjunctivitis, zh: 春季角结膜炎}, codes: {ICD-10-CM: H10.44}}
  pterygium: {kind: disease, recordable: true, site: conjunctiva, valid_days: 365, name: {en: Pterygium, zh: 翼状胬肉}, codes: {ICD-10-CM: H11.00}}
  pinguecula: {kind: disease, recordable: true, site: conjunctiva, valid_days: 365, name: {en: Pinguecula, zh: 睑裂斑}, codes: {ICD-10-CM: H11.15}}
  scleritis: {kind: disease, recordable: true, site: sclera, valid_days: 90, name: {en: Scleritis, zh: 巩膜炎}, codes: {SNOMED CT: "78370002", ICD-10-CM: H15.00, HPO: "HP:0100532"}}
  episcleritis: {kind: disease, recordable: true, site: sclera, valid_days: 30, name: {en: Episcleritis, zh: 表层巩膜炎}, codes: {SNOMED CT: "815008", ICD-10-CM: H15.10, HPO: "HP:0100534"}}
  ocular_trauma: {kind: disease, recordable: true, valid_days: 90, name: {en: Eye injury, zh: 眼外伤}}
  open_globe_injury: {kind: disease, recordable: true, site: eyeball, is_a: [ocular_trauma], valid_days: 90, name: {en: Open-globe injury, zh: 开放性眼外伤}}
  ocular_foreign_body: {kind: disease, recordable: true, valid_days: 30, name: {en: Foreign body in the eye, zh: 眼部异物}}

  # Cornea.
  keratitis: {kind: disease, recordable: true, site: cornea, valid_days: 90, name: {en: Keratitis, zh: 角膜炎}, codes: {SNOMED CT: "5888003", ICD-10-CM: H16.9, HPO: "HP:0000491"}}
  infectious_keratitis: {kind: disease, recordable: true, site: cornea, is_a: [keratitis], valid_days: 90, name: {en: Infectious keratitis, zh: 感染性角膜炎}}
  fungal_keratitis: {kind: disease, recordable: true, site: cornea, is_a: [infectious_keratitis], valid_days: 90, name: {en: Fungal keratitis, zh: 真菌性角膜炎}}
  acanthamoeba_keratitis: {kind: disease, recordable: true, site: cornea, is_a: [infectious_keratitis], valid_days: 180, name: {en: Acanthamoeba keratitis, zh: 棘阿米巴角膜炎}}
  herpes_zoster_ophthalmicus: {kind: disease, recordable: true, is_a: [ocular_herpes], name: {en: Herpes zoster ophthalmicus, zh: 眼带状疱疹}, codes: {ICD-10-CM: B02.30}}
  corneal_ulcer: {kind: disease, recordable: true, site: cornea, is_a: [keratitis], valid_days: 90, name: {en: Corneal ulcer, zh: 角膜溃疡}, codes: {SNOMED CT: "91514001", ICD-10-CM: H16.00, HPO: "HP:0012804"}}
  corneal_abrasion: {kind: disease, recordable: true, site: corneal_epithelium, is_a: [corneal_epithelial_defect], valid_days: 14, name: {en: Corneal abrasion, zh: 角膜擦伤}}
  recurrent_corneal_erosion: {kind: disease, recordable: true, site: corneal_epithelium, valid_days: 365, name: {en: Recurrent corneal erosion, zh: 复发性角膜糜烂}, codes: {ICD-10-CM: H18.83, HPO: "HP:0000495"}}
  neurotrophic_keratopathy: {kind: disease, recordable: true, site: cornea, valid_days: 365, name: {en: Neurotrophic keratopathy, zh: 神经营养性角膜病变}, codes: {ICD-10-CM: H16.23}}
  fuchs_dystrophy: {kind: disease, recordable: true, site: corneal_endothelium, is_a: [corneal_dystrophy], name: {en: Fuchs endothelial dystrophy, zh: Fuchs角膜内皮营养不良}, codes: {SNOMED CT: "193839007", ICD-10-CM: H18.51}}
  epithelial_basement_membrane_dystrophy: {kind: disease, recordable: true, site: corneal_epithelium, is_a: [corneal_dystrophy], name: {en: Epithelial basement membrane dystrophy, zh: 上皮基底膜营养不良}, codes: {SNOMED CT: "373426005"}}
  bullous_keratopathy: {kind: disease, recordable: true, site: cornea, is_a: [corneal_edema], valid_days: 365, name: {en: Bullous keratopathy, zh: 大泡性角膜病变}, codes: {SNOMED CT: "57207003", ICD-10-CM: H18.1}}
  band_keratopathy: {kind: disease, recordable: true, site: cornea, valid_days: 365, name: {en: Band keratopathy, zh: 带状角膜变性}, codes: {SNOMED CT: "35055000", ICD-10-CM: H18.42, HPO: "HP:0000585"}}
  limbal_stem_cell_deficiency: {kind: disease, recordable: true, site: limbus, name: {en: Limbal stem cell deficiency, zh: 角膜缘干细胞缺乏}, codes: {HPO: "HP:0032107"}}
  keratoglobus: {kind: disease, recordable: true, site: cornea, is_a: [ectasia], name: {en: Keratoglobus, zh: 球形角膜}, codes: {HPO: "HP:0001119"}}
  corneal_graft_rejection: {kind: disease, recordable: true, site: cornea, valid_days: 90, name: {en: Corneal graft rejection or failure, zh: 角膜植片排斥或衰竭}}
  diffuse_lamellar_keratitis: {kind: disease, recordable: true, site: cornea, is_a: [keratitis], valid_days: 30, name: {en: Diffuse lamellar keratitis, zh: 弥漫性层间角膜炎}}
  epithelial_ingrowth: {kind: disease, recordable: true, site: cornea, valid_days: 365, name: {en: Epithelial ingrowth, zh: 上皮植入}}

  # Lens.
  nuclear_cataract: {kind: disease, recordable: true, site: lens, is_a: [cataract], name: {en: Nuclear cataract, zh: 核性白内障}, codes: {SNOMED CT: "53889007", ICD-10-CM: H25.1, HPO: "HP:0100018"}}
  cortical_cataract: {kind: disease, recordable: true, site: lens, is_a: [cataract], name: {en: Cortical cataract, zh: 皮质性白内障}, codes: {SNOMED CT: "193576003", HPO: "HP:0100019"}}
  posterior_subcapsular_cataract: {kind: disease, recordable: true, site: lens, is_a: [cataract], name: {en: Posterior subcapsular cataract, zh: 后囊下白内障}, codes: {SNOMED CT: "315353005", HPO: "HP:0007787"}}
  pseudoexfoliation: {kind: disease, recordable: true, site: lens, name: {en: Pseudoexfoliation, zh: 假性剥脱综合征}, codes: {HPO: "HP:0012627"}}
  floppy_iris_syndrome: {kind: disease, recordable: true, site: iris, name: {en: Floppy iris syndrome, zh: 虹膜松弛综合征}, codes: {ICD-10-CM: H21.81}}

  # Glaucoma.
  ocular_hypertension: {kind: disease, recordable: true, site: eyeball, valid_days: 365, name: {en: Ocular hypertension, zh: 高眼压症}, codes: {ICD-10-CM: H40.05, HPO: "HP:0007906"}}
  glaucoma_suspect: {kind: disease, recordable: true, site: optic_nerve, valid_days: 365, name: {en: Glaucoma suspect, zh: 可疑青光眼}, codes: {ICD-10-CM: H40.00}}
  open_angle_glaucoma: {kind: disease, recordable: true, site: optic_nerve, is_a: [glaucoma], name: {en: Open-angle glaucoma, zh: 开角型青光眼}, codes: {SNOMED CT: "84494001", ICD-10-CM: H40.10, HPO: "HP:0012108"}}
  normal_tension_glaucoma: {kind: disease, recordable: true, site: optic_nerve, is_a: [open_angle_glaucoma], name: {en: Normal-tension glaucoma, zh: 正常眼压性青光眼}, codes: {SNOMED CT: "50485007", ICD-10-CM: H40.12}}
  angle_closure_glaucoma: {kind: disease, recordable: true, site: chamber_angle, is_a: [glaucoma], name: {en: Angle-closure glaucoma, zh: 闭角型青光眼}, codes: {SNOMED CT: "392291006", ICD-10-CM: H40.20, HPO: "HP:0012109"}}
  angle_closure: {kind: disease, recordable: true, site: chamber_angle, is_a: [narrow_angle], valid_days: 365, name: {en: Angle closure, zh: 房角关闭}}
  neovascular_glaucoma: {kind: disease, recordable: true, site: chamber_angle, is_a: [glaucoma], name: {en: Neovascular glaucoma, zh: 新生血管性青光眼}}
  pseudoexfoliation_glaucoma: {kind: disease, recordable: true, site: optic_nerve, is_a: [glaucoma, pseudoexfoliation], name: {en: Pseudoexfoliation glaucoma, zh: 剥脱性青光眼}, codes: {SNOMED CT: "111514006", ICD-10-CM: H40.14}}
  pigmentary_glaucoma: {kind: disease, recordable: true, site: optic_nerve, is_a: [glaucoma], name: {en: Pigmentary glaucoma, zh: 色素性青光眼}, codes: {SNOMED CT: "46168003", ICD-10-CM: H40.13}}
  congenital_glaucoma: {kind: disease, recordable: true, site: optic_nerve, is_a: [glaucoma], name: {en: Congenital glaucoma, zh: 先天性青光眼}, codes: {SNOMED CT: "204113001", ICD-10-CM: Q15.0, HPO: "HP:0001087"}}
  pigment_dispersion_syndrome: {kind: disease, recordable: true, site: iris, name: {en: Pigment dispersion syndrome, zh: 色素播散综合征}}

  # Inflammation.
  anterior_uveitis: {kind: disease, recordable: true, site: iris, is_a: [uveitis], name: {en: Anterior uveitis, zh: 前葡萄膜炎}, codes: {SNOMED CT: "410692006", ICD-10-CM: H20.9, HPO: "HP:0012122"}}
  intermediate_uveitis: {kind: disease, recordable: true, site: vitreous, is_a: [uveitis], name: {en: Intermediate uveitis, zh: 中间葡萄膜炎}, codes: {SNOMED CT: "314429009", ICD-10-CM: H30.2, HPO: "HP:0012124"}}
  posterior_uveitis: {kind: disease, recordable: true, site: choroid, is_a: [uveitis], name: {en: Posterior uveitis, zh: 后葡萄膜炎}, codes: {SNOMED CT: "43363007", HPO: "HP:0012123"}}
  panuveitis: {kind: disease, recordable: true, site: eyeball, is_a: [uveitis], name: {en: Panuveitis, zh: 全葡萄膜炎}, codes: {SNOMED CT: "75614007", ICD-10-CM: H44.11, HPO: "HP:0012121"}}
  chorioretinitis: {kind: disease, recordable: true, site: choroid, is_a: [posterior_uveitis], name: {en: Chorioretinitis, zh: 脉络膜视网膜炎}, codes: {SNOMED CT: "46627006", ICD-10-CM: H30.9, HPO: "HP:0012424"}}
  retinitis: {kind: disease, recordable: true, site: retina, valid_days: 180, name: {en: Retinitis, zh: 视网膜炎}, codes: {SNOMED CT: "399463004", HPO: "HP:0032118"}}
  cmv_retinitis: {kind: disease, recordable: true, site: retina, is_a: [retinitis], valid_days: 180, name: {en: Cytomegalovirus retinitis, zh: 巨细胞病毒性视网膜炎}, codes: {SNOMED CT: "22455005"}}
  acute_retinal_necrosis: {kind: disease, recordable: true, site: retina, is_a: [retinitis], valid_days: 180, name: {en: Acute retinal necrosis, zh: 急性视网膜坏死}}
  retinal_vasculitis: {kind: disease, recordable: true, site: retinal_vessels, valid_days: 180, name: {en: Retinal vasculitis, zh: 视网膜血管炎}, codes: {SNOMED CT: "77628002", ICD-10-CM: H35.06, HPO: "HP:0025188"}}
  toxoplasmosis: {kind: disease, recordable: true, name: {en: Toxoplasmosis, zh: 弓形虫病}}
  vogt_koyanagi_harada: {kind: disease, recordable: true, site: choroid, is_a: [uveitis], name: {en: Vogt-Koyanagi-Harada disease, zh: 小柳原田病}, codes: {SNOMED CT: "193497004", ICD-10-CM: H20.82}}

  # Retina.
  dry_amd: {kind: disease, recordable: true, site: macula, is_a: [amd], name: {en: Dry AMD, zh: 干性年龄相关性黄斑变性}, codes: {SNOMED CT: "414875008", ICD-10-CM: H35.31}}
  early_amd: {kind: disease, recordable: true, site: macula, is_a: [dry_amd], name: {en: Early AMD, zh: 早期年龄相关性黄斑变性}, codes: {ICD-10-CM: H35.3191}}
  intermediate_amd: {kind: disease, recordable: true, site: macula, is_a: [dry_amd], name: {en: Intermediate AMD, zh: 中期年龄相关性黄斑变性}, codes: {ICD-10-CM: H35.3192}}
  polypoidal_choroidal_vasculopathy: {kind: disease, recordable: true, site: choroid, is_a: [choroidal_neovascularization], valid_days: 365, name: {en: Polypoidal choroidal vasculopathy, zh: 息肉状脉络膜血管病变}, codes: {HPO: "HP:0025569"}}
  retinal_angiomatous_proliferation: {kind: disease, recordable: true, site: macula, is_a: [neovascular_amd], name: {en: Retinal angiomatous proliferation, zh: 视网膜血管瘤样增生}}
  myopic_cnv: {kind: disease, recordable: true, site: choroid, is_a: [choroidal_neovascularization, other_retinal_indication], valid_days: 365, name: {en: Myopic choroidal neovascularisation, zh: 近视性脉络膜新生血管}, codes: {ICD-10-CM: H44.2A}}
  diabetic_retinopathy: {kind: disease, recordable: true, site: retina, is_a: [retinopathy], name: {en: Diabetic retinopathy, zh: 糖尿病视网膜病变}}
  nonproliferative_diabetic_retinopathy: {kind: disease, recordable: true, site: retina, is_a: [diabetic_retinopathy], name: {en: Non-proliferative diabetic retinopathy, zh: 非增殖性糖尿病视网膜病变}}
  proliferative_diabetic_retinopathy: {kind: disease, recordable: true, site: retina, is_a: [diabetic_retinopathy], name: {en: Proliferative diabetic retinopathy, zh: 增殖性糖尿病视网膜病变}}
  diabetic_macular_edema: {kind: disease, recordable: true, site: macula, is_a: [macular_edema, other_retinal_indication], valid_days: 7, name: {en: Diabetic macular oedema, zh: 糖尿病性黄斑水肿}, synonyms: [DME]}
  hypertensive_retinopathy: {kind: disease, recordable: true, site: retina, is_a: [retinopathy], name: {en: Hypertensive retinopathy, zh: 高血压性视网膜病变}, codes: {SNOMED CT: "6962006", ICD-10-CM: H35.03, HPO: "HP:0001095"}}
  retinopathy: {kind: disease, recordable: true, site: retina, name: {en: Retinopathy, zh: 视网膜病变}, codes: {SNOMED CT: "29555009", HPO: "HP:0000488"}}
  maculopathy: {kind: disease, recordable: true, site: macula, name: {en: Maculopathy, zh: 黄斑病变}}
  retinal_vein_occlusion: {kind: disease, recordable: true, site: retina, name: {en: Retinal vein occlusion, zh: 视网膜静脉阻塞}, codes: {SNOMED CT: "46085004", HPO: "HP:0012636"}}
  branch_retinal_vein_occlusion: {kind: disease, recordable: true, site: retina, is_a: [retinal_vein_occlusion, other_retinal_indication], name: {en: Branch retinal vein occlusion, zh: 视网膜分支静脉阻塞}, synonyms: [BRVO], codes: {ICD-10-CM: H34.83, HPO: "HP:0020165"}}
  hemiretinal_vein_occlusion: {kind: disease, recordable: true, site: retina, is_a: [retinal_vein_occlusion, other_retinal_indication], name: {en: Hemiretinal vein occlusion, zh: 半侧视网膜静脉阻塞}, codes: {SNOMED CT: "232043000", HPO: "HP:0020167"}}
  retinal_artery_occlusion: {kind: disease, recordable: true, site: retina, name: {en: Retinal artery occlusion, zh: 视网膜动脉阻塞}, codes: {SNOMED CT: "232035005"}}
  central_retinal_artery_occlusion: {kind: disease, recordable: true, site: retina, is_a: [retinal_artery_occlusion], name: {en: Central retinal artery occlusion, zh: 视网膜中央动脉阻塞}, codes: {SNOMED CT: "38742007", ICD-10-CM: H34.1, HPO: "HP:0025342"}}
  branch_retinal_artery_occlusion: {kind: disease, recordable: true, site: retina, is_a: [retinal_artery_occlusion], name: {en: Branch retinal artery occlusion, zh: 视网膜分支动脉阻塞}, codes: {ICD-10-CM: H34.23, HPO: "HP:0020161"}}
  retinal_macroaneurysm: {kind: disease, recordable: true, site: retinal_vessels, valid_days: 365, name: {en: Retinal macroaneurysm, zh: 视网膜大动脉瘤}, codes: {HPO: "HP:0025355"}}
  ocular_ischemic_syndrome: {kind: disease, recordable: true, site: eyeball, name: {en: Ocular ischaemic syndrome, zh: 眼缺血综合征}}
  coats_disease: {kind: disease, recordable: true, site: retinal_vessels, name: {en: Coats disease, zh: Coats病}, codes: {ICD-10-CM: H35.02}}
  macular_telangiectasia: {kind: disease, recordable: true, site: macula, name: {en: Macular telangiectasia, zh: 黄斑毛细血管扩张症}, codes: {SNOMED CT: "232024000", ICD-10-CM: H35.07, HPO: "HP:0030503"}}
  retinopathy_of_prematurity: {kind: disease, recordable: true, site: retina, is_a: [retinopathy], name: {en: Retinopathy of prematurity, zh: 早产儿视网膜病变}, codes: {SNOMED CT: "415297005", ICD-10-CM: H35.10, HPO: "HP:0500049"}}
  central_serous_chorioretinopathy: {kind: disease, recordable: true, site: macula, valid_days: 180, name: {en: Central serous chorioretinopathy, zh: 中心性浆液性脉络膜视网膜病变}, codes: {SNOMED CT: "312956001", ICD-10-CM: H35.71, HPO: "HP:0025567"}}
  epiretinal_membrane: {kind: disease, recordable: true, site: macula, valid_days: 365, name: {en: Epiretinal membrane, zh: 黄斑前膜}, codes: {ICD-10-CM: H35.37, HPO: "HP:0100014"}}
  macular_hole: {kind: disease, recordable: true, site: macula, valid_days: 180, name: {en: Macular hole, zh: 黄斑裂孔}, codes: {SNOMED CT: "232006002", ICD-10-CM: H35.34, HPO: "HP:0011508"}}
  lamellar_macular_hole: {kind: disease, recordable: true, site: macula, valid_days: 365, name: {en: Lamellar macular hole, zh: 黄斑板层裂孔}, codes: {SNOMED CT: "1285513008", ICD-10-CM: H35.34}}
  rhegmatogenous_retinal_detachment: {kind: disease, recordable: true, site: retina, is_a: [retinal_detachment], valid_days: 90, name: {en: Rhegmatogenous retinal detachment, zh: 孔源性视网膜脱离}, codes: {SNOMED CT: "19620000", ICD-10-CM: H33.00, HPO: "HP:0012230"}}
  tractional_retinal_detachment: {kind: disease, recordable: true, site: retina, is_a: [retinal_detachment], valid_days: 90, name: {en: Tractional retinal detachment, zh: 牵拉性视网膜脱离}, codes: {ICD-10-CM: H33.4, HPO: "HP:0007917"}}
  serous_retinal_detachment: {kind: disease, recordable: true, site: retina, is_a: [subretinal_fluid], valid_days: 7, name: {en: Serous retinal detachment, zh: 浆液性视网膜脱离}, codes: {SNOMED CT: "38599001", ICD-10-CM: H33.2, HPO: "HP:0012231"}}
  proliferative_vitreoretinopathy: {kind: disease, recordable: true, site: retina, valid_days: 180, name: {en: Proliferative vitreoretinopathy, zh: 增生性玻璃体视网膜病变}, codes: {ICD-10-CM: H35.2}}
  retinoschisis: {kind: disease, recordable: true, site: retina, valid_days: 365, name: {en: Retinoschisis, zh: 视网膜劈裂}, codes: {SNOMED CT: "44268007", ICD-10-CM: H33.10, HPO: "HP:0030502"}}
  retinal_dystrophy: {kind: disease, recordable: true, site: retina, name: {en: Inherited retinal dystrophy, zh: 遗传性视网膜营养不良}, codes: {SNOMED CT: "41799005", ICD-10-CM: H35.50, HPO: "HP:0000556"}}
  retinitis_pigmentosa: {kind: disease, recordable: true, site: retina, is_a: [retinal_dystrophy], name: {en: Retinitis pigmentosa, zh: 视网膜色素变性}, codes: {SNOMED CT: "28835009", ICD-10-CM: H35.52, HPO: "HP:0000510"}}
  stargardt_disease: {kind: disease, recordable: true, site: macula, is_a: [retinal_dystrophy], name: {en: Stargardt disease, zh: Stargardt病}, codes: {SNOMED CT: "70099003", ICD-10-CM: H35.53}}
  vitelliform_dystrophy: {kind: disease, recordable: true, site: macula, is_a: [retinal_dystrophy], name: {en: Vitelliform macular dystrophy, zh: 卵黄样黄斑营养不良}, codes: {ICD-10-CM: H35.54}}
  choroidal_nevus: {kind: disease, recordable: true, site: choroid, name: {en: Choroidal naevus, zh: 脉络膜痣}, codes: {ICD-10-CM: D31.3, HPO: "HP:0025314"}}
  uveal_melanoma: {kind: disease, recordable: true, site: eyeball, name: {en: Uveal melanoma, zh: 葡萄膜黑色素瘤}, codes: {HPO: "HP:0007716"}}
  choroidal_metastasis: {kind: disease, recordable: true, site: choroid, name: {en: Choroidal metastasis, zh: 脉络膜转移癌}}
  retinoblastoma: {kind: disease, recordable: true, site: retina, name: {en: Retinoblastoma, zh: 视网膜母细胞瘤}, codes: {ICD-10-CM: C69.2, HPO: "HP:0009919"}}
  coloboma: {kind: disease, recordable: true, site: eyeball, name: {en: Coloboma, zh: 眼组织缺损}, codes: {HPO: "HP:0000589"}}
  phthisis_bulbi: {kind: disease, recordable: true, site: eyeball, name: {en: Phthisis bulbi, zh: 眼球痨}, codes: {SNOMED CT: "4229009", ICD-10-CM: H44.52, HPO: "HP:0000667"}}

  # Nerves.
  optic_neuropathy: {kind: disease, recordable: true, site: optic_nerve, name: {en: Optic neuropathy, zh: 视神经病变}, codes: {SNOMED CT: "82108004", HPO: "HP:0001138"}}
  optic_neuritis: {kind: disease, recordable: true, site: optic_nerve, valid_days: 90, name: {en: Optic neuritis, zh: 视神经炎}, codes: {SNOMED CT: "66760008", ICD-10-CM: H46.9, HPO: "HP:0100653"}}
  ischemic_optic_neuropathy: {kind: disease, recordable: true, site: optic_nerve, is_a: [optic_neuropathy], valid_days: 90, name: {en: Ischaemic optic neuropathy, zh: 缺血性视神经病变}, codes: {SNOMED CT: "14357004", ICD-10-CM: H47.01}}
  optic_atrophy: {kind: disease, recordable: true, site: optic_nerve, is_a: [optic_neuropathy], name: {en: Optic atrophy, zh: 视神经萎缩}, codes: {SNOMED CT: "76976005", ICD-10-CM: H47.20, HPO: "HP:0000648"}}
  papilledema: {kind: disease, recordable: true, site: optic_disc, is_a: [optic_disc_edema], valid_days: 30, name: {en: Papilloedema, zh: 颅高压性视乳头水肿}, codes: {ICD-10-CM: H47.10, HPO: "HP:0001085"}}
  ocular_motor_nerve_palsy: {kind: disease, recordable: true, site: extraocular_muscle, valid_days: 180, name: {en: "Third, fourth or sixth nerve palsy", zh: 眼运动神经麻痹}}

  # The rest of the body.
  type_1_diabetes: {kind: disease, recordable: true, of: person, is_a: [diabetes], name: {en: Type 1 diabetes, zh: 1型糖尿病}, codes: {SNOMED CT: "46635009", ICD-10-CM: E10}}
  type_2_diabetes: {kind: disease, recordable: true, of: person, is_a: [diabetes], name: {en: Type 2 diabetes, zh: 2型糖尿病}, codes: {SNOMED CT: "44054006", ICD-10-CM: E11}}
  hyperlipidemia: {kind: disease, recordable: true, of: person, name: {en: Hyperlipidaemia, zh: 高脂血症}}
  coronary_artery_disease: {kind: disease, recordable: true, of: person, name: {en: Coronary artery disease, zh: 冠心病}}
  myocardial_infarction: {kind: disease, recordable: true, of: person, is_a: [coronary_artery_disease], name: {en: Myocardial infarction, zh: 心肌梗死}}
  atrial_fibrillation: {kind: disease, recordable: true, of: person, name: {en: Atrial fibrillation, zh: 心房颤动}}
  stroke: {kind: disease, recordable: true, of: person, name: {en: Stroke, zh: 脑卒中}}
  kidney_disease: {kind: disease, recordable: true, of: person, name: {en: Kidney disease, zh: 肾病}}
  sleep_apnea: {kind: disease, recordable: true, of: person, name: {en: Sleep apnoea, zh: 睡眠呼吸暂停}}
  asthma: {kind: disease, recordable: true, of: person, name: {en: Asthma, zh: 哮喘}}
  atopy: {kind: disease, recordable: true, of: person, name: {en: Atopy or eczema, zh: 特应性疾病}}
  thyroid_disease: {kind: disease, recordable: true, of: person, name: {en: Thyroid disease, zh: 甲状腺疾病}}
  migraine: {kind: disease, recordable: true, of: person, name: {en: Migraine, zh: 偏头痛}}
  rheumatoid_arthritis: {kind: disease, recordable: true, of: person, is_a: [autoimmune_disease], name: {en: Rheumatoid arthritis, zh: 类风湿关节炎}}
  systemic_lupus_erythematosus: {kind: disease, recordable: true, of: person, is_a: [autoimmune_disease], name: {en: Systemic lupus erythematosus, zh: 系统性红斑狼疮}}
  sjogren_syndrome: {kind: disease, recordable: true, of: person, is_a: [autoimmune_disease], name: {en: Sjögren syndrome, zh: 干燥综合征}}
  multiple_sclerosis: {kind: disease, recordable: true, of: person, is_a: [autoimmune_disease], name: {en: Multiple sclerosis, zh: 多发性硬化}}
  giant_cell_arteritis: {kind: disease, recordable: true, of: person, is_a: [autoimmune_disease], name: {en: Giant cell arteritis, zh: 巨细胞动脉炎}}
  behcet_disease: {kind: disease, recordable: true, of: person, is_a: [autoimmune_disease], name: {en: Behçet disease, zh: 白塞病}}
  sarcoidosis: {kind: disease, recordable: true, of: person, name: {en: Sarcoidosis, zh: 结节病}}
  hiv_infection: {kind: disease, recordable: true, of: person, name: {en: HIV infection, zh: HIV感染}}
  tuberculosis: {kind: disease, recordable: true, of: person, name: {en: Tuberculosis, zh: 结核病}}
  syphilis: {kind: disease, recordable: true, of: person, name: {en: Syphilis, zh: 梅毒}}
  sickle_cell_disease: {kind: disease, recordable: true, of: person, name: {en: Sickle cell disease, zh: 镰状细胞病}}
  down_syndrome: {kind: disease, recordable: true, of: person, name: {en: Down syndrome, zh: 唐氏综合征}}
  marfan_syndrome: {kind: disease, recordable: true, of: person, name: {en: Marfan syndrome, zh: 马方综合征}}
  idiopathic_intracranial_hypertension: {kind: disease, recordable: true, of: person, name: {en: Idiopathic intracranial hypertension, zh: 特发性颅内高压}}
