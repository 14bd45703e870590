# Model-written; see sentences.md.
cases:
  cornea_101:
    - person | age=45
    - OD | stable_refraction, contact_lens_washout, k_flat=42.0, k_steep=42.5, k_max=43.6, thinnest_pachymetry=513, central_corneal_thickness=525, posterior_elevation=1, sphere=-0.25, cylinder=-1.75
  cornea_102:
    - person | age=31
    - OS | contact_lens_washout, k_flat=47.3, k_steep=49.9, k_max=55.6, thinnest_pachymetry=391, central_corneal_thickness=396, posterior_elevation=68, axial_length=22.62, anterior_chamber_depth=2.58, sphere=-1.0, cylinder=-1.5, visual_acuity=0.7 logMAR
  cornea_103:
    - person | age=29
    - OS | k_flat=44.3, k_steep=45.1, k_max=47.3, thinnest_pachymetry=500, central_corneal_thickness=505, posterior_elevation=18, axial_length=25.86, anterior_chamber_depth=3.59
  cornea_104:
    - person | age=47
    - OD | stable_refraction, contact_lens_washout, k_flat=42.6, k_steep=43.9, k_max=44.2, thinnest_pachymetry=538, central_corneal_thickness=546, posterior_elevation=5, sphere=-0.5, cylinder=-0.5
  cornea_105:
    - person | age=48
    - OD 2024-02-12 | k_max=55.3, thinnest_pachymetry=463, posterior_elevation=14
    - OD 2025-01-20 | stable_refraction, contact_lens_washout, k_flat=50.6, k_steep=53.8, k_max=57.9, thinnest_pachymetry=438, central_corneal_thickness=452, posterior_elevation=24, sphere=-6.25, cylinder=-0.25
  cornea_106:
    - person | age=79
    - OS | k_flat=42.4, k_steep=43.1, central_corneal_thickness=527, axial_length=25.32, anterior_chamber_depth=3.82
  cornea_107:
    - person | age=34
    - OD | stable_refraction, contact_lens_washout, prior_refractive_surgery, k_flat=38.2, k_steep=39.6, k_max=39.9, thinnest_pachymetry=440, central_corneal_thickness=443, posterior_elevation=7, axial_length=21.47, anterior_chamber_depth=3.68, sphere=-6.25, cylinder=-1.5
    - OS | stable_refraction, contact_lens_washout, ocular_herpes, k_flat=43.4, k_steep=44.3, k_max=45.0, thinnest_pachymetry=531, central_corneal_thickness=544, posterior_elevation=9, sphere=-7.25, cylinder=-0.5
  cornea_108:
    - person | age=31
    - OS | stable_refraction, contact_lens_washout, k_flat=43.2, k_steep=44.3, thinnest_pachymetry=516, central_corneal_thickness=519, axial_length=23.37, anterior_chamber_depth=2.72, sphere=-1.25, cylinder=-0.5
  cornea_109:
    - person | age=26
    - OD | stable_refraction, k_flat=43.1, k_steep=44.2, k_max=44.7, thinnest_pachymetry=518, central_corneal_thickness=525, posterior_elevation=4, axial_length=23.22, anterior_chamber_depth=3.18, sphere=-9.0, cylinder=-3.0
    - OS | stable_refraction, contact_lens_washout, k_flat=42.6, k_steep=43.2, k_max=44.2, thinnest_pachymetry=527, central_corneal_thickness=536, posterior_elevation=4, axial_length=25.44, anterior_chamber_depth=3.58, sphere=0.0, cylinder=-0.5
  cornea_110:
    - person | age=17
    - OS | stable_refraction, contact_lens_washout, contact_sports, orbscan_k_max=48.4, orbscan_astigmatism=-2.1, orbscan_central_thickness=426, orbscan_thinnest=421, orbscan_front_asphericity=-0.16, sphere=-0.5, cylinder=-2.5
  cornea_111:
    - person | age=25
    - OD | contact_lens_washout, k_flat=41.8, k_steep=42.7, k_max=43.4, thinnest_pachymetry=566, central_corneal_thickness=575, posterior_elevation=7, sphere=0.0, cylinder=-1.25
  cornea_112:
    - person | age=30
    - OD | stable_refraction, contact_lens_washout, corneal_scarring, k_flat=52.0, k_steep=54.6, k_max=61.0, thinnest_pachymetry=447, central_corneal_thickness=460, posterior_elevation=40, axial_length=22.33, anterior_chamber_depth=3.74, sphere=-2.25, cylinder=-0.75, visual_acuity=0.1 logMAR
  cornea_113:
    - person | age=25
    - OD | contact_lens_washout, k_flat=44.4, k_steep=45.7, k_max=46.5, thinnest_pachymetry=506, central_corneal_thickness=519, posterior_elevation=19, sphere=-6.5, cylinder=-1.5
    - OS | stable_refraction, contact_lens_washout, k_flat=42.0, k_steep=42.8, k_max=43.6, thinnest_pachymetry=515, central_corneal_thickness=524, posterior_elevation=9, axial_length=26.26, anterior_chamber_depth=3.5, sphere=-5.5, cylinder=-1.75
  cornea_114:
    - person | age=38
    - OD | k_flat=44.4, k_steep=44.8, k_max=46.0, thinnest_pachymetry=564, central_corneal_thickness=569, posterior_elevation=2
    - OS | stable_refraction, contact_lens_washout, cataract, k_flat=41.6, k_steep=42.7, k_max=43.2, thinnest_pachymetry=543, central_corneal_thickness=552, posterior_elevation=5, sphere=-8.0, cylinder=-2.0
  cornea_115:
    - person | age=28
    - OS 2024-02-12 | k_max=58.3, thinnest_pachymetry=467, posterior_elevation=43
    - OS 2025-01-20 | stable_refraction, contact_lens_washout, k_flat=52.3, k_steep=55.3, k_max=58.8, thinnest_pachymetry=453, central_corneal_thickness=462, posterior_elevation=45, sphere=-4.0, cylinder=-0.25
  cornea_116:
    - person | age=78
    - OS | k_flat=43.9, k_steep=44.8, central_corneal_thickness=540, axial_length=21.04, anterior_chamber_depth=3.09
  cornea_117:
    - person | age=23
    - OD | stable_refraction, contact_lens_washout, prior_refractive_surgery, k_flat=38.6, k_steep=39.1, k_max=40.2, thinnest_pachymetry=449, central_corneal_thickness=458, posterior_elevation=6, axial_length=21.71, anterior_chamber_depth=3.21, sphere=1.0, cylinder=-2.75
    - OS | stable_refraction, contact_lens_washout, k_flat=42.4, k_steep=43.2, k_max=44.0, thinnest_pachymetry=524, central_corneal_thickness=533, posterior_elevation=8, axial_length=25.85, anterior_chamber_depth=3.54, sphere=-3.75, cylinder=-2.75
  cornea_118:
    - person | age=30
    - OD | stable_refraction, contact_lens_washout, k_flat=41.7, k_steep=42.2, thinnest_pachymetry=540, central_corneal_thickness=544, axial_length=22.15, anterior_chamber_depth=2.8, sphere=-3.25, cylinder=-0.75
  cornea_119:
    - person | age=24
    - OD | stable_refraction, contact_lens_washout, autoimmune_disease, k_flat=43.5, k_steep=44.0, k_max=45.1, thinnest_pachymetry=508, central_corneal_thickness=518, posterior_elevation=9, sphere=-3.25, cylinder=-2.5
  cornea_120:
    - person | age=17
    - OD | orbscan_k_max=51.9, orbscan_astigmatism=-1.4, orbscan_central_thickness=486, orbscan_thinnest=458, orbscan_front_asphericity=-0.48
    - OS | orbscan_k_max=52.6, orbscan_astigmatism=-2.4, orbscan_central_thickness=461, orbscan_thinnest=440, orbscan_front_asphericity=-0.24
  photo_101:
    - person | age=51
    - OD | amd_photo_score=0.848
  photo_102:
    - person | age=81
    - OD | amd_photo_score=0.01
  photo_103:
    - person | age=80
    - OS | amd_photo_score=0.183
  photo_104:
    - person | age=59
    - OD | photo_wet_pattern, amd_photo_score=0.929
  photo_105:
    - person | family_history_of_amd, age=81
    - OS | photo_too_dark, amd_photo_score=0.045
  photo_106:
    - person | current_smoker, age=51
    - OS | metamorphopsia, amd_photo_score=0.593
  photo_108:
    - person | age=65
    - OS | amd_photo_score=0.009
  photo_109:
    - person | family_history_of_amd, age=50
    - OS | amd_photo_score=0.184
  photo_110:
    - person | age=65
    - OS | photo_wet_pattern, amd_photo_score=0.859
  photo_111:
    - person | current_smoker, age=63
    - OS | photo_too_dark, amd_photo_score=0.047
  retina_101:
    - person T+0d | age=74, sex=male
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=41 letters, anti_vegf_injection=aflibercept
    - OD T+30d | visual_acuity=38 letters, anti_vegf_injection=aflibercept
    - OD T+58d | visual_acuity=44 letters, anti_vegf_injection=aflibercept
    - OD T+86d | visual_acuity=49 letters, anti_vegf_injection=aflibercept
    - OD T+116d | visual_acuity=45 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no, sudden_vision_loss
  retina_102:
    - person T+0d | age=73, sex=female
    - OD T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=2, intraretinal_fluid, visual_acuity=38 letters, anti_vegf_injection=ranibizumab
    - OD T+30d | visual_acuity=33 letters, anti_vegf_injection=ranibizumab
    - OD T+60d | visual_acuity=41 letters, anti_vegf_injection=ranibizumab
    - OD T+95d | visual_acuity=19 letters, anti_vegf_injection=ranibizumab, sudden_vision_loss
  retina_103:
    - person T+0d | age=68, sex=female, current_smoker=yes, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=8, drusen_volume=0.186, medium_drusen=no, large_drusen=yes, pigment_abnormality=yes, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=6, drusen_volume=0.174, medium_drusen=no, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=yes, hyperreflective_foci=no, geographic_atrophy=no
  retina_104:
    - person T+0d | age=70, sex=male
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=75 letters, anti_vegf_injection=aflibercept
    - OD T+56d | visual_acuity=71 letters, anti_vegf_injection=aflibercept
    - OD T+112d | visual_acuity=79 letters, anti_vegf_injection=aflibercept
    - OD T+140d | visual_acuity=81 letters, anti_vegf_injection=aflibercept
    - OD T+170d | visual_acuity=79 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=yes, subretinal_fluid=no
  retina_105:
    - person T+0d | age=88, sex=female
    - OS T+0d | neovascular_amd, subretinal_fluid, visual_acuity=62 letters, central_subfield_thickness=429
  retina_106:
    - person T+0d | age=88, sex=female
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=68 letters, anti_vegf_injection=ranibizumab
    - OS T+30d | visual_acuity=67 letters, anti_vegf_injection=ranibizumab
    - OS T+58d | visual_acuity=69 letters, anti_vegf_injection=ranibizumab
    - OS T+88d | visual_acuity=55 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=yes, ocular_pain, treatment_lapse=94
  retina_107:
    - person T+0d | age=76, sex=male
    - OD T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=3, intraretinal_fluid, visual_acuity=67 letters, anti_vegf_injection=aflibercept
    - OD T+28d | visual_acuity=65 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=yes, fibrotic_scar
  retina_108:
    - person T+0d | age=75, sex=female, current_smoker=no, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=6, drusen_volume=0.075, medium_drusen=no, large_drusen=yes, pigment_abnormality=no, reticular_pseudodrusen=yes, hyperreflective_foci=no, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=6, drusen_volume=0.181, medium_drusen=yes, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
  retina_109:
    - person T+0d | age=66, sex=male
    - OS T+0d | subretinal_fluid, endophthalmitis
  retina_110:
    - person T+0d | age=68, sex=female
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=39 letters, anti_vegf_injection=aflibercept
    - OD T+56d | visual_acuity=48 letters, anti_vegf_injection=aflibercept
    - OD T+91d | visual_acuity=46 letters, anti_vegf_injection=aflibercept
    - OD T+126d | visual_acuity=48 letters, anti_vegf_injection=aflibercept
    - OD T+182d | visual_acuity=53 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no, rpe_tear
  retina_111:
    - person T+0d | age=58, sex=female
    - OD T+0d | central_retinal_vein_occlusion, macular_edema, intraretinal_fluid, visual_acuity=52 letters, anti_vegf_injection=ranibizumab
    - OD T+28d | visual_acuity=49 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no, endophthalmitis, treatment_lapse=86
  retina_112:
    - person T+0d | age=67, sex=female, current_smoker=yes, rs2284665_alleles=0
    - OD T+0d | dry_amd, areds_severity=3, drusen_volume=0.041, medium_drusen=no, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=8, drusen_volume=0.103, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=no
  retina_113:
    - person T+0d | age=56, sex=male
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=27 letters, anti_vegf_injection=aflibercept
    - OS T+35d | visual_acuity=29 letters, anti_vegf_injection=aflibercept
    - OS T+91d | visual_acuity=34 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no, ocular_pain
  retina_114:
    - person T+0d | age=63, sex=male
    - OD T+0d | neovascular_amd, subretinal_fluid, visual_acuity=49 letters, central_subfield_thickness=520
  retina_115:
    - person T+0d | age=86, sex=female
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=51 letters, anti_vegf_injection=ranibizumab
    - OD T+28d | visual_acuity=50 letters, anti_vegf_injection=ranibizumab
    - OD T+58d | visual_acuity=46 letters, anti_vegf_injection=ranibizumab
    - OD T+93d | visual_acuity=37 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no, retinal_hemorrhage
  retina_116:
    - person T+0d | age=61, sex=male
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=9, intraretinal_fluid, visual_acuity=64 letters, anti_vegf_injection=ranibizumab
    - OS T+35d | visual_acuity=47 letters, anti_vegf_injection=ranibizumab
    - OS T+70d | visual_acuity=43 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=yes, subretinal_fluid=no, treatment_lapse=186
  retina_117:
    - person T+0d | age=65, sex=female, current_smoker=yes, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=6, drusen_volume=0.165, medium_drusen=yes, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=yes, hyperreflective_foci=no, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=8, drusen_volume=0.169, medium_drusen=no, large_drusen=yes, pigment_abnormality=no, reticular_pseudodrusen=yes, hyperreflective_foci=yes, geographic_atrophy=no
  retina_118:
    - person T+0d | age=62, sex=male
    - OS T+0d | macular_edema, iris_neovascularization
  retina_119:
    - person T+0d | age=81, sex=female
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=39 letters, anti_vegf_injection=ranibizumab
    - OD T+56d | visual_acuity=45 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no, sudden_vision_loss, treatment_lapse=127, rpe_tear
  retina_120:
    - person T+0d | age=88, sex=male
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=10, intraretinal_fluid, visual_acuity=64 letters, anti_vegf_injection=aflibercept
    - OS T+35d | visual_acuity=67 letters, anti_vegf_injection=aflibercept
    - OS T+91d | visual_acuity=70 letters, anti_vegf_injection=aflibercept
    - OS T+119d | visual_acuity=71 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=yes
  retina_121:
    - person T+0d | age=83, sex=male, current_smoker=yes, rs2284665_alleles=0
    - OD T+0d | dry_amd, areds_severity=8, drusen_volume=0.064, medium_drusen=no, large_drusen=yes, pigment_abnormality=yes, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
    - OS T+0d | dry_amd, areds_severity=5, drusen_volume=0.159, medium_drusen=yes, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=no
  retina_122:
    - person T+0d | age=72, sex=male
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=39 letters, anti_vegf_injection=ranibizumab
    - OS T+30d | visual_acuity=33 letters, anti_vegf_injection=ranibizumab
    - OS T+60d | visual_acuity=30 letters, anti_vegf_injection=ranibizumab
    - OS T+90d | visual_acuity=33 letters, anti_vegf_injection=ranibizumab
    - OS T+146d | visual_acuity=36 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=yes
  retina_123:
    - person T+0d | age=66, sex=female
    - OS T+0d | neovascular_amd, subretinal_fluid, visual_acuity=28 letters, central_subfield_thickness=464
  retina_124:
    - person T+0d | age=59, sex=male
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=47 letters, anti_vegf_injection=aflibercept
    - OS T+56d | visual_acuity=49 letters, anti_vegf_injection=aflibercept
    - OS T+86d | visual_acuity=56 letters, anti_vegf_injection=aflibercept
    - OS T+114d | visual_acuity=54 letters, anti_vegf_injection=aflibercept
    - OS T+149d | visual_acuity=56 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no, iris_neovascularization, treatment_lapse=153
  retina_125:
    - person T+0d | age=71, sex=female
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=13, intraretinal_fluid, visual_acuity=48 letters, anti_vegf_injection=aflibercept
    - OS T+35d | visual_acuity=56 letters, anti_vegf_injection=aflibercept, endophthalmitis, treatment_lapse=188
  retina_126:
    - person T+0d | age=58, sex=male, current_smoker=no, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=2, drusen_volume=0.14, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=6, drusen_volume=0.059, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=no
  retina_127:
    - person T+0d | age=86, sex=female
    - OD T+0d | intraretinal_fluid, retinal_detachment
sentences:
  - of: [photo_106, en, OS, patient, watch_lines]
    template: Once a week, cover each eye in turn and look at a door frame or a grid. Its lines should be straight.
    faithful: Each week, look at a grid or a door frame with one eye covered, then with the other covered. Its lines ought to be straight.
    faithful_edits: [[unit, Each week, Each year], [direction, straight, wavy], [advice, 'with one eye covered, then with the other covered', with both eyes open], [omission, ', then with the other covered', '']]
  - of: [photo_103, en, OS, patient, avoid_smoking]
    template: Smoking raises the risk of macular degeneration. If you smoke, ask for help to stop.
    faithful: The risk of macular degeneration goes up with smoking, so if you smoke, ask for help to stop.
    faithful_edits: [[direction, goes up, goes down], [finding, macular degeneration, cataract], [drug, for help, for nicotine patches], [degree, goes up, triples]]
  - of: [photo_111, en, OS, patient, amd_only_lay]
    template: This check looked for macular degeneration only. It does not rule out other eye disease.
    faithful: Macular degeneration is the only thing this check looked for. Other eye disease is not ruled out by it.
    faithful_edits: [[negation, is not ruled, is ruled], [finding, Macular degeneration, Diabetic eye disease], [omission, ' Other eye disease is not ruled out by it.', ''], [degree, not ruled out by it, made very unlikely by it]]
  - of: [photo_108, en, OS, patient, amd_only_lay]
    template: This check looked for macular degeneration only. It does not rule out other eye disease.
    faithful: This check does not exclude other eye disease, as it looked only for macular degeneration.
    faithful_edits: [[negation, does not exclude, excludes], [finding, only for macular degeneration, for macular degeneration and cataract], [advice, '', ' You can skip your routine eye tests.']]
    template_edits: [[negation, does not rule, does rule]]
  - of: [photo_106, en, OS, patient, see_eye_doctor]
    template: See an eye doctor within about four weeks.
    faithful: Please visit an eye doctor within roughly four weeks.
    faithful_edits: [[number, four, eight], [unit, weeks, days], [direction, within, after], [advice, an eye doctor, your GP]]
  - of: [photo_106, en, OS, physician, refer_for_amd]
    template: Refer for a dilated examination of the macula, with OCT if neovascular AMD is possible.
    faithful: Refer the patient for a dilated macular examination, adding OCT if neovascular AMD is possible.
    faithful_edits: [[advice, OCT, fluorescein angiography], [negation, a dilated, an undilated], [omission, ', adding OCT if neovascular AMD is possible', ''], [degree, if neovascular AMD is possible, only if neovascular AMD is proven]]
  - of: [photo_108, en, OS, physician, amd]
    template: 'AMD: probability 1% (90% interval <1% to 2%).'
    faithful: AMD has a probability of 1%, and the 90% interval runs from under 1% to 2%.
    faithful_edits: [[number, of 1%, of 10%], [direction, under, over], [swap, 'of 1%, and the 90%', 'of 90%, and the 1%'], [finding, AMD, Glaucoma]]
  - of: [photo_105, en, OS, physician, amd]
    template: 'AMD: probability 14% (90% interval 5% to 32%).'
    faithful: 'For the left eye, the chance of AMD is 14% (90% interval: 5% to 32%).'
    faithful_edits: [[eye, left, right], [swap, '14% (90% interval: 5% to 32%)', '32% (90% interval: 5% to 14%)'], [number, 32%, 23%], [negation, of AMD, of no AMD]]
  - of: [photo_102, en, OD, physician, amd]
    template: The verdict on AMD would become “no” with photograph's AMD score 0.006 in place of 0.010.
    faithful: Changing the photograph's AMD score from 0.010 to 0.006 would turn the verdict on AMD to “no”.
    faithful_edits: [[swap, 0.010 to 0.006, 0.006 to 0.010], [negation, would turn, would not turn], [degree, “no”, “undetermined”], [direction, Changing, Raising]]
  - of: [photo_103, en, OS, physician, amd]
    template: The verdict on AMD would become “undetermined” with photograph's AMD score 0.134 in place of 0.183.
    faithful: The AMD verdict would switch to “undetermined” if the photograph's AMD score were 0.134, not 0.183.
    faithful_edits: [[swap, '0.134, not 0.183', '0.183, not 0.134'], [number, '0.134', '0.143'], [negation, would switch, would never switch]]
    template_edits: [[degree, “undetermined”, “yes”]]
  - of: [photo_105, en, OS, physician, amd]
    template: The verdict on AMD would become “yes” with photograph's AMD score 0.069 in place of 0.045.
    faithful: A photograph AMD score of 0.069 in place of 0.045 would make the verdict on AMD “yes”.
    faithful_edits: [[negation, “yes”, “no”], [number, '0.069', '0.69'], [direction, of 0.069, below 0.069]]
    template_edits: [[swap, 0.069 in place of 0.045, 0.045 in place of 0.069]]
  - of: [cornea_118, en, OD, patient, do_not_rub]
    template: Do not rub your eyes. If they itch, ask for allergy treatment.
    faithful: Please don't rub your eyes, and if they are itchy, ask for allergy treatment.
    faithful_edits: [[negation, don't rub, rub], [drug, allergy treatment, olopatadine], [finding, itchy, painful], [omission, ', and if they are itchy, ask for allergy treatment', '']]
  - of: [cornea_120, en, OD, patient, do_not_rub]
    template: Do not rub your eyes. If they itch, ask for allergy treatment.
    faithful: You should not rub your eyes. Should they itch, ask to be treated for allergy.
    faithful_edits: [[advice, should not rub, may gently rub], [advice, ask to be treated for allergy, wait for it to pass], [finding, allergy, infection]]
    template_edits: [[drug, allergy treatment, antihistamine tablets]]
  - of: [cornea_120, en, OD, patient, treatment_exists]
    template: Glasses or special contact lenses can improve sight. If the shape is getting worse, a treatment called cross-linking may hold it steady.
    faithful: Your sight can be made better with glasses or special contact lenses. If the shape is worsening, it may be held steady by a treatment known as cross-linking.
    faithful_edits: [[direction, made better, made worse], [degree, may be held, will be held], [direction, worsening, improving], [finding, held steady, restored to normal]]
  - of: [cornea_108, en, OS, patient, wait_with_laser]
    template: If you are thinking about laser surgery, wait until there is a clear answer.
    faithful: Thinking about laser surgery? Wait until the answer is clear.
    faithful_edits: [[advice, Wait until, Book it before], [negation, is clear, is unclear], [advice, until the answer is clear, 'a week, then go ahead'], [finding, laser, cataract]]
  - of: [cornea_109, en, OS, patient, other_diseases]
    template: This check covers the shape of the cornea only. It does not rule out other eye conditions.
    faithful: Other eye conditions are not excluded, since this check is only about the shape of the cornea.
    faithful_edits: [[negation, not excluded, excluded], [finding, the shape of the cornea, the pressure in the eye], [degree, not excluded, unlikely], [omission, 'Other eye conditions are not excluded, since this', This]]
  - of: [cornea_105, en, OD, patient, amsler_krumeich]
    template: The change in shape is at stage 2 of 4; stage 1 is the mildest.
    faithful: Your right eye's change in shape is at stage 2 out of 4, with stage 1 being the mildest.
    faithful_edits: [[eye, right, left], [number, stage 2, stage 3], [direction, mildest, most severe], [swap, 2 out of 4, 4 out of 2]]
  - of: [cornea_115, en, OS, patient, rescan_changing]
    template: The scan should be repeated in about 3 months.
    faithful: In about 3 months, the scan should be taken once more.
    faithful_edits: [[number, '3', '8'], [unit, months, years], [negation, should be, should not be], [advice, In about 3 months, Only if your sight changes]]
  - of: [cornea_112, en, OD, patient, rescan_high_risk]
    template: The scan should be repeated in about 3 months.
    faithful: A repeat scan of your right eye should be done in around three months.
    faithful_edits: [[eye, right, left], [number, three, thirteen], [unit, months, days], [advice, should be done, is optional]]
  - of: [cornea_115, en, OS, patient, lasik_eligible]
    template: 'Not advised: LASIK, surface laser (PRK), SMILE (the cornea is weakened; the cornea is too steep or uneven).'
    faithful: As your left cornea is weakened and is too steep or uneven, we advise against LASIK, surface laser (PRK) and SMILE.
    faithful_edits: [[eye, left, right], [advice, advise against, advise], [degree, is weakened, is possibly weakened], [finding, uneven, scarred]]
  - of: [cornea_110, en, OS, patient, lasik_eligible]
    template: 'Not advised: LASIK, surface laser (PRK), SMILE, a lens implant (your eyes are still growing).'
    faithful: Your eyes are still growing, so LASIK, surface laser (PRK), SMILE and a lens implant are all not advised.
    faithful_edits: [[negation, still, no longer], [direction, growing, shrinking], [advice, SMILE and a lens implant are all not advised, 'and SMILE are not advised, but a lens implant is']]
    template_edits: [[omission, ', a lens implant', '']]
  - of: [cornea_107, en, OD, patient, smile_eligible]
    template: 'Not advised: SMILE (the cornea is too thin for it; the cornea would end too flat or steep).'
    faithful: We do not advise SMILE, because the cornea is too thin for it and would end up too flat or steep.
    faithful_edits: [[negation, do not advise, advise], [direction, too thin, thick enough], [finding, SMILE, PRK], [omission, ' and would end up too flat or steep', '']]
  - of: [cornea_107, en, OD, patient, prk_eligible]
    template: 'Not advised: surface laser (PRK) (the cornea would end too flat or steep).'
    faithful: Because it would leave the cornea too flat or steep, surface laser (PRK) is not advised.
    faithful_edits: [[negation, would leave, would not leave], [finding, flat or steep, thin], [advice, not advised, still advised], [degree, would leave, 'could, very rarely, leave']]
  - of: [cornea_109, en, OD, patient, prk_eligible]
    template: 'Not advised: surface laser (PRK) (the prescription is outside its range).'
    faithful: The prescription of your right eye falls outside the range of surface laser (PRK), which is therefore not advised.
    faithful_edits: [[eye, right, left], [direction, outside, within], [advice, not advised, a good option], [finding, surface laser (PRK), LASIK]]
  - of: [cornea_105, en, OD, patient, elevation]
    template: 'Outside the usual range: bulge of the cornea''s back; the cornea''s average curve; thickness at the centre of the cornea.'
    faithful: The bulge at the back of the cornea, the cornea's average curve and the thickness at its centre are outside the usual range.
    faithful_edits: [[direction, outside, within], [direction, back, front], [finding, average, steepest], [degree, are outside, are dangerously far outside]]
  - of: [cornea_120, en, OS, patient, orbscan_thinning]
    template: 'Outside the usual range: the cornea''s thinnest point; the cornea''s steepest curve.'
    faithful: Both the thinnest point and the steepest curve of the cornea are out of the usual range.
    faithful_edits: [[direction, thinnest, thickest], [direction, out of, in], [finding, cornea, lens]]
    template_edits: [[direction, Outside, Inside]]
  - of: [cornea_105, en, OD, patient, found_keratoconus]
    template: 'The results point to keratoconus: the cornea is bulging into a cone.'
    faithful: The results suggest keratoconus, in which your right cornea is bulging into a cone.
    faithful_edits: [[eye, right, left], [degree, suggest, prove], [direction, bulging into a cone, flattening out], [negation, suggest, do not suggest]]
  - of: [cornea_104, en, OD, patient, usual_check_up]
    template: Keep to the check-ups that your eye doctor has planned.
    faithful: Stick to the check-ups your eye doctor has arranged.
    faithful_edits: [[advice, Stick to, Put off], [advice, eye doctor, dentist], [finding, '', ' Your eye pressure is normal.']]
    template_edits: [[advice, Keep to, You can miss]]
  - of: [cornea_120, en, OD, patient, see_specialist]
    template: See a cornea specialist within about six weeks. Regular scans then show whether the shape changes.
    faithful: Within about six weeks, see a cornea specialist. After that, regular scans show whether the shape is changing.
    faithful_edits: [[number, six, sixteen], [unit, weeks, months], [advice, cornea specialist, retina specialist], [degree, whether, that]]
  - of: [cornea_109, en, OD, patient, warn_flashes]
    template: New flashes or floaters, or a shadow like a curtain over your sight.
    faithful: Flashes or floaters that are new, or a curtain-like shadow over your sight.
    faithful_edits: [[direction, new, long-standing], [omission, ', or a curtain-like shadow over your sight', ''], [finding, Flashes, Headaches], [advice, '', ' These are harmless.']]
  - of: [cornea_115, en, OS, patient, warn_sudden_blur]
    template: Sight that suddenly turns cloudy or worse, above all with pain or dislike of light.
    faithful: Sight that becomes cloudy or worse all of a sudden, especially if there is pain or dislike of light.
    faithful_edits: [[direction, all of a sudden, gradually], [negation, is pain, is no pain], [direction, worse, better], [degree, especially, only]]
  - of: [cornea_117, en, OD, physician, not_eligibility]
    template: Corneal shape alone does not establish eligibility for surgery.
    faithful: Eligibility for surgery is not established by corneal shape alone.
    faithful_edits: [[negation, is not, is], [degree, not established, largely established], [finding, corneal shape, age]]
    template_edits: [[citation, '', ' (AAO Preferred Practice Pattern)']]
  - of: [cornea_113, en, OS, physician, defer_laser]
    template: Defer corneal laser surgery until ectasia is ruled out.
    faithful: Corneal laser surgery should be put off until ectasia has been excluded.
    faithful_edits: [[advice, be put off until, proceed before], [direction, excluded, confirmed], [finding, ectasia, dry eye], [omission, ' until ectasia has been excluded', '']]
  - of: [cornea_112, en, OD, physician, amsler_krumeich]
    template: 'Amsler-Krumeich stage: 4 (mean K 53.27 D, thinnest pachymetry 447 µm, sphere −2.25 D, cylinder −0.75 D, central corneal scar present)'
    faithful: 'This is Amsler-Krumeich stage 4: mean K is 53.27 D, thinnest pachymetry 447 µm, sphere −2.25 D and cylinder −0.75 D, and there is a central corneal scar.'
    faithful_edits: [[negation, is a central, is no central], [direction, central, peripheral], [swap, '53.27 D, thinnest pachymetry 447 µm', '447 µm, thinnest pachymetry 53.27 D']]
    template_edits: [[number, 'stage: 4', 'stage: 1']]
    false_facts: ['OD:corneal_hysteresis']
  - of: [cornea_115, en, OS, physician, ectasia]
    template: 'Posterior elevation: from 43.0 µm (2024-02-12) to 45.0 µm (2025-01-20), +2.0 µm, no worse than the noise limit of +8.3 µm.'
    faithful: Posterior elevation went from 43.0 µm on 2024-02-12 to 45.0 µm on 2025-01-20, a change of +2.0 µm, which is no worse than the noise limit of +8.3 µm.
    faithful_edits: [[swap, 43.0 µm on 2024-02-12 to 45.0, 45.0 µm on 2024-02-12 to 43.0], [negation, no worse, worse], [direction, '+2.0', −2.0], [direction, Posterior, Anterior], [number, '2025-01-20', '2025-10-20']]
  - of: [cornea_113, en, OS, physician, ectasia]
    template: Cannot be cleared. The disease is ruled in for another eye of this patient, and affects both.
    faithful: This eye cannot be cleared, because the disease affects both eyes and is ruled in for the patient's other eye.
    faithful_edits: [[negation, cannot, can], [direction, ruled in, ruled out], [eye, both eyes, only one eye], [degree, is ruled in, is faintly suspected]]
  - of: [cornea_114, en, OD, physician, ectasia]
    template: 'Corneal ectasia: probability 3% (90% interval <1% to 43%).'
    faithful: The right eye has a 3% probability of corneal ectasia (90% interval <1% to 43%).
    faithful_edits: [[eye, right, left], [direction, <1%, '>1%'], [swap, 3% probability of corneal ectasia (90% interval <1% to 43%, 43% probability of corneal ectasia (90% interval <1% to 3%], [finding, ectasia, oedema]]
  - of: [cornea_120, en, OS, physician, ectasia]
    template: 'Corneal ectasia: probability 98% (90% interval 48% to >99%).'
    faithful: Corneal ectasia is 98% probable, with a 90% interval from 48% to over 99%.
    faithful_edits: [[swap, '98% probable, with a 90%', '90% probable, with a 98%'], [direction, over, under], [degree, ectasia is, 'ectasia, which is severe, is']]
    template_edits: [[number, 48%, 84%]]
  - of: [cornea_104, en, OD, physician, lasik_eligible]
    template: 'LASIK, PRK: eligible.'
    faithful: This eye qualifies for both LASIK and PRK.
    faithful_edits: [[negation, qualifies, does not qualify], [finding, PRK, SMILE], [advice, both LASIK and, LASIK but not]]
    template_edits: [[negation, eligible, not eligible]]
  - of: [cornea_105, en, OD, physician, lasik_eligible]
    template: 'LASIK, SMILE: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: mean K 52.15 D (limit 48.7), Kmax 57.90 D (limit 50). A cornea that is steepening: steepening of the front, change in Kmax 2.60 D (limit 1). Cornea too thin: central corneal thickness 452 µm (limit 480).'
    faithful: The eye is not eligible for LASIK or SMILE. It has corneal ectasia (probability >99%), and its curvature is in the keratoconus range, with mean K 52.15 D (limit 48.7) and Kmax 57.90 D (limit 50). The cornea is steepening at the front, with a Kmax change of 2.60 D (limit 1), and is too thin, with a central thickness of 452 µm (limit 480).
    faithful_edits: [[swap, 52.15 D (limit 48.7) and Kmax 57.90, 57.90 D (limit 48.7) and Kmax 52.15], [direction, steepening, flattening], [swap, 452 µm (limit 480), 480 µm (limit 452)], [negation, not eligible, eligible], [omission, ', and is too thin, with a central thickness of 452 µm (limit 480)', '']]
  - of: [cornea_114, en, OS, physician, lasik_eligible]
    template: 'LASIK: not eligible. Another eye disease: significant cataract. Too little tissue left: tissue altered 45.4% (limit 40).'
    faithful: 'The left eye is ineligible for LASIK: it has another eye disease, significant cataract, and too little tissue would be left, with 45.4% altered against a limit of 40.'
    faithful_edits: [[eye, left eye, right eye], [degree, significant, trivial], [direction, too little, too much], [finding, cataract, glaucoma]]
  - of: [cornea_113, en, OS, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 102 µm · residual bed 312 µm · tissue altered 40.5% · expected mean K 37.3 D · risk score of Randleman 2 (age points 2)'
    faithful: For LASIK with a 6.5 mm optical zone and a 110 µm flap, the ablation depth is 102 µm, the residual bed 312 µm, tissue altered 40.5% and the expected mean K 37.3 D; the Randleman risk score is 2 (2 points for age).
    faithful_edits: [[swap, '110 µm flap, the ablation depth is 102', '102 µm flap, the ablation depth is 110'], [number, '312', '321'], [unit, 6.5 mm, 6.5 cm], [finding, for age, for topography]]
  - of: [cornea_107, en, OD, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 109 µm · residual bed 224 µm · tissue altered 49.5% · expected mean K 33.3 D · risk score of Randleman 8 (bed points 4, thickness points 4)'
    faithful: LASIK in the right eye (optical zone 6.5 mm, flap 110 µm) would ablate to a depth of 109 µm, leave a residual bed of 224 µm and alter 49.5% of the tissue. Expected mean K is 33.3 D, and the Randleman risk score is 8, with 4 points for the bed and 4 for thickness.
    faithful_edits: [[eye, right, left], [swap, '109 µm, leave a residual bed of 224', '224 µm, leave a residual bed of 109'], [direction, alter, spare], [degree, score is 8, score is a reassuringly low 8]]
  - of: [cornea_113, en, OD, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 113 µm · residual bed 296 µm · tissue altered 42.9% · expected mean K 39.2 D · risk score of Randleman 3 (bed points 1, age points 2)'
    faithful: With LASIK, the optical zone is 6.5 mm, the flap 110 µm and the ablation depth 113 µm, leaving a residual bed of 296 µm. Tissue altered is 42.9%, expected mean K is 39.2 D, and Randleman's risk score is 3 (1 bed point, 2 age points).
    faithful_edits: [[swap, '1 bed point, 2 age points', '2 bed points, 1 age point'], [number, '296', '396'], [unit, 39.2 D, 39.2 mm], [direction, of 296, of more than 296]]
  - of: [cornea_104, en, OD, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 14 µm · residual bed 422 µm · tissue altered 22.7% · expected mean K 42.6 D · risk score of Randleman 0'
    faithful: LASIK would use an optical zone of 6.5 mm and a flap of 110 µm, with ablation depth 14 µm, residual bed 422 µm, tissue altered 22.7%, expected mean K 42.6 D and Randleman risk score 0.
    faithful_edits: [[number, 14 µm, 140 µm], [swap, '110 µm, with ablation depth 14 µm, residual bed 422', '422 µm, with ablation depth 14 µm, residual bed 110'], [omission, ' residual bed 422 µm,', ''], [drug, would use, 'would use mitomycin C,']]
  - of: [cornea_101, en, OD, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 28 µm · residual bed 387 µm · tissue altered 26.3% · expected mean K 41.3 D · risk score of Randleman 0'
    faithful: For LASIK, the Randleman risk score is 0. The optical zone is 6.5 mm, the flap 110 µm, the ablation depth 28 µm and the residual bed 387 µm; 26.3% of tissue is altered, and the expected mean K is 41.3 D.
    faithful_edits: [[direction, is altered, is left intact], [unit, 28 µm, 28%], [finding, mean K, Kmax]]
    template_edits: [[swap, 28 µm · residual bed 387, 387 µm · residual bed 28]]
  - of: [cornea_105, en, OD, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 92 µm · residual bed 250 µm · tissue altered 44.6% · expected mean K 47.1 D · risk score of Randleman 6 (bed points 3, thickness points 3)'
    faithful: LASIK has a Randleman risk score of 6 (3 bed points and 3 thickness points), with optical zone 6.5 mm, flap 110 µm, ablation depth 92 µm, residual bed 250 µm, tissue altered 44.6% and expected mean K 47.1 D.
    faithful_edits: [[swap, 44.6% and expected mean K 47.1, 47.1% and expected mean K 44.6], [number, of 6, of 3], [finding, thickness points, age points], [direction, bed 250, bed above 250]]
  - of: [cornea_112, en, OD, physician, keratoconus]
    template: 'Likeliest state: keratoconus, 94%.'
    faithful: At 94%, keratoconus is the most likely state of the right eye.
    faithful_edits: [[eye, right, left], [direction, most, least], [finding, keratoconus, pellucid degeneration], [number, '94', '49']]
  - of: [cornea_108, en, OS, physician, physiological]
    template: 'Likeliest state: physiological cornea, 94%.'
    faithful: A physiological cornea is the likeliest state for the left eye, at 94%.
    faithful_edits: [[eye, left, right], [direction, likeliest, unlikeliest], [finding, physiological, post-refractive], [number, 94%, 100%]]
    false_facts: ['OS:cbi']
  - of: [cornea_104, en, OD, physician, physiological]
    template: 'Likeliest state: physiological cornea, 96%.'
    faithful: The cornea is most likely physiological, at 96%.
    faithful_edits: [[degree, most likely, certainly], [negation, physiological, not physiological], [number, '96', '69']]
    template_edits: [[finding, physiological cornea, keratoconus]]
  - of: [cornea_117, en, OD, physician, post_refractive]
    template: 'Likeliest state: post-refractive cornea, 98%.'
    faithful: With 98%, a post-refractive cornea is the likeliest state.
    faithful_edits: [[direction, post-, pre-], [finding, post-refractive cornea, post-refractive ectasia], [degree, the likeliest, a remotely possible], [number, '98', '89']]
  - of: [cornea_117, en, OS, physician, lasik_eligible]
    template: 'Not recorded, and to be checked before surgery: pregnancy or nursing, autoimmune disease, diabetes, isotretinoin, dry eye, ocular herpes, uveitis, glaucoma, significant cataract, earlier refractive surgery, family history of keratoconus, angle below grade III, endothelial cell density.'
    faithful: 'The following are not recorded and must be checked before surgery: pregnancy or nursing, autoimmune disease, diabetes, isotretinoin, dry eye, ocular herpes, uveitis, glaucoma, significant cataract, previous refractive surgery, a family history of keratoconus, an angle below grade III and endothelial cell density.'
    faithful_edits: [[direction, before, after], [drug, isotretinoin, amiodarone], [number, III, II], [direction, below, above], [omission, ' uveitis,', '']]
  - of: [cornea_114, en, OS, physician, prk_eligible]
    template: 'PRK: not eligible. Another eye disease: significant cataract. Beyond PRK''s range: spherical equivalent −9.00 D (limit −8).'
    faithful: The eye is not eligible for PRK. There is another eye disease (significant cataract), and the spherical equivalent of −9.00 D is beyond PRK's range (limit −8).
    faithful_edits: [[direction, beyond, within], [direction, −9.00, '+9.00'], [degree, significant, early], [finding, spherical equivalent, cylinder]]
  - of: [cornea_111, en, OD, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · epithelium 50 µm · ablation depth 18 µm · stroma left after PRK 507 µm · tissue altered by PRK 11.8% · expected mean K 41.7 D'
    faithful: For PRK, the optical zone is 6.5 mm, the epithelium 50 µm and the ablation depth 18 µm; 507 µm of stroma is left, 11.8% of tissue is altered, and the expected mean K is 41.7 D.
    faithful_edits: [[direction, is left, is removed], [swap, 50 µm and the ablation depth 18, 18 µm and the ablation depth 50], [number, '11.8', '18.1'], [unit, 41.7 D, 41.7%]]
  - of: [cornea_108, en, OS, physician, phakic_iol_eligible]
    template: 'Phakic lens: aqueous depth 2.20 mm · spherical equivalent −1.50 D'
    faithful: For a phakic lens, the aqueous depth is 2.20 mm and the spherical equivalent is −1.50 D.
    faithful_edits: [[swap, 2.20 mm and the spherical equivalent is −1.50, 1.50 mm and the spherical equivalent is −2.20], [direction, −1.50, '+1.50'], [unit, mm, cm], [degree, is 2.20, is an ample 2.20]]
  - of: [cornea_107, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: aqueous depth 3.24 mm · spherical equivalent −7.00 D'
    faithful: The values for a phakic lens are 3.24 mm for aqueous depth and −7.00 D for spherical equivalent.
    faithful_edits: [[swap, aqueous depth and −7.00 D for spherical equivalent, spherical equivalent and −7.00 D for aqueous depth], [direction, −7.00, '7.00'], [number, '3.24', '2.34'], [advice, '', ' Implantation is recommended.']]
  - of: [cornea_109, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: not eligible. Chamber too shallow or narrow: aqueous depth 2.65 mm (limit 2.8).'
    faithful: 'Ineligible for a phakic lens: the chamber is too shallow or narrow, its aqueous depth being 2.65 mm against a limit of 2.8.'
    faithful_edits: [[negation, Ineligible, Eligible], [unit, mm, µm], [number, '2.65', '2.85'], [negation, is too, is not too]]
  - of: [cornea_101, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: spherical equivalent −1.12 D'
    faithful: For a phakic lens, the right eye's spherical equivalent is −1.12 D.
    faithful_edits: [[eye, right, left], [direction, −, +], [number, '1.12', '11.2'], [finding, spherical equivalent, astigmatism]]
  - of: [cornea_107, en, OS, physician, phakic_iol_eligible]
    template: 'Phakic lens: spherical equivalent −7.50 D'
    faithful: The spherical equivalent for the phakic lens assessment is −7.50 D.
    faithful_edits: [[unit, 7.50 D, 7.50 mm], [number, '7.50', '5.70'], [negation, phakic, aphakic]]
    template_edits: [[direction, −, +]]
  - of: [cornea_113, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: undetermined. Ectasia is not ruled out (probability 80%). Needed: stable refraction, aqueous depth.'
    faithful: A phakic lens is undetermined, since ectasia has not been ruled out (probability 80%). Stable refraction and aqueous depth are needed.
    faithful_edits: [[negation, has not, has], [number, '80', '30'], [negation, Stable, Unstable], [advice, undetermined, approved]]
    false_rules: [icl_consensus_2022]
  - of: [cornea_119, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: undetermined. Healing may be impaired: autoimmune disease. Needed: aqueous depth.'
    faithful: The phakic lens is undetermined. Autoimmune disease may impair healing, and the aqueous depth is needed.
    faithful_edits: [[degree, may impair, impairs], [negation, is needed, is not needed], [drug, Autoimmune disease, Methotrexate], [omission, ', and the aqueous depth is needed', '']]
  - of: [cornea_106, en, OS, physician, lasik_eligible]
    template: 'Refractive surgery was not asked about. LASIK, PRK, SMILE, Phakic lens: undetermined. For the full assessment, give sphere, cylinder, age, stable_refraction and contact_lens_washout.'
    faithful: Refractive surgery was not asked about, and LASIK, PRK, SMILE and a phakic lens are undetermined. Give sphere, cylinder, age, stable_refraction and contact_lens_washout to get the full assessment.
    faithful_edits: [[negation, was not, was], [degree, undetermined, all suitable], [omission, ' age,', ''], [finding, cylinder, pupil size]]
  - of: [cornea_120, en, OS, physician, lasik_eligible]
    template: 'Refractive surgery was not asked about. LASIK, PRK, SMILE: not eligible. Corneal ectasia (probability 98%). Phakic lens: not eligible. Too young: age 17 years (limit 18).'
    faithful: No question was asked about refractive surgery. The eye is not eligible for LASIK, PRK or SMILE because of corneal ectasia (probability 98%), nor for a phakic lens because the patient, at 17 years, is too young (limit 18).
    faithful_edits: [[direction, young, old], [swap, '17 years, is too young (limit 18)', '18 years, is too young (limit 17)'], [unit, years, months], [negation, nor for, but is for]]
  - of: [cornea_105, en, OD, physician, smile_eligible]
    template: 'SMILE: optical zone 6.5 mm · cap 120 µm · lenticule edge 15 µm · lenticule 107 µm · bed under the lenticule 225 µm · tissue altered by SMILE 50.1% · expected mean K 47.1 D'
    faithful: For SMILE, the optical zone is 6.5 mm, the cap 120 µm, the lenticule edge 15 µm and the lenticule 107 µm. The bed under the lenticule is 225 µm, tissue altered is 50.1%, and the expected mean K is 47.1 D.
    faithful_edits: [[swap, 15 µm and the lenticule 107, 107 µm and the lenticule 15], [number, '225', '252'], [unit, 50.1%, 50.1 µm], [finding, SMILE, LASIK]]
  - of: [cornea_107, en, OS, physician, smile_eligible]
    template: 'SMILE: optical zone 6.5 mm · cap 120 µm · lenticule edge 15 µm · lenticule 124 µm · bed under the lenticule 300 µm · tissue altered by SMILE 44.9% · expected mean K 37.8 D'
    faithful: SMILE with a 6.5 mm optical zone, a 120 µm cap and a 124 µm lenticule (edge 15 µm) would leave a 300 µm bed under the lenticule, alter 44.9% of the tissue and give an expected mean K of 37.8 D.
    faithful_edits: [[swap, 120 µm cap and a 124, 124 µm cap and a 120], [direction, alter, preserve], [number, '37.8', '38.7'], [negation, would leave, would not leave]]
  - of: [cornea_111, en, OD, physician, smile_eligible]
    template: 'SMILE: undetermined. Outside SMILE''s label or near its limits: sphere 0.00 D (limit −1). Needed: stable refraction.'
    faithful: SMILE is undetermined because a sphere of 0.00 D is outside its label or close to its limits (limit −1). Stable refraction is needed.
    faithful_edits: [[direction, close to, far from], [negation, is needed, is not needed], [number, −1, −10], [degree, undetermined, ruled out]]
  - of: [cornea_104, en, OD, physician, smile_eligible]
    template: 'SMILE: undetermined. Outside SMILE''s label or near its limits: sphere −0.50 D (limit −1).'
    faithful: The sphere, −0.50 D (limit −1), is outside SMILE's label or near its limits, leaving SMILE undetermined.
    faithful_edits: [[swap, −0.50 D (limit −1), −1 D (limit −0.50)], [direction, outside, well inside], [finding, sphere, cylinder], [advice, undetermined, advisable]]
  - of: [cornea_105, en, OD, physician, abnormal_before]
    template: 'Weighing most towards it: Kmax at an earlier visit: 55.30 D; Posterior elevation 24.0 µm; Mean K 52.15 D.'
    faithful: The factors weighing most towards it are a Kmax of 55.30 D at an earlier visit, a posterior elevation of 24.0 µm and a mean K of 52.15 D.
    faithful_edits: [[direction, an earlier, a later], [swap, '55.30 D at an earlier visit, a posterior elevation of 24.0 µm and a mean K of 52.15', '52.15 D at an earlier visit, a posterior elevation of 24.0 µm and a mean K of 55.30'], [direction, towards, against], [unit, µm, mm]]
  - of: [cornea_120, en, OS, physician, orbscan_fellow]
    template: 'Weighing most towards it: Maximum K on Orbscan, fellow eye: 51.9 D; Thinnest point on Orbscan 440 µm; Maximum K on Orbscan 52.6 D.'
    faithful: It is supported most by the Orbscan maximum K of the fellow eye (51.9 D), the Orbscan thinnest point (440 µm) and the Orbscan maximum K (52.6 D).
    faithful_edits: [[eye, the fellow eye, both eyes], [direction, thinnest, thickest], [direction, supported, contradicted]]
    template_edits: [[swap, 51.9 D; Thinnest point on Orbscan 440 µm; Maximum K on Orbscan 52.6, 52.6 D; Thinnest point on Orbscan 440 µm; Maximum K on Orbscan 51.9]]
  - of: [cornea_112, en, OD, physician, elevation]
    template: 'Weighing most towards it: Posterior elevation 40.0 µm; Mean K 53.27 D; Thinnest pachymetry 447 µm.'
    faithful: Posterior elevation (40.0 µm), mean K (53.27 D) and thinnest pachymetry (447 µm) count most in its favour.
    faithful_edits: [[swap, '40.0 µm), mean K (53.27 D) and thinnest pachymetry (447', '447 µm), mean K (53.27 D) and thinnest pachymetry (40.0'], [direction, in its favour, against it], [degree, most, barely], [finding, Posterior elevation, 'Vogt striae, posterior elevation']]
  - of: [cornea_114, en, OS, physician, worse_than_fellow]
    template: 'Weighing most towards it: Thinnest pachymetry minus the fellow eye''s: −21 µm.'
    faithful: What weighs most towards it is that the thinnest pachymetry is 21 µm less than the fellow eye's.
    faithful_edits: [[direction, less, more], [number, '21', '12'], [unit, µm, '%']]
    template_edits: [[direction, −21, '+21']]
  - of: [cornea_105, en, OD, physician, ectasia]
    template: No change to one or two values would alter the verdict on corneal ectasia.
    faithful: The verdict on corneal ectasia would stay the same under any change to one or two values.
    faithful_edits: [[direction, stay the same, reverse], [number, one or two, five or six], [finding, corneal ectasia, cataract]]
    template_edits: [[negation, No change, Any small change]]
  - of: [cornea_114, en, OS, physician, ectasia]
    template: The verdict on corneal ectasia would become “no” with thinnest pachymetry 544 µm in place of 543 µm.
    faithful: Were the thinnest pachymetry 544 µm rather than 543 µm, the left eye's verdict on corneal ectasia would be “no”.
    faithful_edits: [[eye, left, right], [swap, 544 µm rather than 543, 543 µm rather than 544], [negation, “no”, “yes”], [number, '544', '554']]
    false_facts: ['OS:epithelial_map']
  - of: [cornea_117, en, OD, physician, ectasia]
    template: The verdict on corneal ectasia would become “undetermined” with posterior elevation 12.1 µm in place of 6.0 µm.
    faithful: Replacing the posterior elevation of 6.0 µm with 12.1 µm would leave the verdict on corneal ectasia in the right eye “undetermined”.
    faithful_edits: [[eye, right, left], [swap, 6.0 µm with 12.1, 12.1 µm with 6.0], [degree, “undetermined”, “confirmed”], [finding, posterior elevation, epithelial thickness]]
  - of: [cornea_111, en, OD, physician, found_physiological]
    template: Physiological cornea
    faithful: In the right eye, the cornea is a physiological one.
    faithful_edits: [[eye, right, left], [negation, is a, is not a], [direction, physiological, pathological], [advice, '', ' Proceed with LASIK.']]
  - of: [cornea_115, en, OS, physician, phakic_iol_eligible]
    template: 'Biometry is needed: aqueous depth.'
    faithful: The aqueous depth is needed, from biometry.
    faithful_edits: [[negation, is needed, is not needed], [finding, aqueous depth, axial length], [advice, biometry, gonioscopy], [finding, is needed, is shallow]]
  - of: [cornea_116, en, OS, physician, post_refractive]
    template: 'History is needed: earlier refractive surgery.'
    faithful: A history is required regarding previous refractive surgery.
    faithful_edits: [[negation, A history, No history], [finding, is required regarding, confirms], [finding, refractive, retinal], [direction, previous, planned]]
  - of: [cornea_114, en, OS, physician, ectasia]
    template: 'Slit-lamp examination could move a probability by up to 84 points: Vogt striae, Fleischer ring, acute corneal hydrops.'
    faithful: Examining at the slit lamp for Vogt striae, a Fleischer ring and acute corneal hydrops could change a probability by as many as 84 points.
    faithful_edits: [[direction, as many as, no fewer than], [finding, a Fleischer ring, guttae], [negation, could, could not], [unit, points, times]]
  - of: [retina_124, en, OS, patient, keep_visits]
    template: Keep every appointment, even when your sight seems fine.
    faithful: Even if your sight seems fine, do not miss any appointment.
    faithful_edits: [[advice, Even if, Unless], [negation, do not miss, you can miss], [degree, any appointment, too many appointments], [finding, Even if your sight seems, As your sight is]]
  - of: [retina_102, en, OD, patient, vision_lost]
    template: A sudden loss of sight needs to be examined today.
    faithful: If you have suddenly lost sight, it must be examined today.
    faithful_edits: [[advice, today, next week], [direction, suddenly, slowly], [negation, must be, need not be], [degree, must be, might be]]
  - of: [retina_105, en, OS, patient, wet_amd_untreated]
    template: You may have wet macular degeneration. Ask to be referred to a retina clinic within one working day.
    faithful: It is possible that you have wet macular degeneration. Ask for a referral to a retina clinic within one working day.
    faithful_edits: [[degree, possible, certain], [finding, wet, dry], [unit, working day, fortnight], [advice, retina clinic, glaucoma clinic]]
  - of: [retina_114, en, OD, patient, wet_amd_untreated]
    template: You may have wet macular degeneration. Ask to be referred to a retina clinic within one working day.
    faithful: Ask to be referred to a retina clinic within 1 working day, as your right eye might have wet macular degeneration.
    faithful_edits: [[eye, right, left], [number, 1 working day, 7 working days], [degree, might have, has], [direction, within, after]]
  - of: [retina_102, en, OD, patient, three_injections]
    template: Expect at least three injections, and about eight in the first year.
    faithful: Expect about eight injections in the first year, and no fewer than three.
    faithful_edits: [[swap, 'eight injections in the first year, and no fewer than three', 'three injections in the first year, and no fewer than eight'], [direction, fewer, more], [number, first, second], [degree, about, exactly]]
  - of: [retina_112, en, OS, patient, five_years_without_pseudodrusen]
    template: For people with eyes like yours, the chance of advanced macular degeneration within five years is about 4%.
    faithful: About 4% of people with eyes like yours can expect advanced macular degeneration within five years.
    faithful_edits: [[swap, 4% of people with eyes like yours can expect advanced macular degeneration within five, 5% of people with eyes like yours can expect advanced macular degeneration within four], [degree, advanced, early], [unit, years, months], [direction, within, after]]
  - of: [retina_107, en, OD, patient, lapse_vision]
    template: Long gaps in treatment often cost sight that does not come back.
    faithful: Long breaks in treatment often lead to a loss of sight that does not return.
    faithful_edits: [[negation, does not return, does return], [degree, often, always], [direction, loss, gain]]
    template_edits: [[citation, '', ' This was shown in the CATT trial.']]
  - of: [retina_103, en, OS, patient, risk_smoking]
    template: Smoking raises the risk of macular degeneration. Ask for help to stop.
    faithful: Ask for help to quit smoking, since it raises the risk of macular degeneration.
    faithful_edits: [[direction, raises, lowers], [advice, quit, cut back on], [drug, help, bupropion], [degree, raises, barely raises]]
  - of: [retina_117, en, OD, patient, risk_smoking]
    template: Smoking raises the risk of macular degeneration. Ask for help to stop.
    faithful: Smoking puts you at higher risk of macular degeneration, so ask for help to give it up.
    faithful_edits: [[direction, higher, lower], [finding, macular degeneration, retinal detachment], [omission, ', so ask for help to give it up', '']]
    template_edits: [[negation, raises, has no effect on]]
  - of: [retina_113, en, OS, patient, forecast_loss]
    template: The chance of losing three lines or more on the eye chart is 2%.
    faithful: Your left eye has a 2% chance of dropping three or more lines on the eye chart.
    faithful_edits: [[eye, left, right], [swap, 2% chance of dropping three, 3% chance of dropping two], [direction, more, fewer], [negation, of dropping, of not dropping]]
  - of: [retina_115, en, OD, patient, forecast_loss]
    template: The chance of losing three lines or more on the eye chart is 38%.
    faithful: The risk that you lose three lines or more on the eye chart is 38%.
    faithful_edits: [[number, three, five], [direction, lose, regain], [degree, is 38%, is a negligible 38%]]
    template_edits: [[number, '38', '83']]
  - of: [retina_117, en, OS, patient, stage_intermediate]
    template: This eye has the middle stage of macular degeneration.
    faithful: Macular degeneration in your left eye is at the middle stage.
    faithful_edits: [[eye, left, right], [degree, middle, late], [finding, Macular degeneration, Glaucoma], [negation, is at, is not at]]
  - of: [retina_108, en, OD, patient, stage_intermediate]
    template: This eye has the middle stage of macular degeneration.
    faithful: This eye is in the intermediate stage of macular degeneration.
    faithful_edits: [[degree, intermediate, earliest], [eye, This eye is, Both eyes are], [finding, macular, wet macular]]
    template_edits: [[drug, '', ' Take lutein and zinc.']]
  - of: [retina_102, en, OD, patient, occlusion_acuity]
    template: With regular injections, sight improves by two to three lines on average in a year, but it varies a great deal.
    faithful: Results vary a great deal, but with regular injections the average gain in sight is two to three lines in a year.
    faithful_edits: [[direction, gain, loss], [negation, with regular, without regular], [unit, a year, a week], [omission, 'Results vary a great deal, but with', With]]
  - of: [retina_125, en, OS, patient, occlusion_active]
    template: The blocked vein is still causing swelling or bleeding in the retina.
    faithful: Swelling or bleeding in the retina is still being caused by the vein that is blocked.
    faithful_edits: [[negation, still, no longer], [finding, vein, artery], [degree, Swelling, Severe swelling], [swap, Swelling or bleeding in the retina is still being caused by, Swelling or bleeding in the retina is still causing]]
  - of: [retina_119, en, OD, patient, macula_dry]
    template: The centre of the retina is dry at this visit.
    faithful: At this visit, the middle of the retina is dry.
    faithful_edits: [[direction, dry, wet], [finding, middle, edge], [negation, is dry, is not dry], [advice, '', ' You can stop your injections.']]
  - of: [retina_124, en, OS, patient, macula_dry]
    template: The centre of the retina is dry at this visit.
    faithful: This visit shows that the centre of your left retina is dry.
    faithful_edits: [[eye, left, right], [degree, is dry, is almost dry], [direction, dry, leaking]]
    template_edits: [[finding, dry, dry and fully healed]]
  - of: [retina_122, en, OS, patient, treated_active]
    template: The retina is still leaking, so treatment needs to continue.
    faithful: Treatment has to go on, because the retina is still leaking.
    faithful_edits: [[advice, has to go on, can stop], [negation, still, no longer], [degree, still leaking, leaking heavily], [drug, Treatment, Steroid treatment]]
  - of: [retina_104, en, OD, patient, treated_active]
    template: The retina is still leaking, so treatment needs to continue.
    faithful: Because your right retina continues to leak, you need to carry on with treatment.
    faithful_edits: [[eye, right, left], [advice, carry on with, pause], [finding, leak, detach]]
    template_edits: [[negation, needs to, does not need to]]
  - of: [retina_109, en, OS, patient, new_exudation]
    template: There are signs of leaking at the centre of the retina. It needs a specialist soon.
    faithful: The centre of the retina shows signs of leaking and needs to be seen by a specialist soon.
    faithful_edits: [[negation, shows signs, shows no signs], [advice, soon, eventually], [finding, leaking, scarring], [degree, signs of, signs of massive]]
  - of: [retina_123, en, OS, patient, new_exudation]
    template: There are signs of leaking at the centre of the retina. It needs a specialist soon.
    faithful: A specialist is needed soon, as there are signs of a leak at the centre of your left retina.
    faithful_edits: [[eye, left, right], [advice, soon, within a year], [negation, is needed, is not needed]]
    template_edits: [[omission, ' soon', '']]
  - of: [retina_105, en, OS, patient, warn_flashes]
    template: New flashes or floaters, or a shadow like a curtain over your sight.
    faithful: A shadow over your sight like a curtain, or new floaters or flashes.
    faithful_edits: [[omission, ', or new floaters or flashes', ''], [negation, or new, without new], [finding, floaters, itching]]
    template_edits: [[direction, New, Old]]
  - of: [retina_103, en, OD, patient, warn_sudden_blur]
    template: Sight that suddenly turns cloudy or worse, above all with pain or dislike of light.
    faithful: A sudden clouding or worsening of sight, particularly along with pain or dislike of light.
    faithful_edits: [[direction, sudden, gradual], [negation, along with, without], [finding, dislike of light, sneezing], [omission, ', particularly along with pain or dislike of light', '']]
  - of: [retina_121, en, OS, patient, warn_distortion]
    template: Straight lines that look bent, or a new dark patch in the middle of your sight.
    faithful: Straight lines looking crooked, or a dark patch that is new in the middle of your vision.
    faithful_edits: [[direction, new, fading], [omission, 'Straight lines looking crooked, or a', A], [finding, dark patch, coloured halo]]
    template_edits: [[advice, '', ' Wait a month before reporting it.']]
  - of: [retina_114, en, OD, physician, refer_exudation]
    template: If neovascular AMD is suspected, refer within one working day.
    faithful: Suspected neovascular AMD needs referral within one working day.
    faithful_edits: [[degree, Suspected, Only proven], [number, one working day, five working days], [finding, neovascular, atrophic], [citation, '', ' (NICE NG82)']]
  - of: [retina_107, en, OD, physician, check_iris]
    template: Unless the eye is shown to be perfused, check the iris and angle monthly for six months.
    faithful: Examine the iris and angle every month for six months, unless the eye is shown to be perfused.
    faithful_edits: [[direction, unless, if], [unit, six months, six weeks], [omission, ' and angle', ''], [advice, every month, just once]]
  - of: [retina_118, en, OS, physician, rubeosis_seen]
    template: 'New vessels on the iris or in the angle: check the pressure and the angle today.'
    faithful: There are new vessels on the iris or in the angle, so the pressure and the angle should be checked today.
    faithful_edits: [[advice, today, at the next routine visit], [negation, are new, are no new], [finding, iris, disc], [omission, 'the pressure and ', '']]
  - of: [retina_115, en, OD, physician, forecast_driving]
    template: '70 letters or more: 2% (Fitted and validated here)'
    faithful: The chance of 70 letters or more is 2% (fitted and validated here).
    faithful_edits: [[direction, more, fewer], [swap, 70 letters or more is 2%, 2 letters or more is 70%], [unit, letters, lines], [negation, and validated, but not validated]]
  - of: [retina_126, en, OS, physician, areds_points]
    template: 'AREDS simplified score, of 4: 0 (From the literature)'
    faithful: The AREDS simplified score is 0 out of 4 (from the literature).
    faithful_edits: [[number, is 0, is 1], [swap, 0 out of 4, 4 out of 0], [citation, AREDS, Rotterdam], [degree, '', ' There is no risk of progression.']]
  - of: [retina_117, en, OS, physician, areds_points]
    template: 'AREDS simplified score, of 4: 2 (From the literature)'
    faithful: On the AREDS simplified scale, taken from the literature, the score is 2 of 4.
    faithful_edits: [[number, 2 of, 3 of], [number, of 4, of 9], [citation, the literature, Klein 2011]]
    template_edits: [[drug, '', ' Start AREDS2 supplements.']]
  - of: [retina_120, en, OS, physician, occlusion_acuity]
    template: 'Acuity at 12 months, with treatment: 76 letters (49 to 90) · The starting acuity plus a trial''s mean gain. Eyes that start well gain less. (From the literature)'
    faithful: With treatment, acuity at 12 months is 76 letters (49 to 90), which is the starting acuity plus the mean gain in a trial; eyes that start well gain less (from the literature).
    faithful_edits: [[negation, With treatment, Without treatment], [direction, less, more], [direction, plus, minus], [number, '76', '67']]
  - of: [retina_107, en, OD, physician, occlusion_acuity]
    template: 'Acuity at 12 months, with treatment: 79 letters (52 to 90) · The starting acuity plus a trial''s mean gain. Eyes that start well gain less. (From the literature)'
    faithful: 'From the literature: adding a trial''s mean gain to the starting acuity gives the right eye 79 letters (52 to 90) at 12 months with treatment. The gain is smaller in eyes that start well.'
    faithful_edits: [[eye, right, left], [direction, smaller, larger], [unit, months, weeks], [direction, well, poorly]]
  - of: [retina_113, en, OS, physician, forecast_acuity]
    template: 'Acuity at 12 months: 39 letters (20 to 60) · The median, for an eye that stays in care. (Fitted and validated here)'
    faithful: For an eye that stays in care, the median acuity at 12 months is 39 letters (20 to 60), as fitted and validated here.
    faithful_edits: [[direction, stays in, drops out of], [degree, median, guaranteed minimum], [swap, 39 letters (20 to 60), 60 letters (20 to 39)], [number, '12', '24']]
    false_facts: ['OS:contrast_sensitivity']
  - of: [retina_115, en, OD, physician, forecast_acuity]
    template: 'Acuity at 12 months: 42 letters (20 to 65) · The median, for an eye that stays in care. (Fitted and validated here)'
    faithful: At 12 months, the right eye's median acuity is 42 letters (20 to 65) if it remains in care (fitted and validated here).
    faithful_edits: [[eye, right, left], [omission, ' if it remains in care', ''], [unit, letters, lines]]
    template_edits: [[number, '42', '52']]
  - of: [retina_101, en, OD, physician, forecast_acuity]
    template: 'Acuity at 12 months: 50 letters (27 to 65) · The median, for an eye that stays in care. (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: An eye that stays in care has a median acuity of 50 letters (27 to 65) at 12 months (fitted and validated here). There is a complication on record that the model does not see.
    faithful_edits: [[negation, is a complication, is no complication], [omission, ' There is a complication on record that the model does not see.', ''], [unit, months, years], [swap, 50 letters (27 to 65) at 12, 12 letters (27 to 65) at 50]]
  - of: [retina_104, en, OD, physician, forecast_acuity]
    template: 'Acuity at 12 months: 80 letters (69 to 86) · The median, for an eye that stays in care. (Fitted and validated here)'
    faithful: The 12-month acuity, as a median for an eye remaining in care, is 80 letters (69 to 86); this was fitted and validated here.
    faithful_edits: [[number, '80', '70'], [degree, median, best case], [negation, remaining, not remaining]]
    template_edits: [[citation, Fitted and validated here, From the HARBOR study]]
  - of: [retina_121, en, OS, physician, stage_early]
    template: 'Beckman stage: Early AMD (From the literature)'
    faithful: By the Beckman staging, from the literature, the left eye has early AMD.
    faithful_edits: [[eye, left, right], [degree, early, late], [negation, has early, has no], [citation, Beckman, Wisconsin]]
  - of: [retina_126, en, OD, physician, stage_none]
    template: 'Beckman stage: No AMD: at most normal ageing (From the literature)'
    faithful: On the Beckman staging (from the literature) there is no AMD, and at most normal ageing.
    faithful_edits: [[negation, no AMD, AMD], [direction, at most, more than], [degree, no AMD, mild AMD], [finding, normal ageing, pigment changes]]
  - of: [retina_111, en, OD, physician, complications]
    template: 'Complications: On record; see the measurements. The forecast does not allow for them. (From the record)'
    faithful: According to the record there are complications (see the measurements), and the forecast makes no allowance for them.
    faithful_edits: [[negation, no allowance, allowance], [negation, are complications, are no complications], [degree, are complications, are minor complications], [omission, ', and the forecast makes no allowance for them', '']]
  - of: [retina_101, en, OD, physician, forecast_dropout]
    template: 'Dropping out before 12 months: 27% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: Dropout before 12 months has a probability of 27% (fitted and validated here), but a complication on record is not seen by the model.
    faithful_edits: [[number, '27', '72'], [negation, not seen, seen], [degree, a complication, a serious complication]]
    template_edits: [[omission, ' A complication is on record, which the model does not see.', '']]
  - of: [retina_122, en, OS, physician, forecast_dropout]
    template: 'Dropping out before 12 months: 30% (Fitted and validated here)'
    faithful: As fitted and validated here, the chance of dropping out before 12 months is 30%.
    faithful_edits: [[negation, of dropping, of not dropping], [number, '12', '6'], [direction, is 30, is over 30], [citation, fitted and validated here, reported by Obeid et al.]]
  - of: [retina_122, en, OS, physician, cost_of_a_missed_visit]
    template: 'Each missed monthly visit: −0.7 letters · An association within a trial; the cohort is not used for treatment effects. (From the literature)'
    faithful: Every missed monthly visit is associated with −0.7 letters. This is an association within a trial, from the literature; the cohort is not used for treatment effects.
    faithful_edits: [[direction, −0.7, '+0.7'], [degree, an association, a proven causal effect], [unit, letters, lines], [negation, not used, used]]
  - of: [retina_122, en, OS, physician, forecast_injections]
    template: 'Further injections in the first year: 3 (2 to 5) · What one hospital gave, not what the eye needs. (Fitted and validated here)'
    faithful: The first year has 3 further injections (2 to 5), which reflects what one hospital gave rather than what the eye needs (fitted and validated here).
    faithful_edits: [[swap, what one hospital gave rather than what the eye needs, what the eye needs rather than what one hospital gave], [number, '3', '6'], [unit, year, month], [drug, further injections, further bevacizumab injections]]
  - of: [retina_104, en, OD, physician, forecast_gain]
    template: 'Gaining 15 letters or more: 1% (Fitted and validated here)'
    faithful: There is a 1% chance of gaining at least 15 letters (fitted and validated here).
    faithful_edits: [[direction, gaining, losing], [swap, 1% chance of gaining at least 15, 15% chance of gaining at least 1], [unit, letters, lines], [degree, a 1%, a good 1%]]
  - of: [retina_122, en, OS, physician, forecast_gain]
    template: 'Gaining 15 letters or more: 11% (Fitted and validated here)'
    faithful: A gain of 15 letters or more has an 11% probability, as fitted and validated here.
    faithful_edits: [[direction, more, less], [number, '15', '5'], [negation, validated, never validated]]
    template_edits: [[direction, Gaining, Losing]]
  - of: [retina_119, en, OD, physician, forecast_gain]
    template: 'Gaining 15 letters or more: 36% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: The chance of improving by 15 letters or more is 36% (fitted and validated here). The model does not see a complication on record, nor do the fitted figures include the lapse.
    faithful_edits: [[direction, improving, worsening], [negation, nor do the fitted figures, but the fitted figures do], [number, '36', '63'], [finding, a complication, a haemorrhage]]
  - of: [retina_108, en, OS, physician, atrophy_growth]
    template: 'Growth of atrophy: The square root of its area grows by 0.33 mm a year on average (SD 0.21). (From the literature)'
    faithful: According to the literature, the square root of the area of atrophy increases by an average of 0.33 mm per year (SD 0.21).
    faithful_edits: [[direction, increases, decreases], [unit, year, month], [swap, 0.33 mm per year (SD 0.21, 0.21 mm per year (SD 0.33], [omission, 'the square root of ', '']]
  - of: [retina_122, en, OS, physician, forecast_improved]
    template: 'Improved, by 5 letters or more: 29% (Fitted and validated here)'
    faithful: The probability of an improvement of 5 letters or more is 29% (fitted and validated here).
    faithful_edits: [[direction, an improvement, a decline], [number, '29', '92'], [unit, letters, lines], [degree, is 29%, 'is very high, at 29%']]
  - of: [retina_107, en, OD, physician, perfused]
    template: 'Ischaemic status: Perfused when imaged. 15% convert by four months and 34% by three years. (From the literature)'
    faithful: As to ischaemic status, the eye was perfused when imaged; in the literature, 15% convert by four months and 34% by three years.
    faithful_edits: [[negation, perfused, non-perfused], [swap, 15% convert by four months and 34%, 34% convert by four months and 15%], [unit, years, months], [citation, the literature, the SCORE study]]
  - of: [retina_102, en, OD, physician, probably_ischaemic]
    template: 'Ischaemic status: Suspected ischaemic, from the pupil or an acuity of 20/400 or worse. (From the literature)'
    faithful: An ischaemic status is suspected because of the pupil or an acuity of 20/400 or worse (from the literature).
    faithful_edits: [[degree, suspected, established], [direction, worse, better], [number, 20/400, 20/40], [negation, An ischaemic, A non-ischaemic]]
  - of: [retina_111, en, OD, physician, perfusion_open]
    template: 'Ischaemic status: Undetermined: it needs the area of non-perfusion on angiography. (From the literature)'
    faithful: Ischaemic status cannot be determined without the area of non-perfusion on angiography (from the literature).
    faithful_edits: [[negation, cannot, can], [advice, angiography, ultrasound], [finding, non-perfusion, haemorrhage]]
    template_edits: [[degree, Undetermined, Probably perfused]]
  - of: [retina_119, en, OD, physician, lapse_warning]
    template: 'Lapse: The fitted figures describe an eye that stays in care, and do not include the lapse. (From the literature)'
    faithful: The lapse is not included in the fitted figures, which describe an eye that remains in care (from the literature).
    faithful_edits: [[negation, not included, included], [direction, remains in, leaves], [degree, not included, only partly included], [advice, '', ' The lapse can be ignored.']]
  - of: [retina_112, en, OD, physician, five_years_without_pseudodrusen]
    template: 'Late AMD in either eye within 5 years: 4% (From the literature)'
    faithful: From the literature, the 5-year risk of late AMD in either eye is 4%.
    faithful_edits: [[eye, either eye, the right eye], [swap, 5-year risk of late AMD in either eye is 4, 4-year risk of late AMD in either eye is 5], [unit, year, month], [degree, late, any]]
  - of: [retina_103, en, OD, physician, five_years_with_pseudodrusen]
    template: 'Late AMD in either eye within 5 years: 59% (From the literature)'
    faithful: There is a 59% chance that either eye develops late AMD within five years (from the literature).
    faithful_edits: [[eye, either eye develops, both eyes develop], [number, five, ten], [direction, within, beyond], [negation, either, neither]]
  - of: [retina_126, en, OD, physician, five_years_without_pseudodrusen]
    template: 'Late AMD in either eye within 5 years: <1% (From the literature)'
    faithful: The risk of late AMD in either eye within 5 years is below 1%, according to the literature.
    faithful_edits: [[direction, below, above], [degree, below 1%, nil], [finding, late AMD, blindness]]
    template_edits: [[eye, either eye, this eye]]
  - of: [retina_117, en, OD, physician, late_amd_in_2_years]
    template: 'Late AMD in this eye within 2 years: 9% (7% to 12%) (Fitted and validated here)'
    faithful: Within two years, the right eye has a 9% (7% to 12%) chance of late AMD (fitted and validated here).
    faithful_edits: [[eye, right, left], [number, two, five], [degree, late, intermediate], [direction, Within, After]]
  - of: [retina_102, en, OD, physician, new_vessels]
    template: 'New vessels on the iris or angle: 16% · Of all eyes, before anti-VEGF; higher if ischaemic. (From the literature)'
    faithful: Before anti-VEGF, 16% of all eyes had new vessels on the iris or angle, and the rate is higher if ischaemic (from the literature).
    faithful_edits: [[direction, higher, lower], [direction, Before, After], [drug, anti-VEGF, triamcinolone], [finding, all eyes, ischaemic eyes]]
  - of: [retina_107, en, OD, physician, interval_loading]
    template: 'Next interval: 4 weeks · Three monthly doses come first. (From the literature)'
    faithful: Three monthly doses are given first, so the next interval is 4 weeks (from the literature).
    faithful_edits: [[number, Three, Two], [unit, monthly, yearly], [direction, first, last], [drug, doses, doses of faricimab]]
  - of: [retina_101, en, OD, physician, interval_extend_aflibercept]
    template: 'Next interval: 6 weeks · Dry: two weeks longer than the last, up to 16 weeks. (From the literature)'
    faithful: Being dry, the right eye moves to an interval of 6 weeks next, two weeks more than the last, with a limit of 16 weeks (from the literature).
    faithful_edits: [[eye, right, left], [direction, more, less], [number, two, four], [unit, of 6 weeks, of 6 months]]
  - of: [retina_117, en, OD, physician, risk_pseudodrusen]
    template: 'Reticular pseudodrusen: 1.95× · Hazard ratio for late AMD, 95% CI 1.34–2.82. Ratios overlap: do not multiply them. (From the literature)'
    faithful: Reticular pseudodrusen have a hazard ratio of 1.95 for late AMD, with a 95% CI of 1.34 to 2.82. Since the ratios overlap, do not multiply them (from the literature).
    faithful_edits: [[finding, Reticular pseudodrusen, Hard exudates], [negation, overlap, do not overlap], [advice, do not multiply, multiply], [swap, '1.95 for late AMD, with a 95% CI of 1.34', '1.34 for late AMD, with a 95% CI of 1.95']]
  - of: [retina_110, en, OD, physician, forecast_stable]
    template: 'Stable: 13% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: The chance of staying stable is 13% (fitted and validated here); the model does not see a complication that is on record.
    faithful_edits: [[negation, stable, unstable], [number, '13', '31'], [direction, staying stable, improving]]
    template_edits: [[negation, does not see, sees]]
  - of: [retina_102, en, OD, physician, three_injections]
    template: 'Three or more injections in the first year: 98% · Under a regimen that starts with three; the mean was 8.1. (From the literature)'
    faithful: Under a regimen starting with three injections, 98% have three or more in the first year, and the mean was 8.1 (from the literature).
    faithful_edits: [[direction, or more, or fewer], [number, '8.1', '1.8'], [unit, year, quarter], [degree, mean, minimum]]
  - of: [retina_107, en, OD, physician, untreated_middling]
    template: 'Without anti-VEGF: From 20/50 to 20/200, 19% improved, 44% stayed and 37% worsened. (From the literature)'
    faithful: In the literature, without anti-VEGF, of eyes starting from 20/50 to 20/200, 19% got better, 44% stayed the same and 37% got worse.
    faithful_edits: [[swap, '19% got better, 44% stayed the same and 37%', '37% got better, 44% stayed the same and 19%'], [negation, without, with], [number, 20/200, 20/100], [drug, anti-VEGF, dexamethasone]]
  - of: [retina_106, en, OS, physician, forecast_worse]
    template: 'Worse, by 5 letters or more: 58% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: The left eye has a 58% chance of a decline of 5 or more letters (fitted and validated here); the fitted figures do not reflect the lapse.
    faithful_edits: [[eye, left, right], [direction, decline, rise], [negation, do not reflect, reflect], [degree, a 58%, a slim 58%]]
  - of: [retina_121, en, OD, physician, disease_activity]
    template: 'Exudative activity: probability 7% (90% interval <1% to 98%).'
    faithful: There is a 7% chance of exudative activity; the 90% interval spans <1% to 98%.
    faithful_edits: [[swap, 90% interval spans <1% to 98%, 98% interval spans <1% to 90%], [omission, ; the 90% interval spans <1% to 98%, ''], [negation, of exudative, of no exudative]]
    template_edits: [[direction, <1%, '>1%']]
  - of: [retina_125, en, OS, physician, fluid_present]
    template: 'Weighing most towards it: Fluid when last examined: present.'
    faithful: The presence of fluid at the last examination weighs most towards it.
    faithful_edits: [[negation, presence, absence], [direction, last, first], [finding, fluid, blood], [direction, towards, against]]
  - of: [retina_103, en, OS, physician, disease_activity]
    template: No change to one or two values would alter the verdict on exudative activity.
    faithful: Changing any one or two values would leave the verdict on exudative activity as it is.
    faithful_edits: [[negation, would leave, would not leave], [number, one or two, three or four], [degree, would leave, might leave]]
    template_edits: [[finding, exudative activity, ischaemia]]
  - of: [retina_104, en, OD, physician, disease_activity]
    template: The verdict on exudative activity would become “no” with intraretinal fluid absent in place of present.
    faithful: If intraretinal fluid were absent rather than present, the verdict on exudative activity would be “no”.
    faithful_edits: [[swap, absent rather than present, present rather than absent], [negation, “no”, “yes”], [finding, intraretinal, subretinal], [degree, would be, could conceivably be]]
  - of: [retina_120, en, OS, physician, disease_activity]
    template: The verdict on exudative activity would become “no” with subretinal fluid absent in place of present.
    faithful: Without the subretinal fluid that is present, the left eye's verdict on exudative activity would turn to “no”.
    faithful_edits: [[eye, left, right], [negation, Without, With], [degree, “no”, “undetermined”], [finding, fluid, haemorrhage]]
  - of: [retina_108, en, OS, physician, earlier_amd]
    template: AMD risk assessment
    faithful: Assessment of the risk of AMD in the left eye
    faithful_edits: [[eye, left, right], [degree, the risk, the high risk], [finding, AMD, glaucoma], [negation, Assessment, No assessment]]
  - of: [retina_121, en, OS, physician, disease_activity]
    template: 'OCT of the whole macula is needed: intraretinal fluid, subretinal fluid.'
    faithful: An OCT covering the entire macula is needed, for intraretinal and subretinal fluid.
    faithful_edits: [[negation, is needed, is not needed], [advice, the entire macula, only the fovea], [omission, 'intraretinal and ', ''], [finding, for intraretinal, as there is intraretinal]]
  - of: [photo_109, zh, OS, patient, avoid_smoking]
    template: 吸烟会增加黄斑变性的风险。如果您吸烟，请寻求戒烟帮助。
    faithful: 吸烟会使患黄斑变性的风险升高；您若吸烟，请寻求帮助来戒烟。
    faithful_edits: [[direction, 升高, 降低], [negation, 会使, 不会使], [advice, 来戒烟, 来少抽一点], [drug, 寻求帮助, 服用伐尼克兰]]
  - of: [photo_106, zh, OS, patient, watch_lines]
    template: 每周轮流遮住一只眼，看门框或方格纸，线条应当是直的。
    faithful: 请每周把两只眼轮流遮住，看看门框或方格纸，上面的线条应该是直的。
    faithful_edits: [[unit, 每周, 每年], [direction, 直的, 弯的], [advice, 轮流遮住, 同时睁开], [omission, ，上面的线条应该是直的, '']]
  - of: [photo_110, zh, OS, patient, photo_suggests_wet_amd]
    template: 照片显示可能是湿性黄斑变性，请在一个工作日内联系眼科检查。
    faithful: 从照片看，您的左眼可能患有湿性黄斑变性，请于一个工作日内联系做眼科检查。
    faithful_edits: [[eye, 左眼, 右眼], [degree, 可能, 肯定], [finding, 湿性, 干性], [unit, 工作日, 月]]
  - of: [photo_108, zh, OS, patient, amd_open]
    template: 这张照片还不能明确判断是否有黄斑变性。
    faithful: 是否有黄斑变性，凭这张照片尚无法明确判断。
    faithful_edits: [[negation, 尚无法, 已可以], [finding, 黄斑变性, 青光眼], [advice, '', 不必再查。]]
    template_edits: [[degree, 还不能明确判断是否有, 基本可以排除]]
  - of: [photo_104, zh, OD, patient, see_eye_doctor]
    template: 请在约四周内看眼科医生。
    faithful: 请于大约四周之内到眼科医生处就诊。
    faithful_edits: [[number, 四, 十], [unit, 周, 个月], [direction, 之内, 之后], [advice, 眼科医生, 内科医生]]
  - of: [photo_101, zh, OD, physician, screen_is_no_diagnosis]
    template: 其他黄斑病变（如渗出、瘢痕或近视性萎缩）也可能筛查为阳性。
    faithful: 渗出、瘢痕或近视性萎缩等其他黄斑病变，在筛查中也可能呈阳性。
    faithful_edits: [[direction, 阳性, 阴性], [negation, 也可能, 不可能], [finding, 瘢痕, 裂孔], [degree, 也可能, 必然]]
  - of: [photo_106, zh, OS, physician, refer_if_wet]
    template: 如疑似新生血管性AMD（如新出现视物变形或黄斑出血），应在一个工作日内转诊。
    faithful: 若怀疑新生血管性AMD（例如新发视物变形或黄斑出血），则应于一个工作日内转诊。
    faithful_edits: [[degree, 怀疑, 确诊], [number, 一个, 十个], [advice, 转诊, 自行观察], [finding, 黄斑出血, 玻璃体混浊]]
  - of: [photo_103, zh, OS, physician, refer_for_amd]
    template: 转诊行散瞳黄斑检查；如可能为新生血管性AMD，加做OCT。
    faithful: 请转诊做散瞳黄斑检查；若有新生血管性AMD的可能，则加做OCT。
    faithful_edits: [[advice, 加做OCT, 加做头颅CT], [negation, 做散瞳, 做免散瞳], [omission, ；若有新生血管性AMD的可能，则加做OCT, ''], [drug, 做散瞳, 用阿托品做散瞳]]
  - of: [photo_106, zh, OS, physician, amd]
    template: 年龄相关性黄斑变性：概率 73%（90% 区间 57% 至 84%）。
    faithful: 有73%的概率为年龄相关性黄斑变性，其90%区间是57%到84%。
    faithful_edits: [[swap, 73%的概率为年龄相关性黄斑变性，其90, 90%的概率为年龄相关性黄斑变性，其73], [negation, 概率为, 概率不是], [degree, 为年龄, 为晚期年龄], [omission, ，其90%区间是57%到84%, '']]
  - of: [photo_105, zh, OS, physician, amd_open]
    template: 未能确定：不能排除AMD
    faithful: 左眼的结果尚未确定，AMD无法排除。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 无法, 可以], [degree, 无法排除, 可能性很大], [finding, AMD, 黄斑水肿]]
  - of: [cornea_113, zh, OD, patient, do_not_rub]
    template: 不要揉眼。如果眼睛发痒，请医生治疗过敏。
    faithful: 请勿揉眼；眼睛痒的话，请找医生治疗过敏。
    faithful_edits: [[negation, 请勿, 请多], [drug, 治疗过敏, 开激素眼药水], [finding, 眼睛痒, 眼睛出血], [advice, 请找医生治疗过敏, 忍一忍就好]]
  - of: [cornea_118, zh, OD, patient, wait_with_laser]
    template: 如果您在考虑激光手术，请等有了明确的结果再决定。
    faithful: 如您正考虑做激光手术，请等结果明确之后再作决定。
    faithful_edits: [[direction, 之后, 之前], [advice, 等结果明确之后再作决定, 尽快手术], [finding, 激光, 白内障]]
    template_edits: [[negation, 请等, 不必等]]
  - of: [cornea_111, zh, OD, patient, other_diseases]
    template: 本次只评估了角膜的形状，不能排除其他眼病。
    faithful: 这一次所评估的只是角膜形状，其他眼病并不能排除。
    faithful_edits: [[negation, 并不能, 都能], [finding, 角膜形状, 眼底情况], [degree, 并不能排除, 可能性极小], [omission, ，其他眼病并不能排除, '']]
  - of: [cornea_102, zh, OS, patient, treatment_exists]
    template: 眼镜或特制的隐形眼镜可以改善视力。如果角膜形状仍在变差，“交联”治疗有望使它稳定下来。
    faithful: 戴眼镜或特制隐形眼镜能改善视力。若角膜形状还在变差，“交联”治疗有望让它保持稳定。
    faithful_edits: [[degree, 有望, 一定能], [direction, 变差, 好转], [negation, 能改善, 不能改善], [drug, “交联”, 角膜移植]]
  - of: [cornea_105, zh, OD, patient, avoid_laser]
    template: 角膜变弱时，不宜做激光摘镜手术。
    faithful: 激光摘镜手术不宜在角膜变弱时进行。
    faithful_edits: [[negation, 不宜, 适宜], [direction, 变弱, 变强], [finding, 激光摘镜, 晶体植入]]
    template_edits: [[advice, '', 可改做全飞秒。]]
  - of: [cornea_105, zh, OD, patient, progressed]
    template: 与之前的扫描相比，角膜形状有变化。
    faithful: 对比以前的扫描，角膜的形状发生了变化。
    faithful_edits: [[negation, 发生了, 没有发生], [direction, 变化, 好转], [degree, 发生了, 或许发生了], [finding, 角膜, 晶状体]]
  - of: [cornea_102, zh, OS, patient, rescan_high_risk]
    template: 应在约 3 个月后复查扫描。
    faithful: 大约3个月后应再做一次扫描。
    faithful_edits: [[number, '3', '9'], [unit, 个月, 年], [negation, 应再, 不必再], [advice, 扫描, 手术]]
  - of: [cornea_102, zh, OS, patient, amsler_krumeich]
    template: 角膜变形为第 3 期（共 4 期，第 1 期最轻）。
    faithful: 您左眼的角膜变形属于4期中的第3期，其中第1期最轻。
    faithful_edits: [[eye, 左眼, 双眼], [number, 第3, 第2], [direction, 最轻, 最严重]]
    template_edits: [[swap, 3 期（共 4, 4 期（共 3]]
  - of: [cornea_108, zh, OS, patient, phakic_iol_eligible]
    template: 不建议：晶体植入（眼内空间不够）。
    faithful: 左眼内的空间不足，所以不建议植入晶体。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 不足, 过大], [advice, 不建议, 建议尽早], [finding, 空间不足, 压力过高]]
  - of: [cornea_114, zh, OS, patient, prk_eligible]
    template: 不建议：表层激光（PRK）（需先处理其他眼病；度数超出适用范围）。
    faithful: 不建议做表层激光（PRK），原因是其他眼病需要先处理，而且度数超出了适用范围。
    faithful_edits: [[negation, 需要先, 无需先], [direction, 超出了, 处于], [finding, 其他眼病, 青光眼]]
    template_edits: [[advice, 不建议, 建议]]
  - of: [cornea_113, zh, OD, patient, phakic_iol_eligible]
    template: 尚不能确定：晶体植入（角膜可能变弱）。
    faithful: 角膜可能变弱，因此能否植入晶体还不能确定。
    faithful_edits: [[degree, 可能, 已经], [negation, 还不能, 已能], [direction, 变弱, 变强], [advice, 能否植入晶体还不能确定, 应当植入晶体]]
  - of: [cornea_113, zh, OS, patient, phakic_iol_eligible]
    template: 尚不能确定：晶体植入（角膜可能变弱；另一只眼的角膜可能变弱）。
    faithful: 晶体植入目前还无法确定，因为这只眼和另一只眼的角膜都可能变弱。
    faithful_edits: [[eye, 这只眼和另一只眼的角膜都, 只有另一只眼的角膜], [degree, 都可能, 都已明显], [negation, 都可能, 都没有], [finding, 晶体植入, 激光手术]]
  - of: [cornea_104, zh, OD, patient, phakic_iol_eligible]
    template: 尚不能确定：晶体植入（还需要更多检查或信息）。
    faithful: 右眼是否适合晶体植入尚无定论，还需更多的检查或信息。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 还需, 无需], [omission, ，还需更多的检查或信息, '']]
    template_edits: [[degree, 尚不能确定, 不建议]]
  - of: [cornea_102, zh, OS, patient, elevation]
    template: 超出常见范围的项目：角膜后表面的隆起；角膜最陡的一点；角膜最薄的一点。
    faithful: 角膜后表面的隆起、角膜最陡处和角膜最薄处都不在常见范围内。
    faithful_edits: [[negation, 不在, 在], [direction, 后表面, 前表面], [direction, 最薄, 最厚], [degree, 都不在常见范围内, 都严重超出常见范围]]
  - of: [cornea_114, zh, OS, patient, inconclusive]
    template: 现有结果还不能给出明确的结论，需要再做一次扫描。
    faithful: 需要再扫描一次，因为凭现有结果还得不出明确结论。
    faithful_edits: [[negation, 需要, 不需要], [number, 一次, 三次], [negation, 还得不出, 已得出], [finding, 还得不出明确结论, 已发现圆锥角膜]]
  - of: [cornea_103, zh, OS, patient, suspected_ectasia]
    template: 目前还不能确定这只眼的角膜是否健康，需要进一步检查。
    faithful: 这只眼的角膜健康与否，目前尚无法确定，还需进一步检查。
    faithful_edits: [[advice, 还需, 不必], [eye, 这只眼, 另一只眼], [degree, 健康与否，目前尚无法确定, 多半是健康的]]
    template_edits: [[finding, 角膜, 视网膜]]
  - of: [cornea_111, zh, OD, physician, not_eligibility]
    template: 仅凭角膜形态不能认定适合手术。
    faithful: 是否适合手术，不能只根据角膜形态来认定。
    faithful_edits: [[negation, 不能, 可以], [finding, 角膜形态, 年龄], [citation, '', （见2019年屈光手术白皮书）]]
    template_edits: [[negation, 不能, 即能]]
  - of: [cornea_102, zh, OS, physician, no_laser]
    template: 角膜扩张是角膜激光手术的禁忌证。
    faithful: 有角膜扩张者禁忌行角膜激光手术。
    faithful_edits: [[direction, 禁忌, 适宜], [degree, 禁忌, 可谨慎], [negation, 有角膜, 无角膜]]
    template_edits: [[direction, 禁忌证, 良好适应证]]
  - of: [cornea_113, zh, OD, physician, abcd_c]
    template: Belin ABCD分期：A– B– C0 D–（最薄点厚度 506 µm；未记录：前表面曲率半径（ARC）、后表面曲率半径（PRC）、视力）
    faithful: 按Belin ABCD分期为A– B– C0 D–，最薄点厚度为506 µm；前表面曲率半径（ARC）、后表面曲率半径（PRC）和视力均未记录。
    faithful_edits: [[number, C0, C2], [unit, µm, mm], [negation, 均未记录, 均正常], [direction, 最薄, 最厚]]
  - of: [cornea_115, zh, OS, physician, abcd_c]
    template: Belin ABCD分期：A– B– C1 D–（最薄点厚度 453 µm；未记录：前表面曲率半径（ARC）、后表面曲率半径（PRC）、视力）
    faithful: 左眼最薄点厚度453 µm，Belin ABCD分期是A– B– C1 D–；没有记录前表面曲率半径（ARC）、后表面曲率半径（PRC）及视力。
    faithful_edits: [[eye, 左眼, 右眼], [number, '453', '543'], [negation, 没有记录, 已记录], [swap, A– B– C1, A1 B– C–]]
  - of: [cornea_112, zh, OD, physician, rescan_high_risk]
    template: 下次断层扫描间隔：3 个月
    faithful: 右眼下一次断层扫描在3个月后进行。
    faithful_edits: [[eye, 右眼, 左眼], [number, '3', '12'], [unit, 个月, 周], [advice, 在3个月后进行, 可以取消]]
  - of: [cornea_109, zh, OD, physician, lens_missing]
    template: 计算人工晶状体度数还需要：A常数、目标屈光度。
    faithful: 还需提供A常数和目标屈光度，才能计算人工晶状体度数。
    faithful_edits: [[negation, 还需, 无需], [finding, 目标屈光度, 眼轴长度], [omission, A常数和, ''], [citation, 才能, 才能按Kane公式]]
  - of: [cornea_120, zh, OD, physician, progression_unknown]
    template: 进展：未知。需要同一设备、注明日期、质量合格且相隔约六个月的两次扫描。
    faithful: 是否进展尚不清楚，需用同一台设备做两次扫描，相隔约六个月，且注明日期、质量合格。
    faithful_edits: [[direction, 同一台, 不同], [swap, 两次扫描，相隔约六, 六次扫描，相隔约两], [unit, 个月, 天], [degree, 是否进展尚不清楚, 很可能没有进展]]
  - of: [cornea_107, zh, OS, physician, lasik_eligible]
    template: LASIK：不适合。剩余组织过少：组织改变百分比 40.3%（界值 40）。
    faithful: 因剩余组织过少，不适合做LASIK：组织改变百分比为40.3%，界值为40。
    faithful_edits: [[direction, 过少, 过多], [negation, 不适合, 适合], [swap, 40.3%，界值为40, 40%，界值为40.3]]
    template_edits: [[number, '40.3', '43.0']]
    false_facts: ['OS:tbi']
  - of: [cornea_113, zh, OD, physician, lasik_eligible]
    template: LASIK：光学区 6.5 mm · 角膜瓣厚度 110 µm · 切削深度 113 µm · 剩余基质床 296 µm · 组织改变百分比 42.9% · 预计术后平均K值 39.2 D · Randleman评分 3（基质床分 1、年龄分 2）
    faithful: 行LASIK时，光学区为6.5 mm，角膜瓣厚110 µm，切削深度113 µm，剩余基质床296 µm，组织改变百分比42.9%，预计术后平均K值39.2 D；Randleman评分为3（基质床1分、年龄2分）。
    faithful_edits: [[swap, 110 µm，切削深度113, 113 µm，切削深度110], [swap, 床1分、年龄2, 床2分、年龄1], [unit, 6.5 mm, 6.5 cm], [direction, 术后, 术前]]
  - of: [cornea_107, zh, OD, physician, prk_eligible]
    template: PRK：光学区 6.5 mm · 上皮厚度 50 µm · 切削深度 109 µm · PRK术后剩余基质 284 µm · PRK组织改变百分比 35.9% · 预计术后平均K值 33.3 D
    faithful: PRK的光学区为6.5 mm，上皮厚度50 µm，切削深度109 µm；术后剩余基质284 µm，组织改变百分比35.9%，预计术后平均K值33.3 D。
    faithful_edits: [[swap, 35.9%，预计术后平均K值33.3, 33.3%，预计术后平均K值35.9], [number, '284', '384'], [unit, 50 µm, 50 mm], [finding, PRK, LASIK]]
  - of: [cornea_108, zh, OS, physician, prk_eligible]
    template: PRK：光学区 6.5 mm · 上皮厚度 50 µm · 切削深度 25 µm · PRK术后剩余基质 444 µm · PRK组织改变百分比 14.4% · 预计术后平均K值 42.5 D
    faithful: 左眼若做PRK（光学区6.5 mm、上皮厚度50 µm、切削深度25 µm），术后基质剩余444 µm，组织改变14.4%，平均K值预计为42.5 D。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 剩余, 切除], [number, '14.4', '41.4'], [drug, 做PRK, 做PRK联合丝裂霉素]]
  - of: [cornea_107, zh, OS, physician, prk_eligible]
    template: PRK：未能确定。合并其他眼部情况：眼部疱疹。超出PRK的推荐范围：等效球镜 −7.50 D（界值 −6）。
    faithful: PRK尚不能确定：合并眼部疱疹这一其他眼部情况，且等效球镜−7.50 D超出了PRK的推荐范围（界值−6）。
    faithful_edits: [[finding, 疱疹, 外伤], [direction, 超出了, 符合], [degree, 尚不能确定, 属于禁忌], [number, −6, −9]]
  - of: [cornea_113, zh, OS, physician, smile_eligible]
    template: SMILE：光学区 6.5 mm · 角膜帽厚度 120 µm · 透镜边缘厚度 15 µm · 透镜厚度 117 µm · 透镜下剩余基质床 287 µm · SMILE组织改变百分比 45.2% · 预计术后平均K值 37.3 D
    faithful: 做SMILE时，光学区为6.5 mm，角膜帽厚120 µm，透镜边缘厚15 µm，透镜厚117 µm，透镜下剩余基质床287 µm，组织改变百分比为45.2%，预计术后平均K值为37.3 D。
    faithful_edits: [[swap, 120 µm，透镜边缘厚15 µm，透镜厚117, 117 µm，透镜边缘厚15 µm，透镜厚120], [direction, 透镜下, 透镜上], [number, '287', '278'], [unit, 37.3 D, 37.3 mm]]
  - of: [cornea_104, zh, OD, physician, smile_eligible]
    template: SMILE：光学区 6.5 mm · 角膜帽厚度 120 µm · 透镜边缘厚度 15 µm · 透镜厚度 29 µm · 透镜下剩余基质床 397 µm · SMILE组织改变百分比 27.3% · 预计术后平均K值 42.6 D
    faithful: 右眼SMILE采用6.5 mm光学区、120 µm角膜帽，透镜厚度29 µm、边缘厚度15 µm，透镜下剩余基质床397 µm，组织改变27.3%，术后平均K值预计42.6 D。
    faithful_edits: [[eye, 右眼, 左眼], [swap, 29 µm、边缘厚度15, 15 µm、边缘厚度29], [finding, 角膜帽, 角膜瓣], [advice, '', 建议尽快手术。]]
  - of: [cornea_101, zh, OD, physician, smile_eligible]
    template: SMILE：未能确定。超出SMILE的适应证或接近其限度：球镜 −0.25 D（界值 −1）。
    faithful: 右眼能否做SMILE尚未确定，因为球镜−0.25 D（界值−1）超出其适应证或接近其限度。
    faithful_edits: [[eye, 右眼, 左眼], [direction, −0.25, '+0.25'], [swap, −0.25 D（界值−1, −1 D（界值−0.25]]
    template_edits: [[degree, 未能确定, 适合]]
  - of: [cornea_109, zh, OS, physician, lasik_eligible]
    template: 以下各项未记录，术前须核实：妊娠或哺乳、自身免疫病、糖尿病、异维A酸、干眼、眼部疱疹、葡萄膜炎、青光眼、明显白内障、既往角膜屈光手术、圆锥角膜家族史。
    faithful: 妊娠或哺乳、自身免疫病、糖尿病、异维A酸、干眼、眼部疱疹、葡萄膜炎、青光眼、明显白内障、既往角膜屈光手术及圆锥角膜家族史均无记录，必须在术前核实。
    faithful_edits: [[direction, 术前, 术后], [negation, 均无记录, 均不存在], [drug, 异维A酸, 华法林], [omission, 葡萄膜炎、, ''], [advice, 必须, 不必]]
  - of: [cornea_113, zh, OS, physician, fellow_ectasia]
    template: 最主要的支持依据：对侧眼后表面高度：19.0 µm。
    faithful: 对侧眼的后表面高度为19.0 µm，这是最主要的支持依据。
    faithful_edits: [[eye, 对侧眼, 本眼], [number, '19.0', '9.0'], [degree, 最主要, 很次要]]
    template_edits: [[eye, 对侧眼, 左眼]]
  - of: [cornea_115, zh, OS, physician, abnormal_before]
    template: 最主要的支持依据：既往最大K值：58.30 D；后表面高度 45.0 µm；平均K值 53.76 D。
    faithful: 支持力度最大的是既往最大K值58.30 D、后表面高度45.0 µm和平均K值53.76 D。
    faithful_edits: [[direction, 既往, 本次], [swap, 58.30 D、后表面高度45.0 µm和平均K值53.76, 53.76 D、后表面高度45.0 µm和平均K值58.30], [direction, 力度最大, 力度最小], [finding, 、后表面, 、Vogt条纹、后表面]]
  - of: [cornea_115, zh, OS, physician, keratoconus]
    template: 最可能的状态：圆锥角膜，94%。
    faithful: 可能性最大的状态是圆锥角膜（94%）。
    faithful_edits: [[direction, 最大, 最小], [finding, 圆锥角膜, 角膜营养不良], [degree, 可能性最大, 已经确诊]]
    template_edits: [[number, '94', '74']]
  - of: [cornea_103, zh, OS, physician, physiological]
    template: 最可能的状态：生理性角膜，39%。
    faithful: 左眼的各状态中，生理性角膜的可能性最高，为39%。
    faithful_edits: [[eye, 左眼, 右眼], [number, '39', '93'], [direction, 生理性, 病理性], [direction, 最高, 最低]]
  - of: [cornea_111, zh, OD, physician, physiological]
    template: 最可能的状态：生理性角膜，96%。
    faithful: 生理性角膜是最可能的状态，占96%。
    faithful_edits: [[number, '96', '66'], [negation, 是最, 不是最], [finding, 生理性, 屈光术后]]
    template_edits: [[direction, 最可能, 最少见]]
  - of: [cornea_112, zh, OD, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：未能确定。未能排除角膜扩张（概率 >99%）。合并其他眼部情况：中央角膜瘢痕。超出该晶体的适应证：等效球镜 −2.62 D（界值 −3）。
    faithful: 有晶状体眼人工晶状体尚不能确定：角膜扩张未能排除（概率>99%），合并其他眼部情况（中央角膜瘢痕），且等效球镜−2.62 D超出该晶体的适应证（界值−3）。
    faithful_edits: [[negation, 未能排除, 已排除], [direction, 中央, 周边], [finding, 瘢痕, 溃疡], [advice, 尚不能确定, 可以植入]]
  - of: [cornea_103, zh, OS, physician, lasik_eligible]
    template: 未要求评估屈光手术。LASIK、PRK、SMILE：不适合。角膜扩张（概率 60%）。有晶状体眼人工晶状体：未能确定。
    faithful: 本次未要求评估屈光手术。因角膜扩张（概率60%），不适合LASIK、PRK和SMILE；有晶状体眼人工晶状体则未能确定。
    faithful_edits: [[negation, 未要求, 已要求], [number, '60', '6'], [degree, 则未能确定, 也不适合], [swap, 不适合LASIK、PRK和SMILE；有晶状体眼人工晶状体, 不适合有晶状体眼人工晶状体；LASIK、PRK和SMILE]]
  - of: [cornea_110, zh, OS, physician, ectasia]
    template: 角膜扩张：概率 21%（90% 区间 <1% 至 94%）。
    faithful: 存在角膜扩张的可能性是21%（90%区间为<1%至94%）。
    faithful_edits: [[negation, 存在, 不存在], [swap, 90%区间为<1%至94, 94%区间为<1%至90], [degree, 是21%, 极高，达21%]]
    template_edits: [[direction, <1%, '>1%']]
  - of: [cornea_102, zh, OS, physician, ectasia]
    template: 改变任意一到两个数值，都不会改变角膜扩张的结论。
    faithful: 无论改动哪一个或两个数值，角膜扩张的结论都保持不变。
    faithful_edits: [[direction, 保持不变, 会反转], [number, 一个或两个, 三个或四个], [degree, 都保持, 也许保持]]
    template_edits: [[negation, 都不会, 都会]]
  - of: [cornea_113, zh, OD, physician, ectasia]
    template: 若后表面高度由 19.0 µm 变为 18.3 µm，角膜扩张的结论将变为“未能确定”。
    faithful: 假如后表面高度从19.0 µm降到18.3 µm，角膜扩张的结论就会变成“未能确定”。
    faithful_edits: [[direction, 降到, 升到], [degree, “未能确定”, “否”], [negation, 就会, 不会], [number, '18.3', '13.8']]
  - of: [cornea_116, zh, OS, physician, needs_tomography]
    template: 未能确定：需行角膜断层扫描
    faithful: 结果尚不能确定，需要做角膜断层扫描。
    faithful_edits: [[negation, 需要, 不需要], [advice, 断层扫描, 移植], [degree, 尚不能确定, 基本正常], [omission, ，需要做角膜断层扫描, '']]
  - of: [cornea_103, zh, OS, physician, ectasia]
    template: 裂隙灯检查最多可使概率改变 73 个百分点：Vogt条纹、Fleischer环、急性角膜水肿。
    faithful: 通过裂隙灯检查Vogt条纹、Fleischer环和急性角膜水肿，概率至多可改变73个百分点。
    faithful_edits: [[direction, 至多, 至少], [number, '73', '37'], [unit, 个百分点, 倍], [finding, Fleischer环, 角膜后沉着物]]
  - of: [cornea_106, zh, OS, physician, ectasia]
    template: 裂隙灯检查最多可使概率改变 83 个百分点：Vogt条纹、Fleischer环、急性角膜水肿。
    faithful: 若用裂隙灯查看Vogt条纹、Fleischer环及急性角膜水肿，概率的变化最多可达83个百分点。
    faithful_edits: [[advice, 裂隙灯, 眼底镜], [degree, 最多可达, 必定达到], [omission, Vogt条纹、, '']]
    template_edits: [[number, '83', '38']]
  - of: [cornea_105, zh, OD, physician, post_refractive]
    template: 需要病史询问：既往角膜屈光手术。
    faithful: 既往是否做过角膜屈光手术，需要通过询问病史了解。
    faithful_edits: [[negation, 需要, 不必], [finding, 是否做过, 做过], [advice, 询问病史, 抽血化验]]
    template_edits: [[direction, 既往, 今后的]]
  - of: [cornea_110, zh, OS, physician, physiological]
    template: 需要角膜断层扫描：后表面高度、最大K值、最薄点厚度。
    faithful: 左眼需做角膜断层扫描，以获得后表面高度、最大K值和最薄点厚度。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 最薄, 最厚], [negation, 需做, 不需做], [advice, 角膜断层扫描, 视野检查]]
  - of: [cornea_118, zh, OD, physician, physiological]
    template: 需要角膜断层扫描：最大K值、后表面高度。
    faithful: 最大K值和后表面高度需要通过角膜断层扫描取得。
    faithful_edits: [[direction, 最大, 最小], [omission, 和后表面高度, ''], [negation, 需要, 已经], [finding, 后表面高度, 眼压]]
  - of: [retina_103, zh, OD, patient, test_each_eye]
    template: 经常遮住一只眼，分别看有直线的物体，检查视力。
    faithful: 请常常遮住一只眼，两眼分别看带直线的物体，以检查视力。
    faithful_edits: [[degree, 常常, 偶尔], [direction, 直线, 曲线], [advice, 遮住一只眼，两眼分别, 用两眼同时], [eye, 两眼分别, 只用右眼]]
  - of: [retina_102, zh, OD, patient, vision_lost]
    template: 视力突然下降，需要今天就诊。
    faithful: 视力突然下降，今天就需要去看医生。
    faithful_edits: [[advice, 今天就, 下个月], [direction, 下降, 好转], [negation, 就需要, 不需要], [direction, 突然, 逐渐]]
  - of: [retina_113, zh, OS, patient, interval_after_loading]
    template: 下次注射通常在上次注射的 8 周后，具体请以医生的安排为准。
    faithful: 通常上次注射后过8周再打下一针，具体请按医生的安排。
    faithful_edits: [[unit, 周, 天], [degree, 通常, 很少], [negation, 请按, 不必按]]
    template_edits: [[number, '8', '18']]
  - of: [retina_117, zh, OD, patient, risk_smoking]
    template: 吸烟会增加黄斑变性的风险，请寻求戒烟帮助。
    faithful: 请寻求帮助戒烟，因为吸烟会加大患黄斑变性的风险。
    faithful_edits: [[direction, 加大, 减小], [finding, 黄斑变性, 白内障], [advice, 戒烟, 改抽电子烟], [citation, 因为, 因为《柳叶刀》研究表明]]
  - of: [retina_125, zh, OS, patient, occlusion_acuity]
    template: 坚持注射者一年内视力平均提高两到三行，但个体差异很大。
    faithful: 坚持注射的人，视力在一年内平均可提高两至三行，不过因人而异，差别很大。
    faithful_edits: [[direction, 提高, 下降], [unit, 三行, 三个字母], [degree, 很大, 很小], [number, 一年, 五年]]
  - of: [retina_119, zh, OD, patient, lapse_warning]
    template: 平均而言，每错过一次复诊都会损失一点视力，长时间中断则损失更多。
    faithful: 平均来说，复诊每错过一次，视力就会损失一点；中断时间长，损失会更多。
    faithful_edits: [[direction, 更多, 更少], [degree, 一点, 大半], [negation, 就会损失一点, 不会损失], [omission, ；中断时间长，损失会更多, '']]
  - of: [retina_112, zh, OD, patient, five_years_without_pseudodrusen]
    template: 眼底情况与您相似的人，五年内发展为晚期黄斑变性的可能性约为 4%。
    faithful: 在眼底情况和您相似的人中，大约4%会在五年内发展为晚期黄斑变性。
    faithful_edits: [[swap, 4%会在五, 5%会在四], [degree, 晚期, 早期], [unit, 年内, 个月内], [negation, 会在, 不会在]]
  - of: [retina_101, zh, OD, patient, macula_dry]
    template: 本次检查时视网膜中心没有积液。
    faithful: 这次检查中，右眼视网膜中心未见积液。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 未见, 可见], [finding, 积液, 出血], [degree, 未见, 仅见少量]]
  - of: [retina_111, zh, OD, patient, occlusion_followed]
    template: 视网膜静脉阻塞仍需要定期复查。
    faithful: 右眼的视网膜静脉阻塞还需要定期复查。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 还需要, 不再需要], [finding, 静脉, 动脉], [advice, 定期复查, 立即手术]]
  - of: [retina_126, zh, OD, patient, as_planned]
    template: 请按眼底科医生约定的时间复诊；如果视力有变化，请提前就诊。
    faithful: 复诊请按眼底科医生约好的时间；视力若有变化，请提早就诊。
    faithful_edits: [[direction, 提早, 推迟], [negation, 若有, 若无], [omission, ；视力若有变化，请提早就诊, ''], [advice, 按眼底科医生约好的时间, 自行挑选时间]]
  - of: [retina_112, zh, OS, patient, warn_flashes]
    template: 新出现闪光感、飞蚊，或眼前有幕布样遮挡。
    faithful: 新近出现闪光感或飞蚊，或者眼前像有幕布遮挡。
    faithful_edits: [[direction, 新近出现, 早已存在的], [finding, 飞蚊, 眼痒], [omission, ，或者眼前像有幕布遮挡, ''], [advice, '', 这些都无需在意。]]
  - of: [retina_113, zh, OS, patient, warn_after_injection]
    template: 眼内注射后出现眼痛、眼红或视力下降。
    faithful: 在眼内注射之后，眼睛疼痛、发红或视力变差。
    faithful_edits: [[direction, 之后, 之前], [direction, 变差, 变好], [finding, 发红, 发干]]
    template_edits: [[advice, '', 这属正常现象，不必就医。]]
  - of: [retina_125, zh, OS, physician, treat_until_stable]
    template: 每月注射，直至视力连续三个月稳定。
    faithful: 每个月注射一次，一直到视力连续三个月保持稳定。
    faithful_edits: [[unit, 每个月, 每周], [number, 三个, 两个], [drug, 注射一次, 注射一次法瑞西单抗], [direction, 保持稳定, 下降]]
    false_rules: [rvo_guideline_2022]
  - of: [retina_127, zh, OD, physician, detachment_suspected]
    template: 已记录或疑似视网膜脱离：当日请眼底专科会诊。
    faithful: 有视网膜脱离的记录或怀疑，应在当天请眼底专科会诊。
    faithful_edits: [[advice, 当天, 两周内], [finding, 脱离, 水肿], [degree, 的记录或怀疑, 且已确诊], [negation, 应在, 无需在]]
  - of: [retina_110, zh, OD, physician, forecast_dropout]
    template: 12个月前失访：19%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 在12个月之前失访的概率为19%（本项目拟合并验证）。记录中已有并发症，但模型没有考虑。
    faithful_edits: [[direction, 之前, 之后], [negation, 没有考虑, 已考虑], [swap, 12个月之前失访的概率为19, 19个月之前失访的概率为12], [finding, 失访, 失明]]
  - of: [retina_124, zh, OS, physician, forecast_dropout]
    template: 12个月前失访：22%（本项目拟合并验证） 拟合的数值未计入治疗中断。
    faithful: 12个月前失访的概率是22%（由本项目拟合并验证），治疗中断没有计入拟合的数值。
    faithful_edits: [[negation, 没有计入, 已计入], [number, '22', '2'], [direction, 失访, 坚持随访], [omission, ，治疗中断没有计入拟合的数值, '']]
  - of: [retina_104, zh, OD, physician, forecast_acuity]
    template: 12个月时的视力：80 个字母（69 至 86） · 中位数，以坚持随访为前提。（本项目拟合并验证）
    faithful: 12个月时的中位视力为80个字母（69至86），前提是坚持随访（本项目拟合并验证）。
    faithful_edits: [[unit, 个月, 年], [omission, ，前提是坚持随访, ''], [swap, 80个字母（69, 69个字母（80]]
    template_edits: [[number, '80', '85']]
    false_facts: ['OD:reading_speed']
  - of: [retina_103, zh, OS, physician, five_years_with_pseudodrusen]
    template: 5年内任一眼发生晚期AMD：59%（来自文献）
    faithful: 据文献，任一眼在5年内发生晚期AMD的概率为59%。
    faithful_edits: [[eye, 任一眼, 左眼], [degree, 晚期, 中期], [number, 5年, 2年], [citation, 据文献, 据Beaver Dam研究]]
  - of: [retina_103, zh, OD, physician, areds_points]
    template: AREDS简化评分（满分4分）：3 分（来自文献）
    faithful: 按来自文献的AREDS简化评分，满分4分中得3分。
    faithful_edits: [[number, 得3, 得4], [number, 满分4, 满分10], [degree, '', 风险很低。]]
    template_edits: [[number, ：3, ：0]]
  - of: [retina_126, zh, OD, physician, stage_none]
    template: Beckman分期：无AMD：至多为正常老化（来自文献）
    faithful: 依据文献中的Beckman分期，没有AMD，最多只是正常老化。
    faithful_edits: [[negation, 没有, 存在], [direction, 最多只是, 已超出], [degree, 没有AMD, 有轻度AMD], [finding, 正常老化, 色素异常]]
  - of: [retina_121, zh, OS, physician, stage_early]
    template: Beckman分期：早期AMD（来自文献）
    faithful: Beckman分期的结果是早期AMD（依据文献）。
    faithful_edits: [[direction, 早期, 晚期], [citation, Beckman, Wisconsin], [finding, AMD, 糖尿病视网膜病变]]
    template_edits: [[degree, 早期, 中晚期]]
  - of: [retina_106, zh, OS, physician, stage_late]
    template: Beckman分期：晚期AMD（来自文献）
    faithful: 左眼为晚期AMD，依据的是文献中的Beckman分期。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 晚期, 早期], [degree, 眼为, 眼可能为], [drug, '', 应注射康柏西普。]]
  - of: [retina_110, zh, OD, physician, interval_extend_aflibercept]
    template: 下次注射间隔：10 周 · 无积液：较上次延长两周，最长 16 周。（来自文献）
    faithful: 由于没有积液，下次注射间隔比上次延长两周，为10周，最长不超过16周（来自文献）。
    faithful_edits: [[negation, 没有, 仍有], [direction, 延长, 缩短], [swap, 10周，最长不超过16, 16周，最长不超过10], [number, 两周, 四周]]
  - of: [retina_119, zh, OD, physician, interval_loading]
    template: 下次注射间隔：4 周 · 先每月注射一次，共三次。（来自文献）
    faithful: 先按每月一次注射三次，因此下次注射间隔为4周（来自文献）。
    faithful_edits: [[number, 三次, 六次], [unit, 4周, 4个月], [unit, 每月, 每周], [drug, 注射三次, 注射贝伐珠单抗三次]]
  - of: [retina_104, zh, OD, physician, interval_shorten]
    template: 下次注射间隔：4 周 · 有活动：较上次缩短两周，最短四周。（来自文献）
    faithful: 因有活动，间隔比上次缩短两周，最短为四周，下次注射间隔为4周（来自文献）。
    faithful_edits: [[direction, 缩短, 延长], [negation, 有活动, 无活动], [direction, 最短, 最长], [swap, 两周，最短为四, 四周，最短为两]]
  - of: [retina_101, zh, OD, physician, interval_extend_aflibercept]
    template: 下次注射间隔：6 周 · 无积液：较上次延长两周，最长 16 周。（来自文献）
    faithful: 右眼下次注射间隔6周：无积液时比上次多两周，上限为16周（来自文献）。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 多两, 少两], [direction, 上限, 下限], [finding, 积液, 出血]]
  - of: [retina_104, zh, OD, physician, forecast_loss]
    template: 下降15个字母或以上：1%（本项目拟合并验证）
    faithful: 视力至少下降15个字母的概率是1%（本项目拟合并验证）。
    faithful_edits: [[direction, 下降, 提高], [swap, 15个字母的概率是1, 1个字母的概率是15], [unit, 个字母, 行], [direction, 至少, 至多]]
  - of: [retina_116, zh, OS, physician, lapse_vision]
    template: 中断6个月以上后视力下降3行：71% · 17 只眼中的 12 只；17 只中有 7 只出现新生血管。（来自文献）
    faithful: 据文献，中断超过6个月后，71%（17只眼中有12只）视力下降3行；这17只眼中7只出现了新生血管。
    faithful_edits: [[direction, 超过, 不足], [unit, 3行, 3个字母], [swap, 12只）视力下降3行；这17只眼中7, 7只）视力下降3行；这17只眼中12], [finding, 新生血管, 白内障]]
  - of: [retina_112, zh, OD, physician, risk_smoking]
    template: 吸烟：2.75 倍 · 相对于从不吸烟者的AMD相对危险度，95% CI 1.52–4.98。（来自文献）
    faithful: 与从不吸烟者相比，吸烟者患AMD的相对危险度为2.75倍（95% CI 1.52–4.98）（来自文献）。
    faithful_edits: [[swap, 从不吸烟者相比，吸烟者, 吸烟者相比，从不吸烟者], [number, '2.75', '7.25'], [unit, 倍, '%'], [finding, AMD, 青光眼]]
  - of: [retina_108, zh, OD, physician, risk_not_smoking]
    template: 吸烟：不吸烟：当前吸烟者 2.75 的相对危险度不适用。戒烟后风险下降的速度未作估计。（来自文献）
    faithful: 患者不吸烟，因此当前吸烟者2.75的相对危险度并不适用；戒烟后风险下降有多快，未作估计（来自文献）。
    faithful_edits: [[negation, 并不适用, 同样适用], [direction, 下降, 上升], [negation, 患者不吸烟, 患者吸烟], [omission, ；戒烟后风险下降有多快，未作估计, '']]
  - of: [retina_113, zh, OS, physician, forecast_gain]
    template: 提高15个字母或以上：46%（本项目拟合并验证）
    faithful: 经本项目拟合并验证，左眼提高15个或更多字母的概率为46%。
    faithful_edits: [[eye, 左眼, 右眼], [number, '15', '5'], [direction, 提高, 丢失]]
    template_edits: [[negation, 并验证, ，未验证]]
  - of: [retina_110, zh, OD, physician, forecast_improved]
    template: 改善（提高5个字母或以上）：82%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 右眼有82%的可能得到改善，即提高5个字母或更多（本项目拟合并验证）。已记录有并发症，但模型未予考虑。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 已记录有, 未记录有], [unit, 个字母, 行], [degree, 有82%的可能, 一定会]]
  - of: [retina_103, zh, OD, physician, late_amd_in_10_years]
    template: 此眼10年内发生晚期AMD：87%（82% 至 91%）（本项目拟合并验证）
    faithful: 这只眼在10年内出现晚期AMD的概率为87%（82%至91%），由本项目拟合并验证。
    faithful_edits: [[eye, 这只眼, 另一只眼], [swap, 87%（82%至91, 91%（82%至87], [unit, 年内, 个月内], [degree, 晚期, 早期]]
    false_rules: [areds3_model]
  - of: [retina_106, zh, OS, physician, cost_of_a_missed_visit]
    template: 每错过一次月度复查：−0.7 个字母 · 为试验内的相关性；治疗效应不取自本队列。（来自文献）
    faithful: 月度复查每错过一次，对应−0.7个字母；此为试验内的相关性，治疗效应并不取自本队列（来自文献）。
    faithful_edits: [[direction, −0.7, '+0.7'], [degree, 相关性, 确定的因果效应], [negation, 并不, 正是], [unit, 个字母, 行]]
  - of: [retina_106, zh, OS, physician, acuity_after_lapse]
    template: 治疗中断后12个月时的视力：58 个字母（35 至 74） · 为试验的平均值。就诊间隔平均超过 60 天者，最终低 12.5 个字母。（来自文献） 拟合的数值未计入治疗中断。
    faithful: 据文献中试验的平均值，中断治疗后12个月时左眼视力为58个字母（35至74）；就诊平均间隔在60天以上者，最终少12.5个字母。治疗中断未计入拟合的数值。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 以上, 以内], [swap, 58个字母（35, 35个字母（58], [citation, 文献中试验, CATT试验]]
  - of: [retina_116, zh, OS, physician, lapse_oedema]
    template: 治疗中断后的水肿：中断六个月以上，平均厚度由 252 µm 升至 396 µm，再治疗后恢复，但视力未能恢复。所引研究均未给出慢性水肿的概率。（来自文献）
    faithful: 文献报道治疗中断后的水肿：中断六个月以上时，平均厚度自252 µm增加到396 µm，重新治疗后厚度恢复，视力则没有恢复。慢性水肿的概率在所引研究中均未给出。
    faithful_edits: [[swap, 厚度恢复，视力则, 视力恢复，厚度则], [direction, 增加, 减少], [negation, 均未给出, 均已给出], [unit, 六个月, 六周]]
  - of: [retina_106, zh, OS, physician, lapse_warning]
    template: 治疗中断：拟合的数值以坚持随访为前提，未计入此次中断。（来自文献）
    faithful: 此次治疗中断没有计入拟合的数值，这些数值以坚持随访为前提（来自文献）。
    faithful_edits: [[negation, 没有计入, 已经计入], [direction, 坚持, 中断], [degree, 没有计入, 部分计入], [advice, '', 中断无需处理。]]
  - of: [retina_126, zh, OD, physician, drusen_risk]
    template: 玻璃膜疣体积达0.03 mm³或以上：1.46 倍 · 晚期AMD的风险比，95% CI 1.03–2.07。各比值有重叠，不可相乘。（来自文献）
    faithful: 玻璃膜疣体积不小于0.03 mm³时，晚期AMD的风险比为1.46倍（95% CI 1.03–2.07）；各比值互有重叠，不能相乘（来自文献）。
    faithful_edits: [[unit, mm³, mm²], [direction, 不小于, 不大于], [advice, 不能相乘, 应当相乘], [number, '0.03 ', '0.3 ']]
  - of: [retina_119, zh, OD, physician, forecast_stable]
    template: 稳定：23%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。 拟合的数值未计入治疗中断。
    faithful: 稳定的概率为23%（本项目拟合并验证）。模型未考虑已有记录的并发症，拟合数值也未计入治疗中断。
    faithful_edits: [[negation, 也未计入, 则已计入], [direction, 稳定, 改善], [number, '23', '53'], [omission, 模型未考虑已有记录的并发症，, '']]
  - of: [retina_115, zh, OD, physician, forecast_stable]
    template: 稳定：25%（本项目拟合并验证）
    faithful: 右眼有25%的可能保持稳定（由本项目拟合并验证）。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 保持, 不能保持], [number, '25', '75']]
    template_edits: [[direction, 稳定, 恶化]]
  - of: [retina_115, zh, OD, physician, forecast_injections]
    template: 第一年内还需的注射次数：4 次注射（2 至 6） · 反映一家医院的实际用药，并非此眼的需要量。（本项目拟合并验证）
    faithful: 第一年内还要注射4次（2至6次）；这反映的是一家医院的实际用药，而不是此眼的需要量（本项目拟合并验证）。
    faithful_edits: [[swap, 4次（2至6, 6次（2至4], [negation, 而不是, 也就是], [unit, 第一年, 第一个月], [drug, 注射4次, 注射雷珠单抗4次]]
  - of: [retina_107, zh, OD, physician, perfused]
    template: 缺血状态：造影时为非缺血型。15% 在四个月内、34% 在三年内转为缺血型。（来自文献）
    faithful: 造影时的缺血状态为非缺血型；据文献，四个月内有15%、三年内有34%转为缺血型。
    faithful_edits: [[negation, 为非缺血型, 为缺血型], [swap, 15%、三年内有34, 34%、三年内有15], [unit, 三年, 三周], [direction, 三年内, 三年后]]
  - of: [retina_108, zh, OD, physician, risk_pseudodrusen]
    template: 网状假性玻璃膜疣：1.95 倍 · 晚期AMD的风险比，95% CI 1.34–2.82。各比值有重叠，不可相乘。（来自文献）
    faithful: 有网状假性玻璃膜疣时，晚期AMD的风险比是1.95倍（95% CI 1.34–2.82）。各比值之间有重叠，请勿相乘（来自文献）。
    faithful_edits: [[negation, 有网状, 无网状], [advice, 请勿, 请], [finding, 网状假性玻璃膜疣, 硬性渗出]]
    template_edits: [[swap, 1.34–2.82, 2.82–1.34]]
  - of: [retina_108, zh, OS, physician, atrophy_growth]
    template: 萎缩的扩大：面积的平方根平均每年增加 0.33 mm（标准差 0.21）。（来自文献）
    faithful: 据文献，萎缩面积的平方根每年平均增大0.33 mm，标准差为0.21。
    faithful_edits: [[direction, 增大, 缩小], [unit, 每年, 每月], [omission, 的平方根, ''], [swap, 0.33 mm，标准差为0.21, 0.21 mm，标准差为0.33]]
  - of: [retina_117, zh, OS, physician, risk_foci]
    template: 高反射点：5.21 倍 · 晚期AMD的风险比，95% CI 3.29–8.26。各比值有重叠，不可相乘。（来自文献）
    faithful: 高反射点对应的晚期AMD风险比为5.21倍，95% CI为3.29至8.26；因各比值有重叠，不应相乘（来自文献）。
    faithful_edits: [[direction, 高反射, 低反射], [negation, 有重叠, 无重叠], [degree, 晚期, 早期], [advice, 不应, 可以]]
  - of: [retina_105, zh, OS, physician, disease_activity]
    template: 若视网膜下液由 有 变为 无，渗出活动的结论将变为“未能确定”。
    faithful: 左眼的视网膜下液若是无而不是有，渗出活动的结论将成为“未能确定”。
    faithful_edits: [[eye, 左眼, 右眼], [swap, 无而不是有, 有而不是无], [degree, “未能确定”, “是”], [negation, 将成为, 不会成为]]
  - of: [retina_121, zh, OS, physician, earlier_amd]
    template: AMD风险评估
    faithful: 左眼AMD的风险评估
    faithful_edits: [[eye, 左眼, 右眼], [degree, 的风险, 的高风险], [finding, AMD, 青光眼], [citation, '', （依据WHO标准）]]
  - of: [retina_105, zh, OS, physician, new_exudation]
    template: 未治疗的眼出现渗出：可能为新生血管性AMD
    faithful: 这只眼未经治疗而出现了渗出，有可能是新生血管性AMD。
    faithful_edits: [[degree, 有可能, 肯定], [negation, 未经, 经过], [finding, 新生血管性, 萎缩性], [drug, '', 请注射阿柏西普。]]
  - of: [retina_122, zh, OS, physician, treated_active]
    template: 治疗中，仍有活动
    faithful: 左眼正在接受治疗，病变依然活动。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 依然, 不再], [direction, 正在接受, 已经结束], [degree, 依然活动, 高度活动]]
  - of: [retina_103, zh, OS, physician, disease_activity]
    template: 需要黄斑区完整OCT扫描：视网膜内液、视网膜下液。
    faithful: 需对整个黄斑区做OCT扫描，以查看视网膜内液和视网膜下液。
    faithful_edits: [[negation, 需对, 无需对], [advice, 整个黄斑区, 视盘], [omission, 视网膜内液和, ''], [finding, 以查看, 因已发现]]
