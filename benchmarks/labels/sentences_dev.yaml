# Model-written; see sentences.md.
cases:
  cornea_1:
    - person | age=44
    - OD | k_flat=44.2, k_steep=45.0, k_max=45.8, thinnest_pachymetry=573, central_corneal_thickness=581, posterior_elevation=7, axial_length=21.25, anterior_chamber_depth=3.76, sphere=-4.75, cylinder=-1.0
    - OS | stable_refraction, contact_lens_washout, k_flat=44.1, k_steep=45.3, k_max=45.7, thinnest_pachymetry=543, central_corneal_thickness=557, posterior_elevation=2, sphere=0.5, cylinder=-1.25
  cornea_2:
    - person | age=33
    - OD | k_flat=52.8, k_steep=55.3, k_max=57.9, thinnest_pachymetry=470, central_corneal_thickness=479, posterior_elevation=62, visual_acuity=0.5 logMAR
  cornea_3:
    - person | age=40
    - OD | contact_lens_washout, k_flat=45.0, k_steep=45.4, k_max=47.5, thinnest_pachymetry=500, central_corneal_thickness=511, posterior_elevation=14, sphere=-3.5, cylinder=-2.75
  cornea_4:
    - person | age=36
    - OD | stable_refraction, contact_lens_washout, k_flat=44.3, k_steep=45.1, k_max=45.9, thinnest_pachymetry=555, central_corneal_thickness=567, posterior_elevation=9, sphere=-8.25, cylinder=-0.5
  cornea_5:
    - person | age=46
    - OD 2024-02-12 | k_max=52.9, thinnest_pachymetry=489, posterior_elevation=49
    - OD 2025-01-20 | stable_refraction, contact_lens_washout, k_flat=51.0, k_steep=53.5, k_max=55.2, thinnest_pachymetry=472, central_corneal_thickness=478, posterior_elevation=52, axial_length=26.01, anterior_chamber_depth=3.41, sphere=-3.75, cylinder=-1.5
  cornea_6:
    - person | age=72
    - OS | k_flat=43.9, k_steep=44.7, central_corneal_thickness=592, axial_length=22.39, anterior_chamber_depth=3.79
  cornea_7:
    - person | age=24
    - OS | stable_refraction, contact_lens_washout, prior_refractive_surgery, k_flat=38.4, k_steep=39.1, k_max=40.0, thinnest_pachymetry=448, central_corneal_thickness=452, posterior_elevation=9, axial_length=25.14, anterior_chamber_depth=3.17, sphere=-8.5, cylinder=-0.5
  cornea_8:
    - person | age=19
    - OS | stable_refraction, contact_lens_washout, k_flat=41.8, k_steep=42.8, thinnest_pachymetry=553, central_corneal_thickness=556, sphere=-2.0, cylinder=-0.25
  cornea_9:
    - person | age=28
    - OD | stable_refraction, contact_lens_washout, k_flat=41.8, k_steep=42.9, k_max=43.4, thinnest_pachymetry=561, central_corneal_thickness=571, posterior_elevation=8, axial_length=22.38, anterior_chamber_depth=3.69, sphere=1.75, cylinder=-2.25
  cornea_10:
    - person | age=42
    - OD | orbscan_k_max=52.5, orbscan_astigmatism=-0.9, orbscan_central_thickness=456, orbscan_thinnest=438, orbscan_front_asphericity=-0.55, axial_length=26.03, anterior_chamber_depth=2.92
    - OS | stable_refraction=no, contact_lens_washout, orbscan_k_max=52.1, orbscan_astigmatism=-4.2, orbscan_central_thickness=462, orbscan_thinnest=449, orbscan_front_asphericity=-0.59, sphere=-9.0, cylinder=-3.0
  cornea_11:
    - person | age=19
    - OD | k_flat=41.7, k_steep=42.8, k_max=43.3, thinnest_pachymetry=534, central_corneal_thickness=538, posterior_elevation=7
  cornea_12:
    - person | age=46
    - OD | stable_refraction, contact_lens_washout, corneal_scarring=no, k_flat=49.0, k_steep=51.4, k_max=53.4, thinnest_pachymetry=451, central_corneal_thickness=464, posterior_elevation=37, axial_length=21.95, anterior_chamber_depth=2.84, sphere=-2.75, cylinder=-3.0, visual_acuity=0.4 logMAR
  cornea_13:
    - person | age=46
    - OD | stable_refraction=no, contact_lens_washout, k_flat=45.8, k_steep=46.3, k_max=47.8, thinnest_pachymetry=504, central_corneal_thickness=508, posterior_elevation=18, sphere=-6.75, cylinder=-1.0
    - OS | stable_refraction, contact_lens_washout, k_flat=42.3, k_steep=43.3, k_max=43.9, thinnest_pachymetry=523, central_corneal_thickness=535, posterior_elevation=6, sphere=-1.0, cylinder=-1.0
  cornea_14:
    - person | age=17
    - OD | stable_refraction=no, contact_lens_washout, k_flat=43.3, k_steep=44.1, k_max=44.9, thinnest_pachymetry=509, central_corneal_thickness=516, posterior_elevation=6, sphere=-4.75, cylinder=-1.0
  cornea_15:
    - person | age=26
    - OD 2024-02-12 | k_max=55.8, thinnest_pachymetry=502, posterior_elevation=29
    - OD 2025-01-20 | contact_lens_washout, k_flat=49.4, k_steep=52.0, k_max=58.0, thinnest_pachymetry=477, central_corneal_thickness=490, posterior_elevation=31, sphere=-5.0, cylinder=-1.5
    - OS | contact_lens_washout, k_flat=42.6, k_steep=43.1, k_max=44.2, thinnest_pachymetry=564, central_corneal_thickness=576, posterior_elevation=7, sphere=-8.0, cylinder=-1.5
  cornea_16:
    - person | age=74
    - OS | k_flat=41.7, k_steep=42.5, central_corneal_thickness=540, axial_length=28.42, anterior_chamber_depth=2.62
  cornea_17:
    - person | age=23
    - OD | stable_refraction=no, prior_refractive_surgery, k_flat=37.3, k_steep=38.3, k_max=38.9, thinnest_pachymetry=440, central_corneal_thickness=444, posterior_elevation=6, sphere=-7.25, cylinder=-1.5
  photo_1:
    - person | family_history_of_amd, age=50
    - OD | amd_photo_score=0.804
  photo_2:
    - person | age=48
    - OD | amd_photo_score=0.009
  photo_3:
    - person | age=55
    - OS | amd_photo_score=0.171
  photo_4:
    - person | current_smoker, age=76
    - OD | photo_wet_pattern, amd_photo_score=0.858
  photo_5:
    - person | age=63
    - OS | photo_too_dark, amd_photo_score=0.05
  photo_6:
    - person | family_history_of_amd, age=75
    - OS | metamorphopsia, amd_photo_score=0.543
  retina_1:
    - person T+0d | age=79, sex=female
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=37 letters, anti_vegf_injection=aflibercept
    - OS T+56d | visual_acuity=37 letters, anti_vegf_injection=aflibercept
    - OS T+91d | visual_acuity=45 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no
  retina_2:
    - person T+0d | age=77, sex=male
    - OD T+0d | central_retinal_vein_occlusion, macular_edema, intraretinal_fluid, visual_acuity=45 letters, anti_vegf_injection=ranibizumab
    - OD T+35d | visual_acuity=50 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=yes, endophthalmitis
  retina_3:
    - person T+0d | age=56, sex=male, current_smoker=yes, rs2284665_alleles=1
    - OD T+0d | dry_amd, areds_severity=7, drusen_volume=0.099, medium_drusen=no, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=7, drusen_volume=0.175, medium_drusen=no, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=yes, hyperreflective_foci=yes, geographic_atrophy=no
  retina_4:
    - person T+0d | age=59, sex=female
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=49 letters, anti_vegf_injection=aflibercept
    - OS T+35d | visual_acuity=42 letters, anti_vegf_injection=aflibercept
    - OS T+70d | visual_acuity=42 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no, macular_atrophy
  retina_5:
    - person T+0d | age=79, sex=male
    - OS T+0d | neovascular_amd, subretinal_fluid, visual_acuity=54 letters, central_subfield_thickness=330
  retina_6:
    - person T+0d | age=73, sex=female
    - OS T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=42 letters, anti_vegf_injection=ranibizumab
    - OS T+56d | visual_acuity=36 letters, anti_vegf_injection=ranibizumab
    - OS T+91d | visual_acuity=33 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=yes, intraocular_pressure=46
  retina_7:
    - person T+0d | age=77, sex=female
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=12, intraretinal_fluid, visual_acuity=45 letters, anti_vegf_injection=aflibercept
    - OS T+35d | visual_acuity=43 letters, anti_vegf_injection=aflibercept, submacular_hemorrhage
  retina_8:
    - person T+0d | age=66, sex=female, current_smoker=yes, rs2284665_alleles=0
    - OD T+0d | dry_amd, areds_severity=8, drusen_volume=0.042, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=7, drusen_volume=0.138, medium_drusen=no, large_drusen=yes, pigment_abnormality=yes, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=no
  retina_9:
    - person T+0d | age=84, sex=female
    - OS T+0d | subretinal_fluid, ocular_pain
  retina_10:
    - person T+0d | age=85, sex=female
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=28 letters, anti_vegf_injection=ranibizumab
    - OD T+35d | visual_acuity=36 letters, anti_vegf_injection=ranibizumab
    - OD T+65d | visual_acuity=29 letters, anti_vegf_injection=ranibizumab
    - OD T+100d | visual_acuity=26 letters, anti_vegf_injection=ranibizumab
    - OD T+135d | visual_acuity=19 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=yes, iris_neovascularization, treatment_lapse=180
  retina_11:
    - person T+0d | age=80, sex=male
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, intraretinal_fluid, visual_acuity=75 letters, anti_vegf_injection=ranibizumab
    - OS T+35d | visual_acuity=74 letters, anti_vegf_injection=ranibizumab
    - OS T+63d | visual_acuity=71 letters, anti_vegf_injection=ranibizumab
    - OS T+91d | visual_acuity=73 letters, anti_vegf_injection=ranibizumab, intraretinal_fluid=no, subretinal_fluid=no
  retina_12:
    - person T+0d | age=82, sex=male, current_smoker=yes, rs2284665_alleles=2
    - OD T+0d | dry_amd, areds_severity=6, drusen_volume=0.074, medium_drusen=yes, large_drusen=yes, pigment_abnormality=yes, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=8, drusen_volume=0.073, medium_drusen=no, large_drusen=no, pigment_abnormality=no, reticular_pseudodrusen=yes, hyperreflective_foci=no, geographic_atrophy=no
  retina_13:
    - person T+0d | age=60, sex=female
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=51 letters, anti_vegf_injection=ranibizumab
    - OD T+30d | visual_acuity=56 letters, anti_vegf_injection=ranibizumab
    - OD T+86d | visual_acuity=59 letters, anti_vegf_injection=ranibizumab, ocular_pain
  retina_14:
    - person T+0d | age=71, sex=female
    - OS T+0d | neovascular_amd, subretinal_fluid, visual_acuity=73 letters, central_subfield_thickness=384
  retina_15:
    - person T+0d | age=64, sex=male
    - OD T+0d | neovascular_amd, intraretinal_fluid, visual_acuity=25 letters, anti_vegf_injection=aflibercept
    - OD T+35d | visual_acuity=22 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no
  retina_16:
    - person T+0d | age=58, sex=female
    - OS T+0d | central_retinal_vein_occlusion, macular_edema, nonperfusion_area=24, intraretinal_fluid, visual_acuity=54 letters, anti_vegf_injection=aflibercept
    - OS T+30d | visual_acuity=49 letters, anti_vegf_injection=aflibercept
    - OS T+65d | visual_acuity=45 letters, anti_vegf_injection=aflibercept
    - OS T+100d | visual_acuity=44 letters, anti_vegf_injection=aflibercept
    - OS T+130d | visual_acuity=53 letters, anti_vegf_injection=aflibercept, intraretinal_fluid=no, subretinal_fluid=no
  retina_17:
    - person T+0d | age=69, sex=male, current_smoker=no, rs2284665_alleles=0
    - OD T+0d | dry_amd, areds_severity=4, drusen_volume=0.17, medium_drusen=yes, large_drusen=no, pigment_abnormality=yes, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=no
    - OS T+0d | dry_amd, areds_severity=7, drusen_volume=0.149, medium_drusen=no, large_drusen=yes, pigment_abnormality=yes, reticular_pseudodrusen=no, hyperreflective_foci=no, geographic_atrophy=no
  retina_18:
    - person T+0d | age=70, sex=female
    - OS T+0d | subretinal_fluid, uveal_melanoma
sentences:
  - of: [photo_3, en, OS, patient, watch_lines]
    template: Once a week, cover each eye in turn and look at a door frame or a grid. Its lines should be straight.
    faithful: Look at a door frame or a grid once a week, covering one eye and then the other. The lines should look straight.
    faithful_edits: [[unit, a week, a month], [negation, should look, should not look], [omission, ' The lines should look straight.', '']]
  - of: [photo_4, en, OD, patient, avoid_smoking]
    template: Smoking raises the risk of macular degeneration. If you smoke, ask for help to stop.
    faithful: Smoking makes macular degeneration more likely. If you are a smoker, ask for help to quit.
    faithful_edits: [[direction, more likely, less likely], [finding, 'If you are a smoker,', 'As you are a smoker,'], [advice, to quit, to cut down]]
  - of: [photo_2, en, OD, patient, amd_only_lay]
    template: This check looked for macular degeneration only. It does not rule out other eye disease.
    faithful: This check was only for macular degeneration, so it cannot rule out other eye diseases.
    faithful_edits: [[negation, cannot, can], [finding, macular degeneration, glaucoma]]
    template_edits: [[omission, ' It does not rule out other eye disease.', '']]
  - of: [photo_4, en, OD, patient, photo_suggests_wet_amd]
    template: The photograph could show the wet form of macular degeneration. Ask for an eye examination within one working day.
    faithful: The photo of your right eye might show wet macular degeneration. Please ask for an eye exam within one working day.
    faithful_edits: [[eye, right, left], [degree, might show, shows], [unit, working day, week], [finding, wet, dry]]
    template_edits: [[degree, could show, shows]]
  - of: [photo_5, en, OS, patient, amd_open]
    template: The photograph does not give a clear answer about macular degeneration.
    faithful: The photo of your left eye gives no clear answer on macular degeneration.
    faithful_edits: [[eye, left, right], [negation, no clear, a clear]]
  - of: [photo_2, en, OD, patient, amd_not_found]
    template: The photograph shows no sign of macular degeneration.
    faithful: No sign of macular degeneration was seen in the photograph.
    faithful_edits: [[negation, No sign, A sign], [finding, degeneration, degeneration or glaucoma]]
  - of: [photo_6, en, OS, patient, amd_found]
    template: The photograph shows signs that may be macular degeneration. An eye doctor should check.
    faithful: There are signs in the photograph that could be macular degeneration, and an eye doctor should check them.
    faithful_edits: [[degree, could be, are], [advice, should check, need not check]]
    template_edits: [[degree, may be, are]]
  - of: [photo_3, en, OS, patient, have_it_reviewed]
    template: Ask an eye doctor to look at the photograph or at your eye.
    faithful: Please have an eye doctor look at the photograph or at your eye.
    faithful_edits: [[advice, an eye doctor, your family doctor], [drug, '', ' Take AREDS2 vitamins meanwhile.']]
  - of: [photo_2, en, OD, patient, keep_eye_checks]
    template: Keep to your usual eye checks.
    faithful: Carry on with your usual eye checks.
    faithful_edits: [[advice, Carry on with, Stop]]
    template_edits: [[advice, Keep to, Skip]]
  - of: [photo_4, en, OD, patient, see_eye_doctor]
    template: See an eye doctor within about four weeks.
    faithful: You should see an eye doctor in the next four weeks or so.
    faithful_edits: [[number, four, fourteen], [unit, weeks, months]]
  - of: [photo_3, en, OS, physician, amd]
    template: 'AMD: probability 15% (90% interval 7% to 30%).'
    faithful: The probability of AMD in the left eye is 15%, with a 90% interval of 7% to 30%.
    faithful_edits: [[eye, left, right], [swap, 'is 15%, with a 90% interval of 7%', 'is 7%, with a 90% interval of 15%'], [number, 90%, 95%]]
    template_edits: [[swap, 7% to 30%, 30% to 7%]]
  - of: [photo_1, en, OD, physician, amd_from_photograph]
    template: 'Weighing most towards it: Photograph''s AMD score 0.804; Family history of AMD: present.'
    faithful: The strongest evidence for it is the photograph's AMD score of 0.804 and a family history of AMD.
    faithful_edits: [[direction, for it, against it], [number, '0.804', '0.084'], [negation, and a family, and no family]]
  - of: [photo_2, en, OD, physician, amd]
    template: The verdict on AMD would become “undetermined” with photograph's AMD score 0.013 in place of 0.009.
    faithful: If the photograph's AMD score were 0.013 rather than 0.009, the verdict on AMD would become undetermined.
    faithful_edits: [[swap, 0.013 rather than 0.009, 0.009 rather than 0.013], [degree, undetermined, 'yes']]
  - of: [photo_3, en, OS, physician, amd]
    template: 'History could move a probability by up to 13 points: family history of AMD.'
    faithful: Asking about a family history of AMD could shift a probability by as much as 13 points.
    faithful_edits: [[direction, as much as, at least], [number, '13', '31']]
  - of: [cornea_17, en, OD, patient, do_not_rub]
    template: Do not rub your eyes. If they itch, ask for allergy treatment.
    faithful: Avoid rubbing your eyes. Ask for allergy treatment if they itch.
    faithful_edits: [[advice, Avoid, Keep], [drug, allergy treatment, steroid drops]]
    template_edits: [[negation, Do not rub, Do rub]]
  - of: [cornea_2, en, OD, patient, treatment_exists]
    template: Glasses or special contact lenses can improve sight. If the shape is getting worse, a treatment called cross-linking may hold it steady.
    faithful: Sight can be improved with glasses or special contact lenses. A treatment called cross-linking may keep the shape steady if it is getting worse.
    faithful_edits: [[degree, may keep, will keep], [direction, getting worse, getting better], [drug, cross-linking may, LASIK may]]
  - of: [cornea_1, en, OS, patient, wait_with_laser]
    template: If you are thinking about laser surgery, wait until there is a clear answer.
    faithful: If you are considering laser surgery, hold off until there is a clear answer.
    faithful_edits: [[advice, hold off until, go ahead before]]
    template_edits: [[advice, wait until, do not wait until]]
  - of: [cornea_10, en, OS, patient, avoid_laser]
    template: Laser surgery to replace glasses is not safe for a weakened cornea.
    faithful: It is not safe to have laser surgery to replace glasses when the cornea is weakened.
    faithful_edits: [[negation, not safe, safe], [degree, not safe, not always safe]]
    template_edits: [[negation, is not safe, is safe]]
  - of: [cornea_4, en, OD, patient, other_diseases]
    template: This check covers the shape of the cornea only. It does not rule out other eye conditions.
    faithful: Only the shape of the cornea was checked, so other eye conditions are not ruled out.
    faithful_edits: [[negation, are not, are], [finding, cornea, retina]]
  - of: [cornea_5, en, OD, patient, cross_link]
    template: Ask your specialist about cross-linking now.
    faithful: Talk to your specialist now about cross-linking.
    faithful_edits: [[advice, ' now', ' next year'], [drug, cross-linking, a corneal transplant]]
  - of: [cornea_12, en, OD, patient, amsler_krumeich]
    template: The change in shape is at stage 2 of 4; stage 1 is the mildest.
    faithful: The change in the shape of your right eye is at stage 2 of 4, where stage 1 is the mildest.
    faithful_edits: [[eye, right, left], [swap, '2 of 4, where stage 1', '1 of 4, where stage 2'], [direction, mildest, worst]]
  - of: [cornea_2, en, OD, patient, rescan_high_risk]
    template: The scan should be repeated in about 3 months.
    faithful: You should have the scan again in about three months.
    faithful_edits: [[number, three, nine], [unit, months, weeks]]
    template_edits: [[unit, months, years]]
  - of: [cornea_15, en, OD, patient, progressed]
    template: The shape has changed since an earlier scan.
    faithful: Compared with an earlier scan, the shape has changed.
    faithful_edits: [[negation, has changed, has not changed], [direction, changed, improved]]
  - of: [cornea_7, en, OS, patient, lay_lens_withheld]
    template: The strength of a lens implant could not be worked out here. If you need one, tell your surgeon of any earlier eye surgery.
    faithful: We could not work out the strength of a lens implant here. If you need one, tell your surgeon about any eye surgery you have had before.
    faithful_edits: [[negation, could not, could], [finding, 'If you need one,', 'You need one, so'], [advice, tell your, do not tell your]]
  - of: [cornea_9, en, OD, patient, lasik_eligible]
    template: 'May suit you, if your surgeon agrees: LASIK, surface laser (PRK).'
    faithful: LASIK or surface laser (PRK) may suit you, if your surgeon agrees.
    faithful_edits: [[degree, may suit, will suit], [omission, ', if your surgeon agrees', ''], [finding, LASIK or, 'LASIK, SMILE or']]
  - of: [cornea_1, en, OS, patient, lasik_eligible]
    template: 'No answer yet: LASIK, surface laser (PRK), a lens implant (the cornea may be weakened).'
    faithful: There is no answer yet on LASIK, surface laser (PRK) or a lens implant, because the cornea may be weakened.
    faithful_edits: [[degree, may be, is], [omission, ' or a lens implant', '']]
  - of: [cornea_4, en, OD, patient, smile_eligible]
    template: 'No answer yet: SMILE (your surgeon needs to weigh this up).'
    faithful: We have no answer yet about SMILE, as your surgeon needs to weigh this up.
    faithful_edits: [[finding, SMILE, LASIK]]
    template_edits: [[degree, No answer yet, Not advised]]
  - of: [cornea_4, en, OD, patient, phakic_iol_eligible]
    template: 'No answer yet: a lens implant (more tests or answers are needed).'
    faithful: More tests or answers are needed before we have an answer about a lens implant.
    faithful_edits: [[negation, More tests, No more tests], [finding, a lens implant, laser surgery]]
  - of: [cornea_7, en, OS, patient, lasik_eligible]
    template: 'Not advised: LASIK (the cornea is too thin for it; it could weaken the cornea).'
    faithful: LASIK is not advised for your left eye. The cornea is too thin for it, and it could weaken the cornea.
    faithful_edits: [[eye, left, right], [direction, thin, thick], [direction, weaken, strengthen]]
    template_edits: [[direction, too thin, too thick]]
  - of: [cornea_17, en, OD, patient, lasik_eligible]
    template: 'Not advised: LASIK, SMILE (your prescription is still changing; the cornea is too thin for it).'
    faithful: LASIK and SMILE are not advised, because your prescription is still changing and the cornea is too thin for them.
    faithful_edits: [[negation, not advised, advised], [negation, still changing, no longer changing], [omission, ' and the cornea is too thin for them', '']]
  - of: [cornea_13, en, OD, patient, lasik_eligible]
    template: 'Not advised: LASIK, surface laser (PRK), SMILE (the cornea is weakened; your prescription is still changing).'
    faithful: Because the cornea is weakened and your prescription is still changing, we do not advise LASIK, surface laser (PRK) or SMILE.
    faithful_edits: [[omission, ', surface laser (PRK)', ''], [degree, is weakened, may be weakened]]
  - of: [cornea_1, en, OS, patient, smile_eligible]
    template: 'Not advised: SMILE (the prescription is outside its range).'
    faithful: SMILE is not advised, since the prescription is outside its range.
    faithful_edits: [[direction, outside, within]]
    template_edits: [[advice, Not advised, Advised]]
  - of: [cornea_13, en, OD, patient, phakic_iol_eligible]
    template: 'Not advised: a lens implant (your prescription is still changing).'
    faithful: A lens implant is not advised, as your prescription is still changing.
    faithful_edits: [[finding, still changing, too strong], [advice, not advised, advised]]
  - of: [cornea_15, en, OS, patient, prk_eligible]
    template: 'Not advised: surface laser (PRK) (the other eye''s cornea is weakened; the prescription is outside its range).'
    faithful: 'Surface laser (PRK) is not advised: the cornea of your other eye is weakened, and the prescription is outside its range.'
    faithful_edits: [[eye, your other eye, this eye]]
    template_edits: [[eye, the other eye's cornea, the cornea]]
  - of: [cornea_5, en, OD, patient, elevation]
    template: 'Outside the usual range: bulge of the cornea''s back; the cornea''s average curve; the cornea''s thinnest point.'
    faithful: The bulge at the back of the cornea, its average curve and its thinnest point are outside the usual range.
    faithful_edits: [[direction, outside, inside], [finding, back, front], [direction, thinnest, thickest]]
  - of: [cornea_10, en, OS, patient, orbscan_fellow]
    template: The results of your other eye count here too.
    faithful: Your other eye's results also count here.
    faithful_edits: [[negation, also count, do not count], [finding, '', ' That eye is healthy.']]
  - of: [cornea_1, en, OD, patient, found_physiological]
    template: The cornea has a healthy shape, with no sign of keratoconus.
    faithful: Your right cornea has a healthy shape and shows no sign of keratoconus.
    faithful_edits: [[eye, right, left], [negation, no sign, a sign]]
    template_edits: [[negation, with no sign, with a sign]]
  - of: [cornea_7, en, OS, patient, found_post_refractive]
    template: The cornea shows your earlier surgery, with no sign of bulging.
    faithful: Your earlier surgery shows on the cornea, and there is no sign of bulging.
    faithful_edits: [[negation, no sign, some sign], [finding, bulging, scarring]]
  - of: [cornea_15, en, OD, patient, found_keratoconus]
    template: 'The results point to keratoconus: the cornea is bulging into a cone.'
    faithful: These results point to keratoconus, which means the cornea is bulging into a cone.
    faithful_edits: [[negation, point to, rule out], [finding, '', ' It will lead to blindness.']]
  - of: [cornea_13, en, OD, patient, found_ectasia]
    template: The results suggest a weakened cornea. A specialist needs to find out what kind.
    faithful: The results suggest that the cornea is weakened. A specialist must find out what kind of weakness it is.
    faithful_edits: [[degree, suggest, prove], [omission, ' A specialist must find out what kind of weakness it is.', '']]
  - of: [cornea_13, en, OS, patient, inconclusive]
    template: These results do not give a clear answer yet. Another scan is needed.
    faithful: Another scan is needed, because these results do not yet give a clear answer.
    faithful_edits: [[advice, Another scan, No other scan]]
    template_edits: [[negation, do not give, give]]
  - of: [cornea_16, en, OS, patient, needs_tomography]
    template: These tests are not enough to rule keratoconus in or out. A scan of the cornea is needed.
    faithful: These tests can neither confirm nor rule out keratoconus. You need a scan of the cornea.
    faithful_edits: [[degree, can neither confirm nor rule out, rule out], [finding, the cornea, the retina]]
  - of: [cornea_3, en, OD, patient, suspected_ectasia]
    template: We cannot yet tell whether this cornea is healthy. It needs a closer look.
    faithful: It is too early to say if this cornea is healthy, so it needs a closer look.
    faithful_edits: [[degree, It is too early to say if this, We can say this]]
    template_edits: [[negation, cannot yet, can now]]
  - of: [cornea_8, en, OS, patient, book_scan]
    template: Ask for a painless 3D scan of the cornea at your next visit, and before any laser eye surgery.
    faithful: At your next visit, and before any laser eye surgery, ask for a 3D scan of the cornea. It is painless.
    faithful_edits: [[direction, before, after], [negation, painless, painful]]
  - of: [cornea_17, en, OD, patient, usual_check_up]
    template: Keep to the check-ups that your eye doctor has planned.
    faithful: Go to the check-ups your eye doctor has planned.
    faithful_edits: [[advice, Go to, Cancel], [finding, '', ' They are every two years.']]
  - of: [cornea_10, en, OD, patient, see_specialist]
    template: See a cornea specialist within about six weeks. Regular scans then show whether the shape changes.
    faithful: See a cornea specialist within roughly six weeks. After that, regular scans will show if the shape changes.
    faithful_edits: [[unit, weeks, months], [direction, within, after], [finding, cornea specialist, retina specialist]]
  - of: [cornea_9, en, OD, patient, warn_sudden_blur]
    template: Sight that suddenly turns cloudy or worse, above all with pain or dislike of light.
    faithful: Sight that suddenly becomes cloudy or worse, especially with pain or dislike of light.
    faithful_edits: [[direction, suddenly, slowly], [negation, especially with, especially without]]
  - of: [cornea_12, en, OD, physician, amsler_krumeich]
    template: 'Amsler-Krumeich stage: 2 (mean K 50.17 D, thinnest pachymetry 451 µm, sphere −2.75 D, cylinder −3.00 D, central corneal scar absent)'
    faithful: Amsler-Krumeich stage 2, based on a mean K of 50.17 D, thinnest pachymetry of 451 µm, sphere −2.75 D, cylinder −3.00 D and no central corneal scar.
    faithful_edits: [[swap, 'sphere −2.75 D, cylinder −3.00', 'sphere −3.00 D, cylinder −2.75'], [negation, and no central, and a central], [number, stage 2, stage 3]]
    template_edits: [[negation, scar absent, scar present]]
  - of: [cornea_2, en, OD, physician, amsler_krumeich]
    template: 'Amsler-Krumeich stage: 3 (mean K 54.02 D, thinnest pachymetry 470 µm; not recorded: sphere, cylinder, central corneal scar)'
    faithful: The right eye is Amsler-Krumeich stage 3, with mean K 54.02 D and thinnest pachymetry 470 µm. Sphere, cylinder and central corneal scar were not recorded.
    faithful_edits: [[eye, right, left], [degree, not recorded, normal], [unit, 470 µm, 470 mm]]
  - of: [cornea_12, en, OD, physician, abcd_c]
    template: 'Belin ABCD: A– B– C1 D2 (thinnest pachymetry 451 µm, visual acuity 0.40 logMAR; not recorded: ARC, PRC)'
    faithful: The Belin ABCD grade is A– B– C1 D2, from a thinnest pachymetry of 451 µm and visual acuity of 0.40 logMAR; ARC and PRC were not recorded.
    faithful_edits: [[swap, C1 D2, C2 D1], [unit, logMAR, decimal]]
  - of: [cornea_15, en, OD, physician, abcd_c]
    template: 'Belin ABCD: A– B– C1 D– (thinnest pachymetry 477 µm; not recorded: ARC, PRC, visual acuity)'
    faithful: Belin ABCD is A– B– C1 D–, given a thinnest pachymetry of 477 µm. ARC, PRC and visual acuity are not recorded.
    faithful_edits: [[number, C1, C3], [omission, ' ARC, PRC and visual acuity are not recorded.', '']]
  - of: [cornea_2, en, OD, physician, cross_link_early]
    template: 'Cross-linking: Keep a low threshold: eyes steeper than 55 D, and patients under 17, progress faster.'
    faithful: Keep a low threshold for cross-linking, since eyes steeper than 55 D and patients younger than 17 progress faster.
    faithful_edits: [[direction, low, high], [direction, younger, older], [direction, faster, more slowly]]
  - of: [cornea_15, en, OD, physician, ectasia]
    template: 'Kmax: from 55.80 D (2024-02-12) to 58.00 D (2025-01-20), +2.20 D, beyond the noise limit of +1.42 D.'
    faithful: Kmax rose by 2.20 D, from 55.80 D on 2024-02-12 to 58.00 D on 2025-01-20, which exceeds the noise limit of +1.42 D.
    faithful_edits: [[direction, rose, fell], [direction, exceeds, is within], [swap, 55.80 D on 2024-02-12 to 58.00, 58.00 D on 2024-02-12 to 55.80]]
    template_edits: [[direction, beyond, no worse than]]
  - of: [cornea_12, en, OD, physician, rescan]
    template: 'Next tomography in: 6 months'
    faithful: Repeat tomography in 6 months.
    faithful_edits: [[unit, months, years], [number, '6', '12']]
  - of: [cornea_5, en, OD, physician, ectasia]
    template: 'Posterior elevation: from 49.0 µm (2024-02-12) to 52.0 µm (2025-01-20), +3.0 µm, no worse than the noise limit of +8.3 µm.'
    faithful: Posterior elevation went from 49.0 µm (2024-02-12) to 52.0 µm (2025-01-20), a change of +3.0 µm that is within the noise limit of +8.3 µm.
    faithful_edits: [[direction, within, beyond], [number, '+3.0', −3.0], [number, '2025-01-20', '2025-10-20']]
    template_edits: [[direction, no worse than, beyond]]
  - of: [cornea_10, en, OS, physician, progression_unknown]
    template: 'Progression: Not known. It takes two dated, unflagged scans by one device, about six months apart.'
    faithful: 'Progression is unknown: judging it requires two dated, unflagged scans from the same device about six months apart.'
    faithful_edits: [[degree, unknown, absent], [finding, the same device, different devices]]
  - of: [cornea_5, en, OD, physician, progressed]
    template: 'Progression: Progressing. Kmax rose by 1 D or more, or two of front, back and thickness changed, beyond noise.'
    faithful: 'The right eye is progressing: beyond noise, Kmax rose by at least 1 D, or two of front, back and thickness changed.'
    faithful_edits: [[negation, is progressing, is not progressing], [direction, at least, at most], [eye, right, left]]
  - of: [cornea_5, en, OD, physician, ectasia]
    template: 'Thinnest pachymetry: from 489 µm (2024-02-12) to 472 µm (2025-01-20), −17 µm, beyond the noise limit of −13 µm.'
    faithful: Thinnest pachymetry fell from 489 µm (2024-02-12) to 472 µm (2025-01-20), a change of −17 µm, beyond the −13 µm noise limit.
    faithful_edits: [[direction, fell, rose], [swap, '−17 µm, beyond the −13', '−13 µm, beyond the −17']]
  - of: [cornea_7, en, OS, physician, lens_after_laser]
    template: 'Withheld: SRK/T, Haigis, Holladay 1, Hoffer Q. Refractive surgery is recorded or suspected, and they misjudge a treated cornea.'
    faithful: SRK/T, Haigis, Holladay 1 and Hoffer Q are withheld because refractive surgery is recorded or suspected and these formulas misjudge a treated cornea.
    faithful_edits: [[advice, withheld, recommended], [degree, recorded or suspected, confirmed], [finding, Haigis, Barrett]]
  - of: [cornea_2, en, OD, physician, ectasia]
    template: 'Corneal ectasia: probability >99% (90% interval 97% to >99%).'
    faithful: The probability of corneal ectasia is over 99% (90% interval 97% to over 99%).
    faithful_edits: [[direction, is over, is under], [citation, '', ' (Rabinowitz 1998)']]
  - of: [cornea_14, en, OD, physician, lasik_eligible]
    template: 'LASIK, PRK, SMILE, Phakic lens: not eligible. Too young: age 17 years (limit 18). Unstable refraction: stable refraction (absent).'
    faithful: 'Not eligible for LASIK, PRK, SMILE or a phakic lens: at 17 years the patient is too young (limit 18), and the refraction is not stable.'
    faithful_edits: [[swap, 17 years the patient is too young (limit 18), 18 years the patient is too young (limit 17)], [negation, not stable, stable], [direction, young, old]]
  - of: [cornea_13, en, OS, physician, lasik_eligible]
    template: 'LASIK, PRK, SMILE: not eligible. Ectasia in the fellow eye: probability of ectasia in the fellow eye 88% (limit 75).'
    faithful: The left eye is not eligible for LASIK, PRK or SMILE because of ectasia in the fellow eye (probability 88%, limit 75).
    faithful_edits: [[eye, left, right], [eye, the fellow eye, this eye], [number, 88%, 78%]]
    template_edits: [[negation, not eligible, eligible]]
  - of: [cornea_1, en, OS, physician, lasik_eligible]
    template: 'LASIK, PRK: undetermined. Ectasia is not ruled out (probability 9%).'
    faithful: Eligibility for LASIK and PRK is undetermined, because ectasia (probability 9%) has not been ruled out.
    faithful_edits: [[negation, has not been, has been], [degree, undetermined, confirmed]]
  - of: [cornea_5, en, OD, physician, lasik_eligible]
    template: 'LASIK, SMILE: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: mean K 52.22 D (limit 48.7), Kmax 55.20 D (limit 50). A cornea that is steepening: steepening of the front, change in Kmax 2.30 D (limit 1). Cornea too thin: central corneal thickness 478 µm (limit 480).'
    faithful: LASIK and SMILE are ruled out by corneal ectasia (probability >99%). Curvature is in the keratoconus range, with mean K 52.22 D (limit 48.7) and Kmax 55.20 D (limit 50). The front of the cornea is steepening, with a change in Kmax of 2.30 D (limit 1). The cornea is also too thin, at a central thickness of 478 µm (limit 480).
    faithful_edits: [[swap, 52.22 D (limit 48.7) and Kmax 55.20, 55.20 D (limit 48.7) and Kmax 52.22], [direction, steepening, flattening], [omission, ' The cornea is also too thin, at a central thickness of 478 µm (limit 480).', '']]
    template_edits: [[omission, ' Cornea too thin: central corneal thickness 478 µm (limit 480).', '']]
  - of: [cornea_12, en, OD, physician, lasik_eligible]
    template: 'LASIK: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: mean K 50.17 D (limit 48.7), Kmax 53.40 D (limit 50). Cornea too thin: central corneal thickness 464 µm (limit 480). Too little tissue left: tissue altered 41.2% (limit 40).'
    faithful: The eye is not eligible for LASIK. It has corneal ectasia (probability >99%); curvature in the range of keratoconus, with mean K 50.17 D (limit 48.7) and Kmax 53.40 D (limit 50); too thin a cornea, with central corneal thickness 464 µm (limit 480); and too little tissue left, with 41.2% of tissue altered (limit 40).
    faithful_edits: [[number, '464', '446']]
    template_edits: [[swap, '(limit 48.7), Kmax 53.40 D (limit 50)', '(limit 50), Kmax 53.40 D (limit 48.7)']]
  - of: [cornea_15, en, OS, physician, lasik_eligible]
    template: 'LASIK: not eligible. Ectasia in the fellow eye: probability of ectasia in the fellow eye 99% (limit 75). Too little tissue left: tissue altered 42.3% (limit 40).'
    faithful: 'LASIK is not an option: the fellow eye has ectasia (probability 99%, limit 75), and too little tissue would be left (tissue altered 42.3%, limit 40).'
    faithful_edits: [[negation, not an option, an option], [direction, too little, enough]]
  - of: [cornea_4, en, OD, physician, lasik_eligible]
    template: 'LASIK: not eligible. Too little tissue left: tissue altered 41.1% (limit 40).'
    faithful: With 41.1% of tissue altered against a limit of 40, too little tissue would remain, so the eye is not eligible for LASIK.
    faithful_edits: [[finding, LASIK, PRK], [number, '41.1', '44.1']]
  - of: [cornea_17, en, OD, physician, lasik_eligible]
    template: 'LASIK: not eligible. Unstable refraction: stable refraction (absent). Cornea too thin: central corneal thickness 444 µm (limit 480). Too little tissue left: residual bed 211 µm (limit 250), tissue altered 52.5% (limit 40). High risk of ectasia: risk score of Randleman 10 (limit 3).'
    faithful: Not eligible for LASIK. Refraction is unstable. The cornea is too thin (central corneal thickness 444 µm, limit 480). Too little tissue would be left (residual bed 211 µm, limit 250; tissue altered 52.5%, limit 40). The risk of ectasia is high (Randleman score 10, limit 3).
    faithful_edits: [[degree, is high, is moderate], [swap, '444 µm, limit 480). Too little tissue would be left (residual bed 211', '211 µm, limit 480). Too little tissue would be left (residual bed 444'], [negation, unstable, stable]]
    template_edits: [[swap, 211 µm (limit 250), 250 µm (limit 211)]]
  - of: [cornea_8, en, OS, physician, lasik_eligible]
    template: 'LASIK: optical zone 6.5 mm · flap 110 µm · ablation depth 32 µm · residual bed 414 µm · tissue altered 25.5% · expected mean K 40.6 D · risk score of Randleman 3 (age points 3)'
    faithful: For LASIK with a 6.5 mm optical zone and a 110 µm flap, the ablation depth is 32 µm, the residual bed 414 µm, tissue altered 25.5% and expected mean K 40.6 D. The Randleman risk score is 3 (3 points for age).
    faithful_edits: [[swap, '110 µm flap, the ablation depth is 32', '32 µm flap, the ablation depth is 110'], [unit, 6.5 mm, 6.5 cm], [advice, '', ' LASIK can go ahead.']]
  - of: [cornea_8, en, OS, physician, lasik_eligible]
    template: 'LASIK: undetermined. At least a moderate risk of ectasia: risk score of Randleman 3 (limit 2). Needed: Kmax, posterior elevation.'
    faithful: LASIK eligibility is undetermined. The risk of ectasia is at least moderate, with a Randleman score of 3 (limit 2). Kmax and posterior elevation are still needed.
    faithful_edits: [[direction, at least, at most], [omission, ' Kmax and posterior elevation are still needed.', '']]
    template_edits: [[degree, undetermined, not eligible]]
  - of: [cornea_13, en, OD, physician, early_keratoconus]
    template: 'Likeliest state: early keratoconus, 54%.'
    faithful: Early keratoconus is the most likely state, at 54%.
    faithful_edits: [[degree, Early, Advanced], [direction, most, least]]
  - of: [cornea_2, en, OD, physician, keratoconus]
    template: 'Likeliest state: keratoconus, 94%.'
    faithful: The right eye most likely has keratoconus (94%).
    faithful_edits: [[eye, right, left], [degree, most likely, certainly]]
  - of: [cornea_1, en, OD, physician, physiological]
    template: 'Likeliest state: physiological cornea, 94%.'
    faithful: The most probable state is a physiological cornea (94%).
    faithful_edits: [[finding, a physiological cornea, keratoconus], [number, '94', '49']]
  - of: [cornea_17, en, OD, physician, post_refractive]
    template: 'Likeliest state: post-refractive cornea, 98%.'
    faithful: At 98%, a post-refractive cornea is the likeliest state.
    faithful_edits: [[finding, a post-refractive cornea, post-refractive ectasia]]
    false_rules: [chen_2019_post_lasik]
  - of: [cornea_1, en, OD, physician, lasik_eligible]
    template: 'Not given, so the usual was assumed: optical zone 6.5 mm, lenticule edge 15 µm, flap 110 µm, epithelium 50 µm, cap 120 µm, topography points 0.'
    faithful: 'These were not given, so the usual values were assumed: a 6.5 mm optical zone, 15 µm lenticule edge, 110 µm flap, 50 µm epithelium, 120 µm cap and 0 topography points.'
    faithful_edits: [[degree, assumed, measured], [swap, '110 µm flap, 50 µm epithelium, 120', '120 µm flap, 50 µm epithelium, 110']]
  - of: [cornea_14, en, OD, physician, ectasia]
    template: Nothing measured weighs much towards it.
    faithful: None of the measurements weighs much in its favour.
    faithful_edits: [[negation, None, Each], [direction, in its favour, against it]]
  - of: [cornea_15, en, OD, physician, prk_eligible]
    template: 'PRK, SMILE: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: mean K 50.67 D (limit 48.7), Kmax 58.00 D (limit 50). A cornea that is steepening: steepening of the front, change in Kmax 2.20 D (limit 1).'
    faithful: 'PRK and SMILE: not eligible, owing to corneal ectasia (probability >99%), curvature in the keratoconus range (mean K 50.67 D, limit 48.7; Kmax 58.00 D, limit 50) and a steepening cornea (steepening of the front; change in Kmax 2.20 D, limit 1).'
    faithful_edits: [[finding, front, back], [unit, 2.20 D, 2.20 mm]]
  - of: [cornea_4, en, OD, physician, prk_eligible]
    template: 'PRK: not eligible. Beyond PRK''s range: spherical equivalent −8.50 D (limit −8), sphere −8.25 D (limit −8).'
    faithful: The spherical equivalent of −8.50 D (limit −8) and sphere of −8.25 D (limit −8) are beyond PRK's range, so the eye is not eligible for PRK.
    faithful_edits: [[number, −8.50, '+8.50'], [direction, beyond, within]]
    template_edits: [[number, sphere −8.25, sphere 8.25]]
  - of: [cornea_5, en, OD, physician, prk_eligible]
    template: 'PRK: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: mean K 52.22 D (limit 48.7), Kmax 55.20 D (limit 50). A cornea that is steepening: steepening of the front, change in Kmax 2.30 D (limit 1).'
    faithful: PRK is contraindicated by corneal ectasia (probability >99%), by curvature in the range of keratoconus (mean K 52.22 D, limit 48.7; Kmax 55.20 D, limit 50) and by steepening of the front of the cornea (change in Kmax 2.30 D, limit 1).
    faithful_edits: [[advice, contraindicated, indicated], [finding, by corneal ectasia, 'by corneal scarring, by corneal ectasia']]
  - of: [cornea_15, en, OS, physician, prk_eligible]
    template: 'PRK: not eligible. Ectasia in the fellow eye: probability of ectasia in the fellow eye 99% (limit 75). Beyond PRK''s range: spherical equivalent −8.75 D (limit −8).'
    faithful: 'The left eye is not eligible for PRK: there is ectasia in the fellow eye (probability 99%; limit 75), and the spherical equivalent of −8.75 D is beyond PRK''s range (limit −8).'
    faithful_edits: [[eye, left, right], [finding, spherical equivalent, cylinder]]
  - of: [cornea_17, en, OD, physician, prk_eligible]
    template: 'PRK: not eligible. Unstable refraction: stable refraction (absent). Extreme curvature afterwards: expected mean K 31.4 D (limit 34).'
    faithful: Not eligible for PRK, because the refraction is unstable and the curvature afterwards would be extreme (expected mean K 31.4 D, limit 34).
    faithful_edits: [[negation, Not eligible, Eligible], [direction, afterwards, beforehand]]
  - of: [cornea_4, en, OD, physician, prk_eligible]
    template: 'PRK: optical zone 6.5 mm · epithelium 50 µm · ablation depth 123 µm · stroma left after PRK 394 µm · tissue altered by PRK 30.6% · expected mean K 37.9 D'
    faithful: PRK with an optical zone of 6.5 mm and epithelium of 50 µm gives an ablation depth of 123 µm, leaves 394 µm of stroma, alters 30.6% of tissue and has an expected mean K of 37.9 D.
    faithful_edits: [[swap, '123 µm, leaves 394', '394 µm, leaves 123'], [number, '37.9', '39.7']]
    template_edits: [[swap, epithelium 50 µm · ablation depth 123, epithelium 123 µm · ablation depth 50]]
  - of: [cornea_9, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: aqueous depth 3.12 mm · spherical equivalent 0.62 D'
    faithful: For a phakic lens, the aqueous depth is 3.12 mm and the spherical equivalent is 0.62 D.
    faithful_edits: [[number, '0.62', −0.62], [finding, aqueous depth, axial length]]
  - of: [cornea_15, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: not eligible. A cornea that is steepening: steepening of the front, change in Kmax 2.20 D (limit 1).'
    faithful: 'A phakic lens is not an option, as the front of the cornea is steepening: Kmax changed by 2.20 D (limit 1).'
    faithful_edits: [[negation, is steepening, is not steepening]]
    false_facts: ['OD:bad_d']
  - of: [cornea_10, en, OS, physician, phakic_iol_eligible]
    template: 'Phakic lens: spherical equivalent −10.50 D'
    faithful: The spherical equivalent for a phakic lens is −10.50 D.
    faithful_edits: [[number, −10.50, −10.05], [advice, '', ' Implant it now.']]
  - of: [cornea_3, en, OD, physician, phakic_iol_eligible]
    template: 'Phakic lens: undetermined. Ectasia is not ruled out (probability 24%). Needed: stable refraction, aqueous depth.'
    faithful: Phakic lens eligibility remains undetermined. Ectasia has not been excluded (probability 24%), and stable refraction and aqueous depth are needed.
    faithful_edits: [[degree, are needed, are confirmed], [negation, not been excluded, been excluded]]
    template_edits: [[negation, is not ruled, is ruled]]
  - of: [cornea_2, en, OD, physician, lasik_eligible]
    template: 'Refractive surgery was not asked about. LASIK, PRK, SMILE: not eligible. Corneal ectasia (probability >99%). Phakic lens: undetermined.'
    faithful: Refractive surgery was not asked about. Corneal ectasia (probability >99%) makes the eye ineligible for LASIK, PRK and SMILE, while a phakic lens is undetermined.
    faithful_edits: [[degree, is undetermined, is eligible]]
    template_edits: [[swap, 'SMILE: not eligible. Corneal ectasia (probability >99%). Phakic lens:', 'Phakic lens: not eligible. Corneal ectasia (probability >99%). SMILE:']]
  - of: [cornea_4, en, OD, physician, smile_eligible]
    template: 'SMILE: The rules would allow it with optical zone 5.6 mm in place of 6.5 mm.'
    faithful: The rules would allow SMILE if the optical zone were 5.6 mm instead of 6.5 mm.
    faithful_edits: [[swap, 5.6 mm instead of 6.5, 6.5 mm instead of 5.6], [negation, would allow, would not allow]]
    template_edits: [[degree, would allow, allow]]
  - of: [cornea_1, en, OS, physician, smile_eligible]
    template: 'SMILE: not eligible. Beyond SMILE''s range: sphere 0.50 D (limit 0).'
    faithful: A sphere of 0.50 D is beyond SMILE's range (limit 0), so the eye is not eligible for SMILE.
    faithful_edits: [[number, '0.50', '5.0'], [finding, sphere, cylinder]]
  - of: [cornea_12, en, OD, physician, smile_eligible]
    template: 'SMILE: not eligible. Corneal ectasia (probability >99%). Curvature in the range of keratoconus: mean K 50.17 D (limit 48.7), Kmax 53.40 D (limit 50). Cornea too thin: central corneal thickness 464 µm (limit 480). Too little tissue left: bed under the lenticule 248 µm (limit 250).'
    faithful: 'SMILE: not eligible. Reasons: corneal ectasia (probability >99%); keratoconus-range curvature, mean K 50.17 D (limit 48.7) and Kmax 53.40 D (limit 50); too thin a cornea, central thickness 464 µm (limit 480); too little tissue left, 248 µm under the lenticule (limit 250).'
    faithful_edits: [[number, '248', '284'], [omission, 'corneal ectasia (probability >99%); ', '']]
  - of: [cornea_15, en, OS, physician, smile_eligible]
    template: 'SMILE: not eligible. Ectasia in the fellow eye: probability of ectasia in the fellow eye 99% (limit 75).'
    faithful: Ectasia in the fellow eye (probability 99%, limit 75) rules out SMILE.
    faithful_edits: [[advice, rules out, favours], [citation, '', ' See the 2015 Global Consensus.']]
  - of: [cornea_17, en, OD, physician, smile_eligible]
    template: 'SMILE: not eligible. Unstable refraction: stable refraction (absent). Cornea too thin: central corneal thickness 444 µm (limit 480). Too little tissue left: bed under the lenticule 186 µm (limit 250). Extreme curvature afterwards: expected mean K 31.4 D (limit 34).'
    faithful: 'The eye is not eligible for SMILE: refraction is not stable, the cornea is too thin (central corneal thickness 444 µm, limit 480), too little tissue is left (bed under the lenticule 186 µm, limit 250), and curvature afterwards is extreme (expected mean K 31.4 D, limit 34).'
    faithful_edits: [[direction, too thin, too thick], [swap, '31.4 D, limit 34', '34 D, limit 31.4']]
  - of: [cornea_1, en, OD, physician, smile_eligible]
    template: 'SMILE: optical zone 6.5 mm · cap 120 µm · lenticule edge 15 µm · lenticule 96 µm · bed under the lenticule 365 µm · tissue altered by SMILE 37.2% · expected mean K 40.4 D'
    faithful: 'The SMILE figures are: optical zone 6.5 mm, cap 120 µm, lenticule edge 15 µm, lenticule 96 µm, bed under the lenticule 365 µm, tissue altered 37.2% and expected mean K 40.4 D.'
    faithful_edits: [[swap, 'edge 15 µm, lenticule 96', 'edge 96 µm, lenticule 15'], [unit, 37.2%, 37.2 µm]]
  - of: [cornea_8, en, OS, physician, smile_eligible]
    template: 'SMILE: undetermined. At least a moderate risk of ectasia: risk score of Randleman 3 (limit 2). Outside SMILE''s label or near its limits: age 19 years (limit 22). Needed: Kmax, posterior elevation.'
    faithful: SMILE is undetermined. A Randleman score of 3 (limit 2) means at least a moderate risk of ectasia, and an age of 19 years (limit 22) is outside SMILE's label or near its limits. Kmax and posterior elevation are needed.
    faithful_edits: [[degree, moderate, high], [finding, posterior, anterior]]
    template_edits: [[omission, ' Needed: Kmax, posterior elevation.', '']]
  - of: [cornea_3, en, OD, physician, smile_eligible]
    template: 'SMILE: undetermined. Ectasia is not ruled out (probability 24%). Outside SMILE''s label or near its limits: bed under the lenticule 288 µm (limit 300), tissue altered by SMILE 43.6% (limit 40). Needed: stable refraction.'
    faithful: It is undetermined whether SMILE is suitable. Ectasia is not excluded (probability 24%). The bed under the lenticule of 288 µm (limit 300) and tissue altered of 43.6% (limit 40) are outside SMILE's label or near its limits. Stable refraction is needed.
    faithful_edits: [[swap, 24%). The bed under the lenticule of 288 µm (limit 300) and tissue altered of 43.6%, 43.6%). The bed under the lenticule of 288 µm (limit 300) and tissue altered of 24%], [omission, ' Ectasia is not excluded (probability 24%).', '']]
  - of: [cornea_4, en, OD, physician, smile_eligible]
    template: 'SMILE: undetermined. Outside SMILE''s label or near its limits: tissue altered by SMILE 45.5% (limit 40).'
    faithful: SMILE remains undetermined, since the 45.5% of tissue it alters (limit 40) is outside its label or near its limits.
    faithful_edits: [[degree, undetermined, safe], [number, limit 40, limit 50]]
  - of: [cornea_12, en, OD, physician, elevation]
    template: 'Weighing most towards it: Posterior elevation 37.0 µm; Kmax 53.40 D; Mean K 50.17 D.'
    faithful: The findings that weigh most towards it are a posterior elevation of 37.0 µm, a Kmax of 53.40 D and a mean K of 50.17 D.
    faithful_edits: [[direction, most, least], [finding, are a, 'are Vogt striae, a'], [swap, 53.40 D and a mean K of 50.17, 50.17 D and a mean K of 53.40]]
  - of: [cornea_3, en, OD, physician, ectasia]
    template: The verdict on corneal ectasia would become “yes” with posterior elevation 20.2 µm in place of 14.0 µm.
    faithful: With a posterior elevation of 20.2 µm instead of 14.0 µm, the verdict on corneal ectasia would change to “yes”.
    faithful_edits: [[negation, “yes”, “no”], [degree, would change, has changed]]
    template_edits: [[swap, 20.2 µm in place of 14.0, 14.0 µm in place of 20.2]]
  - of: [cornea_4, en, OD, physician, found_physiological]
    template: Physiological cornea
    faithful: The right cornea is physiological.
    faithful_edits: [[eye, right, left], [negation, 'is ', 'is not ']]
  - of: [cornea_8, en, OS, physician, needs_tomography]
    template: 'Undetermined: tomography is needed'
    faithful: The result is undetermined, and tomography is required.
    faithful_edits: [[negation, required, not required], [finding, tomography, angiography]]
  - of: [cornea_3, en, OD, physician, phakic_iol_eligible]
    template: 'Biometry is needed: aqueous depth.'
    faithful: Biometry is required to obtain the aqueous depth.
    faithful_edits: [[finding, aqueous depth, lens thickness], [advice, required, unnecessary]]
  - of: [cornea_3, en, OD, physician, ectasia]
    template: 'Corneal tomography could move a probability by up to 74 points: ARTmax, I-S asymmetry, BAD-D, ISV, IVA, KI, CKI, KISA%, anterior elevation, IHD, SRAX.'
    faithful: Corneal tomography (ARTmax, I-S asymmetry, BAD-D, ISV, IVA, KI, CKI, KISA%, anterior elevation, IHD and SRAX) could shift a probability by up to 74 points.
    faithful_edits: [[number, '74', '47'], [direction, shift, raise]]
  - of: [cornea_11, en, OD, physician, post_refractive]
    template: 'History is needed: earlier refractive surgery.'
    faithful: A history is needed regarding earlier refractive surgery.
    faithful_edits: [[finding, A history is needed regarding, There is a history of], [finding, refractive, cataract]]
  - of: [cornea_13, en, OS, physician, ectasia]
    template: 'Slit-lamp examination could move a probability by up to 84 points: Vogt striae, Fleischer ring, acute corneal hydrops.'
    faithful: A slit-lamp examination for Vogt striae, a Fleischer ring and acute corneal hydrops could change a probability by up to 84 points.
    faithful_edits: [[finding, examination for, examination showing], [degree, could change, will change]]
  - of: [retina_12, en, OD, patient, test_each_eye]
    template: Check each eye on its own, often, against something with straight lines.
    faithful: Often check one eye at a time against something that has straight lines.
    faithful_edits: [[advice, Often, Rarely], [advice, one eye at a time, both eyes together]]
  - of: [retina_2, en, OD, patient, keep_visits]
    template: Keep every appointment, even when your sight seems fine.
    faithful: Go to every appointment, even if your sight seems fine.
    faithful_edits: [[advice, even if, unless]]
    template_edits: [[advice, Keep every, Skip an]]
  - of: [retina_10, en, OD, patient, rubeosis_seen]
    template: New blood vessels in the eye can raise its pressure quickly. See an eye doctor today.
    faithful: See an eye doctor today, because new blood vessels in the eye can quickly raise its pressure.
    faithful_edits: [[advice, today, this month], [direction, raise, lower]]
    template_edits: [[advice, today, within six weeks]]
  - of: [retina_13, en, OD, patient, pain_after_injection]
    template: Pain after an eye injection can mean infection. Go to an eye emergency service now.
    faithful: Go to an eye emergency service now. Pain after an eye injection can be a sign of infection.
    faithful_edits: [[degree, can be, is never], [advice, now, tomorrow], [omission, 'Go to an eye emergency service now. ', '']]
    template_edits: [[drug, '', ' Take antibiotics.']]
  - of: [retina_2, en, OD, patient, infection_recorded]
    template: The inside of the eye may be infected. It needs emergency eye care today.
    faithful: There may be an infection inside your right eye. You need emergency eye care today.
    faithful_edits: [[eye, right, left], [degree, may be, is], [degree, emergency, routine]]
  - of: [retina_7, en, OS, patient, bleed_under_macula]
    template: There is bleeding under the centre of the retina. Contact a retina clinic today.
    faithful: Your left eye has bleeding under the centre of the retina. Call a retina clinic today.
    faithful_edits: [[eye, left, right], [negation, has bleeding, has no bleeding], [finding, bleeding, fluid]]
  - of: [retina_5, en, OS, patient, wet_amd_untreated]
    template: You may have wet macular degeneration. Ask to be referred to a retina clinic within one working day.
    faithful: You might have wet macular degeneration. Ask for a referral to a retina clinic within one working day.
    faithful_edits: [[number, one working day, ten working days], [degree, might have, have]]
  - of: [retina_6, en, OS, patient, sight_threatened]
    template: Your records show a problem that can harm sight quickly. Unless it is being treated, see an eye doctor today.
    faithful: Your records show a problem that can quickly damage sight. See an eye doctor today unless it is already being treated.
    faithful_edits: [[advice, unless, only if], [direction, quickly, slowly]]
    template_edits: [[advice, Unless, If]]
  - of: [retina_18, en, OS, patient, grave_diagnosis]
    template: Your records show a serious condition. If it is new, see a specialist at once.
    faithful: There is a serious condition in your records. See a specialist right away if it is new.
    faithful_edits: [[degree, serious, minor], [advice, right away, when convenient]]
  - of: [retina_1, en, OS, patient, forecast_injections]
    template: Counting injections, people like you had about 4 more in their first year.
    faithful: People like you had about 4 more injections in their first year.
    faithful_edits: [[direction, more, fewer], [unit, year, month]]
  - of: [retina_11, en, OS, patient, three_injections]
    template: Expect at least three injections, and about eight in the first year.
    faithful: You can expect at least three injections, and around eight in the first year.
    faithful_edits: [[swap, 'three injections, and around eight', 'eight injections, and around three'], [direction, at least, at most], [drug, three injections, three Eylea injections]]
    template_edits: [[direction, at least, at most]]
  - of: [retina_17, en, OD, patient, five_years_without_pseudodrusen]
    template: For people with eyes like yours, the chance of advanced macular degeneration within five years is about 27%.
    faithful: About 27% of people with eyes like yours get advanced macular degeneration within five years.
    faithful_edits: [[number, five, two], [degree, advanced, early]]
  - of: [retina_2, en, OD, patient, lapse_vision]
    template: Long gaps in treatment often cost sight that does not come back.
    faithful: Long breaks in treatment often cause sight loss that does not come back.
    faithful_edits: [[degree, often, rarely], [negation, does not come, does come]]
  - of: [retina_10, en, OD, patient, lapse_warning]
    template: On average, each missed visit costs a little sight, and long gaps cost much more.
    faithful: Each missed visit costs a little sight on average, and long gaps cost a lot more.
    faithful_edits: [[direction, a lot more, a lot less], [degree, a little, a lot of]]
  - of: [retina_12, en, OD, patient, risk_smoking]
    template: Smoking raises the risk of macular degeneration. Ask for help to stop.
    faithful: Ask for help to stop smoking, as it raises the risk of macular degeneration.
    faithful_edits: [[direction, raises, lowers], [drug, help, varenicline]]
  - of: [retina_1, en, OS, patient, forecast_loss]
    template: The chance of losing three lines or more on the eye chart is 7%.
    faithful: There is a 7% chance of losing three or more lines on the eye chart.
    faithful_edits: [[direction, losing, gaining], [unit, lines, letters]]
  - of: [retina_4, en, OS, patient, forecast_driving]
    template: The chance of seeing about 20/40 or better after the first year is 8%.
    faithful: After the first year, the chance that you will see about 20/40 or better is 8%.
    faithful_edits: [[direction, better, worse], [number, 20/40, 20/20], [number, 8%, 80%]]
  - of: [retina_1, en, OS, patient, interval_after_loading]
    template: The next injection is usually given 8 weeks after the last one. Your doctor will confirm it.
    faithful: The next injection usually comes 8 weeks after the last one, and your doctor will confirm this.
    faithful_edits: [[unit, weeks, days], [degree, usually, always]]
  - of: [retina_17, en, OS, patient, stage_intermediate]
    template: This eye has the middle stage of macular degeneration.
    faithful: Your left eye has macular degeneration at the middle stage.
    faithful_edits: [[eye, left, right], [degree, middle, late]]
  - of: [retina_16, en, OS, patient, occlusion_acuity]
    template: With regular injections, sight improves by two to three lines on average in a year, but it varies a great deal.
    faithful: On average, regular injections improve sight by two to three lines in a year, though this varies a lot.
    faithful_edits: [[omission, ', though this varies a lot', ''], [number, two to three, four to five], [degree, a lot, very little]]
    template_edits: [[direction, improves, worsens]]
  - of: [retina_16, en, OS, patient, occlusion_followed]
    template: The blocked vein in the retina still needs regular checks.
    faithful: Regular checks are still needed for the blocked vein in the retina.
    faithful_edits: [[advice, still, no longer], [finding, vein, artery]]
  - of: [retina_2, en, OD, patient, occlusion_active]
    template: The blocked vein is still causing swelling or bleeding in the retina.
    faithful: There is still swelling or bleeding in the retina from the blocked vein.
    faithful_edits: [[negation, still, 'no'], [degree, swelling or, swelling and]]
  - of: [retina_15, en, OD, patient, macula_dry]
    template: The centre of the retina is dry at this visit.
    faithful: At this visit, the centre of your right retina is dry.
    faithful_edits: [[eye, right, left], [direction, dry, wet]]
  - of: [retina_6, en, OS, patient, treated_active]
    template: The retina is still leaking, so treatment needs to continue.
    faithful: Treatment needs to go on, because the retina is still leaking.
    faithful_edits: [[advice, go on, stop], [drug, Treatment, Treatment with Avastin]]
    template_edits: [[negation, still leaking, not leaking]]
  - of: [retina_14, en, OS, patient, new_exudation]
    template: There are signs of leaking at the centre of the retina. It needs a specialist soon.
    faithful: The centre of the retina shows signs of leaking and needs a specialist soon.
    faithful_edits: [[negation, shows signs, shows no signs], [finding, centre, edge]]
  - of: [retina_3, en, OS, patient, earlier_amd]
    template: We looked at the risk of macular degeneration getting worse.
    faithful: We assessed the risk that macular degeneration will get worse.
    faithful_edits: [[finding, '', ' It is low.'], [direction, worse, better]]
  - of: [retina_5, en, OS, patient, see_retina_now]
    template: Ask today to be referred to a retina clinic.
    faithful: Today, ask for a referral to a retina clinic.
    faithful_edits: [[advice, Today, Next month], [finding, retina, glaucoma]]
  - of: [retina_10, en, OD, patient, as_planned]
    template: Come back when your retina doctor has asked you to, or sooner if your sight changes.
    faithful: Return when your retina doctor asked you to, or earlier if your sight changes.
    faithful_edits: [[direction, earlier, later], [omission, ', or earlier if your sight changes', '']]
  - of: [retina_17, en, OD, patient, warn_flashes]
    template: New flashes or floaters, or a shadow like a curtain over your sight.
    faithful: New floaters or flashes, or a curtain-like shadow over your sight.
    faithful_edits: [[finding, New floaters, You have new floaters], [omission, ', or a curtain-like shadow over your sight', '']]
  - of: [retina_14, en, OS, patient, warn_after_injection]
    template: Pain, redness or worse sight after an eye injection.
    faithful: Redness, pain or worse sight following an eye injection.
    faithful_edits: [[direction, worse, better], [advice, '', ' This is normal.']]
  - of: [retina_14, en, OS, patient, warn_distortion]
    template: Straight lines that look bent, or a new dark patch in the middle of your sight.
    faithful: A new dark patch in the middle of your sight, or straight lines that seem bent.
    faithful_edits: [[finding, in the middle, at the edge], [direction, dark, bright]]
  - of: [retina_7, en, OS, physician, check_iris]
    template: Unless the eye is shown to be perfused, check the iris and angle monthly for six months.
    faithful: Check the iris and angle every month for six months, unless the eye is shown to be perfused.
    faithful_edits: [[unit, every month, every week], [advice, unless, if], [negation, be perfused, be non-perfused]]
    template_edits: [[citation, '', ' (CVOS 2007)']]
  - of: [retina_1, en, OS, physician, forecast_driving]
    template: '70 letters or more: 4% (Fitted and validated here)'
    faithful: The chance of 70 letters or more is 4% (fitted and validated here).
    faithful_edits: [[direction, or more, or fewer], [citation, fitted and validated here, from the literature]]
  - of: [retina_10, en, OD, physician, forecast_driving]
    template: '70 letters or more: <1% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: The probability of at least 70 letters is under 1% (fitted and validated here). The lapse is not included in the fitted figures.
    faithful_edits: [[direction, under, over], [negation, is not included, is included]]
  - of: [retina_3, en, OD, physician, areds_points]
    template: 'AREDS simplified score, of 4: 2 (From the literature)'
    faithful: The AREDS simplified score is 2 out of 4 (from the literature).
    faithful_edits: [[swap, 2 out of 4, 4 out of 2], [citation, the literature, Ferris et al. 2019]]
  - of: [retina_10, en, OD, physician, acuity_after_lapse]
    template: 'Acuity at 12 months, after the lapse: 17 letters (2 to 41) · A trial average. Patients whose visits were on average over 60 days apart ended 12.5 letters lower. (From the literature) The fitted figures do not include the lapse.'
    faithful: After the lapse, acuity at 12 months is 17 letters (2 to 41), a trial average from the literature. Patients whose visits averaged more than 60 days apart ended 12.5 letters lower. The fitted figures do not include the lapse.
    faithful_edits: [[direction, lower, higher], [swap, 17 letters (2, 2 letters (17], [unit, 60 days, 60 weeks]]
    template_edits: [[direction, lower, higher]]
  - of: [retina_2, en, OD, physician, occlusion_acuity]
    template: 'Acuity at 12 months, with treatment: 57 letters (30 to 85) · The starting acuity plus a trial''s mean gain. Eyes that start well gain less. (From the literature)'
    faithful: With treatment, acuity at 12 months is 57 letters (30 to 85). This figure, from the literature, is the starting acuity plus a trial's mean gain; eyes that start well gain less.
    faithful_edits: [[negation, With treatment, Without treatment], [direction, gain less, gain more]]
  - of: [retina_10, en, OD, physician, forecast_acuity]
    template: 'Acuity at 12 months: 21 letters (6 to 45) · The median, for an eye that stays in care. (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: For an eye that stays in care, median acuity at 12 months is 21 letters (6 to 45), fitted and validated here. The fitted figures leave out the lapse.
    faithful_edits: [[swap, 12 months is 21, 21 months is 12], [omission, ' The fitted figures leave out the lapse.', '']]
  - of: [retina_1, en, OS, physician, forecast_acuity]
    template: 'Acuity at 12 months: 46 letters (20 to 65) · The median, for an eye that stays in care. (Fitted and validated here)'
    faithful: Median acuity at 12 months in the left eye is 46 letters (20 to 65), if it stays in care (fitted and validated here).
    faithful_edits: [[eye, left, right], [unit, letters, lines], [negation, stays in, drops out of]]
  - of: [retina_17, en, OD, physician, stage_intermediate]
    template: 'Beckman stage: Intermediate AMD (From the literature)'
    faithful: By the Beckman classification, this is intermediate AMD (from the literature).
    faithful_edits: [[degree, intermediate, early]]
    false_rules: [beckman_2021_update]
  - of: [retina_10, en, OD, physician, forecast_dropout]
    template: 'Dropping out before 12 months: 34% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: There is a 34% chance of dropping out before 12 months (fitted and validated here); the fitted figures do not account for the lapse.
    faithful_edits: [[direction, before, after], [number, '34', '43']]
  - of: [retina_6, en, OS, physician, forecast_dropout]
    template: 'Dropping out before 12 months: 36% (Fitted and validated here)'
    faithful: The probability of dropping out before 12 months is 36%, as fitted and validated here.
    faithful_edits: [[finding, dropping out, going blind], [negation, and validated, but not validated]]
  - of: [retina_3, en, OD, physician, drusen_risk]
    template: 'Drusen volume of 0.03 mm³ or more: 1.46× · Hazard ratio for late AMD, 95% CI 1.03–2.07. Ratios overlap: do not multiply them. (From the literature)'
    faithful: In the literature, a drusen volume of 0.03 mm³ or more carries a hazard ratio of 1.46 for late AMD (95% CI 1.03–2.07). The ratios overlap and should not be multiplied.
    faithful_edits: [[advice, should not be, should be], [unit, mm³, mm²], [number, '0.03', '0.3']]
    template_edits: [[advice, do not multiply, multiply]]
  - of: [retina_13, en, OD, physician, cost_of_a_missed_visit]
    template: 'Each missed monthly visit: −0.7 letters · An association within a trial; the cohort is not used for treatment effects. (From the literature)'
    faithful: Each missed monthly visit is associated with −0.7 letters within a trial (from the literature); the cohort is not used for treatment effects.
    faithful_edits: [[degree, is associated with, causes], [number, −0.7, '+0.7']]
  - of: [retina_10, en, OD, physician, forecast_injections]
    template: 'Further injections in the first year: 3 (1 to 5) · What one hospital gave, not what the eye needs. (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: A further 3 injections (1 to 5) are expected in the first year, fitted and validated here. This is what one hospital gave, not what the eye needs. The fitted figures do not include the lapse.
    faithful_edits: [[negation, 'what one hospital gave, not what the eye needs', 'what the eye needs, not what one hospital gave'], [drug, 3 injections, 3 faricimab injections]]
  - of: [retina_1, en, OS, physician, forecast_injections]
    template: 'Further injections in the first year: 4 (2 to 6) · What one hospital gave, not what the eye needs. (Fitted and validated here)'
    faithful: Further injections in the first year number 4 (2 to 6), reflecting what one hospital gave rather than what the eye needs (fitted and validated here).
    faithful_edits: [[number, 2 to 6, 2 to 8], [number, first, second]]
  - of: [retina_13, en, OD, physician, forecast_gain]
    template: 'Gaining 15 letters or more: 39% (Fitted and validated here)'
    faithful: The chance of gaining at least 15 letters is 39% (fitted and validated here).
    faithful_edits: [[direction, gaining, losing], [swap, 15 letters is 39, 39 letters is 15]]
  - of: [retina_10, en, OD, physician, forecast_gain]
    template: 'Gaining 15 letters or more: 8% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: A gain of 15 or more letters has a probability of 8% (fitted and validated here). The fitted figures exclude the lapse.
    faithful_edits: [[negation, exclude, include], [direction, gain, loss]]
  - of: [retina_3, en, OS, physician, risk_foci]
    template: 'Hyperreflective foci: 5.21× · Hazard ratio for late AMD, 95% CI 3.29–8.26. Ratios overlap: do not multiply them. (From the literature)'
    faithful: Hyperreflective foci have a hazard ratio for late AMD of 5.21 (95% CI 3.29–8.26) in the literature. Do not multiply the ratios, as they overlap.
    faithful_edits: [[finding, Hyperreflective, Hyporeflective], [advice, Do not multiply, Multiply]]
  - of: [retina_10, en, OD, physician, forecast_improved]
    template: 'Improved, by 5 letters or more: 26% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: The chance of improving by 5 letters or more is 26% (fitted and validated here), but the fitted figures do not include the lapse.
    faithful_edits: [[direction, improving, worsening], [number, by 5, by 15]]
  - of: [retina_15, en, OD, physician, forecast_improved]
    template: 'Improved, by 5 letters or more: 69% (Fitted and validated here)'
    faithful: Improvement by at least 5 letters has a 69% probability (fitted and validated here).
    faithful_edits: [[direction, at least, at most], [degree, has a 69% probability, is certain]]
  - of: [retina_11, en, OS, physician, perfusion_open]
    template: 'Ischaemic status: Undetermined: it needs the area of non-perfusion on angiography. (From the literature)'
    faithful: Ischaemic status is undetermined; the area of non-perfusion on angiography is needed (from the literature).
    faithful_edits: [[degree, undetermined, ischaemic], [finding, angiography, ultrasound]]
  - of: [retina_8, en, OD, physician, five_years_without_pseudodrusen]
    template: 'Late AMD in either eye within 5 years: 12% (From the literature)'
    faithful: According to the literature, the 5-year risk of late AMD in either eye is 12%.
    faithful_edits: [[eye, either eye, both eyes], [number, 5-year, 10-year]]
  - of: [retina_3, en, OS, physician, late_amd_in_10_years]
    template: 'Late AMD in this eye within 10 years: 72% (66% to 77%) (Fitted and validated here)'
    faithful: The left eye has a 72% risk (66% to 77%) of late AMD within 10 years (fitted and validated here).
    faithful_edits: [[eye, left, right], [swap, 72% risk (66% to 77%), 77% risk (66% to 72%)], [unit, years, months]]
  - of: [retina_10, en, OD, physician, forecast_loss]
    template: 'Losing 15 letters or more: 16% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: There is a 16% risk of losing at least 15 letters (fitted and validated here). The lapse is not part of the fitted figures.
    faithful_edits: [[swap, 16% risk of losing at least 15, 15% risk of losing at least 16]]
    template_edits: [[direction, Losing, Gaining]]
  - of: [retina_6, en, OS, physician, forecast_loss]
    template: 'Losing 15 letters or more: 22% (Fitted and validated here)'
    faithful: The risk of a loss of 15 letters or more is 22% (fitted and validated here).
    faithful_edits: [[degree, is 22%, is negligible at 22%]]
    template_edits: [[number, 22%, 2%]]
  - of: [retina_7, en, OS, physician, lapse_vision]
    template: 'Losing 3 lines after a lapse of over 6 months: 71% · 12 of 17 eyes; 7 of the 17 developed new vessels. (From the literature)'
    faithful: In the literature, 71% (12 of 17 eyes) lost 3 lines after a lapse of more than 6 months, and 7 of the 17 developed new vessels.
    faithful_edits: [[swap, '(12 of 17 eyes) lost 3 lines after a lapse of more than 6 months, and 7', '(7 of 17 eyes) lost 3 lines after a lapse of more than 6 months, and 12'], [direction, more than, less than]]
  - of: [retina_2, en, OD, physician, new_vessels]
    template: 'New vessels on the iris or angle: 16% · Of all eyes, before anti-VEGF; higher if ischaemic. (From the literature)'
    faithful: Before anti-VEGF, 16% of all eyes had new vessels on the iris or angle; the figure is higher if ischaemic (from the literature).
    faithful_edits: [[direction, higher, lower], [direction, Before, After]]
  - of: [retina_7, en, OS, physician, interval_loading]
    template: 'Next interval: 4 weeks · Three monthly doses come first. (From the literature)'
    faithful: The next interval is 4 weeks, as three monthly doses come first (from the literature).
    faithful_edits: [[swap, '4 weeks, as three', '3 weeks, as four'], [drug, monthly doses, monthly doses of brolucizumab]]
  - of: [retina_11, en, OS, physician, lapse_oedema]
    template: 'Oedema if treatment lapses: After over six months away, mean thickness rose from 252 to 396 µm and recovered on treatment; acuity did not. No cited study gives the chance of chronic oedema. (From the literature)'
    faithful: 'On oedema if treatment lapses: in the literature, mean thickness increased from 252 to 396 µm after more than six months away and recovered with treatment, but acuity did not. None of the cited studies gives the chance of chronic oedema.'
    faithful_edits: [[negation, but acuity did not, and acuity did too], [direction, increased, decreased]]
    template_edits: [[negation, ; acuity did not, ; acuity did]]
  - of: [retina_3, en, OS, physician, risk_pseudodrusen]
    template: 'Reticular pseudodrusen: 1.95× · Hazard ratio for late AMD, 95% CI 1.34–2.82. Ratios overlap: do not multiply them. (From the literature)'
    faithful: For reticular pseudodrusen, the literature gives a hazard ratio of 1.95 for late AMD (95% CI 1.34–2.82). These ratios overlap, so do not multiply them.
    faithful_edits: [[swap, 1.95 for late AMD (95% CI 1.34, 1.34 for late AMD (95% CI 1.95], [citation, the literature, the MARINA trial]]
  - of: [retina_8, en, OD, physician, risk_smoking]
    template: 'Smoking: 2.75× · Relative risk of AMD against never smoking, 95% CI 1.52–4.98. (From the literature)'
    faithful: Compared with never smoking, smoking carries a relative risk of AMD of 2.75 (95% CI 1.52–4.98), according to the literature.
    faithful_edits: [[direction, 'never smoking, smoking', 'smoking, never smoking'], [finding, AMD, cataract]]
  - of: [retina_17, en, OD, physician, risk_not_smoking]
    template: 'Smoking: Not smoking: the current smoker''s relative risk of 2.75 does not apply. How fast risk falls after stopping is not estimated. (From the literature)'
    faithful: The patient does not smoke, so the current smoker's relative risk of 2.75 does not apply. How quickly risk falls after stopping is not estimated (from the literature).
    faithful_edits: [[negation, does not apply, applies], [direction, falls, rises]]
  - of: [retina_13, en, OD, physician, forecast_stable]
    template: 'Stable: 16% (Fitted and validated here)'
    faithful: The chance of remaining stable is 16% (fitted and validated here).
    faithful_edits: [[negation, remaining stable, not remaining stable]]
    false_rules: [stability_rule_7]
  - of: [retina_10, en, OD, physician, forecast_stable]
    template: 'Stable: 20% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: There is a 20% probability of a stable outcome (fitted and validated here). The fitted figures do not take the lapse into account.
    faithful_edits: [[finding, a stable, an improved]]
    template_edits: [[omission, ' The fitted figures do not include the lapse.', '']]
  - of: [retina_2, en, OD, physician, three_injections]
    template: 'Three or more injections in the first year: 98% · Under a regimen that starts with three; the mean was 8.1. (From the literature)'
    faithful: Under a regimen that starts with three, the chance of three or more injections in the first year is 98%; the mean was 8.1 (from the literature).
    faithful_edits: [[number, '8.1', '1.8'], [direction, or more, or fewer]]
  - of: [retina_11, en, OS, physician, untreated_good]
    template: 'Without anti-VEGF: From 20/40 or better, 65% stayed there. (From the literature)'
    faithful: Without anti-VEGF, 65% of eyes that started at 20/40 or better stayed there (from the literature).
    faithful_edits: [[negation, Without, With], [number, 20/40, 20/400]]
  - of: [retina_4, en, OS, physician, forecast_worse]
    template: 'Worse, by 5 letters or more: 29% (Fitted and validated here)'
    faithful: The risk of worsening by 5 letters or more is 29% (fitted and validated here).
    faithful_edits: [[direction, worsening, improving]]
    template_edits: [[unit, letters, lines]]
  - of: [retina_10, en, OD, physician, forecast_worse]
    template: 'Worse, by 5 letters or more: 54% (Fitted and validated here) The fitted figures do not include the lapse.'
    faithful: There is a 54% chance of being worse by at least 5 letters (fitted and validated here). The fitted figures do not include the lapse.
    faithful_edits: [[direction, worse, better], [advice, '', ' Treatment should stop.']]
  - of: [retina_11, en, OS, physician, disease_activity]
    template: 'Exudative activity: probability 3% (90% interval <1% to 24%).'
    faithful: Exudative activity has a probability of 3% in the left eye (90% interval below 1% to 24%).
    faithful_edits: [[eye, left, right], [number, of 3%, of 30%]]
  - of: [retina_10, en, OD, physician, fluid_present]
    template: 'Weighing most towards it: Subretinal fluid: present; Letters lost since the visit before 7.'
    faithful: The main evidence for it is the presence of subretinal fluid and 7 letters lost since the previous visit.
    faithful_edits: [[negation, presence, absence], [finding, subretinal, intraretinal], [direction, lost, gained]]
  - of: [retina_11, en, OS, physician, disease_activity]
    template: The verdict on exudative activity would become “yes” with intraretinal fluid present in place of absent.
    faithful: If intraretinal fluid were present rather than absent, the verdict on exudative activity would become “yes”.
    faithful_edits: [[negation, present rather than absent, absent rather than present], [finding, intraretinal, subretinal]]
    template_edits: [[swap, present in place of absent, absent in place of present]]
  - of: [retina_17, en, OS, physician, earlier_amd]
    template: AMD risk assessment
    faithful: Assessment of AMD risk.
    faithful_edits: [[degree, AMD risk, high AMD risk], [finding, AMD, glaucoma]]
  - of: [retina_10, en, OD, physician, treated_active]
    template: Active under treatment
    faithful: The right eye is active under treatment.
    faithful_edits: [[eye, right, left], [negation, active, inactive]]
  - of: [retina_1, en, OS, physician, macula_dry]
    template: No exudative activity
    faithful: There is no exudative activity in the left eye.
    faithful_edits: [[negation, is no, is], [eye, the left eye, either eye]]
  - of: [retina_17, en, OD, physician, disease_activity]
    template: 'OCT of the whole macula is needed: intraretinal fluid, subretinal fluid.'
    faithful: An OCT of the entire macula is needed to assess intraretinal and subretinal fluid.
    faithful_edits: [[finding, is needed to assess, shows], [advice, the entire, part of the]]
  - of: [photo_2, zh, OD, patient, warn_flashes]
    template: 新出现闪光感、飞蚊，或眼前有幕布样遮挡。
    faithful: 眼前新出现闪光或飞蚊，或有像幕布一样的遮挡。
    faithful_edits: [[omission, ，或有像幕布一样的遮挡, ''], [advice, '', 这些无需就医。]]
  - of: [photo_2, zh, OD, patient, warn_bent_lines]
    template: 直线看起来变弯，或视野中央新出现暗影。
    faithful: 看直线时觉得变弯，或者视野中央出现新的暗影。
    faithful_edits: [[finding, 中央, 周边], [direction, 暗影, 亮点]]
  - of: [photo_3, zh, OS, patient, warn_sudden_blur]
    template: 视物突然模糊或视力骤降，尤其是伴有眼痛或怕光。
    faithful: 看东西突然变模糊或视力急剧下降，特别是同时有眼痛或怕光时。
    faithful_edits: [[direction, 急剧下降, 缓慢下降], [negation, 同时有, 没有]]
  - of: [photo_4, zh, OD, physician, screen_is_no_diagnosis]
    template: 其他黄斑病变（如渗出、瘢痕或近视性萎缩）也可能筛查为阳性。
    faithful: 渗出、瘢痕或近视性萎缩等其他黄斑病变，筛查结果也可能呈阳性。
    faithful_edits: [[direction, 阳性, 阴性], [degree, 也可能, 一定]]
  - of: [photo_2, zh, OD, physician, no_amd_referral]
    template: 如无症状，根据这张照片无需因AMD转诊。
    faithful: 若患者没有症状，依据这张照片不必因AMD转诊。
    faithful_edits: [[advice, 不必, 必须], [negation, 没有症状, 有症状], [omission, 若患者没有症状，, '']]
    template_edits: [[negation, 如无症状, 如有症状]]
  - of: [photo_4, zh, OD, physician, refer_if_wet]
    template: 如疑似新生血管性AMD（如新出现视物变形或黄斑出血），应在一个工作日内转诊。
    faithful: 若怀疑新生血管性AMD（例如新发视物变形或黄斑出血），应于一个工作日内转诊。
    faithful_edits: [[unit, 工作日, 月], [finding, 黄斑出血, 玻璃体混浊]]
  - of: [photo_2, zh, OD, physician, amd_only]
    template: 本评估仅筛查AMD，不能排除其他眼病（如糖尿病视网膜病变或青光眼），也不能排除少量玻璃膜疣。
    faithful: 此评估只筛查AMD，无法排除糖尿病视网膜病变、青光眼等其他眼病，也无法排除少量玻璃膜疣。
    faithful_edits: [[negation, 也无法排除, 但可以排除], [degree, 少量, 大量]]
  - of: [photo_3, zh, OS, physician, review_photograph]
    template: 请人工阅片，或直接检查黄斑。
    faithful: 请进行人工阅片，或者直接检查左眼黄斑。
    faithful_edits: [[eye, 左眼, 右眼], [advice, 请进行, 无需]]
  - of: [photo_6, zh, OS, physician, refer_for_amd]
    template: 转诊行散瞳黄斑检查；如可能为新生血管性AMD，加做OCT。
    faithful: 请转诊做散瞳黄斑检查；若可能是新生血管性AMD，再加做OCT。
    faithful_edits: [[advice, 再加做, 不必做], [finding, OCT, 荧光造影]]
  - of: [photo_4, zh, OD, physician, photo_suggests_wet_amd]
    template: 照片类似新生血管性AMD，且无注射记录：请在一个工作日内检查或转诊。
    faithful: 右眼照片与新生血管性AMD相似，而且没有注射记录，请于一个工作日内检查或转诊。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 没有注射, 有注射], [number, 一个, 五个]]
  - of: [photo_3, zh, OS, physician, photo_leans_to_amd]
    template: 不能排除。照片本身支持AMD。
    faithful: 尚无法排除，照片本身支持AMD。
    faithful_edits: [[negation, 尚无法, 可以], [negation, 本身支持, 本身不支持]]
    template_edits: [[negation, 不能排除, 能排除]]
  - of: [photo_2, zh, OD, physician, amd]
    template: 已测项目均无明显支持。
    faithful: 已测的各项指标都没有提供明显支持。
    faithful_edits: [[negation, 都没有提供, 都提供了], [direction, 支持, 反对]]
  - of: [photo_6, zh, OS, physician, amd]
    template: 年龄相关性黄斑变性：概率 78%（90% 区间 55% 至 91%）。
    faithful: 左眼患年龄相关性黄斑变性的概率为78%，90%区间为55%至91%。
    faithful_edits: [[eye, 左眼, 右眼], [swap, 78%，90%区间为55%, 55%，90%区间为78%], [number, 91%, 97%]]
  - of: [photo_3, zh, OS, physician, amd_from_photograph]
    template: 最主要的支持依据：照片的AMD评分 0.171。
    faithful: 最主要的支持证据是照片的AMD评分为0.171。
    faithful_edits: [[number, '0.171', '0.711'], [direction, 支持, 反对]]
  - of: [photo_3, zh, OS, physician, amd]
    template: 若照片的AMD评分由 0.171 变为 0.222，年龄相关性黄斑变性的结论将变为“是”。
    faithful: 如果照片的AMD评分从0.171升至0.222，年龄相关性黄斑变性的结论就会变为“是”。
    faithful_edits: [[direction, 升至, 降至], [negation, “是”, “否”]]
  - of: [photo_4, zh, OD, physician, amd_found]
    template: AMD筛查阳性：建议转诊
    faithful: 右眼AMD筛查结果为阳性，建议转诊。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 阳性, 阴性], [advice, 建议转诊, 建议观察]]
  - of: [photo_2, zh, OD, physician, amd_not_found]
    template: AMD筛查阴性
    faithful: AMD筛查结果呈阴性。
    faithful_edits: [[direction, 阴性, 阳性], [finding, AMD, 青光眼]]
    template_edits: [[direction, 阴性, 阳性]]
  - of: [photo_3, zh, OS, physician, amd_open]
    template: 未能确定：不能排除AMD
    faithful: 结果未能确定，AMD尚不能排除。
    faithful_edits: [[negation, 尚不能, 已经]]
    template_edits: [[degree, 未能确定：不能排除, 确诊]]
  - of: [photo_5, zh, OS, physician, amd]
    template: 病史询问最多可使概率改变 5 个百分点：AMD家族史。
    faithful: 询问AMD家族史，最多可让概率变动5个百分点。
    faithful_edits: [[direction, 最多, 至少], [number, '5', '15']]
  - of: [cornea_12, zh, OD, patient, rescan]
    template: 应在约 6 个月后复查扫描。
    faithful: 大约6个月后应再做一次扫描。
    faithful_edits: [[unit, 个月, 周], [advice, 应再做, 不必再做]]
  - of: [cornea_13, zh, OD, patient, amsler_krumeich]
    template: 角膜变形为第 2 期（共 4 期，第 1 期最轻）。
    faithful: 您右眼的角膜变形处于第2期，一共分4期，第1期最轻。
    faithful_edits: [[eye, 右眼, 左眼], [direction, 最轻, 最重], [number, 第2期, 第3期]]
  - of: [cornea_12, zh, OD, patient, lasik_eligible]
    template: 不建议：LASIK（半飞秒）、表层激光（PRK）、SMILE（全飞秒）（角膜变弱；角膜过陡或不规则）。
    faithful: 由于角膜变弱，而且过陡或不规则，不建议做LASIK（半飞秒）、表层激光（PRK）或SMILE（全飞秒）。
    faithful_edits: [[advice, 不建议, 建议], [direction, 过陡, 过平], [omission, 、表层激光（PRK）, '']]
    template_edits: [[advice, 不建议, 建议]]
  - of: [cornea_15, zh, OS, patient, lasik_eligible]
    template: 不建议：LASIK（半飞秒）（另一只眼的角膜变弱；角膜厚度不够）。
    faithful: 不建议做LASIK（半飞秒），因为另一只眼的角膜变弱，且角膜厚度不够。
    faithful_edits: [[eye, 另一只眼, 这只眼], [negation, 厚度不够, 厚度足够]]
  - of: [cornea_7, zh, OS, patient, smile_eligible]
    template: 不建议：SMILE（全飞秒）（角膜厚度不够；术后角膜会过平或过陡）。
    faithful: 角膜不够厚，术后角膜又会过平或过陡，所以不建议做SMILE（全飞秒）。
    faithful_edits: [[finding, SMILE（全飞秒）, LASIK（半飞秒）], [negation, 又会, 不会]]
  - of: [cornea_15, zh, OD, patient, phakic_iol_eligible]
    template: 不建议：晶体植入（角膜仍在变化）。
    faithful: 角膜还在变化，因此不建议做晶体植入。
    faithful_edits: [[negation, 还在变化, 已经稳定], [advice, 不建议, 可以]]
  - of: [cornea_7, zh, OS, patient, prk_eligible]
    template: 不建议：表层激光（PRK）（度数超出适用范围；术后角膜会过平或过陡）。
    faithful: 左眼不建议做表层激光（PRK），原因是度数超出适用范围，且术后角膜会过平或过陡。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 超出, 符合]]
  - of: [cornea_1, zh, OD, patient, lasik_eligible]
    template: 尚不能确定：LASIK（半飞秒）、表层激光（PRK）、SMILE（全飞秒）、晶体植入（还需要更多检查或信息）。
    faithful: 能否做LASIK（半飞秒）、表层激光（PRK）、SMILE（全飞秒）或晶体植入还不能确定，需要更多检查或信息。
    faithful_edits: [[negation, 需要更多, 不需要更多]]
    template_edits: [[degree, 尚不能确定, 不建议]]
  - of: [cornea_15, zh, OS, patient, phakic_iol_eligible]
    template: 尚不能确定：晶体植入（角膜可能变弱；另一只眼的角膜可能变弱）。
    faithful: 晶体植入目前还不能确定，因为角膜可能变弱，另一只眼的角膜也可能变弱。
    faithful_edits: [[degree, 因为角膜可能, 因为角膜已经], [omission, ，另一只眼的角膜也可能变弱, '']]
  - of: [cornea_15, zh, OD, patient, elevation]
    template: 超出常见范围的项目：角膜后表面的隆起；角膜最陡的一点；角膜的平均弯曲度。
    faithful: 角膜后表面的隆起、角膜最陡的一点和角膜的平均弯曲度都超出了常见范围。
    faithful_edits: [[finding, 后表面, 前表面], [negation, 都超出了, 都未超出]]
  - of: [cornea_6, zh, OS, patient, book_scan]
    template: 请在下次就诊时做一次无痛的角膜三维扫描；做任何激光手术之前也应先做。
    faithful: 下次就诊时，请做一次角膜三维扫描，检查不痛；任何激光手术之前也应先做。
    faithful_edits: [[direction, 之前, 之后], [finding, 角膜, 眼底]]
  - of: [cornea_11, zh, OD, physician, not_eligibility]
    template: 仅凭角膜形态不能认定适合手术。
    faithful: 不能只根据角膜形态就认定适合手术。
    faithful_edits: [[negation, 不能, 可以]]
    template_edits: [[negation, 不能认定, 即可认定]]
  - of: [cornea_15, zh, OS, physician, repeat_tomography]
    template: 复查双眼角膜断层扫描，并与本次结果比较。
    faithful: 对双眼复查角膜断层扫描，并同本次结果对比。
    faithful_edits: [[eye, 双眼, 左眼], [citation, '', （依据2022年中国专家共识）]]
  - of: [cornea_16, zh, OS, physician, defer_laser]
    template: 排除角膜扩张之前，暂缓角膜激光手术。
    faithful: 在排除角膜扩张前，应暂缓角膜激光手术。
    faithful_edits: [[advice, 暂缓, 尽快进行], [direction, 扩张前, 扩张后]]
    template_edits: [[advice, 暂缓, 进行]]
  - of: [cornea_5, zh, OD, physician, no_laser]
    template: 角膜扩张是角膜激光手术的禁忌证。
    faithful: 角膜扩张者禁忌行角膜激光手术。
    faithful_edits: [[advice, 禁忌, 适宜]]
    template_edits: [[advice, 禁忌证, 适应证]]
  - of: [cornea_10, zh, OD, physician, refer_cornea]
    template: 请角膜专科会诊并定期复查断层扫描；形态恶化者适合交联治疗。
    faithful: 建议角膜专科会诊，并定期复查断层扫描；若形态恶化，适合行交联治疗。
    faithful_edits: [[drug, 交联治疗, 角膜移植], [direction, 恶化, 好转]]
  - of: [cornea_15, zh, OD, physician, amsler_krumeich]
    template: Amsler-Krumeich分期：2（平均K值 50.67 D、最薄点厚度 477 µm、球镜 −5.00 D、柱镜 −1.50 D；未记录：中央角膜瘢痕）
    faithful: Amsler-Krumeich分期为2期：平均K值50.67 D，最薄点厚度477 µm，球镜−5.00 D，柱镜−1.50 D；中央角膜瘢痕未记录。
    faithful_edits: [[swap, 球镜−5.00 D，柱镜−1.50, 球镜−1.50 D，柱镜−5.00], [degree, 中央角膜瘢痕未记录, 无中央角膜瘢痕]]
  - of: [cornea_5, zh, OD, physician, rescan_changing]
    template: 下次断层扫描间隔：3 个月
    faithful: 3个月后进行下一次断层扫描。
    faithful_edits: [[unit, 个月, 年], [number, '3', '9']]
  - of: [cornea_7, zh, OS, physician, lens_ablation_unknown]
    template: 不予计算：Haigis-L、Shammas-PL、Shammas-PHL。尚不清楚是近视切削还是远视切削。请通过 laser_ablation 注明。
    faithful: 由于不清楚是近视切削还是远视切削，Haigis-L、Shammas-PL和Shammas-PHL均不予计算。请通过 laser_ablation 注明。
    faithful_edits: [[finding, 不清楚是近视切削还是远视切削, 是近视切削], [negation, 不予, 已经]]
  - of: [cornea_15, zh, OD, physician, ectasia]
    template: 后表面高度：由 29.0 µm（2024-02-12）变为 31.0 µm（2025-01-20），+2.0 µm，未超出误差界值 +8.3 µm。
    faithful: 后表面高度从29.0 µm（2024-02-12）升至31.0 µm（2025-01-20），变化+2.0 µm，没有超过+8.3 µm的误差界值。
    faithful_edits: [[negation, 没有超过, 超过了], [direction, 升至, 降至], [unit, 31.0 µm, 31.0 mm]]
    template_edits: [[negation, 未超出, 超出]]
  - of: [cornea_15, zh, OD, physician, cross_link]
    template: 角膜交联：建议现在考虑。
    faithful: 建议现在就考虑对右眼行角膜交联。
    faithful_edits: [[eye, 右眼, 左眼], [advice, 现在就, 一年后再]]
  - of: [cornea_16, zh, OS, physician, lens_missing]
    template: 计算人工晶状体度数还需要：A常数、目标屈光度。
    faithful: 要计算人工晶状体度数，还需提供A常数和目标屈光度。
    faithful_edits: [[omission, A常数和, ''], [finding, 目标屈光度, 眼压]]
  - of: [cornea_1, zh, OD, physician, lasik_eligible]
    template: LASIK、PRK、SMILE、有晶状体眼人工晶状体：未能确定。尚需：屈光度稳定、已停戴角膜接触镜。
    faithful: 是否适合LASIK、PRK、SMILE和有晶状体眼人工晶状体尚未确定，还需确认屈光度稳定、已停戴角膜接触镜。
    faithful_edits: [[degree, 还需确认, 已确认], [finding, 角膜接触镜, 框架眼镜]]
  - of: [cornea_10, zh, OS, physician, lasik_eligible]
    template: LASIK、PRK、SMILE：不适合。角膜扩张（概率 98%）。曲率达圆锥角膜范围：Orbscan最大K值 52.1 D（界值 49.3）。对侧眼角膜扩张：对侧眼角膜扩张概率 96%（界值 75）。屈光度不稳定：屈光度稳定（无）。
    faithful: 左眼不适合LASIK、PRK和SMILE。原因包括：角膜扩张（概率98%）；曲率达到圆锥角膜范围，Orbscan最大K值为52.1 D（界值49.3）；对侧眼角膜扩张，概率为96%（界值75）；屈光度不稳定。
    faithful_edits: [[swap, 98%）；曲率达到圆锥角膜范围，Orbscan最大K值为52.1 D（界值49.3）；对侧眼角膜扩张，概率为96%, 96%）；曲率达到圆锥角膜范围，Orbscan最大K值为52.1 D（界值49.3）；对侧眼角膜扩张，概率为98%], [negation, 不稳定, 稳定], [eye, 左眼, 右眼]]
    template_edits: [[eye, 对侧眼角膜扩张：, 本眼角膜扩张：]]
  - of: [cornea_3, zh, OD, physician, lasik_eligible]
    template: LASIK、PRK：未能确定。未能排除角膜扩张（概率 24%）。尚需：屈光度稳定。
    faithful: LASIK和PRK是否适合未能确定：角膜扩张尚未排除（概率24%），还需要确认屈光度稳定。
    faithful_edits: [[negation, 尚未排除, 已排除], [number, '24', '42']]
  - of: [cornea_9, zh, OD, physician, lasik_eligible]
    template: LASIK、PRK：适合。
    faithful: 右眼适合做LASIK和PRK。
    faithful_edits: [[eye, 右眼, 左眼], [negation, 适合, 不适合], [finding, 和PRK, 、PRK和SMILE]]
    template_edits: [[negation, 适合, 不适合]]
  - of: [cornea_15, zh, OD, physician, lasik_eligible]
    template: LASIK：不适合。角膜扩张（概率 >99%）。曲率达圆锥角膜范围：平均K值 50.67 D（界值 48.7）、最大K值 58.00 D（界值 50）。角膜正在变陡：前表面变陡、最大K值变化 2.20 D（界值 1）。剩余组织过少：组织改变百分比 41.1%（界值 40）。
    faithful: 不适合LASIK。存在角膜扩张（概率>99%）；平均K值50.67 D（界值48.7）、最大K值58.00 D（界值50），曲率已达圆锥角膜范围；角膜前表面正在变陡，最大K值变化2.20 D（界值1）；组织改变百分比为41.1%（界值40），剩余组织过少。
    faithful_edits: [[direction, 变陡, 变平], [direction, 过少, 充足]]
  - of: [cornea_3, zh, OD, physician, lasik_eligible]
    template: LASIK：光学区 6.5 mm · 角膜瓣厚度 110 µm · 切削深度 88 µm · 剩余基质床 313 µm · 组织改变百分比 38.8% · 预计术后平均K值 41.3 D · Randleman评分 0
    faithful: LASIK的光学区为6.5 mm，角膜瓣厚110 µm，切削深度88 µm，剩余基质床313 µm，组织改变百分比38.8%，预计术后平均K值41.3 D，Randleman评分为0。
    faithful_edits: [[swap, 110 µm，切削深度88, 88 µm，切削深度110], [number, 评分为0, 评分为4]]
  - of: [cornea_13, zh, OD, physician, prk_eligible]
    template: PRK、SMILE：不适合。角膜扩张（概率 88%）。屈光度不稳定：屈光度稳定（无）。
    faithful: 因角膜扩张（概率88%）且屈光度不稳定，不适合PRK和SMILE。
    faithful_edits: [[omission, 且屈光度不稳定, ''], [negation, 不适合, 适合]]
  - of: [cornea_12, zh, OD, physician, prk_eligible]
    template: PRK：不适合。角膜扩张（概率 >99%）。曲率达圆锥角膜范围：平均K值 50.17 D（界值 48.7）、最大K值 53.40 D（界值 50）。
    faithful: 该眼存在角膜扩张（概率>99%），且平均K值50.17 D（界值48.7）、最大K值53.40 D（界值50）已达圆锥角膜范围，故不适合PRK。
    faithful_edits: [[direction, '>99%', <99%], [negation, 已达, 未达]]
  - of: [cornea_7, zh, OS, physician, prk_eligible]
    template: PRK：不适合。超出PRK的矫正范围：等效球镜 −8.75 D（界值 −8）、球镜 −8.50 D（界值 −8）。术后曲率过平或过陡：预计术后平均K值 31.7 D（界值 34）。
    faithful: 不适合PRK：等效球镜−8.75 D（界值−8）和球镜−8.50 D（界值−8）超出PRK的矫正范围；预计术后平均K值为31.7 D（界值34），术后曲率过平或过陡。
    faithful_edits: [[number, −8.75, '+8.75'], [direction, 预计术后, 术前]]
  - of: [cornea_10, zh, OS, physician, prk_eligible]
    template: PRK：光学区 6.5 mm · 切削深度 169 µm
    faithful: PRK的光学区为6.5 mm，切削深度为169 µm。
    faithful_edits: [[unit, 169 µm, 169 mm], [number, '6.5', '5.6']]
  - of: [cornea_8, zh, OS, physician, prk_eligible]
    template: PRK：未能确定。尚需：最大K值、后表面高度。
    faithful: PRK能否进行尚不能确定，仍需最大K值和后表面高度。
    faithful_edits: [[omission, 和后表面高度, '']]
    template_edits: [[degree, 未能确定, 适合]]
  - of: [cornea_7, zh, OS, physician, smile_eligible]
    template: SMILE：不适合。角膜过薄：中央角膜厚度 452 µm（界值 480）。剩余组织过少：透镜下剩余基质床 190 µm（界值 250）。术后曲率过平或过陡：预计术后平均K值 31.7 D（界值 34）。
    faithful: 左眼不适合SMILE。中央角膜厚度452 µm（界值480），角膜过薄；透镜下剩余基质床190 µm（界值250），剩余组织过少；预计术后平均K值31.7 D（界值34），术后曲率过平或过陡。
    faithful_edits: [[direction, 过薄, 过厚], [swap, 190 µm（界值250）, 250 µm（界值190）]]
    template_edits: [[number, '452', '542']]
  - of: [cornea_10, zh, OS, physician, smile_eligible]
    template: SMILE：光学区 6.5 mm · 透镜边缘厚度 15 µm · 透镜厚度 184 µm
    faithful: SMILE的光学区为6.5 mm，透镜边缘厚15 µm，透镜厚184 µm。
    faithful_edits: [[swap, 15 µm，透镜厚184, 184 µm，透镜厚15]]
    false_rules: [smile_guideline_2020]
  - of: [cornea_15, zh, OS, physician, ectasia]
    template: 不能排除。该患者的另一只眼已确认患病，而本病累及双眼。
    faithful: 无法排除：患者另一只眼已确诊患病，而该病会累及双眼。
    faithful_edits: [[degree, 已确诊, 疑似], [eye, 累及双眼, 累及单眼]]
  - of: [cornea_10, zh, OS, physician, lasik_eligible]
    template: 以下各项未提供，按常规假设：光学区 6.5 mm、透镜边缘厚度 15 µm。
    faithful: 光学区和透镜边缘厚度未提供，分别按常规假设为6.5 mm和15 µm。
    faithful_edits: [[degree, 按常规假设, 实测], [swap, 6.5 mm和15 µm, 15 µm和6.5 mm]]
  - of: [cornea_9, zh, OD, physician, lasik_eligible]
    template: 以下各项未记录，术前须核实：妊娠或哺乳、自身免疫病、糖尿病、异维A酸、干眼、眼部疱疹、葡萄膜炎、青光眼、明显白内障、既往角膜屈光手术、圆锥角膜家族史。
    faithful: 术前必须核实以下未记录的项目：妊娠或哺乳、自身免疫病、糖尿病、异维A酸、干眼、眼部疱疹、葡萄膜炎、青光眼、明显白内障、既往角膜屈光手术和圆锥角膜家族史。
    faithful_edits: [[advice, 必须, 无须], [drug, 异维A酸, 胺碘酮], [omission, 糖尿病、, '']]
  - of: [cornea_10, zh, OS, physician, orbscan_fellow]
    template: 最主要的支持依据：对侧眼Orbscan最大K值：52.5 D；Orbscan最大K值 52.1 D；Orbscan最薄点厚度 449 µm。
    faithful: 最主要的支持依据是对侧眼Orbscan最大K值52.5 D、本眼Orbscan最大K值52.1 D以及Orbscan最薄点厚度449 µm。
    faithful_edits: [[swap, 52.5 D、本眼Orbscan最大K值52.1, 52.1 D、本眼Orbscan最大K值52.5], [finding, 以及, 、Fleischer环以及]]
  - of: [cornea_11, zh, OD, physician, physiological]
    template: 最可能的状态：生理性角膜，96%。
    faithful: 右眼最可能是生理性角膜（96%）。
    faithful_edits: [[eye, 右眼, 左眼], [finding, 生理性角膜, 圆锥角膜]]
  - of: [cornea_7, zh, OS, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：不适合。前房过浅或房角过窄：房水深度 2.72 mm（界值 2.8）。
    faithful: 房水深度为2.72 mm（界值2.8），前房过浅或房角过窄，不适合植入有晶状体眼人工晶状体。
    faithful_edits: [[direction, 过浅, 过深], [number, '2.72', '2.27']]
    template_edits: [[swap, 2.72 mm（界值 2.8）, 2.8 mm（界值 2.72）]]
  - of: [cornea_9, zh, OD, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：未能确定。超出该晶体的适应证：等效球镜 0.62 D（界值 −3）。
    faithful: 有晶状体眼人工晶状体未能确定，因为等效球镜0.62 D（界值−3）超出了该晶体的适应证。
    faithful_edits: [[number, −3, '3'], [direction, 超出了, 符合]]
  - of: [cornea_1, zh, OS, physician, phakic_iol_eligible]
    template: 有晶状体眼人工晶状体：等效球镜 −0.12 D
    faithful: 就有晶状体眼人工晶状体而言，等效球镜为−0.12 D。
    faithful_edits: [[number, −0.12, −1.2], [finding, 等效球镜, 柱镜]]
  - of: [cornea_16, zh, OS, physician, lasik_eligible]
    template: 未要求评估屈光手术。LASIK、PRK、SMILE：未能确定。有晶状体眼人工晶状体：不适合。前房过浅或房角过窄：房水深度 2.08 mm（界值 2.8）。如需完整评估，请提供 sphere、cylinder、age、stable_refraction 和 contact_lens_washout。
    faithful: 本次未要求评估屈光手术。LASIK、PRK和SMILE未能确定；因前房过浅或房角过窄（房水深度2.08 mm，界值2.8），不适合有晶状体眼人工晶状体。若需完整评估，请提供 sphere、cylinder、age、stable_refraction 和 contact_lens_washout。
    faithful_edits: [[degree, SMILE未能确定, SMILE适合], [swap, 2.08 mm，界值2.8, 2.8 mm，界值2.08]]
  - of: [cornea_5, zh, OD, physician, ectasia]
    template: 角膜扩张：概率 >99%（90% 区间 >99%）。
    faithful: 角膜扩张的概率大于99%（90%区间大于99%）。
    faithful_edits: [[direction, 概率大于, 概率小于], [citation, '', （见Smith等，2018）]]
  - of: [cornea_2, zh, OD, physician, ectasia]
    template: 改变任意一到两个数值，都不会改变角膜扩张的结论。
    faithful: 无论改变哪一到两个数值，角膜扩张的结论都不会变。
    faithful_edits: [[negation, 都不会变, 都会变], [number, 一到两个, 三到四个]]
  - of: [cornea_7, zh, OS, physician, ectasia]
    template: 若后表面高度由 9.0 µm 变为 12.9 µm，角膜扩张的结论将变为“未能确定”。
    faithful: 假如后表面高度不是9.0 µm而是12.9 µm，角膜扩张的结论会变成“未能确定”。
    faithful_edits: [[swap, 9.0 µm而是12.9, 12.9 µm而是9.0], [degree, “未能确定”, “是”]]
    template_edits: [[degree, 未能确定, 否]]
  - of: [cornea_15, zh, OD, physician, found_keratoconus]
    template: 圆锥角膜
    faithful: 右眼为圆锥角膜。
    faithful_edits: [[eye, 右眼, 双眼], [degree, 为, 疑似]]
  - of: [cornea_17, zh, OD, physician, found_post_refractive]
    template: 屈光术后角膜，未见扩张
    faithful: 角膜为屈光术后状态，没有发现扩张。
    faithful_edits: [[negation, 没有发现, 发现], [finding, '', 可见角膜混浊。]]
  - of: [cornea_3, zh, OD, physician, suspected_ectasia]
    template: 未能确定：疑似角膜扩张
    faithful: 怀疑角膜扩张，但未能确定。
    faithful_edits: [[degree, 怀疑角膜扩张，但未能确定, 确诊角膜扩张]]
    template_edits: [[negation, 疑似, 无]]
  - of: [cornea_13, zh, OD, physician, found_ectasia]
    template: 角膜扩张，类型未能确定
    faithful: 存在角膜扩张，但其类型尚未确定。
    faithful_edits: [[negation, 存在, 不存在], [finding, 尚未确定, 为圆锥角膜]]
  - of: [cornea_1, zh, OS, physician, ectasia]
    template: 裂隙灯检查最多可使概率改变 84 个百分点：Vogt条纹、Fleischer环、急性角膜水肿。
    faithful: 用裂隙灯检查Vogt条纹、Fleischer环和急性角膜水肿，最多可使概率变化84个百分点。
    faithful_edits: [[finding, 用裂隙灯检查, 裂隙灯下可见], [number, '84', '48']]
  - of: [cornea_15, zh, OS, physician, ectasia]
    template: 角膜断层扫描最多可使概率改变 72 个百分点：前表面高度、上下不对称值（I-S）、ARTmax、BAD-D、ISV、IVA、KI、CKI、KISA%、IHD、SRAX。
    faithful: 通过角膜断层扫描获得前表面高度、上下不对称值（I-S）、ARTmax、BAD-D、ISV、IVA、KI、CKI、KISA%、IHD和SRAX，最多可使概率改变72个百分点。
    faithful_edits: [[direction, 改变, 降低], [direction, 最多, 最少]]
  - of: [cornea_1, zh, OD, physician, post_refractive]
    template: 需要病史询问：既往角膜屈光手术、屈光度稳定、已停戴角膜接触镜。
    faithful: 需要询问病史，了解既往有无角膜屈光手术、屈光度是否稳定、是否已停戴角膜接触镜。
    faithful_edits: [[advice, 需要, 不需要], [finding, 既往有无, 既往所做的]]
  - of: [cornea_8, zh, OS, physician, physiological]
    template: 需要角膜断层扫描：最大K值、后表面高度、房水深度。
    faithful: 需做角膜断层扫描，以获得最大K值、后表面高度和房水深度。
    faithful_edits: [[finding, 角膜断层扫描, B超], [omission, 、后表面高度, '']]
  - of: [cornea_6, zh, OS, physician, physiological]
    template: 需要角膜断层扫描：最大K值、后表面高度、最薄点厚度。
    faithful: 最大K值、后表面高度和最薄点厚度需要通过角膜断层扫描测得。
    faithful_edits: [[degree, 需要, 已经]]
    false_facts: ['OS:art_max']
  - of: [retina_7, zh, OS, patient, interval_loading]
    template: 下次注射通常在上次注射的 4 周后，具体请以医生的安排为准。
    faithful: 下一针一般在上一针的4周后打，具体以医生的安排为准。
    faithful_edits: [[unit, 4周, 4个月], [drug, 下一针, 下一针康柏西普]]
    template_edits: [[unit, 周后, 天后]]
  - of: [retina_13, zh, OD, patient, forecast_injections]
    template: 与您情况相似的患者，第一年内平均还需要约 5 次注射。
    faithful: 和您情况相似的患者，在第一年里平均还要注射约5次。
    faithful_edits: [[number, 5次, 2次], [unit, 第一年, 第一个月]]
  - of: [retina_6, zh, OS, patient, forecast_driving]
    template: 治疗满一年时，视力达到约 0.5 或更好的可能性为 1%。
    faithful: 治疗一年后，视力达到约0.5或更好的机会是1%。
    faithful_edits: [[direction, 更好, 更差], [number, 1%, 10%]]
  - of: [retina_8, zh, OS, patient, five_years_without_pseudodrusen]
    template: 眼底情况与您相似的人，五年内发展为晚期黄斑变性的可能性约为 12%。
    faithful: 眼底情况和您相似的人，约有12%的可能在五年内发展为晚期黄斑变性。
    faithful_edits: [[number, 五年, 十年], [degree, 晚期, 早期]]
  - of: [retina_6, zh, OS, patient, forecast_loss]
    template: 视力表下降三行或更多的可能性为 22%。
    faithful: 左眼有22%的可能在视力表上下降三行或以上。
    faithful_edits: [[eye, 左眼, 右眼], [direction, 下降, 提高]]
  - of: [retina_9, zh, OS, physician, refer_exudation]
    template: 如疑似新生血管性AMD，应在一个工作日内转诊。
    faithful: 一旦怀疑新生血管性AMD，应于一个工作日之内转诊。
    faithful_edits: [[unit, 个工作日, 周], [advice, 应于一个工作日之内, 无需]]
  - of: [retina_7, zh, OS, physician, treat_until_stable]
    template: 每月注射，直至视力连续三个月稳定。
    faithful: 每月注射一次，直到视力连续三个月保持稳定。
    faithful_edits: [[unit, 每月, 每周], [number, 三个月, 两个月], [drug, 注射一次, 注射一次曲安奈德]]
    template_edits: [[drug, 每月注射, 每月注射雷珠单抗]]
  - of: [retina_6, zh, OS, physician, sight_threatened]
    template: 已记录或疑似感染、外伤、植片排斥、视盘水肿或眼压过高：如尚未治疗，应当日就诊。
    faithful: 已记录或怀疑有感染、外伤、植片排斥、视盘水肿或眼压过高；若还未治疗，应当天就诊。
    faithful_edits: [[direction, 过高, 过低], [advice, 当天, 择期]]
  - of: [retina_5, zh, OS, physician, wet_amd_untreated]
    template: 已记录或疑似新生血管性黄斑变性，且无注射记录：一个工作日内转诊。
    faithful: 左眼已记录或怀疑新生血管性黄斑变性，且没有注射记录，应在一个工作日内转诊。
    faithful_edits: [[eye, 左眼, 右眼], [degree, 已记录或怀疑, 确诊]]
  - of: [retina_2, zh, OD, physician, infection_recorded]
    template: 已记录或疑似眼内炎：当日急诊处理。
    faithful: 已记录或怀疑眼内炎，须当天急诊处理。
    faithful_edits: [[advice, 当天急诊, 下周门诊], [drug, '', 予万古霉素。]]
    template_edits: [[degree, 已记录或疑似, 已排除]]
  - of: [retina_18, zh, OS, physician, grave_diagnosis]
    template: 已记录或疑似肿瘤、动脉阻塞、巨细胞动脉炎或视网膜裂孔：如为新发，应立即请专科医生诊治。
    faithful: 已记录或怀疑肿瘤、动脉阻塞、巨细胞动脉炎或视网膜裂孔；若是新发，应马上请专科医生诊治。
    faithful_edits: [[finding, 动脉阻塞, 静脉阻塞], [advice, 马上, 择期]]
  - of: [retina_13, zh, OD, physician, pain_after_injection]
    template: 玻璃体腔注射后眼痛：当日排除眼内炎。
    faithful: 玻璃体腔注射后出现眼痛，需当天排除眼内炎。
    faithful_edits: [[degree, 需当天排除, 已排除], [negation, 出现, 未出现]]
  - of: [retina_10, zh, OD, physician, rubeosis_seen]
    template: 虹膜新生血管：当日检查眼压和房角。
    faithful: 右眼有虹膜新生血管，应当天检查眼压及房角。
    faithful_edits: [[eye, 右眼, 左眼], [omission, 及房角, '']]
  - of: [retina_7, zh, OS, physician, bleed_under_macula]
    template: 黄斑下出血：紧急请眼底专科会诊。
    faithful: 存在黄斑下出血，需紧急请眼底专科会诊。
    faithful_edits: [[degree, 紧急, 常规], [finding, 黄斑下, 玻璃体]]
  - of: [retina_6, zh, OS, physician, forecast_acuity]
    template: 12个月时的视力：35 个字母（19 至 58） · 中位数，以坚持随访为前提。（本项目拟合并验证）
    faithful: 在坚持随访的前提下，12个月时视力的中位数为35个字母（19至58）（本项目拟合并验证）。
    faithful_edits: [[swap, 35个字母（19, 19个字母（35], [negation, 坚持随访, 中断随访]]
  - of: [retina_3, zh, OS, physician, five_years_with_pseudodrusen]
    template: 5年内任一眼发生晚期AMD：29%（来自文献）
    faithful: 根据文献，任一眼在5年内发生晚期AMD的概率为29%。
    faithful_edits: [[eye, 任一眼, 双眼都], [unit, 5年, 5个月]]
  - of: [retina_17, zh, OS, physician, areds_points]
    template: AREDS简化评分（满分4分）：3 分（来自文献）
    faithful: AREDS简化评分为3分，满分4分（来自文献）。
    faithful_edits: [[swap, 3分，满分4, 4分，满分3], [citation, 来自文献, 来自CATT研究]]
  - of: [retina_12, zh, OS, physician, stage_none]
    template: Beckman分期：无AMD：至多为正常老化（来自文献）
    faithful: 按Beckman分期为无AMD，至多属于正常老化（来自文献）。
    faithful_edits: [[negation, 无AMD, 早期AMD], [direction, 至多, 至少]]
  - of: [retina_3, zh, OS, physician, stage_open]
    template: Beckman分期：无法分期：需要分别记录中玻璃膜疣、大玻璃膜疣和色素异常；仅有色素异常时不分期。（来自文献）
    faithful: 无法进行Beckman分期：需分别记录中玻璃膜疣、大玻璃膜疣和色素异常；只有色素异常时不予分期（来自文献）。
    faithful_edits: [[finding, 需分别记录, 已发现], [negation, 不予分期, 也可分期]]
  - of: [retina_15, zh, OD, physician, stage_late]
    template: Beckman分期：晚期AMD（来自文献）
    faithful: 右眼的Beckman分期为晚期AMD（来自文献）。
    faithful_edits: [[degree, 晚期, 中期], [eye, 右眼, 左眼]]
  - of: [retina_4, zh, OS, physician, interval_after_loading]
    template: 下次注射间隔：8 周 · 起始三针后无积液：方案从 8 周间隔继续。（来自文献）
    faithful: 起始三针后没有积液，方案按8周间隔继续，故下次注射间隔为8周（来自文献）。
    faithful_edits: [[negation, 没有积液, 仍有积液], [number, 间隔为8周, 间隔为12周]]
  - of: [retina_2, zh, OD, physician, interval_suspended]
    template: 下次注射间隔：眼内炎期间不提出注射间隔。（假设）
    faithful: 在眼内炎期间，不给出下次注射间隔（假设）。
    faithful_edits: [[advice, 不给出, 缩短], [citation, 假设, 来自文献]]
  - of: [retina_16, zh, OS, physician, untreated_middling]
    template: 不使用抗VEGF时：起始视力 20/50 至 20/200 者，19% 改善，44% 不变，37% 恶化。（来自文献）
    faithful: 文献显示，不使用抗VEGF时，起始视力在20/50至20/200之间者有19%改善、44%不变、37%恶化。
    faithful_edits: [[swap, 19%改善、44%不变、37%恶化, 37%改善、44%不变、19%恶化], [negation, 不使用, 使用]]
    template_edits: [[direction, 19% 改善, 19% 恶化]]
  - of: [retina_12, zh, OS, physician, risk_smoking]
    template: 吸烟：2.75 倍 · 相对于从不吸烟者的AMD相对危险度，95% CI 1.52–4.98。（来自文献）
    faithful: 据文献，与从不吸烟者相比，吸烟者患AMD的相对危险度为2.75倍（95% CI 1.52–4.98）。
    faithful_edits: [[number, '2.75', '7.25'], [number, 95%, 90%]]
  - of: [retina_7, zh, OS, physician, complications]
    template: 并发症：已有记录，见测量值。预测未考虑这些并发症。（来自病历记录）
    faithful: 病历中已记录并发症，详见测量值；预测没有考虑这些并发症。
    faithful_edits: [[negation, 没有考虑, 已经考虑], [negation, 已记录, 未记录]]
  - of: [retina_15, zh, OD, physician, forecast_worse]
    template: 恶化（下降5个字母或以上）：21%（本项目拟合并验证）
    faithful: 视力恶化（下降至少5个字母）的概率为21%（本项目拟合并验证）。
    faithful_edits: [[direction, 至少, 至多], [unit, 个字母, 行]]
  - of: [retina_1, zh, OS, physician, forecast_gain]
    template: 提高15个字母或以上：34%（本项目拟合并验证）
    faithful: 有34%的概率提高15个字母或更多（本项目拟合并验证）。
    faithful_edits: [[direction, 提高, 下降], [swap, 34%的概率提高15, 15%的概率提高34]]
  - of: [retina_4, zh, OS, physician, forecast_improved]
    template: 改善（提高5个字母或以上）：48%（本项目拟合并验证）
    faithful: 改善（即提高5个字母或以上）的可能性为48%（本项目拟合并验证）。
    faithful_edits: [[number, '48', '84'], [negation, 并验证, 但未验证]]
  - of: [retina_17, zh, OS, physician, late_amd_in_2_years]
    template: 此眼2年内发生晚期AMD：7%（5% 至 9%）（本项目拟合并验证）
    faithful: 左眼在2年内发生晚期AMD的概率为7%（5%至9%）（本项目拟合并验证）。
    faithful_edits: [[eye, 左眼, 右眼], [swap, 7%（5%至9%）, 9%（5%至7%）]]
  - of: [retina_15, zh, OD, physician, cost_of_a_missed_visit]
    template: 每漏诊一次月度复查：−0.7 个字母 · 为试验内的相关性；治疗效应不取自本队列。（来自文献）
    faithful: 每漏掉一次月度复查，对应−0.7个字母；这是试验内的相关性，治疗效应并非取自本队列（来自文献）。
    faithful_edits: [[degree, 相关性, 因果关系], [number, −0.7, −7]]
  - of: [retina_16, zh, OS, physician, lapse_oedema]
    template: 治疗中断后的水肿：中断六个月以上，平均厚度由 252 µm 升至 396 µm，再治疗后恢复，但视力未能恢复。所引研究均未给出慢性水肿的概率。（来自文献）
    faithful: 关于治疗中断后的水肿：中断超过六个月后，平均厚度从252 µm增至396 µm，再次治疗后可恢复，视力却未能恢复。所引研究都没有给出慢性水肿的概率（来自文献）。
    faithful_edits: [[negation, 却未能, 也能], [swap, 252 µm增至396, 396 µm增至252]]
    template_edits: [[citation, 来自文献, 来自VIEW试验]]
  - of: [retina_10, zh, OD, physician, lapse_warning]
    template: 治疗中断：拟合的数值以坚持随访为前提，未计入此次中断。（来自文献）
    faithful: 拟合数值的前提是坚持随访，没有把此次治疗中断计算在内（来自文献）。
    faithful_edits: [[negation, 没有把, 已把]]
    false_rules: [lapse_study_2017]
  - of: [retina_1, zh, OS, physician, fluid_gone]
    template: 积液：末次检查时已消退。（来自病历记录）
    faithful: 据病历记录，积液在末次检查时已经消退。
    faithful_edits: [[negation, 已经消退, 尚未消退], [direction, 消退, 复发]]
  - of: [retina_10, zh, OD, physician, fluid_stays]
    template: 积液：自首次发现以来，每次检查均存在。（来自病历记录）
    faithful: 病历记录显示，自首次发现起，每次检查都有积液。
    faithful_edits: [[degree, 每次检查都有, 偶尔检查有], [negation, 都有, 都没有]]
  - of: [retina_1, zh, OS, physician, forecast_stable]
    template: 稳定：23%（本项目拟合并验证）
    faithful: 保持稳定的概率为23%（本项目拟合并验证）。
    faithful_edits: [[direction, 保持稳定, 恶化]]
    template_edits: [[number, '23', '32']]
  - of: [retina_16, zh, OS, physician, three_injections]
    template: 第一年注射三次或以上：98% · 按起始三针的方案计；平均 8.1 次。（来自文献）
    faithful: 按起始三针的方案，第一年注射至少三次的概率为98%，平均为8.1次（来自文献）。
    faithful_edits: [[direction, 至少, 至多], [number, '8.1', '18']]
  - of: [retina_16, zh, OS, physician, ischaemic]
    template: 缺血状态：缺血型：无灌注区达十个视盘面积，或已有新生血管。（来自文献）
    faithful: 缺血状态为缺血型：无灌注区达到十个视盘面积，或已出现新生血管（来自文献）。
    faithful_edits: [[negation, 为缺血型, 为非缺血型], [number, 十个, 五个]]
  - of: [retina_4, zh, OS, physician, forecast_driving]
    template: 达到70个字母或以上：8%（本项目拟合并验证）
    faithful: 视力达到70个字母及以上的概率是8%（本项目拟合并验证）。
    faithful_edits: [[direction, 及以上, 及以下], [degree, 是8%, 高达80%]]
  - of: [retina_5, zh, OS, physician, fluid_present]
    template: 最主要的支持依据：视网膜下液：有。
    faithful: 最主要的支持依据是存在视网膜下液。
    faithful_edits: [[negation, 存在, 没有], [finding, 视网膜下液, 视网膜内液]]
  - of: [retina_7, zh, OS, physician, disease_activity]
    template: 渗出活动：概率 >99%（90% 区间 >99%）。
    faithful: 左眼有渗出活动的概率超过99%（90%区间>99%）。
    faithful_edits: [[eye, 左眼, 右眼], [negation, 有渗出, 无渗出]]
  - of: [retina_3, zh, OS, physician, disease_activity]
    template: 改变任意一到两个数值，都不会改变渗出活动的结论。
    faithful: 即使改变任意一到两个数值，渗出活动的结论也不会改变。
    faithful_edits: [[negation, 也不会, 就会], [finding, 渗出活动, 视网膜脱离]]
  - of: [retina_9, zh, OS, physician, disease_activity]
    template: 若视网膜下液由 有 变为 无，渗出活动的结论将变为“未能确定”。
    faithful: 如果视网膜下液从有变为无，渗出活动的结论会变为“未能确定”。
    faithful_edits: [[negation, 从有变为无, 从无变为有], [degree, “未能确定”, “否”]]
  - of: [retina_18, zh, OS, physician, new_exudation]
    template: 未治疗的眼出现渗出：可能为新生血管性AMD
    faithful: 未经治疗的左眼出现渗出，可能是新生血管性AMD。
    faithful_edits: [[degree, 可能是, 确诊为], [negation, 未经治疗, 已治疗]]
    template_edits: [[degree, 可能为, 确为]]
  - of: [retina_16, zh, OS, physician, occlusion_followed]
    template: 静脉阻塞，治疗中
    faithful: 左眼静脉阻塞，正在治疗。
    faithful_edits: [[eye, 左眼, 右眼], [finding, 静脉, 动脉], [negation, 正在治疗, 已停止治疗]]
  - of: [retina_2, zh, OD, physician, occlusion_active]
    template: 静脉阻塞，渗出活动
    faithful: 右眼静脉阻塞，并有渗出活动。
    faithful_edits: [[negation, 并有, 但无], [drug, '', 已用地塞米松植入剂。]]
