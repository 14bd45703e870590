# Model-written; see sentences.md.
cases:
  cornea_601:
    - person | age=19
    - OD | stable_refraction, contact_lens_washout, k_flat=42.6, k_steep=43.3, k_max=44.2, thinnest_pachymetry=509, central_corneal_thickness=521, posterior_elevation=1, axial_length=27.44, anterior_chamber_depth=2.94, sphere=1.0, cylinder=-1.0
  cornea_602:
    - person | age=43
    - OD | k_flat=53.9, k_steep=57.2, k_max=60.1, thinnest_pachymetry=395, central_corneal_thickness=404, posterior_elevation=59, visual_acuity=0.1 logMAR
  cornea_603:
    - person | age=40
    - OD | stable_refraction, contact_lens_washout, k_flat=44.4, k_steep=45.1, k_max=46.4, thinnest_pachymetry=489, central_corneal_thickness=503, posterior_elevation=16, sphere=-8.5, cylinder=-0.25
    - OS | stable_refraction=no, autoimmune_disease, k_flat=44.5, k_steep=45.7, k_max=46.1, thinnest_pachymetry=540, central_corneal_thickness=544, posterior_elevation=7, sphere=-0.25, cylinder=0.0
  cornea_604:
    - person | age=26
    - OS | stable_refraction, contact_lens_washout, isotretinoin, k_flat=43.0, k_steep=44.0, k_max=44.6, thinnest_pachymetry=576, central_corneal_thickness=586, posterior_elevation=7, sphere=2.5, cylinder=-2.5
  cornea_605:
    - person | age=43
    - OS 2024-02-12 | k_max=53.1, thinnest_pachymetry=437, posterior_elevation=51
    - OS 2025-01-20 | stable_refraction, contact_lens_washout, dry_eye, k_flat=47.9, k_steep=51.3, k_max=54.8, thinnest_pachymetry=424, central_corneal_thickness=433, posterior_elevation=56, sphere=-9.5, cylinder=-1.75
  cornea_606:
    - person | age=71
    - OD | k_flat=43.9, k_steep=44.7, central_corneal_thickness=586, axial_length=28.09, anterior_chamber_depth=3.59
    - OS | k_flat=41.8, k_steep=43.0, central_corneal_thickness=566, axial_length=26.56, anterior_chamber_depth=3.79
  cornea_607:
    - person | age=19
    - OD | stable_refraction, contact_lens_washout, prior_refractive_surgery, k_flat=39.9, k_steep=40.8, k_max=41.5, thinnest_pachymetry=447, central_corneal_thickness=454, posterior_elevation=6, sphere=-5.5, cylinder=-0.5
  cornea_608:
    - person | age=23
    - OD | contact_lens_washout, k_flat=41.9, k_steep=42.9, thinnest_pachymetry=531, central_corneal_thickness=544, sphere=-10.25, cylinder=-0.75
    - OS | contact_lens_washout, k_flat=43.6, k_steep=44.9, k_max=45.2, thinnest_pachymetry=579, central_corneal_thickness=586, posterior_elevation=2, axial_length=27.96, anterior_chamber_depth=2.78, sphere=-9.0, cylinder=-1.0
  cornea_609:
    - person | age=39
    - OS | stable_refraction=no, contact_lens_washout, k_flat=44.0, k_steep=45.2, k_max=45.6, thinnest_pachymetry=537, central_corneal_thickness=541, posterior_elevation=7, axial_length=25.42, anterior_chamber_depth=3.42, sphere=1.5, cylinder=-2.5
  cornea_610:
    - person | age=34
    - OD | stable_refraction, contact_lens_washout, diabetes, orbscan_k_max=43.0, orbscan_astigmatism=-2.2, orbscan_central_thickness=608, orbscan_thinnest=582, orbscan_front_asphericity=-0.8, sphere=-0.25, cylinder=-2.75
    - OS | orbscan_k_max=44.9, orbscan_astigmatism=-0.7, orbscan_central_thickness=575, orbscan_thinnest=570, orbscan_front_asphericity=-0.11, axial_length=22.89, anterior_chamber_depth=3.54
  cornea_611:
    - person | age=38
    - OS | stable_refraction, contact_lens_washout, k_flat=42.4, k_steep=43.0, k_max=44.0, thinnest_pachymetry=554, central_corneal_thickness=568, posterior_elevation=1, sphere=-10.0, cylinder=-1.5
  cornea_612:
    - person | age=39
    - OD | stable_refraction, contact_lens_washout, k_flat=49.9, k_steep=52.9, k_max=58.4, thinnest_pachymetry=420, central_corneal_thickness=427, posterior_elevation=49, sphere=-4.75, cylinder=-0.5, visual_acuity=0.6 logMAR
    - OS | stable_refraction, contact_lens_washout, corneal_hydrops, k_flat=46.8, k_steep=50.1, k_max=51.1, thinnest_pachymetry=400, central_corneal_thickness=414, posterior_elevation=40, sphere=1.5, cylinder=-1.75, visual_acuity=0.3 logMAR
  cornea_613:
    - person | age=30
    - OS | k_flat=44.5, k_steep=45.0, k_max=46.5, thinnest_pachymetry=484, central_corneal_thickness=489, posterior_elevation=18
  cornea_614:
    - person | age=40
    - OS | k_flat=42.6, k_steep=43.7, k_max=44.2, thinnest_pachymetry=570, central_corneal_thickness=581, posterior_elevation=4, axial_length=27.53, anterior_chamber_depth=3.41
  cornea_615:
    - person | age=33
    - OS 2024-02-12 | k_max=56.4, thinnest_pachymetry=449, posterior_elevation=35
    - OS 2025-01-20 | stable_refraction, contact_lens_washout, k_flat=50.0, k_steep=52.8, k_max=57.0, thinnest_pachymetry=421, central_corneal_thickness=434, posterior_elevation=46, sphere=-4.5, cylinder=-3.0
  cornea_616:
    - person | age=63
    - OD | k_flat=43.2, k_steep=43.9, central_corneal_thickness=588, axial_length=27.28, anterior_chamber_depth=3.39
  cornea_617:
    - person | age=43
    - OS | stable_refraction=no, family_history_of_keratoconus, prior_refractive_surgery, k_flat=39.1, k_steep=40.5, k_max=40.8, thinnest_pachymetry=464, central_corneal_thickness=477, posterior_elevation=3, axial_length=27.2, anterior_chamber_depth=3.85, sphere=-1.5, cylinder=0.0
  cornea_618:
    - person | age=43
    - OD | stable_refraction, contact_lens_washout, diabetes, k_flat=41.7, k_steep=42.8, thinnest_pachymetry=534, central_corneal_thickness=539, axial_length=22.45, anterior_chamber_depth=3.07, sphere=-2.0, cylinder=-1.75
  cornea_619:
    - person | age=37
    - OS | contact_lens_washout, contact_sports, k_flat=42.1, k_steep=42.5, k_max=43.7, thinnest_pachymetry=510, central_corneal_thickness=515, posterior_elevation=6, sphere=-8.5, cylinder=-0.25
  cornea_620:
    - person | age=38
    - OS | stable_refraction, contact_lens_washout, orbscan_k_max=53.1, orbscan_astigmatism=-1.4, orbscan_central_thickness=493, orbscan_thinnest=464, orbscan_front_asphericity=-0.43, axial_length=25.52, anterior_chamber_depth=2.67, sphere=-1.5, cylinder=-0.75
  photo_601:
    - person | current_smoker, age=81
    - OS | amd_photo_score=0.795
  photo_602:
    - person | current_smoker, age=72
    - OS | amd_photo_score=0.009
  photo_603:
    - person | family_history_of_amd, age=79
    - OD | amd_photo_score=0.183
  photo_604:
    - person | family_history_of_amd, age=54
    - OS | photo_wet_pattern, amd_photo_score=0.858
  photo_605:
    - person | age=52
    - OS | macula_out_of_view, amd_photo_score=0.044
  photo_606:
    - person | age=61
    - OD | metamorphopsia, amd_photo_score=0.546
  photo_607:
    - person | age=66
    - OS | amd_photo_score=0.822
  photo_608:
    - person | current_smoker, age=82
    - OS | amd_photo_score=0.009
  photo_609:
    - person | age=56
    - OS | amd_photo_score=0.19
  photo_610:
    - person | current_smoker, age=66
    - OD | photo_wet_pattern, amd_photo_score=0.941
  photo_611:
    - person | family_history_of_amd, age=76
    - OD | macula_out_of_view, amd_photo_score=0.047
  photo_612:
    - person | current_smoker, age=55
    - OD | metamorphopsia, amd_photo_score=0.534
  retina_601:
    - person T+0d | age=63, sex=female
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=67 letters, anti_vegf_injection=aflibercept
    - OD T+30d | visual_acuity=60 letters, anti_vegf_injection=aflibercept
    - OD T+86d | visual_acuity=69 letters, anti_vegf_injection=aflibercept
    - OD T+116d | visual_acuity=66 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=yes, subretinal_fluid=no, iris_neovascularization, treatment_lapse=177
  retina_602:
    - person T+0d | age=79, sex=male
    - OD T+0d | central_retinal_vein_occlusion, macular_edema, intraretinal_fluid, visual_acuity=45 letters, anti_vegf_injection=aflibercept
    - OD T+30d | visual_acuity=47 letters, anti_vegf_injection=aflibercept
    - OD T+86d | visual_acuity=48 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no
  retina_603:
    - person T+0d | age=72, sex=male, current_smoker=yes, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=7, drusen_volume=0.088, medium_drusen=yes, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=8, drusen_volume=0.097, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
  retina_604:
    - person T+0d | age=81, sex=male
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=76 letters, anti_vegf_injection=ranibizumab
    - OS T+35d | visual_acuity=84 letters, anti_vegf_injection=ranibizumab
    - OS T+70d | visual_acuity=78 letters, anti_vegf_injection=ranibizumab
    - OS T+126d | visual_acuity=79 letters, anti_vegf_injection=ranibizumab
    - OS T+154d | visual_acuity=83 letters, anti_vegf_injection=ranibizumab, submacular_hemorrhage
  retina_605:
    - person T+0d | age=59, sex=male
    - OD T+0d | neovascular_amd, subretinal_fluid, visual_acuity=74 letters, central_subfield_thickness=399
  retina_606:
    - person T+0d | age=80, sex=female
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=55 letters, anti_vegf_injection=ranibizumab
    - OS T+56d | visual_acuity=63 letters, anti_vegf_injection=ranibizumab
    - OS T+91d | visual_acuity=59 letters, anti_vegf_injection=ranibizumab
    - OS T+126d | visual_acuity=54 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=yes, retinal_detachment, treatment_lapse=71
  retina_607:
    - person T+0d | age=78, sex=female
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, intraretinal_fluid, visual_acuity=57 letters, anti_vegf_injection=aflibercept
    - OS T+35d | visual_acuity=65 letters, anti_vegf_injection=aflibercept, iris_neovascularization, treatment_lapse=66, macular_atrophy
  retina_608:
    - person T+0d | age=88, sex=male, current_smoker=no, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=7, drusen_volume=0.086, medium_drusen=no, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=yes, hyperreflective_foci=no, geographic_atrophy=yes
    - OS T+0d | dry_amd, areds_severity=4, drusen_volume=0.122, medium_drusen=no, large_drusen=yes, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=no
  retina_609:
    - person T+0d | age=74, sex=female
    - OS T+0d | intraretinal_fluid, choroidal_neovascularization
  retina_610:
    - person T+0d | age=78, sex=male
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=35 letters, anti_vegf_injection=ranibizumab
    - OD T+56d | visual_acuity=34 letters, anti_vegf_injection=ranibizumab
    - OD T+86d | visual_acuity=30 letters, anti_vegf_injection=ranibizumab, treatment_lapse=70
  retina_611:
    - person T+0d | age=83, sex=female
    - OD T+0d | central_retinal_vein_occlusion, macular_edema, intraretinal_fluid, visual_acuity=27 letters, anti_vegf_injection=ranibizumab
    - OD T+56d | visual_acuity=30 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no, intraocular_pressure=46
  retina_612:
    - person T+0d | age=76, sex=female, current_smoker=no, rs2284665_alleles=2
    - OD T+0d | dry_amd, areds_severity=8, drusen_volume=0.167, medium_drusen=no, large_drusen=yes, pigment_abnormality=no, reticular_pseudodrusen=yes, hyperreflective_foci=yes, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=5, drusen_volume=0.09, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=no
  retina_613:
    - person T+0d | age=81, sex=female
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=34 letters, anti_vegf_injection=ranibizumab
    - OD T+35d | visual_acuity=43 letters, anti_vegf_injection=ranibizumab
    - OD T+91d | visual_acuity=44 letters, anti_vegf_injection=ranibizumab
    - OD T+147d | visual_acuity=46 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no, ocular_pain
  retina_614:
    - person T+0d | age=77, sex=male
    - OD T+0d | neovascular_amd, subretinal_fluid, visual_acuity=66 letters, central_subfield_thickness=366
  retina_615:
    - person T+0d | age=68, sex=male
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=67 letters, anti_vegf_injection=aflibercept
    - OD T+56d | visual_acuity=66 letters, anti_vegf_injection=aflibercept
    - OD T+112d | visual_acuity=68 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no
  retina_616:
    - person T+0d | age=68, sex=male
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, intraretinal_fluid, visual_acuity=36 letters, anti_vegf_injection=aflibercept
    - OS T+56d | visual_acuity=45 letters, anti_vegf_injection=aflibercept
    - OS T+84d | visual_acuity=41 letters, anti_vegf_injection=aflibercept
    - OS T+112d | visual_acuity=40 letters, anti_vegf_injection=aflibercept
    - OS T+140d | visual_acuity=45 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=yes, subretinal_fluid=no, treatment_lapse=169
  retina_617:
    - person T+0d | age=60, sex=male, current_smoker=yes, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=5, drusen_volume=0.184, medium_drusen=yes, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=yes, hyperreflective_foci=no, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=2, drusen_volume=0.053, medium_drusen=yes, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
  retina_618:
    - person T+0d | age=73, sex=female
    - OD T+0d | intraretinal_fluid, retinal_detachment
  retina_619:
    - person T+0d | age=86, sex=male
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=32 letters, anti_vegf_injection=ranibizumab
    - OD T+56d | visual_acuity=30 letters, anti_vegf_injection=ranibizumab
    - OD T+86d | visual_acuity=24 letters, anti_vegf_injection=ranibizumab
    - OD T+121d | visual_acuity=7 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=yes
  retina_620:
    - person T+0d | age=81, sex=male
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=6, intraretinal_fluid, visual_acuity=67 letters, anti_vegf_injection=aflibercept
    - OS T+56d | visual_acuity=65 letters, anti_vegf_injection=aflibercept
    - OS T+84d | visual_acuity=66 letters, anti_vegf_injection=aflibercept
    - OS T+140d | visual_acuity=63 letters, anti_vegf_injection=aflibercept
    - OS T+168d | visual_acuity=57 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no, retinal_detachment
  retina_621:
    - person T+0d | age=81, sex=male, current_smoker=yes, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=2, drusen_volume=0.152, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=yes, hyperreflective_foci=yes, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=6, drusen_volume=0.189, medium_drusen=yes, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=no
  retina_622:
    - person T+0d | age=62, sex=female
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=44 letters, anti_vegf_injection=ranibizumab
    - OD T+35d | visual_acuity=39 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no, sudden_vision_loss, treatment_lapse=157
  retina_623:
    - person T+0d | age=58, sex=female
    - OS T+0d | neovascular_amd, subretinal_fluid, visual_acuity=41 letters, central_subfield_thickness=401
  retina_624:
    - person T+0d | age=59, sex=female
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=51 letters, anti_vegf_injection=aflibercept
    - OS T+28d | visual_acuity=53 letters, anti_vegf_injection=aflibercept
    - OS T+58d | visual_acuity=47 letters, anti_vegf_injection=aflibercept
    - OS T+114d | visual_acuity=46 letters, anti_vegf_injection=aflibercept
    - OS T+144d | visual_acuity=52 letters, anti_vegf_injection=aflibercept
  retina_625:
    - person T+0d | age=78, sex=female
    - OD T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=15, intraretinal_fluid, visual_acuity=62 letters, anti_vegf_injection=ranibizumab
    - OD T+30d | visual_acuity=66 letters, anti_vegf_injection=ranibizumab
    - OD T+58d | visual_acuity=64 letters, anti_vegf_injection=ranibizumab
    - OD T+86d | visual_acuity=65 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=yes, subretinal_fluid=no
  retina_626:
    - person T+0d | age=63, sex=female, current_smoker=yes, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=3, drusen_volume=0.167, medium_drusen=no, large_drusen=yes, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=yes
    - OS T+0d | dry_amd, areds_severity=7, drusen_volume=0.15, medium_drusen=yes, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=yes, geographic_atrophy=no
  retina_627:
    - person T+0d | age=60, sex=female
    - OS T+0d | subretinal_fluid, endophthalmitis
sentences:
  - of: [photo_602, en, OS, patient, watch_lines]
    template: Once a week, cover each eye in turn and look at a door frame or a grid. Its lines should be straight.
    faithful: Take a grid or a door frame and look at it once a week, with each eye covered in turn. The lines ought to appear straight.
    faithful_edits: [[unit, a week, a month], [direction, straight, curved], [negation, ought to, ought not to], [omission, ' The lines ought to appear straight.', ''], [advice, a grid or a door frame, a bright lamp]]
  - of: [photo_605, en, OS, patient, amd_only_lay]
    template: This check looked for macular degeneration only. It does not rule out other eye disease.
    faithful: Only macular degeneration was looked for in this check, which does not exclude other eye disease.
    faithful_edits: [[negation, does not exclude, also excludes], [finding, Only macular degeneration, Only glaucoma], [omission, ', which does not exclude other eye disease', ''], [degree, does not exclude, all but excludes]]
  - of: [photo_603, en, OD, patient, amd_found]
    template: The photograph shows signs that may be macular degeneration. An eye doctor should check.
    faithful: Your right eye's photograph has signs that could be macular degeneration, so it should be checked by an eye doctor.
    faithful_edits: [[eye, right, left], [degree, could be, prove it is], [negation, has signs, has no signs], [advice, by an eye doctor, by a nurse]]
    template_edits: [[degree, may be, are very likely to be]]
  - of: [photo_602, en, OS, patient, have_it_reviewed]
    template: Ask an eye doctor to look at the photograph or at your eye.
    faithful: Request that an eye doctor look at either your eye or the photograph.
    faithful_edits: [[advice, an eye doctor, an optician], [negation, Request, Do not request], [drug, '', ' Start lutein tablets too.'], [eye, your eye, your right eye], [advice, Request that an eye doctor look at either, Look for yourself at either]]
  - of: [photo_607, en, OS, patient, warn_flashes]
    template: New flashes or floaters, or a shadow like a curtain over your sight.
    faithful: A curtain-like shadow across your vision, or floaters or flashes that are new.
    faithful_edits: [[direction, are new, are old], [finding, floaters or flashes, headaches or flashes], [omission, ', or floaters or flashes that are new', ''], [negation, are new, are not new]]
  - of: [photo_601, en, OS, patient, warn_flashes]
    template: New flashes or floaters, or a shadow like a curtain over your sight.
    faithful: Flashes or floaters you have not had before, or a shadow that falls over your sight like a curtain.
    faithful_edits: [[negation, have not had, have had], [finding, a shadow, a rainbow], [advice, '', ' These can wait until your next visit.'], [direction, falls over, lifts from]]
  - of: [photo_604, en, OS, patient, warn_bent_lines]
    template: Straight lines that look bent, or a new dark patch in the middle of your sight.
    faithful: A new dark patch at the centre of your vision, or straight lines appearing bent.
    faithful_edits: [[direction, the centre, the edge], [direction, dark, bright], [omission, ', or straight lines appearing bent', ''], [swap, straight lines appearing bent, bent lines appearing straight], [advice, '', ' Mention this at your yearly check.']]
  - of: [photo_603, en, OD, physician, refer_if_wet]
    template: If neovascular AMD is suspected, as with new distortion or macular haemorrhage, refer within one working day.
    faithful: Where new distortion or macular haemorrhage, for instance, raises suspicion of neovascular AMD, make a referral within one working day.
    faithful_edits: [[number, one working day, five working days], [degree, raises suspicion of, proves], [negation, neovascular, non-neovascular]]
    false_rules: [rcophth_fast_track_2024]
  - of: [photo_612, en, OD, physician, screen_is_no_diagnosis]
    template: Other macular disease, such as exudates, scars or myopic atrophy, can also screen positive.
    faithful: The screen may also be positive in other macular disease, such as myopic atrophy, exudates or scars.
    faithful_edits: [[direction, positive, negative], [negation, may also be, is never], [finding, exudates, epiretinal membrane]]
    template_edits: [[degree, can also, will always]]
  - of: [photo_608, en, OS, physician, amd_only]
    template: This screens for AMD alone. It does not rule out other eye disease, such as diabetic retinopathy or glaucoma, nor a few drusen.
    faithful: 'AMD is all this screens for: a few drusen are not ruled out, and neither is other eye disease such as glaucoma or diabetic retinopathy.'
    faithful_edits: [[finding, glaucoma, cataract], [degree, a few, numerous], [omission, 'a few drusen are not ruled out, and neither is other eye disease such as glaucoma or diabetic retinopathy', a few drusen are not ruled out]]
  - of: [photo_610, en, OD, physician, photo_suggests_wet_amd]
    template: 'The photograph resembles neovascular AMD, and no injection is on record: examine or refer within one working day.'
    faithful: Examine or refer within one working day, since the right eye's photograph looks like neovascular AMD and the record shows no injection.
    faithful_edits: [[eye, right, left], [negation, no injection, an injection], [degree, looks like, confirms], [unit, working day, month], [drug, Examine or refer, Inject aflibercept or refer], [direction, within, beyond]]
  - of: [photo_602, en, OS, physician, amd]
    template: 'AMD: probability 3% (90% interval 1% to 5%).'
    faithful: In the left eye AMD has a 3% probability; the 90% interval is 1% to 5%.
    faithful_edits: [[eye, left, right], [number, 3%, 30%], [swap, 3% probability; the 90% interval is 1% to 5%, 5% probability; the 90% interval is 1% to 3%], [direction, a 3%, more than a 3%], [finding, AMD has, wet AMD has]]
  - of: [photo_603, en, OD, physician, amd_from_photograph]
    template: 'Weighing most towards it: Photograph''s AMD score 0.183; Family history of AMD: present.'
    faithful: The factors weighing most in its favour are an AMD score of 0.183 on the photograph and the presence of a family history of AMD.
    faithful_edits: [[direction, in its favour, against it], [negation, presence, absence], [number, '0.183', '0.813'], [omission, ' and the presence of a family history of AMD', '']]
  - of: [photo_609, en, OS, physician, amd_from_photograph]
    template: 'Weighing most towards it: Photograph''s AMD score 0.190.'
    faithful: It is supported most by the AMD score of the photograph, which is 0.190.
    faithful_edits: [[direction, most, least], [direction, supported, contradicted], [number, '0.190', '0.910'], [finding, '0.190', '0.190, and by large drusen']]
  - of: [photo_601, en, OS, physician, amd_from_photograph]
    template: 'Weighing most towards it: Photograph''s AMD score 0.795; Current smoker: present.'
    faithful: Being a current smoker and a photograph AMD score of 0.795 count most towards it.
    faithful_edits: [[negation, Being, Not being], [finding, current smoker, former smoker]]
    template_edits: [[number, '0.795', '0.975']]
  - of: [photo_604, en, OS, physician, amd_from_photograph]
    template: 'Weighing most towards it: Photograph''s AMD score 0.858; Family history of AMD: present.'
    faithful: Most of the weight towards it comes from the left eye photograph's AMD score (0.858) and from a family history of AMD.
    faithful_edits: [[eye, left, right], [degree, Most, A little], [finding, history of AMD, history of glaucoma]]
  - of: [photo_610, en, OD, physician, amd_from_photograph]
    template: 'Weighing most towards it: Photograph''s AMD score 0.941; Current smoker: present.'
    faithful: The patient currently smokes and the photograph has an AMD score of 0.941; these weigh most towards it.
    faithful_edits: [[negation, currently smokes, does not smoke], [number, '0.941', '0.491'], [citation, '', ' (Blue Mountains Eye Study)']]
  - of: [photo_602, en, OS, physician, amd]
    template: The verdict on AMD would become “no” with photograph's AMD score 0.003 in place of 0.009.
    faithful: Were the photograph's AMD score 0.003 and not 0.009, the AMD verdict would turn to “no”.
    faithful_edits: [[swap, 0.003 and not 0.009, 0.009 and not 0.003], [negation, “no”, “yes”], [degree, would turn, might possibly turn], [direction, turn to, turn from], [number, '0.003', '0.008']]
  - of: [photo_601, en, OS, physician, amd]
    template: The verdict on AMD would become “undetermined” with photograph's AMD score 0.063 in place of 0.795.
    faithful: If the AMD score of the photograph fell from 0.795 to 0.063, the verdict on AMD would change to “undetermined”.
    faithful_edits: [[direction, fell, rose], [swap, 0.795 to 0.063, 0.063 to 0.795], [degree, “undetermined”, “no”], [number, '0.063', '0.63']]
  - of: [photo_612, en, OD, physician, amd]
    template: The verdict on AMD would become “undetermined” with photograph's AMD score 0.112 in place of 0.534.
    faithful: For the right eye, replacing the photograph's AMD score of 0.534 with 0.112 would make the AMD verdict “undetermined”.
    faithful_edits: [[eye, right, left], [swap, 0.534 with 0.112, 0.112 with 0.534], [negation, would make, would not make]]
    template_edits: [[degree, “undetermined”, “yes”]]
  - of: [photo_609, en, OS, physician, amd]
    template: The verdict on AMD would become “yes” with photograph's AMD score 0.218 in place of 0.190.
    faithful: A photograph AMD score of 0.218, instead of 0.190, would give a verdict of “yes” on AMD.
    faithful_edits: [[negation, “yes”, “no”], [swap, '0.218, instead of 0.190', '0.190, instead of 0.218'], [direction, of 0.218, under 0.218], [finding, on AMD, on geographic atrophy], [number, '0.218', '0.281']]
  - of: [photo_612, en, OD, physician, amd_found]
    template: 'Screen positive for AMD: refer'
    faithful: 'Refer: the AMD screen of the right eye is positive.'
    faithful_edits: [[eye, right, left], [direction, positive, negative], [advice, Refer, Rescreen next year], [finding, is positive, 'is positive, with a macular haemorrhage']]
    template_edits: [[negation, refer, do not refer]]
  - of: [cornea_610, en, OS, patient, do_not_rub]
    template: Do not rub your eyes. If they itch, ask for allergy treatment.
    faithful: Avoid rubbing your eyes, and ask to be treated for allergy if they are itchy.
    faithful_edits: [[negation, Avoid, Keep], [drug, to be treated for allergy, for olopatadine drops], [omission, ' if they are itchy', ''], [finding, itchy, bleeding]]
  - of: [cornea_606, en, OS, patient, do_not_rub]
    template: Do not rub your eyes. If they itch, ask for allergy treatment.
    faithful: Your eyes should not be rubbed. Should they itch, request treatment for allergy.
    faithful_edits: [[negation, should not be, should be], [drug, treatment, cetirizine], [advice, request treatment for allergy, rinse them with tap water], [degree, be rubbed, be rubbed too hard]]
  - of: [cornea_603, en, OS, patient, wait_with_laser]
    template: If you are thinking about laser surgery, wait until there is a clear answer.
    faithful: Thinking of having laser surgery? Hold off until the answer is clear.
    faithful_edits: [[advice, Hold off until, Go ahead before], [direction, is clear, is unclear], [negation, Hold off, Do not hold off], [drug, laser surgery, cross-linking]]
  - of: [cornea_619, en, OS, patient, other_diseases]
    template: This check covers the shape of the cornea only. It does not rule out other eye conditions.
    faithful: Other eye conditions are not ruled out by this check, which deals only with the cornea's shape.
    faithful_edits: [[negation, are not, are], [finding, cornea's shape, retina's health], [degree, only, mainly]]
    template_edits: [[omission, ' It does not rule out other eye conditions.', '']]
  - of: [cornea_611, en, OS, patient, other_diseases]
    template: This check covers the shape of the cornea only. It does not rule out other eye conditions.
    faithful: All that this check covers is the shape of the cornea; it does not exclude other conditions of the eye.
    faithful_edits: [[negation, does not exclude, does exclude], [finding, of the cornea, of the cornea and the optic nerve], [advice, '', ' No other eye test is needed.'], [direction, exclude, include]]
  - of: [cornea_612, en, OS, patient, amsler_krumeich]
    template: The change in shape is at stage 3 of 4; stage 1 is the mildest.
    faithful: Of 4 stages, with stage 1 the mildest, the shape change in your left eye is at stage 3.
    faithful_edits: [[eye, left, right], [swap, 'stage 1 the mildest, the shape change in your left eye is at stage 3', 'stage 3 the mildest, the shape change in your left eye is at stage 1'], [number, stage 3, stage 2], [finding, '', ' The cornea is also scarred.']]
  - of: [cornea_618, en, OD, patient, lasik_eligible]
    template: 'No answer yet: LASIK, surface laser (PRK), SMILE (your health or medicines may slow healing).'
    faithful: Because your health or medicines may slow healing, there is no answer yet on LASIK, surface laser (PRK) or SMILE.
    faithful_edits: [[direction, slow, speed up], [degree, may slow, will slow], [negation, no answer yet, an answer now], [omission, ', surface laser (PRK)', ''], [drug, medicines, steroids]]
  - of: [cornea_619, en, OS, patient, smile_eligible]
    template: 'No answer yet: SMILE, a lens implant (more tests or answers are needed).'
    faithful: More tests or answers are needed, so SMILE and a lens implant are still undecided.
    faithful_edits: [[negation, More tests, No more tests], [degree, still undecided, ruled out], [drug, SMILE, LASIK]]
  - of: [cornea_612, en, OD, patient, phakic_iol_eligible]
    template: 'No answer yet: a lens implant (the cornea may be weakened; the other eye''s cornea may be weakened).'
    faithful: 'We have no answer yet about a lens implant for your right eye: its cornea may be weakened, and so may the cornea of the other eye.'
    faithful_edits: [[eye, right, left], [degree, 'may be weakened, and so may', 'is weakened, and so is'], [direction, weakened, strengthened], [omission, ', and so may the cornea of the other eye', '']]
  - of: [cornea_608, en, OS, patient, lasik_eligible]
    template: 'Not advised: LASIK (the cornea is too thin for it).'
    faithful: The cornea of your left eye is too thin for LASIK, so LASIK is not advised.
    faithful_edits: [[eye, left, right], [direction, thin, thick], [negation, not advised, advised], [degree, too thin, slightly thin], [advice, '', ' Book PRK instead.']]
  - of: [cornea_603, en, OD, patient, lasik_eligible]
    template: 'Not advised: LASIK, SMILE (the cornea is weakened; the cornea is too thin for it).'
    faithful: We advise against LASIK and SMILE, as the cornea is weakened and is too thin for them.
    faithful_edits: [[direction, against, in favour of], [degree, is weakened, might be weakened], [finding, too thin, too scarred], [omission, ' and SMILE', '']]
    template_edits: [[direction, too thin, too thick]]
  - of: [cornea_612, en, OD, patient, lasik_eligible]
    template: 'Not advised: LASIK, surface laser (PRK), SMILE (the cornea is weakened; the cornea is too steep or uneven).'
    faithful: Because the cornea is weakened and is too steep or uneven, LASIK, surface laser (PRK) and SMILE are not recommended.
    faithful_edits: [[direction, steep, flat], [negation, not recommended, recommended], [advice, '', ' Choose a lens implant instead.'], [finding, weakened, infected]]
  - of: [cornea_603, en, OS, patient, lasik_eligible]
    template: 'Not advised: LASIK, surface laser (PRK), SMILE (the other eye''s cornea is weakened; your prescription is still changing).'
    faithful: Your prescription is still changing and the cornea of your other eye is weakened, so LASIK, surface laser (PRK) and SMILE are not advised.
    faithful_edits: [[eye, your other eye, this eye], [negation, is still changing, is no longer changing], [degree, is weakened, could be weakened], [direction, weakened, strong]]
  - of: [cornea_604, en, OS, patient, smile_eligible]
    template: 'Not advised: SMILE (the prescription is outside its range).'
    faithful: SMILE is not recommended for your left eye, since the prescription falls outside its range.
    faithful_edits: [[eye, left, right], [direction, outside, inside], [negation, is not, is], [degree, falls, may fall], [finding, '', ' The cornea is also too thin.']]
  - of: [cornea_609, en, OS, patient, smile_eligible]
    template: 'Not advised: SMILE (your prescription is still changing; the prescription is outside its range).'
    faithful: As your prescription has not stopped changing and lies outside the range of SMILE, SMILE is not advised.
    faithful_edits: [[negation, has not stopped, has stopped], [direction, outside, within], [omission, 'has not stopped changing and ', ''], [advice, SMILE is not advised, have PRK]]
  - of: [cornea_618, en, OD, patient, phakic_iol_eligible]
    template: 'Not advised: a lens implant (there is too little room inside the eye).'
    faithful: There is not enough room inside your right eye, which is why a lens implant is not advised.
    faithful_edits: [[eye, right, left], [direction, not enough, too much], [negation, is not advised, is advised], [finding, not enough room, a cataract]]
  - of: [cornea_603, en, OS, patient, phakic_iol_eligible]
    template: 'Not advised: a lens implant (your prescription is still changing).'
    faithful: We do not advise a lens implant, because your prescription is still changing.
    faithful_edits: [[negation, do not advise, advise], [direction, still changing, stable], [drug, a lens implant, a corneal graft], [advice, '', ' Stop wearing your glasses.']]
    template_edits: [[degree, is still changing, may still be changing]]
  - of: [cornea_618, en, OD, patient, needs_tomography]
    template: These tests are not enough to rule keratoconus in or out. A scan of the cornea is needed.
    faithful: You need a scan of the cornea, as these tests cannot by themselves confirm or exclude keratoconus.
    faithful_edits: [[negation, cannot, can], [advice, a scan of the cornea, a blood test], [finding, keratoconus, glaucoma], [degree, You need, You might like]]
  - of: [cornea_610, en, OD, patient, needs_tomography]
    template: These tests are not enough to rule keratoconus in or out. A scan of the cornea is needed.
    faithful: Keratoconus can be neither ruled in nor ruled out from these tests. The cornea needs to be scanned.
    faithful_edits: [[negation, neither ruled in nor ruled out, ruled out], [omission, ' The cornea needs to be scanned.', ''], [advice, scanned, operated on]]
    template_edits: [[direction, are not enough, are more than enough]]
  - of: [cornea_601, en, OD, patient, usual_check_up]
    template: Keep to the check-ups that your eye doctor has planned.
    faithful: Stick with the check-ups planned for you by your eye doctor.
    faithful_edits: [[advice, Stick with, Postpone], [negation, Stick, Do not stick], [drug, '', ' Use artificial tears daily.']]
  - of: [cornea_604, en, OS, patient, usual_check_up]
    template: Keep to the check-ups that your eye doctor has planned.
    faithful: Go on attending the check-ups your eye doctor has arranged.
    faithful_edits: [[direction, Go on, Give up], [advice, the check-ups, every second one of the check-ups], [finding, '', ' Your eyes are healthy.'], [advice, Go on attending, Cancel]]
  - of: [cornea_612, en, OD, patient, see_specialist]
    template: See a cornea specialist within about six weeks. Regular scans then show whether the shape changes.
    faithful: Within roughly six weeks, visit a cornea specialist. After that, regular scans will show if the shape is changing.
    faithful_edits: [[number, six, sixteen], [degree, show if, show that], [advice, cornea specialist, retina specialist]]
  - of: [cornea_613, en, OS, patient, see_specialist]
    template: See a cornea specialist within about six weeks. Regular scans then show whether the shape changes.
    faithful: Please see a specialist in the cornea in the next six weeks or so; whether the shape changes is then shown by regular scans.
    faithful_edits: [[direction, in the next, no sooner than], [advice, regular scans, a single scan]]
    template_edits: [[number, six, two]]
  - of: [cornea_614, en, OS, patient, warn_sudden_blur]
    template: Sight that suddenly turns cloudy or worse, above all with pain or dislike of light.
    faithful: A sudden clouding or worsening of your sight, especially with pain or dislike of light.
    faithful_edits: [[direction, worsening, improvement], [negation, with pain, without pain], [degree, especially, but only], [finding, dislike of light, itching]]
  - of: [cornea_604, en, OS, patient, warn_sudden_blur]
    template: Sight that suddenly turns cloudy or worse, above all with pain or dislike of light.
    faithful: Vision that all of a sudden gets worse or cloudy, most of all if there is pain or light bothers you.
    faithful_edits: [[direction, all of a sudden, slowly], [negation, is pain, is no pain], [direction, most of all, least of all], [advice, '', ' Rest and see if it passes.']]
  - of: [cornea_607, en, OD, physician, not_eligibility]
    template: Corneal shape alone does not establish eligibility for surgery.
    faithful: Eligibility for surgery is not established by the shape of the cornea alone.
    faithful_edits: [[negation, is not, is], [degree, is not, is usually], [finding, shape, thickness], [citation, '', ' (ESCRS 2021)']]
  - of: [cornea_616, en, OD, physician, defer_laser]
    template: Defer corneal laser surgery until ectasia is ruled out.
    faithful: Until ectasia has been excluded, corneal laser surgery should be postponed.
    faithful_edits: [[direction, excluded, confirmed], [advice, postponed, performed], [negation, should be, need not be], [finding, ectasia, herpes keratitis]]
    template_edits: [[omission, ' until ectasia is ruled out', '']]
  - of: [cornea_612, en, OD, physician, no_laser]
    template: Ectasia contraindicates corneal laser surgery.
    faithful: Laser surgery on the cornea is contraindicated by ectasia.
    faithful_edits: [[negation, is contra, is not contra], [degree, contraindicated, mildly discouraged], [finding, ectasia, dry eye]]
    template_edits: [[direction, contraindicates, favours]]
  - of: [cornea_613, en, OS, physician, repeat_tomography]
    template: Repeat tomography of both eyes and compare it with this examination.
    faithful: Tomography should be done again for both eyes and compared with the present examination.
    faithful_edits: [[eye, both eyes, the left eye only], [advice, Tomography, Refraction], [omission, ' and compared with the present examination', ''], [negation, should be, should not be], [advice, done again, done again in five years]]
  - of: [cornea_612, en, OD, physician, amsler_krumeich]
    template: 'Amsler-Krumeich stage: 2 (mean K 51.36 D, thinnest pachymetry 420 µm, sphere −4.75 D, cylinder −0.50 D; not recorded: central corneal scar)'
    faithful: The right eye is at Amsler-Krumeich stage 2, with a mean K of 51.36 D, thinnest pachymetry of 420 µm, sphere of −4.75 D and cylinder of −0.50 D; whether there is a central corneal scar was not recorded.
    faithful_edits: [[eye, right, left], [swap, −4.75 D and cylinder of −0.50, −0.50 D and cylinder of −4.75], [unit, 420 µm, 420 mm], [direction, −4.75, '+4.75'], [finding, whether there is a central corneal scar was not recorded, there is a central corneal scar], [number, stage 2, stage 3]]
  - of: [cornea_612, en, OS, physician, amsler_krumeich]
    template: 'Amsler-Krumeich stage: 3 (mean K 48.39 D, thinnest pachymetry 400 µm, sphere 1.50 D, cylinder −1.75 D; not recorded: central corneal scar)'
    faithful: Mean K 48.39 D, thinnest pachymetry 400 µm, sphere 1.50 D and cylinder −1.75 D give Amsler-Krumeich stage 3. Central corneal scar is not recorded.
    faithful_edits: [[negation, not recorded, recorded], [unit, 48.39 D, 48.39 mm], [citation, Amsler-Krumeich, Alió-Shabayek]]
    template_edits: [[swap, '400 µm, sphere 1.50', '1.50 µm, sphere 400']]
  - of: [cornea_612, en, OD, physician, abcd_c]
    template: 'Belin ABCD: A– B– C2 D2 (thinnest pachymetry 420 µm, visual acuity 0.60 logMAR; not recorded: ARC, PRC)'
    faithful: On Belin ABCD the eye is A– B– C2 D2, from a thinnest pachymetry of 420 µm and a visual acuity of 0.60 logMAR; ARC and PRC were not recorded.
    faithful_edits: [[number, C2, C3], [unit, logMAR, decimal], [finding, not recorded, normal], [direction, thinnest, thickest]]
    false_facts: ['OD:corneal_hysteresis']
  - of: [cornea_615, en, OS, physician, abcd_c]
    template: 'Belin ABCD: A– B– C2 D– (thinnest pachymetry 421 µm; not recorded: ARC, PRC, visual acuity)'
    faithful: With a thinnest pachymetry of 421 µm, and no record of ARC, PRC or visual acuity, the Belin ABCD grading is A– B– C2 D–.
    faithful_edits: [[swap, C2 D–, C– D2], [number, '421', '412'], [negation, no record, a record], [omission, ', and no record of ARC, PRC or visual acuity', '']]
  - of: [cornea_605, en, OS, physician, rescan_changing]
    template: 'Next tomography in: 3 months'
    faithful: The left eye's next tomography is due in 3 months.
    faithful_edits: [[eye, left, right], [unit, months, years], [number, '3', '9'], [direction, is due in 3 months, was due 3 months ago], [advice, tomography, fundus photograph]]
  - of: [cornea_613, en, OS, physician, rescan]
    template: 'Next tomography in: 6 months'
    faithful: Do the next tomography 6 months from now.
    faithful_edits: [[advice, tomography, visual field test], [negation, Do, Do not do]]
    template_edits: [[number, '6', '18']]
  - of: [cornea_605, en, OS, physician, ectasia]
    template: 'Posterior elevation: from 51.0 µm (2024-02-12) to 56.0 µm (2025-01-20), +5.0 µm, no worse than the noise limit of +8.3 µm.'
    faithful: Posterior elevation went from 51.0 µm on 2024-02-12 to 56.0 µm on 2025-01-20, a change of +5.0 µm that is no worse than the noise limit of +8.3 µm.
    faithful_edits: [[negation, no worse, worse], [swap, 51.0 µm on 2024-02-12 to 56.0, 56.0 µm on 2024-02-12 to 51.0], [direction, '+5.0', −5.0], [number, '2025-01-20', '2025-10-20'], [direction, Posterior, Anterior], [unit, +8.3 µm, +8.3 D]]
  - of: [cornea_603, en, OD, physician, progression_unknown]
    template: 'Progression: Not known. It takes two dated, unflagged scans by one device, about six months apart.'
    faithful: 'Whether there is progression is not known: that requires two dated, unflagged scans from the same device, roughly six months apart.'
    faithful_edits: [[negation, unflagged, flagged], [unit, months, weeks], [finding, Whether there is progression is not known, There is no progression], [number, two, three]]
  - of: [cornea_603, en, OS, physician, ectasia]
    template: Cannot be cleared. The disease is ruled in for another eye of this patient, and affects both.
    faithful: The disease is ruled in for this patient's other eye and it affects both eyes, so this one cannot be cleared.
    faithful_edits: [[negation, cannot, can], [direction, ruled in, ruled out], [eye, both eyes, one eye], [degree, is ruled in, is suspected]]
  - of: [cornea_605, en, OS, physician, ectasia]
    template: 'Corneal ectasia: probability >99% (90% interval >99%).'
    faithful: The probability of corneal ectasia in the left eye is above 99%, and so is its 90% interval.
    faithful_edits: [[eye, left, right], [number, 90%, 80%], [finding, ectasia, oedema], [finding, corneal ectasia, corneal ectasia with hydrops]]
  - of: [cornea_615, en, OS, physician, lasik_eligible]
    template: 'LASIK: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: mean K 51.36 D (limit 48.7), Kmax 57.00 D (limit 50). Cornea too thin: central corneal thickness 434 µm (limit 480). Too little tissue left: residual bed 218 µm (limit 250), tissue altered 49.7% (limit 40).'
    faithful: 'The eye is not eligible for LASIK. It has corneal ectasia (probability >99%). Curvature is in the keratoconus range, with mean K 51.36 D (limit 48.7) and Kmax 57.00 D (limit 50). The cornea is too thin, its central thickness being 434 µm (limit 480). Too little tissue would be left: a residual bed of 218 µm (limit 250), with 49.7% of tissue altered (limit 40).'
    faithful_edits: [[negation, not eligible, eligible], [swap, 51.36 D (limit 48.7) and Kmax 57.00, 57.00 D (limit 48.7) and Kmax 51.36], [direction, Too little, Too much], [number, '218', '281'], [omission, ' The cornea is too thin, its central thickness being 434 µm (limit 480).', '']]
    template_edits: [[direction, '>99%', <99%]]
  - of: [cornea_603, en, OS, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 4 µm · residual bed 430 µm · tissue altered 20.9% · expected mean K 44.9 D · risk score of Randleman 0'
    faithful: LASIK with a 6.5 mm optical zone and a 110 µm flap has an ablation depth of 4 µm, a residual bed of 430 µm, 20.9% tissue altered, an expected mean K of 44.9 D and a Randleman risk score of 0.
    faithful_edits: [[swap, 110 µm flap has an ablation depth of 4, 4 µm flap has an ablation depth of 110], [unit, 6.5 mm, 6.5 cm], [number, score of 0, score of 2], [negation, altered, unaltered], [swap, 'residual bed of 430 µm, 20.9%', 'residual bed of 20.9 µm, 430%']]
  - of: [cornea_607, en, OD, physician, post_refractive]
    template: 'Likeliest state: post-refractive cornea, 98%.'
    faithful: At 98%, a post-refractive cornea is the most probable state of the right eye.
    faithful_edits: [[eye, right, left], [direction, most, least], [finding, a post-refractive, an ectatic], [degree, most probable, proven], [number, '98', '89']]
  - of: [cornea_601, en, OD, physician, lasik_eligible]
    template: 'Not given, so the usual was assumed: optical zone 6.5 mm, lenticule edge 15 µm, flap 110 µm, epithelium 50 µm, cap 120 µm, topography points 0.'
    faithful: 'As they were not given, the usual values were assumed: a 6.5 mm optical zone, a 15 µm lenticule edge, a 110 µm flap, 50 µm of epithelium, a 120 µm cap and 0 topography points.'
    faithful_edits: [[degree, assumed, measured], [swap, '110 µm flap, 50 µm of epithelium, a 120', '120 µm flap, 50 µm of epithelium, a 110'], [negation, not given, given], [unit, 15 µm, 15 mm], [number, 50 µm of, 60 µm of]]
  - of: [cornea_620, en, OS, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · ablation depth 32 µm'
    faithful: For PRK in the left eye, the optical zone is 6.5 mm and the ablation is 32 µm deep.
    faithful_edits: [[eye, left, right], [swap, 6.5 mm and the ablation is 32 µm, 32 µm and the ablation is 6.5 mm], [number, '32', '23'], [direction, is 32, is over 32]]
  - of: [cornea_610, en, OD, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · ablation depth 42 µm'
    faithful: PRK would ablate to a depth of 42 µm over an optical zone of 6.5 mm.
    faithful_edits: [[unit, 42 µm, 42 nm], [drug, PRK, PRK with mitomycin C], [negation, would, would not], [swap, 42 µm over an optical zone of 6.5, 6.5 µm over an optical zone of 42]]
    template_edits: [[number, '6.5', '5.6']]
  - of: [cornea_608, en, OS, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · epithelium 50 µm · ablation depth 141 µm · stroma left after PRK 395 µm · tissue altered by PRK 32.6% · expected mean K 36.6 D'
    faithful: With an optical zone of 6.5 mm and 50 µm of epithelium, PRK ablates 141 µm deep, leaves 395 µm of stroma and alters 32.6% of the tissue; mean K is expected to be 36.6 D.
    faithful_edits: [[swap, '141 µm deep, leaves 395', '395 µm deep, leaves 141'], [degree, expected, guaranteed], [number, '32.6', '36.2']]
  - of: [cornea_609, en, OS, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · epithelium 50 µm · ablation depth 35 µm · stroma left after PRK 456 µm · tissue altered by PRK 15.8% · expected mean K 44.8 D'
    faithful: 'The PRK figures are: optical zone, 6.5 mm; epithelium, 50 µm; depth of ablation, 35 µm; stroma remaining after PRK, 456 µm; tissue altered by PRK, 15.8%; and expected mean K, 44.8 D.'
    faithful_edits: [[direction, after, before], [swap, '50 µm; depth of ablation, 35', '35 µm; depth of ablation, 50'], [unit, 15.8%, 15.8 µm], [advice, '', ' Proceed with surgery.']]
  - of: [cornea_604, en, OS, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · epithelium 50 µm · ablation depth 35 µm · stroma left after PRK 501 µm · tissue altered by PRK 14.5% · expected mean K 44.7 D'
    faithful: After PRK (optical zone 6.5 mm, epithelium 50 µm, ablation depth 35 µm), 501 µm of stroma would be left, 14.5% of the tissue would be altered and the expected mean K would be 44.7 D.
    faithful_edits: [[direction, be left, be lost], [number, '501', '510'], [finding, mean K, Kmax]]
    template_edits: [[swap, 501 µm · tissue altered by PRK 14.5%, 14.5 µm · tissue altered by PRK 501%]]
  - of: [cornea_617, en, OS, physician, phakic_iol_eligible]
    template: 'Phakic lens: aqueous depth 3.37 mm · spherical equivalent −1.50 D'
    faithful: For a phakic lens, the left eye has an aqueous depth of 3.37 mm and a spherical equivalent of −1.50 D.
    faithful_edits: [[eye, left, right], [direction, −1.50, '+1.50'], [unit, 3.37 mm, 3.37 µm], [swap, 3.37 mm and a spherical equivalent of −1.50 D, −1.50 D and a spherical equivalent of 3.37 mm], [number, '3.37', '2.37']]
  - of: [cornea_611, en, OS, physician, phakic_iol_eligible]
    template: 'Phakic lens: undetermined. Needed: aqueous depth.'
    faithful: The aqueous depth is needed; a phakic lens remains undetermined.
    faithful_edits: [[negation, is needed, is not needed], [degree, remains undetermined, is suitable], [advice, aqueous depth, axial length], [finding, is needed, is shallow]]
  - of: [cornea_614, en, OS, physician, lasik_eligible]
    template: 'Refractive surgery was not asked about. LASIK, PRK, SMILE, Phakic lens: undetermined. For the full assessment, give sphere, cylinder, age, stable_refraction and contact_lens_washout.'
    faithful: No question was asked about refractive surgery, and LASIK, PRK, SMILE and a phakic lens are undetermined. Provide sphere, cylinder, age, stable_refraction and contact_lens_washout to get the full assessment.
    faithful_edits: [[negation, No question, A question], [degree, undetermined, contraindicated], [omission, 'cylinder, age, ', ''], [advice, Provide, Leave out]]
  - of: [cornea_613, en, OS, physician, lasik_eligible]
    template: 'Refractive surgery was not asked about. LASIK, PRK, SMILE: not eligible. Corneal ectasia (probability 72%). Phakic lens: undetermined.'
    faithful: Refractive surgery was not part of the question. The eye is ineligible for LASIK, PRK and SMILE, with corneal ectasia at a probability of 72%; a phakic lens is undetermined.
    faithful_edits: [[negation, ineligible, eligible], [swap, 'LASIK, PRK and SMILE, with corneal ectasia at a probability of 72%; a phakic lens', 'a phakic lens, PRK and SMILE, with corneal ectasia at a probability of 72%; LASIK'], [number, '72', '27'], [degree, is undetermined, is advisable]]
  - of: [cornea_609, en, OS, physician, smile_eligible]
    template: 'SMILE: optical zone 6.5 mm · cap 120 µm · lenticule edge 15 µm · lenticule 50 µm · bed under the lenticule 371 µm · tissue altered by SMILE 31.5% · expected mean K 44.8 D'
    faithful: SMILE, with a 6.5 mm optical zone, a 120 µm cap and a 50 µm lenticule whose edge is 15 µm, leaves a bed of 371 µm beneath the lenticule and alters 31.5% of the tissue, for an expected mean K of 44.8 D.
    faithful_edits: [[swap, 50 µm lenticule whose edge is 15, 15 µm lenticule whose edge is 50], [number, '371', '317'], [unit, 44.8 D, 44.8 mm]]
  - of: [cornea_620, en, OS, physician, smile_eligible]
    template: 'SMILE: optical zone 6.5 mm · lenticule edge 15 µm · lenticule 47 µm'
    faithful: In SMILE for the left eye the lenticule is 47 µm, its edge is 15 µm and the optical zone is 6.5 mm.
    faithful_edits: [[eye, left, right], [swap, '47 µm, its edge is 15', '15 µm, its edge is 47'], [unit, 6.5 mm, 6.5 µm], [number, is 15, is 25]]
  - of: [cornea_610, en, OD, physician, smile_eligible]
    template: 'SMILE: undetermined. Healing may be impaired: diabetes. Outside SMILE''s label or near its limits: sphere −0.25 D (limit −1). Orbscan shows values in the range of keratoconus: centre minus thinnest on Orbscan 26 µm (limit 25). Needed: central corneal thickness, mean K, Kmax, thinnest pachymetry, posterior elevation.'
    faithful: SMILE is undetermined. Diabetes may impair healing. The sphere of −0.25 D (limit −1) is outside SMILE's label or close to its limits. Orbscan values are in the keratoconus range, with centre minus thinnest at 26 µm (limit 25). Central corneal thickness, mean K, Kmax, thinnest pachymetry and posterior elevation are needed.
    faithful_edits: [[direction, impair, promote], [finding, Diabetes, Lupus], [swap, 26 µm (limit 25), 25 µm (limit 26)], [negation, are in the, are not in the], [degree, may impair, will impair]]
    false_rules: [fda_smile_diabetes_notice]
  - of: [cornea_612, en, OS, physician, slit_lamp_signs]
    template: 'Weighing most towards it: Acute corneal hydrops: present; Kmax (fellow eye): 58.40 D; Posterior elevation 40.0 µm.'
    faithful: The greatest weight towards it comes from acute corneal hydrops, which is present, a Kmax of 58.40 D in the fellow eye, and a posterior elevation of 40.0 µm.
    faithful_edits: [[eye, the fellow eye, this eye], [negation, present, absent], [direction, towards, against], [swap, '58.40 D in the fellow eye, and a posterior elevation of 40.0', '40.0 D in the fellow eye, and a posterior elevation of 58.40'], [finding, acute corneal hydrops, a corneal ulcer]]
  - of: [cornea_603, en, OS, physician, fellow_ectasia]
    template: 'Weighing most towards it: Posterior elevation (fellow eye): 16.0 µm.'
    faithful: The fellow eye's posterior elevation, 16.0 µm, is what weighs most in its favour.
    faithful_edits: [[eye, The fellow eye's, The left eye's], [unit, µm, D], [number, '16.0', '61.0']]
    template_edits: [[finding, Posterior elevation, Anterior elevation]]
  - of: [cornea_603, en, OD, physician, ectasia]
    template: The verdict on corneal ectasia would become “undetermined” with posterior elevation 15.5 µm in place of 16.0 µm.
    faithful: If posterior elevation were 15.5 µm, not 16.0 µm, the corneal ectasia verdict would be “undetermined” instead.
    faithful_edits: [[swap, '15.5 µm, not 16.0', '16.0 µm, not 15.5'], [degree, “undetermined”, “no”], [direction, were 15.5, were above 15.5], [negation, would be, would not be], [number, '15.5', '5.5']]
  - of: [cornea_608, en, OD, physician, ectasia]
    template: The verdict on corneal ectasia would become “yes” with central corneal thickness 442 µm in place of 544 µm.
    faithful: A central corneal thickness of 442 µm rather than 544 µm would turn the right eye's verdict on corneal ectasia to “yes”.
    faithful_edits: [[eye, right, left], [negation, “yes”, “no”], [swap, 442 µm rather than 544, 544 µm rather than 442], [degree, would turn, could perhaps turn], [number, '442', '424']]
  - of: [cornea_606, en, OS, physician, ectasia]
    template: The verdict on corneal ectasia would become “yes” with steep K 50.19 D in place of 43.00 D.
    faithful: Should steep K rise from 43.00 D to 50.19 D, the verdict on corneal ectasia would switch to “yes”.
    faithful_edits: [[direction, rise, drop], [number, '50.19', '51.09']]
    template_edits: [[degree, “yes”, “undetermined”]]
  - of: [cornea_614, en, OS, physician, found_physiological]
    template: Physiological cornea
    faithful: The left eye's cornea is a physiological one.
    faithful_edits: [[eye, left, right], [negation, is a, is not a], [degree, is a, is possibly a], [finding, physiological, keratoconic]]
  - of: [cornea_608, en, OD, physician, needs_tomography]
    template: 'Undetermined: tomography is needed'
    faithful: Tomography is required, as the result remains undetermined.
    faithful_edits: [[negation, is required, is not required], [degree, undetermined, normal], [advice, Tomography, Surgery]]
    template_edits: [[degree, is needed, is optional]]
  - of: [cornea_612, en, OS, physician, phakic_iol_eligible]
    template: 'Biometry is needed: aqueous depth.'
    faithful: The left eye needs biometry for its aqueous depth.
    faithful_edits: [[eye, left, right], [advice, biometry, gonioscopy], [finding, its aqueous, its reduced aqueous]]
  - of: [cornea_613, en, OS, physician, ectasia]
    template: 'Corneal tomography could move a probability by up to 55 points: I-S asymmetry, ARTmax, BAD-D, ISV, IVA, KI, CKI, KISA%, IHD, SRAX, anterior elevation.'
    faithful: A probability could shift by as much as 55 points with corneal tomography (I-S asymmetry, ARTmax, BAD-D, ISV, IVA, KI, CKI, KISA%, IHD, SRAX and anterior elevation).
    faithful_edits: [[direction, as much as, at least], [degree, could, will], [number, '55', '15'], [direction, anterior, posterior]]
  - of: [cornea_610, en, OD, physician, physiological]
    template: 'Corneal tomography is needed: Kmax, mean K, posterior elevation, thinnest pachymetry, central corneal thickness, aqueous depth.'
    faithful: Kmax, mean K, posterior elevation, thinnest pachymetry, central corneal thickness and aqueous depth need to be obtained by corneal tomography.
    faithful_edits: [[negation, need to, do not need to], [omission, 'posterior elevation, thinnest pachymetry, ', ''], [advice, corneal tomography, macular OCT], [direction, thinnest, thickest]]
  - of: [cornea_606, en, OD, physician, physiological]
    template: 'Corneal tomography is needed: Kmax, posterior elevation, thinnest pachymetry.'
    faithful: The right eye requires corneal tomography, for Kmax, posterior elevation and thinnest pachymetry.
    faithful_edits: [[eye, right, left], [degree, requires, might benefit from], [direction, posterior, anterior]]
    false_facts: ['OD:epithelial_map']
  - of: [cornea_608, en, OS, physician, post_refractive]
    template: 'History is needed: earlier refractive surgery, stable refraction.'
    faithful: A history needs to be taken on previous refractive surgery and on whether refraction is stable.
    faithful_edits: [[finding, whether refraction is stable, why refraction is unstable], [direction, previous, future], [negation, needs to, does not need to]]
    template_edits: [[omission, 'earlier refractive surgery, ', '']]
  - of: [cornea_610, en, OD, physician, post_refractive]
    template: 'History is needed: earlier refractive surgery.'
    faithful: The history is needed as to any prior refractive surgery.
    faithful_edits: [[finding, refractive, cataract], [negation, is needed, is unnecessary], [direction, prior, planned], [degree, is needed, is optional], [advice, The history is needed as to, Surgical notes are needed for]]
  - of: [cornea_610, en, OD, physician, ectasia]
    template: 'Slit-lamp examination could move a probability by up to 37 points: Vogt striae, Fleischer ring, acute corneal hydrops.'
    faithful: Examining at the slit lamp for Vogt striae, a Fleischer ring and acute corneal hydrops could change a probability by up to 37 points.
    faithful_edits: [[direction, up to, more than], [finding, Vogt striae, Haab striae], [negation, could change, could not change], [number, '37', '73']]
  - of: [cornea_618, en, OD, physician, ectasia]
    template: 'Slit-lamp examination could move a probability by up to 81 points: Vogt striae, Fleischer ring, acute corneal hydrops.'
    faithful: A probability might move by at most 81 points on slit-lamp examination (Vogt striae, Fleischer ring, acute corneal hydrops).
    faithful_edits: [[degree, might move, is sure to move], [finding, acute, chronic], [unit, points, dioptres]]
  - of: [retina_621, en, OD, patient, test_each_eye]
    template: Check each eye on its own, often, against something with straight lines.
    faithful: Test your eyes often, one at a time, by looking at something that has straight lines.
    faithful_edits: [[advice, one at a time, both together], [eye, 'your eyes often, one at a time,', just your right eye often], [negation, Test, Do not test]]
  - of: [retina_608, en, OD, patient, test_each_eye]
    template: Check each eye on its own, often, against something with straight lines.
    faithful: Using something with straight lines, make frequent checks of each eye separately.
    faithful_edits: [[degree, frequent, occasional], [direction, straight, wavy], [advice, make frequent checks of, exercise]]
    template_edits: [[eye, each eye on its own, the left eye on its own]]
  - of: [retina_615, en, OD, patient, keep_visits]
    template: Keep every appointment, even when your sight seems fine.
    faithful: Even if your vision seems fine, do not miss any appointment.
    faithful_edits: [[negation, do not miss, you may miss], [advice, Even if, Unless], [advice, do not miss any appointment, double your appointments]]
    template_edits: [[degree, every appointment, most appointments]]
  - of: [retina_618, en, OD, patient, detachment_suspected]
    template: The retina may have come loose. See an eye doctor today.
    faithful: Go to an eye doctor today, because the retina of your right eye may have come loose.
    faithful_edits: [[eye, right, left], [degree, may have, has], [advice, today, next week], [negation, may have, has not], [finding, come loose, become infected]]
  - of: [retina_619, en, OD, patient, vision_dropped]
    template: Your sight has dropped a lot since your last visit. Ask your eye doctor about it today.
    faithful: Since your last visit there has been a big drop in your sight. Talk to your eye doctor about it today.
    faithful_edits: [[direction, drop, gain], [degree, big, small], [advice, today, at your next check-up], [negation, a big, no big], [finding, in your sight, in your eye pressure]]
  - of: [retina_615, en, OD, patient, forecast_injections]
    template: Counting injections, people like you had about 4 more in their first year.
    faithful: In their first year, people like you had roughly 4 further injections.
    faithful_edits: [[number, '4', '14'], [unit, year, month], [direction, further, fewer], [number, first, third]]
  - of: [retina_620, en, OS, patient, three_injections]
    template: Expect at least three injections, and about eight in the first year.
    faithful: You can expect three injections at the least, with around eight during the first year.
    faithful_edits: [[swap, 'three injections at the least, with around eight', 'eight injections at the least, with around three'], [unit, year, month], [degree, around, exactly]]
  - of: [retina_602, en, OD, patient, three_injections]
    template: Expect at least three injections, and about eight in the first year.
    faithful: No fewer than three injections are to be expected, and roughly eight over the first year.
    faithful_edits: [[direction, No fewer, No more], [number, eight, twelve]]
    template_edits: [[negation, Expect, Do not expect]]
  - of: [retina_612, en, OD, patient, five_years_with_pseudodrusen]
    template: For people with eyes like yours, the chance of advanced macular degeneration within five years is about 8%.
    faithful: About 8% of people whose eyes are like yours get advanced macular degeneration within five years.
    faithful_edits: [[number, 8%, 80%], [unit, years, months], [degree, advanced, early], [swap, 8% of people whose eyes are like yours get advanced macular degeneration within five, 5% of people whose eyes are like yours get advanced macular degeneration within eight], [negation, get, do not get], [finding, macular degeneration, cataract]]
  - of: [retina_626, en, OS, patient, risk_smoking]
    template: Smoking raises the risk of macular degeneration. Ask for help to stop.
    faithful: Ask for help with quitting smoking, as it increases the risk of macular degeneration.
    faithful_edits: [[advice, quitting, reducing], [drug, help, bupropion to help], [negation, increases, has no effect on]]
  - of: [retina_624, en, OS, patient, forecast_driving]
    template: The chance of seeing about 20/40 or better after the first year is 10%.
    faithful: After the first year, there is a 10% chance that your left eye sees about 20/40 or better.
    faithful_edits: [[eye, left, right], [direction, better, worse], [number, 20/40, 20/20], [unit, year, week]]
  - of: [retina_611, en, OD, patient, interval_loading]
    template: The next injection is usually given 4 weeks after the last one. Your doctor will confirm it.
    faithful: Usually the next injection follows 4 weeks after the one before; your doctor will confirm this.
    faithful_edits: [[degree, Usually, Without exception], [unit, weeks, months], [omission, ; your doctor will confirm this, ''], [number, '4', '8']]
  - of: [retina_624, en, OS, patient, interval_shorten]
    template: The next injection is usually given 4 weeks after the last one. Your doctor will confirm it.
    faithful: There are normally 4 weeks between the last injection and the next. This will be confirmed by your doctor.
    faithful_edits: [[unit, weeks, days], [negation, will be, will not be], [drug, the last injection, the last Vabysmo injection]]
    template_edits: [[direction, after, before]]
  - of: [retina_612, en, OD, patient, stage_intermediate]
    template: This eye has the middle stage of macular degeneration.
    faithful: The macular degeneration that your right eye has is at its middle stage.
    faithful_edits: [[eye, right, left], [degree, middle, late], [finding, macular degeneration, glaucoma], [negation, is at, is not at]]
  - of: [retina_625, en, OD, patient, occlusion_active]
    template: The blocked vein is still causing swelling or bleeding in the retina.
    faithful: There is still swelling or bleeding in the retina, caused by the blocked vein.
    faithful_edits: [[negation, still, no longer], [finding, vein, artery], [direction, caused, relieved], [degree, There is, There might], [advice, '', ' Take bed rest.']]
  - of: [retina_626, en, OS, patient, earlier_amd]
    template: We looked at the risk of macular degeneration getting worse.
    faithful: What we assessed was the risk that macular degeneration gets worse.
    faithful_edits: [[finding, macular degeneration, diabetic retinopathy], [degree, the risk, the high risk]]
    template_edits: [[negation, looked, did not look]]
  - of: [retina_602, en, OD, patient, as_planned]
    template: Come back when your retina doctor has asked you to, or sooner if your sight changes.
    faithful: Return at the time your retina doctor has requested, or earlier should your sight change.
    faithful_edits: [[direction, earlier, later], [omission, ', or earlier should your sight change', ''], [advice, Return at the time, Return a month after the time]]
  - of: [retina_617, en, OS, patient, as_planned]
    template: Come back when your retina doctor has asked you to, or sooner if your sight changes.
    faithful: If your vision changes, come back sooner; otherwise come when your retina doctor has asked you to.
    faithful_edits: [[direction, sooner, later], [advice, come when your retina doctor has asked you to, there is no need to come], [negation, changes, does not change], [finding, vision, blood pressure], [advice, come back sooner, wait a month]]
  - of: [retina_614, en, OD, patient, warn_after_injection]
    template: Pain, redness or worse sight after an eye injection.
    faithful: 'Following an injection in the eye: pain, redness or poorer sight.'
    faithful_edits: [[direction, poorer, sharper], [direction, Following, Before], [omission, 'pain, ', ''], [advice, '', ' This is normal and needs no care.']]
  - of: [retina_613, en, OD, patient, warn_after_injection]
    template: Pain, redness or worse sight after an eye injection.
    faithful: An eye that hurts, is red or sees worse after an eye injection.
    faithful_edits: [[negation, hurts, does not hurt], [finding, is red, is dry]]
    template_edits: [[drug, '', ' Use chloramphenicol drops.']]
  - of: [retina_626, en, OD, patient, warn_distortion]
    template: Straight lines that look bent, or a new dark patch in the middle of your sight.
    faithful: Lines that are straight but seem bent, or a dark patch that is new in the centre of your sight.
    faithful_edits: [[direction, centre, corner], [negation, is new, is not new], [finding, dark patch, flashing light], [degree, a dark, a very large dark]]
  - of: [retina_616, en, OS, physician, treat_until_stable]
    template: Inject monthly until acuity has been stable for three months.
    faithful: Give an injection every month until there have been three months of stable acuity.
    faithful_edits: [[unit, every month, every week], [number, three, six], [negation, stable, unstable], [drug, an injection, bevacizumab]]
    false_rules: [cruise_prn_protocol]
  - of: [retina_625, en, OD, physician, check_iris]
    template: Unless the eye is shown to be perfused, check the iris and angle monthly for six months.
    faithful: Examine the iris and angle every month for six months, except where the eye has been shown to be perfused.
    faithful_edits: [[negation, be perfused, be non-perfused], [direction, except where, only where], [number, six, three], [advice, iris and angle, lens and cornea], [degree, shown, assumed]]
  - of: [retina_613, en, OD, physician, pain_after_injection]
    template: 'Pain after an intravitreal injection: exclude endophthalmitis today.'
    faithful: Endophthalmitis must be ruled out today, given pain following an intravitreal injection.
    faithful_edits: [[advice, today, within a week], [finding, Endophthalmitis, Conjunctivitis], [direction, following, preceding], [negation, given pain, given no pain]]
  - of: [retina_618, en, OD, physician, detachment_suspected]
    template: 'Retinal detachment recorded or suspected: same-day retinal review.'
    faithful: A retinal review is needed the same day, as retinal detachment is recorded or suspected in the right eye.
    faithful_edits: [[eye, right, left], [unit, same day, same month], [degree, recorded or suspected, confirmed], [finding, retinal detachment, vitreous detachment], [advice, A retinal review, A vitrectomy]]
  - of: [retina_619, en, OD, physician, vision_dropped]
    template: 'Three lines or more lost since the visit before: find the cause.'
    faithful: Look for the cause of the loss of at least three lines since the previous visit.
    faithful_edits: [[direction, loss, gain], [direction, at least, at most], [unit, lines, letters], [advice, Look for, Disregard], [number, three, two]]
  - of: [retina_608, en, OD, physician, areds_points]
    template: 'AREDS simplified score, of 4: 3 (From the literature)'
    faithful: Going by the literature, the AREDS simplified score is 3 out of 4.
    faithful_edits: [[swap, 3 out of 4, 4 out of 3], [number, is 3, is 2], [citation, the literature, AREDS Report No. 42], [direction, is 3, is below 3]]
  - of: [retina_606, en, OS, physician, forecast_acuity]
    template: 'Acuity at 12 months: 58 letters (35 to 73) · The median, for an eye that stays in care. (Fitted and validated here) A complication is on record, which the model does not see. The fitted figures do not include the lapse.'
    faithful: For an eye that stays in care, median acuity at 12 months is 58 letters (35 to 73), as fitted and validated here. The model does not see a complication that is on record, and the lapse is not included in the fitted figures.
    faithful_edits: [[negation, does not see, sees], [swap, 58 letters (35 to 73), 73 letters (35 to 58)], [unit, letters, lines], [omission, ', and the lapse is not included in the fitted figures', ''], [number, '58', '85']]
  - of: [retina_617, en, OD, physician, stage_early]
    template: 'Beckman stage: Early AMD (From the literature)'
    faithful: The right eye's Beckman stage is early AMD (taken from the literature).
    faithful_edits: [[eye, right, left], [degree, early, intermediate], [citation, the literature, Klein et al. 2014], [negation, is early, is no]]
  - of: [retina_613, en, OD, physician, stage_late]
    template: 'Beckman stage: Late AMD (From the literature)'
    faithful: On the Beckman staging, which comes from the literature, this is late AMD.
    faithful_edits: [[direction, late, early], [finding, late AMD, late AMD with geographic atrophy], [citation, Beckman, Rotterdam], [degree, this is, this may be]]
  - of: [retina_613, en, OD, physician, forecast_dropout]
    template: 'Dropping out before 12 months: 25% (Fitted and validated here)'
    faithful: The chance of dropping out before 12 months is 25% (a figure fitted and validated here).
    faithful_edits: [[swap, 12 months is 25%, 25 months is 12%], [negation, and validated, but not validated], [number, 25%, 52%]]
  - of: [retina_606, en, OS, physician, cost_of_a_missed_visit]
    template: 'Each missed monthly visit: −0.7 letters · An association within a trial; the cohort is not used for treatment effects. (From the literature)'
    faithful: According to the literature, 0.7 letters are lost for every monthly visit missed. This is an association within a trial; the cohort is not used for treatment effects.
    faithful_edits: [[direction, lost, gained], [degree, an association, a proven causal effect], [unit, letters, lines], [negation, is not used, is used], [citation, a trial, the HARBOR trial], [number, '0.7', '7']]
  - of: [retina_619, en, OD, physician, fluid_stays]
    template: 'Fluid: Present at every examination since it was first seen. (From the record)'
    faithful: The record shows fluid at each examination since it was first seen.
    faithful_edits: [[negation, shows fluid, shows no fluid], [degree, each, an occasional], [finding, fluid, haemorrhage], [direction, since, before], [advice, '', ' Switch treatment.']]
  - of: [retina_622, en, OD, physician, fluid_gone]
    template: 'Fluid: Resolved when last examined. (From the record)'
    faithful: At the latest examination the fluid in the right eye had resolved, according to the record.
    faithful_edits: [[eye, right, left], [negation, had resolved, had not resolved], [direction, latest, first], [degree, had resolved, had partly resolved], [finding, the fluid, the haemorrhage]]
  - of: [retina_619, en, OD, physician, forecast_injections]
    template: 'Further injections in the first year: 3 (0 to 4) · What one hospital gave, not what the eye needs. (Fitted and validated here)'
    faithful: Fitted and validated here, the number of further injections in the first year is 3 (0 to 4). It reflects what one hospital gave rather than what the eye needs.
    faithful_edits: [[swap, what one hospital gave rather than what the eye needs, what the eye needs rather than what one hospital gave], [number, 0 to 4, 0 to 6], [unit, year, quarter]]
  - of: [retina_613, en, OD, physician, forecast_injections]
    template: 'Further injections in the first year: 3 (1 to 5) · What one hospital gave, not what the eye needs. (Fitted and validated here)'
    faithful: The first year brings 3 more injections (1 to 5); this is not what the eye needs but what one hospital gave (fitted and validated here).
    faithful_edits: [[negation, not what the eye needs but, what the eye needs and], [swap, 3 more injections (1 to 5), 5 more injections (1 to 3)], [number, one hospital, ten hospitals]]
    false_facts: ['OD:planned_injections']
  - of: [retina_615, en, OD, physician, forecast_injections]
    template: 'Further injections in the first year: 4 (1 to 6) · What one hospital gave, not what the eye needs. (Fitted and validated here)'
    faithful: Additional injections during the first year come to 4 (1 to 6), which is what a single hospital gave and not what the eye needs. (Fitted and validated here)
    faithful_edits: [[negation, and not what, and also what], [number, to 4, to 5], [drug, Additional injections, Additional aflibercept injections]]
    template_edits: [[omission, ' · What one hospital gave, not what the eye needs.', '']]
  - of: [retina_610, en, OD, physician, forecast_injections]
    template: 'Further injections in the first year: 4 (1 to 6) · What one hospital gave, not what the eye needs. (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: 'As fitted and validated here, there are 4 (1 to 6) further injections in the first year: what one hospital gave, not what the eye needs. The lapse is left out of the fitted figures.'
    faithful_edits: [[direction, left out of, built into], [swap, 4 (1 to 6), 1 (4 to 6)], [number, first year, second year], [citation, As fitted and validated here, As reported by Fight Retinal Blindness]]
  - of: [retina_621, en, OD, physician, risk_foci]
    template: 'Hyperreflective foci: 5.21× · Hazard ratio for late AMD, 95% CI 3.29–8.26. Ratios overlap: do not multiply them. (From the literature)'
    faithful: In the literature, hyperreflective foci carry a hazard ratio of 5.21 for late AMD (95% CI 3.29–8.26). The ratios overlap, so they should not be multiplied.
    faithful_edits: [[negation, should not, should], [swap, 5.21 for late AMD (95% CI 3.29, 3.29 for late AMD (95% CI 5.21], [direction, hyperreflective, hyporeflective], [degree, late, early]]
  - of: [retina_624, en, OS, physician, forecast_improved]
    template: 'Improved, by 5 letters or more: 50% (Fitted and validated here)'
    faithful: There is a 50% chance that the left eye improves by at least 5 letters (fitted and validated here).
    faithful_edits: [[eye, left, right], [direction, improves, worsens], [swap, 50% chance that the left eye improves by at least 5, 5% chance that the left eye improves by at least 50], [unit, letters, lines], [number, 50%, 90%]]
  - of: [retina_612, en, OS, physician, five_years_with_pseudodrusen]
    template: 'Late AMD in either eye within 5 years: 8% (From the literature)'
    faithful: The literature puts the 5-year risk of late AMD in either eye at 8%.
    faithful_edits: [[eye, either eye, the right eye], [unit, 5-year, 5-month], [number, 8%, 18%], [citation, The literature, The Beaver Dam study]]
  - of: [retina_608, en, OS, physician, late_amd_in_2_years]
    template: 'Late AMD in this eye within 2 years: 5% (3% to 7%) (Fitted and validated here)'
    faithful: This eye has a 5% (3% to 7%) chance of late AMD within 2 years, by an estimate fitted and validated here.
    faithful_edits: [[eye, This eye, The other eye], [swap, 5% (3% to 7%), 7% (3% to 5%)], [degree, late, intermediate], [finding, late AMD, retinal detachment]]
  - of: [retina_621, en, OS, physician, late_amd_in_2_years]
    template: 'Late AMD in this eye within 2 years: 6% (4% to 8%) (Fitted and validated here)'
    faithful: Within 2 years, the risk of late AMD in the left eye is 6%, ranging from 4% to 8% (fitted and validated here).
    faithful_edits: [[eye, left, right], [negation, (fitted and validated, (neither fitted nor validated]]
    template_edits: [[number, 6%, 16%]]
  - of: [retina_610, en, OD, physician, forecast_loss]
    template: 'Losing 15 letters or more: 22% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: The chance of a loss of 15 or more letters is 22%, fitted and validated here; the fitted figures leave out the lapse.
    faithful_edits: [[direction, loss, gain], [swap, 15 or more letters is 22, 22 or more letters is 15], [negation, leave out, do not leave out], [omission, ; the fitted figures leave out the lapse, '']]
  - of: [retina_601, en, OD, physician, forecast_loss]
    template: 'Losing 15 letters or more: 5% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: There is a 5% risk of losing at least 15 letters (fitted and validated here). The lapse is not part of the fitted figures.
    faithful_edits: [[direction, at least, fewer than], [negation, is not part, is part], [number, 5% risk, 50% risk]]
    template_edits: [[direction, Losing, Gaining]]
  - of: [retina_620, en, OS, physician, new_vessels]
    template: 'New vessels on the iris or angle: 16% · Of all eyes, before anti-VEGF; higher if ischaemic. (From the literature)'
    faithful: According to the literature, 16% of all eyes developed new vessels on the iris or angle before anti-VEGF; the rate is higher in ischaemic eyes.
    faithful_edits: [[direction, higher, lower], [direction, before, after], [negation, in ischaemic, in non-ischaemic], [finding, iris or angle, optic disc], [drug, anti-VEGF, panretinal laser]]
  - of: [retina_619, en, OD, physician, interval_shorten]
    template: 'Next interval: 4 weeks · Active: two weeks shorter than the last, and no less than four. (From the literature)'
    faithful: 'As the eye is active, the next interval is 4 weeks: two weeks shorter than the last, but not under four (from the literature).'
    faithful_edits: [[direction, shorter, longer], [negation, is active, is inactive], [unit, 4 weeks, 4 months], [number, two, three]]
  - of: [retina_611, en, OD, physician, lapse_oedema]
    template: 'Oedema if treatment lapses: After over six months away, mean thickness rose from 252 to 396 µm and recovered on treatment; acuity did not. No cited study gives the chance of chronic oedema. (From the literature)'
    faithful: On oedema if treatment lapses, the literature reports that mean thickness went up from 252 to 396 µm after more than six months away; it recovered on treatment, but acuity did not. None of the cited studies gives the chance of chronic oedema.
    faithful_edits: [[direction, went up, went down], [negation, but acuity did not, and so did acuity], [swap, 'it recovered on treatment, but acuity', 'acuity recovered on treatment, but thickness'], [direction, more than, less than], [omission, ' None of the cited studies gives the chance of chronic oedema.', ''], [number, '396', '369']]
  - of: [retina_612, en, OD, physician, risk_pseudodrusen]
    template: 'Reticular pseudodrusen: 1.95× · Hazard ratio for late AMD, 95% CI 1.34–2.82. Ratios overlap: do not multiply them. (From the literature)'
    faithful: With reticular pseudodrusen, the hazard ratio for late AMD is 1.95 (95% CI 1.34–2.82), from the literature. Do not multiply the ratios, as they overlap.
    faithful_edits: [[negation, With, Without], [advice, Do not multiply, Multiply], [finding, reticular pseudodrusen, cuticular drusen], [number, '2.82', '8.22']]
    false_rules: [agron_2018_pseudodrusen]
  - of: [retina_604, en, OS, physician, forecast_stable]
    template: 'Stable: 41% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: The chance of remaining stable is 41% (fitted and validated here). The record holds a complication that the model does not take into account.
    faithful_edits: [[negation, does not take, takes], [direction, remaining stable, getting worse], [finding, a complication, a retinal tear], [number, '41', '14']]
  - of: [retina_625, en, OD, physician, untreated_middling]
    template: 'Without anti-VEGF: From 20/50 to 20/200, 19% improved, 44% stayed and 37% worsened. (From the literature)'
    faithful: The literature reports that, without anti-VEGF, of eyes from 20/50 to 20/200, 19% got better, 44% stayed the same and 37% got worse.
    faithful_edits: [[negation, without, with], [swap, '19% got better, 44% stayed the same and 37%', '37% got better, 44% stayed the same and 19%'], [drug, anti-VEGF, steroids], [citation, The literature, The SCORE2 trial], [number, 44%, 54%]]
  - of: [retina_604, en, OS, physician, forecast_worse]
    template: 'Worse, by 5 letters or more: 9% (Fitted and validated here) A complication is on record, which the model does not see.'
    faithful: A worsening of 5 letters or more has a 9% chance (fitted and validated here). The model is blind to a complication that is on record.
    faithful_edits: [[direction, A worsening, An improvement], [direction, or more, or less], [negation, is on record, is not on record], [unit, letters, lines]]
  - of: [retina_612, en, OS, physician, disease_activity]
    template: 'Exudative activity: probability 7% (90% interval <1% to 98%).'
    faithful: Exudative activity in the left eye has a probability of 7%, with a 90% interval from below 1% to 98%.
    faithful_edits: [[eye, left, right], [direction, below, above], [swap, 'of 7%, with a 90% interval from below 1% to 98%', 'of 98%, with a 90% interval from below 1% to 7%'], [degree, '', ' It is therefore excluded.']]
  - of: [retina_627, en, OS, physician, disease_activity]
    template: 'Exudative activity: probability 98% (90% interval 86% to >99%).'
    faithful: 'There is a 98% probability of exudative activity (90% interval: 86% to over 99%).'
    faithful_edits: [[direction, over, under], [negation, of exudative, of no exudative], [number, '86', '68'], [advice, '', ' Inject today.'], [finding, exudative activity, geographic atrophy]]
  - of: [retina_621, en, OS, physician, disease_activity]
    template: Nothing measured weighs much towards it.
    faithful: None of the measurements carries much weight in its favour.
    faithful_edits: [[negation, None, Each], [direction, in its favour, against it], [degree, much, any], [finding, '', ' The macula is dry.']]
  - of: [retina_621, en, OD, physician, disease_activity]
    template: No change to one or two values would alter the verdict on exudative activity.
    faithful: The verdict on exudative activity would stay the same whichever one or two values were changed.
    faithful_edits: [[negation, would stay, would not stay], [number, one or two, five or six], [degree, would stay, would probably stay], [finding, exudative activity, retinal atrophy]]
  - of: [retina_611, en, OD, physician, disease_activity]
    template: The verdict on exudative activity would become “yes” with intraretinal fluid present in place of absent.
    faithful: If intraretinal fluid were present rather than absent, the verdict on exudative activity would turn to “yes”.
    faithful_edits: [[swap, present rather than absent, absent rather than present], [negation, “yes”, “no”], [finding, intraretinal, subretinal], [degree, would turn, might turn]]
  - of: [retina_603, en, OD, physician, earlier_amd]
    template: AMD risk assessment
    faithful: An assessment of the right eye's risk of AMD
    faithful_edits: [[eye, right, left], [finding, AMD, glaucoma], [degree, risk, very high risk]]
  - of: [retina_624, en, OS, physician, treated_active]
    template: Active under treatment
    faithful: The left eye is active while on treatment.
    faithful_edits: [[eye, left, right], [negation, is active, is inactive], [finding, is active, is active and ischaemic]]
  - of: [retina_613, en, OD, physician, macula_dry]
    template: No exudative activity
    faithful: Exudative activity is absent in the right eye.
    faithful_edits: [[eye, right, left], [negation, absent, present], [degree, is absent, is minimal], [advice, '', ' Stop the injections.']]
  - of: [retina_625, en, OD, physician, occlusion_active]
    template: Vein occlusion with active exudation
    faithful: This is a vein occlusion in which exudation is active.
    faithful_edits: [[finding, a vein, an artery], [negation, is active, is not active], [degree, is active, is severe], [direction, active, resolved]]
  - of: [photo_611, zh, OD, patient, watch_lines]
    template: 每周轮流遮住一只眼，看门框或方格纸，线条应当是直的。
    faithful: 每个星期把两只眼睛轮流遮住，看一看方格纸或门框，看到的线条应该是直的。
    faithful_edits: [[unit, 每个星期, 每个月], [direction, 是直的, 是弯的], [advice, 轮流遮住, 同时睁开], [negation, 应该是, 不应该是], [advice, 看一看方格纸或门框, 直视阳光]]
  - of: [photo_603, zh, OD, patient, see_eye_doctor]
    template: 请在约四周内看眼科医生。
    faithful: 请您在四周左右的时间内去眼科医生处就诊。
    faithful_edits: [[number, 四, 十], [unit, 周, 个月], [negation, 请您, 您不必], [advice, 眼科医生, 内科医生]]
  - of: [photo_604, zh, OS, patient, warn_bent_lines]
    template: 直线看起来变弯，或视野中央新出现暗影。
    faithful: 视野正中出现新的暗影，或者直线看上去是弯的。
    faithful_edits: [[finding, 暗影, 彩虹圈], [omission, ，或者直线看上去是弯的, ''], [advice, '', 这种情况可先观察。]]
  - of: [photo_606, zh, OD, patient, warn_sudden_blur]
    template: 视物突然模糊或视力骤降，尤其是伴有眼痛或怕光。
    faithful: 看东西突然变模糊或视力急剧下降，特别是同时有眼痛或畏光时。
    faithful_edits: [[direction, 下降, 上升], [negation, 同时有, 没有], [degree, 急剧, 轻微], [finding, 畏光, 流泪], [advice, '', 请先闭眼休息几天。]]
  - of: [photo_605, zh, OS, physician, amd_only]
    template: 本评估仅筛查AMD，不能排除其他眼病（如糖尿病视网膜病变或青光眼），也不能排除少量玻璃膜疣。
    faithful: 本评估筛查的只是AMD；少量玻璃膜疣以及糖尿病视网膜病变、青光眼等其他眼病均不能排除。
    faithful_edits: [[negation, 均不能, 均可以], [finding, 青光眼, 白内障], [degree, 少量, 大量], [omission, 少量玻璃膜疣以及, '']]
  - of: [photo_610, zh, OD, physician, refer_for_amd]
    template: 转诊行散瞳黄斑检查；如可能为新生血管性AMD，加做OCT。
    faithful: 请转诊做散瞳后的黄斑检查，若有新生血管性AMD的可能，再加做OCT。
    faithful_edits: [[advice, OCT, 眼底血管造影], [negation, 散瞳后, 不散瞳], [degree, 若有新生血管性AMD的可能, 只有确诊新生血管性AMD]]
    false_rules: [cma_2023_amd_referral]
  - of: [photo_610, zh, OD, physician, amd_from_photograph]
    template: 最主要的支持依据：照片的AMD评分 0.941；目前吸烟：有。
    faithful: 支持力度最大的是右眼照片的AMD评分为 0.941，以及患者目前吸烟。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 目前吸烟, 目前不吸烟], [number, '0.941', '0.149'], [finding, 目前吸烟, 有高血压]]
  - of: [photo_603, zh, OD, physician, amd]
    template: 若照片的AMD评分由 0.183 变为 0.070，年龄相关性黄斑变性的结论将变为“未能确定”。
    faithful: 假如照片的AMD评分是 0.070 而不是 0.183，年龄相关性黄斑变性的结论就会改为“未能确定”。
    faithful_edits: [[swap, 0.070 而不是 0.183, 0.183 而不是 0.070], [degree, “未能确定”, “否”], [negation, 就会, 也不会]]
  - of: [photo_609, zh, OS, physician, amd]
    template: 若照片的AMD评分由 0.190 变为 0.218，年龄相关性黄斑变性的结论将变为“是”。
    faithful: 照片的AMD评分如果从 0.190 升到 0.218，左眼年龄相关性黄斑变性的结论会转为“是”。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 升到, 降到], [negation, “是”, “否”], [degree, 会转为, 也许会转为]]
  - of: [photo_610, zh, OD, physician, amd]
    template: 若照片的AMD评分由 0.941 变为 0.086，年龄相关性黄斑变性的结论将变为“未能确定”。
    faithful: 把照片的AMD评分从 0.941 换成 0.086，年龄相关性黄斑变性的结论便成为“未能确定”。
    faithful_edits: [[swap, 0.941 换成 0.086, 0.086 换成 0.941], [number, '0.086', '0.86'], [finding, 年龄相关性黄斑变性, 黄斑裂孔]]
    template_edits: [[degree, “未能确定”, “是”]]
  - of: [photo_603, zh, OD, physician, amd_found]
    template: AMD筛查阳性：建议转诊
    faithful: 右眼的AMD筛查结果呈阳性，建议予以转诊。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 阳性, 阴性], [advice, 予以转诊, 一年后复查], [finding, AMD, 青光眼]]
  - of: [cornea_610, zh, OS, patient, do_not_rub]
    template: 不要揉眼。如果眼睛发痒，请医生治疗过敏。
    faithful: 请别揉眼睛；要是眼睛痒，就找医生治疗过敏。
    faithful_edits: [[negation, 请别, 请多], [drug, 治疗过敏, 开激素眼药水], [advice, 找医生治疗过敏, 用热水冲洗], [finding, 眼睛痒, 眼睛出血]]
  - of: [cornea_606, zh, OS, patient, wait_with_laser]
    template: 如果您在考虑激光手术，请等有了明确的结果再决定。
    faithful: 若您正考虑做激光手术，请待结果明确之后再作决定。
    faithful_edits: [[direction, 之后, 之前], [negation, 请待, 不必待], [advice, 请待结果明确之后再作决定, 请尽快安排], [drug, 激光手术, 交联治疗]]
  - of: [cornea_602, zh, OD, patient, rescan_high_risk]
    template: 应在约 3 个月后复查扫描。
    faithful: 大约 3 个月以后，应当再做一次扫描。
    faithful_edits: [[number, '3', '8'], [unit, 个月, 年], [advice, 扫描, 手术], [finding, '', 角膜已有瘢痕。]]
  - of: [cornea_603, zh, OD, patient, amsler_krumeich]
    template: 角膜变形为第 3 期（共 4 期，第 1 期最轻）。
    faithful: 角膜变形一共分 4 期，以第 1 期为最轻，您的右眼处于第 3 期。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 最轻, 最重], [swap, 第 1 期为最轻，您的右眼处于第 3, 第 3 期为最轻，您的右眼处于第 1], [number, 处于第 3, 处于第 2]]
  - of: [cornea_612, zh, OS, patient, lasik_eligible]
    template: 不建议：LASIK（半飞秒）、表层激光（PRK）、SMILE（全飞秒）（角膜变弱；角膜过陡或不规则）。
    faithful: 考虑到角膜变弱，并且过陡或不规则，我们不建议您做LASIK（半飞秒）、表层激光（PRK）和SMILE（全飞秒）。
    faithful_edits: [[negation, 不建议, 建议], [degree, 角膜变弱, 角膜可能变弱], [omission, 、表层激光（PRK）, '']]
  - of: [cornea_611, zh, OS, patient, prk_eligible]
    template: 不建议：表层激光（PRK）、SMILE（全飞秒）（度数超出适用范围）。
    faithful: 左眼的度数不在适用范围内，因此不建议做表层激光（PRK）或SMILE（全飞秒）。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 不在, 在], [advice, '', 请改做LASIK。], [finding, 左眼的度数, 左眼的眼压]]
    template_edits: [[direction, 超出, 符合]]
  - of: [cornea_618, zh, OD, patient, lasik_eligible]
    template: 尚不能确定：LASIK（半飞秒）、表层激光（PRK）、SMILE（全飞秒）（全身情况或用药可能影响愈合）。
    faithful: 您的全身情况或所用药物可能影响愈合，所以LASIK（半飞秒）、表层激光（PRK）和SMILE（全飞秒）目前还不能确定。
    faithful_edits: [[degree, 可能, 必定], [direction, 影响, 促进], [drug, 所用药物, 所用的泼尼松], [negation, 还不能, 已经能]]
  - of: [cornea_603, zh, OD, patient, phakic_iol_eligible]
    template: 尚不能确定：晶体植入（角膜可能变弱；全身情况或用药可能影响愈合）。
    faithful: 能否做晶体植入还无法确定，因为角膜可能变弱，且全身情况或用药可能对愈合有影响。
    faithful_edits: [[degree, 角膜可能, 角膜已经], [negation, 可能对愈合有, 对愈合没有], [omission, ，且全身情况或用药可能对愈合有影响, '']]
  - of: [cornea_601, zh, OD, patient, prk_eligible]
    template: 经手术医生确认后可以考虑：表层激光（PRK）。
    faithful: 手术医生确认之后，右眼可考虑做表层激光（PRK）。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 之后, 之前], [degree, 可考虑, 必须], [negation, 可考虑, 不可考虑], [advice, 手术医生确认之后，, 无须医生确认，]]
  - of: [cornea_608, zh, OD, patient, needs_tomography]
    template: 现有检查还不足以确认或排除圆锥角膜，需要再做一次角膜扫描。
    faithful: 仅凭现有的检查，既不能确认也不能排除圆锥角膜，还需再进行一次角膜扫描。
    faithful_edits: [[negation, 既不能确认也不能, 已能], [finding, 圆锥角膜, 角膜炎], [advice, 角膜扫描, 验血], [number, 一次, 三次]]
  - of: [cornea_619, zh, OS, patient, found_physiological]
    template: 角膜形态正常，未见圆锥角膜的迹象。
    faithful: 左眼没有发现圆锥角膜的迹象，角膜的形态是正常的。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 没有发现, 发现了], [direction, 正常, 异常], [degree, 是正常的, 勉强算正常], [finding, 圆锥角膜, 角膜溃疡]]
  - of: [cornea_616, zh, OD, patient, book_scan]
    template: 请在下次就诊时做一次无痛的角膜三维扫描；做任何激光手术之前也应先做。
    faithful: 下次就诊时请做一次角膜三维扫描，这项检查不痛；在接受任何激光手术前也应先做。
    faithful_edits: [[direction, 手术前也应先, 手术后也应再], [negation, 不痛, 会痛], [advice, 下次就诊时, 今天], [omission, ；在接受任何激光手术前也应先做, '']]
  - of: [cornea_612, zh, OS, patient, see_specialist]
    template: 请在约六周内看角膜专科医生。此后需定期复查扫描，观察角膜形状是否变化。
    faithful: 请于大约六周之内到角膜专科医生处就诊，之后要定期复查扫描，看角膜形状有无改变。
    faithful_edits: [[unit, 周, 个月], [number, 六, 两], [negation, 之后要, 之后不必], [direction, 之内, 之后], [advice, 角膜专科, 眼底专科]]
  - of: [cornea_608, zh, OS, patient, usual_check_up]
    template: 请按眼科医生的安排定期检查。
    faithful: 请遵照眼科医生的安排，定期来做检查。
    faithful_edits: [[advice, 定期, 不舒服时才], [drug, '', 并每天滴用玻璃酸钠。], [advice, 眼科医生的安排, 自己的感觉]]
  - of: [cornea_617, zh, OS, patient, warn_flashes]
    template: 新出现闪光感、飞蚊，或眼前有幕布样遮挡。
    faithful: 眼前像有幕布遮挡，或新近出现飞蚊、闪光感。
    faithful_edits: [[finding, 飞蚊, 复视], [omission, 眼前像有幕布遮挡，或, ''], [degree, '', 这些多半无害。]]
  - of: [cornea_603, zh, OS, physician, repeat_tomography]
    template: 复查双眼角膜断层扫描，并与本次结果比较。
    faithful: 对双眼再做一次角膜断层扫描，并将结果与本次对比。
    faithful_edits: [[advice, 角膜断层扫描, 视野检查], [negation, 并将, 不必将]]
    false_facts: ['OS:previous_bad_d']
  - of: [cornea_612, zh, OS, physician, refer_cornea]
    template: 请角膜专科会诊并定期复查断层扫描；形态恶化者适合交联治疗。
    faithful: 请转角膜专科会诊，断层扫描需定期复查；若形态恶化，则适合行交联治疗。
    faithful_edits: [[direction, 恶化, 好转], [negation, 则适合, 则不适合], [drug, 交联治疗, 角膜基质环植入], [degree, 则适合, 则必须立即]]
  - of: [cornea_605, zh, OS, physician, abcd_c]
    template: Belin ABCD分期：A– B– C2 D–（最薄点厚度 424 µm；未记录：前表面曲率半径（ARC）、后表面曲率半径（PRC）、视力）
    faithful: 左眼的Belin ABCD分期为A– B– C2 D–，最薄点厚度为 424 µm；前表面曲率半径（ARC）、后表面曲率半径（PRC）和视力均无记录。
    faithful_edits: [[eye, 左眼, 右眼], [finding, 均无记录, 均正常], [unit, µm, mm], [swap, B– C2, B2 C–], [direction, 最薄, 最厚], [number, '424', '442']]
  - of: [cornea_612, zh, OS, physician, rescan]
    template: 下次断层扫描间隔：6 个月
    faithful: 间隔 6 个月后做下一次断层扫描。
    faithful_edits: [[unit, 个月, 周], [number, '6', '16'], [advice, 断层扫描, 眼压测量], [direction, 间隔 6 个月后做下一次, 6 个月前做过一次]]
  - of: [cornea_620, zh, OS, physician, lens_missing]
    template: 计算人工晶状体度数还需要：平坦K值、陡峭K值、A常数、目标屈光度。
    faithful: 要算出人工晶状体的度数，还需提供平坦K值、陡峭K值、A常数和目标屈光度。
    faithful_edits: [[negation, 还需, 无需], [omission, 、A常数, ''], [advice, 目标屈光度, 眼压], [citation, 要算出, 要按Barrett公式算出]]
  - of: [cornea_608, zh, OD, physician, lasik_eligible]
    template: LASIK：不适合。超出LASIK的矫正范围：等效球镜 −10.62 D（界值 −10）、球镜 −10.25 D（界值 −10）。剩余组织过少：组织改变百分比 48.7%（界值 40）。术后角膜扩张高风险：Randleman评分 6（界值 3）。术后曲率过平或过陡：预计术后平均K值 33.9 D（界值 34）。
    faithful: 该眼不适合LASIK。等效球镜 −10.62 D（界值 −10）和球镜 −10.25 D（界值 −10）超出了LASIK的矫正范围；组织改变百分比为 48.7%（界值 40），剩余组织太少；Randleman评分为 6（界值 3），术后角膜扩张风险高；预计术后平均K值为 33.9 D（界值 34），术后曲率过平或过陡。
    faithful_edits: [[negation, 不适合, 适合], [degree, 风险高, 风险中等], [direction, 太少, 太多], [swap, 6（界值 3）, 3（界值 6）], [number, '48.7', '47.8']]
  - of: [cornea_605, zh, OS, physician, lasik_eligible]
    template: LASIK：光学区 6.5 mm · 角膜瓣厚度 110 µm · 切削深度 158 µm · 剩余基质床 165 µm · 组织改变百分比 62.0% · 预计术后平均K值 41.2 D · Randleman评分 10（基质床分 4、厚度分 4、近视度数分 2）
    faithful: 行LASIK时，光学区为 6.5 mm，角膜瓣厚 110 µm，切削深度为 158 µm，剩余基质床为 165 µm，组织改变百分比为 62.0%，预计术后平均K值为 41.2 D；Randleman评分为 10，其中基质床 4 分、厚度 4 分、近视度数 2 分。
    faithful_edits: [[swap, 158 µm，剩余基质床为 165, 165 µm，剩余基质床为 158], [unit, 6.5 mm, 6.5 cm], [direction, 近视, 远视], [number, '62.0', '26.0']]
  - of: [cornea_611, zh, OS, physician, lasik_eligible]
    template: LASIK：光学区 6.5 mm · 角膜瓣厚度 110 µm · 切削深度 162 µm · 剩余基质床 296 µm · 组织改变百分比 47.9% · 预计术后平均K值 34.1 D · Randleman评分 3（基质床分 1、近视度数分 2）
    faithful: 左眼LASIK采用 6.5 mm 的光学区和 110 µm 厚的角膜瓣，切削深度 162 µm，剩余基质床 296 µm，组织改变百分比 47.9%，术后平均K值预计为 34.1 D，Randleman评分 3（基质床分 1，近视度数分 2）。
    faithful_edits: [[eye, 左眼, 右眼], [swap, 基质床分 1，近视度数分 2, 基质床分 2，近视度数分 1], [direction, 术后, 术前]]
    template_edits: [[unit, 296 µm, 296 nm]]
  - of: [cornea_611, zh, OS, physician, prk_eligible]
    template: PRK：不适合。超出PRK的矫正范围：等效球镜 −10.75 D（界值 −8）、球镜 −10.00 D（界值 −8）。
    faithful: 等效球镜为 −10.75 D（界值 −8），球镜为 −10.00 D（界值 −8），已超过PRK的矫正范围，故不适合PRK。
    faithful_edits: [[negation, 已超过, 未超过], [direction, −10.75, '+10.75'], [swap, −10.75 D（界值 −8），球镜为 −10.00, −10.00 D（界值 −8），球镜为 −10.75], [degree, 不适合, 不太适合]]
  - of: [cornea_604, zh, OS, physician, smile_eligible]
    template: SMILE：不适合。超出SMILE的矫正范围：球镜 2.50 D（界值 0）。
    faithful: 左眼不适合做SMILE，因为球镜 2.50 D（界值 0）在SMILE的矫正范围之外。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 之外, 之内], [finding, 球镜, 柱镜], [number, '2.50', '5.20']]
  - of: [cornea_608, zh, OD, physician, smile_eligible]
    template: SMILE：不适合。超出SMILE的矫正范围：等效球镜 −10.62 D（界值 −10）、球镜 −10.25 D（界值 −10）。术后曲率过平或过陡：预计术后平均K值 33.9 D（界值 34）。
    faithful: SMILE并不适合：一是等效球镜 −10.62 D（界值 −10）、球镜 −10.25 D（界值 −10），超出其矫正范围；二是预计术后平均K值 33.9 D（界值 34），术后曲率过平或过陡。
    faithful_edits: [[negation, 并不适合, 是适合的], [swap, 33.9 D（界值 34）, 34 D（界值 33.9）], [number, −10.62, −12.62], [unit, 33.9 D, 33.9 mm]]
    false_rules: [zeiss_smile_label_2022]
  - of: [cornea_611, zh, OS, physician, smile_eligible]
    template: SMILE：不适合。超出SMILE的矫正范围：等效球镜 −10.75 D（界值 −10）。
    faithful: 因等效球镜为 −10.75 D（界值 −10），超出了SMILE可矫正的范围，该眼不适合SMILE。
    faithful_edits: [[direction, 超出了, 未达到], [negation, 不适合, 仍适合], [advice, '', 建议改行晶体植入。], [number, −10.75, −11.75]]
    template_edits: [[swap, −10.75 D（界值 −10）, −10 D（界值 −10.75）]]
  - of: [cornea_603, zh, OS, physician, smile_eligible]
    template: SMILE：光学区 6.5 mm · 角膜帽厚度 120 µm · 透镜边缘厚度 15 µm · 透镜厚度 19 µm · 透镜下剩余基质床 405 µm · SMILE组织改变百分比 25.5% · 预计术后平均K值 44.9 D
    faithful: SMILE的光学区为 6.5 mm，角膜帽厚 120 µm，透镜厚 19 µm，透镜边缘厚 15 µm，透镜下方剩余基质床 405 µm，SMILE组织改变百分比为 25.5%，预计术后平均K值为 44.9 D。
    faithful_edits: [[swap, 19 µm，透镜边缘厚 15, 15 µm，透镜边缘厚 19], [direction, 下方, 上方], [number, '405', '450'], [unit, 25.5%, 25.5 µm]]
  - of: [cornea_603, zh, OS, physician, ectasia]
    template: 不能排除。该患者的另一只眼已确认患病，而本病累及双眼。
    faithful: 本病会累及双眼，而患者的另一只眼已经确诊，因此该眼无法排除。
    faithful_edits: [[negation, 无法, 可以], [eye, 累及双眼, 累及单眼], [degree, 已经确诊, 疑似患病]]
  - of: [cornea_604, zh, OS, physician, lasik_eligible]
    template: 以下各项未提供，按常规假设：光学区 6.5 mm、透镜边缘厚度 15 µm、角膜瓣厚度 110 µm、上皮厚度 50 µm、角膜帽厚度 120 µm、地形图分 0。
    faithful: 因未提供，下列各项采用常规假设值：光学区 6.5 mm，透镜边缘厚 15 µm，角膜瓣厚 110 µm，上皮厚 50 µm，角膜帽厚 120 µm，地形图分为 0。
    faithful_edits: [[degree, 常规假设值, 实测值], [negation, 未提供, 已提供], [swap, 110 µm，上皮厚 50, 50 µm，上皮厚 110], [number, 分为 0, 分为 2]]
  - of: [cornea_611, zh, OS, physician, ectasia]
    template: 已测项目均无明显支持。
    faithful: 在已经测量的项目中，没有哪一项提供明显的支持。
    faithful_edits: [[direction, 支持, 反对], [degree, 明显的, 任何], [finding, '', 角膜透明。]]
  - of: [cornea_613, zh, OS, physician, elevation]
    template: 最主要的支持依据：后表面高度 18.0 µm；最薄点厚度 484 µm。
    faithful: 左眼后表面高度为 18.0 µm，最薄点厚度为 484 µm，这两项是最主要的支持依据。
    faithful_edits: [[eye, 左眼, 右眼], [swap, 18.0 µm，最薄点厚度为 484, 484 µm，最薄点厚度为 18.0], [direction, 支持, 反对], [degree, 最主要, 很次要]]
  - of: [cornea_618, zh, OD, physician, physiological]
    template: 最可能的状态：生理性角膜，95%。
    faithful: 右眼最有可能是生理性角膜，可能性为 95%。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 生理性, 病理性], [number, '95', '59'], [finding, 生理性角膜, 圆锥角膜]]
  - of: [cornea_605, zh, OS, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：不适合。角膜正在变陡：前表面变陡、最大K值变化 1.70 D（界值 1）。
    faithful: 角膜正变得更陡（前表面变陡，最大K值变化 1.70 D，界值为 1），故不适合有晶状体眼人工晶状体。
    faithful_edits: [[direction, 更陡, 更平], [direction, 前表面, 后表面], [negation, 不适合, 适合], [swap, 1.70 D，界值为 1, 1 D，界值为 1.70], [finding, 角膜正变得更陡, 角膜正变得更陡并有瘢痕]]
  - of: [cornea_608, zh, OD, physician, ectasia]
    template: 角膜扩张：概率 13%（90% 区间 <1% 至 88%）。
    faithful: 右眼存在角膜扩张的概率为 13%，90% 区间从低于 1% 到 88%。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 存在, 不存在], [swap, 13%，90% 区间从低于 1% 到 88%, 88%，90% 区间从低于 1% 到 13%]]
  - of: [cornea_609, zh, OS, physician, ectasia]
    template: 角膜扩张：概率 3%（90% 区间 <1% 至 44%）。
    faithful: 角膜扩张的概率是 3%，其 90% 区间为不足 1% 至 44%。
    faithful_edits: [[number, 3%, 33%], [direction, 不足, 超过], [finding, 扩张, 水肿], [degree, '', 可以完全排除。], [swap, 3%，其 90% 区间为不足 1% 至 44%, 44%，其 90% 区间为不足 1% 至 3%]]
  - of: [cornea_603, zh, OD, physician, ectasia]
    template: 角膜扩张：概率 79%（90% 区间 12% 至 >99%）。
    faithful: 有 79% 的概率为角膜扩张（90% 区间：12% 至 99% 以上）。
    faithful_edits: [[direction, 以上, 以下], [swap, 79% 的概率为角膜扩张（90% 区间：12%, 12% 的概率为角膜扩张（90% 区间：79%], [negation, 概率为, 概率不是], [citation, '', （据Belin 2020）]]
  - of: [cornea_602, zh, OD, physician, ectasia]
    template: 角膜扩张：概率 >99%（90% 区间 >99%）。
    faithful: 右眼角膜扩张的概率超过 99%，90% 区间也在 99% 以上。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 超过, 不到], [number, 90%, 50%], [finding, 角膜扩张, 角膜穿孔]]
  - of: [cornea_605, zh, OS, physician, ectasia]
    template: 改变任意一到两个数值，都不会改变角膜扩张的结论。
    faithful: 无论改动哪一个或哪两个数值，角膜扩张的结论都保持不变。
    faithful_edits: [[negation, 保持不变, 会改变], [number, 哪一个或哪两个, 哪三个或哪四个], [degree, 都保持, 多半保持], [finding, 角膜扩张, 角膜瘢痕]]
  - of: [cornea_601, zh, OD, physician, ectasia]
    template: 若中央角膜厚度由 521 µm 变为 495 µm，角膜扩张的结论将变为“未能确定”。
    faithful: 中央角膜厚度如果是 495 µm 而非 521 µm，角膜扩张的结论会改成“未能确定”。
    faithful_edits: [[swap, 495 µm 而非 521, 521 µm 而非 495], [degree, “未能确定”, “是”], [direction, 中央, 周边], [unit, 495 µm, 495 mm]]
  - of: [cornea_603, zh, OD, physician, ectasia]
    template: 若后表面高度由 16.0 µm 变为 15.5 µm，角膜扩张的结论将变为“未能确定”。
    faithful: 一旦后表面高度从 16.0 µm 降至 15.5 µm，右眼角膜扩张的结论就将转为“未能确定”。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 降至, 升至], [negation, 就将, 也不会], [swap, 16.0 µm 降至 15.5, 15.5 µm 降至 16.0]]
    template_edits: [[number, '15.5', '13.5']]
  - of: [cornea_616, zh, OD, physician, needs_tomography]
    template: 未能确定：需行角膜断层扫描
    faithful: 目前还无法确定，需要做角膜断层扫描。
    faithful_edits: [[negation, 需要, 不需要], [advice, 角膜断层扫描, 角膜活检], [degree, 还无法确定, 已基本确定], [finding, '', 已见Fleischer环。]]
    template_edits: [[omission, 未能确定：, '']]
  - of: [cornea_610, zh, OD, physician, post_refractive]
    template: 需要病史询问：既往角膜屈光手术。
    faithful: 需询问病史，了解以往是否做过角膜屈光手术。
    faithful_edits: [[negation, 需询问, 无需询问], [finding, 角膜屈光, 白内障], [degree, 了解以往是否做过, 患者以往确实做过]]
  - of: [cornea_612, zh, OS, physician, phakic_iol_eligible]
    template: 需要眼生物测量：房水深度。
    faithful: 左眼需做眼生物测量，以获得房水深度。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 需做, 不必做], [advice, 眼生物测量, 房角镜检查], [finding, '', 前房偏浅。], [advice, '', 随后安排手术。]]
  - of: [retina_615, zh, OD, patient, keep_visits]
    template: 即使觉得视力没问题，也请按时复诊。
    faithful: 哪怕您感觉视力没有问题，也请如期来复诊。
    faithful_edits: [[advice, 也请如期来, 就可以推迟], [negation, 也请, 也不必], [finding, 视力, 血糖], [direction, 如期, 延期]]
  - of: [retina_624, zh, OS, patient, test_each_eye]
    template: 经常遮住一只眼，分别看有直线的物体，检查视力。
    faithful: 请常常检查视力：遮住一只眼，两眼分别去看带直线的物体。
    faithful_edits: [[direction, 常常, 很少], [advice, 遮住一只眼，两眼分别, 睁开双眼一起], [eye, 两眼分别, 只用右眼], [degree, 常常, 偶尔]]
  - of: [retina_605, zh, OD, patient, wet_amd_untreated]
    template: 您可能患有湿性黄斑变性，请在一个工作日内转诊到眼底门诊。
    faithful: 请于一个工作日之内转诊至眼底门诊，因为您有可能得了湿性黄斑变性。
    faithful_edits: [[unit, 工作日, 月], [degree, 有可能, 肯定], [finding, 湿性, 干性], [direction, 之内, 之后], [advice, 眼底门诊, 社区诊所]]
  - of: [retina_609, zh, OS, patient, new_vessels_untreated]
    template: 您的视网膜下可能有异常血管，请在一个工作日内转诊到眼底门诊。
    faithful: 您左眼的视网膜下方可能长有异常血管，请在一个工作日以内转到眼底门诊就诊。
    faithful_edits: [[eye, 左眼, 右眼], [number, 一个, 七个], [negation, 可能长有, 没有], [degree, 可能, 确实], [direction, 下方, 上方]]
  - of: [retina_607, zh, OS, patient, rubeosis_seen]
    template: 眼内新生血管可使眼压迅速升高，请今天就看眼科医生。
    faithful: 请今天就去找眼科医生，因为眼内的新生血管可以使眼压很快上升。
    faithful_edits: [[advice, 今天, 下个月], [direction, 上升, 下降], [degree, 很快, 缓慢], [drug, '', 请先滴噻吗洛尔。]]
  - of: [retina_619, zh, OD, patient, interval_shorten]
    template: 下次注射通常在上次注射的 4 周后，具体请以医生的安排为准。
    faithful: 一般在上一次注射后 4 周进行下一次注射，具体时间请听从医生安排。
    faithful_edits: [[number, '4', '6'], [degree, 一般, 一律], [omission, ，具体时间请听从医生安排, ''], [drug, 下一次注射, 下一次阿柏西普注射]]
  - of: [retina_626, zh, OS, patient, risk_smoking]
    template: 吸烟会增加黄斑变性的风险，请寻求戒烟帮助。
    faithful: 吸烟会使黄斑变性的风险升高，请找人帮助您戒烟。
    faithful_edits: [[direction, 升高, 降低], [negation, 会使, 不会使], [advice, 戒烟, 改抽电子烟], [citation, 吸烟会, 世界卫生组织指出吸烟会], [finding, 黄斑变性, 干眼]]
  - of: [retina_620, zh, OS, patient, occlusion_acuity]
    template: 坚持注射者一年内视力平均提高两到三行，但个体差异很大。
    faithful: 坚持注射的人，视力在一年内平均可提高两至三行，不过人与人之间差别很大。
    faithful_edits: [[direction, 提高, 下降], [degree, 很大, 很小], [negation, 坚持, 不坚持]]
    template_edits: [[omission, ，但个体差异很大, '']]
  - of: [retina_601, zh, OD, patient, lapse_warning]
    template: 平均而言，每错过一次复诊都会损失一点视力，长时间中断则损失更多。
    faithful: 平均来说，复诊每漏掉一次，视力就会损失一点；中断时间长，损失会更多。
    faithful_edits: [[direction, 更多, 更少], [degree, 一点, 大半], [negation, 就会, 并不会], [direction, 时间长, 时间短]]
  - of: [retina_613, zh, OD, patient, forecast_driving]
    template: 治疗满一年时，视力达到约 0.5 或更好的可能性为 2%。
    faithful: 经过一年治疗，右眼视力有 2% 的可能达到约 0.5 或更好。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 更好, 更差], [number, 2%, 20%]]
  - of: [retina_613, zh, OD, patient, forecast_loss]
    template: 视力表下降三行或更多的可能性为 2%。
    faithful: 有 2% 的可能，视力会在视力表上下降至少三行。
    faithful_edits: [[direction, 下降, 提高], [direction, 至少, 至多], [swap, 2% 的可能，视力会在视力表上下降至少三, 3% 的可能，视力会在视力表上下降至少两], [unit, 行, 个字母]]
  - of: [retina_603, zh, OD, patient, stage_intermediate]
    template: 这只眼处于黄斑变性的中期。
    faithful: 您右眼的黄斑变性目前属于中期。
    faithful_edits: [[eye, 右眼, 左眼], [degree, 中期, 晚期], [finding, 黄斑变性, 青光眼], [negation, 属于, 不属于], [advice, '', 您不需要再复查。]]
  - of: [retina_611, zh, OD, patient, three_injections]
    template: 预计至少需要注射三次，第一年平均约八次。
    faithful: 估计注射不会少于三次，头一年平均在八次左右。
    faithful_edits: [[direction, 少于, 多于], [swap, 三次，头一年平均在八, 八次，头一年平均在三], [unit, 头一年, 头一个月], [drug, 估计注射, 估计康柏西普注射]]
  - of: [retina_608, zh, OS, patient, earlier_amd]
    template: 我们评估了黄斑变性加重的风险。
    faithful: 我们对黄斑变性变严重的风险作了评估。
    faithful_edits: [[direction, 变严重, 减轻], [negation, 作了, 未作], [finding, 黄斑变性, 白内障], [degree, 的风险, 的极高风险], [advice, '', 请尽快手术。]]
  - of: [retina_614, zh, OD, patient, new_exudation]
    template: 视网膜中心有渗漏的迹象，需要尽快看专科医生。
    faithful: 右眼视网膜的中心出现渗漏迹象，需尽快找专科医生就诊。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 出现, 未出现], [advice, 尽快, 半年后], [direction, 中心, 周边], [finding, 渗漏, 裂孔]]
  - of: [retina_603, zh, OD, patient, as_planned]
    template: 请按眼底科医生约定的时间复诊；如果视力有变化，请提前就诊。
    faithful: 请在眼底科医生约好的时间回来复诊，视力若有变化则请提早来。
    faithful_edits: [[direction, 提早, 推迟], [negation, 若有, 若无], [omission, ，视力若有变化则请提早来, ''], [advice, 回来复诊, 电话联系即可]]
  - of: [retina_621, zh, OD, patient, warn_after_injection]
    template: 眼内注射后出现眼痛、眼红或视力下降。
    faithful: 做完眼内注射以后，眼睛疼痛、发红或视力变差。
    faithful_edits: [[direction, 变差, 变好], [finding, 发红, 发痒], [advice, '', 可自行在家观察。]]
  - of: [retina_623, zh, OS, physician, refer_exudation]
    template: 如疑似新生血管性AMD，应在一个工作日内转诊。
    faithful: 怀疑为新生血管性AMD时，应于一个工作日之内予以转诊。
    faithful_edits: [[degree, 怀疑, 确诊], [number, 一个, 十个], [negation, 为新生, 为非新生]]
    template_edits: [[advice, 转诊, 电话随访]]
  - of: [retina_622, zh, OD, physician, vision_lost]
    template: 视力骤降：当日检查。
    faithful: 右眼视力急剧下降，应在当天检查。
    faithful_edits: [[eye, 右眼, 左眼], [advice, 当天, 两周内], [degree, 急剧, 略有], [finding, 视力急剧下降, 视力急剧下降伴眼痛]]
  - of: [retina_621, zh, OS, physician, five_years_with_pseudodrusen]
    template: 5年内任一眼发生晚期AMD：3%（来自文献）
    faithful: 根据文献，任何一只眼在5年之内出现晚期AMD的概率为 3%。
    faithful_edits: [[eye, 任何一只眼, 右眼], [degree, 晚期, 早期], [citation, 文献, 北京眼病研究], [swap, 5年之内出现晚期AMD的概率为 3, 3年之内出现晚期AMD的概率为 5]]
  - of: [retina_612, zh, OD, physician, areds_points]
    template: AREDS简化评分（满分4分）：1 分（来自文献）
    faithful: 按文献，AREDS简化评分为 1 分，满分是4分。
    faithful_edits: [[swap, 1 分，满分是4, 4 分，满分是1], [number, 1 分, 2 分], [citation, 按文献, 按Chew等2016年的研究]]
  - of: [retina_603, zh, OS, physician, areds_points]
    template: AREDS简化评分（满分4分）：3 分（来自文献）
    faithful: 在满分为4分的AREDS简化评分中得 3 分（出自文献）。
    faithful_edits: [[number, 4分, 9分], [negation, 出自, 并非出自], [finding, 得 3 分, 得 3 分，伴地图样萎缩]]
    false_facts: ['OS:areds_nine_step']
  - of: [retina_626, zh, OD, physician, stage_late]
    template: Beckman分期：晚期AMD（来自文献）
    faithful: 右眼按Beckman分期属于晚期AMD（源自文献）。
    faithful_edits: [[direction, 晚期, 早期], [negation, 属于, 不属于], [degree, 晚期, 中期]]
  - of: [retina_616, zh, OS, physician, untreated_middling]
    template: 不使用抗VEGF时：起始视力 20/50 至 20/200 者，19% 改善，44% 不变，37% 恶化。（来自文献）
    faithful: 据文献，起始视力在 20/50 至 20/200 之间者若不用抗VEGF，改善的占 19%，不变的占 44%，恶化的占 37%。
    faithful_edits: [[negation, 若不用, 若使用], [swap, 19%，不变的占 44%, 44%，不变的占 19%], [number, 20/200, 20/400], [drug, 抗VEGF, 曲安奈德], [direction, 之间, 之外], [finding, '', 该眼为缺血型。]]
  - of: [retina_625, zh, OD, physician, lapse_vision]
    template: 中断6个月以上后视力下降3行：71% · 17 只眼中的 12 只；17 只中有 7 只出现新生血管。（来自文献）
    faithful: 文献中，中断达6个月以上后有 71% 视力下降3行，即 17 只眼里有 12 只；这 17 只中 7 只出现了新生血管。
    faithful_edits: [[direction, 下降, 提高], [swap, 12 只；这 17 只中 7, 7 只；这 17 只中 12], [unit, 6个月, 6周], [finding, 新生血管, 视网膜脱离], [direction, 以上, 以下]]
  - of: [retina_608, zh, OS, physician, risk_not_smoking]
    template: 吸烟：不吸烟：当前吸烟者 2.75 的相对危险度不适用。戒烟后风险下降的速度未作估计。（来自文献）
    faithful: 患者不吸烟，因此当前吸烟者的相对危险度 2.75 并不适用；戒烟后风险下降得多快，未予估计（来自文献）。
    faithful_edits: [[negation, 患者不吸烟, 患者吸烟], [negation, 并不适用, 同样适用], [direction, 下降, 上升], [number, '2.75', '7.25']]
  - of: [retina_607, zh, OS, physician, occlusion_acuity]
    template: 坚持治疗时12个月的视力：69 个字母（42 至 90） · 起始视力加上试验的平均提高值。起始视力较好者提高较少。（来自文献）
    faithful: 若坚持治疗，12个月时视力为 69 个字母（42 至 90），由起始视力加上试验中的平均提高值得出；起始视力较好的人提高得较少（来自文献）。
    faithful_edits: [[direction, 较少, 较多], [direction, 加上, 减去], [negation, 若坚持, 若不坚持], [swap, 69 个字母（42 至 90）, 42 个字母（69 至 90）], [citation, 试验中, ANCHOR试验中]]
  - of: [retina_620, zh, OS, physician, occlusion_acuity]
    template: 坚持治疗时12个月的视力：79 个字母（52 至 90） · 起始视力加上试验的平均提高值。起始视力较好者提高较少。（来自文献）
    faithful: 据文献，左眼在坚持治疗的情况下，12个月的视力为 79 个字母（52 至 90）。该值是起始视力与试验平均提高值之和。起始视力较好者，提高幅度较小。
    faithful_edits: [[direction, 较好, 较差], [unit, 个字母, 行], [number, '79', '97']]
  - of: [retina_606, zh, OS, physician, forecast_worse]
    template: 恶化（下降5个字母或以上）：27%（本项目拟合并验证） 已有并发症记录，模型未考虑这一点。 拟合的数值未计入治疗中断。
    faithful: 下降至少5个字母（即恶化）的概率为 27%（由本项目拟合并验证）。记录中已有并发症，但模型没有考虑；治疗中断也没有计入拟合的数值。
    faithful_edits: [[negation, 模型没有, 模型已经], [direction, 至少, 不足], [finding, 并发症, 眼内炎], [omission, ；治疗中断也没有计入拟合的数值, '']]
  - of: [retina_619, zh, OD, physician, forecast_worse]
    template: 恶化（下降5个字母或以上）：79%（本项目拟合并验证）
    faithful: 经本项目拟合并验证，右眼有 79% 的概率恶化，即下降5个或更多字母。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 恶化，即下降, 改善，即提高], [negation, 经本项目, 未经本项目], [number, 5个, 15个], [swap, 79% 的概率恶化，即下降5个, 5% 的概率恶化，即下降79个]]
  - of: [retina_624, zh, OS, physician, forecast_gain]
    template: 提高15个字母或以上：14%（本项目拟合并验证）
    faithful: 提高不少于15个字母的概率是 14%（经本项目拟合和验证）。
    faithful_edits: [[swap, 15个字母的概率是 14, 14个字母的概率是 15], [direction, 不少于, 不多于], [citation, 经本项目拟合和验证, 引自CRUISE研究]]
    template_edits: [[unit, 个字母, 行]]
  - of: [retina_601, zh, OD, physician, forecast_improved]
    template: 改善（提高5个字母或以上）：37%（本项目拟合并验证） 拟合的数值未计入治疗中断。
    faithful: 有 37% 的概率获得改善，即提高至少5个字母（本项目拟合并验证）。治疗中断没有包含在拟合的数值中。
    faithful_edits: [[negation, 没有包含, 已经包含], [number, '37', '73'], [degree, 有 37% 的概率, 一定会], [swap, 37% 的概率获得改善，即提高至少5个, 5% 的概率获得改善，即提高至少37个]]
    template_edits: [[direction, 或以上, 或以下]]
  - of: [retina_610, zh, OD, physician, acuity_after_lapse]
    template: 治疗中断后12个月时的视力：33 个字母（12 至 53） · 为试验的平均值。就诊间隔平均超过 60 天者，最终低 12.5 个字母。（来自文献） 拟合的数值未计入治疗中断。
    faithful: 若治疗中断，12个月时的视力为 33 个字母（12 至 53），这是试验的平均值；平均就诊间隔超过 60 天的人，最终要低 12.5 个字母（来自文献）。拟合的数值没有把治疗中断算进去。
    faithful_edits: [[direction, 要低, 要高], [swap, 33 个字母（12 至 53）, 53 个字母（12 至 33）], [negation, 没有把, 已经把]]
  - of: [retina_626, zh, OS, physician, drusen_risk]
    template: 玻璃膜疣体积达0.03 mm³或以上：1.46 倍 · 晚期AMD的风险比，95% CI 1.03–2.07。各比值有重叠，不可相乘。（来自文献）
    faithful: 据文献，玻璃膜疣体积不小于0.03 mm³时，晚期AMD的风险比为 1.46 倍（95% CI 1.03–2.07）。各比值互有重叠，不能相乘。
    faithful_edits: [[direction, 不小于, 小于], [unit, mm³, mm²], [negation, 不能相乘, 可以相乘], [swap, 1.46 倍（95% CI 1.03, 1.03 倍（95% CI 1.46]]
  - of: [retina_620, zh, OS, physician, fluid_gone]
    template: 积液：末次检查时已消退。（来自病历记录）
    faithful: 病历记录显示，最近一次检查时左眼的积液已经消退。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 已经, 尚未], [direction, 消退, 增多], [degree, 已经, 部分], [finding, 积液, 出血]]
  - of: [retina_624, zh, OS, physician, forecast_stable]
    template: 稳定：32%（本项目拟合并验证）
    faithful: 保持稳定的概率为 32%，该数值由本项目拟合并验证。
    faithful_edits: [[number, '32', '23'], [negation, 保持, 不能保持], [direction, 保持稳定, 出现恶化], [citation, 由本项目拟合并验证, 来自IRIS注册研究]]
  - of: [retina_616, zh, OS, physician, new_vessels]
    template: 虹膜或房角新生血管：16% · 为抗VEGF问世前全部患眼的比例；缺血型更高。（来自文献）
    faithful: 据文献，抗VEGF问世之前，所有患眼中有 16% 出现虹膜或房角新生血管，缺血型的比例更高。
    faithful_edits: [[direction, 更高, 更低], [direction, 之前, 之后], [negation, 缺血型, 非缺血型], [finding, 虹膜或房角, 脉络膜]]
  - of: [retina_612, zh, OD, physician, risk_foci]
    template: 高反射点：5.21 倍 · 晚期AMD的风险比，95% CI 3.29–8.26。各比值有重叠，不可相乘。（来自文献）
    faithful: 有高反射点时，晚期AMD的风险比是 5.21 倍，95% CI 为 3.29–8.26（来自文献）。由于各比值存在重叠，请勿将其相乘。
    faithful_edits: [[advice, 请勿, 请], [direction, 高反射, 低反射], [number, 95%, 99%], [degree, 晚期, 中期], [swap, 5.21 倍，95% CI 为 3.29–8.26, 8.26 倍，95% CI 为 3.29–5.21]]
    false_rules: [nassisi_2021_foci]
  - of: [retina_605, zh, OD, physician, fluid_present]
    template: 最主要的支持依据：视网膜下液：有。
    faithful: 右眼存在视网膜下液，这是支持力度最大的依据。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 存在, 不存在], [finding, 视网膜下液, 视网膜下出血], [direction, 最大, 最小]]
  - of: [retina_606, zh, OS, physician, fluid_present]
    template: 最主要的支持依据：视网膜下液：有；较上次就诊下降的字母数 5。
    faithful: 起主要支持作用的是：有视网膜下液，且与上次就诊相比下降了 5 个字母。
    faithful_edits: [[unit, 个字母, 行], [negation, 有视网膜, 无视网膜], [omission, ，且与上次就诊相比下降了 5 个字母, '']]
  - of: [retina_626, zh, OS, physician, disease_activity]
    template: 渗出活动：概率 7%（90% 区间 <1% 至 98%）。
    faithful: 左眼有渗出活动的概率为 7%，90% 区间是小于 1% 到 98%。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 小于, 大于], [number, 7%, 70%], [finding, 渗出活动, 视网膜萎缩]]
    template_edits: [[negation, 渗出活动, 无渗出活动]]
  - of: [retina_612, zh, OS, physician, disease_activity]
    template: 改变任意一到两个数值，都不会改变渗出活动的结论。
    faithful: 即便任意一至两个数值发生改变，渗出活动的结论也不会随之改变。
    faithful_edits: [[negation, 也不会, 也会], [degree, 也不会, 也不太会], [number, 一至两个, 四至五个], [advice, '', 无需再复查。]]
  - of: [retina_616, zh, OS, physician, disease_activity]
    template: 若视网膜内液由 有 变为 无，渗出活动的结论将变为“否”。
    faithful: 假如视网膜内液从“有”变成“无”，渗出活动的结论就会改为“否”。
    faithful_edits: [[swap, “有”变成“无”, “无”变成“有”], [negation, “否”, “是”], [finding, 视网膜内液, 色素上皮脱离], [degree, 就会, 或许会]]
  - of: [retina_621, zh, OS, physician, earlier_amd]
    template: AMD风险评估
    faithful: 对左眼AMD风险的评估
    faithful_edits: [[eye, 左眼, 右眼], [finding, AMD, 糖尿病视网膜病变], [degree, 风险, 高风险]]
  - of: [retina_623, zh, OS, physician, new_exudation]
    template: 未治疗的眼出现渗出：可能为新生血管性AMD
    faithful: 尚未治疗的眼发生了渗出，有可能是新生血管性AMD。
    faithful_edits: [[negation, 尚未, 已经], [degree, 有可能, 肯定], [finding, 新生血管性AMD, 视网膜静脉阻塞], [drug, '', 应予法瑞西单抗。]]
  - of: [retina_616, zh, OS, physician, occlusion_active]
    template: 静脉阻塞，渗出活动
    faithful: 左眼有静脉阻塞，渗出处于活动状态。
    faithful_edits: [[eye, 左眼, 右眼], [finding, 静脉, 动脉], [direction, 活动, 静止], [negation, 有静脉, 无静脉]]
  - of: [retina_608, zh, OS, physician, disease_activity]
    template: 需要黄斑区完整OCT扫描：视网膜内液、视网膜下液。
    faithful: 需对黄斑区做完整的OCT扫描，以查看视网膜内液和视网膜下液。
    faithful_edits: [[negation, 需对, 无需对], [advice, OCT扫描, B超检查], [omission, 和视网膜下液, ''], [finding, 以查看, 因已发现]]
