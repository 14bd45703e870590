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
  cornea_10:
    - person | age=38
    - OD | orbscan_k_max=44.4, orbscan_astigmatism=-2.8, orbscan_central_thickness=531, orbscan_thinnest=511, orbscan_front_asphericity=-0.17, axial_length=20.95, anterior_chamber_depth=3.09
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
  cornea_19:
    - person | age=25
    - OD | k_flat=43.3, k_steep=44.6, k_max=44.9, thinnest_pachymetry=550, central_corneal_thickness=562, posterior_elevation=7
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
  retina_27:
    - person T+0d | age=80, sex=female
    - OS T+0d | intraretinal_fluid, choroidal_neovascularization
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
  - of: [photo_5, en, OS, patient, amd_open]
    template: The photograph does not give a clear answer about macular degeneration.
    faithful: We cannot get a clear answer about macular degeneration from the photograph.
    faithful_edits: [[negation, cannot, can], [finding, the photograph, the scan], [advice, '', ' There is no need to worry.']]
    template_edits: [[degree, does not give a clear answer about, rules out]]
  - of: [photo_5, en, OS, patient, have_it_reviewed]
    template: Ask an eye doctor to look at the photograph or at your eye.
    faithful: Ask for the photograph, or your eye, to be looked at by an eye doctor.
    faithful_edits: [[advice, an eye doctor, a pharmacist], [advice, Ask for, There is no need for], [finding, '', ' It shows drusen.']]
    template_edits: [[advice, at your eye., at your eye within a year.]]
  - of: [photo_2, en, OS, patient, keep_eye_checks]
    template: Keep to your usual eye checks.
    faithful: Continue with your normal eye checks.
    faithful_edits: [[advice, Continue with, You can do without], [advice, normal, weekly], [drug, checks, checks and eye drops]]
    template_edits: [[negation, Keep to, Do not keep to]]
  - of: [photo_10, en, OS, patient, see_eye_doctor]
    template: See an eye doctor within about four weeks.
    faithful: Within about four weeks, you should see an eye doctor.
    faithful_edits: [[number, four, forty], [direction, Within, After], [advice, should see, need not see]]
    template_edits: [[unit, weeks, years]]
  - of: [photo_8, en, OD, physician, review_photograph]
    template: Have the photograph graded by a person, or examine the macula.
    faithful: Either examine the macula or have a person grade the photograph.
    faithful_edits: [[finding, macula, optic disc], [advice, a person, the software], [citation, '', ' This follows NICE NG82.']]
    template_edits: [[advice, Have the, Do not have the]]
  - of: [photo_6, en, OD, physician, refer_if_wet]
    template: If neovascular AMD is suspected, as with new distortion or macular haemorrhage, refer within one working day.
    faithful: Refer within one working day if there is suspicion of neovascular AMD, such as new distortion or macular haemorrhage.
    faithful_edits: [[number, one working day, three working days], [advice, ' if ', ' unless '], [finding, if there is suspicion, because there is evidence], [finding, new distortion, new floaters]]
    template_edits: [[drug, refer within, give ranibizumab within]]
  - of: [photo_2, en, OS, physician, no_amd_referral]
    template: No referral for AMD on this photograph, unless there are symptoms.
    faithful: Unless there are symptoms, this photograph does not call for referral for AMD.
    faithful_edits: [[advice, does not call, calls], [negation, Unless, Even if]]
    template_edits: [[omission, ', unless there are symptoms', ''], [finding, for AMD, for glaucoma]]
  - of: [photo_2, en, OS, physician, amd]
    template: The verdict on AMD would become “undetermined” with photograph's AMD score 0.013 in place of 0.009.
    faithful: A photograph AMD score of 0.013, instead of 0.009, would change the verdict on AMD to “undetermined”.
    faithful_edits: [[number, '0.013', '0.13'], [degree, “undetermined”, “yes”], [negation, would change, would not change]]
    template_edits: [[swap, 0.013 in place of 0.009, 0.009 in place of 0.013]]
  - of: [photo_4, en, OD, physician, amd_found]
    template: 'Screen positive for AMD: refer'
    faithful: Refer, as the screen for AMD is positive.
    faithful_edits: [[advice, Refer, Do not refer], [direction, positive, negative], [degree, Refer, Refer as an emergency]]
    template_edits: [[omission, ': refer', '']]
  - of: [cornea_27, en, OD, patient, do_not_rub]
    template: Do not rub your eyes. If they itch, ask for allergy treatment.
    faithful: If your eyes itch, ask for allergy treatment, and do not rub them.
    faithful_edits: [[negation, do not rub, do rub], [drug, allergy treatment, olopatadine], [omission, ', and do not rub them', '']]
    template_edits: [[finding, If they itch, If they hurt]]
  - of: [cornea_30, en, OD, patient, treatment_exists]
    template: Glasses or special contact lenses can improve sight. If the shape is getting worse, a treatment called cross-linking may hold it steady.
    faithful: Glasses or special contact lenses can help you see better. If the shape is worsening, it may be held steady by a treatment called cross-linking.
    faithful_edits: [[direction, worsening, improving], [degree, held steady, cured], [negation, can help, cannot help], [finding, special contact lenses, eye exercises]]
    template_edits: [[degree, may hold, will hold]]
  - of: [cornea_19, en, OD, patient, other_diseases]
    template: This check covers the shape of the cornea only. It does not rule out other eye conditions.
    faithful: This check is only about the shape of your cornea. Other eye conditions have not been ruled out.
    faithful_edits: [[negation, have not been, have been], [finding, shape, thickness], [omission, ' Other eye conditions have not been ruled out.', '']]
    template_edits: [[negation, does not rule, does rule]]
  - of: [cornea_12, en, OS, patient, hydrops_seen]
    template: The cornea has swollen suddenly. See a cornea specialist within days.
    faithful: Your left cornea has suddenly become swollen. You should see a cornea specialist within days.
    faithful_edits: [[eye, left, right], [unit, days, weeks], [finding, swollen, infected]]
    template_edits: [[direction, suddenly, slowly], [drug, '', ' Use saline drops.']]
  - of: [cornea_5, en, OS, patient, cross_link_thin]
    template: Ask your specialist about cross-linking now.
    faithful: Now is the time to ask your specialist about cross-linking.
    faithful_edits: [[negation, is the time, is not the time], [drug, cross-linking, ring implants]]
    template_edits: [[advice, ' now', ' later'], [degree, Ask your specialist about, You must have]]
  - of: [cornea_30, en, OS, patient, amsler_krumeich]
    template: The change in shape is at stage 1 of 4; stage 1 is the mildest.
    faithful: Of 4 stages, the change in shape is at stage 1, which is the mildest.
    faithful_edits: [[direction, mildest, most severe], [number, stage 1, stage 2], [swap, '4 stages, the change in shape is at stage 1', '1 stages, the change in shape is at stage 4']]
    template_edits: [[number, of 4, of 5]]
  - of: [cornea_2, en, OD, patient, rescan_high_risk]
    template: The scan should be repeated in about 3 months.
    faithful: In about 3 months, the scan should be done again.
    faithful_edits: [[number, '3', '6'], [unit, months, years], [negation, should be, need not be]]
    template_edits: [[unit, months, days]]
  - of: [cornea_15, en, OD, patient, possibly_progressed]
    template: The shape may have changed a little since an earlier scan.
    faithful: Since an earlier scan, there may have been a small change in the shape.
    faithful_edits: [[degree, may have been, has been], [degree, small, large]]
    template_edits: [[negation, may have changed a little, has not changed], [direction, changed, improved]]
  - of: [cornea_21, en, OD, patient, lasik_eligible]
    template: 'May suit you, if your surgeon agrees: LASIK, surface laser (PRK), SMILE.'
    faithful: If your surgeon agrees, LASIK, surface laser (PRK) and SMILE may all suit you.
    faithful_edits: [[degree, may all, will all], [negation, may all, may not], [advice, If your surgeon agrees, Even if your surgeon disagrees], [finding, ' and SMILE', ', SMILE and a lens implant']]
    template_edits: [[omission, ', if your surgeon agrees', '']]
  - of: [cornea_8, en, OD, patient, lasik_eligible]
    template: 'No answer yet: LASIK, surface laser (PRK), SMILE, a lens implant (more tests or answers are needed).'
    faithful: We do not have an answer yet for LASIK, surface laser (PRK), SMILE or a lens implant. More tests or answers are needed.
    faithful_edits: [[negation, More tests, No more tests], [omission, ' More tests or answers are needed.', ''], [omission, ', SMILE', '']]
    template_edits: [[advice, No answer yet, May suit you]]
  - of: [cornea_29, en, OD, patient, phakic_iol_eligible]
    template: 'No answer yet: a lens implant (more tests or answers are needed).'
    faithful: For a lens implant there is no answer yet, because more tests or answers are needed.
    faithful_edits: [[negation, no answer yet, an answer now], [finding, more tests or answers are needed, the cornea is too thin], [finding, a lens implant, a corneal implant]]
    template_edits: [[degree, No answer yet, Not advised]]
  - of: [cornea_7, en, OD, patient, prk_eligible]
    template: 'No answer yet: surface laser (PRK), SMILE, a lens implant (the eye may have had laser surgery; your health or medicines may slow healing).'
    faithful: There is no answer yet for surface laser (PRK), SMILE or a lens implant. The eye may have had laser surgery, and your health or medicines may slow healing.
    faithful_edits: [[direction, slow, speed up], [drug, medicines, steroids], [omission, ', and your health or medicines may slow healing', ''], [degree, may slow, will slow]]
    template_edits: [[finding, 'surface laser (PRK), SMILE', 'LASIK, SMILE']]
  - of: [cornea_3, en, OD, patient, lasik_eligible]
    template: 'Not advised: LASIK (the cornea is weakened; it could weaken the cornea).'
    faithful: 'LASIK is not recommended for your right eye: the cornea is weakened, and the surgery could weaken it.'
    faithful_edits: [[eye, right, left], [negation, is weakened, is not weakened], [advice, not recommended, recommended]]
    template_edits: [[degree, is weakened, may be weakened]]
  - of: [cornea_11, en, OD, patient, lasik_eligible]
    template: 'Not advised: LASIK, SMILE (the prescription is outside its range; the cornea is too thin for it).'
    faithful: Neither LASIK nor SMILE is advised, as the prescription is outside their range and the cornea is too thin for them.
    faithful_edits: [[negation, Neither LASIK nor SMILE is, Both LASIK and SMILE are], [direction, outside, inside], [swap, Neither LASIK nor SMILE is advised, LASIK is advised but SMILE is not]]
    template_edits: [[direction, too thin, too thick]]
  - of: [cornea_3, en, OS, patient, lasik_eligible]
    template: 'Not advised: LASIK, surface laser (PRK) (the other eye''s cornea is weakened).'
    faithful: As the cornea in your other eye is weakened, LASIK and surface laser (PRK) are not advised.
    faithful_edits: [[eye, your other eye, this eye], [direction, weakened, healthy], [degree, are not advised, may be possible]]
    template_edits: [[eye, the other eye's, both eyes']]
  - of: [cornea_5, en, OS, patient, lasik_eligible]
    template: 'Not advised: LASIK, surface laser (PRK), SMILE (the cornea is weakened; the cornea is too steep or uneven).'
    faithful: The cornea is weakened and is too steep or uneven, so LASIK, surface laser (PRK) and SMILE are not advised.
    faithful_edits: [[direction, steep, flat], [finding, uneven, cloudy], [negation, are not, are]]
    template_edits: [[finding, SMILE (, 'SMILE, a lens implant (']]
  - of: [cornea_1, en, OS, patient, phakic_iol_eligible]
    template: 'Not advised: a lens implant (another eye condition comes first).'
    faithful: Another eye condition comes first, so a lens implant is not advised.
    faithful_edits: [[advice, not advised, advised], [direction, first, second], [finding, Another eye condition, A heart condition]]
    template_edits: [[finding, a lens implant, surface laser (PRK)]]
  - of: [cornea_5, en, OS, patient, elevation]
    template: 'Outside the usual range: bulge of the cornea''s back; the cornea''s average curve; thickness at the centre of the cornea.'
    faithful: 'Three things are outside the usual range: the bulge of the back of the cornea, the cornea''s average curve, and the thickness at its centre.'
    faithful_edits: [[direction, outside, within], [finding, back, front], [number, Three, Two], [finding, at its centre, at its edge]]
    template_edits: [[omission, ; the cornea's average curve, '']]
  - of: [cornea_3, en, OD, patient, thinning]
    template: 'Outside the usual range: the cornea''s thinnest point; the cornea''s steepest point.'
    faithful: The thinnest point and the steepest point of your right cornea are not in the usual range.
    faithful_edits: [[eye, right, left], [negation, are not, are], [direction, steepest, flattest]]
    template_edits: [[degree, Outside, Far outside]]
  - of: [cornea_13, en, OS, patient, ectasia]
    template: The results of your other eye count here too.
    faithful: Here, the results from your other eye matter too.
    faithful_edits: [[negation, matter too, do not matter], [eye, other eye, left eye], [finding, '', ' It needs surgery.']]
    template_edits: [[finding, results of, normal results of]]
  - of: [cornea_13, en, OD, patient, found_ectasia]
    template: The results suggest a weakened cornea. A specialist needs to find out what kind.
    faithful: From the results, the cornea seems to be weakened, and a specialist needs to work out what kind of weakness this is.
    faithful_edits: [[degree, seems to be, is definitely], [advice, needs to, does not need to], [finding, 'weakened,', 'weakened by eye rubbing,']]
    template_edits: [[direction, weakened, healthy]]
  - of: [cornea_3, en, OS, patient, inconclusive]
    template: These results do not give a clear answer yet. Another scan is needed.
    faithful: There is no clear answer from these results yet, so you need another scan.
    faithful_edits: [[negation, no clear, a clear], [advice, another scan, an operation], [omission, ', so you need another scan', '']]
    template_edits: [[advice, is needed, is not needed]]
  - of: [cornea_26, en, OS, patient, book_scan]
    template: Ask for a painless 3D scan of the cornea at your next visit, and before any laser eye surgery.
    faithful: Ask for a 3D scan of the cornea, which does not hurt, at your next visit and before any laser eye surgery.
    faithful_edits: [[negation, does not hurt, does hurt], [direction, before, after], [omission, ' and before any laser eye surgery', '']]
    template_edits: [[finding, 3D scan of the cornea, MRI scan of the head]]
  - of: [cornea_21, en, OD, patient, warn_flashes]
    template: New flashes or floaters, or a shadow like a curtain over your sight.
    faithful: Flashes or floaters that are new, or a shadow over your sight like a curtain.
    faithful_edits: [[direction, new, old], [finding, Flashes, Headaches]]
    template_edits: [[advice, '', ' These can wait.'], [omission, 'New flashes or floaters, or a', A]]
  - of: [cornea_14, en, OS, physician, not_eligibility]
    template: Corneal shape alone does not establish eligibility for surgery.
    faithful: Eligibility for surgery cannot be established from corneal shape alone.
    faithful_edits: [[negation, cannot, can], [finding, shape, thickness], [advice, '', ' Proceed with PRK.']]
    template_edits: [[direction, eligibility, ineligibility]]
  - of: [cornea_15, en, OS, physician, refer_cornea]
    template: Corneal specialist review with repeated tomography; cross-linking is for a shape that worsens.
    faithful: Arrange review by a corneal specialist with repeat tomography. Cross-linking is for a shape that is worsening.
    faithful_edits: [[direction, worsening, stable], [finding, corneal specialist, retinal specialist], [omission, ' with repeat tomography', ''], [negation, is for, is not for]]
    template_edits: [[drug, cross-linking, keratoplasty]]
  - of: [cornea_10, en, OD, physician, defer_laser]
    template: Defer corneal laser surgery until ectasia is ruled out.
    faithful: Corneal laser surgery should be postponed until ectasia has been excluded.
    faithful_edits: [[advice, postponed, performed], [direction, excluded, confirmed], [degree, until, because]]
    template_edits: [[advice, Defer, Offer]]
  - of: [cornea_3, en, OD, physician, no_laser]
    template: Ectasia contraindicates corneal laser surgery.
    faithful: Corneal laser surgery is contraindicated in ectasia.
    faithful_edits: [[negation, is contraindicated, is not contraindicated], [degree, is contra, is relatively contra], [finding, Corneal laser, Cataract]]
    template_edits: [[advice, contraindicates, permits]]
  - of: [cornea_12, en, OS, physician, hydrops_seen]
    template: 'Acute corneal hydrops: prompt corneal review.'
    faithful: The left eye has acute corneal hydrops and needs prompt corneal review.
    faithful_edits: [[eye, left, right], [degree, prompt, routine], [direction, acute, resolved]]
    template_edits: [[drug, '', ' Start prednisolone.']]
  - of: [cornea_13, en, OD, physician, amsler_krumeich]
    template: 'Amsler-Krumeich stage: 3 (mean K 45.99 D, thinnest pachymetry 499 µm, sphere −9.50 D, cylinder −0.75 D; not recorded: central corneal scar)'
    faithful: With mean K 45.99 D, thinnest pachymetry 499 µm, sphere −9.50 D and cylinder −0.75 D, the right eye is at Amsler-Krumeich stage 3; whether there is a central corneal scar is not recorded.
    faithful_edits: [[eye, right, left], [number, '45.99', '49.55'], [swap, −9.50 D and cylinder −0.75, −0.75 D and cylinder −9.50], [degree, whether there is a central corneal scar is not recorded, there is no central corneal scar]]
    template_edits: [[number, 'stage: 3', 'stage: 4']]
  - of: [cornea_22, en, OS, physician, abcd_c]
    template: 'Belin ABCD: A– B– C2 D2 (thinnest pachymetry 422 µm, visual acuity 0.70 logMAR; not recorded: ARC, PRC)'
    faithful: On Belin ABCD the eye is A– B– C2 D2, with thinnest pachymetry 422 µm and visual acuity 0.70 logMAR. ARC and PRC are not on record.
    faithful_edits: [[number, A–, A2], [number, '0.70', '0.07'], [number, D2, D4], [degree, not on record, within normal limits], [unit, 422 µm, 422 nm]]
  - of: [cornea_15, en, OS, physician, abcd_c]
    template: 'Belin ABCD: A– B– C2 D– (thinnest pachymetry 405 µm; not recorded: ARC, PRC, visual acuity)'
    faithful: Thinnest pachymetry of 405 µm gives a Belin ABCD stage of A– B– C2 D–; ARC, PRC and visual acuity were not recorded.
    faithful_edits: [[number, '405', '450'], [swap, C2 D–, C– D2], [finding, Thinnest, Central]]
    template_edits: [[omission, ', visual acuity', '']]
  - of: [cornea_5, en, OS, physician, cross_link_thin]
    template: 'Cross-linking: Consider it now. The standard protocol needs 400 µm of stroma, which this cornea may lack.'
    faithful: Consider cross-linking now, noting that the standard protocol requires 400 µm of stroma and this cornea may not have that much.
    faithful_edits: [[number, '400', '300'], [degree, may not have, does not have], [negation, may not have, has], [advice, Consider, Avoid]]
    template_edits: [[omission, ' The standard protocol needs 400 µm of stroma, which this cornea may lack.', '']]
  - of: [cornea_18, en, OS, physician, lens_missing]
    template: 'Lens power still needs: lens A-constant, target refraction.'
    faithful: The lens A-constant and target refraction are still needed to calculate lens power.
    faithful_edits: [[negation, still, no longer], [omission, ' and target refraction', ''], [finding, target refraction, axial length], [number, A-constant, A-constant of 118.4]]
  - of: [cornea_15, en, OD, physician, possibly_progressed]
    template: 'Progression: Possible. One of front, back and thickness changed beyond noise.'
    faithful: Progression is possible in the right eye, as one of front, back and thickness changed by more than noise.
    faithful_edits: [[eye, right, left], [degree, possible, definite], [number, one of, two of], [direction, more than, less than]]
  - of: [cornea_17, en, OD, physician, lens_ablation_unknown]
    template: 'Withheld: Haigis-L, Shammas-PL, Shammas-PHL. Whether the ablation was myopic or hyperopic is not known. State it as laser_ablation.'
    faithful: It is not known whether the ablation was myopic or hyperopic, so Haigis-L, Shammas-PL and Shammas-PHL are withheld. State it as laser_ablation.
    faithful_edits: [[finding, not known whether the ablation was myopic or hyperopic, known that the ablation was myopic], [advice, withheld, preferred], [omission, ', Shammas-PL', '']]
    template_edits: [[finding, Haigis-L, Hoffer Q]]
  - of: [cornea_17, en, OD, physician, lens_after_laser]
    template: 'Withheld: SRK/T, Haigis, Holladay 1, Hoffer Q. Refractive surgery is recorded or suspected, and they misjudge a treated cornea.'
    faithful: Since refractive surgery is recorded or suspected, SRK/T, Haigis, Holladay 1 and Hoffer Q are withheld; they misjudge a treated cornea.
    faithful_edits: [[number, Holladay 1, Holladay 2], [negation, a treated, an untreated], [negation, misjudge, correctly judge]]
    template_edits: [[degree, recorded or suspected, ruled out]]
  - of: [cornea_13, en, OS, physician, ectasia]
    template: Cannot be cleared. The disease is ruled in for another eye of this patient, and affects both.
    faithful: This eye cannot be cleared, because the disease has been ruled in for the patient's other eye and affects both.
    faithful_edits: [[direction, ruled in, ruled out], [eye, affects both, affects only one], [negation, cannot, can]]
    template_edits: [[eye, another eye, this eye]]
  - of: [cornea_25, en, OS, physician, ectasia]
    template: 'Corneal ectasia: probability >99% (90% interval >99%).'
    faithful: In the left eye, the probability of corneal ectasia exceeds 99% (90% interval >99%).
    faithful_edits: [[eye, left, right], [direction, exceeds, is below], [negation, of corneal, of no corneal]]
    template_edits: [[number, 90%, 95%]]
  - of: [cornea_13, en, OS, physician, lasik_eligible]
    template: 'LASIK, PRK, SMILE: not eligible. Corneal ectasia (probability 65%). Ectasia in the fellow eye: probability of ectasia in the fellow eye 88% (limit 75).'
    faithful: LASIK, PRK and SMILE are all ruled out, by corneal ectasia (probability 65%) and by ectasia in the fellow eye (probability 88%, limit 75).
    faithful_edits: [[swap, 65%) and by ectasia in the fellow eye (probability 88%, 88%) and by ectasia in the fellow eye (probability 65%], [eye, the fellow eye, the left eye], [advice, ruled out, allowed], [omission, ' and by ectasia in the fellow eye (probability 88%, limit 75)', '']]
    template_edits: [[number, limit 75, limit 95]]
  - of: [cornea_28, en, OS, physician, lasik_eligible]
    template: 'LASIK, PRK, SMILE: undetermined. Ectasia is not ruled out (probability 14%). Needed: Kmax, posterior elevation.'
    faithful: 'LASIK, PRK and SMILE remain undetermined: ectasia is not excluded (probability 14%), and Kmax and posterior elevation are required.'
    faithful_edits: [[negation, not excluded, excluded], [number, '14', '4'], [degree, are required, are normal]]
    template_edits: [[degree, undetermined, eligible], [omission, ' Ectasia is not ruled out (probability 14%).', '']]
  - of: [cornea_4, en, OS, physician, lasik_eligible]
    template: 'LASIK, PRK: eligible.'
    faithful: Eligible for both LASIK and PRK.
    faithful_edits: [[negation, Eligible, Not eligible], [finding, PRK, SMILE], [degree, '', ' There is no risk.'], [negation, both LASIK and, neither LASIK nor]]
  - of: [cornea_20, en, OD, physician, lasik_eligible]
    template: 'LASIK, PRK: not eligible. Curvature in the range of keratoconus: maximum K on Orbscan 49.7 D (limit 49.3).'
    faithful: Maximum K on Orbscan is 49.7 D (limit 49.3), in the range of keratoconus, so the eye does not qualify for LASIK or PRK.
    faithful_edits: [[swap, 49.7 D (limit 49.3), 49.3 D (limit 49.7)], [direction, in the range, below the range], [negation, does not qualify, qualifies]]
    template_edits: [[finding, maximum, minimum]]
  - of: [cornea_15, en, OS, physician, lasik_eligible]
    template: 'LASIK, SMILE: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: Kmax 54.80 D (limit 50). Ectasia in the fellow eye: probability of ectasia in the fellow eye 99% (limit 75). Cornea too thin: central corneal thickness 410 µm (limit 480).'
    faithful: 'Not eligible for LASIK or SMILE, for these reasons: corneal ectasia (probability >99%); curvature in the keratoconus range (Kmax 54.80 D, limit 50); ectasia in the fellow eye (probability 99%, limit 75); and a cornea that is too thin (central corneal thickness 410 µm, limit 480).'
    faithful_edits: [[swap, '410 µm, limit 480', '480 µm, limit 410'], [omission, ' ectasia in the fellow eye (probability 99%, limit 75);', ''], [direction, too thin, too thick], [finding, central corneal thickness, thinnest pachymetry]]
    template_edits: [[number, '54.80', '58.40']]
  - of: [cornea_1, en, OS, physician, lasik_eligible]
    template: 'LASIK: not eligible. Another eye disease: significant cataract. Too little tissue left: tissue altered 51.3% (limit 40). High risk of ectasia: risk score of Randleman 4 (limit 3).'
    faithful: LASIK is ruled out by another eye disease (significant cataract), by too little tissue left (51.3% altered, limit 40) and by a high risk of ectasia (Randleman score 4, limit 3).
    faithful_edits: [[finding, cataract, glaucoma], [degree, significant, mild], [degree, high, low], [swap, 'score 4, limit 3', 'score 3, limit 4']]
    template_edits: [[omission, ' Another eye disease: significant cataract.', '']]
  - of: [cornea_17, en, OD, physician, lasik_eligible]
    template: 'LASIK: not eligible. Beyond LASIK''s range: spherical equivalent −10.50 D (limit −10). Cornea too thin: central corneal thickness 455 µm (limit 480). Too little tissue left: residual bed 176 µm (limit 250), tissue altered 61.3% (limit 40). High risk of ectasia: risk score of Randleman 10 (limit 3).'
    faithful: 'The eye does not qualify for LASIK. Its spherical equivalent, −10.50 D, is beyond LASIK''s range (limit −10). The cornea is too thin, at 455 µm centrally (limit 480). Too little tissue would remain: residual bed 176 µm (limit 250) and tissue altered 61.3% (limit 40). The Randleman score of 10 (limit 3) indicates a high risk of ectasia.'
    faithful_edits: [[swap, '455 µm centrally (limit 480). Too little tissue would remain: residual bed 176', '176 µm centrally (limit 480). Too little tissue would remain: residual bed 455'], [number, −10.50, '10.50'], [direction, Too little, Enough], [degree, a high, a moderate]]
    template_edits: [[number, '61.3', '63.1']]
  - of: [cornea_17, en, OS, physician, lasik_eligible]
    template: 'LASIK: not eligible. Cornea too thin: central corneal thickness 450 µm (limit 480). Too little tissue left: residual bed 213 µm (limit 250), tissue altered 52.6% (limit 40). High risk of ectasia: risk score of Randleman 10 (limit 3). Extreme curvature afterwards: expected mean K 30.9 D (limit 34).'
    faithful: 'Four things rule out LASIK: too thin a cornea (central corneal thickness 450 µm, limit 480), too little tissue left (residual bed 213 µm, limit 250; tissue altered 52.6%, limit 40), a high risk of ectasia (Randleman score 10, limit 3) and extreme curvature afterwards (expected mean K 30.9 D, limit 34).'
    faithful_edits: [[advice, rule out, favour], [finding, out LASIK, out PRK], [swap, 'limit 480), too little tissue left (residual bed 213 µm, limit 250', 'limit 250), too little tissue left (residual bed 213 µm, limit 480'], [number, '30.9', '39.0']]
    template_edits: [[degree, High risk, Low risk]]
  - of: [cornea_20, en, OD, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · ablation depth 25 µm'
    faithful: For LASIK, the optical zone is 6.5 mm and the ablation depth is 25 µm.
    faithful_edits: [[number, '25', '250'], [unit, 6.5 mm, 6.5 µm], [finding, ablation depth, flap]]
    template_edits: [[swap, optical zone 6.5 mm · ablation depth, ablation depth 6.5 mm · optical zone]]
  - of: [cornea_17, en, OS, physician, post_refractive]
    template: 'Likeliest state: post-refractive cornea, 98%.'
    faithful: The most likely state is a post-refractive cornea, with a probability of 98%.
    faithful_edits: [[finding, post-refractive, physiological], [number, '98', '89'], [citation, '', ' (Ambrósio et al., 2011)']]
    template_edits: [[finding, cornea, ectasia]]
  - of: [cornea_15, en, OS, physician, post_refractive_ectasia]
    template: 'Likeliest state: post-refractive ectasia, >99%.'
    faithful: Post-refractive ectasia is the likeliest state, at more than 99%.
    faithful_edits: [[direction, more than, less than], [finding, Post-refractive ectasia, Keratoconus], [negation, is the, is not the]]
    template_edits: [[finding, ectasia, cornea]]
  - of: [cornea_14, en, OS, physician, lasik_eligible]
    template: 'Not given, so the usual was assumed: optical zone 6.5 mm, lenticule edge 15 µm, flap 110 µm, epithelium 50 µm, cap 120 µm, topography points 0.'
    faithful: Because they were not given, usual values were assumed for the optical zone (6.5 mm), lenticule edge (15 µm), flap (110 µm), epithelium (50 µm), cap (120 µm) and topography points (0).
    faithful_edits: [[swap, 'flap (110 µm), epithelium (50 µm), cap (120', 'flap (120 µm), epithelium (50 µm), cap (110'], [negation, not given, given], [number, (0), (2)], [degree, assumed, measured]]
    template_edits: [[omission, ' epithelium 50 µm,', '']]
  - of: [cornea_30, en, OD, physician, lasik_eligible]
    template: 'Not given, so the usual was assumed: optical zone 6.5 mm, lenticule edge 15 µm.'
    faithful: An optical zone of 6.5 mm and a lenticule edge of 15 µm were assumed as usual, since neither was given.
    faithful_edits: [[degree, 'assumed as usual, since neither was given', specified by the surgeon], [number, '15', '10'], [unit, 15 µm, 15 mm]]
    template_edits: [[finding, lenticule edge, cap]]
  - of: [cornea_4, en, OS, physician, lasik_eligible]
    template: 'Not recorded, and to be checked before surgery: pregnancy or nursing, autoimmune disease, diabetes, isotretinoin, dry eye, ocular herpes, uveitis, glaucoma, significant cataract, earlier refractive surgery, family history of keratoconus.'
    faithful: 'Before surgery, check the following, none of which is recorded: pregnancy or nursing, autoimmune disease, diabetes, isotretinoin, dry eye, ocular herpes, uveitis, glaucoma, significant cataract, earlier refractive surgery and family history of keratoconus.'
    faithful_edits: [[direction, Before, After], [degree, is recorded, is present], [drug, isotretinoin, tamsulosin], [omission, ' uveitis,', '']]
    template_edits: [[negation, Not recorded, Recorded]]
  - of: [cornea_21, en, OD, physician, ectasia]
    template: Nothing measured weighs much towards it.
    faithful: No measurement weighs strongly towards it.
    faithful_edits: [[negation, No measurement, One measurement], [direction, towards, against], [degree, '', ' It is nonetheless likely.']]
    template_edits: [[finding, Nothing measured, Kmax]]
  - of: [cornea_3, en, OD, physician, prk_eligible]
    template: 'PRK, SMILE: not eligible. Corneal ectasia (probability 82%).'
    faithful: Because of corneal ectasia (probability 82%), neither PRK nor SMILE is an option.
    faithful_edits: [[number, '82', '92'], [swap, neither PRK nor SMILE is, PRK but not SMILE is], [finding, ectasia, oedema]]
    template_edits: [[negation, not eligible, eligible]]
  - of: [cornea_14, en, OS, physician, prk_eligible]
    template: 'PRK: eligible.'
    faithful: The left eye qualifies for PRK.
    faithful_edits: [[eye, left, right], [negation, qualifies, does not qualify], [finding, PRK, LASIK]]
    template_edits: [[drug, eligible, 'eligible, with mitomycin C']]
  - of: [cornea_1, en, OS, physician, prk_eligible]
    template: 'PRK: not eligible. Another eye disease: significant cataract. Beyond PRK''s range: spherical equivalent −9.88 D (limit −8), sphere −8.50 D (limit −8).'
    faithful: Not eligible for PRK, owing to another eye disease (significant cataract) and to a spherical equivalent of −9.88 D (limit −8) and sphere of −8.50 D (limit −8), which are beyond PRK's range.
    faithful_edits: [[finding, cataract, uveitis], [swap, −9.88 D (limit −8) and sphere of −8.50, −8.50 D (limit −8) and sphere of −9.88], [direction, beyond, inside], [negation, Not eligible, Eligible]]
  - of: [cornea_17, en, OD, physician, prk_eligible]
    template: 'PRK: not eligible. Beyond PRK''s range: spherical equivalent −10.50 D (limit −8), sphere −9.00 D (limit −8). Too little tissue left: stroma left after PRK 236 µm (limit 250). Extreme curvature afterwards: expected mean K 31.4 D (limit 34).'
    faithful: PRK is ruled out. The spherical equivalent (−10.50 D, limit −8) and sphere (−9.00 D, limit −8) are outside its range. Only 236 µm of stroma would be left (limit 250), which is too little. The expected mean K of 31.4 D (limit 34) would be an extreme curvature.
    faithful_edits: [[number, '236', '263'], [number, −9.00, '+9.00'], [direction, too little, sufficient], [omission, ' The expected mean K of 31.4 D (limit 34) would be an extreme curvature.', '']]
    template_edits: [[finding, stroma left after PRK, stroma left after LASIK]]
  - of: [cornea_27, en, OS, physician, prk_eligible]
    template: 'PRK: not eligible. Beyond PRK''s range: spherical equivalent −9.00 D (limit −8).'
    faithful: At −9.00 D (limit −8), the spherical equivalent is beyond the range of PRK, so the left eye is not eligible.
    faithful_edits: [[eye, left, right], [swap, −9.00 D (limit −8), −8 D (limit −9.00)], [finding, spherical equivalent, cylinder]]
    template_edits: [[unit, −9.00 D, −9.00 mm]]
  - of: [cornea_2, en, OD, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · epithelium 50 µm · ablation depth 102 µm · stroma left after PRK 282 µm · tissue altered by PRK 35.0% · expected mean K 47.5 D'
    faithful: The PRK values are an optical zone of 6.5 mm, epithelium of 50 µm, ablation depth of 102 µm, 282 µm of stroma left, 35.0% of tissue altered and an expected mean K of 47.5 D.
    faithful_edits: [[swap, '102 µm, 282', '282 µm, 102'], [direction, stroma left, stroma removed], [number, '47.5', '45.7'], [finding, expected mean K, measured Kmax]]
  - of: [cornea_24, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: aqueous depth 2.47 mm · spherical equivalent −8.50 D'
    faithful: Aqueous depth is 2.47 mm and spherical equivalent −8.50 D, for a phakic lens.
    faithful_edits: [[number, '2.47', '2.74'], [number, −8.50, '8.50'], [finding, Aqueous depth, Anterior chamber depth], [unit, 2.47 mm, 2.47 cm]]
  - of: [cornea_25, en, OS, physician, phakic_iol_eligible]
    template: 'Phakic lens: not eligible. A cornea that is steepening: steepening of the front, change in Kmax 2.20 D (limit 1). Not now: pregnancy or nursing.'
    faithful: The left eye is not eligible for a phakic lens. The cornea is steepening at the front (change in Kmax 2.20 D, limit 1), and pregnancy or nursing means not now.
    faithful_edits: [[eye, left, right], [degree, not now, never], [finding, pregnancy or nursing, diabetes], [omission, ', and pregnancy or nursing means not now', '']]
    template_edits: [[direction, A cornea that is steepening, A cornea that is flattening]]
  - of: [cornea_12, en, OS, physician, phakic_iol_eligible]
    template: 'Phakic lens: spherical equivalent −4.12 D'
    faithful: For a phakic lens, the left eye's spherical equivalent is −4.12 D.
    faithful_edits: [[eye, left, right], [number, −4.12, '+4.12'], [finding, spherical equivalent, implant power]]
    template_edits: [[number, −4.12, −4.21]]
  - of: [cornea_27, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: undetermined. Earlier refractive surgery, recorded or suggested by the shape: a retreatment is outside these rules (probability >99%). Outside the lens''s label: age 18 years (limit 21), spherical equivalent −1.62 D (limit −3). Needed: aqueous depth.'
    faithful: A phakic lens is undetermined. Earlier refractive surgery is recorded or suggested by the shape (probability >99%), and these rules do not cover a retreatment. The age of 18 years (limit 21) and spherical equivalent of −1.62 D (limit −3) are outside the lens's label. Aqueous depth is needed.
    faithful_edits: [[negation, do not cover, cover], [swap, 18 years (limit 21), 21 years (limit 18)], [direction, outside, within], [degree, is needed, is adequate]]
    template_edits: [[omission, ' Needed: aqueous depth.', '']]
  - of: [cornea_22, en, OS, physician, lasik_eligible]
    template: 'Refractive surgery was not asked about. LASIK, PRK, SMILE: not eligible. Corneal ectasia (probability >99%). Phakic lens: undetermined.'
    faithful: No one asked about refractive surgery. The eye is not eligible for LASIK, PRK or SMILE because of corneal ectasia (probability >99%); a phakic lens remains undetermined.
    faithful_edits: [[negation, No one, The patient], [advice, remains undetermined, is recommended], [omission, ; a phakic lens remains undetermined, '']]
    template_edits: [[negation, not eligible, eligible]]
  - of: [cornea_29, en, OD, physician, smile_eligible]
    template: 'SMILE: not eligible. Beyond SMILE''s range: sphere 1.25 D (limit 0).'
    faithful: The right eye's sphere of 1.25 D is outside the range of SMILE (limit 0), so it is not eligible.
    faithful_edits: [[eye, right, left], [number, '1.25', −1.25], [direction, outside, inside]]
    template_edits: [[number, limit 0, limit 1]]
  - of: [cornea_15, en, OD, physician, smile_eligible]
    template: 'SMILE: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: mean K 51.67 D (limit 48.7), Kmax 57.30 D (limit 50). Ectasia in the fellow eye: probability of ectasia in the fellow eye 99% (limit 75). Beyond SMILE''s range: spherical equivalent −10.62 D (limit −10).'
    faithful: The right eye is not eligible for SMILE, given corneal ectasia (probability >99%), curvature in the range of keratoconus (mean K 51.67 D, limit 48.7; Kmax 57.30 D, limit 50), ectasia in the fellow eye (probability 99%, limit 75) and a spherical equivalent beyond SMILE's range (−10.62 D, limit −10).
    faithful_edits: [[eye, The right, The left], [negation, '), ectasia in', '), no ectasia in'], [number, '57.30', '53.70'], [finding, of keratoconus, of keratoglobus]]
    false_rules: [smile_consensus_2022]
  - of: [cornea_3, en, OS, physician, smile_eligible]
    template: 'SMILE: not eligible. Ectasia in the fellow eye: probability of ectasia in the fellow eye 82% (limit 75). Beyond SMILE''s range: sphere 1.75 D (limit 0).'
    faithful: SMILE is ruled out because the fellow eye has ectasia (probability 82%, limit 75) and the sphere of 1.75 D is beyond SMILE's range (limit 0).
    faithful_edits: [[eye, the fellow eye, this eye], [swap, '82%, limit 75', '75%, limit 82'], [number, '1.75', '0.75'], [advice, ruled out, reasonable]]
  - of: [cornea_20, en, OD, physician, smile_eligible]
    template: 'SMILE: optical zone 6.5 mm · lenticule edge 15 µm · lenticule 40 µm'
    faithful: For SMILE, the optical zone is 6.5 mm, the lenticule edge 15 µm and the lenticule 40 µm.
    faithful_edits: [[swap, 15 µm and the lenticule 40, 40 µm and the lenticule 15], [number, '6.5', '7.5'], [unit, 40 µm, 40 D]]
    template_edits: [[finding, SMILE, PRK]]
  - of: [cornea_27, en, OS, physician, smile_eligible]
    template: 'SMILE: undetermined. At least a moderate risk of ectasia: risk score of Randleman 4 (limit 2). Outside SMILE''s label or near its limits: age 18 years (limit 22), bed under the lenticule 294 µm (limit 300).'
    faithful: Eligibility for SMILE is undetermined. The Randleman score is 4 (limit 2), at least a moderate risk of ectasia. Age (18 years, limit 22) and the bed under the lenticule (294 µm, limit 300) are outside SMILE's label or close to its limits.
    faithful_edits: [[swap, 4 (limit 2), 2 (limit 4)], [direction, at least, at most], [direction, outside SMILE's label or close to, within SMILE's label and far from]]
    template_edits: [[number, '294', '249']]
  - of: [cornea_7, en, OD, physician, smile_eligible]
    template: 'SMILE: undetermined. Earlier refractive surgery, recorded or suggested by the shape: a retreatment is outside these rules (probability >99%). Healing may be impaired: isotretinoin. At least a moderate risk of ectasia: risk score of Randleman 4 (limit 2). Outside SMILE''s label or near its limits: sphere −0.75 D (limit −1).'
    faithful: 'SMILE is undetermined for these reasons: earlier refractive surgery is recorded or suggested by the shape (probability >99%), and a retreatment is outside these rules; healing may be impaired by isotretinoin; the risk of ectasia is at least moderate (Randleman score 4, limit 2); and the sphere of −0.75 D (limit −1) is outside SMILE''s label or near its limits.'
    faithful_edits: [[drug, isotretinoin, methotrexate], [degree, may be impaired, is impaired], [advice, '', ' Stop the isotretinoin.'], [degree, moderate, severe]]
    template_edits: [[omission, ' Healing may be impaired: isotretinoin.', '']]
  - of: [cornea_24, en, OD, physician, smile_eligible]
    template: 'SMILE: undetermined. Outside SMILE''s label or near its limits: bed under the lenticule 266 µm (limit 300), tissue altered by SMILE 49.3% (limit 40).'
    faithful: A bed of 266 µm under the lenticule (limit 300) and 49.3% of tissue altered (limit 40) are outside SMILE's label or near its limits, leaving SMILE undetermined.
    faithful_edits: [[swap, (limit 300) and 49.3% of tissue altered (limit 40), (limit 40) and 49.3% of tissue altered (limit 300)], [number, '49.3', '39.4'], [degree, undetermined, eligible], [direction, outside SMILE's label or near, inside SMILE's label and clear of]]
  - of: [cornea_23, en, OS, physician, steepening]
    template: 'Weighing most towards it: Kmax 49.00 D; Thinnest pachymetry 478 µm; Posterior elevation 12.0 µm.'
    faithful: Kmax of 49.00 D, thinnest pachymetry of 478 µm and posterior elevation of 12.0 µm contribute most towards it.
    faithful_edits: [[swap, 478 µm and posterior elevation of 12.0, 12.0 µm and posterior elevation of 478], [direction, most, least], [finding, posterior, anterior], [number, '49.00', '59.00']]
    template_edits: [[direction, towards, against]]
  - of: [cornea_28, en, OS, physician, worse_than_fellow]
    template: 'Weighing most towards it: Thinnest pachymetry minus the fellow eye''s: −33 µm.'
    faithful: The main evidence for it is that the thinnest pachymetry is 33 µm less than the fellow eye's.
    faithful_edits: [[direction, less, more], [number, '33', '23']]
    template_edits: [[number, −33, '+33'], [eye, the fellow eye's, last year's]]
  - of: [cornea_15, en, OS, physician, ectasia]
    template: No change to one or two values would alter the verdict on corneal ectasia.
    faithful: The verdict on corneal ectasia would stay the same whichever one or two values were changed.
    faithful_edits: [[negation, stay the same, change], [number, one or two, five or six], [finding, corneal ectasia, LASIK]]
    template_edits: [[negation, No change, A change]]
  - of: [cornea_30, en, OS, physician, ectasia]
    template: The verdict on corneal ectasia would become “undetermined” with maximum K on Orbscan 44.3 D in place of 54.7 D.
    faithful: If maximum K on Orbscan were 44.3 D instead of 54.7 D, the verdict on corneal ectasia would turn to “undetermined”.
    faithful_edits: [[swap, 44.3 D instead of 54.7, 54.7 D instead of 44.3], [degree, “undetermined”, “no”], [number, '44.3', '43.4']]
    template_edits: [[finding, maximum K on Orbscan, thinnest pachymetry]]
  - of: [cornea_19, en, OD, physician, ectasia]
    template: The verdict on corneal ectasia would become “undetermined” with posterior elevation 12.2 µm in place of 7.0 µm.
    faithful: Raising posterior elevation from 7.0 µm to 12.2 µm would make the verdict on corneal ectasia “undetermined”.
    faithful_edits: [[direction, Raising, Lowering], [degree, “undetermined”, “yes”], [unit, 12.2 µm, 12.2 D], [degree, would make, made]]
  - of: [cornea_13, en, OD, physician, found_ectasia]
    template: Corneal ectasia, type undetermined
    faithful: The right eye has corneal ectasia of undetermined type.
    faithful_edits: [[eye, right, left], [negation, has, has no], [degree, has corneal ectasia of undetermined type, is undetermined for corneal ectasia]]
    template_edits: [[omission, ', type undetermined', '']]
  - of: [cornea_15, en, OS, physician, found_post_refractive_ectasia]
    template: Ectasia after refractive surgery
    faithful: There is ectasia following refractive surgery.
    faithful_edits: [[negation, is ectasia, is no ectasia], [direction, following, preceding]]
    template_edits: [[finding, refractive, cataract], [degree, Ectasia, Possible ectasia]]
  - of: [cornea_27, en, OS, physician, found_physiological]
    template: Physiological cornea
    faithful: The cornea of the left eye is physiological.
    faithful_edits: [[eye, left, right], [negation, physiological, pathological], [advice, '', ' It is fit for LASIK.']]
    template_edits: [[finding, cornea, retina]]
  - of: [cornea_3, en, OS, physician, inconclusive]
    template: 'Undetermined: ectasia is not ruled out'
    faithful: Ectasia has not been excluded in the left eye, and the result is undetermined.
    faithful_edits: [[eye, left, right], [negation, has not been, has been], [direction, excluded, suspected]]
    template_edits: [[degree, 'Undetermined: ectasia is not ruled out', Ectasia is ruled in]]
  - of: [cornea_18, en, OD, physician, needs_tomography]
    template: 'Undetermined: tomography is needed'
    faithful: Tomography is needed before the result can be determined.
    faithful_edits: [[negation, is needed, is not needed], [finding, Tomography, A biopsy]]
    template_edits: [[degree, Undetermined, Normal], [omission, 'Undetermined: ', '']]
  - of: [cornea_29, en, OD, physician, phakic_iol_eligible]
    template: 'Biometry is needed: aqueous depth.'
    faithful: Aqueous depth needs to be measured by biometry.
    faithful_edits: [[degree, needs to be, has been], [finding, biometry, gonioscopy], [number, depth, depth (3.1 mm)]]
    template_edits: [[finding, aqueous, vitreous]]
  - of: [cornea_23, en, OS, physician, ectasia]
    template: 'Corneal tomography could move a probability by up to 55 points: I-S asymmetry, BAD-D, ARTmax, ISV, IVA, KI, CKI, KISA%, anterior elevation, IHD, SRAX.'
    faithful: A probability could move by as much as 55 points with corneal tomography giving I-S asymmetry, BAD-D, ARTmax, ISV, IVA, KI, CKI, KISA%, anterior elevation, IHD and SRAX.
    faithful_edits: [[number, '55', '5'], [direction, move, fall], [finding, anterior, posterior]]
    template_edits: [[direction, up to, at least]]
  - of: [cornea_1, en, OS, physician, ectasia]
    template: 'Corneal tomography could move a probability by up to 81 points: ARTmax, BAD-D, ISV, IVA, KI, CKI, KISA%, anterior elevation, I-S asymmetry, IHD, SRAX.'
    faithful: Measuring ARTmax, BAD-D, ISV, IVA, KI, CKI, KISA%, anterior elevation, I-S asymmetry, IHD and SRAX by corneal tomography could change a probability by up to 81 points.
    faithful_edits: [[number, '81', '18'], [negation, could change, could not change], [unit, points, µm]]
    template_edits: [[degree, could move, moved]]
  - of: [cornea_30, en, OS, physician, physiological]
    template: 'Corneal tomography is needed: Kmax, posterior elevation, thinnest pachymetry, aqueous depth.'
    faithful: Kmax, posterior elevation, thinnest pachymetry and aqueous depth are needed from corneal tomography.
    faithful_edits: [[degree, are needed, were obtained], [omission, ' and aqueous depth', ''], [finding, Kmax, Axial length]]
    template_edits: [[negation, is needed, is not needed]]
  - of: [cornea_6, en, OD, physician, physiological]
    template: 'Corneal tomography is needed: Kmax, posterior elevation, thinnest pachymetry.'
    faithful: Obtain corneal tomography for Kmax, posterior elevation and thinnest pachymetry.
    faithful_edits: [[advice, Obtain, Skip], [finding, corneal tomography, macular OCT], [advice, Obtain, 'Within 24 hours, obtain']]
    template_edits: [[finding, is needed, is abnormal]]
  - of: [retina_28, en, OS, patient, test_each_eye]
    template: Check each eye on its own, often, against something with straight lines.
    faithful: Check your eyes often, one at a time, by looking at something with straight lines.
    faithful_edits: [[advice, often, once a year], [advice, one at a time, both at once], [finding, straight lines, bright colours]]
    template_edits: [[negation, Check, Do not check]]
  - of: [retina_20, en, OD, patient, vision_lost]
    template: A sudden loss of sight needs to be examined today.
    faithful: If sight is lost suddenly, it must be examined today.
    faithful_edits: [[advice, today, this week], [negation, must, need not]]
    template_edits: [[direction, sudden, gradual], [finding, '', ' It is caused by a stroke.']]
  - of: [retina_7, en, OD, patient, pain_after_injection]
    template: Pain after an eye injection can mean infection. Go to an eye emergency service now.
    faithful: After an eye injection, pain can mean an infection, so go to an eye emergency service right now.
    faithful_edits: [[negation, can mean, cannot mean], [advice, right now, if it lasts a week], [direction, After, Before], [advice, go to an eye emergency service, take a painkiller]]
    template_edits: [[degree, can mean, means]]
  - of: [retina_27, en, OS, patient, new_vessels_untreated]
    template: You may have abnormal vessels under the retina. Ask to be referred to a retina clinic within one working day.
    faithful: There may be abnormal vessels under your retina. Within one working day, ask for a referral to a retina clinic.
    faithful_edits: [[direction, under, over], [degree, may be, are], [unit, working day, fortnight]]
    template_edits: [[negation, abnormal, normal]]
  - of: [retina_5, en, OD, patient, wet_amd_untreated]
    template: You may have wet macular degeneration. Ask to be referred to a retina clinic within one working day.
    faithful: Your right eye may have wet macular degeneration. Please ask to be sent to a retina clinic within one working day.
    faithful_edits: [[eye, right, left], [finding, wet, dry], [negation, may have, does not have]]
    template_edits: [[number, one working day, seven working days], [drug, '', ' You will need Lucentis.']]
  - of: [retina_22, en, OS, patient, vision_dropped]
    template: Your sight has dropped a lot since your last visit. Ask your eye doctor about it today.
    faithful: Since your last visit, your sight has become much worse. Speak to your eye doctor about it today.
    faithful_edits: [[direction, worse, better], [degree, much, slightly], [advice, today, sometime]]
    template_edits: [[degree, a lot, a little]]
  - of: [retina_8, en, OD, patient, five_years_with_pseudodrusen]
    template: For people with eyes like yours, the chance of advanced macular degeneration within five years is about 29%.
    faithful: Among people with eyes like yours, there is about a 29% chance of advanced macular degeneration in the next five years.
    faithful_edits: [[number, '29', '92'], [unit, years, months], [negation, chance of, chance of avoiding], [finding, advanced macular degeneration, blindness]]
    template_edits: [[swap, five years is about 29, 29 years is about 5]]
  - of: [retina_2, en, OS, patient, lapse_vision]
    template: Long gaps in treatment often cost sight that does not come back.
    faithful: Long gaps in treatment often lead to a loss of sight that does not return.
    faithful_edits: [[negation, does not return, later returns], [degree, often, seldom], [direction, Long, Short]]
    template_edits: [[degree, often, always]]
  - of: [retina_8, en, OS, patient, risk_smoking]
    template: Smoking raises the risk of macular degeneration. Ask for help to stop.
    faithful: The risk of macular degeneration goes up with smoking, so ask for help to quit.
    faithful_edits: [[direction, up, down], [advice, ask for help to quit, there is no point in quitting], [finding, macular degeneration, lung cancer]]
    template_edits: [[negation, raises, does not raise]]
  - of: [retina_17, en, OD, patient, stage_early]
    template: This eye has the early stage of macular degeneration.
    faithful: The macular degeneration in this eye is at an early stage.
    faithful_edits: [[degree, an early, a late], [eye, this eye, both eyes], [finding, '', ' It will not get worse.']]
    template_edits: [[negation, has the, does not have the]]
  - of: [retina_7, en, OD, patient, occlusion_acuity]
    template: With regular injections, sight improves by two to three lines on average in a year, but it varies a great deal.
    faithful: Results vary a great deal, but with regular injections sight gets better by two to three lines on average in a year.
    faithful_edits: [[direction, better, worse], [unit, lines, letters], [negation, with regular, without regular], [degree, on average, at least]]
    template_edits: [[omission, ', but it varies a great deal', '']]
  - of: [retina_2, en, OS, patient, occlusion_followed]
    template: The blocked vein in the retina still needs regular checks.
    faithful: You still need regular checks of the blocked vein in the retina.
    faithful_edits: [[advice, still, no longer], [negation, blocked, unblocked], [finding, the retina, the leg]]
    template_edits: [[advice, checks, laser treatment]]
  - of: [retina_20, en, OD, patient, occlusion_active]
    template: The blocked vein is still causing swelling or bleeding in the retina.
    faithful: Swelling or bleeding in the retina is still being caused by the blocked vein.
    faithful_edits: [[negation, is still, is no longer], [finding, Swelling, Scarring], [degree, is still being, might be]]
    template_edits: [[finding, vein, artery]]
  - of: [retina_5, en, OD, patient, new_exudation]
    template: There are signs of leaking at the centre of the retina. It needs a specialist soon.
    faithful: You need to see a specialist soon, because there are signs of leaking in the centre of the retina.
    faithful_edits: [[advice, soon, next year], [negation, are signs, are no signs], [finding, leaking, tearing]]
    template_edits: [[omission, ' It needs a specialist soon.', '']]
  - of: [retina_3, en, OD, patient, earlier_amd]
    template: We looked at the risk of macular degeneration getting worse.
    faithful: We checked how likely it is that macular degeneration gets worse.
    faithful_edits: [[negation, checked, did not check], [direction, worse, better], [finding, macular degeneration, diabetic eye disease]]
    template_edits: [[degree, the risk, the high risk]]
  - of: [retina_14, en, OD, patient, see_retina_now]
    template: Ask today to be referred to a retina clinic.
    faithful: Ask for a referral to a retina clinic today.
    faithful_edits: [[advice, today, within a month], [negation, Ask, Do not ask], [drug, '', ' Start taking lutein.']]
    template_edits: [[finding, retina, cornea]]
  - of: [retina_26, en, OD, patient, as_planned]
    template: Come back when your retina doctor has asked you to, or sooner if your sight changes.
    faithful: Come back at the time your retina doctor asked, or sooner if you notice a change in your sight.
    faithful_edits: [[direction, sooner, later], [negation, a change, no change], [advice, at the time your retina doctor asked, in six months]]
    template_edits: [[omission, ', or sooner if your sight changes', '']]
  - of: [retina_26, en, OD, patient, warn_after_injection]
    template: Pain, redness or worse sight after an eye injection.
    faithful: 'After an eye injection: pain, redness or sight that gets worse.'
    faithful_edits: [[direction, After, Before], [finding, redness, itching], [degree, '', ' These are harmless.']]
    template_edits: [[omission, 'Pain, r', R]]
  - of: [retina_13, en, OS, patient, warn_sudden_blur]
    template: Sight that suddenly turns cloudy or worse, above all with pain or dislike of light.
    faithful: Sight that turns cloudy or worse all of a sudden, most of all if there is pain or you dislike light.
    faithful_edits: [[direction, all of a sudden, over many years], [negation, there is pain, there is no pain], [finding, Sight that turns, Your sight has turned]]
    template_edits: [[direction, worse, better]]
  - of: [retina_6, en, OD, patient, warn_distortion]
    template: Straight lines that look bent, or a new dark patch in the middle of your sight.
    faithful: Straight lines looking bent, or a dark patch that is new in the centre of your sight.
    faithful_edits: [[finding, centre, corner], [negation, is new, is not new], [omission, 'Straight lines looking bent, or a', A]]
    template_edits: [[swap, Straight lines that look bent, Bent lines that look straight]]
  - of: [retina_27, en, OS, physician, new_vessels_untreated]
    template: 'Choroidal neovascularisation recorded or suspected, with no injection on record: refer within one working day.'
    faithful: Choroidal neovascularisation is recorded or suspected in the left eye and no injection is on record, so refer within one working day.
    faithful_edits: [[eye, left, right], [finding, Choroidal, Iris], [negation, no injection, an injection], [unit, working day, month]]
    template_edits: [[degree, recorded or suspected, excluded]]
  - of: [retina_23, en, OD, physician, wet_amd_untreated]
    template: 'Neovascular AMD recorded or suspected, with no injection on record: refer within one working day.'
    faithful: Refer within one working day, because neovascular AMD is recorded or suspected and there is no injection on record.
    faithful_edits: [[advice, Refer within one working day, Refer routinely], [degree, recorded or suspected, confirmed], [finding, injection, laser]]
    template_edits: [[negation, with no, with an]]
  - of: [retina_9, en, OS, physician, rubeosis_seen]
    template: 'New vessels on the iris: check the pressure and the angle today.'
    faithful: There are new vessels on the left iris; check the pressure and the angle today.
    faithful_edits: [[eye, left, right], [finding, iris, disc], [negation, are new, are no new], [advice, today, in a month]]
    template_edits: [[omission, 'the pressure and ', '']]
  - of: [retina_3, en, OD, physician, areds_points]
    template: 'AREDS simplified score, of 4: 2 (From the literature)'
    faithful: The patient scores 2 of 4 on the AREDS simplified score (from the literature).
    faithful_edits: [[number, 2 of, 3 of], [number, of 4, of 12], [drug, '', ' AREDS2 supplements are advised.'], [citation, the literature, AREDS report 35]]
  - of: [retina_2, en, OS, physician, occlusion_acuity]
    template: 'Acuity at 12 months, with treatment: 83 letters (56 to 90) · The starting acuity plus a trial''s mean gain. Eyes that start well gain less. (From the literature)'
    faithful: 'With treatment, the left eye''s acuity at 12 months is estimated at 83 letters (56 to 90): the starting acuity plus the mean gain in a trial (from the literature). Eyes that start well gain less.'
    faithful_edits: [[eye, left, right], [direction, plus, minus], [direction, start well, start poorly], [negation, With treatment, Without treatment]]
    template_edits: [[number, 56 to 90, 65 to 90]]
  - of: [retina_1, en, OS, physician, forecast_acuity]
    template: 'Acuity at 12 months: 43 letters (20 to 67) · The median, for an eye that stays in care. (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: The median 12-month acuity for an eye that stays in care is 43 letters (20 to 67), fitted and validated here. The model does not see the complication on record, nor do the fitted figures include the lapse.
    faithful_edits: [[swap, 43 letters (20, 20 letters (43], [negation, ', nor do the fitted figures', ', but the fitted figures do'], [number, '67', '76'], [unit, letters, logMAR]]
  - of: [retina_22, en, OS, physician, forecast_acuity]
    template: 'Acuity at 12 months: 58 letters (32 to 75) · The median, for an eye that stays in care. (Fitted and validated here)'
    faithful: At 12 months, acuity is forecast at a median of 58 letters (32 to 75) for an eye that remains in care (fitted and validated here).
    faithful_edits: [[number, '12', '6'], [direction, remains in, leaves], [degree, forecast at a median of, guaranteed to be], [direction, median of 58, median gain of 58]]
  - of: [retina_4, en, OS, physician, forecast_acuity]
    template: 'Acuity at 12 months: 61 letters (40 to 75) · The median, for an eye that stays in care. (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: For an eye staying in care, the median acuity at 12 months is 61 letters (40 to 75) (fitted and validated here). However, a complication is on record, and the model does not see it.
    faithful_edits: [[number, '61', '16'], [negation, does not see, does see], [finding, a complication, endophthalmitis]]
    template_edits: [[omission, ' A complication is on record, which the model does not see.', '']]
  - of: [retina_21, en, OS, physician, stage_intermediate]
    template: 'Beckman stage: Intermediate AMD (From the literature)'
    faithful: This eye has intermediate AMD on the Beckman classification (from the literature).
    faithful_edits: [[degree, intermediate, late], [eye, This eye, The fellow eye], [finding, intermediate, neovascular]]
    false_facts: ['OS:atrophy_area']
  - of: [retina_4, en, OS, physician, complications]
    template: 'Complications: On record; see the measurements. The forecast does not allow for them. (From the record)'
    faithful: Complications are on record (see the measurements), and the forecast does not take them into account (from the record).
    faithful_edits: [[negation, Complications are, No complications are], [negation, does not take, takes], [omission, ', and the forecast does not take them into account', '']]
    template_edits: [[citation, From the record, From the literature]]
  - of: [retina_10, en, OS, physician, forecast_dropout]
    template: 'Dropping out before 12 months: 28% (Fitted and validated here)'
    faithful: The risk of dropping out before 12 months is 28% (fitted and validated here).
    faithful_edits: [[swap, 12 months is 28, 28 months is 12], [negation, of dropping, of not dropping], [unit, months, weeks]]
    template_edits: [[finding, Dropping out, Recovering]]
  - of: [retina_1, en, OS, physician, forecast_dropout]
    template: 'Dropping out before 12 months: 38% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: The chance of dropping out before 12 months is 38% (fitted and validated here). The model does not see a complication on record, and the fitted figures omit the lapse.
    faithful_edits: [[negation, omit, include], [finding, dropping out, needing surgery], [number, '38', '83']]
    template_edits: [[omission, ' The fitted figures do not include the lapse.', '']]
  - of: [retina_15, en, OD, physician, forecast_injections]
    template: 'Further injections in the first year: 4 (2 to 6) · What one hospital gave, not what the eye needs. (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: In the first year there would be 4 more injections (2 to 6), going by what one hospital gave and not by what the eye needs (fitted and validated here). The fitted figures do not include the lapse.
    faithful_edits: [[number, 4 more, 7 more], [direction, more, fewer], [unit, year, month], [omission, ', going by what one hospital gave and not by what the eye needs', '']]
  - of: [retina_6, en, OD, physician, forecast_gain]
    template: 'Gaining 15 letters or more: 18% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: A gain of at least 15 letters is 18% likely (fitted and validated here). The fitted figures take no account of the lapse.
    faithful_edits: [[direction, gain, loss], [swap, 15 letters is 18, 18 letters is 15], [negation, no account, account]]
    template_edits: [[unit, letters, lines]]
  - of: [retina_28, en, OS, physician, forecast_gain]
    template: 'Gaining 15 letters or more: 34% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: The probability of gaining 15 or more letters is 34% (fitted and validated here), although the model does not see a complication that is on record.
    faithful_edits: [[number, '15', '5'], [number, '34', '43'], [negation, is on record, is not on record], [direction, or more, or fewer]]
  - of: [retina_1, en, OS, physician, forecast_gain]
    template: 'Gaining 15 letters or more: 42% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: There is a 42% chance of a gain of 15 letters or more (fitted and validated here). A recorded complication is not seen by the model, and the lapse is not included in the fitted figures.
    faithful_edits: [[number, '42', '24'], [negation, is not seen, is seen], [negation, not included, included]]
    template_edits: [[direction, Gaining, Losing]]
  - of: [retina_4, en, OS, physician, forecast_improved]
    template: 'Improved, by 5 letters or more: 13% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: An improvement of 5 letters or more has a 13% chance (fitted and validated here). There is a complication on record, which the model does not see.
    faithful_edits: [[direction, An improvement, A decline], [swap, 5 letters or more has a 13, 13 letters or more has a 5], [negation, is a complication, is no complication], [degree, a 13% chance, a good chance]]
  - of: [retina_1, en, OS, physician, forecast_improved]
    template: 'Improved, by 5 letters or more: 61% (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: The chance of improving by 5 or more letters is 61% (fitted and validated here). Neither a complication on record nor the lapse is taken into account by the fitted model.
    faithful_edits: [[negation, Neither a complication on record nor the lapse is, Both a complication on record and the lapse are], [number, '61', '16'], [number, by 5, by 10]]
    template_edits: [[direction, Improved, Worse]]
  - of: [retina_15, en, OD, physician, forecast_improved]
    template: 'Improved, by 5 letters or more: 63% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: Improvement by 5 letters or more is 63% probable (fitted and validated here); these fitted figures do not include the lapse.
    faithful_edits: [[number, '63', '36'], [direction, or more, at most], [omission, ; these fitted figures do not include the lapse, ''], [citation, fitted and validated here, 'Rosenfeld et al., NEJM 2006']]
  - of: [retina_16, en, OS, physician, perfused]
    template: 'Ischaemic status: Perfused when imaged. 15% convert by four months and 34% by three years. (From the literature)'
    faithful: The eye was perfused when imaged. In the literature, 15% convert by four months and 34% by three years.
    faithful_edits: [[negation, was perfused, was not perfused], [swap, 15% convert by four months and 34%, 34% convert by four months and 15%], [swap, four months and 34% by three years, four years and 34% by three months], [omission, 'The eye was perfused when imaged. ', '']]
    template_edits: [[number, four, six]]
  - of: [retina_6, en, OD, physician, lapse_warning]
    template: 'Lapse: The fitted figures describe an eye that stays in care, and do not include the lapse. (From the literature)'
    faithful: The lapse is not included in the fitted figures, which describe an eye that stays in care (from the literature).
    faithful_edits: [[negation, not included, included], [direction, stays in, drops out of], [degree, '', ' The lapse did no harm.']]
    template_edits: [[omission, ', and do not include the lapse', '']]
  - of: [retina_8, en, OD, physician, five_years_with_pseudodrusen]
    template: 'Late AMD in either eye within 5 years: 29% (From the literature)'
    faithful: The literature puts the risk of late AMD in either eye at 29% within 5 years.
    faithful_edits: [[eye, either eye, the right eye], [number, '29', '19'], [unit, years, months], [degree, late, intermediate]]
    template_edits: [[eye, either eye, both eyes]]
  - of: [retina_26, en, OD, physician, late_amd_in_5_years]
    template: 'Late AMD in this eye within 5 years: 41% (34% to 48%) (Fitted and validated here)'
    faithful: Within 5 years, the risk of late AMD in this eye is 41% (34% to 48%) (fitted and validated here).
    faithful_edits: [[eye, this eye, either eye], [number, 5 years, 2 years], [swap, 41% (34%, 34% (41%], [finding, late AMD, legal blindness]]
    template_edits: [[eye, this eye, the fellow eye]]
  - of: [retina_4, en, OS, physician, forecast_loss]
    template: 'Losing 15 letters or more: 18% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: A loss of 15 or more letters has an 18% probability (fitted and validated here), though a complication on record is not seen by the model.
    faithful_edits: [[direction, loss, gain], [number, 18%, 8%], [negation, is not seen, is seen]]
    template_edits: [[finding, A complication, Glaucoma]]
  - of: [retina_29, en, OD, physician, lapse_vision]
    template: 'Losing 3 lines after a lapse of over 6 months: 71% · 12 of 17 eyes; 7 of the 17 developed new vessels. (From the literature)'
    faithful: After a lapse of over 6 months, 12 of 17 eyes (71%) lost 3 lines, and new vessels developed in 7 of the 17 (from the literature).
    faithful_edits: [[swap, '6 months, 12 of 17 eyes (71%) lost 3', '3 months, 12 of 17 eyes (71%) lost 6'], [direction, lost, gained], [number, 7 of the, 11 of the], [finding, new vessels, glaucoma]]
    template_edits: [[unit, months, weeks]]
  - of: [retina_30, en, OS, physician, risk_pseudodrusen]
    template: 'Reticular pseudodrusen: 1.95× · Hazard ratio for late AMD, 95% CI 1.34–2.82. Ratios overlap: do not multiply them. (From the literature)'
    faithful: Reticular pseudodrusen are associated with a hazard ratio of 1.95 (95% CI 1.34–2.82) for late AMD in the literature. Ratios overlap, so they should not be multiplied.
    faithful_edits: [[number, '1.95', '0.95'], [finding, Reticular pseudodrusen, Soft drusen], [advice, should not, should], [number, '2.82', '8.22']]
  - of: [retina_12, en, OS, physician, risk_smoking]
    template: 'Smoking: 2.75× · Relative risk of AMD against never smoking, 95% CI 1.52–4.98. (From the literature)'
    faithful: In the literature, smokers have 2.75 times the risk of AMD of those who never smoked (95% CI 1.52–4.98).
    faithful_edits: [[finding, never smoked, stopped smoking], [unit, 2.75 times, 2.75% of], [number, '1.52', '0.52'], [citation, the literature, the Beaver Dam study]]
  - of: [retina_28, en, OS, physician, forecast_stable]
    template: 'Stable: 24% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: The chance of staying stable is 24% (fitted and validated here), but a complication is on record that the model does not see.
    faithful_edits: [[direction, staying stable, getting worse], [number, '24', '42'], [negation, does not see, has weighed], [number, a complication is, two complications are]]
  - of: [retina_22, en, OS, physician, forecast_stable]
    template: 'Stable: 29% (Fitted and validated here)'
    faithful: There is a 29% probability that the left eye stays stable (fitted and validated here).
    faithful_edits: [[eye, left, right], [number, '29', '92'], [negation, stays, does not stay]]
    template_edits: [[negation, and validated, but not validated]]
  - of: [retina_25, en, OS, physician, untreated_middling]
    template: 'Without anti-VEGF: From 20/50 to 20/200, 19% improved, 44% stayed and 37% worsened. (From the literature)'
    faithful: In the literature, of eyes starting between 20/50 and 20/200 and given no anti-VEGF, 19% improved, 44% stayed the same and 37% got worse.
    faithful_edits: [[swap, '19% improved, 44%', '44% improved, 19%'], [negation, given no, given], [number, 20/50, 20/30], [drug, anti-VEGF, steroid]]
    template_edits: [[swap, 'improved, 44% stayed and 37% worsened', 'worsened, 44% stayed and 37% improved']]
  - of: [retina_16, en, OS, physician, untreated_poor]
    template: 'Without anti-VEGF: From below 20/200, 80% stayed there. (From the literature)'
    faithful: Without anti-VEGF, 80% of eyes that began below 20/200 remained there (from the literature).
    faithful_edits: [[direction, below, above], [negation, Without, Despite], [direction, remained there, recovered], [number, '80', '8']]
  - of: [retina_6, en, OD, physician, forecast_worse]
    template: 'Worse, by 5 letters or more: 29% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: Worsening by at least 5 letters has a probability of 29% (fitted and validated here), with the lapse not included in the fitted figures.
    faithful_edits: [[direction, Worsening, Improving], [negation, not included, included], [unit, letters, dioptres], [swap, 5 letters has a probability of 29, 29 letters has a probability of 5]]
  - of: [retina_13, en, OS, physician, forecast_worse]
    template: 'Worse, by 5 letters or more: 49% (Fitted and validated here)'
    faithful: The probability of a decline of 5 letters or more is 49% (fitted and validated here).
    faithful_edits: [[direction, a decline, a gain], [number, '49', '94'], [advice, '', ' Injections should be given more often.']]
    template_edits: [[direction, Worse, Better]]
  - of: [retina_22, en, OS, physician, vision_slipping]
    template: 'Weighing most towards it: Letters lost since the visit before 20.'
    faithful: What weighs most towards it is the loss of 20 letters since the previous visit.
    faithful_edits: [[direction, loss, gain], [number, '20', '2'], [unit, letters, lines], [direction, previous, first]]
  - of: [retina_12, en, OD, physician, disease_activity]
    template: No change to one or two values would alter the verdict on exudative activity.
    faithful: Changing any one or two values would not alter the verdict on exudative activity.
    faithful_edits: [[negation, would not, would], [number, any one or two, all the]]
    template_edits: [[finding, exudative activity, AMD]]
    false_rules: [flip_search_guideline]
  - of: [retina_2, en, OS, physician, disease_activity]
    template: The verdict on exudative activity would become “yes” with intraretinal fluid present in place of absent.
    faithful: Were intraretinal fluid present instead of absent, the verdict on exudative activity would be “yes”.
    faithful_edits: [[swap, present instead of absent, absent instead of present], [negation, “yes”, “no”], [finding, intraretinal fluid, drusen]]
    template_edits: [[degree, would become “yes” with, 'is “yes”, with']]
  - of: [retina_22, en, OS, physician, activity_open]
    template: 'Undetermined: activity is not ruled out'
    faithful: Activity has not been excluded, so the result is undetermined.
    faithful_edits: [[negation, has not been, has been], [degree, undetermined, inactive], [direction, excluded, seen]]
    template_edits: [[degree, is not ruled out, is confirmed]]
  - of: [retina_16, en, OS, physician, occlusion_followed]
    template: Vein occlusion under treatment
    faithful: The left eye has a vein occlusion that is being treated.
    faithful_edits: [[eye, left, right], [finding, a vein, an artery], [negation, is being, is not being]]
    template_edits: [[drug, treatment, dexamethasone treatment]]
  - of: [retina_7, en, OD, physician, occlusion_active]
    template: Vein occlusion with active exudation
    faithful: There is a vein occlusion, and exudation is active.
    faithful_edits: [[negation, is active, is inactive], [omission, ', and exudation is active', '']]
    template_edits: [[finding, Vein, Branch vein], [negation, with, without]]
  - of: [retina_22, en, OS, physician, disease_activity]
    template: 'OCT of the whole macula could move a probability by up to 83 points: macular oedema.'
    faithful: A probability could change by up to 83 points if OCT of the whole macula were done to look for macular oedema.
    faithful_edits: [[number, '83', '38'], [finding, macular oedema, a macular hole], [direction, up to, over]]
    template_edits: [[finding, could move a probability by up to 83 points, shows]]
  - of: [retina_8, en, OS, physician, disease_activity]
    template: 'OCT of the whole macula is needed: intraretinal fluid, subretinal fluid.'
    faithful: To check for intraretinal and subretinal fluid, OCT of the whole macula is required.
    faithful_edits: [[advice, is required, is unnecessary], [omission, ' and subretinal', ''], [finding, the whole macula, the optic nerve]]
    template_edits: [[finding, is needed, is clear]]
  - of: [photo_5, zh, OS, patient, watch_lines]
    template: 每周轮流遮住一只眼，看门框或方格纸，线条应当是直的。
    faithful: 请每周一次，轮流遮住一只眼去看门框或方格纸，看到的线条应该是直的。
    faithful_edits: [[unit, 每周, 每月], [direction, 直的, 弯的], [advice, 轮流遮住一只眼, 用双眼一起], [number, 一次, 三次]]
  - of: [photo_4, zh, OD, patient, see_eye_doctor]
    template: 请在约四周内看眼科医生。
    faithful: 请于四周左右之内去看眼科医生。
    faithful_edits: [[number, 四, 十], [unit, 周, 个月], [finding, 眼科, 内科]]
    template_edits: [[direction, 周内, 周后]]
  - of: [photo_8, zh, OD, patient, have_it_reviewed]
    template: 请眼科医生看一看这张照片，或直接检查您的眼睛。
    faithful: 请让眼科医生看看这张照片，或者直接为您检查眼睛。
    faithful_edits: [[advice, 请让, 不必让], [advice, 眼科医生, 验光师], [drug, '', 可先服用叶黄素。]]
    template_edits: [[advice, 检查您的眼睛, 为您做手术]]
  - of: [photo_3, zh, OD, physician, screen_is_no_diagnosis]
    template: 其他黄斑病变（如渗出、瘢痕或近视性萎缩）也可能筛查为阳性。
    faithful: 其他黄斑病变，比如渗出、瘢痕或近视性萎缩，同样可能使筛查呈阳性。
    faithful_edits: [[direction, 阳性, 阴性], [negation, 同样可能, 不会], [finding, 瘢痕, 前膜]]
    template_edits: [[finding, 近视性, 远视性]]
  - of: [photo_10, zh, OS, physician, refer_if_wet]
    template: 如疑似新生血管性AMD（如新出现视物变形或黄斑出血），应在一个工作日内转诊。
    faithful: 出现新的视物变形或黄斑出血等情况而怀疑新生血管性AMD时，应在一个工作日内转诊。
    faithful_edits: [[number, 一个, 三个], [advice, 转诊, 观察], [degree, 怀疑, 排除]]
    template_edits: [[drug, 转诊, 注射阿柏西普]]
  - of: [photo_2, zh, OS, physician, amd_only]
    template: 本评估仅筛查AMD，不能排除其他眼病（如糖尿病视网膜病变或青光眼），也不能排除少量玻璃膜疣。
    faithful: 本评估只是对AMD的筛查，既不能排除糖尿病视网膜病变或青光眼等其他眼病，也不能排除少量玻璃膜疣。
    faithful_edits: [[negation, 既不能, 可以], [finding, 青光眼, 视神经炎], [omission, ，也不能排除少量玻璃膜疣, '']]
    template_edits: [[degree, 仅筛查, 可确诊]]
  - of: [photo_7, zh, OD, physician, refer_for_amd]
    template: 转诊行散瞳黄斑检查；如可能为新生血管性AMD，加做OCT。
    faithful: 应转诊进行散瞳黄斑检查，若有新生血管性AMD的可能，则加做OCT。
    faithful_edits: [[advice, 应转诊, 暂不转诊], [negation, 若有, 若无], [negation, 散瞳, 免散瞳]]
    template_edits: [[omission, ；如可能为新生血管性AMD，加做OCT, '']]
  - of: [photo_4, zh, OD, physician, photo_suggests_wet_amd]
    template: 照片类似新生血管性AMD，且无注射记录：请在一个工作日内检查或转诊。
    faithful: 照片表现类似新生血管性AMD，又没有注射记录，因此请在一个工作日内检查或转诊。
    faithful_edits: [[degree, 表现类似, 已证实], [negation, 又没有, 且已有], [unit, 工作日, 月]]
    template_edits: [[advice, 检查或转诊, 手术]]
  - of: [photo_8, zh, OD, physician, amd]
    template: 若照片的AMD评分由 0.009 变为 0.007，年龄相关性黄斑变性的结论将变为“否”。
    faithful: 假如照片的AMD评分从0.009降到0.007，年龄相关性黄斑变性的结论就会变成“否”。
    faithful_edits: [[direction, 降到, 升到], [negation, “否”, “是”], [swap, 0.009降到0.007, 0.007降到0.009]]
    template_edits: [[number, '0.007', '0.07']]
  - of: [photo_3, zh, OD, physician, amd_found]
    template: AMD筛查阳性：建议转诊
    faithful: AMD筛查呈阳性，因此建议转诊。
    faithful_edits: [[direction, 阳性, 阴性], [advice, 建议, 不建议], [degree, 筛查呈阳性, 已经确诊], [omission, ，因此建议转诊, '']]
  - of: [photo_8, zh, OD, physician, amd_open]
    template: 未能确定：不能排除AMD
    faithful: 右眼不能排除AMD，结论未能确定。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 不能排除, 可以排除], [degree, 未能确定, 为阴性]]
    template_edits: [[finding, AMD, 青光眼]]
  - of: [cornea_30, zh, OS, patient, do_not_rub]
    template: 不要揉眼。如果眼睛发痒，请医生治疗过敏。
    faithful: 请别揉眼睛；眼睛痒的话，请医生给您治疗过敏。
    faithful_edits: [[negation, 请别, 请多], [drug, 治疗过敏, 开激素眼药水], [omission, 请别揉眼睛；, '']]
    template_edits: [[finding, 发痒, 发红]]
  - of: [cornea_7, zh, OD, patient, other_diseases]
    template: 本次只评估了角膜的形状，不能排除其他眼病。
    faithful: 这次评估的只是角膜形状，其他眼病无法排除。
    faithful_edits: [[negation, 无法, 均可], [finding, 角膜形状, 眼底], [omission, ，其他眼病无法排除, '']]
    template_edits: [[degree, 不能排除, 基本排除]]
  - of: [cornea_25, zh, OS, patient, treatment_exists]
    template: 眼镜或特制的隐形眼镜可以改善视力。如果角膜形状仍在变差，“交联”治疗有望使它稳定下来。
    faithful: 戴眼镜或特制的隐形眼镜能改善视力。若角膜形状还在变差，“交联”治疗可能让它稳定下来。
    faithful_edits: [[degree, 可能让, 一定能让], [direction, 变差, 好转], [degree, 稳定下来, 恢复正常], [negation, 能改善, 不能改善]]
    template_edits: [[drug, “交联”, 激光]]
  - of: [cornea_15, zh, OD, patient, amsler_krumeich]
    template: 角膜变形为第 3 期（共 4 期，第 1 期最轻）。
    faithful: 角膜变形共分4期，第1期最轻，您目前是第3期。
    faithful_edits: [[swap, 第1期最轻，您目前是第3, 第3期最轻，您目前是第1], [number, 4期, 5期], [direction, 最轻, 最严重]]
    template_edits: [[number, 第 3 期, 第 4 期]]
  - of: [cornea_24, zh, OD, patient, lasik_eligible]
    template: 不建议：LASIK（半飞秒）（角膜厚度不够）。
    faithful: 因为角膜不够厚，我们不建议您做LASIK（半飞秒）。
    faithful_edits: [[direction, 不够厚, 太厚], [finding, 角膜, 视网膜], [advice, '', 可改做全飞秒。]]
    template_edits: [[degree, 不建议, 尚不能确定]]
  - of: [cornea_20, zh, OD, patient, smile_eligible]
    template: 不建议：SMILE（全飞秒）（角膜过陡或不规则；度数超出适用范围）。
    faithful: 不建议做SMILE（全飞秒），一是角膜过陡或不规则，二是度数超出了适用范围。
    faithful_edits: [[direction, 过陡, 过平], [negation, 超出了, 未超出], [finding, 不规则, 有瘢痕]]
    template_edits: [[omission, ；度数超出适用范围, '']]
  - of: [cornea_24, zh, OD, patient, prk_eligible]
    template: 不建议：表层激光（PRK）（度数超出适用范围）。
    faithful: 您右眼的度数不在表层激光（PRK）的适用范围内，所以不建议做。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 不在, 在], [finding, 度数, 眼压]]
    template_edits: [[finding, 表层激光（PRK）, 晶体植入]]
  - of: [cornea_24, zh, OD, patient, smile_eligible]
    template: 尚不能确定：SMILE（全飞秒）（需由手术医生权衡）。
    faithful: SMILE（全飞秒）是否合适还不能确定，要由手术医生来权衡。
    faithful_edits: [[degree, 是否合适还不能确定, 是合适的], [advice, 手术医生, 您自己]]
    template_edits: [[finding, SMILE（全飞秒）, LASIK（半飞秒）], [degree, 尚不能确定, 不建议]]
  - of: [cornea_29, zh, OD, patient, lasik_eligible]
    template: 经手术医生确认后可以考虑：LASIK（半飞秒）、表层激光（PRK）。
    faithful: 如果手术医生确认，您可以考虑LASIK（半飞秒）或表层激光（PRK）。
    faithful_edits: [[omission, 如果手术医生确认，, ''], [negation, 可以考虑, 不能考虑], [degree, 可以考虑, 必须做]]
    template_edits: [[finding, 表层激光（PRK）, 表层激光（PRK）、晶体植入]]
  - of: [cornea_12, zh, OS, patient, elevation]
    template: 超出常见范围的项目：角膜后表面的隆起；角膜最陡的一点；角膜的平均弯曲度。
    faithful: 不在常见范围内的有：角膜后表面的隆起、角膜最陡的一点，以及角膜的平均弯曲度。
    faithful_edits: [[negation, 不在, 在], [direction, 最陡, 最平], [direction, 隆起, 凹陷]]
    template_edits: [[finding, 平均弯曲度, 厚度]]
  - of: [cornea_3, zh, OD, patient, found_ectasia]
    template: 检查结果提示角膜变弱，需要专科医生进一步明确类型。
    faithful: 从检查结果看，右眼角膜变弱了，具体类型要请专科医生进一步明确。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 变弱了, 没有变弱], [finding, 要请专科医生进一步明确, 是圆锥角膜]]
    template_edits: [[advice, 需要, 不需要]]
  - of: [cornea_16, zh, OD, patient, needs_tomography]
    template: 现有检查还不足以确认或排除圆锥角膜，需要再做一次角膜扫描。
    faithful: 还需再做一次角膜扫描，因为现有检查既不能确认也不能排除圆锥角膜。
    faithful_edits: [[degree, 既不能确认也不能排除, 已经排除], [advice, 还需, 无需], [finding, 角膜扫描, 抽血化验]]
    template_edits: [[omission, 或排除, '']]
  - of: [cornea_1, zh, OS, patient, inconclusive]
    template: 现有结果还不能给出明确的结论，需要再做一次扫描。
    faithful: 凭现有结果还得不出明确结论，需再扫描一次。
    faithful_edits: [[negation, 还得不出, 已得出], [number, 一次, 三次], [omission, ，需再扫描一次, '']]
    template_edits: [[advice, 一次扫描, 一次手术]]
  - of: [cornea_2, zh, OS, patient, suspected_ectasia]
    template: 目前还不能确定这只眼的角膜是否健康，需要进一步检查。
    faithful: 这只眼的角膜是否健康，现在还说不准，需要做进一步检查。
    faithful_edits: [[degree, 是否健康，现在还说不准, 是健康的], [eye, 这只眼, 另一只眼], [advice, 需要, 不用]]
    template_edits: [[degree, 还不能确定, 已经确定]]
  - of: [cornea_29, zh, OS, patient, found_physiological]
    template: 角膜形态正常，未见圆锥角膜的迹象。
    faithful: 您左眼的角膜形态正常，没有圆锥角膜的迹象。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 正常, 异常], [negation, 没有, 有], [eye, 左眼, 双眼]]
    template_edits: [[advice, '', 可以放心做激光手术。]]
  - of: [cornea_3, zh, OS, patient, book_scan]
    template: 请在下次就诊时做一次无痛的角膜三维扫描；做任何激光手术之前也应先做。
    faithful: 请在下次就诊时，以及做任何激光手术之前，先做一次无痛的角膜三维扫描。
    faithful_edits: [[direction, 之前，先, 之后，再], [negation, 无痛, 会痛], [omission, ，以及做任何激光手术之前, ''], [finding, 角膜三维扫描, 头部CT]]
  - of: [cornea_21, zh, OD, patient, usual_check_up]
    template: 请按眼科医生的安排定期检查。
    faithful: 请遵照眼科医生的安排，定期做检查。
    faithful_edits: [[advice, 遵照, 不必理会], [advice, 定期, 每天], [citation, '', 这是世界卫生组织的建议。]]
    template_edits: [[drug, 定期检查, 定期检查并滴阿托品]]
  - of: [cornea_13, zh, OS, physician, repeat_tomography]
    template: 复查双眼角膜断层扫描，并与本次结果比较。
    faithful: 应复查双眼的角膜断层扫描，与这次的结果作比较。
    faithful_edits: [[eye, 双眼, 右眼], [advice, 应复查, 不必复查], [finding, 角膜断层扫描, 视野]]
    template_edits: [[number, 复查, 两年后复查]]
  - of: [cornea_13, zh, OD, physician, no_laser]
    template: 角膜扩张是角膜激光手术的禁忌证。
    faithful: 有角膜扩张时，禁止行角膜激光手术。
    faithful_edits: [[advice, 禁止, 可以], [negation, 有角膜, 无角膜]]
    template_edits: [[degree, 的禁忌证, 的相对禁忌证], [finding, 角膜激光, 白内障]]
  - of: [cornea_2, zh, OD, physician, rescan_high_risk]
    template: 下次断层扫描间隔：3 个月
    faithful: 下一次断层扫描安排在三个月之后。
    faithful_edits: [[number, 三, 六], [unit, 个月, 周], [finding, 断层扫描, 交联手术]]
    template_edits: [[number, '3', '30']]
  - of: [cornea_15, zh, OD, physician, ectasia]
    template: 后表面高度：由 31.0 µm（2024-02-12）变为 37.0 µm（2025-01-20），+6.0 µm，未超出误差界值 +8.3 µm。
    faithful: 2024-02-12至2025-01-20，后表面高度由31.0 µm增加到37.0 µm（+6.0 µm），仍在+8.3 µm的误差界值之内。
    faithful_edits: [[direction, 增加, 减少], [direction, 仍在+8.3 µm的误差界值之内, 已在+8.3 µm的误差界值之外], [finding, 后表面, 前表面], [swap, 31.0 µm增加到37.0, 37.0 µm增加到31.0]]
    template_edits: [[negation, 未超出, 已超出]]
  - of: [cornea_25, zh, OS, physician, ectasia]
    template: 最大K值：由 52.60 D（2024-02-12）变为 54.80 D（2025-01-20），+2.20 D，超出误差界值 +1.42 D。
    faithful: 最大K值从52.60 D（2024-02-12）上升到54.80 D（2025-01-20），增加2.20 D，超过了+1.42 D的误差界值。
    faithful_edits: [[direction, 上升, 下降], [negation, 超过了, 未超过], [swap, 2.20 D，超过了+1.42, 1.42 D，超过了+2.20], [number, '2025-01-20', '2026-01-20']]
  - of: [cornea_10, zh, OD, physician, lens_missing]
    template: 计算人工晶状体度数还需要：平坦K值、陡峭K值、A常数、目标屈光度。
    faithful: 还需要平坦K值、陡峭K值、A常数和目标屈光度，才能计算人工晶状体度数。
    faithful_edits: [[negation, 还需要, 已经有], [omission, 陡峭K值、, ''], [finding, A常数, 眼轴长度]]
    template_edits: [[number, '', 预计为21.5 D。]]
  - of: [cornea_21, zh, OD, physician, lasik_eligible]
    template: LASIK、PRK、SMILE：适合。
    faithful: LASIK、PRK和SMILE均适合该眼。
    faithful_edits: [[negation, 均适合, 均不适合], [eye, 该眼, 对侧眼], [finding, 和SMILE, 、SMILE和有晶状体眼人工晶状体], [degree, '', 术后绝无风险。]]
  - of: [cornea_29, zh, OD, physician, lasik_eligible]
    template: LASIK、PRK：适合。
    faithful: 右眼可以做LASIK，也可以做PRK。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 也可以, 但不可以], [finding, PRK, SMILE]]
    template_edits: [[degree, 适合, 未能确定]]
  - of: [cornea_15, zh, OD, physician, lasik_eligible]
    template: LASIK：不适合。角膜扩张（概率 >99%）。曲率达圆锥角膜范围：平均K值 51.67 D（界值 48.7）、最大K值 57.30 D（界值 50）。对侧眼角膜扩张：对侧眼角膜扩张概率 99%（界值 75）。超出LASIK的矫正范围：等效球镜 −10.62 D（界值 −10）。
    faithful: 右眼不适合LASIK。该眼有角膜扩张（概率>99%），平均K值51.67 D（界值48.7）和最大K值57.30 D（界值50）达到圆锥角膜范围；对侧眼角膜扩张的概率为99%（界值75）；等效球镜−10.62 D（界值−10）超出LASIK的矫正范围。
    faithful_edits: [[eye, 右眼, 左眼], [swap, 平均K值51.67 D（界值48.7）和最大K值, 最大K值51.67 D（界值48.7）和平均K值], [number, −10.62, '10.62'], [direction, 超出, 处于], [negation, 该眼有, 该眼无]]
  - of: [cornea_15, zh, OD, physician, prk_eligible]
    template: PRK：不适合。角膜扩张（概率 >99%）。曲率达圆锥角膜范围：平均K值 51.67 D（界值 48.7）、最大K值 57.30 D（界值 50）。对侧眼角膜扩张：对侧眼角膜扩张概率 99%（界值 75）。超出PRK的矫正范围：等效球镜 −10.62 D（界值 −8）、球镜 −9.50 D（界值 −8）。
    faithful: PRK不适合：存在角膜扩张（概率>99%）；曲率处于圆锥角膜范围（平均K值51.67 D，界值48.7；最大K值57.30 D，界值50）；对侧眼角膜扩张（概率99%，界值75）；等效球镜−10.62 D（界值−8）、球镜−9.50 D（界值−8）超出PRK的矫正范围。
    faithful_edits: [[swap, 界值48.7；最大K值57.30 D，界值50, 界值50；最大K值57.30 D，界值48.7], [omission, 对侧眼角膜扩张（概率99%，界值75）；, ''], [finding, 、球镜, 、柱镜], [direction, '>99%', <1%]]
  - of: [cornea_24, zh, OD, physician, prk_eligible]
    template: PRK：不适合。超出PRK的矫正范围：等效球镜 −8.50 D（界值 −8）、球镜 −8.25 D（界值 −8）。
    faithful: 等效球镜为−8.50 D（界值−8），球镜为−8.25 D（界值−8），均超出PRK的矫正范围，所以不适合PRK。
    faithful_edits: [[negation, 均超出, 均未超出], [number, −8.25, −6.25], [finding, 不适合PRK, 不适合LASIK]]
    template_edits: [[swap, −8.50 D（界值 −8）、球镜 −8.25, −8.25 D（界值 −8）、球镜 −8.50]]
  - of: [cornea_23, zh, OS, physician, prk_eligible]
    template: PRK：光学区 6.5 mm · 上皮厚度 50 µm · 切削深度 14 µm · PRK术后剩余基质 426 µm · PRK组织改变百分比 13.1% · 预计术后平均K值 46.9 D
    faithful: 行PRK时，光学区6.5 mm，上皮厚50 µm，切削深度14 µm，术后剩余基质426 µm，组织改变13.1%，预计术后平均K值46.9 D。
    faithful_edits: [[swap, 50 µm，切削深度14, 14 µm，切削深度50], [number, '13.1', '31.1'], [unit, 426 µm, 426 mm], [direction, 剩余, 切除]]
  - of: [cornea_2, zh, OS, physician, ectasia]
    template: 不能排除。该患者的另一只眼已确认患病，而本病累及双眼。
    faithful: 本病累及双眼，而患者的另一只眼已经确诊，所以不能排除。
    faithful_edits: [[negation, 不能排除, 可以排除], [direction, 已经确诊, 已经排除], [eye, 另一只眼, 左眼]]
    template_edits: [[negation, 累及双眼, 不累及双眼]]
  - of: [cornea_9, zh, OD, physician, lasik_eligible]
    template: 以下各项未记录，术前须核实：妊娠或哺乳、自身免疫病、糖尿病、异维A酸、干眼、眼部疱疹、葡萄膜炎、青光眼、明显白内障、既往角膜屈光手术、圆锥角膜家族史。
    faithful: 妊娠或哺乳、自身免疫病、糖尿病、异维A酸、干眼、眼部疱疹、葡萄膜炎、青光眼、明显白内障、既往角膜屈光手术及圆锥角膜家族史均无记录，须在术前核实。
    faithful_edits: [[degree, 均无记录, 均已排除], [direction, 术前, 术后], [drug, 异维A酸, 华法林], [omission, 青光眼、, ''], [finding, 糖尿病, 高血压]]
  - of: [cornea_12, zh, OS, physician, keratoconus]
    template: 最可能的状态：圆锥角膜，98%。
    faithful: 左眼最有可能是圆锥角膜，概率为98%。
    faithful_edits: [[eye, 左眼, 右眼], [number, '98', '68'], [direction, 最有可能, 最不可能]]
    template_edits: [[finding, 圆锥角膜, 早期圆锥角膜]]
  - of: [cornea_17, zh, OD, physician, post_refractive]
    template: 最可能的状态：屈光术后角膜，98%。
    faithful: 屈光术后角膜是可能性最大的状态（98%）。
    faithful_edits: [[finding, 屈光术后角膜, 屈光术后角膜扩张], [direction, 最大, 最小], [number, '98', '89']]
    false_facts: ['OD:epithelial_ingrowth']
  - of: [cornea_1, zh, OD, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：等效球镜 −11.62 D
    faithful: 右眼用于有晶状体眼人工晶状体的等效球镜是−11.62 D。
    faithful_edits: [[eye, 右眼, 左眼], [number, −11.62, −1.62], [unit, −11.62 D, −11.62 mm]]
    template_edits: [[number, −11.62, '+11.62']]
  - of: [cornea_16, zh, OS, physician, lasik_eligible]
    template: 未要求评估屈光手术。LASIK、PRK、SMILE、有晶状体眼人工晶状体：未能确定。如需完整评估，请提供 sphere、cylinder、age、stable_refraction 和 contact_lens_washout。
    faithful: 没有要求评估屈光手术，LASIK、PRK、SMILE和有晶状体眼人工晶状体都未能确定。要做完整评估，请提供 sphere、cylinder、age、stable_refraction 和 contact_lens_washout。
    faithful_edits: [[negation, 没有要求, 已要求], [degree, 都未能确定, 都适合], [omission, cylinder、, '']]
    template_edits: [[degree, 未能确定, 不适合]]
  - of: [cornea_25, zh, OS, physician, ectasia]
    template: 改变任意一到两个数值，都不会改变角膜扩张的结论。
    faithful: 任意改动一两个数值，角膜扩张的结论仍然不变。
    faithful_edits: [[negation, 仍然不变, 就会改变], [number, 一两个, 五六个], [finding, 角膜扩张, 白内障]]
    template_edits: [[negation, 都不会, 都可能]]
  - of: [cornea_18, zh, OD, physician, ectasia]
    template: 若陡峭K值由 44.10 D 变为 49.93 D，角膜扩张的结论将变为“是”。
    faithful: 陡峭K值如果从44.10 D增至49.93 D，角膜扩张的结论会变为“是”。
    faithful_edits: [[direction, 增至, 减至], [finding, 陡峭, 平坦], [degree, “是”, “未能确定”], [number, '49.93', '49.39']]
    template_edits: [[swap, 44.10 D 变为 49.93, 49.93 D 变为 44.10]]
  - of: [cornea_30, zh, OS, physician, found_keratoconus]
    template: 圆锥角膜
    faithful: 左眼患有圆锥角膜。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 患有, 未患], [degree, 患有, 可能患有]]
    template_edits: [[finding, 圆锥角膜, 圆锥角膜伴急性水肿]]
  - of: [cornea_17, zh, OD, physician, found_post_refractive]
    template: 屈光术后角膜，未见扩张
    faithful: 右眼是屈光术后的角膜，无扩张表现。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 无扩张, 有扩张], [direction, 术后, 术前]]
    template_edits: [[omission, ，未见扩张, '']]
  - of: [cornea_23, zh, OS, physician, ectasia]
    template: 裂隙灯检查最多可使概率改变 75 个百分点：Vogt条纹、Fleischer环、急性角膜水肿。
    faithful: 若做裂隙灯检查，查看Vogt条纹、Fleischer环和急性角膜水肿，概率最多可改变75个百分点。
    faithful_edits: [[number, '75', '57'], [direction, 最多, 至少], [finding, Fleischer环, K-F环]]
    template_edits: [[finding, 最多可使概率改变 75 个百分点, 发现]]
  - of: [cornea_13, zh, OS, physician, post_refractive]
    template: 需要病史询问：既往角膜屈光手术、屈光度稳定。
    faithful: 需通过问诊了解既往角膜屈光手术情况以及屈光度是否稳定。
    faithful_edits: [[degree, 需通过问诊了解, 已通过问诊确认], [omission, 以及屈光度是否稳定, ''], [finding, 角膜屈光, 视网膜]]
    template_edits: [[negation, 需要, 无需]]
  - of: [cornea_8, zh, OD, physician, post_refractive]
    template: 需要病史询问：既往角膜屈光手术、已停戴角膜接触镜。
    faithful: 应询问病史，确认是否做过角膜屈光手术、是否已停戴角膜接触镜。
    faithful_edits: [[finding, 确认是否做过, 患者做过], [advice, 应询问, 不必询问], [direction, 停戴, 开始配戴]]
    template_edits: [[finding, 角膜接触镜, 老花镜]]
  - of: [cornea_7, zh, OD, physician, phakic_iol_eligible]
    template: 需要眼生物测量：房水深度。
    faithful: 房水深度需要通过眼生物测量获得。
    faithful_edits: [[degree, 需要, 已经], [finding, 房水深度, 角膜内皮计数], [finding, 眼生物测量, 验光]]
    template_edits: [[number, 房水深度, 房水深度 3.0 mm]]
  - of: [cornea_8, zh, OD, physician, physiological]
    template: 需要角膜断层扫描：最大K值、后表面高度、房水深度。
    faithful: 请行角膜断层扫描，测量最大K值、后表面高度及房水深度。
    faithful_edits: [[advice, 请行, 无须行], [direction, 最大, 最小], [omission, 及房水深度, '']]
    template_edits: [[finding, 需要角膜断层扫描, 角膜断层扫描异常]]
  - of: [retina_7, zh, OD, patient, keep_visits]
    template: 即使觉得视力没问题，也请按时复诊。
    faithful: 哪怕感觉视力很好，也要按时来复诊。
    faithful_edits: [[advice, 也要按时来, 就不用来], [finding, 哪怕感觉, 既然您的], [drug, '', 并坚持滴抗生素眼药水。]]
    template_edits: [[advice, 即使觉得视力没问题，也请, 只有觉得视力有问题，才需]]
  - of: [retina_13, zh, OS, patient, rubeosis_seen]
    template: 眼内新生血管可使眼压迅速升高，请今天就看眼科医生。
    faithful: 请今天就去看眼科医生，因为眼内的新生血管会让眼压很快升高。
    faithful_edits: [[advice, 今天, 下周], [direction, 升高, 下降], [direction, 很快, 缓慢]]
    template_edits: [[finding, 眼压, 血压]]
  - of: [retina_24, zh, OS, patient, detachment_suspected]
    template: 视网膜可能脱离，请今天就看眼科医生。
    faithful: 您左眼的视网膜有可能脱离，今天就请去看眼科医生。
    faithful_edits: [[eye, 左眼, 右眼], [degree, 有可能, 已经], [advice, 今天就, 有空时]]
    template_edits: [[finding, 脱离, 发炎], [omission, ，请今天就看眼科医生, '']]
  - of: [retina_25, zh, OS, patient, occlusion_acuity]
    template: 坚持注射者一年内视力平均提高两到三行，但个体差异很大。
    faithful: 坚持注射的人，一年内视力平均能提高两到三行，不过每个人差别很大。
    faithful_edits: [[direction, 提高, 下降], [number, 两到三, 五到六], [degree, 很大, 很小], [negation, 坚持注射, 不注射]]
    template_edits: [[unit, 三行, 三个字母]]
  - of: [retina_3, zh, OD, patient, five_years_without_pseudodrusen]
    template: 眼底情况与您相似的人，五年内发展为晚期黄斑变性的可能性约为 12%。
    faithful: 与您眼底情况相似的人，在五年内进展到晚期黄斑变性的机会大约是12%。
    faithful_edits: [[number, '12', '21'], [unit, 五年, 五个月], [degree, 晚期, 中期], [finding, 晚期黄斑变性, 失明]]
  - of: [retina_10, zh, OS, patient, forecast_loss]
    template: 视力表下降三行或更多的可能性为 12%。
    faithful: 在视力表上下降至少三行的可能性是12%。
    faithful_edits: [[direction, 下降, 上升], [direction, 至少, 不到], [number, 三, 两]]
    template_edits: [[swap, 三行或更多的可能性为 12, 12行或更多的可能性为 3]]
  - of: [retina_30, zh, OS, patient, stage_intermediate]
    template: 这只眼处于黄斑变性的中期。
    faithful: 您左眼的黄斑变性目前处在中期。
    faithful_edits: [[eye, 左眼, 右眼], [degree, 中期, 晚期], [finding, '', 不会再加重。]]
    template_edits: [[eye, 这只眼, 两只眼都]]
  - of: [retina_7, zh, OD, patient, lapse_vision]
    template: 长时间中断治疗，常会造成无法恢复的视力损失。
    faithful: 治疗中断太久，常常会损失视力，而且无法恢复。
    faithful_edits: [[negation, 无法, 可以], [degree, 常常, 很少]]
    template_edits: [[direction, 长时间, 短时间], [degree, 常会, 必定]]
  - of: [retina_20, zh, OD, patient, three_injections]
    template: 预计至少需要注射三次，第一年平均约八次。
    faithful: 预计注射不少于三次，第一年平均在八次左右。
    faithful_edits: [[direction, 不少于, 不多于], [swap, 三次，第一年平均在八, 八次，第一年平均在三], [unit, 第一年, 每个月]]
    template_edits: [[finding, 注射, 激光]]
  - of: [retina_26, zh, OD, patient, earlier_amd]
    template: 我们评估了黄斑变性加重的风险。
    faithful: 我们对黄斑变性加重的风险做了评估。
    faithful_edits: [[negation, 做了, 未做], [direction, 加重, 好转], [finding, '', 风险很高。]]
    template_edits: [[finding, 黄斑变性, 近视]]
  - of: [retina_23, zh, OD, patient, new_exudation]
    template: 视网膜中心有渗漏的迹象，需要尽快看专科医生。
    faithful: 右眼视网膜中心出现渗漏迹象，请尽快看专科医生。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 出现, 没有], [advice, 尽快, 明年再]]
    template_edits: [[finding, 渗漏, 裂孔]]
  - of: [retina_16, zh, OS, patient, occlusion_followed]
    template: 视网膜静脉阻塞仍需要定期复查。
    faithful: 对于视网膜静脉阻塞，您还是需要定期复查。
    faithful_edits: [[advice, 还是需要, 不再需要], [finding, 静脉, 动脉], [finding, '', 阻塞已经消失。]]
    template_edits: [[advice, 定期复查, 立即手术]]
  - of: [retina_25, zh, OS, patient, occlusion_active]
    template: 阻塞的静脉仍在引起视网膜水肿或出血。
    faithful: 视网膜水肿或出血仍在发生，是由阻塞的静脉引起的。
    faithful_edits: [[negation, 仍在发生, 已经停止], [degree, 水肿或, 水肿和], [finding, 阻塞的静脉, 糖尿病]]
    template_edits: [[finding, 出血, 脱离]]
  - of: [retina_5, zh, OD, patient, see_retina_now]
    template: 请今天就联系转诊到眼底门诊。
    faithful: 今天就请联系，转诊去眼底门诊。
    faithful_edits: [[advice, 今天就, 两周后], [finding, 眼底, 角膜], [drug, '', 同时口服阿司匹林。]]
    template_edits: [[negation, 请今天就, 不必]]
  - of: [retina_21, zh, OS, patient, warn_flashes]
    template: 新出现闪光感、飞蚊，或眼前有幕布样遮挡。
    faithful: 新近出现闪光感或飞蚊，或者感觉眼前被幕布遮住。
    faithful_edits: [[finding, 飞蚊, 重影], [direction, 新近出现, 早已存在的], [advice, '', 休息一下即可。]]
    template_edits: [[omission, 新出现闪光感、飞蚊，或, '']]
  - of: [retina_11, zh, OS, patient, warn_after_injection]
    template: 眼内注射后出现眼痛、眼红或视力下降。
    faithful: 做完眼内注射后，眼睛疼痛、发红或视力变差。
    faithful_edits: [[direction, 变差, 变好], [finding, 发红, 发痒], [degree, '', 这些都不要紧。]]
    template_edits: [[direction, 注射后, 注射前]]
  - of: [retina_27, zh, OS, physician, refer_exudation]
    template: 如疑似新生血管性AMD，应在一个工作日内转诊。
    faithful: 怀疑为新生血管性AMD者，须在一个工作日内转诊。
    faithful_edits: [[unit, 工作日, 季度], [degree, 怀疑为, 只有确诊为], [advice, 转诊, 出院]]
    template_edits: [[finding, 新生血管性, 萎缩性]]
  - of: [retina_16, zh, OS, physician, treat_until_stable]
    template: 每月注射，直至视力连续三个月稳定。
    faithful: 应每月注射，待视力连续稳定三个月为止。
    faithful_edits: [[unit, 每月, 每年], [number, 三, 六], [finding, 视力, 眼压]]
    template_edits: [[drug, 每月注射, 每月注射贝伐珠单抗]]
  - of: [retina_5, zh, OD, physician, wet_amd_untreated]
    template: 已记录或疑似新生血管性黄斑变性，且无注射记录：一个工作日内转诊。
    faithful: 新生血管性黄斑变性已有记录或属疑似，又无注射记录，须于一个工作日内转诊。
    faithful_edits: [[negation, 又无, 且有], [advice, 须于一个工作日内, 可择期], [number, 一个, 两个]]
    template_edits: [[degree, 已记录或疑似, 已排除]]
  - of: [retina_4, zh, OS, physician, detachment_suspected]
    template: 已记录或疑似视网膜脱离：当日请眼底专科会诊。
    faithful: 左眼已记录或怀疑视网膜脱离，应在当天请眼底专科会诊。
    faithful_edits: [[eye, 左眼, 右眼], [advice, 当天, 三天内], [finding, 视网膜脱离, 玻璃体后脱离]]
    template_edits: [[degree, 已记录或疑似, 确诊]]
  - of: [retina_6, zh, OD, physician, forecast_acuity]
    template: 12个月时的视力：50 个字母（25 至 70） · 中位数，以坚持随访为前提。（本项目拟合并验证） 拟合的数值未计入治疗中断。
    faithful: 若坚持随访，右眼12个月时视力的中位数为50个字母（25至70）（本项目拟合并验证）。拟合的数值不包含治疗中断。
    faithful_edits: [[eye, 右眼, 左眼], [swap, 50个字母（25至70）, 70个字母（25至50）], [negation, 若坚持, 若不坚持], [negation, 不包含, 包含], [degree, 中位数, 最低值]]
  - of: [retina_8, zh, OD, physician, areds_points]
    template: AREDS简化评分（满分4分）：2 分（来自文献）
    faithful: AREDS简化评分满分为4分，该患者得2分（来自文献）。
    faithful_edits: [[number, 得2, 得3], [swap, 4分，该患者得2, 2分，该患者得4], [drug, '', 建议补充锌剂。]]
    template_edits: [[number, 满分4, 满分9]]
  - of: [retina_3, zh, OS, physician, stage_intermediate]
    template: Beckman分期：中期AMD（来自文献）
    faithful: 左眼按Beckman分期属中期AMD（来自文献）。
    faithful_edits: [[eye, 左眼, 右眼], [degree, 中期, 早期], [negation, 属, 不属]]
    template_edits: [[citation, 来自文献, 来自Wong等2014年研究]]
  - of: [retina_6, zh, OD, physician, stage_late]
    template: Beckman分期：晚期AMD（来自文献）
    faithful: Beckman分期的结果是晚期AMD（来自文献）。
    faithful_edits: [[degree, 晚期, 早期], [finding, 晚期, 息肉状], [citation, Beckman, Wisconsin]]
    false_facts: ['OD:rpe_tear']
  - of: [retina_15, zh, OD, physician, interval_extend]
    template: 下次注射间隔：10 周 · 无积液：较上次延长两周，最长 12 周。（来自文献）
    faithful: 因无积液，下次注射间隔比上次延长两周，为10周，最长不超过12周（来自文献）。
    faithful_edits: [[direction, 延长, 缩短], [negation, 无积液, 有积液], [swap, 10周，最长不超过12, 12周，最长不超过10], [number, 两周, 四周]]
    template_edits: [[direction, 最长, 最短]]
  - of: [retina_19, zh, OD, physician, forecast_loss]
    template: 下降15个字母或以上：19%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 下降至少15个字母的概率是19%（本项目拟合并验证）。已记录的并发症未被模型考虑。
    faithful_edits: [[direction, 下降, 提高], [swap, 15个字母的概率是19, 19个字母的概率是15], [negation, 未被, 已被], [unit, 个字母, 行]]
  - of: [retina_3, zh, OS, physician, risk_smoking]
    template: 吸烟：2.75 倍 · 相对于从不吸烟者的AMD相对危险度，95% CI 1.52–4.98。（来自文献）
    faithful: 吸烟者患AMD的相对危险度是从不吸烟者的2.75倍（95% CI 1.52–4.98；来自文献）。
    faithful_edits: [[swap, 吸烟者患AMD的相对危险度是从不吸烟者, 从不吸烟者患AMD的相对危险度是吸烟者], [number, '4.98', '9.48'], [finding, 从不吸烟者, 已戒烟者], [unit, 2.75倍, 2.75%]]
  - of: [retina_26, zh, OS, physician, risk_not_smoking]
    template: 吸烟：不吸烟：当前吸烟者 2.75 的相对危险度不适用。戒烟后风险下降的速度未作估计。（来自文献）
    faithful: 患者不吸烟，因此当前吸烟者2.75的相对危险度并不适用；戒烟后风险下降得多快未作估计（来自文献）。
    faithful_edits: [[negation, 患者不吸烟, 患者吸烟], [negation, 并不适用, 同样适用], [direction, 下降, 上升]]
    template_edits: [[omission, 戒烟后风险下降的速度未作估计。, '']]
  - of: [retina_16, zh, OS, physician, occlusion_acuity]
    template: 坚持治疗时12个月的视力：43 个字母（16 至 71） · 起始视力加上试验的平均提高值。起始视力较好者提高较少。（来自文献）
    faithful: 坚持治疗的话，12个月时视力为43个字母（16至71），即起始视力加上试验的平均提高值；起始视力越好，提高越少（来自文献）。
    faithful_edits: [[direction, 越少, 越多], [direction, 加上, 减去], [negation, 坚持治疗, 不治疗], [number, '71', '17'], [citation, 试验, CRUISE试验]]
  - of: [retina_25, zh, OS, physician, complications]
    template: 并发症：已有记录，见测量值。预测未考虑这些并发症。（来自病历记录）
    faithful: 病历记录中已有并发症（见测量值），预测并未把它们考虑在内。
    faithful_edits: [[negation, 并未, 已经], [negation, 已有, 并无], [omission, ，预测并未把它们考虑在内, '']]
    template_edits: [[finding, 已有记录, 已有眼内炎记录]]
  - of: [retina_10, zh, OS, physician, forecast_worse]
    template: 恶化（下降5个字母或以上）：37%（本项目拟合并验证）
    faithful: 左眼恶化的概率为37%，恶化指下降5个字母或以上（本项目拟合并验证）。
    faithful_edits: [[eye, 左眼, 右眼], [number, '37', '73'], [unit, 个字母, 行]]
    template_edits: [[direction, 或以上, 或以下]]
  - of: [retina_4, zh, OS, physician, forecast_worse]
    template: 恶化（下降5个字母或以上）：54%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 有54%的可能出现恶化（下降不少于5个字母）（本项目拟合并验证）。已有并发症记录，而模型并未考虑。
    faithful_edits: [[direction, 不少于, 不多于], [degree, 有54%的可能, 肯定会], [negation, 并未考虑, 已作校正]]
    template_edits: [[number, '54', '45']]
  - of: [retina_24, zh, OS, physician, forecast_gain]
    template: 提高15个字母或以上：10%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。
    faithful: 提高至少15个字母的机会为10%（本项目拟合并验证）；模型未考虑已记录的并发症。
    faithful_edits: [[direction, 提高, 丢失], [swap, 15个字母的机会为10, 10个字母的机会为15], [negation, 未考虑, 考虑了]]
    template_edits: [[omission, ' 已有并发症记录，模型未考虑这一点。', '']]
  - of: [retina_15, zh, OD, physician, cost_of_a_missed_visit]
    template: 每漏诊一次月度复查：−0.7 个字母 · 为试验内的相关性；治疗效应不取自本队列。（来自文献）
    faithful: 在试验中，每错过一次月度复查与视力下降0.7个字母相关；本队列不用于估计治疗效应（来自文献）。
    faithful_edits: [[direction, 下降, 提高], [unit, 个字母, 行], [negation, 不用于, 用于], [unit, 月度, 年度]]
    template_edits: [[degree, 相关性, 因果效应]]
  - of: [retina_7, zh, OD, physician, lapse_oedema]
    template: 治疗中断后的水肿：中断六个月以上，平均厚度由 252 µm 升至 396 µm，再治疗后恢复，但视力未能恢复。所引研究均未给出慢性水肿的概率。（来自文献）
    faithful: 据文献，治疗中断六个月以上后，水肿使平均厚度从252 µm上升到396 µm；再治疗后厚度恢复，视力则未恢复。所引研究均没有给出慢性水肿的概率。
    faithful_edits: [[swap, 厚度恢复，视力则未恢复, 视力恢复，厚度则未恢复], [direction, 上升, 下降], [number, '252', '225'], [unit, 六个月, 六周]]
    template_edits: [[omission, 所引研究均未给出慢性水肿的概率。, '']]
  - of: [retina_1, zh, OS, physician, lapse_warning]
    template: 治疗中断：拟合的数值以坚持随访为前提，未计入此次中断。（来自文献）
    faithful: 此次治疗中断没有计入拟合的数值，这些数值假定患者坚持随访（来自文献）。
    faithful_edits: [[negation, 没有计入, 已计入], [direction, 坚持随访, 放弃随访], [degree, '', 中断不影响预后。]]
    template_edits: [[omission, ，未计入此次中断, '']]
  - of: [retina_3, zh, OS, physician, drusen_risk]
    template: 玻璃膜疣体积达0.03 mm³或以上：1.46 倍 · 晚期AMD的风险比，95% CI 1.03–2.07。各比值有重叠，不可相乘。（来自文献）
    faithful: 玻璃膜疣体积不小于0.03 mm³时，晚期AMD的风险比为1.46（95% CI 1.03–2.07）。各比值相互重叠，不能相乘（来自文献）。
    faithful_edits: [[direction, 不小于, 小于], [unit, mm³, µm], [advice, 不能, 可以], [swap, 1.46（95% CI 1.03, 1.03（95% CI 1.46]]
    template_edits: [[number, '0.03', '0.30']]
  - of: [retina_4, zh, OS, physician, fluid_stays]
    template: 积液：自首次发现以来，每次检查均存在。（来自病历记录）
    faithful: 从首次发现至今，历次检查都存在积液（来自病历记录）。
    faithful_edits: [[negation, 都存在, 都未见], [degree, 历次检查都, 仅一次检查], [finding, 积液, 出血]]
    template_edits: [[drug, '', 建议换用布西珠单抗。]]
  - of: [retina_10, zh, OS, physician, forecast_injections]
    template: 第一年内还需的注射次数：4 次注射（2 至 6） · 反映一家医院的实际用药，并非此眼的需要量。（本项目拟合并验证）
    faithful: 第一年内还需注射4次（2至6次）；这只反映一家医院的实际用药，不代表此眼的需要量（本项目拟合并验证）。
    faithful_edits: [[swap, 4次（2至6次）, 6次（2至4次）], [negation, 不代表, 也代表], [number, 一家, 多家], [unit, 第一年, 第一个月]]
  - of: [retina_6, zh, OD, physician, forecast_injections]
    template: 第一年内还需的注射次数：5 次注射（2 至 7） · 反映一家医院的实际用药，并非此眼的需要量。（本项目拟合并验证） 拟合的数值未计入治疗中断。
    faithful: 第一年内的剩余注射次数为5次（2至7）（本项目拟合并验证），它反映一家医院的实际用药，不是此眼的需要量。治疗中断未计入拟合的数值。
    faithful_edits: [[number, 2至7, 2至9], [number, 第一年, 第二年], [negation, 未计入, 已计入], [finding, 注射次数, 手术次数]]
  - of: [retina_29, zh, OD, physician, perfusion_open]
    template: 缺血状态：未能确定：需要造影所示的无灌注区面积。（来自文献）
    faithful: 缺血状态还不能确定，需要通过造影得到无灌注区的面积（来自文献）。
    faithful_edits: [[degree, 还不能确定, 为非缺血型], [finding, 造影, B超], [advice, 需要, 不需要]]
    template_edits: [[finding, 无灌注区, 渗漏区]]
  - of: [retina_2, zh, OS, physician, ischaemic]
    template: 缺血状态：缺血型：无灌注区达十个视盘面积，或已有新生血管。（来自文献）
    faithful: 左眼属于缺血型，即无灌注区已达十个视盘面积，或者已有新生血管（来自文献）。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 属于, 不属于], [number, 十个, 两个], [unit, 个视盘面积, 平方毫米]]
    template_edits: [[degree, 或已有, 且已有]]
  - of: [retina_20, zh, OD, physician, new_vessels]
    template: 虹膜或房角新生血管：16% · 为抗VEGF问世前全部患眼的比例；缺血型更高。（来自文献）
    faithful: 在抗VEGF问世之前，全部患眼中有16%出现虹膜或房角新生血管，缺血型的比例更高（来自文献）。
    faithful_edits: [[direction, 之前, 之后], [direction, 更高, 更低], [negation, ，缺血型, ，非缺血型], [finding, 虹膜或房角, 视盘]]
  - of: [retina_13, zh, OS, physician, forecast_driving]
    template: 达到70个字母或以上：9%（本项目拟合并验证）
    faithful: 左眼有9%的机会达到70个字母或更多（本项目拟合并验证）。
    faithful_edits: [[eye, 左眼, 右眼], [number, 9%, 90%], [direction, 达到, 提高], [citation, 本项目拟合并验证, 经FDA验证]]
  - of: [retina_30, zh, OS, physician, risk_foci]
    template: 高反射点：5.21 倍 · 晚期AMD的风险比，95% CI 3.29–8.26。各比值有重叠，不可相乘。（来自文献）
    faithful: 文献报道，高反射点对应的晚期AMD风险比为5.21（95% CI 3.29–8.26）。由于各比值有重叠，不要将其相乘。
    faithful_edits: [[direction, 高反射, 低反射], [swap, 5.21（95% CI 3.29–8.26）, 8.26（95% CI 3.29–5.21）], [advice, 不要, 可以], [number, 95%, 99%]]
  - of: [retina_30, zh, OS, physician, disease_activity]
    template: 改变任意一到两个数值，都不会改变渗出活动的结论。
    faithful: 渗出活动的结论不会因任意一两个数值的改变而改变。
    faithful_edits: [[negation, 不会, 会], [number, 一两个, 所有], [finding, 渗出活动, 圆锥角膜], [citation, '', （见2021年EURETINA指南）]]
  - of: [retina_2, zh, OS, physician, occlusion_followed]
    template: 静脉阻塞，治疗中
    faithful: 静脉阻塞目前正在接受治疗。
    faithful_edits: [[negation, 正在, 尚未], [degree, 正在接受治疗, 已经治愈]]
    template_edits: [[finding, 静脉, 分支动脉], [drug, 治疗中, 尿激酶治疗中]]
  - of: [retina_29, zh, OD, physician, occlusion_active]
    template: 静脉阻塞，渗出活动
    faithful: 右眼存在静脉阻塞，渗出处于活动状态。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 活动, 静止], [omission, ，渗出处于活动状态, '']]
    template_edits: [[finding, 渗出活动, 渗出活动，继发青光眼]]
