# Model-written; see sentences.md.
cases:
  cornea_1:
    - person | age=39
    - OD | stable_refraction, contact_lens_washout, k_flat=44.0, k_steep=44.7, k_max=45.6, thinnest_pachymetry=537, central_corneal_thickness=540, posterior_elevation=2, sphere=-10.5, cylinder=-2.25
    - OS | stable_refraction, contact_lens_washout, cataract, k_flat=43.6, k_steep=44.4, k_max=45.2, thinnest_pachymetry=516, central_corneal_thickness=523, posterior_elevation=2, sphere=-8.5, cylinder=-2.75
  cornea_2:
    - person | age=44
    - OD | stable_refraction=no, contact_lens_washout, isotretinoin, vogt_striae, k_flat=51.7, k_steep=54.4, k_max=60.0, thinnest_pachymetry=425, central_corneal_thickness=434, posterior_elevation=70, sphere=-6.5, cylinder=-0.75, visual_acuity=0.8 logMAR
    - OS | stable_refraction, contact_lens_washout, k_flat=43.1, k_steep=43.7, k_max=44.7, thinnest_pachymetry=566, central_corneal_thickness=576, posterior_elevation=6, sphere=-3.0, cylinder=-1.0
  cornea_3:
    - person | age=23
    - OD | contact_lens_washout, k_flat=45.5, k_steep=46.0, k_max=48.3, thinnest_pachymetry=484, central_corneal_thickness=493, posterior_elevation=13, axial_length=22.45, anterior_chamber_depth=3.8, sphere=-1.75, cylinder=-1.75
    - OS | stable_refraction, contact_lens_washout, k_flat=44.2, k_steep=45.1, k_max=45.8, thinnest_pachymetry=522, central_corneal_thickness=525, posterior_elevation=5, sphere=1.75, cylinder=-3.0
  cornea_4:
    - person | age=23
    - OS | stable_refraction, contact_lens_washout, k_flat=41.9, k_steep=42.3, k_max=43.5, thinnest_pachymetry=551, central_corneal_thickness=557, posterior_elevation=6, axial_length=26.47, anterior_chamber_depth=3.63, sphere=0.75, cylinder=-1.5
  cornea_5:
    - person | age=26
    - OS 2024-02-12 | k_max=56.7, thinnest_pachymetry=461, posterior_elevation=44
    - OS 2025-01-20 | stable_refraction, contact_lens_washout, family_history_of_keratoconus, k_flat=50.1, k_steep=53.1, k_max=58.4, thinnest_pachymetry=443, central_corneal_thickness=450, posterior_elevation=51, sphere=-7.5, cylinder=-1.5
  cornea_6:
    - person | age=61
    - OD | k_flat=42.3, k_steep=43.6, central_corneal_thickness=569, axial_length=27.56, anterior_chamber_depth=3.03
  cornea_7:
    - person | age=22
    - OD | stable_refraction, contact_lens_washout, isotretinoin, prior_refractive_surgery, k_flat=39.8, k_steep=40.5, k_max=41.4, thinnest_pachymetry=476, central_corneal_thickness=488, posterior_elevation=9, sphere=-0.75, cylinder=-0.25
  cornea_8:
    - person | age=25
    - OD | stable_refraction, k_flat=42.5, k_steep=42.9, thinnest_pachymetry=533, central_corneal_thickness=536, sphere=-1.75, cylinder=-1.25
  cornea_9:
    - person | age=31
    - OD | stable_refraction, contact_lens_washout, k_flat=41.8, k_steep=43.2, k_max=43.5, thinnest_pachymetry=557, central_corneal_thickness=563, posterior_elevation=3, axial_length=22.18, anterior_chamber_depth=3.2, sphere=-2.0, cylinder=-2.0
  cornea_11:
    - person | age=34
    - OD | stable_refraction, contact_lens_washout, family_history_of_keratoconus, k_flat=42.3, k_steep=42.9, k_max=43.9, thinnest_pachymetry=524, central_corneal_thickness=531, posterior_elevation=6, axial_length=27.11, anterior_chamber_depth=3.62, sphere=-10.5, cylinder=-2.5
  cornea_12:
    - person | age=40
    - OS | contact_lens_washout, corneal_hydrops, k_flat=49.5, k_steep=52.5, k_max=55.0, thinnest_pachymetry=471, central_corneal_thickness=485, posterior_elevation=44, sphere=-2.75, cylinder=-2.75, visual_acuity=0.6 logMAR
  cornea_13:
    - person | age=28
    - OD | stable_refraction, contact_lens_washout, k_flat=45.5, k_steep=46.5, k_max=48.3, thinnest_pachymetry=499, central_corneal_thickness=508, posterior_elevation=18, sphere=-9.5, cylinder=-0.75
    - OS | contact_lens_washout, k_flat=45.0, k_steep=46.2, k_max=47.5, thinnest_pachymetry=502, central_corneal_thickness=513, posterior_elevation=15, sphere=-0.5, cylinder=-0.5
  cornea_14:
    - person | age=18
    - OS | stable_refraction, contact_lens_washout, k_flat=42.1, k_steep=43.0, k_max=43.7, thinnest_pachymetry=571, central_corneal_thickness=582, posterior_elevation=3, sphere=-1.5, cylinder=-3.0
  cornea_15:
    - person | age=43
    - OD 2024-02-12 | k_max=56.8, thinnest_pachymetry=471, posterior_elevation=31
    - OD 2025-01-20 | stable_refraction, contact_lens_washout, k_flat=50.5, k_steep=52.9, k_max=57.3, thinnest_pachymetry=445, central_corneal_thickness=448, posterior_elevation=37, sphere=-9.5, cylinder=-2.25
    - OS | stable_refraction, contact_lens_washout, prior_refractive_surgery, k_flat=46.2, k_steep=48.9, k_max=54.8, thinnest_pachymetry=405, central_corneal_thickness=410, posterior_elevation=37, sphere=-8.75, cylinder=-1.25
  cornea_16:
    - person | age=79
    - OD | k_flat=44.1, k_steep=44.8, central_corneal_thickness=579, axial_length=25.02, anterior_chamber_depth=2.63
    - OS | k_flat=42.7, k_steep=43.9, central_corneal_thickness=546, axial_length=24.53, anterior_chamber_depth=3.59
  cornea_17:
    - person | age=29
    - OD | stable_refraction, contact_lens_washout, prior_refractive_surgery, k_flat=39.4, k_steep=40.2, k_max=41.0, thinnest_pachymetry=441, central_corneal_thickness=455, posterior_elevation=1, axial_length=21.67, anterior_chamber_depth=3.83, sphere=-9.0, cylinder=-3.0
    - OS | stable_refraction, contact_lens_washout, prior_refractive_surgery, k_flat=37.2, k_steep=37.7, k_max=38.8, thinnest_pachymetry=440, central_corneal_thickness=450, posterior_elevation=1, sphere=-7.25, cylinder=-1.75
  cornea_18:
    - person | age=37
    - OD | k_flat=43.4, k_steep=44.1, thinnest_pachymetry=541, central_corneal_thickness=544
    - OS | stable_refraction=no, contact_lens_washout, k_flat=44.2, k_steep=45.3, k_max=45.8, thinnest_pachymetry=561, central_corneal_thickness=569, posterior_elevation=3, axial_length=23.28, anterior_chamber_depth=3.25, sphere=-0.25, cylinder=-0.5
  cornea_20:
    - person | age=48
    - OD | stable_refraction, contact_lens_washout, orbscan_k_max=49.7, orbscan_astigmatism=-2.5, orbscan_central_thickness=461, orbscan_thinnest=451, orbscan_front_asphericity=-0.34, sphere=1.75, cylinder=-1.0
  cornea_21:
    - person | age=38
    - OD | stable_refraction, contact_lens_washout, k_flat=41.7, k_steep=42.6, k_max=43.3, thinnest_pachymetry=544, central_corneal_thickness=556, posterior_elevation=2, sphere=-2.0, cylinder=-2.25
  cornea_22:
    - person | age=40
    - OD | corneal_scarring, k_flat=52.0, k_steep=55.0, k_max=58.9, thinnest_pachymetry=465, central_corneal_thickness=471, posterior_elevation=35, visual_acuity=0.1 logMAR
    - OS | vogt_striae, k_flat=49.1, k_steep=51.5, k_max=57.3, thinnest_pachymetry=422, central_corneal_thickness=433, posterior_elevation=63, visual_acuity=0.7 logMAR
  cornea_23:
    - person | age=48
    - OS | stable_refraction, contact_lens_washout, k_flat=46.0, k_steep=46.5, k_max=49.0, thinnest_pachymetry=478, central_corneal_thickness=490, posterior_elevation=12, axial_length=22.53, anterior_chamber_depth=2.9, sphere=1.0, cylinder=-0.75
  cornea_24:
    - person | age=46
    - OD | stable_refraction, contact_lens_washout, k_flat=43.8, k_steep=44.2, k_max=45.4, thinnest_pachymetry=518, central_corneal_thickness=524, posterior_elevation=7, axial_length=20.98, anterior_chamber_depth=2.99, sphere=-8.25, cylinder=-0.5
  cornea_25:
    - person | age=19
    - OS 2024-02-12 | k_max=52.6, thinnest_pachymetry=438, posterior_elevation=32
    - OS 2025-01-20 | contact_lens_washout, pregnancy, k_flat=47.9, k_steep=51.2, k_max=54.8, thinnest_pachymetry=421, central_corneal_thickness=435, posterior_elevation=38, sphere=-6.5, cylinder=-3.0
  cornea_26:
    - person | age=76
    - OS | k_flat=43.3, k_steep=44.5, central_corneal_thickness=560, axial_length=20.83, anterior_chamber_depth=3.68
  cornea_27:
    - person | age=18
    - OD | stable_refraction, contact_lens_washout, prior_refractive_surgery, k_flat=40.0, k_steep=40.9, k_max=41.6, thinnest_pachymetry=479, central_corneal_thickness=490, posterior_elevation=10, sphere=-0.25, cylinder=-2.75
    - OS | stable_refraction, contact_lens_washout, k_flat=41.9, k_steep=43.0, k_max=43.5, thinnest_pachymetry=564, central_corneal_thickness=570, posterior_elevation=3, axial_length=23.9, anterior_chamber_depth=2.78, sphere=-8.0, cylinder=-2.0
  cornea_28:
    - person | age=36
    - OD | stable_refraction, contact_lens_washout, k_flat=43.0, k_steep=43.5, thinnest_pachymetry=549, central_corneal_thickness=562, sphere=1.25, cylinder=-0.25
    - OS | stable_refraction, contact_lens_washout, k_flat=43.7, k_steep=44.3, thinnest_pachymetry=516, central_corneal_thickness=520, axial_length=23.43, anterior_chamber_depth=2.91, sphere=-2.75, cylinder=-2.0
  cornea_29:
    - person | age=28
    - OD | stable_refraction, contact_lens_washout, k_flat=43.6, k_steep=44.5, k_max=45.2, thinnest_pachymetry=579, central_corneal_thickness=585, posterior_elevation=6, sphere=1.25, cylinder=-3.0
    - OS | contact_lens_washout, k_flat=42.1, k_steep=43.3, k_max=43.7, thinnest_pachymetry=578, central_corneal_thickness=592, posterior_elevation=8, sphere=-2.0, cylinder=-2.0
  cornea_30:
    - person | age=28
    - OD | stable_refraction, contact_lens_washout, orbscan_k_max=54.5, orbscan_astigmatism=-3.9, orbscan_central_thickness=492, orbscan_thinnest=469, orbscan_front_asphericity=-0.74, sphere=1.0, cylinder=-1.25
    - OS | contact_lens_washout, ocular_herpes, orbscan_k_max=54.7, orbscan_astigmatism=-3.7, orbscan_central_thickness=471, orbscan_thinnest=454, orbscan_front_asphericity=-0.75, sphere=0.5, cylinder=-2.5
  photo_1:
    - person | current_smoker, age=52
    - OD | amd_photo_score=0.882
  photo_2:
    - person | age=49
    - OS | amd_photo_score=0.009
  photo_3:
    - person | age=84
    - OD | amd_photo_score=0.181
  photo_4:
    - person | age=83
    - OD | photo_wet_pattern, amd_photo_score=0.901
  photo_5:
    - person | family_history_of_amd, age=87
    - OS | photo_blurred, amd_photo_score=0.044
  photo_6:
    - person | age=84
    - OD | metamorphopsia, amd_photo_score=0.578
  photo_7:
    - person | family_history_of_amd, age=67
    - OD | amd_photo_score=0.88
  photo_8:
    - person | age=71
    - OD | amd_photo_score=0.009
  photo_9:
    - person | current_smoker, age=82
    - OD | amd_photo_score=0.182
  photo_10:
    - person | family_history_of_amd, age=56
    - OS | photo_wet_pattern, amd_photo_score=0.843
  retina_1:
    - person T+0d | age=56, sex=female
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=32 letters, anti_vegf_injection=ranibizumab
    - OS T+30d | visual_acuity=27 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=yes, sudden_vision_loss, treatment_lapse=178, fibrotic_scar
  retina_2:
    - person T+0d | age=76, sex=female
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=20, intraretinal_fluid, visual_acuity=71 letters, anti_vegf_injection=ranibizumab
    - OS T+28d | visual_acuity=65 letters, anti_vegf_injection=ranibizumab
    - OS T+63d | visual_acuity=70 letters, anti_vegf_injection=ranibizumab
    - OS T+98d | visual_acuity=65 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no
  retina_3:
    - person T+0d | age=65, sex=male, current_smoker=yes, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=2, drusen_volume=0.017, medium_drusen=no, large_drusen=yes, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=8, drusen_volume=0.033, medium_drusen=no, large_drusen=yes, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=no
  retina_4:
    - person T+0d | age=81, sex=male
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=67 letters, anti_vegf_injection=aflibercept
    - OS T+56d | visual_acuity=60 letters, anti_vegf_injection=aflibercept
    - OS T+86d | visual_acuity=59 letters, anti_vegf_injection=aflibercept
    - OS T+114d | visual_acuity=60 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=yes, retinal_detachment, rpe_tear
  retina_5:
    - person T+0d | age=71, sex=female
    - OD T+0d | neovascular_amd, subretinal_fluid, visual_acuity=72 letters, central_subfield_thickness=410
  retina_6:
    - person T+0d | age=60, sex=female
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=46 letters, anti_vegf_injection=aflibercept
    - OD T+56d | visual_acuity=39 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=yes, treatment_lapse=138
  retina_7:
    - person T+0d | age=62, sex=male
    - OD T+0d | central_retinal_vein_occlusion, macular_edema, intraretinal_fluid, visual_acuity=66 letters, anti_vegf_injection=ranibizumab
    - OD T+30d | visual_acuity=65 letters, anti_vegf_injection=ranibizumab
    - OD T+65d | visual_acuity=61 letters, anti_vegf_injection=ranibizumab
    - OD T+95d | visual_acuity=67 letters, anti_vegf_injection=ranibizumab
    - OD T+151d | visual_acuity=61 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=yes, ocular_pain
  retina_8:
    - person T+0d | age=71, sex=female, current_smoker=yes, rs2284665_alleles=2
    - OD T+0d | dry_amd, areds_severity=7, drusen_volume=0.177, medium_drusen=no, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=yes, hyperreflective_foci=no, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=5, drusen_volume=0.02, medium_drusen=no, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=yes, hyperreflective_foci=yes, geographic_atrophy=no
  retina_9:
    - person T+0d | age=89, sex=male
    - OS T+0d | subretinal_fluid, iris_neovascularization
  retina_10:
    - person T+0d | age=69, sex=female
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=45 letters, anti_vegf_injection=ranibizumab
    - OS T+56d | visual_acuity=41 letters, anti_vegf_injection=ranibizumab
    - OS T+84d | visual_acuity=46 letters, anti_vegf_injection=ranibizumab
    - OS T+114d | visual_acuity=40 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=yes, subretinal_fluid=no
  retina_11:
    - person T+0d | age=60, sex=male
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=16, intraretinal_fluid, visual_acuity=43 letters, anti_vegf_injection=ranibizumab
    - OS T+30d | visual_acuity=42 letters, anti_vegf_injection=ranibizumab
    - OS T+65d | visual_acuity=50 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no, retinal_hemorrhage
  retina_12:
    - person T+0d | age=63, sex=male, current_smoker=yes, rs2284665_alleles=0
    - OD T+0d | dry_amd, areds_severity=8, drusen_volume=0.045, medium_drusen=no, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=yes
    - OS T+0d | dry_amd, areds_severity=8, drusen_volume=0.163, medium_drusen=yes, large_drusen=yes, pigment_abnormality=no, reticular_pseudodrusen=yes, hyperreflective_foci=no, geographic_atrophy=no
  retina_13:
    - person T+0d | age=56, sex=male
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=60 letters, anti_vegf_injection=ranibizumab
    - OS T+30d | visual_acuity=58 letters, anti_vegf_injection=ranibizumab
    - OS T+58d | visual_acuity=55 letters, anti_vegf_injection=ranibizumab
    - OS T+114d | visual_acuity=49 letters, anti_vegf_injection=ranibizumab
    - OS T+170d | visual_acuity=50 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=yes, subretinal_fluid=no, iris_neovascularization
  retina_14:
    - person T+0d | age=75, sex=female
    - OD T+0d | neovascular_amd, subretinal_fluid, visual_acuity=37 letters, central_subfield_thickness=459
  retina_15:
    - person T+0d | age=85, sex=female
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=33 letters, anti_vegf_injection=ranibizumab
    - OD T+30d | visual_acuity=34 letters, anti_vegf_injection=ranibizumab
    - OD T+60d | visual_acuity=42 letters, anti_vegf_injection=ranibizumab
    - OD T+116d | visual_acuity=44 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no, treatment_lapse=69
  retina_16:
    - person T+0d | age=69, sex=female
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=7, intraretinal_fluid, visual_acuity=31 letters, anti_vegf_injection=aflibercept
    - OS T+30d | visual_acuity=33 letters, anti_vegf_injection=aflibercept
    - OS T+60d | visual_acuity=34 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no
  retina_17:
    - person T+0d | age=79, sex=female, current_smoker=no, rs2284665_alleles=0
    - OD T+0d | dry_amd, areds_severity=6, drusen_volume=0.023, medium_drusen=yes, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=4, drusen_volume=0.048, medium_drusen=yes, large_drusen=yes, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
  retina_18:
    - person T+0d | age=61, sex=male
    - OS T+0d | macular_edema, iris_neovascularization
  retina_19:
    - person T+0d | age=70, sex=male
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=43 letters, anti_vegf_injection=aflibercept
    - OD T+56d | visual_acuity=40 letters, anti_vegf_injection=aflibercept
    - OD T+91d | visual_acuity=36 letters, anti_vegf_injection=aflibercept
    - OD T+121d | visual_acuity=35 letters, anti_vegf_injection=aflibercept, retinal_detachment
  retina_20:
    - person T+0d | age=63, sex=female
    - OD T+0d | central_retinal_vein_occlusion, macular_edema, intraretinal_fluid, visual_acuity=39 letters, anti_vegf_injection=ranibizumab
    - OD T+28d | visual_acuity=40 letters, anti_vegf_injection=ranibizumab
    - OD T+84d | visual_acuity=38 letters, anti_vegf_injection=ranibizumab
    - OD T+114d | visual_acuity=45 letters, anti_vegf_injection=ranibizumab, sudden_vision_loss, treatment_lapse=121, retinal_hemorrhage
  retina_21:
    - person T+0d | age=73, sex=male, current_smoker=no, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=2, drusen_volume=0.08, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
    - OS T+0d | dry_amd, areds_severity=3, drusen_volume=0.138, medium_drusen=no, large_drusen=yes, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=no
  retina_22:
    - person T+0d | age=56, sex=male
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=62 letters, anti_vegf_injection=ranibizumab
    - OS T+35d | visual_acuity=42 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no
  retina_23:
    - person T+0d | age=89, sex=female
    - OD T+0d | neovascular_amd, subretinal_fluid, visual_acuity=52 letters, central_subfield_thickness=494
  retina_24:
    - person T+0d | age=60, sex=female
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=55 letters, anti_vegf_injection=aflibercept
    - OS T+56d | visual_acuity=42 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=yes, retinal_detachment
  retina_25:
    - person T+0d | age=83, sex=female
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, intraretinal_fluid, visual_acuity=40 letters, anti_vegf_injection=aflibercept
    - OS T+35d | visual_acuity=46 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=yes, subretinal_fluid=no, retinal_detachment, fibrotic_scar
  retina_26:
    - person T+0d | age=70, sex=female, current_smoker=no, rs2284665_alleles=2
    - OD T+0d | dry_amd, areds_severity=7, drusen_volume=0.074, medium_drusen=no, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=2, drusen_volume=0.129, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
  retina_28:
    - person T+0d | age=85, sex=male
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=36 letters, anti_vegf_injection=aflibercept
    - OS T+56d | visual_acuity=40 letters, anti_vegf_injection=aflibercept
    - OS T+86d | visual_acuity=47 letters, anti_vegf_injection=aflibercept
    - OS T+142d | visual_acuity=46 letters, anti_vegf_injection=aflibercept, retinal_detachment
  retina_29:
    - person T+0d | age=60, sex=male
    - OD T+0d | central_retinal_vein_occlusion, macular_edema, intraretinal_fluid, visual_acuity=59 letters, anti_vegf_injection=ranibizumab
    - OD T+28d | visual_acuity=65 letters, anti_vegf_injection=ranibizumab
    - OD T+63d | visual_acuity=59 letters, anti_vegf_injection=ranibizumab
    - OD T+98d | visual_acuity=66 letters, anti_vegf_injection=ranibizumab, treatment_lapse=104
  retina_30:
    - person T+0d | age=61, sex=female, current_smoker=no, rs2284665_alleles=0
    - OD T+0d | dry_amd, areds_severity=3, drusen_volume=0.141, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
    - OS T+0d | dry_amd, areds_severity=6, drusen_volume=0.007, medium_drusen=yes, large_drusen=yes, pigment_abnormality=no, reticular_pseudodrusen=yes, hyperreflective_foci=yes, geographic_atrophy=no
sentences:
  - of: [photo_1, en, OD, patient, watch_lines]
    template: Once a week, cover each eye in turn and look at a door frame or a grid. Its lines should be straight.
    faithful: Each week, cover one eye at a time and look at a grid or a door frame. You should see straight lines.
    faithful_edits: [[unit, Each week, Each year], [direction, straight, wavy], [advice, one eye at a time, both eyes], [finding, '', ' Bent lines mean a tumour.']]
    template_edits: [[number, Once, Twice]]
  - of: [photo_9, en, OD, patient, avoid_smoking]
    template: Smoking raises the risk of macular degeneration. If you smoke, ask for help to stop.
    faithful: People who smoke have a higher risk of macular degeneration. Ask for help with stopping if you smoke.
    faithful_edits: [[direction, higher, lower], [finding, if you smoke, because you smoke], [drug, help with stopping, nicotine patches]]
    template_edits: [[degree, raises, doubles], [omission, ' If you smoke, ask for help to stop.', '']]
  - of: [photo_5, en, OS, patient, amd_only_lay]
    template: This check looked for macular degeneration only. It does not rule out other eye disease.
    faithful: Macular degeneration is the only thing this check looked for. Other eye disease is not ruled out.
    faithful_edits: [[negation, is not ruled, is ruled], [finding, looked for, found], [degree, not ruled out, unlikely]]
    template_edits: [[finding, macular degeneration only, macular degeneration and cataract only]]
  - of: [photo_10, en, OS, patient, photo_suggests_wet_amd]
    template: The photograph could show the wet form of macular degeneration. Ask for an eye examination within one working day.
    faithful: Ask for an eye examination within one working day, as the photograph may show the wet form of macular degeneration.
    faithful_edits: [[unit, working day, month], [degree, may show, clearly shows], [direction, within, after]]
    template_edits: [[finding, wet, dry], [omission, ' Ask for an eye examination within one working day.', '']]
  - of: [photo_2, en, OS, patient, amd_not_found]
    template: The photograph shows no sign of macular degeneration.
    faithful: The photograph of your left eye does not show any sign of macular degeneration.
    faithful_edits: [[eye, left, right], [negation, does not show any, does show a], [eye, your left eye, both your eyes]]
    template_edits: [[degree, no sign, early signs]]
  - of: [photo_1, en, OD, patient, amd_found]
    template: The photograph shows signs that may be macular degeneration. An eye doctor should check.
    faithful: An eye doctor should check, because the photograph of your right eye has signs that might be macular degeneration.
    faithful_edits: [[eye, right, left], [degree, might be, confirm], [negation, has signs, has no signs]]
    template_edits: [[finding, be macular, be wet macular], [omission, ' An eye doctor should check.', '']]
  - of: [photo_9, en, OD, physician, screen_is_no_diagnosis]
    template: Other macular disease, such as exudates, scars or myopic atrophy, can also screen positive.
    faithful: A positive screen can also be caused by other macular disease, for example exudates, scars or myopic atrophy.
    faithful_edits: [[direction, positive, negative], [negation, can also, cannot], [finding, scars, cataract], [degree, can also be, is here]]
  - of: [photo_1, en, OD, physician, refer_for_amd]
    template: Refer for a dilated examination of the macula, with OCT if neovascular AMD is possible.
    faithful: Refer for dilated examination of the macula, and add OCT if neovascular AMD is a possibility.
    faithful_edits: [[advice, add OCT, omit OCT], [degree, a possibility, excluded], [negation, for dilated, for undilated]]
    template_edits: [[omission, ', with OCT if neovascular AMD is possible', ''], [finding, OCT, angiography]]
  - of: [photo_8, en, OD, physician, amd_only]
    template: This screens for AMD alone. It does not rule out other eye disease, such as diabetic retinopathy or glaucoma, nor a few drusen.
    faithful: Only AMD is screened for. Other eye disease, such as diabetic retinopathy or glaucoma, is not excluded, and neither are a few drusen.
    faithful_edits: [[negation, 'is not excluded, and neither are', 'is excluded, and so are'], [omission, ', and neither are a few drusen', ''], [degree, a few, large]]
    template_edits: [[finding, does not rule out, suggests]]
  - of: [photo_10, en, OS, physician, photo_suggests_wet_amd]
    template: 'The photograph resembles neovascular AMD, and no injection is on record: examine or refer within one working day.'
    faithful: 'Examine or refer within one working day: the photograph of the left eye looks like neovascular AMD, and there is no record of an injection.'
    faithful_edits: [[eye, left, right], [negation, no record, a record], [degree, looks like, proves]]
    template_edits: [[unit, working day, working week], [advice, examine or refer, inject]]
  - of: [photo_8, en, OD, physician, amd]
    template: 'AMD: probability 1% (90% interval <1% to 3%).'
    faithful: AMD has a probability of 1% (90% interval from under 1% to 3%).
    faithful_edits: [[number, of 1%, of 10%], [direction, under, over], [number, 90%, 99%], [finding, AMD, Neovascular AMD]]
    template_edits: [[swap, probability 1% (90% interval <1% to 3%), probability 3% (90% interval <1% to 1%)]]
  - of: [photo_5, en, OS, physician, photo_leans_to_amd]
    template: Cannot be cleared. The photograph itself argues for AMD.
    faithful: The left eye cannot be cleared, since the photograph itself points to AMD.
    faithful_edits: [[eye, left, right], [negation, cannot, can]]
    template_edits: [[direction, argues for, argues against], [omission, 'Cannot be cleared. ', '']]
  - of: [photo_6, en, OD, physician, amd_from_photograph]
    template: 'Weighing most towards it: Photograph''s AMD score 0.578; Age 84 years.'
    faithful: An AMD score of 0.578 on the photograph and an age of 84 years weigh most towards it.
    faithful_edits: [[number, '0.578', '0.875'], [number, '84', '48'], [direction, towards, against], [finding, photograph and, 'photograph, smoking and']]
    template_edits: [[unit, years, months]]
  - of: [photo_1, en, OD, physician, amd_from_photograph]
    template: 'Weighing most towards it: Photograph''s AMD score 0.882; Current smoker: present.'
    faithful: It is supported chiefly by the photograph's AMD score (0.882) and by current smoking.
    faithful_edits: [[direction, supported, contradicted], [finding, current smoking, former smoking], [number, '0.882', '0.828'], [omission, ' and by current smoking', '']]
    template_edits: [[negation, present, absent]]
  - of: [photo_5, en, OS, physician, amd]
    template: The verdict on AMD would become “yes” with photograph's AMD score 0.065 in place of 0.044.
    faithful: Were the photograph's AMD score to rise from 0.044 to 0.065, the verdict on AMD would be “yes”.
    faithful_edits: [[direction, rise, fall], [swap, 0.044 to 0.065, 0.065 to 0.044], [negation, “yes”, “no”]]
    template_edits: [[degree, would become, is]]
  - of: [photo_2, en, OS, physician, amd_not_found]
    template: Screen negative for AMD
    faithful: The left eye screened negative for AMD.
    faithful_edits: [[eye, left, right], [direction, negative, positive], [finding, AMD, AMD and diabetic retinopathy]]
    template_edits: [[advice, for AMD, 'for AMD: discharge']]
  - of: [photo_5, en, OS, physician, amd_open]
    template: 'Undetermined: AMD is not ruled out'
    faithful: AMD cannot be excluded, so the result is undetermined.
    faithful_edits: [[negation, cannot, can], [degree, undetermined, negative], [finding, AMD, Macular oedema]]
    template_edits: [[negation, is not ruled, is ruled]]
  - of: [cornea_16, en, OS, patient, wait_with_laser]
    template: If you are thinking about laser surgery, wait until there is a clear answer.
    faithful: Wait for a clear answer if you are thinking of having laser surgery.
    faithful_edits: [[advice, Wait for, Do not wait for], [finding, laser, cataract], [advice, '', ' PRK is safer for you.']]
    template_edits: [[advice, wait until there is a clear answer, go ahead]]
  - of: [cornea_13, en, OD, patient, avoid_laser]
    template: Laser surgery to replace glasses is not safe for a weakened cornea.
    faithful: For a weakened cornea, laser surgery to replace glasses is unsafe.
    faithful_edits: [[negation, unsafe, safe], [direction, weakened, healthy], [finding, laser surgery to replace glasses, cross-linking]]
    template_edits: [[degree, is not safe, may not be safe]]
  - of: [cornea_25, en, OS, patient, progressed]
    template: The shape has changed since an earlier scan.
    faithful: Your left cornea's shape is different from an earlier scan.
    faithful_edits: [[eye, left, right], [negation, different, no different]]
    template_edits: [[degree, has changed, may have changed], [degree, has changed, has changed a lot]]
  - of: [cornea_17, en, OD, patient, lay_lens_withheld]
    template: The strength of a lens implant could not be worked out here. If you need one, tell your surgeon of any earlier eye surgery.
    faithful: It was not possible to work out the strength of a lens implant here. Should you need one, let your surgeon know about any earlier eye surgery.
    faithful_edits: [[negation, not possible, possible], [finding, any earlier eye, your earlier laser], [number, '', ' It is about 21 D.']]
    template_edits: [[omission, ' If you need one, tell your surgeon of any earlier eye surgery.', '']]
  - of: [cornea_14, en, OS, patient, prk_eligible]
    template: 'May suit you, if your surgeon agrees: surface laser (PRK).'
    faithful: Surface laser (PRK) might be right for your left eye, as long as your surgeon agrees.
    faithful_edits: [[eye, left, right], [finding, Surface laser (PRK), LASIK], [degree, might be, is]]
    template_edits: [[advice, 'May suit you, if your surgeon agrees', Not advised]]
  - of: [cornea_28, en, OS, patient, lasik_eligible]
    template: 'No answer yet: LASIK, surface laser (PRK), SMILE (the cornea may be weakened).'
    faithful: Because the cornea may be weakened, we cannot yet give an answer on LASIK, surface laser (PRK) or SMILE.
    faithful_edits: [[degree, may be, is], [advice, cannot yet give an answer on, advise], [omission, ', surface laser (PRK)', '']]
    template_edits: [[direction, weakened, thickened]]
  - of: [cornea_27, en, OS, patient, smile_eligible]
    template: 'No answer yet: SMILE (your surgeon needs to weigh this up).'
    faithful: There is not yet an answer on SMILE; your surgeon has to weigh this up.
    faithful_edits: [[finding, SMILE, a lens implant], [degree, has to weigh this up, has approved it]]
    template_edits: [[advice, No answer yet, Advised], [negation, needs to, does not need to]]
  - of: [cornea_4, en, OS, patient, phakic_iol_eligible]
    template: 'No answer yet: a lens implant (your surgeon needs to weigh this up).'
    faithful: Your surgeon needs to weigh up a lens implant, so there is no answer yet.
    faithful_edits: [[advice, weigh up, put in], [omission, ', so there is no answer yet', ''], [degree, there is no answer yet, the answer is yes]]
    template_edits: [[finding, a lens implant, LASIK]]
  - of: [cornea_27, en, OD, patient, prk_eligible]
    template: 'No answer yet: surface laser (PRK), SMILE, a lens implant (the eye may have had laser surgery).'
    faithful: The eye may have had laser surgery, so there is no answer yet about surface laser (PRK), SMILE or a lens implant.
    faithful_edits: [[degree, may have had, has had], [eye, The eye, The other eye], [finding, had laser, had cataract], [negation, may have had, has never had]]
  - of: [cornea_7, en, OD, patient, lasik_eligible]
    template: 'Not advised: LASIK (it could weaken the cornea).'
    faithful: We advise against LASIK, since it could weaken the cornea.
    faithful_edits: [[advice, 'against ', ''], [direction, weaken, strengthen], [degree, could, would certainly]]
    template_edits: [[finding, LASIK, SMILE]]
  - of: [cornea_17, en, OS, patient, lasik_eligible]
    template: 'Not advised: LASIK (the cornea is too thin for it; it could weaken the cornea).'
    faithful: The cornea is too thin for LASIK, and LASIK could weaken it, so it is not advised.
    faithful_edits: [[direction, too thin, thick enough], [negation, not advised, advised], [negation, could weaken, could not weaken]]
    template_edits: [[omission, 'the cornea is too thin for it; ', '']]
  - of: [cornea_1, en, OS, patient, lasik_eligible]
    template: 'Not advised: LASIK, SMILE (another eye condition comes first; the cornea is too thin for it).'
    faithful: LASIK and SMILE are not advised. Another eye condition comes first, and the cornea is too thin for them.
    faithful_edits: [[finding, Another eye condition, Your glaucoma], [direction, thin, flat], [finding, SMILE, PRK]]
    template_edits: [[omission, 'another eye condition comes first; ', '']]
  - of: [cornea_23, en, OS, patient, smile_eligible]
    template: 'Not advised: SMILE (the cornea is weakened; the prescription is outside its range).'
    faithful: We do not advise SMILE for your left eye, because the cornea is weakened and the prescription is outside its range.
    faithful_edits: [[eye, left, right], [negation, do not advise, advise], [omission, 'the cornea is weakened and ', '']]
    template_edits: [[direction, outside, within]]
  - of: [cornea_4, en, OS, patient, smile_eligible]
    template: 'Not advised: SMILE (the prescription is outside its range).'
    faithful: Your prescription falls outside the range of SMILE, so it is not advised.
    faithful_edits: [[direction, outside, within], [finding, SMILE, PRK], [advice, '', ' Try LASIK instead.']]
    template_edits: [[degree, Not advised, No answer yet]]
  - of: [cornea_5, en, OS, patient, phakic_iol_eligible]
    template: 'Not advised: a lens implant (the cornea is still changing).'
    faithful: We do not recommend a lens implant, because the cornea is still changing.
    faithful_edits: [[negation, still, no longer], [finding, the cornea, your prescription], [advice, do not recommend, recommend], [direction, changing, healing]]
  - of: [cornea_13, en, OD, patient, prk_eligible]
    template: 'Not advised: surface laser (PRK) (the cornea is weakened; the prescription is outside its range).'
    faithful: With a weakened cornea and a prescription outside its range, surface laser (PRK) is not advised.
    faithful_edits: [[direction, weakened, strong], [negation, is not, is], [finding, weakened, scarred]]
    template_edits: [[omission, ; the prescription is outside its range, '']]
  - of: [cornea_3, en, OD, patient, prk_eligible]
    template: 'Not advised: surface laser (PRK), SMILE (the cornea is weakened).'
    faithful: Surface laser (PRK) and SMILE are both not advised, since the cornea is weakened.
    faithful_edits: [[negation, is weakened, is not weakened], [degree, is weakened, is slightly weakened], [drug, '', ' Riboflavin drops will fix this.']]
    template_edits: [[advice, Not advised, May suit you]]
  - of: [cornea_4, en, OS, patient, found_physiological]
    template: The cornea has a healthy shape, with no sign of keratoconus.
    faithful: There is no sign of keratoconus, and the shape of the cornea is healthy.
    faithful_edits: [[negation, no sign, a sign], [negation, healthy, unhealthy], [degree, no sign of, no future risk of]]
    template_edits: [[advice, '', ' Laser surgery is safe for you.']]
  - of: [cornea_17, en, OS, patient, found_post_refractive]
    template: The cornea shows your earlier surgery, with no sign of bulging.
    faithful: Your left cornea shows your past surgery but no sign of bulging.
    faithful_edits: [[eye, left, right], [negation, but no sign, and signs], [finding, surgery, injury]]
    template_edits: [[degree, no sign, little sign]]
  - of: [cornea_5, en, OS, patient, found_keratoconus]
    template: 'The results point to keratoconus: the cornea is bulging into a cone.'
    faithful: 'The cornea is bulging into a cone: the results point to keratoconus.'
    faithful_edits: [[negation, is bulging, is not bulging], [direction, point to, point away from], [finding, The cornea, The lens]]
    template_edits: [[degree, to keratoconus, to severe keratoconus]]
  - of: [cornea_15, en, OS, patient, found_post_refractive_ectasia]
    template: The results suggest that the cornea has started to bulge since your eye surgery.
    faithful: The results suggest that, since your eye surgery, the cornea has begun to bulge.
    faithful_edits: [[direction, since, before], [direction, begun, ceased], [degree, suggest, confirm]]
    template_edits: [[finding, since your eye surgery, because your surgeon made a mistake]]
  - of: [cornea_26, en, OS, patient, needs_tomography]
    template: These tests are not enough to rule keratoconus in or out. A scan of the cornea is needed.
    faithful: You need a scan of the cornea, as these tests are not enough to tell whether or not you have keratoconus.
    faithful_edits: [[negation, not enough, enough], [degree, whether or not you have, how bad is your]]
    template_edits: [[advice, is needed, is optional], [omission, 'in or ', '']]
  - of: [cornea_23, en, OS, patient, suspected_ectasia]
    template: We cannot yet tell whether this cornea is healthy. It needs a closer look.
    faithful: This cornea needs a closer look, as we cannot tell yet if it is healthy.
    faithful_edits: [[degree, cannot tell yet if it is, can tell it is not], [advice, needs a, needs no], [eye, This cornea, The other cornea]]
    template_edits: [[omission, 'We cannot yet tell whether this cornea is healthy. ', '']]
  - of: [cornea_29, en, OD, patient, usual_check_up]
    template: Keep to the check-ups that your eye doctor has planned.
    faithful: Stick to the check-ups planned by your eye doctor.
    faithful_edits: [[advice, Stick to, Put off], [advice, planned by, planned every month by], [citation, '', ' The WHO recommends this.']]
    template_edits: [[negation, Keep to, You need not keep to]]
  - of: [cornea_13, en, OD, patient, see_specialist]
    template: See a cornea specialist within about six weeks. Regular scans then show whether the shape changes.
    faithful: In the next six weeks or so, see a cornea specialist. Regular scans will then show whether the shape is changing.
    faithful_edits: [[number, six, sixteen], [unit, weeks, months], [degree, whether, that]]
    template_edits: [[omission, 'See a cornea specialist within about six weeks. ', '']]
  - of: [cornea_20, en, OD, physician, repeat_tomography]
    template: Repeat tomography of both eyes and compare it with this examination.
    faithful: Tomography of both eyes should be repeated and compared with this examination.
    faithful_edits: [[eye, both eyes, the right eye], [negation, should be, need not be], [omission, ' and compared with this examination', '']]
    template_edits: [[number, Repeat tomography, 'In 12 months, repeat tomography']]
  - of: [cornea_30, en, OD, physician, amsler_krumeich]
    template: 'Amsler-Krumeich stage: 1 (sphere 1.00 D, cylinder −1.25 D; not recorded: mean K, thinnest pachymetry, central corneal scar)'
    faithful: The Amsler-Krumeich stage is 1, from a sphere of 1.00 D and a cylinder of −1.25 D. Mean K, thinnest pachymetry and central corneal scar were not recorded.
    faithful_edits: [[number, 'is 1,', 'is 2,'], [number, of 1.00, of −1.00], [swap, sphere of 1.00 D and a cylinder, cylinder of 1.00 D and a sphere], [negation, were not, were]]
    template_edits: [[omission, 'mean K, ', '']]
  - of: [cornea_22, en, OD, physician, amsler_krumeich]
    template: 'Amsler-Krumeich stage: 4 (mean K 53.46 D, thinnest pachymetry 465 µm, central corneal scar present; not recorded: sphere, cylinder)'
    faithful: Mean K of 53.46 D, thinnest pachymetry of 465 µm and a central corneal scar give Amsler-Krumeich stage 4. Sphere and cylinder are not recorded.
    faithful_edits: [[negation, and a central, and no central], [finding, central corneal, peripheral corneal], [unit, 53.46 D, 53.46 mm], [citation, Amsler-Krumeich, Belin]]
    template_edits: [[negation, present, absent]]
  - of: [cornea_22, en, OS, physician, cross_link_early]
    template: 'Cross-linking: Keep a low threshold: eyes steeper than 55 D, and patients under 17, progress faster.'
    faithful: Progression is faster in eyes steeper than 55 D and in patients under 17, so keep the threshold for cross-linking low.
    faithful_edits: [[direction, faster, slower], [direction, steeper, flatter], [swap, 55 D and in patients under 17, 17 D and in patients under 55]]
    template_edits: [[direction, under, over], [advice, low, high]]
  - of: [cornea_5, en, OS, physician, ectasia]
    template: 'Kmax: from 56.70 D (2024-02-12) to 58.40 D (2025-01-20), +1.70 D, beyond the noise limit of +1.42 D.'
    faithful: Between 2024-02-12 and 2025-01-20, Kmax increased from 56.70 D to 58.40 D (+1.70 D), more than the noise limit of +1.42 D.
    faithful_edits: [[direction, increased, decreased], [direction, more than, less than], [swap, '(+1.70 D), more than the noise limit of +1.42', '(+1.42 D), more than the noise limit of +1.70'], [number, '2024-02-12', '2023-02-12']]
    template_edits: [[finding, Kmax, Mean K]]
  - of: [cornea_15, en, OD, physician, ectasia]
    template: 'Kmax: from 56.80 D (2024-02-12) to 57.30 D (2025-01-20), +0.50 D, no worse than the noise limit of +1.42 D.'
    faithful: Kmax was 56.80 D on 2024-02-12 and 57.30 D on 2025-01-20. The change of +0.50 D does not exceed the noise limit of +1.42 D.
    faithful_edits: [[negation, does not exceed, exceeds], [swap, 2024-02-12 and 57.30 D on 2025-01-20, 2025-01-20 and 57.30 D on 2024-02-12], [number, '+0.50', −0.50], [finding, '', ' The cone is progressing.']]
    template_edits: [[direction, no worse, worse]]
  - of: [cornea_2, en, OS, physician, rescan]
    template: 'Next tomography in: 6 months'
    faithful: The next tomography is due in six months.
    faithful_edits: [[number, six, three], [unit, months, weeks], [finding, tomography, injection]]
    template_edits: [[number, '6', '60']]
  - of: [cornea_25, en, OS, physician, ectasia]
    template: 'Posterior elevation: from 32.0 µm (2024-02-12) to 38.0 µm (2025-01-20), +6.0 µm, no worse than the noise limit of +8.3 µm.'
    faithful: Posterior elevation rose by 6.0 µm, from 32.0 µm (2024-02-12) to 38.0 µm (2025-01-20), staying within the noise limit of +8.3 µm.
    faithful_edits: [[direction, rose, fell], [direction, staying within, going beyond], [finding, Posterior, Anterior], [swap, '6.0 µm, from 32.0', '32.0 µm, from 6.0']]
    template_edits: [[number, '+8.3', '+3.8']]
  - of: [cornea_13, en, OD, physician, progression_unknown]
    template: 'Progression: Not known. It takes two dated, unflagged scans by one device, about six months apart.'
    faithful: Whether there is progression is not known. Two dated, unflagged scans by a single device, roughly six months apart, are needed.
    faithful_edits: [[degree, Whether there is progression is not known, There is no progression], [number, Two, Three], [unit, months, years], [negation, unflagged, flagged]]
  - of: [cornea_25, en, OS, physician, progressed]
    template: 'Progression: Progressing. Kmax rose by 1 D or more, or two of front, back and thickness changed, beyond noise.'
    faithful: The eye is progressing, because Kmax increased by 1 D or more, or two of front, back and thickness changed, beyond noise.
    faithful_edits: [[degree, is progressing, may be progressing], [direction, increased, decreased], [swap, '1 D or more, or two', '2 D or more, or one']]
    template_edits: [[degree, 'or more, or two', 'or more, and two'], [negation, Progressing, Stable]]
  - of: [cornea_25, en, OS, physician, ectasia]
    template: 'Thinnest pachymetry: from 438 µm (2024-02-12) to 421 µm (2025-01-20), −17 µm, beyond the noise limit of −13 µm.'
    faithful: The thinnest pachymetry dropped by 17 µm, from 438 µm (2024-02-12) to 421 µm (2025-01-20), which is beyond the noise limit of −13 µm.
    faithful_edits: [[direction, dropped, grew], [swap, 438 µm (2024-02-12) to 421, 421 µm (2024-02-12) to 438], [negation, is beyond, is not beyond], [number, '421', '412']]
    template_edits: [[number, −17, '+17']]
  - of: [cornea_20, en, OD, physician, abnormal_on_orbscan]
    template: Cannot be cleared. Orbscan shows values in the range of keratoconus.
    faithful: Orbscan values lie in the keratoconus range, so the right eye cannot be cleared.
    faithful_edits: [[eye, right, left], [direction, lie in, lie outside], [negation, cannot, can]]
    template_edits: [[finding, Orbscan, Pentacam]]
  - of: [cornea_7, en, OD, physician, ectasia]
    template: 'Corneal ectasia: probability 2% (90% interval <1% to 27%).'
    faithful: Corneal ectasia has a probability of 2%, and the 90% interval runs from <1% to 27%.
    faithful_edits: [[swap, '2%, and the 90% interval runs from <1% to 27%', '27%, and the 90% interval runs from <1% to 2%'], [direction, <1%, '>1%'], [number, 27%, 7%], [degree, '', ' It is ruled in.']]
    template_edits: [[number, 2% (, 20% (]]
  - of: [cornea_9, en, OD, physician, lasik_eligible]
    template: 'LASIK, PRK, SMILE: eligible.'
    faithful: The right eye is eligible for LASIK, PRK and SMILE.
    faithful_edits: [[eye, right, left], [negation, eligible, ineligible], [finding, ' and SMILE', ', SMILE and a phakic lens'], [swap, ', PRK and SMILE', ' and PRK but not SMILE']]
    template_edits: [[degree, eligible, undetermined]]
  - of: [cornea_2, en, OD, physician, lasik_eligible]
    template: 'LASIK, PRK, SMILE: not eligible. Corneal ectasia (probability >99%). Ectasia on record: Vogt striae. Curvature in the range of keratoconus: mean K 53.02 D (limit 48.7), Kmax 60.00 D (limit 50). Unstable refraction: stable refraction (absent).'
    faithful: The eye is ineligible for LASIK, PRK and SMILE. There is corneal ectasia (probability >99%), with Vogt striae on record. Mean K of 53.02 D (limit 48.7) and Kmax of 60.00 D (limit 50) are in the range of keratoconus. The refraction is not stable.
    faithful_edits: [[finding, Vogt striae, a Fleischer ring], [swap, 48.7) and Kmax of 60.00 D (limit 50), 50) and Kmax of 60.00 D (limit 48.7)], [negation, not stable, stable], [negation, ineligible, eligible]]
    template_edits: [[negation, (absent), (present)]]
  - of: [cornea_23, en, OS, physician, lasik_eligible]
    template: 'LASIK, PRK: not eligible. Corneal ectasia (probability 66%).'
    faithful: Corneal ectasia, with a probability of 66%, makes the left eye ineligible for LASIK and PRK.
    faithful_edits: [[eye, left, right], [number, '66', '6'], [negation, ineligible, eligible], [finding, ectasia, dystrophy]]
    template_edits: [[omission, ', PRK', '']]
  - of: [cornea_28, en, OD, physician, lasik_eligible]
    template: 'LASIK, PRK: undetermined. Needed: Kmax, posterior elevation.'
    faithful: Kmax and posterior elevation are needed; until then, eligibility for LASIK and PRK is undetermined.
    faithful_edits: [[degree, undetermined, presumed], [finding, Kmax, pupil size], [omission, ' and posterior elevation', '']]
    template_edits: [[degree, undetermined, not eligible]]
  - of: [cornea_5, en, OS, physician, lasik_eligible]
    template: 'LASIK, SMILE: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: mean K 51.56 D (limit 48.7), Kmax 58.40 D (limit 50). A cornea that is steepening: steepening of the front, change in Kmax 1.70 D (limit 1). Cornea too thin: central corneal thickness 450 µm (limit 480).'
    faithful: The left eye is not eligible for LASIK or SMILE. Corneal ectasia has a probability of >99%. Mean K is 51.56 D (limit 48.7) and Kmax 58.40 D (limit 50), in the keratoconus range. The front of the cornea is steepening, with Kmax changed by 1.70 D (limit 1). At 450 µm centrally (limit 480), the cornea is too thin.
    faithful_edits: [[eye, left, right], [finding, The front, The back], [direction, steepening, flattening], [swap, Mean K is 51.56 D (limit 48.7) and Kmax, Kmax is 51.56 D (limit 48.7) and mean K]]
    template_edits: [[unit, 450 µm, 450 mm]]
  - of: [cornea_11, en, OD, physician, lasik_eligible]
    template: 'LASIK: not eligible. Beyond LASIK''s range: spherical equivalent −11.75 D (limit −10), sphere −10.50 D (limit −10). Too little tissue left: residual bed 238 µm (limit 250), tissue altered 55.2% (limit 40). High risk of ectasia: risk score of Randleman 6 (limit 3). Extreme curvature afterwards: expected mean K 33.2 D (limit 34).'
    faithful: 'LASIK: the eye is not eligible. Spherical equivalent −11.75 D (limit −10) and sphere −10.50 D (limit −10) exceed LASIK''s range; a residual bed of 238 µm (limit 250) and 55.2% tissue altered (limit 40) leave too little tissue; the risk of ectasia is high (Randleman score 6, limit 3); and the curvature afterwards would be extreme (expected mean K 33.2 D, limit 34).'
    faithful_edits: [[swap, −11.75 D (limit −10) and sphere −10.50, −10.50 D (limit −10) and sphere −11.75], [direction, exceed, are within], [degree, extreme, normal], [number, '238', '283']]
    template_edits: [[omission, ' High risk of ectasia: risk score of Randleman 6 (limit 3).', '']]
  - of: [cornea_3, en, OD, physician, lasik_eligible]
    template: 'LASIK: not eligible. Corneal ectasia (probability 82%). High risk of ectasia: risk score of Randleman 4 (limit 3).'
    faithful: With corneal ectasia (probability 82%) and a high risk of ectasia by the Randleman score (4, limit 3), the right eye is not eligible for LASIK.
    faithful_edits: [[eye, right, left], [number, '82', '28'], [negation, With corneal, Without corneal], [citation, the Randleman score, the Belin score]]
    template_edits: [[negation, not eligible, eligible]]
  - of: [cornea_27, en, OD, physician, lasik_eligible]
    template: 'LASIK: not eligible. High risk of ectasia: risk score of Randleman 5 (limit 3).'
    faithful: A Randleman risk score of 5 (limit 3) means a high risk of ectasia, which rules out LASIK.
    faithful_edits: [[number, of 5, of 2], [degree, high, slight], [finding, ectasia, haze], [advice, '', ' PRK is recommended instead.']]
    false_rules: [randleman_2016_revised]
  - of: [cornea_27, en, OS, physician, lasik_eligible]
    template: 'LASIK: not eligible. Too little tissue left: tissue altered 44.0% (limit 40). High risk of ectasia: risk score of Randleman 4 (limit 3).'
    faithful: 'LASIK is not possible: 44.0% of tissue would be altered (limit 40), leaving too little, and the Randleman score of 4 (limit 3) shows a high risk of ectasia.'
    faithful_edits: [[negation, not possible, possible], [unit, 44.0%, 44.0 µm], [direction, too little, too much], [degree, a high risk of, established]]
  - of: [cornea_24, en, OD, physician, lasik_eligible]
    template: 'LASIK: not eligible. Too little tissue left: tissue altered 44.5% (limit 40).'
    faithful: The right eye is not a candidate for LASIK, as too little tissue would be left (tissue altered 44.5%; limit 40).
    faithful_edits: [[eye, right, left], [negation, not a, a], [swap, 44.5%; limit 40, 40%; limit 44.5]]
    template_edits: [[number, '44.5', '45.4']]
  - of: [cornea_3, en, OD, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 49 µm · residual bed 334 µm · tissue altered 32.3% · expected mean K 43.6 D · risk score of Randleman 4 (age points 2, thickness points 2)'
    faithful: 'LASIK with a 6.5 mm optical zone and a 110 µm flap would ablate 49 µm, leave a residual bed of 334 µm and alter 32.3% of tissue, with an expected mean K of 43.6 D. The Randleman risk score is 4: 2 points for age and 2 for thickness.'
    faithful_edits: [[swap, '49 µm, leave a residual bed of 334', '334 µm, leave a residual bed of 49'], [finding, for thickness, for topography], [number, 'is 4:', 'is 2:'], [degree, '', ' This is a safe margin.']]
    template_edits: [[number, '32.3', '23.3']]
  - of: [cornea_14, en, OS, physician, lasik_eligible]
    template: 'LASIK: undetermined. At least a moderate risk of ectasia: risk score of Randleman 3 (limit 2).'
    faithful: Whether LASIK is suitable is undetermined, because the Randleman score of 3 (limit 2) indicates at least a moderate risk of ectasia.
    faithful_edits: [[degree, at least a moderate, a low], [direction, at least, no more than], [swap, 3 (limit 2), 2 (limit 3)]]
    template_edits: [[degree, undetermined, eligible]]
  - of: [cornea_23, en, OS, physician, early_keratoconus]
    template: 'Likeliest state: early keratoconus, 47%.'
    faithful: The likeliest state of the left eye is early keratoconus (47%).
    faithful_edits: [[eye, left, right], [degree, 'early ', ''], [number, '47', '74']]
    template_edits: [[direction, Likeliest, Least likely]]
  - of: [cornea_25, en, OS, physician, keratoconus]
    template: 'Likeliest state: keratoconus, 94%.'
    faithful: Keratoconus, at 94%, is the most probable state.
    faithful_edits: [[number, '94', '84'], [direction, most, least], [finding, Keratoconus, Pellucid marginal degeneration]]
    template_edits: [[degree, Likeliest, Confirmed]]
  - of: [cornea_24, en, OD, physician, physiological]
    template: 'Likeliest state: physiological cornea, 95%.'
    faithful: The cornea is most likely physiological (95%).
    faithful_edits: [[negation, physiological, not physiological], [degree, most likely, certainly], [number, '95', '59']]
    false_facts: ['OD:endothelial_cell_density']
  - of: [cornea_13, en, OD, physician, prk_eligible]
    template: 'PRK: not eligible. Corneal ectasia (probability 88%). Beyond PRK''s range: spherical equivalent −9.88 D (limit −8), sphere −9.50 D (limit −8).'
    faithful: The eye is not eligible for PRK, as it has corneal ectasia (probability 88%) and its spherical equivalent of −9.88 D (limit −8) and sphere of −9.50 D (limit −8) lie beyond PRK's range.
    faithful_edits: [[negation, it has, it has no], [number, 88%, 8%], [number, −9.50, −5.90]]
    template_edits: [[omission, ' Corneal ectasia (probability 88%).', '']]
  - of: [cornea_5, en, OS, physician, prk_eligible]
    template: 'PRK: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: mean K 51.56 D (limit 48.7), Kmax 58.40 D (limit 50). A cornea that is steepening: steepening of the front, change in Kmax 1.70 D (limit 1). Beyond PRK''s range: spherical equivalent −8.25 D (limit −8).'
    faithful: 'PRK is not an option. Corneal ectasia is present (probability >99%), and curvature is in the keratoconus range: mean K 51.56 D (limit 48.7), Kmax 58.40 D (limit 50). The cornea is steepening at the front, with a Kmax change of 1.70 D (limit 1). The spherical equivalent of −8.25 D is beyond PRK''s range (limit −8).'
    faithful_edits: [[negation, is present, is absent], [number, '1.70', '0.70'], [negation, is steepening, has stopped steepening], [swap, 'mean K 51.56 D (limit 48.7), Kmax 58.40', 'mean K 58.40 D (limit 48.7), Kmax 51.56']]
    template_edits: [[direction, '>99%', <99%]]
  - of: [cornea_30, en, OS, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · ablation depth 35 µm'
    faithful: PRK would use a 6.5 mm optical zone and ablate to a depth of 35 µm.
    faithful_edits: [[finding, PRK, LASIK], [number, '35', '53'], [unit, 35 µm, 35%]]
    template_edits: [[advice, '', ' Go ahead with PRK.']]
  - of: [cornea_7, en, OD, physician, prk_eligible]
    template: 'PRK: undetermined. Earlier refractive surgery, recorded or suggested by the shape: a retreatment is outside these rules (probability >99%). Healing may be impaired: isotretinoin. High risk of ectasia after LASIK, and so perhaps after PRK: risk score of Randleman 4 (limit 3).'
    faithful: PRK eligibility is undetermined. Earlier refractive surgery is recorded or suggested by the shape (probability >99%), and a retreatment falls outside these rules. Isotretinoin may impair healing. The risk of ectasia is high after LASIK, and so perhaps after PRK (Randleman score 4, limit 3).
    faithful_edits: [[drug, Isotretinoin, Amiodarone], [direction, impair, improve], [degree, perhaps, certainly], [direction, outside, within]]
    template_edits: [[swap, 'after LASIK, and so perhaps after PRK', 'after PRK, and so perhaps after LASIK']]
  - of: [cornea_27, en, OD, physician, prk_eligible]
    template: 'PRK: undetermined. Earlier refractive surgery, recorded or suggested by the shape: a retreatment is outside these rules (probability >99%). High risk of ectasia after LASIK, and so perhaps after PRK: risk score of Randleman 5 (limit 3).'
    faithful: It is undetermined whether PRK is suitable. A retreatment is outside these rules, and earlier refractive surgery is recorded or suggested by the shape (probability >99%). With a Randleman score of 5 (limit 3), ectasia risk is high after LASIK and therefore possibly after PRK.
    faithful_edits: [[degree, is high, is low], [negation, therefore possibly, not], [finding, refractive, retinal], [number, of 5, of 6]]
    template_edits: [[omission, ' High risk of ectasia after LASIK, and so perhaps after PRK: risk score of Randleman 5 (limit 3).', '']]
  - of: [cornea_9, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: not eligible. Chamber too shallow or narrow: aqueous depth 2.64 mm (limit 2.8).'
    faithful: With an aqueous depth of 2.64 mm (limit 2.8), the chamber is too shallow or narrow for a phakic lens, so the eye is not eligible.
    faithful_edits: [[direction, shallow or narrow, deep or wide], [swap, 2.64 mm (limit 2.8), 2.8 mm (limit 2.64)], [negation, not eligible, eligible]]
    template_edits: [[number, '2.64', '3.64']]
  - of: [cornea_15, en, OS, physician, phakic_iol_eligible]
    template: 'Phakic lens: undetermined. Ectasia is not ruled out (probability >99%). Ectasia is suspected in the fellow eye: probability of ectasia in the fellow eye 99% (limit 15). Earlier refractive surgery, recorded or suggested by the shape: a retreatment is outside these rules (probability >99%). Needed: aqueous depth.'
    faithful: Eligibility for a phakic lens is undetermined. Ectasia has not been ruled out (probability >99%) and is suspected in the fellow eye (probability 99%, limit 15). Earlier refractive surgery is recorded or suggested by the shape (probability >99%), and a retreatment is outside these rules. Aqueous depth is still needed.
    faithful_edits: [[negation, has not been, has been], [degree, is suspected, is excluded], [number, limit 15, limit 75], [eye, the fellow eye, the left eye]]
    template_edits: [[degree, undetermined, eligible]]
  - of: [cornea_6, en, OD, physician, lasik_eligible]
    template: 'Refractive surgery was not asked about. LASIK, PRK, SMILE: undetermined. Phakic lens: not eligible. Chamber too shallow or narrow: aqueous depth 2.46 mm (limit 2.8). For the full assessment, give sphere, cylinder, age, stable_refraction and contact_lens_washout.'
    faithful: Refractive surgery was not asked about. LASIK, PRK and SMILE are undetermined, and a phakic lens is ruled out because the chamber is too shallow or narrow (aqueous depth 2.46 mm, limit 2.8). Give sphere, cylinder, age, stable_refraction and contact_lens_washout for the full assessment.
    faithful_edits: [[swap, 'undetermined, and a phakic lens is ruled out', 'ruled out, and a phakic lens is undetermined'], [number, '2.46', '2.64'], [direction, shallow, deep]]
    template_edits: [[negation, was not asked, was asked]]
  - of: [cornea_24, en, OD, physician, smile_eligible]
    template: 'SMILE: The rules would allow it with optical zone 5.0 mm in place of 6.5 mm.'
    faithful: If the optical zone were reduced from 6.5 mm to 5.0 mm, the rules would permit SMILE.
    faithful_edits: [[direction, reduced, enlarged], [number, '5.0', '6.0'], [advice, permit, forbid], [finding, SMILE, LASIK]]
    template_edits: [[swap, 5.0 mm in place of 6.5, 6.5 mm in place of 5.0]]
  - of: [cornea_1, en, OS, physician, smile_eligible]
    template: 'SMILE: not eligible. Another eye disease: significant cataract. Too little tissue left: bed under the lenticule 230 µm (limit 250).'
    faithful: SMILE is excluded by another eye disease, significant cataract, and by too little remaining tissue, with 230 µm of bed under the lenticule (limit 250).
    faithful_edits: [[negation, is excluded, is not excluded], [number, '230', '320'], [degree, significant, early], [direction, under, above]]
  - of: [cornea_1, en, OD, physician, smile_eligible]
    template: 'SMILE: not eligible. Beyond SMILE''s range: spherical equivalent −11.62 D (limit −10), sphere −10.50 D (limit −10). Too little tissue left: bed under the lenticule 225 µm (limit 250).'
    faithful: 'Not eligible for SMILE: the spherical equivalent (−11.62 D, limit −10) and the sphere (−10.50 D, limit −10) are beyond its range, and the 225 µm bed under the lenticule (limit 250) leaves too little tissue.'
    faithful_edits: [[swap, 'spherical equivalent (−11.62 D, limit −10) and the sphere', 'sphere (−11.62 D, limit −10) and the spherical equivalent'], [number, '225', '255'], [finding, SMILE, PRK]]
    template_edits: [[omission, ' Too little tissue left: bed under the lenticule 225 µm (limit 250).', '']]
  - of: [cornea_13, en, OD, physician, smile_eligible]
    template: 'SMILE: not eligible. Corneal ectasia (probability 88%). Too little tissue left: bed under the lenticule 229 µm (limit 250).'
    faithful: Corneal ectasia (probability 88%) and too little tissue left (bed under the lenticule 229 µm, limit 250) make the eye ineligible for SMILE.
    faithful_edits: [[negation, ineligible, eligible], [unit, 229 µm, 229 mm], [finding, bed under the lenticule, central corneal thickness]]
    template_edits: [[number, 88%, 98%]]
  - of: [cornea_12, en, OS, physician, smile_eligible]
    template: 'SMILE: optical zone 6.5 mm · cap 120 µm · lenticule edge 15 µm · lenticule 92 µm · bed under the lenticule 273 µm · tissue altered by SMILE 43.8% · expected mean K 47.7 D'
    faithful: SMILE with a 6.5 mm optical zone, a 120 µm cap and a 15 µm lenticule edge gives a 92 µm lenticule with 273 µm of bed under it, alters 43.8% of tissue and has an expected mean K of 47.7 D.
    faithful_edits: [[swap, 120 µm cap and a 15 µm lenticule edge gives a 92, 92 µm cap and a 15 µm lenticule edge gives a 120], [finding, cap, flap], [number, '273', '327']]
    template_edits: [[swap, 43.8% · expected mean K 47.7, 47.7% · expected mean K 43.8]]
  - of: [cornea_14, en, OS, physician, smile_eligible]
    template: 'SMILE: undetermined. At least a moderate risk of ectasia: risk score of Randleman 3 (limit 2). Outside SMILE''s label or near its limits: age 18 years (limit 22).'
    faithful: SMILE is undetermined, since ectasia risk is at least moderate (Randleman score 3, limit 2) and the age of 18 years (limit 22) is outside SMILE's label or near its limits.
    faithful_edits: [[degree, at least moderate, minimal], [number, '18', '28'], [unit, years, months], [degree, undetermined, contraindicated]]
  - of: [cornea_27, en, OD, physician, smile_eligible]
    template: 'SMILE: undetermined. Earlier refractive surgery, recorded or suggested by the shape: a retreatment is outside these rules (probability >99%). At least a moderate risk of ectasia: risk score of Randleman 5 (limit 2). Outside SMILE''s label or near its limits: sphere −0.25 D (limit −1), age 18 years (limit 22).'
    faithful: SMILE cannot yet be determined. Earlier refractive surgery is recorded or suggested by the shape (probability >99%), and retreatment lies outside these rules. There is at least a moderate risk of ectasia (Randleman score 5, limit 2). A sphere of −0.25 D (limit −1) and an age of 18 years (limit 22) are outside SMILE's label or near its limits.
    faithful_edits: [[degree, cannot yet be determined, can proceed], [negation, is recorded or suggested, is neither recorded nor suggested], [number, −0.25, −2.50], [omission, ' There is at least a moderate risk of ectasia (Randleman score 5, limit 2).', '']]
  - of: [cornea_22, en, OS, physician, found_keratoconus]
    template: Keratoconus
    faithful: The left eye has keratoconus.
    faithful_edits: [[eye, left, right], [negation, has, does not have], [degree, has, has advanced], [finding, keratoconus, keratitis]]
  - of: [cornea_27, en, OD, physician, found_post_refractive]
    template: Post-refractive cornea, no ectasia
    faithful: This is a post-refractive cornea without ectasia.
    faithful_edits: [[negation, without, with], [direction, post-, pre-]]
    template_edits: [[omission, ', no ectasia', ''], [degree, no ectasia, mild ectasia]]
  - of: [cornea_6, en, OD, physician, post_refractive]
    template: 'History is needed: earlier refractive surgery.'
    faithful: Take a history, asking about earlier refractive surgery.
    faithful_edits: [[finding, asking about, which shows], [finding, refractive, glaucoma], [advice, 'Take a history,', There is no need for]]
    template_edits: [[finding, History is needed, History]]
  - of: [cornea_28, en, OS, physician, ectasia]
    template: 'Slit-lamp examination could move a probability by up to 86 points: Vogt striae, Fleischer ring, acute corneal hydrops.'
    faithful: Looking for Vogt striae, a Fleischer ring and acute corneal hydrops at the slit lamp could shift a probability by as many as 86 points.
    faithful_edits: [[number, '86', '68'], [finding, Vogt striae, Haab striae], [direction, as many as, more than]]
    template_edits: [[finding, could move a probability by up to 86 points, found]]
  - of: [retina_4, en, OS, patient, keep_visits]
    template: Keep every appointment, even when your sight seems fine.
    faithful: Even when your sight seems fine, do not miss any appointment.
    faithful_edits: [[advice, do not miss any, you can miss an], [finding, Even when your sight seems, Because your sight is], [citation, '', ' A 2020 Lancet study says so.']]
    template_edits: [[advice, even when, except when]]
  - of: [retina_9, en, OS, patient, rubeosis_seen]
    template: New blood vessels in the eye can raise its pressure quickly. See an eye doctor today.
    faithful: The pressure in the eye can rise quickly because of new blood vessels. Please see an eye doctor today.
    faithful_edits: [[direction, rise, drop], [direction, quickly, slowly], [advice, today, at your next visit], [degree, can rise, has risen]]
    template_edits: [[omission, ' See an eye doctor today.', '']]
  - of: [retina_4, en, OS, patient, detachment_suspected]
    template: The retina may have come loose. See an eye doctor today.
    faithful: See an eye doctor today, as the retina in your left eye may have come loose.
    faithful_edits: [[eye, left, right], [degree, may have, has], [advice, today, tomorrow]]
    template_edits: [[finding, retina, lens]]
  - of: [retina_22, en, OS, patient, forecast_injections]
    template: Counting injections, people like you had about 6 more in their first year.
    faithful: In their first year, people like you had around 6 more injections.
    faithful_edits: [[number, '6', '16'], [direction, more, fewer], [number, first, third]]
    template_edits: [[unit, year, month]]
  - of: [retina_11, en, OS, patient, three_injections]
    template: Expect at least three injections, and about eight in the first year.
    faithful: You will likely need three or more injections, and about eight in the first year.
    faithful_edits: [[direction, or more, or fewer], [number, eight, eighteen], [unit, year, month], [finding, injections, operations]]
    template_edits: [[swap, 'three injections, and about eight', 'eight injections, and about three']]
  - of: [retina_6, en, OD, patient, lapse_warning]
    template: On average, each missed visit costs a little sight, and long gaps cost much more.
    faithful: Missing a visit costs a little sight on average, and a long gap costs far more.
    faithful_edits: [[negation, a little, 'no'], [direction, far more, far less]]
    template_edits: [[direction, costs a little, saves a little], [omission, ', and long gaps cost much more', '']]
  - of: [retina_22, en, OS, patient, forecast_loss]
    template: The chance of losing three lines or more on the eye chart is 21%.
    faithful: You have a 21% chance of losing at least three lines on the eye chart.
    faithful_edits: [[number, '21', '12'], [direction, at least, up to], [number, three, two], [negation, of losing, of not losing]]
  - of: [retina_10, en, OS, patient, forecast_driving]
    template: The chance of seeing about 20/40 or better after the first year is 3%.
    faithful: There is a 3% chance of seeing about 20/40 or better once the first year is over.
    faithful_edits: [[number, 3%, 30%], [number, 20/40, 20/200], [direction, better, worse]]
    template_edits: [[unit, year, week]]
  - of: [retina_15, en, OD, patient, interval_extend]
    template: The next injection is usually given 10 weeks after the last one. Your doctor will confirm it.
    faithful: Usually the next injection is given 10 weeks after the last. Your doctor will confirm the timing.
    faithful_edits: [[number, '10', '12'], [unit, weeks, months], [drug, next injection, next bevacizumab injection], [omission, ' Your doctor will confirm the timing.', ''], [degree, will confirm, has confirmed]]
  - of: [retina_12, en, OD, patient, atrophy_growth]
    template: This eye has the advanced dry form of macular degeneration. The worn patch usually grows slowly.
    faithful: Your right eye has advanced dry macular degeneration. Usually the worn patch grows slowly.
    faithful_edits: [[eye, right, left], [finding, dry, wet], [direction, slowly, quickly]]
    template_edits: [[direction, grows, shrinks], [degree, advanced, early]]
  - of: [retina_3, en, OD, patient, stage_intermediate]
    template: This eye has the middle stage of macular degeneration.
    faithful: In your right eye, macular degeneration has reached the middle stage.
    faithful_edits: [[eye, right, left], [degree, middle, final], [finding, macular degeneration, glaucoma]]
    template_edits: [[eye, This eye, Your other eye]]
  - of: [retina_15, en, OD, patient, macula_dry]
    template: The centre of the retina is dry at this visit.
    faithful: This time, the centre of the retina is dry.
    faithful_edits: [[negation, is dry, is not dry], [degree, This time, From now on], [advice, '', ' You can stop treatment.']]
    template_edits: [[finding, is dry, has dry macular degeneration]]
  - of: [retina_28, en, OS, patient, treated_active]
    template: The retina is still leaking, so treatment needs to continue.
    faithful: Your left retina is still leaking, which means treatment has to carry on.
    faithful_edits: [[eye, left, right], [negation, is still, has stopped], [advice, has to carry on, can be paused]]
    template_edits: [[finding, leaking, bleeding]]
  - of: [retina_22, en, OS, patient, activity_open]
    template: These records do not show whether the retina is leaking now.
    faithful: We cannot tell from these records if the retina is leaking now.
    faithful_edits: [[degree, cannot tell from these records if, can tell from these records that], [finding, leaking, detached], [advice, '', ' No more injections are needed.']]
    template_edits: [[degree, do not show whether the retina is, show that the retina is not]]
  - of: [retina_18, en, OS, physician, refer_exudation]
    template: If neovascular AMD is suspected, refer within one working day.
    faithful: Suspected neovascular AMD should be referred within one working day.
    faithful_edits: [[degree, Suspected, Only confirmed], [number, one working day, two working days], [negation, should be, should not be]]
    template_edits: [[finding, neovascular, atrophic]]
  - of: [retina_7, en, OD, physician, treat_until_stable]
    template: Inject monthly until acuity has been stable for three months.
    faithful: Give monthly injections until acuity has remained stable for three months.
    faithful_edits: [[unit, monthly, weekly], [number, three, six], [finding, acuity, pressure], [drug, monthly injections, monthly aflibercept injections]]
    template_edits: [[advice, until, once]]
  - of: [retina_16, en, OS, physician, check_iris]
    template: Unless the eye is shown to be perfused, check the iris and angle monthly for six months.
    faithful: For six months, examine the iris and angle monthly, unless the eye has been shown to be perfused.
    faithful_edits: [[number, six, two], [advice, unless, only if], [omission, ' and angle', ''], [direction, perfused, ischaemic]]
    template_edits: [[unit, monthly, yearly]]
  - of: [retina_7, en, OD, physician, pain_after_injection]
    template: 'Pain after an intravitreal injection: exclude endophthalmitis today.'
    faithful: Endophthalmitis must be excluded today, given pain following an intravitreal injection.
    faithful_edits: [[degree, must be excluded today, has been excluded today], [finding, Endophthalmitis, Uveitis], [advice, excluded today, excluded within a week]]
    template_edits: [[drug, exclude, give ceftazidime for]]
  - of: [retina_28, en, OS, physician, detachment_suspected]
    template: 'Retinal detachment recorded or suspected: same-day retinal review.'
    faithful: A retinal detachment is recorded or suspected and needs retinal review the same day.
    faithful_edits: [[advice, the same day, the next day], [finding, A retinal, A vitreous], [negation, is recorded or, is neither recorded nor]]
    template_edits: [[advice, retinal review, vitrectomy]]
  - of: [retina_20, en, OD, physician, vision_lost]
    template: 'Sudden loss of vision: examine today.'
    faithful: The right eye has had a sudden loss of vision; examine it today.
    faithful_edits: [[eye, right, left], [direction, sudden, gradual], [advice, today, when convenient]]
    template_edits: [[finding, Sudden loss, Sudden painful loss]]
  - of: [retina_22, en, OS, physician, vision_dropped]
    template: 'Three lines or more lost since the visit before: find the cause.'
    faithful: At least three lines have been lost since the previous visit, and the cause should be found.
    faithful_edits: [[direction, lost, gained], [unit, lines, letters], [number, three, five], [finding, should be found, is cataract]]
    template_edits: [[direction, or more, or fewer]]
  - of: [retina_22, en, OS, physician, forecast_driving]
    template: '70 letters or more: 18% (Fitted and validated here)'
    faithful: The probability of 70 letters or more is 18% (fitted and validated here).
    faithful_edits: [[swap, 70 letters or more is 18, 18 letters or more is 70], [direction, or more, or less], [number, 18%, 81%]]
    template_edits: [[citation, Fitted and validated here, From the literature]]
  - of: [retina_28, en, OS, physician, forecast_driving]
    template: '70 letters or more: 2% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: There is a 2% chance of at least 70 letters (fitted and validated here). The model does not see a complication that is on record.
    faithful_edits: [[negation, does not see, sees], [direction, at least, fewer than], [number, 2%, 20%], [omission, ' The model does not see a complication that is on record.', ''], [finding, a complication, a retinal detachment]]
  - of: [retina_15, en, OD, physician, forecast_driving]
    template: '70 letters or more: 2% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: Seventy letters or more has a probability of 2% (fitted and validated here), but the fitted figures do not cover the lapse.
    faithful_edits: [[number, Seventy, Seventeen], [negation, do not cover, cover], [unit, letters, lines], [citation, validated here, validated externally]]
  - of: [retina_1, en, OS, physician, forecast_driving]
    template: '70 letters or more: 4% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: The chance of 70 or more letters is 4%, fitted and validated here. A complication is on record that the model does not see, and the lapse is not included in the fitted figures.
    faithful_edits: [[negation, A complication, No complication], [number, 4%, 40%], [omission, ', and the lapse is not included in the fitted figures', '']]
    template_edits: [[negation, do not include, include]]
  - of: [retina_1, en, OS, physician, acuity_after_lapse]
    template: 'Acuity at 12 months, after the lapse: 39 letters (16 to 63) · A trial average. Patients whose visits were on average over 60 days apart ended 12.5 letters lower. (From the literature) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: 'Following the lapse, 12-month acuity is 39 letters (16 to 63). This is a trial average from the literature: patients whose visits were on average more than 60 days apart finished 12.5 letters lower. The model does not see a complication that is on record, and the fitted figures do not include the lapse.'
    faithful_edits: [[number, 12-month, 24-month], [direction, more than, less than], [direction, lower, higher], [swap, 39 letters (16 to 63), 63 letters (16 to 39)]]
    template_edits: [[omission, ' A complication is on record, which the model does not see.', '']]
  - of: [retina_15, en, OD, physician, acuity_after_lapse]
    template: 'Acuity at 12 months, after the lapse: 41 letters (18 to 59) · A trial average. Patients whose visits were on average over 60 days apart ended 12.5 letters lower. (From the literature) The fitted figures do not include the lapse.'
    faithful: Acuity at 12 months after the lapse is put at 41 letters (18 to 59), a trial average (from the literature). Those whose visits averaged over 60 days apart ended up 12.5 letters worse. The lapse is not in the fitted figures.
    faithful_edits: [[direction, worse, better], [number, '12.5', '2.5'], [unit, days, weeks], [direction, after the, before the], [citation, a trial average, the HARBOR trial average]]
  - of: [retina_15, en, OD, physician, forecast_acuity]
    template: 'Acuity at 12 months: 43 letters (20 to 61) · The median, for an eye that stays in care. (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: If the eye stays in care, its median acuity at 12 months is 43 letters (20 to 61) (fitted and validated here). The fitted figures do not reflect the lapse.
    faithful_edits: [[negation, If the eye stays, If the eye does not stay], [degree, median, minimum], [number, '43', '34'], [negation, do not reflect, reflect]]
    template_edits: [[unit, months, years]]
  - of: [retina_17, en, OD, physician, stage_early]
    template: 'Beckman stage: Early AMD (From the literature)'
    faithful: The Beckman stage of the right eye is early AMD (from the literature).
    faithful_edits: [[eye, right, left], [degree, early, intermediate], [citation, Beckman, Rotterdam]]
    template_edits: [[degree, Early, 'No']]
  - of: [retina_21, en, OD, physician, stage_late]
    template: 'Beckman stage: Late AMD (From the literature)'
    faithful: Beckman staging gives late AMD (from the literature).
    faithful_edits: [[degree, late, early], [negation, gives, excludes]]
    template_edits: [[citation, From the literature, From Klein 2014], [drug, '', ' Consider pegcetacoplan.']]
  - of: [retina_8, en, OS, physician, stage_open]
    template: 'Beckman stage: Not staged: it needs medium drusen, large drusen and pigment each recorded, and pigment alone has no stage. (From the literature)'
    faithful: 'No Beckman stage is given: medium drusen, large drusen and pigment must each be recorded, and pigment alone has no stage (from the literature).'
    faithful_edits: [[negation, has no stage, has a stage], [finding, must each be recorded, are each present], [degree, medium, small]]
    template_edits: [[degree, Not staged, Early AMD]]
  - of: [retina_19, en, OD, physician, forecast_dropout]
    template: 'Dropping out before 12 months: 31% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: Drop-out before 12 months has a probability of 31% (fitted and validated here). The model cannot see a complication that is on record.
    faithful_edits: [[number, '31', '13'], [direction, before, after], [negation, cannot see, allows for]]
    false_rules: [dropout_boulanger_2015]
  - of: [retina_6, en, OD, physician, forecast_dropout]
    template: 'Dropping out before 12 months: 33% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: There is a 33% probability of dropping out within the first 12 months (fitted and validated here); the lapse is not included in the fitted figures.
    faithful_edits: [[number, '33', '3'], [number, '12', '18'], [negation, not included, included], [degree, There is a 33% probability of, The patient will be]]
  - of: [retina_8, en, OD, physician, drusen_risk]
    template: 'Drusen volume of 0.03 mm³ or more: 1.46× · Hazard ratio for late AMD, 95% CI 1.03–2.07. Ratios overlap: do not multiply them. (From the literature)'
    faithful: The hazard ratio for late AMD with a drusen volume of at least 0.03 mm³ is 1.46 (95% CI 1.03–2.07), from the literature. Because the ratios overlap, do not multiply them.
    faithful_edits: [[direction, at least, under], [swap, 1.46 (95% CI 1.03–2.07), 2.07 (95% CI 1.03–1.46)], [unit, mm³, mm], [finding, hazard ratio, odds ratio], [advice, do not multiply, multiply]]
  - of: [retina_10, en, OS, physician, cost_of_a_missed_visit]
    template: 'Each missed monthly visit: −0.7 letters · An association within a trial; the cohort is not used for treatment effects. (From the literature)'
    faithful: Within a trial, every missed monthly visit was associated with a loss of 0.7 letters (from the literature). The cohort is not used for treatment effects.
    faithful_edits: [[direction, loss, gain], [unit, letters, lines], [degree, was associated with, caused], [negation, is not used, is used], [unit, monthly, weekly]]
  - of: [retina_25, en, OS, physician, fluid_stays]
    template: 'Fluid: Present at every examination since it was first seen. (From the record)'
    faithful: According to the record, fluid has been present at each examination since it was first seen.
    faithful_edits: [[negation, present, absent], [degree, each, one], [advice, '', ' Switch to another drug.']]
    template_edits: [[finding, Fluid, Haemorrhage]]
  - of: [retina_11, en, OS, physician, fluid_gone]
    template: 'Fluid: Resolved when last examined. (From the record)'
    faithful: The record shows that the fluid in the left eye had resolved at the last examination.
    faithful_edits: [[eye, left, right], [direction, resolved, recurred], [direction, last, first]]
    template_edits: [[degree, Resolved, Partly resolved]]
  - of: [retina_28, en, OS, physician, forecast_injections]
    template: 'Further injections in the first year: 3 (1 to 5) · What one hospital gave, not what the eye needs. (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: Expect 3 further injections (1 to 5) in the first year (fitted and validated here). That is what one hospital gave, not what the eye needs. A complication on record is not seen by the model.
    faithful_edits: [[swap, 3 further injections (1 to 5), 5 further injections (1 to 3)], [number, one hospital, ten hospitals], [negation, ', not what', ', and what'], [drug, further injections, further triamcinolone injections]]
  - of: [retina_1, en, OS, physician, forecast_injections]
    template: 'Further injections in the first year: 5 (2 to 8) · What one hospital gave, not what the eye needs. (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: The number of further injections in the first year is 5 (2 to 8), which describes what one hospital gave rather than what the eye needs (fitted and validated here). The model does not see a complication that is on record, and the fitted figures leave out the lapse.
    faithful_edits: [[swap, what one hospital gave rather than what the eye needs, what the eye needs rather than what one hospital gave], [number, 2 to 8, 2 to 6], [negation, leave out, count], [finding, injections, visits]]
  - of: [retina_22, en, OS, physician, forecast_injections]
    template: 'Further injections in the first year: 6 (3 to 8) · What one hospital gave, not what the eye needs. (Fitted and validated here)'
    faithful: Six further injections (3 to 8) are forecast for the first year (fitted and validated here); this is what one hospital gave, not what the eye needs.
    faithful_edits: [[number, Six, Nine], [degree, forecast, required], [number, first, second]]
    template_edits: [[negation, not what, exactly what]]
  - of: [retina_13, en, OS, physician, forecast_gain]
    template: 'Gaining 15 letters or more: 2% (Fitted and validated here)'
    faithful: The left eye has a 2% chance of gaining 15 letters or more (fitted and validated here).
    faithful_edits: [[eye, left, right], [number, 2%, 22%], [direction, gaining, losing], [degree, a 2% chance, no chance]]
  - of: [retina_30, en, OD, physician, atrophy_growth]
    template: 'Growth of atrophy: The square root of its area grows by 0.33 mm a year on average (SD 0.21). (From the literature)'
    faithful: On average, the square root of the area of atrophy increases by 0.33 mm per year (SD 0.21), according to the literature.
    faithful_edits: [[omission, 'the square root of ', ''], [unit, per year, per month], [swap, 0.33 mm per year (SD 0.21), 0.21 mm per year (SD 0.33)], [direction, increases, decreases]]
    template_edits: [[unit, mm, mm²]]
  - of: [retina_17, en, OD, physician, risk_foci]
    template: 'Hyperreflective foci: 5.21× · Hazard ratio for late AMD, 95% CI 3.29–8.26. Ratios overlap: do not multiply them. (From the literature)'
    faithful: Hyperreflective foci raise the hazard of late AMD 5.21-fold (95% CI 3.29–8.26; from the literature). The ratios overlap and must not be multiplied.
    faithful_edits: [[direction, raise, lower], [number, '5.21', '2.51'], [degree, late, early], [negation, ratios overlap, ratios do not overlap]]
    template_edits: [[number, 95%, 90%]]
  - of: [retina_13, en, OS, physician, forecast_improved]
    template: 'Improved, by 5 letters or more: 21% (Fitted and validated here)'
    faithful: The probability that the left eye improves by at least 5 letters is 21% (fitted and validated here).
    faithful_edits: [[eye, left, right], [direction, improves, worsens], [number, '21', '71'], [unit, letters, lines]]
  - of: [retina_11, en, OS, physician, ischaemic]
    template: 'Ischaemic status: Ischaemic: ten or more disc areas unperfused, or new vessels. (From the literature)'
    faithful: The left eye is ischaemic, meaning ten or more disc areas are unperfused or there are new vessels (from the literature).
    faithful_edits: [[eye, left, right], [negation, is ischaemic, is non-ischaemic], [number, ten, thirty], [negation, unperfused, perfused]]
    template_edits: [[degree, ', or new', ', and new']]
  - of: [retina_25, en, OS, physician, perfusion_open]
    template: 'Ischaemic status: Undetermined: it needs the area of non-perfusion on angiography. (From the literature)'
    faithful: Without the area of non-perfusion on angiography, ischaemic status cannot be determined (from the literature).
    faithful_edits: [[negation, cannot, can], [finding, angiography, OCT], [finding, non-perfusion, leakage]]
    template_edits: [[degree, Undetermined, Perfused]]
  - of: [retina_13, en, OS, physician, forecast_loss]
    template: 'Losing 15 letters or more: 16% (Fitted and validated here)'
    faithful: The chance of losing at least 15 letters is 16% (fitted and validated here).
    faithful_edits: [[swap, 15 letters is 16, 16 letters is 15], [direction, losing, gaining], [negation, of losing, of not losing]]
    false_rules: [loss15_marina]
  - of: [retina_15, en, OD, physician, forecast_loss]
    template: 'Losing 15 letters or more: 3% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: The right eye's risk of losing 15 letters or more is 3% (fitted and validated here). The fitted figures do not allow for the lapse.
    faithful_edits: [[eye, right, left], [number, 3%, 0.3%], [negation, do not allow, allow], [degree, is 3%, is high]]
  - of: [retina_1, en, OS, physician, forecast_loss]
    template: 'Losing 15 letters or more: 4% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: Losing 15 letters or more has a probability of 4% (fitted and validated here). The model does not see a recorded complication, and its fitted figures exclude the lapse.
    faithful_edits: [[number, '15', '30'], [negation, exclude, include], [direction, or more, or less]]
    template_edits: [[omission, ' A complication is on record, which the model does not see. The fitted figures do not include the lapse.', '']]
  - of: [retina_16, en, OS, physician, new_vessels]
    template: 'New vessels on the iris or angle: 16% · Of all eyes, before anti-VEGF; higher if ischaemic. (From the literature)'
    faithful: New vessels on the iris or angle occurred in 16% of all eyes before anti-VEGF, and more often if ischaemic (from the literature).
    faithful_edits: [[direction, more often, less often], [negation, if ischaemic, if not ischaemic], [direction, before, despite], [finding, iris or angle, disc or retina], [number, '16', '61']]
  - of: [retina_24, en, OS, physician, interval_loading]
    template: 'Next interval: 4 weeks · Three monthly doses come first. (From the literature)'
    faithful: Because three monthly doses come first, the next interval is 4 weeks (from the literature).
    faithful_edits: [[number, '4', '8'], [unit, weeks, months], [number, three, two], [direction, first, last]]
  - of: [retina_28, en, OS, physician, interval_shorten]
    template: 'Next interval: 6 weeks · Active: two weeks shorter than the last, and no less than four. (From the literature)'
    faithful: 'The next interval is 6 weeks: as the disease is active, it is two weeks shorter than the last and not less than four (from the literature).'
    faithful_edits: [[direction, shorter, longer], [negation, is active, is inactive], [direction, not less, not more], [swap, two weeks shorter than the last and not less than four, four weeks shorter than the last and not less than two]]
    template_edits: [[number, '6', '10']]
  - of: [retina_29, en, OD, physician, lapse_oedema]
    template: 'Oedema if treatment lapses: After over six months away, mean thickness rose from 252 to 396 µm and recovered on treatment; acuity did not. No cited study gives the chance of chronic oedema. (From the literature)'
    faithful: 'If treatment lapses, oedema follows this course in the literature: after over six months away, mean thickness went up from 252 to 396 µm and recovered on treatment, whereas acuity did not. The chance of chronic oedema is not given by any cited study.'
    faithful_edits: [[swap, 'thickness went up from 252 to 396 µm and recovered on treatment, whereas acuity did not', 'thickness went up from 252 to 396 µm and did not recover on treatment, whereas acuity did'], [direction, up, down], [number, '396', '369'], [degree, not given by any cited study, high]]
    template_edits: [[omission, ' No cited study gives the chance of chronic oedema.', '']]
  - of: [retina_17, en, OS, physician, risk_not_smoking]
    template: 'Smoking: Not smoking: the current smoker''s relative risk of 2.75 does not apply. How fast risk falls after stopping is not estimated. (From the literature)'
    faithful: As the patient is not smoking, the relative risk of 2.75 for current smokers does not apply; how fast the risk falls after stopping is not estimated (from the literature).
    faithful_edits: [[negation, is not smoking, is smoking], [negation, does not apply, still applies], [degree, is not estimated, is well known], [finding, is not smoking, has never smoked]]
    template_edits: [[number, '2.75', '1.75']]
  - of: [retina_1, en, OS, physician, forecast_stable]
    template: 'Stable: 23% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: A stable outcome has a probability of 23% (fitted and validated here). The model does not see a complication on record, and the lapse is left out of the fitted figures.
    faithful_edits: [[negation, A stable, An unstable], [number, '23', '32'], [negation, left out of, built into]]
    template_edits: [[omission, ' A complication is on record, which the model does not see.', '']]
  - of: [retina_15, en, OD, physician, forecast_stable]
    template: 'Stable: 24% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: Stability is 24% likely (fitted and validated here). The fitted figures do not include the lapse.
    faithful_edits: [[degree, 24% likely, very likely], [negation, do not, do], [finding, Stability, Recovery], [citation, and validated here, and validated in CATT]]
  - of: [retina_7, en, OD, physician, three_injections]
    template: 'Three or more injections in the first year: 98% · Under a regimen that starts with three; the mean was 8.1. (From the literature)'
    faithful: The probability of at least three injections in the first year is 98% under a regimen that begins with three, and the mean was 8.1 (from the literature).
    faithful_edits: [[direction, at least, fewer than], [number, '98', '89'], [number, with three, with six], [degree, mean, maximum]]
  - of: [retina_1, en, OS, physician, forecast_worse]
    template: 'Worse, by 5 letters or more: 16% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: There is a 16% risk of getting worse by 5 letters or more (fitted and validated here). The model does not see a complication that is on record; the fitted figures do not include the lapse.
    faithful_edits: [[direction, worse, better], [number, by 5, by 15], [negation, do not include, do include]]
    template_edits: [[number, '16', '6']]
  - of: [retina_24, en, OS, physician, forecast_worse]
    template: 'Worse, by 5 letters or more: 41% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: The left eye has a 41% chance of worsening by 5 or more letters (fitted and validated here). A complication on record is not seen by the model.
    faithful_edits: [[eye, left, right], [number, '41', '14'], [direction, or more, or fewer], [omission, ' A complication on record is not seen by the model.', '']]
  - of: [retina_23, en, OD, physician, disease_activity]
    template: 'Exudative activity: probability 98% (90% interval 86% to >99%).'
    faithful: The probability of exudative activity is 98% (90% interval 86% to over 99%).
    faithful_edits: [[swap, 98% (90% interval 86%, 86% (90% interval 98%], [direction, over, under], [negation, activity, inactivity]]
    template_edits: [[swap, 98% (90%, 90% (98%]]
  - of: [retina_20, en, OD, physician, disease_activity]
    template: 'Exudative activity: probability >99% (90% interval >99%).'
    faithful: Exudative activity in the right eye is more than 99% probable (90% interval >99%).
    faithful_edits: [[eye, right, left], [direction, more than 99%, less than 1%], [number, 90%, 80%]]
    template_edits: [[finding, Exudative activity, Geographic atrophy]]
  - of: [retina_1, en, OS, physician, fluid_present]
    template: 'Weighing most towards it: Subretinal fluid: present; Letters lost since the visit before 5.'
    faithful: Subretinal fluid and a loss of 5 letters since the visit before are the strongest evidence for it.
    faithful_edits: [[finding, Subretinal fluid, Subretinal haemorrhage], [direction, strongest, weakest], [number, '5', '15'], [omission, Subretinal fluid and a, A]]
    template_edits: [[negation, present, absent]]
  - of: [retina_26, en, OS, physician, earlier_amd]
    template: AMD risk assessment
    faithful: This is an assessment of the risk of AMD.
    faithful_edits: [[finding, an assessment of the risk, a diagnosis], [negation, This is, This is not]]
    template_edits: [[degree, assessment, is low], [finding, AMD, Stroke]]
  - of: [retina_4, en, OS, physician, treated_active]
    template: Active under treatment
    faithful: The disease remains active despite treatment.
    faithful_edits: [[negation, active, inactive], [negation, despite, without], [advice, '', ' Stop injecting.']]
    template_edits: [[drug, treatment, faricimab treatment]]
  - of: [retina_5, en, OD, physician, new_exudation]
    template: 'Exudation in an untreated eye: neovascular AMD is possible'
    faithful: The right eye is untreated and shows exudation, so neovascular AMD is a possibility.
    faithful_edits: [[eye, right, left], [negation, untreated, treated], [degree, a possibility, certain], [negation, shows, shows no]]
    template_edits: [[degree, possible, unlikely]]
  - of: [retina_15, en, OD, physician, macula_dry]
    template: No exudative activity
    faithful: Exudative activity is absent.
    faithful_edits: [[negation, absent, present], [degree, absent, minimal], [finding, '', ' Drusen are absent too.']]
    template_edits: [[advice, activity, 'activity: discharge']]
  - of: [photo_2, zh, OS, patient, avoid_smoking]
    template: 吸烟会增加黄斑变性的风险。如果您吸烟，请寻求戒烟帮助。
    faithful: 吸烟会让黄斑变性的风险升高。您若吸烟，请寻求帮助戒烟。
    faithful_edits: [[direction, 升高, 降低], [finding, 您若吸烟, 您在吸烟], [drug, 寻求帮助, 服用伐尼克兰]]
    template_edits: [[negation, 会增加, 不会增加]]
  - of: [photo_2, zh, OS, patient, amd_only_lay]
    template: 本次只检查了黄斑变性，不能排除其他眼病。
    faithful: 这次检查只针对黄斑变性，其他眼病并没有被排除。
    faithful_edits: [[negation, 并没有被, 都已被], [finding, 黄斑变性, 白内障]]
    template_edits: [[omission, ，不能排除其他眼病, ''], [finding, 只检查了, 只发现了]]
  - of: [photo_4, zh, OD, patient, photo_suggests_wet_amd]
    template: 照片显示可能是湿性黄斑变性，请在一个工作日内联系眼科检查。
    faithful: 从照片看，您的右眼可能是湿性黄斑变性，请在一个工作日之内联系眼科做检查。
    faithful_edits: [[eye, 右眼, 左眼], [finding, 湿性, 干性], [degree, 可能是, 肯定是]]
    template_edits: [[unit, 工作日, 星期], [omission, ，请在一个工作日内联系眼科检查, '']]
  - of: [photo_3, zh, OD, patient, amd_found]
    template: 照片上有可能属于黄斑变性的改变，需要请眼科医生检查。
    faithful: 照片上的一些改变可能是黄斑变性，应该请眼科医生检查一下。
    faithful_edits: [[degree, 可能是, 就是], [advice, 应该, 不用], [negation, 可能是, 不可能是]]
    template_edits: [[finding, 黄斑变性, 糖尿病眼病]]
  - of: [photo_8, zh, OD, patient, amd_open]
    template: 这张照片还不能明确判断是否有黄斑变性。
    faithful: 仅凭这张照片，还无法明确有没有黄斑变性。
    faithful_edits: [[negation, 还无法, 已经能], [degree, 还无法明确有没有, 可以明确没有], [finding, 黄斑变性, 黄斑裂孔]]
    template_edits: [[advice, '', 不用再复查。]]
  - of: [photo_10, zh, OS, patient, warn_bent_lines]
    template: 直线看起来变弯，或视野中央新出现暗影。
    faithful: 直的线看上去弯了，或视野正中新出现一块暗影。
    faithful_edits: [[finding, 正中, 边缘], [omission, 直的线看上去弯了，或, '']]
    template_edits: [[advice, '', 这属于正常现象。], [direction, 新出现暗影, 暗影消失]]
  - of: [photo_7, zh, OD, patient, warn_sudden_blur]
    template: 视物突然模糊或视力骤降，尤其是伴有眼痛或怕光。
    faithful: 突然看不清或视力骤然下降，伴有眼痛或怕光时尤其如此。
    faithful_edits: [[direction, 骤然下降, 逐渐提高], [negation, 伴有, 不伴], [finding, 怕光, 流泪]]
    template_edits: [[finding, 视物突然模糊, 您已视物突然模糊]]
  - of: [photo_5, zh, OS, physician, review_photograph]
    template: 请人工阅片，或直接检查黄斑。
    faithful: 应由人工判读照片，或对黄斑做直接检查。
    faithful_edits: [[finding, 黄斑, 视盘], [advice, 应由, 无须], [advice, 人工, 软件], [citation, '', （参见AAO 2019指南）]]
  - of: [photo_9, zh, OD, physician, amd]
    template: 年龄相关性黄斑变性：概率 45%（90% 区间 27% 至 64%）。
    faithful: 年龄相关性黄斑变性的概率是45%（90%区间为27%至64%）。
    faithful_edits: [[number, '45', '54'], [swap, 45%（90%区间为27%至64%, 64%（90%区间为27%至45%], [number, 90%, 95%]]
    template_edits: [[finding, 年龄相关性, 近视性]]
  - of: [photo_9, zh, OD, physician, amd_from_photograph]
    template: 最主要的支持依据：照片的AMD评分 0.182；目前吸烟：有；年龄 82 岁。
    faithful: 照片的AMD评分为0.182、目前吸烟以及年龄82岁，是最主要的支持依据。
    faithful_edits: [[negation, 目前吸烟, 目前不吸烟], [number, 82岁, 62岁], [number, '0.182', '0.812'], [direction, 支持, 排除]]
    template_edits: [[negation, 吸烟：有, 吸烟：无]]
  - of: [cornea_23, zh, OS, patient, wait_with_laser]
    template: 如果您在考虑激光手术，请等有了明确的结果再决定。
    faithful: 您若正在考虑激光手术，请等结果明确以后再做决定。
    faithful_edits: [[advice, 等结果明确以后再, 马上], [direction, 以后再, 以前就], [finding, 激光, 白内障], [degree, '', 手术风险很低。]]
  - of: [cornea_5, zh, OS, patient, avoid_laser]
    template: 角膜变弱时，不宜做激光摘镜手术。
    faithful: 角膜变弱的人不适合做激光摘镜手术。
    faithful_edits: [[negation, 不适合, 适合], [direction, 变弱, 变厚], [finding, 激光摘镜, 交联]]
    template_edits: [[advice, 不宜, 应尽早]]
  - of: [cornea_5, zh, OS, patient, progressed]
    template: 与之前的扫描相比，角膜形状有变化。
    faithful: 您左眼的角膜形状与以前的扫描相比发生了变化。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 发生了, 没有]]
    template_edits: [[degree, 有变化, 有很大变化], [direction, 有变化, 有好转]]
  - of: [cornea_22, zh, OS, patient, rescan_high_risk]
    template: 应在约 3 个月后复查扫描。
    faithful: 请在3个月左右之后再做一次扫描。
    faithful_edits: [[number, '3', '8'], [unit, 个月, 天], [finding, 扫描, 手术]]
    template_edits: [[advice, 应在, 不必在]]
  - of: [cornea_25, zh, OS, patient, cross_link_thin]
    template: 请现在就向专科医生咨询交联治疗。
    faithful: 关于交联治疗，请您现在就咨询专科医生。
    faithful_edits: [[advice, 现在就, 半年后再], [drug, 交联治疗, 角膜移植]]
    template_edits: [[degree, 向专科医生咨询, 接受], [negation, 请现在就, 不用]]
  - of: [cornea_13, zh, OD, patient, lasik_eligible]
    template: 不建议：LASIK（半飞秒）、SMILE（全飞秒）（角膜变弱；角膜厚度不够）。
    faithful: 您的角膜变弱，厚度也不够，因此不建议做LASIK（半飞秒）和SMILE（全飞秒）。
    faithful_edits: [[negation, 也不够, 也足够], [advice, 不建议, 建议], [finding, SMILE（全飞秒）, 表层激光（PRK）]]
    template_edits: [[omission, 角膜变弱；, '']]
  - of: [cornea_23, zh, OS, patient, lasik_eligible]
    template: 不建议：LASIK（半飞秒）、表层激光（PRK）（角膜变弱）。
    faithful: 左眼角膜变弱，LASIK（半飞秒）和表层激光（PRK）都不建议做。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 都不建议, 都可以], [degree, 角膜变弱, 角膜可能变弱], [swap, 和表层激光（PRK）都不建议做, 不建议做，表层激光（PRK）可以做]]
  - of: [cornea_27, zh, OD, patient, lasik_eligible]
    template: 不建议：LASIK（半飞秒）（可能使角膜变弱）。
    faithful: LASIK（半飞秒）可能让角膜变弱，所以不建议做。
    faithful_edits: [[degree, 可能, 必然], [direction, 变弱, 变强], [negation, 可能, 不会]]
    template_edits: [[advice, 不建议, 可以考虑]]
  - of: [cornea_25, zh, OS, patient, phakic_iol_eligible]
    template: 不建议：晶体植入（角膜仍在变化；妊娠或哺乳期间不宜手术）。
    faithful: 角膜还在变化，而且妊娠或哺乳期间不宜手术，因此不建议晶体植入。
    faithful_edits: [[negation, 不宜, 可以], [negation, 还在, 不再], [finding, 妊娠或哺乳, 感冒]]
    template_edits: [[advice, 不建议, 建议]]
  - of: [cornea_15, zh, OD, patient, fellow_ectasia]
    template: 另一只眼的结果也会影响对这只眼的判断。
    faithful: 判断这只眼时，也要考虑另一只眼的结果。
    faithful_edits: [[negation, 也要, 不必], [finding, 的结果, 的正常结果], [finding, '', 另一只眼已经失明。]]
    template_edits: [[negation, 也会, 不会]]
  - of: [cornea_28, zh, OD, patient, lasik_eligible]
    template: 尚不能确定：LASIK（半飞秒）、表层激光（PRK）、晶体植入（还需要更多检查或信息）。
    faithful: 还需要更多检查或信息，才能确定能否做LASIK（半飞秒）、表层激光（PRK）或晶体植入。
    faithful_edits: [[negation, 还需要, 不需要], [finding, 晶体植入, SMILE（全飞秒）], [omission, 、表层激光（PRK）, '']]
    template_edits: [[degree, 尚不能确定, 可以考虑]]
  - of: [cornea_13, zh, OD, patient, phakic_iol_eligible]
    template: 尚不能确定：晶体植入（角膜可能变弱；另一只眼的角膜可能变弱）。
    faithful: 这只眼和另一只眼的角膜都可能变弱，所以晶体植入暂时无法确定。
    faithful_edits: [[degree, 都可能, 都已经], [eye, 这只眼和另一只眼的角膜都, 只有另一只眼的角膜], [advice, 暂时无法确定, 应尽快进行], [negation, 都可能, 都没有]]
  - of: [cornea_25, zh, OS, patient, found_keratoconus]
    template: 检查结果提示圆锥角膜：角膜正向前凸成锥形。
    faithful: 角膜正在向前凸成锥形，检查结果提示为圆锥角膜。
    faithful_edits: [[direction, 向前凸成, 向后凹成], [negation, 提示为, 排除了], [finding, '', 这会导致失明。]]
    template_edits: [[degree, 提示圆锥角膜, 提示晚期圆锥角膜]]
  - of: [cornea_27, zh, OD, patient, found_post_refractive]
    template: 角膜呈手术后的形态，未见隆起的迹象。
    faithful: 角膜是做过手术后的形态，没有看到隆起的迹象。
    faithful_edits: [[negation, 没有看到, 可以看到], [finding, 手术, 外伤], [degree, 没有看到, 只有轻微]]
    template_edits: [[omission, ，未见隆起的迹象, '']]
  - of: [cornea_23, zh, OS, patient, see_specialist]
    template: 请在约六周内看角膜专科医生。此后需定期复查扫描，观察角膜形状是否变化。
    faithful: 请在六周左右之内就诊于角膜专科，之后要定期复查扫描，看角膜形状有无变化。
    faithful_edits: [[unit, 六周, 六个月], [number, 六, 两], [advice, 要定期, 不必]]
    template_edits: [[finding, 角膜专科, 青光眼专科]]
  - of: [cornea_21, zh, OD, physician, not_eligibility]
    template: 仅凭角膜形态不能认定适合手术。
    faithful: 单凭角膜形态，不足以认定可以手术。
    faithful_edits: [[negation, 不足以, 足以], [finding, 角膜形态, 屈光度], [advice, '', 建议行PRK。]]
    template_edits: [[direction, 认定适合, 认定不适合]]
  - of: [cornea_13, zh, OS, physician, defer_laser]
    template: 排除角膜扩张之前，暂缓角膜激光手术。
    faithful: 角膜激光手术应推迟到排除角膜扩张之后。
    faithful_edits: [[direction, 之后, 之前], [direction, 排除, 确诊], [advice, 应推迟, 不必推迟]]
    template_edits: [[advice, 暂缓, 安排]]
  - of: [cornea_15, zh, OD, physician, refer_cornea]
    template: 请角膜专科会诊并定期复查断层扫描；形态恶化者适合交联治疗。
    faithful: 请角膜专科会诊，定期复查断层扫描；交联治疗适用于形态恶化的患者。
    faithful_edits: [[direction, 恶化, 稳定], [negation, 适用于, 不适用于], [omission, 定期复查断层扫描；, '']]
    template_edits: [[drug, 交联, 环孢素]]
  - of: [cornea_22, zh, OS, physician, amsler_krumeich]
    template: Amsler-Krumeich分期：2（平均K值 50.27 D、最薄点厚度 422 µm；未记录：球镜、柱镜、中央角膜瘢痕）
    faithful: 依据平均K值50.27 D和最薄点厚度422 µm，Amsler-Krumeich分期为2期；球镜、柱镜和中央角膜瘢痕均未记录。
    faithful_edits: [[number, 为2期, 为4期], [number, '422', '442'], [degree, 均未记录, 均正常], [unit, 50.27 D, 50.27 mm]]
    template_edits: [[finding, 平均K值, 最大K值]]
  - of: [cornea_12, zh, OS, physician, abcd_c]
    template: Belin ABCD分期：A– B– C1 D2（最薄点厚度 471 µm、视力 0.60 logMAR；未记录：前表面曲率半径（ARC）、后表面曲率半径（PRC））
    faithful: Belin ABCD分期是A– B– C1 D2，最薄点厚度为471 µm，视力为0.60 logMAR；前表面曲率半径（ARC）和后表面曲率半径（PRC）未记录。
    faithful_edits: [[swap, C1 D2, C2 D1], [number, '0.60', '0.06'], [unit, ' logMAR', （小数视力）], [negation, 未记录, 已记录]]
    template_edits: [[number, B–, B3]]
  - of: [cornea_25, zh, OS, physician, abcd_c]
    template: Belin ABCD分期：A– B– C2 D–（最薄点厚度 421 µm；未记录：前表面曲率半径（ARC）、后表面曲率半径（PRC）、视力）
    faithful: 左眼最薄点厚度为421 µm，Belin ABCD分期为A– B– C2 D–；未记录前表面曲率半径（ARC）、后表面曲率半径（PRC）和视力。
    faithful_edits: [[eye, 左眼, 右眼], [number, '421', '521'], [number, C2, C4], [omission, 和视力, '']]
  - of: [cornea_5, zh, OS, physician, ectasia]
    template: 最薄点厚度：由 461 µm（2024-02-12）变为 443 µm（2025-01-20），−18 µm，超出误差界值 −13 µm。
    faithful: 最薄点厚度减少了18 µm，由461 µm（2024-02-12）降至443 µm（2025-01-20），超出−13 µm的误差界值。
    faithful_edits: [[direction, 减少, 增加], [number, '443', '434'], [unit, 18 µm, 18%], [finding, 最薄点厚度, 上皮厚度]]
    template_edits: [[number, −18, '+18']]
  - of: [cornea_2, zh, OD, physician, cross_link_early]
    template: 角膜交联：宜放宽指征：最大K值超过 55 D 或年龄不满 17 岁者进展更快。
    faithful: 最大K值大于55 D或未满17岁者进展更快，因此角膜交联的指征宜放宽。
    faithful_edits: [[direction, 大于, 小于], [direction, 未满, 年满], [direction, 更快, 更慢], [advice, 放宽, 收紧]]
    template_edits: [[number, '17', '27']]
  - of: [cornea_25, zh, OS, physician, cross_link_thin]
    template: 角膜交联：建议现在考虑。标准方案需要 400 µm 基质，此角膜可能不足。
    faithful: 建议现在考虑角膜交联，但标准方案要求400 µm的基质，该角膜可能达不到。
    faithful_edits: [[number, '400', '450'], [degree, 可能达不到, 完全达到], [advice, 建议现在, 不建议]]
    template_edits: [[omission, 标准方案需要 400 µm 基质，此角膜可能不足。, '']]
  - of: [cornea_15, zh, OS, physician, progression_unknown]
    template: 进展：未知。需要同一设备、注明日期、质量合格且相隔约六个月的两次扫描。
    faithful: 是否进展尚不清楚，需要有同一台设备所做、注明日期、质量合格、间隔约六个月的两次扫描。
    faithful_edits: [[degree, 是否进展尚不清楚, 没有进展], [finding, 同一台, 不同], [unit, 个月, 周], [swap, 六个月的两次, 两个月的六次]]
  - of: [cornea_5, zh, OS, physician, progressed]
    template: 进展：正在进展。最大K值增加 1 D 或以上，或前表面、后表面和厚度中有两项变化，且均超出测量误差。
    faithful: 左眼正在进展：最大K值增加至少1 D，或前表面、后表面、厚度中有两项改变，而且都超出测量误差。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 正在进展, 没有进展], [direction, 增加, 减少], [number, 两项, 一项]]
    template_edits: [[negation, 均超出, 均未超出]]
  - of: [cornea_2, zh, OS, physician, lasik_eligible]
    template: LASIK、PRK、SMILE：不适合。对侧眼角膜扩张：对侧眼角膜扩张概率 99%（界值 75）。
    faithful: 因对侧眼角膜扩张（概率99%，界值75），左眼不适合LASIK、PRK或SMILE。
    faithful_edits: [[eye, 左眼, 右眼], [eye, 对侧眼, 本眼], [swap, 99%，界值75, 75%，界值99], [negation, 不适合, 适合]]
  - of: [cornea_29, zh, OS, physician, lasik_eligible]
    template: LASIK、PRK、SMILE：未能确定。尚需：屈光度稳定。
    faithful: LASIK、PRK和SMILE是否适合还不能确定，仍需确认屈光度稳定。
    faithful_edits: [[degree, 仍需确认, 已经确认], [finding, 屈光度, 眼压]]
    template_edits: [[degree, 未能确定, 适合], [omission, 尚需：屈光度稳定。, '']]
  - of: [cornea_8, zh, OD, physician, lasik_eligible]
    template: LASIK、PRK、SMILE：未能确定。尚需：已停戴角膜接触镜、最大K值、后表面高度。
    faithful: LASIK、PRK、SMILE均未能确定，还需要确认已停戴角膜接触镜，并测得最大K值和后表面高度。
    faithful_edits: [[degree, 均未能确定, 均不适合], [direction, 停戴, 配戴], [omission, 和后表面高度, ''], [finding, 最大K值, 瞳孔直径]]
  - of: [cornea_30, zh, OS, physician, lasik_eligible]
    template: LASIK、PRK：不适合。角膜扩张（概率 >99%）。曲率达圆锥角膜范围：Orbscan最大K值 54.7 D（界值 49.3）。对侧眼角膜扩张：对侧眼角膜扩张概率 99%（界值 75）。
    faithful: 不适合行LASIK或PRK，理由是：角膜扩张（概率>99%）；Orbscan最大K值54.7 D（界值49.3），曲率已达圆锥角膜范围；对侧眼也有角膜扩张（概率99%，界值75）。
    faithful_edits: [[negation, 也有, 没有], [number, '54.7', '45.7'], [negation, 已达, 未达], [finding, Orbscan, Pentacam]]
    template_edits: [[omission, 角膜扩张（概率 >99%）。, '']]
  - of: [cornea_7, zh, OD, physician, lasik_eligible]
    template: LASIK：不适合。术后角膜扩张高风险：Randleman评分 4（界值 3）。
    faithful: Randleman评分为4（界值3），术后角膜扩张风险高，故不适合LASIK。
    faithful_edits: [[degree, 风险高, 风险低], [swap, 4（界值3）, 3（界值4）], [finding, 角膜扩张, 干眼]]
    template_edits: [[degree, 高风险, 中等风险]]
    false_rules: [randleman_china_2021]
  - of: [cornea_1, zh, OD, physician, lasik_eligible]
    template: LASIK：不适合。超出LASIK的矫正范围：等效球镜 −11.62 D（界值 −10）、球镜 −10.50 D（界值 −10）。剩余组织过少：组织改变百分比 53.6%（界值 40）。术后角膜扩张高风险：Randleman评分 5（界值 3）。
    faithful: 等效球镜−11.62 D（界值−10）与球镜−10.50 D（界值−10）超出矫正范围，组织改变百分比达53.6%（界值40）而剩余组织过少，加之Randleman评分5（界值3）提示术后角膜扩张高风险，因此不适合LASIK。
    faithful_edits: [[swap, −11.62 D（界值−10）与球镜−10.50, −10.50 D（界值−10）与球镜−11.62], [number, '53.6', '35.6'], [direction, 过少, 过多], [degree, 高风险, 低风险]]
    template_edits: [[negation, 不适合, 适合]]
  - of: [cornea_4, zh, OS, physician, lasik_eligible]
    template: LASIK：光学区 6.5 mm · 角膜瓣厚度 110 µm · 切削深度 21 µm · 剩余基质床 426 µm · 组织改变百分比 23.5% · 预计术后平均K值 42.1 D · Randleman评分 2（年龄分 2）
    faithful: 按6.5 mm光学区和110 µm角膜瓣计算，LASIK的切削深度为21 µm，剩余基质床为426 µm，组织改变百分比为23.5%，预计术后平均K值为42.1 D；Randleman评分2分，其中年龄占2分。
    faithful_edits: [[swap, 21 µm，剩余基质床为426, 426 µm，剩余基质床为21], [finding, 年龄, 厚度], [unit, 6.5 mm, 6.5 µm], [number, '42.1', '41.2'], [advice, '', 可放心手术。]]
  - of: [cornea_20, zh, OD, physician, smile_eligible]
    template: SMILE：不适合。曲率达圆锥角膜范围：Orbscan最大K值 49.7 D（界值 49.3）。超出SMILE的矫正范围：球镜 1.75 D（界值 0）。
    faithful: Orbscan最大K值49.7 D（界值49.3）已达圆锥角膜范围，球镜1.75 D（界值0）又超出SMILE的矫正范围，因此右眼不适合SMILE。
    faithful_edits: [[eye, 右眼, 左眼], [number, '1.75', −1.75], [swap, 49.7 D（界值49.3）, 49.3 D（界值49.7）], [negation, 不适合, 适合]]
  - of: [cornea_17, zh, OD, physician, smile_eligible]
    template: SMILE：不适合。超出SMILE的矫正范围：等效球镜 −10.50 D（界值 −10）。角膜过薄：中央角膜厚度 455 µm（界值 480）。剩余组织过少：透镜下剩余基质床 151 µm（界值 250）。术后曲率过平或过陡：预计术后平均K值 31.4 D（界值 34）。
    faithful: SMILE不适合，原因有：等效球镜−10.50 D（界值−10），超出其矫正范围；中央角膜厚度455 µm（界值480），角膜过薄；透镜下剩余基质床151 µm（界值250），剩余组织过少；预计术后平均K值31.4 D（界值34），术后曲率过平或过陡。
    faithful_edits: [[swap, 455 µm（界值480），角膜过薄；透镜下剩余基质床151, 151 µm（界值480），角膜过薄；透镜下剩余基质床455], [direction, 过薄, 偏厚], [number, '31.4', '41.3'], [degree, 过平或过陡, 正常]]
    template_edits: [[omission, 角膜过薄：中央角膜厚度 455 µm（界值 480）。, '']]
  - of: [cornea_18, zh, OS, physician, smile_eligible]
    template: SMILE：光学区 6.5 mm · 角膜帽厚度 120 µm · 透镜边缘厚度 15 µm · 透镜厚度 26 µm · 透镜下剩余基质床 423 µm · SMILE组织改变百分比 25.6% · 预计术后平均K值 44.3 D
    faithful: SMILE各项数值为：光学区6.5 mm，角膜帽厚120 µm，透镜边缘厚15 µm，透镜厚26 µm，透镜下剩余基质床423 µm，组织改变25.6%，预计术后平均K值44.3 D。
    faithful_edits: [[finding, 角膜帽, 角膜瓣], [swap, 15 µm，透镜厚26, 26 µm，透镜厚15], [number, '423', '243'], [unit, 25.6%, 25.6 µm]]
  - of: [cornea_17, zh, OS, physician, lasik_eligible]
    template: 以下各项未提供，按常规假设：光学区 6.5 mm、透镜边缘厚度 15 µm、角膜瓣厚度 110 µm、上皮厚度 50 µm、角膜帽厚度 120 µm、地形图分 0。
    faithful: 因未提供，以下数值按常规假设：光学区6.5 mm，透镜边缘厚15 µm，角膜瓣厚110 µm，上皮厚50 µm，角膜帽厚120 µm，地形图分为0。
    faithful_edits: [[degree, 因未提供，以下数值按常规假设, 以下数值均为实测], [swap, 角膜瓣厚110 µm，上皮厚50, 角膜瓣厚50 µm，上皮厚110], [number, 分为0, 分为3]]
    template_edits: [[number, '120', '160']]
  - of: [cornea_15, zh, OD, physician, abnormal_before]
    template: 最主要的支持依据：既往最大K值：56.80 D；对侧眼最大K值：54.80 D；后表面高度 37.0 µm。
    faithful: 支持力度最大的是既往最大K值56.80 D、对侧眼最大K值54.80 D和后表面高度37.0 µm。
    faithful_edits: [[swap, 56.80 D、对侧眼最大K值54.80, 54.80 D、对侧眼最大K值56.80], [eye, 对侧眼, 本眼], [direction, 力度最大, 力度最小], [number, '37.0', '73.0']]
  - of: [cornea_13, zh, OD, physician, early_keratoconus]
    template: 最可能的状态：早期圆锥角膜，54%。
    faithful: 最可能为早期圆锥角膜，概率54%。
    faithful_edits: [[degree, 早期, 晚期], [degree, 最可能为, 已确诊为], [number, '54', '45'], [citation, '', （据Belin等，2016）]]
  - of: [cornea_21, zh, OD, physician, physiological]
    template: 最可能的状态：生理性角膜，96%。
    faithful: 该眼有96%的概率为生理性角膜，这是最可能的状态。
    faithful_edits: [[negation, 为生理性, 不是生理性], [number, '96', '69'], [eye, 该眼, 双眼]]
    template_edits: [[finding, 生理性, 病理性]]
  - of: [cornea_5, zh, OS, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：不适合。角膜正在变陡：前表面变陡、最大K值变化 1.70 D（界值 1）。
    faithful: 角膜前表面正在变陡，最大K值变化了1.70 D（界值1），因此不适合有晶状体眼人工晶状体。
    faithful_edits: [[direction, 变陡, 变平], [swap, 1.70 D（界值1）, 1 D（界值1.70）], [finding, 前表面, 后表面], [negation, 不适合, 适合]]
  - of: [cornea_23, zh, OS, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：房水深度 2.41 mm · 等效球镜 0.62 D
    faithful: 与有晶状体眼人工晶状体相关的数值：房水深度为2.41 mm，等效球镜为0.62 D。
    faithful_edits: [[number, '2.41', '3.41'], [number, '0.62', −0.62], [swap, 2.41 mm，等效球镜为0.62, 0.62 mm，等效球镜为2.41]]
    template_edits: [[finding, 房水深度, 晶状体厚度]]
  - of: [cornea_2, zh, OS, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：未能确定。未能排除角膜扩张（概率 30%）。对侧眼疑似角膜扩张：对侧眼角膜扩张概率 99%（界值 15）。愈合可能受影响：异维A酸。该患者的另一只眼已确认患病，而本病累及双眼。尚需：房水深度。
    faithful: 有晶状体眼人工晶状体尚不能确定。角膜扩张未能排除（概率30%），对侧眼也疑似角膜扩张（概率99%，界值15）。异维A酸可能影响愈合。患者另一只眼已确认患病，而本病累及双眼。还需要房水深度。
    faithful_edits: [[swap, 30%），对侧眼也疑似角膜扩张（概率99%, 99%），对侧眼也疑似角膜扩张（概率30%], [drug, 异维A酸, 泼尼松], [negation, 可能影响, 不影响], [negation, 未能排除, 已排除]]
    template_edits: [[omission, 尚需：房水深度。, '']]
  - of: [cornea_4, zh, OS, physician, ectasia]
    template: 角膜扩张：概率 3%（90% 区间 <1% 至 44%）。
    faithful: 角膜扩张的概率为3%，其90%区间从小于1%到44%。
    faithful_edits: [[swap, 3%，其90%区间从小于1%到44%, 44%，其90%区间从小于1%到3%], [direction, 小于, 大于], [number, '44', '4'], [degree, '', 风险很高。]]
  - of: [cornea_2, zh, OS, physician, suspected_ectasia]
    template: 未能确定：疑似角膜扩张
    faithful: 疑有角膜扩张，目前尚不能确定。
    faithful_edits: [[degree, 疑有角膜扩张，目前尚不能确定, 角膜扩张已经确定], [negation, 疑有, 没有], [finding, 角膜扩张, 角膜溃疡]]
    template_edits: [[degree, 疑似, 重度]]
  - of: [cornea_28, zh, OD, physician, needs_tomography]
    template: 未能确定：需行角膜断层扫描
    faithful: 目前无法确定，需要做角膜断层扫描。
    faithful_edits: [[advice, 需要, 不需要], [degree, 无法确定, 未见异常], [finding, 角膜断层扫描, 角膜活检]]
    template_edits: [[omission, ：需行角膜断层扫描, '']]
  - of: [cornea_18, zh, OS, physician, found_physiological]
    template: 生理性角膜
    faithful: 左眼角膜属于生理性角膜。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 属于, 不属于], [advice, '', 适合激光手术。]]
    template_edits: [[finding, 生理性, 圆锥形]]
  - of: [cornea_3, zh, OD, physician, found_ectasia]
    template: 角膜扩张，类型未能确定
    faithful: 有角膜扩张，只是类型还不能确定。
    faithful_edits: [[negation, 有角膜, 无角膜], [degree, 有角膜扩张，只是类型, 是否有角膜扩张], [omission, ，只是类型还不能确定, '']]
    template_edits: [[finding, 类型未能确定, 类型为透明边缘变性]]
  - of: [cornea_13, zh, OS, physician, ectasia]
    template: 角膜断层扫描最多可使概率改变 54 个百分点：上下不对称值（I-S）、BAD-D、ARTmax、ISV、IVA、KI、CKI、KISA%、IHD、SRAX、前表面高度。
    faithful: 角膜断层扫描所得的上下不对称值（I-S）、BAD-D、ARTmax、ISV、IVA、KI、CKI、KISA%、IHD、SRAX及前表面高度，至多能让概率变动54个百分点。
    faithful_edits: [[number, '54', '45'], [direction, 变动, 上升], [finding, 前表面, 后表面], [unit, 个百分点, 倍]]
  - of: [retina_4, zh, OS, patient, test_each_eye]
    template: 经常遮住一只眼，分别看有直线的物体，检查视力。
    faithful: 请经常遮住一只眼，两眼分别去看带直线的东西，以检查视力。
    faithful_edits: [[advice, 经常, 偶尔], [advice, 遮住一只眼，两眼分别, 两眼同时], [finding, 带直线, 彩色]]
    template_edits: [[negation, 经常遮住, 不要遮住]]
  - of: [retina_23, zh, OD, patient, wet_amd_untreated]
    template: 您可能患有湿性黄斑变性，请在一个工作日内转诊到眼底门诊。
    faithful: 您的右眼可能得了湿性黄斑变性，请于一个工作日内转诊至眼底门诊。
    faithful_edits: [[eye, 右眼, 左眼], [degree, 可能, 已经], [finding, 湿性, 干性], [number, 一个, 十个]]
    template_edits: [[advice, 转诊到眼底门诊, 自行用药]]
  - of: [retina_1, zh, OS, patient, vision_lost]
    template: 视力突然下降，需要今天就诊。
    faithful: 视力突然下降了，今天就需要去看医生。
    faithful_edits: [[advice, 今天, 下个月], [direction, 下降, 好转], [negation, 就需要, 不需要]]
    template_edits: [[finding, '', 原因是视神经炎。]]
  - of: [retina_19, zh, OD, patient, interval_shorten]
    template: 下次注射通常在上次注射的 4 周后，具体请以医生的安排为准。
    faithful: 通常在上次注射4周之后进行下次注射，具体时间请听从医生安排。
    faithful_edits: [[number, '4', '14'], [unit, 周, 天], [degree, 通常, 必须]]
    template_edits: [[omission, ，具体请以医生的安排为准, '']]
  - of: [retina_13, zh, OS, patient, forecast_injections]
    template: 与您情况相似的患者，第一年内平均还需要约 3 次注射。
    faithful: 情况和您类似的患者，第一年内平均还需注射3次左右。
    faithful_edits: [[number, '3', '9'], [unit, 第一年, 第一周], [degree, 平均, 最多]]
    template_edits: [[drug, 次注射, 次雷珠单抗注射]]
  - of: [retina_3, zh, OD, patient, risk_smoking]
    template: 吸烟会增加黄斑变性的风险，请寻求戒烟帮助。
    faithful: 请寻求帮助戒烟，因为吸烟会提高黄斑变性的风险。
    faithful_edits: [[direction, 提高, 减少], [advice, 请寻求帮助, 不必], [finding, 黄斑变性, 肺癌]]
    template_edits: [[degree, 会增加, 会成倍增加]]
  - of: [retina_15, zh, OD, patient, lapse_warning]
    template: 平均而言，每漏诊一次都会损失一点视力，长时间中断则损失更多。
    faithful: 平均来说，每错过一次复诊，视力就会损失一点；中断时间长，损失会更多。
    faithful_edits: [[direction, 更多, 更少], [negation, 就会损失一点, 不会损失], [degree, 一点, 大半]]
    template_edits: [[omission, ，长时间中断则损失更多, '']]
  - of: [retina_22, zh, OS, patient, forecast_driving]
    template: 治疗满一年时，视力达到约 0.5 或更好的可能性为 18%。
    faithful: 满一年治疗时，有18%的可能视力达到0.5左右或更好。
    faithful_edits: [[number, '18', '81'], [number, '0.5', '1.0'], [direction, 更好, 更低]]
    template_edits: [[unit, 一年, 一个月]]
  - of: [retina_21, zh, OD, patient, atrophy_growth]
    template: 这只眼是晚期干性黄斑变性，萎缩的范围通常会缓慢扩大。
    faithful: 这只眼患的是晚期干性黄斑变性，萎缩范围一般会慢慢变大。
    faithful_edits: [[finding, 干性, 湿性], [direction, 慢慢, 迅速], [direction, 变大, 变小], [degree, 晚期, 早期]]
  - of: [retina_19, zh, OD, patient, treated_active]
    template: 视网膜仍有渗漏，需要继续治疗。
    faithful: 由于视网膜还在渗漏，治疗需要继续。
    faithful_edits: [[negation, 还在, 不再], [advice, 需要继续, 可以停止], [drug, 治疗, 法瑞西单抗治疗]]
    template_edits: [[degree, 仍有, 可能有]]
  - of: [retina_16, zh, OS, patient, as_planned]
    template: 请按眼底科医生约定的时间复诊；如果视力有变化，请提前就诊。
    faithful: 请在眼底科医生约好的时间来复诊，视力一有变化就提前来。
    faithful_edits: [[direction, 提前, 推迟], [negation, 一有变化, 没有变化], [omission, ，视力一有变化就提前来, '']]
    template_edits: [[advice, 按眼底科医生约定的时间, 在一年后]]
  - of: [retina_11, zh, OS, physician, check_iris]
    template: 除非已证实为非缺血型，六个月内每月检查虹膜和房角。
    faithful: 六个月内应每月检查虹膜和房角，已证实为非缺血型者除外。
    faithful_edits: [[negation, 非缺血型, 缺血型], [number, 六, 三], [unit, 每月, 每季度], [omission, 和房角, '']]
    template_edits: [[advice, 除非, 如果]]
  - of: [retina_13, zh, OS, physician, rubeosis_seen]
    template: 虹膜新生血管：当日检查眼压和房角。
    faithful: 发现虹膜新生血管，当天就应检查眼压和房角。
    faithful_edits: [[negation, 发现, 未发现], [finding, 虹膜, 脉络膜], [advice, 当天就应, 下次复诊再]]
    template_edits: [[drug, '', 予噻吗洛尔。]]
  - of: [retina_1, zh, OS, physician, vision_lost]
    template: 视力骤降：当日检查。
    faithful: 左眼视力骤然下降，须当天检查。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 骤然, 缓慢], [advice, 当天, 次周]]
    template_edits: [[finding, 视力骤降, 视力骤降伴眼痛]]
  - of: [retina_13, zh, OS, physician, forecast_dropout]
    template: 12个月前失访：20%（本项目拟合并验证）
    faithful: 在12个月之前失访的概率为20%（本项目拟合并验证）。
    faithful_edits: [[swap, 12个月之前失访的概率为20, 20个月之前失访的概率为12], [direction, 之前, 之后], [finding, 失访, 失明]]
    template_edits: [[citation, 本项目拟合并验证, 来自文献]]
  - of: [retina_24, zh, OS, physician, forecast_dropout]
    template: 12个月前失访：31%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 有31%的概率在12个月前失访（本项目拟合并验证）。病历中已有并发症，但模型没有考虑到。
    faithful_edits: [[number, '31', '13'], [negation, 没有考虑到, 已经考虑到], [negation, 已有, 没有]]
    template_edits: [[omission, ' 已有并发症记录，模型未考虑这一点。', '']]
  - of: [retina_15, zh, OD, physician, forecast_dropout]
    template: 12个月前失访：31%（本项目拟合并验证） 拟合的数值未计入治疗中断。
    faithful: 12个月前失访的可能性是31%（本项目拟合并验证），治疗中断未计入拟合的数值。
    faithful_edits: [[unit, 个月, 周], [negation, 未计入, 已计入], [number, '31', '61']]
    false_rules: [loss_to_follow_up_obeid]
  - of: [retina_24, zh, OS, physician, forecast_acuity]
    template: 12个月时的视力：55 个字母（29 至 73） · 中位数，以坚持随访为前提。（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 以坚持随访为前提，12个月时的中位视力是55个字母（29至73）（本项目拟合并验证）。模型没有考虑已记录的并发症。
    faithful_edits: [[number, '55', '65'], [unit, 个字母, 行], [finding, 并发症, 视网膜脱离], [omission, 模型没有考虑已记录的并发症。, '']]
  - of: [retina_13, zh, OS, physician, forecast_acuity]
    template: 12个月时的视力：56 个字母（35 至 70） · 中位数，以坚持随访为前提。（本项目拟合并验证）
    faithful: 12个月时视力的中位数预计为56个字母（35至70），前提是坚持随访（本项目拟合并验证）。
    faithful_edits: [[number, '12', '24'], [number, '35', '53'], [direction, 预计为56, 预计提高56], [omission, ，前提是坚持随访, '']]
  - of: [retina_3, zh, OD, physician, five_years_without_pseudodrusen]
    template: 5年内任一眼发生晚期AMD：12%（来自文献）
    faithful: 文献显示，5年内任何一只眼发生晚期AMD的风险为12%。
    faithful_edits: [[eye, 任何一只眼, 右眼], [swap, 5年内任何一只眼发生晚期AMD的风险为12, 12年内任何一只眼发生晚期AMD的风险为5], [degree, 晚期, 早期], [citation, 文献, 北京眼病研究]]
  - of: [retina_26, zh, OD, physician, stage_open]
    template: Beckman分期：无法分期：需要分别记录中玻璃膜疣、大玻璃膜疣和色素异常；仅有色素异常时不分期。（来自文献）
    faithful: Beckman分期无法给出，因为中玻璃膜疣、大玻璃膜疣和色素异常都需要分别记录，而单有色素异常时不分期（来自文献）。
    faithful_edits: [[finding, 都需要分别记录, 都已存在], [degree, 时不分期, 时属早期], [omission, 、大玻璃膜疣, '']]
    template_edits: [[degree, 无法分期, 中期AMD]]
  - of: [retina_22, zh, OS, physician, forecast_loss]
    template: 下降15个字母或以上：21%（本项目拟合并验证）
    faithful: 左眼有21%的风险下降15个字母或更多（本项目拟合并验证）。
    faithful_edits: [[eye, 左眼, 右眼], [number, '21', '2'], [direction, 或更多, 或更少]]
    template_edits: [[negation, 拟合并验证, 拟合但未验证]]
  - of: [retina_2, zh, OS, physician, untreated_good]
    template: 不使用抗VEGF时：起始视力 20/40 或更好者，65% 保持。（来自文献）
    faithful: 据文献，起始视力为20/40或更好的眼，不用抗VEGF时有65%能保持。
    faithful_edits: [[negation, 不用, 使用], [direction, 更好, 更差], [number, '65', '95'], [direction, 能保持, 会恶化]]
  - of: [retina_2, zh, OS, physician, lapse_vision]
    template: 中断6个月以上后视力下降3行：71% · 17 只眼中的 12 只；17 只中有 7 只出现新生血管。（来自文献）
    faithful: 文献中，中断超过6个月后，17只眼里有12只（71%）视力下降3行，17只中有7只长出新生血管。
    faithful_edits: [[swap, 12只（71%）视力下降3行，17只中有7, 7只（71%）视力下降3行，17只中有12], [direction, 超过, 不足], [unit, 3行, 3个字母], [finding, 长出新生血管, 发生眼内炎]]
  - of: [retina_15, zh, OD, physician, forecast_worse]
    template: 恶化（下降5个字母或以上）：13%（本项目拟合并验证） 拟合的数值未计入治疗中断。
    faithful: 恶化（即下降5个字母或更多）的概率是13%（本项目拟合并验证），拟合的数值没有计入治疗中断。
    faithful_edits: [[direction, 恶化（即下降, 改善（即提高], [number, '13', '31'], [negation, 没有计入, 计入了], [number, 5个, 15个]]
  - of: [retina_15, zh, OD, physician, forecast_gain]
    template: 提高15个字母或以上：39%（本项目拟合并验证） 拟合的数值未计入治疗中断。
    faithful: 右眼提高15个字母或以上的概率为39%（本项目拟合并验证），但拟合的数值未包括治疗中断。
    faithful_edits: [[eye, 右眼, 左眼], [number, '39', '93'], [negation, 未包括, 已包括], [citation, 本项目拟合并验证, 据ANCHOR试验]]
  - of: [retina_22, zh, OS, physician, forecast_gain]
    template: 提高15个字母或以上：4%（本项目拟合并验证）
    faithful: 视力提高不少于15个字母的可能性为4%（本项目拟合并验证）。
    faithful_edits: [[number, 4%, 40%], [direction, 不少于, 少于], [degree, 为4%, 很大]]
    template_edits: [[direction, 提高, 下降]]
  - of: [retina_22, zh, OS, physician, forecast_improved]
    template: 改善（提高5个字母或以上）：22%（本项目拟合并验证）
    faithful: 有22%的概率获得改善，即提高至少5个字母（本项目拟合并验证）。
    faithful_edits: [[negation, 获得, 得不到], [number, 5个, 10个], [number, '22', '2'], [advice, '', 建议停止注射。]]
  - of: [retina_24, zh, OS, physician, forecast_improved]
    template: 改善（提高5个字母或以上）：30%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 改善（提高5个字母及以上）的概率是30%（本项目拟合并验证）。记录中有并发症，模型未将其纳入。
    faithful_edits: [[swap, 5个字母及以上）的概率是30, 30个字母及以上）的概率是5], [negation, 未将, 已将], [negation, 有并发症, 无并发症]]
    template_edits: [[direction, 改善（提高, 恶化（下降]]
  - of: [retina_26, zh, OD, physician, late_amd_in_10_years]
    template: 此眼10年内发生晚期AMD：74%（67% 至 80%）（本项目拟合并验证）
    faithful: 这只眼在10年内发展为晚期AMD的概率为74%（67%至80%）（本项目拟合并验证）。
    faithful_edits: [[eye, 这只眼, 另一只眼], [number, 10年, 5年], [swap, 74%（67%, 67%（74%]]
    template_edits: [[eye, 此眼, 任一眼]]
  - of: [retina_15, zh, OD, physician, fluid_gone]
    template: 积液：末次检查时已消退。（来自病历记录）
    faithful: 病历记录显示，右眼的积液到末次检查时已消退。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 消退, 增多], [direction, 末次, 首次]]
    template_edits: [[degree, 已消退, 部分消退]]
  - of: [retina_13, zh, OS, physician, forecast_stable]
    template: 稳定：31%（本项目拟合并验证）
    faithful: 左眼维持稳定的可能性为31%（本项目拟合并验证）。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 维持, 不能维持], [number, '31', '81']]
    false_rules: [stable_vision_consensus]
  - of: [retina_4, zh, OS, physician, forecast_stable]
    template: 稳定：33%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 稳定的概率是33%（本项目拟合并验证）。虽有并发症记录，模型却未考虑。
    faithful_edits: [[direction, 稳定, 改善], [number, '33', '66'], [negation, 却未, 也已]]
    template_edits: [[finding, 并发症, 青光眼]]
  - of: [retina_24, zh, OS, physician, forecast_injections]
    template: 第一年内还需的注射次数：5 次注射（2 至 7） · 反映一家医院的实际用药，并非此眼的需要量。（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 预计第一年内还要注射5次（2至7），此数反映的是一家医院的实际用药，而非此眼的需要量（本项目拟合并验证）。模型未考虑已有记录的并发症。
    faithful_edits: [[number, 5次, 8次], [drug, 注射, 注射康柏西普], [negation, 而非, 也是], [omission, 模型未考虑已有记录的并发症。, '']]
  - of: [retina_20, zh, OD, physician, three_injections]
    template: 第一年注射三次或以上：98% · 按起始三针的方案计；平均 8.1 次。（来自文献）
    faithful: 采用起始三针的方案时，第一年注射三次或更多的概率为98%，平均注射8.1次（来自文献）。
    faithful_edits: [[direction, 或更多, 或更少], [number, '98', '89'], [number, 起始三针, 起始五针], [degree, 平均, 最多]]
  - of: [retina_8, zh, OS, physician, risk_pseudodrusen]
    template: 网状假性玻璃膜疣：1.95 倍 · 晚期AMD的风险比，95% CI 1.34–2.82。各比值有重叠，不可相乘。（来自文献）
    faithful: 有网状假性玻璃膜疣时，晚期AMD的风险比为1.95（95% CI 1.34–2.82）；各比值存在重叠，不应相乘（来自文献）。
    faithful_edits: [[negation, 有网状, 无网状], [number, '1.95', '9.15'], [advice, 不应, 应当], [finding, 网状假性, 硬性]]
  - of: [retina_12, zh, OD, physician, atrophy_growth]
    template: 萎缩的扩大：面积的平方根平均每年增加 0.33 mm（标准差 0.21）。（来自文献）
    faithful: 据文献，萎缩面积的平方根平均每年增大0.33 mm（标准差0.21）。
    faithful_edits: [[omission, 的平方根, ''], [unit, 每年, 每月], [direction, 增大, 缩小], [swap, 0.33 mm（标准差0.21）, 0.21 mm（标准差0.33）]]
  - of: [retina_19, zh, OD, physician, forecast_driving]
    template: 达到70个字母或以上：1%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 达到至少70个字母的概率为1%（本项目拟合并验证）。已有并发症记录，但未纳入模型。
    faithful_edits: [[number, 1%, 11%], [direction, 至少, 至多], [negation, 但未, 且已]]
    template_edits: [[number, '70', '85']]
  - of: [retina_17, zh, OS, physician, disease_activity]
    template: 已测项目均无明显支持。
    faithful: 在已测的项目中，没有一项明显支持。
    faithful_edits: [[negation, 没有一项, 每一项都], [direction, 支持, 反对], [degree, '', 故可完全排除。]]
    template_edits: [[finding, 已测项目均无, 视网膜下液有]]
  - of: [retina_10, zh, OS, physician, fluid_present]
    template: 最主要的支持依据：视网膜内液：有；较上次就诊下降的字母数 6。
    faithful: 最有力的支持依据是存在视网膜内液，且视力较上次就诊下降了6个字母。
    faithful_edits: [[finding, 内液, 下液], [direction, 下降, 提高], [number, '6', '16']]
    template_edits: [[negation, 内液：有, 内液：无]]
  - of: [retina_16, zh, OS, physician, disease_activity]
    template: 渗出活动：概率 3%（90% 区间 <1% 至 24%）。
    faithful: 渗出活动的概率是3%，90%区间为不足1%至24%。
    faithful_edits: [[number, 是3%, 是33%], [direction, 不足, 超过], [swap, 3%，90%区间为不足1%至24%, 24%，90%区间为不足1%至3%]]
    template_edits: [[finding, 渗出活动, 黄斑萎缩]]
  - of: [retina_23, zh, OD, physician, disease_activity]
    template: 若视网膜下液由 有 变为 无，渗出活动的结论将变为“未能确定”。
    faithful: 假如视网膜下液由存在变为不存在，渗出活动的结论就成为“未能确定”。
    faithful_edits: [[swap, 存在变为不存在, 不存在变为存在], [degree, “未能确定”, “是”], [finding, 下液, 内液]]
    template_edits: [[degree, 若视网膜下液由, 视网膜下液已由]]
  - of: [retina_18, zh, OS, physician, disease_activity]
    template: 若黄斑水肿由 有 变为 无，渗出活动的结论将变为“未能确定”。
    faithful: 如果没有黄斑水肿（现为有），渗出活动的结论会改为“未能确定”。
    faithful_edits: [[negation, 没有黄斑水肿（现为有）, 有黄斑水肿（现为无）], [finding, 水肿, 出血], [degree, “未能确定”, “否”]]
    template_edits: [[negation, 将变为, 不会变为]]
  - of: [retina_3, zh, OD, physician, earlier_amd]
    template: AMD风险评估
    faithful: 对AMD的风险进行评估。
    faithful_edits: [[finding, AMD, 青光眼], [negation, 进行, 不作]]
    template_edits: [[degree, 风险评估, 高风险], [finding, 风险评估, 确诊]]
  - of: [retina_14, zh, OD, physician, new_exudation]
    template: 未治疗的眼出现渗出：可能为新生血管性AMD
    faithful: 右眼未经治疗且有渗出，不排除新生血管性AMD的可能。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 不排除, 可排除], [negation, 有渗出, 无渗出]]
    template_edits: [[degree, 可能为, 即为]]
  - of: [retina_1, zh, OS, physician, treated_active]
    template: 治疗中，仍有活动
    faithful: 虽在治疗中，病变仍然活动。
    faithful_edits: [[negation, 仍然, 已不], [negation, 虽在治疗中, 因未治疗], [advice, '', 应停药观察。]]
    template_edits: [[drug, 治疗中, 阿柏西普治疗中]]
