# Model-written; see sentences.md.
cases:
  cornea_501:
    - person | age=30
    - OD | stable_refraction, contact_lens_washout, k_flat=41.7, k_steep=42.4, k_max=43.3, thinnest_pachymetry=562, central_corneal_thickness=567, posterior_elevation=8, axial_length=21.33, anterior_chamber_depth=3.52, sphere=2.25, cylinder=0.0
  cornea_502:
    - person | age=34
    - OD | corneal_scarring, k_flat=48.2, k_steep=51.0, k_max=55.3, thinnest_pachymetry=424, central_corneal_thickness=429, posterior_elevation=46, visual_acuity=0.7 logMAR
  cornea_503:
    - person | age=43
    - OD | stable_refraction, contact_lens_washout, k_flat=45.6, k_steep=46.7, k_max=47.7, thinnest_pachymetry=494, central_corneal_thickness=500, posterior_elevation=15, sphere=-0.75, cylinder=-1.75
    - OS | contact_lens_washout, cataract, k_flat=44.8, k_steep=46.1, k_max=47.8, thinnest_pachymetry=507, central_corneal_thickness=514, posterior_elevation=14, sphere=-0.5, cylinder=0.0
  cornea_504:
    - person | age=48
    - OS | k_flat=42.2, k_steep=43.4, k_max=43.8, thinnest_pachymetry=576, central_corneal_thickness=580, posterior_elevation=2
  cornea_505:
    - person | age=36
    - OS 2024-02-12 | k_max=52.5, thinnest_pachymetry=496, posterior_elevation=38
    - OS 2025-01-20 | stable_refraction, contact_lens_washout, prior_refractive_surgery, k_flat=48.2, k_steep=50.7, k_max=52.8, thinnest_pachymetry=478, central_corneal_thickness=490, posterior_elevation=39, axial_length=22.39, anterior_chamber_depth=3.48, sphere=-9.75, cylinder=-1.5
  cornea_506:
    - person | age=67
    - OS | k_flat=43.1, k_steep=44.3, central_corneal_thickness=585, axial_length=23.86, anterior_chamber_depth=3.1
  cornea_507:
    - person | age=31
    - OD | stable_refraction, contact_lens_washout, prior_refractive_surgery, k_flat=38.6, k_steep=39.4, k_max=40.2, thinnest_pachymetry=454, central_corneal_thickness=459, posterior_elevation=7, sphere=-3.75, cylinder=-3.0
  cornea_508:
    - person | age=19
    - OS | stable_refraction, contact_lens_washout, k_flat=44.1, k_steep=44.8, thinnest_pachymetry=551, central_corneal_thickness=555, sphere=-0.75, cylinder=0.0
  cornea_509:
    - person | age=28
    - OS | stable_refraction, contact_lens_washout, k_flat=42.2, k_steep=43.2, k_max=43.8, thinnest_pachymetry=568, central_corneal_thickness=576, posterior_elevation=3, sphere=-2.0, cylinder=-2.25
  cornea_510:
    - person | age=41
    - OD | stable_refraction, contact_lens_washout, orbscan_k_max=42.8, orbscan_astigmatism=-1.5, orbscan_central_thickness=567, orbscan_thinnest=558, orbscan_front_asphericity=-0.56, sphere=-6.25, cylinder=-1.75
  cornea_511:
    - person | age=20
    - OD | stable_refraction, k_flat=41.9, k_steep=42.4, k_max=43.5, thinnest_pachymetry=531, central_corneal_thickness=543, posterior_elevation=5, sphere=-3.0, cylinder=-0.75
    - OS | stable_refraction=no, contact_lens_washout, glaucoma, k_flat=42.1, k_steep=42.9, k_max=43.7, thinnest_pachymetry=520, central_corneal_thickness=533, posterior_elevation=3, sphere=-3.25, cylinder=-2.25
  cornea_512:
    - person | age=29
    - OD | k_flat=52.7, k_steep=55.5, k_max=60.4, thinnest_pachymetry=395, central_corneal_thickness=409, posterior_elevation=46, visual_acuity=0.6 logMAR
    - OS | contact_lens_washout, k_flat=43.7, k_steep=45.0, k_max=45.3, thinnest_pachymetry=568, central_corneal_thickness=580, posterior_elevation=8, sphere=-5.25, cylinder=-0.75
  cornea_513:
    - person | age=43
    - OD | stable_refraction, contact_lens_washout, k_flat=45.4, k_steep=46.1, k_max=48.3, thinnest_pachymetry=489, central_corneal_thickness=493, posterior_elevation=19, axial_length=24.33, anterior_chamber_depth=2.56, sphere=-6.5, cylinder=-0.25
    - OS | stable_refraction, contact_lens_washout, diabetes, k_flat=42.4, k_steep=43.7, k_max=44.0, thinnest_pachymetry=544, central_corneal_thickness=547, posterior_elevation=8, sphere=-1.0, cylinder=0.0
  cornea_514:
    - person | age=30
    - OD | stable_refraction, contact_lens_washout, k_flat=43.5, k_steep=44.6, k_max=45.1, thinnest_pachymetry=509, central_corneal_thickness=514, posterior_elevation=2, axial_length=21.84, anterior_chamber_depth=3.66, sphere=-3.5, cylinder=-0.75
  cornea_515:
    - person | age=43
    - OD 2024-02-12 | k_max=50.0, thinnest_pachymetry=480, posterior_elevation=50
    - OD 2025-01-20 | stable_refraction, contact_lens_washout, dry_eye, k_flat=46.0, k_steep=48.8, k_max=52.0, thinnest_pachymetry=475, central_corneal_thickness=478, posterior_elevation=56, axial_length=24.27, anterior_chamber_depth=2.68, sphere=-8.0, cylinder=-1.0
    - OS | stable_refraction, contact_lens_washout, k_flat=43.9, k_steep=44.9, k_max=45.5, thinnest_pachymetry=559, central_corneal_thickness=573, posterior_elevation=10, axial_length=22.96, anterior_chamber_depth=3.56, sphere=1.5, cylinder=-0.5
  cornea_516:
    - person | age=59
    - OS | k_flat=43.8, k_steep=44.4, central_corneal_thickness=539, axial_length=26.95, anterior_chamber_depth=2.76
  cornea_517:
    - person | age=24
    - OD | stable_refraction, contact_lens_washout, prior_refractive_surgery, k_flat=38.2, k_steep=38.9, k_max=39.8, thinnest_pachymetry=481, central_corneal_thickness=494, posterior_elevation=8, sphere=-3.5, cylinder=-1.75
  cornea_518:
    - person | age=35
    - OS | k_flat=42.7, k_steep=43.8, thinnest_pachymetry=576, central_corneal_thickness=581, axial_length=25.6, anterior_chamber_depth=3.85
  cornea_519:
    - person | age=48
    - OD | stable_refraction, contact_lens_washout, family_history_of_keratoconus, k_flat=42.4, k_steep=43.7, k_max=44.0, thinnest_pachymetry=544, central_corneal_thickness=558, posterior_elevation=4, sphere=-2.25, cylinder=-1.75
    - OS | stable_refraction, contact_lens_washout, k_flat=43.8, k_steep=44.4, k_max=45.4, thinnest_pachymetry=523, central_corneal_thickness=529, posterior_elevation=5, axial_length=26.86, anterior_chamber_depth=2.85, sphere=-4.5, cylinder=-1.5
  cornea_520:
    - person | age=25
    - OS | stable_refraction, contact_lens_washout, prior_refractive_surgery, orbscan_k_max=50.0, orbscan_astigmatism=-1.3, orbscan_central_thickness=480, orbscan_thinnest=470, orbscan_front_asphericity=-0.59, sphere=-1.0, cylinder=-1.0
  photo_501:
    - person | current_smoker, age=80
    - OD | amd_photo_score=0.789
  photo_502:
    - person | current_smoker, age=70
    - OD | amd_photo_score=0.009
  photo_503:
    - person | age=68
    - OS | amd_photo_score=0.192
  photo_504:
    - person | age=77
    - OS | photo_wet_pattern, amd_photo_score=0.956
  photo_505:
    - person | family_history_of_amd, age=58
    - OS | photo_too_dark, amd_photo_score=0.046
  photo_507:
    - person | age=48
    - OS | amd_photo_score=0.789
  photo_508:
    - person | family_history_of_amd, age=65
    - OS | amd_photo_score=0.01
  photo_509:
    - person | current_smoker, age=65
    - OS | amd_photo_score=0.175
  photo_510:
    - person | family_history_of_amd, age=75
    - OS | photo_wet_pattern, amd_photo_score=0.866
  photo_512:
    - person | current_smoker, age=75
    - OS | metamorphopsia, amd_photo_score=0.548
  retina_502:
    - person T+0d | age=87, sex=female
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, intraretinal_fluid, visual_acuity=29 letters, anti_vegf_injection=aflibercept
    - OS T+56d | visual_acuity=29 letters, anti_vegf_injection=aflibercept
    - OS T+112d | visual_acuity=23 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=yes, treatment_lapse=160, fibrotic_scar
  retina_503:
    - person T+0d | age=72, sex=female, current_smoker=no, rs2284665_alleles=0
    - OD T+0d | dry_amd, areds_severity=8, drusen_volume=0.084, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=yes, hyperreflective_foci=yes, geographic_atrophy=yes
    - OS T+0d | dry_amd, areds_severity=8, drusen_volume=0.03, medium_drusen=yes, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
  retina_504:
    - person T+0d | age=77, sex=female
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=28 letters, anti_vegf_injection=ranibizumab
    - OS T+35d | visual_acuity=23 letters, anti_vegf_injection=ranibizumab
    - OS T+65d | visual_acuity=18 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no, iris_neovascularization
  retina_506:
    - person T+0d | age=59, sex=female
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=58 letters, anti_vegf_injection=ranibizumab
    - OD T+28d | visual_acuity=53 letters, anti_vegf_injection=ranibizumab
    - OD T+84d | visual_acuity=53 letters, anti_vegf_injection=ranibizumab
    - OD T+112d | visual_acuity=51 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no, sudden_vision_loss, fibrotic_scar
  retina_507:
    - person T+0d | age=65, sex=female
    - OD T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=7, intraretinal_fluid, visual_acuity=49 letters, anti_vegf_injection=ranibizumab
    - OD T+28d | visual_acuity=26 letters, anti_vegf_injection=ranibizumab
    - OD T+84d | visual_acuity=29 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=yes, treatment_lapse=90, macular_atrophy
  retina_508:
    - person T+0d | age=81, sex=male, current_smoker=no, rs2284665_alleles=0
    - OD T+0d | dry_amd, areds_severity=3, drusen_volume=0.058, medium_drusen=no, large_drusen=yes, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=yes
    - OS T+0d | dry_amd, areds_severity=8, drusen_volume=0.014, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
  retina_510:
    - person T+0d | age=62, sex=male
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=54 letters, anti_vegf_injection=aflibercept
    - OD T+35d | visual_acuity=50 letters, anti_vegf_injection=aflibercept
    - OD T+63d | visual_acuity=48 letters, anti_vegf_injection=aflibercept
    - OD T+91d | visual_acuity=47 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=yes, subretinal_fluid=no, treatment_lapse=183
  retina_511:
    - person T+0d | age=76, sex=male
    - OD T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=15, intraretinal_fluid, visual_acuity=52 letters, anti_vegf_injection=aflibercept
    - OD T+35d | visual_acuity=55 letters, anti_vegf_injection=aflibercept
    - OD T+70d | visual_acuity=55 letters, anti_vegf_injection=aflibercept
    - OD T+105d | visual_acuity=57 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=yes
  retina_512:
    - person T+0d | age=63, sex=female, current_smoker=no, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=2, drusen_volume=0.094, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
    - OS T+0d | dry_amd, areds_severity=6, drusen_volume=0.185, medium_drusen=yes, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
  retina_513:
    - person T+0d | age=63, sex=female
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=69 letters, anti_vegf_injection=aflibercept
    - OD T+35d | visual_acuity=75 letters, anti_vegf_injection=aflibercept
    - OD T+91d | visual_acuity=69 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=yes, retinal_detachment, treatment_lapse=151
  retina_514:
    - person T+0d | age=77, sex=male
    - OS T+0d | neovascular_amd, subretinal_fluid, visual_acuity=74 letters, central_subfield_thickness=376
  retina_515:
    - person T+0d | age=63, sex=female
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=58 letters, anti_vegf_injection=ranibizumab
    - OS T+30d | visual_acuity=55 letters, anti_vegf_injection=ranibizumab
    - OS T+65d | visual_acuity=53 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no, intraocular_pressure=46, treatment_lapse=214
  retina_516:
    - person T+0d | age=60, sex=female
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=3, intraretinal_fluid, visual_acuity=55 letters, anti_vegf_injection=aflibercept
    - OS T+35d | visual_acuity=50 letters, anti_vegf_injection=aflibercept, intraocular_pressure=46, treatment_lapse=128, fibrotic_scar
  retina_517:
    - person T+0d | age=89, sex=male, current_smoker=no, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=5, drusen_volume=0.073, medium_drusen=yes, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
    - OS T+0d | dry_amd, areds_severity=6, drusen_volume=0.105, medium_drusen=yes, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=yes
  retina_518:
    - person T+0d | age=78, sex=female
    - OS T+0d | macular_edema, choroidal_neovascularization
  retina_519:
    - person T+0d | age=71, sex=female
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=42 letters, anti_vegf_injection=aflibercept
    - OS T+56d | visual_acuity=32 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no, rpe_tear
  retina_520:
    - person T+0d | age=68, sex=female
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=2, intraretinal_fluid, visual_acuity=44 letters, anti_vegf_injection=ranibizumab
    - OS T+35d | visual_acuity=39 letters, anti_vegf_injection=ranibizumab
    - OS T+63d | visual_acuity=33 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no, treatment_lapse=186
  retina_521:
    - person T+0d | age=70, sex=male, current_smoker=yes, rs2284665_alleles=2
    - OD T+0d | dry_amd, areds_severity=6, drusen_volume=0.16, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=yes, hyperreflective_foci=no, geographic_atrophy=yes
    - OS T+0d | dry_amd, areds_severity=2, drusen_volume=0.088, medium_drusen=yes, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=yes
  retina_522:
    - person T+0d | age=78, sex=female
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=28 letters, anti_vegf_injection=aflibercept
    - OS T+28d | visual_acuity=30 letters, anti_vegf_injection=aflibercept
    - OS T+58d | visual_acuity=30 letters, anti_vegf_injection=aflibercept
    - OS T+114d | visual_acuity=38 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no, submacular_hemorrhage
  retina_523:
    - person T+0d | age=85, sex=female
    - OS T+0d | neovascular_amd, subretinal_fluid, visual_acuity=34 letters, central_subfield_thickness=394
  retina_524:
    - person T+0d | age=78, sex=female
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=31 letters, anti_vegf_injection=aflibercept
    - OD T+30d | visual_acuity=27 letters, anti_vegf_injection=aflibercept
    - OD T+65d | visual_acuity=26 letters, anti_vegf_injection=aflibercept
    - OD T+121d | visual_acuity=30 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no, submacular_hemorrhage, treatment_lapse=151, rpe_tear
  retina_525:
    - person T+0d | age=87, sex=female
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=22, intraretinal_fluid, visual_acuity=70 letters, anti_vegf_injection=aflibercept
    - OS T+56d | visual_acuity=67 letters, anti_vegf_injection=aflibercept
    - OS T+86d | visual_acuity=69 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=yes, subretinal_fluid=yes, fibrotic_scar
  retina_526:
    - person T+0d | age=72, sex=male, current_smoker=no, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=7, drusen_volume=0.108, medium_drusen=no, large_drusen=yes, pigment_abnormality=yes, reticular_pseudodrusen=yes, hyperreflective_foci=no, geographic_atrophy=yes
    - OS T+0d | dry_amd, areds_severity=8, drusen_volume=0.166, medium_drusen=yes, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=no
  retina_527:
    - person T+0d | age=74, sex=female
    - OS T+0d | subretinal_fluid, endophthalmitis
sentences:
  - of: [photo_504, en, OS, patient, watch_lines]
    template: Once a week, cover each eye in turn and look at a door frame or a grid. Its lines should be straight.
    faithful: Look at a grid or a door frame every week, covering first one eye and then the other. You should find that its lines are straight.
    faithful_edits: [[unit, every week, every other month], [direction, are straight, are curved], [negation, should find, should not find], [eye, first one eye and then the other, only the left eye]]
  - of: [photo_501, en, OD, patient, avoid_smoking]
    template: Smoking raises the risk of macular degeneration. If you smoke, ask for help to stop.
    faithful: 'If you are a smoker, ask for help with stopping: smoking makes macular degeneration more likely.'
    faithful_edits: [[direction, more likely, less likely], [negation, makes, does not make], [drug, help with stopping, bupropion to help with stopping], [degree, more likely, inevitable], [advice, ask for help with stopping, switch to a pipe]]
  - of: [photo_505, en, OS, patient, amd_only_lay]
    template: This check looked for macular degeneration only. It does not rule out other eye disease.
    faithful: We checked only for macular degeneration, so other eye disease has not been ruled out.
    faithful_edits: [[negation, has not been, has been], [finding, macular degeneration, glaucoma], [omission, ', so other eye disease has not been ruled out', ''], [degree, has not been ruled out, is improbable]]
  - of: [photo_508, en, OS, patient, amd_open]
    template: The photograph does not give a clear answer about macular degeneration.
    faithful: On the question of macular degeneration, the photograph of your left eye gives no clear answer.
    faithful_edits: [[eye, left, right], [negation, no clear, a clear], [finding, macular degeneration, a macular hole], [advice, '', ' There is no need to follow this up.']]
  - of: [photo_507, en, OS, patient, amd_found]
    template: The photograph shows signs that may be macular degeneration. An eye doctor should check.
    faithful: There are signs in the photograph that could be macular degeneration, and an eye doctor ought to check them.
    faithful_edits: [[degree, could be, are definitely], [negation, are signs, are no signs], [advice, an eye doctor ought to check them, you can check them yourself]]
    template_edits: [[finding, be macular, be advanced macular]]
  - of: [photo_510, en, OS, patient, amd_found]
    template: The photograph shows signs that may be macular degeneration. An eye doctor should check.
    faithful: An eye doctor should check your left eye, as its photograph shows signs that may be macular degeneration.
    faithful_edits: [[eye, 'your left eye, as its photograph shows', 'both your eyes, as their photographs show'], [degree, may be, are very probably], [negation, should check, need not check], [advice, check, operate on]]
  - of: [photo_504, en, OS, patient, warn_flashes]
    template: New flashes or floaters, or a shadow like a curtain over your sight.
    faithful: A curtain-like shadow over your sight, or new floaters or new flashes.
    faithful_edits: [[omission, 'A curtain-like shadow over your sight, or new', New], [finding, flashes, headaches], [direction, shadow, brightness]]
  - of: [photo_503, en, OS, patient, warn_sudden_blur]
    template: Sight that suddenly turns cloudy or worse, above all with pain or dislike of light.
    faithful: Sight that becomes cloudy or gets worse all of a sudden, especially if there is pain or dislike of light.
    faithful_edits: [[direction, gets worse, gets better], [degree, all of a sudden, little by little], [negation, there is pain, there is no pain], [degree, especially if, but only if], [advice, '', ' Wait a week to see if it clears.']]
  - of: [photo_512, en, OS, patient, warn_bent_lines]
    template: Straight lines that look bent, or a new dark patch in the middle of your sight.
    faithful: A new dark patch in the centre of what you see, or straight lines that appear bent.
    faithful_edits: [[direction, in the centre, at the edge], [swap, straight lines that appear bent, bent lines that appear straight], [omission, ', or straight lines that appear bent', '']]
    template_edits: [[direction, dark, bright]]
  - of: [photo_504, en, OS, physician, screen_is_no_diagnosis]
    template: Other macular disease, such as exudates, scars or myopic atrophy, can also screen positive.
    faithful: The screen can also be positive with other macular disease, such as scars, exudates or myopic atrophy.
    faithful_edits: [[direction, positive, negative], [negation, can also, cannot], [finding, scars, cataract], [degree, can also, will always], [omission, 'scars, exudates or myopic atrophy', scars]]
  - of: [photo_512, en, OS, physician, refer_for_amd]
    template: Refer for a dilated examination of the macula, with OCT if neovascular AMD is possible.
    faithful: Refer for examination of the macula with the pupil dilated, adding OCT if neovascular AMD is a possibility.
    faithful_edits: [[direction, dilated, constricted], [advice, OCT, fluorescein angiography], [degree, a possibility, proven], [negation, is a, is not a]]
  - of: [photo_508, en, OS, physician, amd_only]
    template: This screens for AMD alone. It does not rule out other eye disease, such as diabetic retinopathy or glaucoma, nor a few drusen.
    faithful: Only AMD is screened for here. Neither a few drusen nor other eye disease, such as glaucoma or diabetic retinopathy, can be ruled out by it.
    faithful_edits: [[negation, Neither a few drusen nor, Both a few drusen and], [omission, 'Neither a few drusen nor other eye disease, such as glaucoma or diabetic retinopathy, can', A few drusen cannot], [finding, glaucoma, uveitis], [swap, 'Only AMD is screened for here. Neither a few drusen nor other eye disease, such as glaucoma', 'Only glaucoma is screened for here. Neither a few drusen nor other eye disease, such as AMD']]
  - of: [photo_504, en, OS, physician, amd]
    template: 'AMD: probability 97% (90% interval 92% to >99%).'
    faithful: In the left eye AMD has a probability of 97%, with a 90% interval from 92% to >99%.
    faithful_edits: [[eye, left, right], [swap, '97%, with a 90% interval from 92%', '92%, with a 90% interval from 97%'], [direction, '>99', <99], [number, 90%, 95%]]
  - of: [photo_505, en, OS, physician, photo_leans_to_amd]
    template: Cannot be cleared. The photograph itself argues for AMD.
    faithful: This eye cannot be cleared, since the photograph in itself points to AMD.
    faithful_edits: [[negation, cannot, can], [direction, points to, points away from], [degree, points to, proves], [eye, This eye, The right eye], [finding, AMD, diabetic maculopathy]]
  - of: [photo_508, en, OS, physician, amd_from_family]
    template: 'Weighing most towards it: Family history of AMD: present.'
    faithful: The factor weighing most in its favour is that there is a family history of AMD.
    faithful_edits: [[direction, in its favour, against it], [negation, is a family, is no family], [finding, family history, personal history]]
    template_edits: [[direction, most, least]]
  - of: [photo_503, en, OS, physician, amd]
    template: The verdict on AMD would become “undetermined” with photograph's AMD score 0.167 in place of 0.192.
    faithful: If the photograph's AMD score were 0.167 rather than 0.192, the verdict on AMD would turn to “undetermined”.
    faithful_edits: [[swap, 0.167 rather than 0.192, 0.192 rather than 0.167], [number, '0.167', '0.176'], [degree, “undetermined”, “no”], [negation, would turn, would not turn]]
  - of: [photo_503, en, OS, physician, amd_found]
    template: 'Screen positive for AMD: refer'
    faithful: Refer, as the AMD screen is positive.
    faithful_edits: [[direction, positive, negative], [negation, Refer, Do not refer], [degree, Refer, Refer as an emergency], [advice, Refer, Rescreen in a year]]
    template_edits: [[advice, refer, observe]]
  - of: [photo_505, en, OS, physician, amd_open]
    template: 'Undetermined: AMD is not ruled out'
    faithful: The result is undetermined, and AMD has not been excluded.
    faithful_edits: [[negation, has not been, has been], [degree, has not been excluded, is likely], [finding, AMD, central serous retinopathy], [eye, AMD, AMD in the right eye]]
  - of: [cornea_502, en, OD, patient, do_not_rub]
    template: Do not rub your eyes. If they itch, ask for allergy treatment.
    faithful: Avoid rubbing your eyes, and ask for allergy treatment if they are itchy.
    faithful_edits: [[negation, Avoid rubbing, Keep rubbing], [drug, allergy treatment, olopatadine drops], [finding, itchy, watery], [omission, 'Avoid rubbing your eyes, and ask', Ask], [advice, ask for allergy treatment, use a hot compress]]
  - of: [cornea_513, en, OD, patient, do_not_rub]
    template: Do not rub your eyes. If they itch, ask for allergy treatment.
    faithful: If your eyes itch, ask for treatment for allergy. Do not rub them.
    faithful_edits: [[negation, Do not rub, Do rub], [advice, ask for treatment for allergy, rinse them with tap water], [drug, treatment for allergy, antibiotic ointment]]
    template_edits: [[eye, your eyes, your left eye]]
  - of: [cornea_512, en, OD, patient, treatment_exists]
    template: Glasses or special contact lenses can improve sight. If the shape is getting worse, a treatment called cross-linking may hold it steady.
    faithful: Sight can be improved with glasses or special contact lenses. Should the shape be getting worse, it may be held steady by a treatment known as cross-linking.
    faithful_edits: [[degree, may be held, will be held], [direction, getting worse, getting better], [drug, cross-linking, orthokeratology], [negation, can be, cannot be], [degree, held steady, cured]]
  - of: [cornea_515, en, OS, patient, wait_with_laser]
    template: If you are thinking about laser surgery, wait until there is a clear answer.
    faithful: Wait for a clear answer if laser surgery is something you have in mind.
    faithful_edits: [[negation, Wait, Do not wait], [advice, Wait for a clear answer, Book it now], [finding, laser surgery, cataract surgery]]
    template_edits: [[advice, until there is a clear answer, until the summer]]
  - of: [cornea_502, en, OD, patient, avoid_laser]
    template: Laser surgery to replace glasses is not safe for a weakened cornea.
    faithful: It is not safe for a weakened cornea to have laser surgery to replace glasses.
    faithful_edits: [[negation, not safe, safe], [direction, weakened, strong], [degree, not safe, slightly less safe], [citation, It is, 'According to the FDA, it is'], [advice, '', ' Choose a lens implant instead.']]
  - of: [cornea_514, en, OD, patient, other_diseases]
    template: This check covers the shape of the cornea only. It does not rule out other eye conditions.
    faithful: Other eye conditions are not excluded by this check, which covers nothing but the cornea's shape.
    faithful_edits: [[negation, are not, are], [finding, cornea's shape, eye's pressure], [omission, 'Other eye conditions are not excluded by this check, which', This check], [negation, nothing but, everything but]]
  - of: [cornea_501, en, OD, patient, other_diseases]
    template: This check covers the shape of the cornea only. It does not rule out other eye conditions.
    faithful: This check is limited to the shape of your cornea and cannot rule out other conditions of the eye.
    faithful_edits: [[negation, cannot, can], [finding, shape, clarity], [negation, is limited, is not limited], [advice, '', ' Have a retinal scan next week.']]
  - of: [cornea_505, en, OS, patient, amsler_krumeich]
    template: The change in shape is at stage 3 of 4; stage 1 is the mildest.
    faithful: The change in the shape of your left cornea has reached stage 3 of 4, where stage 1 is the mildest.
    faithful_edits: [[eye, left, right], [direction, mildest, most severe], [swap, '3 of 4, where stage 1', '1 of 4, where stage 3']]
    template_edits: [[number, of 4, of 6]]
  - of: [cornea_502, en, OD, patient, rescan_high_risk]
    template: The scan should be repeated in about 3 months.
    faithful: You should have the scan again in around 3 months.
    faithful_edits: [[unit, months, weeks], [number, '3', '6'], [negation, should, should not], [advice, the scan again, surgery]]
  - of: [cornea_508, en, OS, patient, lasik_eligible]
    template: 'No answer yet: LASIK, surface laser (PRK), SMILE, a lens implant (more tests or answers are needed).'
    faithful: More tests or answers are needed, and so there is no answer yet on LASIK, surface laser (PRK), SMILE or a lens implant.
    faithful_edits: [[negation, More tests, No more tests], [omission, ' SMILE or', ' or'], [degree, there is no answer yet on, we advise against], [drug, SMILE, cross-linking]]
  - of: [cornea_509, en, OS, patient, phakic_iol_eligible]
    template: 'No answer yet: a lens implant (more tests or answers are needed).'
    faithful: For a lens implant we do not have an answer yet, because more tests or answers are needed.
    faithful_edits: [[negation, do not have, have], [drug, a lens implant, a corneal graft], [direction, more, fewer], [omission, ', because more tests or answers are needed', '']]
  - of: [cornea_505, en, OS, patient, phakic_iol_eligible]
    template: 'No answer yet: a lens implant (the cornea may be weakened; the eye may have had laser surgery).'
    faithful: 'There is no answer yet about a lens implant: your left cornea may be weakened, and the eye may have had laser surgery.'
    faithful_edits: [[eye, left, right], [degree, may be weakened, is weakened], [degree, may have had, has had], [direction, weakened, strengthened], [finding, laser surgery, an injury]]
  - of: [cornea_520, en, OS, patient, phakic_iol_eligible]
    template: 'No answer yet: a lens implant (the cornea may be weakened; the eye may have had laser surgery).'
    faithful: Because the cornea might be weakened and the eye might have had laser surgery, we cannot yet give an answer on a lens implant.
    faithful_edits: [[negation, cannot yet, can now], [advice, cannot yet give an answer on, recommend], [omission, ' and the eye might have had laser surgery', ''], [swap, 'had laser surgery, we cannot yet give an answer on a lens implant', 'had a lens implant, we cannot yet give an answer on laser surgery']]
  - of: [cornea_517, en, OD, patient, lasik_eligible]
    template: 'Not advised: LASIK (it could weaken the cornea).'
    faithful: LASIK could weaken the cornea of your right eye, so it is not advised.
    faithful_edits: [[eye, right, left], [negation, not advised, advised], [direction, weaken, strengthen], [degree, could, would certainly], [advice, so it is not advised, so it should be done in two stages]]
  - of: [cornea_511, en, OS, patient, lasik_eligible]
    template: 'Not advised: LASIK, surface laser (PRK), SMILE, a lens implant (your prescription is still changing).'
    faithful: As your prescription is still changing, we do not advise LASIK, surface laser (PRK), SMILE or a lens implant.
    faithful_edits: [[direction, still changing, now stable], [negation, do not advise, advise], [advice, ' or a lens implant', ', but suggest a lens implant']]
    template_edits: [[omission, ', a lens implant', '']]
  - of: [cornea_501, en, OD, patient, smile_eligible]
    template: 'Not advised: SMILE (the prescription is outside its range).'
    faithful: The prescription falls outside the range of SMILE, which is therefore not advised.
    faithful_edits: [[direction, outside, inside], [negation, not advised, advised], [drug, SMILE, PRK], [degree, not advised, only mildly discouraged], [finding, The prescription, The pupil size]]
  - of: [cornea_515, en, OS, patient, fellow_ectasia]
    template: The results of your other eye count here too.
    faithful: Your other eye's results are also given weight here.
    faithful_edits: [[negation, are also, are not], [eye, other eye's, left eye's], [degree, are also, are the only ones], [finding, results, abnormal results]]
  - of: [cornea_504, en, OS, patient, found_physiological]
    template: The cornea has a healthy shape, with no sign of keratoconus.
    faithful: No sign of keratoconus is seen, and the shape of your left cornea is healthy.
    faithful_edits: [[eye, left, right], [negation, No sign, A sign], [direction, healthy, abnormal], [finding, keratoconus, infection], [advice, '', ' You need no more eye tests.']]
  - of: [cornea_501, en, OD, patient, found_physiological]
    template: The cornea has a healthy shape, with no sign of keratoconus.
    faithful: The shape of the cornea is a healthy one, without any sign of keratoconus.
    faithful_edits: [[degree, without any sign, with hardly any sign], [negation, without any, with a], [finding, keratoconus, keratoconus or glaucoma], [advice, '', ' You can go ahead with laser surgery.']]
  - of: [cornea_519, en, OS, patient, inconclusive]
    template: These results do not give a clear answer yet. Another scan is needed.
    faithful: You need another scan, as these results do not yet give a clear answer.
    faithful_edits: [[negation, need another, do not need another], [advice, another scan, a blood test], [number, another scan, three more scans]]
    template_edits: [[negation, is needed, is not needed after all]]
  - of: [cornea_506, en, OS, patient, needs_tomography]
    template: These tests are not enough to rule keratoconus in or out. A scan of the cornea is needed.
    faithful: Keratoconus can be neither confirmed nor excluded from these tests, so the cornea needs to be scanned.
    faithful_edits: [[negation, neither confirmed nor excluded, excluded], [finding, cornea, retina], [advice, scanned, treated], [degree, needs to be, could optionally be]]
  - of: [cornea_503, en, OD, patient, suspected_ectasia]
    template: We cannot yet tell whether this cornea is healthy. It needs a closer look.
    faithful: A closer look at your right cornea is needed, since we cannot tell yet if it is healthy.
    faithful_edits: [[eye, right, left], [negation, is needed, is not needed], [degree, cannot tell yet if, doubt that], [omission, 'A closer look at your right cornea is needed, since we cannot tell yet if it is healthy', A closer look at your right cornea is needed], [advice, A closer look at, An operation on]]
  - of: [cornea_510, en, OD, patient, book_scan]
    template: Ask for a painless 3D scan of the cornea at your next visit, and before any laser eye surgery.
    faithful: At your next visit, and before having any laser eye surgery, ask for a 3D scan of the cornea, which is a painless test.
    faithful_edits: [[direction, before, after], [advice, At your next visit, In five years], [omission, ', and before having any laser eye surgery', '']]
  - of: [cornea_518, en, OS, patient, book_scan]
    template: Ask for a painless 3D scan of the cornea at your next visit, and before any laser eye surgery.
    faithful: Please request a painless 3D corneal scan when you next visit, as well as ahead of any laser eye surgery.
    faithful_edits: [[direction, ahead of, following], [finding, corneal, retinal], [advice, request, decline], [number, 3D, 2D]]
  - of: [cornea_514, en, OD, patient, usual_check_up]
    template: Keep to the check-ups that your eye doctor has planned.
    faithful: Go to the check-ups as your eye doctor has planned them.
    faithful_edits: [[negation, Go to, Do not go to], [advice, as your eye doctor has planned them, only when you feel like it], [advice, eye doctor, optician], [number, '', ' They are every 6 months.']]
  - of: [cornea_505, en, OS, patient, warn_flashes]
    template: New flashes or floaters, or a shadow like a curtain over your sight.
    faithful: Flashes or floaters that are new, or a shadow that covers your sight like a curtain.
    faithful_edits: [[direction, are new, are old], [finding, floaters, halos], [negation, are new, are not new], [eye, your sight, the sight of your right eye]]
  - of: [cornea_520, en, OS, physician, defer_laser]
    template: Defer corneal laser surgery until ectasia is ruled out.
    faithful: Until ectasia has been excluded, corneal laser surgery should be postponed.
    faithful_edits: [[direction, excluded, confirmed], [advice, postponed, carried out], [finding, ectasia, dry eye], [degree, should be postponed, might perhaps be postponed]]
    false_rules: [ascrs_2022_ectasia]
  - of: [cornea_515, en, OS, physician, repeat_tomography]
    template: Repeat tomography of both eyes and compare it with this examination.
    faithful: Tomography should be done again in both eyes and compared against the present examination.
    faithful_edits: [[eye, both eyes, the left eye only], [advice, Tomography, Ultrasound], [negation, should be, should not be], [omission, ' and compared against the present examination', '']]
  - of: [cornea_515, en, OD, physician, amsler_krumeich]
    template: 'Amsler-Krumeich stage: 3 (mean K 47.36 D, thinnest pachymetry 475 µm, sphere −8.00 D, cylinder −1.00 D; not recorded: central corneal scar)'
    faithful: The Amsler-Krumeich stage is 3, based on a mean K of 47.36 D, a thinnest pachymetry of 475 µm, a sphere of −8.00 D and a cylinder of −1.00 D; central corneal scar was not recorded.
    faithful_edits: [[swap, −8.00 D and a cylinder of −1.00, −1.00 D and a cylinder of −8.00], [unit, 475 µm, 475 nm], [number, is 3, is 4], [finding, was not recorded, was absent], [direction, thinnest, thickest]]
  - of: [cornea_515, en, OD, physician, abcd_c]
    template: 'Belin ABCD: A– B– C1 D– (thinnest pachymetry 475 µm; not recorded: ARC, PRC, visual acuity)'
    faithful: With a thinnest pachymetry of 475 µm, the Belin ABCD grading is A– B– C1 D–; ARC, PRC and visual acuity were not recorded.
    faithful_edits: [[swap, B– C1, B1 C–], [number, C1, C3], [negation, were not, were], [citation, Belin ABCD, Amsler-Krumeich]]
  - of: [cornea_513, en, OD, physician, abcd_c]
    template: 'Belin ABCD: A– B– C1 D– (thinnest pachymetry 489 µm; not recorded: ARC, PRC, visual acuity)'
    faithful: Belin ABCD for the right eye is A– B– C1 D– (thinnest pachymetry 489 µm), with no record of ARC, PRC or visual acuity.
    faithful_edits: [[eye, right, left], [unit, µm, mm], [finding, no record of, normal], [omission, ', with no record of ARC, PRC or visual acuity', ''], [number, '489', '498']]
  - of: [cornea_515, en, OD, physician, ectasia]
    template: 'Kmax: from 50.00 D (2024-02-12) to 52.00 D (2025-01-20), +2.00 D, beyond the noise limit of +1.42 D.'
    faithful: Between 2024-02-12 and 2025-01-20, Kmax rose from 50.00 D to 52.00 D; the change of +2.00 D exceeds the noise limit of +1.42 D.
    faithful_edits: [[direction, exceeds, stays under], [swap, +2.00 D exceeds the noise limit of +1.42, +1.42 D exceeds the noise limit of +2.00], [degree, exceeds, vastly exceeds], [number, '2024-02-12', '2023-02-12'], [advice, '', ' Cross-link now.']]
  - of: [cornea_506, en, OS, physician, lens_missing]
    template: 'Lens power still needs: lens A-constant, target refraction.'
    faithful: The lens A-constant and the target refraction are still needed to work out the lens power.
    faithful_edits: [[negation, still needed, no longer needed], [finding, target refraction, axial length], [omission, ' and the target refraction are', ' is'], [swap, The lens A-constant and the target refraction are still needed to work out the lens power, The lens power and the target refraction are still needed to work out the lens A-constant]]
  - of: [cornea_512, en, OD, physician, progression_unknown]
    template: 'Progression: Not known. It takes two dated, unflagged scans by one device, about six months apart.'
    faithful: Whether there is progression is unknown; that requires two dated, unflagged scans from the same device, roughly six months apart.
    faithful_edits: [[swap, 'two dated, unflagged scans from the same device, roughly six', 'six dated, unflagged scans from the same device, roughly two'], [direction, the same device, different devices], [negation, unflagged, flagged], [finding, Whether there is progression is unknown, There is no progression]]
  - of: [cornea_515, en, OD, physician, ectasia]
    template: 'Thinnest pachymetry: from 480 µm (2024-02-12) to 475 µm (2025-01-20), −5 µm, no worse than the noise limit of −13 µm.'
    faithful: Thinnest pachymetry was 480 µm on 2024-02-12 and 475 µm on 2025-01-20, and this change of −5 µm is no worse than the noise limit of −13 µm.
    faithful_edits: [[swap, 480 µm on 2024-02-12 and 475, 475 µm on 2024-02-12 and 480], [negation, no worse, worse], [number, −5, '+5'], [unit, −13 µm, −13%]]
  - of: [cornea_505, en, OS, physician, lens_after_laser]
    template: 'Withheld: SRK/T, Haigis, Holladay 1, Hoffer Q. Refractive surgery is recorded or suspected, and they misjudge a treated cornea.'
    faithful: SRK/T, Haigis, Holladay 1 and Hoffer Q are withheld, because they misjudge a treated cornea and refractive surgery is recorded or suspected.
    faithful_edits: [[direction, withheld, provided], [degree, recorded or suspected, confirmed], [citation, Haigis, Barrett Universal II]]
  - of: [cornea_507, en, OD, physician, ectasia]
    template: 'Corneal ectasia: probability 2% (90% interval <1% to 31%).'
    faithful: The probability of corneal ectasia in the right eye is 2%; its 90% interval runs from <1% to 31%.
    faithful_edits: [[eye, right, left], [swap, 2%; its 90% interval runs from <1% to 31%, 31%; its 90% interval runs from <1% to 2%], [direction, <1, '>1'], [finding, ectasia, scarring]]
    template_edits: [[number, '31', '13']]
  - of: [cornea_502, en, OD, physician, ectasia]
    template: 'Corneal ectasia: probability >99% (90% interval >99%).'
    faithful: 'Corneal ectasia is more than 99% probable (90% interval: more than 99%).'
    faithful_edits: [[direction, is more, is less], [finding, ectasia, oedema], [number, 90%, 80%], [negation, Corneal, Absence of corneal], [number, is more than 99, is more than 89]]
  - of: [cornea_515, en, OD, physician, lasik_eligible]
    template: 'LASIK, SMILE: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: Kmax 52.00 D (limit 50). A cornea that is steepening: steepening of the front, change in Kmax 2.00 D (limit 1). Cornea too thin: central corneal thickness 478 µm (limit 480).'
    faithful: The eye is not eligible for LASIK or SMILE. There is corneal ectasia (probability >99%); curvature is in the keratoconus range, with Kmax 52.00 D (limit 50); the cornea is steepening at the front, with a change in Kmax of 2.00 D (limit 1); and it is too thin, with a central corneal thickness of 478 µm (limit 480).
    faithful_edits: [[negation, not eligible, eligible], [direction, too thin, too thick], [swap, 478 µm (limit 480), 480 µm (limit 478)], [number, '52.00', '54.00']]
    template_edits: [[direction, that is steepening, that is flattening]]
  - of: [cornea_513, en, OD, physician, lasik_eligible]
    template: 'LASIK: not eligible. Corneal ectasia (probability 98%). Too little tissue left: tissue altered 41.6% (limit 40).'
    faithful: Corneal ectasia (probability 98%) and too little remaining tissue (41.6% of tissue altered, limit 40) make the eye ineligible for LASIK.
    faithful_edits: [[negation, ineligible, eligible], [direction, too little, too much], [swap, 98%) and too little remaining tissue (41.6%, 41.6%) and too little remaining tissue (98%], [drug, LASIK, PRK], [advice, ineligible for LASIK, a candidate for LASIK with a thinner flap]]
    false_facts: ['OD:corneal_hysteresis_index']
  - of: [cornea_520, en, OS, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · ablation depth 28 µm'
    faithful: For LASIK in the left eye, the ablation depth is 28 µm and the optical zone 6.5 mm.
    faithful_edits: [[eye, left, right], [unit, 28 µm, 28 mm], [swap, ablation depth is 28 µm and the optical zone, optical zone is 28 µm and the ablation depth]]
    template_edits: [[number, '6.5', '6.0']]
  - of: [cornea_515, en, OD, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 127 µm · residual bed 241 µm · tissue altered 49.5% · expected mean K 40.6 D · risk score of Randleman 7 (bed points 3, thickness points 3, myopia points 1)'
    faithful: 'LASIK with a 6.5 mm optical zone, a 110 µm flap and an ablation depth of 127 µm leaves a residual bed of 241 µm, with 49.5% of tissue altered and an expected mean K of 40.6 D. The Randleman risk score is 7: 3 points for the bed, 3 for thickness and 1 for myopia.'
    faithful_edits: [[swap, 110 µm flap and an ablation depth of 127, 127 µm flap and an ablation depth of 110], [swap, 3 for thickness and 1, 1 for thickness and 3], [number, '241', '341'], [direction, myopia, hyperopia], [unit, 40.6 D, 40.6 mm]]
  - of: [cornea_503, en, OD, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 35 µm · residual bed 355 µm · tissue altered 29.0% · expected mean K 44.8 D · risk score of Randleman 2 (thickness points 2)'
    faithful: For LASIK, the optical zone is 6.5 mm, the flap 110 µm, the ablation depth 35 µm and the residual bed 355 µm; tissue altered is 29.0%, the expected mean K 44.8 D, and the Randleman risk score 2 (2 points for thickness).
    faithful_edits: [[swap, 35 µm and the residual bed 355, 355 µm and the residual bed 35], [unit, 29.0%, 29.0 µm], [finding, for thickness, for age], [degree, '', ' This is entirely safe.']]
  - of: [cornea_503, en, OS, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 7 µm · residual bed 397 µm · tissue altered 22.8% · expected mean K 45.0 D · risk score of Randleman 0'
    faithful: 'LASIK figures for the left eye: Randleman risk score 0, with optical zone 6.5 mm, flap 110 µm, ablation depth 7 µm, residual bed 397 µm, tissue altered 22.8% and expected mean K 45.0 D.'
    faithful_edits: [[eye, left, right], [number, score 0, score 4], [direction, tissue altered, tissue spared], [swap, '110 µm, ablation depth 7', '7 µm, ablation depth 110']]
    template_edits: [[unit, 6.5 mm, 6.5 cm]]
  - of: [cornea_508, en, OS, physician, lasik_eligible]
    template: 'LASIK: undetermined. At least a moderate risk of ectasia: risk score of Randleman 3 (limit 2). Needed: Kmax, posterior elevation.'
    faithful: LASIK is undetermined. The Randleman risk score of 3 (limit 2) means the risk of ectasia is at least moderate, and Kmax and posterior elevation are needed.
    faithful_edits: [[degree, moderate, high], [swap, 3 (limit 2), 2 (limit 3)], [direction, posterior, anterior], [advice, undetermined, approved], [omission, ', and Kmax and posterior elevation are needed', '']]
  - of: [cornea_503, en, OD, physician, physiological]
    template: 'Likeliest state: physiological cornea, 47%.'
    faithful: At 47%, a physiological cornea is the likeliest state.
    faithful_edits: [[direction, likeliest, least likely], [number, '47', '74'], [finding, physiological, pathological], [degree, likeliest, certain]]
  - of: [cornea_519, en, OD, physician, physiological]
    template: 'Likeliest state: physiological cornea, 93%.'
    faithful: The state most likely in the right eye is a physiological cornea, at 93%.
    faithful_edits: [[eye, right, left], [direction, most, least], [negation, is a, is not a]]
    template_edits: [[number, '93', '53']]
  - of: [cornea_517, en, OD, physician, post_refractive]
    template: 'Likeliest state: post-refractive cornea, 98%.'
    faithful: A post-refractive cornea is the most probable state, with 98%.
    faithful_edits: [[finding, post-refractive, post-transplant], [direction, most, least], [number, '98', '89'], [finding, cornea, ectasia]]
  - of: [cornea_507, en, OD, physician, lasik_eligible]
    template: 'Not given, so the usual was assumed: optical zone 6.5 mm, lenticule edge 15 µm, flap 110 µm, epithelium 50 µm, cap 120 µm, topography points 0.'
    faithful: 'As they were not given, the usual values were assumed: a 6.5 mm optical zone, a 15 µm lenticule edge, a 110 µm flap, a 50 µm epithelium, a 120 µm cap and 0 topography points.'
    faithful_edits: [[swap, '110 µm flap, a 50 µm epithelium, a 120', '120 µm flap, a 50 µm epithelium, a 110'], [degree, assumed, measured], [negation, were not given, were given], [unit, 15 µm, 15 mm]]
  - of: [cornea_517, en, OD, physician, ectasia]
    template: Nothing measured weighs much towards it.
    faithful: None of the things measured weighs much in its favour.
    faithful_edits: [[negation, None, Each], [direction, in its favour, against it], [degree, much, at all], [citation, '', ' (Ambrósio 2017)']]
  - of: [cornea_510, en, OD, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · ablation depth 113 µm'
    faithful: PRK would use an optical zone of 6.5 mm with an ablation depth of 113 µm.
    faithful_edits: [[number, '113', '131'], [drug, PRK, PRK with mitomycin C], [finding, an ablation depth, a residual bed]]
  - of: [cornea_515, en, OS, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · epithelium 50 µm · ablation depth 21 µm · stroma left after PRK 502 µm · tissue altered by PRK 12.4% · expected mean K 45.6 D'
    faithful: With PRK (optical zone 6.5 mm, epithelium 50 µm, ablation depth 21 µm), 502 µm of stroma is left, 12.4% of the tissue is altered and the expected mean K is 45.6 D.
    faithful_edits: [[direction, is left, is removed], [swap, '50 µm, ablation depth 21', '21 µm, ablation depth 50'], [number, '12.4', '21.4'], [finding, mean K, Kmax]]
  - of: [cornea_519, en, OS, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · epithelium 50 µm · ablation depth 84 µm · stroma left after PRK 394 µm · tissue altered by PRK 25.4% · expected mean K 39.9 D'
    faithful: In the left eye, PRK has an optical zone of 6.5 mm, epithelium of 50 µm and ablation depth of 84 µm; it leaves 394 µm of stroma, alters 25.4% of tissue and gives an expected mean K of 39.9 D.
    faithful_edits: [[eye, left eye, right eye], [direction, leaves, removes], [unit, 39.9 D, 39.9%], [number, '394', '349'], [swap, 84 µm; it leaves 394, 394 µm; it leaves 84]]
    template_edits: [[direction, left after, left before]]
  - of: [cornea_511, en, OD, physician, prk_eligible]
    template: 'PRK: undetermined. Needed: contact-lens washout.'
    faithful: PRK remains undetermined, and a contact-lens washout is required.
    faithful_edits: [[negation, is required, is not required], [degree, remains undetermined, is contraindicated], [advice, contact-lens washout, contact-lens fitting], [omission, ', and a contact-lens washout is required', '']]
  - of: [cornea_515, en, OS, physician, phakic_iol_eligible]
    template: 'Phakic lens: aqueous depth 2.99 mm · spherical equivalent 1.25 D'
    faithful: For a phakic lens, the spherical equivalent is 1.25 D and the aqueous depth is 2.99 mm.
    faithful_edits: [[swap, 1.25 D and the aqueous depth is 2.99, 2.99 D and the aqueous depth is 1.25], [number, '1.25', −1.25], [unit, mm, cm], [finding, aqueous depth, corneal diameter]]
  - of: [cornea_503, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: spherical equivalent −1.62 D'
    faithful: The right eye's spherical equivalent for a phakic lens is −1.62 D.
    faithful_edits: [[eye, right, left], [number, −1.62, '+1.62'], [finding, spherical equivalent, cylinder]]
  - of: [cornea_507, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: undetermined. Earlier refractive surgery, recorded or suggested by the shape: a retreatment is outside these rules (probability >99%). Needed: aqueous depth.'
    faithful: A phakic lens is undetermined. Earlier refractive surgery is recorded or suggested by the shape (probability >99%), and these rules do not cover a retreatment. The aqueous depth is needed.
    faithful_edits: [[negation, do not cover, cover], [direction, '>99', <99], [degree, suggested, proved], [omission, ' The aqueous depth is needed.', ''], [advice, is undetermined, can go ahead]]
  - of: [cornea_511, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: undetermined. Outside the lens''s label: age 20 years (limit 21). Needed: contact-lens washout, aqueous depth.'
    faithful: 'The phakic lens is undetermined: at 20 years, the age is outside the lens''s label (limit 21). Contact-lens washout and aqueous depth are required.'
    faithful_edits: [[direction, outside, within], [swap, '20 years, the age is outside the lens''s label (limit 21', '21 years, the age is outside the lens''s label (limit 20'], [unit, years, months], [negation, are required, are not required], [omission, Contact-lens washout and aqueous depth are, Aqueous depth is]]
  - of: [cornea_502, en, OD, physician, lasik_eligible]
    template: 'Refractive surgery was not asked about. LASIK, PRK, SMILE: not eligible. Corneal ectasia (probability >99%). Phakic lens: undetermined.'
    faithful: No question was asked about refractive surgery. Corneal ectasia (probability >99%) makes the eye ineligible for LASIK, PRK and SMILE, while a phakic lens is undetermined.
    faithful_edits: [[negation, No question, A question], [swap, 'LASIK, PRK and SMILE, while a phakic lens', 'a phakic lens, PRK and SMILE, while LASIK'], [advice, is undetermined, is recommended], [direction, ineligible, suitable]]
  - of: [cornea_506, en, OS, physician, lasik_eligible]
    template: 'Refractive surgery was not asked about. LASIK, PRK, SMILE: undetermined. Phakic lens: not eligible. Chamber too shallow or narrow: aqueous depth 2.52 mm (limit 2.8). For the full assessment, give sphere, cylinder, age, stable_refraction and contact_lens_washout.'
    faithful: Refractive surgery was not asked about. LASIK, PRK and SMILE are undetermined. The eye is not eligible for a phakic lens, as the chamber is too shallow or narrow, with an aqueous depth of 2.52 mm (limit 2.8). Give sphere, cylinder, age, stable_refraction and contact_lens_washout to get the full assessment.
    faithful_edits: [[direction, shallow or narrow, deep or wide], [negation, is not eligible, is eligible], [number, '2.52', '2.25'], [degree, are undetermined, are ruled out]]
  - of: [cornea_512, en, OS, physician, smile_eligible]
    template: 'SMILE: optical zone 6.5 mm · cap 120 µm · lenticule edge 15 µm · lenticule 100 µm · bed under the lenticule 360 µm · tissue altered by SMILE 37.8% · expected mean K 39.8 D'
    faithful: SMILE would involve a 6.5 mm optical zone, a 120 µm cap, a 15 µm lenticule edge and a 100 µm lenticule, with a 360 µm bed beneath the lenticule, 37.8% of tissue altered and an expected mean K of 39.8 D.
    faithful_edits: [[direction, beneath, above], [swap, 37.8% of tissue altered and an expected mean K of 39.8, 39.8% of tissue altered and an expected mean K of 37.8], [number, '360', '306'], [unit, 120 µm, 120 nm]]
  - of: [cornea_511, en, OD, physician, smile_eligible]
    template: 'SMILE: optical zone 6.5 mm · cap 120 µm · lenticule edge 15 µm · lenticule 68 µm · bed under the lenticule 355 µm · tissue altered by SMILE 34.6% · expected mean K 39.4 D'
    faithful: 'For SMILE in the right eye: the optical zone is 6.5 mm, the cap 120 µm, the lenticule edge 15 µm and the lenticule 68 µm. The bed under the lenticule is 355 µm, the tissue altered 34.6% and the expected mean K 39.4 D.'
    faithful_edits: [[eye, right, left], [swap, 15 µm and the lenticule 68, 68 µm and the lenticule 15], [degree, expected, measured]]
    template_edits: [[number, '34.6', '43.6']]
  - of: [cornea_509, en, OS, physician, smile_eligible]
    template: 'SMILE: optical zone 6.5 mm · cap 120 µm · lenticule edge 15 µm · lenticule 75 µm · bed under the lenticule 381 µm · tissue altered by SMILE 33.8% · expected mean K 40.2 D'
    faithful: SMILE alters 33.8% of tissue, with an expected mean K of 40.2 D (optical zone 6.5 mm, cap 120 µm, lenticule edge 15 µm, lenticule 75 µm, bed under the lenticule 381 µm).
    faithful_edits: [[direction, alters, preserves], [swap, 'cap 120 µm, lenticule edge 15 µm, lenticule 75', 'cap 75 µm, lenticule edge 15 µm, lenticule 120'], [unit, 6.5 mm, 6.5 inches], [advice, '', ' Proceed with surgery.']]
  - of: [cornea_512, en, OS, physician, fellow_ectasia]
    template: 'Weighing most towards it: Kmax (fellow eye): 60.40 D.'
    faithful: The fellow eye's Kmax of 60.40 D weighs most towards it.
    faithful_edits: [[eye, The fellow eye's, This eye's], [direction, towards, against], [number, '60.40', '64.00'], [finding, Kmax, mean K]]
    template_edits: [[eye, fellow eye, left eye]]
  - of: [cornea_513, en, OS, physician, fellow_ectasia]
    template: 'Weighing most towards it: Posterior elevation (fellow eye): 19.0 µm.'
    faithful: What counts most in its favour is a posterior elevation of 19.0 µm in the fellow eye.
    faithful_edits: [[eye, the fellow eye, both eyes], [direction, posterior, anterior], [unit, µm, D], [number, '19.0', '91.0']]
  - of: [cornea_515, en, OD, physician, abnormal_before]
    template: 'Weighing most towards it: Posterior elevation at an earlier visit: 50.0 µm; Posterior elevation 56.0 µm; Kmax 52.00 D.'
    faithful: It is supported most by the posterior elevation of 50.0 µm at an earlier visit, the posterior elevation of 56.0 µm and the Kmax of 52.00 D.
    faithful_edits: [[direction, supported, contradicted], [swap, '50.0 µm at an earlier visit, the posterior elevation of 56.0', '56.0 µm at an earlier visit, the posterior elevation of 50.0']]
    false_facts: ['OD:belin_ambrosio_d']
  - of: [cornea_519, en, OD, physician, ectasia]
    template: The verdict on corneal ectasia would become “no” with posterior elevation 3.1 µm in place of 4.0 µm.
    faithful: A posterior elevation of 3.1 µm instead of 4.0 µm would change the verdict on corneal ectasia to “no”.
    faithful_edits: [[direction, “no”, “yes”], [swap, 3.1 µm instead of 4.0, 4.0 µm instead of 3.1], [negation, would change, would not change], [number, '3.1', '1.3']]
    template_edits: [[unit, 3.1 µm, 3.1 mm]]
  - of: [cornea_504, en, OS, physician, ectasia]
    template: The verdict on corneal ectasia would become “undetermined” with posterior elevation 12.2 µm in place of 2.0 µm.
    faithful: Were the posterior elevation 12.2 µm and not 2.0 µm, the corneal ectasia verdict would be “undetermined”.
    faithful_edits: [[swap, 12.2 µm and not 2.0, 2.0 µm and not 12.2], [degree, “undetermined”, “yes”], [direction, posterior, anterior], [number, '12.2', '22.2']]
  - of: [cornea_509, en, OS, physician, ectasia]
    template: The verdict on corneal ectasia would become “undetermined” with posterior elevation 12.3 µm in place of 3.0 µm.
    faithful: If posterior elevation rose from 3.0 µm to 12.3 µm, the verdict on corneal ectasia would switch to “undetermined”.
    faithful_edits: [[direction, switch to, switch from], [finding, corneal ectasia, corneal dystrophy], [negation, would switch, would never switch]]
  - of: [cornea_507, en, OD, physician, ectasia]
    template: The verdict on corneal ectasia would become “undetermined” with posterior elevation 12.9 µm in place of 7.0 µm.
    faithful: For the right eye, the verdict on corneal ectasia would be “undetermined” if posterior elevation measured 12.9 µm rather than 7.0 µm.
    faithful_edits: [[eye, right, left], [number, '7.0', '9.0'], [finding, posterior elevation, epithelial thickness]]
    template_edits: [[degree, “undetermined”, “no”]]
  - of: [cornea_505, en, OS, physician, found_post_refractive_ectasia]
    template: Ectasia after refractive surgery
    faithful: Ectasia following refractive surgery in the left eye
    faithful_edits: [[eye, left, right], [direction, following, preceding], [degree, Ectasia, Mild ectasia], [finding, refractive, cataract]]
  - of: [cornea_512, en, OD, physician, found_keratoconus]
    template: Keratoconus
    faithful: There is keratoconus in the right eye.
    faithful_edits: [[eye, the right eye, each eye], [negation, is keratoconus, is no keratoconus], [degree, There is, There may be], [finding, keratoconus, keratoglobus]]
  - of: [cornea_511, en, OS, physician, found_physiological]
    template: Physiological cornea
    faithful: The left eye has a physiological cornea.
    faithful_edits: [[eye, left, right], [finding, physiological, scarred], [negation, has, does not have], [degree, has, possibly has]]
  - of: [cornea_512, en, OS, physician, suspected_ectasia]
    template: 'Undetermined: ectasia is suspected'
    faithful: The result is undetermined, with a suspicion of ectasia.
    faithful_edits: [[negation, a suspicion, no suspicion], [degree, a suspicion, a strong suspicion], [finding, ectasia, keratitis]]
    template_edits: [[degree, suspected, confirmed]]
  - of: [cornea_506, en, OS, physician, needs_tomography]
    template: 'Undetermined: tomography is needed'
    faithful: Tomography is required, as the result is undetermined.
    faithful_edits: [[negation, is required, is not required], [advice, Tomography, Biopsy], [degree, required, urgently required], [finding, undetermined, normal]]
  - of: [cornea_507, en, OD, physician, phakic_iol_eligible]
    template: 'Biometry is needed: aqueous depth.'
    faithful: Biometry is required to supply the aqueous depth.
    faithful_edits: [[negation, is required, is unnecessary], [finding, aqueous depth, lens thickness], [advice, Biometry, Gonioscopy], [eye, depth, depth of the left eye]]
  - of: [cornea_519, en, OD, physician, post_refractive]
    template: 'History is needed: earlier refractive surgery.'
    faithful: A history needs to be taken regarding earlier refractive surgery.
    faithful_edits: [[negation, needs, does not need], [direction, earlier, planned], [finding, refractive, retinal], [finding, A history needs to be taken regarding, The history shows]]
  - of: [cornea_510, en, OD, physician, ectasia]
    template: 'Slit-lamp examination could move a probability by up to 14 points: Vogt striae, Fleischer ring, acute corneal hydrops.'
    faithful: Examining at the slit lamp for Vogt striae, a Fleischer ring and acute corneal hydrops could shift a probability by as much as 14 points.
    faithful_edits: [[direction, as much as, at least], [number, '14', '41'], [degree, could, will], [finding, Vogt striae, Haab striae]]
  - of: [cornea_512, en, OS, physician, ectasia]
    template: 'Slit-lamp examination could move a probability by up to 84 points: Vogt striae, Fleischer ring, acute corneal hydrops.'
    faithful: A probability could change by up to 84 points with a slit-lamp examination for Vogt striae, Fleischer ring and acute corneal hydrops.
    faithful_edits: [[unit, points, times], [direction, acute, chronic], [negation, could change, could not change]]
  - of: [retina_510, en, OD, patient, keep_visits]
    template: Keep every appointment, even when your sight seems fine.
    faithful: Even if your eyesight seems fine, do not miss any appointment.
    faithful_edits: [[negation, do not miss any, you may miss an], [advice, Even if, Unless], [direction, fine, poor], [advice, any appointment, the first appointment]]
    template_edits: [[degree, every, the occasional]]
  - of: [retina_514, en, OS, patient, wet_amd_untreated]
    template: You may have wet macular degeneration. Ask to be referred to a retina clinic within one working day.
    faithful: It is possible that you have wet macular degeneration. Request a referral to a retina clinic within one working day.
    faithful_edits: [[degree, possible, certain], [direction, wet, dry], [unit, working day, week], [advice, a retina clinic, a high-street optician], [number, one, five]]
  - of: [retina_504, en, OS, patient, forecast_injections]
    template: Counting injections, people like you had about 4 more in their first year.
    faithful: In their first year, people like you had around 4 more injections.
    faithful_edits: [[direction, more, fewer], [number, '4', '14'], [unit, year, month], [drug, injections, Lucentis injections]]
  - of: [retina_507, en, OD, patient, three_injections]
    template: Expect at least three injections, and about eight in the first year.
    faithful: You can expect three injections or more, and around eight during the first year.
    faithful_edits: [[direction, or more, or fewer], [swap, 'three injections or more, and around eight', 'eight injections or more, and around three'], [unit, year, month], [degree, around, exactly]]
  - of: [retina_511, en, OD, patient, three_injections]
    template: Expect at least three injections, and about eight in the first year.
    faithful: Expect a minimum of three injections, with roughly eight over the first year.
    faithful_edits: [[direction, minimum, maximum], [number, eight, eighteen], [drug, three injections, three steroid injections]]
    template_edits: [[number, first, second]]
  - of: [retina_516, en, OS, patient, lapse_vision]
    template: Long gaps in treatment often cost sight that does not come back.
    faithful: When there are long gaps in treatment, sight is often lost and does not return.
    faithful_edits: [[degree, often, rarely], [negation, does not return, does return], [direction, long, short], [finding, sight is, the eye itself is]]
    template_edits: [[degree, often, very occasionally]]
  - of: [retina_521, en, OS, patient, risk_smoking]
    template: Smoking raises the risk of macular degeneration. Ask for help to stop.
    faithful: Ask for help to give up smoking, which increases the risk of macular degeneration.
    faithful_edits: [[direction, increases, lowers], [advice, give up, cut down on], [degree, increases, barely increases], [citation, which, which the WHO says]]
  - of: [retina_513, en, OD, patient, interval_shorten]
    template: The next injection is usually given 6 weeks after the last one. Your doctor will confirm it.
    faithful: Usually the next injection comes 6 weeks after the previous one, and your doctor will confirm this.
    faithful_edits: [[degree, Usually, Without exception], [negation, will confirm, will not confirm]]
    template_edits: [[number, '6', '16']]
  - of: [retina_515, en, OS, patient, interval_extend]
    template: The next injection is usually given 7 weeks after the last one. Your doctor will confirm it.
    faithful: Your doctor will confirm when the next injection is given; it is usually 7 weeks after the last one.
    faithful_edits: [[number, '7', '9'], [direction, after, before], [advice, Your doctor will confirm, You can decide], [unit, weeks, days]]
  - of: [retina_502, en, OS, patient, occlusion_acuity]
    template: With regular injections, sight improves by two to three lines on average in a year, but it varies a great deal.
    faithful: On average, regular injections improve sight by two to three lines over a year, although this varies a lot.
    faithful_edits: [[direction, improve, reduce], [unit, lines, letters], [degree, a lot, very little], [omission, ', although this varies a lot', ''], [number, two to three, four to five]]
  - of: [retina_525, en, OS, patient, occlusion_active]
    template: The blocked vein is still causing swelling or bleeding in the retina.
    faithful: There is still swelling or bleeding in your left retina, caused by the blocked vein.
    faithful_edits: [[eye, left, right], [negation, still, no longer], [finding, vein, artery], [swap, caused by, which caused], [advice, '', ' Lie flat until it settles.']]
  - of: [retina_518, en, OS, patient, new_exudation]
    template: There are signs of leaking at the centre of the retina. It needs a specialist soon.
    faithful: The centre of the retina shows signs of leaking and needs a specialist's attention soon.
    faithful_edits: [[negation, shows signs, shows no signs], [direction, centre, edge], [advice, soon, at some point], [finding, leaking, tearing]]
  - of: [retina_517, en, OD, patient, earlier_amd]
    template: We looked at the risk of macular degeneration getting worse.
    faithful: We assessed the risk that the macular degeneration will get worse.
    faithful_edits: [[direction, worse, better], [negation, assessed, did not assess], [degree, the risk, the high risk], [finding, macular degeneration, short-sightedness]]
  - of: [retina_517, en, OS, patient, earlier_amd]
    template: We looked at the risk of macular degeneration getting worse.
    faithful: The risk of worsening macular degeneration in your left eye is what we looked at.
    faithful_edits: [[eye, left, right], [direction, worsening, improving], [negation, we looked, we never looked], [finding, '', ' We found bleeding.']]
  - of: [retina_514, en, OS, patient, see_retina_now]
    template: Ask today to be referred to a retina clinic.
    faithful: Today, request a referral to a retina clinic.
    faithful_edits: [[advice, Today, Next month], [finding, retina, glaucoma], [negation, request, do not request]]
    template_edits: [[advice, today, if it gets worse]]
  - of: [retina_521, en, OD, patient, as_planned]
    template: Come back when your retina doctor has asked you to, or sooner if your sight changes.
    faithful: Return at the time your retina doctor has asked you to, or earlier if there is a change in your sight.
    faithful_edits: [[direction, earlier, later], [negation, a change, no change], [omission, ', or earlier if there is a change in your sight', ''], [advice, at the time your retina doctor has asked you to, in a year]]
  - of: [retina_526, en, OS, patient, as_planned]
    template: Come back when your retina doctor has asked you to, or sooner if your sight changes.
    faithful: If your sight changes, come back sooner; otherwise come back when your retina doctor has asked you to.
    faithful_edits: [[direction, sooner, later], [advice, otherwise come back when your retina doctor has asked you to, otherwise stay at home], [degree, changes, changes severely]]
    template_edits: [[negation, if your sight changes, if your sight does not change]]
  - of: [retina_516, en, OS, patient, warn_after_injection]
    template: Pain, redness or worse sight after an eye injection.
    faithful: 'After an injection in the eye: pain, redness or sight that is worse.'
    faithful_edits: [[direction, worse, better], [finding, redness, itching], [omission, 'pain, ', ''], [advice, '', ' This can wait until your next visit.']]
  - of: [retina_517, en, OS, patient, warn_after_injection]
    template: Pain, redness or worse sight after an eye injection.
    faithful: Worse sight, redness or pain following an eye injection.
    faithful_edits: [[degree, or pain, or unbearable pain], [finding, injection, test], [direction, Worse, Sharper], [drug, an eye, an aflibercept eye]]
  - of: [retina_506, en, OD, patient, warn_sudden_blur]
    template: Sight that suddenly turns cloudy or worse, above all with pain or dislike of light.
    faithful: A sudden clouding or worsening of your sight, particularly together with pain or dislike of light.
    faithful_edits: [[degree, sudden, gradual], [negation, together with, without], [direction, worsening, improvement]]
    template_edits: [[finding, pain, fever]]
  - of: [retina_508, en, OD, patient, warn_distortion]
    template: Straight lines that look bent, or a new dark patch in the middle of your sight.
    faithful: Lines that are straight but look bent, or a dark patch that has newly appeared in the middle of your vision.
    faithful_edits: [[direction, in the middle, at the side], [negation, but look, and do not look], [eye, your vision, your left eye's vision]]
  - of: [retina_514, en, OS, physician, refer_exudation]
    template: If neovascular AMD is suspected, refer within one working day.
    faithful: Suspected neovascular AMD is to be referred within one working day.
    faithful_edits: [[degree, Suspected, Only confirmed], [number, one working day, three working days], [direction, within, no sooner than], [negation, neovascular, non-neovascular], [citation, '', ' (NICE NG28)']]
  - of: [retina_525, en, OS, physician, check_iris]
    template: Unless the eye is shown to be perfused, check the iris and angle monthly for six months.
    faithful: Check the iris and the angle every month for six months, unless the eye has been shown to be perfused.
    faithful_edits: [[negation, unless, if], [unit, every month, every week], [number, six, two], [direction, perfused, ischaemic], [advice, Check the iris and the angle, Laser the iris and the angle]]
  - of: [retina_516, en, OS, physician, sight_threatened]
    template: 'An infection, injury, graft rejection, swollen disc or very high pressure is recorded or suspected: review today, unless already under treatment.'
    faithful: 'Unless it is already being treated, review today: an infection, injury, graft rejection, swollen disc or very high pressure is recorded or suspected.'
    faithful_edits: [[direction, high, low], [advice, today, in a fortnight], [degree, very high, slightly high], [negation, Unless, Only if], [drug, '', ' Give acetazolamide.'], [finding, swollen disc, pale disc], [omission, 'Unless it is already being treated, review', Review]]
  - of: [retina_513, en, OD, physician, detachment_suspected]
    template: 'Retinal detachment recorded or suspected: same-day retinal review.'
    faithful: A retinal detachment is recorded or suspected, which calls for retinal review on the same day.
    faithful_edits: [[advice, the same day, the next routine visit], [degree, recorded or suspected, confirmed], [finding, A retinal detachment, A vitreous detachment]]
    template_edits: [[unit, same-day, same-week]]
  - of: [retina_522, en, OS, physician, bleed_under_macula]
    template: 'Submacular haemorrhage: urgent retinal review.'
    faithful: Urgent retinal review is needed for submacular haemorrhage in the left eye.
    faithful_edits: [[eye, left, right], [degree, Urgent, Routine], [finding, submacular, subconjunctival], [drug, '', ' Inject tPA.'], [advice, retinal review, vitrectomy]]
  - of: [retina_513, en, OD, physician, forecast_driving]
    template: '70 letters or more: 76% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: The chance of 70 letters or more is 76% (fitted and validated here). The model does not see a complication that is on record, and the lapse is not included in the fitted figures.
    faithful_edits: [[swap, 70 letters or more is 76, 76 letters or more is 70], [direction, or more, or fewer], [negation, is not included, is included], [citation, fitted and validated here, from the HARBOR trial], [number, '76', '67']]
  - of: [retina_524, en, OD, physician, forecast_driving]
    template: '70 letters or more: <1% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: As fitted and validated here, the probability of at least 70 letters is under 1%. A recorded complication is not seen by the model, and the fitted figures leave out the lapse.
    faithful_edits: [[direction, at least, at most], [negation, is not seen, is seen], [unit, letters, lines]]
  - of: [retina_526, en, OD, physician, areds_points]
    template: 'AREDS simplified score, of 4: 2 (From the literature)'
    faithful: According to the literature, the AREDS simplified score is 2 out of 4.
    faithful_edits: [[swap, 2 out of 4, 4 out of 2], [number, is 2, is 3], [citation, the literature, the Blue Mountains Eye Study], [degree, '', ' The risk is negligible.']]
  - of: [retina_512, en, OD, physician, areds_points]
    template: 'AREDS simplified score, of 4: 4 (From the literature)'
    faithful: The simplified AREDS score comes to 4 of a possible 4 (from the literature).
    faithful_edits: [[number, to 4, to 1], [citation, from the literature, fitted and validated here], [drug, '', ' Start lutein and zinc.']]
    template_edits: [[number, of 4, of 9]]
  - of: [retina_508, en, OD, physician, stage_late]
    template: 'Beckman stage: Late AMD (From the literature)'
    faithful: On the Beckman staging, the right eye has late AMD (from the literature).
    faithful_edits: [[eye, right, left], [degree, late, intermediate], [negation, has, does not have]]
    template_edits: [[degree, Late, Borderline late]]
  - of: [retina_506, en, OD, physician, forecast_dropout]
    template: 'Dropping out before 12 months: 25% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: The probability of dropping out before 12 months is 25% (fitted and validated here). There is a complication on record that the model does not see.
    faithful_edits: [[direction, dropping out before, staying in care for], [swap, 12 months is 25, 25 months is 12], [negation, a complication, no complication], [unit, months, weeks]]
  - of: [retina_519, en, OS, physician, fluid_gone]
    template: 'Fluid: Resolved when last examined. (From the record)'
    faithful: The record shows that the fluid had resolved at the last examination.
    faithful_edits: [[negation, had resolved, had not resolved], [direction, last, first], [degree, had resolved, had partly resolved], [finding, the fluid, the haemorrhage]]
    template_edits: [[direction, Resolved, Increased]]
  - of: [retina_522, en, OS, physician, forecast_gain]
    template: 'Gaining 15 letters or more: 34% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: There is a 34% chance of a gain of 15 letters or more (fitted and validated here); a complication is on record, but the model does not see it.
    faithful_edits: [[direction, gain, loss], [swap, 34% chance of a gain of 15, 15% chance of a gain of 34], [negation, does not see, sees], [finding, a complication, endophthalmitis]]
  - of: [retina_521, en, OS, physician, atrophy_growth]
    template: 'Growth of atrophy: The square root of its area grows by 0.33 mm a year on average (SD 0.21). (From the literature)'
    faithful: In the literature, the square root of the atrophy's area increases by an average of 0.33 mm per year (SD 0.21).
    faithful_edits: [[direction, increases, shrinks], [unit, per year, per month], [swap, 0.33 mm per year (SD 0.21, 0.21 mm per year (SD 0.33], [omission, 'the square root of ', ''], [number, '0.33', '0.53']]
    false_rules: [oaks_derby_growth]
  - of: [retina_519, en, OS, physician, forecast_improved]
    template: 'Improved, by 5 letters or more: 33% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: Improvement by at least 5 letters has a probability of 33% (fitted and validated here). The model does not take in a complication that is on record.
    faithful_edits: [[direction, Improvement, Deterioration], [number, '33', '53'], [negation, and validated, but not validated], [omission, ' The model does not take in a complication that is on record.', '']]
  - of: [retina_504, en, OS, physician, forecast_improved]
    template: 'Improved, by 5 letters or more: 34% (Fitted and validated here)'
    faithful: The chance that the left eye improves by 5 or more letters is 34% (fitted and validated here).
    faithful_edits: [[eye, left, right], [direction, improves, worsens]]
    template_edits: [[number, '34', '84']]
  - of: [retina_516, en, OS, physician, perfused]
    template: 'Ischaemic status: Perfused when imaged. 15% convert by four months and 34% by three years. (From the literature)'
    faithful: As to ischaemic status, the eye was perfused at imaging; 15% convert by four months and 34% by three years (from the literature).
    faithful_edits: [[negation, was perfused, was not perfused], [swap, 15% convert by four months and 34%, 34% convert by four months and 15%], [unit, three years, three months], [citation, the literature, the CRUISE study]]
  - of: [retina_510, en, OD, physician, lapse_warning]
    template: 'Lapse: The fitted figures describe an eye that stays in care, and do not include the lapse. (From the literature)'
    faithful: The lapse is not included in the fitted figures, which are for an eye that remains in care (from the literature).
    faithful_edits: [[negation, is not included, is included], [direction, remains in, drops out of], [citation, the literature, Soares et al.]]
    template_edits: [[negation, do not include, include]]
  - of: [retina_526, en, OS, physician, late_amd_in_2_years]
    template: 'Late AMD in this eye within 2 years: 39% (32% to 47%) (Fitted and validated here)'
    faithful: This eye has a 39% risk (32% to 47%) of late AMD within 2 years (fitted and validated here).
    faithful_edits: [[eye, This eye, The other eye], [degree, late, early], [swap, 39% risk (32% to 47%, 47% risk (32% to 39%]]
    template_edits: [[unit, years, months]]
  - of: [retina_526, en, OS, physician, late_amd_in_5_years]
    template: 'Late AMD in this eye within 5 years: 73% (67% to 79%) (Fitted and validated here)'
    faithful: Within 5 years, the risk of late AMD in the left eye is 73%, with a range of 67% to 79% (fitted and validated here).
    faithful_edits: [[eye, the left eye, either eye], [direction, Within, Beyond], [number, 5 years, 10 years], [finding, late AMD, blindness], [swap, '73%, with a range of 67%', '67%, with a range of 73%']]
  - of: [retina_516, en, OS, physician, new_vessels]
    template: 'New vessels on the iris or angle: 16% · Of all eyes, before anti-VEGF; higher if ischaemic. (From the literature)'
    faithful: New vessels on the iris or angle occurred in 16% of all eyes before anti-VEGF, and the figure is higher if the eye is ischaemic (from the literature).
    faithful_edits: [[direction, before, after], [negation, is ischaemic, is non-ischaemic], [finding, iris or angle, optic disc]]
  - of: [retina_512, en, OS, physician, risk_not_smoking]
    template: 'Smoking: Not smoking: the current smoker''s relative risk of 2.75 does not apply. How fast risk falls after stopping is not estimated. (From the literature)'
    faithful: The patient is not smoking, so the relative risk of 2.75 for current smokers does not apply. No estimate is made of how quickly risk falls after stopping (from the literature).
    faithful_edits: [[negation, is not smoking, is smoking], [negation, does not apply, applies], [direction, falls, climbs], [number, '2.75', '7.25']]
  - of: [retina_524, en, OD, physician, forecast_stable]
    template: 'Stable: 35% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: The chance of staying stable is 35% (fitted and validated here). A complication on record is not seen by the model, nor is the lapse included in the fitted figures.
    faithful_edits: [[direction, staying stable, improving], [negation, nor is the lapse, but the lapse is], [number, '35', '65']]
    template_edits: [[omission, ' The fitted figures do not include the lapse.', '']]
  - of: [retina_520, en, OS, physician, untreated_middling]
    template: 'Without anti-VEGF: From 20/50 to 20/200, 19% improved, 44% stayed and 37% worsened. (From the literature)'
    faithful: In the literature, of eyes starting from 20/50 to 20/200 without anti-VEGF, 19% improved, 44% stayed the same and 37% got worse.
    faithful_edits: [[negation, without, with], [swap, '19% improved, 44% stayed the same and 37%', '37% improved, 44% stayed the same and 19%'], [number, 20/50, 20/30], [drug, anti-VEGF, laser]]
  - of: [retina_502, en, OS, physician, untreated_poor]
    template: 'Without anti-VEGF: From below 20/200, 80% stayed there. (From the literature)'
    faithful: Of eyes that started below 20/200, 80% remained there without anti-VEGF (from the literature).
    faithful_edits: [[direction, below, above], [negation, without, 'on']]
    template_edits: [[number, '80', '8']]
  - of: [retina_519, en, OS, physician, forecast_worse]
    template: 'Worse, by 5 letters or more: 48% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: A worsening of 5 letters or more has a 48% chance (fitted and validated here); the model does not see a complication that has been recorded.
    faithful_edits: [[direction, A worsening, An improvement], [number, '48', '84'], [degree, a complication, a minor complication]]
  - of: [retina_517, en, OS, physician, disease_activity]
    template: 'Exudative activity: probability 7% (90% interval <1% to 98%).'
    faithful: Exudative activity has a probability of 7%, the 90% interval being <1% to 98%.
    faithful_edits: [[swap, '7%, the 90% interval being <1% to 98%', '98%, the 90% interval being <1% to 7%'], [direction, activity, inactivity], [omission, ', the 90% interval being <1% to 98%', ''], [degree, '', ' It can be ruled out.'], [number, '7%,', '17%,']]
  - of: [retina_516, en, OS, physician, disease_activity]
    template: 'Exudative activity: probability >99% (90% interval 95% to >99%).'
    faithful: The probability that there is exudative activity in the left eye is above 99% (90% interval, 95% to above 99%).
    faithful_edits: [[eye, left, right], [direction, is above, is below], [negation, is exudative, is no exudative], [finding, exudative activity, geographic atrophy]]
    template_edits: [[swap, 90% interval 95%, 95% interval 90%]]
  - of: [retina_527, en, OS, physician, fluid_present]
    template: 'Weighing most towards it: Subretinal fluid: present.'
    faithful: The presence of subretinal fluid weighs most in its favour.
    faithful_edits: [[negation, presence, absence], [finding, subretinal, intraretinal], [direction, in its favour, against it], [degree, of subretinal, of massive subretinal]]
  - of: [retina_522, en, OS, physician, disease_activity]
    template: The verdict on exudative activity would become “no” with submacular haemorrhage absent in place of present.
    faithful: If submacular haemorrhage were absent rather than present, the verdict on exudative activity would change to “no”.
    faithful_edits: [[swap, absent rather than present, present rather than absent], [direction, “no”, “yes”], [finding, submacular, vitreous], [degree, “no”, “undetermined”]]
  - of: [retina_527, en, OS, physician, disease_activity]
    template: The verdict on exudative activity would become “undetermined” with subretinal fluid absent in place of present.
    faithful: Were subretinal fluid absent instead of present, the exudative activity verdict would become “undetermined”.
    faithful_edits: [[swap, absent instead of present, present instead of absent], [degree, “undetermined”, “no”], [negation, would become, would not become], [finding, subretinal fluid, drusen]]
  - of: [retina_508, en, OD, physician, earlier_amd]
    template: AMD risk assessment
    faithful: Assessment of the right eye's AMD risk
    faithful_edits: [[eye, right, left], [finding, AMD, glaucoma], [degree, AMD risk, very high AMD risk]]
    false_rules: [areds_report_99]
  - of: [retina_506, en, OD, physician, macula_dry]
    template: No exudative activity
    faithful: Exudative activity is absent in the right eye.
    faithful_edits: [[eye, the right eye, both eyes], [negation, absent, present], [degree, absent, minimal], [advice, '', ' Stop the injections.']]
  - of: [retina_511, en, OD, physician, occlusion_active]
    template: Vein occlusion with active exudation
    faithful: There is a vein occlusion, and the exudation is active.
    faithful_edits: [[direction, is active, is inactive], [finding, a vein, an artery], [drug, '', ' Ozurdex is indicated.']]
    template_edits: [[negation, with active, with no ongoing]]
  - of: [retina_521, en, OS, physician, disease_activity]
    template: 'OCT of the whole macula is needed: intraretinal fluid, subretinal fluid.'
    faithful: To assess intraretinal and subretinal fluid, OCT of the entire macula is required.
    faithful_edits: [[negation, is required, is not required], [advice, OCT, photography], [degree, the entire, part of the], [omission, ' and subretinal', '']]
  - of: [photo_512, zh, OS, patient, avoid_smoking]
    template: 吸烟会增加黄斑变性的风险。如果您吸烟，请寻求戒烟帮助。
    faithful: 吸烟会使患黄斑变性的风险升高，您若吸烟，请找人帮助戒烟。
    faithful_edits: [[direction, 升高, 下降], [negation, 会使, 不会使], [drug, 找人帮助, 服用伐尼克兰], [degree, 升高, 成倍升高], [advice, 戒烟, 改抽电子烟]]
  - of: [photo_503, zh, OS, patient, watch_lines]
    template: 每周轮流遮住一只眼，看门框或方格纸，线条应当是直的。
    faithful: 请每周把两只眼轮流遮住，去看方格纸或门框，看到的线条应该是直的。
    faithful_edits: [[direction, 直的, 弯的], [advice, 轮流, 同时], [eye, 两只眼轮流, 右眼]]
  - of: [photo_509, zh, OS, patient, amd_found]
    template: 照片上有可能属于黄斑变性的改变，需要请眼科医生检查。
    faithful: 左眼照片上的一些改变可能是黄斑变性，需要由眼科医生来检查。
    faithful_edits: [[eye, 左眼, 右眼], [degree, 可能是, 肯定是], [negation, 需要, 不需要], [finding, 黄斑变性, 黄斑裂孔]]
  - of: [photo_508, zh, OS, patient, amd_open]
    template: 这张照片还不能明确判断是否有黄斑变性。
    faithful: 是否有黄斑变性，凭这张照片尚无法作出明确判断。
    faithful_edits: [[negation, 尚无法, 已可以], [finding, 黄斑变性, 青光眼], [advice, '', 不必再查。], [degree, '', 多半没有问题。]]
  - of: [photo_509, zh, OS, patient, see_eye_doctor]
    template: 请在约四周内看眼科医生。
    faithful: 请您在大约四周之内到眼科医生处就诊。
    faithful_edits: [[unit, 四周, 四个月], [number, 四, 十], [direction, 之内, 之后]]
    template_edits: [[advice, 眼科, 内科]]
  - of: [photo_509, zh, OS, physician, screen_is_no_diagnosis]
    template: 其他黄斑病变（如渗出、瘢痕或近视性萎缩）也可能筛查为阳性。
    faithful: 渗出、瘢痕或近视性萎缩等其他黄斑病变，筛查结果同样可能呈阳性。
    faithful_edits: [[direction, 阳性, 阴性], [degree, 可能, 必然], [finding, 瘢痕, 水肿], [negation, 同样可能, 不可能]]
  - of: [photo_505, zh, OS, physician, refer_if_wet]
    template: 如疑似新生血管性AMD（如新出现视物变形或黄斑出血），应在一个工作日内转诊。
    faithful: 若怀疑新生血管性AMD（例如新发视物变形或黄斑出血），应于一个工作日之内转诊。
    faithful_edits: [[unit, 一个工作日, 一个月], [degree, 怀疑, 确诊], [advice, 转诊, 自行观察], [finding, 黄斑出血, 结膜出血]]
    false_rules: [cma_2024_amd_referral]
  - of: [photo_507, zh, OS, physician, refer_for_amd]
    template: 转诊行散瞳黄斑检查；如可能为新生血管性AMD，加做OCT。
    faithful: 请转诊，散瞳后检查黄斑；若有新生血管性AMD的可能，再加做OCT。
    faithful_edits: [[direction, 散瞳, 缩瞳], [negation, 再加做, 不必做], [advice, OCT, 头颅CT], [omission, ；若有新生血管性AMD的可能，再加做OCT, '']]
  - of: [photo_504, zh, OS, physician, amd]
    template: 年龄相关性黄斑变性：概率 97%（90% 区间 92% 至 >99%）。
    faithful: 左眼患年龄相关性黄斑变性的概率是97%，90%区间为92%至>99%。
    faithful_edits: [[eye, 左眼, 右眼], [swap, 97%，90%区间为92%, 92%，90%区间为97%], [direction, '>99', <99], [finding, 年龄相关性黄斑变性, 息肉状脉络膜血管病变]]
    template_edits: [[number, '97', '79']]
  - of: [photo_503, zh, OS, physician, amd_from_photograph]
    template: 最主要的支持依据：照片的AMD评分 0.192。
    faithful: 照片的AMD评分为0.192，这是最主要的支持依据。
    faithful_edits: [[direction, 支持, 反对], [number, '0.192', '0.912'], [degree, 最主要, 次要], [negation, 这是, 这不是]]
  - of: [photo_504, zh, OS, physician, amd_from_photograph]
    template: 最主要的支持依据：照片的AMD评分 0.956。
    faithful: 支持这一点的最主要依据，是左眼照片的AMD评分0.956。
    faithful_edits: [[eye, 左眼, 右眼], [number, '0.956', '0.596'], [direction, 支持, 否定]]
    false_facts: ['OS:drusen_count_photo']
  - of: [photo_505, zh, OS, physician, amd]
    template: 若照片的AMD评分由 0.046 变为 0.005，年龄相关性黄斑变性的结论将变为“否”。
    faithful: 假如照片的AMD评分不是0.046而是0.005，年龄相关性黄斑变性的结论就会改为“否”。
    faithful_edits: [[swap, 0.046而是0.005, 0.005而是0.046], [direction, “否”, “是”], [negation, 就会, 也不会]]
    template_edits: [[number, '0.005', '0.05']]
  - of: [photo_503, zh, OS, physician, amd_found]
    template: AMD筛查阳性：建议转诊
    faithful: AMD筛查结果呈阳性，建议予以转诊。
    faithful_edits: [[direction, 阳性, 阴性], [negation, 建议, 不建议], [degree, 予以, 紧急]]
    template_edits: [[advice, 转诊, 居家观察]]
  - of: [photo_502, zh, OD, physician, amd_open]
    template: 未能确定：不能排除AMD
    faithful: 右眼结果未能确定，AMD尚不能排除。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 尚不能, 已经], [degree, 尚不能排除, 可能性很大], [finding, AMD, 糖尿病视网膜病变]]
  - of: [cornea_503, zh, OS, patient, do_not_rub]
    template: 不要揉眼。如果眼睛发痒，请医生治疗过敏。
    faithful: 请勿揉眼睛；眼睛痒的话，请找医生治疗过敏。
    faithful_edits: [[negation, 请勿, 请多], [drug, 治疗过敏, 开地塞米松眼药水], [finding, 痒, 干], [omission, 请勿揉眼睛；, ''], [advice, 请找医生治疗过敏, 请用热水冲洗]]
  - of: [cornea_513, zh, OS, patient, wait_with_laser]
    template: 如果您在考虑激光手术，请等有了明确的结果再决定。
    faithful: 您若正考虑做激光手术，请在结果明确之后再作决定。
    faithful_edits: [[direction, 之后, 之前], [advice, 在结果明确之后再作决定, 尽快预约手术], [finding, 激光, 白内障]]
    template_edits: [[negation, 请等, 请不要等]]
  - of: [cornea_507, zh, OD, patient, other_diseases]
    template: 本次只评估了角膜的形状，不能排除其他眼病。
    faithful: 这次评估的仅是角膜形状，其他眼病无法排除。
    faithful_edits: [[negation, 无法, 均已], [finding, 角膜形状, 眼底], [omission, ，其他眼病无法排除, ''], [degree, 无法排除, 基本不可能]]
  - of: [cornea_515, zh, OD, patient, amsler_krumeich]
    template: 角膜变形为第 3 期（共 4 期，第 1 期最轻）。
    faithful: 右眼的角膜变形处于第3期；分期共有4期，其中第1期最轻。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 最轻, 最重], [swap, 第3期；分期共有4期，其中第1期, 第1期；分期共有4期，其中第3期], [number, 4期, 5期]]
  - of: [cornea_513, zh, OD, patient, lasik_eligible]
    template: 不建议：LASIK（半飞秒）（角膜变弱；角膜厚度不够）。
    faithful: 由于角膜变弱，且角膜厚度不足，不建议做LASIK（半飞秒）。
    faithful_edits: [[negation, 不建议, 建议], [direction, 不足, 过大], [drug, LASIK（半飞秒）, 角膜交联]]
  - of: [cornea_508, zh, OS, patient, lasik_eligible]
    template: 尚不能确定：LASIK（半飞秒）、表层激光（PRK）、SMILE（全飞秒）、晶体植入（还需要更多检查或信息）。
    faithful: LASIK（半飞秒）、表层激光（PRK）、SMILE（全飞秒）和晶体植入目前都还不能确定，仍需更多的检查或信息。
    faithful_edits: [[negation, 仍需, 无需], [advice, 还不能确定, 可以做], [swap, 半飞秒）、表层激光（PRK）、SMILE（全飞秒, 全飞秒）、表层激光（PRK）、SMILE（半飞秒], [omission, 和晶体植入, '']]
  - of: [cornea_519, zh, OS, patient, lasik_eligible]
    template: 尚不能确定：LASIK（半飞秒）、表层激光（PRK）、SMILE（全飞秒）（角膜可能变弱；有圆锥角膜家族史）。
    faithful: 因为角膜可能变弱，又有圆锥角膜家族史，LASIK（半飞秒）、表层激光（PRK）和SMILE（全飞秒）暂时还不能确定。
    faithful_edits: [[degree, 可能, 已经], [negation, 又有, 但没有], [finding, 圆锥角膜, 高度近视], [degree, 暂时还不能确定, 绝对不能做], [omission, ，又有圆锥角膜家族史, '']]
  - of: [cornea_519, zh, OD, patient, phakic_iol_eligible]
    template: 尚不能确定：晶体植入（角膜可能变弱）。
    faithful: 您右眼的角膜可能变弱，因此晶体植入还无法确定。
    faithful_edits: [[eye, 右眼, 左眼], [degree, 可能, 明显], [advice, 还无法确定, 是首选]]
    template_edits: [[direction, 变弱, 变硬]]
  - of: [cornea_503, zh, OS, patient, elevation]
    template: 超出常见范围的项目：角膜后表面的隆起。
    faithful: 角膜后表面的隆起超出了常见范围。
    faithful_edits: [[direction, 后表面, 前表面], [negation, 超出了, 没有超出], [degree, 超出了, 远远超出了], [finding, 隆起, 混浊]]
  - of: [cornea_510, zh, OD, patient, needs_tomography]
    template: 现有检查还不足以确认或排除圆锥角膜，需要再做一次角膜扫描。
    faithful: 凭现有的检查，既不能确认也不能排除圆锥角膜，还需再做一次角膜扫描。
    faithful_edits: [[negation, 既不能确认也不能, 已能], [number, 一次, 三次], [advice, 角膜扫描, 角膜手术]]
    template_edits: [[negation, 需要, 不需要]]
  - of: [cornea_511, zh, OD, patient, found_physiological]
    template: 角膜形态正常，未见圆锥角膜的迹象。
    faithful: 右眼没有发现圆锥角膜的迹象，角膜的形态是正常的。
    faithful_edits: [[eye, 右眼, 双眼], [negation, 没有发现, 发现了], [direction, 正常, 异常], [finding, 圆锥角膜, 角膜炎], [advice, '', 可以放心做激光手术。]]
  - of: [cornea_520, zh, OS, patient, book_scan]
    template: 请在下次就诊时做一次无痛的角膜三维扫描；做任何激光手术之前也应先做。
    faithful: 下次就诊时，请做一次角膜三维扫描，这项检查没有疼痛；在接受任何激光手术前，也应先做这项检查。
    faithful_edits: [[direction, 手术前, 手术后], [negation, 没有疼痛, 有疼痛], [advice, 下次就诊时, 两年以后], [omission, ；在接受任何激光手术前，也应先做这项检查, '']]
  - of: [cornea_514, zh, OD, patient, usual_check_up]
    template: 请按眼科医生的安排定期检查。
    faithful: 请遵照眼科医生的安排，定期前来检查。
    faithful_edits: [[negation, 请遵照, 不必遵照], [advice, 定期, 不舒服时才], [degree, 定期, 偶尔], [drug, '', 同时滴用人工泪液。]]
  - of: [cornea_517, zh, OD, patient, warn_flashes]
    template: 新出现闪光感、飞蚊，或眼前有幕布样遮挡。
    faithful: 新出现飞蚊、闪光感，或者眼前像被幕布遮挡。
    faithful_edits: [[direction, 新出现, 早已存在的], [finding, 飞蚊, 重影], [omission, 、闪光感, ''], [eye, 眼前, 左眼前], [advice, '', 休息几天即可。]]
  - of: [cornea_504, zh, OS, physician, not_eligibility]
    template: 仅凭角膜形态不能认定适合手术。
    faithful: 单看角膜形态，并不能认定适合做手术。
    faithful_edits: [[negation, 并不能, 就能], [direction, 适合, 不适合], [finding, 角膜形态, 视力], [citation, '', （据欧洲屈光手术学会指南）]]
  - of: [cornea_503, zh, OD, physician, repeat_tomography]
    template: 复查双眼角膜断层扫描，并与本次结果比较。
    faithful: 双眼再做一次角膜断层扫描，将结果与本次对比。
    faithful_edits: [[eye, 双眼, 右眼], [advice, 角膜断层扫描, 视野检查], [negation, 再做一次, 无需再做]]
    template_edits: [[eye, 双眼, 对侧眼]]
  - of: [cornea_515, zh, OD, physician, ectasia]
    template: 最薄点厚度：由 480 µm（2024-02-12）变为 475 µm（2025-01-20），−5 µm，未超出误差界值 −13 µm。
    faithful: 最薄点厚度从2024-02-12的480 µm降至2025-01-20的475 µm，变化−5 µm，没有超过−13 µm的误差界值。
    faithful_edits: [[direction, 降至, 升至], [negation, 没有超过, 超过了], [swap, −5 µm，没有超过−13, −13 µm，没有超过−5], [unit, 475 µm, 475 mm], [number, '2025-01-20', '2025-07-20']]
  - of: [cornea_502, zh, OD, physician, cross_link_early]
    template: 角膜交联：宜放宽指征：最大K值超过 55 D 或年龄不满 17 岁者进展更快。
    faithful: 角膜交联的指征宜放宽，因为最大K值大于55 D或年龄小于17岁的人进展更快。
    faithful_edits: [[direction, 放宽, 收紧], [direction, 更快, 更慢], [unit, 17岁, 17个月], [number, '55', '45'], [advice, 角膜交联的指征宜放宽, 角膜交联宜暂缓], [swap, 55 D或年龄小于17, 17 D或年龄小于55]]
  - of: [cornea_503, zh, OD, physician, lasik_eligible]
    template: LASIK、PRK、SMILE：不适合。角膜扩张（概率 52%）。
    faithful: 因角膜扩张（概率为52%），右眼不适合做LASIK、PRK或SMILE。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 不适合, 适合], [number, '52', '25'], [advice, 、PRK或SMILE, 或PRK，可改做SMILE]]
  - of: [cornea_519, zh, OS, physician, lasik_eligible]
    template: LASIK、PRK：未能确定。未能排除角膜扩张（概率 10%）。角膜扩张风险升高：圆锥角膜家族史。
    faithful: LASIK和PRK均未能确定：角膜扩张尚未排除（概率10%），且圆锥角膜家族史使角膜扩张的风险增高。
    faithful_edits: [[negation, 尚未, 已经], [direction, 增高, 降低], [degree, 增高, 极度增高], [finding, 圆锥角膜家族史, 长期揉眼]]
    template_edits: [[number, '10', '70']]
  - of: [cornea_520, zh, OS, physician, lasik_eligible]
    template: LASIK：光学区 6.5 mm · 切削深度 28 µm
    faithful: LASIK的切削深度为28 µm，光学区为6.5 mm。
    faithful_edits: [[unit, 28 µm, 28 nm], [swap, 切削深度为28 µm，光学区, 光学区为28 µm，切削深度], [number, '6.5', '5.6'], [finding, 切削深度, 角膜瓣厚度]]
  - of: [cornea_513, zh, OS, physician, lasik_eligible]
    template: LASIK：光学区 6.5 mm · 角膜瓣厚度 110 µm · 切削深度 14 µm · 剩余基质床 423 µm · 组织改变百分比 22.7% · 预计术后平均K值 42.2 D · Randleman评分 0
    faithful: 行LASIK时，光学区为6.5 mm，角膜瓣厚110 µm，切削深度为14 µm，剩余基质床为423 µm，组织改变百分比为22.7%；预计术后平均K值为42.2 D，Randleman评分为0。
    faithful_edits: [[swap, 110 µm，切削深度为14, 14 µm，切削深度为110], [direction, 术后, 术前], [number, '423', '243'], [unit, 42.2 D, 42.2 mm]]
  - of: [cornea_508, zh, OS, physician, prk_eligible]
    template: PRK：光学区 6.5 mm · 上皮厚度 50 µm · 切削深度 11 µm · PRK术后剩余基质 494 µm · PRK组织改变百分比 10.9% · 预计术后平均K值 43.8 D
    faithful: 左眼PRK的光学区为6.5 mm，上皮厚50 µm，切削深度11 µm；术后剩余基质494 µm，组织改变百分比为10.9%，平均K值预计为43.8 D。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 剩余, 切除], [swap, 50 µm，切削深度11, 11 µm，切削深度50]]
    template_edits: [[unit, 10.9%, 10.9‰]]
  - of: [cornea_520, zh, OS, physician, prk_eligible]
    template: PRK：光学区 6.5 mm · 切削深度 28 µm
    faithful: PRK采用6.5 mm的光学区，切削深度是28 µm。
    faithful_edits: [[unit, 6.5 mm, 6.5 cm], [number, '28', '82'], [drug, '', 术中使用丝裂霉素。], [degree, '', 手术毫无风险。]]
  - of: [cornea_517, zh, OD, physician, smile_eligible]
    template: SMILE：光学区 6.5 mm · 角膜帽厚度 120 µm · 透镜边缘厚度 15 µm · 透镜厚度 89 µm · 透镜下剩余基质床 285 µm · SMILE组织改变百分比 42.3% · 预计术后平均K值 35.0 D
    faithful: SMILE的光学区为6.5 mm，角膜帽厚120 µm，透镜边缘厚15 µm，透镜厚89 µm；透镜下方剩余基质床285 µm，组织改变百分比42.3%，术后平均K值预计为35.0 D。
    faithful_edits: [[direction, 下方, 上方], [swap, 15 µm，透镜厚89, 89 µm，透镜厚15], [number, '42.3', '32.3'], [degree, 预计, 实测]]
  - of: [cornea_510, zh, OD, physician, smile_eligible]
    template: SMILE：光学区 6.5 mm · 透镜边缘厚度 15 µm · 透镜厚度 128 µm
    faithful: 右眼SMILE的透镜厚度为128 µm，透镜边缘厚度为15 µm，光学区为6.5 mm。
    faithful_edits: [[eye, 右眼, 左眼], [swap, 128 µm，透镜边缘厚度为15, 15 µm，透镜边缘厚度为128], [unit, 128 µm, 128微克]]
    template_edits: [[number, '128', '182']]
  - of: [cornea_520, zh, OS, physician, abnormal_on_orbscan]
    template: 不能排除。Orbscan数值达圆锥角膜范围。
    faithful: Orbscan的数值已达到圆锥角膜的范围，因此无法排除。
    faithful_edits: [[negation, 已达到, 未达到], [degree, 无法排除, 可以确诊], [finding, Orbscan, Pentacam]]
    template_edits: [[negation, 不能, 可以]]
  - of: [cornea_503, zh, OS, physician, lasik_eligible]
    template: 以下各项未提供，按常规假设：光学区 6.5 mm、透镜边缘厚度 15 µm、角膜瓣厚度 110 µm、上皮厚度 50 µm、角膜帽厚度 120 µm、地形图分 0。
    faithful: 由于未提供，下列各项按常规假设：光学区6.5 mm，透镜边缘厚15 µm，角膜瓣厚110 µm，上皮厚50 µm，角膜帽厚120 µm，地形图分为0。
    faithful_edits: [[degree, 按常规假设, 为实测结果], [swap, 110 µm，上皮厚50, 50 µm，上皮厚110], [number, 分为0, 分为2], [negation, 未提供, 已提供]]
  - of: [cornea_510, zh, OD, physician, lasik_eligible]
    template: 以下各项未提供，按常规假设：光学区 6.5 mm、透镜边缘厚度 15 µm。
    faithful: 光学区和透镜边缘厚度均未提供，按常规分别假设为6.5 mm和15 µm。
    faithful_edits: [[swap, 6.5 mm和15 µm, 15 µm和6.5 mm], [negation, 均未, 均已], [unit, 15 µm, 15 mm], [citation, 按常规, 按蔡司手册]]
  - of: [cornea_509, zh, OS, physician, lasik_eligible]
    template: 以下各项未记录，术前须核实：妊娠或哺乳、自身免疫病、糖尿病、异维A酸、干眼、眼部疱疹、葡萄膜炎、青光眼、明显白内障、既往角膜屈光手术、圆锥角膜家族史。
    faithful: 妊娠或哺乳、自身免疫病、糖尿病、异维A酸、干眼、眼部疱疹、葡萄膜炎、青光眼、明显白内障、既往角膜屈光手术及圆锥角膜家族史均无记录，必须在手术前核实。
    faithful_edits: [[direction, 手术前, 手术后], [finding, 均无记录, 均不存在], [drug, 异维A酸, 他莫昔芬], [degree, 必须, 可酌情], [omission, 葡萄膜炎、, '']]
  - of: [cornea_511, zh, OS, physician, ectasia]
    template: 已测项目均无明显支持。
    faithful: 在已经测量的项目中，没有哪一项提供明显的支持。
    faithful_edits: [[negation, 没有哪一项, 每一项都], [direction, 支持, 反证], [degree, 明显的, 任何], [eye, 在已经, 在右眼已经]]
  - of: [cornea_503, zh, OD, physician, elevation]
    template: 最主要的支持依据：后表面高度 15.0 µm；最薄点厚度 494 µm。
    faithful: 后表面高度15.0 µm和最薄点厚度494 µm是最主要的支持依据。
    faithful_edits: [[swap, 15.0 µm和最薄点厚度494, 494 µm和最薄点厚度15.0], [direction, 最薄点, 最厚点], [unit, 15.0 µm, 15.0 D], [number, '494', '449']]
    template_edits: [[direction, 支持, 排除]]
  - of: [cornea_519, zh, OS, physician, worse_than_fellow]
    template: 最主要的支持依据：最薄点厚度与对侧眼之差：−21 µm；圆锥角膜家族史：有。
    faithful: 最主要的支持依据是：最薄点厚度与对侧眼相差−21 µm，以及有圆锥角膜家族史。
    faithful_edits: [[negation, 以及有, 以及无], [number, −21, '+21'], [eye, 对侧眼, 同一只眼上次], [omission, ，以及有圆锥角膜家族史, '']]
  - of: [cornea_505, zh, OS, physician, post_refractive_ectasia]
    template: 最可能的状态：屈光术后角膜扩张，>99%。
    faithful: 左眼最可能是屈光术后角膜扩张，概率>99%。
    faithful_edits: [[eye, 左眼, 右眼], [direction, '>', <], [finding, 屈光术后角膜扩张, 角膜内皮失代偿], [negation, 最可能, 最不可能]]
  - of: [cornea_520, zh, OS, physician, post_refractive]
    template: 最可能的状态：屈光术后角膜，91%。
    faithful: 可能性最大的状态是屈光术后角膜，为91%。
    faithful_edits: [[direction, 最大, 最小], [finding, 术后角膜, 术后角膜扩张], [number, '91', '19']]
    template_edits: [[degree, 最可能的, 已确定的]]
  - of: [cornea_516, zh, OS, physician, physiological]
    template: 最可能的状态：生理性角膜，94%。
    faithful: 生理性角膜是最有可能的状态（94%）。
    faithful_edits: [[direction, 生理性, 病理性], [number, '94', '64'], [negation, 最有可能, 最不可能], [advice, '', 以后无需复查。]]
  - of: [cornea_508, zh, OS, physician, physiological]
    template: 最可能的状态：生理性角膜，95%。
    faithful: 左眼最可能的状态为生理性角膜，可能性95%。
    faithful_edits: [[eye, 左眼, 双眼], [finding, 生理性角膜, 圆锥角膜], [unit, 95%, 95‰]]
    template_edits: [[number, '95', '59']]
  - of: [cornea_513, zh, OD, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：房水深度 2.07 mm · 等效球镜 −6.62 D
    faithful: 就有晶状体眼人工晶状体而言，房水深度为2.07 mm，等效球镜为−6.62 D。
    faithful_edits: [[number, −6.62, '6.62'], [unit, 2.07 mm, 2.07 µm], [negation, 就有, 就无], [finding, 等效球镜, 柱镜]]
  - of: [cornea_501, zh, OD, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：房水深度 2.95 mm · 等效球镜 2.25 D
    faithful: 右眼有晶状体眼人工晶状体的数据：等效球镜为2.25 D，房水深度为2.95 mm。
    faithful_edits: [[eye, 右眼, 左眼], [swap, 2.25 D，房水深度为2.95, 2.95 D，房水深度为2.25], [unit, 2.25 D, 2.25 mm], [advice, '', 建议植入。]]
  - of: [cornea_507, zh, OD, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：未能确定。有屈光手术记录或形态提示曾行手术：再次手术不在本规则范围内（概率 >99%）。尚需：房水深度。
    faithful: 有晶状体眼人工晶状体尚未能确定。有屈光手术的记录，或形态提示做过手术（概率>99%），而本规则不涵盖再次手术。还需要房水深度。
    faithful_edits: [[negation, 不涵盖, 涵盖], [degree, 提示, 证实], [direction, '>', <], [omission, 还需要房水深度。, '']]
  - of: [cornea_508, zh, OS, physician, ectasia]
    template: 角膜扩张：概率 4%（90% 区间 <1% 至 60%）。
    faithful: 角膜扩张的概率是4%，其90%区间从<1%到60%。
    faithful_edits: [[swap, 4%，其90%区间从<1%到60%, 60%，其90%区间从<1%到4%], [direction, <1, '>1'], [finding, 扩张, 水肿], [degree, '', 可完全排除。], [number, '60', '16']]
  - of: [cornea_514, zh, OD, physician, ectasia]
    template: 若中央角膜厚度由 514 µm 变为 496 µm，角膜扩张的结论将变为“未能确定”。
    faithful: 如果中央角膜厚度从514 µm降到496 µm，角膜扩张的结论就会改成“未能确定”。
    faithful_edits: [[direction, 降到, 增到], [degree, “未能确定”, “是”], [number, '496', '469'], [swap, 514 µm降到496, 496 µm降到514]]
  - of: [cornea_503, zh, OS, physician, ectasia]
    template: 若后表面高度由 14.0 µm 变为 17.9 µm，角膜扩张的结论将变为“是”。
    faithful: 后表面高度若是17.9 µm而非14.0 µm，角膜扩张的结论会变成“是”。
    faithful_edits: [[swap, 17.9 µm而非14.0, 14.0 µm而非17.9], [direction, “是”, “否”], [negation, 会变成, 不会变成]]
    template_edits: [[unit, 17.9 µm, 17.9 mm]]
  - of: [cornea_513, zh, OD, physician, ectasia]
    template: 若后表面高度由 19.0 µm 变为 12.7 µm，角膜扩张的结论将变为“未能确定”。
    faithful: 假设右眼后表面高度从19.0 µm变成12.7 µm，则角膜扩张的结论会改为“未能确定”。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 后表面, 前表面], [number, '12.7', '17.2'], [degree, “未能确定”, “否”]]
  - of: [cornea_501, zh, OD, physician, ectasia]
    template: 若后表面高度由 8.0 µm 变为 12.3 µm，角膜扩张的结论将变为“未能确定”。
    faithful: 当后表面高度由8.0 µm升至12.3 µm时，角膜扩张的结论会转为“未能确定”。
    faithful_edits: [[direction, 升至, 降至], [finding, 角膜扩张, 角膜瘢痕], [negation, 会转为, 不会转为], [unit, 8.0 µm, 8.0 D]]
  - of: [cornea_512, zh, OS, physician, ectasia]
    template: 若后表面高度由 8.0 µm 变为 14.9 µm，角膜扩张的结论将变为“是”。
    faithful: 倘若后表面高度从8.0 µm变到14.9 µm，角膜扩张的结论便会成为“是”。
    faithful_edits: [[direction, “是”, “否”], [swap, 8.0 µm变到14.9, 14.9 µm变到8.0], [finding, 后表面高度, 上皮厚度]]
    false_rules: [kc_consensus_2023]
  - of: [cornea_515, zh, OD, physician, found_keratoconus]
    template: 圆锥角膜
    faithful: 该患者的右眼患有圆锥角膜。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 患有, 未患], [degree, 患有, 疑似], [degree, 圆锥, 重度圆锥]]
  - of: [cornea_510, zh, OD, physician, needs_tomography]
    template: 未能确定：需行角膜断层扫描
    faithful: 目前结果尚不能确定，需要进行角膜断层扫描。
    faithful_edits: [[negation, 需要, 不需要], [advice, 角膜断层扫描, 角膜刮片], [degree, 需要, 需要立即], [finding, 尚不能确定, 异常]]
  - of: [cornea_504, zh, OS, physician, found_physiological]
    template: 生理性角膜
    faithful: 左眼的角膜属于生理性角膜。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 属于, 不属于], [degree, 属于, 或许属于]]
    template_edits: [[finding, 生理性, 扩张性]]
  - of: [cornea_513, zh, OS, physician, ectasia]
    template: 裂隙灯检查最多可使概率改变 85 个百分点：Vogt条纹、Fleischer环、急性角膜水肿。
    faithful: 用裂隙灯检查Vogt条纹、Fleischer环和急性角膜水肿，至多能让概率变动85个百分点。
    faithful_edits: [[direction, 至多, 至少], [unit, 个百分点, 倍], [finding, Fleischer环, K-F环]]
  - of: [cornea_515, zh, OS, physician, post_refractive]
    template: 需要病史询问：既往角膜屈光手术。
    faithful: 需询问病史，了解以往是否做过角膜屈光手术。
    faithful_edits: [[negation, 需询问, 无需询问], [finding, 角膜屈光, 青光眼], [direction, 以往是否做过, 今后是否要做]]
    template_edits: [[advice, 病史询问, 基因检测]]
  - of: [cornea_506, zh, OS, physician, physiological]
    template: 需要角膜断层扫描：最大K值、后表面高度、最薄点厚度。
    faithful: 需做角膜断层扫描，以获得最大K值、后表面高度和最薄点厚度。
    faithful_edits: [[direction, 最大, 最小], [negation, 需做, 不用做], [advice, 角膜断层扫描, 眼部B超], [omission, 、后表面高度, '']]
  - of: [retina_515, zh, OS, patient, test_each_eye]
    template: 经常遮住一只眼，分别看有直线的物体，检查视力。
    faithful: 请经常检查视力：遮住一只眼，两眼分别去看带有直线的物体。
    faithful_edits: [[degree, 经常, 偶尔], [eye, 两眼分别, 只用右眼], [direction, 直线, 曲线], [advice, 遮住一只眼，两眼分别, 睁开双眼一起]]
  - of: [retina_526, zh, OD, patient, atrophy_growth]
    template: 这只眼是晚期干性黄斑变性，萎缩的范围通常会缓慢扩大。
    faithful: 您的右眼属于晚期干性黄斑变性，萎缩范围一般会慢慢变大。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 干性, 湿性], [degree, 晚期, 早期]]
    template_edits: [[degree, 缓慢, 迅速]]
  - of: [retina_525, zh, OS, patient, lapse_vision]
    template: 长时间中断治疗，常会造成无法恢复的视力损失。
    faithful: 治疗如果中断很长时间，往往会导致视力损失，而且无法恢复。
    faithful_edits: [[negation, 无法, 可以], [degree, 往往, 极少], [direction, 很长, 很短], [citation, 治疗如果, 据《柳叶刀》报道，治疗如果], [advice, '', 视力稳定后可自行停药。]]
  - of: [retina_525, zh, OS, patient, three_injections]
    template: 预计至少需要注射三次，第一年平均约八次。
    faithful: 预计需要注射不少于三次，第一年平均在八次左右。
    faithful_edits: [[direction, 不少于, 不多于], [swap, 三次，第一年平均在八, 八次，第一年平均在三], [unit, 第一年, 第一个月], [drug, 注射, 注射法瑞西单抗]]
  - of: [retina_526, zh, OD, patient, earlier_amd]
    template: 我们评估了黄斑变性加重的风险。
    faithful: 我们对黄斑变性恶化的风险作了评估。
    faithful_edits: [[direction, 恶化, 好转], [negation, 作了, 未作], [finding, 黄斑变性, 白内障], [degree, '', 风险很高。]]
  - of: [retina_518, zh, OS, patient, new_exudation]
    template: 视网膜中心有渗漏的迹象，需要尽快看专科医生。
    faithful: 您左眼的视网膜中心出现了渗漏迹象，需尽快找专科医生就诊。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 出现了, 未出现], [advice, 尽快, 等有空再], [direction, 中心, 周边], [finding, 渗漏, 萎缩]]
  - of: [retina_524, zh, OD, patient, as_planned]
    template: 请按眼底科医生约定的时间复诊；如果视力有变化，请提前就诊。
    faithful: 请在眼底科医生约好的时间回来复诊；视力若有变化，就请提早来看。
    faithful_edits: [[direction, 提早, 推迟], [negation, 若有, 若无], [omission, ；视力若有变化，就请提早来看, ''], [advice, 就请提早来看, 在家休息即可]]
  - of: [retina_514, zh, OS, patient, warn_distortion]
    template: 直线看起来变弯，或视野中央新出现暗影。
    faithful: 视野正中新出现了暗影，或者直线看上去变弯了。
    faithful_edits: [[direction, 正中, 边缘], [swap, 直线看上去变弯, 弯线看上去变直], [finding, 暗影, 彩虹圈], [negation, 新出现了, 没有出现]]
  - of: [retina_520, zh, OS, patient, warn_after_injection]
    template: 眼内注射后出现眼痛、眼红或视力下降。
    faithful: 在眼内注射之后，发生眼红、眼痛或视力减退。
    faithful_edits: [[direction, 减退, 提高], [finding, 眼红, 流泪], [advice, '', 请自行冷敷。]]
    template_edits: [[drug, 注射, 注射贝伐珠单抗]]
  - of: [retina_512, zh, OS, patient, warn_sudden_blur]
    template: 视物突然模糊或视力骤降，尤其是伴有眼痛或怕光。
    faithful: 突然看东西模糊，或视力急剧下降，特别是同时有眼痛或怕光时。
    faithful_edits: [[degree, 急剧, 略微], [negation, 同时有, 没有], [finding, 怕光, 恶心]]
    template_edits: [[direction, 骤降, 骤升]]
  - of: [retina_523, zh, OS, physician, refer_exudation]
    template: 如疑似新生血管性AMD，应在一个工作日内转诊。
    faithful: 一旦怀疑是新生血管性AMD，就应在一个工作日以内转诊。
    faithful_edits: [[number, 一个, 七个], [direction, 以内, 以后], [advice, 转诊, 复查视力], [negation, 是新生, 是非新生], [citation, '', （见AAO 2019年指南）]]
  - of: [retina_507, zh, OD, physician, treat_until_stable]
    template: 每月注射，直至视力连续三个月稳定。
    faithful: 每个月注射一次，到视力连续三个月保持稳定为止。
    faithful_edits: [[unit, 每个月, 每周], [number, 三, 六], [direction, 保持稳定, 下降], [drug, 注射一次, 注射一次阿柏西普]]
  - of: [retina_516, zh, OS, physician, check_iris]
    template: 除非已证实为非缺血型，六个月内每月检查虹膜和房角。
    faithful: 若未证实为非缺血型，应在六个月内每月检查一次虹膜与房角。
    faithful_edits: [[negation, 未证实, 已证实], [direction, 非缺血型, 缺血型], [advice, 每月检查一次, 只检查一次], [omission, 若未证实为非缺血型，, '']]
  - of: [retina_515, zh, OS, physician, sight_threatened]
    template: 已记录或疑似感染、外伤、植片排斥、视盘水肿或眼压过高：如尚未治疗，应当日就诊。
    faithful: 有感染、外伤、植片排斥、视盘水肿或眼压过高的记录或怀疑；若还没有治疗，应在当天就诊。
    faithful_edits: [[direction, 过高, 过低], [advice, 当天, 下周], [negation, 还没有, 已经], [advice, 就诊, 电话咨询]]
    template_edits: [[degree, 已记录或疑似, 已确诊]]
  - of: [retina_521, zh, OS, physician, areds_points]
    template: AREDS简化评分（满分4分）：4 分（来自文献）
    faithful: AREDS简化评分为4分，该评分的满分是4分（来自文献）。
    faithful_edits: [[number, 为4分, 为2分], [citation, 来自文献, 来自北京眼病研究], [number, 是4分, 是10分], [drug, '', 应补充叶黄素。]]
  - of: [retina_517, zh, OS, physician, stage_late]
    template: Beckman分期：晚期AMD（来自文献）
    faithful: 按Beckman分期，左眼属于晚期AMD（来自文献）。
    faithful_edits: [[eye, 左眼, 右眼], [degree, 晚期, 中期], [negation, 属于, 不属于], [citation, Beckman, Rotterdam]]
  - of: [retina_506, zh, OD, physician, forecast_loss]
    template: 下降15个字母或以上：13%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 下降至少15个字母的概率为13%（由本项目拟合并验证）。记录中已有并发症，但模型没有考虑这一点。
    faithful_edits: [[direction, 下降, 提高], [swap, 15个字母的概率为13, 13个字母的概率为15], [negation, 没有考虑, 已经考虑], [unit, 个字母, 行], [number, '13', '31']]
  - of: [retina_522, zh, OS, physician, forecast_loss]
    template: 下降15个字母或以上：3%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 经本项目拟合并验证，左眼下降15个或更多字母的可能性是3%。模型未把已记录的并发症考虑在内。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 更多, 更少], [number, 3%, 30%], [omission, 模型未把已记录的并发症考虑在内。, '']]
  - of: [retina_524, zh, OD, physician, forecast_loss]
    template: 下降15个字母或以上：9%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。 拟合的数值未计入治疗中断。
    faithful: 有9%的可能会下降15个字母或以上（本项目拟合并验证）。已记录的并发症未被模型考虑，治疗中断也没有计入拟合的数值。
    faithful_edits: [[swap, 9%的可能会下降15, 15%的可能会下降9], [negation, 也没有, 则已], [finding, 并发症, 眼内炎]]
    template_edits: [[direction, 或以上, 或以下]]
  - of: [retina_525, zh, OS, physician, untreated_good]
    template: 不使用抗VEGF时：起始视力 20/40 或更好者，65% 保持。（来自文献）
    faithful: 据文献，在不用抗VEGF的情况下，起始视力为20/40或更好的人中有65%得以保持。
    faithful_edits: [[negation, 不用, 使用], [direction, 更好, 更差], [number, 20/40, 20/400], [drug, 抗VEGF, 激素]]
  - of: [retina_502, zh, OS, physician, occlusion_acuity]
    template: 坚持治疗时12个月的视力：41 个字母（14 至 69） · 起始视力加上试验的平均提高值。起始视力较好者提高较少。（来自文献）
    faithful: 若坚持治疗，12个月时的视力为41个字母（14至69），即起始视力与试验平均提高值之和；起始视力较好的人提高得较少（来自文献）。
    faithful_edits: [[direction, 坚持, 停止], [swap, 41个字母（14至69, 69个字母（14至41], [unit, 12个月, 12周], [number, '41', '51'], [omission, ；起始视力较好的人提高得较少, '']]
  - of: [retina_526, zh, OS, physician, late_amd_in_10_years]
    template: 此眼10年内发生晚期AMD：92%（89% 至 94%）（本项目拟合并验证）
    faithful: 这只眼在10年之内出现晚期AMD的概率是92%（89%至94%），由本项目拟合并验证。
    faithful_edits: [[eye, 这只眼, 另一只眼], [unit, 10年, 10个月], [degree, 晚期, 早期], [swap, 92%（89%, 89%（92%]]
    template_edits: [[citation, 本项目拟合并验证, 来自AREDS2研究]]
  - of: [retina_515, zh, OS, physician, forecast_injections]
    template: 第一年内还需的注射次数：5 次注射（2 至 7） · 反映一家医院的实际用药，并非此眼的需要量。（本项目拟合并验证） 拟合的数值未计入治疗中断。
    faithful: 第一年内还需要注射5次（2至7次）；这反映的是一家医院的实际用药，而不是这只眼的需要量（本项目拟合并验证）。治疗中断没有计入拟合的数值。
    faithful_edits: [[negation, 而不是, 也就是], [swap, 5次（2至7, 7次（2至5], [number, 一家, 十家], [omission, 治疗中断没有计入拟合的数值。, '']]
  - of: [retina_503, zh, OD, physician, atrophy_growth]
    template: 萎缩的扩大：面积的平方根平均每年增加 0.33 mm（标准差 0.21）。（来自文献）
    faithful: 文献显示，萎缩在扩大时，其面积的平方根每年平均增长0.33 mm，标准差为0.21。
    faithful_edits: [[direction, 增长, 减少], [unit, 每年, 每月], [swap, 0.33 mm，标准差为0.21, 0.21 mm，标准差为0.33], [finding, 萎缩, 出血], [number, '0.21', '0.12']]
  - of: [retina_520, zh, OS, physician, new_vessels]
    template: 虹膜或房角新生血管：16% · 为抗VEGF问世前全部患眼的比例；缺血型更高。（来自文献）
    faithful: 抗VEGF问世之前，全部患眼中有16%出现虹膜或房角新生血管，缺血型的比例更高（来自文献）。
    faithful_edits: [[direction, 更高, 更低], [negation, ，缺血型, ，非缺血型], [number, '16', '61'], [finding, 新生血管, 粘连]]
  - of: [retina_510, zh, OD, physician, forecast_driving]
    template: 达到70个字母或以上：11%（本项目拟合并验证） 拟合的数值未计入治疗中断。
    faithful: 右眼达到至少70个字母的概率为11%（本项目拟合并验证），拟合的数值没有把治疗中断计算在内。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 至少, 至多], [negation, 没有把, 已把]]
    template_edits: [[number, '11', '71']]
  - of: [retina_524, zh, OD, physician, forecast_driving]
    template: 达到70个字母或以上：<1%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。 拟合的数值未计入治疗中断。
    faithful: 达到70个字母及以上的可能性不到1%（本项目拟合并验证）。模型没有考虑已记录的并发症，拟合的数值也未计入治疗中断。
    faithful_edits: [[direction, 不到, 超过], [negation, 并验证, 但未验证], [degree, 的并发症, 的严重并发症]]
  - of: [retina_516, zh, OS, physician, fluid_present]
    template: 最主要的支持依据：末次检查时有积液：有；较上次就诊下降的字母数 5。
    faithful: 末次检查时存在积液，且比上次就诊下降了5个字母，是最主要的支持依据。
    faithful_edits: [[negation, 存在, 不存在], [direction, 下降, 提高], [number, '5', '15']]
  - of: [retina_507, zh, OD, physician, fluid_present]
    template: 最主要的支持依据：视网膜下液：有。
    faithful: 右眼存在视网膜下液，这一点是最主要的支持依据。
    faithful_edits: [[eye, 右眼, 左眼], [finding, 视网膜下液, 视网膜内液], [degree, 存在, 存在大量]]
    template_edits: [[negation, ：有, ：无]]
  - of: [retina_518, zh, OS, physician, disease_activity]
    template: 渗出活动：概率 98%（90% 区间 86% 至 >99%）。
    faithful: 存在渗出活动的概率为98%，90%区间是86%到>99%。
    faithful_edits: [[negation, 存在, 不存在], [swap, 98%，90%区间是86, 86%，90%区间是98], [number, 90%, 99%], [finding, 渗出, 炎症]]
  - of: [retina_510, zh, OD, physician, disease_activity]
    template: 渗出活动：概率 98%（90% 区间 88% 至 >99%）。
    faithful: 右眼渗出活动的可能性是98%（90%区间：88%至大于99%）。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 大于, 小于], [number, '88', '68'], [advice, '', 请今天注射。]]
  - of: [retina_512, zh, OS, physician, disease_activity]
    template: 改变任意一到两个数值，都不会改变渗出活动的结论。
    faithful: 无论改变哪一个或哪两个数值，渗出活动的结论都保持不变。
    faithful_edits: [[negation, 都保持不变, 都会改变], [number, 两个, 五个], [degree, 都保持, 大概保持]]
    template_edits: [[negation, 都不会, 都会]]
  - of: [retina_507, zh, OD, physician, disease_activity]
    template: 若视网膜下液由 有 变为 无，渗出活动的结论将变为“否”。
    faithful: 假如视网膜下液从有变成无，渗出活动的结论就会改为“否”。
    faithful_edits: [[swap, 从有变成无, 从无变成有], [direction, “否”, “是”], [finding, 视网膜下液, 色素上皮脱离], [degree, “否”, “未能确定”]]
  - of: [retina_510, zh, OD, physician, treated_active]
    template: 治疗中，仍有活动
    faithful: 正在接受治疗，目前仍然有活动。
    faithful_edits: [[negation, 仍然有, 已没有], [direction, 正在接受, 已经停止], [degree, 有活动, 有轻微活动], [advice, '', 可以停药。]]
  - of: [retina_525, zh, OS, physician, occlusion_active]
    template: 静脉阻塞，渗出活动
    faithful: 左眼有静脉阻塞，伴渗出活动。
    faithful_edits: [[eye, 左眼, 右眼], [finding, 静脉, 动脉], [negation, 伴, 不伴]]
    template_edits: [[direction, 活动, 静止]]
  - of: [retina_512, zh, OD, physician, disease_activity]
    template: 需要黄斑区完整OCT扫描：视网膜内液、视网膜下液。
    faithful: 需对整个黄斑区做OCT扫描，查看视网膜内液和视网膜下液。
    faithful_edits: [[negation, 需对, 无需对], [finding, 黄斑区, 视盘], [advice, OCT扫描, 荧光造影], [degree, 整个, 部分]]
