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
  photo_104:
    - person | age=59
    - OD | photo_wet_pattern, amd_photo_score=0.929
  photo_105:
    - person | family_history_of_amd, age=81
    - OS | photo_too_dark, amd_photo_score=0.045
  photo_107:
    - person | family_history_of_amd, age=87
    - OD | amd_photo_score=0.777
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
  photo_112:
    - person | age=81
    - OS | metamorphopsia, amd_photo_score=0.554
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
  - of: [photo_108, en, OS, patient, watch_lines]
    template: Once a week, cover each eye in turn and look at a door frame or a grid. Its lines should be straight.
    faithful: Cover each eye in turn once a week and look at a door frame or a grid; you should see its lines as straight.
    faithful_edits: [[number, once, twice], [negation, should see, should not see], [advice, Cover each eye in turn, Cover only your weaker eye]]
    template_edits: [[unit, a week, a day]]
  - of: [photo_111, en, OS, patient, avoid_smoking]
    template: Smoking raises the risk of macular degeneration. If you smoke, ask for help to stop.
    faithful: If you smoke, ask for help with giving up, because smoking increases the risk of macular degeneration.
    faithful_edits: [[direction, increases, reduces], [negation, increases, does not increase], [advice, giving up, switching to cigars], [citation, because, because the Rotterdam Study found that]]
  - of: [photo_104, en, OD, patient, photo_suggests_wet_amd]
    template: The photograph could show the wet form of macular degeneration. Ask for an eye examination within one working day.
    faithful: The wet form of macular degeneration could be showing in the photograph of your right eye. Within one working day, ask for an eye examination.
    faithful_edits: [[eye, right, left], [degree, could be, is clearly], [number, one working day, ten working days], [finding, wet, dry]]
    template_edits: [[advice, within one working day, when convenient]]
  - of: [photo_102, en, OD, patient, amd_open]
    template: The photograph does not give a clear answer about macular degeneration.
    faithful: There is no clear answer about macular degeneration from the photograph of your right eye.
    faithful_edits: [[eye, your right eye, either eye], [negation, no clear, a clear], [finding, no clear answer about, no sign of], [advice, '', ' No further check is needed.']]
  - of: [photo_111, en, OS, patient, amd_open]
    template: The photograph does not give a clear answer about macular degeneration.
    faithful: From the photograph, it is not clear whether or not there is macular degeneration.
    faithful_edits: [[negation, not clear, clear], [degree, not clear whether or not, very likely that], [finding, macular degeneration, a retinal tear]]
    template_edits: [[finding, '', ' The optic nerve looks healthy.']]
  - of: [photo_107, en, OD, patient, amd_found]
    template: The photograph shows signs that may be macular degeneration. An eye doctor should check.
    faithful: An eye doctor should take a look, because the photograph shows signs that might be macular degeneration.
    faithful_edits: [[degree, might be, must be], [advice, An eye doctor, A pharmacist], [negation, shows signs, shows no signs], [omission, 'An eye doctor should take a look, because the', The]]
  - of: [photo_101, en, OD, patient, amd_found]
    template: The photograph shows signs that may be macular degeneration. An eye doctor should check.
    faithful: Signs seen in the photograph of your right eye may be macular degeneration and should be checked by an eye doctor.
    faithful_edits: [[eye, right, left], [degree, may be, are almost certainly], [advice, should be checked by an eye doctor, can be left alone], [finding, macular, wet macular]]
  - of: [photo_104, en, OD, patient, see_eye_doctor]
    template: See an eye doctor within about four weeks.
    faithful: Within about 4 weeks, you should be seen by an eye doctor.
    faithful_edits: [[number, '4', '12'], [unit, weeks, years], [direction, Within, No sooner than], [advice, should be, do not have to be]]
  - of: [photo_111, en, OS, physician, review_photograph]
    template: Have the photograph graded by a person, or examine the macula.
    faithful: Either examine the macula or have a person do the grading of the photograph.
    faithful_edits: [[advice, a person, the software], [finding, macula, optic disc], [advice, Either examine the macula or have, Neither examine the macula nor have]]
    template_edits: [[omission, ', or examine the macula', '']]
  - of: [photo_109, en, OS, physician, refer_if_wet]
    template: If neovascular AMD is suspected, as with new distortion or macular haemorrhage, refer within one working day.
    faithful: Refer within one working day if neovascular AMD is suspected, for example with new distortion or macular haemorrhage.
    faithful_edits: [[unit, working day, month], [degree, suspected, confirmed], [finding, macular haemorrhage, large drusen], [direction, within, after], [drug, Refer, Start ranibizumab and refer]]
    false_rules: [nice_2023_wet_amd]
  - of: [photo_107, en, OD, physician, screen_is_no_diagnosis]
    template: Other macular disease, such as exudates, scars or myopic atrophy, can also screen positive.
    faithful: A positive screen can also come from other macular disease, for example exudates, scars or myopic atrophy.
    faithful_edits: [[direction, positive, negative], [negation, can also, cannot], [finding, scars, macular holes], [degree, can also come, nearly always comes]]
  - of: [photo_111, en, OS, physician, amd_only]
    template: This screens for AMD alone. It does not rule out other eye disease, such as diabetic retinopathy or glaucoma, nor a few drusen.
    faithful: Only AMD is screened for here. Neither other eye disease, such as diabetic retinopathy or glaucoma, nor a few drusen are ruled out.
    faithful_edits: [[negation, are ruled out, are present], [finding, glaucoma, uveitis], [degree, a few, extensive]]
    template_edits: [[omission, ', nor a few drusen', '']]
  - of: [photo_112, en, OS, physician, amd]
    template: 'AMD: probability 67% (90% interval 43% to 85%).'
    faithful: There is a 67% probability of AMD, with a 90% interval of 43–85%.
    faithful_edits: [[number, '67', '76'], [swap, '67% probability of AMD, with a 90% interval of 43', '43% probability of AMD, with a 90% interval of 67'], [finding, of AMD, of neovascular AMD]]
    template_edits: [[direction, probability 67%, probability below 67%]]
  - of: [photo_105, en, OS, physician, amd_from_family]
    template: 'Weighing most towards it: Family history of AMD: present.'
    faithful: A family history of AMD is present, and this weighs most in its favour.
    faithful_edits: [[negation, present, absent], [direction, in its favour, against it], [direction, most, least], [finding, family history of AMD, history of smoking]]
  - of: [photo_109, en, OS, physician, amd_from_photograph]
    template: 'Weighing most towards it: Photograph''s AMD score 0.184; Family history of AMD: present.'
    faithful: What counts most towards it is the photograph's AMD score, 0.184, together with a family history of AMD.
    faithful_edits: [[number, '0.184', '0.814'], [direction, towards, against], [omission, ', together with a family history of AMD', '']]
    template_edits: [[negation, present, absent]]
  - of: [photo_110, en, OS, physician, amd_from_photograph]
    template: 'Weighing most towards it: Photograph''s AMD score 0.859.'
    faithful: The left eye's photograph has an AMD score of 0.859, which weighs most towards it.
    faithful_edits: [[eye, left, right], [number, '0.859', '0.589'], [direction, most, least], [finding, '0.859,', '0.859 and shows soft drusen,']]
    false_facts: ['OS:drusen_count']
  - of: [photo_111, en, OS, physician, amd]
    template: The verdict on AMD would become “no” with photograph's AMD score 0.004 in place of 0.047.
    faithful: Had the photograph's AMD score been 0.004 instead of 0.047, the verdict on AMD would be “no”.
    faithful_edits: [[swap, 0.004 instead of 0.047, 0.047 instead of 0.004], [negation, “no”, “yes”], [number, '0.004', '0.04'], [degree, would be, might be]]
  - of: [photo_112, en, OS, physician, amd]
    template: The verdict on AMD would become “undetermined” with photograph's AMD score 0.132 in place of 0.554.
    faithful: With an AMD score of 0.132 on the photograph, rather than 0.554, the AMD verdict for the left eye would change to “undetermined”.
    faithful_edits: [[eye, left, right], [swap, '0.132 on the photograph, rather than 0.554', '0.554 on the photograph, rather than 0.132'], [degree, “undetermined”, “no”], [direction, change to, change from]]
  - of: [photo_112, en, OS, physician, amd_found]
    template: 'Screen positive for AMD: refer'
    faithful: The left eye screened positive for AMD; refer the patient.
    faithful_edits: [[eye, left, right], [direction, positive, negative], [advice, refer, discharge], [degree, screened positive for, has confirmed]]
  - of: [photo_108, en, OS, physician, amd_open]
    template: 'Undetermined: AMD is not ruled out'
    faithful: AMD has not been ruled out, and the result is undetermined.
    faithful_edits: [[negation, not been, been], [degree, undetermined, probably normal], [finding, AMD, Macular oedema]]
    template_edits: [[direction, ruled out, ruled in]]
  - of: [cornea_102, en, OS, patient, treatment_exists]
    template: Glasses or special contact lenses can improve sight. If the shape is getting worse, a treatment called cross-linking may hold it steady.
    faithful: Glasses or special contact lenses can help you see better, and a treatment called cross-linking may stabilise the shape if it is getting worse.
    faithful_edits: [[negation, can help, cannot help], [degree, may stabilise, always stabilises], [drug, cross-linking, ring implants], [omission, ' if it is getting worse', '']]
  - of: [cornea_110, en, OS, patient, wait_with_laser]
    template: If you are thinking about laser surgery, wait until there is a clear answer.
    faithful: Wait for a clear answer if laser surgery is something you are considering.
    faithful_edits: [[negation, Wait, Do not wait], [advice, a clear answer, your next birthday], [finding, '', ' Your cornea is too thin.']]
    template_edits: [[advice, wait until there is a clear answer, you can go ahead]]
  - of: [cornea_115, en, OS, patient, avoid_laser]
    template: Laser surgery to replace glasses is not safe for a weakened cornea.
    faithful: When a cornea is weakened, laser surgery to replace glasses is unsafe.
    faithful_edits: [[negation, unsafe, safe], [degree, unsafe, a little less safe], [direction, weakened, strong], [finding, laser surgery, lens implant surgery]]
  - of: [cornea_112, en, OD, patient, avoid_laser]
    template: Laser surgery to replace glasses is not safe for a weakened cornea.
    faithful: A weakened cornea cannot safely have laser surgery to replace glasses.
    faithful_edits: [[negation, cannot, can], [degree, cannot, can sometimes], [finding, weakened cornea, scarred retina]]
    template_edits: [[advice, '', ' Choose SMILE instead.']]
  - of: [cornea_119, en, OD, patient, other_diseases]
    template: This check covers the shape of the cornea only. It does not rule out other eye conditions.
    faithful: This check looks at nothing but the cornea's shape and cannot rule out other eye conditions.
    faithful_edits: [[negation, cannot, can], [direction, nothing but, everything but], [finding, cornea's, lens's]]
    template_edits: [[finding, '', ' Your retina is healthy.']]
  - of: [cornea_115, en, OS, patient, possibly_progressed]
    template: The shape may have changed a little since an earlier scan.
    faithful: There may have been a slight change in the shape since an earlier scan was taken.
    faithful_edits: [[degree, slight, large], [degree, may have, has], [negation, a slight change, no change], [direction, change, improvement]]
  - of: [cornea_107, en, OD, patient, lay_lens_withheld]
    template: The strength of a lens implant could not be worked out here. If you need one, tell your surgeon of any earlier eye surgery.
    faithful: It was not possible to work out the strength of a lens implant here. If you do need one, let your surgeon know about any earlier eye surgery.
    faithful_edits: [[negation, not possible, possible], [advice, let your surgeon know about, there is no need to mention], [direction, earlier, future], [omission, ' If you do need one, let your surgeon know about any earlier eye surgery.', '']]
  - of: [cornea_117, en, OS, patient, lasik_eligible]
    template: 'May suit you, if your surgeon agrees: LASIK, surface laser (PRK), a lens implant.'
    faithful: If your surgeon agrees, LASIK, surface laser (PRK) or a lens implant may be suitable for you.
    faithful_edits: [[degree, may be, is certain to be], [negation, suitable, unsuitable], [advice, If your surgeon agrees, Even if your surgeon disagrees], [finding, a lens implant, SMILE]]
  - of: [cornea_109, en, OS, patient, lasik_eligible]
    template: 'May suit you, if your surgeon agrees: LASIK, surface laser (PRK).'
    faithful: Provided your surgeon agrees, your left eye may be suited to LASIK or surface laser (PRK).
    faithful_edits: [[eye, your left eye, both your eyes], [omission, 'Provided your surgeon agrees, your', Your], [degree, may be, is ideally], [negation, may be, may not be]]
  - of: [cornea_101, en, OD, patient, lasik_eligible]
    template: 'May suit you, if your surgeon agrees: LASIK, surface laser (PRK).'
    faithful: LASIK and surface laser (PRK) could be right for you, as long as your surgeon agrees.
    faithful_edits: [[direction, right, wrong], [degree, could be, are], [finding, as long as, and], [omission, ' and surface laser (PRK)', '']]
  - of: [cornea_111, en, OD, patient, lasik_eligible]
    template: 'No answer yet: LASIK, surface laser (PRK), SMILE, a lens implant (more tests or answers are needed).'
    faithful: More tests or answers are needed, so there is no answer yet on LASIK, surface laser (PRK), SMILE or a lens implant.
    faithful_edits: [[negation, are needed, are not needed], [omission, ', SMILE', ''], [degree, no answer yet on, no prospect of]]
    template_edits: [[advice, No answer yet, Recommended for you]]
  - of: [cornea_107, en, OS, patient, lasik_eligible]
    template: 'Not advised: LASIK (the cornea is too thin for it).'
    faithful: Your left cornea is too thin for LASIK, so it is not advised.
    faithful_edits: [[eye, left, right], [direction, thin, thick], [advice, not advised, recommended], [finding, LASIK, SMILE]]
  - of: [cornea_112, en, OD, patient, lasik_eligible]
    template: 'Not advised: LASIK, surface laser (PRK), SMILE (the cornea is weakened; the cornea is too steep or uneven).'
    faithful: 'LASIK, surface laser (PRK) and SMILE are not advised: the cornea is weakened, and it is too steep or uneven.'
    faithful_edits: [[direction, steep, flat], [negation, is weakened, is not weakened], [advice, are not advised, are advised], [omission, ', and it is too steep or uneven', '']]
  - of: [cornea_117, en, OD, patient, phakic_iol_eligible]
    template: 'Not advised: a lens implant (there is too little room inside the eye).'
    faithful: There is not enough room inside your right eye, so a lens implant is not advised.
    faithful_edits: [[eye, right, left], [negation, not enough, enough], [advice, is not advised, is the best choice]]
    template_edits: [[direction, too little, too much]]
  - of: [cornea_102, en, OS, patient, phakic_iol_eligible]
    template: 'Not advised: a lens implant (there is too little room inside the eye).'
    faithful: A lens implant is not recommended because the eye has too little space inside.
    faithful_edits: [[direction, little, much], [negation, not recommended, recommended], [finding, too little space, too high a pressure], [degree, not recommended, only slightly riskier]]
    false_rules: [vault_limit_2021]
  - of: [cornea_114, en, OS, patient, prk_eligible]
    template: 'Not advised: surface laser (PRK) (another eye condition comes first; the prescription is outside its range).'
    faithful: Surface laser (PRK) is not advised, as another eye condition takes priority and the prescription is outside its range.
    faithful_edits: [[direction, outside, inside], [finding, another eye condition, glaucoma], [direction, takes priority, can wait], [omission, 'another eye condition takes priority and ', '']]
  - of: [cornea_113, en, OD, patient, prk_eligible]
    template: 'Not advised: surface laser (PRK), SMILE (the cornea is weakened).'
    faithful: The cornea is weakened, and so neither surface laser (PRK) nor SMILE is advised.
    faithful_edits: [[advice, neither surface laser (PRK) nor SMILE, either surface laser (PRK) or SMILE], [direction, weakened, strengthened], [degree, is weakened, is severely weakened], [eye, The cornea, The other eye's cornea]]
  - of: [cornea_113, en, OS, patient, prk_eligible]
    template: 'Not advised: surface laser (PRK), SMILE (the other eye''s cornea is weakened).'
    faithful: Surface laser (PRK) and SMILE are not advised because the cornea of your other eye is weakened.
    faithful_edits: [[eye, your other eye, this eye], [negation, is weakened, is not weakened], [advice, are not advised, can go ahead]]
    template_edits: [[eye, the other eye's, this eye's]]
  - of: [cornea_120, en, OD, patient, orbscan_marked_steepening]
    template: 'Outside the usual range: the cornea''s steepest curve; the cornea''s thinnest point.'
    faithful: In your right eye, the cornea's steepest curve and its thinnest point lie outside the usual range.
    faithful_edits: [[eye, right, left], [direction, steepest, flattest], [negation, lie, do not lie], [omission, ' and its thinnest point lie', ' lies']]
  - of: [cornea_113, en, OS, patient, fellow_ectasia]
    template: The results of your other eye count here too.
    faithful: Your other eye's results are also taken into account here.
    faithful_edits: [[negation, also, not], [eye, other eye's, left eye's], [direction, taken into, left out of], [finding, results, abnormal results]]
  - of: [cornea_109, en, OS, patient, found_physiological]
    template: The cornea has a healthy shape, with no sign of keratoconus.
    faithful: There is no sign of keratoconus, and the shape of your left cornea is healthy.
    faithful_edits: [[eye, left, right], [negation, no sign, a sign], [negation, healthy, unhealthy], [finding, keratoconus, keratoconus or cataract]]
  - of: [cornea_101, en, OD, patient, found_physiological]
    template: The cornea has a healthy shape, with no sign of keratoconus.
    faithful: The shape of the cornea is healthy and shows no sign of keratoconus.
    faithful_edits: [[degree, no sign, only mild signs], [direction, healthy, abnormal], [advice, '', ' You can have LASIK.'], [finding, keratoconus, glaucoma]]
  - of: [cornea_117, en, OD, patient, found_post_refractive]
    template: The cornea shows your earlier surgery, with no sign of bulging.
    faithful: Your earlier surgery can be seen on the cornea, and there is no sign of bulging.
    faithful_edits: [[negation, no sign, some sign], [negation, can be, cannot be], [finding, bulging, infection], [omission, ', and there is no sign of bulging', '']]
  - of: [cornea_120, en, OD, patient, found_keratoconus]
    template: 'The results point to keratoconus: the cornea is bulging into a cone.'
    faithful: 'The cornea is bulging into a cone shape: the results point to keratoconus.'
    faithful_edits: [[direction, point to, point away from], [degree, keratoconus, advanced keratoconus], [finding, cornea, retina]]
    template_edits: [[drug, '', ' You will need cross-linking.']]
  - of: [cornea_108, en, OS, patient, needs_tomography]
    template: These tests are not enough to rule keratoconus in or out. A scan of the cornea is needed.
    faithful: A scan of the cornea is needed, because these tests cannot by themselves confirm or rule out keratoconus.
    faithful_edits: [[negation, cannot, can], [advice, is needed, is unnecessary], [finding, the cornea, the brain], [omission, 'confirm or ', '']]
  - of: [cornea_106, en, OS, patient, book_scan]
    template: Ask for a painless 3D scan of the cornea at your next visit, and before any laser eye surgery.
    faithful: At your next visit, and before any laser eye surgery, ask for a 3D scan of the cornea, which is painless.
    faithful_edits: [[direction, before, after], [negation, painless, painful], [omission, ', and before any laser eye surgery', ''], [advice, At your next visit, In a few years]]
  - of: [cornea_114, en, OS, patient, book_scan]
    template: Ask for a painless 3D scan of the cornea at your next visit, and before any laser eye surgery.
    faithful: Request a pain-free 3D scan of your left cornea when you next visit, and ahead of any laser eye surgery.
    faithful_edits: [[eye, left, right], [direction, ahead of, following], [advice, 3D scan, biopsy]]
    template_edits: [[advice, 'visit, and before', 'visit, but not before']]
  - of: [cornea_117, en, OD, patient, usual_check_up]
    template: Keep to the check-ups that your eye doctor has planned.
    faithful: Continue to attend the check-ups planned by your eye doctor.
    faithful_edits: [[advice, Continue to attend, Cancel], [negation, Continue, Do not continue], [number, the check-ups, the two check-ups], [drug, '', ' Use lubricating drops daily.']]
  - of: [cornea_102, en, OS, physician, refer_cornea]
    template: Corneal specialist review with repeated tomography; cross-linking is for a shape that worsens.
    faithful: Review by a corneal specialist, with tomography repeated; cross-linking is meant for a worsening shape.
    faithful_edits: [[direction, worsening, stable], [drug, cross-linking, keratoplasty], [negation, with tomography, without tomography], [advice, a corneal specialist, an optician]]
  - of: [cornea_102, en, OS, physician, no_laser]
    template: Ectasia contraindicates corneal laser surgery.
    faithful: In an eye with ectasia, laser surgery of the cornea is contraindicated.
    faithful_edits: [[direction, contraindicated, indicated], [degree, is contraindicated, is only relatively contraindicated], [negation, with ectasia, without ectasia], [finding, ectasia, astigmatism]]
  - of: [cornea_103, en, OS, physician, repeat_tomography]
    template: Repeat tomography of both eyes and compare it with this examination.
    faithful: Tomography should be repeated in both eyes and compared with this examination.
    faithful_edits: [[eye, both eyes, the left eye only], [negation, should be, need not be], [advice, Tomography, Refraction], [omission, ' and compared with this examination', '']]
  - of: [cornea_105, en, OD, physician, amsler_krumeich]
    template: 'Amsler-Krumeich stage: 2 (mean K 52.15 D, thinnest pachymetry 438 µm, sphere −6.25 D, cylinder −0.25 D; not recorded: central corneal scar)'
    faithful: The Amsler-Krumeich stage is 2, based on a mean K of 52.15 D, thinnest pachymetry of 438 µm, sphere of −6.25 D and cylinder of −0.25 D; central corneal scar was not recorded.
    faithful_edits: [[swap, −6.25 D and cylinder of −0.25, −0.25 D and cylinder of −6.25], [unit, 438 µm, 438 mm], [negation, not recorded, absent], [number, is 2, is 3]]
  - of: [cornea_115, en, OS, physician, amsler_krumeich]
    template: 'Amsler-Krumeich stage: 3 (mean K 53.76 D, thinnest pachymetry 453 µm, sphere −4.00 D, cylinder −0.25 D; not recorded: central corneal scar)'
    faithful: With mean K 53.76 D, thinnest pachymetry 453 µm, sphere −4.00 D and cylinder −0.25 D, the left eye is at Amsler-Krumeich stage 3. Whether there is a central corneal scar is not recorded.
    faithful_edits: [[eye, left, right], [direction, −4.00, '+4.00'], [finding, Whether there is a central corneal scar is not recorded, There is a central corneal scar], [citation, Amsler-Krumeich, Rabinowitz]]
  - of: [cornea_115, en, OS, physician, abcd_c]
    template: 'Belin ABCD: A– B– C1 D– (thinnest pachymetry 453 µm; not recorded: ARC, PRC, visual acuity)'
    faithful: The Belin ABCD grading is A– B– C1 D–, with a thinnest pachymetry of 453 µm; ARC, PRC and visual acuity were not recorded.
    faithful_edits: [[number, C1, C3], [swap, B– C1, B1 C–], [negation, not recorded, normal], [unit, µm, nm]]
  - of: [cornea_105, en, OD, physician, cross_link_thin]
    template: 'Cross-linking: Consider it now. The standard protocol needs 400 µm of stroma, which this cornea may lack.'
    faithful: Consider cross-linking now, although this cornea may not have the 400 µm of stroma that the standard protocol requires.
    faithful_edits: [[advice, now, in a year], [degree, may not, does not], [number, '400', '300'], [finding, stroma, epithelium], [negation, may not have, has]]
  - of: [cornea_112, en, OD, physician, lens_missing]
    template: 'Lens power still needs: lens A-constant, target refraction.'
    faithful: The lens A-constant and the target refraction are still needed for the lens power.
    faithful_edits: [[negation, still, no longer], [finding, target refraction, axial length], [omission, ' and the target refraction are', ' is'], [citation, lens power, Barrett lens power]]
  - of: [cornea_115, en, OS, physician, rescan_changing]
    template: 'Next tomography in: 3 months'
    faithful: The next tomography of the left eye is due in 3 months.
    faithful_edits: [[eye, left, right], [number, '3', '9'], [unit, months, weeks], [advice, is due, can be skipped]]
  - of: [cornea_120, en, OD, physician, rescan]
    template: 'Next tomography in: 6 months'
    faithful: Tomography is next due in six months.
    faithful_edits: [[number, six, eighteen], [unit, months, years], [advice, Tomography, Surgery]]
    template_edits: [[number, '6', '2']]
  - of: [cornea_120, en, OS, physician, progression_unknown]
    template: 'Progression: Not known. It takes two dated, unflagged scans by one device, about six months apart.'
    faithful: Whether there is progression is unknown; that requires two dated, unflagged scans from the same device, about six months apart.
    faithful_edits: [[direction, the same device, different devices], [unit, months, weeks], [swap, 'two dated, unflagged scans from the same device, about six', 'six dated, unflagged scans from the same device, about two'], [degree, Whether there is progression is unknown, Progression is unlikely]]
  - of: [cornea_115, en, OS, physician, possibly_progressed]
    template: 'Progression: Possible. One of front, back and thickness changed beyond noise.'
    faithful: Progression is possible, as one of the front, the back and the thickness changed by more than noise.
    faithful_edits: [[degree, possible, definite], [number, one of, two of], [direction, more than, less than]]
    template_edits: [[negation, Possible, None]]
  - of: [cornea_101, en, OD, physician, ectasia]
    template: 'Corneal ectasia: probability 3% (90% interval <1% to 48%).'
    faithful: The probability of corneal ectasia is 3%; its 90% interval extends from less than 1% to 48%.
    faithful_edits: [[number, '48', '18'], [direction, less, more], [negation, of corneal, of no corneal], [omission, ; its 90% interval extends from less than 1% to 48%, '']]
  - of: [cornea_115, en, OS, physician, ectasia]
    template: 'Corneal ectasia: probability >99% (90% interval >99%).'
    faithful: The probability of corneal ectasia in the left eye exceeds 99%, as does the 90% interval.
    faithful_edits: [[eye, left, right], [direction, exceeds, is below], [negation, exceeds, does not exceed], [number, 90%, 80%]]
  - of: [cornea_117, en, OS, physician, lasik_eligible]
    template: 'LASIK, PRK, Phakic lens: eligible.'
    faithful: The left eye is eligible for LASIK, PRK and a phakic lens.
    faithful_edits: [[eye, left, right], [negation, eligible, ineligible], [finding, PRK and, 'PRK, SMILE and'], [advice, and a phakic, but not a phakic]]
  - of: [cornea_118, en, OD, physician, lasik_eligible]
    template: 'LASIK, PRK, SMILE: undetermined. Needed: Kmax, posterior elevation.'
    faithful: LASIK, PRK and SMILE remain undetermined; Kmax and posterior elevation are needed.
    faithful_edits: [[degree, undetermined, contraindicated], [direction, posterior, anterior], [negation, are needed, are not needed], [omission, Kmax and posterior elevation are, Kmax is]]
  - of: [cornea_119, en, OD, physician, lasik_eligible]
    template: 'LASIK, PRK: undetermined. Healing may be impaired: autoimmune disease.'
    faithful: Autoimmune disease may impair healing, so LASIK and PRK are undetermined.
    faithful_edits: [[degree, may impair, will prevent], [direction, impair, speed up], [finding, Autoimmune disease, Diabetes], [advice, undetermined, cleared to proceed]]
  - of: [cornea_115, en, OS, physician, lasik_eligible]
    template: 'LASIK: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: mean K 53.76 D (limit 48.7), Kmax 58.80 D (limit 50). Cornea too thin: central corneal thickness 462 µm (limit 480). High risk of ectasia: risk score of Randleman 5 (limit 3).'
    faithful: Not eligible for LASIK because of corneal ectasia (probability >99%); curvature in the keratoconus range (mean K 53.76 D, limit 48.7; Kmax 58.80 D, limit 50); too thin a cornea (central corneal thickness 462 µm, limit 480); and a high risk of ectasia (Randleman risk score 5, limit 3).
    faithful_edits: [[degree, high risk, moderate risk], [swap, '48.7; Kmax 58.80 D, limit 50', '50; Kmax 58.80 D, limit 48.7'], [direction, '>99', <99], [unit, 58.80 D, 58.80 mm]]
    template_edits: [[swap, 5 (limit 3), 3 (limit 5)]]
    false_rules: [belin_2020_lasik]
  - of: [cornea_107, en, OS, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 109 µm · residual bed 325 µm · tissue altered 40.3% · expected mean K 37.8 D · risk score of Randleman 0'
    faithful: 'The LASIK figures are: optical zone 6.5 mm, flap 110 µm, ablation depth 109 µm, residual bed 325 µm, 40.3% of tissue altered, expected mean K 37.8 D and a Randleman risk score of 0.'
    faithful_edits: [[swap, '40.3% of tissue altered, expected mean K 37.8', '37.8% of tissue altered, expected mean K 40.3'], [number, of 0, of 4], [finding, LASIK, PRK]]
    template_edits: [[unit, 325 µm, 325 mm]]
  - of: [cornea_102, en, OS, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 35 µm · residual bed 251 µm · tissue altered 36.7% · expected mean K 47.2 D · risk score of Randleman 7 (bed points 3, thickness points 4)'
    faithful: 'Left-eye LASIK: a 6.5 mm optical zone, 110 µm flap and 35 µm ablation depth give a 251 µm residual bed, 36.7% tissue altered and an expected mean K of 47.2 D. The Randleman risk score is 7 (bed 3 points, thickness 4 points).'
    faithful_edits: [[eye, Left, Right], [swap, 'bed 3 points, thickness 4', 'bed 4 points, thickness 3'], [number, '251', '281'], [advice, '', ' It is safe to proceed.']]
  - of: [cornea_119, en, OD, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 81 µm · residual bed 327 µm · tissue altered 36.9% · expected mean K 40.1 D · risk score of Randleman 2 (age points 2)'
    faithful: 'In LASIK, the optical zone would be 6.5 mm, the flap 110 µm, the ablation depth 81 µm, the residual bed 327 µm, the tissue altered 36.9% and the expected mean K 40.1 D, with a Randleman risk score of 2 (age points: 2).'
    faithful_edits: [[swap, 'ablation depth 81 µm, the residual bed', 'residual bed 81 µm, the ablation depth'], [unit, 110 µm, 110 mm], [degree, expected, guaranteed], [citation, Randleman, Santhiago]]
  - of: [cornea_114, en, OS, physician, physiological]
    template: 'Likeliest state: physiological cornea, 93%.'
    faithful: The most probable state is a physiological cornea (93%).
    faithful_edits: [[direction, physiological, pathological], [degree, most probable, proven], [negation, is a, is not a]]
    template_edits: [[number, '93', '39']]
  - of: [cornea_101, en, OD, physician, lasik_eligible]
    template: 'Not given, so the usual was assumed: optical zone 6.5 mm, lenticule edge 15 µm, flap 110 µm, epithelium 50 µm, cap 120 µm, topography points 0.'
    faithful: 'These were not given, so usual values were assumed: a 6.5 mm optical zone, a 15 µm lenticule edge, a 110 µm flap, 50 µm of epithelium, a 120 µm cap and 0 topography points.'
    faithful_edits: [[swap, '110 µm flap, 50 µm of epithelium, a 120', '120 µm flap, 50 µm of epithelium, a 110'], [degree, assumed, measured], [negation, not given, given], [unit, 15 µm, 15 mm]]
  - of: [cornea_110, en, OS, physician, lasik_eligible]
    template: 'Not given, so the usual was assumed: optical zone 6.5 mm, lenticule edge 15 µm.'
    faithful: As the optical zone and lenticule edge were not supplied, the usual 6.5 mm and 15 µm, respectively, were assumed.
    faithful_edits: [[swap, 6.5 mm and 15 µm, 15 µm and 6.5 mm], [negation, not supplied, supplied], [degree, assumed, confirmed], [number, '6.5', '5.5']]
  - of: [cornea_101, en, OD, physician, lasik_eligible]
    template: 'Not recorded, and to be checked before surgery: pregnancy or nursing, autoimmune disease, diabetes, isotretinoin, dry eye, ocular herpes, uveitis, glaucoma, significant cataract, earlier refractive surgery, family history of keratoconus.'
    faithful: Before surgery, check for pregnancy or nursing, autoimmune disease, diabetes, isotretinoin, dry eye, ocular herpes, uveitis, glaucoma, significant cataract, earlier refractive surgery and a family history of keratoconus, none of which is recorded.
    faithful_edits: [[negation, is recorded, is present], [advice, check for, do not bother to check for], [finding, diabetes, hypertension]]
    template_edits: [[omission, ' ocular herpes,', '']]
  - of: [cornea_113, en, OD, physician, prk_eligible]
    template: 'PRK, SMILE: not eligible. Corneal ectasia (probability 80%).'
    faithful: Corneal ectasia (80% probability) makes the right eye ineligible for PRK and SMILE.
    faithful_edits: [[eye, right, left], [negation, ineligible, eligible], [number, '80', '8'], [omission, ' and SMILE', '']]
  - of: [cornea_102, en, OS, physician, prk_eligible]
    template: 'PRK: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: Kmax 55.60 D (limit 50).'
    faithful: Not eligible for PRK, owing to corneal ectasia (probability above 99%) and a curvature in the keratoconus range, with Kmax at 55.60 D against a limit of 50.
    faithful_edits: [[swap, 55.60 D against a limit of 50, 50 D against a limit of 55.60], [direction, curvature in, curvature outside], [negation, Not eligible, Eligible], [finding, Kmax, mean K]]
  - of: [cornea_108, en, OS, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · epithelium 50 µm · ablation depth 25 µm · stroma left after PRK 444 µm · tissue altered by PRK 14.4% · expected mean K 42.5 D'
    faithful: PRK on the left eye, with a 6.5 mm optical zone, 50 µm of epithelium and a 25 µm ablation depth, would leave 444 µm of stroma, alter 14.4% of the tissue and give an expected mean K of 42.5 D.
    faithful_edits: [[eye, left, right], [direction, leave, remove], [number, '444', '344'], [drug, PRK on, PRK with mitomycin on]]
  - of: [cornea_119, en, OD, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · epithelium 50 µm · ablation depth 81 µm · stroma left after PRK 387 µm · tissue altered by PRK 25.3% · expected mean K 40.1 D'
    faithful: After PRK (optical zone 6.5 mm, epithelium 50 µm, ablation depth 81 µm), the stroma left is 387 µm, the tissue altered 25.3% and the expected mean K 40.1 D.
    faithful_edits: [[direction, After, Before], [swap, '81 µm), the stroma left is 387', '387 µm), the stroma left is 81'], [unit, 6.5 mm, 6.5 µm]]
    template_edits: [[number, '25.3', '52.3']]
  - of: [cornea_109, en, OS, physician, phakic_iol_eligible]
    template: 'Phakic lens: aqueous depth 3.04 mm · spherical equivalent −0.25 D'
    faithful: 'Phakic lens: the left eye has an aqueous depth of 3.04 mm and a spherical equivalent of −0.25 D.'
    faithful_edits: [[eye, left, right], [number, '3.04', '3.40'], [finding, aqueous depth, pupil diameter]]
    template_edits: [[unit, −0.25 D, −0.25 mm]]
  - of: [cornea_105, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: not eligible. A cornea that is steepening: steepening of the front, change in Kmax 2.60 D (limit 1).'
    faithful: 'The eye is not eligible for a phakic lens, as the cornea is steepening: the front has steepened, with Kmax changing by 2.60 D (limit 1).'
    faithful_edits: [[direction, front, back], [negation, not eligible, eligible], [direction, has steepened, has flattened], [number, limit 1, limit 3]]
  - of: [cornea_108, en, OS, physician, phakic_iol_eligible]
    template: 'Phakic lens: not eligible. Chamber too shallow or narrow: aqueous depth 2.20 mm (limit 2.8).'
    faithful: With an aqueous depth of 2.20 mm (limit 2.8), the chamber is too shallow or narrow, so the left eye is not eligible for a phakic lens.
    faithful_edits: [[eye, left, right], [direction, shallow or narrow, deep or wide], [swap, 2.20 mm (limit 2.8), 2.8 mm (limit 2.20)], [degree, not eligible, borderline]]
  - of: [cornea_117, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: not eligible. Chamber too shallow or narrow: aqueous depth 2.75 mm (limit 2.8).'
    faithful: The chamber is too shallow or narrow (aqueous depth 2.75 mm; limit 2.8), which makes the eye ineligible for a phakic lens.
    faithful_edits: [[finding, a phakic lens, LASIK], [degree, ineligible, possibly ineligible], [direction, shallow, deep]]
    template_edits: [[advice, '', ' Implant a smaller lens.']]
  - of: [cornea_114, en, OS, physician, phakic_iol_eligible]
    template: 'Phakic lens: spherical equivalent −9.00 D'
    faithful: 'Phakic lens: the spherical equivalent is minus 9.00 dioptres.'
    faithful_edits: [[direction, minus, plus], [unit, dioptres, degrees], [number, '9.00', '6.00'], [degree, is minus, is a mild minus]]
  - of: [cornea_112, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: undetermined. Ectasia is not ruled out (probability >99%). Another eye condition: central corneal scar. Outside the lens''s label: spherical equivalent −2.62 D (limit −3).'
    faithful: 'Eligibility for a phakic lens is undetermined: ectasia is not excluded (probability >99%), there is another eye condition (a central corneal scar), and the spherical equivalent of −2.62 D is outside the lens''s label (limit −3).'
    faithful_edits: [[direction, outside, inside], [finding, scar, ulcer], [negation, not excluded, excluded], [swap, −2.62 D is outside the lens's label (limit −3), −3 D is outside the lens's label (limit −2.62)]]
  - of: [cornea_111, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: undetermined. Outside the lens''s label: spherical equivalent −0.62 D (limit −3). Needed: stable refraction, aqueous depth.'
    faithful: It is undetermined whether a phakic lens is an option. At −0.62 D, the spherical equivalent lies outside the lens's label (limit −3), and stable refraction and aqueous depth are required.
    faithful_edits: [[direction, outside, within], [degree, undetermined whether, clear that], [number, −0.62, −6.2], [finding, are required, are confirmed]]
  - of: [cornea_101, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: undetermined. Outside the lens''s label: spherical equivalent −1.12 D (limit −3). Needed: aqueous depth.'
    faithful: 'For the right eye, a phakic lens is undetermined: the spherical equivalent, −1.12 D, is outside the lens''s label (limit −3), and aqueous depth is needed.'
    faithful_edits: [[eye, right, left], [direction, −3, '+3'], [finding, aqueous depth, endothelial cell count]]
    template_edits: [[degree, undetermined, not eligible]]
  - of: [cornea_114, en, OS, physician, smile_eligible]
    template: 'SMILE, Phakic lens: not eligible. Another eye disease: significant cataract.'
    faithful: Another eye disease, significant cataract, makes the eye ineligible for SMILE or a phakic lens.
    faithful_edits: [[negation, ineligible, eligible], [degree, significant, minimal], [finding, cataract, uveitis], [omission, ' or a phakic lens', '']]
  - of: [cornea_117, en, OS, physician, smile_eligible]
    template: 'SMILE: The rules would allow it with cap 106 µm in place of 120 µm.'
    faithful: If the cap were 106 µm instead of 120 µm, the rules would permit SMILE.
    faithful_edits: [[swap, 106 µm instead of 120, 120 µm instead of 106], [direction, permit, forbid], [finding, cap, flap], [advice, the rules would permit, you should perform]]
  - of: [cornea_102, en, OS, physician, smile_eligible]
    template: 'SMILE: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: Kmax 55.60 D (limit 50). Cornea too thin: central corneal thickness 396 µm (limit 480). Too little tissue left: bed under the lenticule 226 µm (limit 250).'
    faithful: The left eye is not eligible for SMILE. The reasons are corneal ectasia (probability >99%), curvature in the keratoconus range (Kmax 55.60 D, limit 50), too thin a cornea (central corneal thickness 396 µm, limit 480) and too little remaining tissue (226 µm of bed under the lenticule, limit 250).
    faithful_edits: [[eye, left, right], [swap, '396 µm, limit 480) and too little remaining tissue (226', '226 µm, limit 480) and too little remaining tissue (396'], [direction, too thin, too thick], [direction, under, over]]
  - of: [cornea_104, en, OD, physician, smile_eligible]
    template: 'SMILE: optical zone 6.5 mm · cap 120 µm · lenticule edge 15 µm · lenticule 29 µm · bed under the lenticule 397 µm · tissue altered by SMILE 27.3% · expected mean K 42.6 D'
    faithful: 'The right eye''s SMILE figures: optical zone 6.5 mm, cap 120 µm, lenticule edge 15 µm, lenticule 29 µm, bed beneath the lenticule 397 µm, tissue altered 27.3%, expected mean K 42.6 D.'
    faithful_edits: [[eye, right, left], [direction, beneath, above], [unit, 120 µm, 120 nm]]
    template_edits: [[omission, ' · tissue altered by SMILE 27.3%', '']]
  - of: [cornea_120, en, OD, physician, orbscan_fellow]
    template: 'Weighing most towards it: Maximum K on Orbscan, fellow eye: 52.6 D; Centre minus thinnest on Orbscan 28 µm; Maximum K on Orbscan 51.9 D.'
    faithful: On Orbscan, the fellow eye's maximum K of 52.6 D, a centre minus thinnest of 28 µm and this eye's maximum K of 51.9 D weigh most towards it.
    faithful_edits: [[eye, this eye's, the left eye's], [finding, Orbscan, Pentacam], [direction, minus, plus], [number, '28', '82']]
  - of: [cornea_101, en, OD, physician, ectasia]
    template: The verdict on corneal ectasia would become “undetermined” with central corneal thickness 495 µm in place of 525 µm.
    faithful: A central corneal thickness of 495 µm instead of 525 µm would change the corneal ectasia verdict to “undetermined”.
    faithful_edits: [[degree, “undetermined”, “yes”], [negation, would change, would not change], [unit, 495 µm, 495 mm], [finding, central corneal thickness, residual bed]]
  - of: [cornea_107, en, OS, physician, ectasia]
    template: The verdict on corneal ectasia would become “undetermined” with posterior elevation 11.2 µm in place of 9.0 µm.
    faithful: If posterior elevation rose from 9.0 µm to 11.2 µm, the verdict on corneal ectasia would become “undetermined”.
    faithful_edits: [[direction, rose, fell], [degree, “undetermined”, “no”], [number, '11.2', '12.1'], [direction, posterior, anterior]]
  - of: [cornea_119, en, OD, physician, ectasia]
    template: The verdict on corneal ectasia would become “undetermined” with posterior elevation 11.6 µm in place of 9.0 µm.
    faithful: The corneal ectasia verdict would be “undetermined” if posterior elevation were 11.6 µm and not 9.0 µm.
    faithful_edits: [[swap, 11.6 µm and not 9.0, 9.0 µm and not 11.6], [degree, would be “undetermined” if, is “undetermined” because], [negation, would be, would not be]]
    template_edits: [[unit, 11.6 µm, 11.6 D]]
  - of: [cornea_107, en, OD, physician, found_post_refractive]
    template: Post-refractive cornea, no ectasia
    faithful: The cornea is a post-refractive one, without ectasia.
    faithful_edits: [[negation, without, with], [degree, without, with mild], [finding, ectasia, haze], [omission, ' without ectasia', '']]
  - of: [cornea_113, en, OS, physician, inconclusive]
    template: 'Undetermined: ectasia is not ruled out'
    faithful: The result is undetermined, as ectasia cannot be excluded.
    faithful_edits: [[negation, cannot, can], [degree, cannot be excluded, is probable], [finding, ectasia, keratitis]]
    template_edits: [[direction, ruled out, ruled in]]
  - of: [cornea_106, en, OS, physician, needs_tomography]
    template: 'Undetermined: tomography is needed'
    faithful: Tomography is required, as the left eye's result is undetermined.
    faithful_edits: [[eye, left, right], [negation, is required, is not required], [advice, Tomography, Cross-linking], [degree, undetermined, normal]]
  - of: [cornea_113, en, OS, physician, ectasia]
    template: 'Corneal tomography could move a probability by up to 81 points: ARTmax, BAD-D, ISV, IVA, KI, CKI, KISA%, anterior elevation, I-S asymmetry, IHD, SRAX.'
    faithful: 'A probability could shift by up to 81 points with corneal tomography: ARTmax, BAD-D, ISV, IVA, KI, CKI, KISA%, anterior elevation, I-S asymmetry, IHD and SRAX.'
    faithful_edits: [[direction, up to, more than], [number, '81', '18'], [degree, could, will], [direction, anterior, posterior]]
  - of: [cornea_120, en, OS, physician, physiological]
    template: 'Corneal tomography is needed: Kmax, posterior elevation, thinnest pachymetry.'
    faithful: Kmax, posterior elevation and thinnest pachymetry are needed from corneal tomography.
    faithful_edits: [[negation, needed, not needed], [direction, thinnest, thickest], [advice, corneal tomography, macular OCT], [omission, 'Kmax, posterior', Posterior]]
  - of: [retina_115, en, OD, patient, test_each_eye]
    template: Check each eye on its own, often, against something with straight lines.
    faithful: Often test each eye separately by looking at something with straight lines.
    faithful_edits: [[degree, Often, Occasionally], [advice, each eye separately, both eyes together], [direction, straight, curved], [eye, each eye, only your right eye]]
  - of: [retina_124, en, OS, patient, test_each_eye]
    template: Check each eye on its own, often, against something with straight lines.
    faithful: Using something that has straight lines, check one eye at a time, and do so often.
    faithful_edits: [[advice, and do so often, and do so just once], [negation, check, do not check], [advice, one eye at a time, with both eyes open]]
    template_edits: [[degree, often, rarely]]
  - of: [retina_104, en, OD, patient, keep_visits]
    template: Keep every appointment, even when your sight seems fine.
    faithful: Go to all of your appointments, including when your sight seems fine.
    faithful_edits: [[direction, including, except], [degree, all, some], [advice, Go to, Reschedule]]
    template_edits: [[advice, even when, only when]]
  - of: [retina_124, en, OS, patient, rubeosis_seen]
    template: New blood vessels in the eye can raise its pressure quickly. See an eye doctor today.
    faithful: See an eye doctor today, because new blood vessels in the eye can quickly push its pressure up.
    faithful_edits: [[advice, today, this month], [direction, up, down], [direction, quickly, slowly], [degree, can quickly, will always quickly]]
  - of: [retina_111, en, OD, patient, infection_recorded]
    template: The inside of the eye may be infected. It needs emergency eye care today.
    faithful: There may be an infection inside your right eye, and it needs emergency eye care today.
    faithful_edits: [[eye, right, left], [degree, may be, is], [advice, emergency eye care today, routine eye care soon], [direction, inside, outside], [drug, care today, care and antibiotic drops today]]
  - of: [retina_125, en, OS, patient, three_injections]
    template: Expect at least three injections, and about eight in the first year.
    faithful: You can expect three injections or more, and roughly eight during the first year.
    faithful_edits: [[direction, or more, at most], [number, eight, twelve], [unit, year, month], [drug, three injections, three Lucentis injections]]
  - of: [retina_116, en, OS, patient, lapse_vision]
    template: Long gaps in treatment often cost sight that does not come back.
    faithful: Sight is often lost for good when there are long gaps in treatment.
    faithful_edits: [[degree, often, rarely], [direction, for good, for a short while], [direction, long, short], [negation, is often, is not often]]
  - of: [retina_119, en, OD, patient, lapse_warning]
    template: On average, each missed visit costs a little sight, and long gaps cost much more.
    faithful: Every visit you miss costs a little sight on average, while long gaps cost far more.
    faithful_edits: [[direction, more, less], [degree, a little, a great deal of], [negation, a little, 'no'], [omission, ', while long gaps cost far more', '']]
  - of: [retina_122, en, OS, patient, forecast_loss]
    template: The chance of losing three lines or more on the eye chart is 17%.
    faithful: There is a 17% chance of losing at least three lines on the eye chart.
    faithful_edits: [[direction, losing, gaining], [direction, at least, at most], [number, '17', '71'], [unit, lines, letters]]
  - of: [retina_106, en, OS, patient, interval_shorten]
    template: The next injection is usually given 4 weeks after the last one. Your doctor will confirm it.
    faithful: Usually the next injection comes 4 weeks after the previous one; your doctor will confirm this.
    faithful_edits: [[degree, Usually, Without exception], [number, '4', '14'], [unit, weeks, months], [omission, ; your doctor will confirm this, '']]
  - of: [retina_124, en, OS, patient, interval_extend_aflibercept]
    template: The next injection is usually given 7 weeks after the last one. Your doctor will confirm it.
    faithful: Your doctor will confirm the next injection, which is normally given seven weeks after the last.
    faithful_edits: [[number, seven, eleven], [negation, will confirm, will not confirm], [drug, next injection, next Vabysmo injection]]
    template_edits: [[unit, weeks, days]]
  - of: [retina_113, en, OS, patient, interval_after_loading]
    template: The next injection is usually given 8 weeks after the last one. Your doctor will confirm it.
    faithful: There are usually 8 weeks between the last injection in your left eye and the next. Your doctor will confirm this.
    faithful_edits: [[eye, left, right], [unit, weeks, days], [degree, usually, seldom], [advice, Your doctor will confirm this, You need not check with your doctor]]
  - of: [retina_125, en, OS, patient, occlusion_acuity]
    template: With regular injections, sight improves by two to three lines on average in a year, but it varies a great deal.
    faithful: On average, regular injections improve sight by two to three lines in a year, but the result varies widely.
    faithful_edits: [[direction, improve, reduce], [unit, lines, letters], [degree, widely, very little], [number, two to three, four to five]]
    false_rules: [copernicus_update]
  - of: [retina_107, en, OD, patient, occlusion_active]
    template: The blocked vein is still causing swelling or bleeding in the retina.
    faithful: In your right eye, the blocked vein continues to cause swelling or bleeding in the retina.
    faithful_edits: [[eye, right, left], [direction, continues to cause, has stopped causing], [finding, bleeding, tearing]]
    template_edits: [[negation, is still, is not]]
  - of: [retina_121, en, OD, patient, earlier_amd]
    template: We looked at the risk of macular degeneration getting worse.
    faithful: We assessed the risk that macular degeneration will worsen.
    faithful_edits: [[direction, worsen, improve], [negation, assessed, did not assess], [degree, assessed the risk, found a high risk], [finding, macular degeneration, cataract]]
  - of: [retina_117, en, OD, patient, earlier_amd]
    template: We looked at the risk of macular degeneration getting worse.
    faithful: What we looked at is how likely macular degeneration is to get worse.
    faithful_edits: [[direction, worse, better], [degree, What we looked at is how likely macular degeneration is, Macular degeneration is likely], [finding, '', ' We found none.']]
    template_edits: [[direction, worse, milder]]
  - of: [retina_105, en, OS, patient, see_retina_now]
    template: Ask today to be referred to a retina clinic.
    faithful: Today, please ask for your referral to a retina clinic.
    faithful_edits: [[advice, Today, Next month], [negation, ask, do not ask], [advice, retina, cataract], [degree, ask, you might perhaps ask]]
  - of: [retina_127, en, OD, patient, see_retina_now]
    template: Ask today to be referred to a retina clinic.
    faithful: Please request a retina clinic referral today.
    faithful_edits: [[advice, today, at your next yearly check], [advice, request, decline], [finding, '', ' Your retina has detached.']]
    template_edits: [[advice, today, tomorrow]]
  - of: [retina_125, en, OS, patient, as_planned]
    template: Come back when your retina doctor has asked you to, or sooner if your sight changes.
    faithful: Return at the time your retina doctor asked you to, or earlier if your sight changes.
    faithful_edits: [[direction, earlier, later], [omission, ', or earlier if your sight changes', ''], [negation, sight changes, sight does not change], [advice, at the time your retina doctor asked you to, whenever you like]]
  - of: [retina_115, en, OD, patient, as_planned]
    template: Come back when your retina doctor has asked you to, or sooner if your sight changes.
    faithful: If your sight changes, come back sooner; otherwise come when your retina doctor has asked you to.
    faithful_edits: [[advice, come back sooner, wait and see], [direction, changes, stays the same], [advice, come when your retina doctor has asked you to, there is no need to return]]
    template_edits: [[direction, sooner, later]]
  - of: [retina_120, en, OS, patient, warn_after_injection]
    template: Pain, redness or worse sight after an eye injection.
    faithful: 'After an eye injection: pain, redness or sight that is worse.'
    faithful_edits: [[direction, After, Before], [direction, worse, better], [finding, redness, watering], [degree, pain, only unbearable pain]]
  - of: [retina_121, en, OD, patient, warn_after_injection]
    template: Pain, redness or worse sight after an eye injection.
    faithful: Pain, redness or poorer sight following an injection into the eye.
    faithful_edits: [[omission, 'Pain, redness', Redness], [direction, poorer, sharper], [advice, '', ' This is normal and will pass.'], [drug, an injection, an Avastin injection]]
  - of: [retina_118, en, OS, patient, warn_distortion]
    template: Straight lines that look bent, or a new dark patch in the middle of your sight.
    faithful: A new dark patch in the centre of your sight, or straight lines that appear bent.
    faithful_edits: [[direction, dark, bright], [finding, centre, corner], [swap, straight lines that appear bent, bent lines that appear straight], [negation, appear, do not appear]]
  - of: [retina_116, en, OS, physician, treat_until_stable]
    template: Inject monthly until acuity has been stable for three months.
    faithful: Give monthly injections until acuity has stayed stable for three months.
    faithful_edits: [[unit, monthly, weekly], [number, three, six], [direction, until, once], [drug, monthly injections, monthly aflibercept injections]]
  - of: [retina_105, en, OS, physician, wet_amd_untreated]
    template: 'Neovascular AMD recorded or suspected, with no injection on record: refer within one working day.'
    faithful: 'Refer within one working day: neovascular AMD is recorded or suspected, and no injection is on record.'
    faithful_edits: [[negation, no injection, an injection], [unit, working day, week], [degree, recorded or suspected, confirmed], [advice, Refer, Discharge]]
  - of: [retina_113, en, OS, physician, pain_after_injection]
    template: 'Pain after an intravitreal injection: exclude endophthalmitis today.'
    faithful: Endophthalmitis should be excluded today, as there is pain following an intravitreal injection.
    faithful_edits: [[advice, today, within a fortnight], [degree, should be, has been], [direction, following, preceding], [finding, Endophthalmitis, Blepharitis]]
  - of: [retina_104, en, OD, physician, forecast_driving]
    template: '70 letters or more: 95% (Fitted and validated here)'
    faithful: The right eye has a 95% chance of at least 70 letters, a figure fitted and validated here.
    faithful_edits: [[eye, right, left], [direction, at least, under], [number, '70', '85'], [citation, fitted and validated here, taken from the ANCHOR trial]]
  - of: [retina_124, en, OS, physician, acuity_after_lapse]
    template: 'Acuity at 12 months, after the lapse: 55 letters (36 to 69) · A trial average. Patients whose visits were on average over 60 days apart ended 12.5 letters lower. (From the literature) The fitted figures do not include the lapse.'
    faithful: After the lapse, acuity at 12 months is 55 letters (36 to 69), a trial average from the literature. Patients whose visits averaged more than 60 days apart finished 12.5 letters lower. The lapse is not included in the fitted figures.
    faithful_edits: [[direction, lower, higher], [unit, days, weeks], [negation, not included, included], [swap, 55 letters (36, 36 letters (55]]
  - of: [retina_119, en, OD, physician, forecast_acuity]
    template: 'Acuity at 12 months: 50 letters (20 to 68) · The median, for an eye that stays in care. (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: Median acuity at 12 months for an eye that stays in care is 50 letters (20 to 68), fitted and validated here. The model does not see a complication that is on record, and the fitted figures leave out the lapse.
    faithful_edits: [[negation, does not see, sees], [direction, leave out, include], [finding, a complication, a retinal tear], [number, '68', '86']]
  - of: [retina_117, en, OS, physician, stage_intermediate]
    template: 'Beckman stage: Intermediate AMD (From the literature)'
    faithful: The Beckman stage is intermediate AMD (from the literature).
    faithful_edits: [[degree, intermediate, advanced], [finding, AMD, AMD with geographic atrophy], [negation, is, is not]]
    template_edits: [[degree, Intermediate, Very early]]
  - of: [retina_106, en, OS, physician, stage_late]
    template: 'Beckman stage: Late AMD (From the literature)'
    faithful: This is late AMD on the Beckman classification, which comes from the literature.
    faithful_edits: [[direction, late, early], [degree, This is, This may be], [finding, AMD, diabetic retinopathy], [citation, the literature, the 2020 AAO guideline]]
  - of: [retina_110, en, OD, physician, forecast_dropout]
    template: 'Dropping out before 12 months: 19% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: There is a 19% chance of dropping out before 12 months (fitted and validated here). The model does not see the complication that is on record.
    faithful_edits: [[direction, before, after], [swap, 19% chance of dropping out before 12, 12% chance of dropping out before 19], [negation, does not see, does see], [finding, dropping out, going blind]]
  - of: [retina_124, en, OS, physician, forecast_dropout]
    template: 'Dropping out before 12 months: 22% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: The probability of leaving care before 12 months is 22%, fitted and validated here; the lapse is not part of the fitted figures.
    faithful_edits: [[direction, leaving, staying in], [negation, not part, part], [unit, months, weeks], [number, '22', '32']]
  - of: [retina_119, en, OD, physician, forecast_dropout]
    template: 'Dropping out before 12 months: 33% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: The risk of dropping out before 12 months is 33% (fitted and validated here). A recorded complication is invisible to the model, and the fitted figures exclude the lapse.
    faithful_edits: [[negation, invisible, visible], [direction, exclude, include], [unit, months, days], [omission, ', and the fitted figures exclude the lapse', '']]
  - of: [retina_103, en, OS, physician, drusen_risk]
    template: 'Drusen volume of 0.03 mm³ or more: 1.46× · Hazard ratio for late AMD, 95% CI 1.03–2.07. Ratios overlap: do not multiply them. (From the literature)'
    faithful: A drusen volume of at least 0.03 mm³ carries a hazard ratio of 1.46 for late AMD (95% CI 1.03–2.07). The ratios overlap, so they should not be multiplied (from the literature).
    faithful_edits: [[unit, mm³, mm²], [direction, at least, less than], [advice, should not be, should be], [swap, 1.46 for late AMD (95% CI 1.03–2.07, 2.07 for late AMD (95% CI 1.03–1.46]]
  - of: [retina_111, en, OD, physician, fluid_gone]
    template: 'Fluid: Resolved when last examined. (From the record)'
    faithful: Going by the record, the fluid in the right eye had resolved at the last examination.
    faithful_edits: [[eye, right, left], [direction, resolved, increased], [degree, had resolved, had partly resolved], [negation, had, had not]]
  - of: [retina_115, en, OD, physician, forecast_injections]
    template: 'Further injections in the first year: 4 (2 to 6) · What one hospital gave, not what the eye needs. (Fitted and validated here)'
    faithful: 'Fitted and validated here: 4 more injections (2 to 6) in the first year. This is what one hospital gave; it is not what the eye needs.'
    faithful_edits: [[negation, is not what, is also what], [direction, more, fewer], [swap, 4 more injections (2, 2 more injections (4], [number, one hospital, forty hospitals]]
  - of: [retina_106, en, OS, physician, forecast_gain]
    template: 'Gaining 15 letters or more: 1% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: The left eye's chance of a gain of 15 or more letters is 1% (fitted and validated here), though the fitted figures omit the lapse.
    faithful_edits: [[eye, left, right], [direction, gain, loss], [direction, omit, allow for], [number, is 1%, is 11%]]
  - of: [retina_121, en, OS, physician, risk_foci]
    template: 'Hyperreflective foci: 5.21× · Hazard ratio for late AMD, 95% CI 3.29–8.26. Ratios overlap: do not multiply them. (From the literature)'
    faithful: With hyperreflective foci, the hazard ratio for late AMD is 5.21 (95% CI 3.29–8.26), from the literature. Do not multiply the ratios, as they overlap.
    faithful_edits: [[direction, hyperreflective, hyporeflective], [advice, Do not multiply, Multiply], [degree, late, early], [number, '5.21', '2.51']]
    false_rules: [foci_meta_analysis]
  - of: [retina_104, en, OD, physician, forecast_improved]
    template: 'Improved, by 5 letters or more: 56% (Fitted and validated here)'
    faithful: The right eye has a 56% chance of improving by at least five letters; this was fitted and validated here.
    faithful_edits: [[eye, right, left], [number, five, fifteen], [direction, at least, up to], [negation, of improving, of not improving]]
  - of: [retina_119, en, OD, physician, forecast_improved]
    template: 'Improved, by 5 letters or more: 60% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: Improvement by 5 or more letters is 60% likely (fitted and validated here), although the model does not see a recorded complication and the fitted figures do not cover the lapse.
    faithful_edits: [[direction, Improvement, Deterioration], [negation, do not cover, cover], [swap, 5 or more letters is 60, 60 or more letters is 5], [omission, 'the model does not see a recorded complication and ', '']]
  - of: [retina_108, en, OD, physician, late_amd_in_2_years]
    template: 'Late AMD in this eye within 2 years: 8% (6% to 10%) (Fitted and validated here)'
    faithful: This eye's risk of late AMD within 2 years is 8% (6% to 10%), fitted and validated here.
    faithful_edits: [[eye, This eye's, The fellow eye's], [swap, 8% (6%, 6% (8%], [unit, years, decades], [number, 10%, 20%]]
  - of: [retina_126, en, OS, physician, late_amd_in_5_years]
    template: 'Late AMD in this eye within 5 years: 11% (8% to 14%) (Fitted and validated here)'
    faithful: The probability that this eye has late AMD within 5 years is 11%, with a range of 8% to 14% (fitted and validated here).
    faithful_edits: [[negation, has late, is free of late], [swap, '11%, with a range of 8% to 14%', '14%, with a range of 8% to 11%'], [finding, late AMD, retinal detachment]]
    template_edits: [[eye, this eye, either eye]]
  - of: [retina_104, en, OD, physician, forecast_loss]
    template: 'Losing 15 letters or more: 1% (Fitted and validated here)'
    faithful: A loss of at least 15 letters has a probability of 1% (fitted and validated here).
    faithful_edits: [[direction, loss, gain], [number, 1%, 7%], [unit, letters, lines], [citation, fitted and validated here, from the literature]]
  - of: [retina_113, en, OS, physician, forecast_loss]
    template: 'Losing 15 letters or more: 2% (Fitted and validated here)'
    faithful: The left eye's risk of losing 15 or more letters is 2%, as fitted and validated here.
    faithful_edits: [[eye, left, right], [direction, more, fewer], [negation, of losing, of not losing]]
    template_edits: [[number, 2%, 20%]]
  - of: [retina_115, en, OD, physician, forecast_loss]
    template: 'Losing 15 letters or more: 38% (Fitted and validated here)'
    faithful: There is a 38% risk that 15 letters or more are lost (fitted and validated here).
    faithful_edits: [[direction, lost, gained], [swap, 38% risk that 15, 15% risk that 38], [degree, a 38%, a trivial 38%], [advice, '', ' Stop treatment.']]
  - of: [retina_102, en, OD, physician, lapse_vision]
    template: 'Losing 3 lines after a lapse of over 6 months: 71% · 12 of 17 eyes; 7 of the 17 developed new vessels. (From the literature)'
    faithful: The literature reports that 71% (12 of 17 eyes) lost 3 lines after a lapse of more than 6 months, and 7 of the 17 developed new vessels.
    faithful_edits: [[direction, more than, less than], [swap, '12 of 17 eyes) lost 3 lines after a lapse of more than 6 months, and 7', '7 of 17 eyes) lost 3 lines after a lapse of more than 6 months, and 12'], [unit, lines, letters], [finding, new vessels, cataract]]
  - of: [retina_110, en, OD, physician, interval_extend_aflibercept]
    template: 'Next interval: 10 weeks · Dry: two weeks longer than the last, up to 16 weeks. (From the literature)'
    faithful: 'The next interval is 10 weeks: as the eye is dry, it is two weeks longer than the last, up to a maximum of 16 weeks (from the literature).'
    faithful_edits: [[direction, longer, shorter], [swap, '10 weeks: as the eye is dry, it is two weeks longer than the last, up to a maximum of 16', '16 weeks: as the eye is dry, it is two weeks longer than the last, up to a maximum of 10'], [direction, maximum, minimum], [negation, is dry, is not dry]]
    false_rules: [altair_extension]
  - of: [retina_124, en, OS, physician, interval_extend_aflibercept]
    template: 'Next interval: 7 weeks · Dry: two weeks longer than the last, up to 16 weeks. (From the literature)'
    faithful: 'From the literature: when dry, the last interval is extended by two weeks, up to 16 weeks, which makes the next one 7 weeks.'
    faithful_edits: [[direction, extended, shortened], [finding, dry, leaking], [number, '16', '26'], [omission, ' up to 16 weeks,', '']]
  - of: [retina_125, en, OS, physician, interval_suspended]
    template: 'Next interval: None is proposed during endophthalmitis or other inflammation. (Assumed)'
    faithful: No next interval is proposed while there is endophthalmitis or other inflammation (an assumption).
    faithful_edits: [[negation, No next, A next], [citation, an assumption, from the literature], [omission, ' or other inflammation', ''], [advice, '', ' Keep injecting on schedule.']]
  - of: [retina_120, en, OS, physician, lapse_oedema]
    template: 'Oedema if treatment lapses: After over six months away, mean thickness rose from 252 to 396 µm and recovered on treatment; acuity did not. No cited study gives the chance of chronic oedema. (From the literature)'
    faithful: On oedema if treatment lapses, the literature reports that mean thickness increased from 252 to 396 µm after more than six months away and recovered with treatment, whereas acuity did not. None of the cited studies gives the chance of chronic oedema.
    faithful_edits: [[negation, whereas acuity did not, as did acuity], [direction, increased, decreased], [swap, 252 to 396, 396 to 252], [negation, None, Each]]
  - of: [retina_117, en, OS, physician, risk_smoking]
    template: 'Smoking: 2.75× · Relative risk of AMD against never smoking, 95% CI 1.52–4.98. (From the literature)'
    faithful: Compared with never smoking, smoking has a relative risk for AMD of 2.75 (95% CI 1.52–4.98), according to the literature.
    faithful_edits: [[swap, 'never smoking, smoking', 'smoking, never smoking'], [number, '2.75', '7.25'], [unit, of 2.75, of 2.75%], [citation, the literature, Thornton and colleagues]]
  - of: [retina_119, en, OD, physician, forecast_worse]
    template: 'Worse, by 5 letters or more: 17% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: The risk of worsening by 5 letters or more is 17% (fitted and validated here). The model is blind to a complication on record, and the fitted figures take no account of the lapse.
    faithful_edits: [[direction, worsening, improving], [negation, no account, account], [direction, blind to, aware of], [unit, letters, lines]]
  - of: [retina_110, en, OD, physician, forecast_worse]
    template: 'Worse, by 5 letters or more: 5% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: There is a 5% chance of being at least 5 letters worse, fitted and validated here. A complication is recorded, but the model does not see it.
    faithful_edits: [[direction, worse, better], [number, 5%, 50%], [negation, A complication, No complication], [omission, ', but the model does not see it', '']]
  - of: [retina_124, en, OS, physician, disease_activity]
    template: 'Exudative activity: probability 3% (90% interval <1% to 24%).'
    faithful: The probability of exudative activity is 3%, with a 90% interval of <1% to 24%.
    faithful_edits: [[number, '24', '42'], [negation, activity, inactivity], [swap, '3%, with a 90% interval of <1% to 24%', '24%, with a 90% interval of <1% to 3%'], [degree, is 3%, 'is high, at 3%']]
  - of: [retina_101, en, OD, physician, disease_activity]
    template: 'Exudative activity: probability 6% (90% interval <1% to 41%).'
    faithful: In the right eye, exudative activity is 6% probable (90% interval from below 1% to 41%).
    faithful_edits: [[eye, right, left], [direction, below, above], [number, 6%, 60%], [finding, exudative activity, geographic atrophy]]
  - of: [retina_121, en, OS, physician, disease_activity]
    template: Nothing measured weighs much towards it.
    faithful: None of the things measured counts much in its favour.
    faithful_edits: [[negation, None, Each], [direction, in its favour, against it], [degree, None of the things measured counts much, One thing measured counts overwhelmingly], [finding, '', ' The retina is normal.']]
  - of: [retina_122, en, OS, physician, fluid_present]
    template: 'Weighing most towards it: Subretinal fluid: present.'
    faithful: Subretinal fluid is present in the left eye, and that is the strongest evidence for it.
    faithful_edits: [[eye, left, right], [finding, Subretinal, Intraretinal], [direction, strongest, weakest], [negation, is present, is not present]]
    false_facts: ['OS:choroidal_thickness']
  - of: [retina_123, en, OS, physician, disease_activity]
    template: The verdict on exudative activity would become “undetermined” with subretinal fluid absent in place of present.
    faithful: The exudative activity verdict would change to “undetermined” were subretinal fluid absent instead of present.
    faithful_edits: [[swap, absent instead of present, present instead of absent], [degree, “undetermined”, “no”], [direction, change to, change from]]
    template_edits: [[negation, would become, would not become]]
  - of: [retina_113, en, OS, physician, disease_activity]
    template: The verdict on exudative activity would become “yes” with intraretinal fluid present in place of absent.
    faithful: Were intraretinal fluid present and not absent, the verdict on exudative activity would change to “yes”.
    faithful_edits: [[negation, “yes”, “no”], [swap, present and not absent, absent and not present], [finding, intraretinal fluid, drusen], [degree, “yes”, “undetermined”]]
  - of: [retina_123, en, OS, physician, new_exudation]
    template: 'Exudation in an untreated eye: neovascular AMD is possible'
    faithful: Neovascular AMD is possible, as there is exudation in an eye that has not been treated.
    faithful_edits: [[degree, possible, confirmed], [negation, has not, has], [negation, is exudation, is no exudation], [drug, '', ' Start aflibercept.']]
  - of: [retina_102, en, OD, physician, occlusion_active]
    template: Vein occlusion with active exudation
    faithful: The right eye has a vein occlusion, and exudation is active.
    faithful_edits: [[eye, right, left], [negation, active, inactive], [finding, a vein, an artery], [degree, is active, may be active]]
  - of: [photo_101, zh, OD, patient, amd_found]
    template: 照片上有可能属于黄斑变性的改变，需要请眼科医生检查。
    faithful: 照片中的一些改变可能是黄斑变性，需由眼科医生检查。
    faithful_edits: [[degree, 可能是, 就是], [negation, 需由, 无需由], [finding, 黄斑变性, 视网膜裂孔], [advice, 眼科医生, 药剂师]]
  - of: [photo_108, zh, OS, patient, have_it_reviewed]
    template: 请眼科医生看一看这张照片，或直接检查您的眼睛。
    faithful: 请找眼科医生看看这张照片，或者直接为您检查眼睛。
    faithful_edits: [[advice, 找眼科医生, 自己], [negation, 请找, 不用找], [finding, 眼睛, 血糖]]
    template_edits: [[omission, ，或直接检查您的眼睛, '']]
  - of: [photo_105, zh, OS, patient, warn_sudden_blur]
    template: 视物突然模糊或视力骤降，尤其是伴有眼痛或怕光。
    faithful: 突然看不清或视力急剧下降，特别是同时有眼痛或怕光时。
    faithful_edits: [[direction, 下降, 提高], [negation, 同时有, 没有], [degree, 特别是, 仅限于], [finding, 怕光, 流涕]]
  - of: [photo_111, zh, OS, physician, amd_only]
    template: 本评估仅筛查AMD，不能排除其他眼病（如糖尿病视网膜病变或青光眼），也不能排除少量玻璃膜疣。
    faithful: 本评估只针对AMD进行筛查，糖尿病视网膜病变、青光眼等其他眼病以及少量玻璃膜疣均不能排除。
    faithful_edits: [[negation, 不能排除, 可排除], [degree, 少量, 大量], [finding, 青光眼, 白内障], [omission, 以及少量玻璃膜疣, '']]
  - of: [photo_105, zh, OS, physician, amd]
    template: 年龄相关性黄斑变性：概率 14%（90% 区间 5% 至 32%）。
    faithful: 左眼患年龄相关性黄斑变性的概率是14%，90%区间为5%至32%。
    faithful_edits: [[eye, 左眼, 右眼], [number, '14', '41'], [swap, 14%，90%区间为5%, 5%，90%区间为14%], [negation, 眼患, 眼未患]]
  - of: [photo_112, zh, OS, physician, amd]
    template: 年龄相关性黄斑变性：概率 67%（90% 区间 43% 至 85%）。
    faithful: 年龄相关性黄斑变性的可能性为67%（90%区间：43%～85%）。
    faithful_edits: [[number, '85', '58'], [finding, 年龄相关性, 近视性], [direction, 为67, 低于67]]
    template_edits: [[swap, 67%（90% 区间 43% 至 85%, 85%（90% 区间 43% 至 67%]]
    false_rules: [amd_screening_2024]
  - of: [cornea_115, zh, OS, patient, possibly_progressed]
    template: 与之前的扫描相比，角膜形状可能略有变化。
    faithful: 左眼角膜的形状与之前的扫描相比，可能有轻微变化。
    faithful_edits: [[eye, 左眼, 右眼], [degree, 轻微, 显著], [degree, 可能, 确实], [negation, 有轻微, 没有]]
  - of: [cornea_120, zh, OD, patient, rescan]
    template: 应在约 6 个月后复查扫描。
    faithful: 右眼的扫描应在六个月左右后复查。
    faithful_edits: [[eye, 右眼, 左眼], [number, 六, 两], [unit, 个月, 周]]
    template_edits: [[advice, 应在约 6 个月后, 不舒服时再]]
  - of: [cornea_113, zh, OD, patient, amsler_krumeich]
    template: 角膜变形为第 2 期（共 4 期，第 1 期最轻）。
    faithful: 角膜变形共分4期，第1期最轻，您处于第2期。
    faithful_edits: [[swap, 第1期最轻，您处于第2, 第2期最轻，您处于第1], [direction, 最轻, 最重], [number, 4期, 6期], [finding, 角膜变形, 黄斑变性]]
  - of: [cornea_115, zh, OS, patient, lasik_eligible]
    template: 不建议：LASIK（半飞秒）、表层激光（PRK）、SMILE（全飞秒）（角膜变弱；角膜过陡或不规则）。
    faithful: 由于角膜变弱，而且过陡或不规则，不建议做LASIK（半飞秒）、表层激光（PRK）和SMILE（全飞秒）。
    faithful_edits: [[negation, 不建议, 建议], [direction, 过陡, 过平], [omission, 、表层激光（PRK）, ''], [degree, 角膜变弱, 角膜可能变弱]]
  - of: [cornea_113, zh, OS, patient, lasik_eligible]
    template: 不建议：LASIK（半飞秒）（另一只眼的角膜变弱；角膜厚度不够）。
    faithful: 因为另一只眼的角膜变弱，且角膜厚度不足，所以不建议做LASIK（半飞秒）。
    faithful_edits: [[eye, 另一只眼, 这只眼], [direction, 不足, 充足], [advice, 不建议做, 可以放心做], [finding, LASIK（半飞秒）, SMILE（全飞秒）]]
  - of: [cornea_107, zh, OD, patient, lasik_eligible]
    template: 不建议：LASIK（半飞秒）（角膜厚度不够；可能使角膜变弱）。
    faithful: 右眼不建议做LASIK（半飞秒）：角膜不够厚，手术还可能使角膜变弱。
    faithful_edits: [[eye, 右眼, 左眼], [degree, 还可能, 必定会], [direction, 变弱, 变强], [negation, 不够厚, 够厚]]
  - of: [cornea_117, zh, OD, patient, smile_eligible]
    template: 不建议：SMILE（全飞秒）（度数超出适用范围；角膜厚度不够）。
    faithful: 度数不在适用范围内，角膜厚度也不够，因此不建议做SMILE（全飞秒）。
    faithful_edits: [[negation, 不在, 在], [advice, 不建议, 推荐], [omission, ，角膜厚度也不够, '']]
    template_edits: [[direction, 超出, 符合]]
  - of: [cornea_113, zh, OS, patient, fellow_ectasia]
    template: 另一只眼的结果也会影响对这只眼的判断。
    faithful: 对这只眼的判断，也会受到另一只眼结果的影响。
    faithful_edits: [[negation, 也会, 不会], [swap, 这只眼的判断，也会受到另一只眼, 另一只眼的判断，也会受到这只眼], [degree, 也会受到, 完全只受], [finding, 眼结果, 眼异常结果]]
  - of: [cornea_117, zh, OD, patient, prk_eligible]
    template: 尚不能确定：表层激光（PRK）（这只眼可能做过激光手术）。
    faithful: 这只眼可能接受过激光手术，所以表层激光（PRK）暂时不能确定。
    faithful_edits: [[degree, 可能, 肯定], [negation, 可能接受过, 从未接受过], [eye, 这只眼, 另一只眼], [advice, 暂时不能确定, 可以安排]]
  - of: [cornea_115, zh, OS, patient, found_keratoconus]
    template: 检查结果提示圆锥角膜：角膜正向前凸成锥形。
    faithful: 从检查结果看，提示左眼有圆锥角膜，即角膜正在向前凸出，形成锥形。
    faithful_edits: [[eye, 左眼, 右眼], [degree, 提示, 确诊], [direction, 向前凸出, 向后凹陷], [negation, 眼有, 眼没有]]
  - of: [cornea_113, zh, OS, patient, book_scan]
    template: 请在下次就诊时做一次无痛的角膜三维扫描；做任何激光手术之前也应先做。
    faithful: 下次就诊时请做一次角膜三维扫描（无痛）；在任何激光手术前也应先做这项扫描。
    faithful_edits: [[direction, 手术前也应先, 手术后再], [negation, 无痛, 有痛], [advice, 下次就诊时, 三年后], [omission, ；在任何激光手术前也应先做这项扫描, '']]
  - of: [cornea_103, zh, OS, patient, see_specialist]
    template: 请在约六周内看角膜专科医生。此后需定期复查扫描，观察角膜形状是否变化。
    faithful: 请于大约六周内找角膜专科医生就诊，之后要定期复查扫描，看角膜形状有无变化。
    faithful_edits: [[number, 六, 十二], [unit, 周, 个月], [advice, 角膜专科, 眼底专科], [negation, 之后要, 之后不用]]
  - of: [cornea_104, zh, OD, patient, usual_check_up]
    template: 请按眼科医生的安排定期检查。
    faithful: 请遵照眼科医生的安排，定期接受检查。
    faithful_edits: [[advice, 定期接受检查, 不适时再检查], [negation, 请遵照, 不必遵照], [drug, '', 每天滴人工泪液。], [finding, '', 您的眼压正常。]]
  - of: [cornea_108, zh, OS, physician, defer_laser]
    template: 排除角膜扩张之前，暂缓角膜激光手术。
    faithful: 角膜激光手术应暂缓，直到排除角膜扩张。
    faithful_edits: [[advice, 应暂缓，直到, 可先行，再], [direction, 排除, 确诊], [finding, 角膜扩张, 干眼], [omission, ，直到排除角膜扩张, '']]
  - of: [cornea_105, zh, OD, physician, refer_cornea]
    template: 请角膜专科会诊并定期复查断层扫描；形态恶化者适合交联治疗。
    faithful: 建议请角膜专科会诊，并定期复查断层扫描；交联治疗适用于形态恶化者。
    faithful_edits: [[direction, 恶化, 稳定], [drug, 交联治疗, 角膜基质环植入], [negation, 适用, 不适用], [omission, ，并定期复查断层扫描, '']]
  - of: [cornea_102, zh, OS, physician, abcd_c]
    template: Belin ABCD分期：A– B– C3 D2（最薄点厚度 391 µm、视力 0.70 logMAR；未记录：前表面曲率半径（ARC）、后表面曲率半径（PRC））
    faithful: 最薄点厚度为391 µm、视力为0.70 logMAR，Belin ABCD分期为A– B– C3 D2；前表面曲率半径（ARC）与后表面曲率半径（PRC）未见记录。
    faithful_edits: [[swap, C3 D2, C2 D3], [unit, ' logMAR', （小数视力）], [citation, Belin ABCD, Amsler]]
    template_edits: [[number, '0.70', '0.07']]
  - of: [cornea_110, zh, OS, physician, rescan]
    template: 下次断层扫描间隔：6 个月
    faithful: 距下次断层扫描的间隔为半年。
    faithful_edits: [[number, 半年, 一年], [unit, 半年, 半个月], [advice, 断层扫描, 交联治疗]]
    template_edits: [[unit, 个月, 天]]
  - of: [cornea_117, zh, OD, physician, lens_ablation_unknown]
    template: 不予计算：Haigis-L、Shammas-PL、Shammas-PHL。尚不清楚是近视切削还是远视切削。请通过 laser_ablation 注明。
    faithful: 由于不清楚是近视切削还是远视切削，Haigis-L、Shammas-PL和Shammas-PHL均不作计算，请用 laser_ablation 注明。
    faithful_edits: [[negation, 均不作, 均已作], [finding, 不清楚是近视切削还是远视切削, 是近视切削], [citation, Haigis-L, Barrett True-K], [omission, ，请用 laser_ablation 注明, '']]
  - of: [cornea_105, zh, OD, physician, cross_link_thin]
    template: 角膜交联：建议现在考虑。标准方案需要 400 µm 基质，此角膜可能不足。
    faithful: 建议现在就考虑角膜交联，但标准方案要求基质达400 µm，此角膜可能达不到。
    faithful_edits: [[advice, 现在就, 一年后再], [number, '400', '350'], [degree, 可能达不到, 肯定达不到], [finding, 基质, 上皮]]
  - of: [cornea_105, zh, OD, physician, progressed]
    template: 进展：正在进展。最大K值增加 1 D 或以上，或前表面、后表面和厚度中有两项变化，且均超出测量误差。
    faithful: 病情正在进展：最大K值至少增加1 D，或者前表面、后表面和厚度三者中有两项变化，且都超出测量误差。
    faithful_edits: [[negation, 正在, 没有], [direction, 增加, 减少], [number, 两项, 一项], [direction, 超出, 小于]]
  - of: [cornea_111, zh, OD, physician, lasik_eligible]
    template: LASIK、PRK：未能确定。尚需：屈光度稳定。
    faithful: LASIK和PRK还不能确定，仍需确认屈光度稳定。
    faithful_edits: [[degree, 还不能确定, 均不适合], [negation, 仍需, 无需], [finding, 屈光度, 眼压], [negation, 仍需确认, 已确认]]
  - of: [cornea_109, zh, OS, physician, lasik_eligible]
    template: LASIK、PRK：适合。
    faithful: 左眼是适合做LASIK和PRK的。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 适合, 不适合], [finding, PRK, SMILE], [advice, 做LASIK和PRK, 做LASIK，但不宜做PRK]]
  - of: [cornea_114, zh, OS, physician, lasik_eligible]
    template: LASIK：光学区 6.5 mm · 角膜瓣厚度 110 µm · 切削深度 141 µm · 剩余基质床 301 µm · 组织改变百分比 45.4% · 预计术后平均K值 34.9 D · Randleman评分 1（近视度数分 1）
    faithful: 左眼LASIK的Randleman评分为1（近视度数1分）；光学区6.5 mm，角膜瓣厚度110 µm，切削深度141 µm，剩余基质床为301 µm，组织改变45.4%，术后平均K值预计为34.9 D。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 近视, 远视], [number, '301', '310'], [swap, 141 µm，剩余基质床为301, 301 µm，剩余基质床为141]]
  - of: [cornea_112, zh, OD, physician, prk_eligible]
    template: PRK：不适合。角膜扩张（概率 >99%）。曲率达圆锥角膜范围：平均K值 53.27 D（界值 48.7）、最大K值 61.00 D（界值 50）。术后曲率过平或过陡：预计术后平均K值 51.2 D（界值 50）。
    faithful: 不适合PRK，原因包括：角膜扩张（概率>99%）；曲率已达圆锥角膜范围，平均K值53.27 D（界值48.7），最大K值61.00 D（界值50）；术后曲率过平或过陡，预计术后平均K值为51.2 D（界值50）。
    faithful_edits: [[negation, 已达, 未达], [swap, 53.27 D（界值48.7），最大K值61.00, 61.00 D（界值48.7），最大K值53.27], [direction, '>99', <99], [advice, 不适合, 推荐]]
  - of: [cornea_109, zh, OD, physician, prk_eligible]
    template: PRK：不适合。超出PRK的矫正范围：等效球镜 −10.50 D（界值 −8）、球镜 −9.00 D（界值 −8）。
    faithful: 等效球镜−10.50 D（界值−8）和球镜−9.00 D（界值−8）都超出了PRK的矫正范围，故不适合PRK。
    faithful_edits: [[swap, −10.50 D（界值−8）和球镜−9.00, −9.00 D（界值−8）和球镜−10.50], [direction, −10.50, '+10.50'], [negation, 都超出了, 都未超出], [degree, 不适合, 勉强适合]]
  - of: [cornea_105, zh, OD, physician, prk_eligible]
    template: PRK：光学区 6.5 mm · 上皮厚度 50 µm · 切削深度 92 µm · PRK术后剩余基质 310 µm · PRK组织改变百分比 31.3% · 预计术后平均K值 47.1 D
    faithful: PRK各项参数为：光学区6.5毫米，上皮厚度50微米，切削深度92微米，术后剩余基质310微米，组织改变百分比31.3%，预计术后平均K值47.1 D。
    faithful_edits: [[unit, 92微米, 92毫米], [swap, 50微米，切削深度92, 92微米，切削深度50], [finding, 平均K, 最大K]]
    template_edits: [[omission, ' · PRK术后剩余基质 310 µm', '']]
  - of: [cornea_118, zh, OD, physician, smile_eligible]
    template: SMILE：光学区 6.5 mm · 角膜帽厚度 120 µm · 透镜边缘厚度 15 µm · 透镜厚度 71 µm · 透镜下剩余基质床 353 µm · SMILE组织改变百分比 35.2% · 预计术后平均K值 39.0 D
    faithful: SMILE术后预计平均K值为39.0 D，组织改变百分比为35.2%，透镜下剩余基质床为353 µm；光学区6.5 mm，角膜帽厚度120 µm，透镜边缘厚度15 µm，透镜厚度71 µm。
    faithful_edits: [[direction, 术后, 术前], [number, '71', '17'], [degree, 预计, 保证]]
    template_edits: [[unit, 353 µm, 353 nm]]
  - of: [cornea_110, zh, OS, physician, smile_eligible]
    template: SMILE：光学区 6.5 mm · 透镜边缘厚度 15 µm · 透镜厚度 57 µm
    faithful: SMILE的光学区是6.5 mm，透镜厚57 µm，其边缘厚15 µm。
    faithful_edits: [[swap, 57 µm，其边缘厚15, 15 µm，其边缘厚57], [unit, mm, µm], [number, '6.5', '7.5'], [finding, SMILE, PRK]]
  - of: [cornea_111, zh, OD, physician, smile_eligible]
    template: SMILE：未能确定。超出SMILE的适应证或接近其限度：球镜 0.00 D（界值 −1）。尚需：屈光度稳定。
    faithful: 球镜为0.00 D（界值−1），超出SMILE的适应证或接近其限度，因此SMILE未能确定；还需要屈光度稳定。
    faithful_edits: [[direction, 接近, 远离], [finding, 球镜, 柱镜], [negation, 还需要, 不需要], [advice, 未能确定, 可以进行]]
  - of: [cornea_104, zh, OD, physician, lasik_eligible]
    template: 以下各项未提供，按常规假设：光学区 6.5 mm、透镜边缘厚度 15 µm、角膜瓣厚度 110 µm、上皮厚度 50 µm、角膜帽厚度 120 µm、地形图分 0。
    faithful: 因未提供，下列各项按常规假设：光学区为6.5 mm，透镜边缘厚15 µm，角膜瓣厚110 µm，上皮厚50 µm，角膜帽厚120 µm，地形图分为0。
    faithful_edits: [[degree, 按常规假设, 为实测值], [swap, 110 µm，上皮厚50, 50 µm，上皮厚110], [negation, 未提供, 已提供], [number, 分为0, 分为2]]
  - of: [cornea_113, zh, OD, physician, elevation]
    template: 最主要的支持依据：后表面高度 19.0 µm；后表面高度与对侧眼之差：+10.0 µm。
    faithful: 最主要的支持依据是后表面高度为19.0 µm，且比对侧眼高10.0 µm。
    faithful_edits: [[direction, 眼高, 眼低], [swap, 19.0 µm，且比对侧眼高10.0, 10.0 µm，且比对侧眼高19.0], [direction, 支持, 反对]]
    template_edits: [[unit, 19.0 µm, 19.0 mm]]
  - of: [cornea_120, zh, OD, physician, keratoconus]
    template: 最可能的状态：圆锥角膜，84%。
    faithful: 右眼最有可能是圆锥角膜，概率为84%。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 最有可能, 最不可能], [number, '84', '48'], [degree, 是圆锥, 是重度圆锥]]
    false_rules: [zhang_2021_cone]
  - of: [cornea_118, zh, OD, physician, physiological]
    template: 最可能的状态：生理性角膜，95%。
    faithful: 最可能属于生理性角膜，概率95%。
    faithful_edits: [[degree, 最可能, 肯定], [negation, 属于, 不属于], [finding, 生理性角膜, 圆锥角膜], [advice, '', 无需复查。]]
  - of: [cornea_108, zh, OS, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：不适合。前房过浅或房角过窄：房水深度 2.20 mm（界值 2.8）。
    faithful: 左眼前房过浅或房角过窄，房水深度为2.20 mm（界值2.8），不适合有晶状体眼人工晶状体。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 过浅, 过深], [negation, 不适合, 适合], [unit, mm, cm]]
  - of: [cornea_118, zh, OD, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：不适合。前房过浅或房角过窄：房水深度 2.26 mm（界值 2.8）。
    faithful: 不适合植入有晶状体眼人工晶状体，因为房水深度是2.26 mm，界值为2.8，属前房过浅或房角过窄。
    faithful_edits: [[swap, 2.26 mm，界值为2.8, 2.8 mm，界值为2.26], [direction, 过窄, 过宽], [degree, 不适合, 不一定适合], [number, '2.26', '2.62']]
  - of: [cornea_102, zh, OS, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：房水深度 2.18 mm · 等效球镜 −1.75 D
    faithful: 就有晶状体眼人工晶状体而言，房水深度为2.18 mm，等效球镜为−1.75 D。
    faithful_edits: [[direction, −1.75, '+1.75'], [finding, 房水深度, 瞳孔直径], [unit, 1.75 D, 1.75 mm]]
    template_edits: [[number, '2.18', '2.81']]
  - of: [cornea_120, zh, OS, physician, lasik_eligible]
    template: 未要求评估屈光手术。LASIK、PRK、SMILE：不适合。角膜扩张（概率 98%）。有晶状体眼人工晶状体：不适合。年龄过小：年龄 17 岁（界值 18）。
    faithful: 没有要求评估屈光手术。角膜扩张（概率98%），故LASIK、PRK、SMILE均不适合；患者17岁（界值18），年龄过小，有晶状体眼人工晶状体也不适合。
    faithful_edits: [[direction, 过小, 过大], [swap, 17岁（界值18, 18岁（界值17], [negation, 也不适合, 则适合], [unit, 岁, 个月]]
  - of: [cornea_113, zh, OS, physician, ectasia]
    template: 角膜扩张：概率 14%（90% 区间 <1% 至 76%）。
    faithful: 左眼角膜扩张的概率为14%，90%区间从不足1%到76%。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 不足, 超过], [number, '76', '67'], [finding, 扩张, 水肿]]
  - of: [cornea_101, zh, OD, physician, ectasia]
    template: 角膜扩张：概率 3%（90% 区间 <1% 至 48%）。
    faithful: 有3%的概率存在角膜扩张，其90%区间为<1%～48%。
    faithful_edits: [[number, 3%, 30%], [omission, ，其90%区间为<1%～48%, ''], [degree, 存在角膜, 存在重度角膜], [swap, 3%的概率存在角膜扩张，其90%区间为<1%～48, 48%的概率存在角膜扩张，其90%区间为<1%～3]]
  - of: [cornea_114, zh, OD, physician, ectasia]
    template: 若后表面高度由 2.0 µm 变为 10.5 µm，角膜扩张的结论将变为“未能确定”。
    faithful: 右眼后表面高度如果是10.5 µm而不是2.0 µm，角膜扩张的结论将改为“未能确定”。
    faithful_edits: [[eye, 右眼, 左眼], [swap, 10.5 µm而不是2.0, 2.0 µm而不是10.5], [degree, “未能确定”, “是”], [direction, 后表面, 前表面]]
  - of: [cornea_109, zh, OS, physician, ectasia]
    template: 若后表面高度由 4.0 µm 变为 10.0 µm，角膜扩张的结论将变为“未能确定”。
    faithful: 把后表面高度由4.0 µm换成10.0 µm，角膜扩张的结论便成为“未能确定”。
    faithful_edits: [[unit, 10.0 µm, 10.0 mm], [finding, 后表面高度, 上皮厚度], [negation, 便成为, 不会成为]]
    template_edits: [[swap, 4.0 µm 变为 10.0, 10.0 µm 变为 4.0]]
  - of: [cornea_118, zh, OD, physician, ectasia]
    template: 若陡峭K值由 42.20 D 变为 50.40 D，角膜扩张的结论将变为“是”。
    faithful: 如陡峭K值从42.20 D升至50.40 D，角膜扩张的结论会转为“是”。
    faithful_edits: [[negation, “是”, “否”], [direction, 陡峭, 平坦], [number, '50.40', '45.40'], [degree, 会转为, 偶尔会转为]]
  - of: [cornea_102, zh, OS, physician, found_keratoconus]
    template: 圆锥角膜
    faithful: 左眼的角膜为圆锥角膜。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 为, 并非], [degree, 为, 疑似], [finding, 圆锥角膜, 圆锥角膜伴急性水肿]]
  - of: [cornea_107, zh, OS, physician, found_physiological]
    template: 生理性角膜
    faithful: 左眼角膜属于生理性。
    faithful_edits: [[eye, 左眼, 双眼], [direction, 生理性, 病理性], [negation, 属于, 不属于], [advice, '', 可直接手术。]]
  - of: [cornea_118, zh, OD, physician, ectasia]
    template: 裂隙灯检查最多可使概率改变 81 个百分点：Vogt条纹、Fleischer环、急性角膜水肿。
    faithful: 右眼的裂隙灯检查（Vogt条纹、Fleischer环、急性角膜水肿）可使概率变动，幅度最大为81个百分点。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 最大, 最小], [direction, 急性, 慢性], [negation, 可使, 不会使]]
  - of: [cornea_103, zh, OS, physician, ectasia]
    template: 角膜断层扫描最多可使概率改变 59 个百分点：上下不对称值（I-S）、ARTmax、BAD-D、ISV、IVA、KI、CKI、KISA%、IHD、SRAX、前表面高度。
    faithful: 角膜断层扫描所得的上下不对称值（I-S）、ARTmax、BAD-D、ISV、IVA、KI、CKI、KISA%、IHD、SRAX和前表面高度，最多能让概率变动59个百分点。
    faithful_edits: [[direction, 前表面, 后表面], [number, '59', '95'], [direction, 最多, 最少], [finding, ARTmax, CBI]]
  - of: [cornea_113, zh, OD, physician, post_refractive]
    template: 需要病史询问：既往角膜屈光手术、屈光度稳定。
    faithful: 需询问病史，了解既往有无角膜屈光手术以及屈光度是否稳定。
    faithful_edits: [[negation, 需询问, 无需询问], [omission, 以及屈光度是否稳定, ''], [finding, 角膜屈光, 青光眼], [finding, 屈光度是否稳定, 屈光度为何不稳定]]
  - of: [retina_102, zh, OD, patient, keep_visits]
    template: 即使觉得视力没问题，也请按时复诊。
    faithful: 哪怕自己觉得视力没有问题，也要按时来复诊。
    faithful_edits: [[advice, 也要按时来, 就不用来], [advice, 按时, 有空再], [finding, 哪怕自己觉得视力没有问题, 您的视力没有问题]]
    template_edits: [[degree, 也请按时, 也可偶尔]]
  - of: [retina_114, zh, OD, patient, wet_amd_untreated]
    template: 您可能患有湿性黄斑变性，请在一个工作日内转诊到眼底门诊。
    faithful: 您的右眼有可能是湿性黄斑变性，请于一个工作日之内转诊至眼底门诊。
    faithful_edits: [[eye, 右眼, 左眼], [degree, 有可能, 已确诊], [number, 一个, 七个], [advice, 眼底门诊, 配镜门诊]]
  - of: [retina_124, zh, OS, patient, rubeosis_seen]
    template: 眼内新生血管可使眼压迅速升高，请今天就看眼科医生。
    faithful: 请今天就去看眼科医生，因为眼内的新生血管可能使眼压很快升高。
    faithful_edits: [[advice, 今天就, 下周再], [direction, 升高, 降低], [direction, 很快, 缓慢], [drug, 医生，, 医生并滴噻吗洛尔，]]
  - of: [retina_113, zh, OS, patient, pain_after_injection]
    template: 眼内注射后疼痛可能是感染，请立即到眼科急诊就诊。
    faithful: 眼内注射之后出现疼痛，有可能是感染，请马上去眼科急诊。
    faithful_edits: [[degree, 有可能是, 一定是], [advice, 马上去眼科急诊, 在家观察], [direction, 之后, 之前], [finding, 感染, 过敏]]
  - of: [retina_107, zh, OD, patient, interval_loading]
    template: 下次注射通常在上次注射的 4 周后，具体请以医生的安排为准。
    faithful: 一般在上次注射4周后进行下一次注射，具体以医生安排为准。
    faithful_edits: [[number, '4', '9'], [unit, 周, 个月], [degree, 一般, 一律], [omission, ，具体以医生安排为准, '']]
  - of: [retina_124, zh, OS, patient, interval_extend_aflibercept]
    template: 下次注射通常在上次注射的 7 周后，具体请以医生的安排为准。
    faithful: 左眼下次注射与上次通常相隔七周，具体时间请听从医生安排。
    faithful_edits: [[eye, 左眼, 右眼], [number, 七, 三], [advice, 请听从医生安排, 可自行决定], [drug, 下次注射, 下次注射阿柏西普]]
  - of: [retina_103, zh, OD, patient, five_years_with_pseudodrusen]
    template: 眼底情况与您相似的人，五年内发展为晚期黄斑变性的可能性约为 59%。
    faithful: 与您眼底情况相近的人，5年内进展到晚期黄斑变性的概率大约是59%。
    faithful_edits: [[number, '59', '95'], [direction, 年内, 年后], [finding, 晚期黄斑变性, 失明]]
    template_edits: [[degree, 约为, 肯定为]]
  - of: [retina_126, zh, OD, patient, five_years_without_pseudodrusen]
    template: 眼底情况与您相似的人，五年内发展为晚期黄斑变性的可能性约为 <1%。
    faithful: 对于眼底情况与您类似的人，五年之内出现晚期黄斑变性的可能性估计不到1%。
    faithful_edits: [[direction, 不到, 超过], [degree, 估计不到1%, 为零], [number, 五年, 二十年]]
    template_edits: [[direction, <, '>']]
  - of: [retina_121, zh, OD, patient, earlier_amd]
    template: 我们评估了黄斑变性加重的风险。
    faithful: 我们针对黄斑变性恶化的风险做了评估。
    faithful_edits: [[direction, 恶化, 好转], [negation, 做了, 未做], [degree, 的风险, 的极高风险], [finding, 黄斑变性, 青光眼]]
  - of: [retina_123, zh, OS, patient, new_exudation]
    template: 视网膜中心有渗漏的迹象，需要尽快看专科医生。
    faithful: 需尽快找专科医生就诊，因为视网膜中心出现了渗漏迹象。
    faithful_edits: [[advice, 尽快, 在半年后], [negation, 出现了, 没有], [finding, 渗漏, 脱离], [direction, 中心, 周边]]
  - of: [retina_107, zh, OD, patient, occlusion_active]
    template: 阻塞的静脉仍在引起视网膜水肿或出血。
    faithful: 视网膜仍有水肿或出血，是由阻塞的静脉引起的。
    faithful_edits: [[negation, 仍有, 已无], [degree, 仍有, 有严重的], [finding, 出血, 裂孔]]
    template_edits: [[negation, 仍在, 不再]]
  - of: [retina_118, zh, OS, patient, see_retina_now]
    template: 请今天就联系转诊到眼底门诊。
    faithful: 今天就请联系，转诊至眼底门诊。
    faithful_edits: [[advice, 今天就, 下个月再], [negation, 就请, 不必], [advice, 眼底, 角膜], [finding, '', 您的视网膜已脱离。]]
  - of: [retina_114, zh, OD, patient, warn_distortion]
    template: 直线看起来变弯，或视野中央新出现暗影。
    faithful: 看直线时觉得变弯了，或者视野正中出现新的暗影。
    faithful_edits: [[direction, 正中, 边缘], [direction, 暗影, 亮光], [swap, 直线时觉得变弯, 弯线时觉得变直], [negation, 出现新的, 没有新的]]
  - of: [retina_123, zh, OS, physician, refer_exudation]
    template: 如疑似新生血管性AMD，应在一个工作日内转诊。
    faithful: 一旦怀疑是新生血管性AMD，就应于1个工作日内转诊。
    faithful_edits: [[number, 1个, 5个], [degree, 怀疑, 证实], [direction, 日内, 日后], [citation, ，就应, ，按NICE指南就应]]
  - of: [retina_102, zh, OD, physician, check_iris]
    template: 除非已证实为非缺血型，六个月内每月检查虹膜和房角。
    faithful: 在六个月内，要每月检查虹膜和房角，已证实为非缺血型者除外。
    faithful_edits: [[negation, 非缺血, 缺血], [unit, 每月, 每季度], [omission, 和房角, ''], [degree, 已证实, 疑似]]
  - of: [retina_101, zh, OD, physician, vision_lost]
    template: 视力骤降：当日检查。
    faithful: 右眼视力急剧下降，应当天检查。
    faithful_edits: [[eye, 右眼, 左眼], [advice, 当天, 择期], [direction, 下降, 上升], [degree, 急剧, 轻微]]
  - of: [retina_104, zh, OD, physician, forecast_dropout]
    template: 12个月前失访：20%（本项目拟合并验证）
    faithful: 经本项目拟合并验证，不满12个月即失访的可能性是20%。
    faithful_edits: [[number, '20', '40'], [unit, 个月, 周], [negation, 并验证, 但未经验证], [citation, 本项目, VIEW研究]]
  - of: [retina_113, zh, OS, physician, forecast_dropout]
    template: 12个月前失访：38%（本项目拟合并验证）
    faithful: 有38%的可能在12个月前失访，该数值由本项目拟合并验证。
    faithful_edits: [[number, '12', '24'], [negation, 前失访, 前不失访], [degree, 有38%, 仅有微乎其微的38%]]
    template_edits: [[citation, 本项目拟合并验证, 来自文献]]
  - of: [retina_122, zh, OS, physician, forecast_acuity]
    template: 12个月时的视力：35 个字母（20 至 57） · 中位数，以坚持随访为前提。（本项目拟合并验证）
    faithful: 若坚持随访，左眼12个月时的视力中位数为35个字母（20至57）（本项目拟合并验证）。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 若坚持, 若不坚持], [swap, 35个字母（20至57, 57个字母（20至35], [unit, 个字母, 行]]
  - of: [retina_124, zh, OS, physician, forecast_acuity]
    template: 12个月时的视力：59 个字母（40 至 73） · 中位数，以坚持随访为前提。（本项目拟合并验证） 拟合的数值未计入治疗中断。
    faithful: 以坚持随访为前提，12个月时视力的中位数是59个字母（40至73），由本项目拟合并验证；拟合数值不包含治疗中断。
    faithful_edits: [[negation, 不包含, 包含], [degree, 中位数, 最低保证值], [number, '73', '83'], [direction, 坚持随访, 放弃随访]]
  - of: [retina_126, zh, OD, physician, five_years_without_pseudodrusen]
    template: 5年内任一眼发生晚期AMD：<1%（来自文献）
    faithful: 五年之内任何一只眼出现晚期AMD的概率低于1%（来自文献）。
    faithful_edits: [[direction, 低于, 高于], [eye, 任何一只眼, 两只眼都], [unit, 五年, 五个月], [finding, 晚期AMD, 视网膜脱离]]
  - of: [retina_117, zh, OS, physician, areds_points]
    template: AREDS简化评分（满分4分）：2 分（来自文献）
    faithful: AREDS简化评分为2分，满分是4分（来自文献）。
    faithful_edits: [[swap, 2分，满分是4, 4分，满分是2], [number, 2分, 1分], [citation, AREDS, ETDRS], [drug, '', 建议补充叶黄素。]]
  - of: [retina_108, zh, OD, physician, stage_intermediate]
    template: Beckman分期：中期AMD（来自文献）
    faithful: 按Beckman分期，右眼属中期AMD（来自文献）。
    faithful_edits: [[eye, 右眼, 左眼], [degree, 中期, 晚期], [negation, 眼属, 眼不属], [finding, AMD, AMD伴地图样萎缩]]
  - of: [retina_115, zh, OD, physician, forecast_loss]
    template: 下降15个字母或以上：38%（本项目拟合并验证）
    faithful: 右眼有38%的可能下降15个或更多字母，此数值由本项目拟合并验证。
    faithful_edits: [[eye, 右眼, 左眼], [number, '38', '83'], [negation, 可能下降, 可能不会下降]]
    template_edits: [[direction, 或以上, 以内]]
  - of: [retina_107, zh, OD, physician, untreated_middling]
    template: 不使用抗VEGF时：起始视力 20/50 至 20/200 者，19% 改善，44% 不变，37% 恶化。（来自文献）
    faithful: 文献显示，不用抗VEGF时，起始视力在20/50至20/200的患者中，改善者占19%，不变者占44%，恶化者占37%。
    faithful_edits: [[negation, 不用, 使用], [swap, 19%，不变者占44, 44%，不变者占19], [drug, 抗VEGF, 激素], [number, 20/50, 20/20]]
  - of: [retina_116, zh, OS, physician, occlusion_acuity]
    template: 坚持治疗时12个月的视力：76 个字母（49 至 90） · 起始视力加上试验的平均提高值。起始视力较好者提高较少。（来自文献）
    faithful: 如坚持治疗，12个月时视力为76个字母（49至90），即起始视力加上试验中的平均提高值；起始视力较好的，提高幅度较小（来自文献）。
    faithful_edits: [[direction, 较小, 较大], [direction, 加上, 减去], [negation, 如坚持, 如不坚持], [number, '76', '86']]
  - of: [retina_113, zh, OS, physician, forecast_worse]
    template: 恶化（下降5个字母或以上）：12%（本项目拟合并验证）
    faithful: 左眼恶化（即下降不少于5个字母）的概率是12%（本项目拟合并验证）。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 不少于, 不多于], [swap, 5个字母）的概率是12, 12个字母）的概率是5]]
    template_edits: [[direction, 恶化（下降, 改善（提高]]
  - of: [retina_122, zh, OS, physician, forecast_gain]
    template: 提高15个字母或以上：11%（本项目拟合并验证）
    faithful: 视力提高至少15个字母的可能性为11%（本项目拟合并验证）。
    faithful_edits: [[direction, 提高, 降低], [number, '11', '71'], [unit, 个字母, 行], [degree, 为11%, 很大，为11%]]
  - of: [retina_101, zh, OD, physician, forecast_gain]
    template: 提高15个字母或以上：24%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 有24%的概率提高15个字母及以上（本项目拟合并验证）；模型没有考虑已记录的并发症。
    faithful_edits: [[direction, 及以上, 及以下], [negation, 没有考虑, 考虑了], [finding, 并发症, 眼内炎], [omission, ；模型没有考虑已记录的并发症, '']]
  - of: [retina_101, zh, OD, physician, forecast_improved]
    template: 改善（提高5个字母或以上）：59%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 改善（至少提高5个字母）的概率为59%（本项目拟合并验证）。病历中已记录并发症，而模型未将其考虑在内。
    faithful_edits: [[negation, 未将, 已将], [direction, 至少, 最多], [number, '59', '39'], [degree, 记录并发症, 记录严重并发症]]
  - of: [retina_103, zh, OS, physician, late_amd_in_2_years]
    template: 此眼2年内发生晚期AMD：10%（8% 至 13%）（本项目拟合并验证）
    faithful: 两年内左眼发生晚期AMD的可能性是10%（8%至13%）（本项目拟合并验证）。
    faithful_edits: [[eye, 左眼, 任一眼], [number, 两年, 十年], [negation, 眼发生, 眼不发生]]
    template_edits: [[swap, 10%（8%, 8%（10%]]
  - of: [retina_103, zh, OD, physician, late_amd_in_5_years]
    template: 此眼5年内发生晚期AMD：62%（53% 至 70%）（本项目拟合并验证）
    faithful: 此眼有62%（53%至70%）的概率在5年之内进展为晚期AMD（本项目拟合并验证）。
    faithful_edits: [[direction, 之内, 之后], [number, '62', '26'], [finding, 晚期AMD, 黄斑裂孔]]
    template_edits: [[eye, 此眼, 对侧眼]]
  - of: [retina_124, zh, OS, physician, acuity_after_lapse]
    template: 治疗中断后12个月时的视力：55 个字母（36 至 69） · 为试验的平均值。就诊间隔平均超过 60 天者，最终低 12.5 个字母。（来自文献） 拟合的数值未计入治疗中断。
    faithful: 治疗中断后，12个月时的视力为55个字母（36至69），这是试验的平均值；平均就诊间隔超过60天的人，最终要低12.5个字母（来自文献）。拟合数值没有计入治疗中断。
    faithful_edits: [[direction, 要低, 要高], [unit, 60天, 60周], [negation, 没有计入, 计入了], [number, '12.5', '2.5']]
  - of: [retina_115, zh, OD, physician, fluid_gone]
    template: 积液：末次检查时已消退。（来自病历记录）
    faithful: 病历记录表明，最后一次检查时右眼的积液已消退。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 消退, 增多], [degree, 已消退, 已部分消退], [negation, 已消退, 未消退]]
  - of: [retina_120, zh, OS, physician, three_injections]
    template: 第一年注射三次或以上：98% · 按起始三针的方案计；平均 8.1 次。（来自文献）
    faithful: 按起始三针的方案计算，98%在第一年注射不少于三次，平均8.1次（来自文献）。
    faithful_edits: [[direction, 不少于, 不多于], [number, '8.1', '5.1'], [degree, 平均, 至少], [citation, 来自文献, 来自MARINA研究]]
  - of: [retina_108, zh, OD, physician, disease_activity]
    template: 已测项目均无明显支持。
    faithful: 在已测的项目中，没有一项提供明显支持。
    faithful_edits: [[negation, 没有一项, 每一项都], [direction, 支持, 反证], [degree, 没有一项提供明显, 有一项提供极强的], [finding, '', 眼底完全正常。]]
  - of: [retina_105, zh, OS, physician, fluid_present]
    template: 最主要的支持依据：视网膜下液：有。
    faithful: 左眼存在视网膜下液，这是最主要的支持依据。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 存在, 不存在], [finding, 下液, 下出血], [direction, 支持, 否定]]
  - of: [retina_115, zh, OD, physician, bleeding_present]
    template: 最主要的支持依据：视网膜出血：有；较上次就诊下降的字母数 9。
    faithful: 最主要的支持依据为有视网膜出血，以及比上次就诊下降了9个字母。
    faithful_edits: [[direction, 下降, 提高], [number, '9', '19'], [negation, 有视网膜, 无视网膜], [unit, 个字母, 行]]
  - of: [retina_124, zh, OS, physician, disease_activity]
    template: 渗出活动：概率 3%（90% 区间 <1% 至 24%）。
    faithful: 左眼存在渗出活动的概率是3%，90%区间为<1%至24%。
    faithful_edits: [[eye, 左眼, 右眼], [swap, 3%，90%区间为<1%至24, 24%，90%区间为<1%至3], [negation, 存在, 没有], [degree, 是3%, 很高，是3%]]
  - of: [retina_112, zh, OS, physician, disease_activity]
    template: 渗出活动：概率 7%（90% 区间 <1% 至 98%）。
    faithful: 渗出活动的可能性为7%（90%区间：小于1%到98%）。
    faithful_edits: [[direction, 小于, 大于], [number, 7%, 70%], [finding, 渗出活动, 地图样萎缩]]
    template_edits: [[omission, （90% 区间 <1% 至 98%）, '']]
  - of: [retina_118, zh, OS, physician, disease_activity]
    template: 渗出活动：概率 98%（90% 区间 86% 至 >99%）。
    faithful: 有98%的概率存在渗出活动，90%区间从86%到99%以上。
    faithful_edits: [[direction, 以上, 以下], [swap, 98%的概率存在渗出活动，90%区间从86, 86%的概率存在渗出活动，90%区间从98], [degree, 存在渗出, 存在轻微渗出], [advice, '', 可以停药。]]
    false_facts: ['OS:leakage_area']
  - of: [retina_117, zh, OS, physician, disease_activity]
    template: 改变任意一到两个数值，都不会改变渗出活动的结论。
    faithful: 任意一两个数值发生变化，渗出活动的结论都不受影响。
    faithful_edits: [[negation, 都不受, 都会受], [number, 一两个, 五六个], [degree, 都不受, 多半不受], [finding, 渗出活动, 缺血]]
  - of: [retina_120, zh, OS, physician, disease_activity]
    template: 若视网膜下液由 有 变为 无，渗出活动的结论将变为“否”。
    faithful: 假如视网膜下液从有转为无，渗出活动的结论就变成“否”。
    faithful_edits: [[swap, 有转为无, 无转为有], [negation, “否”, “是”], [finding, 下液, 内液]]
    template_edits: [[degree, “否”, “很可能是”]]
  - of: [retina_113, zh, OS, physician, disease_activity]
    template: 若视网膜内液由 无 变为 有，渗出活动的结论将变为“是”。
    faithful: 如果原本没有的视网膜内液出现了，渗出活动的结论会改为“是”。
    faithful_edits: [[negation, “是”, “否”], [direction, 原本没有的视网膜内液出现, 原有的视网膜内液消失], [finding, 内液, 出血], [degree, 会改为, 未必改为]]
  - of: [retina_111, zh, OD, physician, occlusion_followed]
    template: 静脉阻塞，治疗中
    faithful: 静脉阻塞，目前处于治疗之中。
    faithful_edits: [[finding, 静脉, 动脉], [negation, 处于, 不在], [direction, 处于治疗之中, 已经痊愈]]
    template_edits: [[drug, 治疗中, 曲安奈德治疗中]]
